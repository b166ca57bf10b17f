//! How threads share one proof. Each marks the positions that it begins, so that another can join it
//! where one good move will do, and take a sibling where all must be searched.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::children::Node;
use super::ranking::place;
use crate::board::{MAX_PITS, Mechanics, mix};
use crate::solver::HashTable;
use crate::solver::hash::Slot;

/// Threads share out only positions that have this many stones more than the table,
const WORTH_SHARING: i32 = 6;
/// and follow each other's choice of move only from this many.
const WORTH_JOINING: i32 = 10;
/// Each count of stones has its own marks, so that the many small searches do not erase a large one's.
const COUNTS: usize = 64;
const MARKS_A_COUNT: usize = 256;

/// The positions that threads have begun for one question. They outlast a halt, so that the question
/// resumes with the moves that it had chosen.
#[derive(Default)]
pub(crate) struct Marks(OnceLock<Vec<AtomicU64>>);

impl Marks {
    pub fn are_in_use(&self) -> bool {
        self.0.get().is_some()
    }

    fn places(&self) -> &[AtomicU64] {
        self.0.get_or_init(|| (0..COUNTS * MARKS_A_COUNT).map(|_| AtomicU64::new(0)).collect())
    }
}

/// The shared positions that one thread is searching.
pub(super) struct Path<'a> {
    marks: &'a [AtomicU64],
    /// The fewest stones of a shared position.
    shared_from: i32,
    joined_from: i32,
    /// Their slots and needs, from the top.
    questions: Vec<(Slot, i32)>,
    /// The highest of them that another thread has settled, and its bound.
    overtaken: Option<(usize, i32)>,
}

impl<'a> Path<'a> {
    /// A thread that works alone has no `marks`.
    pub fn new(marks: Option<&'a Marks>, next_stones: i32) -> Path<'a> {
        Path {
            marks: marks.map_or(&[], Marks::places),
            shared_from: marks.map_or(i32::MAX, |_| next_stones + WORTH_SHARING),
            joined_from: marks.map_or(i32::MAX, |_| next_stones + WORTH_JOINING),
            questions: Vec::new(),
            overtaken: None,
        }
    }

    #[inline]
    pub fn is_shared<Row>(&self, node: &Node<'_, Row>) -> bool {
        node.stones >= self.shared_from
    }

    #[inline]
    pub fn may_join<Row>(&self, node: &Node<'_, Row>) -> bool {
        node.stones >= self.joined_from
    }

    #[inline]
    fn mark<M: Mechanics>(&self, node: &Node<'_, M::Row>) -> (&'a AtomicU64, u64) {
        let key = mix(M::hash(node.step.rows) ^ node.need as u64);
        let first = node.stones as usize % COUNTS * MARKS_A_COUNT;
        (&self.marks[first + key as usize % MARKS_A_COUNT], key)
    }

    #[inline]
    pub fn is_begun<M: Mechanics>(&self, node: &Node<'_, M::Row>) -> bool {
        let (mark, key) = self.mark::<M>(node);
        mark.load(Relaxed) == key
    }

    /// The place in `open` of a wanted child that is begun.
    #[inline]
    pub fn begun<M: Mechanics>(
        &self,
        children: &[Node<'a, M::Row>; MAX_PITS],
        open: &[i32],
        is_wanted: impl Fn(&Node<'a, M::Row>) -> bool,
    ) -> Option<usize> {
        let mut children = open.iter().map(|&entry| &children[place(entry)]);
        children.position(|child| is_wanted(child) && self.is_begun::<M>(child))
    }

    #[inline]
    pub fn enter<M: Mechanics>(&mut self, node: &Node<'_, M::Row>) {
        let (mark, key) = self.mark::<M>(node);
        mark.store(key, Relaxed);
        self.questions.push((node.slot, node.need));
    }

    /// Leaves the last position entered. Returns its bound, if that is why the search halted.
    #[inline]
    pub fn leave(&mut self) -> Option<i32> {
        self.questions.pop();
        let left = self.questions.len();
        self.overtaken.take_if(|(at, _)| *at == left).map(|(_, bound)| bound)
    }

    /// Whether a position on the path is settled, which makes all the work below it needless.
    pub fn is_overtaken(&mut self, hash: &HashTable) -> bool {
        self.overtaken = self.questions.iter().enumerate().find_map(|(at, &(slot, need))| {
            let entry = hash.get(slot);
            let enough = (entry.lower >= need).then_some(entry.lower);
            enough.or((entry.upper < need).then_some(entry.upper)).map(|bound| (at, bound))
        });
        self.overtaken.is_some()
    }
}

#[cfg(test)]
mod tests {
    use mancala_core::Rules;

    use super::*;
    use crate::board::{Packed, Rows};
    use crate::solver::hash::{Entry, RulesKey};

    fn node(hash: &HashTable, index: u64, need: i32) -> Node<'static, u64> {
        let mut node = Node::blank();
        (node.step.rows, node.stones) = (Rows { mover: index, waiting: 1 }, 30);
        (node.slot, node.need) = (hash.slot(RulesKey::new(Rules::KALAH), index), need);
        node
    }

    #[test]
    fn a_mark_is_seen_by_other_threads_and_after_a_halt_but_only_for_its_own_need() {
        let (hash, marks) = (HashTable::new(1 << 12), Marks::default());
        let mut halted = Path::new(Some(&marks), 0);
        halted.enter::<Packed>(&node(&hash, 1, 4));
        assert_eq!(halted.leave(), None);
        let is_begun =
            |index, need| Path::new(Some(&marks), 0).is_begun::<Packed>(&node(&hash, index, need));
        assert_eq!([is_begun(1, 4), is_begun(1, 6), is_begun(2, 4)], [true, false, false]);
    }

    #[test]
    fn a_thread_returns_to_the_highest_position_that_another_has_settled() {
        let (hash, marks) = (HashTable::new(1 << 12), Marks::default());
        let mut path = Path::new(Some(&marks), 0);
        let nodes = [1, 2, 3].map(|index| node(&hash, index, 4));
        for node in &nodes {
            path.enter::<Packed>(node);
        }
        hash.store(nodes[0].slot, Entry { lower: 2, upper: 4, ..Entry::UNKNOWN });
        assert!(!path.is_overtaken(&hash), "those bounds leave the question open");
        hash.store(nodes[1].slot, Entry { upper: 2, ..Entry::UNKNOWN });
        hash.store(nodes[2].slot, Entry { lower: 4, ..Entry::UNKNOWN });
        assert!(path.is_overtaken(&hash));
        assert_eq!([path.leave(), path.leave(), path.leave()], [None, Some(2), None]);
    }
}
