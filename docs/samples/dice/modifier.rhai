//! In a straight, a one may stand for any face.

fn about() {
    #{ game: "dice", role: "modifier", examples: [["large-straight:12356", 40]] }
}

fn readings(view, scored, roll) {
    let readings = [roll];
    if scored.name.contains("straight") && roll.count(1) > 0 {
        for face in 2..=view.faces() {
            readings.push(roll.turned(1, face));
        }
    }
    readings
}
