//! The one call that the page makes. A game travels in it as a save, so nothing is kept here.

use serde::Deserialize;
use serde_json::{Value, json};

use super::variant::{Change, Variant};
use super::view::view;
use super::{REQUEST_BYTES, drafts, forecast, games, rule_book, solving};
use kernel::comparison::{self, Exact};
use kernel::playtest::Tally;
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
    Compare { before: Exact, after: Exact },
    Playtest { variant: Variant, tallies: Vec<Tally>, large: bool },
    Start { variant: Variant, players: Vec<Player>, seed: String, position: Option<String> },
    Resume { save: String },
    Play { save: String, r#move: String },
    Undo { save: String },
    Computer { save: String },
    Hint { save: String },
    Review { save: String },
}

/// Answers a JSON request with `{"ok": …}` or `{"error": {"message": …, "rule": …}}`.
pub fn answer(request: &str) -> String {
    answer_within(request, &Effort::default())
}

/// [`answer`], on the threads of `effort` and until that is cancelled.
pub fn answer_within(request: &str, effort: &Effort) -> String {
    let response = match read(request).and_then(|request| run(request, effort)) {
        Ok(value) => json!({ "ok": value }),
        Err(Error::Refused(refusal)) => {
            json!({ "error": { "message": refusal.reason, "rule": refusal.rule } })
        }
        Err(error) => json!({ "error": { "message": error.to_string(), "rule": null } }),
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
    let open = |save: String| Session::from_json_with(&save, |set| games::build(set, effort));
    match request {
        Request::Sets => rule_book::sets(),
        Request::Rules { variant, change: None } => rule_book::of(&variant, effort),
        Request::Rules { variant, change: Some(change) } => {
            rule_book::of(&variant.after(&change)?, effort)
        }
        Request::Guide { game } => drafts::guide(&game),
        Request::Draft { variant, file, text, replaces } => {
            Ok(drafts::try_out(&variant, file, text, replaces, effort))
        }
        Request::Forecast { variant, patient } => {
            forecast::solve(&variant.game(effort)?, patient, effort)
        }
        Request::Compare { before, after } => Ok(json!(comparison::of_values(&before, &after))),
        Request::Playtest { variant, tallies, large } => {
            forecast::play(&variant, tallies, large, effort)
        }
        Request::Start { variant, players, seed, position } => {
            let game = variant.game(effort)?;
            view(&Session::new(&game, players, read_seed(&seed)?, position.as_deref())?)
        }
        Request::Resume { save } => view(&open(save)?),
        Request::Play { save, r#move } => play(open(save)?, &r#move),
        Request::Undo { save } => {
            let mut session = open(save)?;
            session.undo();
            view(&session)
        }
        Request::Computer { save } => {
            let session = open(save)?;
            let chosen = solving::computer_move(&session, effort)?;
            play(session, &chosen)
        }
        Request::Hint { save } => solving::hint(&open(save)?, effort),
        Request::Review { save } => solving::review(&open(save)?, effort),
    }
}

fn play(mut session: Session, chosen: &str) -> Result<Value, Error> {
    session.play(chosen)?;
    view(&session)
}

fn read_seed(typed: &str) -> Result<u64, Error> {
    text::bare(typed).parse().map_err(|_| {
        let typed = text::excerpt(typed);
        Error::Input(format!("a seed is a whole number from 0 to {}, not `{typed}`", u64::MAX))
    })
}
