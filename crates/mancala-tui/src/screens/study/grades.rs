//! What a review says of the game's next move.

use mancala_core::{Game, Place, Side};
use mancala_terminal::columns::cut;
use mancala_words::coach::{Grade, Review, ReviewedMove, ValueWords, nth_move};
use mancala_words::{Names, say};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use crate::theme::Theme;
use crate::view::board::{Note, Scene};
use crate::view::canvas::Canvas;
use crate::view::gauges;

pub fn accuracies(review: &Review, near: Side, names: &Names) -> Option<String> {
    let accuracy = |side| {
        let (name, percent) = (names.name(side), review.accuracy[side]?);
        Some(say!("tui-review-accuracy", name, percent, is_exact = review.exact))
    };
    let players: Vec<String> = [near, !near].into_iter().filter_map(accuracy).collect();
    (!players.is_empty()).then(|| say!("tui-review-accuracies", players = players.join(", ")))
}

/// The mistake after this ply, or the one before it, going round.
pub fn mistake_from(review: &Review, ply: usize, is_forward: bool) -> Option<usize> {
    let mistakes = || review.moves.iter().filter(|mv| mv.grade >= Grade::Mistake).map(|mv| mv.ply);
    if is_forward {
        mistakes().find(|&later| later > ply).or(mistakes().next())
    } else {
        mistakes().rfind(|&earlier| earlier < ply).or(mistakes().next_back())
    }
}

pub fn text(
    review: &Review,
    mv: &ReviewedMove,
    game: &Game,
    names: &Names,
    theme: Theme,
) -> [(String, Style); 3] {
    let mut heading = vec![say!(
        "tui-review-move",
        number = mv.ply + 1,
        count = review.moves.len(),
        nth_move = nth_move(game, mv.ply, names),
        played = mancala_terminal::listed(&game.history()[mv.ply])
    )];
    if review.turning_point == Some(mv.ply) {
        heading.push(say!("tui-review-turning-point", is_exact = review.exact));
    } else if review.best_move == Some(mv.ply) {
        heading.push(say!("tui-review-best-of-game", is_exact = review.exact));
    }
    let praise = say!("tui-review-best", is_exact = mv.exact);
    let reason = mv.reasons.first().map_or("", |reason| &reason.text);
    let verdict = match mv.grade {
        _ if mv.forced => (say!("tui-review-forced"), Style::new()),
        Grade::Best => (format!("{praise} {reason}"), theme.good),
        Grade::Mistake | Grade::Blunder => (mv.text.clone(), theme.bad),
        _ => (mv.text.clone(), Style::new()),
    };
    let is_last = mv.ply + 1 == review.moves.len();
    let sentence = if is_last { review.result.clone() } else { mv.after.verdict(mv.side, names) };
    [(heading.join(" "), theme.accent), verdict, (say!("tui-review-after", sentence), Style::new())]
}

/// Points out the move that was played, and the best one.
pub fn show(mv: &ReviewedMove, scene: &mut Scene<'_>) {
    let [played, best] = [mv.mv, mv.best].map(|it| it.pit().map(|pit| Place::Pit(mv.side, pit)));
    if scene.chosen.is_none() {
        (scene.chosen, scene.landing) = (played, best);
    }
    let played_note = played.map(|place| {
        let wordings =
            vec![say!("tui-review-note-played"), say!("tui-review-note-move"), "●".to_owned()];
        Note { place, wordings, is_good: false }
    });
    let best_note = best.filter(|_| best != played).map(|place| {
        let sign = if mv.exact { "★" } else { "★?" };
        let wordings = vec![say!("tui-review-note-best", is_exact = mv.exact), sign.to_owned()];
        Note { place, wordings, is_good: true }
    });
    scene.notes = Some(played_note.into_iter().chain(best_note).collect());
}

pub fn chart(review: &Review, ply: usize, scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let sign = if scene.near == Side::South { 1 } else { -1 };
    let mark = |mv: &ReviewedMove| match mv.grade {
        Grade::Blunder => "!",
        Grade::Mistake => "?",
        _ => "─",
    };
    let values = review.south_values().into_iter().skip(1).zip(&review.moves);
    let points: Vec<_> = values.map(|(value, mv)| (sign * value, mark(mv))).collect();
    let [legend, bars] =
        Layout::horizontal([Constraint::Length(10), Constraint::Fill(1)]).areas(area);
    let [near, far] = [scene.near, !scene.near].map(|side| cut(scene.names.name(side), 9));
    canvas.put(legend.x, legend.y, near, canvas.theme.good);
    canvas.put(legend.x, legend.bottom() - 1, far, canvas.theme.bad);
    gauges::chart(canvas, bars, &points, ply);
}
