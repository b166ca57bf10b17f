//! Records, out of the server and into it.

use std::path::Path;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use mancala_core::storage::{StorageError, read_games_from};
use mancala_core::{BySide, Move, Outcome, Record, Side, ogn};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Shared;
use super::extract::{Query, Upload};
use crate::protocol::schemas;
use crate::server::error::{Code, Error, Result};
use crate::server::limits::{LARGEST_RECORD, LONGEST_NAME};
use crate::server::secret::GameId;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RecordFormat {
    #[default]
    Mancala,
    Ogn,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Download {
    /// `ogn` is for one game of Oware.
    #[param(inline)]
    format: RecordFormat,
    /// Every game of the series, in one file.
    series: bool,
}

/// Download a game's record
#[utoipa::path(get, path = "/games/{id}/record", tag = "records", params(Download), responses((status = 200, description = "The record", body = String, content_type = "text/plain")))]
pub async fn game_record(
    State(app): Shared,
    id: GameId,
    Query(download): Query<Download>,
) -> Result<impl IntoResponse> {
    let (records, index) = app.rooms.find_current(id.room).await?.room().records(id.number)?;
    let (text, ending) = match (download.format, download.series) {
        (RecordFormat::Mancala, true) => (Record::write_all(&records), "mancala"),
        (RecordFormat::Mancala, false) => (Record::write_all(&records[index..=index]), "mancala"),
        (RecordFormat::Ogn, true) => {
            return Err(Code::BadSetting.because("an OGN file holds one game"));
        }
        (RecordFormat::Ogn, false) => {
            (ogn::write(&records[index]).map_err(|error| Code::BadSetting.because(error))?, "ogn")
        }
    };
    Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{id}.{ending}\""))], text))
}

#[derive(Serialize, ToSchema)]
pub struct ReadGame {
    rules: String,
    /// The position that it began in.
    start: String,
    #[schema(value_type = Vec<schemas::Move>)]
    moves: Vec<Move>,
    #[schema(value_type = schemas::BySide<String>)]
    names: BySide<String>,
    #[schema(value_type = Option<schemas::Outcome>)]
    result: Option<Outcome>,
}

#[derive(Serialize, ToSchema)]
pub struct ReadGames {
    games: Vec<ReadGame>,
    /// What the user should know about the file.
    notes: Vec<String>,
}

fn read_game(record: &Record) -> ReadGame {
    let game = record.game();
    ReadGame {
        rules: game.rules().to_string(),
        start: game.start().to_string(),
        moves: game.history().iter().map(|played| played.mv).collect(),
        names: BySide::from_fn(|side: Side| {
            record.name(side).unwrap_or(side.name()).chars().take(LONGEST_NAME).collect()
        }),
        result: game.outcome(),
    }
}

/// Read a file of games
///
/// The body is a `.mancala` or `.ogn` file. Nothing is stored: pass a game on to `/review`.
#[utoipa::path(post, path = "/records", tag = "records", request_body(content = String, content_type = "text/plain"), responses((status = 200, description = "Its games", body = ReadGames)))]
pub async fn read_records(
    State(app): Shared,
    Upload(bytes): Upload<LARGEST_RECORD>,
) -> Result<Json<ReadGames>> {
    let read = move || match read_games_from(&*bytes, Path::new("")) {
        Ok(import) => Ok(Json(ReadGames {
            games: import.records.iter().map(read_game).collect(),
            notes: import.notes,
        })),
        Err(StorageError::Damaged { source, .. }) => Err(Code::BadRecord.because(source)),
        Err(error) => Err(Error::internal(error)),
    };
    app.rooms.searches.run_quickly(read).await?
}
