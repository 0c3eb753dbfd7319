//! Rules from outside the library that lean on the seams as no built-in rule does. Each mixes
//! several ideas, so that a few of them make many hard sets.

mod bowling;
mod chess;
mod chess_seams;
mod dice;
mod mancala;
