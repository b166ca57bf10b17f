use std::time::Duration;

use mancala_core::words::{self, Names};
use mancala_core::{Game, Move};

use super::{Threat, threats_after};
use crate::{Engine, Limits, Scope};

/// Why a player might want to take a move back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Warning {
    /// Whether it is proven that the game was won, and after this move is not.
    pub throws_away_win: bool,
    /// The threat that the move walks into, which a better move does not.
    pub threat: Option<Threat>,
    /// The warning in a sentence or two.
    pub text: String,
}

/// A warning for a move that throws away a win, or that walks into a threat and is the worse for it.
/// A sacrifice that costs nothing gets none. Unless `limits` say otherwise, it takes up to a second.
pub fn warning(
    engine: &Engine,
    game: &Game,
    mv: Move,
    names: &Names,
    limits: &Limits,
) -> Option<Warning> {
    /// Threats and losses smaller than this are part of every game.
    const WORTH_A_WARNING: u16 = 3;
    let analysis =
        engine.analyze(game, Scope::BestAnd(mv), &limits.or_time(Duration::from_secs(1)));
    let played = analysis.of(mv).filter(|_| analysis.best != Some(mv))?.value;
    let throws_away_win = *analysis.value.range().start() > 0 && *played.range().end() <= 0;
    let biggest = |turn: &[Move]| {
        let pits: Vec<_> = turn.iter().filter_map(|mv| mv.pit()).collect();
        threats_after(game.position(), &pits, names).into_iter().next()
    };
    let unavoidable = biggest(&analysis.line).map_or(0, |threat| threat.stones);
    let is_costly = analysis.value.guess() - played.guess() >= WORTH_A_WARNING.into();
    let threat = biggest(&[mv])
        .filter(|threat| is_costly && threat.stones >= WORTH_A_WARNING.max(unavoidable + 1));
    let mut sentences: Vec<String> = threat.iter().map(|threat| threat.text.clone()).collect();
    if throws_away_win {
        let what = mv.pit().map_or("swapping".to_owned(), |pit| format!("pit {pit}"));
        sentences.push(words::capitalised(&format!("{what} lets a sure win slip away.")));
    }
    (!sentences.is_empty()).then(|| Warning { throws_away_win, threat, text: sentences.join(" ") })
}
