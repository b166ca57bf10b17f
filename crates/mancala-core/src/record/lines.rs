//! Finding one's way among a record's lines, and editing them.

use std::fmt;

use super::annotation::is_command_name;
use super::tree::Tree;
use super::{Annotation, Mark, Node, Record, RecordErrorKind};
use crate::text::{printable, printable_lines, with_newlines};
use crate::{Game, Move, MoveError, Order};

/// Why a record cannot be changed so. It stays as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError {
    /// A move is illegal.
    Illegal(MoveError),
    /// The record would be over this limit, and so could not be read again.
    OverLimit(RecordErrorKind),
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EditError::Illegal(error) => error.fmt(f),
            EditError::OverLimit(kind) => kind.fmt(f),
        }
    }
}

impl std::error::Error for EditError {}

pub(super) fn check_limits(tree: &Tree) -> Result<(), RecordErrorKind> {
    if tree.moves() > Record::MAX_MOVES {
        Err(RecordErrorKind::TooManyMoves)
    } else if tree.nesting() > Record::MAX_NESTING {
        Err(RecordErrorKind::TooDeep)
    } else {
        Ok(())
    }
}

impl Record {
    /// The nodes of the game itself, by ply. The first is [`Node::START`].
    pub fn main_line(&self) -> Vec<Node> {
        self.tree.main_line().collect()
    }

    /// Whether a node is on the [main line](Record::main_line).
    pub fn is_main(&self, node: Node) -> bool {
        self.tree.is_main(node)
    }

    /// Whether it has any move off the main line.
    pub fn has_variations(&self) -> bool {
        self.tree.moves() > self.tree.ply(self.tree.end())
    }

    /// Whether it has any variation, note, mark or command.
    pub fn is_annotated(&self) -> bool {
        self.has_variations() || self.tree.has_annotations()
    }

    /// The node one move earlier.
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.tree.parent(node)
    }

    /// The nodes one move later, the principal one first.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        self.tree.children(node)
    }

    /// Where this move leads, if the record has it.
    pub fn child(&self, node: Node, mv: Move) -> Option<Node> {
        self.tree.child(node, mv)
    }

    /// The move that leads to a node.
    pub fn move_to(&self, node: Node) -> Option<Move> {
        self.tree.move_to(node)
    }

    /// How many moves lead to a node.
    pub fn ply(&self, node: Node) -> usize {
        self.tree.ply(node)
    }

    /// The moves that lead to a node.
    pub fn path(&self, node: Node) -> Vec<Move> {
        let mut moves: Vec<Move> =
            self.tree.ancestors(node).filter_map(|node| self.move_to(node)).collect();
        moves.reverse();
        moves
    }

    /// The game up to a node, without any result that was reached off the board.
    pub fn game_at(&self, node: Node) -> Game {
        let mut game = Game::from_position(self.start);
        for mv in self.path(node) {
            let played = game.play_with(mv, |_| {});
            debug_assert!(played.is_ok(), "it was checked when it was added");
        }
        game
    }

    /// What is written about a node.
    pub fn annotation(&self, node: Node) -> &Annotation {
        self.tree.annotation(node)
    }

    /// Follows a move, or adds it: to the game if that stops here unfinished, else as a variation.
    ///
    /// ```
    /// use mancala_core::{Node, Record};
    ///
    /// let mut record: Record = "3 6".parse()?;
    /// let other = record.play(Node::START, "4".parse()?)?;
    /// record.set_note(other, "Quieter.");
    /// record.promote(other)?;
    /// assert!(record.to_string().ends_with("S: 4 {Quieter.}\n  (S: 3 6)\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The move is illegal, or the record is full.
    pub fn play(&mut self, at: Node, mv: Move) -> Result<Node, EditError> {
        if at != self.tree.end() || self.outcome.is_some() || self.child(at, mv).is_some() {
            return self.add_line(at, &[mv]);
        }
        self.game_at(at).play_with(mv, |_| {}).map_err(EditError::Illegal)?;
        self.change(|tree| {
            let node = tree.add(at, mv);
            tree.set_end(node);
            node
        })
    }

    /// Adds those of these moves that it lacks, and gives the node after the last. The main line
    /// stays as it is.
    ///
    /// # Errors
    /// A move is illegal, or the record is full.
    pub fn add_line(&mut self, at: Node, moves: &[Move]) -> Result<Node, EditError> {
        if let Some(known) = moves.iter().try_fold(at, |node, &mv| self.child(node, mv)) {
            return Ok(known);
        }
        let mut game = self.game_at(at);
        moves.iter().try_for_each(|&mv| game.play_with(mv, |_| {})).map_err(EditError::Illegal)?;
        self.change(|tree| moves.iter().fold(at, |node, &mv| tree.add(node, mv)))
    }

    /// Puts a node's variation in the place of the line that it branches from.
    ///
    /// # Errors
    /// That line's own variations would then nest too deeply.
    pub fn promote(&mut self, node: Node) -> Result<(), EditError> {
        let leaves_main = |node| self.parent(node).is_some_and(|parent| self.is_main(parent));
        let opens = |&node: &Node| !self.tree.is_first(node) || leaves_main(node);
        let first = self.tree.ancestors(node).find(opens).filter(|&first| !self.is_main(first));
        let Some(first) = first else { return Ok(()) };
        let end = self.tree.line(first).last().filter(|_| leaves_main(first));
        self.change(|tree| match end {
            Some(end) => tree.set_end(end),
            None => tree.raise(first),
        })
    }

    /// Deletes a move and all after it, and gives the node before. The next variation takes its place.
    pub fn delete(&mut self, node: Node) -> Node {
        let Some(parent) = self.parent(node) else { return node };
        if self.is_main(node) {
            let next = self.children(parent).nth(1).and_then(|next| self.tree.line(next).last());
            self.tree.set_end(next.unwrap_or(parent));
            self.follow_main_line();
        }
        self.tree.remove(node);
        parent
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Tree) -> T) -> Result<T, EditError> {
        let mut tree = self.tree.clone();
        let done = change(&mut tree);
        check_limits(&tree).map_err(EditError::OverLimit)?;
        if std::mem::replace(&mut self.tree, tree).end() != self.tree.end() {
            self.follow_main_line();
        }
        Ok(done)
    }

    /// A result that was reached off the board stays, unless the new moves end the game themselves.
    fn follow_main_line(&mut self) {
        let game = self.replayed();
        (self.outcome, self.game) = (game.outcome(), Box::new(game).into());
    }

    /// Replaces the game, and keeps the tags and annotations. Moves that the new game lacks become a
    /// variation, if anything is written about them, or a note if it has another start.
    pub fn set_game(&mut self, game: &Game) {
        if game.start() != self.start {
            let old = if self.is_annotated() { self.moves_text() } else { String::new() };
            (self.start, self.tree) = (game.start(), Tree::of([].into_iter()));
            self.add_note(Node::START, &old);
        }
        let (old, tree) = (self.main_line(), &mut self.tree);
        let end = game.history().iter().fold(Node::START, |node, played| tree.add(node, played.mv));
        tree.set_end(end);
        if let Some(&left) = old.iter().find(|&&node| !tree.is_main(node)) {
            let is_bare = |(node, _): (Node, usize)| {
                old.get(tree.ply(node)) == Some(&node) && *tree.annotation(node) == Annotation::NONE
            };
            if tree.descendants(left).all(is_bare) {
                tree.remove(left);
            }
        }
        (self.outcome, self.game) = (game.outcome(), std::sync::OnceLock::new());
    }

    /// Replaces a node's note. Commands in the text, such as `[%clk 0:04:58]`, join its others.
    pub fn set_note(&mut self, node: Node, text: &str) {
        self.tree.annotate(node, |annotation| annotation.note.clear());
        self.add_note(node, text);
    }

    /// Adds to a node's note, on a new line, unless it says that already.
    pub fn add_note(&mut self, node: Node, text: &str) {
        let text = printable_lines(with_newlines(text).trim());
        if !format!("\n{}\n", self.annotation(node).note).contains(&format!("\n{text}\n")) {
            self.tree.annotate(node, |annotation| annotation.add_comment(&text));
        }
    }

    /// [Adds to the note](Record::add_note) after this many moves of the game, or after its last.
    pub fn add_comment(&mut self, after: usize, text: &str) {
        let node = self.tree.main_line().take(after.saturating_add(1)).last();
        self.add_note(node.unwrap_or_default(), text);
    }

    /// Puts a mark in the place of those of its kind, which judge the move or else the position.
    /// `None` clears all.
    pub fn set_mark(&mut self, node: Node, mark: Option<Mark>) {
        self.tree.annotate(node, |Annotation { marks, .. }| {
            marks.retain(|old| {
                mark.as_ref().is_some_and(|it| it.judges_move() != old.judges_move())
            });
            marks.extend(mark);
            marks.order_by_key(|mark| !mark.judges_move());
        });
    }

    /// Sets a command, such as `clk`. A name that is not made of letters and digits does nothing.
    pub fn set_command(&mut self, node: Node, name: &str, value: &str) {
        self.tree.annotate(node, |Annotation { commands, .. }| {
            commands.retain(|(old, _)| old != name);
            let value = printable(value).replace(']', ")").trim().to_owned();
            commands.extend(is_command_name(name).then(|| (name.to_owned(), value)));
        });
    }
}
