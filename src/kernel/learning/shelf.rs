//! Networks that were learnt earlier. Losing one costs only time, so no failure here is an error.

use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{cmp, fs};

use rustc_hash::FxHasher;

use super::Network;

/// The end of a file's name. The number is the version of the format, and of the way of learning.
const EXTENSION: &str = "network-1";
const MOST_IN_MEMORY: usize = 32;
const MOST_FILES: usize = 100;
/// Fewer lessons are quickly taken again.
const WORTH_A_FILE: u32 = 8;

/// The newest is last.
static IN_MEMORY: Mutex<Vec<Kept>> = Mutex::new(Vec::new());

/// A network, and the course that gave it.
#[derive(Clone)]
pub(super) struct Kept {
    /// A hash of the rules, and of the network that the course started from.
    pub key: u64,
    pub lessons: u32,
    pub time_spent: Duration,
    pub network: Arc<Network>,
}

/// The network with this key that has had the most lessons, of those that are `wanted`.
pub(super) fn find(folder: Option<&Path>, key: u64, wanted: impl Fn(u32) -> bool) -> Option<Kept> {
    let in_memory = IN_MEMORY.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let in_memory = in_memory.into_iter().filter(|kept| kept.key == key && wanted(kept.lessons));
    let on_disk = folder.into_iter().flat_map(files).filter_map(|path| {
        let lessons = path.file_stem()?.to_str()?.strip_prefix(&format!("{key:016x}-"))?;
        read(&path, key, lessons.parse().ok().filter(|&lessons| wanted(lessons))?)
    });
    in_memory.chain(on_disk).max_by_key(|kept| kept.lessons)
}

pub(super) fn keep(folder: Option<&Path>, kept: Kept) {
    if let Some(folder) = folder.filter(|_| kept.lessons >= WORTH_A_FILE) {
        let _ = write(folder, &kept);
    }
    let mut in_memory = IN_MEMORY.lock().unwrap_or_else(PoisonError::into_inner);
    // A course that is taken a little at a time would otherwise crowd out all the others.
    in_memory.retain(|it| {
        it.key != kept.key || it.lessons > kept.lessons || it.lessons.is_power_of_two()
    });
    if in_memory.len() == MOST_IN_MEMORY {
        in_memory.remove(0);
    }
    in_memory.push(kept);
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
}

/// A file holds a checksum of the rest, the milliseconds spent, and the weights.
fn write(folder: &Path, kept: &Kept) -> std::io::Result<()> {
    let milliseconds = kept.time_spent.as_millis() as u64;
    let rest = [&milliseconds.to_le_bytes()[..], &kept.network.to_bytes()].concat();
    let path = folder.join(format!("{:016x}-{}.{EXTENSION}", kept.key, kept.lessons));
    fs::create_dir_all(folder)?;
    fs::write(path, [&checksum(kept.key, &rest)[..], &rest].concat())?;
    let mut all = Vec::from_iter(files(folder));
    all.sort_by_cached_key(|path| cmp::Reverse(path.metadata().and_then(|it| it.modified()).ok()));
    all.iter().skip(MOST_FILES).try_for_each(fs::remove_file)
}

fn read(path: &Path, key: u64, lessons: u32) -> Option<Kept> {
    let bytes = fs::read(path).ok()?;
    let (_, rest) = bytes.split_first_chunk().filter(|(sum, rest)| **sum == checksum(key, rest))?;
    let (&milliseconds, weights) = rest.split_first_chunk()?;
    let time_spent = Duration::from_millis(u64::from_le_bytes(milliseconds));
    Some(Kept { key, lessons, time_spent, network: Network::from_bytes(weights)?.into() })
}

fn checksum(key: u64, bytes: &[u8]) -> [u8; 8] {
    let mut hasher = FxHasher::with_seed(key as usize);
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}
