//! A list to choose from, with a line that explains the chosen row.

use mancala_terminal::columns::left;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, middle, rows_for, take_bottom, take_top, widest};
use crate::input::{Input, Key, Target};

#[derive(Clone)]
pub struct Row {
    pub label: String,
    pub value: String,
    pub help: String,
}

impl Row {
    pub fn new(label: impl Into<String>, value: impl Into<String>, help: impl Into<String>) -> Row {
        Row { label: label.into(), value: value.into(), help: help.into() }
    }

    /// A row whose value the arrows change.
    pub fn choice(
        label: impl Into<String>,
        value: impl std::fmt::Display,
        help: impl Into<String>,
    ) -> Row {
        Row::new(label, format!("‹ {value} ›"), help)
    }
}

#[derive(Debug, Default)]
pub struct List {
    pub chosen: usize,
}

/// What is to be done with the chosen row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAction {
    Open,
    Next,
    Previous,
}

impl RowAction {
    /// The neighbour of `current` among the choices, going round.
    pub fn cycle<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let at = choices.iter().position(|&choice| choice == current).unwrap_or(0);
        choices
            [(at + if self == RowAction::Previous { choices.len() - 1 } else { 1 }) % choices.len()]
    }
}

impl List {
    pub fn steer(&mut self, input: Input, rows: usize) -> Option<RowAction> {
        self.chosen = self.chosen.min(rows.checked_sub(1)?);
        match input {
            Input::Key(Key::Up) => self.chosen = (self.chosen + rows - 1) % rows,
            Input::Key(Key::Down) => self.chosen = (self.chosen + 1) % rows,
            Input::Point(Target::Row(row)) => self.chosen = row.min(rows - 1),
            Input::Click(Target::Row(row)) => {
                self.chosen = row.min(rows - 1);
                return Some(RowAction::Open);
            }
            Input::Key(Key::Enter) => return Some(RowAction::Open),
            Input::Key(Key::Right) => return Some(RowAction::Next),
            Input::Key(Key::Left) => return Some(RowAction::Previous),
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, rows: impl IntoIterator<Item = Row>) {
        let rows = Vec::from_iter(rows);
        let labels = widest(rows.iter().map(|row| &row.label)) + 2;
        let width = (labels + widest(rows.iter().map(|row| &row.value)) + 4).max(56);
        let help = rows.get(self.chosen).map_or("", |row| &row.help);
        // A long explanation spreads sideways first, so that the rows stay put.
        let help_width =
            (width..area.width).find(|&width| rows_for(help, width) <= 3).unwrap_or(area.width);
        let help_rows = rows_for(help, help_width).min(area.height / 4).max(3);
        let mut whole = middle(area, area.width, rows.len().min(100) as u16 + 1 + help_rows);
        let mut below = middle(take_bottom(&mut whole, help_rows), help_width, help_rows);
        let mut area = middle(whole, width, whole.height);
        if area.height > 8 || usize::from(area.height) > rows.len() {
            take_bottom(&mut area, 1);
        }
        // Whole pages, so that rows stay put under the mouse.
        let page = usize::from(area.height.max(1));
        let first = self.chosen / page * page;
        for (index, row) in rows.iter().enumerate().skip(first).take(page) {
            let (line, is_chosen) = (take_top(&mut area, 1), index == self.chosen);
            let style = if is_chosen { canvas.theme.wood.bold() } else { Style::new() };
            canvas.fill(line, style);
            canvas.target(line, Target::Row(index));
            let rest = canvas.left(line, if is_chosen { "▸ " } else { "  " }, style);
            canvas.left(rest, &(left(&row.label, labels.into()) + &row.value), style);
            if index == first && first > 0 {
                canvas.right(line, " ↑", style);
            } else if index + 1 == first + page && index + 1 < rows.len() {
                canvas.right(line, " ↓", style);
            }
        }
        canvas.prose(&mut below, help, Style::new().italic());
    }
}
