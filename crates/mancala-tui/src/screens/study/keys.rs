//! What each key does on the analysis board.

use std::sync::Arc;

use mancala_core::{Game, Move, Node, Record};
use mancala_words::{self as words, say};

use super::document::cycle_mark;
use super::examples::Examples;
use super::explorer::Explorer;
use super::{Field, Job, Panel, Study, grades};
use crate::input::{ENTER, ESCAPE, Input, Key, Target};
use crate::message::Drill;
use crate::screen::{Context, KeyHint};
use crate::screens::editor::Editor;
use crate::screens::practice::Practice;
use crate::screens::retry::Retry;
use crate::screens::tabletop::Tabletop;
use crate::settings::Settings;
use crate::view::list::List;

const LONGEST_NOTE: usize = 100_000;

impl Study {
    pub(super) fn hints(&self, settings: &Settings) -> Vec<KeyHint> {
        let letter = KeyHint::letter;
        let mut keys = match &self.editor {
            _ if self.typing.is_some() => return KeyHint::typing(),
            Some(editor) => editor.keys(),
            None => self.board_hints(),
        };
        let turn = if settings.upright { say!("tui-key-across") } else { say!("tui-key-upright") };
        keys.extend([letter('v', turn), KeyHint::back(), letter('f', say!("tui-key-flip"))]);
        keys
    }

    fn board_hints(&self) -> Vec<KeyHint> {
        let (letter, [pits, _]) = (KeyHint::letter, Tabletop::keys(self.game().rules()));
        let (at, is_graded) = (self.document.at(), self.graded().is_some());
        let is_refuted = self.graded().is_some_and(|mv| mv.refutation.is_some());
        let (has_moved, is_chosen) = (at != Node::START, self.table.chosen.is_some());
        let explorer = if let Panel::Explorer(it) = &self.panel { Some(it) } else { None };
        let is_reviewing = matches!(self.panel, Panel::Review);
        let keys = [
            (true, KeyHint::group("←→", say!("tui-key-step"))),
            (!is_graded, pits.clone()),
            (self.game().can_swap(), letter('s', say!("tui-key-swap"))),
            (is_chosen, letter('w', say!("tui-key-why-not"))),
            (is_refuted && !is_chosen, letter('w', say!("tui-key-why"))),
            (is_refuted, letter('t', say!("tui-key-try-again"))),
            (is_reviewing, letter('n', say!("tui-key-next-mistake"))),
            (is_reviewing, letter('p', say!("tui-key-previous"))),
            (explorer.is_some(), letter('g', say!("tui-key-games"))),
            (explorer.is_some(), letter('p', say!("tui-key-player"))),
            (explorer.is_some_and(Explorer::has_player), letter('n', say!("tui-key-side"))),
            (!matches!(self.panel, Panel::Engine), letter('a', say!("tui-key-analyse"))),
            (is_graded, pits),
            (!self.record().is_main(at), letter('+', say!("tui-key-promote"))),
            (true, letter('c', say!("tui-key-note"))),
            (true, letter('u', say!("tui-key-undo"))),
            (explorer.is_none(), letter('o', say!("tui-key-openings"))),
            (!is_reviewing && self.record().game().ply() > 0, letter('r', say!("tui-key-review"))),
            (true, letter('e', say!("tui-key-edit"))),
            (is_graded, letter('b', say!("tui-key-best-of-the-game"))),
            (!is_graded, letter('b', say!("tui-key-best"))),
            (true, KeyHint::group("↑↓ Enter", say!("tui-key-choose"))),
            (has_moved, letter('m', say!("tui-key-mark"))),
            (has_moved, letter('x', say!("tui-key-delete"))),
            (true, letter('d', say!("tui-key-practise"))),
            (true, letter('i', say!("tui-key-save-as"))),
            (true, KeyHint::group("[ ]", say!("tui-key-ends"))),
            (
                explorer.is_none() && self.document.number().is_some(),
                letter('g', say!("tui-key-other-game")),
            ),
        ];
        keys.into_iter().filter_map(|(applies, key)| applies.then_some(key)).collect()
    }

    pub(super) fn act(&mut self, input: Input, cx: &mut Context) {
        match input.char() {
            _ if self.typing.is_some() => self.type_in(input, cx),
            _ if input == ESCAPE => cx.back(),
            Some('v') => cx.settings.upright ^= true,
            Some('f') => self.near = !self.near,
            Some('e') => {
                self.editor = self.editor.is_none().then(|| Editor::of(self.game().position()));
                self.table.chosen = None;
                if self.advice.is_none() && self.job != Job::Search || self.is_for_review() {
                    self.show_panel(Panel::Engine, cx);
                }
            }
            _ if self.editor.is_some() => self.edit_board(input.on_board(&cx.settings), cx),
            Some(key) if !key.is_ascii_digit() => self.press(key, cx),
            _ => self.steer(input, cx),
        }
    }

    fn steer(&mut self, input: Input, cx: &mut Context) {
        let (at, is_chosen) = (self.document.at(), self.table.chosen.is_some());
        let next = self.record().children(at).next();
        let node = match input {
            Input::Key(Key::Left) => self.record().parent(at),
            Input::Key(Key::Right) if !is_chosen => next,
            ENTER if !is_chosen && next.is_some() => next,
            Input::Click(Target::Move(node)) => Some(node),
            Input::Click(Target::Row(ply)) => return self.go_to_ply(ply),
            _ => {
                let input = if input == Input::Key(Key::Right) { ENTER } else { input };
                let pit = self.table.steer(input, self.document.game().position(), self.near);
                return pit.into_iter().for_each(|pit| self.play(pit.into(), cx));
            }
        };
        self.document.go(node.unwrap_or(at));
    }

    fn press(&mut self, key: char, cx: &mut Context) {
        let (at, ply) = (self.document.at(), self.game().ply());
        match (key, &mut self.panel) {
            ('g', Panel::Explorer(explorer)) => {
                let examples = explorer.found.as_ref().map(|found| found.examples.clone());
                let examples = examples.filter(|examples| !examples.is_empty());
                if let Some((examples, openings)) = examples.zip(cx.openings.clone()) {
                    let open = |record, ply, cx: &mut Context| {
                        cx.open(Study::new(vec![record]).at_ply(ply));
                    };
                    cx.open(Examples { list: List::default(), openings, games: examples, open });
                }
            }
            ('p', Panel::Explorer(_)) => self.typing = Some((Field::Player, String::new())),
            ('n', Panel::Explorer(explorer)) => {
                explorer.next_side();
                self.think(cx);
            }
            ('o', Panel::Explorer(_)) | ('a', _) => self.show_panel(Panel::Engine, cx),
            ('o', _) => self.show_panel(Panel::Explorer(Explorer::default()), cx),
            ('r', _) => {
                self.follows_review =
                    !self.record().is_main(at) || ply == self.record().game().ply();
                if self.follows_review {
                    self.go_to_ply(0);
                }
                self.show_panel(Panel::Review, cx);
            }
            ('n' | 'p', _) => {
                let mistake =
                    self.review().and_then(|it| grades::mistake_from(it, ply, key == 'n'));
                if let Some(ply) = mistake {
                    self.go_to_ply(ply);
                }
            }
            ('b', _) => match (self.graded().and(self.review()), &self.advice) {
                (Some(review), _) => self.go_to_ply(review.best_move.unwrap_or(ply)),
                (None, advice) => advice
                    .as_ref()
                    .and_then(|it| it.best)
                    .into_iter()
                    .for_each(|mv| self.play(mv, cx)),
            },
            ('g', _) if self.document.number().is_some() => {
                self.document.next_game();
                (self.job, self.follows_review) = (Job::Nothing, true);
                self.think(cx);
            }
            ('w' | 't', _) => self.retry(key == 'w', cx),
            ('s', _) => self.play(Move::Swap, cx),
            ('[', _) => self.document.go(Node::START),
            (']', _) if self.document.record().is_main(at) => self.go_to_ply(usize::MAX),
            (']', _) => {
                let line =
                    std::iter::successors(Some(at), |&node| self.record().children(node).next());
                self.document.go(line.last().unwrap_or(at));
            }
            ('d', _) => self.practise(cx),
            _ => self.change(key, cx),
        }
    }

    fn change(&mut self, key: char, cx: &mut Context) {
        let (record, at) = (self.document.record(), self.document.at());
        match key {
            'c' => self.typing = Some((Field::Note, record.annotation(at).note.clone())),
            'i' => {
                self.typing =
                    Some((Field::Title, record.tag("Title").unwrap_or_default().to_owned()));
            }
            '+' | '=' => self.document.edit(cx, |record, at| record.promote(at).map(|()| at)),
            'x' => self.document.edit(cx, |record, at| Ok(record.delete(at))),
            'm' if at != Node::START => self.document.edit(cx, |record, at| {
                cycle_mark(record, at);
                Ok(at)
            }),
            'u' if !self.document.undo(cx) => self.steer(Input::Key(Key::Left), cx),
            _ => {}
        }
    }

    fn show_panel(&mut self, panel: Panel, cx: &mut Context) {
        (self.panel, self.job) = (panel, Job::Nothing);
        self.think(cx);
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        let (before, events) = (*self.game().position(), self.game().clone().play(mv));
        self.document.edit(cx, |record, at| record.play(at, mv));
        if let (Ok(events), true) = (events, before != *self.game().position()) {
            self.table.animate(&before, events, cx);
        }
    }

    /// Plays out why the chosen pit or the game's move is wrong, or else offers another try.
    fn retry(&self, shows_why: bool, cx: &mut Context) {
        let retry = Retry::new(self.game().clone(), self.names(), self.near);
        match (self.table.chosen, self.graded()) {
            (Some(pit), _) if shows_why => cx.open(retry.judging(pit.into())),
            (_, Some(graded)) if shows_why => {
                if let Some(refutation) = &graded.refutation {
                    cx.open(retry.showing(graded.mv, refutation));
                }
            }
            (_, Some(_)) => cx.open(retry),
            _ => {}
        }
    }

    /// The study is saved first, so that what is missed can be posed again.
    fn practise(&mut self, cx: &mut Context) {
        let at = self.document.at();
        let from = if self.record().children(at).next().is_some() { at } else { Node::START };
        match Practice::of_lines(Drill { record: Arc::new(self.record().clone()), from }, self.near)
        {
            Some(practice) => {
                self.document.save_if(true, cx);
                cx.open(practice);
            }
            None => {
                cx.notice = Some(say!("tui-practice-nothing", name = self.names().name(self.near)));
            }
        }
    }

    /// Another board is another study, so the one that was open stays as it is saved.
    fn edit_board(&mut self, input: Input, cx: &mut Context) {
        let Some(editor) = self.editor.as_mut().filter(|_| !matches!(input, Input::Point(_)))
        else {
            return;
        };
        editor.input(input);
        match editor.position() {
            Ok(position) if position != *self.game().position() => {
                let fresh = Study::new(vec![Record::new(Game::from_position(position))]);
                *self = Study { editor: self.editor.take(), near: self.near, ..fresh };
            }
            Ok(_) if self.advice.is_none() && self.job != Job::Search => self.think(cx),
            Ok(_) => {}
            Err(error) => {
                (self.advice, self.job) = (None, Job::Nothing);
                cx.stop_thinking();
                cx.notice = Some(words::fault(&error));
            }
        }
    }

    fn type_in(&mut self, input: Input, cx: &mut Context) {
        let Some((field, mut text)) = self.typing.take() else { return };
        match input {
            ESCAPE => return,
            ENTER => return self.take_text(field, &text, cx),
            Input::Key(Key::Backspace) => drop(text.pop()),
            Input::Key(Key::Char(c)) if text.len() < LONGEST_NOTE => text.push(c),
            _ => {}
        }
        self.typing = Some((field, text));
    }

    fn take_text(&mut self, field: Field, text: &str, cx: &mut Context) {
        if let (Field::Player, Panel::Explorer(explorer), Some(openings)) =
            (field, &mut self.panel, &cx.openings)
        {
            if !explorer.choose_player(openings, text) {
                cx.notice = Some(say!("tui-openings-no-player", name = text));
            }
            return self.think(cx);
        }
        self.document.edit(cx, |record, at| {
            match field {
                Field::Note => record.set_note(at, text),
                Field::Title if text.trim().is_empty() => record.remove_tag("Title"),
                Field::Title => _ = record.set_tag("Title", text.trim()),
                Field::Player => {}
            }
            Ok(at)
        });
        if field == Field::Title {
            self.document.save_if(true, cx);
        }
    }
}
