//! Large zeroed memory, which the system may refuse.
//!
//! A refusal of an ordinary small allocation would abort the program. So large memory is taken only
//! while some is left over for those.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;

#[cfg(any(unix, windows, feature = "storage"))]
pub(crate) const HUGE_PAGE: usize = 2 << 20;
/// More than a search allocates in small pieces.
const SPARE_BYTES: u64 = 2 << 20;
/// Memory up to this size counts as one of those pieces.
const SMALL_BYTES: usize = 64 << 10;

/// What the machine and the process's cgroup could spare when first asked, less an eighth for
/// everything else. Beyond it a system may grant memory, and kill the process that then uses it.
pub(crate) fn spare_mib() -> Option<u64> {
    static FREE_BYTES: LazyLock<Option<u64>> = LazyLock::new(system::free_bytes);
    FREE_BYTES.map(|bytes| (bytes - bytes / 8) >> 20)
}

/// Holds this much memory and the spare, if the system has it to give, until it is dropped.
pub(crate) fn reserve(bytes: u64) -> Option<impl Sized> {
    let mut held = Vec::<u8>::new();
    held.try_reserve_exact(usize::try_from(bytes.checked_add(SPARE_BYTES)?).ok()?).ok()?;
    // The compiler would drop an allocation that nothing looks at.
    Some(std::hint::black_box(held))
}

/// Types for which any bytes are a valid value, and whose alignment is at most a cache line.
pub(crate) trait Plain: private::Sealed {}

mod private {
    pub trait Sealed {}
}

impl private::Sealed for i8 {}
impl Plain for i8 {}
impl private::Sealed for AtomicU64 {}
impl Plain for AtomicU64 {}

/// A zeroed slice that starts on a cache line.
#[derive(Debug)]
pub(crate) struct Pages<T: Plain> {
    block: system::Block,
    len: usize,
    kind: PhantomData<T>,
}

impl<T: Plain> Pages<T> {
    /// `None` if the system refuses the memory.
    pub fn zeroed(len: usize) -> Option<Pages<T>> {
        let bytes = len.checked_mul(size_of::<T>())?.max(1);
        #[cfg(test)]
        if bytes > MOST_GRANTED.get() {
            return None;
        }
        let _spare = if bytes > SMALL_BYTES { Some(reserve(0)?) } else { None };
        Some(Pages { block: system::Block::zeroed(bytes)?, len, kind: PhantomData })
    }

    /// As many values as the system grants, halving from `len`, which is a power of two.
    pub fn zeroed_at_most(len: usize) -> Pages<T> {
        let granted = (0..=len.ilog2()).rev().find_map(|bits| Pages::zeroed(1 << bits));
        granted.expect("the spare memory has room for one value")
    }
}

#[cfg(test)]
thread_local! {
    /// Stands in for a system that refuses larger requests.
    pub(crate) static MOST_GRANTED: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

impl<T: Plain> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the block has `len` aligned values, and any bytes are a valid `T`. Its pointer is
        // the system's own, so atomics may write through it.
        unsafe { std::slice::from_raw_parts(self.block.start().cast(), self.len) }
    }
}

impl<T: Plain> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `&mut self` excludes every other view.
        unsafe { std::slice::from_raw_parts_mut(self.block.start().cast(), self.len) }
    }
}

impl Pages<i8> {
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: as in `deref`, and a `u8` is as large as an `i8`.
        unsafe { std::slice::from_raw_parts(self.block.start(), self.len) }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: as in `deref_mut`, and a `u8` is as large as an `i8`.
        unsafe { std::slice::from_raw_parts_mut(self.block.start(), self.len) }
    }
}

/// Straight from the system. Random probes of hundreds of megabytes are bound by the page table, so
/// it asks for huge pages.
#[cfg(any(unix, windows))]
mod system {
    use memmap2::{MmapMut, MmapRaw};
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    use super::HUGE_PAGE;

    pub fn free_bytes() -> Option<u64> {
        let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
        system.refresh_memory();
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing);
        // A cgroup's own count of free memory leaves out the cached files that it would drop.
        let cgroup = system.process(own).and_then(sysinfo::Process::cgroup_limits);
        let cgroup = cgroup.map(|limits| limits.total_memory.saturating_sub(limits.rss));
        cgroup.into_iter().chain(Some(system.available_memory()).filter(|&bytes| bytes > 0)).min()
    }

    #[derive(Debug)]
    pub struct Block {
        map: MmapRaw,
        /// The bytes skipped to reach a huge page's boundary.
        skipped: usize,
    }

    impl Block {
        pub fn zeroed(bytes: usize) -> Option<Block> {
            let is_large = bytes >= HUGE_PAGE / 2;
            let padded = if is_large { bytes.checked_add(2 * HUGE_PAGE)? } else { bytes };
            let map = MmapRaw::from(MmapMut::map_anon(padded).ok()?);
            let skipped = if is_large { map.as_ptr().addr().wrapping_neg() % HUGE_PAGE } else { 0 };
            #[cfg(target_os = "linux")]
            if is_large {
                // Only advice: without huge pages everything still works.
                let _ = map.advise(memmap2::Advice::HugePage);
            }
            Some(Block { map, skipped })
        }

        #[inline]
        pub fn start(&self) -> *mut u8 {
            self.map.as_mut_ptr().wrapping_add(self.skipped)
        }
    }
}

/// From the heap, where there is no system to ask.
#[cfg(not(any(unix, windows)))]
mod system {
    use std::alloc::{Layout, alloc_zeroed, dealloc};
    use std::ptr::NonNull;

    pub const fn free_bytes() -> Option<u64> {
        None
    }

    #[derive(Debug)]
    pub struct Block(NonNull<u8>, Layout);

    // SAFETY: a block owns its memory, as a `Box` does.
    unsafe impl Send for Block {}
    // SAFETY: it hands out only a raw pointer, and `Pages` keeps to the rules of borrowing.
    unsafe impl Sync for Block {}

    impl Block {
        pub fn zeroed(bytes: usize) -> Option<Block> {
            const CACHE_LINE: usize = 64;
            let layout = Layout::from_size_align(bytes.max(1), CACHE_LINE).ok()?;
            // SAFETY: the layout's size is not zero.
            Some(Block(NonNull::new(unsafe { alloc_zeroed(layout) })?, layout))
        }

        #[inline]
        pub fn start(&self) -> *mut u8 {
            self.0.as_ptr()
        }
    }

    impl Drop for Block {
        fn drop(&mut self) {
            // SAFETY: the pointer came from the allocator with this layout.
            unsafe { dealloc(self.0.as_ptr(), self.1) }
        }
    }
}

/// Whether [`prefetch`] does anything. WebAssembly has no such instruction.
pub(crate) const CAN_PREFETCH: bool = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));

/// Starts to fetch a value's cache line.
#[inline]
pub(crate) fn prefetch<T: Plain>(value: &T) {
    let address = std::ptr::from_ref(value);
    cfg_select! {
        target_arch = "x86_64" => {
            // SAFETY: SSE is part of x86-64, and a prefetch has no effect that a program can see.
            unsafe {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                _mm_prefetch::<_MM_HINT_T0>(address.cast());
            }
        }
        target_arch = "aarch64" => {
            // SAFETY: a prefetch has no effect that a program can see.
            unsafe {
                std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly));
            }
        }
        _ => {
            let _ = address;
        }
    }
}
