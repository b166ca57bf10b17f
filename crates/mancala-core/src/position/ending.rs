//! When a game ends, and who gets the stones that are left.

use super::{Position, Status};
use crate::outcome::leader;
use crate::{BySide, Event, Leftovers, Outcome, Reason, Side};

impl Position {
    #[inline]
    pub(super) fn end_if_over(&mut self, observe: &mut impl FnMut(Event)) {
        if let Some(mover) = self.mover()
            && let Some((reason, leftovers)) =
                (self.rules.facts().end)(&self.board, mover, self.rules.options())
        {
            self.finish(reason, leftovers, observe);
        }
    }

    pub(crate) fn end_by_repetition(&mut self, observe: &mut impl FnMut(Event)) {
        self.finish(Reason::Repetition, Leftovers::Owner, observe);
    }

    fn finish(&mut self, reason: Reason, leftovers: Leftovers, observe: &mut impl FnMut(Event)) {
        for from in Side::BOTH {
            let to = match leftovers {
                Leftovers::Owner => from,
                Leftovers::Finisher => !from,
                Leftovers::Discard => break,
            };
            let stones = self.board.row_total(from) as u16;
            if stones > 0 {
                let sweep = Event::Sweep { from, to, stones };
                self.board.apply(sweep);
                observe(sweep);
            }
        }
        observe(Event::End { outcome: self.close(leader(self.board.stores), reason) });
    }

    pub(crate) fn close_with_score(&mut self, stores: BySide<u16>) {
        for side in Side::BOTH {
            self.board.row_mut(side).fill(0);
        }
        self.board.stores = stores;
        self.close(leader(stores), Reason::Score);
    }

    pub(crate) fn close(&mut self, winner: Option<Side>, reason: Reason) -> Outcome {
        self.status = Status::Over { winner, reason };
        Outcome { stores: self.board.stores, winner, reason }
    }
}
