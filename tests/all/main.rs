//! The tests that go through the factory and the built command. One program links faster than many.

mod bowling;
mod case_files;
mod chess;
mod chess_mixes;
mod chess_rules;
mod chess_seams;
mod chess_sets;
mod command;
mod contracts;
mod dice_boxes;
mod dice_solver;
mod house_rules;
mod league;
mod league_forms;
mod mancala;
mod mixes;
mod open_closed;
mod page;
mod pgn;
mod properties;
mod rule_sets;
mod saves;
mod several_roles;
mod strategy;
mod support;
mod unplanned;
