//! A queen may not be left under attack, any more than the king may.

fn about() {
    #{
        game: "chess",
        role: "check",
        examples: [["e4,d5,Qg4", "ILLEGAL_MOVE"]],
    }
}

fn is_in_check(view, side) {
    view.pieces(side, 'Q').some(|queen| view.is_attacked_by(queen, !side))
}

fn warning() {
    "the queen would be attacked"
}
