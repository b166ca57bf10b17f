use mancala_ai::LocalSeries;
use mancala_core::Side;
use mancala_terminal::columns::{cut, left};
use mancala_words::characters;
use mancala_words::{self as words, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Play, Study};
use crate::input::{ESCAPE, Input};
use crate::message::{Effect, Reply, SavedGame};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::{Canvas, widest};
use crate::view::gauges::points_text;
use crate::view::list::{List, Row, RowAction};

/// The games in the data folder, from every front end.
#[derive(Default)]
pub struct Saved {
    list: List,
    games: Vec<SavedGame>,
}

fn state(local: &LocalSeries) -> String {
    match local.game().outcome() {
        _ if local.series().best_of() > 1 => {
            words::series_score(local.series(), &characters::character_names(local))
        }
        Some(outcome) => words::result(&outcome, &characters::character_names(local)),
        None => say!("tui-saved-unfinished-help", moves = local.game().ply()),
    }
}

/// Who plays, and the result or the score so far, for one row.
fn brief(local: &LocalSeries) -> (String, String) {
    let (names, series) = (characters::character_names(local), local.series());
    let [south, north] = Side::BOTH.map(|side| cut(names.name(side), 10));
    let result = match local.game().outcome() {
        _ if series.best_of() > 1 => {
            let [south, north] = Side::BOTH.map(|side| points_text(series.score()[side].halves()));
            say!("tui-saved-series", south, north, is_over = local.is_over())
        }
        Some(outcome) => words::banner(&outcome, &names),
        None => say!("tui-saved-unfinished", moves = local.game().ply()),
    };
    (say!("tui-saved-players", south, north), result)
}

/// Who plays what and how it stands, or why the file cannot be read.
pub fn summary(game: &SavedGame) -> String {
    game.contents.as_ref().map_or_else(String::clone, |local| {
        let (names, game) =
            (characters::character_names(local), words::heading(local.game().rules()));
        let [south, north] = Side::BOTH.map(|side| names.who(side));
        format!("{} {}", say!("tui-saved-pairing", game, south, north), state(local))
    })
}

impl Screen for Saved {
    fn title(&self) -> (String, String) {
        (say!("tui-saved"), say!("tui-saved-order"))
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        vec![
            KeyHint::open(),
            KeyHint::letter('e', say!("tui-key-review")),
            KeyHint::choose(),
            KeyHint::back(),
        ]
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.ask(Effect::CloseGame);
        cx.ask(Effect::ListGames { all: true });
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Games(games) => self.games = games,
            Reply::Opened(local) => cx.open(Play::resumed(*local)),
            _ => {}
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let action = self.list.steer(input, self.games.len());
        match self.games.get(self.list.chosen) {
            _ if input == ESCAPE => cx.back(),
            Some(game) if action == Some(RowAction::Open) => {
                cx.ask(Effect::OpenGame(game.path.clone()));
            }
            Some(SavedGame { contents: Ok(local), .. }) if input.char() == Some('e') => {
                let (names, near) = (characters::character_names(local), local.lone_person());
                let study = Study::new(local.records()).between(names, near.unwrap_or(Side::South));
                cx.open(study.reviewing(None));
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let briefs: Vec<_> =
            self.games.iter().map(|game| game.contents.as_ref().ok().map(brief)).collect();
        let players_width = widest(briefs.iter().flatten().map(|(players, _)| players));
        let result_width = widest(briefs.iter().flatten().map(|(_, result)| result)).max(28);
        let file_width =
            area.width.saturating_sub(players_width.max(20) + result_width + 7).min(17);
        let row = |(game, brief): (&SavedGame, Option<(String, String)>)| {
            let file = mancala_core::printable(
                &game.path.file_stem().unwrap_or_default().to_string_lossy(),
            );
            let Some((players, mut value)) = brief else {
                return Row::new(cut(&file, 20), say!("tui-saved-unreadable"), summary(game));
            };
            if area.width >= 70 {
                value = left(&value, usize::from(result_width) + 1) + cut(&file, file_width.into());
            }
            Row::new(players, value, summary(game))
        };
        if self.games.is_empty() {
            canvas.lone_line(area, &say!("tui-saved-none"), Style::new());
        }
        self.list.draw(canvas, area, self.games.iter().zip(briefs).map(row));
    }
}
