//! Every built-in set of chess: counted, played and saved.

use houserules::chess::Record;
use houserules::{Effort, Game, Player, Session};
use rstest::rstest;

use crate::support::{Desk, game, sample_sets};

fn sets() -> impl Iterator<Item = Game> {
    let sets = sample_sets().into_iter();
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
#[case::capablanca(
    "capablanca",
    "1nak2bcnr/1p3pp1p1/2qpp3pp/rPp1b2B2/3Q6/p1N6P/P1PP1PPPP1/R1A2KB1NR w KQ - 0 16",
    3,
    115_535
)]
#[case::grand(
    "grand",
    "5cqa1r/rn1k4n1/2p2p1p1p/1pb1p3pb/p2p6/1P4pP2/P1N2PP1AN/2PPP3PP/B3K5/2QC2B1RR w - - 7 31",
    3,
    176_074
)]
#[case::omicron(
    "omicron",
    "w**********w/*cr2q1bn1r*/*ppppkp4*/*4p5*/*7p1p*/*nP4pP1c*/*CN6bP*/*P1PPPPK1PN*/*1R1BQ1BWRC*/W**********1 w - - 0 16",
    3,
    67_031
)]
#[case::courier(
    "courier",
    "2rb1kw1b1n1/n1p1p3pp1r/1p1m1pfe2p1/p2p3p3p/P1e3PpNP1P/1P3PF3B1/2PPP3P1P1/1REBMK1W1E1R w - - 1 21",
    3,
    62_898
)]
#[case::xiangqi(
    "xiangqi",
    "r2a1ab1r/c3k2n1/2n6/pcp5p/2b1p4/P3P4/2P3P1P/BC2B4/4AN3/1N2KA2R w - - 0 16",
    3,
    25_325
)]
#[case::janggi(
    "janggi",
    "rnba2bn1/8r/1cca1k3/p2p5/4Rp3/1C5C1/PP2P1P1P/5R3/4K4/1NBAA1BN1 w - - 5 16",
    3,
    70_570
)]
#[case::shogi(
    "shogi",
    "3ksgsn1/lg2+b3r/n1p1p3l/pp+bp1p1pp/P2P1Pp1P/4P2P1/6P1L/4GGR2/LNSK2SN1[pp] w - - 0 36",
    3,
    38_097
)]
#[case::minishogi("minishogi", "r2gk/1s+B1p/5/P2S1/KG+b1R[] w - - 3 7", 4, 105_758)]
#[case::kyotoshogi("kyotoshogi", "p+n2+l/2k1+s/4K/1L3/1SN1P[] w - - 8 5", 3, 1_105)]
#[case::micro("micro", "1b+r1/2k+l/p3/+L2P/+R1BK[] w - - 8 5", 4, 9_145)]
#[case::dobutsu("dobutsu", "g1e/1cG/lC1/EL1[] w - - 4 3", 6, 272_317)]
#[case::seirawan(
    "seirawan",
    "rnhqkber/ppp1pppp/3pbn2/1N6/1P3P2/8/P1PPP1PP/RHBQKBNR[E] w KQCDFGkq - 3 5",
    3,
    29_485
)]
#[case::shatranj(
    "shatranj",
    "1rb1rn2/ppp3pp/3kp3/5q2/1b4P1/B1NnKP2/PPP1P2P/3RQ2R w - - 0 21",
    4,
    268_101
)]
#[case::sittuyin(
    "sittuyin",
    "f2rk1nr/2s2ns1/2N2ppp/ppp1p3/3pPPPP/PPPPF1SR/1N1S4/1KR5[] w - - 8 16",
    3,
    31_681
)]
#[case::cambodian(
    "cambodian",
    "rnsmk2r/4ns2/ppppppp1/7p/6PP/PPPPPP2/7R/RNSKMSN1 w DEde - 2 4",
    4,
    687_394
)]
#[case::spartan(
    "spartan",
    "1gkcck2/hh2hllw/3hh3/5hh1/1h1PB1P1/P1N1P3/RBP2PNP/3QK2R w K - 4 16",
    3,
    42_689
)]
#[case::petrified(
    "petrified",
    "rn1qkbnr/2pp4/pp5p/4pp2/*1b2P1P/P1PP2P1/1P2P1K1/RN2BBNR w kq - 0 16",
    3,
    41_247
)]
#[case::flipello(
    "flipello",
    "4P3/5P1P/5ppp/2PPPPpp/3ppppp/2pppp2/5pp1/7p[PPPPpppp] w - - 0 11",
    5,
    79_994
)]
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
    // No short search can make a random player give mate.
    let sets = sets().filter(|game| game.set().name() != "misere");
    // A goal that has nothing to do with material must first be learnt.
    let is_still_weak = |game: &Game| game.learn(16, &Effort::default()).is_ok() && is_weak(game);
    let weak = sets.filter(is_weak).filter(is_still_weak);
    let weak = Vec::from_iter(weak.map(|game| game.set().name().to_owned()));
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
