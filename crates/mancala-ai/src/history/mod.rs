//! The searches for games in which the stores and earlier positions bear on the future: Oware,
//! Toguz Kumalak and Bestemshe. [`Search`] only estimates. Exact values come from [`proof`] alone.

pub(crate) mod book;
pub(crate) mod bounds;
mod oware;
mod path;
mod phases;
pub(crate) mod proof;
pub(crate) mod score;
mod search;
mod toguz;
mod trail;
mod transpositions;

use std::hash::Hash;

use mancala_core::{Board, Position, Side};
pub(crate) use oware::Oware;
pub use phases::{Networks, PHASES};
pub(crate) use search::{Goal, Search};
pub(crate) use toguz::Toguz;
pub(crate) use transpositions::TranspositionTable;

use crate::board::{Numbering, Rank, Rows};

/// The most moves that a position of these games has.
const MOST_MOVES: usize = mancala_core::packed::wide::MAX_PITS;

/// A position as its mover sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Node<Row> {
    pub rows: Rows<Row>,
    /// The mover's store minus the opponent's.
    pub lead: i32,
    /// The stones in the pits.
    pub stones: i32,
}

impl<Row: Copy> Node<Row> {
    /// Whether a store holds more than half of all stones.
    #[inline]
    fn has_majority(&self) -> bool {
        self.lead.abs() > self.stones
    }

    /// What the move to `next` put in the opponent's store, through a tuzdik.
    #[inline]
    fn conceded(&self, next: Node<Row>) -> i32 {
        (self.stones - next.stones + self.lead + next.lead) / 2
    }
}

/// A game's moves, endings and static evaluation. The moves are core's, and a test holds the
/// endings equal to core's.
pub(crate) trait Model {
    type Row: Copy + Default + Eq + Hash;

    const PITS: usize;
    /// A position that looks this much too good, and as much again for each move of depth, is
    /// believed without a search.
    const FUTILITY_MARGIN: i32;
    /// A move is searched one move less deeply for each time that it looks this much too bad.
    const REDUCING_GAP: i32;

    fn row(board: &Board, side: Side) -> Self::Row;
    fn count(row: Self::Row, pit: usize) -> usize;
    fn total(row: Self::Row) -> i32;
    /// The number of the opponent's tuzdik in a row, or 0.
    fn tuzdik(row: Self::Row) -> usize;
    /// A bit for each legal pit, in a game that is not over.
    fn legal(&self, node: Node<Self::Row>) -> u32;
    fn after(&self, node: Node<Self::Row>, pit: usize) -> Node<Self::Row>;
    /// The mover's final lead, if the game ends here whatever came before.
    fn ending(&self, node: Node<Self::Row>, goal: Goal) -> Option<i32>;
    /// Well-mixed bits, which may collide.
    fn hash(node: Node<Self::Row>) -> u64;
    /// The network that serves when this many stones are in the pits.
    fn phase(stones: i32) -> usize;
    /// What that network is shown.
    fn inputs(&self, node: Node<Self::Row>) -> impl AsRef<[usize]>;
    /// The mover's likely final lead, in [`STONE`](crate::eval::STONE)s.
    fn evaluate(&self, node: Node<Self::Row>) -> i32;

    fn node(&self, position: &Position, mover: Side) -> Node<Self::Row> {
        let stones = position.board().in_pits() as i32;
        let [own, other] = [mover, !mover].map(|side| Self::row(position.board(), side));
        Node { rows: Rows { mover: own, waiting: other }, lead: position.lead(mover), stones }
    }

    /// The mover's final lead if each side stores its own row, as after a repetition.
    #[inline]
    fn swept(node: Node<Self::Row>) -> i32 {
        node.lead + 2 * Self::total(node.rows.mover) - node.stones
    }

    /// Whether it is certain that no position from here on comes up twice: stones only move forwards,
    /// and none gets past a tuzdik.
    #[inline]
    fn cannot_repeat(node: Node<Self::Row>) -> bool {
        Self::tuzdik(node.rows.mover) + Self::tuzdik(node.rows.waiting) > 0
    }

    /// Needs a row of at most [`Numbering::most_stones`].
    #[inline]
    fn rank(numbering: &Numbering, row: Self::Row) -> Rank {
        (0..Self::PITS).fold(Rank { stones: 0, number: 0 }, |rank, pit| {
            let stones = rank.stones + Self::count(row, pit);
            Rank { stones, number: rank.number + numbering.term(pit, stones as u8) }
        })
    }
}

/// Evaluates `$body` with `$name` bound to the [`Model`] that plays on these boards and networks.
macro_rules! with_model {
    ($boards:expr, $networks:expr, $stones:expr, |$name:ident| $body:expr) => {{
        use $crate::history::{Networks, Oware, Toguz};
        let wide = || $boards.wide.as_ref().expect("these networks are for wide rows");
        match $networks {
            Networks::Oware(phases) => $crate::board::with_board!($boards, $stones, |board| {
                let $name = &Oware { board, phases };
                $body
            }),
            Networks::Bestemshe(phases) => {
                let $name = &Toguz { sower: wide(), phases };
                $body
            }
            Networks::Toguz(phases) => {
                let $name = &Toguz { sower: wide(), phases };
                $body
            }
        }
    }};
}
pub(crate) use with_model;

#[cfg(test)]
mod tests {
    use mancala_core::{Game, Reason, Rules, Variant};

    use super::*;
    use crate::RandomPlayer;
    use crate::arena::play_game;
    use crate::board::Boards;

    fn check_endings<M: Model>(model: &M, game: &Game) {
        let mut path = path::Path::new();
        for (ply, played) in game.history().iter().enumerate() {
            let node = model.node(&played.before, played.side);
            path.push(node, M::hash(node));
            let next = model.after(node, played.mv.pit().unwrap().index());
            let repeats = path.find(next, M::hash(next)).is_some();
            let lead = model.ending(next, Goal::Win).or(repeats.then(|| M::swept(next)));
            let is_last = ply + 1 == game.ply();
            assert_eq!(lead, is_last.then(|| game.position().lead(!played.side)), "{game:?}");
            assert!(!(repeats && M::cannot_repeat(node)), "{game:?}");
        }
    }

    #[test]
    fn games_end_where_and_as_core_ends_them() {
        let games = Variant::ALL.iter().filter(|variant| Rules::new(**variant).history_matters());
        for usual in games.map(|&variant| Rules::new(variant)) {
            let (boards, networks) = (Boards::new(usual), Networks::of(usual));
            let mut reasons = std::collections::BTreeSet::new();
            for seed in 0..1200 {
                let rules = usual.with_stones([1, 1, 1, 2, 4, 24][seed as usize % 6]).unwrap();
                let players = (&mut RandomPlayer::new(seed), &mut RandomPlayer::new(!seed));
                let game = play_game(Game::new(rules), players.0, players.1);
                let stones = u32::from(rules.total_stones());
                with_model!(boards, networks, stones, |model| check_endings(model, &game));
                reasons.insert(game.outcome().unwrap().reason);
            }
            assert!(reasons.contains(&Reason::Majority) && reasons.contains(&Reason::NoMove));
            assert!(usual.has_tuzdik() || reasons.contains(&Reason::Repetition), "{usual}");
        }
    }
}
