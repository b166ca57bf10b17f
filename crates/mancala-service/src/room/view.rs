//! What anybody may know of a room. Nothing here reads a secret or the hidden hand.

use mancala_core::{self as core, BySide, Match, Record, Side, ogn};
use mancala_words::{self as words, Names, Notice, key, say};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::{Applied, LogEntry, Room};
use crate::error::{Code, Result};
use crate::labels::pit_labels;
use crate::protocol::{
    ActionView, Clocks, GameView, Listing, Opponent, Player, SeriesView, ServerMessage, Stage,
    TakeBack, Update,
};

/// Who is looking, and when.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    /// The side that sentences call "you".
    pub side: Option<Side>,
    pub uptime: i64,
    pub connected: BySide<bool>,
    /// Whether sentences call the computer by its character's name.
    pub knows_characters: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RecordFormat {
    #[default]
    Mancala,
    Ogn,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Download {
    /// `ogn` is for one game of Oware.
    #[param(inline)]
    format: RecordFormat,
    /// Every game of the series, in one file.
    series: bool,
}

impl Download {
    pub const SERIES: Download = Download { format: RecordFormat::Mancala, series: true };
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Following {
    /// The last event that you have. You get the game as it was then, and every event since.
    pub after: Option<u64>,
    /// The side that sentences call "you".
    pub you: Option<Side>,
    /// Sentences call the computer by its character's name.
    pub characters: Option<bool>,
}

impl Following {
    /// The viewer, as this follower wants to be told.
    pub fn told_as(self, viewer: Viewer) -> Viewer {
        Viewer { side: self.you, knows_characters: self.characters == Some(true), ..viewer }
    }
}

impl Room {
    fn name(&self, side: Side) -> String {
        match self.given_name(side) {
            _ if self.state.is_computer(side) => say!("seat-computer"),
            "" => words::side_name(side),
            name => name.to_owned(),
        }
    }

    fn names(&self, viewer: Viewer) -> Names {
        let you = if self.setup.opponent == Opponent::Local { None } else { viewer.side };
        let north = match self.setup.level {
            Some(level) if viewer.knows_characters => level.character().name.to_owned(),
            _ => self.name(Side::North),
        };
        Names::seen_by(you, self.given_name(Side::South), &north)
    }

    pub fn view(&self, number: usize, viewer: Viewer) -> Result<GameView> {
        let (series, index, game) = self.series_of(number)?;
        let (names, is_latest) = (self.names(viewer), number == self.latest());
        let (stage, guess) = match series.stage() {
            _ if !is_latest || self.state.is_called_off() => (Stage::Over, None),
            core::Stage::Guessing(step) => (Stage::Guessing, Some(step)),
            core::Stage::Playing { .. } => (Stage::Playing, None),
            core::Stage::BetweenGames { .. } => (Stage::BetweenGames, None),
            core::Stage::Over { .. } => (Stage::Over, None),
        };
        let id = |number| self.id.game(number).to_string();
        let player = |side| Player {
            name: self.name(side),
            named: !self.given_name(side).is_empty(),
            level: match self.setup.level {
                Some(level) if self.state.is_computer(side) => Some(level.number()),
                _ => None,
            },
            connected: self.connected(viewer.connected)[side],
            ready: is_latest && self.state.is_ready(side),
            hints: self.state.agrees_to_hints(side),
        };
        let (mover, legal) = match guess {
            None => (game.mover(), game.legal_moves().collect()),
            Some(_) => (None, Vec::new()),
        };
        let score = series.score_after(index + 1);
        let newest = is_latest.then_some(&self.state);
        let played_out = game.outcome().filter(|_| !self.state.is_called_off());
        Ok(GameView {
            id: id(number),
            first: id(1),
            latest: id(self.latest()),
            seq: self.seq,
            rules: game.rules(),
            heading: words::heading(game.rules()),
            title: words::short_heading(game.rules()),
            position: game.position().to_string(),
            start: game.start().to_string(),
            pit_labels: pit_labels(game.rules()),
            head_start: series.head_start(),
            head_start_text: series.head_start().map(|given| words::head_start(given, &names)),
            moves: game.history().iter().map(|played| played.mv).collect(),
            ply: game.ply() as u32,
            revision: self.state.revision(number),
            mover,
            legal,
            result: game.outcome(),
            result_text: game.outcome().map(|outcome| {
                if self.state.is_called_off() {
                    words::notice(Notice::CalledOff, &names)
                } else {
                    words::outcome(&outcome, &names)
                }
            }),
            why_over: played_out.map(|outcome| words::why_over(&outcome, &names)),
            has_ogn: ogn::write(&Record::new(core::Game::new(game.rules()))).is_ok(),
            stage,
            guess,
            opponent: self.setup.opponent,
            waiting: self.state.is_waiting(),
            listed: self.is_listed(),
            players: BySide::from_fn(player),
            series: SeriesView {
                best_of: series.best_of(),
                game: index as u16 + 1,
                games: (0..series.game_number()).map(|at| id(number - index + at)).collect(),
                score: BySide::from_fn(|side| score[side].halves() as f32 / 2.0),
                text: words::series_score(series, &names),
            },
            clock: newest.and_then(|_| self.clocks(viewer.uptime)),
            take_back: newest.and_then(|state| take_back(state, &names)),
            hints: Side::BOTH.iter().all(|&side| self.state.agrees_to_hints(side)),
            allowed: BySide::from_fn(|side| {
                let allowed = newest.into_iter().flat_map(|state| state.allowed(side));
                allowed.filter(|&kind| !self.is_barred(kind)).collect()
            }),
        })
    }

    fn clocks(&self, now: i64) -> Option<Clocks> {
        let clock = self.state.clock()?;
        Some(Clocks {
            control: self.setup.clock?,
            left: BySide::from_fn(|side| clock.left(side, now) as u64),
            running: clock.deadline().map(|(side, _)| side),
        })
    }

    /// Who counts as connected, given the seats that have a socket.
    pub fn connected(&self, sockets: BySide<bool>) -> BySide<bool> {
        let north = match self.setup.opponent {
            Opponent::Friend | Opponent::Link => sockets.north,
            Opponent::Computer => true,
            Opponent::Local => sockets.south,
        };
        BySide { north, ..sockets }
    }

    /// A follower's first message.
    pub fn greeting(&self, viewer: Viewer) -> Result<ServerMessage> {
        Ok(ServerMessage::Game { seq: self.seq, game: Box::new(self.view(self.latest(), viewer)?) })
    }

    /// What a socket would send a follower who knows this room, of these later entries.
    pub fn news(&mut self, missed: &[LogEntry], viewer: Viewer) -> Result<Vec<ServerMessage>> {
        let greeting = self.greeting(viewer);
        std::iter::once(greeting)
            .chain(missed.iter().map(|entry| self.tell(entry, viewer)))
            .collect()
    }

    /// Applies the next entry, and returns the message that tells a follower of it.
    pub fn tell(&mut self, entry: &LogEntry, viewer: Viewer) -> Result<ServerMessage> {
        let Applied { action, view, events, is_unproven } = self.apply(entry)?;
        let names = self.names(viewer);
        let sentences = words::sentences(self.game().rules(), &events, &names);
        let mut notices =
            Vec::from_iter(action.and_then(|action| words::report(action, &self.state, &names)));
        if is_unproven {
            notices.push(words::notice(Notice::UnprovenMove, &names));
        }
        let notation = match (view, self.game().history().last()) {
            (ActionView::Move { .. }, Some(played)) => Some(played.before.notation(played.mv)),
            _ => None,
        };
        Ok(ServerMessage::Event(Box::new(Update {
            seq: self.seq,
            action: view,
            events,
            sentences,
            notices,
            notation,
            unproven: is_unproven,
            game: self.view(self.latest(), viewer)?,
        })))
    }

    fn is_listed(&self) -> bool {
        self.setup.listed && self.state.is_waiting() && !self.state.is_called_off()
    }

    /// As it is stored, in no language: whoever shows it fills in the heading.
    pub fn listing(&self) -> Option<Listing> {
        let name = Some(self.given_name(Side::South)).filter(|name| !name.is_empty());
        self.is_listed().then(|| Listing {
            id: self.id.game(1).to_string(),
            name: name.unwrap_or(Side::South.name()).to_owned(),
            rules: self.game().rules(),
            heading: String::new(),
            best_of: self.setup.best_of,
            clock: self.setup.clock,
        })
    }

    /// A game's record, or its series', with a name for the file.
    pub fn download(&self, number: usize, asked: Download) -> Result<(String, String)> {
        let (series, index, _) = self.series_of(number)?;
        let mut records = self.seated(series).records();
        // The seed would give away the hand that the computer hides, and its next moves.
        for record in &mut records {
            record.remove_tag("Seed");
        }
        let (text, ending) = match (asked.format, asked.series) {
            (RecordFormat::Mancala, true) => (Record::write_all(&records), "mancala"),
            (RecordFormat::Mancala, false) => {
                (Record::write_all(&records[index..=index]), "mancala")
            }
            (RecordFormat::Ogn, true) => {
                return Err(Code::BadSetting.because(key!("service-ogn-one-game")));
            }
            (RecordFormat::Ogn, false) => (
                ogn::write(&records[index]).map_err(|error| Code::BadSetting.caused_by(error))?,
                "ogn",
            ),
        };
        Ok((format!("{}.{ending}", self.id.game(number)), text))
    }
}

fn take_back(state: &Match, names: &Names) -> Option<TakeBack> {
    let (side, moves) = (state.undo_asked()?, state.moves_to_undo()?);
    let text = words::notice(Notice::MayTakeBack { side, moves }, names);
    Some(TakeBack { side, moves: BySide::from_fn(|side| moves[side] as u32), text })
}
