//! The ways in to the one reader: a file or pasted text, a typed board, and typed moves.

use super::draft::Draft;
use super::replay::{Run, Start};
use super::{Format, Note, Record, RecordError, RecordErrorKind, read, shape};
use crate::text::{excerpt, is_dash, with_newlines};
use crate::{Game, Move, Rules};

/// The games of a file, in whichever notation it has.
///
/// ```
/// use mancala_core::{Import, Rules};
///
/// let import = Import::parse("Sunday's game\n1. C F 2. b a", Some(Rules::KALAH))?;
/// assert_eq!(import.records[0].game().ply(), 4);
/// # Ok::<(), mancala_core::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The games; there is at least one.
    pub records: Vec<Record>,
    /// What the reader should be told, such as moves that were played after a game's end.
    pub notes: Vec<Note>,
    /// The format that the file has, if it is one that can be written.
    pub format: Option<Format>,
    /// Whether every game says which rules it has, so that none was assumed.
    pub names_its_game: bool,
    /// Whether some text is in another encoding, and so stands as U+FFFD in the records.
    pub has_unread_text: bool,
    /// Where each game ends, in the text with `\n` line ends.
    pub(crate) ends: Vec<usize>,
}

impl Import {
    /// Reads and replays every game: records, OGN, the exports of two game sites, lists of moves and
    /// positions. `rules` serve for a game that names none; without them the moves decide.
    ///
    /// # Errors
    /// The text is empty, over a limit or of a newer format, can be read in two ways, or has a wrong
    /// tag or move.
    pub fn parse(text: &str, rules: Option<Rules>) -> Result<Import, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(RecordErrorKind::TooLarge.into());
        }
        Import::of_decoded(text, text.contains(char::REPLACEMENT_CHARACTER), rules)
    }

    /// As [`Import::parse`], for a file in UTF-8, or in UTF-16 with a byte-order mark. In any other
    /// encoding the moves are read all the same, and a note says that some letters are not.
    ///
    /// # Errors
    /// Those of [`Import::parse`].
    #[cfg(feature = "encoding")]
    pub fn read(bytes: &[u8], rules: Option<Rules>) -> Result<Import, RecordError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(RecordErrorKind::TooLarge.into());
        }
        let (text, has_unread_text) = crate::text::decode(bytes);
        Import::of_decoded(&text, has_unread_text, rules)
    }

    fn of_decoded(
        text: &str,
        has_unread_text: bool,
        rules: Option<Rules>,
    ) -> Result<Import, RecordError> {
        let mut import = Import::of_text(text, rules).map_err(|error| {
            let is_the_cause =
                has_unread_text && error.to_string().contains(char::REPLACEMENT_CHARACTER);
            if is_the_cause {
                RecordError { kind: RecordErrorKind::NotUtf8, ..error }
            } else {
                error
            }
        })?;
        if has_unread_text {
            import.notes.push(Note::NotUtf8);
        }
        Ok(Import { has_unread_text, ..import })
    }

    /// Each game is replayed as soon as it is read, so that only its record is kept.
    fn of_text(text: &str, rules: Option<Rules>) -> Result<Import, RecordError> {
        if text.contains('\0') {
            return Err(RecordErrorKind::NotText.into());
        }
        let (mut records, mut notes, mut ends) = (Vec::new(), Vec::new(), Vec::new());
        let (text, mut format, mut names_its_game) = (with_newlines(text), None, true);
        let (mut reader, mut moves) = (read::Reader::new(&text, 1), 0);
        while records.is_empty() || !reader.rest().is_empty() {
            let (draft, end) = (reader.draft()?, text.len() - reader.rest().len());
            if records.len() == Record::MAX_GAMES
                || moves + draft.script.len() > Record::MAX_FILE_MOVES
            {
                return Err(RecordErrorKind::TooManyGames.into());
            }
            names_its_game &= draft.names_its_game();
            let game = draft.read(rules)?;
            format = if records.is_empty() || format == game.format { game.format } else { None };
            moves += game.record.tree.moves();
            records.push(game.record);
            ends.push(end);
            let (number, is_alone) = (records.len(), ends == [text.len()]);
            let placed = |note| if is_alone { note } else { Note::InGame(number, Box::new(note)) };
            notes.extend(game.notes.into_iter().map(placed));
        }
        Ok(Import { records, notes, format, names_its_game, has_unread_text: false, ends })
    }
}

/// A board that somebody typed or pasted.
///
/// ```
/// use mancala_core::{Reading, Side};
///
/// let reading = Reading::of("4,4,0,5,5,5/4,4,4,4,4,4 1-0 S moves 6", None)?;
/// assert_eq!(reading.game.mover(), Some(Side::North));
/// assert!(reading.notes.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game from that board, with any moves played.
    pub game: Game,
    /// Warnings to show, such as that the stones seem miscounted.
    pub notes: Vec<Note>,
}

impl Reading {
    /// Reads `POSITION` or `POSITION moves ...`: [`Reading::typed`] with no further moves.
    ///
    /// # Errors
    /// The position or a move is wrong.
    pub fn of(text: &str, rules: Option<Rules>) -> Result<Reading, RecordError> {
        Reading::typed(Some(text), None, rules)
    }

    /// Reads a position, or else takes the even start with South to move, and plays moves from there.
    /// Without `rules`, the game is the one that the position's form or the moves show, or else Kalah.
    ///
    /// # Errors
    /// The position or a move is wrong.
    pub fn typed(
        position: Option<&str>,
        moves: Option<&str>,
        rules: Option<Rules>,
    ) -> Result<Reading, RecordError> {
        let (board, first_moves) = position.map(shape::before_moves).unzip();
        let moves = [first_moves.flatten(), moves].map(Option::unwrap_or_default).join(" ");
        let mut draft = Draft::typed(read::script(&moves).map_err(|error| error.within(&moves))?);
        if let Some(board) = board {
            draft.add_board(board, 1)?;
        }
        let read = draft.read(rules).map_err(|error| error.within(&moves))?;
        Ok(Reading { game: read.game, notes: read.notes })
    }
}

impl Game {
    /// Plays moves such as `3 6 2` or `1. F f 2. B`, with the pits in their usual numbering.
    ///
    /// # Errors
    /// A word is no move, or a move is illegal; the game stays as it was.
    pub fn play_text(&mut self, text: &str) -> Result<(), RecordError> {
        *self = self.after_text(text)?;
        Ok(())
    }

    /// The moves that [`Game::play_text`] would play.
    ///
    /// # Errors
    /// A word is no move, or a move is illegal.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Move>, RecordError> {
        let after = self.after_text(text)?;
        Ok(after.history()[self.ply()..].iter().map(|played| played.mv).collect())
    }

    /// The one legal move that is typed at a prompt.
    ///
    /// # Errors
    /// The text is not one move, or the move is illegal.
    pub fn read_move(&self, text: &str) -> Result<Move, RecordError> {
        match self.read_moves(text)?[..] {
            [mv] if !text.trim_start().starts_with(is_dash) => Ok(mv),
            _ => Err(RecordErrorKind::NotAMove(excerpt(text)).into()),
        }
    }

    fn after_text(&self, text: &str) -> Result<Game, RecordError> {
        let script = read::script(text).map_err(|error| error.within(text))?;
        let run = Run {
            script: &script,
            start: Start::Game(self),
            skipped: 0,
            may_play_on: false,
            may_renumber: false,
        };
        run.replay().map(|replay| replay.game).map_err(|failure| failure.error.within(text))
    }
}
