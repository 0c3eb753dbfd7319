//! Whatever a rule can do in Rust, a script can do too. These tests read the games' source, so one
//! fails when a role, a method or a field is added there and not bound.

use std::path::Path;

use houserules::script::__private::{
    Declaration, RoleBinding, TypeBinding, WordsBinding, declarations, inventory,
};
use rstest::rstest;

use crate::support::{ROOT, files};

/// A script has these from Rhai's arrays.
const OF_ANY_ARRAY: [&str; 2] = ["Moves::retain", "Pits::is_empty"];

/// The folders of a crate that may declare what a rule sees. Any others are its insides.
const FOLDERS: [&str; 5] = ["", "roles", "state", "tables", "notation"];

fn source_of(name: &str) -> String {
    let root = Path::new(ROOT).join("src").join(name);
    let is_read = |file: &Path| FOLDERS.iter().any(|each| file.parent() == Some(&root.join(each)));
    let own = files(&root).into_iter().filter(|file| is_read(file));
    own.map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The trait of each role in the game's `roles!`.
fn roles(source: &str) -> Vec<&str> {
    let list = source.split_once("\nroles! {").unwrap().1.split_once("\n}").unwrap().0;
    list.lines().filter_map(|line| Some(line.split_once(": \"")?.0.trim())).collect()
}

/// The roles, the types that their methods name, the types that those name, and so on.
fn reached<'a>(roles: &[&'a str], all: &[Declaration<'a>]) -> Vec<&'a str> {
    let (mut owners, mut next) = (roles.to_vec(), 0);
    while let Some(&owner) = owners.get(next) {
        let members = all.iter().filter(|found| found.owner == owner && !found.name.is_empty());
        for word in members.flat_map(|member| words(member.line)) {
            let is_a_type = all.iter().any(|found| (found.owner, found.name) == (word, ""));
            if is_a_type && !owners.contains(&word) {
                owners.push(word);
            }
        }
        next += 1;
    }
    owners
}

/// Each bound method, field and function, as its owner and its name in Rust.
fn bound(game: &str) -> Vec<(&'static str, &'static str)> {
    let roles = inventory::iter::<RoleBinding>();
    let roles = roles.filter(|role| role.registration.game_and_role().0 == game);
    let methods = roles.flat_map(|role| role.methods.iter().map(|m| (role.rust_name, m.name)));
    let types = inventory::iter::<TypeBinding>().filter(|t| t.game.is_none_or(|own| own == game));
    let functions = types.flat_map(|bound| {
        bound.members.iter().chain(bound.constructors).map(|each| (bound.name, each.names[0]))
    });
    let words = inventory::iter::<WordsBinding>();
    let variants = words.flat_map(|bound| bound.words.iter().map(|(name, _)| (bound.name, *name)));
    methods.chain(functions).chain(variants).collect()
}

fn unbound(game: &str, source: &str) -> Vec<String> {
    let (own, shared) = (declarations(source), source_of("kernel"));
    let free = Vec::from_iter(own.iter().filter(|found| found.owner.is_empty()).map(|f| f.name));
    let prelude = source.split_once("pub mod prelude {").unwrap().1.split_once("\n}").unwrap().0;
    let all = Vec::from_iter(own.into_iter().chain(declarations(&shared)));
    let (owners, bound) = (reached(&roles(source), &all), bound(game));
    let members =
        all.iter().filter(|found| owners.contains(&found.owner) && !found.name.is_empty());
    let is_bound = |found: &&Declaration| {
        bound
            .iter()
            .any(|(owner, name)| *owner == found.owner && name.eq_ignore_ascii_case(found.name))
    };
    // A code is a constant, which a script writes as the text that it is.
    let is_a_code =
        |found: &&Declaration| found.line.contains("const ") && found.line.contains("str");
    let members = members.filter(|found| !is_bound(found) && !is_a_code(found));
    let free = free.into_iter().filter(|name| words(prelude).any(|word| word == *name));
    let free = free.filter(|name| bound.iter().all(|(_, other)| other != name));
    let names = members.map(|found| format!("{}::{}", found.owner, found.name));
    names.chain(free.map(String::from)).filter(|name| !OF_ANY_ARRAY.contains(&&**name)).collect()
}

#[rstest]
fn every_role_and_all_that_its_arguments_have_is_bound(
    #[values("dice", "bowling", "chess", "mancala")] game: &str,
) {
    assert_eq!(unbound(game, &source_of(game)), [""; 0], "bind them in src/script/games/");
}

#[rstest]
#[case::a_method("pub fn size(&self)", "pub fn weight(&self)", "Roll::weight")]
#[case::a_field(
    "pub roll: Roll,\n    /// What the box",
    "pub thrown: Roll,\n    /// What",
    "Fill::thrown"
)]
#[case::a_roles_method("fn progress(", "fn standing(", "Bonus::standing")]
#[case::a_variant("    Lower,", "    Lower,\n    Middle,", "Section::Middle")]
#[case::a_role("Referee", "Umpire", "Umpire::outcome")]
fn what_is_new_in_rust_is_found_to_lack_a_binding(
    #[case] old: &str,
    #[case] new: &str,
    #[case] lacking: &str,
) {
    assert_eq!(unbound("dice", &source_of("dice").replace(old, new)), [lacking]);
}
