//! All the dice have one colour: 1 and 6 are black, 2 and 5 red, 3 and 4 green.

fn about() {
    #{
        game: "dice",
        role: "box",
        parameters: #{ points: 35 },
        examples: [["22555", 35], ["22554", 0]],
    }
}

fn score(roll) {
    let face = roll.dice()[0];
    if roll.count(face) + roll.count(7 - face) == 5 { points } else { 0 }
}
