//! A king in a corner is never in check.

fn about() {
    #{
        game: "chess",
        role: "shelter",
        needs: ["royalty"],
        examples: [["4k2r/8/8/8/8/8/8/6K1 w => Kh1", "player 2 to move"]],
    }
}

fn squares(other_royal) { ["a1", "a8", "h1", "h8"] }
