//! The newest games that reached a position, to open on the board.

use std::sync::Arc;

use mancala_core::openings::{Example, Openings};
use mancala_terminal::collections;
use mancala_terminal::columns::{cut, left};
use mancala_words::say;
use ratatui::layout::Rect;

use crate::input::{ESCAPE, Input};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::Canvas;
use crate::view::list::{List, Row, RowAction};

pub struct Examples {
    pub list: List,
    pub openings: Arc<Openings>,
    pub games: Vec<Example>,
    pub open: fn(mancala_core::Record, usize, &mut Context),
}

impl Screen for Examples {
    fn title(&self) -> (String, String) {
        (say!("openings-newest"), String::new())
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        vec![KeyHint::open(), KeyHint::choose(), KeyHint::back()]
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == ESCAPE {
            cx.back();
        } else if self.list.steer(input, self.games.len()) == Some(RowAction::Open) {
            let example = &self.games[self.list.chosen];
            (self.open)(self.openings.record(example.game), example.ply, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let row = |example: &Example| {
            let [players, result, date] = collections::example(&self.openings, example);
            let source = &*self.openings.games()[example.game].source;
            Row::new(cut(&players, 50), left(result, 5) + &date, source)
        };
        self.list.draw(canvas, area, self.games.iter().map(row));
    }
}
