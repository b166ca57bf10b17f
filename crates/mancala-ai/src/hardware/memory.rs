//! Zeroed memory straight from the system. Random probes of hundreds of megabytes are bound by the
//! page table, so it asks for huge pages.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;

pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// Types for which any bytes are a valid value, and whose alignment is at most a page.
pub(crate) trait Plain: private::Sealed {}

mod private {
    pub trait Sealed {}
}

impl private::Sealed for i8 {}
impl Plain for i8 {}
impl private::Sealed for AtomicU64 {}
impl Plain for AtomicU64 {}

/// A zeroed slice that starts on a page boundary.
#[derive(Debug)]
pub(crate) struct Pages<T: Plain> {
    map: MmapMut,
    /// The bytes skipped to reach a huge page's boundary.
    skipped: usize,
    len: usize,
    kind: PhantomData<T>,
}

impl<T: Plain> Pages<T> {
    /// `None` if the system refuses the memory.
    pub fn zeroed(len: usize) -> Option<Pages<T>> {
        let bytes = len.checked_mul(size_of::<T>())?.max(1);
        let is_large = bytes >= HUGE_PAGE / 2;
        let padded = if is_large { bytes.checked_add(2 * HUGE_PAGE)? } else { bytes };
        let map = MmapMut::map_anon(padded).ok()?;
        let skipped = if is_large { map.as_ptr().addr().wrapping_neg() % HUGE_PAGE } else { 0 };
        #[cfg(target_os = "linux")]
        if is_large {
            // Only advice: without huge pages everything still works.
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        Some(Pages { map, skipped, len, kind: PhantomData })
    }
}

impl<T: Plain> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: `zeroed` mapped `len` values after `skipped`, at a page boundary, and any bytes
        // are a valid `T`. The map's pointer is the system's own, so atomics may write through it.
        unsafe { std::slice::from_raw_parts(self.map.as_ptr().add(self.skipped).cast(), self.len) }
    }
}

impl<T: Plain> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `&mut self` excludes every other view.
        unsafe {
            std::slice::from_raw_parts_mut(self.map.as_mut_ptr().add(self.skipped).cast(), self.len)
        }
    }
}

#[cfg(feature = "storage")]
impl Pages<i8> {
    pub fn bytes(&self) -> &[u8] {
        &self.map[self.skipped..][..self.len]
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.map[self.skipped..][..self.len]
    }
}

/// Starts to fetch a value's cache line.
#[inline]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch has no effect that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
