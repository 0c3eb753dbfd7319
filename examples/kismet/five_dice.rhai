//! Five dice, and up to three rolls a turn.

fn about() {
    #{
        game: "dice",
        role: "dice",
        examples: [["roll:12345,r,roll:12345,r,roll:12345,r", "BAD_DICE"]],
    }
}

fn count() { 5 }

fn rolls() { 3 }
