//! Finds the files under `rules/` at build time, so that nobody has to keep a list of them.
//!
//! Rust compiles a file only if some `mod` line names it. This crate writes those lines.
//!
//! Call [`find_rules`] from a crate's `build.rs`, and put this line in its `lib.rs`:
//!
//! ```text
//! include!(concat!(env!("OUT_DIR"), "/rules.rs"));
//! ```

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Declares a module for each `.rs` file under `rules/`, and rule sets for each `.toml` or `.ini`
/// file.
pub fn find_rules() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let rules = root.join("rules");
    // With a relative path, a copied checkout would go on compiling the old tree's files.
    println!("cargo::rerun-if-changed={}", rules.display());

    let module = write_folder(&rules, &out.join("rules"));
    let source = format!("#[allow(clippy::module_inception)]\n{}", declaration("rules", &module));
    write(&out.join("rules.rs"), &source);
}

/// Writes a `mod.rs` that declares everything in `folder`, and returns its path. Each folder gets a
/// real file, because rust-analyzer does not follow `#[path]` inside inline modules.
fn write_folder(folder: &Path, out: &Path) -> PathBuf {
    let mut source = String::new();
    for path in entries(folder) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = module_name(&stem);
        match path.extension().and_then(|extension| extension.to_str()) {
            _ if path.is_dir() => {
                source += &declaration(&name, &write_folder(&path, &out.join(&name)));
            }
            Some("rs") => source += &declaration(&name, &write_wrapper(&path, &out.join(&name))),
            // A second extension, as in `notes.draft.toml`, marks a file that is not a rule set.
            Some("toml" | "ini") if !stem.contains('.') => {
                source += &format!("houserules::rule_set!({path:?});\n");
            }
            _ => {}
        }
    }
    let module = out.join("mod.rs");
    write(&module, &source);
    module
}

/// Wraps a rule's file in a module of its own, where it is private, so that no other rule can
/// import it.
fn write_wrapper(rule: &Path, out: &Path) -> PathBuf {
    let module = out.join("wrapper.rs");
    write(&module, &declaration("rule", rule));
    module
}

fn declaration(name: &str, file: &Path) -> String {
    format!("#[path = {file:?}]\nmod r#{name};\n")
}

/// The folder's entries in order, without the hidden files that editors leave.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap_or_else(|error| panic!("{}: {error}", folder.display()))
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '#']))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn module_name(stem: &str) -> String {
    let name = stem.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let is_reserved = ["crate", "self", "super"].contains(&name.as_str());
    if is_reserved || name.starts_with(|c: char| c.is_ascii_digit()) {
        format!("_{name}")
    } else {
        name
    }
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().expect("the path is inside OUT_DIR"))
        .and_then(|()| fs::write(path, text))
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
}
