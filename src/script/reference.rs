//! The reference that `houserules roles` and the page show to a script's author: each role's
//! methods, and each type that they lead to. The names come from the bindings, and the text from
//! the game's doc comments.

use serde_json::{Value, json};

use crate::binding::{self, TypeBinding, WordsBinding};
use crate::games;
use crate::lending::DEREF;
use crate::rust_docs::{Declaration, declarations};

/// The methods that come from Rust's own traits, and so have no doc comment in a game.
const TRAIT_METHODS: [(&str, &str); 4] = [
    ("bitand", "Those that are in both."),
    ("bitor", "Those that are in either."),
    ("not", "The other one, or all the others."),
    ("from_iter", "One that is made of these."),
];

/// The game's roles and types. `web/page/js/types.d.ts` describes the form.
pub fn of(game: &str) -> Value {
    let docs = Docs {
        declared: games::sources(game).flat_map(declarations).collect(),
        types: binding::types(game),
    };
    let roles = binding::roles(game).into_iter().map(|(name, role)| {
        let methods = role.methods.iter().map(|method| {
            let text = docs.text(role.rust_name, method.name);
            json!({ "signature": method.signature(), "text": text, "required": method.is_required })
        });
        let types = docs.types_of(role.rust_name).into_iter().map(|name| docs.describe(name));
        json!({
            "name": name,
            "text": docs.text(role.rust_name, ""),
            "methods": Vec::from_iter(methods),
            "types": Vec::from_iter(types),
        })
    });
    roles.collect()
}

struct Docs {
    declared: Vec<Declaration<'static>>,
    types: Vec<&'static TypeBinding>,
}

impl Docs {
    /// The doc comment of a member or a free function, or of the `owner` itself if `name` is empty.
    fn text(&self, owner: &str, name: &str) -> &str {
        let is_meant = |found: &&Declaration| {
            found.name.eq_ignore_ascii_case(name) && [owner, ""].contains(&found.owner)
        };
        let standard_text =
            TRAIT_METHODS.iter().find(|(method, _)| *method == name).map(|(_, text)| *text);
        self.declared
            .iter()
            .find(is_meant)
            .map(|found| found.text.as_str())
            .or(standard_text)
            .unwrap_or_default()
    }

    fn binding(&self, name: &str) -> Option<&'static TypeBinding> {
        self.types.iter().copied().find(|bound| bound.name == name)
    }

    /// The types that the role's methods name, then those that these types' members name, and so
    /// on. If there is no source to read, as for a game in another crate, they are all of the
    /// game's types.
    fn types_of(&self, role: &'static str) -> Vec<&'static str> {
        if self.declared.iter().all(|found| found.owner != role) {
            return self
                .types
                .iter()
                .filter(|bound| bound.game.is_some())
                .map(|bound| bound.name)
                .collect();
        }
        let (mut reached, mut next) = (vec![role], 0);
        while let Some(&owner) = reached.get(next) {
            let lines =
                self.declared.iter().filter(|found| found.owner == owner).map(|found| found.line);
            // The type that another derefs to is named only in that one's doc comment.
            let derefs = self
                .binding(owner)
                .is_some_and(|bound| bound.members.iter().any(|member| member.name() == DEREF));
            let comment = if derefs { self.text(owner, "") } else { "" };
            let lines = std::iter::once(comment).chain(lines);
            for word in lines.flat_map(|line| line.split(|c: char| !c.is_alphabetic())) {
                let name = self
                    .binding(word)
                    .map(|bound| bound.name)
                    .or(words(word).map(|bound| bound.name));
                if let Some(name) = name
                    && !reached.contains(&name)
                {
                    reached.push(name);
                }
            }
            next += 1;
        }
        reached.split_off(1)
    }

    fn describe(&self, name: &str) -> Value {
        let entry = |signature: String, in_rust| {
            let text = self.text(name, in_rust);
            json!({ "signature": signature, "text": text })
        };
        let words = words(name).into_iter().flat_map(|bound| bound.words);
        let mut functions =
            Vec::from_iter(words.map(|(variant, word)| entry(format!("\"{word}\""), variant)));
        if let Some(bound) = self.binding(name) {
            for member in bound.members.iter().filter(|member| member.is_for_scripts()) {
                let dot = if member.name().contains(char::is_alphabetic) { "." } else { "" };
                functions.push(entry(format!("{dot}{}", member.signature()), member.names[0]));
            }
            functions.extend(
                bound.constructors.iter().map(|each| entry(each.signature(), each.names[0])),
            );
        }
        json!({ "name": name, "text": self.text(name, ""), "functions": functions })
    }
}

fn words(name: &str) -> Option<&'static WordsBinding> {
    inventory::iter::<WordsBinding>().find(|bound| bound.name == name)
}
