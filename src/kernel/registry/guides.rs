//! The sample rules that `new-rule` copies. They come from each game's page of the manual.

use crate::{Evaluator, Registry};

/// What [`guide!`](crate::guide!) submits to `inventory`.
#[doc(hidden)]
pub struct Guide {
    game: &'static str,
    markdown: &'static str,
}

inventory::collect!(Guide);

impl Guide {
    pub const fn new<E: Evaluator>(markdown: &'static str) -> Self {
        Self { game: E::NAME, markdown }
    }
}

/// Each role of `game` with its sample: the first code block in `language` under the role's
/// heading.
pub fn samples(game: &str, language: &str) -> Vec<(&'static str, String)> {
    let guides = inventory::iter::<Guide>().filter(|guide| guide.game == game);
    let sections = guides.flat_map(|guide| guide.markdown.split("\n## ").skip(1));
    let samples = sections.filter_map(|section| {
        let (role, rest) = section.split_once('\n')?;
        let code = rest.split_once(&format!("```{language}"))?.1.split_once("```")?.0;
        Some((role.trim(), code.trim_start().into()))
    });
    samples.collect()
}

/// Whether the game comes with the crate `houserules`.
pub fn is_built_in(game: &str) -> bool {
    Registry::get().is_ok_and(|all| all.rules_of(game).any(|rule| rule.erased.is_built_in))
}
