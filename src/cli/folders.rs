//! Where the command keeps its own files. `HOUSERULES_HOME` puts them all in one place.

use std::path::PathBuf;

use directories::ProjectDirs;
use kernel::Effort;

/// For what must not be lost, such as high scores.
pub fn data() -> Option<PathBuf> {
    home().or_else(|| Some(usual()?.data_dir().into()))
}

/// Has `effort` keep what computers learn in the user's cache folder, if there is one.
pub fn with_the_cache(effort: Effort) -> Effort {
    match home().or_else(|| Some(usual()?.cache_dir().into())) {
        Some(folder) => effort.cache_in(folder.join("learnt")),
        None => effort,
    }
}

fn home() -> Option<PathBuf> {
    std::env::var_os("HOUSERULES_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn usual() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "houserules")
}
