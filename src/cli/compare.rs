//! `compare`: two rule sets are solved if they can be, and playtested if they cannot.

use std::time::{Duration, Instant};

use clap::Args;
use kernel::comparison::{self, Exact, Summary};
use kernel::{Error, Findings, Game, RuleSet, Solution};
use serde_json::json;

use super::flags::{self, Budget, Changes, Computers};
use super::output::Output;
use super::watch::Watch;
use super::{figures, playtest};

/// The default of `--time`.
const USUAL_TIME: Duration = Duration::from_secs(20);
/// The share of the time that solving each set may take.
const SHARE_TO_SOLVE: f64 = 0.4;
/// With this many games, a score is known to within about one percentage point.
const ENOUGH_GAMES: u64 = 10_000;

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("Take about this many seconds [default: 20]")))]
pub struct Compare {
    /// The rule set to start from
    #[arg(value_name = "SET")]
    first: String,
    /// The set to compare it with, after any --with, --without and --set [default: the first set]
    #[arg(value_name = "SET")]
    second: Option<String>,
    #[command(flatten)]
    changes: Changes,
    /// Play this many games of each set, even if they can be solved [default: as many as there is
    /// time for]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    #[command(flatten)]
    computers: Computers,
    /// Bowling: compare the scores of a bowler who has this average under the usual rules [default:
    /// 150]
    #[arg(long, value_name = "SCORE")]
    average: Option<f64>,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    watch: Watch,
}

/// What could be worked out for one set.
struct Solved {
    solution: Solution,
    for_average: Option<Solution>,
    exact: Option<Exact>,
    /// Who wins with the best play, in words.
    result: Option<String>,
    is_too_large: bool,
}

impl Solved {
    fn preferred(&self) -> &Solution {
        comparison::preferred(&self.solution, self.for_average.as_ref())
    }
}

impl Compare {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let mut cache = None;
        self.watch.run(out, |out| self.compare(&mut cache, out))
    }

    /// With `--watch`, `cache` keeps the first set's file and solution from one run to the next.
    fn compare(&self, cache: &mut Option<(String, Solved)>, out: &mut Output) -> Result<(), Error> {
        let (began, games) = (Instant::now(), self.games_to_compare()?);
        let (time, file) = (self.budget.time.unwrap_or(USUAL_TIME), games[0].set().to_toml());
        // The second set is the one being edited, so it goes first and its errors show at once.
        let after = self.solve(&games[1], time.mul_f64(SHARE_TO_SOLVE))?;
        // One value alone is of little use, so if the second was not found, the first gets little
        // time.
        let share = if after.exact.is_some() { SHARE_TO_SOLVE } else { 0.05 };
        let before = match cache.take() {
            Some((earlier, solved)) if earlier == file && solved.exact.is_some() => solved,
            _ => self.solve(&games[0], time.mul_f64(share))?,
        };
        let solved = [&cache.insert((file, before)).1, &after];
        let is_settled =
            solved.iter().all(|it| it.exact.as_ref().is_some_and(|exact| exact.is_whole));
        let time_left = time.saturating_sub(began.elapsed()).max(time / 5);
        let playtests = if is_settled && self.games.is_none() && !self.computers.are_asked_for() {
            Vec::new()
        } else {
            self.play(&games, solved.iter().any(|it| it.is_too_large), time_left)?
        };
        report(games.each_ref().map(Game::set), solved, &playtests, is_settled, out)
    }

    fn games_to_compare(&self) -> Result<[Game; 2], Error> {
        let first = RuleSet::load(&self.first)?;
        let second =
            self.changes.apply(RuleSet::load(self.second.as_ref().unwrap_or(&self.first))?)?;
        if first.game() != second.game() {
            let (first, second) = (first.game(), second.game());
            return Err(Error::Unsupported(format!(
                "the sets cannot be compared: one set is for {first} and the other for {second}"
            )));
        }
        self.budget
            .spend(|effort| Ok([flags::build(&first, &effort)?, flags::build(&second, &effort)?]))
    }

    fn solve(&self, game: &Game, time: Duration) -> Result<Solved, Error> {
        let start = game.start()?;
        self.budget.spend(|effort| {
            let (timed, effort) = (effort.clone().time(time).started(), effort.untimed());
            // An exact solve always ends, and has no partial answer, so only `--time` stops it.
            let exact = if self.budget.time.is_some() { &timed } else { &effort };
            let for_average = match start.solve_for_average(self.average, exact) {
                Err(Error::Unsupported(_) | Error::Limit(_) | Error::OutOfTime { .. })
                    if self.average.is_none() =>
                {
                    None
                }
                solution => Some(solution?),
            };
            let solver = if game.reviews() { exact } else { &timed };
            let solution = start.solve(&solver.clone().proof_only());
            let is_too_large = matches!(solution, Err(Error::Limit(_) | Error::OutOfTime { .. }));
            let solution = match solution {
                Err(_) if is_too_large => Solution::default().with("proven", "proven", false),
                Err(Error::Unsupported(_)) => Solution::default()
                    .with("perft_1", "first moves", start.perft(1, &effort)?)
                    .with("perft_4", "sequences of 4 plies", start.perft(4, &effort)?),
                solution => solution?,
            };
            let exact = Exact::of(&solution, for_average.as_ref(), game);
            let result = comparison::proven_result(&solution, game);
            Ok(Solved { solution, for_average, exact, result, is_too_large })
        })
    }

    fn play(
        &self,
        games: &[Game; 2],
        is_too_large: bool,
        time: Duration,
    ) -> Result<Vec<Findings>, Error> {
        let mut playtest = self.computers.playtest().games(self.games.unwrap_or(ENOUGH_GAMES));
        // The solver would have given one player's score, so that is what is sampled.
        if is_too_large && self.computers.may_be_alone() {
            playtest = playtest.players(*games[0].players().start());
        }
        // `--games` without `--time` means that all the games are played.
        let is_timed = self.games.is_none() || self.budget.time.is_some();
        self.budget.spend(|effort| {
            // If one set's computer must do without tables, it is only fair that both do.
            let effort = if is_too_large { effort.memory_mib(0) } else { effort };
            let effort = if is_timed { effort.time(time) } else { effort };
            playtest.run_side_by_side(games, &effort)
        })
    }
}

fn report(
    sets: [&RuleSet; 2],
    solved: [&Solved; 2],
    playtests: &[Findings],
    is_settled: bool,
    out: &mut Output,
) -> Result<(), Error> {
    let [before, after] = solved.map(Solved::preferred);
    let [old, new] = solved.map(|it| it.exact.as_ref());
    let exact = old.zip(new).map(|(old, new)| comparison::of_values(old, new));
    let is_exact = exact.is_some();
    let sampled = playtests.first().zip(playtests.last()).map(|(old, new)| {
        let mut summary = comparison::of_playtests(old, new);
        // The exact figures may be for other players than these.
        if is_exact {
            summary.remarks.push(format!("Those games were played at {}.", new.played_at));
        }
        summary
    });
    let summaries = if is_settled { [exact, sampled] } else { [sampled, exact] };
    let summary = summaries.into_iter().flatten().reduce(Summary::followed_by);
    let mut summary = summary.expect("sets that are not solved are played");
    for (rules, solved) in ["first", "second"].iter().zip(solved).filter(|_| !is_exact) {
        let proof =
            |result| format!("It is proven for the {rules} set, with the best play: {result}.");
        summary.remarks.splice(..0, solved.result.as_ref().map(proof));
    }

    let (differences, names) = (sets[0].differences(sets[1]), sets.map(RuleSet::name));
    let mut value = json!(summary);
    value["sets"] = json!(names);
    value["differences"] = json!(differences);
    value["solutions"] = json!(solved.map(|it| &it.solution));
    if solved[0].for_average.is_some() {
        value["for_average"] = json!([before, after]);
    }
    if !playtests.is_empty() {
        value["playtests"] = json!(playtests);
    }
    out.report(&value, || {
        let names = [names[0], if names[0] == names[1] { "changed" } else { names[1] }];
        let mut parts = vec![[vec![summary.headline], summary.remarks].concat().join("\n")];
        parts.push(if differences.is_empty() {
            "The rules are the same.".into()
        } else {
            differences.join("\n")
        });
        if is_exact {
            parts.push(figures::side_by_side(&[(names[0], before), (names[1], after)]));
        }
        if !playtests.is_empty() {
            parts.push(playtest::tables(&names, playtests));
        }
        parts.join("\n\n")
    })
}
