//! What people write about a move: notes, marks and commands.

use std::fmt;
use std::str::FromStr;

use super::RecordErrorKind;
use super::lex::{self, Token};
use crate::text::{excerpt, number};

/// What a record says about one move, or about its start. Its text is as it was written: pass it
/// through [`printable`](crate::printable) to show it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotation {
    /// The comment before the first move of a variation.
    pub intro: String,
    /// The comments after the move, each from a new line.
    pub note: String,
    /// Its marks, in order.
    pub marks: Vec<Mark>,
    /// The name and value of each command in those comments, such as `[%clk 0:04:58]`.
    pub commands: Vec<(String, String)>,
}

impl Annotation {
    pub(super) const NONE: Annotation = Annotation {
        intro: String::new(),
        note: String::new(),
        marks: Vec::new(),
        commands: Vec::new(),
    };

    /// The time that the mover had left, as it is written.
    pub fn clock(&self) -> Option<&str> {
        self.commands.iter().find(|(name, _)| name == "clk").map(|(_, value)| value.as_str())
    }

    /// Adds a comment as a file has it.
    pub(super) fn add_comment(&mut self, comment: &str) {
        let (mut pieces, mut kept_from, mut at) = (Vec::new(), 0, 0);
        while let Some(start) = comment[at..].find("[%").map(|found| at + found) {
            at = comment[start..].find([']', '\n']).map_or(comment.len(), |end| start + end);
            let inside = &comment[start + 2..at];
            let (name, value) = inside.split_once(' ').unwrap_or((inside, ""));
            if comment[at..].starts_with(']') && is_command_name(name) {
                self.commands.push((name.to_owned(), value.trim().to_owned()));
                pieces.push(comment[kept_from..start].trim());
                kept_from = at + 1;
            }
        }
        pieces.push(comment[kept_from..].trim());
        pieces.retain(|piece| !piece.is_empty());
        add_line(&mut self.note, &pieces.join(" "));
    }

    /// The commands and the note as one comment.
    pub(super) fn comment(&self) -> String {
        let commands = self.commands.iter().map(|(name, value)| format!("[%{name} {value}] "));
        (commands.collect::<String>() + &self.note).trim_end().to_owned()
    }

    /// A move that opens no variation has no place for a comment before it.
    pub(super) fn fold_intro(&mut self) {
        if !self.intro.is_empty() {
            let (intro, note) = (std::mem::take(&mut self.intro), std::mem::take(&mut self.note));
            self.add_comment(&intro);
            add_line(&mut self.note, &note);
        }
    }
}

pub(super) fn is_command_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

pub(super) fn add_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

/// A judgement of a move or a position, as it was written: `!?`, `+-`, or PGN's `$14`.
///
/// ```
/// use mancala_core::Mark;
///
/// let mark: Mark = "$6".parse()?;
/// assert_eq!((mark.symbol(), mark.judges_move()), ("?!", true));
/// # Ok::<(), mancala_core::RecordErrorKind>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark(pub(super) Box<str>);

impl Mark {
    /// The judgements of a move, which PGN numbers `$1` to `$6`.
    pub const OF_MOVES: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

    /// How to show it: the usual sign for a number that has one.
    pub fn symbol(&self) -> &str {
        match self.0.strip_prefix('$').and_then(number) {
            Some(code @ 1..=6) => Mark::OF_MOVES[code as usize - 1],
            Some(10) => "=",
            Some(code @ 14..=19) => ["+=", "=+", "+/-", "-/+", "+-", "-+"][code as usize - 14],
            _ => &self.0,
        }
    }

    /// Whether it is about the move, and not the position.
    pub fn judges_move(&self) -> bool {
        self.symbol().starts_with(['!', '?'])
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Mark {
    type Err = RecordErrorKind;

    fn from_str(text: &str) -> Result<Mark, RecordErrorKind> {
        match lex::tokens(text).as_deref() {
            Ok([(Token::Mark, _)]) => Ok(Mark(text.into())),
            _ => Err(RecordErrorKind::NotAMark(excerpt(text))),
        }
    }
}
