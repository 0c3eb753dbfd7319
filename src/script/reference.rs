//! All that a game's scripts can be asked, and can call, for the page to show.

use serde_json::{Value, json};

use crate::binding::{self, Function, TypeBinding};
use crate::games;
use crate::lending::DEREF;
use crate::rust_docs::{Declaration, declarations};

/// `count(face)`, or `last` for a field.
pub fn signature(function: &Function) -> String {
    let (name, is_operator) = (function.name(), !function.name().contains(char::is_alphabetic));
    match function.parameters {
        Some(parameters) if !is_operator => format!("{name}({})", parameters.join(", ")),
        _ => name.into(),
    }
}

/// The game's roles and types. `web/page/js/types.d.ts` describes the form.
pub fn of(game: &str) -> Value {
    let docs = Docs(games::sources(game).flat_map(declarations).collect());
    let types = binding::types(game);
    let roles = binding::roles(game).into_iter().map(|(name, role)| {
        let methods = role.methods.iter().map(|method| {
            let text = docs.text(role.rust_name, method.name);
            json!({ "signature": method.heading(), "text": text, "required": method.is_required })
        });
        let used =
            docs.types_of(role.rust_name, &types).into_iter().map(|bound| docs.describe(bound));
        json!({
            "name": name,
            "text": docs.text(role.rust_name, ""),
            "methods": Vec::from_iter(methods),
            "types": Vec::from_iter(used),
        })
    });
    roles.collect()
}

struct Docs(Vec<Declaration<'static>>);

impl Docs {
    fn text(&self, owner: &str, name: &str) -> &str {
        let is_meant = |found: &&Declaration| {
            found.name.eq_ignore_ascii_case(name)
                && (found.owner == owner || found.owner.is_empty())
        };
        self.0.iter().find(is_meant).map_or("", |found| &found.text)
    }

    /// The types that the role's methods name, then those that these types' members name, and so
    /// on. Where the game has given no source to read, they are all of its own.
    fn types_of(&self, role: &str, types: &[&'static TypeBinding]) -> Vec<&'static TypeBinding> {
        if self.0.iter().all(|found| found.owner != role) {
            return types.iter().copied().filter(|bound| bound.game.is_some()).collect();
        }
        let (mut reached, mut next) = (vec![role], 0);
        while let Some(&owner) = reached.get(next) {
            let lines = self.0.iter().filter(|found| found.owner == owner).map(|found| found.line);
            let bound = types.iter().find(|bound| bound.name == owner);
            let derefs = bound.is_some_and(|bound| bound.members.iter().any(|m| m.name() == DEREF));
            let target = derefs.then(|| self.text(owner, ""));
            for word in target
                .into_iter()
                .chain(lines)
                .flat_map(|line| line.split(|c: char| !c.is_alphabetic()))
            {
                let named = types.iter().find(|bound| bound.name == word);
                reached
                    .extend(named.map(|bound| bound.name).filter(|name| !reached.contains(name)));
            }
            next += 1;
        }
        let named = |name: &&str| types.iter().copied().find(|bound| bound.name == *name);
        reached.iter().filter_map(named).collect()
    }

    fn describe(&self, bound: &TypeBinding) -> Value {
        let entry = |prefix: &str, function: &Function| {
            let prefix = if function.name().contains(char::is_alphabetic) { prefix } else { "" };
            let signature = format!("{prefix}{}", signature(function));
            json!({ "signature": signature, "text": self.text(bound.name, function.names[0]) })
        };
        let members = bound.members.iter().filter(|member| member.is_for_scripts());
        let functions = members
            .map(|member| entry(".", member))
            .chain(bound.constructors.iter().map(|constructor| entry("", constructor)));
        json!({
            "name": bound.name,
            "text": self.text(bound.name, ""),
            "functions": Vec::from_iter(functions),
        })
    }
}
