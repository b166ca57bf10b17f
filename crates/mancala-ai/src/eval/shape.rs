//! A guess for Kalah on long rows, where a search is too shallow to see that the game is won by
//! hoarding stones and outwaiting the other side.

use crate::board::{Mechanics, Rows};

/// The mover's lead in each part of a [`Shape`], and having the move: on a bare board, then on a full one.
pub(crate) const FEATURES: usize = 20;
/// What each feature is worth, in [`STONE`](super::STONE)s.
pub(crate) type Weights = [i16; FEATURES];

/// The stones in the average pit from which a board counts as full.
const FULL_PIT: i32 = 6;

#[derive(Default)]
struct Shape {
    stones: i32,
    /// The stones whose pit does not reach past the store.
    kept: i32,
    /// The pits between such pits and the store: room for waiting moves.
    room: i32,
    /// The pits that hold stones.
    filled: i32,
    /// The stones in the fullest pit.
    hoard: i32,
    /// The moves that the kept stones could make one by one.
    tempi: i32,
    /// The pits whose last stone would fall in the store.
    ready: i32,
    /// The stones that would fall in the other row on their first lap.
    spilt: i32,
    /// The stones of the pits that come round to the own row again.
    lapping: i32,
}

impl Shape {
    fn of<M: Mechanics>(row: M::Row, pits: i32) -> Shape {
        let mut shape = Shape { stones: M::total(row), ..Shape::default() };
        for pit in 0..pits {
            let (count, to_store) = (M::count(row, pit as usize) as i32, pits - pit);
            let is_kept = i32::from(count > 0 && count <= to_store);
            shape.kept += is_kept * count;
            shape.room += is_kept * (to_store - 1);
            shape.filled += i32::from(count > 0);
            shape.hoard = shape.hoard.max(count);
            shape.tempi += is_kept * count * (to_store - 1);
            shape.ready += i32::from(count == to_store);
            shape.spilt += (count - to_store).clamp(0, pits);
            shape.lapping += i32::from(count > to_store + pits) * count;
        }
        shape
    }
}

/// The features, and what to divide them by.
#[inline]
pub(crate) fn features<M: Mechanics>(rows: Rows<M::Row>, pits: i32) -> ([i32; FEATURES], i32) {
    let [mover, waiting] = [rows.mover, rows.waiting].map(|row| Shape::of::<M>(row, pits));
    let leads = [
        mover.stones - waiting.stones,
        mover.kept - waiting.kept,
        mover.room - waiting.room,
        mover.filled - waiting.filled,
        mover.hoard - waiting.hoard,
        mover.tempi - waiting.tempi,
        mover.ready - waiting.ready,
        mover.spilt - waiting.spilt,
        mover.lapping - waiting.lapping,
        1,
    ];
    let full = 2 * pits * FULL_PIT;
    let stones = full.min(mover.stones + waiting.stones);
    let shares = [full - stones, stones];
    (std::array::from_fn(|at| leads[at % leads.len()] * shares[at / leads.len()]), full)
}

pub(super) fn evaluate<M: Mechanics>(weights: &Weights, rows: Rows<M::Row>, pits: i32) -> i32 {
    let (features, scale) = features::<M>(rows, pits);
    let worths = features.iter().zip(weights).map(|(feature, &weight)| feature * i32::from(weight));
    worths.sum::<i32>() / scale
}

#[cfg(test)]
mod tests {

    use mancala_core::{Position, Rules, Side};

    use crate::Limits;
    use crate::board::Boards;
    use crate::estimate::{DepthSearch, Estimator, MOVE, TranspositionTable};
    use crate::eval::{Evaluator, STONE};
    use crate::platform::Instant;
    use crate::table::Table;

    #[test]
    fn it_beats_counting_stones_at_the_same_depth() {
        let rules: Rules = "kalah,pits=8,stones=8".parse().unwrap();
        let (board, table) = (Boards::new(rules).general, Table::default());
        let budget = Limits::new().budget(Instant::now(), 1.0);
        let wins = |seed: &u64| {
            let (mut position, ours) =
                (Position::shuffled(rules, seed / 2), Side::BOTH[*seed as usize % 2]);
            while let Some(side) = position.mover() {
                let evaluator = if side == ours {
                    Evaluator::for_rules(rules)
                } else {
                    Evaluator::Plain(STONE / 4)
                };
                let mut transpositions = TranspositionTable::new(1 << 10);
                let mut search =
                    Estimator::new(&board, evaluator, &table, &mut transpositions, &budget);
                search.lead(&position, side, 3 * MOVE, None).unwrap();
                position.play_with(search.best_move(&position).unwrap(), |_| {}).unwrap();
            }
            position.lead(ours) > 0
        };
        let won = (0..60).filter(wins).count();
        assert!(won >= 40, "{won} of 60");
    }
}
