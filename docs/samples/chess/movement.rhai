//! The giraffe (G) leaps four squares in one direction and one square to the side.

fn about() {
    #{ game: "chess", role: "movement", examples: [["a1", "b5 e2"]] }
}

fn letter() { 'G' }

fn lines(from) { directions(1, 4).map(|step| leap(from, step)) }
