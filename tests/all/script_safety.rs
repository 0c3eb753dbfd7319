//! A script from a stranger: whatever it does ends in an error with its place, and nothing is lost.

use houserules::mancala::Mancala;
use houserules::{Effort, Error, Evaluator, Player, Session};
use rstest::rstest;

use crate::support::{Desk, assert_holds, script, scripted, set};

#[rstest]
#[case::a_loop_without_end("loop {}", "200000 operations in one call")]
#[case::a_loop_that_catches("loop { try { loop {} } catch {} }", "200000 operations in one call")]
#[case::endless_recursion("score(roll)", "48 deep")]
#[case::a_growing_array("let a = [1]; loop { a += a; }", "1000 items")]
#[case::a_growing_string("let s = \"a\"; loop { s += s; }", "4000 bytes")]
#[case::an_array_grown_item_by_item(
    "let a = []; a.pad(900, 0); let b = a; for i in 0..9 { b[i] = a }",
    "1000 items"
)]
#[case::a_chain_of_closures("let f = || 1; loop { let g = f; f = || g; }", "2000 variables")]
#[case::a_ring_of_closures(
    "let a = []; let f = || a; a = [f]; #{ f: f }.to_json()",
    "no `to_json`"
)]
#[case::padding_with_nothing("let s = \"\"; s.pad(9, \"\")", "one character")]
#[case::a_sort_that_contradicts_itself(
    "let a = []; a.pad(500, 0); let k = 0; a.sort(|x, y| { k += 1; k * k % 3 - 1 })",
    "not ()"
)]
#[case::sleep("sleep(9)", "no `sleep`")]
#[case::the_clock("timestamp()", "no `timestamp`")]
#[case::a_number_too_large("65536", "from 0 to 65535, not 65536")]
#[case::a_number_below_zero("-1", "not -1")]
#[case::a_wrong_type("\"ten\"", "not \"ten\"")]
#[case::no_answer("if false { 1 }", "not (); is an `if` missing its `else`?")]
#[case::a_word_that_means_nothing(
    "if upper(1) == \"upper\" { 1 } else { 0 }",
    "cannot be compared"
)]
#[case::a_guess_at_a_method("roll.upper()", "a Roll has no `upper`")]
#[case::an_overflow("9223372036854775807 + 1", "overflow")]
#[case::a_wrong_argument("roll.count(300)", "`count` takes a whole number from 0 to 255, not 300")]
#[case::a_misspelt_method("roll.summ()", "did you mean `sum`?")]
#[case::another_types_method("roll.name", "a Roll has no `name`; it has dice()")]
#[case::a_thrown_text("throw \"one\\ntwo\\x1b\"", "one two\\u001b")]
fn a_box_that_fails_is_refused_with_its_file_line_and_input(
    #[case] body: &str,
    #[case] cause: &str,
) {
    let set = scripted("yahtzee", r#"role: "box""#, &format!("fn score(roll) {{ {body} }}"));
    let error = set.build().map(drop).unwrap_err();
    assert!(matches!(error, Error::Script { rule: "mine", line: 3, .. }), "{error}");
    assert_holds(&error, "mine.rhai:3: in score(roll: 11111): ");
    assert_holds(&error, cause);
}

#[rstest]
#[case::eval(r#"role: "box""#, "fn score(roll) { eval(\"1\") }", "3: reserved keyword 'eval'")]
#[case::an_import(r#"role: "box""#, "import \"other\" as other;", "3: 'import' is a reserved")]
#[case::this(r#"role: "box""#, "fn grow() { this[0] = this }", "'this'")]
#[case::printing(r#"role: "box""#, "fn score(roll) { print(1) }", "3: reserved keyword 'print'")]
#[case::deep_brackets(r#"role: "box""#, &format!("fn score(roll) {{ {} }}", "(".repeat(9000)), "64 deep")]
#[case::a_long_text(r#"role: "box""#, &"// padding\n".repeat(3000), "the limit is 32768")]
#[case::a_loop_in_about("role: loop {}", "", "2: it went over the limit")]
#[case::an_unknown_role(r#"role: "bx""#, "", "2: unknown role `bx`; dice has bonus, box")]
#[case::an_unknown_key(r#"rol: "box""#, "", "2: `about` has no key `rol`")]
#[case::a_missing_function(
    r#"role: "box""#,
    "fn score() { 1 }",
    "3: the role \"box\" needs `fn score(roll)`"
)]
#[case::a_default_out_of_range(
    r#"role: "box", parameters: #{ n: #{ value: 7, range: 1..=6 } }"#,
    "",
    "`n`: it takes a whole number from 1 to 6"
)]
fn a_script_that_cannot_be_read_is_refused(
    #[case] about: &str,
    #[case] code: &str,
    #[case] said: &str,
) {
    let error = set("yahtzee").with_script("mine.rhai", &script("dice", about, code)).unwrap_err();
    assert_holds(&error, "mine.rhai:");
    assert_holds(&error, said);
}

#[rstest]
#[case::slow_for_a_whole_build(
    "yahtzee",
    r#"role: "box""#,
    "fn score(roll) { roll.dice(); for i in 0..90000 {} 1 }",
    "operations for building a game"
)]
#[case::an_answer_that_the_engine_refuses(
    "kalah -board",
    r#"role: "board""#,
    "fn pits() { 99 } fn stones() { 1 }",
    "mine.rhai: the rule `mine` breaks its contract"
)]
#[case::a_memory_past_its_size(
    "tenpin",
    r#"role: "remember""#,
    "fn size() { 2 } fn remember(view, pins, ended) { pins }",
    "its answer is 2, but a memory must be less than its `size`, which is 2"
)]
#[case::a_restriction_that_adds(
    "chess",
    r#"role: "restriction""#,
    "fn reason() { \"\" } fn restrict(view, moves) { moves.push(pass()) }",
    "`moves` must be some of the moves that it was given"
)]
#[case::a_restriction_that_returns(
    "chess",
    r#"role: "restriction""#,
    "fn reason() { \"\" } fn restrict(view, moves) { moves.filter(|it| true) }",
    "change `moves` itself"
)]
#[case::a_winner_who_is_not_playing(
    "kalah",
    r#"role: "referee""#,
    "fn outcome(board) { win(2) }",
    "there is no player 2"
)]
#[case::a_bowler_who_is_not_playing(
    "tenpin",
    r#"role: "order""#,
    "fn next(board, usual) { 9 }",
    "there is no player 9"
)]
#[case::files_of_one_name(
    "chess -algebraic",
    r#"role: "notation""#,
    "fn spelling() { algebraic().files(\"aabbccdd\".to_chars()) }",
    "have one name"
)]
fn a_set_does_not_start(
    #[case] base: &str,
    #[case] about: &str,
    #[case] code: &str,
    #[case] said: &str,
) {
    let start = scripted(base, about, code).build().and_then(|game| game.start());
    assert_holds(start.map(drop).unwrap_err(), said);
}

const CAPTURE: &str = r#"role: "capture""#;
/// It fails once a pit holds seven stones, which takes a few moves.
const FAILS_LATE: &str = "fn captures(sown) { if sown.in_pit(sown.last) == 7 { loop {} } [] }";

/// Without the failure, each of these would take far longer than a test may.
#[rstest]
fn a_failure_in_the_middle_of_a_search_ends_it() {
    let (set, effort) = (scripted("kalah board.stones=5", CAPTURE, FAILS_LATE), Effort::default());
    let start = || set.build().unwrap().start().unwrap();
    let typed: Mancala = set.evaluator().unwrap();
    let errors = [
        start().solve(&effort).err(),
        start().advise(&effort).err(),
        start().perft(30, &effort).err(),
        typed.solve(&typed.start(2, 0), &effort).err(),
    ];
    for error in errors {
        assert_holds(error.unwrap(), "mine.rhai:3: in captures(sown: from ");
    }
}

#[rstest]
fn a_failure_in_a_chess_count_names_the_position() {
    let code = "fn finish(view) { if view.side(\"black\").len() < 16 { 1 / 0 } }";
    let start = scripted("chess", r#"role: "ending""#, code).build().unwrap().start().unwrap();
    let error = start.perft(12, &Effort::default()).unwrap_err();
    assert_holds(&error, "in finish(view: ");
    assert_holds(&error, " b): division by zero");
}

#[rstest]
fn a_game_goes_on_after_a_failure() {
    let game = scripted("kalah", CAPTURE, FAILS_LATE).build().unwrap();
    let start = "1,6,1,1,1,1,0,1,1,1,1,1,1,0/1";
    let mut session = Session::new(&game, vec![Player::human("North"); 2], 0, Some(start)).unwrap();
    assert!(matches!(session.play("0"), Err(Error::Script { .. })));
    assert_eq!((session.position().text().as_str(), session.history().len()), (start, 0));
    assert!(session.position().advise(&Effort::default()).is_err());
    assert_eq!(session.play("5").map(<[_]>::len), Ok(1));
}

#[rstest]
#[case::a_persons_move("North,South", "0\n5\n", "North: 5")]
#[case::a_hint("North,South", "hint\n5\n", "North: 5")]
#[case::a_computers_search("computer,South", "5\n", "Computer: 5")]
fn the_terminal_keeps_the_game(#[case] players: &str, #[case] typed: &str, #[case] went_on: &str) {
    let desk = Desk::new().with("mine.rhai", script("mancala", CAPTURE, FAILS_LATE));
    let position = "1,6,1,1,1,1,0,1,1,1,1,1,1,0/1";
    let run = desk.run(
        &format!("play kalah --with mine.rhai --players {players} --position {position}"),
        typed,
    );
    assert_holds(&run.out, went_on);
    assert_holds(run.out + &run.err, "mine.rhai:3: in captures(");
}

#[rstest]
#[case::replay("replay kalah 0 --position 1,6,1,1,1,1,0,1,1,1,1,1,1,0/1", "")]
#[case::check("check kalah -", "0,7,1,8;GAME_OVER\n5,12,4,11,3,10,2;GAME_OVER")]
#[case::compare("compare kalah-3", "")]
fn a_command_gives_no_answer_after_a_failure(#[case] arguments: &str, #[case] input: &str) {
    let desk = Desk::new().with("mine.rhai", script("mancala", CAPTURE, FAILS_LATE));
    let run = desk.run(&format!("{arguments} --with mine.rhai"), input);
    assert_holds(&run.err, "mine.rhai:3: in captures(");
    assert_eq!(run.status, 2);
}
