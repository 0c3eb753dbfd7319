//! Every die is odd.

fn about() {
    #{
        game: "dice",
        role: "box",
        parameters: #{ points: #{ value: 20, text: "What the box is worth." } },
        examples: [["13355", 20], ["13356", 0]],
    }
}

fn score(roll) {
    if roll.dice().all(|die| die % 2 == 1) { points } else { 0 }
}
