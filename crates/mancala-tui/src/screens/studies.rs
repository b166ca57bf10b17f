//! The saved studies, and the moves that were missed in practising them.

use std::path::Path;

use mancala_core::{Record, Step, printable};
use mancala_terminal::columns::cut;
use mancala_words::locale;
use mancala_words::{self as words, say, stats};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Study;
use super::practice::Practice;
use crate::input::{ESCAPE, Input};
use crate::message::{Effect, Reply, Shelf};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::Canvas;
use crate::view::list::{List, Row, RowAction};

#[derive(Default)]
pub struct Studies {
    list: List,
    shelf: Shelf,
    /// The misses, then each study.
    rows: Vec<Row>,
}

fn row(path: &Path, records: &Result<Vec<Record>, String>) -> Row {
    let file = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    let records = match records {
        Ok(records) => records,
        Err(fault) => return Row::new(cut(&file, 30), say!("tui-saved-unreadable"), fault),
    };
    let mut moves = 0_usize;
    for record in records {
        record.list(|step| moves += usize::from(matches!(step, Step::Move(_))));
    }
    let heading = words::heading(records[0].start().rules());
    let title = cut(records[0].tag("Title").unwrap_or(&heading), 30);
    Row::new(title, say!("tui-studies-moves", moves), file)
}

impl Screen for Studies {
    fn title(&self) -> (String, String) {
        (say!("tui-studies"), say!("tui-saved-order"))
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        vec![KeyHint::open(), KeyHint::choose(), KeyHint::back()]
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.ask(Effect::ListStudies);
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Study(opened) => cx.open(Study::opened(opened)),
            Reply::Studies(shelf) => {
                let (label, count) =
                    (say!("tui-studies-missed"), stats::mistakes_text(&shelf.missed));
                self.rows = vec![Row::new(label, count, say!("tui-studies-missed-help"))];
                self.rows.extend(shelf.studies.iter().map(|(path, records)| row(path, records)));
                self.list.chosen = usize::from(shelf.due.is_empty());
                self.shelf = *shelf;
            }
            _ => {}
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == ESCAPE {
            return cx.back();
        }
        if self.shelf.studies.is_empty()
            || self.list.steer(input, self.rows.len()) != Some(RowAction::Open)
        {
            return;
        }
        if let Some(study) = self.list.chosen.checked_sub(1) {
            cx.ask(Effect::OpenStudy(self.shelf.studies[study].0.clone()));
        } else if let Some(practice) = Practice::of_misses(self.shelf.due.clone()) {
            cx.open(practice);
        } else {
            cx.notice = Some(stats::none_due_text(self.shelf.missed.next_due.map(locale::date)));
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if self.shelf.studies.is_empty() {
            return canvas.paragraphs(area, 60, 3, &[(say!("tui-studies-none"), Style::new())]);
        }
        self.list.draw(canvas, area, self.rows.iter().cloned());
    }
}
