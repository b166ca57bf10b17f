//! Endings, the pie rule, repetition, the guess and series.

use mancala_core::{
    Action, Game, GuessStage, Hand, Move, MoveError, Position, Reason, Record, Rules, Series,
    SeriesError, Side, Stage,
};

use crate::{game, pit, played, position};

fn ending(game: &Game) -> (u16, u16, Option<Side>, Reason) {
    let outcome = game.outcome().unwrap();
    (outcome.stores.south, outcome.stores.north, outcome.winner, outcome.reason)
}

#[test]
fn win_loss_and_draw_from_both_seats() {
    let (south, north) = (Some(Side::South), Some(Side::North));
    for (start, expected) in [
        ("0,0,0,0,0,1/1,0,0,0,0,0 24-22 S", (25, 23, south)),
        ("0,0,0,0,0,1/1,0,0,0,0,0 22-24 S", (23, 25, north)),
        ("0,0,0,0,0,1/1,0,0,0,0,0 23-23 S", (24, 24, None)),
        ("1,0,0,0,0,0/0,0,0,0,0,1 22-24 N", (23, 25, north)),
        ("1,0,0,0,0,0/0,0,0,0,0,1 24-22 N", (25, 23, south)),
        ("1,0,0,0,0,0/0,0,0,0,0,1 23-23 N", (24, 24, None)),
    ] {
        let game = played(position("kalah", start), "6");
        assert_eq!(ending(&game), (expected.0, expected.1, expected.2, Reason::Row), "{start}");
    }
}

#[test]
fn the_swap_waits_for_the_whole_opening_turn() {
    let mut game = game("kalah,pie=on", "");
    assert_eq!(game.play(Move::Swap), Err(MoveError::SwapNotNow));
    game.play(pit(3)).unwrap();
    assert_eq!(game.play(Move::Swap), Err(MoveError::SwapNotNow), "South still moves");
    game.play(pit(6)).unwrap();
    assert_eq!(game.legal_moves().last(), Some(Move::Swap));
    game.play(Move::Swap).unwrap();
    assert_eq!(game.position().to_string(), "5,5,5,5,4,4/4,4,0,5,5,0 0-2 S");
    assert_eq!(game.ply(), 3);
    assert_eq!(game.play(Move::Swap), Err(MoveError::SwapNotNow));
    game.play(pit(1)).unwrap();
    assert!(!game.can_swap());
    assert!(game.undo() && game.undo() && game.can_swap());
}

#[test]
fn the_swap_is_gone_once_the_second_player_moves() {
    assert_eq!(game("kalah,pie=on", "3 6 2").play(Move::Swap), Err(MoveError::SwapNotNow));
    assert_eq!(game("kalah", "1").play(Move::Swap), Err(MoveError::NoPieRule));
    let mut finished = game("kalah,pits=1,stones=1,pie=on", "1");
    assert_eq!(finished.play(Move::Swap), Err(MoveError::GameOver));
    assert_eq!(game("kalah,pie=on", "").perft(2), 35 + 5, "five openings pass the turn");
}

#[test]
fn a_majority_ends_the_game_but_an_empty_row_comes_first() {
    let rules = "kalah,end=majority,leftovers=finisher";
    let majority = played(position(rules, "3,0,0,0,0,1/2,2,0,0,0,0 24-16 S"), "6");
    assert_eq!(ending(&majority), (28, 20, Some(Side::South), Reason::Majority));
    let row = played(position(rules, "0,0,0,0,0,1/2,2,0,0,0,0 24-19 S"), "6");
    assert_eq!(ending(&row), (29, 19, Some(Side::South), Reason::Row));
    let half = played(position(rules, "3,0,0,0,0,1/2,2,0,0,0,0 23-17 S"), "6");
    assert_eq!(half.outcome(), None, "half is not more than half");
    assert!(position(rules, "1,0,0,0,0,0/1,0,0,0,0,0 3-0 S").is_over(), "of its own stones");
}

#[test]
fn one_pit_boards() {
    assert_eq!(game("kalah,pits=1,stones=2", "1").position().to_string(), "0/0 1-3 -");
    assert_eq!(game("kalah,pits=1,stones=3", "1").position().to_string(), "0/0 6-0 -");
    assert_eq!(game("kalah,pits=1", "1").position().to_string(), "1/5 2-0 S");
}

#[test]
fn a_forfeit_loses_whatever_the_stores_hold_and_sweeps_nothing() {
    let mut game = game("kalah", "3 6");
    let before = game.clone();
    game.time_out(Side::South).unwrap();
    assert_eq!(ending(&game), (2, 0, Some(Side::North), Reason::Timeout));
    assert_eq!(game.position().board(), before.position().board());
    assert_eq!(game.resign(Side::North), Err(MoveError::GameOver));
    assert!(game.undo());
    assert_eq!(game, before);
}

#[test]
fn illegal_moves_say_why() {
    let error = |mut game: Game, number| game.play(pit(number)).unwrap_err().to_string();
    assert_eq!(error(game("kalah", "3"), 3), "South's pit 3 is empty");
    assert_eq!(error(game("kalah", ""), 7), "there is no pit 7; the pits are numbered 1 to 6");
    let starving = played(position("oware", "1,0,0,0,0,1/0,0,0,0,0,0 23-23 S"), "");
    assert!(error(starving, 1).contains("must sow into it"));
}

#[test]
fn an_oware_repetition_can_be_undone_and_played_differently() {
    let start = position("oware", "1,0,0,0,0,1/0,0,0,0,0,1 22-23 S");
    let mut game = Game::from_position(start);
    let mut line = Vec::new();
    assert!(find_repetition(&mut game, &mut line), "no repetition can be reached");
    let repeated = game.clone();
    assert_eq!(repeated.position().board().in_pits(), 0, "each stores their own row");
    assert!(game.undo());
    let other = game.legal_moves().find(|mv| Some(mv) != line.last()).unwrap();
    game.play(other).unwrap();
    assert_eq!(game.outcome(), None);
    assert!(game.undo());
    game.play(*line.last().unwrap()).unwrap();
    assert_eq!(game, repeated);
    while game.undo() {}
    for &mv in &line[..line.len() - 1] {
        game.play(mv).unwrap();
        assert_eq!(game.outcome(), None, "positions that were undone do not count");
    }
}

/// Plays to a repetition whose last move was not forced.
fn find_repetition(game: &mut Game, line: &mut Vec<Move>) -> bool {
    let choices = game.legal_moves().len();
    for mv in game.legal_moves().filter(|_| line.len() < 24).collect::<Vec<_>>() {
        game.play(mv).unwrap();
        line.push(mv);
        let repeats = game.outcome().is_some_and(|outcome| outcome.reason == Reason::Repetition);
        if (repeats && choices > 1) || find_repetition(game, line) {
            return true;
        }
        line.pop();
        game.undo();
    }
    false
}

#[test]
fn an_oware_game_of_over_600_moves_plays_saves_and_undoes() {
    let mut game = Game::new(Rules::OWARE);
    while game.ply() < 700 {
        let stores =
            |game: &Game| game.position().board().total() - game.position().board().in_pits();
        let quietest = game.legal_moves().min_by_key(|&mv| {
            let mut next = game.clone();
            next.play(mv).unwrap();
            (
                next.outcome().is_some(),
                stores(&next),
                (game.ply() * 7 + mv.pit().unwrap().index()) % 5,
            )
        });
        game.play(quietest.expect("the game ended early")).unwrap();
    }
    let record = Record::new(game.clone());
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    let ogn = mancala_core::ogn::write(&record).unwrap();
    assert_eq!(crate::read_all(&ogn).unwrap(), [record]);
    assert_eq!(game.at_ply(0), Game::new(Rules::OWARE));
}

#[test]
fn a_right_guess_chooses_and_a_wrong_one_leaves_it_to_the_hider() {
    for (guessed, chooser) in [(Hand::Left, Side::South), (Hand::Right, Side::North)] {
        let mut series = Series::with_guess(Position::start(Rules::KALAH), 1, Side::North).unwrap();
        let untouched = series.clone();
        for early in [
            Action::Guess(guessed),
            Action::ChooseStarter(Side::South),
            Action::Play(pit(1).into()),
        ] {
            assert!(matches!(series.apply(early), Err(SeriesError::Guess(_))));
        }
        assert_eq!(series, untouched);
        series.apply(Action::Hide(Hand::Left)).unwrap();
        assert_eq!(series.stage(), Stage::Guessing(GuessStage::Guess { side: Side::South }));
        series.apply(Action::Guess(guessed)).unwrap();
        let choose = GuessStage::Choose { side: chooser, hidden: Hand::Left, guessed };
        assert_eq!(series.stage(), Stage::Guessing(choose));
        series.apply(Action::ChooseStarter(Side::North)).unwrap();
        assert_eq!(series.stage(), Stage::Playing { mover: Side::North });
    }
}

#[test]
fn the_loser_starts_and_a_series_ends_when_it_is_decided() {
    let mut series = Series::new(Position::start(Rules::KALAH), 5).unwrap();
    assert_eq!(series.apply(Action::NextGame), Err(SeriesError::GameNotOver));
    for loser in [Side::North, Side::South, Side::North] {
        series.apply(Action::Resign(loser)).unwrap();
        series.apply(Action::NextGame).unwrap();
        assert_eq!(series.stage(), Stage::Playing { mover: loser });
    }
    series.apply(Action::Resign(Side::North)).unwrap();
    assert_eq!(series.stage(), Stage::Over { winner: Some(Side::South) });
    assert_eq!(series.apply(Action::NextGame), Err(SeriesError::Over));
    assert_eq!(Series::from_games(series.games().cloned(), 5).as_ref(), Ok(&series));
    assert_eq!(Series::from_games(series.games().cloned(), 3), Err(SeriesError::Over));
    assert_eq!(Series::new(Position::start(Rules::KALAH), 4), Err(SeriesError::EvenLength(4)));
}

#[test]
fn draws_alternate_the_starter_and_can_draw_the_series() {
    let mut series = Series::new(position("kalah,pits=1,stones=1", "1/1"), 3).unwrap();
    for starter in [Side::South, Side::North, Side::South] {
        assert_eq!(series.stage(), Stage::Playing { mover: starter });
        series.apply(Action::Play(pit(1).into())).unwrap();
        let _ = series.apply(Action::NextGame);
    }
    assert_eq!(series.stage(), Stage::Over { winner: None });
    assert_eq!(series.score().south.to_string(), "1.5");
}

/// Few stones go round for long without a capture, so some repetitions lie far back.
#[test]
fn a_repetition_ends_the_game_however_far_back_it_lies_and_after_any_undo() {
    let (mut furthest, mut number) = (0, 1_usize);
    for _ in 0..300 {
        let mut game = Game::from_position(position("oware", "1,0,0,0,0,1/0,0,1,0,0,0 23-22 S"));
        while game.outcome().is_none() {
            number = number.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
            if (number >> 8).is_multiple_of(4) && game.undo() {
                continue;
            }
            let pit = game.position().legal_pits().cycle().nth(number >> 16 & 15).unwrap();
            let after = game.position().after(pit).unwrap();
            game.play(pit).unwrap();
            let back = game.history().iter().rev().position(|played| played.before == after);
            let is_repeated = game.outcome().is_some_and(|it| it.reason == Reason::Repetition);
            assert_eq!(is_repeated, back.is_some());
            furthest = furthest.max(back.unwrap_or(0));
        }
    }
    assert!(furthest > 32, "{furthest}");
}
