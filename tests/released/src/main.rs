//! Uses the library as the first release had it, and panics at any other answer.

use houserules::bowling::{Bowling, Handicap};
use houserules::chess::{Action, Chess, Record};
use houserules::dice::{Dice, Move, Roll};
use houserules::mancala::{Bin, Mancala};
use houserules::{Case, Effort, Error, Evaluator, Player, Registry, RuleSet, Session, Turn};
use released::countdown::Countdown;

fn main() -> Result<(), Error> {
    their_names_mean_theirs()?;
    an_old_save_keeps_their_rules()?;
    the_typed_evaluators_answer()?;
    their_game_plays()?;
    houserules::assert_conformance();
    println!("every promise is kept");
    Ok(())
}

fn after(set: &RuleSet, moves: &str) -> Result<houserules::Position, Error> {
    let mut position = set.build()?.start()?;
    moves.split(' ').try_for_each(|text| position.apply(text))?;
    Ok(position)
}

fn their_names_mean_theirs() -> Result<(), Error> {
    let yahtzee = RuleSet::built_in("yahtzee")?.with("in-order")?.set("in-order.points", 44)?;
    assert_eq!(after(&yahtzee, "in-order:23456")?.scores(), [44]);
    let generala = RuleSet::built_in("generala")?;
    assert_eq!(after(&generala, "chance:123 sixes:123")?.scores(), [6]);
    let value = generala.build()?.start()?.solve(&Effort::default().threads(1))?.value();
    assert_eq!(value, Some(19.4091));
    assert_eq!(after(&RuleSet::load("low-ball")?, "0 5")?.scores(), [7]);
    let tenpin = RuleSet::from_toml("extends = \"tenpin\"\nadd = [\"low-ball\", \"handicap\"]")?;
    assert_eq!(after(&tenpin, "0 0")?.scores(), [3]);
    let avalanche = RuleSet::built_in("avalanche")?;
    assert_eq!(after(&avalanche, "3")?.scores(), [6, 0]);
    assert_eq!(avalanche.build()?.start()?.play("0").unwrap_err().rule, Some("pie-rule"));
    assert_eq!(RuleSet::built_in("kalah")?.differences(&avalanche), ["+ avalanche", "+ pie-rule"]);
    let pgn = "[Variant \"Crazyhouse\"]\n\n1. Ga2 *";
    let record = Record::read(pgn.as_bytes())?.next().unwrap()?;
    let variant = RuleSet::built_in(&record.variant().unwrap())?.build()?;
    assert!(record.replay(&variant)?.text().starts_with("4k3/8/8/8/8/8/G7/4K2R b"));
    let rules = Registry::get()?.rules();
    let handicap = rules.iter().find(|rule| rule.about.id == "handicap").unwrap();
    assert_eq!((handicap.game, handicap.role, handicap.fills), ("bowling", "bonus", "handicap"));
    Ok(())
}

fn an_old_save_keeps_their_rules() -> Result<(), Error> {
    let session = Session::from_json(include_str!("save.json"))?;
    assert_eq!(session.position().scores(), [6, 0]);
    assert_eq!(
        Session::from_json(&session.to_json())?.position().text(),
        session.position().text()
    );
    Ok(())
}

fn the_typed_evaluators_answer() -> Result<(), Error> {
    let dice: Dice = RuleSet::built_in("yahtzee")?.evaluator()?;
    let roll: Roll = "22555".parse()?;
    assert_eq!(dice.score(&roll)?.get("full-house"), Some(25));
    assert!("22557".parse().and_then(|roll| dice.score(&roll)).is_err());
    let mut state = dice.start(1, 0);
    dice.play(&mut state, Move::Fill(4, roll));
    let (total, fives): (u32, Option<u16>) = (state.cards()[0].total(), state.cards()[0].points(4));
    assert_eq!((total, fives, state.rolls_left()), (15, Some(15), 3));

    let bowling: Bowling = RuleSet::built_in("tenpin")?.evaluator()?;
    let mut state = bowling.start(2, 0);
    bowling.play(&mut state, 10_u8);
    assert_eq!((bowling.turn(&state), bowling.total(&[10; 12])), (Turn::Player(1), Some(300_u32)));
    let sheet = bowling.sheet(&bowling.read_line("X 7/ 9-")?)?;
    assert_eq!(
        (sheet.total, sheet.max_possible, sheet.frames[0].points),
        (48_u32, 258_u32, 20_u32)
    );
    let league = bowling.league("North,X X X X X X X X X XXX".as_bytes(), Handicap::default())?;
    assert_eq!(league.bowlers[0].games, [300_u32]);
    let solution = bowling.solve(&bowling.start(1, 0), &Effort::default())?;
    assert_eq!(solution.distribution.unwrap().scores[300].score, 300_u32);

    let mancala: Mancala = RuleSet::built_in("kalah-3")?.set("board.pits", 3)?.evaluator()?;
    let mut state = mancala.start(2, 0);
    assert_eq!(mancala.solve(&state, &Effort::default())?.value(), Some(2.0));
    let pit: Bin = mancala.read_move(&state, "0")?;
    mancala.play(&mut state, pit);
    assert_eq!((pit.place(), state.bins()), (0, vec![0, 4, 4, 1, 3, 3, 3, 0]));

    let chess: Chess = RuleSet::built_in("chess")?.evaluator()?;
    let state = chess.start(2, 0);
    assert!(matches!(chess.read_move(&state, "e4")?, Action::Move(_)));
    assert_eq!(chess.perft(&state, 3), 8902);
    Ok(())
}

fn their_game_plays() -> Result<(), Error> {
    let game = RuleSet::built_in("countdown")?.build()?;
    assert!(game.evaluator::<Countdown>().is_some());
    let players = vec![Player::human("North"), Player::computer("Computer", 3)];
    let mut session = Session::new(&game, players, 1, None)?;
    session.play("2")?;
    session.play(&session.computer_move(&Effort::default())?)?;
    assert_eq!(session.history().len(), 2);
    for case in Case::read("2,2,1;player 1 wins\n3;BAD_COUNT".as_bytes())? {
        assert!(case?.run(&game)?.passed);
    }
    assert!(matches!(game.start()?.solve(&Effort::default()), Err(Error::Unsupported(_))));
    Ok(())
}
