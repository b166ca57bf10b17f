//! A collection, read one game at a time.

use std::ops::Range;

use super::read::Reader;
use super::{Note, Record, RecordError, RecordErrorKind, shape};
use crate::Rules;

/// The games of a text of any size, in any notation. A bad game costs only itself.
///
/// ```
/// use mancala_core::Games;
///
/// let text = "[Round \"1\"]\n3 oops\n\n[Round \"2\"]\n3 6 1-0";
/// let found: Vec<_> = Games::new(text, None).collect();
/// assert_eq!(found[0].record.as_ref().unwrap_err().line, Some(2));
/// assert_eq!((found[1].line, found[1].record.is_ok()), (4, true));
/// ```
pub struct Games<'a> {
    text: &'a str,
    rules: Option<Rules>,
    /// `None` once the text is used up.
    reader: Option<Reader<'a>>,
}

/// One game of [`Games`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Found {
    /// The line where it begins, from 1.
    pub line: usize,
    /// Its part of the text.
    pub span: Range<usize>,
    /// What its reader should be told.
    pub notes: Vec<Note>,
    /// The game, already replayed, or its fault.
    pub record: Result<Record, RecordError>,
}

impl<'a> Games<'a> {
    /// `rules` serve for a game that names none. Lines end in `\n` or `\r\n`.
    pub fn new(text: &'a str, rules: Option<Rules>) -> Games<'a> {
        Games { text, rules, reader: Some(Reader::new(text, 1)) }
    }
}

impl std::fmt::Debug for Games<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Games").finish_non_exhaustive()
    }
}

impl Iterator for Games<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let mut reader = self.reader.take()?;
        let (rest, line, mut notes) = (reader.rest(), reader.line(), Vec::new());
        let start = self.text.len() - rest.len();
        if start == 0 && rest.contains('\0') {
            let record = Err(RecordErrorKind::NotText.into());
            return Some(Found { line, span: 0..rest.len(), notes, record });
        }
        let draft = reader.draft().and_then(|draft| {
            // A comment that is never closed would run on to the end of one in a later game.
            let text = &rest[..rest.len() - reader.rest().len()];
            let own = &text[..if draft.script.remarks.is_empty() {
                text.len()
            } else {
                bad_game(text, usize::MAX)
            }];
            let first_tag = own.trim_start().split_inclusive(' ').next().unwrap_or_default();
            if text[own.len()..].starts_with(first_tag) {
                return Reader::new(own, line).draft().and(Ok(draft));
            }
            Ok(draft)
        });
        let written = draft.is_ok().then(|| rest.len() - reader.rest().len());
        let record = draft.and_then(|draft| draft.read(self.rules)).map(|read| {
            notes = read.notes;
            Record { game: Box::new(read.game).into(), ..read.record }
        });
        if let Err(error) = &record {
            let sound_lines = error.line.unwrap_or(line).saturating_sub(line);
            let length = bad_game(&rest[..written.unwrap_or(rest.len())], sound_lines);
            if written != Some(length) {
                reader = Reader::new(&rest[length..], line + rest[..length].matches('\n').count());
            }
        }
        let span = start..self.text.len() - reader.rest().len();
        self.reader = (!reader.rest().trim_start().is_empty()).then_some(reader);
        Some(Found { line, span, notes, record })
    }
}

/// The length of a game that could not be read: up to the next game's tags, or past a result.
fn bad_game(text: &str, sound_lines: usize) -> usize {
    let (mut length, mut has_tags, mut follows_tag) = (0, false, false);
    for (index, whole) in text.split_inclusive('\n').enumerate() {
        let line = whole.trim();
        let is_tag = line.strip_prefix('[').is_some_and(|it| it.starts_with(char::is_alphabetic));
        let is_past = index > sound_lines;
        if (is_tag && !follows_tag && (has_tags || is_past))
            || (is_past && shape::board(line).is_some_and(|board| board.is_certain))
        {
            break;
        }
        length += whole.len();
        if index >= sound_lines && !has_tags && shape::result(line).is_some() {
            break;
        }
        has_tags |= is_tag;
        follows_tag = is_tag || (follows_tag && line.is_empty());
    }
    length
}
