//! Weighs a move by a search of its position, and by what the rest of the game showed.
//!
//! Later moves set the value after a move. Only a search that sets the move beside a better one, or
//! a proof, may blame it: hindsight has seen further down the played line than down any other.

use mancala_core::Move;

use crate::coach::{Grade, scale};
use crate::{Analysis, MoveAnalysis, Value};

/// A swing of this many stones is not carried further back. It is three times as many in Toguz Kumalak.
const SWING: i32 = 4;

pub(super) struct Weighed {
    /// The move to prefer, which is the played one unless that is blamed.
    pub best: MoveAnalysis,
    pub played: MoveAnalysis,
    pub before: Value,
    pub after: Value,
    pub grade: Grade,
}

impl Weighed {
    /// `later` is the mover's value in the next position. Unless the search `is_trusted`, only a proof
    /// blames the move.
    pub fn new(
        analysis: &Analysis,
        mv: Move,
        later: Option<Value>,
        is_trusted: bool,
    ) -> Option<Weighed> {
        let (played, rules) = (analysis.of(mv)?, analysis.position.rules());
        let after = later.map_or(played.value, |later| within(later, played.value));
        let weighed = |best: &MoveAnalysis, before, grade| {
            Some(Weighed { best: best.clone(), played: played.clone(), before, after, grade })
        };
        let Some(rival) = rival(analysis, mv, after) else {
            return weighed(played, after, Grade::Best);
        };
        let others = analysis.moves.iter().filter(|it| it.mv != mv).map(|it| it.value);
        let upper = others.chain([after]).map(|it| *it.range().end()).max()?;
        let lower = *rival.value.range().start().max(after.range().start());
        let before = |loss: i32| Value::new(lower, upper.max(lower), after.guess() + loss);
        let grade = |loss: i32| Grade::of(before(loss), after, rules);

        let hope = rival.value.guess().min(analysis.value.guess());
        let expected = played.value.guess().max(within(played.value, after).guess());
        let (mut seen, mut shown) = (hope - expected, hope - after.guess());
        // A game that stops at a majority has proven margins that may fall short of an estimate, which
        // plays on. So unless the result changes, the estimates alone must show the loss too.
        if rules.history_matters() && hope.signum() == after.guess().signum() {
            seen = seen.min(rival.estimate - played.estimate);
            if after.result().and(rival.value.result()).is_some() {
                shown = seen;
            }
        }
        let (noise, swing) = (i32::from(scale(rules)), SWING * i32::from(scale(rules)));

        let is_proven = before(0).surely_over(after) > 0;
        if (is_proven || (is_trusted && seen > noise)) && grade(seen) != Grade::Best {
            // The loss goes as far towards what the game showed as its grade allows, or all the way if
            // the game showed much more.
            let mut loss = shown;
            while shown < seen + swing && grade(loss) != grade(seen) {
                loss += (seen - shown).signum();
            }
            weighed(&rival, before(loss), grade(loss))
        } else if shown > swing - noise && grade(shown) != Grade::Best {
            weighed(played, before(shown), Grade::Unclear)
        } else {
            weighed(played, before(0), Grade::Best)
        }
    }

    pub fn is_exact(&self) -> bool {
        self.before.exact().and(self.after.exact()).is_some()
    }

    pub fn is_decided(&self) -> bool {
        self.before.result().and(self.after.result()).is_some()
    }

    /// The better move and the played one with the values that the game gave them.
    pub fn to_refute(&self) -> [MoveAnalysis; 2] {
        [(&self.best, self.before), (&self.played, self.after)].map(|(known, value)| {
            // A proof from later on says nothing of the extra moves that this search guessed.
            let is_guessed = value.exact().is_some() && known.value.exact().is_none();
            let line = if is_guessed { vec![known.mv] } else { known.line.clone() };
            MoveAnalysis { value, line, ..*known }
        })
    }
}

/// The best of the other moves. One that is proven to beat the value `after` the played one comes first.
fn rival(analysis: &Analysis, played: Move, after: Value) -> Option<MoveAnalysis> {
    let others = analysis.moves.iter().filter(|it| it.mv != played);
    let rival = others.max_by_key(|it| {
        (it.value.surely_over(after) > 0, Some(it.mv) == analysis.best, it.value.guess())
    })?;
    let line = if Some(rival.mv) == analysis.best { &analysis.line } else { &rival.line };
    Some(MoveAnalysis { line: line.clone(), ..rival.clone() })
}

/// A value, narrowed by what `other` proves of the same position.
fn within(value: Value, other: Value) -> Value {
    let lower = *value.range().start().max(other.range().start());
    let upper = *value.range().end().min(other.range().end());
    Value::new(lower, upper.max(lower), value.guess())
}
