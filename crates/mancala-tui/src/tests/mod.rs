//! The app, driven by messages with no terminal and no clock.

mod behaviour;
mod files;
mod languages;
mod online;
mod progress;
mod robustness;
mod snapshots;
mod studies;

use std::time::Duration;

use clap::Parser;
use mancala_ai::{Engine, Limits};
use mancala_core::storage::DataFolder;
use mancala_words::Language;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use crate::app::App;
use crate::args::Args;
use crate::input::{Key, Target};
use crate::message::{Effect, Job, Message};
use crate::online::News;
use crate::runtime::Store;
use crate::view::canvas::Drawn;

/// A game whose ending has a blunder, small enough to be proven at once.
const SAVED: &str =
    "[Position \"0,2,0,4,4,0/1,0,1,0,0,2 18-16 S\"] [South \"Ada\"] [NorthLevel \"3\"] 4 1";

/// A board that is proven at once, where South can play 5 and then 4 or 2.
const SMALL: &str = "0,4,3,3,2,2/1,0,0,0,2,1 15-15 S";

struct Rig {
    app: App,
    store: Store,
    home: TempDir,
    engine: Engine,
    now: Duration,
    size: Size,
    /// The latest job, which runs only when the test says so.
    job: Option<(u64, Job)>,
    has_quit: bool,
    /// The program's language. Tests share a process, so none may choose the real one.
    language: Language,
    /// What it has asked of the network.
    requests: Vec<crate::online::Request>,
}

impl Rig {
    fn new(flags: &[&str]) -> Rig {
        Rig::in_home(tempfile::tempdir().unwrap(), flags)
    }

    fn with_saved_game(flags: &[&str]) -> Rig {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("games")).unwrap();
        std::fs::write(home.path().join("games/sunday.mancala"), SAVED).unwrap();
        Rig::in_home(home, flags)
    }

    fn in_home(home: TempDir, flags: &[&str]) -> Rig {
        let mut store = Store::new(Some(DataFolder::at(home.path())));
        let args = Args::parse_from(["mancala-tui", "--seed", "1"].iter().chain(flags));
        let language = store.settings().0.language.unwrap_or(Language::current());
        let app = language.speak(|| args.app(&mut store, None)).unwrap();
        let (engine, now, size) = (Engine::default(), Duration::ZERO, Size::ZERO);
        let mut rig = Rig {
            app,
            store,
            home,
            engine,
            now,
            size,
            job: None,
            has_quit: false,
            language,
            requests: Vec::new(),
        };
        rig.resize(80, 24);
        rig
    }

    fn with_file(name: &str, contents: impl AsRef<[u8]>, flags: &[&str]) -> Rig {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join(name), contents).unwrap();
        Rig::in_home(home, flags)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.home.path().join(name)).unwrap()
    }

    /// Ends the program and starts it again in the same data folder.
    fn restart(self, flags: &[&str]) -> Rig {
        drop(self.store);
        Rig::in_home(self.home, flags)
    }

    fn send(&mut self, message: Message) {
        for effect in self.language.speak(|| self.app.update(message, self.now)) {
            match effect {
                Effect::Think(ticket, job) => self.job = job.map(|job| (ticket, job)),
                Effect::Online(mut request) => match self.store.prepare(&mut request) {
                    Ok(()) => self.requests.push(*request),
                    Err(error) => self.send(News::Failed(format!("{error:#}")).into()),
                },
                Effect::Speak(language) => self.language = language.unwrap_or_default(),
                Effect::Quit => self.has_quit = true,
                effect => {
                    for reply in self.language.speak(|| self.store.carry_out(effect)) {
                        self.send(reply);
                    }
                }
            }
        }
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.size = Size::new(width, height);
        self.send(Message::Resize(self.size));
    }

    fn run(&mut self, (ticket, job): (u64, Job), nodes: u64) {
        let mut replies = Vec::new();
        let limits = Limits::new().nodes(nodes);
        self.language.speak(|| job(&self.engine, &limits, &mut |reply| replies.push(reply)));
        for reply in replies {
            self.send(Message::Thought(ticket, reply));
        }
    }

    /// Lets all thinking and moving finish.
    fn settle(&mut self) {
        loop {
            if let Some(job) = self.job.take() {
                self.run(job, 200_000);
            } else if let Some(due) = self.app.next_wake() {
                self.now = self.now.max(due);
                self.send(Message::Tick);
            } else {
                return;
            }
        }
    }

    /// Presses a key: `<`, `>`, `^` and `_` are the arrows, `\n` is Enter and `~` is Esc.
    fn press(&mut self, key: char) {
        self.send(Message::Key(match key {
            '<' => Key::Left,
            '>' => Key::Right,
            '^' => Key::Up,
            '_' => Key::Down,
            '\n' => Key::Enter,
            '~' => Key::Escape,
            key => Key::Char(key),
        }));
    }

    /// Presses keys, and settles after each.
    fn keys(&mut self, keys: &str) -> &mut Rig {
        self.settle();
        for key in keys.chars() {
            self.press(key);
            self.settle();
        }
        self
    }

    fn draw(&self) -> (Buffer, Drawn) {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        let drawn = self.language.speak(|| self.app.draw(&mut buffer));
        (buffer, drawn)
    }

    fn targets(&self) -> Vec<(Rect, Target)> {
        self.draw().1.targets
    }

    fn click(&mut self, target: Target) {
        let (area, _) = self.targets().into_iter().find(|found| found.1 == target).unwrap();
        self.send(Message::Click(area.as_position()));
    }

    fn text(&self) -> String {
        let cells = self.draw().0.content;
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells
                .iter()
                .map(ratatui::buffer::Cell::symbol)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        cells.chunks(self.size.width.max(1).into()).map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        let text = self.text();
        assert!(
            text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words),
            "no {words:?} in:\n{text}"
        );
    }

    /// The text of the game that was saved last.
    fn saved(&self) -> String {
        std::fs::read_to_string(&DataFolder::at(self.home.path()).saved_games()[0]).unwrap()
    }
}

/// Flags and keys that reach each screen, in a data folder that holds [`SAVED`].
const SCREENS: [(&str, &[&str], &str); 27] = [
    ("menu", &[], ""),
    ("new_game", &[], "__\n__"),
    ("quiz", &[], "__\n_________\n\n_"),
    ("play", &["--north", "Bo"], "3>>>>"),
    ("play_warning", &["--position", "0,0,0,4,4,0/0,0,1,0,0,0 21-18 S"], ">"),
    ("play_hint", &["--resume"], "ut"),
    ("play_over", &["--resume"], "xy"),
    (
        "play_twelve_pits",
        &[
            "--position",
            "1,2,3,4,5,6,7,8,9,10,11,120/0,0,0,0,0,0,0,0,0,0,0,300 100-7",
            "--rules",
            "pits=12",
            "--north",
            "Bo",
        ],
        "v",
    ),
    (
        "play_toguz",
        &[
            "--rules",
            "toguz",
            "--north",
            "Bo",
            "--position",
            "1,10,4,X,5,3,11,2,1/2,2,30,1,X,9,1,3,4 45-28 N",
        ],
        "v>>",
    ),
    ("play_ascii", &["--north", "Bo", "--ascii"], "3>"),
    ("guess", &["--first", "guess"], ""),
    ("help", &["--north", "Bo"], "?"),
    ("lessons", &[], "____\n"),
    ("lesson", &[], "____\n_\n1\n>>\n"),
    ("puzzle", &[], "_____\nt"),
    ("analysis", &["--analyze", "--position", "1,0,0,0,2,1/0,4,3,3,2,2 15-15 N"], ""),
    ("analysis_upright", &["--analyze", "--position", "3,5,1,2,0,1/1,1,0,1,0,1 17-15 S"], "ve>"),
    ("study", &["--analyze", "--position", SMALL], "54<2<<6c2\nm"),
    ("explorer", &[], "^^^\ne[o"),
    ("practice", &["--analyze", "--position", SMALL], "54[d2"),
    ("lobby", &[], "___\n_\nk7qm"),
    ("record", &[], "^^^^\n"),
    ("play_head_start", &["--north", "computer:1", "--head-start", "south:4,first"], ""),
    ("saved", &[], "^^^\n"),
    ("review", &[], "^^^\ne"),
    ("settings", &[], "^^\n"),
    ("play_refused", &["--rules", "oware", "--position", "1,0,0,0,0,1/0,0,0,0,0,0 23-23 S"], "1"),
];
