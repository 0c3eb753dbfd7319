//! `--watch`: a command runs again whenever a file that it read is saved.

use std::thread::sleep;
use std::time::Duration;

use clap::Args;
use kernel::Error;
use kernel::watched::Watched;

use super::output::{self, Output};

/// Polling a few files works on every system, however an editor saves them.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Args)]
pub struct Watch {
    /// Run again whenever you save a script, a rule set or another file that this command reads
    #[arg(long)]
    watch: bool,
}

impl Watch {
    pub fn run(
        &self,
        out: &mut Output,
        mut work: impl FnMut(&mut Output) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if !self.watch {
            return work(out);
        }
        loop {
            let (outcome, files) = Watched::by(|| work(out));
            if files.is_empty() {
                let reason = "--watch has no file to watch; name a script or a rule-set file";
                return outcome.and(Err(Error::Input(reason.into())));
            }
            outcome.unwrap_or_else(|error| out.complain(&error));
            out.flush()?;
            output::remark("\nWatching for changes. Ctrl-C stops.");
            let changed = loop {
                match files.changed() {
                    Some(file) => break file,
                    None => sleep(POLL_INTERVAL),
                }
            };
            // An editor may take more than one step to save.
            sleep(POLL_INTERVAL);
            output::remark(format_args!("\n{} has changed.\n", changed.display()));
        }
    }
}
