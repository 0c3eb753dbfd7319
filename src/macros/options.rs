//! What may be written in `#[scriptable(…)]` and `#[script(…)]`.

use proc_macro2::TokenStream;
use syn::meta::ParseNestedMeta;
use syn::parse::Parser;
use syn::{Attribute, Expr, Ident, LitStr, Result};

/// The doc comment of [`scriptable`](macro@crate::scriptable) says what each means.
#[derive(Default)]
pub struct Options {
    pub shown: Option<Expr>,
    pub named: Option<Expr>,
    pub deref: Option<Ident>,
    pub by_hand: bool,
    pub in_macro: Option<Ident>,
    pub of: Option<Ident>,
    pub skip: bool,
    pub name: Option<String>,
    pub alias: Option<String>,
    pub fields: Vec<Ident>,
    pub with: Option<Expr>,
    pub takes_a_name: bool,
    pub fallback: Option<Expr>,
    pub check: Option<Expr>,
}

impl Options {
    pub fn parse(tokens: TokenStream) -> Result<Self> {
        let mut options = Self::default();
        syn::meta::parser(|option| options.read(option)).parse2(tokens)?;
        Ok(options)
    }

    /// Takes each `#[script(…)]` out of `attributes`, since the compiler does not know it.
    pub fn take(attributes: &mut Vec<Attribute>) -> Result<Self> {
        let mut options = Self::default();
        for attribute in attributes.extract_if(.., |each| each.path().is_ident("script")) {
            attribute.parse_nested_meta(|option| options.read(option))?;
        }
        Ok(options)
    }

    fn read(&mut self, option: ParseNestedMeta) -> Result<()> {
        match option.path.require_ident()?.to_string().as_str() {
            "shown" => self.shown = Some(option.value()?.parse()?),
            "named" => self.named = Some(option.value()?.parse()?),
            "deref" => self.deref = Some(option.value()?.parse()?),
            "by_hand" => self.by_hand = true,
            "in_macro" => self.in_macro = Some(option.value()?.parse()?),
            "of" => self.of = Some(option.value()?.parse()?),
            "skip" => self.skip = true,
            "name" => self.name = Some(option.value()?.parse::<LitStr>()?.value()),
            "alias" => self.alias = Some(option.value()?.parse::<LitStr>()?.value()),
            "fields" => option.parse_nested_meta(|field| {
                field.path.require_ident().map(|name| self.fields.push(name.clone()))
            })?,
            "with" => self.with = Some(option.value()?.parse()?),
            "takes_a_name" => self.takes_a_name = true,
            "fallback" => self.fallback = Some(option.value()?.parse()?),
            "check" => self.check = Some(option.value()?.parse()?),
            _ => return Err(option.error("`scriptable` has no such option")),
        }
        Ok(())
    }
}
