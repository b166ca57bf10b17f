//! A study's moves as a book prints them, with the variations in brackets.

use mancala_core::{Node, Record, Step};
use mancala_words as words;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::input::Target;
use crate::view::canvas::{Canvas, width_of};

const DEEPEST_INDENT: usize = 6;

struct Word {
    node: Node,
    text: String,
    depth: usize,
    /// Whether a variation begins with it, or has ended before it.
    is_break: bool,
}

fn words(record: &Record) -> Vec<Word> {
    let mut all: Vec<Word> = Vec::new();
    record.list(|step| match step {
        Step::Open => {}
        Step::Close => all.last_mut().into_iter().for_each(|word| word.text.push(')')),
        Step::Move(visit) => {
            let annotation = record.annotation(visit.node);
            let mut text = if visit.opens { "(" } else { "" }.to_owned();
            text.extend(visit.number().map(|number| number + " "));
            text += &words::notation(&visit.before, visit.mv);
            text.extend(annotation.marks.iter().take(2).map(mancala_core::Mark::symbol));
            if !annotation.note.is_empty() || !annotation.intro.is_empty() {
                text.push('*');
            }
            let (node, depth, is_break) = (visit.node, visit.depth, visit.opens || visit.resumes);
            all.push(Word { node, text, depth, is_break });
        }
    });
    all
}

/// Draws the rows around the current move. In a column, each variation has rows of its own.
pub fn draw(record: &Record, at: Node, is_column: bool, canvas: &mut Canvas<'_>, area: Rect) {
    let (mut rows, mut x) = (Vec::<Vec<(u16, Word)>>::new(), area.width);
    for word in words(record) {
        let width = width_of(&word.text) + 2;
        if x.saturating_add(width) > area.width || (is_column && word.is_break) {
            rows.push(Vec::new());
            x = if is_column { word.depth.min(DEEPEST_INDENT) as u16 } else { 0 };
        }
        rows.last_mut().into_iter().zip([word]).for_each(|(row, word)| row.push((x, word)));
        x += width - 1;
    }
    let height = usize::from(area.height);
    let current = rows.iter().position(|row| row.iter().any(|(_, word)| word.node == at));
    let first =
        current.unwrap_or(0).saturating_sub(height / 2).min(rows.len().saturating_sub(height));
    let mut lines = Vec::new();
    for (y, row) in (area.y..area.bottom()).zip(&rows[first..]) {
        let mut line = Line::raw(" ".repeat(row.first().map_or(0, |&(x, _)| x.into())));
        for (x, word) in row {
            canvas.target(
                Rect::new(area.x + x + 1, y, width_of(&word.text), 1),
                Target::Move(word.node),
            );
            let style = if word.depth == 0 { Style::new().bold() } else { Style::new() };
            let (gap, style) =
                if word.node == at { ("▸", style.reversed()) } else { (" ", style) };
            let (number, mv) = word.text.split_at(word.text.find(". ").map_or(0, |at| at + 2));
            line.extend([
                Span::raw(gap),
                Span::styled(number, Style::new().dim()),
                Span::styled(mv, style),
            ]);
        }
        lines.push(line);
    }
    canvas.widget(area, Paragraph::new(lines));
}
