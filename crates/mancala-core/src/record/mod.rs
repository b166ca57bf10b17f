//! Games as text: one reader for every notation, and the writer of `.mancala` records.
//!
//! `read` makes one pass over the text, with `shape` to tell what a line is and `lex` for its words,
//! and yields a `draft` of each game. Only `replay` gives the words a meaning, under the rules that
//! the `tags` state or that the draft guesses. Each `variation` is then checked and added to the `tree`.

mod annotation;
mod draft;
mod ending;
mod error;
mod foreign;
mod format;
mod games;
mod import;
mod lex;
mod lines;
mod note;
mod numbering;
mod read;
mod replay;
mod scan;
mod script;
mod shape;
mod tags;
mod tree;
mod variation;
mod walk;
mod write;

use std::str::FromStr;
use std::sync::OnceLock;

pub use annotation::{Annotation, Mark};
pub use error::{Ambiguity, RecordError, RecordErrorKind, TagFault};
pub use format::Format;
pub use games::{Found, Games};
pub use import::{Import, Reading};
pub use lex::pit;
pub use lines::EditError;
pub use note::Note;
pub use numbering::PitRange;
pub use tree::Node;
use tree::Tree;
pub use walk::{Step, Visit};

use crate::text::printable;
use crate::{Game, Move, Outcome, Position, Reason, Side};

/// Tags that are worked out from the game, and so are never kept as text.
const GAME_TAGS: [&str; 6] = ["Format", "Rules", "Position", "Result", "Winner", "Reason"];
/// Other tags whose spelling is fixed.
const NAMED_TAGS: [&str; 6] = ["South", "North", "BestOf", "Seed", "SouthLevel", "NorthLevel"];

/// A game with its tags, variations and notes, as a `.mancala` file holds it. [`Display`](std::fmt::Display)
/// writes it; several written in a row make a series.
///
/// ```
/// use mancala_core::{Record, Side};
///
/// let record: Record = "[South \"Ada\"]\nS: 3 6\nN: 2 1 {a comment}".parse()?;
/// assert_eq!(record.name(Side::South), Some("Ada"));
/// assert_eq!(record.game().ply(), 4);
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), mancala_core::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    start: Position,
    tree: Tree,
    outcome: Option<Outcome>,
    tags: Vec<KeptTag>,
    /// A [`Game`] keeps every position, so a collection holds none until it is asked for one.
    game: OnceLock<Box<Game>>,
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        (self.start, self.outcome, &self.tags, &self.tree)
            == (other.start, other.outcome, &other.tags, &other.tree)
    }
}

impl Eq for Record {}

#[derive(Clone, Debug, PartialEq, Eq)]
struct KeptTag {
    name: Box<str>,
    /// Safe to show.
    value: Box<str>,
    /// As its file has it, if that differs.
    written: Option<Box<str>>,
}

impl Record {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 16 << 20;
    /// The most moves that one game may have, with its variations.
    pub const MAX_MOVES: usize = 100_000;
    /// The most variations that may lie one inside another.
    pub const MAX_NESTING: usize = 256;
    /// The most moves that the games of one file may have together.
    pub const MAX_FILE_MOVES: usize = 2_000_000;
    /// The most games that one file may have.
    pub const MAX_GAMES: usize = 50_000;

    /// A record with no tags or comments of its own.
    #[expect(clippy::needless_pass_by_value, reason = "the record stands for the game from now on")]
    pub fn new(game: Game) -> Record {
        Record::of(&game)
    }

    fn of(game: &Game) -> Record {
        let tree = Tree::of(game.history().iter().map(|played| played.mv));
        let (start, outcome) = (game.start(), game.outcome());
        Record { start, tree, outcome, tags: Vec::new(), game: OnceLock::new() }
    }

    /// Reads and replays every game of a file; there is at least one. [`Import::read`] also
    /// gives the warnings.
    ///
    /// # Errors
    /// The file is empty, over a limit or of a newer format, or a tag or move is wrong.
    #[cfg(feature = "encoding")]
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
        Ok(Import::read(bytes, None)?.records)
    }

    /// The text of a file that holds these games.
    pub fn write_all(records: &[Record]) -> String {
        records.iter().map(Record::text).collect::<Vec<_>>().join("\n")
    }

    /// The game, which is the main line.
    pub fn game(&self) -> &Game {
        self.game.get_or_init(|| Box::new(self.replayed()))
    }

    /// The game, which is not kept.
    fn replayed(&self) -> Game {
        let mut game = self.game_at(self.tree.end());
        if let Some(Outcome { stores, winner, reason }) = self.outcome
            && reason.is_off_board()
            && !(reason == Reason::Score && game.settle(stores))
        {
            // This fails only if the moves end the game themselves.
            let _ = game.conclude(winner, reason);
        }
        game
    }

    /// The position that the game began with.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The game's moves. Unlike [`Record::game`], this replays nothing.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.tree.main_line().filter_map(|node| self.move_to(node))
    }

    /// How the game ended, on the board or off it.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// A player's name.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.tag(side.name())
    }

    /// The value of a tag, named in any letter case. `Format`, `Rules`, `Position`, `Result`,
    /// `Winner` and `Reason` are not kept here: ask [`Record::game`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(tag, _)| tag.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// All kept tags, in order, as name and value.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    /// The tags for a file, which has back the direction marks and the like that it gave.
    fn written_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (&*tag.name, tag.written.as_deref().unwrap_or(&tag.value)))
    }

    /// Sets a tag. Control characters in the value become spaces, so that a name stays a name.
    ///
    /// Returns `false` and does nothing if the tag is one that is worked out from the game, or if
    /// its name is not made of letters, digits, `_` and `-`.
    pub fn set_tag(&mut self, name: &str, value: &str) -> bool {
        let is_name = !name.is_empty() && name.chars().all(scan::is_tag_name_char);
        if !is_name || spelled(name, &GAME_TAGS).is_some() {
            return false;
        }
        match self.tags.iter_mut().find(|tag| tag.name.eq_ignore_ascii_case(name)) {
            Some(tag) => (tag.value, tag.written) = (printable(value).into(), None),
            None => self.push_tag(name, &printable(value)),
        }
        true
    }

    /// Removes a tag.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
    }

    fn push_tag(&mut self, name: &str, written: &str) {
        let (name, value) = (spelled(name, &NAMED_TAGS).unwrap_or(name), printable(written));
        let written = (value != written).then(|| written.into());
        self.tags.push(KeptTag { name: name.into(), value: value.into(), written });
    }
}

/// The tag for a line of a text that has several: `Title`, `Title2` and so on.
fn nth_tag(name: &str, index: usize) -> String {
    if index == 0 { name.to_owned() } else { format!("{name}{}", index + 1) }
}

fn spelled(name: &str, known: &[&'static str]) -> Option<&'static str> {
    known.iter().copied().find(|tag| tag.eq_ignore_ascii_case(name))
}

impl FromStr for Record {
    type Err = RecordError;

    /// Reads text that holds exactly one game.
    fn from_str(text: &str) -> Result<Record, RecordError> {
        match <[Record; 1]>::try_from(Import::parse(text, None)?.records) {
            Ok([record]) => Ok(record),
            Err(all) => Err(RecordErrorKind::SeveralGames(all.len()).into()),
        }
    }
}
