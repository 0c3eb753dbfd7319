//! The examples in `--help`. The command knows no set, so an example that names one comes from that
//! set's note `help`.

use kernel::Registry;

const GENERAL: [&str; 4] = ["list", "serve", "export site", "completions bash"];

/// `program` with each command's examples under that command, and the first of each at the top.
pub fn with_examples(program: clap::Command) -> clap::Command {
    let mut all = Vec::from(GENERAL.map(String::from));
    for set in Registry::get().and_then(Registry::sets).unwrap_or_default() {
        all.extend(set.note::<Vec<String>>("help").unwrap_or_default());
    }
    let of = |command: &clap::Command| -> Vec<&String> {
        all.iter().filter(|line| line.split(' ').next() == Some(command.get_name())).collect()
    };
    let firsts: Vec<_> = program.get_subcommands().filter_map(|c| of(c).first().copied()).collect();
    program.after_help(listed(&firsts)).mut_subcommands(|command| {
        let examples = of(&command);
        if examples.is_empty() { command } else { command.after_help(listed(&examples)) }
    })
}

fn listed(examples: &[&String]) -> String {
    examples.iter().fold("Examples:".into(), |list, line| format!("{list}\n  houserules {line}"))
}
