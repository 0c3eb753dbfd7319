//! A square is two digits: its file and its rank.

fn about() {
    #{
        game: "chess",
        role: "notation",
        examples: [["5254", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"]],
    }
}

fn spelling() { algebraic().files("12345678".to_chars()) }
