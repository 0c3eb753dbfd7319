//! A game that would be drawn goes to the side with more pawns.

fn about() {
    #{
        game: "chess",
        role: "tie-break",
        examples: [["k7/8/8/1Q6/8/8/7P/4K3 w => Qb6", "player 1 wins"]],
    }
}

fn winner(view) {
    let lead = view.pieces("white", 'P').len() - view.pieces("black", 'P').len();
    if lead > 0 { "white" } else if lead < 0 { "black" }
}
