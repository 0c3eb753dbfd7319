//! The one Rust type that every script has. `scriptable` implements each role for it,
//! with methods that call [`Scripted::ask`].
//!
//! To ask a script is to look for its answer in the [memo](super::memo), and otherwise to run its
//! function. A role's method cannot return an error, so a failure goes to the set's [`Monitor`],
//! which the game checks afterwards.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use kernel::{About, Error, Monitor, Rule, Settings, Value, text};
use rhai::Dynamic;
use smallvec::SmallVec;

use super::memo::{Answer, Memo};
use super::per_thread::PerThread;
use super::program::{Implementation, Program};
use crate::failure::Failure;
use crate::sandbox::{self, closures, meter};
use crate::values::call::Call;
use crate::values::convert::{FromScript, ToScript};
use crate::values::lending;
use crate::values::query::Trace;
use crate::values::shown::display;

thread_local! {
    /// The memo of each rule. A rule is identified by the `Arc` of its parameters, which no other
    /// shares.
    static MEMOS: PerThread<Vec<Value>, Memo> = const { PerThread::new() };
}

/// A script, as a rule.
pub struct Scripted {
    id: &'static str,
    program: Arc<Program>,
    parameters: Arc<Vec<Value>>,
    monitor: Monitor,
}

impl Rule for Scripted {
    /// A placeholder. Each script's real description is in its entry in the set.
    fn about() -> About {
        About::new("script", "A rule that is written as a script.")
    }

    fn new(settings: &Settings) -> Self {
        let installation = settings.installation().expect("only a script's entry has this type");
        let program: Arc<Program> = installation.program().downcast().expect("this crate made it");
        Self {
            id: installation.id,
            parameters: Arc::new(settings.iter().map(|(_, value)| value.clone()).collect()),
            monitor: installation.monitor.clone(),
            program,
        }
    }
}

type Arguments<'a, 'b> = &'a mut [&'b mut dyn ToScript];
/// Turns a script's value into the method's answer.
type Convert<'a> = &'a dyn Fn(&Dynamic) -> Result<Box<dyn Any>, Failure>;

impl Scripted {
    /// The script's answer. There is none if the script leaves the method out, or if it or another
    /// script has failed.
    pub fn ask<T: FromScript + Clone + 'static>(
        &self,
        role: &str,
        method: &str,
        arguments: Arguments,
    ) -> Option<T> {
        let convert = |value: &Dynamic| -> Result<Box<dyn Any>, Failure> {
            match T::from_script(value) {
                Ok(answer) => Ok(Box::new(answer)),
                Err(wrong) => Err(Failure::wrong_answer(self.program.game, value, wrong)),
            }
        };
        self.answer(role, method, arguments, &convert)?.value.downcast_ref().cloned()
    }

    /// Reports an answer that is out of range.
    pub fn refuse(&self, role: &str, method: &str, arguments: Arguments, cause: String) {
        if let Some(index) = self.index_of(role, method) {
            self.report(&self.program.implementations[index], arguments, cause.into());
        }
    }

    fn index_of(&self, role: &str, method: &str) -> Option<usize> {
        let is_meant = |each: &Implementation| each.method.name == method && each.role == role;
        self.program.implementations.iter().position(is_meant)
    }

    /// [`ask`](Self::ask), with the answer's type erased so that it is compiled only once.
    fn answer(
        &self,
        role: &str,
        method: &str,
        arguments: Arguments,
        convert: Convert,
    ) -> Option<Rc<Answer>> {
        let index = self.index_of(role, method)?;
        if self.monitor.has_failed() {
            return None;
        }
        let memo = MEMOS.with(|all| {
            all.get(&self.parameters)
                .unwrap_or_else(|| all.insert(&self.parameters, Memo::default()))
        });
        let implementation = &self.program.implementations[index];
        let (known, _) = self.in_call(arguments, &Cell::new(None), |lent| memo.get(index, lent));
        let answer = match known {
            Some(known) => self.write_back(implementation, arguments, &known).map(|()| known),
            None => {
                let trace = Cell::new(Memo::begin(index, &lent(arguments)));
                self.run(implementation, arguments, &trace, convert).inspect(|answer| {
                    trace.take().into_iter().for_each(|trace| memo.insert(trace, answer.clone()));
                })
            }
        };
        answer.map_err(|failure| self.report(implementation, arguments, failure)).ok()
    }

    /// Runs the script's function, and copies back its changes to any `&mut` argument.
    fn run(
        &self,
        implementation: &Implementation,
        arguments: Arguments,
        trace: &Cell<Option<Trace>>,
        convert: Convert,
    ) -> Result<Rc<Answer>, Failure> {
        let (answer, operations) = self.in_call(arguments, trace, |arguments| {
            let (values, mut changed) = (to_script_values(arguments), Vec::new());
            let mutable = Vec::from_iter(values.iter().enumerate().filter_map(MutableArgument::of));
            let answer = self.program.run(&implementation.entry_point, values)?;
            for argument in mutable {
                closures::settle(&argument.value);
                argument.check_was_changed_in_place(&answer, implementation)?;
                changed.push((argument.index, argument.value.flatten()));
            }
            convert(&answer).map(|value| Rc::new(Answer { value, changed }))
        });
        let answer = answer?;
        self.write_back(implementation, arguments, &answer)?;
        meter::check_build(self.monitor.spend(operations))?;
        Ok(answer)
    }

    fn write_back(
        &self,
        implementation: &Implementation,
        arguments: Arguments,
        answer: &Answer,
    ) -> Result<(), Failure> {
        answer.changed.iter().try_for_each(|(index, value)| {
            let (written, _) = self.in_call(&mut [], &Cell::new(None), |_| {
                let name = format_args!("`{}`", implementation.method.parameters[*index]);
                let wrong = |wrong| Failure::wrong_value(self.program.game, name, wrong);
                arguments[*index].write_back(value).map_err(wrong)
            });
            written
        })
    }

    /// Does `work` inside a [`Call`] with these arguments. Also returns how many operations it
    /// took.
    fn in_call<T>(
        &self,
        arguments: Arguments,
        trace: &Cell<Option<Trace>>,
        work: impl FnOnce(&[&dyn ToScript]) -> T,
    ) -> (T, u64) {
        let arguments = lent(arguments);
        let (context, parameters) = (&self.program.context, &self.parameters);
        let is_lenient = self.monitor.is_lenient();
        let call = Call { context, parameters, arguments: &arguments, trace, is_lenient };
        sandbox::run(call, || work(&arguments))
    }

    #[cold]
    fn report(
        &self,
        implementation: &Implementation,
        arguments: Arguments,
        Failure { line, cause }: Failure,
    ) {
        let Program { game, file, .. } = *self.program;
        let (input, _) = self.in_call(arguments, &Cell::new(None), |arguments| {
            let named = implementation.method.parameters.iter().zip(to_script_values(arguments));
            let named = named.map(|(name, value)| format!("{name}: {}", display(game, &value)));
            text::joined(named, ", ")
        });
        let reason = text::one_line(&format!("in {}({input}): {cause}", implementation.function));
        let line = line.unwrap_or(implementation.line);
        self.monitor.fail(Error::script(self.id, file, line, reason));
    }
}

fn lent<'a>(arguments: &'a [&mut dyn ToScript]) -> SmallVec<[&'a dyn ToScript; 4]> {
    arguments.iter().map(|value| &**value as &dyn ToScript).collect()
}

fn to_script_values(arguments: &[&dyn ToScript]) -> Vec<Dynamic> {
    arguments.iter().enumerate().map(|(index, value)| lending::argument(index, *value)).collect()
}

/// A `&mut` argument, which the script shares with its caller.
struct MutableArgument {
    index: usize,
    value: Dynamic,
    length_before: Option<usize>,
}

impl MutableArgument {
    fn of((index, value): (usize, &Dynamic)) -> Option<Self> {
        value.is_shared().then(|| Self {
            index,
            value: value.clone(),
            length_before: length(value),
        })
    }

    /// Catches a script that returns a new list, when it should have changed its argument. `retain`
    /// also returns a list, of what it took out, so this is a mistake only if the argument is as
    /// long as before.
    fn check_was_changed_in_place(
        &self,
        answer: &Dynamic,
        implementation: &Implementation,
    ) -> Result<(), String> {
        if length(answer) > Some(0) && length(&self.value) == self.length_before {
            let name = implementation.method.parameters[self.index];
            return Err(format!(
                "its result is not used; change `{name}` itself, for example with `push` or `retain`"
            ));
        }
        Ok(())
    }
}

fn length(value: &Dynamic) -> Option<usize> {
    value.read_lock::<rhai::Array>().map(|items| items.len())
}
