//! The files of a new crate of rules: a library, and the whole command on top of it.

use super::origin::Dependencies;

const BUILD: &str = r#"//! Builds in the files under `rules/`.

fn main() {
    houserules_build::find_rules();
}
"#;

const LIB: &str = r#"//! House rules. Each file under `rules/` is built and registered.

include!(concat!(env!("OUT_DIR"), "/rules.rs"));

#[test]
fn every_rule_and_set_keeps_its_contract() {
    houserules::assert_conformance();
}
"#;

/// Whether a crate of this name can be built, and named in its own `main`.
pub fn is_free(name: &str) -> bool {
    const TAKEN: &str =
        "alloc build core crate deps examples incremental rstest self std super test";
    !name.starts_with("houserules") && TAKEN.split(' ').all(|taken| taken != name)
}

/// Each file's path and contents.
pub fn files(name: &str, dependencies: &Dependencies) -> [(&'static str, String); 5] {
    [
        ("Cargo.toml", manifest(name, dependencies)),
        ("build.rs", BUILD.into()),
        ("src/lib.rs", LIB.into()),
        ("src/main.rs", main(name)),
        (".gitignore", "target/\n".into()),
    ]
}

fn main(name: &str) -> String {
    // A name of one word may be a keyword.
    let library = if name.contains('-') { name.replace('-', "_") } else { format!("r#{name}") };
    format!(
        r#"//! The `houserules` command, with this crate's rules in it.

// The linker leaves out the rules of a crate that nothing names.
use {library} as _;

fn main() -> std::process::ExitCode {{
    houserules::cli::main()
}}
"#
    )
}

fn manifest(name: &str, Dependencies { library, build, patches }: &Dependencies) -> String {
    format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[workspace]

[dependencies]
houserules = {library}

[build-dependencies]
houserules-build = {build}

[dev-dependencies]
rstest = {{ version = "0.29", default-features = false }}
{patches}
[lints.rust]
# `inventory::submit!` names this system, in the crate that calls it.
unexpected_cfgs = {{ level = "warn", check-cfg = ['cfg(target_os, values("qnx"))'] }}

# Unoptimised, a solve takes thirty times as long.
[profile.dev]
opt-level = 1
debug = false

[profile.dev.package]
houserules-chess.opt-level = 2
houserules-dice.opt-level = 3
houserules-mancala.opt-level = 2

# Without LTO, WebAssembly drops the rules of other crates.
[profile.release]
lto = true
"#
    )
}
