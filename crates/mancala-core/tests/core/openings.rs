//! The opening explorer's index.

use mancala_core::openings::{Entry, Filter, Openings, position_keys};
use mancala_core::{Game, Games, Position, Record, Rules, Side};
use proptest::prelude::*;

use crate::{game, rules};

fn index(text: &str) -> (Openings, usize) {
    let (mut openings, mut duplicates) = (Openings::new(), 0);
    for (number, found) in (1..).zip(Games::new(text, Some(Rules::KALAH))) {
        let is_new = openings.add(&found.record.unwrap(), "file", number, found.line);
        duplicates += usize::from(!is_new);
    }
    (openings, duplicates)
}

/// Each move with its games, wins, draws and losses.
fn counts(openings: &Openings, moves: &str, filter: &Filter<'_>) -> Vec<(String, [u32; 4])> {
    let found = openings.look_up(game("kalah", moves).position(), filter);
    let row = |it: &mancala_core::openings::Continuation| {
        (it.mv.to_string(), [it.tally.games, it.tally.won, it.tally.drawn, it.tally.lost])
    };
    found.moves.iter().map(row).collect()
}

const CLUB: &str = r#"
[South "Ada"] [North "Ben"] [Date "2025.03.01"] 3 6 2 1-0
[South "Ben"] [North "ADA"] [Date "02.03.2025"] 3 6 1 0-1
[South "Ada"] [North "Cy"] [Date "2024"] 3 1 2 1/2-1/2
[South "Cy"] [North "Ben"] 6 1 *
"#;

#[test]
fn results_are_the_movers_and_a_game_with_none_has_no_score() {
    let (openings, all) = (index(CLUB).0, Filter::default());
    assert_eq!(
        counts(&openings, "", &all),
        [("3".into(), [3, 1, 1, 1]), ("6".into(), [1, 0, 0, 0])]
    );
    let north = [("1".into(), [1, 1, 0, 0]), ("2".into(), [1, 0, 0, 1])];
    assert_eq!(counts(&openings, "3 6", &all), north);
    let found = openings.look_up(&Position::start(Rules::KALAH), &all);
    assert_eq!([0, 1].map(|at| found.moves[at].tally.score()), [Some(0.5), None]);
    assert_eq!(found.examples.iter().map(|it| it.game).collect::<Vec<_>>(), [1, 0, 2, 3]);
}

#[test]
fn a_filter_keeps_a_players_games_on_one_side_or_both() {
    let openings = index(CLUB).0;
    let games = |player, side| {
        openings.look_up(&Position::start(Rules::KALAH), &Filter { player, side }).games
    };
    let sides = [None, Some(Side::South), Some(Side::North)];
    assert_eq!(sides.map(|side| games(Some("ada"), side)), [3, 2, 1]);
    assert_eq!(games(Some("Nobody"), None), 0);
    assert_eq!(openings.players().collect::<Vec<_>>(), ["Ada", "Ben", "Cy"]);
}

#[test]
fn a_duplicate_counts_once_but_the_same_moves_by_others_or_on_another_day_are_a_game() {
    let again = r#"
[South "ada"] [North "Ben"] [Date "2025-03-01"] [Event "Copy"] 3! 6 {fine} 2 1-0
[South "Ada"] [North "Ben"] [Date "2025.03.08"] 3 6 2 1-0
[South "Di"] [North "Ben"] [Date "2025.03.01"] 3 6 2 1-0"#;
    let (openings, duplicates) = index(&format!("{CLUB}{again}"));
    assert_eq!((openings.games().len(), duplicates), (6, 1));
}

#[test]
fn a_game_that_was_given_up_reached_its_last_position_and_opens_with_its_result() {
    let openings = index(CLUB).0;
    let found = openings.look_up(game("kalah", "3 6 2").position(), &Filter::default());
    assert_eq!((found.games, found.moves.len(), found.examples[0].ply), (1, 0, 3));
    assert_eq!(Entry::of(&openings.record(0)), openings.games()[0].entry);
}

/// Browsers have stored these numbers.
#[test]
fn keys_never_change_and_depend_on_the_rules() {
    assert_eq!(position_keys(&game("kalah", "3")), [428_861_103_961_890, 7_022_035_409_668_400]);
    assert_ne!(position_keys(&game("kalah", "")), position_keys(&game("oware", "")));
}

proptest! {
    /// Boards this small transpose all the time.
    #[test]
    fn a_look_up_finds_what_reading_every_game_finds(
        rules_text in prop::sample::select(&["kalah,pits=3,stones=2,pie=on", "oware,stones=1"][..]),
        choices in prop::collection::vec(prop::collection::vec(0_usize..12, 1..30), 1..40),
    ) {
        let (mut openings, mut games) = (Openings::new(), Vec::new());
        for (number, choices) in choices.iter().enumerate() {
            let mut game = Game::new(rules(rules_text));
            for choice in choices {
                let Some(mv) = game.legal_moves().cycle().nth(*choice) else { break };
                game.play(mv).unwrap();
            }
            let mut record = Record::new(game.clone());
            record.set_tag("Round", &number.to_string());
            prop_assert!(openings.add(&record, "file", number, 1));
            games.push(game);
        }
        for position in games[0].history().iter().map(|played| played.before) {
            let found = openings.look_up(&position, &Filter::default());
            let played = || games.iter().flat_map(Game::history).filter(|it| it.before == position);
            let stopped = games.iter().filter(|game| *game.position() == position).count();
            prop_assert_eq!(found.games as usize, played().count() + stopped);
            for known in found.moves {
                let games = played().filter(|played| played.mv == known.mv).count();
                prop_assert_eq!(known.tally.games as usize, games);
            }
        }
    }
}
