//! A second ball that leaves one pin counts as if it had knocked that down too.

fn about() {
    #{ game: "bowling", role: "counting", examples: [["5 4 3", 16]] }
}

fn count(earlier, standing, pins) {
    if earlier.len() == 1 && pins + 1 == standing { standing } else { pins }
}
