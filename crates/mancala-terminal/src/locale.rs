//! Numbers as the current language has them.

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::LanguageIdentifier;
use mancala_words::say;

const HAS_A_FALLBACK: &str = "ICU falls back to its root locale";

fn locale() -> LanguageIdentifier {
    mancala_words::locale::locale().parse().unwrap_or(LanguageIdentifier::UNKNOWN)
}

/// A number with this many places after its point or comma.
pub fn decimal(number: f64, places: usize) -> String {
    let plain = format!("{number:.places$}");
    let formatter = DecimalFormatter::try_new(locale().into(), GroupingStrategy::Never.into());
    let formatter = formatter.expect(HAS_A_FALLBACK);
    plain.parse::<Decimal>().map_or(plain, |number| formatter.format(&number).to_string())
}

/// So many in a hundred: `percentage(62.5, 1)` is "62.5%".
pub fn percentage(number: f64, places: usize) -> String {
    say!("number-as-percentage", number = decimal(number, places))
}

#[cfg(test)]
mod tests {
    use mancala_words::Language;
    use mancala_words::locale::{alphabetical, date};
    use mancala_words::stats::Day;

    use super::{decimal, percentage};

    #[test]
    fn english_numbers_are_plain_and_other_dates_are_in_words() {
        assert_eq!([decimal(1234.5, 2), percentage(62.5, 1)], ["1234.50", "62.5%"]);
        let day = Day::new(2026, 12, 31).unwrap();
        assert_eq!(date(day), "2026-12-31");
        assert_eq!("en-XA".parse::<Language>().unwrap().speak(|| date(day)), "Dec 31, 2026");
    }

    #[test]
    fn accents_and_case_do_not_send_a_name_to_the_end() {
        let mut names = ["Zoe", "ama", "Émile"];
        names.sort_by(|one, other| alphabetical(one, other));
        assert_eq!(names, ["ama", "Émile", "Zoe"]);
    }
}
