//! What the app hears, and what it wants done outside.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use mancala_ai::{Analysis, Decision, Engine, Limits, LocalSeries};
use mancala_core::openings::Openings;
use mancala_core::storage::SaveFile;
use mancala_core::{Game, Node, Record};
use mancala_terminal::LessonProgress;
use mancala_words::Language;
use mancala_words::coach::{Attempt, Lesson, Mistake, Puzzle, Refutation, Review};
use mancala_words::stats::{MistakeStats, PuzzleTry, Stats};
use ratatui::layout::{Position, Size};

use crate::input::{Key, latin};
use crate::online::{News, Request, Seat};
use crate::settings::Settings;

#[derive(Debug)]
pub enum Message {
    Key(Key),
    /// A character, which is a shortcut unless the screen is taking text.
    Typed(char),
    Click(Position),
    Point(Position),
    Resize(Size),
    /// The time that the app asked for has come.
    Tick,
    /// News from the job with this ticket.
    Thought(u64, Reply),
    /// An answer from the data folder or the network.
    Stored(Reply),
    Notice(String),
    Suspend,
    Quit,
}

impl From<News> for Message {
    fn from(news: News) -> Message {
        Message::Stored(Reply::Online(Box::new(news)))
    }
}

/// What a job or the store has for the screen.
#[derive(Debug)]
pub enum Reply {
    Decision(Decision),
    Analysis {
        analysis: Analysis,
        is_final: bool,
    },
    Reviewing(usize),
    Review(Review),
    /// What punishes the move that was tried, unless it is best.
    Judged(Option<Box<Refutation>>),
    Puzzle(Box<Result<Puzzle, String>>),
    Attempt(Box<Attempt>),
    Games(Vec<SavedGame>),
    Opened(Box<LocalSeries>),
    Studies(Box<Shelf>),
    Study(OpenedStudy),
    /// The files and folders that the explorer is to read.
    Collections(Vec<PathBuf>),
    ReadGames(usize),
    /// With a word on what could not be read.
    Openings(Box<Openings>, Option<String>),
    Lessons(LessonProgress),
    Record(Box<PlayerRecord>),
    Seats(Vec<Seat>),
    Online(Box<News>),
}

#[derive(Debug)]
pub struct SavedGame {
    pub path: PathBuf,
    pub contents: Result<LocalSeries, String>,
}

/// Where a study is saved, once it is. The file is held for as long as its screen is open.
pub type StudyFile = Arc<Mutex<Option<SaveFile>>>;

#[derive(Debug)]
pub struct OpenedStudy {
    pub records: Vec<Record>,
    /// `None` for a file that is left as it is.
    pub file: Option<StudyFile>,
    pub notes: Vec<String>,
}

/// The saved studies, and what was missed in practising them.
#[derive(Debug, Default)]
pub struct Shelf {
    pub studies: Vec<(PathBuf, Result<Vec<Record>, String>)>,
    pub missed: MistakeStats,
    pub due: Vec<Drill>,
}

/// A place in a study, from which one side's moves are to be found.
#[derive(Clone, Debug)]
pub struct Drill {
    pub record: Arc<Record>,
    pub from: Node,
}

#[derive(Debug)]
pub struct PlayerRecord {
    pub stats: Stats,
    /// The mistakes to pose today.
    pub due: Vec<Mistake>,
    /// Everybody who has played here under a name.
    pub players: Vec<String>,
}

/// What is added to the player's record, besides their games.
pub enum Progress {
    Puzzle(PuzzleTry),
    Retry(Mistake, PuzzleTry),
    /// The first move that was tried in a study's position.
    Practice(Mistake, PuzzleTry),
    Review(Box<(Game, Review)>),
}

/// Work for another thread, which may reply any number of times.
pub type Job = Box<dyn FnOnce(&Engine, &Limits, &mut dyn FnMut(Reply)) + Send>;

pub enum Effect {
    /// Stop the last job, and start this one if there is one.
    Think(u64, Option<Job>),
    Save(Box<LocalSeries>),
    /// Let go of the saved game, so that the next save takes a new file.
    CloseGame,
    OpenGame(PathBuf),
    /// List the saved games, or only as far as the first that is not finished.
    ListGames {
        all: bool,
    },
    ListStudies,
    OpenStudy(PathBuf),
    SaveStudy(StudyFile, Vec<Record>),
    ListCollections,
    SaveSettings {
        old: Box<Settings>,
        new: Box<Settings>,
    },
    /// Read the lessons' progress, after noting that this one is finished.
    Lessons(Option<Lesson>),
    /// Work out the record of the player with this name, or everybody's. Its latest game is to be
    /// `ending`, or there is no reply.
    ReadRecord {
        player: Option<String>,
        ending: Option<Box<Game>>,
    },
    Keep(Progress),
    ListSeats,
    KeepSeat(Box<Seat>),
    /// The join that had this key has been answered.
    ForgetKey(String),
    /// Add a finished online game to the saved ones, under this name.
    KeepRecord {
        name: String,
        record: Box<Record>,
    },
    Online(Box<Request>),
    /// Make this the program's language, or else the system's.
    Speak(Option<Language>),
    Suspend,
    Quit,
}

pub fn of_event(event: &Event) -> Option<Message> {
    match *event {
        // Windows also reports releases, which would make every key act twice.
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) if is_command(key.modifiers) => match key.code {
            KeyCode::Char(c) if latin(c) == 'c' => Some(Message::Quit),
            KeyCode::Char(c) if latin(c) == 'z' => Some(Message::Suspend),
            _ => None,
        },
        Event::Key(key) => Some(match key.code {
            KeyCode::Char(c) => Message::Typed(c),
            code => Message::Key(translate(code)?),
        }),
        Event::Mouse(mouse) => match (mouse.kind, Position::new(mouse.column, mouse.row)) {
            (MouseEventKind::Down(MouseButton::Left), at) => Some(Message::Click(at)),
            (MouseEventKind::Moved, at) => Some(Message::Point(at)),
            (MouseEventKind::ScrollUp, _) => Some(Message::Key(Key::Up)),
            (MouseEventKind::ScrollDown, _) => Some(Message::Key(Key::Down)),
            _ => None,
        },
        Event::Resize(width, height) => Some(Message::Resize(Size::new(width, height))),
        _ => None,
    }
}

/// Windows reports the `AltGr` key, which types `@` and `ł`, as Ctrl with Alt.
fn is_command(modifiers: KeyModifiers) -> bool {
    modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT)
}

fn translate(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left | KeyCode::BackTab => Key::Left,
        KeyCode::Right | KeyCode::Tab => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        _ => return None,
    })
}
