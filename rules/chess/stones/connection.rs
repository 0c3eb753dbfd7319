use houserules::chess::Variant;
use houserules::chess::prelude::*;

rule! {
    /// The game ends when the player who has just moved has joined up their pieces: in an unbroken
    /// row, on one line, or in a square block.
    pub struct Connection: Ending {
        /// The pieces that count.
        pieces: Letters = "*",
        /// How many make a row, or 0 if no row counts.
        row: u8 = 5 in 0..=16,
        /// How many must be on one line, with or without gaps, or 0.
        line: u8 = 0 in 0..=16,
        /// How wide a block must be, or 0.
        block: u8 = 0 in 0..=16,
        /// Whether ranks count.
        ranks: bool = true,
        /// Whether files count.
        files: bool = true,
        /// Whether diagonals count.
        diagonals: bool = true,
        /// What that is for the player who does it: a win, a loss or a draw.
        fate: Fate = "win",
    }
    id = "connection";
    examples = ["4k3/8/8/8/PPPP4/4P3/8/4K3 w => e4" => "player 1 wins"];
}

fn walk(from: Square, step: (i8, i8)) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(from), move |square| square.step(step))
}

impl Connection {
    fn steps(&self) -> impl Iterator<Item = (i8, i8)> {
        let steps = [
            (self.ranks, (1, 0)),
            (self.files, (0, 1)),
            (self.diagonals, (1, 1)),
            (self.diagonals, (-1, 1)),
        ];
        steps.into_iter().filter_map(|(counts, step)| counts.then_some(step))
    }

    /// Whether a row, a line or a block begins on `from`.
    fn has_a_shape(&self, own: Squares, from: Square) -> bool {
        let run = |from, step| walk(from, step).take_while(|&it| own.contains(it)).count();
        let on_a_line = |step| walk(from, step).filter(|&it| own.contains(it)).count();
        let (row, line, block) = (self.row.into(), self.line.into(), self.block.into());
        (row > 0 && self.steps().any(|step| run(from, step) >= row))
            || (line > 0 && self.steps().any(|step| on_a_line(step) >= line))
            || (block > 0
                && walk(from, (0, 1)).take_while(|&it| run(it, (1, 0)) >= block).count() >= block)
    }
}

impl Ending for Connection {
    fn finish(&self, view: &View) -> Option<Finish> {
        let side = Some(!view.turn()).filter(|_| view.moves_made() == 0)?;
        let own = view.side(side) & view.kinds(self.pieces);
        let is_joined = own.into_iter().any(|from| self.has_a_shape(own, from));
        is_joined.then(|| self.fate.of(side))
    }
}

fn answer(variant: &mut Variant) {
    let sizes = [("row", "connectN"), ("line", "collinearN"), ("block", "connectNxN")]
        .map(|(name, key)| (name, variant.number(key, 0)));
    let lines = [
        ("ranks", "connectHorizontal"),
        ("files", "connectVertical"),
        ("diagonals", "connectDiagonal"),
    ];
    let lines = lines.map(|(name, key)| (name, variant.flag(key, true)));
    let pieces = variant.piece_set("connectPieceTypes", &["*"]);
    let fate = variant.word("connectValue", &["win", "loss", "draw"]);
    if sizes.iter().any(|(_, size)| *size > 0) {
        variant.add("connection").set("pieces", pieces).set("fate", fate);
        sizes.iter().for_each(|(name, size)| _ = variant.set(name, size));
        lines.iter().for_each(|(name, counts)| _ = variant.set(name, counts));
    }
}

variant_option!(85, answer);

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_gap_breaks_the_row("4k3/8/8/8/PPPP4/5P2/8/4K3 w => f4", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Connection>(given, expected);
    }
}
