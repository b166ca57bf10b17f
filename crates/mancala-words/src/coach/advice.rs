//! Hints, and the verdict on a move that is tried.

use mancala_ai::coach::{self as facts, Grounds, Judgement};
use mancala_ai::{Analysis, Engine, Limits};
use mancala_core::{Game, Move, Position, Preview};

use super::arguments::{landing, written};
use super::labels::ValueWords;
use super::reasons::{self, Reason};
use super::refutation::Refutation;
use super::threats::Threat;
use crate::{Names, pit_label, say, turn_from};

/// An analysis with its explanations.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Advice {
    /// All that is not text.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub facts: facts::Advice,
    /// What to play, why, and how the game stands: a hint, as a few sentences.
    pub hint: Vec<String>,
    /// The same sentences by what they say, unless the game is over.
    pub hint_parts: Option<Hint>,
    /// Every legal move, in order.
    pub moves: Vec<MoveAdvice>,
    /// What the opponent could do if it were their move.
    pub threats: Vec<Threat>,
}

/// The sentences of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Hint {
    /// What to play.
    pub play: String,
    /// Why, in one sentence or two.
    pub reasons: Vec<String>,
    /// How the game stands.
    pub verdict: String,
}

/// One move, with what speaks for it and against it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct MoveAdvice {
    /// All that is not text.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub facts: facts::MoveAdvice,
    /// What speaks for it, and not for a better move.
    pub reasons: Vec<Reason>,
    /// What the opponent can do once its best turn has been played.
    pub threats: Vec<Threat>,
    /// What punishes it, if it is not best and the advice has been refuted.
    pub refutation: Option<Refutation>,
    /// Once the advice has been refuted: whether it is right or wrong, in a sentence that gives no
    /// better move away.
    pub verdict: Option<String>,
}

impl Advice {
    /// Explains an analysis, from the viewpoint of the names.
    pub fn new(analysis: Analysis, names: &Names) -> Advice {
        Advice::told(facts::Advice::new(analysis), names)
    }

    /// Adds the [refutation](facts::Advice::refuted) of every move that is not best.
    #[must_use]
    pub fn refuted(self, engine: &Engine, game: &Game, names: &Names, limits: &Limits) -> Advice {
        Advice::told(self.facts.refuted(engine, game, limits), names)
    }

    /// The hint without its verdict on the game, for a game against a level that is
    /// [fallible](mancala_ai::Level::is_fallible).
    #[must_use]
    pub fn without_verdict(mut self) -> Advice {
        if let Some(Hint { play, reasons, .. }) = self.hint_parts.clone() {
            self.hint = [vec![play], reasons].concat();
        }
        self
    }

    fn told(facts: facts::Advice, names: &Names) -> Advice {
        let told = |mv: &facts::MoveAdvice| MoveAdvice {
            facts: mv.clone(),
            reasons: Reason::all(&mv.reasons, names),
            threats: Threat::all(&mv.threats, names),
            refutation: mv.refutation.clone().map(|it| Refutation::told(it, names)),
            verdict: mv.judgement.map(|it| verdict(&facts.position, mv.analysis.mv, it)),
        };
        let hint_parts = hint(&facts, names);
        let sentences = |it: Hint| [vec![it.play], it.reasons, vec![it.verdict]].concat();
        Advice {
            hint: hint_parts.clone().map_or(Vec::new(), sentences),
            hint_parts,
            moves: facts.moves.iter().map(told).collect(),
            threats: Threat::all(&facts.threats, names),
            facts,
        }
    }
}

fn hint(advice: &facts::Advice, names: &Names) -> Option<Hint> {
    let facts::Hint { grounds, lead, .. } = advice.hint()?;
    let turn = turn_from(&advice.position, advice.line.iter().copied());
    let play = match (advice.line == [Move::Swap], lead.is_none_or(|lead| lead >= 0)) {
        (true, true) => say!("hint-swap"),
        (true, false) => say!("hint-swap-estimated"),
        (false, true) => say!("hint-play", turn),
        (false, false) => say!("hint-play-estimated", turn),
    };
    let others = match lead {
        None => say!("hint-only-move"),
        Some(..0) => say!("hint-none-seems-better"),
        Some(0) => say!("hint-none-better"),
        Some(stones) => say!("hint-others-cost", stones),
    };
    let reasons = match grounds {
        Grounds::Telling(all) => all.iter().map(|it| reasons::sentence(it, names)).collect(),
        Grounds::Shared(reason) => vec![reasons::sentence(&reason, names), others],
        Grounds::Quiet { sown, is_safe } => vec![quiet_move(&sown, is_safe, names), others],
        Grounds::Search => vec![others],
    };
    Some(Hint { play, reasons, verdict: advice.value.verdict(advice.position.mover()?, names) })
}

fn quiet_move(sown: &Preview, is_safe: bool, names: &Names) -> String {
    let (who, opponent, rules) = (names.who(sown.side), names.who(!sown.side), sown.after.rules());
    let pit = pit_label(rules, sown.side, sown.pit);
    match (sown.stored, sown.sent + sown.conceded) {
        (0, 0) => say!("hint-sends-nothing", who, opponent, pit, is_safe),
        (0, _) => {
            let (owner, landing) = (names.who(sown.landing.side()), landing(rules, sown.landing));
            say!("hint-ends-in", who, opponent, pit, owner, landing, is_safe)
        }
        (stones, _) => say!("hint-stores", who, opponent, pit, stones, is_safe),
    }
}

/// Whether a move in an analysis's scope is right or wrong, in a sentence that says if that is only
/// an estimate. A wrong one is one that has a [`Refutation`].
pub fn judgement(analysis: &Analysis, mv: Move) -> Option<String> {
    Some(verdict(&analysis.position, mv, facts::judgement(analysis, mv)?))
}

fn verdict(before: &Position, mv: Move, judgement: Judgement) -> String {
    let (mv, form) = written(before, mv);
    match judgement {
        Judgement::Right => say!("judgement-right", move = mv),
        Judgement::Wins => say!("judgement-wins", move = mv, form),
        Judgement::SeemsRight => say!("judgement-seems-right", move = mv, form),
        Judgement::Costs(stones) => say!("judgement-costs", move = mv, form, stones),
        Judgement::CostsAtLeast(stones) => {
            say!("judgement-costs-at-least", move = mv, form, stones)
        }
        Judgement::SeemsToCost(stones) => say!("judgement-seems-to-cost", move = mv, form, stones),
    }
}
