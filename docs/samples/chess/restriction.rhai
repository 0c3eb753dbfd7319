//! No piece may move backwards.

fn about() {
    #{ game: "chess", role: "restriction", examples: [["Nf3,a6,Ng1", "ILLEGAL_MOVE"]] }
}

fn allows(view, chosen) {
    let shape = view.shape();
    shape.rank_of(view.turn(), chosen.to) >= shape.rank_of(view.turn(), chosen.from)
}

fn reason() { "no piece may move backwards" }
