//! The sum of the dice that show one face.

fn about() {
    #{
        game: "dice",
        role: "box",
        parameters: #{ face: #{ value: 1, range: 1..=6, text: "The face that counts." } },
        examples: [["11345", 2]],
    }
}

fn score(roll) { roll.sum_of(face) }

fn section() { upper(face) }
