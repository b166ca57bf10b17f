//! Shows why a move is bad: best play from it until the loss is on the board, beside best play from
//! a better move.

mod cause;
mod line;

use std::time::Duration;

use cause::Contrast;
pub use cause::{Cause, Gain};
pub use line::Turn;
use line::{Line, Lookahead};
use mancala_core::{Game, Move, Pit, Position};

use super::reasons::telling_reasons;
use super::{Grade, Strategy, Threat, scale};
use crate::{Analysis, Engine, Limits, MoveAnalysis};

/// The most turns that a line shows, with that of the move itself. What comes later is summed up.
const SHOWN_TURNS: usize = 6;

/// What punishes a move, and what a better one keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RefutationFacts))]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Refutation {
    /// Best play from after the move until the loss shows, for six turns at most. It is empty if the
    /// move ends the game, or no line shows the loss.
    pub moves: Vec<Move>,
    /// The position there.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Position,
    /// The better move, and best play from it for as many turns.
    pub better: Vec<Move>,
    /// The idea that tells the two moves apart, if one can be named.
    pub idea: Option<Strategy>,
    /// Whether no one gain in the lines explains the loss.
    pub slow: bool,
    /// Whether best play brings the loss onto the board. If not, no line is offered.
    pub shows: bool,
    /// Whether every move of both lines is proven to be best.
    pub exact: bool,
    /// Whether the move is proven to be the worse one.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub is_worse: bool,
    /// Where the loss comes from.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub cause: Cause,
    /// The whole line of the move, from the turn that it begins until the loss shows.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub played_turns: Vec<Turn>,
    /// The line of the better move.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub better_turns: Vec<Turn>,
}

impl Refutation {
    /// Refutes a move, given an analysis of the game's position that has it in its scope. An illegal
    /// move has no refutation, and nor has one that loses nothing. Unless `limits` say otherwise, it
    /// takes up to about a second.
    pub fn of(
        engine: &Engine,
        game: &Game,
        analysis: &Analysis,
        mv: Move,
        limits: &Limits,
    ) -> Option<Refutation> {
        let best = MoveAnalysis {
            value: analysis.value,
            line: analysis.line.clone(),
            ..*analysis.of(analysis.best?)?
        };
        let mut refuter = Refuter::new(engine, game, &best, limits);
        refuter.refute_if_wrong(analysis.of(mv)?)
    }

    /// Whether this threat is the answer that it rests on.
    pub fn tells(&self, threat: &Threat) -> bool {
        let moves = || threat.moves.iter().map(|&pit| Move::Pit(pit));
        matches!(self.cause, Cause::Allows(_, 1))
            && self.played_turns.get(1).is_some_and(|it| moves().eq(it.moves.iter().copied()))
    }

    /// What its lines say for the better move, if a gain in them explains the loss.
    pub(super) fn gist(&self) -> Option<(Strategy, Vec<Pit>, u16)> {
        let (played, better) = (&self.played_turns[..], &self.better_turns[..]);
        let contrast = Contrast { side: played[0].side, played, better };
        let idea = contrast.idea(self.cause, &played[0].before)?;
        let pits = self.better[0].pit().into_iter().collect();
        (self.cause != Cause::WrongSide).then(|| (idea, pits, contrast.stones(self.cause)))
    }
}

/// Sets any number of moves beside the best one, whose line is searched once.
pub(super) struct Refuter<'a> {
    game: &'a Game,
    best: &'a MoveAnalysis,
    better: Line,
    lookahead: Lookahead<'a>,
}

impl<'a> Refuter<'a> {
    pub fn new(
        engine: &'a Engine,
        game: &'a Game,
        best: &'a MoveAnalysis,
        limits: &Limits,
    ) -> Self {
        let lookahead = Lookahead::new(engine, limits.or_time(Duration::from_secs(1)));
        Refuter { game, best, better: Line::new(game, best), lookahead }
    }

    pub fn refute_if_wrong(&mut self, tried: &MoveAnalysis) -> Option<Refutation> {
        let grade = Grade::of_try(self.best.value, tried.value, self.game.rules());
        if tried.mv == self.best.mv || grade == Grade::Best { None } else { self.refute(tried) }
    }

    pub fn refute(&mut self, played: &MoveAnalysis) -> Option<Refutation> {
        let (start, side) = (self.game.position(), self.game.mover()?);
        let loss = self.best.value.guess() - played.value.guess();
        let mut line = Line::new(self.game, played);
        let is_proven = self.best.value.exact().and(played.value.exact()).is_some();
        let count = self.turns_to_show(&mut line, loss, is_proven);
        let contrast = Contrast {
            side,
            played: line.turns(count.unwrap_or(1), &self.lookahead),
            better: self.better.turns(count.unwrap_or(1), &self.lookahead),
        };
        contrast.played.first().and(contrast.better.first())?;
        let cause = if count.is_some() { contrast.cause(loss) } else { Cause::Slow };
        let telling = || Some(telling_reasons(start, self.best, played).first()?.strategy);
        let idea = match cause {
            // Every loss lets the opponent win something in the end, which says nothing of this one.
            Cause::Slow | Cause::Allows(_, 2..) => telling(),
            Cause::Misses(_, 3..) => telling().or(contrast.idea(cause, start)),
            _ => contrast.idea(cause, start).or_else(telling),
        };
        let mut end = self.game.clone();
        let shown = shown_moves(contrast.played);
        let shown = if count.is_some() { &shown[..] } else { &shown[..1] };
        shown.iter().try_for_each(|&mv| end.play_with(mv, |_| {}).ok().map(drop))?;
        Some(Refutation {
            moves: shown[1..].to_vec(),
            position: *end.position(),
            better: shown_moves(contrast.better),
            idea,
            slow: contrast.is_slow(cause),
            shows: count.is_some(),
            exact: contrast.played.iter().chain(contrast.better).all(|turn| turn.is_proven),
            is_worse: self.best.value.surely_over(played.value) > 0,
            cause,
            played_turns: contrast.played.to_vec(),
            better_turns: contrast.better.to_vec(),
        })
    }

    /// After how many turns a third of the loss is on the board, and is still there a turn of each
    /// player later. Failing that, the most turns that are looked at, if some of it is there then.
    fn turns_to_show(&mut self, line: &mut Line, loss: i32, is_proven: bool) -> Option<usize> {
        // A proven loss is all there when the game ends. An estimate may be far too large.
        let most_turns = if is_proven { 200 } else { 30 };
        let (side, scale) = (self.game.mover()?, i32::from(scale(self.game.rules())));
        let enough = ((loss + 2) / 3).max(2).min(loss);
        let enough = if is_proven { enough } else { enough.min(4 * scale) };
        let (mut shown, mut partly_shown) = (None, None);
        for count in (2..=most_turns).step_by(2) {
            let played = line.turns(count, &self.lookahead);
            let better = self.better.turns(count, &self.lookahead);
            played.first().and(better.first())?;
            let contrast = Contrast { side, played, better };
            let (is_fair, shows) = (contrast.is_fair(), contrast.shows(enough));
            if shown.is_some() && (shows || !is_fair) {
                break;
            }
            shown = (is_fair && shows).then_some(count);
            if is_fair {
                partly_shown = (contrast.gap() > 0).then_some(count);
            }
            if contrast.is_over() {
                break;
            }
        }
        shown.or(partly_shown)
    }
}

fn shown_moves(turns: &[Turn]) -> Vec<Move> {
    turns.iter().take(SHOWN_TURNS).flat_map(|turn| turn.moves.clone()).collect()
}
