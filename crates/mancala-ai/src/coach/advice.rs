use mancala_core::words::{self, Names};
use mancala_core::{Move, Pit, Position, Side};

use super::{Reason, Threat, reasons, threats, threats_after};
use crate::{Analysis, Certainty, MoveAnalysis, Value};

/// An [`Analysis`] with its explanations.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Advice {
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
    /// What to play, why, and how the game stands: a hint, as a few sentences.
    pub hint: Vec<String>,
    /// Every legal move, in order.
    pub moves: Vec<MoveAdvice>,
    /// What the opponent could do if it were their move.
    pub threats: Vec<Threat>,
    /// The positions searched.
    pub nodes: u64,
    /// The time taken.
    pub seconds: f64,
}

/// One move of an [`Advice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveAdvice {
    /// The move, its value and its best turn.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub analysis: MoveAnalysis,
    /// What speaks for it.
    pub reasons: Vec<Reason>,
    /// What the opponent can do once its best turn has been played.
    pub threats: Vec<Threat>,
}

impl Advice {
    /// Explains an analysis.
    pub fn new(analysis: Analysis, names: &Names) -> Advice {
        let Analysis { position, best, value, line, moves, nodes, seconds, .. } = analysis;
        let explain = |analysis: MoveAnalysis| {
            let pits: Vec<Pit> = analysis.line.iter().filter_map(|mv| mv.pit()).collect();
            let threats = threats_after(&position, &pits, names);
            MoveAdvice { reasons: reasons(&position, &analysis.line), threats, analysis }
        };
        Advice {
            hint: position
                .mover()
                .map_or(Vec::new(), |mover| hint(&position, mover, &line, value, names)),
            moves: moves.into_iter().map(explain).collect(),
            threats: position.mover().map_or(Vec::new(), |mover| threats(&position, !mover, names)),
            position,
            best,
            value,
            line,
            nodes,
            seconds,
        }
    }
}

/// The reasons that are worth saying aloud: at most two, and not an extra move that a chain implies.
pub(super) fn main_reasons(position: &Position, turn: &[Move]) -> Vec<Reason> {
    use super::Strategy::{BonusTurn, Chain, Finish, PrepareCapture};
    let mut all = reasons(position, turn);
    let first = all.first().map(|reason| reason.strategy);
    all.retain(|reason| {
        first != Some(Chain) || !matches!(reason.strategy, BonusTurn | PrepareCapture)
    });
    all.truncate(if first == Some(Finish) { 1 } else { 2 });
    all
}

fn hint(
    position: &Position,
    mover: Side,
    line: &[Move],
    value: Value,
    names: &Names,
) -> Vec<String> {
    let mut sentences = vec![match line {
        [Move::Swap] => "Swap.".to_owned(),
        _ => format!("Play {}.", words::turn(line)),
    }];
    sentences.extend(main_reasons(position, line).into_iter().map(|reason| reason.text));
    let verdict = value.describe(mover, names);
    sentences.push(if value.certainty() == Certainty::Estimate {
        format!("{verdict}.")
    } else {
        format!("{verdict} with best play.")
    });
    sentences
}
