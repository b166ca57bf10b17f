//! What the sibling crates ask of a rule set. Its game's module answers.

use super::Rules;
use crate::games::{CaptureRule, Facts, Family, Notation, Options, Sowing, SowingRule};
use crate::{Board, Capture, Pit, Place, Side, Variant};

#[doc(hidden)]
impl Rules {
    #[inline]
    pub(crate) const fn facts(self) -> &'static Facts {
        self.variant().facts()
    }

    #[inline]
    pub(crate) const fn options(self) -> Options {
        let Rules { pits, stones, capture, leftovers, ending, .. } = self;
        Options { pits, stones, capture, leftovers, ending }
    }

    #[inline]
    pub(crate) fn sowing<'a, F>(
        self,
        board: &'a mut Board,
        mover: Side,
        observe: &'a mut F,
    ) -> Sowing<'a, F> {
        Sowing { facts: self.facts(), capture: self.capture, board, mover, observe }
    }

    /// The games that end as this one does.
    #[inline]
    pub const fn family(self) -> Family {
        self.facts().family
    }

    /// Whether the stores and earlier positions bear on what is still to be gained. Such a game ends
    /// when a position comes up twice.
    #[inline]
    pub const fn history_matters(self) -> bool {
        !matches!(self.family(), Family::Kalah)
    }

    /// Whether the mover's store is sown, so that a last stone there gives another move.
    #[inline]
    pub const fn sows_store(self) -> bool {
        self.facts().sows_store
    }

    /// Whether the first stone goes back into its own pit, unless it is alone.
    #[inline]
    pub const fn leaves_first_stone(self) -> bool {
        matches!(self.facts().sowing, SowingRule::LeavesFirstStone)
    }

    /// Whether a lap passes over the pit that was picked up.
    #[inline]
    pub const fn skips_origin(self) -> bool {
        matches!(self.facts().sowing, SowingRule::SkipsOrigin)
    }

    /// Whether a last stone that lands among others picks them up and sows on.
    #[inline]
    pub const fn relays(self) -> bool {
        matches!(self.facts().sowing, SowingRule::Relays)
    }

    /// Whether a player can win a tuzdik.
    #[inline]
    pub const fn has_tuzdik(self) -> bool {
        self.facts().has_tuzdik
    }

    /// What a last stone in the opponent's row can capture.
    #[inline]
    pub const fn captures_across(self) -> Option<CaptureRule> {
        self.facts().captures_across
    }

    /// How its players write moves.
    #[inline]
    pub const fn notation(self) -> Notation {
        self.facts().notation
    }

    /// Whether any move can capture.
    #[inline]
    pub fn has_captures(self) -> bool {
        self.captures_across().is_some() || self.capture() != Capture::None
    }

    /// Whether the game is Kalah itself, under any house rules.
    #[inline]
    pub const fn is_kalah(self) -> bool {
        matches!(self.variant(), Variant::Kalah)
    }

    /// The rule by which a last stone of `mover` captures at `landing`, if it captures there at all.
    #[inline]
    pub fn capture_rule(self, mover: Side, landing: Place) -> Option<CaptureRule> {
        self.facts().capture_rule(self.capture(), mover, landing)
    }

    /// A board as a long game might leave it, less its stones. `any_pit` places what was won for good.
    pub fn emptied_board(self, mut any_pit: impl FnMut() -> Option<Pit>) -> Board {
        let mut board = Board::empty(self);
        if self.has_tuzdik() {
            for side in Side::BOTH {
                board.set_tuzdik(side, any_pit());
            }
        }
        board
    }
}
