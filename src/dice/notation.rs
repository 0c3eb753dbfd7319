//! Dice moves, cards and positions as text.

use super::{BAD_DICE, BOX_USED, Card, Dice, Fill, Move, NO_SUCH_BOX, Roll, State};
use kernel::{Error, Refusal};
use kernel::{limits, text};

impl Dice {
    pub(super) fn parse_move(&self, state: &State, typed: &str) -> Result<Move, Refusal> {
        let typed = typed.to_lowercase();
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
            _ => self.parse_score(state, &typed),
        }
    }

    fn parse_roll(&self, state: &State, dice: &str) -> Result<Move, Refusal> {
        let roll = dice.parse()?;
        self.check_size(&roll)?;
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
        self.try_fill(state.card(), index, state.dice).map(|_| Move::Score(index))
    }

    fn parse_fill(&self, state: &State, name: &str, dice: &str) -> Result<Move, Refusal> {
        let roll = dice.parse()?;
        self.check_size(&roll)?;
        if !roll.holds(&state.dice) {
            return Err(Refusal::new(
                BAD_DICE,
                format!("the dice on the table are {}", state.dice),
            ));
        }
        let index = self.find_box(name)?;
        self.try_fill(state.card(), index, roll)?;
        Ok(if self.is_rolled(state) { Move::Score(index) } else { Move::Fill(index, roll) })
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

    fn find_box(&self, typed: &str) -> Result<usize, Refusal> {
        let named = |name: &str| self.boxes.iter().position(|b| b.name == name || b.rule == name);
        named(typed).or_else(|| named(&text::slug(typed))).ok_or_else(|| {
            let nearest = text::suggestion(typed, self.boxes.iter().map(|b| b.name));
            Refusal::new(
                NO_SUCH_BOX,
                format!("the card has no box `{}`{nearest}", text::excerpt(typed.trim())),
            )
        })
    }

    /// Reads `CARD|CARD/DICE/ROLLS-LEFT`, or just the cards.
    pub(super) fn parse_position(&self, typed: &str) -> Result<State, Error> {
        let (cards, dice, rolls_left) = match typed.split('/').map(str::trim).collect::<Vec<_>>()[..]
        {
            [cards] => (cards, Roll::default(), self.rolls),
            [cards, dice, left] => {
                let rolls_left = left
                    .parse()
                    .map_err(|_| Error::Input("the rolls left must be a small number".into()))?;
                (cards, if dice == "-" { Roll::default() } else { dice.parse()? }, rolls_left)
            }
            _ => return Err(Error::Input("a dice position is CARD/DICE/ROLLS-LEFT".into())),
        };
        limits::check("players", cards.split('|').count(), limits::PLAYERS)?;
        let cards: Vec<Card> =
            cards.split('|').map(|card| self.parse_card(card)).collect::<Result<_, _>>()?;
        let filled: Vec<usize> = cards.iter().map(|card| card.entries.len()).collect();
        if !filled.is_sorted_by(|a, b| a >= b) || filled[0] > filled[filled.len() - 1] + 1 {
            return Err(
                Refusal::impossible("the players have not taken their turns in order").into()
            );
        }
        let state = State { cards, dice, rolls_left };
        let possible = match dice.size() {
            0 => 1..=self.rolls,
            size if size < self.count && rolls_left > 0 => 1..=self.rolls - 1,
            _ => self.check_size(&dice).map(|()| 0..=self.rolls - 1)?,
        };
        if !possible.contains(&rolls_left) {
            let reason = format!(
                "a turn has {}, so {rolls_left} cannot be left",
                text::counted(self.rolls, "roll")
            );
            return Err(Refusal::impossible(reason).by(self.cup).into());
        }
        if state.card().open.is_empty() && dice.size() > 0 {
            return Err(Refusal::new(Refusal::GAME_OVER, "every box is filled").into());
        }
        Ok(state)
    }

    /// Reads entries of the forms `box=points` and `box:dice`.
    fn parse_card(&self, typed: &str) -> Result<Card, Error> {
        let mut card = self.blank_card();
        for entry in
            typed.split([',', ';']).map(str::trim).filter(|entry| !["", "-"].contains(entry))
        {
            if let Some((name, points)) = entry.split_once('=') {
                let index = self.find_box(name)?;
                let not_points =
                    |_| Error::Input(format!("`{}` does not end in points", text::excerpt(entry)));
                let fill =
                    self.fill_scoring(&card, index, points.trim().parse().map_err(not_points)?)?;
                self.write_in(&mut card, index, &fill);
                card.entries
                    .iter_mut()
                    .filter(|entry| entry.index == index)
                    .for_each(|entry| entry.roll = None);
            } else if let Some((name, dice)) = entry.split_once(':') {
                let (roll, index) = (dice.parse()?, self.find_box(name)?);
                self.check_size(&roll)?;
                let fill = self.try_fill(&card, index, roll)?;
                self.write_in(&mut card, index, &fill);
            } else {
                return Err(Error::Input(format!(
                    "`{}` is neither BOX=POINTS nor BOX:DICE",
                    text::excerpt(entry)
                )));
            }
        }
        Ok(card)
    }

    /// A fill that gives `points` in a box and earns the least bonus, if the dice make no other
    /// difference.
    fn fill_scoring(&self, card: &Card, index: usize, points: u32) -> Result<Fill, Error> {
        let (name, rule) = (self.boxes[index].name, self.boxes[index].rule);
        if !card.open.has(index) {
            return Err(Refusal::new(BOX_USED, format!("{name} is on the card twice")).into());
        }
        let rolls = Roll::default().completions(self.count);
        let jokers = rolls
            .iter()
            .filter(|roll| self.is_joker(roll))
            .map(|&roll| self.fill_as(index, roll, true));
        let fills = rolls.iter().map(|&roll| self.fill_as(index, roll, false)).chain(jokers);
        let fitting: Vec<Fill> = fills.filter(|fill| u32::from(fill.points) == points).collect();
        let paid = |fill: &&Fill| {
            self.awards(card, fill).iter().map(|award| u32::from(award.points)).sum::<u32>()
        };
        let Some(least) = fitting.iter().min_by_key(paid) else {
            return Err(Refusal::impossible(format!("no roll scores {points} in {name}"))
                .by(rule)
                .into());
        };
        for (bonus, &memory) in self.bonuses.iter().zip(&card.memories) {
            let remembered = |fill| bonus.award(memory, fill).memory;
            if fitting.iter().any(|fill| remembered(fill) != remembered(least)) {
                return Err(Error::Input(format!(
                    "`{}` needs to know the dice in {name}; write {name}:DICE",
                    bonus.id
                )));
            }
        }
        Ok(*least)
    }

    pub(super) fn write_card(&self, card: &Card) -> String {
        let entries = card.entries.iter().map(|entry| match entry.roll {
            Some(roll) => format!("{}:{roll}", self.boxes[entry.index].name),
            None => format!("{}={}", self.boxes[entry.index].name, entry.points),
        });
        if card.entries.is_empty() { "-".into() } else { text::joined(entries, ",") }
    }
}
