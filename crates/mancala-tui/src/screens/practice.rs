//! Practising a study: the player finds one side's moves, and the program plays the other's.

use std::time::Duration;

use mancala_core::{Game, Move, Node, Record, Side, printable_lines};
use mancala_words::coach::Mistake;
use mancala_words::stats::{Day, PuzzleTry};
use mancala_words::{self as words, Names, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tabletop::{Tabletop, draw_with_text};
use crate::input::{ENTER, ESCAPE, Input, Key};
use crate::message::{Drill, Effect, Progress};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::Canvas;

pub struct Practice {
    drill: Drill,
    /// The misses that are still to be posed, one move each; `None` where whole lines are played.
    waiting: Option<Vec<Drill>>,
    side: Side,
    at: Node,
    game: Game,
    table: Tabletop,
    /// The other side's moves so far, the latest last, so that each reply comes up in turn.
    replies: Vec<Node>,
    /// Whether the last answer was right, and what the study says of the moves since.
    feedback: Option<(bool, String)>,
    right: u32,
    missed: u32,
}

/// The moves to find: those that the study does not mark as bad.
fn answers(record: &Record, at: Node) -> impl Iterator<Item = Node> {
    let is_bad = |node| record.annotation(node).marks.iter().any(|it| it.symbol().starts_with('?'));
    record.children(at).filter(move |&node| !is_bad(node))
}

impl Practice {
    /// `None` if this side has no move to find from there.
    pub fn of_lines(drill: Drill, side: Side) -> Option<Practice> {
        let (record, mut game) = (&drill.record, drill.record.game_at(drill.from));
        let mut nodes = vec![(drill.from, game.ply())];
        while let Some((node, ply)) = nodes.pop() {
            while game.ply() > ply && game.undo() {}
            if node != drill.from {
                game.play(record.move_to(node)?).ok()?;
            }
            if game.mover() != Some(side) {
                nodes.extend(record.children(node).map(|child| (child, game.ply())));
            } else if answers(record, node).next().is_some() {
                return Some(Practice::new(drill, side, None));
            }
        }
        None
    }

    pub fn of_misses(mut due: Vec<Drill>) -> Option<Practice> {
        due.reverse();
        Some(Practice::new(due.pop()?, Side::South, Some(due)))
    }

    fn new(drill: Drill, side: Side, waiting: Option<Vec<Drill>>) -> Practice {
        let (at, game) = (drill.from, drill.record.game_at(drill.from));
        let side = game.mover().filter(|_| waiting.is_some()).unwrap_or(side);
        let (table, replies) = (Tabletop::default(), Vec::new());
        Practice {
            drill,
            waiting,
            side,
            at,
            game,
            table,
            replies,
            feedback: None,
            right: 0,
            missed: 0,
        }
    }

    fn is_over(&self) -> bool {
        let record = &self.drill.record;
        if self.waiting.is_some() && self.at != self.drill.from {
            true
        } else if self.game.mover() == Some(self.side) {
            answers(record, self.at).next().is_none()
        } else {
            record.children(self.at).next().is_none()
        }
    }

    fn is_last(&self) -> bool {
        self.waiting.as_ref().is_some_and(Vec::is_empty)
    }

    fn follow(&mut self, node: Node, cx: &Context) {
        let before = *self.game.position();
        let events = self.drill.record.move_to(node).and_then(|mv| self.game.play(mv).ok());
        self.table.animate(&before, events.unwrap_or_default(), cx);
        self.at = node;
        let note = &mut self.feedback.get_or_insert((true, String::new())).1;
        *note = format!("{note} {}", printable_lines(&self.drill.record.annotation(node).note));
    }

    /// Only the first answer in a position counts.
    fn answer(&mut self, mv: Move, cx: &mut Context) {
        if let Err(error) = self.game.clone().play(mv) {
            return cx.notice = Some(words::fault(&error));
        }
        let (record, position) = (self.drill.record.clone(), *self.game.position());
        let found = answers(&record, self.at).find(|&node| record.move_to(node) == Some(mv));
        if !matches!(self.feedback, Some((false, _))) {
            *(if found.is_some() { &mut self.right } else { &mut self.missed }) += 1;
            if let Some(pit) = mv.pit().or(position.legal_pits().next()) {
                let answer = PuzzleTry::new(Day::today(), found.is_some());
                cx.ask(Effect::Keep(Progress::Practice(Mistake::new(position, pit), answer)));
            }
        }
        if let Some(node) = found {
            self.feedback = Some((true, say!("tui-practice-right")));
            return self.follow(node, cx);
        }
        let moves = answers(&record, self.at).filter_map(|node| record.move_to(node));
        let moves: Vec<String> = moves.map(|mv| words::notation(&position, mv)).collect();
        self.feedback = Some((false, say!("tui-practice-missed", moves = words::one_of(&moves))));
    }

    fn go_on(&mut self) {
        let drill = self.waiting.as_mut().and_then(Vec::pop).unwrap_or(self.drill.clone());
        let (replies, right, missed) = (std::mem::take(&mut self.replies), self.right, self.missed);
        *self = Practice {
            replies,
            right,
            missed,
            ..Practice::new(drill, self.side, self.waiting.take())
        };
    }
}

impl Screen for Practice {
    fn title(&self) -> (String, String) {
        (
            say!("tui-practice-title"),
            say!("tui-practice-score", right = self.right, missed = self.missed),
        )
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        let mut keys = Vec::new();
        if !self.is_over() {
            keys.extend(Tabletop::keys(self.game.rules()));
            keys.extend(self.game.can_swap().then(|| KeyHint::letter('s', say!("tui-key-swap"))));
        } else if !self.is_last() {
            keys.push(KeyHint::new(Key::Enter, say!("tui-key-next")));
        }
        keys.push(KeyHint::back());
        keys
    }

    fn tick(&mut self, cx: &mut Context) {
        self.table.tick(cx.now);
        while !self.table.is_moving() && !self.is_over() && self.game.mover() != Some(self.side) {
            let last_played = |reply: &Node| self.replies.iter().rposition(|it| it == reply);
            let Some(reply) = self.drill.record.children(self.at).min_by_key(last_played) else {
                break;
            };
            self.replies.push(reply);
            self.follow(reply, cx);
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        self.table.next_wake()
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.table.skips(input);
        match input {
            ESCAPE => cx.back(),
            ENTER if self.is_over() && self.is_last() => cx.back(),
            ENTER if self.is_over() => self.go_on(),
            _ if self.is_over() || self.game.mover() != Some(self.side) => {}
            Input::Key(Key::Char('s')) => self.answer(Move::Swap, cx),
            _ => {
                let input = input.on_board(&cx.settings);
                if let Some(pit) = self.table.steer(input, self.game.position(), self.side) {
                    self.answer(pit.into(), cx);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (names, theme) = (Names::default(), canvas.theme);
        let task = match (self.is_over(), &self.waiting) {
            (false, _) => say!("tui-practice-find", name = names.name(self.side)),
            (true, None) => say!("tui-practice-line-ends"),
            (true, Some(_)) if self.is_last() => say!("tui-practice-all-done"),
            (true, Some(_)) => String::new(),
        };
        let mut text = vec![(task, theme.accent)];
        text.extend(self.feedback.iter().map(|(is_right, text)| {
            (text.trim().to_owned(), if *is_right { Style::new() } else { theme.bad })
        }));
        let scene =
            self.table.scene(self.game.position(), self.side, &names, canvas.settings.preview);
        draw_with_text(canvas, area, &scene, 5, &text);
    }
}
