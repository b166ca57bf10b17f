//! How an online game looks.

use mancala_core::Side;
use mancala_server::protocol::Stage;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Remote, Shown};
use crate::heading::game_name;
use crate::screens::KeyHint;
use crate::screens::hands::Hands;
use crate::screens::sitting::{ASK_TO_RESIGN, Sitting};
use crate::screens::tabletop::Tabletop;
use crate::view::canvas::{Canvas, middle};

pub fn title(remote: &Remote) -> (String, String) {
    let Some(shown @ Shown { view, .. }) = &remote.shown else {
        return ("Online".to_owned(), String::new());
    };
    let player = |side: Side| {
        let mut parts = vec![shown.names.name(side).chars().take(12).collect()];
        parts.extend((view.series.best_of > 1).then(|| view.series.score[side].to_string()));
        parts.extend(view.clock.map(|clock| {
            let used = if clock.running == Some(side) {
                remote.now.saturating_sub(shown.since)
            } else {
                std::time::Duration::ZERO
            };
            let seconds = clock.left[side].saturating_sub(used.as_millis() as u64).div_ceil(1000);
            format!("{}:{:02}", seconds / 60, seconds % 60)
        }));
        parts.extend(
            (!view.players[side].connected && !remote.plays(side)).then(|| "(away)".to_owned()),
        );
        parts.join(" ")
    };
    let status = match (remote.is_connected, view.waiting) {
        (false, _) => "Reconnecting...".to_owned(),
        (true, true) => String::new(),
        (true, false) => format!("{} · {}", player(remote.near), player(!remote.near)),
    };
    (game_name(&view.rules), status)
}

pub fn keys(remote: &Remote) -> Vec<KeyHint> {
    let letter = KeyHint::letter;
    let Some(Shown { view, game, .. }) = remote.shown.as_ref().filter(|shown| !shown.view.waiting)
    else {
        return vec![KeyHint::back()];
    };
    let mut keys = match view.stage {
        _ if remote.is_asking_to_resign => {
            return vec![letter('y', "resign"), letter('n', "play on")];
        }
        _ if remote.seat.token.is_none() => {
            view.result.map(|_| letter('e', "review")).into_iter().collect()
        }
        Stage::Guessing => return Hands::keys(),
        _ if view.undo_asked.is_some_and(|side| remote.plays(!side)) => {
            vec![letter('y', "allow"), letter('n', "refuse")]
        }
        Stage::BetweenGames => vec![letter('n', "next game"), letter('e', "review")],
        Stage::Over => vec![letter('n', "rematch"), letter('e', "review")],
        _ => {
            let swap = (game.can_swap() && remote.to_move().is_some()).then(|| letter('s', "swap"));
            let hint = letter('t', if view.hints { "hint" } else { "allow hints" });
            swap.into_iter()
                .chain(Tabletop::keys(game.position()))
                .chain([hint, letter('u', "undo"), letter('x', "resign")])
                .collect()
        }
    };
    keys.insert(keys.len().min(3), KeyHint::back());
    keys.push(letter('f', "flip"));
    keys
}

pub fn draw(remote: &Remote, canvas: &mut Canvas<'_>, area: Rect) {
    let Some(shown @ Shown { view, game, names, .. }) = &remote.shown else {
        return canvas.centred(middle(area, area.width, 1), "Connecting...", Style::new().italic());
    };
    if view.waiting && view.result.is_none() {
        return draw_invite(remote, canvas, area);
    }
    if let Some(step) = view.guess {
        return remote.hands.draw(
            canvas,
            area,
            step,
            remote.told.last(),
            remote.plays(step.side()).then_some(names),
        );
    }
    let is_warned = view.hints && canvas.settings.warnings && remote.to_move().is_some();
    let sitting = Sitting {
        game,
        names,
        near: remote.near,
        table: &remote.table,
        told: &remote.told,
        is_warned,
    };
    let urgent = match urgent(remote, shown, canvas) {
        Some(line) => vec![line],
        None if remote.to_move().is_some() => sitting.prompts(canvas),
        None => Vec::new(),
    };
    sitting.draw(canvas, area, &urgent, false);
}

fn urgent(
    remote: &Remote,
    Shown { view, names, .. }: &Shown,
    canvas: &Canvas<'_>,
) -> Option<(String, Style)> {
    if remote.is_asking_to_resign {
        return Some((ASK_TO_RESIGN.to_owned(), canvas.theme.bad));
    }
    if let Some(side) = view.undo_asked.filter(|&side| remote.plays(!side)) {
        return Some((
            format!("May {} take back a move? Press y or n.", names.name(side)),
            canvas.theme.accent,
        ));
    }
    let score = if view.series.best_of > 1 { view.series.text.as_str() } else { "" };
    let ending =
        view.result_text.as_ref().map(|result| (format!("{result} {score}"), canvas.theme.accent));
    ending
        .filter(|_| !remote.table.is_moving())
        .or(remote.hint.clone().map(|hint| (hint, canvas.theme.good)))
}

fn draw_invite(remote: &Remote, canvas: &mut Canvas<'_>, area: Rect) {
    let (seat, plain) = (&remote.seat, Style::new());
    let mut area = middle(area, area.width.min(110), 10);
    canvas.prose(&mut area, "Waiting for a friend to join.", canvas.theme.accent);
    for (label, text, style) in [
        ("Read out this code:", &seat.code, canvas.theme.good),
        ("Or send this link:", &seat.link, canvas.theme.good),
        ("", &seat.note, plain.italic()),
    ] {
        if let Some(text) = text {
            canvas.prose(&mut area, label, plain);
            canvas.prose(&mut area, text, style);
        }
    }
}
