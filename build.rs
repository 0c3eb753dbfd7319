//! Finds the files under `rules/`, so that no list of them is kept by hand.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let rules = root.join("rules");
    // With a relative path, a copied checkout would go on compiling the old tree's files.
    println!("cargo::rerun-if-changed={}", rules.display());

    // `rstest` lists the case files as it compiles, so a new one must cause a build.
    let cases = root.join("tests/cases");
    if cases.exists() {
        println!("cargo::rerun-if-changed={}", cases.display());
    }

    let module = write_module(&rules, &out.join("rules"));
    write(
        &out.join("rules.rs"),
        &format!("#[path = {module:?}]\n#[allow(clippy::module_inception)]\nmod rules;\n"),
    );
}

/// Writes a `mod.rs` for `folder`: real files, since rust-analyzer does not follow `#[path]`
/// inside inline modules.
fn write_module(folder: &Path, out: &Path) -> PathBuf {
    let mut source = String::new();
    for path in entries(folder) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = module_name(&stem);
        let _ = match path.extension().and_then(|extension| extension.to_str()) {
            _ if path.is_dir() => {
                let module = write_module(&path, &out.join(&name));
                writeln!(source, "#[path = {module:?}]\nmod r#{name};")
            }
            Some("rs") => writeln!(source, "#[path = {path:?}]\nmod r#{name};"),
            // A second extension, as in `sets.default.toml`, marks a file that is no rule set.
            Some("toml") if !stem.contains('.') => {
                writeln!(source, "houserules::rule_set!({path:?});")
            }
            _ => Ok(()),
        };
    }
    let module = out.join("mod.rs");
    write(&module, &source);
    module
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
