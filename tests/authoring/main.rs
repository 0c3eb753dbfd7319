//! A rule author's path, with real builds: in a copy of the tree, and in a crate of their own.

#[path = "../all/support.rs"]
#[allow(dead_code)]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use houserules::Registry;

use crate::support::{Desk, ROOT, Run, assert_holds, files};

/// Builds are kept from run to run, and share their dependencies.
fn workshop(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

fn run_in(folder: &Path, program: &str, arguments: &str, input: &str) -> Run {
    let mut command = Command::new(program);
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("HOUSERULES_HOME", folder.join("target"));
    command
        .env("CARGO_TARGET_DIR", folder.with_file_name("build"))
        .env("CARGO_TERM_COLOR", "never");
    Run::of(command, input.as_bytes())
}

#[track_caller]
fn cargo(folder: &Path, arguments: &str, input: &str) -> String {
    let run = run_in(folder, env!("CARGO"), arguments, input);
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    run.out
}

fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// The code of each block in this language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn copy_of_the_tree() -> PathBuf {
    let (root, copy) = (Path::new(ROOT), workshop("tree"));
    let folders =
        ["src", "rules", "docs", "examples", "tests", "web/offline", "web/page", "web/src"]
            .map(|folder| files(&root.join(folder)));
    for file in folders.concat().into_iter().chain(
        ["Cargo.toml", "Cargo.lock", "build.rs", "web/Cargo.toml"].map(|file| root.join(file)),
    ) {
        write(&copy.join(file.strip_prefix(root).unwrap()), fs::read(&file).unwrap());
    }
    copy
}

#[test]
fn every_rule_in_the_manual_works_as_a_new_file() {
    let copy = copy_of_the_tree();
    let is_new = |code: &&str| {
        Registry::get()
            .unwrap()
            .rules()
            .iter()
            .all(|rule| !code.contains(&format!("id = \"{}\"", rule.about.id)))
    };
    // A block whose first line is a path is that file.
    for page in ["README.md", "docs/tutorial.md", "docs/writing-rules.md"].map(page) {
        for code in blocks(&page, "rust").chain(blocks(&page, "toml")).filter(is_new) {
            let path = code.lines().next().unwrap().trim_start_matches(['/', '#', ' ']);
            if path.starts_with("rules/") || path.starts_with("tests/") {
                write(&copy.join(path), code);
            }
        }
    }
    for game in ["dice", "bowling", "chess", "mancala"] {
        for (index, code) in
            blocks(&page(&format!("docs/roles/{game}.md")), "rust").filter(is_new).enumerate()
        {
            write(&copy.join(format!("rules/{game}/samples/sample_{index}.rs")), code);
        }
    }
    assert_holds(cargo(&copy, "test --lib keeps_its_contract", ""), "1 passed");
    assert_holds(cargo(&copy, "test --test kata", ""), "6 passed");
    assert_holds(cargo(&copy, "test --test twins", ""), "4 passed");
    assert_holds(
        cargo(&copy, "run -- score yahtzee 22446 --with all-even --json", ""),
        "\"all-even\":20",
    );
    assert_holds(
        cargo(&copy, "run -- solve kalah --set board.pits=2 --with four-capture", ""),
        "yes",
    );

    assert_holds(cargo(&copy, "run --example nim -- list", ""), "take-a-few");
    assert_eq!(cargo(&copy, "run --example nim -- perft nim 3", ""), "27\n");
    assert_holds(
        cargo(&copy, "run --example nim -- check nim -", "1,2;18/1\n9;BAD_TAKE"),
        "2 passed",
    );
    assert_holds(
        cargo(&copy, "run --example nim -- play nim --set pile.matches=5", "1\n1\n3"),
        "Player 1 wins",
    );
    cargo(&copy, "run --example nim -- play nim --save game.nim", "3");
    assert_holds(cargo(&copy, "run --example nim -- play nim --save game.nim", "2"), "16/1");
    assert_holds(cargo(&copy, "run --example nim -- replay nim --file game.nim", ""), "2 plies");
    let hurried =
        "run --example nim -- solve nim --set pile.piles=8 --set pile.matches=99 --time 0.2";
    assert_holds(cargo(&copy, hurried, ""), "proven  no");
}

#[test]
fn every_role_has_a_how_to() {
    for rule in Registry::get().unwrap().rules() {
        for role in &rule.roles {
            assert_holds(page(&format!("docs/roles/{}.md", rule.game)), &format!("\n## {role}\n"));
        }
    }
}

#[test]
fn the_tutorials_refactoring_is_in_the_engine() {
    let engine: String = files(&Path::new(ROOT).join("src/bowling"))
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    for added in blocks(&page("docs/tutorial.md"), "diff")
        .next()
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix('+'))
    {
        assert!(engine.contains(added.trim()), "{added}");
    }
}

#[test]
fn a_crate_of_new_rules_compiles_fails_until_written_and_points_at_mistakes() {
    let folder = workshop("my-rules");
    Desk::new().run(
        &format!(
            "new-rule dice written-later --crate {}",
            folder.display().to_string().replace(' ', "~")
        ),
        "",
    );
    fs::copy(Path::new(ROOT).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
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
