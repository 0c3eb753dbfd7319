//! Two pairs of the same colour, or four dice alike. It scores the sum of the dice.

fn about() {
    #{
        game: "dice",
        role: "box",
        examples: [["11665", 19], ["33332", 14], ["11225", 0]],
    }
}

fn score(roll) {
    // Opposite faces have one colour.
    let has_two_pairs = [1, 2, 3].some(|face| roll.count(face) / 2 + roll.count(7 - face) / 2 == 2);
    if has_two_pairs { roll.sum() } else { 0 }
}
