//! `list` and `show`: what is in the registry.

use std::path::Path;

use clap::Args;
use serde_json::{Map, Value, json};

use super::flags::Changes;
use super::output::Output;
use kernel::scripts::{self, Sources};
use kernel::text;
use kernel::{Error, Registry, RuleEntry, RuleSet};

const SUMMARY_WIDTH: usize = 64;

#[derive(Args)]
pub struct List {
    /// List only this game
    game: Option<String>,
    /// Write an index, with every rule's whole text, in Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

impl List {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let registry = Registry::get()?;
        let games = match &self.game {
            Some(game) => vec![RuleSet::empty(game)?.game()],
            None => registry.games(),
        };
        let mut sets = registry.sets()?;
        sets.retain(|set| games.contains(&set.game()));
        let rules: Vec<_> =
            registry.rules().iter().filter(|rule| games.contains(&rule.game)).collect();
        let value = json!({
            "games": games,
            "sets": Vec::from_iter(sets.iter().map(set_as_json)),
            "rules": Vec::from_iter(rules.iter().copied().map(rule_as_json)),
        });
        let chapters = games.iter().map(|&game| {
            let sets = sets.iter().filter(|set| set.game() == game);
            let rules = rules.iter().copied().filter(|rule| rule.game == game);
            if self.markdown {
                let parts =
                    sets.map(describe_set).chain(rules.map(|rule| describe_rule(rule, &[])));
                let parts = parts.map(|part| format!("## {}", part.replace("\n  ", "\n- ")));
                return format!("# {game}\n\n{}", text::joined(parts, "\n\n"));
            }
            let sets = sets.map(|set| vec![format!("  {}", set.name()), brief(set.description())]);
            let rules = rules.map(|rule| {
                vec![
                    format!("  {}", rule.about.id),
                    rule.roles.join(", "),
                    brief(rule.about.summary()),
                ]
            });
            let [sets, rules] =
                [sets.collect::<Vec<_>>(), rules.collect()].map(|rows| text::columns("<", &rows));
            format!("{game} sets\n{sets}\n\n{game} rules\n{rules}")
        });
        out.report(&value, || text::joined(chapters, "\n\n"))
    }
}

fn brief(summary: &str) -> String {
    match summary.char_indices().nth(SUMMARY_WIDTH) {
        Some((end, _)) => format!("{} …", &summary[..summary[..end].rfind(' ').unwrap_or(end)]),
        None => summary.into(),
    }
}

#[derive(Args)]
pub struct Show {
    /// A rule, a box, a script, a built-in rule set or a rule-set file
    name: String,
    #[command(flatten)]
    changes: Changes,
    /// Write the set as a rule-set file that stands alone
    #[arg(long, conflicts_with = "json")]
    toml: bool,
}

impl Show {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        if scripts::is_script(&self.name) && !self.toml {
            let rule = Sources::files().load(&self.name)?;
            let value = json!({ "sets": [], "rules": [rule_as_json(&rule)] });
            return out.report(&value, || describe_rule(&rule, &[]));
        }
        let (registry, name) = (Registry::get()?, text::slug(&self.name));
        let is_named = |rule: &&RuleEntry| {
            let by_id = registry.rule(rule.game, &name).is_ok_and(|found| found.is(rule));
            by_id || rule.fills == name
        };
        let rules: Vec<_> = registry.rules().iter().filter(is_named).collect();
        let rules = rules.into_iter();
        let is_set =
            self.toml || RuleSet::built_in(&name).is_ok() || Path::new(&self.name).is_file();
        let set = is_set.then(|| self.changes.apply(RuleSet::load(&self.name)?)).transpose()?;
        if let Some(set) = set.as_ref().filter(|_| self.toml) {
            return out.part(set.to_toml());
        } else if set.is_none() && rules.clone().next().is_none() {
            let known =
                registry.rules().iter().map(|rule| rule.about.id).chain(registry.set_names());
            return Err(Error::unknown("rule or rule set", &self.name, known));
        }
        let value = json!({
            "sets": Vec::from_iter(set.iter().map(set_as_json)),
            "rules": Vec::from_iter(rules.clone().map(rule_as_json)),
        });
        let all_sets = registry.sets()?;
        let parts =
            set.iter().map(describe_set).chain(rules.map(|rule| describe_rule(rule, &all_sets)));
        out.report(&value, || text::joined(parts, "\n\n"))
    }
}

fn settings(set: &RuleSet) -> impl Iterator<Item = (String, &kernel::Value)> {
    set.entries().flat_map(|(rule, settings)| {
        settings.iter().map(|(name, value)| (format!("{}.{name}", rule.about.id), value))
    })
}

fn set_as_json(set: &RuleSet) -> Value {
    json!({
        "name": set.name(),
        "game": set.game(),
        "description": set.description(),
        "rules": Vec::from_iter(set.entries().map(|(rule, _)| rule.about.id)),
        "parameters": Map::from_iter(settings(set).map(|(name, value)| (name, json!(value)))),
    })
}

fn rule_as_json(rule: &RuleEntry) -> Value {
    let mut value = json!(rule);
    value["summary"] = rule.about.summary().into();
    let examples =
        rule.examples().map(|(given, expected)| json!({ "given": given, "expected": expected }));
    value["examples"] = examples.collect();
    value
}

fn describe_set(set: &RuleSet) -> String {
    let rules = set.entries().map(|(rule, settings)| {
        let values =
            text::joined(settings.iter().map(|(name, value)| format!("{name} = {value}")), ", ");
        let values = if values.is_empty() { values } else { format!(" ({values})") };
        format!("\n  {}{values}: {}", rule.as_added(), rule.about.summary())
    });
    format!(
        "{}, a rule set for {}\n{}{}",
        set.name(),
        set.game(),
        set.description(),
        text::joined(rules, "")
    )
}

fn describe_rule(rule: &RuleEntry, sets: &[RuleSet]) -> String {
    let about = &rule.about;
    let mut lines = vec![format!(
        "{}, a {} rule ({}) in {}\n{}",
        about.id,
        rule.game,
        rule.roles.join(", "),
        rule.file,
        about.text
    )];
    lines.extend(about.parameters.iter().map(|parameter| {
        let range = parameter
            .range
            .as_ref()
            .map(|range| format!(", from {} to {}", range.start(), range.end()));
        format!(
            "{}.{} = {}{}: {}",
            about.id,
            parameter.name,
            parameter.default,
            range.unwrap_or_default(),
            parameter.text
        )
    }));
    if !about.assuming.is_empty() {
        lines.push(format!("The examples assume {}", about.assuming.join(", ")));
    }
    lines.extend(
        rule.examples().map(|(given, expected)| format!("Example: `{given}` gives `{expected}`")),
    );
    let homes = sets.iter().filter(|set| set.entries().any(|(other, _)| other.is(rule)));
    let homes = text::joined(homes.map(RuleSet::name), ", ");
    lines.extend((!homes.is_empty()).then(|| format!("In: {homes}")));
    lines.join("\n  ")
}
