//! A league's sheet, in the forms that people keep it.

use houserules::Points;
use houserules::bowling::{Handicap, League};
use rstest::rstest;

use crate::support::{Desk, assert_holds, bowling, fixture, game};

/// A game of 167.
const LINE: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const FRAMES: &str = "X,7/,9-,X,-8,8/,-6,X,X,X81";
const BALLS: &str = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";
const BOXES: &str = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
const PADDED: &str = "10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,10,0,10,8,1";

fn league(file: &str) -> League {
    League::read(&bowling("tenpin"), file.as_bytes(), Handicap::default()).unwrap()
}

/// Each bowler's name and games: `North 167 80; South 90`.
fn games(league: &League) -> String {
    let bowlers = league.bowlers.iter().map(|bowler| {
        bowler.games.iter().fold(bowler.name.clone(), |text, game| format!("{text} {game}"))
    });
    bowlers.collect::<Vec<_>>().join("; ")
}

/// `count` headings, with each number in place of `#`.
fn numbered(pattern: &str, count: usize) -> String {
    (1..=count).map(|n| pattern.replace('#', &n.to_string())).collect::<Vec<_>>().join(",")
}

/// The headings of ten-pin's 21 boxes: `#` is the frame, `%` the ball, and `@` the ball's letter.
fn boxes(pattern: &str) -> String {
    let ball =
        |n: u8| pattern.replace('%', &n.to_string()).replace('@', &char::from(96 + n).to_string());
    format!("{},{}", numbered(&format!("{},{}", ball(1), ball(2)), 10), ball(3).replace('#', "10"))
}

#[rstest]
fn headings_by_frame_and_ball_are_read(
    #[values("F#B%", "f#_t%", "Frame # Ball %", "#@", "#-%", "#.%", "F#R%", "Ball % (frame #)")]
    pattern: &str,
    #[values(BOXES, PADDED)] balls: &str,
) {
    let league = league(&format!("Bowler,{},Total\nNorth,{balls},167", boxes(pattern)));
    assert_eq!((games(&league), league.warnings), ("North 167".into(), vec![]));
    assert_eq!(league.columns, ["name,box*21,total"]);
}

#[rstest]
#[case::frames(format!("Name,{}\nNorth,{FRAMES}", numbered("Frame #", 10)), "name,frame*10")]
#[case::bare_frames(format!("Name,{}\nNorth,{FRAMES}", numbered("#", 10)), "name,frame*10")]
#[case::extra_balls_apart(
    format!("Name,{},Extra,Total\nNorth,X,7/,9-,X,-8,8/,-6,X,X,X,81,167", numbered("F#", 10)),
    "name,frame*11,total"
)]
#[case::balls(format!("Name,{}\nNorth,{BALLS}", numbered("B#", 21)), "name,ball*21")]
#[case::balls_then_zeros(format!("Name,{}\nNorth,{BALLS},0,0,0,0", numbered("Roll #", 21)), "name,ball*21")]
#[case::strikes_padded(format!("Name,{}\nNorth,{PADDED}", numbered("B#", 21)), "name,box*21")]
#[case::merged_cells(format!("Name,{},,Total\nNorth,{BOXES},167", numbered("Frame #,", 10)), "name,frame*21,total")]
#[case::two_rows_of_headings(
    format!(",{},\nName,{},3,Total\nNorth,{PADDED},167", numbered("#,", 10), numbered("1,2", 10)),
    "name,frame*21,total"
)]
#[case::other_columns(
    format!("Date,Lane,Team,Bowler,Line,Notes\n2026-02-06,7,Pins,North,{LINE},X"),
    "date,skip,team,name,line,skip"
)]
#[case::pins_are_the_total(format!("Name,Pins,Line\nNorth,167,{LINE}"), "name,total,line")]
#[case::pins_are_the_balls(format!("Name,Pins\nNorth,{LINE}"), "name,line")]
#[case::balls_run_past_the_header(format!("Name,Pins\nNorth,{BALLS}"), "name,line")]
#[case::an_unknown_heading(format!("Name,Würfe\nNorth,{LINE}"), "name,line")]
#[case::no_heading_for_names(format!(",Line\nNorth,{LINE}"), "name,line")]
#[case::the_total_that_fits(format!("Name,Line,Total,Score\nNorth,{LINE},196,167"), "name,line,skip,total")]
#[case::a_total_in_place_of_balls("Name,Line,Score\nNorth,,167".into(), "name,line,total")]
#[case::only_a_total("Name,Score\nNorth,167.0".into(), "name,total")]
#[case::a_hash_begins_a_name(format!("# notes\nTeam,Name,Line\n#1 Pins,North,{LINE}"), "team,name,line")]
#[case::no_header(format!("North,{LINE}"), "name,line")]
#[case::no_header_and_a_total(format!("North,2,{FRAMES},167"), "name,game,line*10,total")]
#[case::no_header_and_a_date(format!("6/2/26,North,{PADDED}"), "date,name,box*21")]
#[case::a_space_before_a_quote(format!("North, \"{BALLS}\", 167"), "name,line,total")]
fn a_game_is_found_in_its_columns(#[case] file: String, #[case] columns: &str) {
    let league = league(&file);
    assert_eq!(games(&league), "North 167", "{league:?}");
    assert_eq!(
        (league.columns, league.warnings, league.bad_rows),
        (vec![columns.into()], vec![], vec![])
    );
}

#[rstest]
#[case::a_first_frame_is_no_games_number("Bo,54,9-,34,34,34,34,34,34,34,4-,71", "Bo 71")]
#[case::a_games_number_is_no_frame("Bo,1,54,9-,34,34,34,34,34,34,34,71", "Bo 75")]
#[case::totals_only("Name,Game 1,Game 2,Game 3\nA,184,199,172\nB,,90,-", "A 184 199 172; B 90")]
#[case::totals_and_their_series("Name,1,2,Series\nA,84,99,183\nTotal,84,99,183", "A 84 99")]
#[case::games_under_ordinals("Name,First,Second,Total\nA,184,199,383", "A 184 199")]
#[case::totals_without_a_header("A,184,99,72,355", "A 184 99 72")]
#[case::rows_of_sums("Name,G1\nA,90\nTeam 1 Total,90\nAvg.,90\nTeam 2,80", "A 90; Team 2 80")]
#[case::games_known_by_their_sum("Name,Lane,Game One,Game Two,Total\nA,7,120,130,250", "A 120 130")]
#[case::games_under_one_heading("Name,Score,Score\nA,120,130", "A 120 130")]
#[case::games_under_their_dates("Last,First,Jan 5,1/12,Avg\nA,B,120,130,125", "A B 120 130")]
#[case::games_with_remarks(
    "Name,Player #,S1,Game 2 (no tap),Game 2 (hdcp)\nA,1,90,80,99",
    "A 90 80"
)]
#[case::scores_and_no_more("A,150,160,170\nB,120,130,140", "A 150 160 170; B 120 130 140")]
#[case::points_for_each_frame(
    "Name,1,2,3,4,5,6,7,8,9,10,Total\nA,23,20,20,20,20,30,30,26,20,20,229",
    "A 229"
)]
#[case::a_line_for_each_game("Name,G1,G2\nA,XXXXXXXXXXXX,XXXXXXXXXXX9", "A 300 299")]
#[case::numbers_begin_again_each_day("Name,Date,Game,Score\nA,1 May,1,90\nA,8 May,1,80", "A 90 80")]
#[case::a_line_break_in_a_cell(
    "Name,Score,Notes\nA,90,\"left lane\nwas dry\"\n\"B \"\"Ace\"\"\",80,",
    "A 90; B \"Ace\" 80"
)]
#[case::a_stray_quote("Name,Score\n\"A,90\nB,80\n\"C\",70", "A 90; B 80; C 70")]
#[case::ditto_marks("Lane,Name,Score\n7,A,90\n\",B,80\n\",C,70", "A 90; B 80; C 70")]
#[case::two_sheets_joined("Name,Score\nA,90\nWeek 2\nScore,Name\n80,A", "A 90 80")]
#[case::a_bowler_called_player("Name,Game,Line\nPlayer,1,XXXXXXXXXXXX", "Player 300")]
#[case::a_row_above_the_header(
    "A,1,XXXXXXXXXXXX\nName,Game,Line\nB,1,XXXXXXXXXXX9",
    "A 300; B 299"
)]
#[case::a_spreadsheets_error_for_a_number("Name,Game,Score\nA,#DIV/0!,90", "A 90")]
#[case::ten_beside_a_strike_is_a_one_and_a_miss("A,X,10,34,34,34,34,34,34,34,34", "A 68")]
#[case::running_totals(
    "Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\nA,20,39,48,66,74,84,90,120,148,167",
    "A 167"
)]
#[case::one_persons_log("Date,G1,G2\n6 Feb,90,80\n13 Feb,70,60\nAverage,80,70", " 90 80 70 60")]
#[case::a_log_of_scores_alone("150\n160", " 150 160")]
#[case::a_log_of_lines_alone("X X X X X X X X X XXX\nX X X X X X X X X XX9", " 300 299")]
#[case::an_alley_is_no_bowler(
    "Date,Bowling centre,Score\n6/2/26,Hill,90\n7/2/26,Dale,80",
    " 90 80"
)]
#[case::a_column_for_each_bowler("Week,Ann,Bo\n1,90,80\n2,,60\nTotal,90,140", "Ann 90; Bo 80 60")]
#[case::bowlers_and_nothing_else("Ann,Player 2\n90,80\n70,ABS", "Ann 90 70; Player 2 80")]
#[case::spaces("Mary Ann  90 80\nBo 70   60", "Mary Ann 90 80; Bo 70 60")]
#[case::spaces_and_a_header("Name Game 1 Game 2 Total\nMary Ann 90 80 170", "Mary Ann 90 80")]
#[case::spaces_and_marks("Ann X X X X X X X X X XXX", "Ann 300")]
#[case::missed_games("Name,G1,G2,G3\nA,90,n/a,Absent\nB,0,0,0\nC,B125,140 blind,80", "A 90; C 80")]
#[case::a_missed_line("Name,Line\nA,DNB\nA,XXXXXXXXXXXX", "A 300")]
#[case::a_total_that_counts_a_blind("Name,G1,G2,Total\nA,90,b120,210", "A 90")]
#[case::sums_in_another_column("Week,Name,Score\n1,A,90\nTotals,,90\n,Reds total,90", "A 90")]
#[case::one_name_in_two_teams("Team,Name,Score\nReds,A,90\nBlues,A,80\nreds,A,70", "A 90 70; A 80")]
#[case::games_from_the_right("Name,G3,G2,G1\nA,70,80,90", "A 90 80 70")]
#[case::facts_above_the_header("Date,6/2/26\nBowlers,12\nName,G1,G2\nA,90,80", "A 90 80")]
#[case::a_header_sorted_to_the_end("A,90\nB,80\nName,Score", "A 90; B 80")]
#[case::spaces_and_a_day("6 Feb 190 180\n13 Feb 170 160", " 190 180 170 160")]
#[case::a_week_written_once(
    "Week,Name,G1,G2\n1,A,90,80\n,B,70,60\n2,A,91,81\n,B,71,61",
    "A 90 80 91 81; B 70 60 71 61"
)]
#[case::a_team_written_once(
    "Team,Name,Score\nReds,B,60\n,A,90\nBlues,C,50\n,A,80",
    "B 60; A 90; C 50; A 80"
)]
#[case::games_in_another_language("Name;Spiel 1;Spiel 2\nA;90;80", "A 90 80")]
#[case::a_total_tells_ten_from_one(
    "A,10,34,34,34,34,34,34,34,34,34,80\nB,10,34,34,34,34,34,34,34,34,34,64",
    "A 80; B 64"
)]
fn a_sheet_gives_its_games(#[case] file: &str, #[case] expected: &str) {
    let league = league(file);
    assert_eq!(games(&league), expected, "{league:?}");
    assert_eq!((league.warnings, league.bad_rows), (vec![], vec![]));
}

#[test]
fn headings_put_their_columns_in_order() {
    let file = "Name,F2,F1,F3,F4,F5,F6,F7,F8,F9,F10\nNorth,7/,X,9-,X,-8,8/,-6,X,X,X81";
    assert_eq!(games(&league(file)), "North 167");
}

#[rstest]
#[case::ten_or_one("A,10,34,34,34,34,34,34,34,34,7/3".into(), "`10` may be a strike")]
#[case::a_ball_after_a_strike(format!("Name,{}\nA,10,3,4", boxes("#@")), "frame 1: `3` goes past")]
#[case::an_empty_box(format!("Name,{}\nA,7,,3,4", boxes("#@")), "frame 1: the frame lacks a ball")]
#[case::two_balls_in_a_box(format!("Name,{}\nA,55,0", boxes("#@")), "`55` is not what one ball")]
#[case::an_impossible_score("Name,Game 1\nA,310".into(), "column 2: a game scores from 0 to 300, and not 310")]
#[case::a_word_for_a_score("Name,Game 1\nA,good".into(), "`good` is not a score")]
#[case::a_frame_is_no_game("Name,Frame,Score\nA,1,20".into(), "frame")]
#[case::a_bad_row_whose_numbers_count_up("Name,Week,Game,Line\nA,1,2,X 78 X".into(), "frame 2")]
#[case::a_bad_row_with_a_hash("#1 Pins,X 78 X".into(), "frame 2")]
#[case::a_bad_row_above_the_header("A,X X X X X X X X X 78\nName,Line".into(), "frame 10")]
fn a_row_in_doubt_is_refused_with_its_cause(#[case] file: String, #[case] cause: &str) {
    let league = league(&file);
    assert_eq!(league.bowlers, []);
    assert_holds(&league.bad_rows[0].error, cause);
}

#[rstest]
#[case::another_total(format!("Name,Line,Total\nA,{LINE},176"), "make 167, and the sheet's total is 176")]
#[case::another_series("Name,G1,G2,Total\nA,90,80,180".into(), "make 170, and the sheet's total is 180")]
#[case::another_series_and_no_header("A,150,160,311".into(), "the sheet's total is 311")]
fn a_row_that_may_be_wrong_draws_a_warning(#[case] file: String, #[case] warning: &str) {
    assert_holds(&league(&file).warnings[0].error, warning);
}

/// A row for each of `parts` of a game, with its number in place of `#` and itself in place of `@`.
fn rows(pattern: &str, parts: &str) -> Vec<String> {
    let row = |(part, n): (&str, u8)| pattern.replace('#', &n.to_string()).replace('@', part);
    parts.split(',').zip(1..).map(row).map(|row| row.replace(' ', ",")).collect()
}

const PAIRS: &str = "10,7 3,9 0,10 0,0 8,8 2,0 6,10,10,10 8 1";

#[rstest]
#[case::frames("Name,Frame,Marks", "North,#,@", FRAMES)]
#[case::frames_with_no_numbers("Name,Marks", "North,@", FRAMES)]
#[case::boxes("Name,Frame,1st ball,2nd ball,3rd ball", "North,#,@", PAIRS)]
#[case::boxes_from_the_right(
    "Name,Frame,Ball 3,Ball 2,Ball 1",
    "North,#,@",
    "  10, 3 7, 0 9,  10, 8 0, 2 8, 6 0,  10,  10,1 8 10"
)]
#[case::boxes_with_no_header("", "North,#,@", PAIRS)]
#[case::balls("Name,Roll,Pins", "North,#,@", BALLS)]
#[case::balls_with_no_header("", "North,@", BALLS)]
#[case::running_totals("Name,Frame,Score", "North,#,@", "20,39,48,66,74,84,90,120,148,167")]
fn a_game_may_take_several_rows(#[case] header: &str, #[case] pattern: &str, #[case] parts: &str) {
    let north = rows(pattern, parts);
    let in_turns = north.iter().map(|row| format!("{row}\n{}\n", row.replace("North", "South")));
    let league = league(&format!("{header}\n{}", String::from_iter(in_turns).repeat(2)));
    assert_eq!(games(&league), "North 167 167; South 167 167", "{league:?}");
    assert_eq!((league.warnings, league.bad_rows), (vec![], vec![]));
}

#[test]
fn frame_numbers_put_their_rows_in_order() {
    let newest_first = Vec::from_iter(rows("North,#,@", FRAMES).into_iter().rev());
    let file = format!("Name,Frame,Marks\n{}", newest_first.join("\n"));
    assert_eq!(games(&league(&file)), "North 167");
}

#[test]
fn a_wrong_ball_does_not_shift_the_next_games() {
    let balls = format!("7,7,{}", ["4"; 59].join(","));
    let league = league(&format!("Name,Pins\n{}", rows("North,@", &balls).join("\n")));
    assert_eq!((league.bowlers.len(), league.bad_rows.len()), (0, 1));
}

#[test]
fn a_missing_frame_spoils_only_its_own_game() {
    let whole = rows("North,#,@", FRAMES);
    let both = [&whole[..3], &whole[4..], &whole].concat().join("\n");
    let league = league(&format!("Name,Frame,Marks\n{both}"));
    assert_eq!(games(&league), "North 167");
    assert_holds(&league.bad_rows[0].error, "frame 4");
}

#[rstest]
#[case::a_game_or_the_series("A,80,90,170", &[("name,score*3", "A,80,90,170,340"), ("name,score*2,total", "A,80,90,170,85")])]
#[case::one_slip_settles_nothing("A,80,90,170\nB,70,60,131", &[("name,score*3", "B,70,60,131,261"), ("name,score*2,total", "B,70,60,130")])]
#[case::games_or_frames("A,45,45,45,45,45,45,45,45,45,45", &[("name,score*10", ",450,45,"), ("name,line*10", "A,90,90")])]
#[case::a_number_or_a_frame("Bo,54,9-,34,34,34,34,34,34,34,4-,70", &[("name,line*10,total", "Bo,71,"), ("name,game,line*10", "Bo,69,")])]
#[case::balls_or_points("Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\nA,23,20,20,20,20,30,30,26,20,20", &[("name,frame*10", "A,31,"), ("name,earned*10", "A,229,")])]
#[case::games_or_running_totals("A,20,39,48,66,74,84,90,120,148,167", &[("name,score*10", ",856,85,"), ("name,running*10", "A,167,167")])]
#[case::two_totals("Name,Score,Total\nA,150,180", &[("name,total,skip", "A,150,"), ("name,skip,total", "A,180,")])]
#[case::the_same_games_twice("Name,G1,G2,G1,G2\nA,150,160,180,190", &[("name,score*4", ",680,"), ("name,score*2,skip*2", ",310,")])]
#[case::two_weeks_with_totals("Name,G1,G2,Total,G1,G2,Total\nA,150,160,310,100,110,210", &[("name,score*2,skip,score*2,skip", ",520,"), ("name,score*2,total,skip*3", ",310,")])]
#[case::ordinals_and_a_low_series("Name,First,Second,Third,Total\nA,70,80,90,240", &[("name,score*3,total", ",240,80,"), ("name,skip*3,total", "A,240,240,240")])]
#[case::down_or_across("Tag,Ann,Bo\nMontag,190,180", &[("name,score*2", "Montag,190,180"), ("skip,bowler*2", "Bo,180")])]
#[case::a_bowler_or_a_place("Date,Where,Score\n6/2/26,Hill,90\n7/2/26,Dale,80", &[("date,name,total", "Dale,80"), ("date,skip,total", ",90,80,")])]
fn a_sheet_with_two_readings_is_refused_with_both(
    #[case] file: &str,
    #[case] ways: &[(&str, &str)],
) {
    let refused = Desk::new().run("score tenpin --file -", file);
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
    for (columns, row) in ways {
        assert_holds(&refused.err, &format!("--columns '{columns}' gives"));
        let chosen =
            Desk::new().run(&format!("score tenpin --file - --csv --columns {columns}"), file);
        assert_holds(chosen.out, row);
    }
}

#[rstest]
#[case::no_column_of_games("Name,Lane\nA,7")]
#[case::a_frame_for_each_bowler("Frame,Ann,Bo\n1,19,20\n2,28,40")]
#[case::an_unknown_number("Name,Shoes\nA,42")]
#[case::a_total_of_several_games("Name,Games,Pins\nA,2,290")]
#[case::two_bowlers_in_a_row("Player 1,Score 1,Player 2,Score 2\nA,150,B,120")]
#[case::two_sides_of_a_match("Name,G1,G2,Name,G1,G2\nA,140,160,B,100,110")]
fn a_header_that_names_no_games_is_refused(#[case] file: &str) {
    let error = League::read(&bowling("tenpin"), file.as_bytes(), Handicap::default()).unwrap_err();
    assert_holds(error, "line 1: no column is known to hold the games");
}

#[rstest]
#[case::a_game_without_a_heading("Name,G1,G2\nA,90,80,70", "after column 3 have no heading")]
#[case::a_name_within_a_log("G1,G2\n90,80\nBo\n70,60", "`Bo` is not a score")]
#[case::a_series_alone("Name,G1,G2,Series\nA,90,80,170\nB,,,280", "a total, but no games")]
fn a_cell_that_is_not_counted_is_an_error(#[case] file: &str, #[case] cause: &str) {
    assert_holds(&league(file).bad_rows[0].error, cause);
}

#[rstest]
#[case::below_zero("five-pin", "F-- F-- --- --- --- --- --- --- --- --2", -28)]
#[case::with_a_head_start("tenpin +handicap handicap.pins=35", LINE, 202)]
fn a_sheet_scores_a_line_as_score_does(
    #[case] set: &str,
    #[case] line: &str,
    #[case] total: Points,
) {
    let (game, file) = (game(set), format!("Name,Line,Total\nA,{line},{total}"));
    let report = game.score_file(file.as_bytes(), &[]).unwrap();
    assert_eq!(game.score_text(line).unwrap().json["total"], total);
    assert_eq!(report.json["bowlers"][0]["games"][0], total);
    assert_eq!(report.warnings, []);
}

#[test]
fn a_negative_score_is_a_number_in_csv() {
    let file = "Bo,F-- --- --- --- --- --- --- --- --- --2";
    assert_holds(Desk::new().run("score five-pin --file - --csv", file).out, "Bo,-13,-13,-13,");
}

#[rstest]
#[case::a_night(1, "Bowler Average Handicap Series With handicap Game 1 Game 2 Game 3")]
#[case::a_season(30, "Bowler Average Handicap Series With handicap Games")]
fn the_table_fits_a_terminal(#[case] weeks: usize, #[case] headings: &str) {
    let rows = (1..=weeks).map(|week| format!("{week},North,150,160,170\n"));
    let file = format!("Week,Name,G1,G2,G3\n{}", String::from_iter(rows));
    let out = Desk::new().run("score tenpin --file -", file).out;
    assert!(out.lines().all(|line| line.len() <= 80), "{out}");
    assert_holds(
        Vec::from_iter(out.split_whitespace()).join(" "),
        &format!("{headings} North 160 36"),
    );
}

#[test]
fn the_table_tells_two_bowlers_of_one_name_apart() {
    let out = Desk::new()
        .run("score tenpin --file - --csv", "Team,Name,Score\nReds,A,90\nBlues,A,80\nBlues,B,70")
        .out;
    assert_eq!(
        Vec::from_iter(out.lines().filter_map(|row| row.split(',').next())),
        ["Bowler", "A (Reds)", "A (Blues)", "B"]
    );
}

#[test]
fn the_command_says_how_it_read_the_sheet() {
    let file = format!("Tuesday league\nName,Lane,Line\nNorth,7,{LINE}");
    let run = Desk::new().run("score tenpin --file -", file);
    assert_holds(&run.err, "input:1: `Tuesday league` is read as a title");
    assert_holds(
        &run.err,
        "input:2: the columns are read as --columns 'name,skip,line', which skips Lane",
    );
}

#[test]
fn a_header_in_another_language_is_no_bowler() {
    let run = Desk::new()
        .run("score tenpin --file - --csv --columns name,score*2", "Spieler,1,2\nA,90,80");
    assert_eq!(run.out.lines().skip(1).collect::<Vec<_>>(), ["A,90,80,170,85,103,376"]);
}

#[rstest]
#[case::a_number("name,game,frame*10", 0, "Bo,67,")]
#[case::a_frame("Name,~frame*10,~total", 0, "Bo,71,")]
#[case::an_unknown_kind("name,frames", 2, "--columns: `frames` is not one of name,")]
#[case::no_games("name,date", 2, "no column holds the games")]
#[case::no_heading_is_needed("skip*2,frame*10", 0, "(no name),67,")]
#[case::two_kinds_of_balls("name,ball,frame", 2, "use only one of")]
#[case::too_many("name,ball*99999", 2, "the limit is 1000")]
fn a_flag_says_what_the_columns_hold(
    #[case] columns: &str,
    #[case] status: i32,
    #[case] said: &str,
) {
    let file = "Spieler,Würfe\nBo,54,9-,34,34,34,34,34,34,34,4-,32";
    let run = Desk::new().run(&format!("score tenpin --file - --csv --columns {columns}"), file);
    assert_eq!(run.status, status, "{run:?}");
    assert_holds(run.out + &run.err, said);
}

#[rstest]
#[case::a_few_bowlers(|game| game % 10, "Bowler,Game 1,Game 2,", 200)]
#[case::one_bowls_half(|game| game * (game % 2), "Bowler,Games,Series", 1)]
fn a_running_number_does_not_blow_the_table_up(
    #[case] bowler: fn(usize) -> usize,
    #[case] heading: &str,
    #[case] columns: usize,
) {
    let rows = (70_000..72_000).map(|game| format!("B{},{game},{LINE}\n", bowler(game)));
    let file = rows.fold("Name,Game,Line\n".to_owned(), |file, row| file + &row);
    let run = Desk::new().run("score tenpin --file - --csv", file);
    assert!(run.out.starts_with(heading), "{}", run.out);
    assert_eq!(run.out.lines().next().unwrap().split(',').count(), columns + 5);
}

#[rstest]
#[case::the_fraction_is_dropped(147, 47)]
#[case::never_below_zero(215, 0)]
fn a_handicap_is_ninety_percent_of_two_hundred(#[case] average: Points, #[case] handicap: Points) {
    assert_eq!(Handicap::default().for_average(average), handicap);
}

#[rstest]
#[case::as_it_is(fixture("league.csv"))]
#[case::semicolons_and_crlf(fixture("league.csv").replace(',', ";").replace('\n', "\r\n"))]
#[case::tabs(fixture("league.csv").replace(',', "\t"))]
#[case::a_title_and_a_mark(format!("\u{feff}Tuesday league,,\n,,\n{}", fixture("league.csv")))]
fn a_league_adds_up_however_it_is_saved(#[case] saved: String) {
    let league = League::read(&bowling("tenpin"), saved.as_bytes(), Handicap::default()).unwrap();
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
    let league = League::read(&bowling("tenpin"), file.as_bytes(), Handicap::default()).unwrap();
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
#[case::two_in_a_row("A,XXXXXXXXXXXX,XXXXXXXXXXXX", "A,300,300,600", "")]
#[case::a_number_is_no_ball(
    "A,1,X,X,X,X,X,X,X,X,X,X,X,X\nC,1,X,X,X,X,X,X,X,X,X,X,X,9\nB,1,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4",
    "A,300",
    "B: frame 10"
)]
fn a_game_stands_under_its_number(#[case] file: &str, #[case] row: &str, #[case] remark: &str) {
    let run = Desk::new().run("score tenpin --file - --csv", file);
    assert_holds(run.out, row);
    assert_holds(&run.err, remark);
    assert_eq!(run.err.lines().all(|line| line.starts_with("note")), remark.is_empty());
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

#[test]
fn rows_that_may_be_frames_under_an_unknown_heading_are_refused() {
    let rows = (1..=10).map(|frame| format!("North,{frame},{}\n", frame * 19));
    let sheet = format!("Name,Ruta,Score\n{}", String::from_iter(rows));
    let run = Desk::new().run("score tenpin --file -", sheet);
    assert_holds(&run.err, "--columns 'name,frame-number,running' gives North 190");
    assert_eq!(run.status, 2);
}
