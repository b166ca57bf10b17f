//! What the user does, in the terms that screens understand.

use mancala_core::{Node, Place};

use crate::settings::Settings;

/// Something on the screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Place(Place),
    Row(usize),
    /// A move in a study's list.
    Move(Node),
    /// A key's label, which acts as that key.
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Backspace,
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Target),
    Point(Target),
}

pub const ENTER: Input = Input::Key(Key::Enter);
pub const ESCAPE: Input = Input::Key(Key::Escape);

impl Input {
    pub fn char(self) -> Option<char> {
        if let Input::Key(Key::Char(c)) = self { Some(c) } else { None }
    }

    /// What it means on a board that may be mirrored.
    pub fn on_board(self, settings: &Settings) -> Input {
        match self {
            Input::Key(Key::Left) if settings.mirrored => Input::Key(Key::Right),
            Input::Key(Key::Right) if settings.mirrored => Input::Key(Key::Left),
            input => input,
        }
    }

    pub fn digit(self) -> Option<u16> {
        self.char()?.to_digit(10).map(|digit| digit as u16)
    }
}

/// What a character means, unless text is being typed.
pub fn shortcut(c: char) -> Key {
    match latin(c) {
        'h' => Key::Left,
        'l' => Key::Right,
        'k' => Key::Up,
        'j' => Key::Down,
        ' ' => Key::Enter,
        'q' => Key::Escape,
        c => Key::Char(c),
    }
}

/// The Latin key in a letter's place on a Russian, Kazakh or Turkish keyboard, in lower case.
pub fn latin(letter: char) -> char {
    const LETTERS: &str = "йцукенгшщзфывапролдячсмитьәіңғүұқı";
    const KEYS: &str = "qwertyuiopasdfghjklzxcvbnm2345890i";
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    LETTERS.chars().zip(KEYS.chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}
