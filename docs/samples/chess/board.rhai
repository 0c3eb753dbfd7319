//! The four centre squares are a lake.

fn about() {
    #{ game: "chess", role: "board", examples: [["e4", "BAD_SQUARE"]] }
}

fn squares() { !["d4", "d5", "e4", "e5"] }
