//! A table that rolls its own dice, and uses the game as its card.

use houserules::{Effort, Player, Random, Session, Turn};
use rstest::rstest;

use crate::support::{Desk, assert_holds, fixture, game};

fn after(recipe: &str, typed: &str) -> Result<Session, houserules::Error> {
    let mut session =
        Session::with_real_dice(&game(recipe), vec![Player::human("North")], 1, None)?;
    typed.split(' ').try_for_each(|text| session.play(text).map(drop))?;
    Ok(session)
}

#[rstest]
#[case::a_roll_and_a_box("yahtzee", "52525 full-house", 25)]
#[case::only_the_dice_that_were_thrown_again("yahtzee", "12566 66 661 sixes", 24)]
#[case::all_of_the_dice_after_a_keep("yahtzee", "12566 66 16666 sixes", 24)]
#[case::points_alone("yahtzee", "Chance=22 ones=0", 22)]
#[case::points_that_agree_with_the_dice("yahtzee", "12346 chance=16", 16)]
#[case::points_earn_the_upper_bonus("yahtzee", "sixes=30 fives=25 fours=8", 98)]
#[case::points_that_only_a_yahtzee_scores("yahtzee", "yahtzee=50 fours=20", 170)]
#[case::points_that_plain_dice_score_too("yahtzee", "yahtzee=50 fours=4 chance=20", 74)]
#[case::a_yahtzee_before_its_box_is_filled("yahtzee", "fours=20 yahtzee=50", 70)]
#[case::points_of_a_first_roll("generala", "straight=25", 25)]
fn what_is_typed_is_scored(#[case] recipe: &str, #[case] typed: &str, #[case] total: i64) {
    let session = after(recipe, typed).unwrap();
    let read_back = session.game().position(&session.position().text()).unwrap();
    let resumed = Session::from_json(&session.to_json()).unwrap();
    for position in [session.position(), &read_back, resumed.position()] {
        assert_eq!((position.scores(), position.turn()), (vec![total], Turn::Chance));
    }
}

#[rstest]
#[case::points_that_no_roll_scores("twos=7", "no roll scores 7 in twos")]
#[case::points_that_the_kept_dice_rule_out("12566 66 sixes=6", "no roll scores 6")]
#[case::points_that_the_dice_do_not_score("12346 chance=17", "scores 16 there, not 17")]
#[case::a_box_that_is_filled("ones=1 ones=2", "already filled")]
#[case::words_for_points("ones=two", "not a number of points")]
#[case::too_few_dice("1234", "5 dice, not 4")]
fn what_cannot_have_been_rolled_is_refused(#[case] typed: &str, #[case] reason: &str) {
    assert_holds(after("yahtzee", typed).err().unwrap(), reason);
}

/// Writing the points is never worth more than the dice that scored them.
#[rstest]
fn the_points_of_any_game_can_be_written_in(#[values("yahtzee", "yatzy", "yacht")] name: &str) {
    let (game, north) = (game(name), || vec![Player::human("North")]);
    for seed in 0..5 {
        let mut rolled = Session::new(&game, north(), seed, None).unwrap();
        let mut written = Session::with_real_dice(&game, north(), seed, None).unwrap();
        let mut random = Random::new(seed);
        while rolled.mover().is_some() {
            let mut boxes = rolled.position().moves();
            boxes.retain(|text| text.starts_with("score:"));
            let chosen = random.pick(&boxes).unwrap();
            let account = rolled.position().describe_move(chosen).unwrap();
            let points = account["words"].as_str().unwrap().split(' ').next().unwrap();
            written.play(&format!("{}={points}", &chosen["score:".len()..])).unwrap();
            rolled.play(chosen).unwrap();
        }
        assert_eq!(written.position().scores(), rolled.position().scores());
    }
}

#[rstest]
fn a_computer_rolls_its_own_dice_and_undo_takes_back_a_roll() {
    let players = vec![Player::human("North"), Player::computer("South", 0)];
    let mut session = Session::with_real_dice(&game("yacht"), players, 1, None).unwrap();
    session.play("ones=3").unwrap();
    assert_eq!(session.position().turn(), Turn::Player(1));
    while session.mover().unwrap().level.is_some() {
        session.play(&session.computer_move(&Effort::default()).unwrap()).unwrap();
    }
    let before = session.to_json();
    session.play("12345").unwrap();
    assert!(session.undo());
    assert_eq!(session.to_json(), before);
}

#[rstest]
fn play_takes_real_dice_and_resumes_with_them() {
    let desk = Desk::new();
    let first = desk.run("play yahtzee --real-dice --save game.json", "22555\nhint\nfull house\n");
    assert_holds(&first.out, "score:full-house");
    let second = desk.run("play yahtzee --save game.json --json", "chance=22\n");
    assert_holds(second.out, r#""scores":[47]"#);
}

#[rstest]
fn a_version_3_save_opens() {
    let session = Session::from_json(&fixture("save-3-dice.json")).unwrap();
    assert_eq!((session.has_real_dice(), session.position().scores()), (true, vec![47]));
}
