//! How the second player wins Bestemshe, in the positions where that is hardest to prove.
//!
//! The book is a tree of games from the start, so each move is proven for its own past. A node is one
//! byte, followed by its subtrees: the winner's pit in the three high bits, and below them a bit for
//! each reply that has a subtree. The root has only replies.

use mancala_core::{Game, Move, Pit, Position, Rules};

use super::bounds::Bounds;
use super::proof::Prover;
use super::{Goal, Model, Node};
use crate::board::pits_of;
use crate::limits::Budget;

const BOOK: &[u8] = include_bytes!("../../assets/book-bestemshe.bin");
const REPLY_BITS: u32 = 5;
/// Every capture is even, and so is every final lead.
pub(crate) const LEAST_WIN: i32 = 2;

/// What the book proves of a game's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Wins(Move),
    EveryMoveLoses,
    /// The mover kept to the book until it ended, and has won unless they have erred since.
    WasWon,
}

const fn replies(node: u8) -> u32 {
    node as u32 % (1 << REPLY_BITS)
}

/// Where the subtree that begins here ends.
fn end_of(at: usize) -> usize {
    pits_of(replies(BOOK[at])).fold(at + 1, |next, _| end_of(next))
}

pub(crate) fn look_up(game: &Game) -> Option<Verdict> {
    let first = game.history().first().map_or(game.position(), |played| &played.before);
    if game.rules() != Rules::BESTEMSHE || first.board() != Position::start(game.rules()).board() {
        return None;
    }
    let (mut at, mut verdict) = (0, Verdict::EveryMoveLoses);
    for played in game.history() {
        if let Verdict::Wins(mv) = verdict {
            verdict = (played.mv == mv).then_some(Verdict::EveryMoveLoses)?;
            continue;
        }
        let reply = played.mv.pit()?.index();
        let Some(earlier) = pits_of(replies(BOOK[at])).position(|pit| pit == reply) else {
            return (game.mover() == Some(!played.side)).then_some(Verdict::WasWon);
        };
        at = (0..earlier).fold(at + 1, |next, _| end_of(next));
        verdict = Verdict::Wins(Pit::from_index(usize::from(BOOK[at] >> REPLY_BITS))?.into());
    }
    Some(verdict)
}

/// Adds the subtrees for the loser's moves from the last of `past`, and returns their bits. `None` if
/// one of those moves is not proven to lose.
pub(crate) fn write<M: Model>(
    model: &M,
    bounds: Bounds<'_>,
    past: &[Node<M::Row>],
    budget: &Budget,
    book: &mut Vec<u8>,
) -> Option<u8> {
    /// A win that is proven in this many nodes is left to the search.
    const EASY: u64 = 5000;
    let (loser, mut bits) = (*past.last()?, 0);
    for reply in pits_of(model.legal(loser)) {
        let (node, mut prover) =
            (model.after(loser, reply), Prover::new(model, bounds, past, 1 << 28));
        prover.bound(node, LEAST_WIN, budget).ok().filter(|&lead| lead >= LEAST_WIN)?;
        if prover.nodes > EASY {
            let (pit, at) = (prover.proven_pit(node, LEAST_WIN)?, book.len());
            drop(prover);
            book.push((pit as u8) << REPLY_BITS);
            let next = model.after(node, pit);
            if model.ending(next, Goal::Win).is_none() {
                let replies = write(model, bounds, &[past, &[node, next]].concat(), budget, book)?;
                book[at] |= replies;
            }
            bits |= 1 << reply;
        }
    }
    Some(bits)
}
