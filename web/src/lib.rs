//! The page in a browser. It knows no rule: it asks [`answer`], through the local server or as
//! WebAssembly.
//!
//! The requests are private to the page, which always ships with the code that answers it.
//! `web/page/js/types.d.ts` describes the answers from the other side.

mod call;
mod correction;
mod drafts;
mod examples;
#[cfg(not(target_family = "wasm"))]
mod files;
mod forecast;
mod games;
#[cfg(not(target_family = "wasm"))]
mod http;
mod key;
mod open_game;
mod records;
mod rule_book;
#[cfg(not(target_family = "wasm"))]
pub mod server;
#[cfg(not(target_family = "wasm"))]
pub mod site;
mod solving;
mod strategy;
mod variant;
mod view;
#[cfg(target_family = "wasm")]
mod wasm;
mod words;

pub use call::answer;
#[cfg(target_family = "wasm")]
pub use wasm::main;

/// Bytes in one request, which leaves room for the longest game that can be saved.
pub const REQUEST_BYTES: usize = 4 << 20;
