//! A study's games, the place in them, and their edits: each can be undone, and is saved at once.

use std::collections::BTreeMap;

use mancala_core::{EditError, Game, Mark, Node, Record};
use mancala_words as words;

use crate::message::{Effect, StudyFile};
use crate::screen::Context;

const MOST_UNDOS: usize = 200;

pub struct Document {
    records: Vec<Record>,
    shown: usize,
    at: Node,
    /// The game up to `at`.
    game: Game,
    undos: Vec<(Record, Node)>,
    /// The file that all the games came from, if it is a study's.
    own_file: Option<StudyFile>,
    /// Otherwise each game that is worth keeping gets a file of its own.
    files: BTreeMap<usize, StudyFile>,
}

impl Document {
    pub fn new(records: Vec<Record>, shown: usize, own_file: Option<StudyFile>) -> Document {
        let (at, game) = (Node::START, Game::from_position(records[shown].start()));
        Document { records, shown, at, game, undos: Vec::new(), own_file, files: BTreeMap::new() }
    }

    pub fn record(&self) -> &Record {
        &self.records[self.shown]
    }

    pub fn at(&self) -> Node {
        self.at
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Which game is shown, from 1, and of how many, if there are several.
    pub fn number(&self) -> Option<(usize, usize)> {
        (self.records.len() > 1).then_some((self.shown + 1, self.records.len()))
    }

    pub fn is_saved(&self) -> bool {
        let file = self.own_file.as_ref().or(self.files.get(&self.shown));
        file.is_some_and(|file| file.lock().is_ok_and(|file| file.is_some()))
    }

    pub fn go(&mut self, node: Node) {
        (self.at, self.game) = (node, self.record().game_at(node));
    }

    pub fn next_game(&mut self) {
        self.shown = (self.shown + 1) % self.records.len();
        self.undos.clear();
        self.go(Node::START);
    }

    /// Makes a change, which gives the node to go to. Moves that are only tried out make no file.
    pub fn edit(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Record, Node) -> Result<Node, EditError>,
    ) {
        let old = (self.record().clone(), self.at);
        match change(&mut self.records[self.shown], self.at) {
            Ok(node) => self.go(node),
            Err(error) => cx.notice = Some(words::fault(&error)),
        }
        if *self.record() != old.0 {
            self.undos.drain(..(self.undos.len() + 1).saturating_sub(MOST_UNDOS));
            self.undos.push(old);
            self.save_if(self.record().is_annotated(), cx);
        }
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self, cx: &mut Context) -> bool {
        let Some((record, at)) = self.undos.pop() else { return false };
        self.records[self.shown] = record;
        self.go(at);
        self.save_if(false, cx);
        true
    }

    /// Saves it if it has a file, or is worth a new one.
    pub fn save_if(&mut self, is_worth_keeping: bool, cx: &mut Context) {
        if let Some(file) = &self.own_file {
            cx.ask(Effect::SaveStudy(file.clone(), self.records.clone()));
        } else if is_worth_keeping || self.files.contains_key(&self.shown) {
            let file = self.files.entry(self.shown).or_default().clone();
            cx.ask(Effect::SaveStudy(file, vec![self.record().clone()]));
        }
    }
}

/// Gives a move the next of the six marks, and after the last none. Marks of the position stay.
pub fn cycle_mark(record: &mut Record, node: Node) {
    let (old, others): (Vec<Mark>, _) =
        record.annotation(node).marks.iter().cloned().partition(Mark::judges_move);
    let place =
        old.first().and_then(|old| Mark::OF_MOVES.iter().position(|&it| it == old.symbol()));
    let next =
        Mark::OF_MOVES.get(place.map_or(0, |place| place + 1)).and_then(|it| it.parse().ok());
    if next.is_none() {
        record.set_mark(node, None);
    }
    next.into_iter().chain(others).for_each(|mark| record.set_mark(node, Some(mark)));
}
