//! The macros with which a game binds the types that its roles take and give.

/// Lets scripts hold values of a type that is `Clone` and `PartialEq`, and borrows nothing.
///
/// ```text
/// houserules::script::object! {
///     Chess, square: Square + Hash, named Square::named;
///     file();
///     step(step: (i8, i8));
///     to_string() => format!("{square}");
///     ..
///     new as "square"(file: u8, rank: u8) => Square::new(file, rank);
/// }
/// ```
///
/// The first line has the game, what the value is called in the lines below, and its type. With
/// `+ Hash`, answers that depend on such a value are remembered. With `named`, a script may write a
/// word in its place. Then come the fields and the methods, and after
/// `..` the constructors. A member with no `=>` is the Rust one of that name. One that takes
/// `&mut self` has `#[changes]` before it. `to_string` is how an error shows the value.
#[macro_export]
macro_rules! object {
    (
        $($game:ident)?, $this:ident: $type:ident $(+ $hash:ident)? $(, named $named:expr)?;
        $($functions:tt)*
    ) => {
        impl $crate::__private::ToScript for $type {
            fn to_script(&self) -> $crate::__private::Dynamic {
                $crate::__private::Dynamic::from(self.clone())
            }

            fn as_borrowed(&self) -> Option<&dyn $crate::__private::Lend> {
                Some(self)
            }

            $(fn write_key(&self, key: &mut Vec<u8>) -> bool {
                $crate::__script!(@first [$crate::__private::hash(self, key)] $hash)
            })?
        }

        impl $crate::__private::FromScript for $type {
            fn from_script(
                value: &$crate::__private::Dynamic,
            ) -> Result<Self, $crate::__private::Mismatch> {
                let wanted = concat!("a value of the type ", stringify!($type));
                let named: fn(&str) -> Option<Self> = $crate::__script!(@first $([$named])? [|_| None]);
                $crate::__private::object(value, stringify!($type), wanted, named)
            }
        }

        $crate::__script!(@lend $this: $type; $($functions)*);
        $crate::__script!(@functions [$($game)?] $this: $type, Some(|engine, game| {
            $crate::__private::register_object::<$type>(engine, stringify!($type), game)
        }); $($functions)*);
    };
}

/// Lends scripts a type that has a lifetime, such as `View<'_>`, and so cannot be kept. Its members
/// are written as in [`object!`]. If it derefs to another bound type, add `deref() => &**view;`.
#[macro_export]
macro_rules! view {
    (
        $game:ident, $this:ident: $type:ident;
        $($name:ident $(($($argument:ident: $its_type:ty),*))? $(=> $body:expr)?;)*
    ) => {
        const _: () = {
            use $crate::__private::*;

            impl ToScript for $type<'_> {
                fn to_script(&self) -> Dynamic {
                    stringify!($type).into()
                }

                fn write_key(&self, _: &mut Vec<u8>) -> bool {
                    true
                }

                fn as_lent(&self) -> Option<&dyn Lend> {
                    Some(self)
                }
            }

            $crate::__script!(@lend $this: $type<'_>;
                $($name $(($($argument: $its_type),*))? $(=> $body)?;)*
            );

            inventory::submit!(TypeBinding {
                game: Some(<$game as Evaluator>::NAME),
                name: stringify!($type),
                register: None,
                members: &[$(Function {
                    names: &[stringify!($name)],
                    parameters: $crate::__script!(@first
                        $([Some(&[$(stringify!($argument)),*])])? [None]
                    ),
                    changes: false,
                    call: None,
                    set: None,
                }),*],
                constructors: &[],
            });
        };
    };
}

/// Gives scripts a plain enum as words: `words!(Side { Own = "own", Other = "other" })`.
#[macro_export]
macro_rules! words {
    ($type:ident { $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)? }) => {
        $crate::__private::inventory::submit!($crate::__private::WordsBinding {
            name: stringify!($type),
            words: &[(stringify!($first), $first_word) $(, (stringify!($variant), $word))*],
        });

        impl $crate::__private::ToScript for $type {
            fn to_script(&self) -> $crate::__private::Dynamic {
                $(if matches!(self, Self::$variant) {
                    return $word.into();
                })*
                $first_word.into()
            }

            fn write_key(&self, key: &mut Vec<u8>) -> bool {
                $crate::__private::hash(&std::mem::discriminant(self), key)
            }
        }

        impl $crate::__private::FromScript for $type {
            fn from_script(
                value: &$crate::__private::Dynamic,
            ) -> Result<Self, $crate::__private::Mismatch> {
                let wanted = concat!("\"", $first_word, "\"" $(, " or \"", $word, "\"")*);
                $crate::__private::word(value, wanted, |word| match word {
                    $first_word => Some(Self::$first),
                    $($word => Some(Self::$variant),)*
                    _ => None,
                })
            }
        }
    };
}

/// The parts of the other macros.
#[doc(hidden)]
#[macro_export]
macro_rules! __script {
    (@first [$($chosen:tt)*] $($others:tt)*) => { $($chosen)* };

    (@checked $rule:ident, $answer:ident, $name:ident($($argument:ident),*)) => { $answer };
    (@checked $rule:ident, $answer:ident, $name:ident($($argument:ident),*), $check:expr) => {
        match $rule.check($answer, $check) {
            Ok(answer) => answer,
            Err(cause) => $rule.refuse(ROLE, stringify!($name), &mut [$(&mut $argument),*], cause),
        }
    };

    (
        @lend $this:ident: $type:ident $(<$lifetime:lifetime>)?;
        $(
            $(#[$changes:ident])? $name:ident $(as $alias:literal)?
            $(($($argument:ident: $its_type:ty),*))? $(=> $body:expr)?;
        )*
        $(.. $($constructors:tt)*)?
    ) => {
        #[allow(unused_mut, unused_variables, clippy::clone_on_copy)]
        const _: () = {
            use $crate::__private::*;

            impl Lend for $type $(<$lifetime>)? {
                fn type_name(&self) -> &'static str {
                    stringify!($type)
                }

                fn member(
                    &self,
                    name: &str,
                    values: &[Dynamic],
                    reply: Reply,
                ) -> Option<Result<Dynamic, Mismatch>> {
                    let mut arguments = Arguments((1..).zip(values));
                    let mut $this = $crate::__script!(@first $([self] $lifetime)? [self.clone()]);
                    // What changes a value is done to the script's own copy.
                    $(if $crate::__script!(@first $([false] $changes)? [true])
                        && name == $crate::__script!(@first $([$alias])? [stringify!($name)])
                        && values.len() == <[&str]>::len(&[$($(stringify!($argument)),*)?])
                    {
                        $($(let $argument: $its_type = match arguments.take() {
                            Ok(value) => value,
                            Err(mismatch) => return Some(Err(mismatch)),
                        };)*)?
                        return reply(&$crate::__script!(@first
                            $([$body])? [$this.$name $(($($argument),*))?]
                        ));
                    })*
                    $crate::__script!(@first $([None] $lifetime)? [
                        if name == WHOLE { reply(self) } else { None }
                    ])
                }
            }
        };
    };

    // Only a field that is the Rust one can be set.
    (@setter $type:ident $name:ident) => {
        Some(|values| {
            let mut arguments = Arguments(values.iter().map(|value| &**value).enumerate());
            let mut this: $type = arguments.take()?;
            this.$name = arguments.take()?;
            *values[0] = this.to_script();
            Ok(Dynamic::UNIT)
        })
    };
    (@setter $($other:tt)*) => { None };

    (
        @functions [$($game:ident)?] $this:ident: $type:ident, $register:expr;
        $(
            $(#[$changes:ident])? $name:ident $(as $alias:literal)?
            $(($($argument:ident: $its_type:ty),*))? $(=> $body:expr)?;
        )*
        $(.. $(
            $constructor:ident $(as $its_alias:literal)?
            ($($part:ident: $part_type:ty),*) $(=> $its_body:expr)?;
        )*)?
    ) => {
        #[allow(unused_mut, unused_variables)]
        const _: () = {
            use $crate::__private::*;

            inventory::submit!(TypeBinding {
                game: $crate::__script!(@first $([Some(<$game as Evaluator>::NAME)])? [None]),
                name: stringify!($type),
                register: $register,
                members: &[$(Function {
                    names: &[stringify!($name) $(, $alias)?],
                    parameters: $crate::__script!(@first
                        $([Some(&[$(stringify!($argument)),*])])? [None]
                    ),
                    changes: $crate::__script!(@first $([true] $changes)? [false]),
                    call: Some(|values| {
                        let mut arguments = Arguments(values.iter().map(|value| &**value).enumerate());
                        let mut $this: $type = arguments.take()?;
                        $($(let $argument: $its_type = arguments.take()?;)*)?
                        let answer = ToScript::to_script(&$crate::__script!(@first
                            $([$body])? [$this.$name $(($($argument),*))?]
                        ));
                        $($crate::__script!(@first [*values[0] = $this.to_script()] $changes);)?
                        Ok(answer)
                    }),
                    set: $crate::__script!(@setter $type $name $(($($argument)*))? $($body)?),
                }),*],
                constructors: &[$($(Function {
                    names: &[stringify!($constructor) $(, $its_alias)?],
                    parameters: Some(&[$(stringify!($part)),*]),
                    changes: false,
                    call: Some(|values| {
                        let mut arguments = Arguments(values.iter().map(|value| &**value).enumerate());
                        $(let $part: $part_type = arguments.take()?;)*
                        Ok(ToScript::to_script(&$crate::__script!(@first
                            $([$its_body])? [$type::$constructor($($part),*)]
                        )))
                    }),
                    set: None,
                }),*)?],
            });
        };
    };
}

/// As [`object!`], for a type that scripts hold as a word or an array.
macro_rules! methods {
    ($($game:ident)?, $this:ident: $type:ident; $($functions:tt)*) => {
        $crate::__script!(@functions [$($game)?] $this: $type, None; $($functions)*);
    };
}

pub(crate) use methods;
