//! Each ball that misses takes five points off the game.

fn about() {
    #{ game: "bowling", role: "modifier", examples: [["9- 3", 7]] }
}

fn points(view, pins) {
    if pins == 0 { -5 } else { 0 }
}
