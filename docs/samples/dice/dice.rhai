//! Five dice, thrown once a turn.

fn about() {
    #{ game: "dice", role: "dice", examples: [["roll:12345,keep:123", "BAD_DICE"]] }
}

fn count() { 5 }

fn rolls() { 1 }
