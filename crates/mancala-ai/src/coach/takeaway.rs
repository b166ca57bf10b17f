//! What a player takes away from a reviewed game: one thing to learn, and mistakes to try again.

use std::cmp::Reverse;

use mancala_core::{Game, Order, Pit, Position, Side};

use super::puzzle::from_south;
use super::{Grade, Review, ReviewedMove, Strategy};

/// The one thing to learn from a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TakeawayFacts))]
#[non_exhaustive]
pub struct Takeaway {
    /// The ply of the move that it is about.
    pub ply: usize,
    /// The idea behind it, if that has a name.
    pub strategy: Option<Strategy>,
    /// Whether it is a move to repeat, since the player made no mistake.
    pub praise: bool,
    /// Whether all that it says is proven.
    pub exact: bool,
}

/// A move that cost a player much. [`Puzzle::of_mistake`](super::Puzzle::of_mistake) poses it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Mistake {
    /// The position before it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Position,
    /// The pit that was played.
    pub played: Pit,
}

impl Mistake {
    /// The mistake of playing this pit here.
    pub const fn new(position: Position, played: Pit) -> Mistake {
        Mistake { position, played }
    }
}

impl ReviewedMove {
    fn idea(&self) -> Option<Strategy> {
        let missed = self.refutation.as_ref().and_then(|refutation| refutation.idea);
        missed.or(self.reasons.first().map(|reason| reason.strategy))
    }
}

impl Review {
    /// The most mistakes of one player that a game gives to try again.
    pub const MOST_MISTAKES: usize = 3;

    /// A side's mistakes, the proven ones first, and then the most instructive: one whose punishment
    /// can be seen on the board teaches more than a costlier one that only a search can see.
    fn instructive(&self, side: Side) -> Vec<&ReviewedMove> {
        let mut mistakes: Vec<&ReviewedMove> =
            self.moves.iter().filter(|mv| mv.side == side && mv.grade >= Grade::Mistake).collect();
        mistakes.order_by_key(|mv| {
            let is_plain = mv.refutation.as_ref().is_some_and(|it| it.shows && !it.slow);
            Reverse((mv.is_proven(), is_plain, mv.idea().is_some(), mv.grade, mv.loss))
        });
        mistakes
    }

    /// What this side has most to learn from in the reviewed `game`; or, if they made no mistake,
    /// their best move. There is none for a side with no choice that could be judged.
    pub fn takeaway(&self, game: &Game, side: Side) -> Option<Takeaway> {
        let chosen = || self.moves.iter().filter(|mv| mv.side == side && !mv.forced);
        let best = super::review::best_move(chosen(), game).and_then(|ply| self.moves.get(ply));
        let slip = chosen().find(|mv| mv.grade == Grade::Inaccuracy);
        let mv = self.instructive(side).first().copied().or(best).or(slip)?;
        let praise = mv.grade == Grade::Best;
        let exact = if praise { chosen().all(|mv| mv.exact) } else { mv.is_proven() };
        Some(Takeaway { ply: mv.ply, strategy: mv.idea(), praise, exact })
    }

    /// This side's most instructive proven mistakes in the reviewed `game`, turned so that South moves.
    pub fn mistakes(&self, game: &Game, side: Side) -> Vec<Mistake> {
        // A position alone does not hold the right to swap, on which the first two turns depend.
        let first_ply = match game.turns().get(2) {
            _ if !game.rules().pie() => 0,
            Some(turn) => turn.ply,
            None => game.ply(),
        };
        let mistake = |mv: &ReviewedMove| {
            let turned = from_south(&game.history().get(mv.ply)?.before)?;
            let position =
                Position::new(game.rules().with_pie(false), *turned.board(), Side::South);
            Some(Mistake::new(position.ok()?, mv.mv.pit()?))
        };
        // Where games can be solved, a puzzle is judged by its stones, and not by its result alone.
        let can_be_posed = |mv: &&ReviewedMove| {
            mv.ply >= first_ply && (mv.exact || (game.rules().history_matters() && mv.is_proven()))
        };
        let mistakes = self.instructive(side).into_iter().filter(can_be_posed);
        mistakes.filter_map(mistake).take(Review::MOST_MISTAKES).collect()
    }
}
