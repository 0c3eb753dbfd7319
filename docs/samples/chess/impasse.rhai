//! A player who is stalemated loses.

fn about() {
    #{
        game: "chess",
        role: "impasse",
        fills: "stalemate",
        examples: [["k7/8/8/1Q6/8/8/8/4K3 w => Qb6", "player 1 wins"]],
    }
}

fn finish(view) {
    if !view.is_check() { win(!view.turn()) }
}
