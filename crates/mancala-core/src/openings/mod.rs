//! What has been played in a position, and how it scored: an index over many games.
//!
//! ```
//! use mancala_core::openings::{Filter, Openings};
//! use mancala_core::{Games, Position, Rules};
//!
//! let text = "[South \"Ada\"]\n3 6 2 1-0\n[South \"Ben\"]\n3 1 2 0-1\n[South \"Cy\"]\n6 1 0-1";
//! let mut openings = Openings::new();
//! for (number, found) in (1..).zip(Games::new(text, Some(Rules::KALAH))) {
//!     openings.add(&found.record?, "club.txt", number, found.line);
//! }
//! let found = openings.look_up(&Position::start(Rules::KALAH), &Filter::default());
//! let commonest = found.moves[0];
//! assert_eq!((commonest.mv.to_string(), commonest.tally.games), ("3".to_owned(), 2));
//! assert_eq!(commonest.tally.score(), Some(0.5));
//! # Ok::<(), mancala_core::RecordError>(())
//! ```

mod entry;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use entry::{Entry, position_keys};

use crate::{BySide, Game, Move, Pit, Position, Record, Rules, Side};

/// A look-up reads one of these, so that it sees few other positions and nothing has to be sorted.
const BUCKETS: usize = 1 << 12;
const MOST_EXAMPLES: usize = 10;

/// Games, by every position of their main lines.
#[derive(Clone, Debug)]
pub struct Openings {
    games: Vec<Listed>,
    /// What a look-up needs of each game, close together.
    briefs: Vec<Brief>,
    visits: Vec<Vec<Visit>>,
    ids: BTreeSet<u64>,
    /// Each name in lower case, with its number and its first spelling.
    players: BTreeMap<String, (u32, String)>,
}

/// A game of an index, and where it was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// The game.
    pub entry: Entry,
    /// What its file is called.
    pub source: Arc<str>,
    /// Which game of the file it is, from 1.
    pub number: usize,
    /// The line where it begins, from 1.
    pub line: usize,
}

#[derive(Clone, Copy, Debug)]
struct Brief {
    players: BySide<u32>,
    date: [u16; 3],
    is_decided: bool,
    winner: Option<Side>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    key: u64,
    game: u32,
    ply: u16,
    /// A pit's number, [`SWAP`] or [`NO_MOVE`].
    next: u8,
}

const SWAP: u8 = 0;
const NO_MOVE: u8 = u8::MAX;

/// Which games count. The default is all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filter<'a> {
    /// Only this player's, in any letter case.
    pub player: Option<&'a str>,
    /// Only those in which that player had this side.
    pub side: Option<Side>,
}

/// How some games ended for one side. One with no result is only among the `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Tally {
    /// All of them.
    pub games: u32,
    /// Those that the side won.
    pub won: u32,
    /// Those that were drawn.
    pub drawn: u32,
    /// Those that it lost.
    pub lost: u32,
}

impl Tally {
    /// The side's share of the points, from 0 to 1, if any game has a result.
    pub fn score(&self) -> Option<f64> {
        let decided = self.won + self.drawn + self.lost;
        (decided > 0).then(|| f64::from(2 * self.won + self.drawn) / f64::from(2 * decided))
    }

    fn count(&mut self, game: &Brief, side: Option<Side>) {
        self.games += 1;
        match game.winner {
            None => self.drawn += u32::from(game.is_decided),
            winner if winner == side => self.won += 1,
            Some(_) => self.lost += 1,
        }
    }
}

/// A move that has been played, and how its player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move.
    pub mv: Move,
    /// Its games.
    pub tally: Tally,
}

/// A game that reached a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// Its place in [`Openings::games`].
    pub game: usize,
    /// After how many moves it did.
    pub ply: usize,
    /// The move that followed, unless it stopped there.
    pub next: Option<Move>,
}

/// What an index knows of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuations {
    /// The games that reached it, by any order of moves.
    pub games: u32,
    /// The moves that were played, the commonest first.
    pub moves: Vec<Continuation>,
    /// The ten newest of the games, the newest first.
    pub examples: Vec<Example>,
}

impl Default for Openings {
    fn default() -> Openings {
        Openings::new()
    }
}

impl Openings {
    /// An index of no games.
    pub fn new() -> Openings {
        Openings {
            games: Vec::new(),
            briefs: Vec::new(),
            visits: vec![Vec::new(); BUCKETS],
            ids: BTreeSet::new(),
            players: BTreeMap::new(),
        }
    }

    /// Adds a game up to its 65,535th move, with the place where it was found. Returns `false` for
    /// one that is here already. A game with no moves is left out.
    pub fn add(&mut self, record: &Record, source: &str, number: usize, line: usize) -> bool {
        let entry = Entry::of(record);
        if entry.moves.is_empty() {
            return true;
        }
        if !self.ids.insert(entry.id) {
            return false;
        }
        let game = self.games.len() as u32;
        let moves = entry.moves.iter().map(|mv| mv.pit().map_or(SWAP, Pit::number));
        let steps = position_keys(record.game()).into_iter().zip(moves.chain([NO_MOVE]));
        for (ply, (key, next)) in (0..=u16::MAX).zip(steps) {
            self.visits[key as usize % BUCKETS].push(Visit { key, game, ply, next });
        }
        let players = BySide::from_fn(|side| self.player_number(&entry.names[side]));
        let (is_decided, winner) =
            (entry.outcome.is_some(), entry.outcome.and_then(|it| it.winner));
        self.briefs.push(Brief { players, date: entry.date, is_decided, winner });
        let known = self.games.last().map(|last| &last.source).filter(|last| ***last == *source);
        let source = known.cloned().unwrap_or_else(|| source.into());
        self.games.push(Listed { entry, source, number, line });
        true
    }

    fn player_number(&mut self, name: &str) -> u32 {
        let next = self.players.len() as u32;
        self.players.entry(name.to_lowercase()).or_insert_with(|| (next, name.to_owned())).0
    }

    /// The games, in the order in which they were added.
    pub fn games(&self) -> &[Listed] {
        &self.games
    }

    /// The players' names, each once.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.players.values().map(|(_, name)| name.as_str()).filter(|name| !name.is_empty())
    }

    /// Each rule set with its number of games, the commonest first.
    pub fn rule_sets(&self) -> Vec<(Rules, usize)> {
        let mut counts = BTreeMap::new();
        for game in &self.games {
            *counts.entry(game.entry.start.rules()).or_default() += 1;
        }
        let mut counts: Vec<(Rules, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, games)| Reverse(games));
        counts
    }

    /// One of the [`games`](Openings::games) as a record: its main line, players, date and result.
    pub fn record(&self, game: usize) -> Record {
        let entry = &self.games[game].entry;
        let mut game = Game::from_position(entry.start);
        for &mv in &entry.moves {
            game.play_with(mv, |_| {}).expect("it was played before");
        }
        if let (Some(outcome), None) = (entry.outcome, game.outcome()) {
            game.conclude(outcome.winner, outcome.reason).expect("it was ended so before");
        }
        let (mut record, date) = (Record::new(game), entry.date_text());
        let tags = [("South", &entry.names.south), ("North", &entry.names.north), ("Date", &date)];
        for (name, value) in tags.into_iter().filter(|(_, value)| !value.is_empty()) {
            record.set_tag(name, value);
        }
        record
    }

    /// What was played in a position. Results are the mover's.
    pub fn look_up(&self, position: &Position, filter: &Filter<'_>) -> Continuations {
        let player = filter.player.map(|name| self.players.get(&name.trim().to_lowercase()));
        let counts = |brief: &Brief| match (player, filter.side) {
            (None, _) => true,
            (Some(None), _) => false,
            (Some(Some((player, _))), Some(side)) => brief.players[side] == *player,
            (Some(Some((player, _))), None) => {
                Side::BOTH.iter().any(|&side| brief.players[side] == *player)
            }
        };
        let (key, mut tallies) = (entry::position_key(position), [Tally::default(); 256]);
        let mut reached = Vec::new();
        for visit in self.visits[key as usize % BUCKETS].iter().filter(|visit| visit.key == key) {
            let brief = &self.briefs[visit.game as usize];
            if counts(brief) {
                tallies[usize::from(visit.next)].count(brief, position.mover());
                reached.push(Reverse((brief.date, visit.game, visit.ply)));
            }
        }
        let continuation = |next: u8| Continuation {
            mv: Pit::new(next).map_or(Move::Swap, Move::Pit),
            tally: tallies[usize::from(next)],
        };
        let mut moves: Vec<Continuation> =
            (1..=Rules::MAX_PITS).chain([SWAP]).map(continuation).collect();
        moves.retain(|played| played.tally.games > 0);
        moves.sort_by_key(|played| Reverse(played.tally.games));
        Continuations { games: reached.len() as u32, moves, examples: self.newest(reached) }
    }

    fn newest(&self, mut reached: Vec<Reverse<([u16; 3], u32, u16)>>) -> Vec<Example> {
        if reached.len() > MOST_EXAMPLES {
            reached.select_nth_unstable(MOST_EXAMPLES);
            reached.truncate(MOST_EXAMPLES);
        }
        reached.sort_unstable();
        let example = |Reverse((_, game, ply)): Reverse<(_, u32, u16)>| {
            let (game, ply) = (game as usize, usize::from(ply));
            Example { game, ply, next: self.games[game].entry.moves.get(ply).copied() }
        };
        reached.into_iter().map(example).collect()
    }
}
