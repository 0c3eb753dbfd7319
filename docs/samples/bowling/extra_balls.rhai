//! A strike or a spare in the last frame earns one more ball, never two.

fn about() {
    #{ game: "bowling", role: "extra-balls", examples: [["X X X X X X X X X XX", 290]] }
}

fn balls(last, owed) { min(owed, 1) }
