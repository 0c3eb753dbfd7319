//! The first bowler starts with ten.

fn about() {
    #{ game: "bowling", role: "goal", examples: [["5", 15]] }
}

fn head_start(player) {
    if player == 0 { 10 } else { 0 }
}
