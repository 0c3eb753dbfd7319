//! The upper section earns 35 at 63 points, 55 at 71 and 75 at 78.

fn about() {
    #{
        game: "dice",
        role: "bonus",
        fills: "upper-bonus",
        examples: [
            ["sixes:66661,fives:55551,fours:44441,threes:31122", 98],
            ["sixes:66661,fives:55551,fours:44441,threes:33331", 127],
            ["sixes:66661,fives:55551,fours:44441,threes:33331,twos:22211", 153],
        ],
    }
}

// It remembers the upper total, as far as the last step.
fn memory() { 79 }

fn award(total, fill) {
    let now = if fill.section.is_upper() { min(total + fill.points, 78) } else { total };
    remember(now).pay(earned(now) - earned(total))
}

fn earned(total) {
    switch total {
        0..63 => 0,
        63..71 => 35,
        71..78 => 55,
        _ => 75,
    }
}
