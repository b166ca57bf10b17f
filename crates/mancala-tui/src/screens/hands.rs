//! Guessing the hand, to choose who starts.

use mancala_core::words::Names;
use mancala_core::{Action, GuessStage, Hand};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::KeyHint;
use crate::input::{Input, Key};
use crate::view::canvas::{Canvas, middle, take_top};
use crate::view::list::{Act, List, Row};

const HANDS: [Hand; 2] = [Hand::Left, Hand::Right];

/// The two answers at each step.
#[derive(Default)]
pub struct Hands(List);

impl Hands {
    pub fn keys() -> Vec<KeyHint> {
        vec![KeyHint::group("↑↓", "choose"), KeyHint::new(Key::Enter, "answer"), KeyHint::back()]
    }

    pub fn steer(&mut self, step: GuessStage, input: Input) -> Option<Action> {
        let act = self.0.steer(input, 2)?;
        if act != Act::Open {
            self.0.chosen = usize::from(act == Act::Next);
            return None;
        }
        Some(match step {
            GuessStage::Hide { .. } => Action::Hide(HANDS[self.0.chosen]),
            GuessStage::Guess { .. } => Action::Guess(HANDS[self.0.chosen]),
            GuessStage::Choose { side, .. } => Action::ChooseStarter([side, !side][self.0.chosen]),
        })
    }

    /// The question is put only if `asked` gives the players' names.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        step: GuessStage,
        told: Option<&String>,
        asked: Option<&Names>,
    ) {
        let mut area = middle(area, 56, 15);
        if area.height >= 15 {
            let [left, right] = HANDS.map(|hand| match step {
                GuessStage::Choose { hidden, .. } if hidden == hand => "●",
                GuessStage::Choose { .. } => " ",
                _ => "?",
            });
            for line in [
                "╭─╮╭─╮╭─╮      ╭─╮╭─╮╭─╮",
                "│ ╰╯ ╰╯ │      │ ╰╯ ╰╯ │",
                &format!("│   {left}   │      │   {right}   │"),
                "╰─╮   ╭─╯      ╰─╮   ╭─╯",
                "",
            ] {
                canvas.centred(take_top(&mut area, 1), line, canvas.theme.accent);
            }
        }
        canvas.prose(&mut area, told.map_or("", String::as_str), Style::new());
        let Some(name) = asked.map(|names| names.name(step.side())) else {
            return canvas.prose(&mut area, "Wait a moment...", Style::new().italic());
        };
        let hands = ["Left hand", "Right hand"];
        let (question, answers) = match step {
            GuessStage::Hide { .. } => {
                (format!("{name}: hide a stone while the other looks away."), hands)
            }
            GuessStage::Guess { .. } => ("Which hand holds the stone?".to_owned(), hands),
            GuessStage::Choose { .. } => {
                (format!("{name}: who starts?"), ["I start", "The other player starts"])
            }
        };
        canvas.prose(&mut area, &question, canvas.theme.accent);
        self.0.draw(
            canvas,
            Rect { height: area.height.min(6), ..area },
            &answers.map(|answer| Row::new(answer, "", "")),
        );
    }
}
