//! A move is `p` and its pit's place in the player's own row, from 1. An `x` marks a capture.

fn about() {
    #{ game: "mancala", role: "notation", examples: [["p1,p1", "0,5,5,5,5,4,0,0,5,5,5,5,4,0"]] }
}

fn names(sown) {
    let name = `p${sown.from.place() + 1}`;
    if sown.captured.is_empty() { [name] } else { [name + "x", name] }
}
