use houserules::bowling::prelude::*;

rule! {
    /// Each frame is played for a prize, called a skin. If just one bowler strikes, they take it.
    /// If nobody strikes and just one spares, they take it. Otherwise it is carried over to the
    /// next frame.
    ///
    /// Whoever has the most skins wins, whatever the totals. Nobody gets the skins that are still
    /// carried over at the end.
    pub struct Skins: Referee {}
    id = "skins";
    assuming = ["frames.count=3"];
    examples = ["5/ -- --; 9- 9- 9 => 0" => "player 1 wins"];
}

/// The skins that each bowler has taken, in the frames that all have finished.
fn taken(board: &Scoreboard) -> Vec<i64> {
    let sheets = board.sheets();
    let (mut taken, mut carried) = (vec![0; sheets.len()], 0);
    for frame in 0..sheets.iter().map(|sheet| sheet.finished).min().unwrap_or(0) {
        let merits = sheets.iter().map(|sheet| match sheet.frames[frame].cleared_in {
            Some(1) => 2,
            Some(2) => 1,
            _ => 0,
        });
        carried += 1;
        if let [taker] = Outcome::highest(&Vec::from_iter(merits)).winners[..] {
            taken[taker] += std::mem::take(&mut carried);
        }
    }
    taken
}

impl Referee for Skins {
    fn outcome(&self, board: &Scoreboard) -> Option<Outcome> {
        board.is_complete().then(|| Outcome::highest(&taken(board)))
    }

    fn describe(&self, board: &Scoreboard, player: usize) -> Option<String> {
        Some(format!("Skins: {}", taken(board)[player]))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_strike_beats_a_spare("X -- --; 9/ 9- 9 => 0", "player 1 wins")]
    #[case::a_tied_frame_is_carried_over("X X --; 9- X 9/ => 0", "player 2 wins")]
    #[case::skins_that_nobody_takes_are_lost("X -- --; X 9- 9 => 0", "players 1 and 2 tie")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Skins>(given, expected);
    }
}
