//! Why a move, a position, a rule set or a request is refused.

use std::error::Error;

use mancala_core::matches::Refusal;
use mancala_core::{
    GuessError, GuessStage, HeadStart, HeadStartError, MoveError, ParseHeadStartError,
    ParseMoveError, Position, PositionError, RulesError, SeriesError, Setting, Variant,
};

use crate::{all_of, one_of, say, side_name};

pub(super) fn cause(error: &(dyn Error + 'static)) -> Option<String> {
    let not_a_move = |error: &ParseMoveError| say!("illegal-not-a-move", text = error.text());
    let not_a_head_start =
        |error: &ParseHeadStartError| say!("bad-head-start-unreadable", text = error.text());
    (error.downcast_ref().copied().map(illegal_move))
        .or_else(|| error.downcast_ref().map(not_a_move))
        .or_else(|| error.downcast_ref().map(position))
        .or_else(|| error.downcast_ref().map(rules))
        .or_else(|| error.downcast_ref().copied().map(head_start))
        .or_else(|| error.downcast_ref().map(not_a_head_start))
        .or_else(|| error.downcast_ref().copied().map(guess))
        .or_else(|| error.downcast_ref().copied().map(series))
        .or_else(|| error.downcast_ref().copied().map(refusal))
}

pub(super) fn illegal_move(error: MoveError) -> String {
    match error {
        MoveError::GameOver => say!("illegal-game-over"),
        MoveError::NoSuchPit { pit, pits } => say!("illegal-no-such-pit", pit, pits),
        MoveError::EmptyPit { side, pit } => say!("illegal-empty-pit", side = side_name(side), pit),
        MoveError::MustFeed { side, pit } => {
            say!("illegal-must-feed", side = side_name(side), opponent = side_name(!side), pit)
        }
        MoveError::NoPieRule => say!("illegal-no-pie-rule"),
        MoveError::SwapNotNow => say!("illegal-swap-not-now"),
        _ => error.to_string(),
    }
}

pub(super) fn position(error: &PositionError) -> String {
    match error {
        PositionError::Unreadable => say!("bad-position-unreadable"),
        PositionError::NotACount(text) => say!("bad-position-not-a-count", text),
        PositionError::RowLength { side, found, pits } => {
            say!("bad-position-row-length", side = side_name(*side), found, pits)
        }
        PositionError::Length { found, expected } => say!("bad-position-length", found, expected),
        PositionError::TooManyStones => {
            say!("bad-position-too-many-stones", most = Position::MAX_STONES)
        }
        PositionError::NotOver => say!("bad-position-not-over"),
        PositionError::NoTuzdiks => say!("bad-position-no-tuzdiks"),
        PositionError::TwoTuzdiks => say!("bad-position-two-tuzdiks"),
        PositionError::TuzdikInLastPit => say!("bad-position-tuzdik-in-last-pit"),
        PositionError::TuzdiksAlike => say!("bad-position-tuzdiks-alike"),
        PositionError::StonesInTuzdik => say!("bad-position-stones-in-tuzdik"),
        _ => error.to_string(),
    }
}

pub(super) fn rules(error: &RulesError) -> String {
    match error {
        RulesError::UnknownPreset(text) => {
            let games = all_of(Variant::ALL.iter().map(|variant| variant.name()));
            if let Some(game) = Variant::nearest(text) {
                say!("bad-rules-mistyped-game", text, nearest = game.name(), games)
            } else {
                say!("bad-rules-unknown-game", text, games)
            }
        }
        RulesError::UnknownKey(text) => {
            let options = all_of(Setting::ALL.iter().map(|setting| setting.key()));
            say!("bad-rules-unknown-option", text, options)
        }
        RulesError::NotAnOption(text) => say!("bad-rules-not-an-option", text),
        RulesError::RepeatedKey(option) => say!("bad-rules-repeated-option", option),
        RulesError::Inapplicable { key: option, variant } => {
            say!("bad-rules-inapplicable", option, game = variant.name())
        }
        RulesError::BadValue { key: option, value: text, allowed } => {
            if Setting::from_key(option).is_some_and(Setting::is_number) {
                say!("bad-rules-number", option, text, most = allowed.len())
            } else {
                say!("bad-rules-value", option, text, values = one_of(allowed))
            }
        }
        _ => error.to_string(),
    }
}

fn head_start(error: HeadStartError) -> String {
    match error {
        HeadStartError::TooManyStones => {
            say!("bad-head-start-too-many-stones", most = HeadStart::MAX_STONES)
        }
        HeadStartError::Empty => say!("bad-head-start-empty"),
        HeadStartError::PieRule => say!("bad-head-start-pie-rule"),
        HeadStartError::OtherStarter => say!("bad-head-start-other-starter"),
        HeadStartError::NoGameLeft => say!("bad-head-start-no-game-left"),
        HeadStartError::TooLate => say!("bad-head-start-too-late"),
        _ => error.to_string(),
    }
}

fn guess(error: GuessError) -> String {
    let side = side_name(error.stage().side());
    match error.stage() {
        GuessStage::Hide { .. } => say!("refusal-hide-first", side),
        GuessStage::Guess { .. } => say!("refusal-guess-first", side),
        GuessStage::Choose { .. } => say!("refusal-choose-first", side),
    }
}

fn series(error: SeriesError) -> String {
    match error {
        SeriesError::EvenLength(games) => say!("refusal-even-length", games),
        SeriesError::Guess(error) => guess(error),
        SeriesError::Move(error) => illegal_move(error),
        SeriesError::NoGame => say!("refusal-no-game"),
        SeriesError::AlreadyStarted => say!("refusal-already-started"),
        SeriesError::NothingToUndo => say!("refusal-nothing-to-undo"),
        SeriesError::NothingToRedo => say!("refusal-nothing-to-redo"),
        SeriesError::GameNotOver => say!("refusal-next-game-too-soon"),
        SeriesError::Over => say!("refusal-no-game-follows"),
        _ => error.to_string(),
    }
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Move(error) => illegal_move(error),
        Refusal::GameOver => say!("illegal-game-over"),
        Refusal::NotYourTurn => say!("refusal-not-your-turn"),
        Refusal::StillGuessing => say!("refusal-still-guessing"),
        Refusal::OutOfOrder => say!("refusal-out-of-order"),
        Refusal::AlreadyStarted => say!("refusal-already-started"),
        Refusal::SomebodyJoined => say!("refusal-somebody-joined"),
        Refusal::NobodyJoined => say!("refusal-nobody-joined"),
        Refusal::NothingToUndo => say!("refusal-nothing-to-undo"),
        Refusal::NothingToRedo => say!("refusal-nothing-to-redo"),
        Refusal::UndoRefused => say!("refusal-undo-refused"),
        Refusal::HintsRefused => say!("refusal-hints-refused"),
        Refusal::AlreadySent => say!("refusal-already-sent"),
        Refusal::NotAsked => say!("refusal-not-asked"),
        Refusal::GameNotOver => say!("refusal-game-not-over"),
        Refusal::SeriesNotOver => say!("refusal-series-not-over"),
        Refusal::SeriesOver => say!("refusal-series-over"),
        _ => refusal.to_string(),
    }
}
