use std::time::Duration;

use mancala_core::{Place, Rules, Side};
use mancala_terminal::LessonProgress;
use mancala_words::coach::{self, Answer, Feedback, Lesson, Step, Task};
use mancala_words::{self as words, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::editor::steer_cursor;
use super::tabletop::{Tabletop, draw_with_text};
use crate::input::{ENTER, ESCAPE, Input, Key, Target};
use crate::message::{Effect, Reply};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::Canvas;
use crate::view::list::{List, Row, RowAction};

/// The list of lessons, with counting practice at its end.
pub struct Lessons {
    rules: Rules,
    all: Vec<Lesson>,
    progress: LessonProgress,
    list: List,
}

impl Lessons {
    pub fn new(rules: Rules) -> Lessons {
        Lessons {
            rules,
            all: coach::lessons_for(rules),
            progress: LessonProgress::default(),
            list: List::default(),
        }
    }
}

impl Screen for Lessons {
    fn title(&self) -> (String, String) {
        let finished = self.all.iter().filter(|lesson| self.progress.is_finished(lesson)).count();
        (
            say!("tui-lessons-title", game = words::game_name(self.rules.variant())),
            say!("tui-lessons-finished", finished, count = self.all.len()),
        )
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        vec![KeyHint::new(Key::Enter, say!("tui-key-begin")), KeyHint::choose(), KeyHint::back()]
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.ask(Effect::Lessons(None));
    }

    fn reply(&mut self, reply: Reply, _: &mut Context) {
        if let Reply::Lessons(progress) = reply {
            self.list.chosen = self
                .all
                .iter()
                .position(|lesson| !progress.is_finished(lesson))
                .unwrap_or(self.all.len());
            self.progress = progress;
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == ESCAPE {
            cx.back();
        } else if self.list.steer(input, self.all.len() + 1) == Some(RowAction::Open) {
            let screen = LessonScreen::new(self.all.get(self.list.chosen).cloned(), 0, cx);
            cx.open(screen);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let row = |(number, lesson): (usize, &Lesson)| {
            let idea = lesson.strategy.map_or_else(
                || say!("tui-lessons-rules"),
                |it| coach::strategy_idea(it, self.rules),
            );
            let coach::Chapter { title, badge, .. } = lesson.chapter;
            let (mark, help) = if self.progress.has_earned(lesson.chapter, &self.all) {
                (format!("✓ {badge}"), say!("tui-lessons-has-badge", badge))
            } else {
                let mark = if self.progress.is_finished(lesson) { "✓" } else { "" };
                (mark.to_owned(), say!("tui-lessons-earns-badge", chapter = title, badge))
            };
            Row::new(format!("{number:>2} {}", lesson.title), mark, format!("{idea} {help}"))
        };
        let practice =
            Row::new(format!("   {}", say!("tui-practice")), "", say!("tui-practice-help"));
        self.list.draw(canvas, area, (1..).zip(&self.all).map(row).chain([practice]));
    }
}

pub fn first_lesson(rules: Rules, cx: &mut Context) -> impl Screen + use<> {
    LessonScreen::new(coach::lessons_for(rules).into_iter().next(), 0, cx)
}

struct LessonScreen {
    /// None for counting practice.
    lesson: Option<Lesson>,
    number: usize,
    step: Step,
    feedback: Option<Feedback>,
    misses: u32,
    cursor: Place,
    typed: Option<u16>,
    table: Tabletop,
}

impl LessonScreen {
    fn new(lesson: Option<Lesson>, number: usize, cx: &mut Context) -> LessonScreen {
        let step = lesson.as_ref().map_or_else(
            || coach::counting_practice_for(cx.settings.game.rules, cx.next_seed()),
            |lesson| lesson.steps[number].clone(),
        );
        let cursor = if let Task::Landing { pit, .. } = step.task {
            Place::Pit(Side::South, pit)
        } else {
            Place::Store(Side::South)
        };
        let screen = LessonScreen {
            lesson,
            number,
            step,
            feedback: None,
            misses: 0,
            cursor,
            typed: None,
            table: Tabletop::default(),
        };
        screen.keep_if_finished(cx);
        screen
    }

    /// At once, so that leaving by any key loses nothing.
    fn keep_if_finished(&self, cx: &mut Context) {
        if let Some(lesson) = &self.lesson
            && self.number + 1 == lesson.steps.len()
            && self.is_done()
        {
            cx.ask(Effect::Lessons(Some(lesson.clone())));
        }
    }

    fn judge(&mut self, answer: Answer, cx: &mut Context) {
        let feedback = self.step.check_after(self.misses, answer);
        let (tried, lit) = (feedback.tried, feedback.lit.first().copied());
        self.misses += u32::from(!feedback.correct);
        self.feedback = Some(feedback);
        self.keep_if_finished(cx);
        if let Some(events) =
            self.sown().or(tried).and_then(|pit| self.step.position.events(pit).ok())
        {
            self.table.animate(&self.step.position, events, cx);
        }
        if let (Task::Play { .. }, Some(lit)) = (self.step.task, lit) {
            self.table.chosen = lit.pit();
        }
    }

    fn is_done(&self) -> bool {
        self.step.task == Task::Read
            || self.feedback.as_ref().is_some_and(|feedback| feedback.correct)
    }

    /// The pit that the step is about, once the answer is right.
    fn sown(&self) -> Option<mancala_core::Pit> {
        match self.step.task {
            _ if !self.is_done() => None,
            Task::Play { pit } | Task::Landing { pit, .. } | Task::Count { pit, .. } => Some(pit),
            _ => None,
        }
    }

    fn next(&mut self, cx: &mut Context) {
        match self.lesson.take() {
            Some(lesson) if self.number + 1 == lesson.steps.len() => cx.back(),
            lesson => *self = LessonScreen::new(lesson, self.number + 1, cx),
        }
    }

    fn answer(&mut self, input: Input) -> Option<Answer> {
        match self.step.task {
            Task::Landing { .. } => {
                let pointed =
                    if let Input::Point(Target::Place(place)) = input { Some(place) } else { None };
                self.cursor = pointed
                    .or(steer_cursor(self.cursor, input, self.step.position.board()))
                    .unwrap_or(self.cursor);
                matches!(input, ENTER | Input::Click(_)).then_some(Answer::Place(self.cursor))
            }
            Task::Count { .. } => {
                match input.digit() {
                    Some(digit) => self.typed = Some(self.typed.unwrap_or(0) % 10 * 10 + digit),
                    None if input == Input::Key(Key::Backspace) => self.typed = None,
                    None => {}
                }
                if input == ENTER { self.typed.take().map(Answer::Number) } else { None }
            }
            _ => match input {
                Input::Click(Target::Place(place)) => Some(Answer::Place(place)),
                _ => self.table.steer(input, &self.step.position, Side::South).map(Answer::Pit),
            },
        }
    }
}

impl Screen for LessonScreen {
    fn title(&self) -> (String, String) {
        self.lesson.as_ref().map_or(
            (say!("tui-practice"), say!("tui-practice-answered", count = self.number)),
            |lesson| {
                (
                    lesson.title.clone(),
                    say!("tui-lesson-step", number = self.number + 1, count = lesson.steps.len()),
                )
            },
        )
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        let mut keys = match self.step.task {
            _ if self.is_done() => vec![KeyHint::new(Key::Enter, say!("tui-key-go-on"))],
            Task::Landing { .. } => {
                vec![
                    KeyHint::group("←→", say!("tui-key-point")),
                    KeyHint::new(Key::Enter, say!("tui-key-answer")),
                ]
            }
            Task::Count { .. } => {
                vec![
                    KeyHint::group("0-9", say!("tui-key-type")),
                    KeyHint::new(Key::Enter, say!("tui-key-answer")),
                ]
            }
            _ => Tabletop::keys(self.step.position.rules()).to_vec(),
        };
        keys.push(KeyHint::back());
        keys
    }

    fn tick(&mut self, cx: &mut Context) {
        self.table.tick(cx.now);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.table.next_wake()
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let input = input.on_board(&cx.settings);
        match input {
            ESCAPE => cx.back(),
            _ if self.table.skips(input) => {}
            ENTER if self.is_done() => self.next(cx),
            _ if self.is_done() => {}
            _ => {
                if let Some(answer) = self.answer(input) {
                    self.judge(answer, cx);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (names, theme, before) = (Lesson::names(), canvas.theme, self.step.position);
        let position = self.sown().and_then(|pit| before.after(pit).ok()).unwrap_or(before);
        // The path would give the counting away.
        let mut scene = self.table.scene(&position, Side::South, &names, false);
        match self.step.task {
            _ if self.is_done() => {}
            Task::Landing { pit, .. } => {
                (scene.chosen, scene.last_turn) =
                    (Some(self.cursor), vec![Place::Pit(Side::South, pit)]);
            }
            Task::Count { pit, .. } => {
                scene.chosen = Some(Place::Pit(Side::South, pit));
                scene.banner = say!(
                    "tui-lesson-how-many",
                    typed = self.typed.map_or("_".to_owned(), |typed| typed.to_string())
                );
            }
            _ => {}
        }
        if !self.table.is_moving() {
            let lit = self.feedback.as_ref().map_or(&self.step.lit, |feedback| &feedback.lit);
            scene.last_turn.extend(lit);
            for &place in self.feedback.iter().flat_map(|feedback| &feedback.path) {
                *scene.path.entry(place).or_default() += 1;
            }
            if let [place] = lit[..] {
                scene.landing = Some(place);
            }
        }
        let feedback = self.feedback.iter().map(|feedback| {
            (feedback.text.clone(), if feedback.correct { theme.good } else { theme.bad })
        });
        let is_crowded = area.height < 16 && self.feedback.is_some();
        let question = if is_crowded { &self.step.question } else { &self.step.text };
        let mut text = vec![(question.clone(), Style::new())];
        // Where not all of it fits, the news comes first.
        text.splice(if is_crowded { 0..0 } else { 1..1 }, feedback);
        draw_with_text(canvas, area, &scene, 6, &text);
    }
}
