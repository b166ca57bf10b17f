//! Best play from a move on, a turn at a time, with what each turn wins.

use mancala_core::{BySide, Event, Game, Move, Position, Side};

use crate::platform::Instant;
use crate::{Engine, Limits, MoveAnalysis, Scope};

/// All that one player does before the other moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who plays it.
    pub side: Side,
    /// The position that it is played from.
    pub before: Position,
    /// Its moves.
    pub moves: Vec<Move>,
    /// The stones that they capture.
    pub captured: u16,
    /// The stones sown into the player's store.
    pub stored: u16,
    /// How many of them earn another move.
    pub extra_moves: u16,
    /// Whether one is an avalanche.
    pub has_relay: bool,
    /// Whether one wins a tuzdik.
    pub wins_tuzdik: bool,
    /// What each player gets from the final sweep, if the turn ends in one.
    pub swept: Option<BySide<u16>>,
    /// Whether its moves are proven to be best.
    pub is_proven: bool,
    /// The position that it leaves.
    pub after: Position,
}

impl Turn {
    fn new(side: Side, before: Position) -> Turn {
        Turn {
            side,
            before,
            moves: Vec::new(),
            captured: 0,
            stored: 0,
            extra_moves: 0,
            has_relay: false,
            wins_tuzdik: false,
            swept: None,
            is_proven: true,
            after: before,
        }
    }

    /// Plays a move in the game and counts it, if it is this player's and legal.
    fn play(&mut self, game: &mut Game, mv: Move) -> Option<()> {
        if game.mover()? != self.side {
            return None;
        }
        let preview = mv.pit().and_then(|pit| game.position().preview(pit).ok());
        for event in game.play(mv).ok()? {
            if let Event::Sweep { to, stones, .. } = event {
                self.swept.get_or_insert(BySide::from_fn(|_| 0))[to] += stones;
            }
        }
        if let Some(preview) = preview {
            self.captured += preview.captured;
            self.stored += preview.stored;
            self.has_relay |= preview.relays > 0;
            self.wins_tuzdik |= preview.makes_tuzdik;
        }
        self.extra_moves += u16::from(game.mover() == Some(self.side));
        self.moves.push(mv);
        self.after = *game.position();
        Some(())
    }
}

/// Shares one allowance among the many small searches that lines need.
pub(super) struct Lookahead<'a> {
    engine: &'a Engine,
    limits: Limits,
    began: Instant,
}

impl<'a> Lookahead<'a> {
    pub fn new(engine: &'a Engine, limits: Limits) -> Self {
        Lookahead { engine, limits, began: Instant::now() }
    }

    /// A line that is proven so far is worth more, and its next proof is mostly known already.
    fn limits(&self, is_proving: bool) -> Limits {
        const NODES_IN_OVERTIME: u64 = 5_000;
        const MOST_GUESSING_NODES: u64 = 50_000;
        let whole = self.limits.clone();
        let share = whole.time.map(|time| time / 16);
        let left = whole.time.map(|time| time.saturating_sub(self.began.elapsed()) / 2);
        if left < share {
            Limits { threads: 1, time: None, nodes: Some(NODES_IN_OVERTIME), ..whole }
        } else if is_proving {
            Limits { time: left, ..whole }
        } else {
            let nodes = whole.nodes.map(|nodes| (nodes / 4).min(MOST_GUESSING_NODES));
            Limits { threads: 1, time: share, nodes, ..whole }
        }
    }
}

/// A game that is played on as far as it is looked at.
pub(super) struct Line {
    game: Game,
    turns: Vec<Turn>,
    /// The moves that a search has chosen, and that are not played yet.
    plan: Vec<Move>,
    plan_is_proven: bool,
}

impl Line {
    pub fn new(game: &Game, first: &MoveAnalysis) -> Line {
        let (plan, plan_is_proven) = (first.line.clone(), first.value.exact().is_some());
        Line { game: game.clone(), turns: Vec::new(), plan, plan_is_proven }
    }

    /// Its first `count` turns, or all if the game ends before.
    pub fn turns(&mut self, count: usize, lookahead: &Lookahead<'_>) -> &[Turn] {
        while self.turns.len() < count
            && let Some(turn) = self.next_turn(lookahead)
        {
            self.turns.push(turn);
        }
        &self.turns[..count.min(self.turns.len())]
    }

    fn next_turn(&mut self, lookahead: &Lookahead<'_>) -> Option<Turn> {
        let mut turn = Turn::new(self.game.mover()?, *self.game.position());
        while self.game.mover() == Some(turn.side) {
            if self.plan.is_empty() {
                let limits = lookahead.limits(self.plan_is_proven);
                let analysis = lookahead.engine.analyze(&self.game, Scope::BestMove, &limits);
                self.plan_is_proven = analysis.value.exact().is_some();
                self.plan = analysis.line;
            }
            let played = turn.moves.len();
            for mv in self.plan.drain(..) {
                if turn.play(&mut self.game, mv).is_none() {
                    break;
                }
            }
            if turn.moves.len() == played {
                return None;
            }
            turn.is_proven &= self.plan_is_proven;
        }
        Some(turn)
    }
}
