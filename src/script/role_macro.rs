//! The macro with which a game opens its roles to scripts.

/// Lets scripts play these roles. Each method is written as in its trait, less `&self`.
///
/// ```text
/// houserules::script::roles! {
///     Capture {
///         fn captures(sown: &Sown) -> Pits;
///     }
///     Sweep {
///         fn heir(board: &Board, pit: Bin) -> Side = Side::Own;
///     } + optional {
///         fn describe(memory: u16) -> Option<String>;
///     }
/// }
/// ```
///
/// The methods that have a default in Rust go under `optional`. If a script fails, the engine gets
/// the answer's `Default`, or else the value after `=`, and the [`Game`](kernel::Game) returns the
/// error. After the answer's type, `, where |rule, answer| …` may refuse an answer with an
/// `Err(String)`. An argument that scripts should see in another form is written
/// `name: Type => other`.
#[macro_export]
macro_rules! roles {
    ($(
        $role:ident {$(
            fn $name:ident($($argument:ident: $type:ty $(=> $given:expr)?),*)
                $(-> $answer:ty)? $(= $stand_in:expr)? $(, where $check:expr)?;
        )*}
        $(+ optional {$(
            fn $optional:ident($($its_argument:ident: $its_type:ty),*)
                -> $its_answer:ty $(, where $its_check:expr)?;
        )*})?
    )*) => {$(const _: () = {
        use $crate::__private::{Method, Registration, Required, Role, RoleBinding, Scripted};

        const ROLE: &str = <dyn $role as Role>::NAME;

        impl $role for Required {$(
            #[allow(unused_mut)]
            fn $name(&self, $(mut $argument: $type),*) $(-> $answer)? {
                $($(let mut $argument = $given;)?)*
                let answer = self.ask(ROLE, stringify!($name), &mut [$(&mut $argument),*]);
                let answer = $crate::__script!(@checked
                    self, answer, $name($($argument),*) $(, $check)?
                );
                answer.unwrap_or_else(|| $crate::__script!(@first $([$stand_in])? [Default::default()]))
            }
        )*}

        impl $role for Scripted {
            $(fn $name(&self, $($argument: $type),*) $(-> $answer)? {
                $role::$name(&self.0, $($argument),*)
            })*

            $($(fn $optional(&self, $(mut $its_argument: $its_type),*) -> $its_answer {
                let rule = &self.0;
                let answer = rule.ask(ROLE, stringify!($optional), &mut [$(&mut $its_argument),*]);
                let answer = $crate::__script!(@checked
                    rule, answer, $optional($($its_argument),*) $(, $its_check)?
                );
                answer.unwrap_or_else(|| $role::$optional(rule, $($its_argument),*))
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
                    parameters: &[$(stringify!($its_argument)),*],
                    is_required: false,
                },)*)?
            ],
        });
    };)*};
}
