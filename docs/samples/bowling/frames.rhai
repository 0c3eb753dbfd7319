//! A game of three frames.

fn about() {
    #{ game: "bowling", role: "frames", examples: [["X X XXX", 90]] }
}

fn count() { 3 }
