use std::fmt;

use mancala_core::Rules;

use super::scale;
use crate::Value;

/// How much a move cost. Losing 4 stones or more is a mistake and 10 a blunder; a move that changes
/// the result is a grade worse than its stones alone, and a blunder if it turns a win into a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub enum Grade {
    /// No move was better.
    Best,
    /// The game swings here, but the engine cannot tell that another move was better.
    Unclear,
    /// It gave up a few stones, and not the result.
    Inaccuracy,
    /// It gave up several stones, or half a point.
    Mistake,
    /// It gave up many stones, or the game.
    Blunder,
}

/// The half points that a move is proven to give away.
pub(super) fn results_lost(best: Value, played: Value) -> i32 {
    (best.range().start().signum() - played.range().end().signum()).max(0)
}

impl Grade {
    pub(super) fn of(best: Value, played: Value, rules: Rules) -> Grade {
        let is_exact = best.exact().and(played.exact()).is_some();
        // A small difference between two estimates is noise, and so is the result that it implies.
        let results_lost = results_lost(best, played);
        // A grade that is proven by the result does not rest on estimated stones.
        let stones =
            if results_lost > 0 { best.surely_over(played) } else { best.guess() - played.guess() };
        let loss = stones.max(0).unsigned_abs().div_ceil(scale(rules).into());
        match (loss, results_lost) {
            (0, _) => Grade::Best,
            (1, 0) if !is_exact => Grade::Best,
            (10.., _) | (4.., 1) | (_, 2) => Grade::Blunder,
            (4.., _) | (_, 1) => Grade::Mistake,
            _ => Grade::Inaccuracy,
        }
    }

    /// The same for values from a search for the quickest win, whose margins do not compare: a move
    /// that is proven to win is as good as any, unless it is proven to win by less.
    pub(super) fn of_try(best: Value, tried: Value, rules: Rules) -> Grade {
        let keeps_the_win =
            rules.history_matters() && tried.result() == Some(1) && best.surely_over(tried) <= 0;
        if keeps_the_win { Grade::Best } else { Grade::of(best, tried, rules) }
    }

    /// Its identifier, such as `mistake`.
    pub const fn name(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Unclear => "unclear",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }

    /// The mean score of these grades, from 0 to 100, if any has one.
    pub fn accuracy_of(grades: impl IntoIterator<Item = Grade>) -> Option<u32> {
        let scores: Vec<u32> = grades.into_iter().filter_map(Grade::accuracy).collect();
        scores.iter().sum::<u32>().checked_div(scores.len() as u32)
    }

    const fn accuracy(self) -> Option<u32> {
        match self {
            Grade::Best => Some(100),
            Grade::Unclear => None,
            Grade::Inaccuracy => Some(70),
            Grade::Mistake => Some(35),
            Grade::Blunder => Some(0),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
