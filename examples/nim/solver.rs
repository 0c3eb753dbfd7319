//! Who wins, by trying every move, within the time and the memory that are given.

use std::collections::{BTreeMap, HashMap};

use houserules::{
    Advice, Choice, Deadline, Effort, Error, Evaluator, Refusal, Report, Solution, Solver, Table,
};

use super::game::{MAX_PILES, Move, Nim, State};

/// A table's entry, with the room that the table keeps spare and needs while it grows.
const BYTES_A_POSITION: u64 = 40;
const POSITIONS_BETWEEN_CHECKS: usize = 256;

/// The piles in rising order, since their order does not matter.
type Key = [u8; MAX_PILES];

struct Search<'a> {
    nim: &'a Nim,
    effort: &'a Effort,
    deadline: Deadline,
    /// Whether the mover wins each position.
    known: HashMap<Key, bool>,
}

impl Search<'_> {
    /// Whether this move wins, unless the time or the memory runs out first.
    fn wins_by(&mut self, piles: &[u8], Move { pile, taken }: Move) -> Option<bool> {
        let mut next = Key::default();
        next[..piles.len()].copy_from_slice(piles);
        next[pile] -= taken;
        next.sort();
        self.mover_wins(next).map(|other_wins| !other_wins)
    }

    fn mover_wins(&mut self, piles: Key) -> Option<bool> {
        if let Some(&wins) = self.known.get(&piles) {
            return Some(wins);
        } else if self.must_stop() {
            return None;
        }
        let (nim, mut wins) = (self.nim, false);
        for chosen in nim.legal(&piles) {
            wins = wins || self.wins_by(&piles, chosen)?;
        }
        self.known.insert(piles, wins);
        Some(wins)
    }

    fn must_stop(&self) -> bool {
        let positions = self.known.len();
        if positions.is_multiple_of(POSITIONS_BETWEEN_CHECKS) {
            self.effort.report(&format!("{positions} positions"), None);
        }
        self.deadline.has_passed()
            || self.effort.is_cancelled()
            || positions as u64 * BYTES_A_POSITION > self.effort.memory_bytes()
    }
}

/// Each legal move, and whether it wins, if that was found out.
fn verdicts(nim: &Nim, state: &State, effort: &Effort) -> Vec<(Move, Option<bool>)> {
    let mut search = Search { nim, effort, deadline: effort.deadline(), known: HashMap::new() };
    nim.legal(&state.piles).map(|chosen| (chosen, search.wins_by(&state.piles, chosen))).collect()
}

struct NimSolver;

houserules::capability!(NimSolver: Solver<Nim>);

impl Solver<Nim> for NimSolver {
    fn advise(&self, nim: &Nim, state: &State, effort: &Effort) -> Result<Advice, Error> {
        let verdicts = verdicts(nim, state, effort);
        if verdicts.is_empty() {
            return Err(Refusal::game_over().into());
        }
        let choices = verdicts.iter().map(|&(chosen, wins)| {
            Choice::new(
                nim.write_move(state, chosen),
                wins.map_or(0.0, |wins| if wins { 1.0 } else { -1.0 }),
            )
        });
        let is_proven = verdicts.iter().all(|(_, wins)| wins.is_some());
        Ok(Advice::new(choices.collect(), "1 wins, -1 loses, and 0 is not known", is_proven))
    }

    fn solve(&self, nim: &Nim, state: &State, effort: &Effort) -> Result<Solution, Error> {
        let verdicts = verdicts(nim, state, effort);
        if verdicts.iter().any(|(_, wins)| wins.is_none()) {
            return Ok(Solution::default().with("proven", "proven", false));
        }
        let mover_wins = verdicts.iter().any(|(_, wins)| *wins == Some(true));
        let value = if mover_wins == (state.mover == 0) { 1 } else { -1 };
        let solution = Solution::default()
            .with("value", "first player's result (1 is a win)", value)
            .with("proven", "proven", true);
        if effort.is_value_only() {
            return Ok(solution);
        }
        let rows = nim.takes.iter().map(|rule| {
            let given = verdicts.iter().filter(|(chosen, _)| rule.allows(chosen.taken));
            let winning = given.clone().filter(|(_, wins)| *wins == Some(true));
            (rule.id, vec![given.count() as f64, winning.count() as f64])
        });
        let columns = [("moves", "moves"), ("winning", "winning moves")];
        Ok(solution.with_table(Table::new("rules", &columns).with_rows(rows)))
    }
}

/// `score nim 3,4,5` lists the winning moves.
pub fn score(nim: &Nim, state: &State) -> Result<Report, Error> {
    let advice = NimSolver.advise(nim, state, &Effort::default())?;
    if !advice.proven {
        return Err(Error::Limit("these piles are too large to score".into()));
    }
    let winning = advice.moves.into_iter().filter(|choice| choice.value > 0.0);
    let winning: Vec<_> = winning.map(|choice| choice.text).collect();
    let text = match winning.len() {
        0 => "Every move loses.".into(),
        _ => format!("Take {}.", winning.join(" or ")),
    };
    Ok(Report::new(BTreeMap::from([("winning", winning)]), text))
}
