//! Small helpers for messages.

/// Quotes what a user typed, short and without control characters, so that it is safe to print.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut shown = printable(&text.chars().take(LONGEST).collect::<String>());
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}

/// Replaces line breaks, escape codes and other control characters by spaces.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() || c == '\u{feff}' { ' ' } else { c }).collect()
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
