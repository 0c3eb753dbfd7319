//! `playtest` and `compare` say only what their games support.

use houserules::{Effort, Playtest};
use rstest::rstest;

use crate::support::{Desk, assert_holds, game, solved_value};

#[rstest]
#[case::chess("gardner", &[1, 2, 3])]
#[case::mancala("oware", &[1, 2, 3])]
#[case::one_level_if_it_is_named("oware --level 2", &[2])]
#[case::dice_have_one_strength("yacht", &[3])]
fn games_are_played_at_several_strengths(#[case] arguments: &str, #[case] levels: &[u64]) {
    let json = Desk::new().run(&format!("playtest {arguments} --games 6 --json"), "").json();
    let strengths = json["strengths"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(strengths.iter().map(|it| it["levels"][0].as_u64().unwrap())),
        levels
    );
    assert_eq!(json["first_player"], strengths[levels.len() - 1]["first_player"]);
    assert!(json["settled"].is_boolean());
}

#[rstest]
fn a_proof_comes_before_the_games() {
    let run = Desk::new().run("playtest kalah-3 --set board.pits=3 --games 10", "");
    assert_holds(
        run.out.lines().next().unwrap(),
        "proven, with the best play: The first player wins by 2",
    );
}

#[rstest]
fn the_strongest_computers_favour_the_proven_winner(
    #[values((2, 3), (3, 3), (3, 4), (3, 6), (4, 2), (4, 3), (5, 2))] board: (u8, u8),
) {
    let recipe = format!("kalah board.pits={} board.stones={}", board.0, board.1);
    let findings =
        Playtest::default().games(30).levels(&[4]).run(&game(&recipe), &Effort::default()).unwrap();
    assert!(
        (findings.first_player.value - 0.5) * solved_value(&recipe) > 0.0,
        "{:?}",
        findings.verdict()
    );
}

#[rstest]
fn strengths_that_disagree_leave_the_question_open() {
    // The first player wins this board, but only by a line that weak computers do not see.
    let findings = Playtest::default()
        .games(200)
        .run(&game("kalah board.pits=5 board.stones=2"), &Effort::default());
    let findings = findings.unwrap();
    assert!(!findings.settled, "{:?}", findings.verdict());
    assert_holds(&findings.verdict()[0], "not settled");
}

#[rstest]
fn a_clear_edge_is_settled() {
    let odds = "rnb1k/ppppp/5/PPPPP/RNBQK w";
    let findings =
        Playtest::default().games(16).position(odds).run(&game("gardner"), &Effort::default());
    assert_holds(&findings.unwrap().verdict()[0], "White is favoured");
}

#[rstest]
fn no_difference_found_says_what_could_have_been_missed() {
    let run = Desk::new().run("compare gardner gardner --games 20 --level 1 --seed 1", "");
    assert_holds(run.out.lines().next().unwrap(), "within chance");
    assert_holds(run.out.lines().nth(1).unwrap(), "could have missed a fall of up to");
}

#[rstest]
fn pieces_are_valued_in_pawns_from_the_games() {
    let playtest = Playtest::default().games(500).levels(&[2]);
    let values = playtest.run(&game("chess"), &Effort::default()).unwrap().piece_values;
    assert_eq!(Vec::from_iter(values.keys()), ["B", "N", "P", "Q", "R"]);
    assert_eq!(values["P"].value, 1.0);
    assert!(
        1.0 < values["N"].low
            && values["N"].value < values["R"].value
            && values["R"].value < values["Q"].value,
        "{values:?}"
    );
}

#[rstest]
fn only_a_game_with_pieces_has_their_values() {
    let json =
        |set| Desk::new().run(&format!("playtest {set} --games 2 --level 0 --json"), "").json();
    assert!(
        json("chess")["piece_values"].is_object() && json("kalah").get("piece_values").is_none()
    );
}
