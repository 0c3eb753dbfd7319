//! The emptier store wins.

fn about() {
    #{
        game: "mancala",
        role: "goal",
        examples: [["0,0,0,0,0,1,9,1,0,0,0,0,0,0/1 => 5", "player 2 wins"]],
    }
}

fn best() { "lowest" }
