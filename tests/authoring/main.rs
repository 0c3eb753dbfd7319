//! A rule author's path, with real builds: in a copy of the tree, and in crates of their own.

mod manual;
mod own_crate;
mod own_game;
#[path = "../all/support.rs"]
#[allow(dead_code)]
mod support;
mod workshop;
