//! A capture of fewer than three stones is called off.

fn about() {
    #{
        game: "mancala",
        role: "reprieve",
        examples: [["1,0,0,0,0,2,0,3,0,0,0,1,0,0/1 => 0", "0,1,0,0,0,2,0,3,0,0,0,1,0,0"]],
    }
}

fn spares(sown, captured) {
    captured.reduce(|stones, pit| stones + sown.in_pit(pit), 0) < 3
}
