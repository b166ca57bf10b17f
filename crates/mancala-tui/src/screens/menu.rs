use mancala_core::{Game, Position, Side};
use mancala_words::{Names, say};
use ratatui::layout::Rect;

use super::lessons::Lessons;
use super::new_game::{self, NewGameForm};
use super::options::Options;
use super::puzzles::Puzzles;
use super::record::RecordScreen;
use super::saved::{self, Saved};
use super::studies::Studies;
use super::{Lobby, Play, Study};
use crate::input::{ESCAPE, Input, Key};
use crate::message::{Effect, Reply, SavedGame};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::board::Scene;
use crate::view::canvas::{Canvas, middle, take_top};
use crate::view::list::{List, Row, RowAction};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Play,
    NewGame,
    Online,
    Learn,
    Puzzles,
    Analysis,
    Studies,
    Record,
    Saved,
    Settings,
    Quit,
}

#[derive(Default)]
pub struct Menu {
    list: List,
    unfinished: Option<SavedGame>,
}

impl Menu {
    fn items(&self, settings: &Settings) -> Vec<(Item, Row)> {
        let latest = self.unfinished.iter().map(|game| {
            (Item::Continue, Row::new(say!("tui-menu-continue"), "", saved::summary(game)))
        });
        let others = [
            (Item::Play, say!("tui-menu-play"), settings.game.summary()),
            (Item::NewGame, say!("tui-new-game"), say!("tui-new-game-help")),
            (Item::Online, say!("tui-online"), say!("tui-online-help")),
            (Item::Learn, say!("tui-learn"), say!("tui-learn-help")),
            (Item::Puzzles, say!("tui-puzzles"), say!("tui-puzzles-help")),
            (Item::Analysis, say!("tui-analysis"), say!("tui-analysis-help")),
            (Item::Studies, say!("tui-studies"), say!("tui-studies-help")),
            (Item::Record, say!("tui-record"), say!("tui-record-help")),
            (Item::Saved, say!("tui-saved"), say!("tui-saved-help")),
            (Item::Settings, say!("tui-settings"), say!("tui-settings-help")),
            (Item::Quit, say!("tui-quit"), say!("tui-quit-help")),
        ];
        latest.chain(others.map(|(item, label, help)| (item, Row::new(label, "", help)))).collect()
    }
}

impl Screen for Menu {
    fn title(&self) -> (String, String) {
        (say!("tui-title"), String::new())
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        vec![KeyHint::choose(), KeyHint::open(), KeyHint::new(Key::Escape, say!("tui-key-quit"))]
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.ask(Effect::CloseGame);
        cx.ask(Effect::ListGames { all: false });
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Games(games) => {
                let unfinished = games.into_iter().next();
                if unfinished.is_some() != self.unfinished.is_some() {
                    self.list.chosen = 0;
                }
                self.unfinished = unfinished;
            }
            Reply::Opened(local) => cx.open(Play::resumed(*local)),
            _ => {}
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == ESCAPE {
            return cx.back();
        }
        let items = self.items(&cx.settings);
        if self.list.steer(input, items.len()) != Some(RowAction::Open) {
            return;
        }
        match items[self.list.chosen].0 {
            Item::Continue => {
                self.unfinished.iter().for_each(|game| cx.ask(Effect::OpenGame(game.path.clone())));
            }
            Item::Play => new_game::begin(cx).into_iter().for_each(|play| cx.open(play)),
            Item::NewGame => cx.open(NewGameForm::default()),
            Item::Online => cx.open(Lobby::default()),
            Item::Learn => cx.open(Lessons::new(cx.settings.game.rules)),
            Item::Puzzles => cx.open(Puzzles::default()),
            Item::Analysis => {
                cx.open(Study::of(Game::new(cx.settings.game.rules.with_pie(false))).editing(true));
            }
            Item::Studies => cx.open(Studies::default()),
            Item::Record => cx.open(RecordScreen::new(&cx.settings)),
            Item::Saved => cx.open(Saved::default()),
            Item::Settings => cx.open(Options::default()),
            Item::Quit => cx.back(),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let items = self.items(canvas.settings);
        let list_rows = items.len() as u16 + 4;
        let picture_rows =
            if area.height >= list_rows + 9 { (area.height - list_rows).min(17) } else { 0 };
        let mut area = middle(area, area.width, picture_rows + list_rows);
        if picture_rows > 0 {
            let saved = self.unfinished.as_ref().and_then(|game| game.contents.as_ref().ok());
            let position = saved.map_or(Position::start(canvas.settings.game.rules), |local| {
                *local.game().position()
            });
            let names = Names::default();
            let scene = Scene {
                banner: say!("tui-banner"),
                is_bare: true,
                ..Scene::new(&position, Side::South, &names)
            };
            scene.draw(canvas, take_top(&mut area, picture_rows));
        }
        self.list.draw(canvas, area, items.into_iter().map(|(_, row)| row));
    }
}
