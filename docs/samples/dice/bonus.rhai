//! The third box that scores zero pays a consolation.

fn about() {
    #{
        game: "dice",
        role: "bonus",
        parameters: #{ points: #{ value: 10, text: "What it pays." } },
        examples: [["ones:22334,twos:33445,sixes:11223", 10], ["ones:22334,twos:33445", 0]],
    }
}

fn memory() { 4 }

fn award(zeros, fill) {
    if fill.points > 0 || zeros == 3 {
        remember(zeros)
    } else if zeros == 2 {
        remember(3).pay(points)
    } else {
        remember(zeros + 1)
    }
}
