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
/// has one, its range. Between `id` and `examples` these may stand, in this order:
///
/// | line | says |
/// | --- | --- |
/// | `fills = "chance";` | the place that the rule takes in a set, if that is not its id |
/// | `needs = ["king"];` | the places that a set must fill beside it |
/// | `within = "oware";` | the set that its examples run in, if that is not the game's usual one |
#[macro_export]
macro_rules! rule {
    (
        $(#[doc = $text:literal])+
        $visibility:vis struct $name:ident: $role:path {
            $(
                $(#[doc = $meaning:literal])+
                $field:ident: $type:ty = $default:literal $(in $range:expr)?
            ),* $(,)?
        }
        id = $id:literal;
        $(fills = $fills:literal;)?
        $(needs = [$($needs:literal),+ $(,)?];)?
        $(within = $within:literal;)?
        examples = [$($given:literal => $expected:literal),+ $(,)?];
    ) => {
        $(#[doc = $text])+
        $visibility struct $name {
            $($(#[doc = $meaning])+ $field: $type,)*
        }

        impl $crate::Rule for $name {
            fn about() -> $crate::About {
                $crate::About::new($id, concat!($($text, "\n"),+))
                    $(.fills($fills))?
                    $(.needs(&[$($needs),+]))?
                    $(.within($within))?
                    $(.parameter(
                        $crate::Parameter::new::<$type>(
                            stringify!($field),
                            concat!($($meaning, "\n"),+),
                            $default,
                        )$(.within($range))?
                    ))*
                    $(.example($given, concat!($expected)))+
            }

            fn new(_settings: &$crate::Settings) -> Self {
                Self { $($field: _settings.get::<$type>(stringify!($field)),)* }
            }
        }

        $crate::inventory::submit!($crate::Registration::new::<$name, dyn $role>(file!()));
    };
}

/// Makes a trait that extends [`Rule`](crate::Rule) a role of a game:
/// `role!(Capture in Mancala, "capture", Many)`. The last word is an [`Arity`](crate::Arity).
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
        $crate::inventory::submit!($crate::SetFile::new($path, include_str!($path)));
    };
}

/// Gives `new-rule` its samples for a game: `guide!(Nim, "roles.md")`.
///
/// The Markdown file has a heading `## ROLE` for each role, and under it a whole rule file in a
/// `rust` block. The path is relative to the calling source file.
#[macro_export]
macro_rules! guide {
    ($game:ty, $path:literal) => {
        $crate::inventory::submit!($crate::Guide::new::<$game>(include_str!($path)));
    };
}
