//! Reads what users type, with the error code for each kind of mistake.

use std::fmt::Display;
use std::str::FromStr;

use mancala_core::{Position, Rules};

use super::error::{Code, Result};

pub fn rules(text: Option<&str>) -> Result<Rules> {
    text.map_or(Ok(Rules::KALAH), str::parse).map_err(|error| Code::BadRules.because(error))
}

pub fn position(rules: Rules, text: Option<&str>) -> Result<Position> {
    text.map_or(Ok(Position::start(rules)), |text| Position::parse(rules, text))
        .map_err(|error| Code::BadPosition.because(error))
}

pub fn setting<T: FromStr<Err: Display>>(given: Option<impl Display>) -> Result<Option<T>> {
    given
        .map(|given| given.to_string().parse())
        .transpose()
        .map_err(|error| Code::BadSetting.because(error))
}
