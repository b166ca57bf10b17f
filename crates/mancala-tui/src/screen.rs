//! What a screen is, and what it may ask of the app.

use std::sync::Arc;
use std::time::Duration;

use mancala_ai::{Engine, Limits};
use mancala_core::openings::Openings;
use mancala_words::say;
use ratatui::layout::Rect;

use crate::input::{Input, Key};
use crate::message::{Effect, Reply};
use crate::online::Request;
use crate::settings::Settings;
use crate::view::canvas::Canvas;

pub trait Screen {
    /// The heading, and a status for the other end of its row.
    fn title(&self) -> (String, String);
    /// The keys that apply now, the most useful first.
    fn keys(&self, settings: &Settings) -> Vec<KeyHint>;
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect);
    fn input(&mut self, input: Input, cx: &mut Context);

    /// Called whenever the screen comes to the front, where no job is running.
    fn enter(&mut self, _: &mut Context) {}
    fn reply(&mut self, _: Reply, _: &mut Context) {}
    /// Called after every message, to do whatever has become due.
    fn tick(&mut self, _: &mut Context) {}

    fn next_wake(&self) -> Option<Duration> {
        None
    }

    fn takes_text(&self) -> bool {
        false
    }

    fn has_help(&self) -> bool {
        !self.takes_text()
    }
}

#[derive(Clone, Debug)]
pub struct KeyHint {
    pub label: String,
    pub action: String,
    /// What a click on it presses.
    pub key: Option<Key>,
}

impl KeyHint {
    pub fn new(key: Key, action: String) -> KeyHint {
        let label = match key {
            Key::Char(c) => c.to_string(),
            Key::Escape => "Esc".to_owned(),
            key => format!("{key:?}"),
        };
        KeyHint { label, action, key: Some(key) }
    }

    pub fn letter(c: char, action: String) -> KeyHint {
        KeyHint::new(Key::Char(c), action)
    }

    /// For several keys at once.
    pub fn group(label: impl Into<String>, action: String) -> KeyHint {
        KeyHint { label: label.into(), action, key: None }
    }

    pub fn choose() -> KeyHint {
        KeyHint::group("↑↓", say!("tui-key-choose"))
    }

    pub fn open() -> KeyHint {
        KeyHint::new(Key::Enter, say!("tui-key-open"))
    }

    /// Those of a field that is being typed in.
    pub fn typing() -> Vec<KeyHint> {
        vec![
            KeyHint::new(Key::Enter, say!("tui-key-done")),
            KeyHint::new(Key::Escape, say!("tui-key-cancel")),
        ]
    }

    pub fn back() -> KeyHint {
        KeyHint::new(Key::Escape, say!("tui-key-back"))
    }
}

pub enum Navigation {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

/// What screens share, and their way to ask for things.
pub struct Context {
    pub settings: Settings,
    pub now: Duration,
    pub notice: Option<String>,
    /// The explorer's games, from when they are first read until another is played.
    pub openings: Option<Arc<Openings>>,
    seed: u64,
    /// The number of the latest job.
    pub ticket: u64,
    pub effects: Vec<Effect>,
    pub navigation: Option<Navigation>,
}

impl Context {
    pub fn new(settings: Settings, seed: u64, notice: Option<String>) -> Context {
        let (now, effects) = (Duration::ZERO, Vec::new());
        Context {
            settings,
            now,
            notice,
            openings: None,
            seed,
            ticket: 0,
            effects,
            navigation: None,
        }
    }

    pub fn ask(&mut self, effect: Effect) {
        if matches!(effect, Effect::Save(_) | Effect::KeepRecord { .. }) {
            self.openings = None;
        }
        self.effects.push(effect);
    }

    pub fn request(&mut self, request: Request) {
        self.ask(Effect::Online(Box::new(request)));
    }

    /// Starts a job. Whatever an earlier one still says is dropped.
    pub fn think(
        &mut self,
        job: impl FnOnce(&Engine, &Limits, &mut dyn FnMut(Reply)) + Send + 'static,
    ) {
        self.ticket += 1;
        self.effects.push(Effect::Think(self.ticket, Some(Box::new(job))));
    }

    pub fn stop_thinking(&mut self) {
        self.ticket += 1;
        self.effects.push(Effect::Think(self.ticket, None));
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.navigation = Some(Navigation::Open(Box::new(screen)));
    }

    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.navigation = Some(Navigation::Replace(Box::new(screen)));
    }

    pub fn back(&mut self) {
        self.navigation = Some(Navigation::Back);
    }
}
