// The calls that web/src answers, and what it answers with.

export interface Calls {
  sets: [object, SetName[]];
  rules: [{ variant: Variant; change?: Change }, RuleBook];
  guide: [{ game: string }, RoleGuide[]];
  draft: [{ variant: Variant; file: string; text: string; replaces?: string }, Draft];
  forecast: [{ variant: Variant; patient: boolean }, Forecast];
  compare: [{ before: Exact; after: Exact }, Summary];
  playtest: [{ variant: Variant; tallies: unknown[]; large: boolean }, Playtest];
  start: [{ variant: Variant } & Setup, View];
  resume: [{ save: string }, View];
  play: [{ save: string; move: string }, View];
  undo: [{ save: string }, View];
  computer: [{ save: string }, View];
  hint: [{ save: string }, Hint];
  review: [{ save: string }, Slip[]];
}

export interface SetName {
  name: string;
  game: string;
}

export interface Variant {
  set: string;
  name: string;
  without: string[];
  with: string[];
  values: Record<string, string>;
  /** Each script's text, by its file. One that is not in `with` is switched off. */
  scripts: Record<string, string>;
}

export type Change = { rule: string; on: boolean } | { parameter: string; value: string };

export interface RuleBook {
  variant: Variant;
  /** The same for the same rules, whatever they are called. */
  key: string;
  /** What an earlier release filed the same rules under. */
  older_key: string;
  best: "highest" | "lowest";
  game: string;
  description: string;
  differences: string[];
  /** What is likely to be a mistake, though the rules can be played. */
  warnings: string[];
  file: string;
  players: { start: number; end: number };
  levels: number[];
  reviews: boolean;
  rules: Rule[];
  boxes: BoxGuide[] | null;
  strategy: { set: string; exact: boolean; basic: Tip[]; advanced: Tip[] } | null;
  /** Whether a rule for this game can be written on the page. */
  scriptable: boolean;
}

export interface Rule {
  id: string;
  /** What a `Change` calls it: its id, or a script's file. */
  switch: string;
  role: string;
  text: string[];
  examples: { given: string; expected: string }[];
  assuming: string[];
  on: boolean;
  parameters: Parameter[];
}

export interface Parameter {
  name: string;
  text: string;
  range: { start: number; end: number } | null;
  value: number | boolean | string;
}

export interface RoleGuide {
  name: string;
  text: string;
  sample: string;
  methods: (Signature & { required: boolean })[];
  /** Those of the methods' arguments first. */
  types: { name: string; text: string; functions: Signature[] }[];
}

export interface Signature {
  signature: string;
  text: string;
}

export interface Draft {
  /** These two are known once the script can be read. */
  roles?: string[];
  within?: string;
  examples: Tried[];
  fault: { line: number | null; message: string } | null;
  /** The house rules with the script, if they make a game. */
  book: RuleBook | null;
}

export interface Tried {
  given: string;
  expected: string;
  actual: string;
  passed: boolean;
  reason: string | null;
}

export interface BoxGuide {
  name: string;
  rule: string;
  best: number;
  examples: { dice: number[]; points: number }[];
}

export interface Tip {
  title: string;
  text: string;
  card?: string;
  dice: string;
  rolls_left: number;
  best: string;
  tempting: string;
  cost: number;
}

export type Forecast = { kind: "unsupported" } | { kind: "large" } | Solved;

export interface Solution {
  figures: { label: string; value: number | boolean | string }[];
  distribution: Distribution | null;
}

export interface Solved extends Solution {
  kind: "solved";
  exact: Exact | null;
  /** In a game of skill, how an ordinary player does. */
  for_average: Solution | null;
}

export interface Exact {
  average: number | null;
  is_whole: boolean;
}

export interface Summary {
  headline: string;
  remarks: string[];
}

export interface Playtest {
  tallies: unknown[];
  finished: boolean;
  method: string;
  summary: Summary | null;
  sections: Section[];
}

/** A row is a name, and then a figure and its interval for each set. */
export interface Section {
  title: string;
  rows: string[][];
}

export interface Distribution {
  sampled: number | null;
  scores: { score: number; share: number }[];
}

export interface Player {
  name: string;
  level?: number;
}

export interface Setup {
  players: Player[];
  seed: string;
  position: string | null;
}

export interface Move {
  move: string;
  label: string;
}

export interface View {
  save: string;
  seed: string;
  players: Player[];
  mover: number | null;
  outcome: { winners: number[]; rule: string | null } | null;
  scores: number[];
  undoable: boolean;
  /** The latest first. */
  log: (Move & { player: number; events: { rule: string; text: string }[] })[];
  layout: DiceBoard | BowlingBoard | MancalaBoard | ChessBoard | SvgBoard | PlainBoard;
}

export interface Hint {
  moves: (Move & { value: number; note: string })[];
  meaning: string;
  proven: boolean;
  left_out: string[];
  chances: boolean;
}

export interface Slip {
  player: number;
  after: string | null;
  chosen: string;
  best: string;
  cost: number;
}

export interface DiceBoard {
  kind: "dice";
  dice: number[];
  roll: number;
  rolls: number;
  may_roll: boolean;
  boxes: Box[];
  upper: number[];
  lower: number[];
  bonuses: { name: string; standings: { points: number; progress: string | null }[] }[];
}

export interface Box {
  name: string;
  upper: boolean;
  points: (number | null)[];
  offer: { move: string; points: number } | null;
}

export interface BowlingBoard {
  kind: "bowling";
  length: number;
  sheets: Sheet[];
  best: RuleBook["best"];
  /** A ball that cannot be bowled now has no mark. */
  keys: { move: string; pins: number; word: string | null; mark: string | null }[];
}

export interface Sheet {
  total: number;
  complete: boolean;
  max_possible: number;
  min_possible: number;
  adjustments?: Record<string, number>;
  notes?: string[];
  frames: { marks: string[]; total: number; settled: boolean }[];
}

export interface MancalaBoard {
  kind: "mancala";
  bins: number[];
  legal: string[];
  special: Move[];
  marks: { bin: number; player: number; rule: string }[];
  notes: string[][];
}

export interface ChessBoard {
  kind: "chess";
  files: string[];
  ranks: string[];
  /** As White sees them, from the far left. */
  squares: ChessSquare[];
  moves: ChessMove[];
  /** The ways to end the game without a move, each labelled with its rule. */
  claims: Move[];
  /** What stands on a square that has something of neither side's. */
  neutral: { name: string; glyph: string };
  /** For each side, if the rules have pockets. A `name` is what a drop has as its `from`. */
  pockets: { name: string; piece: Piece; count: number }[][] | null;
  /** What the rules remember of each side. */
  notes: string[][];
}

export interface ChessSquare {
  name: string;
  piece: Piece | null;
  /** The signs of the piece's marks. */
  marks: string;
  neutral: boolean;
  hole: boolean;
  /** Whether a move of the last turn began or ended here. */
  last: boolean;
}

export interface ChessMove {
  move: string;
  /** A square, a piece in a pocket, or `@` for a neutral piece. A pass has none. */
  from: string | null;
  to: string | null;
  becomes: Piece | null;
}

export interface Piece {
  name: string;
  player: number;
  letter: string;
  glyph: string | null;
}

export interface SvgBoard extends Omit<PlainBoard, "kind"> {
  kind: "svg";
  svg: string;
}

export interface PlainBoard {
  kind: "plain";
  picture: string;
  moves: Move[];
}

/** What a board is given to draw, and what it may do. */
export interface Scene {
  view: View;
  /** Whether a person is to move. */
  live: boolean;
  /** The best move, once a hint has been asked for. */
  hinted: string | null;
  play(move: string): void;
  redraw(): void;
}

/** What goes on the felt, what goes on paper, and anything more for a screen reader to say. */
export interface Drawing {
  stage: (Node | false)[];
  sheet?: Node[];
  spoken?: string;
}
