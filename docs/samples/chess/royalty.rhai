//! The queen may not be left attacked.

fn about() {
    #{
        game: "chess",
        role: "royalty",
        needs: ["queen"],
        within: "chess-basic",
        examples: [["7e5e,2d4d,8d5g", "ILLEGAL_MOVE"]],
    }
}

fn letter() { 'Q' }
