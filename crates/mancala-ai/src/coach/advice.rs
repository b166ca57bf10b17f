use std::time::Duration;

use mancala_core::{Game, Move, Pit, Position, Preview};

use super::reasons::{main_of, reasons_apart};
use super::refutation::Refuter;
use super::{
    Fact, Grade, Reason, Refutation, Strategy, Threat, ThreatKind, reasons, threats, threats_after,
};
use crate::{Analysis, Engine, Limits, MoveAnalysis, Value};

/// How long to search for a hint, at most.
pub const HINT_TIME: Duration = Duration::from_secs(2);

/// An [`Analysis`] with its explanations.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = AdviceFacts))]
#[non_exhaustive]
pub struct Advice {
    /// The position.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Position,
    /// The best move, unless the game is over.
    pub best: Option<Move>,
    /// The position's value.
    #[cfg_attr(feature = "serde", serde(flatten))]
    #[cfg_attr(feature = "schema", schema(value_type = crate::value::Evaluation))]
    pub value: Value,
    /// The whole best turn.
    pub line: Vec<Move>,
    /// Every legal move, in order.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub moves: Vec<MoveAdvice>,
    /// What the opponent could do if it were their move.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub threats: Vec<Threat>,
    /// The positions searched.
    pub nodes: u64,
    /// The time taken.
    pub seconds: f64,
}

/// Why an [`Advice`]'s best move is advised.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What speaks for it on the board.
    pub grounds: Grounds,
    /// The least that it is proven to gain over any other move, if there is one. It is negative
    /// while another may be better.
    pub lead: Option<i32>,
}

/// What speaks for the move of a [`Hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// One or two reasons that tell it from the other moves.
    Telling(Vec<Reason>),
    /// A reason that holds for other moves too.
    Shared(Reason),
    /// It carries out no strategy.
    Quiet {
        /// What it does.
        sown: Preview,
        /// Whether it leaves no capture to answer with.
        is_safe: bool,
    },
    /// Nothing but the search.
    Search,
}

/// One move of an [`Advice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = MoveAdviceFacts))]
#[non_exhaustive]
pub struct MoveAdvice {
    /// The move, its value and its best turn.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub analysis: MoveAnalysis,
    /// What speaks for it, and not for a better move.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub reasons: Vec<Reason>,
    /// What the opponent can do once its best turn has been played.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub threats: Vec<Threat>,
    /// What punishes it, if it is not best and the advice has been [refuted](Advice::refuted).
    #[cfg_attr(feature = "serde", serde(skip))]
    pub refutation: Option<Refutation>,
    /// Its [`judgement`], once the advice has been refuted.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub judgement: Option<Judgement>,
}

/// Whether a move is right or wrong, and how far that is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// No move is better.
    Right,
    /// It is proven to win, though another move may win by more.
    Wins,
    /// No move seems to be better.
    SeemsRight,
    /// It costs exactly this many stones.
    Costs(i32),
    /// It costs this many or more.
    CostsAtLeast(i32),
    /// It is estimated to cost this many.
    SeemsToCost(i32),
}

/// Judges a move in an analysis's scope. A wrong one is one that has a [`Refutation`].
pub fn judgement(analysis: &Analysis, mv: Move) -> Option<Judgement> {
    Some(judged(&analysis.position, analysis.best?, analysis.value, analysis.of(mv)?))
}

fn judged(position: &Position, best: Move, value: Value, tried: &MoveAnalysis) -> Judgement {
    let grade = Grade::of_try(value, tried.value, position.rules());
    match value.surely_over(tried.value) {
        _ if tried.value.surely_over(value) >= 0 => Judgement::Right,
        _ if grade == Grade::Best && tried.value.result() == Some(1) => Judgement::Wins,
        _ if tried.mv == best || grade == Grade::Best => Judgement::SeemsRight,
        loss if value.exact().and(tried.value.exact()).is_some() => Judgement::Costs(loss),
        least @ 1.. => Judgement::CostsAtLeast(least),
        _ => Judgement::SeemsToCost(value.guess() - tried.value.guess()),
    }
}

impl Advice {
    /// Explains an analysis.
    pub fn new(analysis: Analysis) -> Advice {
        let Analysis { position, best, value, line, mut moves, nodes, seconds, .. } = analysis;
        if let Some(known) = moves.iter_mut().find(|known| Some(known.mv) == best) {
            known.line.clone_from(&line);
        }
        let reasons = reasons_apart(&position, &moves.iter().collect::<Vec<_>>());
        let explain = |(analysis, reasons): (MoveAnalysis, Vec<Reason>)| {
            let pits: Vec<Pit> = analysis.line.iter().filter_map(|mv| mv.pit()).collect();
            let threats = threats_after(&position, &pits);
            MoveAdvice { analysis, reasons, threats, refutation: None, judgement: None }
        };
        Advice {
            moves: moves.into_iter().zip(reasons).map(explain).collect(),
            threats: position.mover().map_or(Vec::new(), |mover| threats(&position, !mover)),
            position,
            best,
            value,
            line,
            nodes,
            seconds,
        }
    }

    /// Adds the refutation of every move that is not best, in the game that was analysed. A best move
    /// with no reason gets one from them. Unless `limits` say otherwise, it takes about a second at most.
    #[must_use]
    pub fn refuted(mut self, engine: &Engine, game: &Game, limits: &Limits) -> Advice {
        let Some(at) = self.best_at() else { return self };
        let best = self.moves[at].analysis.clone();
        let mut refuter = Refuter::new(engine, game, &best, limits);
        for MoveAdvice { analysis, refutation, judgement, .. } in &mut self.moves {
            *judgement = Some(judged(&self.position, best.mv, self.value, analysis));
            *refutation = refuter.refute_if_wrong(analysis);
        }
        if self.moves[at].reasons.is_empty() {
            let refutations = self.moves.iter().filter_map(|mv| mv.refutation.as_ref());
            let soonest =
                refutations.filter(|it| it.gist().is_some()).min_by_key(|it| it.moves.len());
            let fact = soonest.map(|it| Fact::Outplays(Box::new(it.clone())));
            self.moves[at].reasons.extend(fact.and_then(|it| Reason::new(&self.position, it)));
        }
        self
    }

    /// Why to play the best move, unless the game is over.
    pub fn hint(&self) -> Option<Hint> {
        let best = &self.moves[self.best_at()?];
        let others = self.moves.iter().filter(|other| other.analysis.mv != best.analysis.mv);
        let lead = others.map(|it| best.analysis.value.surely_over(it.analysis.value)).min();
        Some(Hint { grounds: self.grounds(best), lead })
    }

    fn best_at(&self) -> Option<usize> {
        self.moves.iter().position(|mv| Some(mv.analysis.mv) == self.best)
    }

    fn grounds(&self, best: &MoveAdvice) -> Grounds {
        if !best.reasons.is_empty() {
            return Grounds::Telling(main_of(best.reasons.clone()));
        }
        // A denial holds up another move as a warning, which may be no worse.
        let mut shared = reasons(&self.position, &self.line).into_iter();
        if let Some(reason) = shared.find(|reason| reason.strategy != Strategy::Deny) {
            return Grounds::Shared(reason);
        }
        let sown = best.analysis.mv.pit().and_then(|pit| self.position.preview(pit).ok());
        let Some(sown) = sown else { return Grounds::Search };
        let is_safe = Strategy::Capture.suits(self.position.rules())
            && best.threats.iter().all(|threat| threat.kind == ThreatKind::LongTurn)
            && sown.after.mover() == Some(!sown.side);
        Grounds::Quiet { sown, is_safe }
    }
}
