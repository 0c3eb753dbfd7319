//! A box filled with zero earns one more roll in the next turn.

fn about() {
    #{
        game: "dice",
        role: "rolls",
        examples: [["ones:23456,roll:23456,r,roll:23456,r,roll:23456,r,roll:22222,twos", 10]],
    }
}

fn next(view, fill, usual) {
    if fill.points == 0 { usual + 1 } else { usual }
}
