//! The words that moves are written in, before it is known which game they are for.

use crate::text::{is_dash, is_steering, number};
use crate::{Pit, Record, Side};

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    /// A pit, or in some games the pit played and the pit where it ends: `3`, `76`.
    Number(u32),
    /// `C` or `c`.
    Letter(Side, Pit),
    /// The first and the last square, each a row and a file from 0: `d1e2`.
    Squares([(Side, u8); 2]),
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Move(Written),
    /// A move number: `1.` or `1)`, or `1...` before the second player's move.
    Count {
        number: u32,
        is_second: bool,
    },
    Side(Side),
    Dash,
    /// `+3` or a stray dot, which says nothing after a letter but is doubtful after a number.
    Trail,
    /// `*`, for a game that has no result.
    Unfinished,
    /// `!?`, `$1` and the like.
    Mark,
    /// The word "moves".
    Label,
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';' || is_steering(c)
}

/// What stands for bytes that could not be read was nearly always a letter.
pub(super) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

/// Splits one word into tokens, each with its text, or else gives the part at fault.
pub(super) fn tokens(word: &str) -> Result<Vec<(Token, &str)>, &str> {
    // Far more than a game of the most moves needs, written without a space.
    if word.len() > 8 * Record::MAX_MOVES {
        return Err(word);
    }
    let (mut tokens, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let letters = prefix(rest, char::is_alphabetic);
        let is_apart = matches!(tokens.last(), None | Some((Token::Dash | Token::Count { .. }, _)));
        if let Some((token, length)) =
            squares(rest).or_else(|| keyword(letters, is_apart)).or_else(|| sign(rest))
        {
            // Some write a capture as `A2`.
            let is_capture = matches!(
                (tokens.last(), token),
                (Some((Token::Move(Written::Letter(..)), _)), Token::Move(Written::Number(_)))
            );
            tokens.push((if is_capture { Token::Trail } else { token }, &rest[..length]));
            rest = &rest[length..];
        } else if letters.is_empty() || is_prose(letters) {
            return Err(word);
        } else {
            for (at, letter) in letters.char_indices() {
                // In a long run of letters, the rest is more use than the whole.
                let fault = || if is_run_of_moves(letters) { &rest[at..] } else { word };
                let (side, pit) = pit(letter).ok_or_else(fault)?;
                tokens.push((Token::Move(Written::Letter(side, pit)), &letters[at..=at]));
            }
            rest = &rest[letters.len()..];
        }
    }
    Ok(tokens)
}

/// The pit that a letter names, on a board of any size.
pub fn pit(letter: char) -> Option<(Side, Pit)> {
    let (side, first) = if letter.is_uppercase() { (Side::South, 'A') } else { (Side::North, 'a') };
    Some((side, Pit::from_index((letter as usize).checked_sub(first as usize)?)?))
}

pub(super) fn prefix(text: &str, wanted: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !wanted(c)).unwrap_or(text.len())]
}

/// Whether letters change case as no word does, like `FfB`.
pub(super) fn is_run_of_moves(letters: &str) -> bool {
    letters.chars().skip(1).any(char::is_uppercase) && letters.chars().any(char::is_lowercase)
}

/// A word such as "big" is spelled with the letters of a long row, but is not meant as moves.
fn is_prose(letters: &str) -> bool {
    letters.len() > 2
        && !letters.chars().skip(1).any(char::is_uppercase)
        && letters.chars().any(|c| c.to_ascii_lowercase() > 'f')
}

fn squares(text: &str) -> Option<(Token, usize)> {
    let square = |file: u8, rank: u8| match (file, rank) {
        (b'a'..=b'l', b'1') => Some((Side::South, file - b'a')),
        (b'a'..=b'l', b'2') => Some((Side::North, file - b'a')),
        _ => None,
    };
    let &[a, b, c, d] = text.as_bytes().first_chunk()?;
    Some((Token::Move(Written::Squares([square(a, b)?, square(c, d)?])), 4))
}

fn keyword(letters: &str, is_apart: bool) -> Option<(Token, usize)> {
    let token = match Side::from_name(letters) {
        _ if !is_apart => return None,
        Some(side) => Token::Side(side),
        None if letters.eq_ignore_ascii_case("swap") => Token::Move(Written::Swap),
        None if letters.eq_ignore_ascii_case("moves") => Token::Label,
        None => return None,
    };
    Some((token, letters.len()))
}

/// A token that begins with a digit or a sign.
fn sign(text: &str) -> Option<(Token, usize)> {
    let first = text.chars().next()?;
    let digits_after = || 1 + prefix(&text[1..], |c| c.is_ascii_digit()).len();
    Some(match first {
        '0'..='9' => return numeral(text),
        '$' if digits_after() > 1 => (Token::Mark, digits_after()),
        _ if text.starts_with("+-") || text.starts_with("-+") => (Token::Mark, 2),
        '+' => (Token::Trail, digits_after()),
        '.' | '…' => (Token::Trail, first.len_utf8()),
        '*' => (Token::Unfinished, 1),
        '!' | '?' => (Token::Mark, prefix(text, |c| matches!(c, '!' | '?')).len()),
        _ if is_dash(first) => (Token::Dash, first.len_utf8()),
        _ => return None,
    })
}

fn numeral(text: &str) -> Option<(Token, usize)> {
    let digits = prefix(text, |c| c.is_ascii_digit());
    let (number, rest) = (number(digits)?, &text[digits.len()..]);
    let stops = prefix(rest, |c| matches!(c, '.' | '…' | ')'));
    if !stops.is_empty() {
        let is_second = stops.contains("..") || stops.contains('…');
        return Some((Token::Count { number, is_second }, digits.len() + stops.len()));
    }
    // A sign for a capture or a tuzdik, which the rules know. `6x4` and `3+6` have none.
    let is_sign = |c| matches!(c, 'x' | 'X' | '+' | 'Ѐ'..='ӿ' | char::REPLACEMENT_CHARACTER);
    let goes_on = |after: &&str| match after.chars().next() {
        Some('0'..='9') => digits.len() != 2 || rest.starts_with('+'),
        _ => rest.starts_with("+-"),
    };
    let after = rest.strip_prefix(is_sign).filter(|after| !goes_on(after)).unwrap_or(rest);
    Some((Token::Move(Written::Number(number)), text.len() - after.len()))
}
