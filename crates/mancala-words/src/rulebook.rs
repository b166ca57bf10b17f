//! The rules in plain words.

use mancala_core::games::{CaptureRule, Family, Notation};
use mancala_core::{Capture, Ending, Rules, Setting};

use crate::{Key, key, say, setting_summary};

/// The other words that people know for the same things.
pub const OTHER_WORDS: Key = key!("rulebook-other-words");

/// Where the games and their names come from.
pub const HISTORY: Key = key!("rulebook-history");

/// One part of the explanation of a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RuleSection))]
pub struct Section {
    /// Its name in every language: `aim`, `board`, `sowing`, `avalanche`, `extra-move`, `capturing`,
    /// `tuzdik`, `feeding`, `end`, `pie` or `writing`.
    pub id: &'static str,
    /// A heading of a word or two.
    pub title: String,
    /// A short paragraph.
    pub text: String,
}

/// The way that stones go round a board as it is drawn. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The usual way.
    CounterClockwise,
    /// On a mirrored board.
    Clockwise,
}

/// A rule set, explained to someone who has never played.
pub fn explain(rules: Rules) -> Vec<Section> {
    explain_going(rules, Direction::CounterClockwise)
}

/// As [`explain`], for a board that is sown in this direction.
pub fn explain_going(rules: Rules, direction: Direction) -> Vec<Section> {
    let clockwise = direction == Direction::Clockwise;
    let board = vec![
        say!("rulebook-board", count = rules.pits(), clockwise),
        setting_summary(Setting::Stones, rules),
        say!("rulebook-numbering"),
    ];
    let pie = vec![setting_summary(Setting::Pie, rules), say!("rulebook-pie")];
    let section =
        |id, title, sentences: Vec<String>| Section { id, title, text: sentences.join(" ") };
    let sections = [
        Some(section("aim", say!("rulebook-aim-title"), vec![say!("rulebook-aim")])),
        Some(section("board", say!("rulebook-board-title"), board)),
        Some(section("sowing", say!("rulebook-sowing-title"), sowing(rules, clockwise))),
        rules.relays().then(|| {
            section("avalanche", say!("rulebook-avalanche-title"), vec![say!("rulebook-avalanche")])
        }),
        rules.sows_store().then(|| {
            section(
                "extra-move",
                say!("rulebook-extra-move-title"),
                vec![say!("rulebook-extra-move")],
            )
        }),
        Some(section("capturing", say!("rulebook-capturing-title"), capturing(rules))),
        rules.has_tuzdik().then(|| {
            section("tuzdik", say!("rulebook-tuzdik-title"), vec![say!("rulebook-tuzdik")])
        }),
        (rules.family() == Family::Oware).then(|| {
            section("feeding", say!("rulebook-feeding-title"), vec![say!("rulebook-feeding")])
        }),
        Some(section("end", say!("rulebook-end-title"), ending(rules))),
        rules.pie().then(|| section("pie", say!("rulebook-pie-title"), pie)),
        (rules.notation() == Notation::FromTo)
            .then(|| section("writing", say!("rulebook-writing-title"), writing(rules))),
    ];
    sections.into_iter().flatten().collect()
}

fn sowing(rules: Rules, clockwise: bool) -> Vec<String> {
    let pick_up = if rules.leaves_first_stone() {
        say!("rulebook-pick-up-but-one")
    } else {
        say!("rulebook-pick-up")
    };
    let path = if rules.sows_store() {
        say!("rulebook-sow-with-store", clockwise)
    } else if rules.skips_origin() {
        say!("rulebook-sow-past-origin", clockwise)
    } else {
        say!("rulebook-sow-pits", clockwise)
    };
    vec![pick_up, path]
}

fn capturing(rules: Rules) -> Vec<String> {
    let across = match rules.captures_across() {
        Some(CaptureRule::TwosAndThrees) => Some(say!("rulebook-capture-twos-and-threes")),
        Some(CaptureRule::EvenPit) => Some(say!("rulebook-capture-even")),
        Some(CaptureRule::EmptyPit) | None => None,
    };
    let from_empty = say!("rulebook-capture-from-empty");
    let at_home = match rules.capture() {
        Capture::Standard => vec![from_empty, say!("rulebook-lone-stone-stays")],
        Capture::Empty => vec![from_empty, say!("rulebook-lone-stone-stored")],
        Capture::Opposite => vec![say!("rulebook-capture-opposite")],
        Capture::None if across.is_some() => Vec::new(),
        _ => vec![setting_summary(Setting::Capture, rules)],
    };
    across.into_iter().chain(at_home).collect()
}

fn ending(rules: Rules) -> Vec<String> {
    let [leftovers, end] = [Setting::Leftovers, Setting::End].map(|it| setting_summary(it, rules));
    let (empty_row, draw) = (say!("rulebook-end-row"), say!("rulebook-draw"));
    match (rules.family(), rules.ending()) {
        (Family::Oware, _) => vec![say!("rulebook-end-oware")],
        (Family::Toguz, _) => vec![say!("rulebook-end-toguz")],
        (_, Ending::Majority) => {
            vec![empty_row, leftovers, end, say!("rulebook-end-majority"), draw]
        }
        (_, Ending::Mover) => vec![end, say!("rulebook-end-mover"), leftovers, draw],
        _ => vec![empty_row, leftovers, draw],
    }
}

fn writing(rules: Rules) -> Vec<String> {
    let marks = if rules.has_tuzdik() {
        say!("rulebook-writing-tuzdiks")
    } else {
        say!("rulebook-writing-captures")
    };
    vec![say!("rulebook-writing"), marks]
}
