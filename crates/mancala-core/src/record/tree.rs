//! The lines of a record, as a tree of moves that knows no rules. Nothing here recurses.

use std::collections::BTreeMap;
use std::iter::successors;

use super::Annotation;
use crate::Move;

/// A place in a [`Record`](super::Record): its start, or just after one of its moves. It serves
/// only that record and its clones, and stays valid until it is deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    /// Before the first move.
    pub const START: Node = Node(0);

    /// No link leads down to the start, so it stands for no link.
    fn linked(self) -> Option<Node> {
        (self != Node::START).then_some(self)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    mv: Option<Move>,
    is_main: bool,
    ply: u32,
    parent: Node,
    first_child: Node,
    next_sibling: Node,
}

/// A node has one child for each move at most. The main line follows first children up to `end`,
/// and whatever follows that is a variation. Only a later child has an intro.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    entries: Vec<Entry>,
    annotations: BTreeMap<Node, Annotation>,
    end: Node,
    moves: usize,
}

impl Tree {
    pub fn of(moves: impl ExactSizeIterator<Item = Move>) -> Tree {
        let mut entries = Vec::with_capacity(moves.len() + 1);
        entries.push(Entry::default());
        let mut tree = Tree { entries, annotations: BTreeMap::new(), end: Node::START, moves: 0 };
        let end = moves.fold(Node::START, |node, mv| tree.add(node, mv));
        tree.set_end(end);
        tree
    }

    fn entry(&self, node: Node) -> &Entry {
        &self.entries[node.0 as usize]
    }

    fn entry_mut(&mut self, node: Node) -> &mut Entry {
        &mut self.entries[node.0 as usize]
    }

    /// How many moves all its lines have.
    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn end(&self) -> Node {
        self.end
    }

    pub fn is_main(&self, node: Node) -> bool {
        node == Node::START || self.entry(node).is_main
    }

    pub fn ply(&self, node: Node) -> usize {
        self.entry(node).ply as usize
    }

    pub fn move_to(&self, node: Node) -> Option<Move> {
        self.entry(node).mv
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        node.linked().map(|node| self.entry(node).parent)
    }

    /// The node and those before it, back to the first move.
    pub fn ancestors(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(node.linked(), |&node| self.entry(node).parent.linked())
    }

    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        let first = self.entry(node).first_child.linked();
        successors(first, |&child| self.entry(child).next_sibling.linked())
    }

    pub fn child(&self, node: Node, mv: Move) -> Option<Node> {
        self.children(node).find(|&child| self.move_to(child) == Some(mv))
    }

    /// The node, its first child, that one's first child and so on.
    pub fn line(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(Some(node), |&node| self.children(node).next())
    }

    pub fn main_line(&self) -> impl Iterator<Item = Node> {
        self.line(Node::START).take(self.ply(self.end) + 1)
    }

    pub fn is_first(&self, node: Node) -> bool {
        self.entry(self.entry(node).parent).first_child == node
    }

    /// The node and all that follow it, each with the brackets that open on the way down.
    pub fn descendants(&self, node: Node) -> impl Iterator<Item = (Node, usize)> {
        let mut stack = vec![(node, 0)];
        std::iter::from_fn(move || {
            let (node, depth) = stack.pop()?;
            let below = depth + usize::from(node == self.end);
            let children = self.children(node).enumerate();
            stack.extend(children.map(|(at, child)| (child, below + usize::from(at > 0))));
            Some((node, depth))
        })
    }

    /// How deep its variations go when they are written.
    pub fn nesting(&self) -> usize {
        self.descendants(Node::START).map(|(_, depth)| depth).max().unwrap_or(0)
    }

    /// The child for this move, which comes last if it is new.
    pub fn add(&mut self, parent: Node, mv: Move) -> Node {
        if let Some(child) = self.child(parent, mv) {
            return child;
        }
        let (node, ply) = (Node(self.entries.len() as u32), self.entry(parent).ply + 1);
        match self.children(parent).last() {
            Some(last) => self.entry_mut(last).next_sibling = node,
            None => self.entry_mut(parent).first_child = node,
        }
        self.entries.push(Entry { mv: Some(mv), ply, parent, ..Entry::default() });
        self.moves += 1;
        node
    }

    fn unlink(&mut self, node: Node) {
        let Entry { parent, next_sibling, .. } = *self.entry(node);
        let before = self.children(parent).find(|&it| self.entry(it).next_sibling == node);
        match before {
            Some(before) => self.entry_mut(before).next_sibling = next_sibling,
            None => self.entry_mut(parent).first_child = next_sibling,
        }
    }

    /// Makes it the first of its siblings.
    pub fn raise(&mut self, node: Node) {
        if !self.is_first(node) {
            self.unlink(node);
            let parent = self.entry(node).parent;
            self.entry_mut(node).next_sibling = self.entry(parent).first_child;
            self.entry_mut(parent).first_child = node;
        }
        if let Some(annotation) = self.annotations.get_mut(&node) {
            annotation.fold_intro();
        }
    }

    /// Removes a move that is off the main line, and all after it.
    pub fn remove(&mut self, node: Node) {
        for (gone, _) in self.descendants(node).collect::<Vec<_>>() {
            self.annotations.remove(&gone);
            self.moves -= 1;
        }
        self.unlink(node);
        let first = self.children(self.entry(node).parent).next();
        if let Some(first) = first {
            self.raise(first);
        }
    }

    /// Makes the way to this node the main line.
    pub fn set_end(&mut self, end: Node) {
        for (mut node, is_main) in [(self.end, false), (end, true)] {
            while let Some(parent) = self.parent(node) {
                self.entry_mut(node).is_main = is_main;
                if is_main {
                    self.raise(node);
                }
                node = parent;
            }
        }
        self.end = end;
    }

    pub fn annotation(&self, node: Node) -> &Annotation {
        static NONE: Annotation = Annotation::NONE;
        self.annotations.get(&node).unwrap_or(&NONE)
    }

    pub fn has_annotations(&self) -> bool {
        !self.annotations.is_empty()
    }

    pub fn annotate(&mut self, node: Node, change: impl FnOnce(&mut Annotation)) {
        let mut annotation = self.annotations.remove(&node).unwrap_or_default();
        change(&mut annotation);
        if self.is_first(node) {
            annotation.fold_intro();
        }
        if annotation != Annotation::NONE {
            self.annotations.insert(node, annotation);
        }
    }

    /// All that tells two trees apart, whatever order their nodes were made in.
    fn shape(&self) -> impl Iterator<Item = (Option<Move>, u32, bool, &Annotation)> {
        self.descendants(Node::START).map(|(node, _)| {
            let Entry { mv, ply, is_main, .. } = *self.entry(node);
            (mv, ply, is_main, self.annotation(node))
        })
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.shape().eq(other.shape())
    }
}
