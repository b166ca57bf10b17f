//! The positions of the game and of the line being searched, none of which may come again.

use super::Node;

const BUCKETS: usize = 2048;

pub(super) struct Path<Row> {
    nodes: Vec<Node<Row>>,
    /// How many of the nodes have each hash, which spares nearly every look through them.
    counts: [u32; BUCKETS],
}

impl<Row: Copy + Eq> Path<Row> {
    pub fn new() -> Self {
        Path { nodes: Vec::new(), counts: [0; BUCKETS] }
    }

    pub fn nodes(&self) -> &[Node<Row>] {
        &self.nodes
    }

    /// Whether stones were stored on the way to the node that would come next.
    pub fn is_after_a_capture(&self, node: Node<Row>) -> bool {
        self.nodes.last().is_none_or(|last| last.stones != node.stones)
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn push(&mut self, node: Node<Row>, hash: u64) {
        self.nodes.push(node);
        self.counts[hash as usize % BUCKETS] += 1;
    }

    #[inline]
    pub fn pop(&mut self, hash: u64) {
        self.nodes.pop();
        self.counts[hash as usize % BUCKETS] -= 1;
    }

    /// Where the node that would come next has been before, with the same side to move.
    #[inline]
    pub fn find(&self, node: Node<Row>, hash: u64) -> Option<usize> {
        if self.counts[hash as usize % BUCKETS] == 0 {
            return None;
        }
        let same_mover = self.nodes.iter().enumerate().rev().skip(1).step_by(2);
        let mut since_capture = same_mover.take_while(|(_, past)| past.stones == node.stones);
        since_capture.find(|(_, past)| **past == node).map(|(at, _)| at)
    }
}
