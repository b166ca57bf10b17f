//! Writing OGN and PGN, which differ only in their tags and their result.

use super::ending::Winner;
use super::write::{braced, ending_tags, result_text, tag_line, words};
use super::{Format, Node, Record, RecordError, RecordErrorKind, Step, Visit, nth_tag};
use crate::games::Notation;
use crate::{Position, Reason, Rules, Side};

const WIDTH: usize = 79;
/// The tags that every such file has before the players, in order, with `?` for an unknown value.
pub(super) const ROSTER: [&str; 4] = ["Event", "Site", "Date", "Round"];

/// Neither format has an escape, so a sign that would end a text early is written as in HTML.
fn escaped(text: &str, signs: &[char]) -> String {
    let escape =
        |text: String, &sign: &char| text.replace(sign, &format!("&#{};", u32::from(sign)));
    signs.iter().fold(text.replace("&#", "&#38;#"), escape)
}

pub(super) fn unescaped(text: &str) -> String {
    if !text.contains("&#") {
        return text.to_owned();
    }
    let unescape =
        |text: String, sign: &str| text.replace(&format!("&#{};", sign.as_bytes()[0]), sign);
    ["}", ")", "]", "&"].into_iter().fold(text.to_owned(), unescape)
}

fn comment(text: &str) -> String {
    braced(&format!(" {} ", escaped(text, &['}'])))
}

/// Whether OGN is this game's notation.
pub(super) fn ogn_holds(rules: Rules) -> bool {
    rules.notation() == Notation::Letters
}

pub(super) fn ogn(record: &Record) -> Result<String, RecordError> {
    let (rules, outcome) = (record.start.rules(), record.outcome);
    if !Format::Ogn.holds(rules) {
        return Err(RecordErrorKind::NotOware.into());
    }
    let mut stated = tag_line("Result", &result_text(outcome));
    if record.start != Position::start(Rules::OWARE) {
        stated += &tag_line("FEN", &record.start.to_fen());
    }
    if rules != Rules::OWARE {
        stated += &tag_line("Rules", &rules.to_string());
    }
    // Aualé stops reading tags at a name with a `-`.
    let tags = tags(record, Side::BOTH.map(Side::name), &stated, |name| name.replace('-', "_"));
    // It cannot read a comment before the first move, and passes over a variation up to any `)`.
    let hidden = |text: &str| format!("({})", braced(&format!(" {} ", escaped(text, &['}', ')']))));
    let moves = moves(record, hidden, outcome.map(|_| result_text(outcome)));
    Ok(format!("{}{tags}\n{moves}", tag_line("Variant", "Oware Abapa")))
}

pub(super) fn pgn(record: &Record) -> String {
    let rules = record.start.rules();
    let result = record.outcome.map_or("*", |end| Winner(end.winner).points());
    let mut stated = tag_line("Result", result) + &tag_line("Variant", &rules.to_string());
    if record.start != Position::start(rules) {
        stated += &tag_line("FEN", &record.start.to_string());
    }
    if record.outcome.is_some_and(|end| end.reason == Reason::Score) {
        stated += &tag_line("StatedResult", &result_text(record.outcome));
    }
    let tags = tags(record, ["White", "Black"], &stated, str::to_owned);
    format!("{tags}\n{}", moves(record, comment, Some(result.to_owned())))
}

/// The roster, the players, what is `stated` about the game, and the rest.
fn tags(record: &Record, players: [&str; 2], stated: &str, spell: fn(&str) -> String) -> String {
    // Aualé ends a value at any quote before a `]`.
    let line = |name: &str, value: &str| {
        tag_line(&spell(name), &escaped(value, if value.contains('"') { &[']'] } else { &[] }))
    };
    let (mut text, mut others) = (String::new(), record.written_tags().collect::<Vec<_>>());
    let sides = Side::BOTH.map(Side::name).into_iter().zip(players);
    for (ours, theirs) in ROSTER.into_iter().zip(ROSTER).chain(sides) {
        let at = others.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(ours));
        text += &line(theirs, at.map_or("?", |at| others.remove(at).1));
    }
    text += stated;
    // A board that starts finished no longer shows why.
    let is_untold = |reason: Reason| reason.is_off_board() || record.start.is_over();
    text.extend(record.outcome.filter(|end| is_untold(end.reason)).map(ending_tags));
    for (name, value) in others {
        let mut taken = ROSTER.iter().chain(&["Variant", "FEN"]);
        text += &line(&nth_tag(name, taken.any(|it| it.eq_ignore_ascii_case(name)).into()), value);
    }
    text
}

fn moves(record: &Record, first_comment: fn(&str) -> String, result: Option<String>) -> String {
    let mut all = words(String::new(), record.annotation(Node::START), first_comment);
    record.walk(|step| match step {
        Step::Open => {}
        Step::Close => all.last_mut().into_iter().for_each(|word| word.push(')')),
        Step::Move(visit) => {
            let (first, annotation) = (all.len(), record.annotation_at(&visit));
            all.extend(Some(&annotation.intro).filter(|it| !it.is_empty()).map(|it| comment(it)));
            all.extend(words(
                number(&visit) + &visit.before.notation(visit.mv),
                annotation,
                comment,
            ));
            if visit.opens {
                all[first].insert(0, '(');
            }
        }
    });
    all.extend(result);
    wrap(&all)
}

/// A pair of turns has one number, which stays on the line of its move.
fn number(visit: &Visit) -> String {
    match (visit.turn / 2 + 1, visit.turn % 2) {
        (pair, 0) if visit.opens || visit.starts_turn => format!("{pair}. "),
        (pair, 1) if visit.opens || visit.resumes => format!("{pair}... "),
        _ => String::new(),
    }
}

/// A comment is one word here, and keeps its own lines.
fn wrap(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= WIDTH => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.clone()),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}
