//! What the reference says of an item: its text, its parameters, and the types that it names.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, Error, Expr, ExprLit, FnArg, Ident, Lit, Pat, Result, Signature, Type};

use crate::options::Options;

pub struct Parameter {
    pub ident: Ident,
    pub ty: Type,
    pub options: Options,
}

/// The parameters, apart from `self`.
pub fn parameters(signature: &mut Signature) -> Result<Vec<Parameter>> {
    let mut found = Vec::new();
    for input in &mut signature.inputs {
        let FnArg::Typed(input) = input else { continue };
        let Pat::Ident(pattern) = &*input.pat else {
            return Err(Error::new_spanned(&input.pat, "a script needs a name for this parameter"));
        };
        let options = Options::take(&mut input.attrs)?;
        found.push(Parameter { ident: pattern.ident.clone(), ty: (*input.ty).clone(), options });
    }
    Ok(found)
}

/// The parameters' names, without the `_` that marks one as unused.
pub fn names(parameters: &[Parameter]) -> TokenStream {
    let names = parameters.iter().map(|each| each.ident.to_string().trim_matches('_').to_owned());
    quote!(&[#(#names),*])
}

/// An expression for the item's `Docs`: its doc comment, and each type in its `declaration`.
pub fn docs(attributes: &[Attribute], declaration: impl ToTokens) -> TokenStream {
    let lines = attributes.iter().filter(|each| each.path().is_ident("doc"));
    let lines = lines.filter_map(|line| match &line.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    });
    let comment = Vec::from_iter(lines).join("\n");
    let mut mentions = words(declaration.into_token_stream());
    mentions.retain(|word| word.starts_with(char::is_uppercase));
    quote!(Docs { comment: #comment, mentions: &[#(#mentions),*] })
}

/// Every identifier among `tokens`.
pub fn words(tokens: TokenStream) -> Vec<String> {
    let in_each = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Ident(word) => vec![word.to_string()],
        TokenTree::Group(group) => words(group.stream()),
        _ => Vec::new(),
    });
    in_each.collect()
}
