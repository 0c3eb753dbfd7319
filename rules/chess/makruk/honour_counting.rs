use houserules::chess::prelude::*;

rule! {
    /// Once no pawn is left, the players count their moves, and the game is drawn when a count
    /// passes 64. This is the board's honour.
    ///
    /// A bare king counts afresh, for the pieces' honour. It goes on from the number of pieces on
    /// the board, to a limit that the other side's pieces set as it begins: 8 for two rooks, 16 for
    /// one, 22 for two khons, 32 for two knights, 44 for one khon, and otherwise 64.
    ///
    /// No position counts as repeated while a count runs. At the terminal, you may type `claim`
    /// instead of making the move that passes the limit.
    pub struct HonourCounting: Remember + Draw + Claim {}
    id = "honour-counting";
    within = "makruk";
    examples = ["4k3/8/8/8/8/8/8/RR2K1NN b => Kd8,Kd1,Ke8,Ke1,Kd8" => "draw"];
}

/// A side's memory is its count. One with a lower limit starts that much higher, so that every
/// count ends here.
const LIMIT: u16 = 64;

fn is_bare(board: &Board, side: Colour) -> bool {
    board.side(side).len() == 1
}

fn is_counting(board: &Board, side: Colour) -> bool {
    board.kind('P').is_empty() && !is_bare(board, !side)
}

/// Where the count of a bare king of `side` starts.
fn pieces_honour(board: &Board, side: Colour) -> u16 {
    let count = |letter| board.pieces(!side, letter).len();
    let limit = match (count('R'), count('S'), count('N')) {
        (2.., _, _) => 8,
        (1, _, _) => 16,
        (_, 2.., _) => 22,
        (_, _, 2..) => 32,
        (_, 1, _) => 44,
        _ => LIMIT,
    };
    LIMIT - limit.saturating_sub(board.occupied().len() as u16)
}

impl Remember for HonourCounting {
    fn size(&self) -> u16 {
        LIMIT + 2
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        let (before, after) = (made.before, &made.after);
        if !is_counting(after, side) {
            return 0;
        } else if !is_counting(before, side) || is_bare(before, side) != is_bare(after, side) {
            return if is_bare(after, side) { pieces_honour(after, side) } else { 0 };
        }
        let count = match before.memory(side) {
            // The game began from this position.
            0 if is_bare(before, side) => pieces_honour(before, side),
            count => count,
        };
        (count + u16::from(side == made.mover())).min(LIMIT + 1)
    }

    fn describe(&self, count: u16) -> Option<String> {
        (1..=LIMIT).contains(&count).then(|| format!("{} to count for a draw", LIMIT + 1 - count))
    }
}

impl Draw for HonourCounting {
    fn is_drawn(&self, view: &View) -> bool {
        Colour::BOTH.into_iter().any(|side| view.memory(side) > LIMIT)
    }
}

impl Claim for HonourCounting {
    fn words(&self) -> &'static [&'static str] {
        &["claim", "draw"]
    }

    fn finish(&self, view: &View) -> Result<Finish, String> {
        if self.is_drawn(view) { Ok(Finish::Draw) } else { Err("no count has run out".into()) }
    }

    fn looks_ahead(&self) -> bool {
        true
    }
}

variant_option!(101, |variant| {
    if variant.is("countingRule", "makruk") {
        let letters = [("pawn", 'P'), ("rook", 'R'), ("silver", 'S'), ("knight", 'N')];
        if letters
            .iter()
            .any(|(kind, letter)| variant.piece(kind).is_some_and(|it| it.letter != *letter))
        {
            variant.refuse(
                "countingRule",
                "unless the pawn, rook, silver and knight are p, r, s and n",
            );
        }
        variant.add("honour-counting");
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::nobody_counts_while_there_is_a_pawn(
        "4k3/8/8/8/8/P7/8/R3K3 w - - 200 150 => Kd1",
        "4k3/8/8/8/8/P7/8/R2K4 b - - 201 150"
    )]
    #[case::the_boards_honour_begins_when_the_last_pawn_is_promoted(
        "r3k3/8/8/7P/8/8/8/4K3 w => h6=M,Kd8",
        "r2k4/8/7M/8/8/8/8/4K3 w - - 1 2 honour-counting=0,1"
    )]
    #[case::a_capture_does_not_restart_it(
        "rn2k3/8/8/8/8/8/8/R3K3 w - - 0 1 honour-counting=30,30 => Rxa8",
        "Rn2k3/8/8/8/8/8/8/4K3 b - - 0 1 honour-counting=31,30"
    )]
    #[case::a_bare_king_counts_afresh(
        "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1 honour-counting=60,60 => Rxa8",
        "R3k3/8/8/8/8/8/8/4K3 b - - 0 1 honour-counting=0,51"
    )]
    #[case::it_begins_when_it_takes_the_last_pawn(
        "8/8/8/4k3/4P3/8/8/R3K3 b => Kxe4",
        "8/8/8/8/4k3/8/8/R3K3 w - - 0 2 honour-counting=0,51"
    )]
    #[case::taking_a_rook_does_not_raise_its_limit(
        "4k3/4R3/8/8/8/8/8/R3K3 b => Kxe7,Kd1,Ke8,Ke1,Kd8,Kd1,Ke8,Ke1,Kd8",
        "draw"
    )]
    #[case::a_mate_on_the_last_move_wins(
        "4k3/R7/8/8/8/8/8/1R2K3 w - - 0 1 honour-counting=0,64 => Rb8",
        "player 1 wins"
    )]
    #[case::no_claim_before_the_last_move(
        "4k3/8/8/8/8/8/8/R3K3 b - - 0 1 honour-counting=0,63 => claim",
        "ILLEGAL_MOVE"
    )]
    #[case::a_claim_with_it(
        "4k3/8/8/8/8/8/8/R3K3 b - - 0 1 honour-counting=0,64 => claim Kd8",
        "draw"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::HonourCounting>(given, expected);
    }
}
