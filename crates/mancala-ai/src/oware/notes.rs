//! What earlier Oware searches found, kept from move to move. A hit may be false, which an estimate
//! can afford.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::hardware::memory::{Pages, prefetch};

const KEY_SHIFT: u32 = 37;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Note {
    pub score: i32,
    /// The true score is `score` or more.
    pub is_floor: bool,
    /// The true score is `score` or less. A note that is neither still names a good move.
    pub is_ceiling: bool,
    pub depth: i32,
    pub pit: usize,
}

/// Each note is one atomic word, so that searches can share them.
#[derive(Debug)]
pub(crate) struct Notes(Pages<AtomicU64>);

impl Notes {
    /// About this many notes, or fewer if the system refuses the memory.
    pub fn new(entries: usize) -> Notes {
        let mut sizes = (0..=entries.next_power_of_two().ilog2()).rev();
        let pages = sizes.find_map(|bits| Pages::zeroed(1 << bits));
        Notes(pages.expect("the system has a page of memory to give"))
    }

    #[inline]
    fn word(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize & (self.0.len() - 1)]
    }

    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(self.word(hash));
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<Note> {
        let word = self.word(hash).load(Relaxed);
        ((word ^ hash) >> KEY_SHIFT == 0).then_some(Note {
            score: (word as i32) << 8 >> 8,
            depth: i32::from((word >> 24) as u8),
            pit: (word >> 32 & 7) as usize,
            is_floor: word >> 35 & 1 != 0,
            is_ceiling: word >> 36 & 1 != 0,
        })
    }

    #[inline]
    pub(super) fn put(&self, hash: u64, note: Note) {
        let word = hash >> KEY_SHIFT << KEY_SHIFT
            | u64::from(note.is_ceiling) << 36
            | u64::from(note.is_floor) << 35
            | (note.pit as u64) << 32
            | u64::from(note.depth as u8) << 24
            | u64::from(note.score as u32 & 0xFF_FFFF);
        self.word(hash).store(word, Relaxed);
    }
}
