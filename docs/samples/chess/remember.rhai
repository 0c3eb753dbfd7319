//! Each player may pass three times.

fn about() {
    #{
        game: "chess",
        roles: ["remember", "special-move"],
        examples: [["pass,e5,pass,e4,pass,d5,pass", "BAD_SQUARE"], ["pass", "player 2 to move"]],
    }
}

fn size() { 4 }

fn remember(made, side) {
    let passes = made.before.memory(side);
    if side == made.mover() && made.chosen.is_pass() { passes + 1 } else { passes }
}

fn describe(passes) { `${passes} of 3 passes used` }

fn add(view, moves) {
    if view.memory(view.turn()) < 3 {
        moves.push(pass());
    }
}

fn gives_check() { false }
