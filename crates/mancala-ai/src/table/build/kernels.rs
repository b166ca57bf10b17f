//! The builder's inner loops, with and without vector instructions.
#![expect(clippy::inline_always, reason = "only what is inlined gets vector instructions")]

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, i8x64};

use crate::platform::memory::prefetch;
use crate::platform::vectors::{Usual, Vectors, Wide};

/// The bytes that one shuffle moves. It picks them out of twice as many.
const LANES: usize = 16;
/// The same for wide vectors.
const WIDE_LANES: usize = 64;

/// Takes up to `N` values from near `from` to their places near `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shuffle<const N: usize> {
    to: u32,
    from: u32,
    /// For each place, its value's offset from `from`; negative to leave the place alone.
    offsets: [i8; N],
}

/// A fixed way to read values out of one run into places of another.
#[derive(Debug)]
pub(super) enum Gather {
    /// The first so many places each take the value at the same offset.
    Straight(usize),
    /// Each place, and the offset of its value.
    Pairs(Vec<(u32, u32)>),
    Shuffles(Usual, Vec<Shuffle<LANES>>),
    WideShuffles(Wide, Vec<Shuffle<WIDE_LANES>>),
}

impl Gather {
    /// From pairs in rising order of place, for runs of `places` and `values` entries.
    pub fn new(
        pairs: Vec<(u32, u32)>,
        places: usize,
        values: usize,
        vectors: Option<Vectors>,
    ) -> Gather {
        if (0..).zip(&pairs).all(|(at, &pair)| pair == (at, at)) {
            return Gather::Straight(pairs.len());
        }
        let sizes = (places as u32, values as u32);
        match (vectors, vectors.and_then(Vectors::wide)) {
            (_, Some(wide)) if places.min(values / 2) >= WIDE_LANES => {
                Gather::WideShuffles(wide, shuffles(pairs, sizes))
            }
            (Some(vectors), _) if places.min(values / 2) >= LANES => {
                Gather::Shuffles(vectors.usual, shuffles(pairs, sizes))
            }
            _ => Gather::Pairs(pairs),
        }
    }

    /// Raises each place of `best` to at least `gain + SIGN * value`. Meanwhile it starts to load the
    /// same values of `next`, since runs are too short for the processor to foresee.
    #[inline]
    pub fn raise<const SIGN: i8>(&self, best: &mut [i8], runs: [&[i8]; 2], gain: i8) {
        let [values, next] = runs;
        let offer = |value: i8| gain.wrapping_add(value.wrapping_mul(SIGN));
        match self {
            Gather::Straight(places) => {
                next[..*places].iter().step_by(64).for_each(prefetch);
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
            &Gather::Shuffles(simd, ref shuffles) => simd.vectorize(
                #[inline(always)]
                move || raise_shuffled::<SIGN, _, _, i8x16<_>>(simd, shuffles, best, runs, gain),
            ),
            &Gather::WideShuffles(simd, ref shuffles) => simd.vectorize(
                #[inline(always)]
                move || raise_shuffled::<SIGN, _, _, i8x64<_>>(simd, shuffles, best, runs, gain),
            ),
        }
    }
}

/// Groups the pairs into shuffles, each of which reads neighbouring values.
fn shuffles<const N: usize>(
    mut pairs: Vec<(u32, u32)>,
    (places, values): (u32, u32),
) -> Vec<Shuffle<N>> {
    let (lanes, reach, mut shuffles) = (N as u32, 2 * N as u32, Vec::<Shuffle<N>>::new());
    for chunk in pairs.chunk_by_mut(|a, b| a.0 / lanes == b.0 / lanes) {
        let to = (chunk[0].0 / lanes * lanes).min(places - lanes);
        chunk.sort_unstable_by_key(|&(_, value)| value);
        let mut first = shuffles.len();
        for &mut (place, value) in chunk {
            let lane = (place - to) as usize;
            first += shuffles[first..].partition_point(|shuffle| value >= shuffle.from + reach);
            // A place may be offered several values.
            let free = shuffles[first..].iter().position(|shuffle| shuffle.offsets[lane] < 0);
            let at = free.map_or(shuffles.len(), |at| first + at);
            if at == shuffles.len() {
                shuffles.push(Shuffle { to, from: value.min(values - reach), offsets: [-1; N] });
            }
            shuffles[at].offsets[lane] = (value - shuffles[at].from) as i8;
        }
    }
    shuffles.shrink_to_fit();
    shuffles
}

#[inline(always)]
fn raise_shuffled<const SIGN: i8, const N: usize, S: Simd, V: SimdInt<S, Element = i8>>(
    simd: S,
    shuffles: &[Shuffle<N>],
    best: &mut [i8],
    [values, next]: [&[i8]; 2],
    gain: i8,
) {
    let (gain, none) = (V::splat(simd, gain), V::splat(simd, i8::MIN));
    // Of one length, both runs need only one check of their bounds.
    let length = values.len().min(next.len());
    for &Shuffle { to, from, ref offsets } in shuffles {
        let [near, ahead] = [values, next].map(|run| &run[..length][from as usize..][..2 * N]);
        ahead.iter().rev().step_by(64).for_each(prefetch);
        let (low, high) = (V::from_slice(simd, &near[..N]), V::from_slice(simd, &near[N..]));
        let (offsets, best) = (V::from_slice(simd, offsets), &mut best[to as usize..][..N]);
        let found = low.concat_swizzle_dyn(high, offsets.to_bytes());
        let offered = if SIGN < 0 { gain - found } else { gain + found };
        let offered = offsets.simd_lt(V::splat(simd, 0)).select(none, offered);
        V::from_slice(simd, best).max(offered).store_slice(best);
    }
}

/// Copies a square of [`LANES`] by [`LANES`] values, with rows and columns exchanged.
#[inline(always)]
fn transpose_square(
    vectors: Usual,
    (from, from_stride): (&[i8], usize),
    (to, to_stride): (&mut [i8], usize),
) {
    let mut rows = [i8x16::splat(vectors, 0); LANES];
    for (at, row) in rows.iter_mut().enumerate() {
        *row = i8x16::from_slice(vectors, &from[at * from_stride..][..LANES]);
    }
    // Interleaving the two halves four times is a transposition.
    for _ in 0..4 {
        let before = rows;
        for pair in 0..LANES / 2 {
            rows[2 * pair] = before[pair].zip_low(before[pair + LANES / 2]);
            rows[2 * pair + 1] = before[pair].zip_high(before[pair + LANES / 2]);
        }
    }
    // By value, each row would pass through the stack in halves, and stall its store.
    for (at, row) in rows.iter().enumerate() {
        row.store_slice(&mut to[at * to_stride..][..LANES]);
    }
}

/// Copies `rows` runs of `columns` values, so that rows become columns.
pub(super) fn transpose(
    (from, from_stride): (&[i8], usize),
    (to, to_stride): (&mut [i8], usize),
    (rows, columns): (usize, usize),
    vectors: Option<Vectors>,
) {
    let (Some(vectors), LANES..) = (vectors, rows.min(columns)) else {
        return for_each_square(rows, columns, |row, column| {
            for column in column..columns.min(column + LANES) {
                for row in row..rows.min(row + LANES) {
                    to[column * to_stride + row] = from[row * from_stride + column];
                }
            }
        });
    };
    let vectors = vectors.usual;
    vectors.vectorize(
        #[inline(always)]
        || {
            for_each_square(
                rows,
                columns,
                #[inline(always)]
                |row, column| {
                    // The last square overlaps its neighbour rather than run over the edge.
                    let (row, column) = (row.min(rows - LANES), column.min(columns - LANES));
                    let (from, to) =
                        (&from[row * from_stride + column..], &mut to[column * to_stride + row..]);
                    transpose_square(vectors, (from, from_stride), (to, to_stride));
                },
            );
        },
    );
}

/// Visits each square's first row and column: the short way first, so that the far-flung side's cache
/// lines are used whole.
#[inline(always)]
fn for_each_square(rows: usize, columns: usize, mut visit: impl FnMut(usize, usize)) {
    for long in (0..rows.max(columns)).step_by(LANES) {
        for short in (0..rows.min(columns)).step_by(LANES) {
            let (row, column) = if rows < columns { (short, long) } else { (long, short) };
            visit(row, column);
        }
    }
}
