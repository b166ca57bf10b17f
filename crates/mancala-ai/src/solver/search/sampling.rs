//! Orders the moves at the top of a large proof by estimates of their own proofs' sizes.
//!
//! This is Knuth's estimate of a tree's size, on many lines at once. Whenever there are too many, some
//! are drawn to stand for the rest, and those with more stones left are likelier to be.

use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::Simd;
use mancala_core::Order;

use super::children::{Children, Node, Prospect, Tables};
use super::ranking::{PLACE_BITS, Ranker, place, take_best};
use crate::board::{MAX_PITS, Mechanics, mix};
use crate::platform::vectors::{self, Usual, Vectors, vectorize};
use crate::solver::Halt;

/// How much larger a proof is for each further stone.
const GROWTH: f64 = 1.3;
/// At most so many moves are compared, of those that score within this of the best.
const RIVALS: usize = 3;
const CLOSE_SCORE: i32 = 150;
/// A smaller proof would not repay its samples.
const FEWEST_NODES: f64 = 8_000.0;
/// The lines that are followed at once: at first, and at most.
const WIDTHS: (usize, usize) = (4, 512);
/// Lines of more moves are those of hopeless proofs.
const LONGEST_LINE: usize = 80;
/// What a proof of twice the size takes off a move's score.
const DOUBLING: f64 = 200.0;
/// Keeps those moves ahead of the rest, whatever their sizes.
const AHEAD: i32 = 1 << 16;

#[derive(Clone, Copy)]
struct Line<'a, Row> {
    end: Node<'a, Row>,
    /// Whether it is the move of the one who needs only one good move.
    is_provers_move: bool,
    /// The lines that it stands for.
    weight: f64,
}

pub(super) struct Sampler<'s, 'a, M: Mechanics> {
    tables: &'s Tables<'a, M>,
    ranker: &'s mut Ranker<'a, M>,
    vectors: Option<Vectors>,
    /// The children of each line's end.
    made: Vec<Children<'a, M::Row>>,
}

impl<'s, 'a, M: Mechanics> Sampler<'s, 'a, M> {
    pub fn new(
        tables: &'s Tables<'a, M>,
        ranker: &'s mut Ranker<'a, M>,
        vectors: Option<Vectors>,
    ) -> Self {
        Sampler { tables, ranker, vectors, made: Vec::new() }
    }

    /// Changes the scores in `open`, which are ranked already.
    #[inline(never)]
    pub fn reorder(
        mut self,
        children: &[Node<'a, M::Row>; MAX_PITS],
        open: &mut [i32],
    ) -> Result<(), Halt> {
        open.order_few_by_key(|&entry| std::cmp::Reverse(entry));
        let rivals = open.partition_point(|&entry| (open[0] - entry) >> PLACE_BITS <= CLOSE_SCORE);
        if rivals < 2 {
            return Ok(());
        }
        let rough = self.proof_size(&children[place(open[0])], WIDTHS.0)?;
        if rough < FEWEST_NODES {
            return Ok(());
        }
        let width = WIDTHS.1.min(rough.sqrt() as usize / 10);
        for entry in &mut open[..rivals.min(RIVALS)] {
            let size = self.proof_size(&children[place(*entry)], width)?;
            *entry += (AHEAD - (doublings(size) * DOUBLING) as i32) << PLACE_BITS;
        }
        Ok(())
    }

    /// The nodes that it takes to prove that a move is enough, if it is.
    fn proof_size(&mut self, child: &Node<'a, M::Row>, width: usize) -> Result<f64, Halt> {
        let mut lines = vec![Line { end: *child, is_provers_move: child.step.again, weight: 1.0 }];
        let (mut longer, mut size, mut visited, team) = (Vec::new(), 0.0, 0, self.ranker.team);
        for _ in 0..LONGEST_LINE {
            let count = lines.len() as u64;
            if team.is_over(team.nodes.fetch_add(count, Relaxed) + count) {
                return Err(Halt::Stopped);
            }
            size += lines.iter().map(|line| line.weight).sum::<f64>();
            visited += count;
            match vectors::fixed(self.vectors) {
                Some(vectors) => {
                    vectorize!(vectors, |simd| self.extend(&lines, &mut longer, Some(simd)))
                }
                None => self.extend(&lines, &mut longer, None::<Usual>),
            }?;
            lines.clear();
            thin(&longer, width, mix(visited), &mut lines);
            longer.clear();
            if lines.is_empty() {
                break;
            }
        }
        Ok(size)
    }

    /// Adds the prover's likeliest move, or each move of the other's, to each line that is not settled.
    #[inline(always)]
    fn extend(
        &mut self,
        lines: &[Line<'a, M::Row>],
        longer: &mut Vec<Line<'a, M::Row>>,
        simd: Option<impl Simd>,
    ) -> Result<(), Halt> {
        self.made.resize(self.made.len().max(lines.len()), Children::default());
        for (line, children) in lines.iter().zip(&mut self.made) {
            self.tables.expand(&line.end, children);
        }
        self.tables.touch(&self.made[..lines.len()]);
        for (line, children) in lines.iter().zip(&mut self.made) {
            let mut open = [0; MAX_PITS];
            let (best, mut left) = self.tables.look_up_all(&line.end, children, &mut open);
            if left == 0 || best.answer().bound >= line.end.need {
                continue;
            }
            if line.is_provers_move {
                let mut end = line.end;
                end.prospect = Prospect::Success;
                self.ranker.rank::<false>(&end, &mut children.nodes, &mut open[..left], simd)?;
                (open[0], left) = (take_best(&mut open[..left]) as i32, 1);
            }
            longer.extend(open[..left].iter().map(|&at| {
                let end = children.nodes[at as usize];
                Line { end, is_provers_move: end.step.again == line.is_provers_move, ..*line }
            }));
        }
        Ok(())
    }
}

/// About the logarithm to base 2. Unlike `log2`, it is the same on every machine.
fn doublings(size: f64) -> f64 {
    (size.max(1.0).to_bits() - 1.0_f64.to_bits()) as f64
        / (1_u64 << (f64::MANTISSA_DIGITS - 1)) as f64
}

/// Systematic sampling, which keeps the expected sum of the weights.
fn thin<'a, Row: Copy>(
    all: &[Line<'a, Row>],
    width: usize,
    seed: u64,
    kept: &mut Vec<Line<'a, Row>>,
) {
    if all.len() <= width {
        return kept.extend(all);
    }
    let fewest = all.iter().map(|line| line.end.stones).min().unwrap_or(0);
    let mut size = 1.0;
    let sizes: [f64; 64] = std::array::from_fn(|_| {
        size *= GROWTH;
        size
    });
    let promise = |line: &Line<'a, Row>| {
        // All the other's moves must be answered, which counts as much as three stones.
        let stones = line.end.stones - fewest + 3 * i32::from(!line.is_provers_move);
        line.weight * sizes[(stones as usize).min(sizes.len() - 1)]
    };
    let step = all.iter().map(promise).sum::<f64>() / width as f64;
    let mut due = f64::from(seed as u16) / 65_536.0;
    for line in all {
        let chance = (promise(line) / step).min(1.0);
        due -= chance;
        if due < 0.0 {
            due += 1.0;
            kept.push(Line { weight: line.weight / chance, ..*line });
        }
    }
}
