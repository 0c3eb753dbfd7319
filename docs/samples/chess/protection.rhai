//! A knight on its own side's first three ranks cannot be captured.

fn about() {
    #{ game: "chess", role: "protection", examples: [["e3,Na6,Bxa6", "ILLEGAL_MOVE"]] }
}

fn squares(view, piece) {
    [0, 1, 2].map(|rank| view.shape().rank(piece.colour(), rank))
}

fn protects(letter) { letter == 'N' }
