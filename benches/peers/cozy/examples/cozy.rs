//! Times one perft of cozy-chess. It is a program of its own so that it can have its own build flags.

use std::time::Instant;

use cozy_chess::Board;

const ROUNDS: usize = 3;

fn perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
            return false;
        }
        for chosen in moves {
            let mut next = board.clone();
            next.play_unchecked(chosen);
            nodes += perft(&next, depth - 1);
        }
        false
    });
    nodes
}

/// Reads a depth and a FEN, and prints the nodes and the least seconds.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let (depth, fen) = input.split_once(' ').ok_or("give a depth and a FEN")?;
    let (depth, board) = (depth.parse()?, fen.parse::<Board>().map_err(|error| error.to_string())?);
    let (mut nodes, mut seconds) = (0, f64::INFINITY);
    for _ in 0..ROUNDS {
        let began = Instant::now();
        nodes = perft(std::hint::black_box(&board), depth);
        seconds = seconds.min(began.elapsed().as_secs_f64());
    }
    println!("{nodes} {seconds}");
    Ok(())
}
