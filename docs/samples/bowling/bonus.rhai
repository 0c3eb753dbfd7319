//! A strike that is followed by two more earns a prize.

fn about() {
    #{
        game: "bowling",
        role: "bonus",
        parameters: #{ points: #{ value: 15, text: "What it earns." } },
        examples: [["X X X", 75], ["X X 9", 57]],
    }
}

fn looks_ahead(frame) {
    if frame.is_strike() { 2 } else { 0 }
}

fn points(frame, next) {
    if next == [10, 10] { points } else { 0 }
}
