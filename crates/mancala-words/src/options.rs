//! The games and their options in a few words, for headings, forms and help.

use mancala_core::{Capture, Ending, Leftovers, Rules, Setting, Variant};

use crate::{all_of, capitalised, key, say};

/// What families call a game.
pub fn game_name(variant: Variant) -> String {
    match variant {
        Variant::Kalah => say!("name-kalah"),
        Variant::Avalanche => say!("name-avalanche"),
        Variant::Mangala => say!("name-mangala"),
        Variant::Oware => say!("name-oware"),
        Variant::Toguz => say!("name-toguz"),
        Variant::Bestemshe => say!("name-bestemshe"),
        _ => variant.name().to_owned(),
    }
}

/// A game in one line.
pub fn variant_summary(variant: Variant) -> String {
    match variant {
        Variant::Kalah => say!("house-kalah"),
        Variant::Avalanche => say!("house-avalanche"),
        Variant::Mangala => say!("house-mangala"),
        Variant::Oware => say!("house-oware"),
        Variant::Toguz => say!("house-toguz"),
        Variant::Bestemshe => say!("house-bestemshe"),
        _ => String::new(),
    }
}

/// A rule set at the head of a screen or in a list, such as "Mancala, 12 pits".
pub fn heading(rules: Rules) -> String {
    let usual = Rules::new(rules.variant());
    let changed = rules.settings().filter(|setting| setting.value(rules) != setting.value(usual));
    changed.fold(game_name(rules.variant()), |heading, setting| {
        format!("{heading}, {}", Wording::of(setting, rules).phrase)
    })
}

/// A [`heading`] where room is short, such as "Mancala, house rules".
pub fn short_heading(rules: Rules) -> String {
    let game = game_name(rules.variant());
    if rules == Rules::new(rules.variant()) { game } else { say!("house-short-heading", game) }
}

/// An option's label in a form.
pub fn setting_label(setting: Setting) -> String {
    match setting {
        Setting::Pits => say!("house-pits"),
        Setting::Stones => say!("house-stones"),
        Setting::Capture => say!("house-capture"),
        Setting::Leftovers => say!("house-leftovers"),
        Setting::End => say!("house-end"),
        Setting::Pie => say!("house-pie"),
    }
}

/// What an option means as these rules set it, in one line.
pub fn setting_summary(setting: Setting, rules: Rules) -> String {
    Wording::of(setting, rules).summary
}

/// One value of an option: for a form, for a heading, and explained.
struct Wording {
    label: String,
    phrase: String,
    summary: String,
}

impl Wording {
    fn of(setting: Setting, rules: Rules) -> Wording {
        let keys = match setting {
            Setting::Pits => {
                return Wording {
                    label: setting.value(rules),
                    phrase: say!("house-pits-phrase", count = rules.pits()),
                    summary: say!("house-pits-summary", count = rules.pits()),
                };
            }
            Setting::Stones => {
                return Wording {
                    label: setting.value(rules),
                    phrase: say!("house-stones-phrase", count = rules.stones()),
                    summary: say!("house-stones-summary", count = rules.stones()),
                };
            }
            Setting::Capture => match rules.capture() {
                Capture::Empty => [
                    key!("house-capture-empty-label"),
                    key!("house-capture-empty-phrase"),
                    key!("house-capture-empty-summary"),
                ],
                Capture::Opposite => [
                    key!("house-capture-opposite-label"),
                    key!("house-capture-opposite-phrase"),
                    key!("house-capture-opposite-summary"),
                ],
                Capture::None => [
                    key!("house-capture-none-label"),
                    key!("house-capture-none-phrase"),
                    key!("house-capture-none-summary"),
                ],
                _ => [
                    key!("house-capture-standard-label"),
                    key!("house-capture-standard-phrase"),
                    key!("house-capture-standard-summary"),
                ],
            },
            Setting::Leftovers => match rules.leftovers() {
                Leftovers::Finisher => [
                    key!("house-leftovers-finisher-label"),
                    key!("house-leftovers-finisher-phrase"),
                    key!("house-leftovers-finisher-summary"),
                ],
                Leftovers::Discard => [
                    key!("house-leftovers-discard-label"),
                    key!("house-leftovers-discard-phrase"),
                    key!("house-leftovers-discard-summary"),
                ],
                _ => [
                    key!("house-leftovers-owner-label"),
                    key!("house-leftovers-owner-phrase"),
                    key!("house-leftovers-owner-summary"),
                ],
            },
            Setting::End => match rules.ending() {
                Ending::Majority => [
                    key!("house-end-majority-label"),
                    key!("house-end-majority-phrase"),
                    key!("house-end-majority-summary"),
                ],
                Ending::Mover => [
                    key!("house-end-mover-label"),
                    key!("house-end-mover-phrase"),
                    key!("house-end-mover-summary"),
                ],
                _ => [
                    key!("house-end-row-label"),
                    key!("house-end-row-phrase"),
                    key!("house-end-row-summary"),
                ],
            },
            Setting::Pie if rules.pie() => [
                key!("house-pie-on-label"),
                key!("house-pie-on-phrase"),
                key!("house-pie-on-summary"),
            ],
            Setting::Pie => [
                key!("house-pie-off-label"),
                key!("house-pie-off-phrase"),
                key!("house-pie-off-summary"),
            ],
        };
        let [label, phrase, summary] = keys.map(|key| key.to_string());
        Wording { label, phrase, summary }
    }
}

/// One line of a form that changes a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RuleOption))]
pub struct Field {
    /// `preset` for the game, or else the option's key.
    pub key: &'static str,
    /// Its label.
    pub label: String,
    /// Its values, of which one is chosen.
    pub choices: Vec<Choice>,
}

/// One value of a [`Field`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RuleChoice))]
pub struct Choice {
    /// The value as rules are written.
    pub value: String,
    /// Its label in a form.
    pub label: String,
    /// Whether the rules have it now.
    pub chosen: bool,
    /// What it means, in a line.
    pub text: String,
    /// The rules with this value.
    pub rules: Rules,
}

/// The form for a rule set: the game, then each option that it has.
pub fn form(rules: Rules) -> Vec<Field> {
    let game = |&variant: &Variant| Choice {
        value: variant.name().to_owned(),
        label: game_name(variant),
        chosen: variant == rules.variant(),
        text: variant_summary(variant),
        rules: Rules::new(variant),
    };
    let option = |setting: Setting| {
        let choice = |value: String| {
            let changed = rules.with_option(setting.key(), &value).ok()?;
            let Wording { label, summary: text, .. } = Wording::of(setting, changed);
            Some(Choice { value, label, chosen: changed == rules, text, rules: changed })
        };
        let choices = setting.choices().into_iter().filter_map(choice).collect();
        Field { key: setting.key(), label: setting_label(setting), choices }
    };
    let games = Field {
        key: "preset",
        label: say!("house-game"),
        choices: Variant::ALL.iter().map(game).collect(),
    };
    [games].into_iter().chain(rules.settings().map(option)).collect()
}

/// How options are written, and which games have which.
pub fn options_overview() -> String {
    let described = |setting: &Setting| match (setting, &setting.choices()[..]) {
        (Setting::Pits | Setting::Stones, [least, .., most]) => {
            say!("house-overview-range", option = setting.key(), least, most)
        }
        (_, values) => {
            say!("house-overview-values", option = setting.key(), values = values.join(", "))
        }
    };
    let is_for_all =
        |setting: &&Setting| Variant::ALL.iter().all(|&variant| setting.applies_to(variant));
    let (common, house): (Vec<&Setting>, Vec<&Setting>) = Setting::ALL.iter().partition(is_for_all);
    let games = Variant::ALL.iter().filter(|variant| variant.has_house_rules());
    say!(
        "house-overview",
        common = all_of(common.into_iter().map(described)),
        games = capitalised(&all_of(games.map(|variant| variant.name()))),
        others = all_of(house.into_iter().map(described)),
    )
}
