//! Implements a role for `Scripted`, which is the Rust type of every script. In outline:
//!
//! ```text
//! impl Bonus for Scripted {
//!     fn points(&self, frame: &Frame) -> u16 {
//!         self.ask("bonus", "points", [frame]).unwrap_or_default()
//!     }
//! }
//! ```

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{ItemTrait, Result, Signature, TraitItem, TraitItemFn};

use crate::options::Options;
use crate::signature::{self, Parameter};

pub fn bind(role: &mut ItemTrait) -> Result<TokenStream> {
    let (mut records, mut answers, mut defaults) = (Vec::new(), Vec::new(), Vec::new());
    for item in &mut role.items {
        let TraitItem::Fn(method) = item else { continue };
        let options = Options::take(&mut method.attrs)?;
        let parameters = signature::parameters(&mut method.sig)?;
        records.push(record(method, &parameters));
        answers.push(answer(method, &parameters, &options));
        if let Some(body) = &method.default {
            let signature = renamed_as_default(&method.sig);
            defaults.push(quote!(#signature #body));
        }
    }
    let (name, docs) = (&role.ident, signature::docs(&role.attrs, quote!()));
    Ok(quote! {
        const ROLE: &str = <dyn #name as kernel::Role>::NAME;

        // Rust cannot call a default from the method that overrides it, so these are copies.
        trait Defaults: #name { #(#defaults)* }
        impl Defaults for Scripted {}

        impl #name for Scripted { #(#answers)* }

        kernel::inventory::submit!(RoleBinding {
            module: module_path!(),
            rust_name: stringify!(#name),
            is_single: !matches!(<dyn #name as kernel::Role>::ARITY, kernel::Arity::Many),
            docs: #docs,
            registration: kernel::Registration::new::<Scripted, dyn #name>(file!()),
            methods: &[#(#records),*],
        });
    })
}

fn record(method: &TraitItemFn, parameters: &[Parameter]) -> TokenStream {
    let (name, is_required) = (method.sig.ident.to_string(), method.default.is_none());
    let (names, docs) = (signature::names(parameters), signature::docs(&method.attrs, &method.sig));
    quote!(Method { name: #name, parameters: #names, is_required: #is_required, docs: #docs })
}

/// The method that asks the script.
fn answer(method: &TraitItemFn, parameters: &[Parameter], options: &Options) -> TokenStream {
    let (signature, name) = (&method.sig, method.sig.ident.to_string());
    let idents = Vec::from_iter(parameters.iter().map(|each| &each.ident));
    let (mut handed, mut conversions) = (Vec::new(), Vec::new());
    for Parameter { ident, options, .. } in parameters {
        let converted = format_ident!("converted_{ident}");
        conversions.extend(options.with.iter().map(|with| quote!(let mut #converted = #with;)));
        handed.push(if options.with.is_some() { converted } else { ident.clone() });
    }
    let arguments = quote!(&mut [#(&mut #handed),*]);
    let check = options.check.iter();
    let otherwise = match (&method.default, &options.fallback) {
        (Some(_), _) => {
            let default = renamed_as_default(signature).ident;
            quote!(Defaults::#default(self, #(#idents),*))
        }
        (None, Some(fallback)) => quote!(#fallback),
        (None, None) => quote!(Default::default()),
    };
    quote! {
        #signature {
            #(let mut #idents = #idents;)*
            #(#conversions)*
            let Some(answer) = self.ask(ROLE, #name, #arguments) else { return #otherwise };
            #(if let Err(cause) = #check {
                self.refuse(ROLE, #name, #arguments, cause);
                return #otherwise;
            })*
            answer
        }
    }
}

fn renamed_as_default(signature: &Signature) -> Signature {
    Signature { ident: format_ident!("default_{}", signature.ident), ..signature.clone() }
}
