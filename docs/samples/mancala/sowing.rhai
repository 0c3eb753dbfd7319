//! Sow clockwise, skipping your opponent's store and the pit that the stones came from.

fn about() {
    #{ game: "mancala", role: "sowing", examples: [["5", "4,5,5,5,5,0,0,4,4,4,4,4,4,0"]] }
}

fn lap(from) {
    from.backwards().filter(|bin| bin != from && !bin.is_store_of("other"))
}
