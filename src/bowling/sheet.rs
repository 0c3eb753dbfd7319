//! The score sheet.

use std::fmt::{self, Display};

use serde::Serialize;

use super::Bowling;
use super::lane::Lane;
use kernel::Error;
use kernel::text;

const FRAMES_A_ROW: usize = 10;

/// One bowler's game, whole or in progress. It prints as a score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// Every ball so far, and the bonus already earned.
    pub total: u32,
    /// Whether the game is over.
    pub complete: bool,
    /// The best total that the game can still end on.
    pub max_possible: u32,
    /// The frames that have begun.
    pub frames: Vec<SheetFrame>,
    /// How many frames the whole game has.
    #[serde(skip)]
    pub(crate) length: usize,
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
}

impl Bowling {
    /// The sheet for these balls. An error names the frame.
    pub fn sheet(&self, balls: &[u8]) -> Result<Sheet, Error> {
        let (rules, mut lane, mut frames) =
            (&self.rules, Lane::default(), Vec::<SheetFrame>::new());
        for &pins in balls {
            let number = rules.frame_number(&lane);
            rules
                .check(&lane, pins)
                .map_err(|refusal| Error::from(refusal).at(format!("frame {number}")))?;
            frames.resize_with(number, SheetFrame::default);
            frames[number - 1].balls.push(pins);
            frames[number - 1].marks.push(rules.mark(&lane, pins));
            rules.bowl(&mut lane, pins)?;
        }
        let (complete, mut total) = (rules.is_over(&lane), 0);
        for (frame, scoring) in frames.iter_mut().zip(&lane.frames) {
            frame.rules = rules.shares(scoring).filter(|(_, points)| *points > 0).collect();
            frame.points = rules.points(scoring);
            total += frame.points;
            frame.total = total;
            frame.settled = complete || scoring.has_ended && scoring.owed == 0;
        }
        let max_possible =
            total.saturating_add_signed(self.machine.facts(self.machine.run(balls).0).best);
        Ok(Sheet { total, complete, max_possible, frames, length: rules.frames })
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
        if self.complete {
            write!(f, "Total {}", self.total)
        } else {
            write!(f, "Total {} so far; at most {}", self.total, self.max_possible)
        }
    }
}
