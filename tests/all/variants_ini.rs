//! `FILE.ini:NAME` as a rule set.

use houserules::{Registry, RuleSet};
use rstest::rstest;
use serde_json::json;

use crate::page::ok;
use crate::support::{Desk, assert_holds, script};

const FILE: &str = "\
# Two variants.
[no-queens:chess]
queen = -
startFen = rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1
pieceToCharTable = PNBR.Kpnbr.k

# Camels for knights.
[camels:no-queens]
customPiece1 = n:C
stalemateValue = loss
flagPiece = k
flagRegion = d4 e5
";

fn load(file: impl AsRef<[u8]>, name: &str) -> Result<RuleSet, houserules::Error> {
    let desk = Desk::new().with("mine.ini", file);
    RuleSet::load(&format!("{}{name}", desk.0.path().join("mine.ini").display()))
}

#[rstest]
fn a_variant_inherits_from_its_file_and_from_a_built_in_one() {
    let run = Desk::new().with("mine.ini", FILE).run("moves mine.ini:camels --json", "");
    let moves = run.json()["moves"].clone();
    let has = |text: &str| moves.as_array().unwrap().contains(&json!(text));
    assert_eq!([has("b1c4"), has("e1d1"), has("b1c3")], [true, true, false]);
}

#[rstest]
#[case::crlf_and_a_mark(format!("\u{feff}{}", FILE.replace('\n', "\r\n")))]
#[case::no_spaces(FILE.replace(" = ", "="))]
#[case::indented(FILE.replace('\n', " \n\t"))]
#[case::other_comments(FILE.replace('#', ";"))]
#[case::a_key_twice(FILE.replace("stalemateValue", "stalemateValue = win\nstalemateValue"))]
#[case::older_spellings(FILE.replace("flagRegion = d4 e5", "whiteFlag = d4 e5\nblackFlag = d4 e5"))]
fn a_file_as_people_save_it_gives_the_same_set(#[case] file: String) {
    assert_eq!(load(file, ":camels").unwrap().to_toml(), load(FILE, ":camels").unwrap().to_toml());
}

#[rstest]
#[case::a_rank("promotionRank = 7", "promotionRegionWhite = *7 *8\npromotionRegionBlack = *1 *2")]
#[case::double_steps(
    "doubleStepRank = 3",
    "doubleStepRegionWhite = *2 *3\ndoubleStepRegionBlack = *6 *7"
)]
#[case::a_drop_region("whiteDropRegion = *1", "dropRegionWhite = *1")]
fn an_older_key_means_what_the_newer_does(#[case] older: &str, #[case] newer: &str) {
    let read = |keys| load(format!("[mine:crazyhouse]\n{keys}"), "").unwrap();
    assert_eq!(read(older).differences(&read(newer)), [""; 0]);
    assert_ne!(read(older).differences(&read("")), [""; 0]);
}

#[rstest]
#[case::an_unknown_option(
    "castlingWins = q",
    "line 3: no rule answers to the option `castlingWins`"
)]
#[case::an_unknown_value(
    "wallingRule = edge",
    "line 3: no rule answers to the option `wallingRule`"
)]
#[case::a_bad_flag("mustCapture = maybe", "line 3: `mustCapture` takes true or false, not `maybe`")]
#[case::too_large_a_board(
    "maxRank = 17",
    "line 3: `maxRank` takes a file or a rank, up to p or 16"
)]
#[case::a_bad_square("flagRegion = e4 z9", "line 3: `flagRegion` takes squares")]
#[case::no_such_piece("promotionPieceTypes = qx", "line 3: `promotionPieceTypes` names `x`")]
#[case::no_value("mustCapture", "line 3: `mustCapture` is not written KEY = VALUE")]
#[case::a_pair_of_options(
    "blastOnCapture = true",
    "line 3: `blastOnCapture` cannot be played with a king"
)]
#[case::a_move_that_the_peer_lacks(
    "customPiece1 = x:DD",
    "line 3: `customPiece1` cannot be played"
)]
fn what_cannot_be_played_is_refused_by_its_line(#[case] line: &str, #[case] reason: &str) {
    let file = format!("[mine:chess]\ncastling = false\n{line}\n[child:mine]\n[other:chess]\n");
    for name in [":mine", ":child"] {
        assert_holds(load(&file, name).unwrap_err(), &format!("mine.ini: {reason}"));
    }
    assert!(load(&file, ":other").unwrap().build().is_ok());
}

#[rstest]
#[case::no_name(FILE, "", "it holds 2 rule sets")]
#[case::a_misspelt_name(FILE, ":camel", "camels")]
#[case::no_variant("", "", "it holds no rule set")]
#[case::no_parent("[a:b]", "", "line 1: there is no variant `b`")]
#[case::a_circle("[a:b]\n[b:a]", ":a", "line 2: there is no variant `a`")]
fn a_variant_that_is_not_there_is_refused(
    #[case] file: &str,
    #[case] name: &str,
    #[case] reason: &str,
) {
    assert_holds(load(file, name).unwrap_err(), reason);
}

#[rstest]
fn it_takes_a_script_and_is_converted_to_toml() {
    let no_moves = script("chess", r#"role: "ending""#, r#"fn finish(view) { win("black") }"#);
    let desk = Desk::new().with("mine.ini", FILE).with("ends.rhai", no_moves);
    let toml = desk.run("show mine.ini:camels --with ends.rhai --toml", "").out;
    let run = Desk::new().with("camels.toml", toml).run("replay camels.toml --json", "");
    assert_eq!(run.json()["winners"], json!([2]));
}

#[rstest]
fn the_page_lists_a_files_variants_and_opens_the_one_that_is_chosen() {
    let open = |chosen: Option<usize>| {
        let variant = json!({ "set": "chess" });
        ok(
            json!({ "call": "open", "name": "mine.ini", "text": FILE, "chosen": chosen, "variant": variant }),
        )
    };
    assert_eq!(
        open(None)["games"][1],
        json!({ "title": "camels", "about": "Camels for knights." })
    );
    let book = ok(json!({ "call": "rules", "variant": open(Some(1))["variant"] }));
    let opened = RuleSet::from_toml(book["file"].as_str().unwrap()).unwrap();
    assert_eq!(opened.differences(&load(FILE, ":camels").unwrap()), [""; 0]);
}

/// The conformance check sees only the sets that are listed.
#[rstest]
fn every_name_of_a_set_can_be_played() {
    for name in Registry::get().unwrap().set_names() {
        assert_eq!(RuleSet::built_in(name).and_then(|set| set.build()).err(), None, "{name}");
    }
}
