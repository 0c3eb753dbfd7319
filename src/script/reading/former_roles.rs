//! Opens a stored script that plays a role which has since become part of a wider one.

use kernel::text;

use crate::failure::Failure;

/// The start of an adapter's names for its functions, before `ROLE_METHOD`.
pub const ADAPTED: &str = "adapted_";

/// A role that a game no longer has.
pub struct FormerRole {
    pub game: &'static str,
    pub name: &'static str,
    /// The roles that a script plays in its place.
    pub successors: &'static [&'static str],
    /// Rhai functions that answer those roles by calling the script's own. They name each of those
    /// as `{ROLE.METHOD/ARGUMENTS}`. A line is left out if the script lacks a successor's method.
    pub adapter: &'static str,
}

inventory::collect!(FormerRole);

impl FormerRole {
    pub(super) fn find(game: &str, name: &str) -> Option<&'static Self> {
        inventory::iter::<Self>().find(|former| (former.game, former.name) == (game, name))
    }

    /// The adapter for a script that names these `roles` and has these `functions`.
    pub(super) fn adapter_for(
        &self,
        roles: &[String],
        functions: &[(&str, usize)],
    ) -> Result<String, Failure> {
        let mut adapter = self.adapter.to_owned();
        for role in roles {
            let prefix = format!("{role}_");
            let prefixed = functions.iter().filter(|(name, _)| name.starts_with(&prefix));
            for (name, arguments) in prefixed.chain(functions) {
                let method = name.trim_start_matches(&prefix);
                adapter = adapter.replace(&format!("{{{role}.{method}/{arguments}}}"), name);
            }
        }
        if let Some((_, lacking)) = adapter.split_once(&format!("{{{}.", self.name)) {
            let method = lacking.split('/').next().unwrap_or_default();
            return Err(format!("the role \"{}\" needs `{method}`", self.name).into());
        }
        let is_unanswered =
            |line: &&str| self.successors.iter().any(|role| line.contains(&format!("{{{role}.")));
        Ok(text::joined(adapter.lines().filter(|line| !is_unanswered(line)), "\n") + "\n")
    }
}
