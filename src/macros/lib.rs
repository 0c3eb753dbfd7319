//! The attribute `#[scriptable]`. Use the crate `houserules`, which exports it.
//!
//! It reads an item, and writes the records of `src/script/values/binding.rs` beside it.
//!
//! | file | reads |
//! | --- | --- |
//! | `roles.rs` | a role's trait |
//! | `types.rs` | a struct or an enum |
//! | `methods.rs` | an `impl`, or a free function |
//! | `function.rs` | nothing: it writes what those two have found |
//! | `options.rs`, `signature.rs` | the attribute's options; doc comments and parameters |

mod function;
mod methods;
mod options;
mod roles;
mod signature;
mod types;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Error, Item, Result};

use options::Options;

/// Opens a role, or a type that a role is handed, to scripts. The doc comments become the text of
/// `houserules roles`.
///
/// ```text
/// /// Gives a frame points.
/// #[scriptable]
/// pub trait Bonus: Rule {
///     /// All that this rule gives the frame.
///     fn points(&self, frame: &Frame) -> u16;
/// }
/// ```
///
/// | on | a script |
/// | --- | --- |
/// | a role's trait | may play the role, and may leave out the methods that have defaults |
/// | an enum with no fields | writes a variant as a word: `"lowest"` |
/// | a type with a lifetime, as `View<'_>` has | reads its public fields, during the call alone |
/// | any other type, which must be `Clone` and `PartialEq` | holds such values, sets their public fields, and makes a variant with a function: `upper(3)` |
/// | the type's `impl`, of which one may have it | calls its public functions and constants. `Square::new` is `square`, and `Squares::ALL` is `all()`. |
/// | a free function, with `of = Type` | calls it, as a method if its first parameter is `this` |
///
/// Whole numbers, text, options, lists and pairs need no attribute, but a script cannot give a `u64`.
/// Put it above `#[derive]`: answers that depend on a value are cached only if the attribute sees that
/// its type derives `Hash`. A type with fields needs `Display` or `shown`, and the answer of a role's
/// required method needs `Default` or `fallback`.
///
/// A script changes only a `&mut` argument, which must own its data. What it reads from a borrowed value
/// is its own copy. To let it look inside a variant, give the enum a method that does.
///
/// A type's options go in the attribute, as in `#[scriptable(deref = Board)]`:
///
/// | option | meaning |
/// | --- | --- |
/// | `shown = expression` | how an error shows the value `this`, if not by its `Display` |
/// | `named = function` | reads text that a script writes in place of the value |
/// | `deref = Type` | it has the members of that type too |
/// | `by_hand` | it has conversions of its own |
/// | `in_macro = name` | the binding goes in a macro of that name, for another crate to call |
///
/// Those of a method, a parameter, a field or a variant go in `#[script(…)]`:
///
/// | option | meaning |
/// | --- | --- |
/// | `skip` | scripts do not have it |
/// | `name = "…"`, `alias = "…"` | its name in scripts; a second name |
/// | `fields(a, b)` | the names of a tuple variant's fields |
/// | `with = expression` | a script gets that in place of the parameter or the field |
/// | `takes_a_name` | its text must be written as an id is, or it could never match |
/// | `fallback = expression` | what the engine gets if the script fails, in place of `Default`. The `Game` then returns the error. |
/// | `check = expression` | an `Err(reason)` refuses the script's `answer` |
#[proc_macro_attribute]
pub fn scriptable(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    expand(options.into(), item.into()).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let (options, mut item) = (Options::parse(options)?, syn::parse2(item)?);
    // Each of these also takes the `#[script]` attributes out of the item.
    let binding = match &mut item {
        Item::Trait(role) => roles::bind(role)?,
        Item::Struct(structure) => types::bind_struct(structure, &options)?,
        Item::Enum(enumeration) => types::bind_enum(enumeration, &options)?,
        Item::Impl(block) => methods::bind_impl(block)?,
        Item::Fn(function) => methods::bind_free(function, &options)?,
        other => return Err(Error::new_spanned(other, "scripts cannot use this kind of item")),
    };
    if !cfg!(feature = "scripts") {
        return Ok(item.into_token_stream());
    }
    let binding = quote! {
        #[allow(unused, clippy::all)]
        const _: () = {
            use houserules::script::__private::*;
            #binding
        };
    };
    Ok(match &options.in_macro {
        Some(name) => quote! {
            #item
            #[doc(hidden)]
            #[macro_export]
            macro_rules! #name { () => { #binding } }
        },
        None => quote!(#item #binding),
    })
}
