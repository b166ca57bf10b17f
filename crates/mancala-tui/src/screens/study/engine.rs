//! What the engine makes of the position on the board.

use std::time::Duration;

use mancala_ai::{Progress, Scope};
use mancala_core::{Game, Move, Pit, Place};
use mancala_words::coach::{Advice, MoveAdvice};
use mancala_words::{self as words, Names, say};

use crate::message::Reply;
use crate::screen::Context;
use crate::view::board::Note;

const LONGEST_SEARCH: Duration = Duration::from_secs(20);
const LONGEST_LINE: usize = 10;

pub fn search(game: Game, cx: &mut Context) {
    cx.think(move |engine, limits, send| {
        let mut shown = Vec::new();
        let mut report = |progress: Progress<'_>| {
            if let Progress::Search(known) = progress
                && known.moves != shown
            {
                shown.clone_from(&known.moves);
                send(Reply::Analysis { analysis: known.clone(), is_final: false });
            }
        };
        let time = if game.rules().history_matters() { LONGEST_SEARCH / 5 } else { LONGEST_SEARCH };
        let limits = limits.clone().time(time);
        let analysis = engine.analyze_with(&game, Scope::EveryMove, &limits, &mut report);
        send(Reply::Analysis { analysis, is_final: true });
    });
}

pub fn is_proven(advice: &Advice) -> bool {
    advice.moves.iter().all(|mv| mv.analysis.value.exact().is_some())
}

/// Each pit's value.
pub fn notes(advice: &Advice) -> Vec<Note> {
    let note = |mv: &MoveAdvice| {
        let analysis = &mv.analysis;
        let is_as_good = analysis.value.exact().is_some() && analysis.value == advice.value;
        let is_best = is_as_good || advice.best == Some(analysis.mv);
        let note = format!("{}{}", analysis.value, if is_best { "★" } else { "" });
        let place = Place::Pit(advice.position.mover()?, analysis.mv.pit()?);
        Some(Note { place, wordings: vec![note], is_good: is_best })
    };
    advice.moves.iter().filter_map(note).collect()
}

/// What speaks for and against the chosen pit; or else what to play, and how the game may go on.
pub fn sentences(
    advice: &Advice,
    likely: &[Move],
    chosen: Option<Pit>,
    names: &Names,
) -> Vec<String> {
    let is_chosen = |mv: &&MoveAdvice| chosen.is_some() && mv.analysis.mv.pit() == chosen;
    if let Some(mv) = advice.moves.iter().find(is_chosen) {
        let preview = chosen.and_then(|pit| advice.position.preview(pit).ok());
        let preview = preview.map(|preview| words::preview(&preview, names));
        let reasons = mv.reasons.iter().take(1).map(|reason| reason.text.clone());
        let threats = mv.threats.iter().take(1).map(|threat| threat.consequence.clone());
        return preview.into_iter().chain(reasons).chain(threats).collect();
    }
    let line = (likely.len() > advice.line.len() && likely.starts_with(&advice.line)).then(|| {
        let moves = words::line(&advice.position, likely.iter().copied().take(LONGEST_LINE));
        say!("tui-study-likely-line", moves = moves.join(" "))
    });
    advice.hint.iter().cloned().chain(line).collect()
}
