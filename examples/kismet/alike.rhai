//! At least a given number of dice alike. It scores the sum of all the dice, plus any extra points.

fn about() {
    #{
        game: "dice",
        role: "box",
        parameters: #{
            count: #{ value: 3, range: 1..=5, text: "How many must be alike." },
            tip: #{ value: 0, range: 0..=100, text: "What is added to the sum." },
        },
        examples: [["22256", 17], ["22356", 0]],
    }
}

fn score(roll) {
    if roll.has_groups([count]) { roll.sum() + tip } else { 0 }
}
