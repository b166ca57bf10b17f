//! A game on packed rows that cannot be taken back, for programs that step many at once.

use std::sync::Arc;

use super::{Rows, Sower, total};
use crate::{Board, Ending, Position, Side};

/// A game in progress. A test holds it equal to a [`Game`](crate::Game).
#[derive(Clone, Debug)]
pub struct Playout {
    sower: Arc<Sower>,
    /// The pits, as the mover sees them.
    pub rows: Rows,
    /// The mover's store, and the opponent's.
    pub stores: [u16; 2],
    /// Whose turn it is.
    pub mover: Side,
    /// Where a repetition ends the game.
    past: Option<Past>,
}

/// The rows since the last capture.
#[derive(Clone, Debug, Default)]
struct Past {
    rows: Vec<Rows>,
    /// A Bloom filter of them, which spares most moves the reading of the list.
    filter: u128,
}

impl Past {
    /// Adds a move, and says whether it repeats a position.
    #[inline]
    fn repeats(&mut self, before: Rows, after: Rows, captures: bool) -> bool {
        let bit = |rows: Rows| {
            1_u128 << ((rows.own ^ rows.other << 4).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 57)
        };
        self.rows.push(before);
        self.rows.truncate(if captures { 0 } else { usize::MAX });
        self.filter = std::hint::select_unpredictable(captures, 0, self.filter | bit(before));
        self.filter & bit(after) != 0
            && self.rows.iter().rev().skip(1).step_by(2).any(|&earlier| earlier == after)
    }
}

impl Playout {
    /// `None` if the rows do not fit, or the rules have a swap.
    pub fn new(start: &Position) -> Option<Playout> {
        let (rules, mover) = (start.rules(), start.mover()?);
        if rules.pie() {
            return None;
        }
        Some(Playout {
            rows: Rows::of(start, mover)?,
            sower: Arc::new(Sower::new(rules)?),
            stores: [mover, !mover].map(|side| start.board().store(side)),
            mover,
            past: rules.history_matters().then(Past::default),
        })
    }

    /// A bit for each pit that the mover may pick up.
    #[inline]
    pub fn legal(&self) -> u32 {
        self.sower.legal(self.rows)
    }

    /// Plays a legal pit, counted from 0. If that ends the game, it returns the final lead of whoever
    /// played it, and must not be played on.
    #[inline]
    pub fn play(&mut self, pit: usize) -> Option<i32> {
        let (before, sown) = (self.rows, self.sower.play(self.rows, pit));
        let (own, other) = (self.stores[0] + sown.gain as u16, self.stores[1]);
        (self.rows, self.stores, self.mover) = std::hint::select_unpredictable(
            sown.again,
            (sown.rows, [own, other], self.mover),
            (sown.rows.flipped(), [other, own], !self.mover),
        );
        let lead = i32::from(own) - i32::from(other);
        let rest = self.sower.ending(self.rows);
        let ended = rest.map(|rest| lead + if sown.again { rest } else { -rest });
        if self.sower.rules().ending() != Ending::Majority {
            return ended;
        }
        let rows = [sown.rows.own, sown.rows.other].map(|row| total(row) as i32);
        let (has_majority, swept) = (lead.abs() > rows[0] + rows[1], lead + rows[0] - rows[1]);
        let Some(past) = &mut self.past else { return ended.or(has_majority.then_some(swept)) };
        if has_majority {
            return Some(lead);
        }
        ended.or(past.repeats(before, self.rows, sown.gain > 0).then_some(swept))
    }

    /// The position of a game that has not ended.
    pub fn position(&self) -> Option<Position> {
        let rules = self.sower.rules();
        let mut board = Board::empty(rules);
        for (side, row, store) in [
            (self.mover, self.rows.own, self.stores[0]),
            (!self.mover, self.rows.other, self.stores[1]),
        ] {
            let pits = board.row_mut(side).iter_mut().zip(row.to_le_bytes());
            pits.for_each(|(pit, stones)| *pit = stones.into());
            board.stores[side] = store;
        }
        Position::new(rules, board, self.mover).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{Game, Reason, Rules};

    #[test]
    fn it_plays_and_ends_as_a_game_does() {
        let (mut reasons, mut choice) = (BTreeSet::new(), 1_u64);
        let small = "oware,stones=1".parse().unwrap();
        for rules in Rules::every().chain([Rules::OWARE, small]) {
            let Some(start) = Playout::new(&Position::start(rules)) else { continue };
            for _ in 0..if rules.history_matters() { 500 } else { 3 } {
                let (mut game, mut playout) = (Game::new(rules), start.clone());
                while let Some(mover) = game.mover() {
                    assert_eq!(playout.position().as_ref(), Some(game.position()));
                    let legal: Vec<_> = game.position().legal_pits().collect();
                    assert_eq!(
                        playout.legal(),
                        legal.iter().map(|pit| 1 << pit.index()).sum::<u32>()
                    );
                    choice = choice.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
                    let pit = legal[(choice >> 40) as usize % legal.len()];
                    game.play(pit).unwrap();
                    let lead = game.outcome().map(|_| game.position().lead(mover));
                    assert_eq!(playout.play(pit.index()), lead, "{game:?}");
                }
                reasons.insert(game.outcome().unwrap().reason);
            }
        }
        for reason in [Reason::Majority, Reason::NoMove, Reason::Repetition] {
            assert!(reasons.contains(&reason), "{reasons:?}");
        }
    }
}
