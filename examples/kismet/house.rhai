//! Three dice of one face and two of another. It scores the sum of the dice, plus extra points.

fn about() {
    #{
        game: "dice",
        role: "box",
        parameters: #{
            tip: #{ value: 15, range: 0..=100, text: "What is added to the sum." },
            one_colour: #{ value: false, text: "Whether the two faces must have one colour." },
        },
        examples: [["22333", 28], ["22334", 0]],
    }
}

fn score(roll) {
    let dice = roll.dice();
    let has_the_colour = !one_colour || dice[0] + dice[-1] == 7;
    if roll.has_groups([3, 2]) && has_the_colour { roll.sum() + tip } else { 0 }
}
