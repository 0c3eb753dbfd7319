//! Shows the game: in words, and on the web page as a row of matches for each pile.

use houserules::{Drawing, Error, Evaluator, Event, Presenter, Report};

use super::game::{Move, Nim, State};
use super::solver;

const WIDTH: usize = 24;
const HEIGHT: usize = 90;

struct NimPresenter;

houserules::capability!(NimPresenter: Presenter<Nim>);

impl Presenter<Nim> for NimPresenter {
    fn instructions(&self, _nim: &Nim) -> String {
        "Type how many you take: 2, or with several piles 2b.".into()
    }

    fn explain(&self, nim: &Nim, _state: &State, Move { taken, .. }: Move) -> Vec<Event> {
        let allowing = nim.takes.iter().filter(|rule| rule.allows(taken));
        allowing.map(|rule| Event::new(rule.id, format!("allows taking {taken}"))).collect()
    }

    fn drawing(&self, nim: &Nim, state: &State) -> Option<Drawing> {
        Some(Drawing::Svg(draw(nim, state)))
    }

    fn score_text(&self, nim: &Nim, typed: &str) -> Result<Report, Error> {
        solver::score(nim, &nim.read_position(typed)?)
    }
}

/// Clicking a match takes it, and every match to its right.
fn draw(nim: &Nim, state: &State) -> String {
    let mut matches = String::new();
    for (pile, &held) in state.piles.iter().enumerate() {
        for place in 0..held {
            let text = nim.write_move(state, Move { pile, taken: held - place });
            let (x, y) = (usize::from(place) * WIDTH, pile * HEIGHT);
            matches += &format!(
                r#"<g data-move="{text}" transform="translate({x} {y})">
                    <rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="transparent"/>
                    <rect x="9" y="18" width="6" height="64" fill="burlywood"/>
                    <ellipse cx="12" cy="18" rx="6" ry="9" fill="firebrick"/>
                </g>"#
            );
        }
    }
    let longest = state.piles.iter().copied().fold(21, u8::max);
    let (width, height) = (usize::from(longest) * WIDTH, state.piles.len() * HEIGHT);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{matches}</svg>"#
    )
}
