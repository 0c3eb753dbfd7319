//! The first player to reach a hundred wins at once.

fn about() {
    #{
        game: "dice",
        role: "referee",
        examples: [["yahtzee:66666,sixes:66666", "player 1 wins"], ["ones:11234", "chance to move"]],
    }
}

fn outcome(board) {
    let first = board.totals().index_of(|total| total >= 100);
    if first >= 0 { win(first) }
}
