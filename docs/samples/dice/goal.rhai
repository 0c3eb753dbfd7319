//! Each player after the first starts five points ahead of the one before.

fn about() {
    #{ game: "dice", role: "goal", examples: [["-|- => ones:11234", "2,5"]] }
}

fn head_start(player) { 5 * player }
