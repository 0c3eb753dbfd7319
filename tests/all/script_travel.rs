//! A script's text goes wherever its set is stored.

use houserules::{Player, RuleSet, Session};
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{ALL_EVEN, Desk, assert_holds, fixture, script, set};

#[rstest]
#[case::plain("")]
#[case::quotes_and_backslashes(r#"// """ '''' \n \ """"""" "#)]
#[case::controls_and_other_letters("//\t\x1b\x7f\u{202e} Zoë “王”")]
fn a_set_file_holds_the_text(#[case] remark: &str) {
    let text = format!("{ALL_EVEN}{remark}");
    let desk = Desk::new().with("all_even.rhai", &text);
    let file = desk.run("show yahtzee --with all_even.rhai,all_even.rhai~as~more --toml", "").out;
    let read = RuleSet::from_toml(&file).unwrap();
    assert!(file.starts_with("version = 2\n"));
    assert_eq!(read.entries().last().unwrap().0.script().unwrap().trim_end(), text.trim_end());
    assert_eq!(read.to_toml(), file);
}

#[rstest]
fn version_1_is_written_when_it_is_enough() {
    let rules = set("yahtzee").with_script("all_even.rhai", ALL_EVEN).unwrap();
    let versions = [rules.clone(), rules.without("all-even").unwrap()].map(|rules| {
        let session = Session::new(&rules.build().unwrap(), vec![Player::human("North")], 0, None);
        let save: Value = serde_json::from_str(&session.unwrap().to_json()).unwrap();
        (save["version"].clone(), rules.to_toml()[..11].to_owned())
    });
    assert_eq!(versions, [(json!(2), "version = 2".into()), (json!(1), "version = 1".into())]);
}

#[rstest]
#[case::json("game.json")]
#[case::pgn("game.pgn")]
fn a_game_resumes_under_its_script_after_the_file_has_changed_or_gone(#[case] save: &str) {
    let again =
        script("chess", r#"role: "turn""#, "fn moves_again(made) { made.chosen.to == \"e4\" }");
    let play = format!("play chess --with mine.rhai --save {save}");
    let desk = Desk::new().with("mine.rhai", &again);
    desk.run(&play, "d4\n");
    let desk = desk.with("mine.rhai", again.replace("e4", "d5"));
    assert_holds(
        desk.run(&play, "d5\n").err,
        "keeps its own rules: - mine, + mine.rhai, with another text",
    );
    std::fs::remove_file(desk.0.path().join("mine.rhai")).unwrap();
    assert_holds(&desk.run(&format!("{play} --json"), "e4\n").json()["position"], "RNBQKBNR w");
}

#[rstest]
fn a_stored_set_reads_no_file() {
    let path = format!("{}/examples/kismet/flush.rhai", crate::support::ROOT);
    let error =
        RuleSet::from_toml(&format!("extends = \"yahtzee\"\nadd = [{path:?}]")).unwrap_err();
    assert_holds(error, "no file is read");
}

#[rstest]
fn high_scores_go_by_the_text() {
    let pity = script("bowling", r#"role: "bonus""#, "fn points(frame, next) { 5 }");
    let rules = "tenpin --set frames.count=1 --with pity.rhai";
    let desk = Desk::new().with("pity.rhai", &pity);
    let version = |desk: &Desk| {
        serde_json::from_str::<Value>(&desk.read("high-scores.json")).unwrap()["version"].clone()
    };
    desk.run("play tenpin --set frames.count=1", "1\n1\n");
    assert_eq!(version(&desk), 1);
    desk.run(&format!("play {rules}"), "3\n4\n");
    assert_eq!(version(&desk), 2);
    let scores =
        |desk: &Desk| desk.run(&format!("high-scores {rules} --json"), "").json()["scores"].clone();
    let desk = desk.with("pity.rhai", pity.replace('5', "6"));
    assert_eq!(scores(&desk), json!([]));
    let desk = desk.with("pity.rhai", pity.replace('\n', "\r\n"));
    assert_eq!(scores(&desk), json!([{ "name": "Player 1", "score": 12 }]));
}

#[rstest]
fn files_of_version_2_open() {
    let session = Session::from_json(&fixture("save-2-dice.json")).unwrap();
    assert_eq!(session.position().scores(), [30]);
    let desk = Desk::new().with("mine.toml", fixture("rule-set-2.toml"));
    let desk = desk.with("high-scores.json", fixture("high-scores-2.json"));
    assert_eq!(desk.run("score mine.toml 22446 --json", "").json()["boxes"]["all-even"], 30);
    assert_eq!(desk.run("high-scores mine.toml --json", "").json()["scores"][0]["name"], "North");
}
