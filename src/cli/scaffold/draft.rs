//! The first draft of a new rule's file. It is made from its role's sample in the manual, so that
//! each sample has only one copy.

use kernel::{Error, guides, text};

/// A draft of the rule `id`, in this role or else in the game's first.
pub fn of(game: &str, role: Option<&str>, id: &str) -> Result<String, Error> {
    Ok(from_sample(&sample(game, role, "rust")?, id))
}

/// The sample in this `language` for this role, or else for the game's first.
pub fn sample(game: &str, role: Option<&str>, language: &str) -> Result<String, Error> {
    let samples = guides::samples(game, language);
    if samples.is_empty() {
        return Err(Error::Unsupported(format!(
            "there is no sample rule for {game}; a game gives its samples with `guide!`"
        )));
    }
    match samples.iter().find(|(other, _)| role.is_none_or(|role| text::slug(role) == *other)) {
        Some((_, sample)) => Ok(sample.clone()),
        None => Err(Error::Input(format!(
            "unknown role `{}`; {game} has {}",
            text::excerpt(role.unwrap_or_default()),
            text::joined(samples.iter().map(|(role, _)| role), ", ")
        ))),
    }
}

fn from_sample(sample: &str, id: &str) -> String {
    let after = |start: &str, end: char| {
        sample.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap_or_default()
    };
    let (old_type, given) = (after("pub struct ", ':'), after("examples = [\"", '"'));
    // A position may name the rule whose memory it gives.
    let given = given.replace(&format!("{}=", after("id = \"", '"')), &format!("{id}="));
    let mut new_type: String =
        id.split('-').flat_map(|word| [word[..1].to_uppercase(), word[1..].into()]).collect();
    // The prelude has names such as `Capture`, which the rule's own must not hide.
    if sample.split(|c: char| !c.is_alphanumeric()).any(|word| word == new_type && word != old_type)
        || new_type == "Self"
    {
        new_type += "Rule";
    }
    let lines = sample.lines().map(|line| match line {
        _ if line.starts_with("    /// ") => {
            "    /// TODO: the rule, as a player would be told it.".into()
        }
        _ if line.starts_with("    id = ") => format!("    id = \"{id}\";"),
        _ if line.starts_with("    examples = ") => {
            format!("    examples = [\"{given}\" => \"TODO\"];")
        }
        _ if line.starts_with("impl ") => format!(
            "// TODO: this is a sample's answer. Write your own.\n{}",
            line.replace(old_type, &new_type)
        ),
        _ => line.replace(old_type, &new_type),
    });
    format!(
        r#"{}

#[cfg(test)]
mod tests {{
    use rstest::rstest;

    #[rstest]
    #[case::say_what_this_shows("{given}", "TODO")]
    fn gives(#[case] given: &str, #[case] expected: &str) {{
        houserules::assert_rule::<super::{new_type}>();
        houserules::assert_case::<super::{new_type}>(given, expected);
    }}
}}
"#,
        text::joined(lines, "\n")
    )
}
