//! How a game looks.

use mancala_ai::coach::{self, Threat};
use mancala_core::words;
use mancala_core::{GuessStage, Place, Side, Stage};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Mode, Play};
use crate::input::Key;
use crate::screens::KeyHint;
use crate::screens::tabletop::Tabletop;
use crate::view::board::Scene;
use crate::view::canvas::{Canvas, middle, rows_for, take_bottom, take_top, width_of};
use crate::view::gauges::value_bar;
use crate::view::list::Row;

const MOVE_LIST_WIDTH: u16 = 24;

pub fn keys(play: &Play) -> Vec<KeyHint> {
    let (game, letter) = (play.local.game(), KeyHint::letter);
    let mut keys = match play.local.series().stage() {
        _ if play.mode == Mode::AskingToResign => {
            return vec![letter('y', "resign"), letter('n', "play on")];
        }
        Stage::Guessing(_) => {
            return vec![
                KeyHint::group("↑↓", "choose"),
                KeyHint::new(Key::Enter, "answer"),
                KeyHint::back(),
            ];
        }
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

pub fn draw(play: &Play, canvas: &mut Canvas<'_>, mut area: Rect) {
    if let Stage::Guessing(step) = play.local.series().stage() {
        return draw_guess(play, step, canvas, area);
    }
    if area.width >= 76 + MOVE_LIST_WIDTH {
        area.width -= MOVE_LIST_WIDTH;
        draw_move_list(
            play,
            canvas,
            Rect::new(
                area.right() + 2,
                area.y + 1,
                MOVE_LIST_WIDTH - 2,
                area.height.saturating_sub(2),
            ),
        );
    } else if area.height >= 18 {
        draw_move_line(play, canvas, take_bottom(&mut area, 1));
    }
    let threat = threat(play).filter(|_| canvas.settings.warnings);
    let (rows, width) = ((area.height / 4).clamp(3, 7), area.width.min(100));
    let mut text = middle(take_bottom(&mut area, rows), width, rows);
    if canvas.settings.value_bar && area.height >= 10 {
        draw_value(play, canvas, middle(take_bottom(&mut area, 1), width, 1));
    }
    scene(play, threat.as_ref(), canvas.settings.preview).draw(canvas, area);

    // What needs an answer gets its room first; the story of the last moves gets the rest.
    let urgent = urgent(play, threat, canvas);
    let mut room = rows.saturating_sub(urgent.iter().map(|(text, _)| rows_for(text, width)).sum());
    let fits =
        |told: &&String| room.checked_sub(rows_for(told, width)).map(|left| room = left).is_some();
    let story: Vec<&String> = play.told.iter().rev().take_while(fits).collect();
    for told in story.iter().rev() {
        canvas.prose(&mut text, told, Style::new());
    }
    for (sentence, style) in urgent {
        canvas.prose(&mut text, &sentence, style);
    }
    if let Some(last) = play.told.last().filter(|_| story.is_empty()) {
        canvas.prose(&mut text, last, Style::new());
    }
}

/// The worst that the opponent could do: after the chosen pit if there is one, and otherwise now.
fn threat(play: &Play) -> Option<Threat> {
    const WORTH_A_WARNING: u16 = 3;
    let (position, person) =
        (play.local.game().position(), play.person_to_move().filter(|_| !play.table.is_moving())?);
    let threats = match play.table.chosen {
        Some(pit) => coach::threats_after(position, &[pit], &play.names),
        None => coach::threats(position, !person, &play.names),
    };
    // Before the first turn, an avalanche player "could" always take most of the board.
    threats
        .into_iter()
        .next()
        .filter(|threat| threat.stones >= WORTH_A_WARNING && play.local.game().ply() > 0)
}

fn scene<'a>(play: &'a Play, threat: Option<&Threat>, shows_path: bool) -> Scene<'a> {
    let game = play.local.game();
    let mut scene = play.table.scene(game.position(), play.near, &play.names, shows_path);
    scene.in_danger = threat
        .iter()
        .flat_map(|threat| threat.targets.iter().map(|&pit| Place::Pit(!threat.side, pit)))
        .collect();
    if let Some(turn) = game.turns().pop() {
        scene.last_turn =
            turn.moves.iter().filter_map(|mv| Some(Place::Pit(turn.side, mv.pit()?))).collect();
    }
    if let Some(outcome) = game.outcome().filter(|_| !play.table.is_moving()) {
        scene.banner =
            format!("★ {} ★", words::result(&outcome, &play.names).trim_end_matches('.'));
    }
    scene
}

fn urgent(play: &Play, threat: Option<Threat>, canvas: &Canvas<'_>) -> Vec<(String, Style)> {
    let (game, series, theme) = (play.local.game(), play.local.series(), canvas.theme);
    let line = match (play.mode, game.outcome()) {
        (Mode::AskingToResign, _) => (
            String::from("Give up this game? Press y to resign, or any other key to play on."),
            theme.bad,
        ),
        _ if play.table.is_moving() => return Vec::new(),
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
        _ => {
            let preview = play
                .table
                .preview(game.position(), &play.names)
                .filter(|_| canvas.settings.preview);
            let lead_in =
                if play.table.chosen.is_some() { "Careful! After that:" } else { "Watch out!" };
            let warning = threat.map(|threat| (format!("{lead_in} {}", threat.text), theme.bad));
            let swap = game
                .can_swap()
                .then(|| ("Press s to swap sides, or play a pit.".to_owned(), theme.accent));
            return preview
                .map(|text| (text, theme.accent))
                .or(swap)
                .into_iter()
                .chain(warning)
                .collect();
        }
    };
    vec![line]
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

fn turn_text(turn: &mancala_core::Turn) -> String {
    turn.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn draw_move_list(play: &Play, canvas: &mut Canvas<'_>, mut area: Rect) {
    canvas.left(take_top(&mut area, 1), "Moves", canvas.theme.accent);
    let turns = play.local.game().turns();
    for (number, turn) in (1..).zip(&turns).skip(turns.len().saturating_sub(area.height.into())) {
        let name: String = play.names.name(turn.side).chars().take(8).collect();
        let style = if number == turns.len() { Style::new().bold() } else { Style::new() };
        canvas.left(
            take_top(&mut area, 1),
            &format!("{number:>2} {name:<8} {}", turn_text(turn)),
            style,
        );
    }
}

/// The latest turns that fit on one row.
fn draw_move_line(play: &Play, canvas: &mut Canvas<'_>, row: Rect) {
    let mut line = String::new();
    for turn in play.local.game().turns().iter().rev() {
        let longer = format!(" {} {} ·{line}", play.names.name(turn.side), turn_text(turn));
        if width_of(&longer) + 4 > row.width {
            break;
        }
        line = longer;
    }
    if !line.is_empty() {
        let rest = canvas.left(row, "Moves", canvas.theme.accent);
        canvas.left(rest, line.trim_end_matches('·'), Style::new());
    }
}

fn draw_guess(play: &Play, step: GuessStage, canvas: &mut Canvas<'_>, area: Rect) {
    let name = |side: Side| play.names.name(side);
    let (question, answers) = match step {
        GuessStage::Hide { side } => (
            format!("{}: hide a stone while the other looks away.", name(side)),
            ["Left hand", "Right hand"],
        ),
        GuessStage::Guess { .. } => {
            ("Which hand holds the stone?".to_owned(), ["Left hand", "Right hand"])
        }
        GuessStage::Choose { side, .. } => {
            (format!("{}: who starts?", name(side)), ["I start", "The other player starts"])
        }
    };
    let mut area = middle(area, 56, 15);
    if area.height >= 15 {
        let open = if let GuessStage::Choose { hidden, .. } = step { Some(hidden) } else { None };
        let palms = [mancala_core::Hand::Left, mancala_core::Hand::Right].map(|hand| match open {
            None => "?",
            Some(hidden) => {
                if hidden == hand {
                    "●"
                } else {
                    " "
                }
            }
        });
        let [left, right] = palms;
        let hands = [
            "╭─╮╭─╮╭─╮      ╭─╮╭─╮╭─╮",
            "│ ╰╯ ╰╯ │      │ ╰╯ ╰╯ │",
            &format!("│   {left}   │      │   {right}   │"),
            "╰─╮   ╭─╯      ╰─╮   ╭─╯",
            "",
        ];
        for line in hands {
            canvas.centred(take_top(&mut area, 1), line, canvas.theme.accent);
        }
    }
    canvas.prose(&mut area, play.told.last().map_or("", String::as_str), Style::new());
    if play.local.computer_to_act().is_none() {
        canvas.prose(&mut area, &question, canvas.theme.accent);
        play.answers.draw(
            canvas,
            Rect { height: area.height.min(6), ..area },
            &answers.map(|answer| Row::new(answer, "", "")),
        );
    }
}
