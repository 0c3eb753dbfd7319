//! Dice moves as text.

use kernel::{Refusal, text};

use crate::state::scoring::Throw;
use crate::{BAD_DICE, Dice, Move, NO_SUCH_BOX, Roll, State};

impl Dice {
    pub(crate) fn parse_move(&self, state: &State, typed: &str) -> Result<Move, Refusal> {
        let typed = typed.to_lowercase();
        if let Some((name, points)) = typed.split_once('=') {
            return self.parse_points(state, name, points.trim());
        }
        let (word, rest) =
            typed.split_at(typed.find(|c: char| !c.is_alphabetic()).unwrap_or(typed.len()));
        let rest = rest.trim_start_matches([' ', ':']);
        let is_rolled = self.is_rolled(state);
        match (word, typed.split_once(':')) {
            (_, Some((name, dice))) if self.find_box(name).is_ok() => {
                self.parse_fill(state, name, dice)
            }
            _ if is_rolled && self.find_box(&typed).is_ok() => self.parse_score(state, &typed),
            ("roll" | "r", _) if !is_rolled => self.parse_roll(state, rest),
            ("roll" | "reroll" | "r", _) if rest.is_empty() => self.parse_keep(state, ""),
            ("keep" | "hold" | "k", _) => {
                self.parse_keep(state, if rest == "none" { "" } else { rest })
            }
            ("score" | "s", _) => self.parse_score(state, rest),
            (_, Some((name, dice))) => self.parse_fill(state, name, dice),
            ("", None) if is_rolled && !typed.is_empty() => self.parse_keep(state, &typed),
            ("", None) if !typed.is_empty() => self.parse_thrown(state, &typed),
            _ => self.parse_score(state, &typed),
        }
    }

    /// Bare faces are all of the dice, or just those that were not kept.
    fn parse_thrown(&self, state: &State, faces: &str) -> Result<Move, Refusal> {
        let thrown: Roll = faces.parse()?;
        if thrown.size() + state.dice.size() != self.count {
            return self.parse_roll(state, faces);
        }
        let roll = thrown.dice().fold(state.dice, Roll::with);
        self.check_roll(&roll).map(|()| Move::Roll(roll))
    }

    /// Reads `BOX=POINTS`. With dice on the table, the points must be theirs.
    fn parse_points(&self, state: &State, name: &str, points: &str) -> Result<Move, Refusal> {
        let index = self.find_box(name.trim())?;
        let Ok(points) = points.parse() else {
            let reason = format!("`{}` is not a number of points", text::excerpt(points));
            return Err(Refusal::new(BAD_DICE, reason));
        };
        if !self.is_rolled(state) {
            return self.effect_of_points(state, index, points).map(|_| Move::Write(index, points));
        }
        self.check_fill(state.card(), index, state.throw())?;
        match self.verdict(state.card(), index, state.throw()).points {
            scored if scored == points => Ok(Move::Score(index)),
            scored => {
                let reason = format!("{} scores {scored} there, not {points}", state.dice);
                Err(Refusal::new(BAD_DICE, reason).by(self.boxes[index].rule))
            }
        }
    }

    fn parse_roll(&self, state: &State, dice: &str) -> Result<Move, Refusal> {
        let roll = dice.parse()?;
        self.check_roll(&roll)?;
        if !roll.holds(&state.dice) {
            return Err(Refusal::new(
                BAD_DICE,
                format!("{roll} lacks the kept dice, {}", state.dice),
            ));
        }
        Ok(Move::Roll(roll))
    }

    fn parse_keep(&self, state: &State, dice: &str) -> Result<Move, Refusal> {
        let kept = dice.parse()?;
        self.require_rolled(state)?;
        if state.rolls_left == 0 {
            Err(Refusal::new(BAD_DICE, "no roll is left; fill a box").by(self.cup))
        } else if let Some(rule) = self.stopper(&state.dice, state.throw().number) {
            Err(Refusal::new(BAD_DICE, "these dice may not be rolled again; fill a box").by(rule))
        } else if !state.dice.holds(&kept) {
            Err(Refusal::new(
                BAD_DICE,
                format!("the dice are {}, so {kept} cannot be kept", state.dice),
            ))
        } else if kept == state.dice {
            Err(Refusal::new(BAD_DICE, "to keep every die, fill a box"))
        } else {
            Ok(Move::Keep(kept))
        }
    }

    fn parse_score(&self, state: &State, name: &str) -> Result<Move, Refusal> {
        self.require_rolled(state)?;
        let index = self.find_box(name)?;
        self.check_fill(state.card(), index, state.throw()).map(|()| Move::Score(index))
    }

    fn parse_fill(&self, state: &State, name: &str, dice: &str) -> Result<Move, Refusal> {
        let roll = dice.parse()?;
        self.check_roll(&roll)?;
        if !roll.holds(&state.dice) {
            return Err(Refusal::new(
                BAD_DICE,
                format!("the dice on the table are {}", state.dice),
            ));
        }
        let index = self.find_box(name)?;
        let (throw, chosen) = if self.is_rolled(state) {
            (state.throw(), Move::Score(index))
        } else {
            (Throw::last(roll, state.card().rolls), Move::Fill(index, roll))
        };
        self.check_fill(state.card(), index, throw).map(|()| chosen)
    }

    fn require_rolled(&self, state: &State) -> Result<(), Refusal> {
        if self.is_rolled(state) {
            return Ok(());
        }
        Err(Refusal::new(
            BAD_DICE,
            "the dice are not rolled; write a turn as BOX:DICE, or a roll as roll:DICE",
        ))
    }

    pub(crate) fn find_box(&self, typed: &str) -> Result<usize, Refusal> {
        let named = |name: &str| self.boxes.iter().position(|b| b.name == name || b.rule == name);
        named(typed).or_else(|| named(&text::slug(typed))).ok_or_else(|| {
            let nearest = text::suggestion(typed, self.boxes.iter().map(|b| b.name));
            Refusal::new(
                NO_SUCH_BOX,
                format!("the card has no box `{}`{nearest}", text::excerpt(typed.trim())),
            )
        })
    }
}
