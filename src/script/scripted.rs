//! The type of rule that a script is. [`roles!`](crate::roles!) has it play each role.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use kernel::{About, Error, Monitor, Rule, Settings, Value, text};
use rhai::Dynamic;
use smallvec::SmallVec;

use crate::call::Call;
use crate::failure::{Failure, shown};
use crate::memo::{Key, Memo, Trace};
use crate::per_thread::PerThread;
use crate::program::{Answer, Program};
use crate::values::{FromScript, ToScript};
use crate::{lending, meter};

thread_local! {
    /// Each rule's memo goes with its parameters, which no other rule shares.
    static MEMOS: PerThread<Vec<Value>, Memo> = const { PerThread::new() };
}

/// A script in a role. It asks the script, and for a method that the script leaves out, it asks the
/// rule within.
pub struct Scripted(pub Required);

/// A script in a role, with only the methods that have no default. So it has Rust's defaults for
/// the others.
pub struct Required {
    id: &'static str,
    program: Arc<Program>,
    parameters: Arc<Vec<Value>>,
    monitor: Monitor,
}

impl Rule for Scripted {
    fn about() -> About {
        Required::about()
    }

    fn new(settings: &Settings) -> Self {
        Self(Required::new(settings))
    }
}

impl Rule for Required {
    /// That of the type. Each script has its own, in its entry.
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
type Read<'a> = &'a dyn Fn(&Dynamic) -> Result<Rc<dyn Any>, Failure>;

impl Required {
    /// The script's answer. There is none if the script leaves the method out, or if it or another
    /// script has failed.
    pub fn ask<T: FromScript + Clone + 'static>(
        &self,
        role: &str,
        method: &str,
        arguments: Arguments,
    ) -> Option<T> {
        let read = |value: &Dynamic| -> Result<Rc<dyn Any>, Failure> {
            match T::from_script(value) {
                Ok(answer) => Ok(Rc::new(answer)),
                Err(wrong) => Err(Failure::of_an_answer(self.program.game, value, wrong)),
            }
        };
        self.answer(role, method, arguments, &read)?.downcast_ref().cloned()
    }

    /// The `answer`, unless `check` finds it out of range.
    pub fn check<T>(
        &self,
        answer: Option<T>,
        check: impl FnOnce(&Self, &T) -> Result<(), String>,
    ) -> Result<Option<T>, String> {
        answer.map(|answer| check(self, &answer).map(|()| answer)).transpose()
    }

    /// Reports an answer that is out of range, and gives none.
    pub fn refuse<T>(
        &self,
        role: &str,
        method: &str,
        arguments: Arguments,
        cause: String,
    ) -> Option<T> {
        self.report(&self.program.answers[self.index_of(role, method)?], arguments, cause.into());
        None
    }

    fn index_of(&self, role: &str, method: &str) -> Option<usize> {
        let is_meant = |answer: &Answer| answer.method.name == method && answer.role == role;
        self.program.answers.iter().position(is_meant)
    }

    fn answer(
        &self,
        role: &str,
        method: &str,
        arguments: Arguments,
        read: Read,
    ) -> Option<Rc<dyn Any>> {
        let index = self.index_of(role, method)?;
        if self.monitor.has_failed() {
            return None;
        }
        let memo = MEMOS.with(|all| {
            all.get(&self.parameters).unwrap_or_else(|| all.insert(&self.parameters, Memo::new()))
        });
        if let Some(key) = key_of(index, arguments)
            && let (Some(known), _) = self.call(arguments, &Cell::new(None), |_| memo.recall(key))
        {
            return Some(known);
        }
        let trace = Cell::new(key_of(index, arguments).filter(|_| !memo.is_full()).map(Trace::new));
        let asked = &self.program.answers[index];
        let answer = self.run(asked, arguments, &trace, read);
        let answer = answer.map_err(|failure| self.report(asked, arguments, failure)).ok()?;
        trace.take().into_iter().for_each(|trace| memo.remember(trace, answer.clone()));
        Some(answer)
    }

    /// Runs the script's function, and takes over what it has made of any `&mut` argument.
    fn run(
        &self,
        asked: &Answer,
        arguments: Arguments,
        trace: &Cell<Option<Trace>>,
        read: Read,
    ) -> Result<Rc<dyn Any>, Failure> {
        let mut changed = Vec::new();
        let (answer, operations) = self.call(arguments, trace, |arguments| {
            let values = as_the_script_sees(arguments);
            let mutable = Vec::from_iter(values.iter().enumerate().filter_map(Mutable::of));
            let answer = self.program.run(&asked.entry, values)?;
            for argument in mutable {
                argument.refuse_a_list_in_its_place(&answer, asked)?;
                changed.push((argument.index, argument.value.flatten()));
            }
            read(&answer)
        });
        for (index, value) in changed {
            let (taken, _) = self.call(&mut [], trace, |_| {
                let name = format_args!("`{}`", asked.method.parameters[index]);
                let wrong = |wrong| Failure::of_a_value(self.program.game, name, wrong);
                arguments[index].take_back(&value).map_err(wrong)
            });
            taken?;
        }
        let answer = answer?;
        meter::check_build(self.monitor.spend_on_build(operations))?;
        Ok(answer)
    }

    /// Does `work` as a call with these arguments. Returns its operations too.
    fn call<T>(
        &self,
        arguments: Arguments,
        trace: &Cell<Option<Trace>>,
        work: impl FnOnce(&[&dyn ToScript]) -> T,
    ) -> (T, u64) {
        let arguments: SmallVec<[_; 4]> =
            arguments.iter().map(|value| &**value as &dyn ToScript).collect();
        let (program, parameters) = (&self.program, &self.parameters);
        Call { program, parameters, arguments: &arguments, trace }.run(|| work(&arguments))
    }

    #[cold]
    fn report(&self, asked: &Answer, arguments: Arguments, Failure { line, cause }: Failure) {
        let (input, _) = self.call(arguments, &Cell::new(None), |arguments| {
            let named = asked.method.parameters.iter().zip(as_the_script_sees(arguments));
            text::joined(
                named.map(|(name, value)| format!("{name}: {}", shown(self.program.game, &value))),
                ", ",
            )
        });
        let reason = text::one_line(&format!("in {}({input}): {cause}", asked.function));
        self.monitor.fail(Error::script(
            self.id,
            self.program.file,
            line.unwrap_or(asked.line),
            reason,
        ));
    }
}

/// What tells a call of the method with this index from others, before the script reads anything.
fn key_of(index: usize, arguments: Arguments) -> Option<Key> {
    let mut key = Key::with_capacity(64);
    key.extend(index.to_le_bytes());
    arguments.iter().all(|argument| argument.write_key(&mut key)).then_some(key)
}

fn as_the_script_sees(arguments: &[&dyn ToScript]) -> Vec<Dynamic> {
    arguments.iter().enumerate().map(|(index, value)| lending::argument(index, *value)).collect()
}

/// A `&mut` argument, which the script shares with its caller.
struct Mutable {
    index: usize,
    value: Dynamic,
    first_length: Option<usize>,
}

impl Mutable {
    fn of((index, value): (usize, &Dynamic)) -> Option<Self> {
        value.is_shared().then(|| Self { index, value: value.clone(), first_length: length(value) })
    }

    /// `retain` gives what it took out, so a list is a mistake only if nothing has changed.
    fn refuse_a_list_in_its_place(&self, answer: &Dynamic, asked: &Answer) -> Result<(), String> {
        if length(answer) > Some(0) && length(&self.value) == self.first_length {
            let name = asked.method.parameters[self.index];
            return Err(format!(
                "what it gives is not used; change `{name}` itself, as with `push` or `retain`"
            ));
        }
        Ok(())
    }
}

fn length(value: &Dynamic) -> Option<usize> {
    value.read_lock::<rhai::Array>().map(|items| items.len())
}
