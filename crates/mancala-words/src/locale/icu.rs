//! By ICU4X.

use std::cmp::Ordering;

use icu_calendar::Date;
use icu_casemap::CaseMapper;
use icu_collator::Collator;
use icu_collator::options::CollatorOptions;
use icu_datetime::FixedCalendarDateTimeFormatter;
use icu_datetime::fieldsets::YMD;
use icu_list::ListFormatter;
use icu_list::options::ListFormatterOptions;
use icu_locale_core::LanguageIdentifier;

const HAS_A_FALLBACK: &str = "ICU falls back to its root locale";

fn id(locale: &str) -> LanguageIdentifier {
    locale.parse().unwrap_or(LanguageIdentifier::UNKNOWN)
}

pub fn list(locale: &str, items: &[String], is_a_choice: bool) -> String {
    let new = if is_a_choice { ListFormatter::try_new_or } else { ListFormatter::try_new_and };
    let formatter = new(id(locale).into(), ListFormatterOptions::default());
    formatter.expect(HAS_A_FALLBACK).format(items.iter()).to_string()
}

pub fn upper_case(locale: &str, text: &str) -> String {
    CaseMapper::new().uppercase_to_string(text, &id(locale)).into_owned()
}

pub fn lower_case(locale: &str, text: &str) -> String {
    CaseMapper::new().lowercase_to_string(text, &id(locale)).into_owned()
}

pub fn date(locale: &str, (year, month, day): (i16, u8, u8)) -> String {
    let date = Date::try_new_gregorian(year.into(), month, day).expect("a day is in the calendar");
    let formatter = FixedCalendarDateTimeFormatter::try_new(id(locale).into(), YMD::medium());
    formatter.expect(HAS_A_FALLBACK).format(&date).to_string()
}

pub fn compare(locale: &str, one: &str, other: &str) -> Ordering {
    let collator = Collator::try_new(id(locale).into(), CollatorOptions::default());
    collator.expect(HAS_A_FALLBACK).compare(one, other)
}
