//! The score sheet.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::Bowling;
use crate::state::lane::Lane;
use kernel::text;
use kernel::{Best, Error};

const FRAMES_A_ROW: usize = 10;

/// One bowler's game, whole or in progress. It prints as a score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// Every ball so far, the bonus already earned, and the adjustments. It may be below zero.
    #[serde(rename = "total")]
    pub score: i32,
    /// The same, or 0 if it is below zero.
    #[serde(skip)]
    pub total: u32,
    /// Whether the game is over.
    pub complete: bool,
    /// The highest total that the game can still end on.
    pub max_possible: u32,
    /// The lowest.
    pub min_possible: i32,
    /// How many frames are finished. The last one includes its extra balls.
    pub finished: usize,
    /// The points that belong to no frame, such as a head start, with the rules that gave them.
    #[serde(serialize_with = "text::write_pairs", skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<(&'static str, i32)>,
    /// What the rules remember, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The frames that have begun.
    pub frames: Vec<SheetFrame>,
    /// How many frames the whole game has.
    #[serde(skip)]
    pub(crate) length: usize,
    #[serde(skip)]
    pub(crate) memories: u32,
    #[serde(skip)]
    best: Best,
}

/// One frame of a [`Sheet`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SheetFrame {
    /// What each ball felled. The last frame holds the extra balls too.
    pub balls: Vec<u8>,
    /// How each ball is written.
    pub marks: Vec<String>,
    /// What the frame has earned so far.
    pub points: u32,
    /// The total up to this frame.
    pub total: u32,
    /// Whether no later ball can change the frame.
    pub settled: bool,
    /// The rules that gave it points, each with its share.
    #[serde(serialize_with = "text::write_pairs")]
    pub rules: Vec<(&'static str, u16)>,
    /// How many balls it took to fell every pin, if they all fell: 1 for a strike, 2 for a spare.
    pub cleared_in: Option<usize>,
}

impl Bowling {
    /// The sheet for these balls, with no head start. An error names the frame.
    pub fn sheet(&self, balls: &[u8]) -> Result<Sheet, Error> {
        self.sheet_with(Vec::new(), balls)
    }

    /// The sheet of the bowler in this seat.
    pub(crate) fn sheet_of(&self, player: usize, balls: &[u8]) -> Result<Sheet, Error> {
        self.sheet_with(self.goals.head_starts(player).into(), balls)
    }

    fn sheet_with(
        &self,
        mut adjustments: Vec<(&'static str, i32)>,
        balls: &[u8],
    ) -> Result<Sheet, Error> {
        let (rules, mut lane, mut frames) =
            (&self.rules, Lane::default(), Vec::<SheetFrame>::new());
        for ball in balls.iter().map(|&number| rules.ball(number)) {
            let number = rules.frame_number(&lane);
            rules
                .check(&lane, ball)
                .map_err(|refusal| Error::from(refusal).at(format!("frame {number}")))?;
            frames.resize_with(number, SheetFrame::default);
            frames[number - 1].marks.push(rules.mark(&lane, ball));
            if !rules.is_void(ball) {
                frames[number - 1].balls.push(ball.pins);
            }
            for (rule, points) in
                rules.adjustments(&lane, ball, rules.counted(&lane, ball, |_, _| ()))
            {
                match adjustments.iter_mut().find(|(other, _)| *other == rule) {
                    Some((_, sum)) => *sum += points,
                    None => adjustments.push((rule, points)),
                }
            }
            lane = rules.after(&lane, ball)?;
        }
        let (complete, mut total) = (rules.is_over(&lane), 0);
        for (frame, scoring) in frames.iter_mut().zip(&lane.frames) {
            frame.rules = rules.shares(scoring).filter(|(_, points)| *points > 0).collect();
            frame.cleared_in = scoring.frame.cleared_in();
            frame.points = rules.points(scoring);
            total += frame.points;
            frame.total = total;
            frame.settled = complete || scoring.has_ended && scoring.owed == 0;
        }
        let score = total as i32 + adjustments.iter().map(|(_, points)| points).sum::<i32>();
        let (state, _) = self.machine.run(balls);
        let facts = self.machine.facts(state);
        let notes =
            rules.keepers.iter().filter_map(|rule| rule.describe(rule.slot.get(lane.memories)));
        Ok(Sheet {
            score,
            total: score.max(0) as u32,
            complete,
            max_possible: (score + facts.most).max(0) as u32,
            min_possible: score + facts.least,
            finished: self.finished(state),
            adjustments,
            notes: notes.collect(),
            frames,
            length: rules.frames,
            memories: lane.memories,
            best: self.goals.best,
        })
    }
}

impl Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = (0..self.length).map(|index| {
            let frame = self.frames.get(index);
            let total = frame.filter(|frame| frame.settled).map(|frame| frame.total.to_string());
            [
                (index + 1).to_string(),
                frame.map(|frame| frame.marks.join(" ")).unwrap_or_default(),
                total.unwrap_or_default(),
            ]
        });
        for row in cells.collect::<Vec<_>>().chunks(FRAMES_A_ROW) {
            let line = |[left, between, right]: [&str; 3],
                        cell: &dyn Fn(&[String; 3], usize) -> String| {
                let width =
                    |texts: &[String; 3]| texts.iter().map(String::len).fold(3, usize::max) + 2;
                format!(
                    "{left}{}{right}",
                    text::joined(row.iter().map(|texts| cell(texts, width(texts))), between)
                )
            };
            writeln!(
                f,
                "{}",
                line(["┌", "┬", "┐"], &|texts, width| format!("{:─^width$}", texts[0]))
            )?;
            for part in [1, 2] {
                writeln!(
                    f,
                    "{}",
                    line(["│"; 3], &|texts, width| format!(
                        "{:>width$}",
                        format!("{} ", texts[part])
                    ))
                )?;
            }
            writeln!(f, "{}", line(["└", "┴", "┘"], &|_, width| "─".repeat(width)))?;
        }
        for (rule, points) in &self.adjustments {
            writeln!(f, "{rule} {points:+}")?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "{note}"))?;
        match self.best {
            _ if self.complete => write!(f, "Total {}", self.score),
            Best::Highest => {
                write!(f, "Total {} so far; at most {}", self.score, self.max_possible)
            }
            Best::Lowest => {
                write!(f, "Total {} so far; at least {}", self.score, self.min_possible)
            }
        }
    }
}
