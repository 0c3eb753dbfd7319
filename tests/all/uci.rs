//! `houserules uci`, as a GUI drives it.

use rstest::rstest;

use crate::support::{Desk, assert_holds};

const MINE: &str = "[forced:chess]\nmustCapture = true\n[lacking:chess]\ncastlingWins = q\n";

/// The answers to these commands, which have `;` between them.
fn answers(commands: &str) -> String {
    let run = Desk::new().with("mine.ini", MINE).run("uci", commands.replace(';', "\r\n"));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.out
}

fn in_variant(name: &str, commands: &str) -> String {
    answers(&format!("setoption name UCI_Variant value {name};{commands}"))
}

#[rstest]
fn it_offers_the_variants_that_it_can_play() {
    let out = answers("setoption name VariantPath value mine.ini;uci");
    let line = out.lines().find(|line| line.contains("UCI_Variant")).unwrap();
    let offered = Vec::from_iter(line.split(" var "));
    let names = ["3check", "shogi", "forced", "lacking", "chess-basic", "yahtzee"];
    assert_eq!(names.map(|name| offered.contains(&name)), [true, true, true, false, false, false]);
    assert_holds(&out, "`lacking` is left out: mine.ini: line 4");
    assert!(out.ends_with("uciok\n"));
}

#[rstest]
#[case::castling("chess", "fen 4k3/8/8/8/8/8/8/4K2R w K", "e1g1")]
#[case::onto_the_rook("fischerandom", "fen 4k3/8/8/8/8/8/8/4K2R w K", "e1h1")]
#[case::a_drop("crazyhouse", "startpos moves e2e4 d7d5 e4d5 a7a6", "P@e4")]
#[case::a_promoted_form("shogi", "startpos moves c3c4 g7g6", "b2h8+")]
#[case::a_promoted_drop("kyotoshogi", "fen k4/5/5/5/4K[P] w", "+P@c3")]
#[case::a_gate("seirawan", "startpos", "g1f3h")]
#[case::the_duck("duck", "startpos moves e2e4,e4e6", "d7d5,d5e5")]
#[case::a_trail("snailtrail", "startpos", "a1b2,b2a1")]
#[case::a_pass("janggi", "startpos moves e2e2", "e9e9")]
#[case::the_tenth_rank("xiangqi", "startpos moves b3b10", "a10b10")]
fn a_move_is_written_as_the_peer_writes_it(
    #[case] name: &str,
    #[case] position: &str,
    #[case] text: &str,
) {
    let word = if position.contains("moves") { "" } else { "moves" };
    let out = in_variant(
        name,
        &format!("position {position};go perft 1;position {position} {word} {text}"),
    );
    assert_holds(&out, &format!("\n{text}: 1\n"));
    assert!(!out.contains("error"), "{out}");
}

#[rstest]
#[case::chess("chess", 3, 8_902)]
#[case::a_wall_is_part_of_its_move("duck", 2, 379_440)]
fn perft_counts_whole_turns(#[case] name: &str, #[case] depth: u32, #[case] nodes: u64) {
    assert_holds(
        in_variant(name, &format!("go perft {depth}")),
        &format!("Nodes searched: {nodes}\n"),
    );
}

#[rstest]
#[case::by_depth("go depth 3")]
#[case::by_nodes("go nodes 2000")]
#[case::on_a_clock_that_has_run_out("go wtime -5 btime 1000")]
fn it_finds_a_mate(#[case] go: &str) {
    let out = answers(&format!("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w;{go}"));
    assert_holds(&out, "score mate 1");
    assert!(out.ends_with("bestmove a1a8\n"), "{out}");
}

#[rstest]
fn an_endless_search_answers_once_it_is_stopped() {
    let out = answers("go infinite;isready;stop");
    let lines = Vec::from_iter(
        out.lines().filter_map(|line| line.split(' ').next()).filter(|word| *word != "info"),
    );
    assert_eq!(lines, ["readyok", "bestmove"]);
}

#[rstest]
fn it_reports_several_moves_and_keeps_to_those_that_it_is_given() {
    let out = answers("setoption name MultiPV value 3;go depth 2 searchmoves a2a3 h2h3");
    assert_eq!(out.lines().filter(|line| line.starts_with("info depth 2")).count(), 2, "{out}");
    assert!(out.ends_with("bestmove a2a3\n") || out.ends_with("bestmove h2h3\n"), "{out}");
}

#[rstest]
#[case::in_play("startpos")]
#[case::taking_the_king("fen k7/8/8/8/8/8/8/R3K3 w")]
fn its_move_has_a_wall(#[case] position: &str) {
    let out = in_variant("duck", &format!("position {position};go depth 1"));
    assert_holds(out.lines().last().unwrap(), ",");
}

#[rstest]
#[case::an_illegal_move("position startpos moves e2e5", "`e2e5`")]
#[case::a_bad_fen("position fen 8/8 w", "8 ranks")]
#[case::an_unknown_variant("setoption name UCI_Variant value shogy", "shogi")]
#[case::another_game("setoption name UCI_Variant value yahtzee", "not a set for chess")]
fn it_plays_no_move_in_a_position_that_it_could_not_read(
    #[case] command: &str,
    #[case] reason: &str,
) {
    let out = answers(&format!("{command};go depth 1"));
    assert_holds(&out, reason);
    assert!(out.ends_with("bestmove (none)\n"), "{out}");
}
