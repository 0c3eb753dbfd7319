//! A frame with more pins than the one before it earns a point.

fn about() {
    #{ game: "bowling", roles: ["remember", "bonus"], examples: [["12 11 22", 11]] }
}

fn size() { 31 }

fn remember(view, pins, ended) {
    if ended != () { ended.pins() } else { view.memory() }
}

fn points(frame, next) {
    if frame.pins() > frame.memory() { 1 } else { 0 }
}
