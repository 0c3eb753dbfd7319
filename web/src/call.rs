//! The requests that the page can make. Each one that is about a game carries the game as a save.

use serde::Deserialize;
use serde_json::{Value, json};

use super::correction::{self, Correction};
use super::open_game::OpenGame;
use super::variant::{Change, Variant};
use super::view::{self, view};
use super::{
    REQUEST_BYTES, drafts, examples, forecast, game_link, opening, records, rule_book, solving,
    studies, words,
};
use kernel::comparison::{self, Exact};
use kernel::playtest::Rung;
use kernel::save::{Conclusion, Save};
use kernel::{Effort, Error, Player, Session};
use kernel::{limits, text};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
enum Request {
    Sets,
    Rules { variant: Variant, change: Option<Change> },
    Guide { game: String },
    Draft { variant: Variant, file: String, text: String, replaces: Option<String> },
    Forecast { variant: Variant, patient: bool },
    Preview { variant: Variant },
    Compare { before: Exact, after: Exact },
    Credit { variant: Variant, before: Exact, after: Exact },
    Curve { variant: Variant, parameter: String },
    Report { variant: Variant },
    Playtest { variant: Variant, tallies: Vec<Rung>, large: bool },
    Examples { variant: Variant },
    Arrange { variant: Variant, position: Option<String>, board: Value },
    Start(Start),
    Resume { save: String, players: Option<Vec<Player>>, moves: Option<usize> },
    Amend { save: String, variant: Variant },
    Conclude { save: String, conclusion: Conclusion },
    Correct { save: String, at: usize, moves: Vec<String> },
    Record { save: String, whole: bool },
    Csv { rows: Vec<Vec<Value>> },
    Text { bytes: String },
    Open { name: String, text: String, chosen: Option<usize>, variant: Variant },
    Send { save: String },
    Receive { code: String, seed: String, kept: Option<String> },
    Play { save: String, r#move: String },
    Undo { save: String },
    Learn { save: String },
    Computer { save: String },
    Hint { save: String },
    Review { save: String },
}

#[derive(Deserialize)]
struct Start {
    variant: Variant,
    players: Vec<Player>,
    seed: String,
    position: Option<String>,
    #[serde(default)]
    real_dice: bool,
    /// As a record writes it.
    date: Option<String>,
}

/// Answers a JSON request with `{"ok": …}` or `{"error": {"message": …, "rule": …}}`.
pub fn answer(request: &str) -> String {
    answer_within(request, &Effort::default())
}

/// Like [`answer`], but uses the threads of `effort` and stops if that is cancelled.
pub fn answer_within(request: &str, effort: &Effort) -> String {
    let response = match read(request).and_then(|request| run(request, effort)) {
        Ok(value) => json!({ "ok": value }),
        Err(error) => {
            let rule =
                if let Error::Refused(refusal) = error.cause() { refusal.rule } else { None };
            json!({ "error": { "message": words::of_error(&error), "rule": rule } })
        }
    };
    response.to_string()
}

fn read(request: &str) -> Result<Request, Error> {
    limits::check("bytes in a request", request.len(), REQUEST_BYTES)?;
    serde_json::from_str(request).map_err(|error| {
        Error::Input(format!("this is not a request: {}", text::excerpt(&error.to_string())))
    })
}

fn run(request: Request, effort: &Effort) -> Result<Value, Error> {
    let open = |save: String| OpenGame::of(&Save::read(&save)?, effort);
    match request {
        Request::Sets => rule_book::sets(),
        Request::Rules { variant, change: None } => rule_book::of(&variant, effort),
        Request::Rules { variant, change: Some(change) } => {
            rule_book::of(&variant.after(&change, effort)?, effort)
        }
        Request::Guide { game } => drafts::guide(&game),
        Request::Draft { variant, file, text, replaces } => {
            Ok(drafts::try_out(&variant, file, text, replaces, effort))
        }
        Request::Preview { variant } => forecast::preview(&variant.game(effort)?, effort),
        Request::Forecast { variant, patient } => {
            forecast::solve(&variant.game(effort)?, patient, effort)
        }
        Request::Compare { before, after } => Ok(json!(comparison::of_values(&before, &after))),
        Request::Credit { variant, before, after } => {
            Ok(studies::credit(&variant, [&before, &after], effort)?.into())
        }
        Request::Curve { variant, parameter } => studies::curve(&variant, &parameter, effort),
        Request::Report { variant } => Ok(studies::report(&variant, effort)?.into()),
        Request::Playtest { variant, tallies, large } => {
            forecast::play(&variant, tallies, large, effort)
        }
        Request::Examples { variant } => examples::of(&variant.game(effort)?),
        Request::Arrange { variant, position, board } => {
            let game = variant.game(effort)?;
            position.map_or_else(|| game.start(), |text| game.position(&text))?.set_up_board(board)
        }
        Request::Start(setup) => view(&start(setup, effort)?),
        Request::Resume { save, players, moves } => {
            let mut save = Save::read(&save)?;
            save.players = players.unwrap_or(save.players);
            view(&OpenGame::of(&moves.map(|moves| save.after(moves)).unwrap_or(save), effort)?)
        }
        Request::Amend { save, variant } => {
            let mut save = Save::read(&save)?;
            save.rules = variant.rules()?.to_toml();
            view(&OpenGame::of(&save, effort)?)
        }
        Request::Conclude { save, conclusion } => {
            let mut save = Save::read(&save)?;
            save.conclusion = Some(conclusion);
            view(&OpenGame::of(&save, effort)?)
        }
        Request::Correct { save, at, moves } => {
            match correction::correct(&Save::read(&save)?, at, &moves, effort)? {
                Correction::Done(game) => Ok(json!({ "done": true, "view": view(&game)? })),
                Correction::Unfinished(game) => {
                    let moves = Save::of(&game.session).moves.split_off(at);
                    Ok(json!({ "done": false, "moves": moves, "view": view(&game)? }))
                }
            }
        }
        Request::Record { save, whole } => Ok(records::write(&open(save)?.session, whole)?.into()),
        Request::Csv { rows } => Ok(records::csv(&rows).into()),
        Request::Text { bytes } => Ok(opening::text_of(&bytes)?.into()),
        Request::Open { name, text, chosen, variant } => {
            opening::open(&name, &text, chosen, &variant, effort)
        }
        Request::Send { save } => Ok(game_link::write(&open(save)?)?.into()),
        Request::Receive { code, seed, kept } => {
            receive(&code, seed, kept.map(open).transpose()?, effort)
        }
        Request::Play { save, r#move } => play(open(save)?, &r#move),
        Request::Undo { save } => view(&open(save)?.undone(effort)?),
        Request::Learn { save } => Ok(solving::learn(open(save)?.session.game(), effort)?.into()),
        Request::Computer { save } => {
            let game = open(save)?;
            let chosen = solving::computer_move(&game.session, effort)?;
            play(game, &chosen)
        }
        Request::Hint { save } => solving::hint(&open(save)?.session, effort),
        Request::Review { save } => solving::review(&open(save)?.session, effort),
    }
}

fn play(mut game: OpenGame, chosen: &str) -> Result<Value, Error> {
    match game.play(chosen) {
        Err(Error::Refused(refusal)) => Err(view::refusal(refusal, game.session.position()).into()),
        played => played.and_then(|()| view(&game)),
    }
}

/// A game that is `kept` goes on with its own seed.
fn receive(
    code: &str,
    seed: String,
    kept: Option<OpenGame>,
    effort: &Effort,
) -> Result<Value, Error> {
    let seed = kept.as_ref().map_or(seed, |kept| kept.session.seed().to_string());
    let sent = game_link::read(code, &seed, effort)?;
    let (standing, game) = match &kept {
        Some(kept) => game_link::compare(sent, kept, effort)?,
        None => (game_link::Standing::Newer, sent),
    };
    Ok(json!({
        "variant": Variant::of(game.session.game().set())?,
        "view": view(&game)?,
        "standing": standing,
        "known": kept.as_ref().map_or(0, OpenGame::settled),
    }))
}

fn start(setup: Start, effort: &Effort) -> Result<OpenGame, Error> {
    let Start { variant, players, seed, position, real_dice, date } = setup;
    let begin = if real_dice { Session::with_real_dice } else { Session::new };
    let game = variant.game(effort)?;
    let mut save = Save::of(&begin(&game, players, read_seed(&seed)?, position.as_deref())?);
    save.tags.extend(game.records().and(date).map(|date| ("Date".into(), date)));
    OpenGame::of(&save, effort)
}

fn read_seed(typed: &str) -> Result<u64, Error> {
    text::bare(typed).parse().map_err(|_| {
        let typed = text::excerpt(typed);
        Error::Input(format!("a seed is a whole number from 0 to {}, not `{typed}`", u64::MAX))
    })
}
