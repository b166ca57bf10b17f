//! A move, stone by stone. The board changes only by applying events, so the two cannot disagree.

use crate::{Board, Capture, Event, Pit, Place, Rules, Side, Variant};

/// Sows a pit that holds stones and makes its captures. Returns whether the mover goes again.
#[inline]
pub(super) fn play(
    rules: Rules,
    board: &mut Board,
    mover: Side,
    pit: Pit,
    observe: &mut impl FnMut(Event),
) -> bool {
    let mut sower = Sower { rules, board, mover, observe };
    let stones = sower.stones(mover, pit);
    sower.emit(Event::Lift { side: mover, pit, stones });
    let mut last = sower.sow(Place::Pit(mover, pit), stones);
    while let Place::Pit(side, pit) = last {
        let stones = sower.stones(side, pit);
        if rules.variant() != Variant::Avalanche || stones == 1 {
            sower.capture_at(side, pit);
            return false;
        }
        // A relay ends: every lap leaves a stone in the store.
        sower.emit(Event::Relay { side, pit, stones });
        last = sower.sow(last, stones);
    }
    true
}

/// The place after `place` on the mover's way round the board.
#[inline]
pub(crate) fn next_place(rules: Rules, mover: Side, place: Place) -> Place {
    match place {
        Place::Pit(side, pit) if pit.number() < rules.pits() => {
            Place::Pit(side, Pit::at(pit.index() + 1))
        }
        Place::Pit(side, _) if side == mover && rules.variant() != Variant::Oware => {
            Place::Store(side)
        }
        Place::Pit(side, _) | Place::Store(side) => Place::Pit(!side, Pit::at(0)),
    }
}

struct Sower<'a, F> {
    rules: Rules,
    board: &'a mut Board,
    mover: Side,
    observe: &'a mut F,
}

impl<F: FnMut(Event)> Sower<'_, F> {
    #[inline]
    fn emit(&mut self, event: Event) {
        self.board.apply(event);
        (self.observe)(event);
    }

    #[inline]
    fn stones(&self, side: Side, pit: Pit) -> u16 {
        self.board.stones(Place::Pit(side, pit))
    }

    /// Drops the stones lifted from `origin`, and returns where the last one falls.
    #[inline]
    fn sow(&mut self, origin: Place, mut in_hand: u16) -> Place {
        if self.rules.variant() == Variant::Mangala && in_hand > 1 {
            self.emit(Event::Drop { place: origin });
            in_hand -= 1;
        }
        let mut place = origin;
        while in_hand > 0 {
            place = next_place(self.rules, self.mover, place);
            if self.rules.variant() != Variant::Oware || place != origin {
                self.emit(Event::Drop { place });
                in_hand -= 1;
            }
        }
        place
    }

    #[inline]
    fn capture_at(&mut self, side: Side, pit: Pit) {
        let stones = self.stones(side, pit);
        match self.rules.variant() {
            _ if side == self.mover && stones == 1 => self.capture_opposite(pit),
            _ if side == self.mover => {}
            Variant::Mangala if stones.is_multiple_of(2) => self.take(side, pit),
            Variant::Oware => self.capture_twos_and_threes(pit),
            _ => {}
        }
    }

    fn capture_opposite(&mut self, pit: Pit) {
        let facing = Pit::at(usize::from(self.rules.pits() - pit.number()));
        let faces_stones = self.stones(!self.mover, facing) > 0;
        let captures = match self.rules.capture() {
            Capture::Standard => faces_stones,
            Capture::Empty => true,
            Capture::None => false,
        };
        if captures {
            self.take(self.mover, pit);
            if faces_stones {
                self.take(!self.mover, facing);
            }
        }
    }

    fn capture_twos_and_threes(&mut self, last: Pit) {
        let opponent = !self.mover;
        let reached = &self.board.row(opponent)[..=last.index()];
        let run = reached.iter().rev().take_while(|stones| matches!(stones, 2 | 3));
        let (pits, stones) = run.fold((0, 0), |(pits, sum), &stones| (pits + 1, sum + stones));
        if u32::from(stones) == self.board.row_total(opponent) {
            self.emit(Event::GrandSlam { side: self.mover });
            return;
        }
        for back in 0..pits {
            self.take(opponent, Pit::at(last.index() - back));
        }
    }

    fn take(&mut self, side: Side, pit: Pit) {
        self.emit(Event::Capture { by: self.mover, side, pit, stones: self.stones(side, pit) });
    }
}
