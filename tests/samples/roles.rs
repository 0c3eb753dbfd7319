//! The roles, as `houserules roles` lists them, and their samples.

use std::path::PathBuf;

use serde_json::Value;

/// Every role of the game, whether or not a built-in rule plays it.
pub fn of(game: &str) -> Vec<Value> {
    let command = env!("CARGO_BIN_EXE_houserules");
    let listed = std::process::Command::new(command).args(["roles", game, "--json"]).output();
    let listed: Value = serde_json::from_slice(&listed.unwrap().stdout).unwrap();
    listed["roles"].as_array().unwrap().clone()
}

pub fn docs() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("docs")
}

/// The text of the role's sample that has this extension.
pub fn sample(game: &str, role: &Value, extension: &str) -> String {
    let name = role["name"].as_str().unwrap().replace('-', "_");
    let path = docs().join(format!("samples/{game}/{name}.{extension}"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
