//! The lessons' boards, and which messages go with each.

mod avalanche;
mod bestemshe;
mod kalah;
mod mangala;
mod oware;
mod toguz;

use mancala_ai::coach::Strategy;
use mancala_core::games::Notation;
use mancala_core::{Pit, Place, Position, Preview, Rules, Side, Variant};

use super::{Chapter, Lesson, Step, Task, own_label};
use crate::{Key, key, say};

/// The course of a game, in order, on its usual board. House rules drop the lessons that they would
/// make false.
pub fn lessons_for(rules: Rules) -> Vec<Lesson> {
    let mut course = match rules.variant() {
        Variant::Avalanche => avalanche::lessons(),
        Variant::Mangala => mangala::lessons(),
        Variant::Oware => oware::lessons(),
        Variant::Toguz => toguz::lessons(),
        Variant::Bestemshe => bestemshe::lessons(),
        _ => kalah::lessons(),
    };
    course.retain(|lesson| {
        lesson.strategy.is_none_or(|strategy| strategy.suits(rules))
            && lesson.steps.iter().all(|step| plays_alike(step, rules))
    });
    course
}

/// The lesson with this id, in whichever game has it.
pub fn lesson(id: &str) -> Option<Lesson> {
    let mut all = Variant::ALL.iter().flat_map(|&variant| lessons_for(Rules::new(variant)));
    all.find(|lesson| lesson.id.eq_ignore_ascii_case(id))
}

/// Whether a step's move does the same under other rules of its game.
fn plays_alike(step: &Step, rules: Rules) -> bool {
    let (Task::Play { pit } | Task::Landing { pit, .. } | Task::Count { pit, .. }) = step.task
    else {
        return true;
    };
    let usual = step.position.rules();
    let sized = rules.with_pits(usual.pits()).unwrap_or(rules);
    let sized = sized.with_stones(usual.stones()).unwrap_or(sized);
    Position::new(sized, *step.position.board(), Side::South)
        .is_ok_and(|position| position.events(pit) == step.position.events(pit))
}

fn rule(id: &'static str, title: Key, steps: Vec<Step>) -> Lesson {
    Lesson { id, title: title.to_string(), strategy: None, chapter: Chapter::of(None), steps }
}

fn idea(id: &'static str, strategy: Strategy, title: Key, steps: Vec<Step>) -> Lesson {
    let strategy = Some(strategy);
    Lesson { strategy, chapter: Chapter::of(strategy), ..rule(id, title, steps) }
}

/// The words of a step that asks for a move.
#[derive(Clone, Copy)]
struct Script<'a> {
    /// The last is the question.
    text: &'a [Key],
    help: Key,
    praise: Key,
}

/// Writes steps on the boards of one game.
#[derive(Clone, Copy)]
struct Author(Rules);

impl Author {
    fn sow(self, position: &str, pit: u8) -> (Position, Preview) {
        let position = Position::parse(self.0, position).expect("the lessons' boards are tested");
        let sown = Pit::new(pit).and_then(|pit| position.preview(pit).ok());
        (position, sown.expect("the lessons' moves are tested"))
    }

    fn play(self, position: &str, pit: u8, script: Script<'_>) -> Step {
        let (position, sown) = self.sow(position, pit);
        let text = script.text.iter().map(Key::to_string);
        Step {
            praise: format!("{} {}", say!("lesson-yes"), script.praise),
            help: script.help.to_string(),
            ..Step::new(position, text, Task::Play { pit: sown.pit })
        }
    }

    fn landing(self, position: &str, pit: u8, lead_in: Option<Key>) -> Step {
        let (position, sown) = self.sow(position, pit);
        Step::landing(position, &sown).introduced_by(lead_in)
    }

    fn takings(self, position: &str, pit: u8, lead_in: Option<Key>) -> Step {
        let (position, sown) = self.sow(position, pit);
        Step::takings(position, &sown).introduced_by(lead_in)
    }

    /// Two lessons on endings in which only the move that stays at home wins. Each board has its answer.
    fn endings(self, ids: [&'static str; 2], boards: [(&str, u8); 3]) -> [Lesson; 2] {
        let step = |(position, pit), text, praise| {
            let text = &[text, key!("lesson-ask-gives-none")];
            self.play(position, pit, Script { text, help: key!("lesson-help-stays-home"), praise })
        };
        let slow = vec![
            step(boards[0], key!("lesson-slow-1-text"), key!("lesson-slow-1-praise")),
            step(boards[1], key!("lesson-slow-2-text"), key!("lesson-slow-2-praise")),
        ];
        let dry = vec![step(boards[2], key!("lesson-run-dry-text"), key!("lesson-run-dry-praise"))];
        [
            idea(ids[0], Strategy::Hoard, key!("lesson-title-slow"), slow),
            idea(ids[1], Strategy::Starve, key!("lesson-title-starve"), dry),
        ]
    }

    /// `own_words` says what the game's players call the parts of the board.
    fn the_board(self, id: &'static str, own_words: Option<Key>) -> Lesson {
        let start = Position::start(self.0);
        let read = |text: Vec<String>, lit| Step { lit, ..Step::new(start, text, Task::Read) };
        let last =
            start.board().pits().last().map(|pit| own_label(self.0, pit)).unwrap_or_default();
        let (stones, lettered) = (self.0.stones(), self.0.notation() == Notation::Letters);
        let row =
            vec![say!("lesson-board-pits", last, lettered, stones), say!("lesson-board-other-row")];
        let mut store = vec![say!("lesson-board-store", last)];
        store.extend(own_words.map(|key| key.to_string()));
        store.push(say!("lesson-board-aim"));
        let own = start.board().pits().map(|pit| Place::Pit(Side::South, pit)).collect();
        let steps = vec![read(row, own), read(store, vec![Place::Store(Side::South)])];
        rule(id, key!("lesson-title-board"), steps)
    }
}
