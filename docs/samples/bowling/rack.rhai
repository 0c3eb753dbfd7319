//! A rack of nine pins.

fn about() {
    #{ game: "bowling", role: "rack", examples: [["X 34", 23], ["5 5", "BAD_PINS"]] }
}

fn full() { 9 }
