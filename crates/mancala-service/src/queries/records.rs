//! Reading a file of games.

use mancala_core::{BySide, Import, Move, Note, Outcome, Reading, Record, Side};
use mancala_words as words;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::error::{Code, Result};
use crate::limits::LONGEST_NAME;
use crate::typed;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RecordsQuery {
    /// The rules of a file that names none. Without it, the moves decide.
    rules: Option<String>,
    /// With `position`, twelve or fourteen bare numbers are a board, and not moves.
    #[param(inline)]
    expect: Option<Expected>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Expected {
    Position,
}

#[derive(Serialize, ToSchema)]
pub struct ReadGame {
    rules: String,
    /// The rules as a title.
    heading: String,
    /// The position that it began in.
    start: String,
    moves: Vec<Move>,
    names: BySide<String>,
    result: Option<Outcome>,
    /// Its text for `/study`, if it has variations, notes, marks, a result that is only stated, or other
    /// tags than the names.
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ReadGames {
    games: Vec<ReadGame>,
    /// What the user should know about the file.
    notes: Vec<String>,
    /// The same as whole sentences.
    warnings: Vec<String>,
    /// Whether the file says which game it is, so that `rules` changes nothing.
    names_its_game: bool,
}

impl ReadGames {
    fn new(games: Vec<ReadGame>, notes: &[Note], names_its_game: bool) -> ReadGames {
        let notes = words::notes(notes);
        let warnings = notes.iter().map(words::sentence).collect();
        ReadGames { games, notes, warnings, names_its_game }
    }
}

pub fn names(record: &Record) -> BySide<String> {
    BySide::from_fn(|side: Side| match record.name(side) {
        Some(name) if name != side.name() => name.chars().take(LONGEST_NAME).collect(),
        _ => words::side_name(side),
    })
}

fn read_game(record: &Record) -> ReadGame {
    let (start, is_name) = (record.start(), |tag| Side::BOTH.map(Side::name).contains(&tag));
    let is_stated =
        record.outcome().is_some_and(|end| end.reason.is_off_board() && !end.reason.is_forfeit());
    let has_more =
        is_stated || record.is_annotated() || record.tags().any(|(tag, _)| !is_name(tag));
    ReadGame {
        rules: start.rules().to_string(),
        heading: words::heading(start.rules()),
        start: start.to_string(),
        moves: record.moves().collect(),
        names: names(record),
        result: record.outcome(),
        record: has_more.then(|| Record::write_all(std::slice::from_ref(record))),
    }
}

pub fn read(query: &RecordsQuery, bytes: &[u8]) -> Result<ReadGames> {
    let rules = query.rules.as_deref().map(|text| typed::rules(Some(text))).transpose()?;
    if let Some(Expected::Position) = query.expect
        && let Ok(Ok(board)) = str::from_utf8(bytes).map(|text| Reading::of(text, rules))
    {
        let games = vec![read_game(&Record::new(board.game))];
        return Ok(ReadGames::new(games, &board.notes, false));
    }
    #[cfg(not(target_family = "wasm"))]
    let import = Import::read(bytes, rules);
    // The offline game's page decodes a file, so that its worker need not carry the tables for that.
    #[cfg(target_family = "wasm")]
    let import = Import::parse(&String::from_utf8_lossy(bytes), rules);
    let import = import.map_err(|error| Code::BadRecord.caused_by(error))?;
    let games = import.records.iter().map(read_game).collect();
    Ok(ReadGames::new(games, &import.notes, import.names_its_game))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_a_position_is_expected_bare_numbers_are_one_and_a_record_is_still_read() {
        let read = |expect, text: &str| {
            let game = read(&RecordsQuery { rules: None, expect }, text.as_bytes())
                .unwrap()
                .games
                .remove(0);
            (game.start, game.moves.len())
        };
        let (board, moves) = ("0 5 1 3 2 1 9 4 0 6 2 5 3 7", "2 12 5 9 11 6 11 1 6 2 12 3 9 2");
        let position = Some(Expected::Position);
        assert_eq!(read(position, board), ("0,5,1,3,2,1/4,0,6,2,5,3 9-7 S".to_owned(), 0));
        assert_eq!([read(position, moves).1, read(None, moves).1], [0, 14]);
        assert_eq!(read(position, "[South Ada] 3 6 2").1, 3);
    }
}
