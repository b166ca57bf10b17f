//! A tournament as a log of steps, and all that follows from them.
//!
//! As in a room, deciding is kept apart from replaying: a pairing or a preset is stored as it came
//! out, so a file reads the same whatever a later release would have chosen.

mod club;
mod decide;
mod export;
mod knock_out;
mod names;
mod round_robin;
mod score;
mod settings;
mod sheets;
mod standings;
mod state;
mod step;
mod swiss;
#[cfg(test)]
mod tests;
mod text;
mod trf;
mod view;

pub use club::{Club, Member, MemberEvent, MemberGame};
pub use export::{Format, club_csv};
use mancala_core::Rules;
use mancala_words::{key, say};
pub use names::read_names;
pub use score::fraction;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use settings::{Changes, Settings, System, TieBreak, id};
pub use sheets::{Sheet, byes_sentence};
pub use standings::Standing;
use state::State;
pub use step::{Entrant, Step};
pub use text::decode;
use utoipa::ToSchema;
pub use view::{BoardView, PlayerView, RoundView, View};

use crate::error::{Code, Error, Result};
use crate::limits::{LARGEST_TOURNAMENT, MOST_STEPS};

const FORMAT: &str = "mancala-tournament";
const VERSION: u64 = 1;

/// A tournament as it is saved, and as it moves between a browser and the command line.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct TournamentFile {
    /// `mancala-tournament`.
    format: String,
    /// 1.
    version: u64,
    /// Oldest first.
    // They are read only once the version is known.
    #[schema(value_type = Vec<Step>)]
    steps: Option<Vec<Value>>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(into = "TournamentFile")]
pub struct Tournament {
    steps: Vec<Step>,
    /// The places of the steps that are in force, and of those that can be done again.
    done: Vec<usize>,
    undone: Vec<usize>,
    state: State,
}

impl Tournament {
    /// Reads a tournament's own file, or TRF.
    pub fn read(text: &str) -> Result<Tournament> {
        if text.len() <= LARGEST_TOURNAMENT && trf::is_trf(text) {
            let mut tournament = Tournament::default();
            for step in trf::read(text)? {
                tournament.take(step)?;
            }
            return Ok(tournament);
        }
        Tournament::read_own(text)
    }

    /// Reads what [`Tournament::write`] wrote.
    pub fn read_own(text: &str) -> Result<Tournament> {
        if text.len() > LARGEST_TOURNAMENT {
            return Err(Error::too_large(LARGEST_TOURNAMENT));
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.starts_with('{') {
            return Err(Code::BadTournament.because(key!("tournament-not-one")));
        }
        crate::typed::check_objects(text.as_bytes())?;
        let file: TournamentFile = serde_json::from_str(text).map_err(|error| {
            Code::BadTournament
                .saying(move || say!("tournament-damaged", cause = error.to_string()))
        })?;
        file.try_into()
    }

    pub fn replay(steps: Vec<Step>) -> Result<Tournament> {
        if steps.len() > MOST_STEPS {
            return Err(too_many_steps());
        }
        let mut tournament = Tournament::default();
        for (place, step) in steps.into_iter().enumerate() {
            tournament.append(step).map_err(|error| in_step(place, error))?;
        }
        tournament.state = tournament.state_after(&tournament.done)?;
        Ok(tournament)
    }

    /// Appends one step. An error changes nothing.
    pub fn take(&mut self, step: Step) -> Result<()> {
        if self.steps.len() >= MOST_STEPS {
            return Err(too_many_steps());
        }
        let step = self.state.decide(step)?;
        match (&step, self.done.split_last(), self.undone.last()) {
            (Step::Undo, Some((_, earlier)), _) => self.state = self.state_after(earlier)?,
            (Step::Redo, _, Some(&place)) => self.state.apply(&self.steps[place])?,
            _ => self.state.apply(&step)?,
        }
        self.append(step)
    }

    fn append(&mut self, step: Step) -> Result<()> {
        let refuse = |message| Code::NotNow.because(message);
        match step {
            Step::Undo => {
                let last = self.done.pop();
                self.undone.push(last.ok_or_else(|| refuse(key!("tournament-nothing-to-undo")))?);
            }
            Step::Redo => {
                let last = self.undone.pop();
                self.done.push(last.ok_or_else(|| refuse(key!("tournament-nothing-to-redo")))?);
            }
            _ => {
                self.done.push(self.steps.len());
                self.undone.clear();
            }
        }
        self.steps.push(step);
        Ok(())
    }

    fn state_after(&self, places: &[usize]) -> Result<State> {
        let mut state = State::default();
        for &place in places {
            state.apply(&self.steps[place]).map_err(|error| in_step(place, error))?;
        }
        Ok(state)
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    /// The file, with a step on each line.
    pub fn write(&self) -> String {
        let lines: Vec<String> = self.steps.iter().map(|step| as_json(step).to_string()).collect();
        let lines = lines.join(",\n");
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"steps\":[\n{lines}\n]}}\n")
    }

    pub fn view(&self) -> View {
        let paired = self.state.rounds.len();
        let told = |places: &[usize], is_done: bool| {
            let step = &self.steps[*places.last()?];
            let is_there = is_done != (*step == Step::Unpair);
            Some(step.told(&self.state, paired + usize::from(!is_there)))
        };
        View { undo: told(&self.done, true), redo: told(&self.undone, false), ..self.state.view() }
    }

    /// HTML has these sheets, or the usual ones, for this round or the last.
    pub fn export(&self, format: Format, sheets: &[Sheet], round: Option<usize>) -> Result<String> {
        match format {
            Format::Csv => Ok(export::standings(&self.state)),
            Format::Trf => Ok(trf::write(&self.state)),
            Format::Html => sheets::write(&self.state, sheets, round),
        }
    }
}

/// The players of these events, with their ratings and results.
pub fn club(events: &[Tournament]) -> Club {
    club::rate(events.iter().map(|event| &event.state))
}

impl TryFrom<TournamentFile> for Tournament {
    type Error = Error;

    fn try_from(file: TournamentFile) -> Result<Tournament> {
        let steps = match (file.format.as_str(), file.version, file.steps) {
            (FORMAT, VERSION, Some(steps)) => steps,
            (FORMAT, version, _) if version > VERSION => {
                return Err(Code::BadTournament.because(key!("tournament-newer")));
            }
            _ => return Err(Code::BadTournament.because(key!("tournament-not-one"))),
        };
        let read = |(place, step)| serde_json::from_value(step).map_err(|why| in_step(place, why));
        Tournament::replay(steps.into_iter().enumerate().map(read).collect::<Result<_>>()?)
    }
}

impl From<Tournament> for TournamentFile {
    fn from(tournament: Tournament) -> TournamentFile {
        let steps = Some(tournament.steps.iter().map(as_json).collect());
        TournamentFile { format: FORMAT.to_owned(), version: VERSION, steps }
    }
}

fn as_json(step: &Step) -> Value {
    serde_json::to_value(step).expect("a step is plain data")
}

fn in_step(place: usize, cause: impl ToString + Send + Sync + 'static) -> Error {
    Code::BadTournament
        .saying(move || say!("tournament-bad-step", step = place + 1, cause = cause.to_string()))
}

fn too_many_steps() -> Error {
    Code::TooLarge.saying(|| say!("tournament-too-many-steps", most = MOST_STEPS))
}
