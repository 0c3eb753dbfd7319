//! A pawn may step sideways to an empty square.

fn about() {
    #{
        game: "chess",
        role: "special-move",
        needs: ["pawn"],
        examples: [["e4,a6,e4d4", "rnbqkbnr/1ppppppp/p7/8/3P4/8/PPPP1PPP/RNBQKBNR"]],
    }
}

fn add(view, moves) {
    for pawn in view.pieces(view.turn(), 'P') {
        for to in [pawn.step([-1, 0]), pawn.step([1, 0])] {
            if to != () && !view.has_piece(to) { moves.push(move(pawn, to)); }
        }
    }
}

fn gives_check() { false }
