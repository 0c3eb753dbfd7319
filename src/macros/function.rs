//! Writes the code through which a script uses one field, method or constructor.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{GenericArgument, Ident, PathArguments, Type, TypeImplTrait, TypeParamBound};

use crate::signature::{self, Parameter};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Field,
    Method,
    /// A method that takes `&mut self`.
    Changing,
    Constructor,
}

pub struct Function {
    pub name: String,
    pub kind: Kind,
    pub parameters: Vec<Parameter>,
    /// Its value, given the parameters and `this`.
    pub body: TokenStream,
    /// The field that an assignment changes.
    pub assigns: Option<Ident>,
    pub docs: TokenStream,
}

impl Function {
    /// One with no parameters.
    pub fn new(name: impl ToString, kind: Kind, body: TokenStream, docs: TokenStream) -> Self {
        Self { name: name.to_string(), kind, parameters: Vec::new(), body, assigns: None, docs }
    }

    /// Reads each parameter from the script's `arguments`.
    fn read_parameters(&self) -> TokenStream {
        let statements = self.parameters.iter().map(|Parameter { ident, ty, options }| {
            let (owned, passed) = match ty {
                Type::Reference(to) if to.lifetime.is_none() => (owned(&to.elem), quote!(&#ident)),
                other => (owned(other), quote!(#ident)),
            };
            let owned = if options.takes_a_name { quote!(Name) } else { owned };
            quote!(let #ident: #owned = arguments.take()?; let #ident = #passed;)
        });
        statements.collect()
    }

    /// The closure that runs it on a value that the script holds.
    fn call(&self, owner: &Ident) -> TokenStream {
        let (this, write_back) = match self.kind {
            Kind::Constructor => (quote!(), quote!()),
            Kind::Changing => (
                quote!(let this = &mut arguments.take::<#owner>()?;),
                quote!(assign(values[0], this);),
            ),
            _ => (quote!(let this = &arguments.take::<#owner>()?;), quote!()),
        };
        let (parameters, body) = (self.read_parameters(), &self.body);
        quote!(|values| {
            let mut arguments = Arguments(values.iter().map(|value| &**value).enumerate());
            #this #parameters
            let answer = ToScript::to_script(&#body);
            #write_back
            Ok(answer)
        })
    }

    fn record(&self, owner: &Ident, is_borrowed: bool) -> TokenStream {
        let Self { name, docs, .. } = self;
        let parameters =
            option((self.kind != Kind::Field).then(|| signature::names(&self.parameters)));
        let changes = self.kind == Kind::Changing;
        let call = option((!is_borrowed).then(|| self.call(owner)));
        let set = option(self.assigns.as_ref().filter(|_| !is_borrowed).map(|field| {
            quote!(|values| set_field(values, |this: &mut #owner, value| this.#field = value))
        }));
        quote!(Function {
            name: #name, parameters: #parameters, changes: #changes, call: #call, set: #set,
            docs: #docs,
        })
    }
}

/// Submits the `functions` of the type `owner`. Those with a lower `rank` are listed first.
pub fn submit(owner: &Ident, is_borrowed: bool, rank: u8, functions: &[Function]) -> TokenStream {
    let (constructors, members): (Vec<_>, Vec<_>) =
        functions.iter().partition(|function| function.kind == Kind::Constructor);
    let members = members.iter().map(|function| function.record(owner, is_borrowed));
    let constructors = constructors.iter().map(|function| function.record(owner, false));
    quote!(kernel::inventory::submit!(Functions {
        module: module_path!(),
        owner: stringify!(#owner),
        order: (#rank, line!()),
        members: &[#(#members),*],
        constructors: &[#(#constructors),*],
    });)
}

/// The method `name`, which calls one of the `functions` on a value that is lent to the script. One
/// that changes the value is left out, and runs on the script's own copy.
pub fn lent(name: TokenStream, functions: &[Function], otherwise: TokenStream) -> TokenStream {
    let members = functions.iter().filter(|each| matches!(each.kind, Kind::Field | Kind::Method));
    let arms = members.map(|function @ Function { name, body, .. }| {
        let (count, parameters) = (function.parameters.len(), function.read_parameters());
        quote!((#name, #count) => { #parameters Ok(reply(&#body)) })
    });
    quote! {
        fn #name(&self, name: &str, values: &[Dynamic], reply: Reply) -> Replied {
            let (this, mut arguments) = (self, Arguments((1..).zip(values)));
            let mut call = || match (name, values.len()) {
                #(#arms)*
                _ => Ok(#otherwise),
            };
            call().unwrap_or_else(|mismatch| Some(Err(mismatch)))
        }
    }
}

pub fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

/// The type that a script's value is read as, for a parameter of this type.
fn owned(ty: &Type) -> TokenStream {
    match ty {
        Type::Slice(_) => quote!(Vec<_>),
        Type::Path(path) if path.path.is_ident("str") => quote!(String),
        Type::ImplTrait(bounded) => owned_for_bound(bounded).unwrap_or(quote!(_)),
        _ => quote!(_),
    }
}

/// `Vec<T>` for `impl IntoIterator<Item = T>`, and `T` for `impl Into<T>`.
fn owned_for_bound(bounded: &TypeImplTrait) -> Option<TokenStream> {
    let TypeParamBound::Trait(bound) = bounded.bounds.first()? else { return None };
    let PathArguments::AngleBracketed(given) = &bound.path.segments.last()?.arguments else {
        return None;
    };
    Some(match given.args.first()? {
        GenericArgument::AssocType(syn::AssocType { ty, .. }) => quote!(Vec<#ty>),
        other => other.to_token_stream(),
    })
}
