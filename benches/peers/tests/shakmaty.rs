//! Random games of every variant agree with shakmaty, move for move.

use houserules::{Random, RuleSet};
use rstest::rstest;
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{CastlingMode, EnPassantMode, Position};

const GAMES: u64 = 200;

/// The order of the pieces in a pocket means nothing.
fn with_sorted_pockets(fen: &str) -> String {
    let mut letters = Vec::from(fen);
    if let Some((open, close)) = fen.find('[').zip(fen.find(']')) {
        letters[open + 1..close].sort();
    }
    String::from_utf8(letters).unwrap()
}

#[rstest]
#[case::chess("chess", Variant::Chess)]
#[case::chess960("chess960", Variant::Chess)]
#[case::king_of_the_hill("king-of-the-hill", Variant::KingOfTheHill)]
#[case::three_check("three-check", Variant::ThreeCheck)]
#[case::antichess("antichess", Variant::Antichess)]
#[case::atomic("atomic", Variant::Atomic)]
#[case::crazyhouse("crazyhouse", Variant::Crazyhouse)]
#[case::horde("horde", Variant::Horde)]
#[case::racing_kings("racing-kings", Variant::RacingKings)]
fn moves_fen_san_and_result_agree(#[case] name: &str, #[case] variant: Variant) {
    // shakmaty keeps no history, and leaves these two draws to its caller.
    let set = ["fivefold-repetition", "seventy-five-moves"]
        .into_iter()
        .fold(RuleSet::built_in(name).unwrap(), |set, rule| {
            set.clone().without(rule).unwrap_or(set)
        });
    let (game, mode) = (set.build().unwrap(), CastlingMode::from_chess960(name == "chess960"));
    for seed in 0..GAMES {
        let (mut ours, mut random) = (game.start_with(2, seed).unwrap(), Random::new(seed));
        let setup = ours.text().parse::<Fen>().unwrap().into_setup();
        let mut theirs = VariantPosition::from_setup(variant, setup, mode).unwrap();
        for _ in 0..500 {
            let fen = ours.text();
            let their_fen = Fen::from_position(&theirs, EnPassantMode::Legal).to_string();
            assert_eq!(with_sorted_pockets(&fen), with_sorted_pockets(&their_fen));
            assert_eq!(game.position(&fen).unwrap().text(), fen);

            let their_moves = theirs.legal_moves();
            let mut moves =
                [ours.moves(), their_moves.iter().map(|m| m.to_uci(mode).to_string()).collect()];
            moves.iter_mut().for_each(|moves| moves.sort());
            assert_eq!(moves[0], moves[1], "{fen}");

            let winners = ours.turn().outcome().map(|outcome| outcome.winners.clone());
            let their_winners = theirs
                .outcome()
                .known()
                .map(|known| Vec::from_iter(known.winner().map(|side| side.fold_wb(0, 1))));
            assert_eq!(winners, their_winners, "{fen}");
            let Some(&chosen) = random.pick(&their_moves).filter(|_| winners.is_none()) else {
                break;
            };

            let san = SanPlus::from_move_and_play_unchecked(&mut theirs, chosen).to_string();
            let played = ours.play(&san).unwrap();
            assert_eq!(
                (played.text, played.label),
                (chosen.to_uci(mode).to_string(), san),
                "{fen}"
            );
        }
    }
}
