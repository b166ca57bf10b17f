//! Tags, comments and variations, with their line numbers.

use super::{Record, RecordError, RecordErrorKind};
use crate::text::with_newlines;

pub(super) const QUOTES: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

pub(super) struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
    pub is_quoted: bool,
}

pub(super) fn is_tag_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

pub(super) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner::at_line(text, 1)
    }

    pub fn at_line(text: &'a str, line: usize) -> Scanner<'a> {
        Scanner { rest: text, line }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    pub fn skip_char(&mut self) {
        self.take(self.peek().map_or(0, char::len_utf8));
    }

    /// Takes `[Name "value"]`, with any kind of quotes or none.
    pub fn tag(&mut self) -> Result<Tag, RecordError> {
        let line = self.line;
        let is_blank = |c: char| c != '\n' && c.is_whitespace();
        self.skip_char();
        self.take_while(is_blank);
        let name = self.take_while(is_tag_name_char).to_owned();
        self.take_while(|c| is_blank(c) || c == ':' || c == '=');
        let opening = self.peek().filter(|c| QUOTES.contains(c));
        if opening.is_some() {
            self.skip_char();
        }
        // A name may hold curly quotes, so they close a straight one only as a last resort.
        let found = match opening {
            Some('"') => self.value_end(&['"']).or_else(|| self.value_end(&QUOTES)),
            Some(_) => self.value_end(&QUOTES),
            None => self.rest.find([']', '\n']).map(|end| (end, end)),
        };
        let found = found.filter(|&(_, bracket)| self.rest[bracket..].starts_with(']'));
        let (Some((end, bracket)), false) = (found, name.is_empty()) else {
            return Err(RecordErrorKind::MalformedTag.at(line));
        };
        let value = &self.take(bracket + 1)[..end];
        Ok(Tag {
            name,
            value: unescape(if opening.is_some() { value } else { value.trim() }),
            line,
            is_quoted: opening.is_some(),
        })
    }

    /// Finds, on this line, a closing quote that only blanks part from a `]`, and that `]`.
    fn value_end(&self, quotes: &[char]) -> Option<(usize, usize)> {
        let mut quote = None;
        for (at, c) in unescaped(self.rest).take_while(|&(_, c)| c != '\n') {
            match quote {
                Some(end) if c == ']' => return Some((end, at)),
                _ if quotes.contains(&c) => quote = Some(at),
                _ if c.is_whitespace() => {}
                _ => quote = None,
            }
        }
        None
    }

    /// Takes `{text}`.
    pub fn comment(&mut self) -> Result<String, RecordError> {
        let (end, _) = unescaped(self.rest)
            .find(|&(_, c)| c == '}')
            .ok_or(RecordErrorKind::Unclosed('{').at(self.line))?;
        Ok(unescape(&with_newlines(&self.take(end + 1)[1..end])).trim().to_owned())
    }

    /// Takes `(text)`, with any variations and comments inside it.
    pub fn variation(&mut self) -> Result<&'a str, RecordError> {
        let (mut depth, mut in_comment) = (0_usize, false);
        for (at, c) in unescaped(self.rest) {
            match c {
                '{' | '}' => in_comment = c == '{',
                '(' if !in_comment && depth == Record::MAX_NESTING => {
                    self.take(at);
                    return Err(RecordErrorKind::TooDeep.at(self.line));
                }
                '(' if !in_comment => depth += 1,
                ')' if !in_comment && depth == 1 => return Ok(self.take(at + 1)),
                ')' if !in_comment => depth -= 1,
                _ => {}
            }
        }
        Err(RecordErrorKind::Unclosed('(').at(self.line))
    }
}

pub(super) fn is_escapable(c: char) -> bool {
    matches!(c, '"' | '}' | '\\')
}

/// The characters with their offsets, where an escape and what it escapes count as one backslash.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (at, c) = chars.next()?;
        if c == '\\' {
            chars.next_if(|&(_, next)| is_escapable(next));
        }
        Some((at, c))
    })
}

/// A backslash before anything else stays, as in a Windows path that someone typed.
fn unescape(text: &str) -> String {
    let escaped = |at: usize| text[at + 1..].chars().next().filter(|&next| is_escapable(next));
    unescaped(text).map(|(at, c)| if c == '\\' { escaped(at).unwrap_or(c) } else { c }).collect()
}
