//! A record's moves in the order in which they are read.

use super::{Node, Record};
use crate::games::Notation;
use crate::{Move, Position, Side};

/// One step of [`Record::walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A variation begins, in the place of the last move.
    Open,
    /// A move.
    Move(Visit),
    /// The variation ends.
    Close,
}

/// A move, with what a list needs to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Visit {
    /// The node that it leads to.
    pub node: Node,
    /// The position that it is played in.
    pub before: Position,
    /// Who plays it.
    pub side: Side,
    /// The move.
    pub mv: Move,
    /// How many moves come before it.
    pub ply: usize,
    /// How many turns come before its own.
    pub turn: usize,
    /// Whether the move before it was the other side's.
    pub starts_turn: bool,
    /// How many variations it is inside.
    pub depth: usize,
    /// Whether it is the first move of a variation.
    pub opens: bool,
    /// Whether a variation has just ended.
    pub resumes: bool,
    /// Whether it is the game's last move again, which opens the variation that plays on from there.
    pub is_repeat: bool,
}

impl Visit {
    /// `2.` or `2...`, where a list of moves has a number. Games with a notation of their own count
    /// South's move and North's as a pair, and the others count every move.
    pub fn number(&self) -> Option<String> {
        let is_broken = self.opens || self.resumes || self.ply == 0;
        if self.before.rules().notation() == Notation::Numbers {
            return (is_broken || self.starts_turn).then(|| format!("{}.", self.ply + 1));
        }
        match self.side {
            Side::South => Some(format!("{}.", self.turn.div_ceil(2) + 1)),
            Side::North => is_broken.then(|| format!("{}...", self.turn / 2 + 1)),
        }
    }

    fn after(&self) -> Position {
        let mut position = self.before;
        if let Some(pit) = self.mv.pit() {
            return position.after(pit).unwrap_or(position);
        }
        position.swap(self.side, &mut |_| {});
        position
    }
}

enum Task {
    Show(Step),
    /// Goes on with the line of this move.
    Follow(Visit),
}

impl Record {
    /// Visits every move as a book prints them: a move, each variation in its place, then the next.
    pub fn walk(&self, mut visit: impl FnMut(Step)) {
        let (mut stack, mut last) = (Vec::new(), None);
        if self.tree.end() == Node::START && self.has_variations() {
            stack.push(Task::Show(Step::Close));
            self.push_children(&mut stack, None, 1);
            stack.push(Task::Show(Step::Open));
        } else {
            self.push_children(&mut stack, None, 0);
        }
        while let Some(task) = stack.pop() {
            match task {
                Task::Follow(from) => self.push_continuation(&mut stack, &from),
                Task::Show(mut step) => {
                    if let Step::Move(it) = &mut step {
                        (it.opens, it.resumes) =
                            (last == Some(Step::Open), last == Some(Step::Close));
                    }
                    visit(step);
                    last = Some(step);
                }
            }
        }
    }

    /// As [`Record::walk`], for a screen: each node comes once, so a repeat leaves the opening of its
    /// variation to the next move.
    pub fn list(&self, mut visit: impl FnMut(Step)) {
        let mut follows_repeat = false;
        self.walk(|step| match step {
            Step::Move(it) if it.is_repeat => follows_repeat = true,
            Step::Move(it) => {
                let opens = it.opens | std::mem::take(&mut follows_repeat);
                visit(Step::Move(Visit { opens, ..it }));
            }
            _ => visit(step),
        });
    }

    fn push_continuation(&self, stack: &mut Vec<Task>, from: &Visit) {
        if from.node != self.tree.end() || from.is_repeat {
            self.push_children(stack, Some(from), from.depth);
        } else if self.children(from.node).next().is_some() {
            push_variation(stack, Visit { is_repeat: true, ..*from });
        }
    }

    fn push_children(&self, stack: &mut Vec<Task>, from: Option<&Visit>, depth: usize) {
        let before = from.map_or(self.start, Visit::after);
        let Some(side) = before.mover() else { return };
        let starts_turn = from.is_none_or(|from| from.side != side);
        let turn = from.map_or(0, |from| from.turn + usize::from(starts_turn));
        let ply = from.map_or(0, |from| from.ply + 1);
        let visit = |node| {
            let (mv, opens, resumes, is_repeat) = (self.move_to(node)?, false, false, false);
            Some(Visit {
                node,
                before,
                side,
                mv,
                ply,
                turn,
                starts_turn,
                depth,
                opens,
                resumes,
                is_repeat,
            })
        };
        let children = self.children(from.map_or(Node::START, |from| from.node));
        let children: Vec<Visit> = children.filter_map(visit).collect();
        if let [first, others @ ..] = &children[..] {
            stack.push(Task::Follow(*first));
            others.iter().rev().for_each(|other| push_variation(stack, *other));
            stack.push(Task::Show(Step::Move(*first)));
        }
    }
}

fn push_variation(stack: &mut Vec<Task>, first: Visit) {
    let first = Visit { depth: first.depth + 1, ..first };
    stack.extend([Task::Show(Step::Close), Task::Follow(first)]);
    stack.extend([Step::Move(first), Step::Open].map(Task::Show));
}
