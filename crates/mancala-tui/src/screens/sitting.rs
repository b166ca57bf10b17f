//! How a game in progress looks, at this keyboard or online: the board, the moves and the story.

use mancala_ai::coach::{self, Threat};
use mancala_core::words::{self, Names};
use mancala_core::{Game, Place, Side};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tabletop::Tabletop;
use crate::view::board::Scene;
use crate::view::canvas::{Canvas, middle, rows_for, take_bottom, take_top, width_of};

const MOVE_LIST_WIDTH: u16 = 24;
pub const ASK_TO_RESIGN: &str =
    "Give up this game? Press y to resign, or any other key to play on.";

pub struct Sitting<'a> {
    pub game: &'a Game,
    pub names: &'a Names,
    pub near: Side,
    pub table: &'a Tabletop,
    /// The sentences for the latest moves, the newest last.
    pub told: &'a [String],
    /// Whether the mover is to be warned of threats.
    pub is_warned: bool,
}

impl Sitting<'_> {
    /// Draws it all, and returns a row for the value bar if one is wanted and fits.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        urgent: &[(String, Style)],
        wants_bar: bool,
    ) -> Option<Rect> {
        if area.width >= 76 + MOVE_LIST_WIDTH {
            area.width -= MOVE_LIST_WIDTH;
            let list = Rect::new(
                area.right() + 2,
                area.y + 1,
                MOVE_LIST_WIDTH - 2,
                area.height.saturating_sub(2),
            );
            draw_move_list(self, canvas, list);
        } else if area.height >= 18 {
            draw_move_line(self, canvas, take_bottom(&mut area, 1));
        }
        let (rows, width) = ((area.height / 4).clamp(3, 7), area.width.min(100));
        let mut text = middle(take_bottom(&mut area, rows), width, rows);
        let bar =
            (wants_bar && area.height >= 10).then(|| middle(take_bottom(&mut area, 1), width, 1));
        self.scene(canvas.settings.preview).draw(canvas, area);

        // What needs an answer gets its room first; the story of the last moves gets the rest.
        let mut room =
            rows.saturating_sub(urgent.iter().map(|(text, _)| rows_for(text, width)).sum());
        let fits = |told: &&String| {
            room.checked_sub(rows_for(told, width)).map(|left| room = left).is_some()
        };
        let story: Vec<&String> = self.told.iter().rev().take_while(fits).collect();
        for told in story.iter().rev() {
            canvas.prose(&mut text, told, Style::new());
        }
        for (sentence, style) in urgent {
            canvas.prose(&mut text, sentence, *style);
        }
        if let Some(last) = self.told.last().filter(|_| story.is_empty()) {
            canvas.prose(&mut text, last, Style::new());
        }
        bar
    }

    /// The chosen pit's preview, the right to swap, and any threat.
    pub fn prompts(&self, canvas: &Canvas<'_>) -> Vec<(String, Style)> {
        if self.table.is_moving() {
            return Vec::new();
        }
        let preview = self
            .table
            .preview(self.game.position(), self.names)
            .filter(|_| canvas.settings.preview);
        let swap = self.game.can_swap().then(|| "Press s to swap sides, or play a pit.".to_owned());
        let lead_in =
            if self.table.chosen.is_some() { "Careful! After that:" } else { "Watch out!" };
        let warning =
            self.threat().map(|threat| (format!("{lead_in} {}", threat.text), canvas.theme.bad));
        preview
            .or(swap)
            .map(|text| (text, canvas.theme.accent))
            .into_iter()
            .chain(warning)
            .collect()
    }

    /// The worst that the opponent could do: after the chosen pit if there is one, and otherwise now.
    fn threat(&self) -> Option<Threat> {
        const WORTH_A_WARNING: u16 = 3;
        let position = self.game.position();
        let mover = position.mover().filter(|_| self.is_warned && !self.table.is_moving())?;
        let threats = match self.table.chosen {
            Some(pit) => coach::threats_after(position, &[pit], self.names),
            None => coach::threats(position, !mover, self.names),
        };
        // Before the first turn, an avalanche player "could" always take most of the board.
        threats
            .into_iter()
            .next()
            .filter(|threat| threat.stones >= WORTH_A_WARNING && self.game.ply() > 0)
    }

    fn scene(&self, shows_path: bool) -> Scene<'_> {
        let mut scene = self.table.scene(self.game.position(), self.near, self.names, shows_path);
        if let Some(threat) = self.threat() {
            scene.in_danger =
                threat.targets.iter().map(|&pit| Place::Pit(!threat.side, pit)).collect();
        }
        if let Some(turn) = self.game.turns().pop() {
            scene.last_turn =
                turn.moves.iter().filter_map(|mv| Some(Place::Pit(turn.side, mv.pit()?))).collect();
        }
        if let Some(outcome) = self.game.outcome().filter(|_| !self.table.is_moving()) {
            scene.banner =
                format!("★ {} ★", words::result(&outcome, self.names).trim_end_matches('.'));
        }
        scene
    }
}

fn turn_text(turn: &mancala_core::Turn) -> String {
    turn.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn draw_move_list(sitting: &Sitting<'_>, canvas: &mut Canvas<'_>, mut area: Rect) {
    canvas.left(take_top(&mut area, 1), "Moves", canvas.theme.accent);
    let turns = sitting.game.turns();
    for (number, turn) in (1..).zip(&turns).skip(turns.len().saturating_sub(area.height.into())) {
        let name: String = sitting.names.name(turn.side).chars().take(8).collect();
        let style = if number == turns.len() { Style::new().bold() } else { Style::new() };
        canvas.left(
            take_top(&mut area, 1),
            &format!("{number:>2} {name:<8} {}", turn_text(turn)),
            style,
        );
    }
}

/// The latest turns that fit on one row.
fn draw_move_line(sitting: &Sitting<'_>, canvas: &mut Canvas<'_>, row: Rect) {
    let mut line = String::new();
    for turn in sitting.game.turns().iter().rev() {
        let longer = format!(" {} {} ·{line}", sitting.names.name(turn.side), turn_text(turn));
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
