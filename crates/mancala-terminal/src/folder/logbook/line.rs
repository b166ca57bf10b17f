//! The lines of `progress.txt`, which holds what the saved games do not. Its form is promised.

use std::fmt;
use std::path::PathBuf;

use mancala_ai::coach::Mistake;
use mancala_ai::stats::{Day, PuzzleTry};
use mancala_core::{Game, Move, Position, Side};
use mancala_words::{cause, say};

pub const VERSION: u32 = 1;
pub const HEADING: &str = "mancala progress";

/// One side of one game, known by its moves, so that it outlasts a change of the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameSide {
    pub fingerprint: u32,
    pub side: Side,
}

pub fn fingerprint(game: &Game) -> u32 {
    let moves: Vec<String> = game.history().iter().map(|played| played.mv.to_string()).collect();
    crc32fast::hash(format!("{} {} {}", game.rules(), game.start(), moves.join(" ")).as_bytes())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Puzzle(PuzzleTry),
    /// With whether it is proven.
    Accuracy(Day, GameSide, u32, bool),
    Mistake(Day, GameSide, Mistake),
    Retry(PuzzleTry, Mistake),
    /// A move that was tried in practising a study.
    Practice(PuzzleTry, Mistake),
    /// A file of games outside the data folder.
    Games(Day, PathBuf),
}

/// The version that a line states, if it is the heading.
pub fn stated_version(line: &str) -> Option<u32> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (version, heading) = words.split_last()?;
    if heading.join(" ").eq_ignore_ascii_case(HEADING) { version.parse().ok() } else { None }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answer = |it: &PuzzleTry| if it.solved { "solved" } else { "missed" };
        let whose = |it: &GameSide| format!("{:08x} {}", it.fingerprint, it.side.letter());
        let posed = |it: &Mistake| format!("{} {} {}", it.played, it.position.rules(), it.position);
        match self {
            Line::Puzzle(it) if it.daily => write!(f, "{} daily {}", it.date, answer(it)),
            Line::Puzzle(it) => write!(f, "{} puzzle {}", it.date, answer(it)),
            Line::Accuracy(date, of, value, is_exact) => {
                let mark = if *is_exact { " exact" } else { "" };
                write!(f, "{date} accuracy {} {value}{mark}", whose(of))
            }
            Line::Mistake(date, of, it) => write!(f, "{date} mistake {} {}", whose(of), posed(it)),
            Line::Retry(it, mistake) => {
                write!(f, "{} retry {} {}", it.date, answer(it), posed(mistake))
            }
            Line::Practice(it, tried) => {
                write!(f, "{} study {} {}", it.date, answer(it), posed(tried))
            }
            Line::Games(date, path) => write!(f, "{date} games {}", path.display()),
        }
    }
}

impl Line {
    /// Reads a line, or says what is wrong with it.
    pub fn read(text: &str) -> Result<Line, String> {
        let mut words = Words(text);
        let date: Day = words.next("date")?.parse().map_err(|error| cause(&error))?;
        let line = match words.next("kind")?.to_ascii_lowercase().as_str() {
            "puzzle" => Line::Puzzle(PuzzleTry::new(date, words.answer()?)),
            "daily" => Line::Puzzle(PuzzleTry::daily(date, words.answer()?)),
            "accuracy" => {
                let percent = |word: &str| word.parse().ok().filter(|&value| value <= 100);
                let (of, value) = (words.game_side()?, words.read("percent", percent)?);
                Line::Accuracy(date, of, value, words.ends_with("exact"))
            }
            "mistake" => Line::Mistake(date, words.game_side()?, words.mistake()?),
            "retry" => Line::Retry(PuzzleTry::new(date, words.answer()?), words.mistake()?),
            "study" => Line::Practice(PuzzleTry::new(date, words.answer()?), words.mistake()?),
            "games" => Line::Games(date, words.rest().into()),
            other => return Err(say!("folder-no-such-entry", text = excerpt(other))),
        };
        match words.rest() {
            "" => Ok(line),
            rest => Err(say!("folder-line-too-long", text = excerpt(rest))),
        }
    }
}

fn excerpt(text: &str) -> String {
    format!("{text:.32}")
}

/// What is left of a line. `expected` chooses among the variants of an error's message.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0).trim()
    }

    fn next(&mut self, expected: &str) -> Result<&'a str, String> {
        let rest = self.rest();
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        self.0 = after;
        if word.is_empty() { Err(say!("folder-line-too-short", expected)) } else { Ok(word) }
    }

    fn read<T>(&mut self, expected: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, String> {
        let word = self.next(expected)?;
        read(word).ok_or_else(|| say!("folder-wrong-word", text = excerpt(word), expected))
    }

    fn ends_with(&mut self, word: &str) -> bool {
        self.0.trim().eq_ignore_ascii_case(word) && !self.rest().is_empty()
    }

    fn answer(&mut self) -> Result<bool, String> {
        self.read("answer", |word| match word.to_ascii_lowercase().as_str() {
            "solved" => Some(true),
            "missed" => Some(false),
            _ => None,
        })
    }

    fn game_side(&mut self) -> Result<GameSide, String> {
        let fingerprint = self.read("game", |word| u32::from_str_radix(word, 16).ok())?;
        Ok(GameSide { fingerprint, side: self.read("side", Side::from_name)? })
    }

    fn mistake(&mut self) -> Result<Mistake, String> {
        let played = self.read("pit", |word| word.parse().ok().and_then(Move::pit))?;
        let rules = self.read("rules", |word| word.parse().ok())?;
        let position = Position::parse(rules, self.rest()).map_err(|error| cause(&error))?;
        position.preview(played).map_err(|error| cause(&error))?;
        Ok(Mistake::new(position, played))
    }
}
