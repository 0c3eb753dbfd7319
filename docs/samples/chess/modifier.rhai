//! No piece goes more than four squares.

fn about() {
    #{ game: "chess", role: "modifier", examples: [["e3,a6,Ba6", "ILLEGAL_MOVE"]] }
}

fn lines(piece, from, lines) { lines.map(|line| line.up_to(4)) }
