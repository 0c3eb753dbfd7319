//! The first player to end three moves on the far rank wins.

fn about() {
    #{
        game: "chess",
        role: "tally",
        examples: [["r3k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1 => Rxa8", "player 1 wins"]],
    }
}

fn target() { 3 }

fn counts(after) {
    // The last move is a pair: where it began, and where it ended.
    let last = after.last_move();
    last != () && after.shape().rank_of(after.turn(), last[1]) == 0
}
