use mancala_core::{Move, Position};

use crate::Value;

/// Which values a search is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// The position's value and a best move.
    BestMove,
    /// Those, and the value of this move too.
    BestAnd(Move),
    /// The value of every move.
    EveryMove,
    /// Only whether the position's value is at least this, which costs far less than the value does.
    /// [`Value::reaches`] has the answer.
    AtLeast(i16),
}

/// What a search knows about a position. Values are the mover's; in a finished game, South's.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The position.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Position,
    /// The best move, unless the game is over.
    pub best: Option<Move>,
    /// The position's value.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub value: Value,
    /// The whole best turn.
    pub line: Vec<Move>,
    /// Every legal move, in order. Outside the search's [`Scope`], little may be known of one.
    pub moves: Vec<MoveAnalysis>,
    /// The positions searched.
    pub nodes: u64,
    /// The time taken.
    pub seconds: f64,
    /// What the estimating search expects.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub outlook: Outlook,
}

/// A guess at how the game goes on after the best move. None of it is proven.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// How many moves ahead the search has looked; some lines are followed further, some less far.
    pub depth: u32,
    /// The mover's final lead in stones, within the range that is proven.
    pub lead: f64,
    /// The best turn, and the moves of both sides that are likely to follow.
    pub moves: Vec<Move>,
}

impl Analysis {
    /// What is known of a move, if it is legal.
    pub fn of(&self, mv: Move) -> Option<&MoveAnalysis> {
        self.moves.iter().find(|known| known.mv == mv)
    }

    /// Whether it is proven that no move is better than [`Analysis::best`].
    pub fn best_is_proven(&self) -> bool {
        let best = self.best.and_then(|best| self.of(best));
        best.is_some_and(|best| {
            let mut others = self.moves.iter().filter(|other| other.mv != best.mv);
            others.all(|other| other.value.range().end() <= best.value.range().start())
        })
    }
}

/// What a search knows about one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "pit"))]
    pub mv: Move,
    /// The mover's value after it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    #[cfg_attr(feature = "schema", schema(value_type = crate::value::Evaluation))]
    pub value: Value,
    /// The best turn that begins with it.
    pub line: Vec<Move>,
    /// The search's guess at the value, whatever is proven.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) estimate: i32,
}

/// News from a search that is still running.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// The endgame table is growing to this many stones.
    Table(u32),
    /// This much is known so far.
    Search(&'a Analysis),
}
