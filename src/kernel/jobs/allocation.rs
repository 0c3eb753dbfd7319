//! Allocates the solvers' large tables, and speeds up random access to them.

use rayon::prelude::*;

use crate::Error;

/// The least part of a table that is worth giving to a thread of its own to fill.
const CHUNK_BYTES: usize = 8 << 20;

/// A table of `length` default values, or an error if that much memory cannot be allocated.
pub fn zeroed<T: Default + Send>(length: usize) -> Result<Vec<T>, Error> {
    let mut table = Vec::new();
    table.try_reserve_exact(length).map_err(|_| {
        let mib = length.saturating_mul(size_of::<T>()) >> 20;
        Error::Limit(format!("this machine cannot give {mib} MiB of memory"))
    })?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(table.spare_capacity_mut());
    // The first write to each page is slow, so several threads fill a large table.
    let entries = (0..length).into_par_iter().with_min_len(CHUNK_BYTES / size_of::<T>());
    table.par_extend(entries.map(|_| T::default()));
    Ok(table)
}

/// Starts to bring `entry` into the processor's cache, so that other work can fill the wait.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(_entry: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this hint, which changes no memory and cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_entry).cast());
    }
}

/// With huge pages, random reads of a large table miss the processor's TLB less often.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
