//! From text to drafts: one pass, whatever the notation.

use super::draft::Draft;
use super::lex::{self, Token, Written, is_separator};
use super::scan::{QUOTES, Scanner};
use super::script::{Remark, Script};
use super::{RecordError, RecordErrorKind, shape};
use crate::text::excerpt;

/// A heading between two games is short, and is not looked for in all the rest of the text.
const MOST_HEADING_LINES: usize = 12;

/// Text that holds only moves and comments.
pub(super) fn script(text: &str) -> Result<Script<'_>, RecordError> {
    let (mut scanner, mut script) = (Scanner::new(text), Script::default());
    loop {
        if scanner.take_while(is_separator).contains('\n') {
            script.end_line();
        }
        if scanner.rest().is_empty() {
            return Ok(script);
        }
        moves(&mut scanner, &mut script)?;
    }
}

/// Yields each game of a text as it is written.
pub(super) struct Reader<'a> {
    scanner: Scanner<'a>,
    is_line_start: bool,
    /// The most lines that the next game's heading may have, if it may have one.
    heading: Option<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, line: usize) -> Reader<'a> {
        let most_lines = if line == 1 { usize::MAX } else { MOST_HEADING_LINES };
        Reader {
            scanner: Scanner::at_line(text, line),
            is_line_start: true,
            heading: Some(most_lines),
        }
    }

    /// The text of the games that are still to come.
    pub fn rest(&self) -> &'a str {
        self.scanner.rest()
    }

    pub fn line(&self) -> usize {
        self.scanner.line()
    }

    pub fn draft(&mut self) -> Result<Draft<'a>, RecordError> {
        let title = self.heading.take().map_or(0, |lines| shape::title(self.rest(), lines).len());
        let mut draft = Draft::titled(self.scanner.take(title));
        while self.add_to(&mut draft)? {}
        draft.check_not_empty()?;
        Ok(draft)
    }

    /// Takes the next piece of the text, unless there is none or it begins another game.
    fn add_to(&mut self, draft: &mut Draft<'a>) -> Result<bool, RecordError> {
        if self.scanner.take_while(is_separator).contains('\n') {
            draft.script.end_line();
            self.is_line_start = true;
        }
        let (rest, line) = (self.rest(), self.line());
        if rest.is_empty() {
            return Ok(false);
        }
        // A bulletin has no tags, and its next game begins after a result.
        if self.is_line_start
            && draft.is_closed()
            && rest.starts_with(|c: char| lex::is_letter(c) || c.is_ascii_digit())
            && shape::result(rest).is_none()
        {
            self.heading = Some(MOST_HEADING_LINES);
            return Ok(false);
        }
        match self.is_line_start.then(|| shape::board(rest)).flatten() {
            Some(board) if board.is_certain => {
                if draft.has_bare_board() || draft.script.has_begun() {
                    return Ok(false);
                }
                draft.add_board(board.text, line)?;
                self.scanner.take(board.length);
                self.is_line_start = false;
                return Ok(true);
            }
            // What may as well be moves is settled once the game is known.
            Some(board) => draft.suspect_board(board.text, line),
            None => {}
        }
        self.is_line_start = false;
        if rest.starts_with('[') && shape::list(rest).is_none() {
            let tag = if draft.script.has_begun() { None } else { Some(self.scanner.tag()?) };
            let Some(tag) = tag.filter(|tag| !draft.is_ended_by(tag)) else {
                self.scanner = Scanner::at_line(rest, line);
                return Ok(false);
            };
            draft.add_tag(tag)?;
        } else {
            moves(&mut self.scanner, &mut draft.script)?;
        }
        Ok(true)
    }
}

/// Takes one word, comment, variation or list.
fn moves<'a>(scanner: &mut Scanner<'a>, script: &mut Script<'a>) -> Result<(), RecordError> {
    match scanner.peek() {
        Some('{') => script.add_remark(Remark::Comment(scanner.comment()?)),
        Some('(') => {
            let line = scanner.line();
            script.add_remark(Remark::Brackets(scanner.variation()?, line));
        }
        Some('[') => {
            let line = scanner.line();
            scanner.skip_char();
            script.is_plain = false;
            loop {
                scanner.take_while(|c| is_separator(c) || QUOTES.contains(&c));
                match scanner.peek() {
                    Some(']') => break scanner.skip_char(),
                    None | Some('[') => return Err(RecordErrorKind::Unclosed('[').at(line)),
                    Some(_) => moves(scanner, script)?,
                }
            }
        }
        _ => word(scanner, script)?,
    }
    Ok(())
}

fn word<'a>(scanner: &mut Scanner<'a>, script: &mut Script<'a>) -> Result<(), RecordError> {
    if let Some((result, length)) = shape::result(scanner.rest()) {
        scanner.take(length);
        script.add_result(result);
        return Ok(());
    }
    let (line, rest) = (scanner.line(), scanner.rest());
    let tokens = tokens(scanner, false)?;
    script.is_plain &= !rest[..rest.len() - scanner.rest().len()].ends_with(')');
    tokens.into_iter().try_for_each(|(token, text)| script.add(token, text, line))
}

/// Takes one word. Outside a variation, a `)` belongs to a move number.
pub(super) fn tokens<'a>(
    scanner: &mut Scanner<'a>,
    is_in_variation: bool,
) -> Result<Vec<(Token, &'a str)>, RecordError> {
    let (line, rest) = (scanner.line(), scanner.rest());
    let word = scanner.take_while(|c| match c {
        '[' | ']' | '{' | '(' | ':' | '"' | '\'' => false,
        ')' => !is_in_variation,
        _ => !is_separator(c),
    });
    let refuse = |fault: &str| RecordErrorKind::NotAMove(excerpt(fault)).at(line);
    if word.is_empty() {
        return Err(refuse(rest.split(is_separator).next().unwrap_or(rest)));
    }
    let tokens = lex::tokens(word).map_err(refuse)?;
    // A side or the word "moves" may have a colon.
    if !matches!(tokens[0].0, Token::Move(_)) && word.chars().all(char::is_alphabetic) {
        scanner.take_while(|c| c == ':' || (c != '\n' && c.is_whitespace()));
    }
    // The store that `76(10)` gives follows from the rules.
    if let Some((Token::Move(Written::Number(11..)), _)) = tokens.last()
        && let Some(store) = shape::number_in_brackets(scanner.rest())
    {
        scanner.take(store.len());
    }
    Ok(tokens)
}
