//! Score sheets, counts of games, and a league's evening.

use std::collections::BTreeMap;

use houserules::bowling::{Bowling, Handicap};
use houserules::{Effort, Position};
use rstest::rstest;

use crate::support::{Desk, assert_holds, fixture, game, set};

fn bowling(recipe: &str) -> Bowling {
    set(recipe).evaluator().unwrap()
}

#[rstest]
#[case::marks("X 7/ 9- -8")]
#[case::pin_counts("10 7 3 9 0 0 8")]
#[case::commas("10,7,3,9,0,0,8")]
#[case::bars_and_lower_case("x|7/|9g|f8")]
#[case::splits("X (7)/ 9- -⑧")]
#[case::a_word_processors_dashes("X\u{a0}7/ 9– —S8")]
fn a_line_reads_alike_however_it_is_written(#[case] line: &str) {
    assert_eq!(bowling("tenpin").read_line(line).unwrap(), [10, 7, 3, 9, 0, 0, 8]);
}

#[rstest]
#[case::nothing_yet("tenpin", "", 0, 300)]
#[case::a_strike_waits_for_its_bonus("tenpin", "X 7", 24, 280)]
#[case::five_pin_at_its_best("five-pin", "X", 15, 450)]
#[case::current_frame_waits_for_nothing("current-frame", "X 7/", 47, 287)]
#[case::a_third_ball_earns_no_bonus("candlepin", "3 3 4 5", 15, 270)]
fn a_game_in_progress_has_a_total_and_a_best(
    #[case] name: &str,
    #[case] line: &str,
    #[case] total: u32,
    #[case] best: u32,
) {
    let bowling = bowling(name);
    let sheet = bowling.sheet(&bowling.read_line(line).unwrap()).unwrap();
    assert_eq!((sheet.total, sheet.max_possible, sheet.complete), (total, best, false));
}

fn count_games(position: &Position, games: &mut BTreeMap<u32, u64>) {
    if position.turn().outcome().is_some() {
        *games.entry(position.scores()[0] as u32).or_default() += 1;
    }
    for pins in position.moves() {
        let mut next = position.clone();
        next.apply(&pins).unwrap();
        count_games(&next, games);
    }
}

#[rstest]
fn the_count_of_two_frames_is_what_playing_them_all_gives(
    #[values("tenpin", "no-tap", "current-frame", "candlepin", "five-pin")] name: &str,
) {
    let (start, mut games) =
        (game(&format!("{name} frames.count=2")).start().unwrap(), BTreeMap::new());
    count_games(&start, &mut games);
    let counted = start.solve(&Effort::default()).unwrap().distribution.unwrap().scores;
    assert_eq!(
        BTreeMap::from_iter(counted.iter().map(|row| (row.score, row.games.parse().unwrap()))),
        games
    );
}

#[test]
fn ten_pin_has_its_known_number_of_games() {
    let solution = game("tenpin").start().unwrap().solve(&Effort::default()).unwrap();
    assert_eq!(solution.figure("games").unwrap(), "5726805883325784576");
    assert_eq!(solution.figure("mode").unwrap(), 77);
}

#[rstest]
#[case::the_fraction_is_dropped(147, 47)]
#[case::never_below_zero(215, 0)]
fn a_handicap_is_ninety_percent_of_two_hundred(#[case] average: u64, #[case] handicap: u64) {
    assert_eq!(Handicap::default().for_average(average), handicap);
}

#[rstest]
#[case::as_it_is(fixture("league.csv"))]
#[case::semicolons_and_crlf(fixture("league.csv").replace(',', ";").replace('\n', "\r\n"))]
#[case::tabs(fixture("league.csv").replace(',', "\t"))]
#[case::a_title_and_a_mark(format!("\u{feff}Tuesday league,,\n,,\n{}", fixture("league.csv")))]
fn a_league_adds_up_however_it_is_saved(#[case] saved: String) {
    let league = bowling("tenpin").league(saved.as_bytes(), Handicap::default()).unwrap();
    let rows: Vec<_> =
        league.bowlers.iter().map(|b| (b.name.as_str(), b.series, b.average, b.handicap)).collect();
    assert_eq!(rows, [("North", 450, 225, 0), ("South", 110, 55, 130)]);
    assert_eq!(league.bad_rows, []);
}

#[rstest]
#[case::another_case("ZOË")]
#[case::a_separate_accent("Zoe\u{308}")]
#[case::a_stray_full_stop("Zoë.")]
fn two_spellings_are_one_bowler(#[case] spelling: &str) {
    let file = format!("Zoë,XXXXXXXXXXXX\n{spelling},XXXXXXXXXXXX");
    let league = bowling("tenpin").league(file.as_bytes(), Handicap::default()).unwrap();
    assert_eq!(league.bowlers[0].games, [300, 300]);
}

#[rstest]
#[case::out_of_order("Name,Game,Line\nA,2,XXXXXXXXXXXX\nA,1,XXXXXXXXXXX9", "A,299,300,599", "")]
#[case::after_a_bad_row("A,XX\nA,XXXXXXXXXXXX\nB,XXXXXXXXXXXX", "A,,300,300", "1: A: frame 3")]
#[case::twice(
    "A,1,XXXXXXXXXXXX\nA,1,XXXXXXXXXXXX",
    "A,300,300,600",
    "2: A: there is another game 1"
)]
#[case::two_names("First Name,Last Name,Game,Line\nA,B,1,XXXXXXXXXXXX", "A B,300,300", "")]
#[case::two_in_a_row("Name,Game 1,Game 2\nA,XXXXXXXXXXXX,XXXXXXXXXXXX", "Bowler", "several games")]
#[case::a_number_is_no_ball(
    "A,1,X,X,X,X,X,X,X,X,X,X,X,X\nB,1,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4",
    "A,300",
    "B: frame 10"
)]
fn a_game_stands_under_its_number(#[case] file: &str, #[case] row: &str, #[case] remark: &str) {
    let run = Desk::new().run("score tenpin --file - --csv", file);
    assert_holds(run.out, row);
    assert_holds(&run.err, remark);
    assert_eq!(run.err.is_empty(), remark.is_empty());
}

#[test]
fn a_bad_row_is_named_and_a_formula_stays_text() {
    let file = fixture("league.csv") + "East,1,X 78\n=1+1,1,X X X X X X X X X XXX\n";
    let run = Desk::new().run("score tenpin --file - --csv", file);
    assert_eq!(run.status, 1);
    assert_holds(&run.err, "standard input:6: East: frame 2");
    assert_holds(&run.out, "North,300,150,450,225,0,450");
    assert_holds(&run.out, "\"'=1+1\",300");
}
