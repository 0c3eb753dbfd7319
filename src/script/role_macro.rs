//! The macro with which a game lets scripts play its roles.

/// Lets scripts play these roles. Each method is written as in its trait, but without `&self`.
///
/// ```text
/// houserules::script::roles! {
///     Bonus {
///         fn points(frame: &Frame, next: &[u8]) -> u16;
///     } + optional {
///         fn looks_ahead(frame: &Frame) -> usize;
///     }
/// }
/// ```
///
/// That registers the role, and implements its trait for `Scripted`, which is the Rust type of
/// every script. In outline, it stands for:
///
/// ```text
/// impl Bonus for Scripted {
///     fn points(&self, frame: &Frame, next: &[u8]) -> u16 {
///         self.ask("bonus", "points", [frame, next]).unwrap_or_default()
///     }
///
///     fn looks_ahead(&self, frame: &Frame) -> usize {
///         self.ask("bonus", "looks_ahead", [frame]).unwrap_or(/* the trait's own default */)
///     }
/// }
/// ```
///
/// The methods that have a default in Rust go under `optional`, and a script may leave them out.
///
/// A role's method cannot return an error. So if a script fails, the engine gets a fallback answer,
/// and the [`Game`](kernel::Game) returns the error afterwards.
///
/// | write | to |
/// | --- | --- |
/// | `-> bool = true;` | give a required method a fallback other than its type's `Default` |
/// | `-> u16, where check;` | refuse some answers; `check(rule, &answer)` returns a `Result<(), String>` |
/// | `name: Type => expression` | hand the script an argument of a required method in another form |
#[macro_export]
macro_rules! roles {
    ($(
        $role:ident {$(
            fn $name:ident($($argument:ident: $type:ty $(=> $converted:expr)?),*)
                $(-> $answer:ty)? $(= $fallback:expr)? $(, where $check:expr)?;
        )*}
        $(+ optional {$(
            fn $optional:ident($($optional_argument:ident: $optional_type:ty),*)
                -> $optional_answer:ty $(, where $optional_check:expr)?;
        )*})?
    )*) => {$(const _: () = {
        use $crate::__private::{Method, Registration, RequiredOnly, Role, RoleBinding, Scripted};

        const ROLE: &str = <dyn $role as Role>::NAME;

        // The required methods ask the script. The others keep their defaults from the trait.
        impl $role for RequiredOnly {$(
            #[allow(unused_mut)]
            fn $name(&self, $(mut $argument: $type),*) $(-> $answer)? {
                $($(let mut $argument = $converted;)?)*
                let answer = self.ask(ROLE, stringify!($name), &mut [$(&mut $argument),*]);
                let answer = $crate::__script!(@checked
                    self, answer, $name($($argument),*) $(, $check)?
                );
                answer.unwrap_or_else(|| $crate::__script!(@first $([$fallback])? [Default::default()]))
            }
        )*}

        // The optional methods ask the script too, and otherwise use those defaults.
        impl $role for Scripted {
            $(fn $name(&self, $($argument: $type),*) $(-> $answer)? {
                $role::$name(&self.0, $($argument),*)
            })*

            $($(fn $optional(&self, $(mut $optional_argument: $optional_type),*) -> $optional_answer {
                let rule = &self.0;
                let answer = rule.ask(ROLE, stringify!($optional), &mut [$(&mut $optional_argument),*]);
                let answer = $crate::__script!(@checked
                    rule, answer, $optional($($optional_argument),*) $(, $optional_check)?
                );
                answer.unwrap_or_else(|| $role::$optional(rule, $($optional_argument),*))
            })*)?
        }

        $crate::__private::inventory::submit!(RoleBinding {
            rust_name: stringify!($role),
            registration: Registration::new::<Scripted, dyn $role>(file!()),
            methods: &[
                $(Method {
                    name: stringify!($name),
                    parameters: &[$(stringify!($argument)),*],
                    is_required: true,
                },)*
                $($(Method {
                    name: stringify!($optional),
                    parameters: &[$(stringify!($optional_argument)),*],
                    is_required: false,
                },)*)?
            ],
        });
    };)*};
}
