//! Values, grades and difficulties in words.

use mancala_ai::coach::{Difficulty, Grade};
use mancala_ai::{Certainty, Value};
use mancala_core::Side;

use crate::{Key, Names, key, say};

/// What the numbers beside moves mean.
pub const VALUES_EXPLAINED: Key = key!("values-explained");

/// What has a short name to show.
pub trait Label {
    /// The name, in lower case.
    fn label(self) -> Key;
}

impl Label for Grade {
    fn label(self) -> Key {
        match self {
            Grade::Best => key!("grade-best"),
            Grade::Unclear => key!("grade-unclear"),
            Grade::Inaccuracy => key!("grade-inaccuracy"),
            Grade::Mistake => key!("grade-mistake"),
            Grade::Blunder => key!("grade-blunder"),
        }
    }
}

impl Label for Difficulty {
    fn label(self) -> Key {
        match self {
            Difficulty::Easy => key!("difficulty-easy"),
            Difficulty::Medium => key!("difficulty-medium"),
            Difficulty::Hard => key!("difficulty-hard"),
        }
    }
}

/// A [`Value`] in words. `side` is the player whose value it is.
pub trait ValueWords {
    /// "+8", "at least +2", "at most -4" or "about +3".
    fn in_words(self) -> String;
    /// Such as "South wins by 8".
    fn describe(self, side: Side, names: &Names) -> String;
    /// The same with what it rests on, as a label: "South wins by 8 with best play".
    fn caption(self, side: Side, names: &Names) -> String;
    /// The caption as a sentence.
    fn verdict(self, side: Side, names: &Names) -> String;
}

impl ValueWords for Value {
    fn in_words(self) -> String {
        let value =
            if self.stones() == 0 { "0".to_owned() } else { format!("{:+}", self.stones()) };
        match self.certainty() {
            Certainty::Exact => value,
            Certainty::AtLeast => say!("value-at-least", value),
            Certainty::AtMost => say!("value-at-most", value),
            Certainty::Estimate => say!("value-about", value),
        }
    }

    fn describe(self, side: Side, names: &Names) -> String {
        let (claim, ahead, margin) = claim(self, side);
        if claim == PROVEN_WIN {
            return say!("value-proven-win", who = names.who(ahead), margin);
        }
        say!("value-description", claim, who = names.who(ahead), margin)
    }

    fn caption(self, side: Side, names: &Names) -> String {
        let (claim, ahead, margin) = claim(self, side);
        if claim == PROVEN_WIN {
            return say!("value-proven-win", who = names.who(ahead), margin);
        }
        let assumes = self.certainty() != Certainty::Estimate;
        say!("value-caption", claim, who = names.who(ahead), margin, assumes)
    }

    fn verdict(self, side: Side, names: &Names) -> String {
        let (claim, ahead, margin) = claim(self, side);
        if claim == PROVEN_WIN {
            return say!("value-proven-win-sentence", who = names.who(ahead), margin);
        }
        let assumes = self.certainty() != Certainty::Estimate;
        say!("value-verdict", claim, who = names.who(ahead), margin, assumes)
    }
}

/// The claim where the winner is proven and the margin is open.
const PROVEN_WIN: &str = "proven-win";

/// What can be claimed, for whom, and by how many stones.
fn claim(value: Value, side: Side) -> (&'static str, Side, i32) {
    let stones = value.stones();
    let ahead = if stones < 0 { !side } else { side };
    let (claim, ahead) = match (value.certainty(), stones) {
        (Certainty::Exact, 0) => ("draw", side),
        (Certainty::Exact, _) => ("win", ahead),
        (Certainty::AtLeast, 1..) | (Certainty::AtMost, ..0) => (PROVEN_WIN, ahead),
        (Certainty::AtLeast, 0) => ("draw-at-least", side),
        (Certainty::AtMost, 0) => ("draw-at-least", !side),
        (Certainty::Estimate, 0) => ("even", side),
        _ => ("better", ahead),
    };
    (claim, ahead, stones.abs())
}

/// "Ada wins with best play", to label one half of a chart whose values may not all be proven.
pub fn winning(side: Side, names: &Names, is_proven: bool) -> String {
    let who = names.who(side);
    if is_proven { say!("value-chart-proven", who) } else { say!("value-chart-estimated", who) }
}
