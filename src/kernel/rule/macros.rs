//! The macros that declare rules and roles. Each only saves typing, and can be written out by hand.
//!
//! `rule!` expands to three things:
//!
//! 1. The struct, with a field for each parameter.
//! 2. `impl Rule`, which holds the id, the doc comment, the parameters and the examples.
//! 3. An `inventory::submit!` for each role, which is how the registry finds the rule.
//!
//! The doc comment of [`Rule`](crate::Rule) shows all three written out.

/// Declares a rule and registers it.
///
/// ```
/// use houserules::dice::prelude::*;
///
/// rule! {
///     /// Every die is even.
///     pub struct AllEven: Category {
///         /// What the box is worth.
///         points: u16 = 20 in 0..=100,
///     }
///     id = "all-even";
///     examples = ["22446" => 20, "22445" => 0];
/// }
///
/// impl Category for AllEven {
///     fn score(&self, roll: &Roll) -> u16 {
///         if roll.dice().all(|die| die % 2 == 0) { self.points } else { 0 }
///     }
/// }
/// # fn main() { houserules::assert_case::<AllEven>("66666", 20); }
/// ```
///
/// - The doc comment is the text that players see, in `houserules show` and on the page.
/// - `Category` is the rule's role. A rule with several names them all: `struct Name: First +
///   Second`.
/// - Each field is a parameter that a rule set may change. It has a default, and may have a range.
/// - `id` is the name by which rule sets and commands refer to the rule.
/// - Each of the `examples` is an input and its expected result. They are run as tests.
///
/// The lines after the struct may come in any order. These are optional:
///
/// | line | meaning |
/// | --- | --- |
/// | `fills = "chance";` | The rule's place, or job in a set, if that is not its id. Here it scores the Chance box, so no other rule in the set may. |
/// | `needs = ["king"];` | The places that other rules in the set must fill. |
/// | `within = "oware";` | The set that the examples run in, if that is not the game's usual one. |
/// | `assuming = ["dice.count=6"];` | The parameter values that the examples run with. |
/// | `mistake_in = "full-house";` | It is a [mistake](crate::About::mistake_in), and is left out of the players' lists. |
/// | `placebo = { for: ["box"], gives: "turn" };` | It is a [placebo](crate::About::placebo), and is left out too. |
#[macro_export]
macro_rules! rule {
    // One role.
    (
        $(#[doc = $text:literal])*
        $visibility:vis struct $name:ident: $role:path { $($fields:tt)* }
        $($lines:tt)*
    ) => {
        $crate::__rule!(@declare [$($text)*] $visibility $name { $($fields)* } $($lines)*);
        $crate::__rule!(@register $name, $role);
    };
    // Several roles: declare the rule once, and register it for each.
    (
        $(#[doc = $text:literal])*
        $visibility:vis struct $name:ident: $($role:ident)::+ $(+ $($more:ident)::+)+ {
            $($fields:tt)*
        }
        $($lines:tt)*
    ) => {
        $crate::__rule!(@declare [$($text)*] $visibility $name { $($fields)* } $($lines)*);
        $crate::__rule!(@register $name, $($role)::+);
        $($crate::__rule!(@register $name, $($more)::+);)+
    };
}

/// The steps of [`rule!`], each marked by a word that begins with `@`.
#[doc(hidden)]
#[macro_export]
macro_rules! __rule {
    // The struct and its `impl Rule`.
    (
        @declare [$($text:literal)*] $visibility:vis $name:ident {
            $(
                $(#[doc = $meaning:literal])*
                $field:ident: $type:ty = $default:literal $(in $range:expr)?
            ),* $(,)?
        }
        $($key:ident = $value:tt;)*
    ) => {
        $(#[doc = $text])*
        $visibility struct $name {
            $($(#[doc = $meaning])* $field: $type,)*
        }

        impl $crate::Rule for $name {
            fn about() -> $crate::About {
                let about = $crate::About::new(
                    $crate::__rule!(@id $($key = $value;)*),
                    $crate::__rule!(@text $name $($text)*),
                );
                $(let about = about.parameter(
                    $crate::Parameter::new::<$type>(
                        stringify!($field),
                        $crate::__rule!(@text $field $($meaning)*),
                        $default,
                    )$(.within($range))?
                );)*
                $(let about = $crate::__rule!(@line about, $key = $value);)*
                about
            }

            fn new(_settings: &$crate::Settings) -> Self {
                Self { $($field: _settings.get::<$type>(stringify!($field)),)* }
            }
        }
    };

    // A doc comment as one string.
    (@text $name:ident $($line:literal)+) => { concat!($($line, "\n"),+) };
    (@text $name:ident) => {
        compile_error!(concat!(
            "`", stringify!($name), "` needs a doc comment (`/// …`): it is what players are told"
        ))
    };

    // Finds `id = "…";` among the lines.
    (@id id = $id:literal; $($rest:tt)*) => { $id };
    (@id $key:ident = $value:tt; $($rest:tt)*) => { $crate::__rule!(@id $($rest)*) };
    (@id) => { compile_error!("a rule needs the line `id = \"its-name\";`") };

    // Each other line calls the method of `About` that has its name.
    (@line $about:ident, id = $id:literal) => { $about };
    (@line $about:ident, fills = $place:literal) => { $about.fills($place) };
    (@line $about:ident, needs = [$($place:literal),+ $(,)?]) => { $about.needs(&[$($place),+]) };
    (@line $about:ident, within = $set:literal) => { $about.within($set) };
    (@line $about:ident, assuming = [$($setting:literal),+ $(,)?]) => {
        $about.assuming(&[$($setting),+])
    };
    (@line $about:ident, mistake_in = $rule:literal) => { $about.mistake_in($rule) };
    (@line $about:ident, placebo = { for: [$($role:literal),+], gives: $gives:literal }) => {
        $about.placebo(&[$($role),+], $gives)
    };
    (@line $about:ident, examples = [$($given:literal => $expected:literal),+ $(,)?]) => {
        $about$(.example($given, concat!($expected)))+
    };
    (@line $about:ident, $key:ident = $value:tt) => {{
        compile_error!(concat!(
            "`", stringify!($key = $value), "` is not a line of `rule!`. Its lines are ",
            "`id = \"…\";`, `fills = \"…\";`, `needs = [\"…\"];`, `within = \"…\";`, ",
            "`assuming = [\"…\"];` and `examples = [\"…\" => …];`"
        ));
        $about
    }};

    // Submits the rule to the registry. It also tests the rule against each of the game's roles, by
    // number, so that a role which is implemented but not declared can be reported. See `Probe`.
    (@register $name:ident, $role:path) => {
        $crate::__rule!(@register $name, $role, probing
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
    };
    (@register $name:ident, $role:path, probing $($number:literal)+) => {
        $crate::inventory::submit!({
            use $crate::role_types::NotPlayed as _;
            type ItsGame = <dyn $role as $crate::Role>::Game;
            $crate::Registration::new::<$name, dyn $role>(file!())
                .implementing(&[$($crate::role_types::Probe::<ItsGame, $name, $number>::ROLE),+])
        });
    };
}

/// Declares a game's roles, up to 32 of them.
///
/// Each line gives a trait that extends [`Rule`](crate::Rule), the role's name, and its
/// [`Arity`](crate::Arity): how many rules of that role one set may hold.
///
/// ```text
/// roles! {
///     Mancala {
///         Sowing: "sowing", One;
///         Capture: "capture", Many;
///     }
/// }
/// ```
#[macro_export]
macro_rules! roles {
    // `@numbered` numbers the roles from 0, for `Probe`.
    (@numbered $game:ty, $number:expr;) => {
        const _: () = assert!(matches!($number, 0..=32_usize), "a game lists up to 32 roles");
    };
    (@numbered $game:ty, $number:expr; $role:ident $name:literal $($rest:tt)*) => {
        impl<T: $role> $crate::role_types::HasRole<T, { $number }> for $game {
            const ROLE: &'static str = $name;
        }
        $crate::roles!(@numbered $game, $number + 1; $($rest)*);
    };
    ($game:ty { $($role:ident: $name:literal, $arity:ident;)+ }) => {
        $($crate::role!($role in $game, $name, $arity);)+
        $crate::roles!(@numbered $game, 0; $($role $name)+);
    };
}

/// Declares one role of a game: `role!(Capture in Mancala, "capture", Many)`.
///
/// Prefer [`roles!`], which also lets the conformance check find a rule that implements a role
/// without declaring it.
#[macro_export]
macro_rules! role {
    ($role:ident in $game:ty, $name:literal, $arity:ident) => {
        impl $crate::Role for dyn $role {
            type Game = $game;
            const NAME: &'static str = $name;
            const ARITY: $crate::Arity = $crate::Arity::$arity;

            #[inline(never)]
            fn game() -> $crate::GameEntry {
                $crate::GameEntry::of::<$game>()
            }
        }

        #[diagnostic::do_not_recommend]
        impl<T: $role> $crate::PlayedBy<T> for dyn $role {
            fn boxed(rule: T) -> Box<Self> {
                Box::new(rule)
            }
        }
    };
}

/// Builds a rule-set file into the program: `rule_set!("grandmas.toml")`.
///
/// The set is named after its file, unless that is in a [`SetFormat`](crate::SetFormat). The path is relative to the calling source file.
#[macro_export]
macro_rules! rule_set {
    ($path:literal) => {
        $crate::inventory::submit!(
            $crate::SetFile::new($path, include_str!($path)).in_module(module_path!())
        );
    };
}

/// Registers the samples that `new-rule` copies for a game: `guide!(Nim, "roles.md")`.
///
/// The Markdown file has a heading `## ROLE` for each role. Under it comes a whole rule file in a
/// `rust` block and, optionally, a script in a `rhai` block. The path is relative to the calling
/// source file.
#[macro_export]
macro_rules! guide {
    ($game:ty, $path:literal) => {
        $crate::inventory::submit!($crate::Guide::new::<$game>(include_str!($path)));
    };
}
