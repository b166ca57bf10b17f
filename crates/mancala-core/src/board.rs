use std::ops::{Index, IndexMut};

use crate::{BySide, Event, Pit, Pits, Place, Side};

const ROW: usize = Pit::LAST as usize;

/// Both sides' pits. Unlike a [`BySide`], an array lets a row be read and written whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rows(pub [[u16; ROW]; 2]);

impl Index<Side> for Rows {
    type Output = [u16; ROW];

    #[inline]
    fn index(&self, side: Side) -> &[u16; ROW] {
        &self.0[side as usize]
    }
}

impl IndexMut<Side> for Rows {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut [u16; ROW] {
        &mut self.0[side as usize]
    }
}

/// The stones in every pit and store, with no rules attached.
///
/// Edit one freely and check it once with [`Position::new`](crate::Position::new), or step one
/// through a move with [`Board::apply`] to animate it.
///
/// ```
/// use mancala_core::{Board, Place, Position, Rules, Side};
///
/// let mut board = Board::empty(Rules::KALAH);
/// board.row_mut(Side::South)[5] = 1;
/// board.row_mut(Side::North)[0] = 2;
/// board.set(Place::Store(Side::South), 20);
/// let position = Position::new(Rules::KALAH, board, Side::North)?;
/// assert_eq!(position.to_string(), "0,0,0,0,0,1/2,0,0,0,0,0 20-0 N");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(crate) rows: Rows,
    pub(crate) stores: BySide<u16>,
    /// By owner. Each lies in the other side's row.
    tuzdiks: BySide<Option<Pit>>,
    pits: u8,
}

impl Board {
    pub(crate) const MOST_STONES: u16 = 999;

    pub(crate) fn with_rows_of(pits: u8) -> Board {
        Board { rows: Rows::default(), stores: BySide::default(), tuzdiks: BySide::default(), pits }
    }

    #[inline]
    pub(crate) const fn row_length(&self) -> u8 {
        self.pits
    }

    pub(crate) fn has_majority(&self) -> bool {
        2 * u32::from(self.stores.south.max(self.stores.north)) > self.total()
    }

    /// The pits of a row, from 1.
    #[inline]
    pub fn pits(&self) -> Pits {
        Pits::from_bits((1 << self.pits) - 1)
    }

    /// The stones in a side's pits, from pit 1.
    #[inline]
    pub fn row(&self, side: Side) -> &[u16] {
        &self.rows[side][..usize::from(self.pits)]
    }

    /// The stones in a side's pits, to change.
    #[inline]
    pub fn row_mut(&mut self, side: Side) -> &mut [u16] {
        &mut self.rows[side][..usize::from(self.pits)]
    }

    /// The stones in a side's store.
    #[inline]
    pub fn store(&self, side: Side) -> u16 {
        self.stores[side]
    }

    /// The stones in a place. A pit that the board does not have holds none.
    #[inline]
    pub fn stones(&self, place: Place) -> u16 {
        match place {
            Place::Pit(side, pit) => self.rows[side][pit.index()],
            Place::Store(side) => self.stores[side],
        }
    }

    /// Sets the stones in a place. A pit that the board does not have is ignored.
    #[inline]
    pub fn set(&mut self, place: Place, stones: u16) {
        match place {
            Place::Pit(side, pit) => {
                if let Some(count) = self.row_mut(side).get_mut(pit.index()) {
                    *count = stones;
                }
            }
            Place::Store(side) => self.stores[side] = stones,
        }
    }

    /// In Toguz Kumalak, the pit of the opponent's row that `owner` has won as a tuzdik.
    #[inline]
    pub fn tuzdik(&self, owner: Side) -> Option<Pit> {
        self.tuzdiks[owner]
    }

    /// The player whose store gets the stones that fall here, if the place is a tuzdik.
    #[inline]
    pub fn tuzdik_owner(&self, place: Place) -> Option<Side> {
        match place {
            Place::Pit(side, pit) if self.tuzdiks[!side] == Some(pit) => Some(!side),
            _ => None,
        }
    }

    /// Gives `owner` this pit of the opponent's row as a tuzdik, or none.
    pub fn set_tuzdik(&mut self, owner: Side, pit: Option<Pit>) {
        self.tuzdiks[owner] = pit;
    }

    /// The stones in a side's pits together.
    #[inline]
    pub fn row_total(&self, side: Side) -> u32 {
        self.rows[side].iter().copied().map(u32::from).sum()
    }

    /// The stones in all pits: those still in play.
    #[inline]
    pub fn in_pits(&self) -> u32 {
        self.row_total(Side::South) + self.row_total(Side::North)
    }

    /// All stones, in pits and stores.
    pub fn total(&self) -> u32 {
        self.in_pits() + u32::from(self.stores.south) + u32::from(self.stores.north)
    }

    /// The pit of the other row that faces this one, if the board has this one.
    pub fn opposite(&self, pit: Pit) -> Option<Pit> {
        Pit::new((self.pits + 1).checked_sub(pit.number())?)
    }

    /// The board with rows, stores and tuzdiks on the other sides.
    #[must_use]
    pub fn swapped(self) -> Board {
        Board {
            rows: Rows([self.rows[Side::North], self.rows[Side::South]]),
            stores: self.stores.swapped(),
            tuzdiks: self.tuzdiks.swapped(),
            ..self
        }
    }

    /// Moves the stones as an event says. A move's events, applied in order, give the board after
    /// that move; lifted stones are in the hand, and so on no place, until they are dropped.
    #[inline]
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Lift { side, pit, .. } | Event::Relay { side, pit, .. } => {
                self.set(Place::Pit(side, pit), 0);
            }
            Event::Drop { place } => self.add(place, 1),
            Event::Capture { by, side, pit, stones }
            | Event::Tuzdik { by, side, pit, stones }
            | Event::Collect { by, side, pit, stones } => {
                self.set(Place::Pit(side, pit), 0);
                self.add(Place::Store(by), stones);
                if matches!(event, Event::Tuzdik { .. }) {
                    self.tuzdiks[by] = Some(pit);
                }
            }
            Event::Sweep { from, to, stones } => {
                self.rows[from] = [0; ROW];
                self.add(Place::Store(to), stones);
            }
            Event::Swap { .. } => *self = self.swapped(),
            Event::GrandSlam { .. } | Event::ExtraMove { .. } | Event::End { .. } => {}
        }
    }

    #[inline]
    fn add(&mut self, place: Place, stones: u16) {
        self.set(place, self.stones(place).saturating_add(stones));
    }
}
