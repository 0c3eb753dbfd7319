//! Pins that a frame leaves stay standing for the next, and no others are set up.

fn about() {
    #{ game: "bowling", role: "pinsetter", examples: [["4 3 4", "BAD_PINS"]] }
}

fn standing(next, left) {
    if left > 0 { left } else { next.full_rack() }
}
