//! What a line or a bracket holds, by its looks: a title, a player, a position, a result, a list or a tag.

use super::ending::points;
use super::lex::{self, Token, Written, is_letter, is_separator, prefix};
use super::scan::QUOTES;
use crate::Side;
use crate::text::{is_dash, number};

/// Text that begins with what looks like a position.
pub(super) struct Board<'a> {
    pub text: &'a str,
    /// The bytes up to its end.
    pub length: usize,
    /// Whether it cannot be moves.
    pub is_certain: bool,
}

/// Parts `POSITION moves ...` at the keyword, and drops the words that UCI puts before a position.
pub(super) fn before_moves(text: &str) -> (&str, Option<&str>) {
    const KEYWORD: &[u8] = b"moves";
    let at = text.as_bytes().windows(KEYWORD.len()).position(|it| it.eq_ignore_ascii_case(KEYWORD));
    let mut position = text[..at.unwrap_or(text.len())].trim_matches(is_separator);
    for label in ["position", "fen"] {
        if position.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label)) {
            position = position[label.len()..].trim_start_matches(|c| c == ':' || is_separator(c));
        }
    }
    (position, at.map(|at| &text[at..]))
}

/// The position that this line begins with, if it seems to.
pub(super) fn board(rest: &str) -> Option<Board<'_>> {
    if rest.starts_with('(') || rest.as_bytes().get(1) == Some(&b':') {
        return None;
    }
    // A list may go on over several lines.
    let list = if rest.starts_with('[') { list(rest)? } else { "" };
    let line =
        &rest[..rest[list.len()..].find(['\n', '{']).map_or(rest.len(), |at| list.len() + at)];
    let (text, moves) = before_moves(line);
    let words = || text.split(|c| !is_letter_or_digit(c)).filter(|word| !word.is_empty());
    let counts = words().filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).count();
    // A title may have as many numbers, in a date or a time.
    let is_titles = |word: &str| word.len() > 3 && Side::from_name(word).is_none();
    if counts < 4
        || words().any(is_titles)
        || text.contains([':', '$'])
        || 3 * counts < 2 * words().count()
    {
        return None;
    }
    let has_side = words().next_back().is_some_and(|last| Side::from_name(last).is_some());
    let is_dashed = text.matches(is_dash).count() + 1 >= counts && !text.contains([',', '.']);
    let bars = text.matches(['/', '|']).count();
    let is_rows = bars == 1 || (bars == 4 && counts >= 15) || text.starts_with('<');
    if !(is_rows || is_dashed || text.starts_with('[')) {
        let numbers = text.trim_end_matches(|c: char| has_side && c.is_alphabetic());
        let is_bare =
            counts >= 10 && numbers.chars().all(|c| c.is_ascii_digit() || is_separator(c));
        let length = line.len() - moves.map_or(0, str::len);
        return is_bare.then_some(Board { text, length, is_certain: has_side || moves.is_some() });
    }
    // No list of moves has a zero, a tuzdik or a side to move.
    let is_no_moves = has_side || words().any(|word| matches!(word, "0" | "x" | "X"));
    Some(Board {
        text,
        length: line.len() - moves.map_or(0, str::len),
        is_certain: is_rows || moves.is_some() || (is_no_moves && counts >= 6),
    })
}

fn is_letter_or_digit(c: char) -> bool {
    is_letter(c) || c.is_numeric()
}

/// The result that begins here, such as `1-0`, `0,5 - 0,5` or `Result: 82-80`, and its length.
pub(super) fn result(text: &str) -> Option<(String, usize)> {
    const LABELS: [&str; 7] =
        ["result", "résultat", "resultado", "sonuç", "результат", "нәтиже", "нәтижесі"];
    fn score(text: &str) -> (&str, &str) {
        let text = text.trim_start_matches([' ', '\t', '\u{a0}']);
        let signs =
            text.chars().take(5).take_while(|c| matches!(c, '0'..='9' | ',' | '.' | '/' | '½'));
        let score = text[..signs.map(char::len_utf8).sum()].trim_end_matches([',', '.']);
        (score, &text[score.len()..])
    }
    let label = prefix(text, is_letter);
    let is_labelled = label.contains(char::REPLACEMENT_CHARACTER)
        || (label.len() > 4 && LABELS.contains(&label.to_lowercase().as_str()));
    let after_label =
        if is_labelled { text[label.len()..].trim_start_matches([' ', ':']) } else { text };
    let (south, rest) = score(after_label);
    let rest = rest.trim_start_matches([' ', '\t', '\u{a0}']);
    let (north, rest) = score(rest.strip_prefix(|c| is_dash(c) || c == ':')?);
    let result = format!("{south}-{north}");
    let is_result =
        points(&result).is_some() || (is_labelled && number(south).and(number(north)).is_some());
    let goes_on = rest.starts_with(|c: char| is_dash(c) || c.is_alphanumeric());
    (is_result && !goes_on).then(|| (result, text.len() - rest.len()))
}

/// The `(10)` that begins here.
pub(super) fn number_in_brackets(text: &str) -> Option<&str> {
    let digits = prefix(text.strip_prefix('(')?, |c| c.is_ascii_digit()).len();
    (digits > 0 && text[1 + digits..].starts_with(')')).then(|| &text[..digits + 2])
}

/// Whether these round brackets begin with a word, as in `(draw offered)`, and so hold no moves.
pub(super) fn is_aside(brackets: &str) -> bool {
    let inside = brackets[1..].trim_start();
    let word = prefix(inside, is_letter);
    word.chars().count() > 1
        && !lex::is_run_of_moves(word)
        && !word.eq_ignore_ascii_case("swap")
        && Side::from_name(word).is_none()
}

/// What follows a line's number, as in `1. Ada` or `2) 54 98`.
fn numbered(line: &str) -> Option<(u32, &str)> {
    let digits = prefix(line, |c| c.is_ascii_digit());
    let rest =
        line[digits.len()..].strip_prefix(['.', ')']).filter(|rest| !rest.starts_with('.'))?;
    Some((number(digits)?, rest.trim()))
}

/// A bulletin's line for a player, such as `1. Ada (Accra)`: its number and the name.
pub(super) fn player(line: &str) -> Option<(u32, &str)> {
    let (number, name) = numbered(line)?;
    let is_name = name.starts_with(is_letter)
        && !name.contains('{')
        && words(prefix(name, |c| c != '(')).any(is_prose);
    (number <= 2 && is_name).then_some((number, name))
}

/// The bracket that opens here, if it holds a list and not a tag.
pub(super) fn list(rest: &str) -> Option<&str> {
    let Some(end) = rest.find(']') else {
        // It is never closed, which is said more plainly of a list.
        return rest[1..].trim_start().starts_with(|c: char| c.is_ascii_digit()).then_some("[");
    };
    let whole = &rest[..=end];
    let inside = whole[1..whole.len() - 1].trim();
    let first = inside.split(is_separator).next()?;
    let after_first = inside[first.len()..].trim_start();
    let is_list = if inside.is_empty() || first.starts_with(QUOTES) || after_first.starts_with(',')
    {
        true
    } else if inside.contains(QUOTES) {
        false
    } else if first.starts_with(|c: char| c.is_ascii_digit()) {
        true
    } else {
        let after = rest[whole.len()..].trim_start_matches([' ', '\t']);
        let is_alone = after.is_empty() || after.starts_with(['\n', '{']);
        is_alone && (first.len() == 1 || looks_like_moves(first, TWO_DIGITS))
    };
    is_list.then_some(whole)
}

const PIT: u32 = crate::Rules::MAX_PITS as u32;
const TWO_DIGITS: u32 = 99;

/// Whether a word is likelier to be moves than a name such as "Ada" or a year.
fn looks_like_moves(word: &str, highest: u32) -> bool {
    let word = word.split('(').next().unwrap_or(word);
    let is_likely = |(token, _): &(Token, &str)| match *token {
        Token::Move(Written::Number(number)) => (1..=highest).contains(&number),
        Token::Move(Written::Letter(_, pit)) => word.len() == 1 || pit.number() <= 6,
        Token::Count { number, .. } => number < 1000,
        Token::Side(_) => false,
        _ => true,
    };
    match lex::tokens(word) {
        _ if lex::is_run_of_moves(word) && word.len() > 2 => {
            4 * word.matches(|c: char| c.to_ascii_lowercase() > 'f').count() <= word.len()
        }
        _ if word.len() > 2 && word.chars().all(char::is_alphabetic) => {
            word.eq_ignore_ascii_case("swap")
        }
        Ok(tokens) => tokens.iter().all(is_likely),
        Err(_) => false,
    }
}

/// The words of a line up to any comment, without those that are only signs.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let line = line.split('{').next().unwrap_or(line);
    line.split(is_separator).filter(|word| word.contains(is_letter_or_digit))
}

fn is_prose(word: &str) -> bool {
    !looks_like_moves(word, TWO_DIGITS) && word.matches(is_letter).count() > 1
}

fn is_only_moves(line: &str) -> bool {
    let has_side =
        line.split_once(':').is_some_and(|(side, _)| Side::from_name(side.trim()).is_some());
    let highest = if numbered(line).is_some() { TWO_DIGITS } else { PIT };
    has_side
        || (words(line).next().is_some() && words(line).all(|word| looks_like_moves(word, highest)))
}

/// Whether a line is moves, perhaps with a slip that must be blamed and not taken for a title.
fn is_mostly_moves(line: &str) -> bool {
    let words: Vec<&str> = words(line).filter(|word| Side::from_name(word).is_none()).collect();
    let likely = |word: &&&str| looks_like_moves(word, TWO_DIGITS);
    let moves = words.iter().filter(likely).count();
    let has_prose = words.iter().any(|word| is_prose(word));
    let opens_with_number =
        words.first().is_some_and(|first| number(first.trim_end_matches(['.', ')'])).is_some());
    let is_digits = words.iter().all(|word| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && !word.contains(['/', '.'])
            && !word.contains(is_dash)
    });
    2 * moves > words.len()
        || (moves > 0 && (!has_prose || (opens_with_number && 2 * moves == words.len())))
        || (is_digits && !words.is_empty())
}

/// The lines at the top that are a title. Some game always follows one.
pub(super) fn title(text: &str, most_lines: usize) -> &str {
    let (mut at, mut first_doubt, mut first_player) = (0, None, None);
    let mut has_players = false;
    for line in text.split_inclusive('\n').take(most_lines) {
        let start = line.trim_start_matches(is_separator);
        // They were players, and not moves with a slip, if the numbers begin again.
        if matches!(numbered(start), Some((1, _))) && player(start).is_none() {
            first_player = None;
        }
        // A game on a wooden board may have only its players and its result.
        if has_players && first_doubt.is_none() && result(start).is_some() {
            return &text[..at];
        }
        if !start.is_empty() {
            has_players = matches!(player(start), Some((2, _)))
                && words(start).all(|it| !looks_like_moves(it, PIT) || it.ends_with(['.', ')']));
        }
        let labelled = match before_moves(start) {
            ("", Some(moves)) => moves.trim_start_matches(|c: char| c.is_alphabetic() || c == ':'),
            _ => start,
        };
        let is_moves = start.starts_with('{') || is_only_moves(labelled);
        if start.starts_with('[') && list(&text[at + line.len() - start.len()..]).is_none() {
            return &text[..at];
        } else if start.starts_with('[') || is_moves || board(start).is_some() {
            return &text[..first_player.or(first_doubt).unwrap_or(at)];
        } else if first_doubt.is_none() && is_mostly_moves(start) {
            let first = if player(start).is_some() { &mut first_player } else { &mut first_doubt };
            first.get_or_insert(at);
        }
        at += line.len();
    }
    &text[..first_player.or(first_doubt).unwrap_or(0)]
}
