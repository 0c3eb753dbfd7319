//! Once a game, a bowler may throw a ball away and bowl it again.

fn about() {
    #{ game: "bowling", roles: ["special-move", "remember"], examples: [["mulligan:3 10", 10]] }
}

fn word() { "mulligan" }

fn allows(view, pins) { view.memory() == 0 }

fn is_void() { true }

fn size() { 2 }

fn remember(view, pins, ended) {
    if view.word() == "mulligan" { 1 } else { view.memory() }
}
