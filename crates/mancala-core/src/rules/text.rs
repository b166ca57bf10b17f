//! Rules as text: `preset[,key=value]...`.

use std::fmt;
use std::str::FromStr;

use super::{Capture, Ending, Leftovers, Rules, RulesError, Variant};
use crate::text::{excerpt, number};
use crate::words::list;

impl Rules {
    /// Sets one option by its written name and value, as in `with_option("capture", "empty")`.
    ///
    /// # Errors
    /// The option is unknown, does not apply to the game, or cannot have that value.
    pub fn with_option(mut self, key: &str, value: &str) -> Result<Rules, RulesError> {
        let key = key.trim().to_ascii_lowercase();
        let value = value.trim();
        let is_house_rule = matches!(key.as_str(), "pits" | "capture" | "leftovers" | "end");
        if is_house_rule && !self.variant.has_house_rules() {
            return Err(RulesError::Inapplicable { key, variant: self.variant });
        }
        let set = match key.as_str() {
            "pits" => count(value, Rules::MAX_PITS).map(|pits| self.pits = pits),
            "stones" => count(value, Rules::MAX_STONES).map(|stones| self.stones = stones),
            "capture" => choice(value, Capture::ALL, Capture::name).map(|c| self.capture = c),
            "leftovers" => {
                choice(value, Leftovers::ALL, Leftovers::name).map(|l| self.leftovers = l)
            }
            "end" => choice(value, Ending::ALL, Ending::name).map(|ending| self.ending = ending),
            "pie" => choice(value, &[false, true], switch_name).map(|pie| self.pie = pie),
            _ => return Err(RulesError::UnknownKey(excerpt(&key))),
        };
        match set {
            Ok(()) => Ok(self),
            Err(allowed) => Err(RulesError::BadValue { key, value: excerpt(value), allowed }),
        }
    }

    fn options(self) -> [(&'static str, String); 6] {
        [
            ("pits", self.pits.to_string()),
            ("stones", self.stones.to_string()),
            ("capture", self.capture.name().to_owned()),
            ("leftovers", self.leftovers.name().to_owned()),
            ("end", self.ending.name().to_owned()),
            ("pie", switch_name(self.pie).to_owned()),
        ]
    }
}

fn switch_name(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn count(value: &str, most: u8) -> Result<u8, String> {
    number(value)
        .filter(|count| (1..=u32::from(most)).contains(count))
        .map(|count| count as u8)
        .ok_or_else(|| format!("a number from 1 to {most}"))
}

fn choice<T: Copy>(value: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    let found = all.iter().copied().find(|&choice| value.eq_ignore_ascii_case(name(choice)));
    found.ok_or_else(|| list(all.iter().copied().map(name), "or"))
}

fn preset(name: &str) -> Result<Variant, RulesError> {
    match name.to_ascii_lowercase().as_str() {
        "" | "kalah" | "classic" | "mancala" | "capture" => Ok(Variant::Kalah),
        "avalanche" | "relay" | "continuous" => Ok(Variant::Avalanche),
        "mangala" => Ok(Variant::Mangala),
        "oware" => Ok(Variant::Oware),
        _ => Err(RulesError::UnknownPreset(excerpt(name))),
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut parts = text.split(',').map(str::trim).peekable();
        let name = parts.next_if(|part| !part.contains('=')).unwrap_or_default();
        let mut rules = Rules::new(preset(name)?);
        let mut seen = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            let (key, value) =
                part.split_once('=').ok_or_else(|| RulesError::NotAnOption(excerpt(part)))?;
            let key = key.trim().to_ascii_lowercase();
            if seen.contains(&key) {
                return Err(RulesError::RepeatedKey(key));
            }
            rules = rules.with_option(&key, value)?;
            seen.push(key);
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Rules::new(self.variant).options();
        let changed = self.options().into_iter().filter(|option| !usual.contains(option));
        let mut parts = vec![self.variant.name().to_owned()];
        parts.extend(changed.map(|(key, value)| format!("{key}={value}")));
        f.pad(&parts.join(","))
    }
}
