//! Fifteen points for a roll that is worth less than that in every box.

fn about() {
    #{ game: "dice", role: "fallback", examples: [["11223", 15], ["66655", 0]] }
}

fn score(roll, others) {
    // Each entry is a pair: a box, and its points.
    if others.all().all(|entry| entry[1] < 15) { 15 } else { 0 }
}
