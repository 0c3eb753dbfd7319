//! Thin sugar over `impl Rule`, `impl Role` and `inventory::submit!`.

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
/// The doc comment is the rule's text, and each field is a parameter with its default and, if it
/// has one, its range. A rule with several roles names them all: `struct Name: First + Second`.
/// The lines after the struct may stand in any order, and these may be among them:
///
/// | line | says |
/// | --- | --- |
/// | `fills = "chance";` | the place that the rule takes in a set, if that is not its id |
/// | `needs = ["king"];` | the places that a set must fill beside it |
/// | `within = "oware";` | the set that its examples run in, if that is not the game's usual one |
/// | `assuming = ["dice.count=6"];` | the parameters that its examples are run with |
#[macro_export]
macro_rules! rule {
    (
        $(#[doc = $text:literal])*
        $visibility:vis struct $name:ident: $role:path { $($fields:tt)* }
        $($lines:tt)*
    ) => {
        $crate::__rule!(@declare [$($text)*] $visibility $name { $($fields)* } $($lines)*);
        $crate::__rule!(@register $name, $role);
    };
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

/// The parts of [`rule!`].
#[doc(hidden)]
#[macro_export]
macro_rules! __rule {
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

    (@text $name:ident $($line:literal)+) => { concat!($($line, "\n"),+) };
    (@text $name:ident) => {
        compile_error!(concat!(
            "`", stringify!($name), "` needs a doc comment (`/// …`): it is what players are told"
        ))
    };

    (@id id = $id:literal; $($rest:tt)*) => { $id };
    (@id $key:ident = $value:tt; $($rest:tt)*) => { $crate::__rule!(@id $($rest)*) };
    (@id) => { compile_error!("a rule needs the line `id = \"its-name\";`") };

    (@line $about:ident, id = $id:literal) => { $about };
    (@line $about:ident, fills = $place:literal) => { $about.fills($place) };
    (@line $about:ident, needs = [$($place:literal),+ $(,)?]) => { $about.needs(&[$($place),+]) };
    (@line $about:ident, within = $set:literal) => { $about.within($set) };
    (@line $about:ident, assuming = [$($setting:literal),+ $(,)?]) => {
        $about.assuming(&[$($setting),+])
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

/// Lists a game's roles: each a trait that extends [`Rule`](crate::Rule), its name, and its
/// [`Arity`](crate::Arity). The list holds up to 32.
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

/// Makes one trait a role of a game: `role!(Capture in Mancala, "capture", Many)`.
///
/// Prefer [`roles!`], which also lets the checks find a rule that implements a role without
/// declaring it.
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

/// Builds a rule-set file into the program: `rule_set!("grandmas.toml")`. The path is relative to
/// the calling source file.
#[macro_export]
macro_rules! rule_set {
    ($path:literal) => {
        $crate::inventory::submit!(
            $crate::SetFile::new($path, include_str!($path)).in_module(module_path!())
        );
    };
}

/// Gives `new-rule` its samples for a game: `guide!(Nim, "roles.md")`.
///
/// The Markdown file has a heading `## ROLE` for each role, and under it a whole rule file in a
/// `rust` block, and perhaps a script in a `rhai` block. The path is relative to the calling source file.
#[macro_export]
macro_rules! guide {
    ($game:ty, $path:literal) => {
        $crate::inventory::submit!($crate::Guide::new::<$game>(include_str!($path)));
    };
}
