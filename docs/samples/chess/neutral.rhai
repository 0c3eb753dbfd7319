//! Instead of moving, a player may build a wall, until there are four.

fn about() {
    #{
        game: "chess",
        role: "neutral",
        examples: [["@e6,e5", "ILLEGAL_MOVE"], ["@e6,d5", "player 1 to move"]],
    }
}

fn glyph() { '■' }

fn squares(view) {
    if view.neutral().len() < 4 { view.vacant() } else { [] }
}
