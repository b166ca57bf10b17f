//! Writing `.mancala` text, and the pieces that it shares with the other formats.

use std::fmt;

use super::ending::Winner;
use super::scan::is_escapable;
use super::{Annotation, Node, Record, Step, Visit};
use crate::games::Notation;
use crate::text::printable_lines;
use crate::{Outcome, Position, Reason, Side};

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 8;

pub(super) fn tag_line(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn braced(text: &str) -> String {
    let (mut braced, mut chars) = (String::from("{"), text.chars().peekable());
    while let Some(c) = chars.next() {
        if c == '}' || (c == '\\' && chars.peek().is_none_or(|&it| is_escapable(it))) {
            braced.push('\\');
        }
        braced.push(c);
    }
    braced + "}"
}

/// A move, if there is one, and what follows it. A first `!` or `?` is joined to the move.
pub(super) fn words(
    mv: String,
    annotation: &Annotation,
    comment: fn(&str) -> String,
) -> Vec<String> {
    let mut marks = annotation.marks.iter().map(ToString::to_string).peekable();
    let mut words = vec![mv + &marks.next_if(|it| it.starts_with(['!', '?'])).unwrap_or_default()];
    words.extend(marks);
    words.extend(Some(annotation.comment()).filter(|it| !it.is_empty()).map(|it| comment(&it)));
    words.retain(|word| !word.is_empty());
    words
}

/// The stores, unless they do not tell who won.
pub(super) fn result_text(outcome: Option<Outcome>) -> String {
    match outcome {
        None => "*".to_owned(),
        Some(Outcome { winner, reason: Reason::Agreement | Reason::Stated, .. }) => {
            Winner(winner).points().to_owned()
        }
        Some(Outcome { stores, .. }) => format!("{}-{}", stores.south, stores.north),
    }
}

/// The `Winner` and `Reason` tags of a finished game.
pub(super) fn ending_tags(outcome: Outcome) -> String {
    let winner = outcome.winner.map_or("draw".to_owned(), |side| side.letter().to_string());
    tag_line("Winner", &winner) + &tag_line("Reason", outcome.reason.name())
}

impl Record {
    /// What is written with a move, which a repeat does not have again.
    pub(super) fn annotation_at(&self, visit: &Visit) -> &Annotation {
        static NONE: Annotation = Annotation::NONE;
        if visit.is_repeat { &NONE } else { self.annotation(visit.node) }
    }

    fn tags_text(&self) -> String {
        let is_new = |end: Outcome| end.reason.is_off_board() && !end.reason.is_forfeit();
        let is_second = self.has_variations() || self.outcome.is_some_and(is_new);
        let mut text = tag_line("Format", if is_second { "mancala 2" } else { "mancala 1" });
        text += &tag_line("Rules", &self.start.rules().to_string());
        // Without the tag, the first move's side letter says who starts.
        let opener = self.moves().next().and(self.start.mover()).unwrap_or(Side::South);
        if self.start != Position::start(self.start.rules()).with_mover(opener) {
            text += &tag_line("Position", &self.start.to_string());
        }
        text.extend(self.written_tags().map(|(name, value)| tag_line(name, value)));
        text += &tag_line("Result", &result_text(self.outcome));
        text.extend(self.outcome.map(ending_tags));
        text
    }

    /// A line for each turn of the game, and one for each variation.
    pub(super) fn moves_text(&self) -> String {
        let mut text = words(String::new(), self.annotation(Node::START), braced).join(" ");
        self.walk(|step| match step {
            Step::Open => {}
            Step::Close => text.push(')'),
            Step::Move(visit) => {
                let annotation = self.annotation_at(&visit);
                let is_new_line =
                    visit.opens || visit.resumes || (visit.starts_turn && visit.depth == 0);
                if is_new_line {
                    text += if text.is_empty() { "" } else { "\n" };
                    text += &"  ".repeat(visit.depth.min(DEEPEST_INDENT));
                }
                text += if visit.opens {
                    "("
                } else if is_new_line {
                    ""
                } else {
                    " "
                };
                if !annotation.intro.is_empty() {
                    text += &(braced(&annotation.intro) + " ");
                }
                if is_new_line || visit.starts_turn {
                    text.extend([visit.side.letter(), ':', ' ']);
                }
                let mv = match self.start.rules().notation() {
                    Notation::FromTo => visit.before.notation(visit.mv),
                    Notation::Numbers | Notation::Letters => visit.mv.to_string(),
                };
                text += &words(mv, annotation, braced).join(" ");
            }
        });
        text
    }

    /// Its text in a file.
    pub(crate) fn text(&self) -> String {
        let (tags, moves) = (self.tags_text(), self.moves_text());
        if moves.is_empty() { tags } else { format!("{tags}\n{moves}\n") }
    }
}

/// Safe to show: only [`Record::write_all`] gives back the control characters that a file had.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable_lines(&self.text()))
    }
}
