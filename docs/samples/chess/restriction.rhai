//! No piece may move backwards.

fn about() {
    #{ game: "chess", role: "restriction", examples: [["Nf3,a6,Ng1", "ILLEGAL_MOVE"]] }
}

fn restrict(view, moves) {
    let shape = view.shape();
    let side = view.turn();
    moves.retain(|chosen| shape.rank_of(side, chosen.to) >= shape.rank_of(side, chosen.from));
}

fn reason() { "no piece may move backwards" }
