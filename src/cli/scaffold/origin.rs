//! Where this command's source came from. A new crate depends on that same source.

use std::fs;
use std::path::{Path, PathBuf};

use kernel::text;
use toml::{Table, Value};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, PartialEq)]
pub enum Origin {
    Registry,
    Git {
        url: String,
        commit: String,
    },
    /// The root of a checkout.
    Checkout(PathBuf),
    /// A folder with each of `cargo package`'s archives unpacked in it.
    Unpacked(PathBuf),
}

/// Parts of a manifest.
pub struct Dependencies {
    pub library: String,
    pub build: String,
    pub patches: String,
}

impl Origin {
    pub fn find() -> Self {
        Self::installed().or_else(Self::local_source).unwrap_or(Self::Registry)
    }

    /// `cargo install` lists what it has installed, and from where, beside its `bin` folder.
    fn installed() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let list = fs::read_to_string(program.parent()?.with_file_name(".crates.toml")).ok()?;
        let list: Table = list.parse().ok()?;
        list.get("v1")?.as_table()?.keys().find_map(|entry| Self::of_entry(entry))
    }

    /// Reads an entry such as `houserules 0.1.0 (git+URL#COMMIT)`.
    fn of_entry(entry: &str) -> Option<Self> {
        let source = entry.strip_prefix(&format!("houserules {VERSION} ("))?.strip_suffix(')')?;
        match source.split_once('+')? {
            ("registry" | "sparse", _) => Some(Self::Registry),
            ("git", address) => {
                let (url, commit) = address.rsplit_once('#')?;
                Some(Self::Git { url: url.split('?').next()?.into(), commit: commit.into() })
            }
            _ => None,
        }
    }

    /// The source that this was built from, if it is still on the machine.
    fn local_source() -> Option<Self> {
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).canonicalize().ok()?;
        if own.ends_with("src/cli") {
            return Some(Self::Checkout(own.ancestors().nth(2)?.into()));
        }
        // Cargo unpacks a registry's crates side by side too, and leaves this mark in each.
        let is_from_a_registry = own.join(".cargo-ok").exists();
        own.parent().filter(|_| !is_from_a_registry).map(|folder| Self::Unpacked(folder.into()))
    }

    /// How a crate in `folder` depends on this source.
    pub fn seen_from(&self, folder: &Path) -> Dependencies {
        let path = |target: &Path| format!("path = {}", Value::from(relative(target, folder)));
        let both = |source: String, patches: String| Dependencies {
            library: source.clone(),
            build: source,
            patches,
        };
        match self {
            Self::Registry => both(format!("\"{VERSION}\""), String::new()),
            Self::Git { url, commit } => {
                let (url, commit) = (Value::from(&**url), Value::from(&**commit));
                both(format!("{{ git = {url}, rev = {commit} }}"), String::new())
            }
            Self::Checkout(root) => Dependencies {
                library: format!("{{ version = \"{VERSION}\", {} }}", path(root)),
                build: format!("{{ version = \"{VERSION}\", {} }}", path(&root.join("src/build"))),
                patches: String::new(),
            },
            Self::Unpacked(packages) => {
                let lines = unpacked(packages).into_iter();
                let lines =
                    lines.map(|(name, source)| format!("{name} = {{ {} }}\n", path(&source)));
                both(
                    format!("\"{VERSION}\""),
                    format!("\n[patch.crates-io]\n{}", String::from_iter(lines)),
                )
            }
        }
    }
}

/// The name and the folder of each of this release's packages in `folder`.
fn unpacked(folder: &Path) -> Vec<(String, PathBuf)> {
    let packages = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().to_str()?.strip_suffix(&format!("-{VERSION}"))?.to_owned();
        name.starts_with("houserules").then(|| (name, entry.path()))
    });
    let mut packages = Vec::from_iter(packages);
    packages.sort();
    packages
}

/// The path of `target` relative to `folder`. It is absolute if they are on different Windows
/// drives.
fn relative(target: &Path, folder: &Path) -> String {
    let shared = target.iter().zip(folder).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return target.display().to_string();
    }
    let up = folder.iter().skip(shared).map(|_| "..".into());
    text::joined(up.chain(target.iter().skip(shared).map(|part| part.to_string_lossy())), "/")
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_registry("registry+https://example.org/index", "\"VERSION\"")]
    #[case::a_branch_is_pinned_to_its_commit(
        "git+https://example.org/rules?branch=next#54fba3a",
        r#"{ git = "https://example.org/rules", rev = "54fba3a" }"#
    )]
    fn a_crate_depends_on_what_was_installed(#[case] source: &str, #[case] dependency: &str) {
        let origin = Origin::of_entry(&format!("houserules {VERSION} ({source})")).unwrap();
        assert_eq!(
            origin.seen_from(Path::new("/mine")).library,
            dependency.replace("VERSION", VERSION)
        );
    }

    #[rstest]
    #[case::side_by_side("/games/houserules", "/games/mine", "../houserules")]
    #[case::inside_the_checkout("/games/houserules", "/games/houserules/a/b", "../..")]
    fn a_path_is_relative(#[case] target: &str, #[case] folder: &str, #[case] way: &str) {
        assert_eq!(relative(Path::new(target), Path::new(folder)), way);
    }
}
