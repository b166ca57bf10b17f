//! Endgame tables: for every position up to some number of stones, what the mover can still gain.
//! Where history matters, the layers hold [`bounds`](crate::history::bounds) instead.

pub(crate) mod build;
#[cfg(feature = "storage")]
pub(crate) mod error;
#[cfg(feature = "storage")]
pub(crate) mod file;
pub(crate) mod known;
pub(crate) mod layout;

use std::ops::Range;
use std::sync::Arc;

use crate::platform::memory::Pages;

/// The values of all positions with one number of stones.
#[derive(Debug)]
pub(crate) struct Layer {
    /// The index of its first position.
    first: u64,
    values: Pages<i8>,
}

impl Layer {
    pub fn zeroed(indices: Range<u64>) -> Option<Layer> {
        let values = Pages::zeroed(usize::try_from(indices.end - indices.start).ok()?)?;
        Some(Layer { first: indices.start, values })
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.values.bytes_mut()
    }
}

/// A table grows a layer at a time, and clones share their layers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    layers: Vec<Arc<Layer>>,
}

impl Table {
    /// The stones of the first layer that is missing.
    #[inline]
    pub fn next_stones(&self) -> usize {
        self.layers.len()
    }

    pub fn bytes(&self) -> u64 {
        self.layers.last().map_or(0, |layer| layer.first + layer.values.len() as u64)
    }

    /// The layers of at most this many stones.
    pub fn up_to(&self, stones: usize) -> Table {
        Table { layers: self.layers.iter().take(stones + 1).cloned().collect() }
    }

    /// Each layer's first index, and its values.
    pub fn layers(&self) -> impl Iterator<Item = (u64, &[i8])> {
        self.layers.iter().map(|layer| (layer.first, &layer.values[..]))
    }

    /// The bytes of the layer with this many stones, if the table reaches it.
    #[inline]
    pub fn layer(&self, stones: usize) -> Option<&[u8]> {
        Some(self.layers.get(stones)?.values.bytes())
    }

    pub fn push(&mut self, layer: Layer) {
        self.layers.push(Arc::new(layer));
    }

    /// The value of the position with these stones and this index, if the table reaches it.
    #[inline]
    pub fn get(&self, stones: i32, index: u64) -> Option<&i8> {
        let layer = self.layers.get(stones as usize)?;
        Some(&layer.values[(index - layer.first) as usize])
    }

    /// The values from this index on, in a layer that the table has.
    #[inline]
    fn run(&self, stones: usize, index: u64) -> &[i8] {
        let layer = &self.layers[stones];
        &layer.values[(index - layer.first) as usize..]
    }
}
