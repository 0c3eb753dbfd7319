//! A player whose row is empty when the turn passes has won.

fn about() {
    #{
        game: "mancala",
        role: "referee",
        examples: [["0,0,0,0,0,2,0,1,0,0,0,0,0,9/1 => 5", "player 1 wins"]],
    }
}

fn outcome(board) {
    if board.in_row("other") == 0 && board.in_row("own") > 0 { win(1 - board.mover()) }
}
