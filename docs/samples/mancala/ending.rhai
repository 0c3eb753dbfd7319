//! The game ends when a store holds ten stones or more.

fn about() {
    #{
        game: "mancala",
        role: "ending",
        examples: [["1,0,0,0,0,2,9,3,0,0,0,0,0,0/1 => 5", "player 1 wins"]],
    }
}

fn ends(board) { max(board.stored("own"), board.stored("other")) >= 10 }
