//! What was played in the position on the board, in the user's games and in those that they add.

use std::path::PathBuf;

use mancala_ai::Stop;
use mancala_core::openings::{Continuation, Continuations, Filter, Openings};
use mancala_core::{Position, Side};
use mancala_terminal::collections::{self, Report};
use mancala_terminal::describe;
use mancala_words::coach::Advice;
use mancala_words::{self as words, caseless, say};
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::message::Reply;
use crate::screen::Context;
use crate::view::canvas::{Canvas, middle, width_of};

/// How often progress is told, in games.
const REPORT_EVERY: usize = 500;

#[derive(Default)]
pub struct Explorer {
    /// `None` while the games are being read.
    pub found: Option<Continuations>,
    pub games_read: usize,
    player: Option<String>,
    side: Option<Side>,
    stop: Stop,
}

impl Drop for Explorer {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

impl Explorer {
    pub fn read(&mut self, paths: Vec<PathBuf>, cx: &mut Context) {
        std::mem::take(&mut self.stop).stop();
        let stop = self.stop.clone();
        cx.think(move |_, _, send| {
            let (mut first, mut count) = (None, 0_usize);
            let read = collections::read(&paths, None, &stop, &mut |report| match report {
                Report::Read { games } if games % REPORT_EVERY == 0 => {
                    send(Reply::ReadGames(games));
                }
                Report::Fault(fault) => (_, count) = (first.get_or_insert(fault), count + 1),
                _ => {}
            });
            let faults = first.map(|first| say!("tui-openings-faults", count, first));
            send(match read {
                Ok(openings) => Reply::Openings(Box::new(openings), faults),
                Err(error) => {
                    Reply::Openings(Box::default(), Some(words::sentence(describe(&error))))
                }
            });
        });
    }

    pub fn look_up(&mut self, openings: &Openings, position: &Position) {
        let filter = Filter { player: self.player.as_deref(), side: self.side };
        self.found = Some(openings.look_up(position, &filter));
    }

    /// Takes the player with this name, or else the first whose name has it. Says whether there is one.
    pub fn choose_player(&mut self, openings: &Openings, typed: &str) -> bool {
        let typed = caseless(typed.trim());
        let fitting =
            openings.players().filter(|name| !typed.is_empty() && caseless(name).contains(&typed));
        self.player = fitting.min_by_key(|name| caseless(name) != typed).map(str::to_owned);
        self.side = self.side.filter(|_| self.player.is_some());
        self.player.is_some() || typed.is_empty()
    }

    pub fn has_player(&self) -> bool {
        self.player.is_some()
    }

    pub fn next_side(&mut self) {
        self.side = match self.side {
            None if self.has_player() => Some(Side::South),
            Some(Side::South) => Some(Side::North),
            _ => None,
        };
    }

    pub fn summary(&self) -> String {
        let Some(found) = &self.found else {
            return say!("tui-openings-reading", games = self.games_read);
        };
        let whose = match (&self.player, self.side) {
            (Some(name), Some(side)) => {
                say!("tui-openings-of-side", name, side = words::side_name(side))
            }
            (Some(name), None) => say!("tui-openings-of-player", name),
            (None, _) => String::new(),
        };
        format!("{} {}", say!("cli-openings-reached", games = found.games), whose)
    }

    pub fn rows(&self) -> u16 {
        let moves = self.found.as_ref().map_or(0, |found| found.moves.len());
        (moves + usize::from(moves > 0)) as u16
    }

    pub fn draw(
        &self,
        position: &Position,
        advice: Option<&Advice>,
        canvas: &mut Canvas<'_>,
        area: Rect,
    ) {
        let cells = |Continuation { mv, tally, .. }: &Continuation| {
            let value =
                advice.and_then(|advice| advice.moves.iter().find(|it| it.analysis.mv == *mv));
            let value = value.map(|it| it.analysis.value.to_string()).unwrap_or_default();
            [
                words::notation(position, *mv),
                tally.games.to_string(),
                collections::score(tally),
                value,
            ]
        };
        let row = |cells: [String; 4]| Row::new(cells.map(|cell| Line::raw(cell).right_aligned()));
        let titles = [
            say!("openings-move"),
            say!("openings-games"),
            say!("openings-score"),
            say!("openings-value"),
        ];
        let widths = titles.each_ref().map(|title| Constraint::Length(width_of(title).max(8)));
        let rows = self.found.iter().flat_map(|found| &found.moves).map(cells).map(row);
        let table = Table::new(rows, widths).header(row(titles).style(Style::new().bold()));
        canvas.widget(middle(area, 60, area.height), table.flex(Flex::Center));
    }
}
