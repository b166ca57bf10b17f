//! Typing counts into a board.

use mancala_core::{Board, Place, Position, PositionError, Rules, Side, Variant};
use mancala_words::{self as words, Names, say};

use crate::input::{ENTER, Input, Key, Target};
use crate::screen::KeyHint;
use crate::view::board::Scene;
use crate::view::list::RowAction;

/// A board that is being typed, and so may not be a position yet.
pub struct Editor {
    rules: Rules,
    board: Board,
    mover: Side,
    cursor: Place,
    /// Whether the next digit adds to the count rather than replacing it.
    is_typing: bool,
}

/// Every place, in the order in which South sows.
pub fn places(board: &Board) -> Vec<Place> {
    let row = |side| board.pits().map(move |pit| Place::Pit(side, pit)).chain([Place::Store(side)]);
    Side::BOTH.into_iter().flat_map(row).collect()
}

/// Where an arrow or the mouse takes a cursor that can be on any place.
pub fn steer_cursor(cursor: Place, input: Input, board: &Board) -> Option<Place> {
    let step = |action: RowAction| action.cycle(&places(board), cursor);
    match input {
        Input::Key(Key::Right | Key::Down) => Some(step(RowAction::Next)),
        Input::Key(Key::Left | Key::Up) => Some(step(RowAction::Previous)),
        Input::Click(Target::Place(place)) => Some(place),
        _ => None,
    }
}

impl Editor {
    pub fn of(position: &Position) -> Editor {
        let (board, mover) = (*position.board(), position.mover().unwrap_or(Side::South));
        Editor {
            rules: position.rules(),
            board,
            mover,
            cursor: places(&board)[0],
            is_typing: false,
        }
    }

    fn toggle_tuzdik(&mut self) {
        let Place::Pit(side, pit) = self.cursor else { return };
        let is_one = self.board.tuzdik(!side) == Some(pit);
        self.board.set_tuzdik(!side, if is_one { None } else { Some(pit) });
        self.board.set(self.cursor, 0);
    }

    pub fn input(&mut self, input: Input) {
        let (stones, was_typing) =
            (self.board.stones(self.cursor), std::mem::take(&mut self.is_typing));
        let onward = if input == ENTER || input.char() == Some(',') {
            Input::Key(Key::Right)
        } else {
            input
        };
        self.cursor = steer_cursor(self.cursor, onward, &self.board).unwrap_or(self.cursor);
        match (input.digit(), input.char()) {
            (Some(digit), _) => {
                self.board.set(
                    self.cursor,
                    if was_typing && stones < 100 { 10 * stones + digit } else { digit },
                );
                self.is_typing = true;
            }
            (_, Some('m')) => self.mover = !self.mover,
            (_, Some('x')) if self.rules.has_tuzdik() => self.toggle_tuzdik(),
            (_, Some('c')) => {
                (self.board, self.cursor) = (Board::empty(self.rules), places(&self.board)[0]);
            }
            (_, Some('g')) => {
                let rules = Rules::new(RowAction::Next.cycle(Variant::ALL, self.rules.variant()));
                let is_same_size = rules.pits() == self.rules.pits();
                *self = if is_same_size {
                    Editor { rules, ..*self }
                } else {
                    Editor::of(&Position::start(rules))
                };
            }
            _ if input == Input::Key(Key::Backspace) => self.board.set(self.cursor, stones / 10),
            _ => {}
        }
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        Position::new(self.rules, self.board, self.mover)
    }

    pub fn keys(&self) -> Vec<KeyHint> {
        let letter = KeyHint::letter;
        let mut keys = vec![
            KeyHint::group("0-9", say!("tui-key-count")),
            KeyHint::group("←→", say!("tui-key-place")),
            letter('e', say!("tui-key-play-on")),
        ];
        keys.extend(self.rules.has_tuzdik().then(|| letter('x', say!("tui-key-tuzdik"))));
        keys.extend([
            letter('m', say!("tui-key-mover")),
            letter('g', say!("tui-key-game")),
            letter('c', say!("tui-key-clear")),
        ]);
        keys
    }

    pub fn prompt(&self, names: &Names) -> String {
        let name = names.name(self.cursor.side());
        match self.cursor {
            Place::Pit(side, pit) => {
                say!("tui-analysis-type-pit", name, pit = words::pit_label(self.rules, side, pit))
            }
            Place::Store(_) => say!("tui-analysis-type-store", name),
        }
    }

    pub fn show(&self, scene: &mut Scene<'_>) {
        (scene.board, scene.rules) = (self.board, self.rules);
        (scene.mover, scene.chosen) = (Some(self.mover), Some(self.cursor));
    }
}
