//! Reading `.mancala` text.

use super::scan::Scanner;
use super::{Draft, Record, RecordError, RecordErrorKind};
use crate::moves::is_move_separator;
use crate::text::excerpt;
use crate::{Move, Side};

fn is_moves(line: &str) -> bool {
    let before_comment = line.split('{').next().unwrap_or(line);
    match before_comment.split_once(':') {
        Some((side, _)) => Side::from_name(side.trim()).is_some(),
        None => Move::parse_list(before_comment).is_ok_and(|moves| !moves.is_empty()),
    }
}

pub(super) fn records(text: &str) -> Result<Vec<Record>, RecordError> {
    let mut scanner = Scanner::new(text);
    let mut draft = Draft::titled(scanner.title(is_moves));
    let (mut drafts, mut moves) = (Vec::new(), 0);
    // A side letter speaks for the rest of its line.
    let mut letter = None;
    while let Some(next) = scanner.peek() {
        match next {
            '[' => {
                let tag = scanner.tag()?;
                if draft.is_ended_by(&tag) {
                    draft.finish(&mut drafts, &mut moves)?;
                    letter = None;
                }
                draft.add_tag(tag)?;
            }
            '{' => draft.add_comment(scanner.comment()?),
            _ if is_move_separator(next) => {
                letter = letter.filter(|_| next != '\n');
                scanner.skip_char();
            }
            _ => read_word(&mut scanner, &mut draft, &mut letter)?,
        }
    }
    draft.finish(&mut drafts, &mut moves)?;
    drafts.into_iter().map(Draft::replay).collect()
}

fn read_word(
    scanner: &mut Scanner<'_>,
    draft: &mut Draft,
    letter: &mut Option<Side>,
) -> Result<(), RecordError> {
    let line = scanner.line();
    let word = scanner.take_while(|c| !is_move_separator(c) && !matches!(c, '[' | '{' | ':'));
    if let Some(side) = Side::from_name(word) {
        scanner.take_while(|c| c == ':' || (c != '\n' && c.is_whitespace()));
        *letter = Some(side);
        draft.first_letter.get_or_insert(side);
        return Ok(());
    }
    let shown = if word.is_empty() { ":" } else { word };
    let mv = word.parse().map_err(|_| RecordErrorKind::NotAMove(excerpt(shown)).at(line))?;
    draft.add_move(mv, *letter, line)
}
