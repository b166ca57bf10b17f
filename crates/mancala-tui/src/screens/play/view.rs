//! How a game looks.

use mancala_core::{Stage, words};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Mode, Play};
use crate::input::Key;
use crate::screens::KeyHint;
use crate::screens::hands::Hands;
use crate::screens::sitting::{ASK_TO_RESIGN, Sitting};
use crate::screens::tabletop::Tabletop;
use crate::view::canvas::Canvas;
use crate::view::gauges::value_bar;

pub fn keys(play: &Play) -> Vec<KeyHint> {
    let (game, letter) = (play.local.game(), KeyHint::letter);
    let mut keys = match play.local.series().stage() {
        _ if play.mode == Mode::AskingToResign => {
            return vec![letter('y', "resign"), letter('n', "play on")];
        }
        Stage::Guessing(_) => return Hands::keys(),
        Stage::BetweenGames { .. } => vec![letter('n', "next game"), letter('e', "review")],
        Stage::Over { .. } => vec![letter('n', "rematch"), letter('e', "review")],
        Stage::Playing { .. } if play.is_watched() => {
            vec![letter('p', if play.mode == Mode::Paused { "go on" } else { "pause" })]
        }
        Stage::Playing { .. } => {
            let swap = game.can_swap().then(|| letter('s', "swap"));
            swap.into_iter()
                .chain(Tabletop::keys(game.position()))
                .chain([letter('t', "hint")])
                .collect()
        }
    };
    keys.extend([letter('u', "undo"), KeyHint::new(Key::Escape, "menu")]);
    keys.extend(game.next_redo().map(|_| letter('r', "redo")));
    if game.outcome().is_none() {
        keys.extend(
            (!play.is_watched())
                .then(|| letter('x', "resign"))
                .into_iter()
                .chain([letter('e', "review")]),
        );
    }
    keys.extend([
        letter('f', "flip"),
        letter('v', "value bar"),
        letter('w', "warnings"),
        letter('a', "analyse"),
        letter('o', "settings"),
    ]);
    keys
}

pub fn draw(play: &Play, canvas: &mut Canvas<'_>, area: Rect) {
    if let Stage::Guessing(step) = play.local.series().stage() {
        let asked = play.local.computer_to_act().is_none().then_some(&play.names);
        return play.hands.draw(canvas, area, step, play.told.last(), asked);
    }
    let sitting = Sitting {
        game: play.local.game(),
        names: &play.names,
        near: play.near,
        table: &play.table,
        told: &play.told,
        is_warned: canvas.settings.warnings && play.person_to_move().is_some(),
    };
    let urgent = urgent(play, canvas).map_or_else(|| sitting.prompts(canvas), |line| vec![line]);
    if let Some(row) = sitting.draw(canvas, area, &urgent, canvas.settings.value_bar) {
        draw_value(play, canvas, row);
    }
}

/// What takes the place of the usual prompts.
fn urgent(play: &Play, canvas: &Canvas<'_>) -> Option<(String, Style)> {
    let (series, theme) = (play.local.series(), canvas.theme);
    Some(match (play.mode, play.local.game().outcome()) {
        (Mode::AskingToResign, _) => (ASK_TO_RESIGN.to_owned(), theme.bad),
        _ if play.table.is_moving() => return None,
        (_, Some(outcome)) => {
            let score = if series.best_of() > 1 {
                words::series_score(series, &play.names)
            } else {
                String::new()
            };
            (format!("{} {score}", words::outcome(&outcome, &play.names)), theme.accent)
        }
        (Mode::Paused, _) => ("Paused.".to_owned(), theme.accent),
        (Mode::ShowingHint, _) => (
            play.current_advice().map_or("Thinking...".to_owned(), |advice| advice.hint.join(" ")),
            theme.good,
        ),
        _ if play.local.computer_to_act().is_some() && play.decided.is_none() => {
            ("Thinking...".to_owned(), Style::new().italic())
        }
        _ => return None,
    })
}

fn draw_value(play: &Play, canvas: &mut Canvas<'_>, row: Rect) {
    let advice = play.advice.as_ref().filter(|_| play.local.game().outcome().is_none());
    if let Some((advice, mover)) =
        advice.and_then(|advice| Some((advice, advice.position.mover()?)))
    {
        let value = if mover == play.near { advice.value } else { -advice.value };
        let is_guess = value.certainty() == mancala_ai::Certainty::Estimate;
        let words =
            value.describe(play.near, &play.names) + if is_guess { "" } else { " with best play" };
        value_bar(canvas, row, value.guess(), &words);
    }
}
