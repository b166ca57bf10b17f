//! The builder's inner loops, with and without vector instructions.

use crate::hardware::vector::{Avx2, LANES, Shuffle};

/// A fixed way to read values out of one run into places of another.
#[derive(Debug)]
pub(super) enum Gather {
    /// The first so many places each take the value at the same offset.
    Straight(usize),
    /// Each place, and the offset of its value.
    Pairs(Vec<(u32, u32)>),
    Shuffles(Avx2, Vec<Shuffle>),
}

impl Gather {
    /// From pairs in rising order of place, for runs of `places` and `values` entries.
    pub fn new(
        mut pairs: Vec<(u32, u32)>,
        places: usize,
        values: usize,
        avx2: Option<Avx2>,
    ) -> Gather {
        if (0..).zip(&pairs).all(|(at, &pair)| pair == (at, at)) {
            return Gather::Straight(pairs.len());
        }
        let Some(avx2) = avx2.filter(|_| places.min(values) >= LANES) else {
            return Gather::Pairs(pairs);
        };
        let lanes = LANES as u32;
        let mut shuffles: Vec<Shuffle> = Vec::new();
        for chunk in pairs.chunk_by_mut(|a, b| a.0 / lanes == b.0 / lanes) {
            let to = (chunk[0].0 / lanes * lanes).min(places as u32 - lanes);
            let first = shuffles.len();
            chunk.sort_unstable_by_key(|&(_, value)| value);
            for &mut (place, value) in chunk {
                let lane = (place - to) as usize;
                let fits =
                    |shuffle: &Shuffle| value < shuffle.from + lanes && shuffle.offsets[lane] < 0;
                let at =
                    shuffles[first..].iter().position(fits).map_or(shuffles.len(), |at| first + at);
                if at == shuffles.len() {
                    let from = value.min(values as u32 - lanes);
                    shuffles.push(Shuffle { to, from, offsets: [-1; LANES] });
                }
                shuffles[at].offsets[lane] = (value - shuffles[at].from) as i8;
            }
        }
        Gather::Shuffles(avx2, shuffles)
    }

    /// Raises each place of `best` to at least `gain + SIGN * value`.
    #[inline]
    pub fn raise<const SIGN: i8>(&self, best: &mut [i8], values: &[i8], gain: i8) {
        let offer = |value: i8| gain.wrapping_add(value.wrapping_mul(SIGN));
        match self {
            Gather::Straight(places) => {
                for (best, &value) in best[..*places].iter_mut().zip(values) {
                    *best = offer(value).max(*best);
                }
            }
            Gather::Pairs(pairs) => {
                for &(place, value) in pairs {
                    let best = &mut best[place as usize];
                    *best = offer(values[value as usize]).max(*best);
                }
            }
            Gather::Shuffles(avx2, shuffles) => avx2.raise(best, values, shuffles, gain, SIGN),
        }
    }
}

/// Copies `rows` runs of `columns` values, so that rows become columns.
pub(super) fn transpose(
    (from, from_stride): (&[i8], usize),
    (to, to_stride): (&mut [i8], usize),
    (rows, columns): (usize, usize),
    avx2: Option<Avx2>,
) {
    let avx2 = avx2.filter(|_| rows.min(columns) >= LANES);
    let mut square = |row: usize, column: usize| {
        if let Some(avx2) = avx2 {
            // The last square overlaps its neighbour rather than run over the edge.
            let (row, column) = (row.min(rows - LANES), column.min(columns - LANES));
            let to = &mut to[column * to_stride + row..];
            return avx2.transpose(&from[row * from_stride + column..], from_stride, to, to_stride);
        }
        for column in column..columns.min(column + LANES) {
            for row in row..rows.min(row + LANES) {
                to[column * to_stride + row] = from[row * from_stride + column];
            }
        }
    };
    // The short way first, so that the far-flung side's cache lines are used whole.
    for long in (0..rows.max(columns)).step_by(LANES) {
        for short in (0..rows.min(columns)).step_by(LANES) {
            if rows < columns { square(short, long) } else { square(long, short) }
        }
    }
}
