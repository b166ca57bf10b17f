//! The AVX2 forms of the table builder's and the network's inner loops. Each has a portable twin
//! beside its caller, and tests hold the two equal.

use crate::eval::network::{FIRST, Network, SECOND};

/// The bytes that one shuffle moves.
pub(crate) const LANES: usize = 16;

/// Takes up to [`LANES`] values from near `from` to their places near `to`.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only AVX2 reads a shuffle"))]
pub(crate) struct Shuffle {
    pub to: u32,
    pub from: u32,
    /// For each place, its value's offset from `from`; negative to leave the place alone.
    pub offsets: [i8; LANES],
}

/// Proof that this processor has AVX2, and the bit instructions of the same generation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(Proof);

#[cfg(target_arch = "x86_64")]
type Proof = ();
#[cfg(not(target_arch = "x86_64"))]
type Proof = std::convert::Infallible;

#[cfg(not(target_arch = "x86_64"))]
impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        None
    }

    pub fn run<T>(self, _: impl FnOnce() -> T) -> T {
        match self.0 {}
    }

    pub fn raise(self, _: &mut [i8], _: &[i8], _: &[Shuffle], _: i8, _: i8) {
        match self.0 {}
    }

    pub fn transpose(self, _: &[i8], _: usize, _: &mut [i8], _: usize) {
        match self.0 {}
    }

    pub fn evaluate<const SET: usize, const WIDTH: usize>(
        self,
        _: &Network<SET, WIDTH>,
        _: &[usize; SET],
    ) -> [i32; SECOND] {
        let _ = FIRST;
        match self.0 {}
    }
}

#[cfg(target_arch = "x86_64")]
#[expect(clippy::unused_self, reason = "holding an `Avx2` is what makes each call sound")]
impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx2(()))
    }

    /// Calls `work`, and lets the compiler use these instructions in all that it inlines.
    #[inline]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` exists only if all four features were detected.
        unsafe { x86::run(work) }
    }

    /// Raises each shuffled place of `best` to at least `gain + sign * value`.
    #[inline]
    pub fn raise(self, best: &mut [i8], values: &[i8], shuffles: &[Shuffle], gain: i8, sign: i8) {
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe { x86::raise(best, values, shuffles, gain, sign) }
    }

    /// Copies a square of [`LANES`] by [`LANES`] values, with rows and columns exchanged.
    #[inline]
    pub fn transpose(self, from: &[i8], from_stride: usize, to: &mut [i8], to_stride: usize) {
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe { x86::transpose(from, from_stride, to, to_stride) }
    }

    /// The sums of the network's second layer.
    #[inline]
    pub fn evaluate<const SET: usize, const WIDTH: usize>(
        self,
        network: &Network<SET, WIDTH>,
        inputs: &[usize; SET],
    ) -> [i32; SECOND] {
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe { x86::evaluate(network, inputs) }
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(clippy::wildcard_imports, reason = "intrinsics are clear by their prefix")]
mod x86 {
    use std::arch::x86_64::*;
    use std::array::from_fn;
    use std::mem::transmute;

    use super::{FIRST, LANES, Network, SECOND, Shuffle};

    #[inline]
    fn load(bytes: &[i8]) -> __m128i {
        // SAFETY: the slice was just cut to 16 bytes, and the load needs no alignment.
        unsafe { _mm_loadu_si128(bytes[..LANES].as_ptr().cast()) }
    }

    #[inline]
    fn store(bytes: &mut [i8], value: __m128i) {
        // SAFETY: the slice was just cut to 16 bytes, and the store needs no alignment.
        unsafe { _mm_storeu_si128(bytes[..LANES].as_mut_ptr().cast(), value) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn load_wide<T: Copy>(values: &[T]) -> __m256i {
        // SAFETY: the slice of integers was just cut to 32 bytes, and the load needs no alignment.
        unsafe { _mm256_loadu_si256(values[..32 / size_of::<T>()].as_ptr().cast()) }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2")]
    pub fn raise(best: &mut [i8], values: &[i8], shuffles: &[Shuffle], gain: i8, sign: i8) {
        let (gain, sign) = (_mm_set1_epi8(gain), _mm_set1_epi8(sign));
        let lowest = _mm_set1_epi8(i8::MIN);
        for shuffle in shuffles {
            let offsets = load(&shuffle.offsets);
            let found = _mm_shuffle_epi8(load(&values[shuffle.from as usize..]), offsets);
            let offered = _mm_add_epi8(gain, _mm_sign_epi8(found, sign));
            let place = &mut best[shuffle.to as usize..];
            store(place, _mm_max_epi8(load(place), _mm_blendv_epi8(offered, lowest, offsets)));
        }
    }

    #[target_feature(enable = "avx2")]
    pub fn transpose(from: &[i8], from_stride: usize, to: &mut [i8], to_stride: usize) {
        let mut rows: [__m128i; LANES] = from_fn(|row| load(&from[row * from_stride..]));
        // Interleaving the two halves four times is a transposition.
        for _ in 0..4 {
            let before = rows;
            for pair in 0..LANES / 2 {
                rows[2 * pair] = _mm_unpacklo_epi8(before[pair], before[pair + LANES / 2]);
                rows[2 * pair + 1] = _mm_unpackhi_epi8(before[pair], before[pair + LANES / 2]);
            }
        }
        for (row, value) in rows.into_iter().enumerate() {
            store(&mut to[row * to_stride..], value);
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn evaluate<const SET: usize, const WIDTH: usize>(
        network: &Network<SET, WIDTH>,
        inputs: &[usize; SET],
    ) -> [i32; SECOND] {
        let mut first = [_mm256_setzero_si256(); FIRST / 16];
        for &input in inputs {
            let weights = &network.first.as_flattened()[input];
            for (part, sum) in first[..WIDTH / 16].iter_mut().enumerate() {
                *sum = _mm256_add_epi16(*sum, load_wide(&weights[16 * part..]));
            }
        }
        for sum in &mut first {
            *sum = _mm256_max_epi16(*sum, _mm256_setzero_si256());
        }
        // SAFETY: both types are plain integers of the same total size.
        let pairs = unsafe { transmute::<[__m256i; FIRST / 16], [i32; FIRST / 2]>(first) };
        // From memory, a broadcast costs only a load.
        let pairs = std::hint::black_box(&pairs);
        let mut second = [_mm256_setzero_si256(); SECOND / 8];
        for (&pair, weights) in
            pairs.iter().zip(network.second.as_flattened().as_chunks::<{ 2 * SECOND }>().0)
        {
            let pair = _mm256_set1_epi32(pair);
            for (part, sum) in second.iter_mut().enumerate() {
                let products = _mm256_madd_epi16(pair, load_wide(&weights[16 * part..]));
                *sum = _mm256_add_epi32(*sum, products);
            }
        }
        // SAFETY: both types are plain integers of the same total size.
        unsafe { transmute::<[__m256i; SECOND / 8], [i32; SECOND]>(second) }
    }
}
