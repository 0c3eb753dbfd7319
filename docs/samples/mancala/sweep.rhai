//! The stones that are left on your side at the end go to your opponent.

fn about() {
    #{
        game: "mancala",
        role: "sweep",
        examples: [["0,0,0,0,0,1,9,3,0,0,0,0,2,5/1 => 5", "0,0,0,0,0,0,15,0,0,0,0,0,0,5"]],
    }
}

fn heir(board, pit) { pit.side().opposite() }
