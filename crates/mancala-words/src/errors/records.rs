//! Why a file of games cannot be read or written.

use std::error::Error;

use mancala_core::{Ambiguity, EditError, Place, Record, RecordError, RecordErrorKind, TagFault};

use super::play;
use crate::{reason_name, say, side_name};

pub(super) fn cause(error: &(dyn Error + 'static)) -> Option<String> {
    error
        .downcast_ref()
        .map(record)
        .or_else(|| error.downcast_ref().map(kind))
        .or_else(|| error.downcast_ref().map(edit))
}

fn edit(error: &EditError) -> String {
    match error {
        EditError::Illegal(error) => play::illegal_move(*error),
        EditError::OverLimit(limit) => kind(limit),
        _ => error.to_string(),
    }
}

pub(super) fn record(error: &RecordError) -> String {
    match (&error.kind, error.line) {
        (what, Some(line)) => say!("bad-record-on-line", line, cause = kind(what)),
        // Typed text is only a position, so there is no need to say which one.
        (RecordErrorKind::Position(error), None) => play::position(error),
        (what, None) => kind(what),
    }
}

fn kind(kind: &RecordErrorKind) -> String {
    use RecordErrorKind as Kind;
    match kind {
        Kind::Empty => say!("bad-record-empty"),
        Kind::NotText => say!("bad-record-not-text"),
        Kind::NotUtf8 => say!("bad-record-not-utf8"),
        Kind::MalformedTag => say!("bad-record-malformed-tag"),
        Kind::NotOware => say!("bad-record-not-oware"),
        Kind::NotOneGame => say!("bad-record-not-one-game"),
        Kind::NotWritten => say!("bad-record-only-read"),
        Kind::TooLarge => say!("bad-record-too-large", most = Record::MAX_BYTES >> 20),
        Kind::TooManyMoves => say!("bad-record-too-many-moves", most = Record::MAX_MOVES),
        Kind::TooDeep => say!("bad-record-too-deep", most = Record::MAX_NESTING),
        Kind::NotAMark(text) => say!("bad-record-not-a-mark", text),
        Kind::InVariation { text, fault } => {
            say!("bad-record-in-variation", text, cause = self::kind(fault))
        }
        Kind::TooManyGames => {
            let (games, moves) = (Record::MAX_GAMES, Record::MAX_FILE_MOVES);
            say!("bad-record-too-many-games", games, moves)
        }
        Kind::SeveralGames(games) => say!("bad-record-several-games", games),
        Kind::UnknownFormat(text) => say!("bad-record-newer-format", text),
        Kind::RepeatedTag(tag) => say!("bad-record-repeated-tag", tag),
        Kind::BadTag { name, value, fault } => {
            bad_tag(name, value, *fault).unwrap_or_else(|| kind.to_string())
        }
        Kind::Rules(error) => say!("bad-record-in-rules", cause = play::rules(error)),
        Kind::Position(error) => say!("bad-record-in-position", cause = play::position(error)),
        Kind::Unclosed(bracket) => say!("bad-record-unclosed", bracket),
        Kind::NotAMove(text) => say!("bad-record-not-a-move", text),
        Kind::WrongSide { ply, mover } => {
            say!("bad-record-wrong-side", ply, side = side_name(!*mover), mover = side_name(*mover))
        }
        Kind::IllegalMove { ply, mv, error } => {
            say!("bad-record-illegal-move", ply, written = mv, cause = play::illegal_move(*error))
        }
        Kind::WrongLanding { ply, word: text, landing: Place::Pit(side, pit) } => {
            say!("bad-record-ends-in-pit", ply, text, side = side_name(*side), pit)
        }
        Kind::WrongLanding { ply, word: text, landing: Place::Store(side) } => {
            say!("bad-record-ends-in-store", ply, text, side = side_name(*side))
        }
        Kind::Ambiguous { word, readings } => {
            ambiguous(word, *readings).unwrap_or_else(|| kind.to_string())
        }
        _ => kind.to_string(),
    }
}

fn bad_tag(tag: &str, text: &str, fault: TagFault) -> Option<String> {
    Some(match fault {
        TagFault::UnknownReason => say!("bad-record-no-such-reason", tag, text),
        TagFault::NoWinner => say!("bad-record-no-winner", tag, text),
        TagFault::Finished => say!("bad-record-finished", tag, text),
        TagFault::Unfinished => say!("bad-record-unfinished", tag, text),
        TagFault::OtherEnding(end) => {
            let (south, north, reason) =
                (end.stores.south, end.stores.north, reason_name(end.reason));
            say!("bad-record-other-ending", tag, text, south, north, reason)
        }
        _ => return None,
    })
}

fn ambiguous(text: &str, readings: Ambiguity) -> Option<String> {
    Some(match readings {
        Ambiguity::Games(one, other) => {
            say!("bad-record-two-games", text, one = one.to_string(), other = other.to_string())
        }
        Ambiguity::BoardOrMoves => say!("bad-record-board-or-moves", text),
        Ambiguity::Numberings(one, other) => {
            let ([first, last], [other_first, other_last]) = (one.ends(), other.ends());
            say!("bad-record-two-numberings", text, first, last, other_first, other_last)
        }
        Ambiguity::NumberAmongLetters => say!("bad-record-number-among-letters", text),
        Ambiguity::NumberWithSign => say!("bad-record-number-with-sign", text),
        _ => return None,
    })
}
