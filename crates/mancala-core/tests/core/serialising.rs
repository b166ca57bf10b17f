//! The `serde` feature.

use mancala_core::{Event, Game, Move, Position};
use proptest::prelude::*;
use serde_json::{from_value, json, to_value};

use crate::properties::{any_game, seeded};
use crate::{game, pit};

#[test]
fn the_forms_are_those_of_the_interface() {
    assert_eq!(to_value([Move::Pit(pit(3)), Move::Swap]).unwrap(), json!([3, "swap"]));
    let outcome = game("kalah,pits=1,stones=2", "1").outcome();
    assert_eq!(
        to_value(outcome).unwrap(),
        json!({"south": 1, "north": 3, "winner": "N", "reason": "row"})
    );
    let events = game("kalah", "").play(pit(3)).unwrap();
    assert_eq!(
        to_value(&events[4..]).unwrap(),
        json!([{"type": "drop", "place": {"side": "S", "pit": null}}, {"type": "extra-move", "side": "S"}])
    );
}

#[test]
fn what_is_read_is_checked() {
    assert!(from_value::<Move>(json!(13)).is_err());
    assert!(from_value::<Position>(json!({"rules": "kalah", "position": "1/1"})).is_err());
    let start = json!({"rules": "kalah", "position": "4,4,4,4,4,4/4,4,4,4,4,4"});
    assert!(from_value::<Game>(json!({"start": start, "moves": [3, 3]})).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn games_positions_and_events_round_trip(game in any_game()) {
        prop_assert_eq!(&from_value::<Game>(to_value(&game).unwrap()).unwrap(), &game);
        prop_assert_eq!(&from_value::<Position>(to_value(game.position()).unwrap()).unwrap(), game.position());
        if let Some(last) = game.history().last() {
            let events = game.at_ply(game.ply() - 1).play(last.mv).unwrap();
            prop_assert_eq!(from_value::<Vec<Event>>(to_value(&events).unwrap()).unwrap(), events);
        }
    }
}

#[test]
fn a_resigned_board_is_not_swept_when_it_is_read() {
    use mancala_core::{Rules, Side};
    let start = Position::parse(Rules::OWARE, "0,0,0,0,0,0/0,0,0,0,0,4 22-22 N").unwrap();
    let mut game = Game::from_position(start);
    game.resign(Side::North).unwrap();
    let read: Position = serde_json::from_value(serde_json::json!(game.position())).unwrap();
    assert_eq!(read, *game.position());
}
