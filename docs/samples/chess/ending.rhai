//! A side that has no queen loses.

fn about() {
    #{
        game: "chess",
        role: "ending",
        needs: ["queen"],
        examples: [["e4,e5,Qh5,Qh4,Qxh4", "player 1 wins"]],
    }
}

fn finish(view) {
    let loser = both().find(|side| view.pieces(side, 'Q').is_empty());
    if loser != () { win(!loser) }
}
