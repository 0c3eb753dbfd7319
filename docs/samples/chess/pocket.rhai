//! A captured piece goes to its own side's pocket.

fn about() {
    #{
        game: "chess",
        role: "pocket",
        examples: [["e4,d5,exd5", "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR[p]"]],
    }
}

fn gains(made) { made.captured }
