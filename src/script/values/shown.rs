//! Writes a script's value for an error's message.

use kernel::text;
use rhai::{Array, Dynamic};

use super::binding::{self, TO_STRING, Type};
use super::lending::Handle;

/// A value as an author would write it, or as its type describes it.
pub fn display(game: &'static str, value: &Dynamic) -> String {
    const MAX_ITEMS: usize = 20;
    let value = value.flatten_clone();
    if let Some(bound) = type_of(game, &value) {
        describe(bound, &value).unwrap_or_else(|| format!("a {}", bound.name))
    } else if let Some(items) = value.read_lock::<Array>() {
        let first = items.iter().take(MAX_ITEMS).map(|item| display(game, item));
        let more = if items.len() > MAX_ITEMS { ", …" } else { "" };
        format!("[{}{more}]", text::joined(first, ", "))
    } else if value.is_fnptr() {
        "a closure".into()
    } else if value.is_map() {
        "a map".into()
    } else {
        text::excerpt(&format!("{value:?}"))
    }
}

/// A value's type. Numbers, text and arrays have none.
pub fn type_of(game: &str, value: &Dynamic) -> Option<&'static Type> {
    let handle = Handle::of(value);
    binding::types(game).into_iter().find(|bound| match &handle {
        Some(handle) => handle.type_name == bound.name,
        None => value.is_variant() && describe(bound, value).is_some(),
    })
}

/// The result of the type's `to_string` for `value`, or nothing if the value is of another type.
fn describe(bound: &Type, value: &Dynamic) -> Option<String> {
    let text = match Handle::of(value) {
        Some(handle) => handle.get(TO_STRING)?,
        None => bound.member(TO_STRING)?.call?(&mut [&mut value.clone()]).ok()?,
    };
    text.into_string().ok()
}
