//! What the macros register of a game: its roles, and the types that their methods take and give.

use kernel::Registration;
use rhai::{Dynamic, Engine};

use crate::lending::{DEREF, Ticket};
use crate::values::Mismatch;

pub struct RoleBinding {
    /// The name of the role's trait.
    pub rust_name: &'static str,
    pub registration: Registration,
    pub methods: &'static [Method],
}

pub struct Method {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub is_required: bool,
}

pub struct TypeBinding {
    /// Nothing for a type that every game may use.
    pub game: Option<&'static str>,
    pub name: &'static str,
    /// Tells Rhai of a type that scripts hold as it is.
    pub register: Option<fn(&mut Engine, &'static str)>,
    pub members: &'static [Function],
    pub constructors: &'static [Function],
}

/// A plain enum: each variant's name in Rust, and its word.
pub struct WordsBinding {
    pub name: &'static str,
    pub words: &'static [(&'static str, &'static str)],
}

pub(crate) type Call = fn(&mut [&mut Dynamic]) -> Result<Dynamic, Mismatch>;

pub struct Function {
    /// Its name in Rust, and then any other that it has in scripts.
    pub names: &'static [&'static str],
    /// Nothing for a field.
    pub parameters: Option<&'static [&'static str]>,
    /// Whether it changes the value that it is called on.
    pub changes: bool,
    /// Nothing for a member of a borrowed type, which answers for itself.
    pub call: Option<Call>,
    pub set: Option<Call>,
}

inventory::collect!(RoleBinding);
inventory::collect!(TypeBinding);
inventory::collect!(WordsBinding);

/// The member that describes a value.
pub(crate) const TO_STRING: &str = "to_string";
/// What Rhai calls the type of every borrowed value.
pub(crate) const TICKET: &str = "borrowed";
/// Before a member's name, this reaches it even if the script has a function of that name.
pub(crate) const BOUND: &str = "bound_";

impl Function {
    pub fn name(&self) -> &'static str {
        self.names[self.names.len() - 1]
    }

    pub(crate) fn arity(&self) -> usize {
        self.parameters.map_or(0, <[_]>::len)
    }

    pub(crate) fn is_for_scripts(&self) -> bool {
        ![DEREF, TO_STRING].contains(&self.name())
    }
}

pub(crate) fn roles(game: &str) -> Vec<(&'static str, &'static RoleBinding)> {
    let named =
        inventory::iter::<RoleBinding>().map(|role| (role.registration.game_and_role(), role));
    let mut roles: Vec<_> =
        named.filter(|(names, _)| names.0 == game).map(|(names, role)| (names.1, role)).collect();
    roles.sort_by_key(|(name, _)| *name);
    roles
}

/// The game's own types by name, and then those of every game.
pub(crate) fn types(game: &str) -> Vec<&'static TypeBinding> {
    let all = inventory::iter::<TypeBinding>();
    let mut types: Vec<_> = all.filter(|bound| bound.game.is_none_or(|own| own == game)).collect();
    types.sort_by_key(|bound| (bound.game.is_none(), bound.name));
    types
}

/// The binding of a value that is no number, text or array.
pub(crate) fn type_of(game: &str, value: &Dynamic) -> Option<&'static TypeBinding> {
    let ticket = Ticket::of(value);
    types(game).into_iter().find(|bound| match &ticket {
        Some(ticket) => ticket.type_name == bound.name,
        None => value.is_variant() && describe(bound, value).is_some(),
    })
}

/// What the type's `to_string` makes of `value`, if that is of this type.
pub(crate) fn describe(bound: &TypeBinding, value: &Dynamic) -> Option<String> {
    let text = match Ticket::of(value) {
        Some(ticket) => ticket.get(TO_STRING)?,
        None => {
            let member = bound.members.iter().find(|member| member.name() == TO_STRING)?;
            member.call?(&mut [&mut value.clone()]).ok()?
        }
    };
    text.into_string().ok()
}
