//! Reads what users type, with the error code for each kind of mistake.

use std::fmt::Display;
use std::str::FromStr;

use mancala_core::{Game, Move, ParseMoveError, Position, Reading, RecordErrorKind, Rules};
use mancala_words::{Language, UnknownLanguage, key, say};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::{Cause, Code, Error, Result};
use super::limits::MOST_OBJECTS;

pub fn rules(text: Option<&str>) -> Result<Rules> {
    text.map_or(Ok(Rules::KALAH), str::parse).map_err(|error| Code::BadRules.caused_by(error))
}

pub fn position(rules: Rules, text: Option<&str>) -> Result<Position> {
    Ok(*board(Some(rules), text, None)?.game.position())
}

/// A position and the moves from it, as the command line and a file would be read.
pub fn board(rules: Option<Rules>, position: Option<&str>, moves: Option<&str>) -> Result<Reading> {
    Reading::typed(position, moves, rules).map_err(|error| match error.kind {
        RecordErrorKind::Position(_) => Code::BadPosition.caused_by(error),
        _ => Code::IllegalMove.caused_by(error),
    })
}

/// The move that is meant at this ply. A pit's number need not be legal: the match says why not.
pub fn one_move(game: &Game, ply: usize, text: &str) -> Result<Move, ParseMoveError> {
    match text.parse::<Move>() {
        Ok(mv) if mv.pit().is_none_or(|pit| pit.number() <= game.rules().pits()) => Ok(mv),
        plain => game.at_ply(ply).read_move(text).or(plain),
    }
}

pub fn setting<T: FromStr<Err: Cause>>(given: Option<impl Display>) -> Result<Option<T>> {
    given
        .map(|given| given.to_string().parse())
        .transpose()
        .map_err(|error| Code::BadSetting.caused_by(error))
}

/// A URL's query. Parameters that `T` lacks are passed over.
pub fn query<T: DeserializeOwned>(text: &str) -> Result<T> {
    let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(text.as_bytes()));
    serde_path_to_error::deserialize(fields).map_err(|error| {
        Code::Unreadable.saying(move || say!("service-unreadable-query", cause = error.to_string()))
    })
}

/// The language that a URL's query asks for, if it has a `lang`.
pub fn language(query: &str) -> Result<Option<Language>> {
    let code = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "lang");
    code.map(|(_, code)| code.parse())
        .transpose()
        .map_err(|error: UnknownLanguage| Code::Unreadable.caused_by(error))
}

pub(crate) fn unreadable_body(error: impl Cause) -> Error {
    Code::Unreadable.saying(move || say!("service-unreadable-body", cause = error.to_string()))
}

/// A request's JSON object. No body at all reads as `{}`.
pub fn body<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let json = match bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii() {
        [] => b"{}",
        json @ [b'{', ..] => json,
        _ => return Err(Code::Unreadable.because(key!("service-body-not-an-object"))),
    };
    check_objects(json)?;
    let mut value = serde_json::from_slice(json).map_err(unreadable_body)?;
    make_whole(&mut value);
    serde_path_to_error::deserialize(value).map_err(unreadable_body)
}

/// An object takes some hundred bytes once it is read, however few it was written in.
pub(crate) fn check_objects(json: &[u8]) -> Result<()> {
    if json.iter().filter(|byte| b"{[".contains(byte)).nth(MOST_OBJECTS).is_some() {
        return Err(Code::TooLarge.saying(|| say!("service-too-many-objects", most = MOST_OBJECTS)));
    }
    Ok(())
}

/// To JSON Schema, and to many languages, `3.0` is the whole number 3.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) =
                value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0)
            {
                *value = (number as i64).into();
            }
        }
    }
}
