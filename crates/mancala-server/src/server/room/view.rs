//! What anybody may know of a room. Nothing here reads a secret or the hidden hand.

use mancala_core::words::{self, Names};
use mancala_core::{self as core, BySide, Hand, Record, Side};

use super::{Applied, Room};
use crate::protocol::{GameView, Happening, Listing, Opponent, Player, SeriesView, Stage, Update};
use crate::server::error::{Error, Result};

/// Who is looking, and when.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    /// The side that sentences call "you".
    pub side: Option<Side>,
    pub uptime: i64,
    pub connected: BySide<bool>,
}

/// Names for sentences that speak to one side. A player who is called "You" does not get to be that.
pub fn addressing(you: Option<Side>, names: BySide<&str>) -> Names {
    let name = |side| match names[side] {
        _ if you == Some(side) => "You",
        name if name.trim().eq_ignore_ascii_case("you") => "",
        name => name,
    };
    Names::new(name(Side::South), name(Side::North))
}

impl Room {
    fn name(&self, side: Side) -> &str {
        match self.seats.names[side].as_str() {
            _ if self.is_computer(side) => "Computer",
            "" => side.name(),
            name => name,
        }
    }

    fn names(&self, viewer: Viewer) -> Names {
        addressing(
            viewer.side.filter(|_| self.setup.opponent != Opponent::Local),
            BySide::from_fn(|side| self.name(side)),
        )
    }

    pub fn view(&self, number: usize, viewer: Viewer) -> Result<GameView> {
        let (series, index) = self.series_of(number).ok_or_else(Error::no_such_game)?;
        let game = series.games().nth(index).ok_or_else(Error::no_such_game)?;
        let (names, is_latest) = (self.names(viewer), number == self.latest());
        let (stage, guess) = match series.stage() {
            _ if !is_latest || self.is_withdrawn() => (Stage::Over, None),
            core::Stage::Guessing(step) => (Stage::Guessing, Some(step)),
            core::Stage::Playing { .. } => (Stage::Playing, None),
            core::Stage::BetweenGames { .. } => (Stage::BetweenGames, None),
            core::Stage::Over { .. } => (Stage::Over, None),
        };
        let id = |number| self.id.game(number).to_string();
        let is_friend = self.setup.opponent == Opponent::Friend;
        let player = |side| Player {
            name: self.name(side).to_owned(),
            level: self
                .setup
                .level
                .filter(|_| self.is_computer(side))
                .map(mancala_ai::Level::number),
            connected: self.connected(viewer.connected)[side],
            ready: is_latest && self.ready[side],
            hints: self.hints[side] || !is_friend,
        };
        Ok(GameView {
            id: id(number),
            first: id(1),
            latest: id(self.latest()),
            seq: self.seq,
            rules: game.rules(),
            position: game.position().to_string(),
            start: game.start().to_string(),
            moves: game.history().iter().map(|played| played.mv).collect(),
            ply: game.ply() as u32,
            revision: self.revisions[number - 1],
            mover: game.mover().filter(|_| guess.is_none()),
            legal: game.legal_moves().filter(|_| guess.is_none()).collect(),
            result: game.outcome(),
            result_text: game.outcome().map(|outcome| {
                if self.is_withdrawn() {
                    "The game was called off.".to_owned()
                } else {
                    words::outcome(&outcome, &names)
                }
            }),
            stage,
            guess,
            opponent: self.setup.opponent,
            waiting: self.seats.is_waiting(),
            listed: self.is_listed(),
            players: BySide::from_fn(player),
            series: SeriesView {
                best_of: series.best_of(),
                game: index as u16 + 1,
                games: (0..series.game_number()).map(|at| id(number - index + at)).collect(),
                score: BySide::from_fn(|side| series.score()[side].halves() as f32 / 2.0),
                text: words::series_score(series, &names),
            },
            clock: self.clock.filter(|_| is_latest).map(|clock| clock.view(viewer.uptime)),
            undo_asked: self.undo_asked.filter(|_| is_latest),
            hints: !is_friend || (self.hints.south && self.hints.north),
        })
    }

    /// Who counts as connected, given the seats that have a socket.
    pub fn connected(&self, sockets: BySide<bool>) -> BySide<bool> {
        let north = match self.setup.opponent {
            Opponent::Friend => sockets.north,
            Opponent::Computer => true,
            Opponent::Local => sockets.south,
        };
        BySide { north, ..sockets }
    }

    /// The message for the action that has just been applied.
    pub fn update(&self, applied: Applied, viewer: Viewer) -> Result<Update> {
        let names = self.names(viewer);
        let mut text = words::narrate(&applied.events, &names);
        text.extend(self.sentence(applied.happening, &names));
        if applied.is_unproven {
            text.push("The computer could not prove that move in its time.".to_owned());
        }
        let game = self.view(self.latest(), viewer)?;
        Ok(Update { seq: self.seq, action: applied.happening, events: applied.events, text, game })
    }

    fn sentence(&self, happening: Happening, names: &Names) -> Option<String> {
        let announce = |action| words::announce(action, &self.series, names);
        let says = |side, verb, rest| Some(format!("{} {rest}.", names.does(side, verb)));
        match happening {
            // The sentence does not say which hand.
            Happening::Hide { .. } => announce(core::Action::Hide(Hand::Left)),
            Happening::Guess { hand, .. } => announce(core::Action::Guess(hand)),
            Happening::Choose { starter } => announce(core::Action::ChooseStarter(starter)),
            Happening::NextGame => announce(core::Action::NextGame),
            Happening::Join => says(Side::North, "join", "the game"),
            Happening::AskUndo { side } => says(side, "ask", "to take back a move"),
            Happening::DeclineUndo { side } => says(side, "say", "no, so the move stands"),
            Happening::Undo { side } => says(side, "take", "back a move"),
            Happening::Ready { side } => says(side, "want", "another game"),
            Happening::Hints { side, allow: true } => says(side, "agree", "to hints"),
            Happening::Hints { side, allow: false } => says(side, "want", "no hints"),
            _ => None,
        }
    }

    fn is_listed(&self) -> bool {
        self.setup.listed && self.seats.is_waiting() && !self.is_withdrawn()
    }

    pub fn listing(&self) -> Option<Listing> {
        self.is_listed().then(|| Listing {
            id: self.id.game(1).to_string(),
            name: self.name(Side::South).to_owned(),
            rules: self.game().rules(),
            best_of: self.setup.best_of,
            clock: self.setup.clock,
        })
    }

    /// The records of the series that holds this game, and the game's index among them.
    pub fn records(&self, number: usize) -> Result<(Vec<Record>, usize)> {
        let (series, index) = self.series_of(number).ok_or_else(Error::no_such_game)?;
        let mut records = self.seated(series).records();
        // The seed would give away the hand that the computer hides, and its next moves.
        for record in &mut records {
            record.remove_tag("Seed");
        }
        Ok((records, index))
    }
}
