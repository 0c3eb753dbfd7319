//! Converts a struct or an enum to and from a script's value, and finds its fields or variants.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Error, Ident, ItemEnum, ItemStruct, Result, Visibility};

use crate::function::{self, Function, Kind};
use crate::options::Options;
use crate::signature::{self, Parameter};

pub fn bind_struct(structure: &mut ItemStruct, options: &Options) -> Result<TokenStream> {
    let mut functions = Vec::new();
    for field in &mut structure.fields {
        let own = Options::take(&mut field.attrs)?;
        let (Visibility::Public(_), Some(name)) = (&field.vis, &field.ident) else { continue };
        let body = own.with.as_ref().map_or(quote!(this.#name), ToTokens::to_token_stream);
        for called in [name.to_string()].into_iter().chain(own.alias) {
            let docs = signature::docs(&field.attrs, &field.ty);
            let assigns = own.with.is_none().then(|| name.clone());
            functions.push(Function {
                assigns,
                ..Function::new(called, Kind::Field, body.clone(), docs)
            });
        }
    }
    let subject = Subject { name: &structure.ident, attributes: &structure.attrs, options };
    Ok(match structure.generics.lifetimes().next() {
        Some(_) => subject.borrowed(functions),
        None => {
            let named = options.named.as_ref().map_or(quote!(None), |read| quote!((#read)(text)));
            subject.owned(functions, named)
        }
    })
}

pub fn bind_enum(enumeration: &mut ItemEnum, options: &Options) -> Result<TokenStream> {
    let name = &enumeration.ident;
    let (mut constructors, mut words) = (Vec::new(), Vec::new());
    for variant in &mut enumeration.variants {
        let (own, ident) = (Options::take(&mut variant.attrs)?, &variant.ident);
        let word = own.name.unwrap_or_else(|| snake_case(ident));
        let docs = signature::docs(&variant.attrs, &variant.fields);
        let named = variant.fields.iter().filter_map(|field| field.ident.clone());
        let fields = Vec::from_iter(named.chain(own.fields));
        if fields.len() != variant.fields.len() {
            let cure = "scripts need a name for each field, as in `#[script(fields(face))]`";
            return Err(Error::new_spanned(ident, cure));
        }
        let members = variant.fields.members();
        let body = quote!(#name::#ident { #(#members: #fields),* });
        if fields.is_empty() {
            words.push(Word { word: word.clone(), value: body.clone(), docs: docs.clone() });
        }
        let parameters = fields.into_iter().zip(&variant.fields).map(|(ident, field)| Parameter {
            ident,
            ty: field.ty.clone(),
            options: Options::default(),
        });
        let parameters = parameters.collect();
        constructors
            .push(Function { parameters, ..Function::new(word, Kind::Constructor, body, docs) });
    }
    let subject = Subject { name, attributes: &enumeration.attrs, options };
    Ok(match words.len() == constructors.len() {
        true => subject.words(&words),
        false => subject.owned(constructors, read_word(&words)),
    })
}

/// A variant that has no fields.
struct Word {
    word: String,
    value: TokenStream,
    docs: TokenStream,
}

/// The variant that `text` names, if there is one.
fn read_word(words: &[Word]) -> TokenStream {
    let arms = words.iter().map(|Word { word, value, .. }| quote!(#word => Some(#value),));
    quote!(match text { #(#arms)* _ => None })
}

fn snake_case(name: &Ident) -> String {
    let mut snake = String::new();
    for letter in name.to_string().chars() {
        snake.extend((letter.is_uppercase() && !snake.is_empty()).then_some('_'));
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// The type that is being bound.
struct Subject<'a> {
    name: &'a Ident,
    attributes: &'a [Attribute],
    options: &'a Options,
}

impl Subject<'_> {
    /// A type that a script holds. `named` is the value that a `text` stands for.
    fn owned(&self, mut functions: Vec<Function>, named: TokenStream) -> TokenStream {
        let name = self.name;
        if self.options.by_hand {
            functions.extend(self.options.shown.is_some().then(|| self.shown()));
            return self.submit(quote!(None), &[], false, &functions);
        }
        functions.push(self.shown());
        let copy =
            quote!(if name == CLONE { reply(self) } else { self.method(name, values, reply) });
        let member = function::lent(quote!(member), &functions, copy);
        let derives = self.attributes.iter().filter(|each| each.path().is_ident("derive"));
        let is_hashed = signature::words(quote!(#(#derives)*)).contains(&"Hash".into());
        let write_key = if is_hashed { quote!(hash(self, key)) } else { quote!(false) };
        let records = self.submit(quote!(Some(register_object::<#name>)), &[], false, &functions);
        quote! {
            impl ToScript for #name {
                fn to_script(&self) -> Dynamic { Dynamic::from(self.clone()) }
                fn write_key(&self, key: &mut Vec<u8>) -> bool { #write_key }
                fn as_lendable_by_reference(&self) -> Option<&dyn Lendable> { Some(self) }
            }
            impl FromScript for #name {
                fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
                    let wanted = concat!("a value of the type ", stringify!(#name));
                    object(value, stringify!(#name), wanted, |text| #named)
                }
            }
            impl Lendable for #name {
                fn type_name(&self) -> &'static str { stringify!(#name) }
                #member
            }
            #records
        }
    }

    /// A type with a lifetime. A script gets a handle, and calls its members by name.
    fn borrowed(&self, mut functions: Vec<Function>) -> TokenStream {
        let name = self.name;
        functions.push(self.shown());
        if let Some(target) = &self.options.deref {
            let docs = signature::docs(&[], target);
            functions.push(Function::new("deref", Kind::Method, quote!(&**this), docs));
        }
        let member =
            function::lent(quote!(member), &functions, quote!(self.method(name, values, reply)));
        let records = self.submit(quote!(None), &[], true, &functions);
        quote! {
            impl ToScript for #name<'_> {
                fn to_script(&self) -> Dynamic { stringify!(#name).into() }
                fn write_key(&self, _: &mut Vec<u8>) -> bool { true }
                fn as_lendable(&self) -> Option<&dyn Lendable> { Some(self) }
            }
            impl Lendable for #name<'_> {
                fn type_name(&self) -> &'static str { stringify!(#name) }
                #member
            }
            #records
        }
    }

    /// An enum with no fields.
    fn words(&self, words: &[Word]) -> TokenStream {
        let (name, named) = (self.name, read_word(words));
        let arms = words.iter().map(|Word { word, value, .. }| quote!(#value => #word,));
        let wanted =
            Vec::from_iter(words.iter().map(|each| format!("{:?}", each.word))).join(" or ");
        let records = self.submit(quote!(None), words, false, &[]);
        quote! {
            impl ToScript for #name {
                fn to_script(&self) -> Dynamic { tagged(match self { #(#arms)* _ => "" }, WORD) }
                fn write_key(&self, key: &mut Vec<u8>) -> bool {
                    hash(&std::mem::discriminant(self), key)
                }
            }
            impl FromScript for #name {
                fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
                    word(value, #wanted, |text| #named)
                }
            }
            #records
        }
    }

    /// The member with which an error shows the value.
    fn shown(&self) -> Function {
        let shown = self.options.shown.as_ref().map_or(quote!(this), ToTokens::to_token_stream);
        let docs = signature::docs(&[], quote!());
        Function::new("to_string", Kind::Method, quote!((#shown).to_string()), docs)
    }

    fn submit(
        &self,
        register: TokenStream,
        words: &[Word],
        is_borrowed: bool,
        functions: &[Function],
    ) -> TokenStream {
        let (name, docs) = (self.name, signature::docs(self.attributes, quote!()));
        let words = words.iter().map(|Word { word, docs, .. }| quote!((#word, #docs)));
        let functions = function::submit(name, is_borrowed, 0, functions);
        quote! {
            kernel::inventory::submit!(TypeBinding {
                module: module_path!(),
                name: stringify!(#name),
                docs: #docs,
                register: #register,
                words: &[#(#words),*],
            });
            #functions
        }
    }
}
