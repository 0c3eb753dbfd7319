//! Nothing is lost: saved games and high scores.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

use houserules::{Effort, Player, Random, Session};
use rstest::rstest;
use serde_json::json;

use crate::support::{Desk, assert_holds, files, fixture, game, script};

fn start(desk: &Desk, arguments: &str) -> Child {
    desk.command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn saved_moves(desk: &Desk) -> usize {
    Session::from_json(&desk.read("game.json")).unwrap().history().len()
}

#[rstest]
fn undo_and_resuming_work_in_every_game(
    #[values("yahtzee", "tenpin", "chess960", "oware")] name: &str,
) {
    let mut session = Session::new(
        &game(name),
        vec![Player::human("North"), Player::computer("South", 0)],
        3,
        None,
    )
    .unwrap();
    let (before, opening) = (session.to_json(), session.position().moves().remove(0));
    session.play(&opening).unwrap();
    while session.mover().is_some_and(|player| player.level.is_some()) {
        session.play(&session.computer_move(&Effort::default()).unwrap()).unwrap();
    }
    let mut resumed = Session::from_json(&session.to_json()).unwrap();
    assert_eq!(resumed.position().text(), session.position().text());
    assert!(resumed.undo() && !resumed.undo());
    assert_eq!(resumed.to_json(), before);
}

#[rstest]
#[case::dice("save-1-dice.json", "yahtzee")]
#[case::bowling("save-1-bowling.json", "five-pin")]
#[case::mancala("save-1-mancala.json", "oware")]
#[case::chess_as_pgn("save-1-chess.pgn", "chess960")]
fn a_version_1_save_opens(#[case] file: &str, #[case] name: &str) {
    let run =
        Desk::new().with(file, fixture(file)).run(&format!("play {name} --save {file} --json"), "");
    assert_holds(
        fixture("save-1-positions.txt"),
        &format!("{file} {}\n", run.json()["position"].as_str().unwrap()),
    );
}

#[test]
fn a_save_outlives_the_file_of_its_rules() {
    let desk = Desk::new().with("mine.toml", fixture("rule-set-1.toml"));
    desk.run("play mine.toml --position -/22555/0 --save game.json", "");
    let run =
        desk.with("mine.toml", "gone").run("play mine.toml --save game.json --json", "Full House");
    assert_eq!(run.json()["scores"], json!([30]));
}

#[rstest]
#[case::some_other_file("shopping: eggs".into(), "not a saved game")]
#[case::a_cut_off_save(fixture("save-1-mancala.json")[..99].into(), "damaged")]
#[case::a_newer_version(fixture("save-1-mancala.json").replace("\"version\": 1", "\"version\": 5"), "version 5")]
#[case::a_missing_rule(fixture("save-1-mancala.json").replace("must-feed", "must-share"), "unknown rule `must-share`")]
#[case::another_game(fixture("save-1-dice.json"), "not of `oware`")]
fn a_file_that_cannot_be_resumed_is_left_alone(#[case] contents: String, #[case] cause: &str) {
    let desk = Desk::new().with("game.json", &contents);
    let run = desk.run("play oware --save game.json", "0");
    assert_holds(&run.err, cause);
    assert_eq!((run.status, desk.read("game.json")), (2, contents));
}

#[test]
fn a_game_that_is_killed_at_any_moment_is_at_most_one_move_behind() {
    let mut random = Random::new(0);
    for seed in 0..200 {
        let desk = Desk::new();
        let mut child = start(
            &desk,
            &format!(
                "play oware --players computer:0,computer:0 --seed {seed} --save game.json --json"
            ),
        );
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        lines.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.below(8000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = lines.filter_map(|line| {
            serde_json::from_str::<serde_json::Value>(&line).ok()?["plies"].as_u64()
        });
        assert!(saved_moves(&desk) as u64 >= shown.last().unwrap_or(0));
    }
}

#[cfg(unix)]
#[rstest]
#[case::end_of_input("input", 0, "The input has ended")]
#[case::closed_pipe("pipe", 141, "The game stopped early")]
#[case::ctrl_c("interrupt", 130, "Interrupted")]
#[case::a_second_writer("writer", 2, "another program has changed it")]
fn every_way_of_stopping_leaves_a_save_and_says_so(
    #[case] way: &str,
    #[case] status: i32,
    #[case] message: &str,
) {
    let desk = Desk::new();
    let mut child = start(&desk, "play kalah --save game.json --json");
    let (mut input, mut output) =
        (child.stdin.take(), Some(BufReader::new(child.stdout.take().unwrap())));
    writeln!(input.as_ref().unwrap(), "0").unwrap();
    assert_holds(output.as_mut().unwrap().lines().nth(2).unwrap().unwrap(), "\"plies\":1");
    match way {
        "input" => drop(input.take()),
        "pipe" => drop(output.take()),
        "writer" => drop(desk.run("play kalah --save game.json", "8")),
        _ => drop(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status(),
        ),
    }
    if let Some(mut input) = input.as_ref().filter(|_| way != "interrupt") {
        // The other tests' children may hold the pipe open for a moment as they start. So this gives
        // the game something to print until it stops.
        input.write_all(b"7\n").unwrap();
        while input.write_all(b"help\n").is_ok() {}
    }
    let mut said = String::new();
    child.stderr.take().unwrap().read_to_string(&mut said).unwrap();
    assert_holds(said, message);
    assert_eq!(child.wait().unwrap().code(), Some(status));
    assert!(saved_moves(&desk) >= 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_last_save() {
    let desk = Desk::new();
    desk.run("play kalah --save game.json", "0");
    // A limit on the size of files fails a write as a full disk does.
    let mut shell = std::process::Command::new("sh");
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" play kalah --save game.json";
    shell.current_dir(desk.0.path()).args(["-c", script, env!("CARGO_BIN_EXE_houserules")]);
    let run = crate::support::Run::of(shell, b"7");
    assert_holds(&run.err, "cannot save to game.json");
    assert_eq!((run.status, saved_moves(&desk)), (2, 1));
}

#[test]
fn games_that_end_at_once_all_keep_their_scores() {
    let desk = Desk::new().with("high-scores.json", fixture("high-scores-1.json"));
    let mut children: Vec<_> =
        (0..8).map(|_| start(&desk, "play tenpin --set frames.count=1")).collect();
    for (pins, child) in children.iter_mut().enumerate() {
        writeln!(child.stdin.take().unwrap(), "{pins}\n0").unwrap();
    }
    assert!(children.iter_mut().all(|child| child.wait().unwrap().success()));
    let table = desk.run("high-scores tenpin --set frames.count=1 --json", "").json();
    let scores =
        table["scores"].as_array().unwrap().iter().map(|entry| entry["score"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(scores), [30, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(desk.run("high-scores tenpin --json", "").json()["scores"], json!([]));
}

#[test]
fn damaged_high_scores_are_not_overwritten() {
    let desk = Desk::new().with("high-scores.json", "{\"format\"");
    assert_holds(
        desk.run("play tenpin --set frames.count=1", "1\n1").err,
        "the score is not recorded",
    );
    assert_eq!(desk.read("high-scores.json"), "{\"format\"");
}

#[cfg(unix)]
#[test]
fn of_two_plays_on_one_save_only_one_moves() {
    for _ in 0..20 {
        let desk = Desk::new();
        desk.run("play kalah --save game.json", "");
        let mut children = ["0", "1"].map(|pit| {
            let mut child = start(&desk, "play kalah --save game.json --json");
            let mut output = BufReader::new(child.stdout.take().unwrap());
            output.read_line(&mut String::new()).unwrap();
            (child, output, pit)
        });
        for (child, _, pit) in &mut children {
            writeln!(child.stdin.take().unwrap(), "{pit}").unwrap();
        }
        let moved = children
            .iter_mut()
            .filter_map(|(child, ..)| child.wait().unwrap().success().then_some(()));
        assert_eq!((moved.count(), saved_moves(&desk)), (1, 1));
    }
}

#[cfg(unix)]
#[rstest]
fn a_signal_leaves_no_other_file(#[values("INT", "TERM", "HUP")] signal: &str) {
    for seed in 0..8 {
        let desk = Desk::new();
        let game = "chess-basic --without king-capture --players computer:0,computer:0";
        let mut child = start(&desk, &format!("play {game} --seed {seed} --save game.json --json"));
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        let interrupt = format!("kill -{signal} {}", child.id());
        std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
        std::io::copy(&mut output, &mut std::io::sink()).unwrap();
        child.wait().unwrap();
        assert_eq!(files(desk.0.path()), [desk.0.path().join("game.json")]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_save_that_is_yet_to_be_made_is_followed() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("game.json", desk.0.path().join("link.json")).unwrap();
    desk.run("play kalah --save link.json", "0");
    assert!(desk.0.path().join("link.json").is_symlink());
    assert_eq!(saved_moves(&desk), 1);
}

#[cfg(unix)]
#[rstest]
#[case::for_all_to_read("022", 0o644)]
#[case::for_a_group_to_write("007", 0o660)]
fn a_new_save_follows_the_umask(#[case] umask: &str, #[case] mode: u32) {
    use std::os::unix::fs::PermissionsExt;

    let (desk, mut shell) = (Desk::new(), std::process::Command::new("sh"));
    let script = format!("umask {umask}; exec \"$0\" play kalah --save game.json");
    shell.current_dir(desk.0.path()).args(["-c", &script, env!("CARGO_BIN_EXE_houserules")]);
    crate::support::Run::of(shell, b"0");
    let saved = std::fs::metadata(desk.0.path().join("game.json")).unwrap();
    assert_eq!(saved.permissions().mode() & 0o777, mode);
}

#[rstest]
fn a_long_game_from_a_pipe_is_saved_and_shown_whole(#[values("game.json", "game.pgn")] file: &str) {
    let (desk, moves) = (Desk::new(), "Nf3\nNf6\nNg1\nNg8\n".repeat(100) + "e4\n# the end\n");
    let rules = "chess --without fivefold-repetition --without seventy-five-moves";
    let played = desk.run(&format!("play {rules} --save {file} --json"), moves);
    assert_eq!(played.out.lines().count(), 2 + 401);
    assert_eq!(desk.run(&format!("play {rules} --save {file} --json"), "").json()["plies"], 401);
}

#[rstest]
fn a_name_from_a_save_stays_on_one_line(#[values("tenpin", "chess", "kalah")] name: &str) {
    let players = vec![Player::human("North\nerror: forged"), Player::human("South")];
    let mut session = Session::new(&game(name), players, 0, None).unwrap();
    let mut random = Random::new(0);
    while let Some(chosen) = session.mover().and(random.pick(&session.position().moves())) {
        session.play(chosen).unwrap();
    }
    let desk = Desk::new().with("game.json", session.to_json());
    for command in ["replay", "play"] {
        let flag = if command == "play" { "--save" } else { "--file" };
        let run = desk.run(&format!("{command} {name} {flag} game.json"), "");
        assert_holds(&run.out, "North error: forged");
        assert!(!run.out.contains("\nerror"), "{}", run.out);
    }
}

/// A desk with `large.toml`, whose scripts together are larger than a line of most files may be.
fn with_large_scripts(count: usize, filler: &str) -> Desk {
    let code = format!("fn best() {{ \"highest\" }} // {}", filler.repeat(32_000));
    let text = script("bowling", r#"role: "goal""#, &code);
    let names = Vec::from_iter((0..count).map(|number| format!("large{number}.rhai")));
    let set = format!("extends = \"tenpin\"\nadd = {names:?}\nset.frames.count = 1");
    names.iter().fold(Desk::new().with("large.toml", set), |desk, name| desk.with(name, &text))
}

#[test]
fn a_game_with_large_scripts_is_read_back_with_its_score() {
    let desk = with_large_scripts(34, "a");
    desk.run("play large.toml --save game.json", "3\n4");
    assert_eq!(
        desk.run("replay large.toml --file game.json --json", "").json()["scores"],
        json!([7])
    );
    assert_eq!(desk.run("high-scores large.toml --json", "").json()["scores"][0]["score"], 7);
}

#[test]
fn a_save_too_large_to_be_read_is_not_written() {
    let desk = with_large_scripts(80, "\u{7f}");
    let run = desk.run("play large.toml --save game.json", "");
    assert_holds(&run.err, "limit of 16 MiB");
    assert!(!desk.0.path().join("game.json").exists());
}

#[test]
fn a_table_that_cannot_be_read_is_kept_and_costs_the_others_nothing() {
    let bad = json!({ "rules": "a".repeat(17 << 20), "scores": "lost" });
    let file = json!({ "format": "houserules-high-scores", "version": 1, "tables": [bad] });
    let desk = Desk::new().with("high-scores.json", file.to_string());
    desk.run("play tenpin --set frames.count=1", "3\n4");
    let table = desk.run("high-scores tenpin --set frames.count=1 --json", "").json();
    assert_eq!(table["scores"][0]["score"], 7);
    assert_holds(&desk.read("high-scores.json")[17 << 20..], "\"scores\": \"lost\"");
}

#[cfg(unix)]
#[rstest]
#[case::a_save("play kalah --save game.json")]
#[case::a_playtests_record("playtest chess --games 1 --level 0 --save games.pgn")]
#[case::a_playtests_saves("playtest kalah --games 1 --level 0 --save games")]
#[case::a_new_script("new-rule dice mine --script")]
fn a_full_disk_leaves_no_file(#[case] arguments: &str) {
    let (desk, mut shell) = (Desk::new(), std::process::Command::new("sh"));
    let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}");
    shell.current_dir(desk.0.path()).args(["-c", &script, env!("CARGO_BIN_EXE_houserules")]);
    assert_eq!((crate::support::Run::of(shell, b"").status, files(desk.0.path()).len()), (2, 0));
}
