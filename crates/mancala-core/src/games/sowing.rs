//! A move, stone by stone. The board changes only by applying events, so the two cannot disagree.

use super::{Capture, CaptureRule, Facts, SowingRule, kalah, mangala, oware, toguz};
use crate::{Board, Event, Pit, Place, Side};

/// A move that is being made.
pub(crate) struct Sowing<'a, F> {
    pub facts: &'static Facts,
    pub capture: Capture,
    pub board: &'a mut Board,
    pub mover: Side,
    pub observe: &'a mut F,
}

impl<F: FnMut(Event)> Sowing<'_, F> {
    /// Sows a pit that holds stones and makes its captures. Returns whether the mover goes again.
    #[inline]
    pub fn play(mut self, pit: Pit) -> bool {
        let stones = self.stones(self.mover, pit);
        self.emit(Event::Lift { side: self.mover, pit, stones });
        let mut last = self.sow(Place::Pit(self.mover, pit), stones);
        while let Place::Pit(side, pit) = last {
            let stones = self.stones(side, pit);
            if self.facts.sowing != SowingRule::Relays || stones == 1 {
                self.capture_at(side, pit);
                return false;
            }
            // A relay ends: every lap leaves a stone in the store.
            self.emit(Event::Relay { side, pit, stones });
            last = self.sow(last, stones);
        }
        true
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.board.apply(event);
        (self.observe)(event);
    }

    #[inline]
    pub fn stones(&self, side: Side, pit: Pit) -> u16 {
        self.board.stones(Place::Pit(side, pit))
    }

    pub fn take(&mut self, side: Side, pit: Pit) {
        self.emit(Event::Capture { by: self.mover, side, pit, stones: self.stones(side, pit) });
    }

    /// Drops the stones lifted from `origin`, and returns where the last one falls.
    #[inline]
    fn sow(&mut self, origin: Place, mut in_hand: u16) -> Place {
        let facts = self.facts;
        if facts.sowing == SowingRule::LeavesFirstStone && in_hand > 1 {
            self.emit(Event::Drop { place: origin });
            in_hand -= 1;
        }
        let mut place = origin;
        while in_hand > 0 {
            place = facts.next_place(self.board.row_length(), self.mover, place);
            if facts.sowing == SowingRule::SkipsOrigin && place == origin {
                continue;
            }
            self.emit(Event::Drop { place });
            in_hand -= 1;
            toguz::collect_from_tuzdik(self, place);
        }
        place
    }

    #[inline]
    fn capture_at(&mut self, side: Side, pit: Pit) {
        if side != self.mover && toguz::claim_tuzdik(self, pit) {
            return;
        }
        match self.facts.capture_rule(self.capture, self.mover, Place::Pit(side, pit)) {
            Some(CaptureRule::EmptyPit) => kalah::capture_from_empty_pit(self, pit),
            Some(CaptureRule::EvenPit) => mangala::capture_even_pit(self, pit),
            Some(CaptureRule::TwosAndThrees) => oware::capture_twos_and_threes(self, pit),
            None => {}
        }
    }
}
