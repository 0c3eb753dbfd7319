//! Every built-in set of chess: counted, played and saved.

use houserules::chess::Record;
use houserules::{Effort, Game, Player, Registry, Session};
use rstest::rstest;

use crate::support::{Desk, game};

fn sets() -> impl Iterator<Item = Game> {
    let sets = Registry::get().unwrap().sets().unwrap().into_iter();
    sets.filter(|set| set.game() == "chess").map(|set| set.build().unwrap())
}

/// A game between computers of these levels, until it ends or has so many plies.
fn played(game: &Game, levels: [u8; 2], seed: u64, plies: usize) -> Session {
    let players = vec![Player::computer("North", levels[0]), Player::computer("South", levels[1])];
    let mut session = Session::new(game, players, seed, None).unwrap();
    while session.mover().is_some() && session.history().len() < plies {
        session.play(&session.computer_move(&Effort::default()).unwrap()).unwrap();
    }
    session
}

/// Fairy-Stockfish takes a move and the duck's as one ply.
#[rstest]
#[case::crazyhouse("crazyhouse", "r3k3/1P6/8/3q~4/4P3/8/8/R3K3[Nbp] w Qq - 0 1", 3, 372_503)]
#[case::gardner("gardner", "r1b1k/p1q1p/1PP2/2nPQ/RNB1K w - - 0 6", 4, 6_056)]
#[case::los_alamos("los-alamos", "r1qkr1/ppp3/3ppp/PPP1PN/2K2P/RNQ2R w - - 0 9", 4, 75_213)]
#[case::grasshopper_chess(
    "grasshopper-chess",
    "rnb1kbnr/g3qgg1/pp1ppppp/ggp3gg/PGPGP1P1/1PP2P1P/G1GG1GGR/RNBQKBN1 w Qkq - 1 16",
    4,
    1_160_515
)]
#[case::berolina(
    "berolina",
    "rnq1k1n1/p1p4r/b1p2bpp/3pPp2/1pP1P3/NPP1P3/4K1PP/R2QBBNR w q - 0 16",
    4,
    1_455_287
)]
#[case::extinction(
    "extinction",
    "2b1kbnr/rpppq1p1/n3p2p/5p1N/pP2P3/3P3Q/P1P2PPP/RNB1KB1R w KQk - 4 9",
    4,
    1_081_021
)]
#[case::duck("duck", "rn1qkbnr/p1pppppp/b7/1p6/4P2*/7N/PPPP1PPP/RNBQKB1R w KQkq - 1 3", 2, 869)]
#[case::makruk(
    "makruk",
    "3m4/r1s3k1/p2ps1n1/P1p1p1p1/P1PPr3/5R2/2SK1n2/1N2M2S w - - 8 31",
    4,
    744_280
)]
#[case::knightmate(
    "knightmate",
    "r2q1b1m/pm2pp2/1pp2kpr/P7/1PKpP1b1/R1P5/M2P1PBR/2BQ2M1 w - - 1 21",
    4,
    1_942_569
)]
#[case::snailtrail("snailtrail", "5**/4p**/3P3/2*4/1*5/1*5/*6 w - - 8 5", 6, 11_409)]
#[case::breakthrough(
    "breakthrough",
    "pppp1ppp/1pp2pp1/1p2p3/2p5/1Pp3P1/2P4p/PP2PP1P/PPPPP2P w - - 8 13",
    4,
    472_443
)]
#[case::legan(
    "legan",
    "kn2r3/bb3p2/1ppqp3/1p2pPRP/1NP2P2/1p1BPPKQ/n6B/3P1RN1 w - - 0 21",
    4,
    673_132
)]
#[case::placement(
    "placement",
    "n2r1n2/pppppppp/8/8/8/8/PPPPPPPP/3N1BKR[QRBNkqrbb] b - - 0 4",
    4,
    30_240
)]
#[case::losers("losers", "1n2k3/rp4p1/7r/8/8/3P4/5P2/R3K3 w Q - 0 8", 6, 15_002)]
#[case::clobber("clobber", "Pp1PP/pPP1p/PP1pP/1ppP1/ppPpp/1PpPp w - - 0 4", 4, 69_761)]
fn perft_gives_fairy_stockfishs_count(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] depth: u32,
    #[case] nodes: u64,
) {
    assert_eq!(game(name).position(fen).unwrap().perft(depth, &Effort::default()), Ok(nodes));
}

#[rstest]
fn the_computer_beats_a_random_player() {
    let is_weak = |game: &Game| {
        let wins = (0..4).filter(|&seed| {
            let mut levels = [2, 0];
            levels.rotate_left(seed % 2);
            let turn = played(game, levels, seed as u64, 400).position().turn();
            turn.outcome().is_some_and(|outcome| outcome.winners == [seed % 2])
        });
        wins.count() < 3
    };
    let weak = Vec::from_iter(sets().filter(is_weak).map(|game| game.set().name().to_owned()));
    assert_eq!(weak, [""; 0]);
}

#[rstest]
fn two_computers_finish_a_game_in_which_captured_pieces_come_back() {
    assert_eq!(played(&game("chess +test-rebirth"), [1, 1], 0, 2_000).mover(), None);
}

#[rstest]
fn a_save_resumes(#[values(0, 1)] seed: u64) {
    for game in sets() {
        let session = played(&game, [0, 0], seed, 120);
        let resumed = Session::from_json(&session.to_json()).unwrap();
        assert_eq!(resumed.position().text(), session.position().text());
    }
}

/// The line that holds the whole save is left out, so that only the tags and the moves tell.
#[rstest]
fn pgn_replays_by_its_variant_tag(#[values(0, 1)] seed: u64) {
    let (mut file, mut positions) = (String::new(), Vec::new());
    for game in sets() {
        let session = played(&game, [0, 0], seed, 120);
        let pgn = Record::write(&session).unwrap();
        file.extend(pgn.split_inclusive('\n').filter(|line| !line.starts_with('%')));
        positions.push(session.position().text());
    }
    let run = Desk::new().run("replay chess --file - --json", file);
    let games = run.out.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert_eq!(Vec::from_iter(games.map(|game| game["position"].clone())), positions);
}
