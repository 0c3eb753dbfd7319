//! Known games, laid out in every form of sheet. Each comes back exactly, or is refused.

use houserules::Random;
use houserules::bowling::League;
use houserules::bowling::{Handicap, Sheet};
use rstest::rstest;

use crate::support::{bowling, game};

const SEEDS: u64 = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cells {
    Line,
    Frames,
    Balls,
    Boxes,
    Total,
}

#[derive(Debug)]
struct Form {
    cells: Cells,
    has_marks: bool,
    has_header: bool,
    has_number: bool,
    has_total: bool,
    has_other_columns: bool,
    is_quoted: bool,
    miss: &'static str,
    padding: &'static str,
    separator: &'static str,
    boxes_in_a_frame: usize,
}

impl Form {
    fn any(boxes_in_a_frame: usize, random: &mut Random) -> Self {
        let all = [Cells::Line, Cells::Frames, Cells::Balls, Cells::Boxes, Cells::Total];
        let [has_marks, has_header, has_number, has_total, has_other_columns, is_quoted] =
            [(); 6].map(|()| random.below(2) == 0);
        let cells = *random.pick(&all).unwrap();
        Self {
            cells,
            has_marks,
            has_header,
            has_number,
            has_total: has_total || cells == Cells::Total,
            has_other_columns: has_other_columns && has_header,
            is_quoted,
            miss: random.pick(&["-", "0"]).unwrap(),
            padding: random.pick(&["", "0", "-"]).unwrap(),
            separator: random.pick(&[",", ";", "\t", ", "]).unwrap(),
            boxes_in_a_frame,
        }
    }

    /// How many boxes the frame with this index has.
    fn boxes(&self, frame: usize) -> usize {
        if frame == 9 { 3 } else { self.boxes_in_a_frame }
    }

    fn headings(&self) -> Vec<String> {
        let boxes = (0..10).flat_map(|frame| (1..=self.boxes(frame)).map(move |b| (frame + 1, b)));
        match self.cells {
            Cells::Line => vec!["Line".into()],
            Cells::Frames => (1..=10).map(|frame| format!("Frame {frame}")).collect(),
            Cells::Boxes if self.has_marks => boxes.map(|(f, b)| format!("F{f}B{b}")).collect(),
            Cells::Balls | Cells::Boxes => (1..=boxes.count()).map(|n| format!("B{n}")).collect(),
            Cells::Total => Vec::new(),
        }
    }

    fn balls(&self, sheet: &Sheet) -> Vec<String> {
        let frames = sheet.frames.iter().map(|frame| -> Vec<String> {
            let is_ten_box = |mark: &str| {
                mark == "10" && frame.balls == [0, 0, 10] && frame.cleared_in.is_some()
            };
            let miss = |mark: &String| {
                if is_ten_box(mark) { "X".into() } else { mark.replace('-', self.miss) }
            };
            match self.has_marks {
                true => frame.marks.iter().map(miss).collect(),
                false => frame.balls.iter().map(u8::to_string).collect(),
            }
        });
        let padded = |mut cells: Vec<String>, width| {
            cells.resize(width, self.padding.into());
            cells
        };
        // Five-pin has counts of two digits.
        let joined = |balls: Vec<String>| match self.has_marks {
            true if self.boxes_in_a_frame == 2 => balls.concat(),
            _ => balls.join(" "),
        };
        match self.cells {
            Cells::Line => vec![frames.map(joined).collect::<Vec<_>>().join(" ")],
            Cells::Frames => frames.map(joined).collect(),
            Cells::Balls => padded(frames.flatten().collect(), self.headings().len()),
            Cells::Boxes => frames.zip(0..).flat_map(|(b, at)| padded(b, self.boxes(at))).collect(),
            Cells::Total => Vec::new(),
        }
    }

    /// One line of the file. `around` is the lane, the name, the number, the total and a note.
    fn row(&self, around: [&str; 5], balls: Vec<String>) -> String {
        let is_there =
            [self.has_other_columns, true, self.has_number, self.has_total, self.has_other_columns];
        let some = |range: std::ops::Range<usize>| {
            range.filter(|&index| is_there[index]).map(|index| around[index].to_owned())
        };
        let quoted = |cell: String| match self.is_quoted || cell.contains('\n') {
            true => format!("\"{cell}\""),
            false => cell,
        };
        let cells: Vec<_> = some(0..3).chain(balls).chain(some(3..5)).map(quoted).collect();
        cells.join(self.separator) + "\n"
    }
}

/// A game by a bowler who knocks down all that stands about `skill` times in four.
fn bowl(game: &houserules::Game, skill: usize, random: &mut Random) -> Vec<u8> {
    let (mut position, mut balls) = (game.start().unwrap(), Vec::new());
    while let Some(best) = position.moves().last().cloned() {
        let any = random.pick(&position.moves()).unwrap().clone();
        let ball = if random.below(4) < skill { best } else { any };
        position.apply(&ball).unwrap();
        balls.push(ball.parse().unwrap());
    }
    balls
}

#[rstest]
#[case::tenpin("tenpin", 2)]
#[case::no_tap("no-tap", 2)]
#[case::candlepin("candlepin", 3)]
#[case::five_pin("five-pin", 3)]
fn a_known_game_comes_back_or_is_refused(#[case] name: &str, #[case] boxes_in_a_frame: usize) {
    let (game, bowling) = (game(name), bowling(name));
    let (mut rows, mut refused) = (0, 0);
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        let form = Form::any(boxes_in_a_frame, &mut random);
        let mut file = String::new();
        if form.has_header {
            file += &form.row(["Lane", "Bowler", "Game", "Total", "Notes"], form.headings());
        }
        let mut totals = Vec::new();
        for bowler in 0..=random.below(3) {
            let sheet = bowling.sheet(&bowl(&game, random.below(4), &mut random)).unwrap();
            let [name, number, total] = [
                format!("Bowler {bowler}"),
                (1 + random.below(4)).to_string(),
                sheet.total.to_string(),
            ];
            file += &form.row(["7", &name, &number, &total, "dry,\n10 pin"], form.balls(&sheet));
            totals.push((name, sheet.total));
        }

        rows += totals.len();
        let is_sure = form.has_header && form.has_total;
        let league = match League::read(&bowling, file.as_bytes(), Handicap::default()) {
            Ok(league) => league,
            Err(error) => {
                assert!(!is_sure && error.to_string().contains("several ways"), "{file}{error}");
                refused += totals.len();
                continue;
            }
        };
        for bowler in &league.bowlers {
            let is_known =
                totals.iter().any(|(n, total)| *n == bowler.name && bowler.games == [*total]);
            assert!(is_known, "{form:?}\n{file}{league:?}");
        }
        assert_eq!(league.bowlers.len() + league.bad_rows.len(), totals.len(), "{file}{league:?}");
        assert!(!is_sure || league.bad_rows.is_empty(), "{file}{league:?}");
        refused += league.bad_rows.len();
    }
    assert!(refused * 50 < rows, "{refused} of {rows} rows were refused");
}
