//! What the kernel holds of a rule that is written as a script.

use std::any::Any;
use std::fmt::{self, Debug};
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;

use crate::{Error, Monitor};

/// The extension of a script's file.
pub const EXTENSION: &str = ".rhai";

/// What a [`RuleEntry`](crate::RuleEntry) holds of a script.
pub(crate) struct Script {
    pub text: String,
    /// The folder of its file, if it was read from one.
    pub folder: Option<PathBuf>,
    pub examples: Vec<(String, String)>,
    pub mistake: Option<Error>,
    pub warnings: Vec<Error>,
    /// Nothing changes it, so no panic can leave it half changed.
    pub program: AssertUnwindSafe<Arc<dyn Any + Send + Sync>>,
}

impl Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// What the factory passes to a script in its [`Settings`](crate::Settings), beside the parameters.
#[derive(Clone, Debug)]
pub struct Installation {
    /// The rule's id in the set.
    pub id: &'static str,
    /// Where it reports a failure.
    pub monitor: Monitor,
    pub(crate) script: Arc<Script>,
}

impl Installation {
    /// The [`Compiled::program`](crate::scripts::Compiled::program).
    pub fn program(&self) -> Arc<dyn Any + Send + Sync> {
        self.script.program.0.clone()
    }
}
