//! Small helpers for text.

use std::borrow::Cow;

/// Quotes what a user typed, short and without control characters, so that it is safe to print.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut shown = printable(&text.chars().take(LONGEST).collect::<String>());
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}

/// Makes somebody's text safe to show among other text: line breaks, escape codes, direction
/// controls and other unseen steering become spaces. The joiners that scripts and emoji need stay.
pub fn printable(text: &str) -> String {
    text.replace(is_steering, " ")
}

/// As [`printable`], for a text that keeps its lines and tabs.
pub fn printable_lines(text: &str) -> String {
    text.replace(|c| is_steering(c) && c != '\n' && c != '\t', " ")
}

pub(crate) fn is_steering(c: char) -> bool {
    let is_direction = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}');
    let is_unseen = matches!(
        c,
        '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}'
    );
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || is_direction || is_unseen
}

/// "a", "a and b" or "a, b and c", with any last word, for the English of errors.
pub(crate) fn list(items: impl IntoIterator<Item: ToString>, last_word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(", ")) }
}

/// Reads plain decimal digits; a number too large for the type saturates.
pub(crate) fn number(text: &str) -> Option<u32> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u32::MAX))
}

/// The hyphen, and what word processors turn it into.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The same text with `\n` for every kind of line end.
pub(crate) fn with_newlines(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}

/// A file's text with `\n` line ends, and whether some bytes of it could not be read. It is UTF-8,
/// unless a byte-order mark says UTF-16.
#[cfg(feature = "encoding")]
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_unread_text) = encoding_rs::UTF_8.decode(bytes);
    (
        if text.contains('\r') { with_newlines(&text).into_owned().into() } else { text },
        has_unread_text,
    )
}
