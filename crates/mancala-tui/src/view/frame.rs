//! What surrounds every screen: its title, the keys that apply, and any notice.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, middle, rows_for, take_bottom, take_top, width_of};
use crate::input::{Key, Target};
use crate::screens::{KeyHint, Screen};

const LEAST: (u16, u16) = (40, 12);
/// A larger terminal gets margins rather than a larger picture.
const MOST: (u16, u16) = (170, 46);

pub fn draw(canvas: &mut Canvas<'_>, screen: &dyn Screen, notice: Option<&str>) {
    let whole = canvas.area();
    if whole.width < LEAST.0 || whole.height < LEAST.1 {
        let text = format!("Mancala needs a terminal of at least {}x{}.", LEAST.0, LEAST.1);
        return canvas.prose(
            &mut middle(whole, 44, rows_for(&text, whole.width.min(44))),
            &text,
            Style::new(),
        );
    }
    let margin = if whole.width >= 60 { 2 } else { 0 };
    let mut area = middle(whole, (whole.width - margin).min(MOST.0), MOST.1);
    let (title, status) = screen.title();
    let header = take_top(&mut area, 1);
    let rest = canvas.left(header, &title, canvas.theme.accent);
    if width_of(&status) < rest.width {
        canvas.right(rest, &status, Style::new());
    }
    draw_keys(canvas, take_bottom(&mut area, 1), screen);
    if let Some(notice) = notice {
        let rows = rows_for(notice, area.width).min(3);
        canvas.prose(&mut take_bottom(&mut area, rows), notice, canvas.theme.bad);
    }
    screen.draw(canvas, area);
}

/// As many keys as fit, with `?` for the rest.
fn draw_keys(canvas: &mut Canvas<'_>, mut row: Rect, screen: &dyn Screen) {
    let help = screen.has_help().then(|| KeyHint::new(Key::Char('?'), "keys"));
    let width = |hint: &KeyHint| width_of(&hint.label) + width_of(hint.action) + 3;
    let mut room = (row.width + 2).saturating_sub(help.as_ref().map_or(0, width));
    let mut hints = screen.keys(canvas.settings);
    hints.retain(|hint| room.checked_sub(width(hint)).map(|left| room = left).is_some());
    for hint in hints.iter().chain(&help) {
        if let Some(key) = hint.key {
            canvas.target(Rect { width: width(hint) - 2, ..row }, Target::Key(key));
        }
        row = canvas.left(row, &hint.label, canvas.theme.accent);
        row = canvas.left(row, &format!(" {}  ", hint.action), Style::new());
    }
}
