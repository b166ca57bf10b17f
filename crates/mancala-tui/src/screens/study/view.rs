//! Where the board, the words, the chart and the moves go.

use mancala_core::{printable, printable_lines};
use mancala_terminal::columns::cut;
use mancala_words::{self as words, Names, say};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Borders};

use super::{Field, Job, Panel, Study, engine, grades, moves};
use crate::screens::tabletop::{TEXT_WIDTH, draw_with_text};
use crate::theme::Theme;
use crate::view::canvas::{Canvas, middle, rows_for_all, take_bottom, take_top};

/// Of a longer note the start is shown, or the end while it is being typed.
const SHOWN_OF_NOTE: usize = 400;
/// The rows that a board needs with its names and its pits' values.
const COMPACT_BOARD: u16 = 7;

impl Study {
    pub(super) fn heading(&self) -> String {
        let game = words::heading(self.game().rules());
        let title = match (self.record().tag("Title"), &self.panel, self.document.number()) {
            (None, Panel::Review, Some((number, _))) => return say!("tui-review-of-game", number),
            (None, Panel::Review, None) => say!("tui-review"),
            (None, ..) => say!("tui-analysis-title", game),
            (Some(title), ..) => cut(title, 40).to_owned(),
        };
        match self.document.number() {
            Some((number, count)) => say!("tui-study-of-game", title, number, count),
            None => title,
        }
    }

    pub(super) fn status(&self) -> String {
        if let Some(review) = self.review().filter(|_| self.is_for_review()) {
            return grades::accuracies(review, self.near, &self.names()).unwrap_or_default();
        }
        let status = match (self.job, &self.advice) {
            (Job::Search, _) => say!("tui-analysis-proving"),
            (_, Some(advice)) if engine::is_proven(advice) => say!("tui-analysis-proven"),
            (_, Some(_)) => say!("tui-analysis-estimate"),
            (_, None) => return String::new(),
        };
        if self.document.is_saved() { say!("tui-study-saved", status) } else { status }
    }

    /// The field that is being typed in, or else what the study says of the last move.
    fn written(&self, theme: Theme) -> (String, Style) {
        let last = self.game().history().last().map(mancala_terminal::listed);
        if let Some((field, text)) = &self.typing {
            let hidden = text.chars().count().saturating_sub(SHOWN_OF_NOTE);
            let text = printable(&text.chars().skip(hidden).collect::<String>()) + "_";
            let prompt = match (field, last) {
                (Field::Note, Some(played)) => say!("tui-study-note-on", played, text),
                (Field::Note, None) => say!("tui-study-first-note", text),
                (Field::Title, _) => say!("tui-study-name", text),
                (Field::Player, _) => say!("tui-openings-player", text),
            };
            return (prompt, theme.accent);
        }
        let (annotation, played) =
            (self.record().annotation(self.document.at()), last.unwrap_or_default());
        let marks = annotation.marks.iter().take(2).filter(|_| !played.is_empty());
        let mut parts: Vec<String> = marks
            .map(|mark| say!("tui-study-marked", played, mark = words::mark_name(mark)))
            .collect();
        parts.extend(annotation.clock().map(|time| say!("tui-study-clock", time)));
        parts.extend([annotation.intro.clone(), annotation.note.clone()]);
        let whole =
            printable_lines(&parts.join(" ")).split_whitespace().collect::<Vec<_>>().join(" ");
        let shown = cut(&whole, SHOWN_OF_NOTE);
        (
            format!("{shown}{}", if shown.len() < whole.len() { "..." } else { "" }),
            Style::new().italic(),
        )
    }

    fn text(&self, names: &Names, theme: Theme) -> Vec<(String, Style)> {
        let (position, whole) = (self.game().position(), self.record().game());
        let mut text = vec![
            self.editor
                .as_ref()
                .map_or_else(|| self.written(theme), |it| (it.prompt(names), theme.accent)),
        ];
        text.retain(|(text, _)| !text.is_empty());
        if let Some((review, mv)) = self.review().zip(self.graded()) {
            text.extend(grades::text(review, mv, whole, names, theme));
            return text;
        }
        text.extend(position.miscount().map(|it| {
            (say!("tui-analysis-miscount", found = it.found, usual = it.usual), theme.bad)
        }));
        let is_at_end =
            self.record().is_main(self.document.at()) && self.game().ply() == whole.ply();
        let outcome = if is_at_end { whole.outcome() } else { position.outcome() };
        text.extend(outcome.map(|outcome| (words::outcome(&outcome, names), Style::new())));
        let said = match (&self.panel, self.job, &self.advice) {
            (Panel::Explorer(explorer), ..) => explorer.summary(),
            (_, Job::Review(done), _) => say!("tui-review-progress", done, count = whole.ply()),
            (.., Some(advice)) => {
                engine::sentences(advice, &self.likely, self.table.chosen, names).join(" ")
            }
            _ => String::new(),
        };
        text.push((said, Style::new()));
        text
    }

    /// Draws the list of moves, and takes its room off the area. It gives way to the words and the board.
    fn show_moves(&self, needed: u16, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let (record, at) = (self.record(), self.document.at());
        if self.editor.is_some() || record.children(mancala_core::Node::START).next().is_none() {
            return;
        }
        if area.width >= 100 {
            let column = Constraint::Length((area.width - 77).min(44));
            let [rest, column] =
                Layout::horizontal([Constraint::Fill(1), column]).spacing(1).areas(*area);
            let block = Block::new()
                .borders(Borders::LEFT)
                .title(say!("tui-moves"))
                .title_style(canvas.theme.accent);
            moves::draw(record, at, true, canvas, block.inner(column));
            canvas.widget(column, block);
            *area = rest;
        } else if area.height > needed {
            let rows = (area.height - needed).min(if record.has_variations() { 2 } else { 1 });
            moves::draw(record, at, false, canvas, take_bottom(area, rows));
        }
    }

    pub(super) fn show(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (position, names) = (self.game().position(), self.names());
        let mut scene = self.table.scene(position, self.near, &names, canvas.settings.preview);
        let advice = self.advice.as_ref().filter(|_| !self.table.is_moving());
        (scene.notes, scene.is_upright) =
            (Some(advice.map(engine::notes).unwrap_or_default()), canvas.settings.upright);
        if let Some(editor) = &self.editor {
            editor.show(&mut scene);
        } else if let Some(mv) = self.graded().filter(|_| !self.table.is_moving()) {
            grades::show(mv, &mut scene);
        }
        let text = self.text(&names, canvas.theme);
        let needed = |area: Rect| rows_for_all(&text, area.width.min(TEXT_WIDTH)) + COMPACT_BOARD;
        self.show_moves(needed(area), canvas, &mut area);
        let (spare, chart_rows) =
            (area.height.saturating_sub(needed(area)), if area.height < 30 { 5 } else { 9 });
        if let Panel::Explorer(explorer) = &self.panel {
            let rows = explorer.rows().min(spare + 2);
            explorer.draw(position, advice, canvas, take_bottom(&mut area, rows));
            return draw_with_text(canvas, area, &scene, 1, &text);
        }
        if let Some(review) =
            self.graded().and(self.review()).filter(|_| spare >= chart_rows && !scene.is_upright)
        {
            let top = middle(take_top(&mut area, chart_rows), TEXT_WIDTH, chart_rows);
            grades::chart(review, self.game().ply(), &scene, canvas, top);
        }
        if !scene.is_upright || area.width < 76 {
            let shown = if scene.is_upright { &text[..1] } else { &text[..] };
            return draw_with_text(canvas, area, &scene, 5, shown);
        }
        let [board, side] = Layout::horizontal([Constraint::Fill(2), Constraint::Fill(1)])
            .spacing(1)
            .areas(middle(area, 110, area.height));
        scene.draw(canvas, board);
        canvas.paragraphs(side, side.width, 16, &text);
    }
}
