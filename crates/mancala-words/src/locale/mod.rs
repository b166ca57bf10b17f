//! Lists, letter case, dates and the order of names as the current language has them.

#[cfg_attr(target_family = "wasm", path = "intl.rs")]
mod icu;

use std::cmp::Ordering;
use std::fmt::Display;

use mancala_ai::stats::Day;

use crate::Language;

/// Our English is British, with no comma before "and".
pub fn locale() -> &'static str {
    match Language::current().code() {
        "en" => "en-GB",
        code => code,
    }
}

fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// "1, 2 and 3".
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    icu::list(locale(), &texts(items), false)
}

/// "1, 2 or 3".
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    icu::list(locale(), &texts(items), true)
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    icu::upper_case(locale(), first) + rest
}

/// What two spellings of one name have in common: `İsmail` and `ismail` give the same.
pub fn caseless(name: &str) -> String {
    // Outside Turkish the dot of İ stays, as a mark of its own.
    icu::lower_case(locale(), name.trim()).replace("i\u{307}", "i")
}

/// English keeps to 2026-12-31, which reads the same in every country that speaks it.
pub fn date(day: Day) -> String {
    let is_english = Language::current() == Language::ENGLISH;
    if is_english { day.to_string() } else { icu::date(locale(), day.parts()) }
}

/// The order of two names in a list.
pub fn alphabetical(one: &str, other: &str) -> Ordering {
    icu::compare(locale(), one, other)
}
