//! A piece that captures is removed from the board too.

fn about() {
    #{
        game: "chess",
        role: "effect",
        examples: [["e4,d5,exd5", "rnbqkbnr/ppp1pppp/8/8/8/8/PPPP1PPP/RNBQKBNR"]],
    }
}

fn triggers(before) { before.side(!before.turn()) }

fn apply(board, made, captured) {
    board.set(made.to, ());
}
