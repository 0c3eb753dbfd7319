//! Five faces in a row.

fn about() {
    #{
        game: "dice",
        role: "box",
        parameters: #{ points: 30 },
        examples: [["23456", 30], ["12346", 0]],
    }
}

fn score(roll) {
    if roll.longest_run() == 5 { points } else { 0 }
}
