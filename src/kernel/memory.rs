//! Large tables.

use crate::Error;

/// A large table, or an error if the machine cannot give that much.
pub fn zeroed<T: Default>(length: usize) -> Result<Vec<T>, Error> {
    let mut table = Vec::new();
    table.try_reserve_exact(length).map_err(|_| {
        let mib = length.saturating_mul(size_of::<T>()) >> 20;
        Error::Limit(format!("this machine cannot give {mib} MiB of memory"))
    })?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(table.spare_capacity_mut());
    table.resize_with(length, T::default);
    Ok(table)
}

/// A table that is read at random spends much of its time on finding small pages.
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
