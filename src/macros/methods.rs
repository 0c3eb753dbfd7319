//! Finds the functions of an `impl`, and reads a free function.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{
    Attribute, Error, Ident, ImplItem, ItemFn, ItemImpl, ReceiverKind, Result, ReturnType,
    Signature, Type, Visibility,
};

use crate::function::{self, Function, Kind};
use crate::options::Options;
use crate::signature;

pub fn bind_impl(block: &mut ItemImpl) -> Result<TokenStream> {
    let (generics, ty) = (&block.generics, &block.self_ty);
    let Type::Path(path) = &**ty else { return Err(Error::new_spanned(ty, "name a type here")) };
    let last = path.path.segments.last().expect("a path has a segment");
    let (owner, is_borrowed) = (&last.ident, !last.arguments.is_empty());

    let mut functions = Vec::new();
    for item in &mut block.items {
        match item {
            ImplItem::Fn(method) if matches!(method.vis, Visibility::Public(_)) => {
                let (options, name) = (Options::take(&mut method.attrs)?, &method.sig.ident);
                let path = quote!(#owner::#name);
                let function = read(&mut method.sig, &method.attrs, &options, owner, path)?;
                functions.extend((!options.skip).then_some(function));
            }
            ImplItem::Const(constant) if matches!(constant.vis, Visibility::Public(_)) => {
                let (options, name) = (Options::take(&mut constant.attrs)?, &constant.ident);
                let (body, docs) =
                    (quote!(#owner::#name), signature::docs(&constant.attrs, quote!()));
                let name = name.to_string().to_lowercase();
                let function = Function::new(name, Kind::Constructor, body, docs);
                functions.extend((!options.skip).then_some(function));
            }
            _ => {}
        }
    }
    let lent = function::lent(quote!(method), &functions, quote!(None));
    let records = function::submit(owner, is_borrowed, 1, &functions);
    Ok(quote!(impl #generics Methods for #ty { #lent } #records))
}

pub fn bind_free(free: &mut ItemFn, options: &Options) -> Result<TokenStream> {
    let name = free.sig.ident.clone();
    let owner = options.of.as_ref();
    let owner = owner.ok_or_else(|| Error::new_spanned(&name, "say its type: `of = Type`"))?;
    let mut function = read(&mut free.sig, &free.attrs, options, owner, quote!(#name))?;
    if function.parameters.first().is_some_and(|first| first.ident == "this") {
        function.parameters.remove(0);
        function.kind = Kind::Method;
    }
    Ok(function::submit(owner, false, 2, &[function]))
}

/// The function with this `signature`, which Rust calls by `path`.
fn read(
    signature: &mut Signature,
    attributes: &[Attribute],
    options: &Options,
    owner: &Ident,
    path: TokenStream,
) -> Result<Function> {
    if signature.generics.type_params().next().is_some() && !options.skip {
        let cure = "scripts cannot call a generic function; mark it `#[script(skip)]`";
        return Err(Error::new_spanned(&signature.generics, cure));
    }
    let parameters = signature::parameters(signature)?;
    let (kind, this) = match signature.receiver().map(|receiver| &receiver.kind) {
        None => (Kind::Constructor, quote!()),
        Some(ReceiverKind::Reference(_, _, Some(_))) => (Kind::Changing, quote!(this,)),
        Some(ReceiverKind::Reference(..)) => (Kind::Method, quote!(this,)),
        Some(_) => (Kind::Method, quote!(#owner::clone(this),)),
    };
    let idents = parameters.iter().map(|each| &each.ident);
    // With this span, an error about its result points at the function.
    let mut body = quote_spanned!(signature.ident.span()=> #path(#this #(#idents),*));
    if matches!(&signature.output, ReturnType::Type(_, ty) if matches!(**ty, Type::ImplTrait(_))) {
        body = quote!(Vec::from_iter(#body));
    }
    let name = if signature.ident == "new" { owner } else { &signature.ident };
    let name = options.name.clone().unwrap_or(name.to_string().to_lowercase());
    let docs = signature::docs(attributes, &*signature);
    Ok(Function { parameters, ..Function::new(name, kind, body, docs) })
}
