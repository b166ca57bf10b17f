//! A tournament that the client keeps: its file and steps in, its file and a view out.

use mancala_words::say;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Code, Result};
use crate::limits::{MOST_PLAYERS, MOST_SLOW_STEPS};
use crate::tournament::{
    self, Club, Entrant, Format, Sheet, Step, Tournament, TournamentFile, View, decode, read_names,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentRequest {
    /// Without it, a new tournament.
    file: Option<TournamentFile>,
    /// All are taken, or none.
    #[serde(default)]
    steps: Vec<Step>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentReply {
    file: TournamentFile,
    view: View,
}

#[derive(Serialize, ToSchema)]
pub struct Entrants {
    players: Vec<Entrant>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentExport {
    file: TournamentFile,
    format: Format,
    /// For HTML. Without it, all that there is something for.
    #[serde(default)]
    sheets: Vec<Sheet>,
    /// For HTML. Without it, the last.
    round: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Exported {
    text: String,
    media_type: &'static str,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubRequest {
    tournaments: Vec<TournamentFile>,
}

fn reply(tournament: Tournament) -> TournamentReply {
    TournamentReply { view: tournament.view(), file: tournament.into() }
}

pub fn take(request: TournamentRequest) -> Result<TournamentReply> {
    let is_slow = |step: &&Step| {
        use Step::{Add, AddNames, Edit, Pair, Undo};
        matches!(step, Pair | Undo | Add { .. } | AddNames { .. } | Edit { .. })
    };
    let steps = &request.steps;
    if steps.len() > MOST_PLAYERS || steps.iter().filter(is_slow).count() > MOST_SLOW_STEPS {
        return Err(Code::TooLarge.saying(|| say!("tournament-too-much-at-once")));
    }
    let mut tournament =
        request.file.map_or_else(|| Ok(Tournament::default()), TryInto::try_into)?;
    request.steps.into_iter().try_for_each(|step| tournament.take(step))?;
    Ok(reply(tournament))
}

pub fn names(bytes: &[u8]) -> Result<Entrants> {
    Ok(Entrants { players: read_names(&decode(bytes)?)? })
}

pub fn import(bytes: &[u8]) -> Result<TournamentReply> {
    Tournament::read(&decode(bytes)?).map(reply)
}

pub fn export(request: TournamentExport) -> Result<Exported> {
    let TournamentExport { file, format, sheets, round } = request;
    let text = Tournament::try_from(file)?.export(format, &sheets, round)?;
    Ok(Exported { text, media_type: format.media_type() })
}

pub fn club(request: ClubRequest) -> Result<Club> {
    let events = request.tournaments.into_iter().map(Tournament::try_from);
    Ok(tournament::club(&events.collect::<Result<Vec<_>>>()?))
}
