//! `check --mutants`, `cases` and `check --program`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, assert_holds};

fn missed(set: &str, cases: &str) -> String {
    Desk::new().run(&format!("check {set} - --mutants --json"), cases).json()["files"][0]["missed"]
        .to_string()
}

#[rstest]
#[case::a_missing_rule(
    "0;0,4,4,4,3,3,0,3,3,3,3,3,3,0",
    "3,0;0,4,4,0,4,4,5,3,3,0,3,3,3,0",
    "It lacks `extra-turn`"
)]
#[case::a_parameter("6;STORE_BIN", ";3,3,3,3,3,3,0,3,3,3,3,3,3,0", "`board.stones` is 4")]
#[case::an_order_of_codes("7;WRONG_PLAYER", "0,0;WRONG_PLAYER", "WRONG_PLAYER and EMPTY_BIN")]
#[case::the_edge_of_the_board("99;NO_SUCH_BIN", "14;NO_SUCH_BIN", "the number after the last bin")]
#[case::playing_on("6;STORE_BIN", "6,0;STORE_BIN", "plays on")]
#[case::a_mistake(
    "3,0;0,4,4,0,4,4,5,3,3,0,3,3,3,0",
    "3,0,7;0,4,4,0,4,4,5,0,4,1,4,3,3,0",
    "A capture earns another move"
)]
fn only_a_case_that_shows_a_mutant_catches_it(
    #[case] lazy: &str,
    #[case] sharp: &str,
    #[case] mutant: &str,
) {
    assert_holds(missed("kalah-3", lazy), mutant);
    assert!(!missed("kalah-3", sharp).contains(mutant));
}

#[rstest]
fn a_wrong_case_catches_nothing() {
    let json = Desk::new().run("check kalah-3 - --mutants --json", "3,0;1,2,3").json();
    assert_eq!((&json["files"][0]["caught"], &json["failed"]), (&json!(0), &json!(1)));
}

#[rstest]
fn a_mutant_that_is_no_different_does_not_count() {
    assert!(
        !missed("kalah-3 --set board.stones=1 --set board.pits=2", "2;STORE_BIN")
            .contains("laps the board")
    );
}

#[rstest]
fn generated_cases_pass_and_catch_every_mutant(
    #[values("kalah-3", "tenpin", "yacht", "oware")] set: &str,
) {
    let cases = Desk::new().run(&format!("cases {set} --count 20"), "").out;
    let json = Desk::new().run(&format!("check {set} - --mutants --json"), &cases).json();
    assert_eq!((&json["passed"], &json["files"][0]["missed"]), (&json!(20), &json!([])));
    let lengths =
        cases.lines().skip(1).map(|line| line.split(';').next().unwrap().matches(',').count());
    assert!(lengths.is_sorted());
}

#[rstest]
fn the_same_seed_gives_the_same_cases() {
    let cases = |seed| {
        Desk::new()
            .run(&format!("cases tenpin --set frames.count=2 --count 5 --seed {seed}"), "")
            .out
    };
    assert_eq!((cases(1), cases(1).lines().count()), (cases(1), 6));
    assert_ne!(cases(1), cases(2));
}

#[rstest]
fn players_are_not_offered_a_mistake() {
    assert!(!Desk::new().run("list mancala", "").out.contains("sows-both-stores"));
}

/// One frame of open bowling, by a shell script that does `slip` on a first ball of 3.
#[cfg(unix)]
fn class(slip: &str) -> Desk {
    let program = format!(
        "while IFS=, read a b; do if [ \"$a\" = 3 ]; then {slip}; fi; if [ -z \"$b\" ]; then echo INCOMPLETE; else echo $((a + b)); fi; done"
    );
    let desk =
        Desk::new().with("program.sh", program).with("buffered.sh", "sh program.sh | tac | tac");
    desk.with("a.cases", "1,2;3\n3,4;7\n5,4;9\n").with("b.cases", "2,2;4\n1,1;99\n")
}

#[cfg(unix)]
fn check(desk: &Desk, arguments: &str) -> crate::support::Run {
    desk.run(&format!("check tenpin --set frames.count=1 {arguments}"), "")
}

#[cfg(unix)]
#[rstest]
#[case::crashes("echo oops >&2; exit 7", "oops")]
#[case::hangs("sleep 100", "printed nothing")]
#[case::floods("yes", "printed `y` and then `y`")]
#[case::prints_a_note("echo here", "standard error")]
#[case::skips_a_line("continue", "without a result")]
fn a_program_in_trouble_fails_that_case_alone(
    #[case] slip: &str,
    #[case] reason: &str,
    #[values("program", "buffered")] name: &str,
) {
    let json =
        check(&class(slip), &format!("a.cases --program sh~{name}.sh --time 2 --json")).json();
    let failure = &json["failures"][0];
    assert_eq!(
        json!([json["passed"], json["failed"], failure["line"]]),
        json!([2, 1, 2]),
        "{json}"
    );
    // A flood that is held back looks like a hang.
    assert_holds(
        &failure["reason"],
        if (slip, name) == ("yes", "buffered") { "stopped" } else { reason },
    );
}

#[cfg(unix)]
#[rstest]
fn a_failure_shows_its_shortest_start() {
    let json = check(&class("b=5"), "a.cases --program sh~program.sh --json").json();
    assert_eq!(
        json["failures"][0]["shortest"],
        json!({ "moves": "3", "expected": "INCOMPLETE", "actual": "8" })
    );
}

#[cfg(unix)]
#[rstest]
fn a_wrong_case_is_blamed_on_its_file() {
    let json = check(&class("true"), "a.cases b.cases --program sh~program.sh --json").json();
    let blamed = (
        &json["failures"][0]["file"],
        &json["failures"][0]["program"],
        &json["programs"][0]["failed"],
    );
    assert_eq!(blamed, (&json!("b.cases"), &Value::Null, &json!(0)));
}

#[cfg(unix)]
#[rstest]
fn the_table_says_who_tripped_up_whom() {
    let desk = class("b=5");
    let run =
        check(&desk, "a.cases b.cases --program sh~program.sh --program cat --csv --report a.html");
    let rows = [
        "file,right cases,wrong cases,trips up,sh program.sh,cat",
        "a.cases,3,0,2,1,3",
        "b.cases,1,1,1,0,1",
    ];
    assert_eq!((run.status, Vec::from_iter(run.out.lines())), (1, rows.into()));
    assert_holds(desk.read("a.html"), "b.cases is wrong at line 2");
}

#[cfg(unix)]
#[rstest]
fn a_program_is_given_counts_and_not_marks() {
    let desk = class("true").with("marks.cases", "-,5;5");
    assert_eq!(check(&desk, "marks.cases --program sh~program.sh").status, 0);
}

#[cfg(unix)]
#[rstest]
#[case::no_shell_runs_it("nothing;touch~made", "could not be started")]
#[case::an_open_quote("sh~'program.sh", "quote")]
#[case::no_words("~", "names no program")]
fn a_command_that_cannot_run_is_an_error(#[case] command: &str, #[case] cause: &str) {
    let desk = class("true");
    let run = check(&desk, &format!("a.cases --program {command}"));
    assert_eq!((run.status, desk.0.path().join("made").exists()), (2, false));
    assert_holds(run.out + &run.err, cause);
}
