//! `--mutants` and `--coverage`: what each file would catch, and what all of them would.

use std::collections::BTreeSet;

use kernel::mutation::{Grade, Mutants};
use kernel::text;
use serde_json::{Value, json};

use super::files::Checked;

/// Adds a file's score to its JSON, and returns it in words.
pub fn of_file(mutants: &Mutants, file: &mut Checked) -> String {
    let missed = Vec::from_iter(mutants.missed(&file.grade).into_iter().map(|mutant| mutant.text));
    let (caught, all) = (file.grade.caught(), file.grade.caught() + missed.len());
    file.more.extend([("caught".into(), json!(caught)), ("missed".into(), json!(missed))]);
    let score = format!("{}: catches {caught} of {all} wrong versions.", file.name);
    if missed.is_empty() {
        score
    } else {
        format!("{score} It does not notice these:\n    {}", missed.join("\n    "))
    }
}

/// The rules and the error codes of which no file catches some mutant, as JSON and in words.
pub fn coverage(mutants: &Mutants, files: &[Checked]) -> (Value, [String; 2]) {
    let mut together = Grade::default();
    files.iter().for_each(|file| together.extend(&file.grade));
    let missed = mutants.missed(&together);
    let rules = BTreeSet::from_iter(missed.iter().filter_map(|mutant| mutant.rule));
    let codes = BTreeSet::from_iter(missed.iter().filter_map(|mutant| mutant.code));
    let words = [("Rules", &rules), ("Error codes", &codes)].map(|(what, names)| {
        let names = if names.is_empty() { "none".into() } else { text::joined(names, ", ") };
        format!("{what} with a wrong version that no case catches: {names}")
    });
    (json!({ "rules": rules, "codes": codes }), words)
}
