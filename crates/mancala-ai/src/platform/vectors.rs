//! Which vector instructions the inner loops use: AVX-512 or AVX2 on x86 if the processor has them,
//! NEON on ARM, and simd128 in WebAssembly that is built with it. Each loop is written once, beside a
//! plain twin for all other machines, and tests hold them all equal.

use fearless_simd::Level;

cfg_select! {
    any(target_arch = "x86", target_arch = "x86_64") => {
        pub(crate) use fearless_simd::{Avx2 as Usual, Avx512 as Wide};
        const NAME: &str = "AVX2";
        const PICK: fn(Level) -> Option<Usual> = Level::as_avx2;
        const PICK_WIDE: Option<fn(Level) -> Option<Wide>> = Some(Level::as_avx512);
    }
    target_arch = "aarch64" => {
        pub(crate) use fearless_simd::{Neon as Usual, Neon as Wide};
        const NAME: &str = "NEON";
        const PICK: fn(Level) -> Option<Usual> = Level::as_neon;
        const PICK_WIDE: Option<fn(Level) -> Option<Wide>> = None;
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        pub(crate) use fearless_simd::{WasmSimd128 as Usual, WasmSimd128 as Wide};
        const NAME: &str = "simd128";
        const PICK: fn(Level) -> Option<Usual> = Level::as_wasm_simd128;
        const PICK_WIDE: Option<fn(Level) -> Option<Wide>> = None;
    }
    _ => {
        pub(crate) use fearless_simd::{Fallback as Usual, Fallback as Wide};
        const NAME: &str = "none";
        const PICK: fn(Level) -> Option<Usual> = |_| None;
        const PICK_WIDE: Option<fn(Level) -> Option<Wide>> = None;
    }
}

/// Whether a vector has only 16 bytes.
pub(crate) const ARE_NARROW: bool = !cfg!(any(target_arch = "x86", target_arch = "x86_64"));

/// Proof that this processor has the instructions. Only code that is inlined into [`vectorize`] is
/// compiled with them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors {
    pub usual: Usual,
    wide: Option<Wide>,
}

impl Vectors {
    /// Vectors of 64 bytes. Where no processor has them, their code is left out.
    #[inline]
    pub fn wide(self) -> Option<Wide> {
        PICK_WIDE.and(self.wide)
    }
}

/// Evaluates `$body` with the widest instructions, whose proof is bound to `$simd`.
macro_rules! vectorize {
    ($vectors:expr, |$simd:ident| $body:expr) => {
        if let Some($simd) = $vectors.wide() {
            fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            )
        } else {
            let $simd = $vectors.usual;
            fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            )
        }
    };
}
pub(crate) use vectorize;

#[inline]
pub(crate) fn detect() -> Option<Vectors> {
    let level = Level::new();
    Some(Vectors { usual: PICK(level)?, wide: PICK_WIDE.and_then(|pick| pick(level)) })
}

/// What [`detect`] `found`. Where that is fixed as the program is compiled, this lets the compiler see it,
/// and leave out the plain twin of a loop.
#[inline]
pub(crate) fn fixed(found: Option<Vectors>) -> Option<Vectors> {
    if ARE_NARROW { detect() } else { found }
}

/// The name of the vector instructions that the engine uses on this machine.
pub fn vector_instructions() -> &'static str {
    detect().map_or("none", |vectors| if vectors.wide().is_some() { "AVX-512" } else { NAME })
}

/// Each kind that this processor can run.
#[cfg(test)]
pub(crate) fn every_kind() -> impl Iterator<Item = Vectors> {
    let narrowed = detect().filter(|it| it.wide().is_some()).map(|it| Vectors { wide: None, ..it });
    detect().into_iter().chain(narrowed)
}
