//! `new-rule`, in a crate of the author's own.

use std::fs;
use std::path::Path;

use houserules::Registry;

use crate::support::{ROOT, assert_holds, files};
use crate::workshop::{cargo, new_crate, page, run_in, write};

#[test]
fn a_crate_of_new_rules_compiles_fails_until_written_and_points_at_mistakes() {
    let folder = new_crate("my-rules", "written-later");
    assert!(!fs::read_to_string(folder.join("Cargo.toml")).unwrap().contains(ROOT));
    let new_rule = |arguments: &str| {
        run_in(&folder, env!("CARGO_BIN_EXE_houserules"), &format!("new-rule {arguments}"), "")
    };
    let mut roles = Vec::from_iter(
        Registry::get()
            .unwrap()
            .rules()
            .iter()
            .flat_map(|rule| rule.roles.iter().map(|role| (rule.game, *role))),
    );
    roles.sort();
    roles.dedup();
    for (game, role) in &roles {
        assert_holds(
            new_rule(&format!("{game} drafted-{role} --role {role}")).out,
            "cargo test --lib drafted_",
        );
    }
    let drafts = run_in(&folder, env!("CARGO"), "test --lib", "");
    assert!(!drafts.err.contains("warning"), "{}", drafts.err);
    assert_holds(drafts.out + &drafts.err, &format!("0 passed; {} failed", roles.len() + 2));

    let file = folder.join("rules/dice/written_later.rs");
    let written =
        fs::read_to_string(&file).unwrap().replace("\"TODO\"", "\"20\"").replace("TODO:", "Done:");
    write(&file, &written);
    assert_eq!(
        (new_rule("dice written-later").status, fs::read_to_string(&file).unwrap()),
        (2, written.clone())
    );
    assert_holds(cargo(&folder, "test --lib written_later", ""), "1 passed");
    assert_holds(
        cargo(&folder, "run -- score yahtzee 13355 --with written-later --json", ""),
        "\"written-later\":20",
    );

    for (right, wrong, message) in [
        ("points: u16 = 20", "points: f32 = 20.0", "a rule's parameter cannot be a `f32`"),
        ("points: u16 = 20", "points: u16 = \"20\"", "mismatched types"),
    ] {
        write(&file, written.replace(right, wrong));
        let (errors, line) = (
            run_in(&folder, env!("CARGO"), "check", "").err,
            written.lines().position(|line| line.contains(right)),
        );
        assert_holds(&errors, message);
        assert_holds(&errors, &format!("written_later.rs:{}:", line.unwrap() + 1));
    }
    write(&folder.join("rules/dice/neighbour.rs"), "pub struct Neighbour;");
    for (right, wrong, message) in [
        (
            "WrittenLater: Category",
            "WrittenLater: Fallback",
            "the rule `WrittenLater` does not implement its role",
        ),
        ("id = ", "name = ", "`name = \"written-later\"` is not a line of `rule!`"),
        ("id = \"written-later\";", "", "a rule needs the line `id = "),
        ("/// Done:", "// Done:", "`WrittenLater` needs a doc comment"),
        ("/// What the box", "// What the box", "`points` needs a doc comment"),
        (
            "use houserules::",
            "use super::super::neighbour::rule::Neighbour;\nuse houserules::",
            "module `rule` is private",
        ),
        ("use houserules::", "use houserules::text;\nuse houserules::", "unresolved import"),
    ] {
        write(&file, written.replacen(right, wrong, 1));
        let errors = run_in(&folder, env!("CARGO"), "check", "").err;
        assert_holds(&errors, message);
        assert_holds(&errors, "written_later.rs:");
    }

    a_game_of_its_own_has_new_rule(&folder, &written);
}

/// Moves Nim into the crate, and writes a rule for it there.
fn a_game_of_its_own_has_new_rule(folder: &Path, written: &str) {
    fs::remove_dir_all(folder.join("rules")).unwrap();
    write(&folder.join("rules/dice/written_later.rs"), written);
    for file in files(&Path::new(ROOT).join("examples/nim")) {
        if !file.ends_with("main.rs") {
            fs::copy(&file, folder.join("src").join(file.file_name().unwrap())).unwrap();
        }
    }
    let modules = page("examples/nim/main.rs");
    let modules = modules.lines().filter(|line| line.ends_with(';') && !line.contains("tests"));
    let library = fs::read_to_string(folder.join("src/lib.rs")).unwrap();
    write(&folder.join("src/lib.rs"), library + &String::from_iter(modules));

    assert_holds(cargo(folder, "run -- new-rule nim squares", ""), "rules/nim/squares.rs");
    let file = folder.join("rules/nim/squares.rs");
    let draft = fs::read_to_string(&file).unwrap();
    write(&file, draft.replace("\"TODO\"", "\"12/2\"").replace("TODO:", "Done:"));
    assert_holds(cargo(folder, "test --lib", ""), "3 passed");
    assert_holds(cargo(folder, "run -- score nim 4 --with squares", ""), "Take 4.");
}
