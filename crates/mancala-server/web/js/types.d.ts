// Written by `cargo xtask types` from the API's schema, which `/docs` describes.

export type Act =
  | {
      hand: Hand;
      type: "hide";
    }
  | {
      hand: Hand;
      type: "guess";
    }
  | {
      starter: Side;
      type: "choose";
    }
  | {
      type: "resign";
    }
  | {
      type: "call-off";
    }
  | {
      revision?: number | null;
      type: "undo";
    }
  | {
      accept: boolean;
      type: "answer-undo";
    }
  | {
      type: "next-game";
    }
  | {
      type: "rematch";
    }
  | {
      allow: boolean;
      type: "hints";
    }
  | {
      type: "withdraw";
    }
  | {
      type: "redo";
    };
export type Hand = "left" | "right";
export type Side = "S" | "N";
export type Admission = "listed" | "anyone" | "closed";
export type Advice = AdviceFacts & {
  hint: string[];
  hint_parts: Hint | null;
  moves: MoveAdvice[];
  threats: Threat[];
};
export type AdviceFacts = Position &
  Evaluation & {
    best: Move | null;
    line: Move[];
    nodes: number;
    seconds: number;
  };
export type EndReason =
  "row" | "majority" | "no-move" | "repetition" | "resignation" | "timeout" | "agreement" | "stated" | "score";
export type Rules = string;
export type Move = Pit | string;
export type Pit = number;
export type MoveAdvice = MoveAdviceFacts & {
  reasons: Reason[];
  refutation: Refutation | null;
  threats: Threat[];
  verdict: string | null;
};
export type MoveAdviceFacts = MoveAnalysis;
export type MoveAnalysis = Evaluation & {
  line: Move[];
  pit: Move;
};
export type Reason = ReasonFacts & {
  text: string;
};
export type Strategy =
  | "bonus-turn"
  | "prepare-capture"
  | "capture"
  | "hoard"
  | "chain"
  | "evade"
  | "deny"
  | "disrupt"
  | "overload"
  | "starve"
  | "relay"
  | "finish"
  | "build"
  | "swap"
  | "tuzdik";
export type Refutation = RefutationFacts & {
  instead: string;
  punishment: string;
  text: string;
};
export type RefutationFacts = Position & {
  better: Move[];
  exact: boolean;
  idea: Strategy | null;
  moves: Move[];
  shows: boolean;
  slow: boolean;
};
export type Threat = ThreatFacts & {
  consequence: string;
  text: string;
};
export type ThreatKind = "capture" | "chain" | "wrap" | "long-turn" | "tuzdik";
export type Attempt = AttemptFacts & {
  text: string;
};
export type Mistake = Position & {
  played: Pit;
};
export type ClientMessage =
  | {
      token: string;
      type: "seat";
    }
  | {
      type: "ping";
    };
export type TournamentStep =
  | (TournamentChanges & {
      do: "set";
    })
  | {
      do: "add";
      players: Entrant[];
    }
  | {
      do: "add-names";
      text: string;
    }
  | {
      do: "edit";
      group?: string | null;
      name: string;
      player: number;
      rating?: number | null;
    }
  | {
      away: boolean;
      do: "away";
      player: number;
      round: number;
    }
  | {
      do: "leave";
      left: boolean;
      player: number;
    }
  | {
      do: "pair";
    }
  | {
      boards: number[][];
      byes?: number[];
      do: "round";
      half_byes?: number[];
    }
  | {
      do: "unpair";
    }
  | {
      do: "seat";
      north?: number | null;
      round: number;
      south: number;
    }
  | {
      board: number;
      do: "result";
      result?: string | null;
      round: number;
    }
  | {
      do: "undo";
    }
  | {
      do: "redo";
    };
export type TournamentSystem = "swiss" | "round-robin" | "double-round-robin" | "knock-out";
export type TieBreak = "head-to-head" | "sonneborn-berger" | "buchholz" | "stones" | "sets" | "wins";
export type Step = Position & {
  help: string;
  lit: Place[];
  praise: string;
  question: string;
  task: Task;
  text: string;
};
export type Task =
  | {
      type: "read";
    }
  | {
      pit: Pit;
      type: "play";
    }
  | {
      pit: Pit;
      place: Place;
      type: "landing";
    }
  | {
      pit: Pit;
      stones: number;
      type: "count";
    };
export type Event =
  | {
      pit: Pit;
      side: Side;
      stones: number;
      type: "lift";
    }
  | {
      place: Place;
      type: "drop";
    }
  | {
      pit: Pit;
      side: Side;
      stones: number;
      type: "relay";
    }
  | {
      by: Side;
      pit: Pit;
      side: Side;
      stones: number;
      type: "capture";
    }
  | {
      side: Side;
      type: "grand-slam";
    }
  | {
      side: Side;
      type: "extra-move";
    }
  | {
      from: Side;
      stones: number;
      to: Side;
      type: "sweep";
    }
  | {
      side: Side;
      type: "swap";
    }
  | {
      outcome: Outcome;
      type: "end";
    }
  | {
      by: Side;
      pit: Pit;
      side: Side;
      stones: number;
      type: "tuzdik";
    }
  | {
      by: Side;
      pit: Pit;
      side: Side;
      stones: number;
      type: "collect";
    };
export type Outcome = BySideU16 & {
  reason: EndReason;
  winner: Side | null;
};
export type StudyFormat = "mancala" | "ogn" | "pgn" | "link";
export type Favoured = "mine" | "theirs";
export type GameResult = "won" | "drawn" | "lost";
export type KeptMistake = Mistake & {
  date: string;
  tries?: PuzzleTry[];
};
export type GuessStage =
  | {
      side: Side;
      step: "hide";
    }
  | {
      side: Side;
      step: "guess";
    }
  | {
      guessed: Hand;
      hidden: Hand;
      side: Side;
      step: "choose";
    };
export type Opponent = "friend" | "computer" | "local" | "link";
export type Stage = "guessing" | "playing" | "between-games" | "over";
export type GameReview = ReviewFacts & {
  moves: ReviewedMove[];
  result: string;
};
export type ReviewedMove = ReviewedMoveFacts & {
  reasons: Reason[];
  refutation: Refutation | null;
  text: string;
  threat: Threat | null;
};
export type Grade = "best" | "unclear" | "inaccuracy" | "mistake" | "blunder";
export type Happening =
  | {
      type: "join";
    }
  | {
      side: Side;
      type: "seat";
    }
  | {
      side: Side;
      type: "hide";
    }
  | {
      hand: Hand;
      side: Side;
      type: "guess";
    }
  | {
      starter: Side;
      type: "choose";
    }
  | {
      pit: Move;
      side: Side;
      type: "move";
    }
  | {
      side: Side;
      type: "resign";
    }
  | {
      side: Side;
      type: "timeout";
    }
  | {
      side: Side;
      type: "ask-undo";
    }
  | {
      side: Side;
      type: "decline-undo";
    }
  | {
      side: Side;
      type: "undo";
    }
  | {
      side: Side;
      type: "ready";
    }
  | {
      type: "next-game";
    }
  | {
      allow: boolean;
      side: Side;
      type: "hints";
    }
  | {
      side: Side;
      type: "withdraw";
    }
  | {
      side: Side;
      type: "redo";
    }
  | {
      side: Side;
      type: "see";
    }
  | {
      type: "unknown";
    };
export type Reach = "this-device" | "network" | "anywhere";
export type MoveList = NumberOrName[] | string;
export type NumberOrName = number | string;
export type Ladder = ({
  beaten: number[];
  game: Rules;
  next?: number | null;
} & {}) & {
  title: string;
};
export type Latest = ({
  first_win: boolean;
  next?: number | null;
  rating_change?: number | null;
} & {}) & {
  text: string | null;
};
export type LevelResults = Results & {
  level: number;
  rules: Rules;
};
export type LiveOrder =
  | {
      after?: number | null;
      step: TournamentStep;
      type: "step";
    }
  | {
      terms: LiveTerms;
      type: "terms";
    }
  | {
      board: number;
      round: number;
      type: "wood";
    }
  | {
      board: number;
      round: number;
      type: "screens";
    }
  | {
      player: number;
      type: "free";
    };
export type Starter = "me" | "opponent" | "guess";
export type ServerMessage =
  | {
      game: Game;
      seq: number;
      type: "game";
    }
  | (Update & {
      type: "event";
    })
  | {
      connected: BySideBool;
      type: "presence";
    }
  | {
      type: "pong";
    }
  | (Problem & {
      type: "problem";
    })
  | {
      type: "unknown";
    };
export type Topic = "move" | "relay" | "capture" | "tuzdik" | "extra-move" | "sweep" | "swap" | "ending";
export type OpponentResults = Results & {
  name: string;
};
export type Picture = Position & {
  after: string;
  caption: string;
  events: Event[];
  section: string;
};
export type PosedPuzzle = PuzzleFacts & {
  explanation: string;
  goal: string;
  hints: string[];
};
export type PuzzleFacts = Position & {
  answer: Pit;
  exact: boolean;
  instead_of: Pit | null;
  line: Move[];
  side: Side;
  target: number;
  theme: Strategy | null;
};
export type Puzzle = PosedPuzzle & {
  seed: number;
};
export type RequestKind =
  | "hide"
  | "guess"
  | "choose"
  | "move"
  | "resign"
  | "call-off"
  | "undo"
  | "answer-undo"
  | "redo"
  | "next-game"
  | "rematch"
  | "withdraw"
  | "hints";
export type Review = GameReview & {
  mistakes: BySide_Mistakes;
  positions: string[];
  takeaways: Takeaways;
  values: number[];
};
export type Takeaway = TakeawayFacts & {
  text: string;
};
export type StepAnswer =
  | {
      pit: Pit;
    }
  | {
      place: Place;
    }
  | {
      number: number;
    };
export type StudyEdit =
  | {
      moves: Move[];
      type: "play";
    }
  | {
      type: "promote";
    }
  | {
      type: "delete";
    }
  | {
      text: string;
      type: "note";
    }
  | {
      mark?: string | null;
      type: "mark";
    }
  | {
      text: string;
      type: "title";
    };
export type TournamentFormat = "csv" | "trf" | "html";
export type TournamentSheet = "boards" | "names" | "slips" | "standings" | "cross-table" | "certificates";

export interface Api {}
export interface AccuracyTrend {
  exact: boolean;
  history: DatedValue[];
  recent: number;
}
export interface DatedValue {
  date: string;
  value: number;
}
export interface Address {
  base: string;
  note: string | null;
}
export interface Position {
  ended: Ended | null;
  position: string;
  rules: Rules;
}
export interface Ended {
  reason: EndReason;
  winner: Side | null;
}
export interface Evaluation {
  bound: string | null;
  exact: boolean;
  outcome: string | null;
  range: number[] | null;
  value: number;
}
export interface Hint {
  play: string;
  reasons: string[];
  verdict: string;
}
export interface ReasonFacts {
  pits: Pit[];
  stones: number;
  strategy: Strategy;
}
export interface ThreatFacts {
  kind: ThreatKind;
  moves: Pit[];
  side: Side;
  stones: number;
  targets: Pit[];
  warns: boolean;
}
export interface AttemptFacts {
  correct: boolean;
  line: Move[];
}
export interface BySide_Accuracy {
  north: number | null;
  south: number | null;
}
export interface BySide_Mistakes {
  north: Mistake[];
  south: Mistake[];
}
export interface BySide_Player {
  north: {
    connected: boolean;
    hints: boolean;
    level?: number | null;
    name: string;
    named: boolean;
    ready: boolean;
  };
  south: {
    connected: boolean;
    hints: boolean;
    level?: number | null;
    name: string;
    named: boolean;
    ready: boolean;
  };
}
export interface BySide_String {
  north: string;
  south: string;
}
export interface BySide_Vec_RequestKind {
  north: (
    | "hide"
    | "guess"
    | "choose"
    | "move"
    | "resign"
    | "call-off"
    | "undo"
    | "answer-undo"
    | "redo"
    | "next-game"
    | "rematch"
    | "withdraw"
    | "hints"
  )[];
  south: (
    | "hide"
    | "guess"
    | "choose"
    | "move"
    | "resign"
    | "call-off"
    | "undo"
    | "answer-undo"
    | "redo"
    | "next-game"
    | "rematch"
    | "withdraw"
    | "hints"
  )[];
}
export interface BySide_Vec_String {
  north: string[];
  south: string[];
}
export interface BySideBool {
  north: boolean;
  south: boolean;
}
export interface BySideF32 {
  north: number;
  south: number;
}
export interface BySideU16 {
  north: number;
  south: number;
}
export interface BySideU32 {
  north: number;
  south: number;
}
export interface BySideU64 {
  north: number;
  south: number;
}
export interface Chapter {
  badge: string;
  id: string;
  title: string;
}
export interface Character {
  animal: string;
  id: string;
  level: number;
  level_name: string;
  lines: CharacterLines;
  name: string;
  summary: string;
}
export interface CharacterLines {
  captured: string[];
  captures: string[];
  draws: string[];
  extra_move: string[];
  greeting: string[];
  loses: string[];
  thinking: string[];
  wins: string[];
}
export interface Characters {
  characters: Character[];
}
export interface Clocks {
  control: TimeControl;
  left: BySideU64;
  running: Side | null;
}
export interface TimeControl {
  increment: number;
  seconds: number;
}
export interface Club {
  members: ClubMember[];
}
export interface ClubMember {
  deviation: number;
  drawn: number;
  events: MemberEvent[];
  group: string | null;
  label: string;
  lost: number;
  name: string;
  provisional: boolean;
  rating: number;
  won: number;
}
export interface MemberEvent {
  date: string | null;
  games: MemberGame[];
  index: number;
  name: string;
  player: number;
  players: number;
  points: number;
  rank: number;
  rating: number;
}
export interface MemberGame {
  opponent: string;
  points: number;
  result: string;
  round: number;
}
export interface ClubRequest {
  tournaments: TournamentFile[];
}
export interface TournamentFile {
  format: string;
  steps: TournamentStep[];
  version: number;
}
export interface TournamentChanges {
  date: string | null;
  keep_apart: boolean | null;
  minutes: number | null;
  name: string | null;
  rounds: number | null;
  rules: string | null;
  sets: number | null;
  system: TournamentSystem | null;
  tie_breaks: TieBreak[] | null;
}
export interface Entrant {
  group: string | null;
  name: string;
  rating: number | null;
}
export interface CollectionPart {
  file?: string;
  more?: boolean;
  rules?: string | null;
  text: string;
  unread?: Unread | null;
}
export interface Unread {
  games: number;
  lines: number;
  text: string;
}
export interface Course {
  lessons: Lesson[];
  pit_labels: BySide_Vec_String;
  rules: string;
}
export interface Lesson {
  chapter: Chapter;
  id: string;
  steps: Step[];
  strategy: string | null;
  title: string;
}
export interface Place {
  pit: Pit | null;
  side: Side;
}
export interface CourseStats {
  finished: number;
  game: Rules;
  total: number;
}
export interface Entrants {
  players: Entrant[];
}
export interface Entry {
  id: string;
  name: string;
  sentence: string;
  text: string;
  title: string;
}
export interface ExportRequest {
  format: StudyFormat;
  text: string;
}
export interface Exported {
  media_type: string;
  text: string;
}
export interface Facts {
  games?: FinishedGame[];
  lessons?: string[];
  mistakes?: KeptMistake[];
  puzzles?: PuzzleTry[];
  today: string;
}
export interface FinishedGame {
  accuracy?: number | null;
  accuracy_exact?: boolean | null;
  date: string;
  head_start?: Favoured | null;
  level?: number | null;
  opponent?: string | null;
  result: GameResult;
  rules: Rules;
}
export interface PuzzleTry {
  daily?: boolean;
  date: string;
  solved: boolean;
}
export interface Feedback {
  correct: boolean;
  lit: Place[];
  path: Place[];
  text: string;
  tried: Pit | null;
}
export interface Game {
  allowed: BySide_Vec_RequestKind;
  clock: Clocks | null;
  first: string;
  guess: GuessStage | null;
  has_ogn: boolean;
  head_start: HeadStart | null;
  head_start_text: string | null;
  heading: string;
  hints: boolean;
  id: string;
  latest: string;
  legal: Move[];
  listed: boolean;
  mover: Side | null;
  moves: Move[];
  opponent: Opponent;
  pit_labels: BySide_Vec_String;
  players: BySide_Player;
  ply: number;
  position: string;
  result: Outcome | null;
  result_text: string | null;
  revision: number;
  rules: Rules;
  seq: number;
  series: Series;
  stage: Stage;
  start: string;
  take_back: TakeBack | null;
  title: string;
  waiting: boolean;
  why_over: string | null;
}
export interface HeadStart {
  first_move: boolean;
  side: Side;
  stones: number;
}
export interface Series {
  best_of: number;
  game: number;
  games: string[];
  score: BySideF32;
  text: string;
}
export interface TakeBack {
  moves: BySideU32;
  side: Side;
  text: string;
}
export interface ReviewFacts {
  accuracy: BySide_Accuracy;
  best_move: number | null;
  complete: boolean;
  exact: boolean;
  opens_at: number;
  turning_point: number | null;
}
export interface ReviewedMoveFacts {
  after: Evaluation;
  before: Evaluation;
  best: Move;
  decided: boolean;
  exact: boolean;
  forced: boolean;
  grade: Grade;
  line: Move[];
  loss: number;
  pit: Move;
  ply: number;
  side: Side;
}
export interface IndexedGame {
  date: string;
  id: number;
  keys: number[];
  moves: Move[];
  names: BySide_String;
  result: Outcome | null;
  rules: string;
  start: string;
  text: string;
}
export interface IndexedGames {
  faults: string[];
  games: IndexedGame[];
  unread: Unread;
}
export interface Invitation {
  code: string | null;
  invite: string;
  link: string;
  note: string | null;
  reach: Reach;
}
export interface Join {
  invite?: string | null;
  key?: string | null;
  name?: string | null;
}
export interface KeysRequest {
  games: Question[];
}
export interface Question {
  moves?: MoveList | null;
  north?: string | null;
  plan?: NumberOrName[] | null;
  position?: string | null;
  refute?: boolean | null;
  result?: StatedResult | null;
  rules?: string | null;
  south?: string | null;
  time?: number | null;
  you?: Side | null;
}
export interface StatedResult {
  north?: number | null;
  reason: EndReason;
  south?: number | null;
  winner?: Side | null;
}
export interface Results {
  drawn: number;
  lost: number;
  won: number;
}
export interface Listing {
  best_of: number;
  clock: TimeControl | null;
  heading: string;
  id: string;
  name: string;
  rules: Rules;
}
export interface LiveBoard {
  board: number;
  game: string | null;
  result: string | null;
  round: number;
}
export interface LiveDesk {
  boards: LiveBoard[];
  file: TournamentFile;
  joined: number[];
  seq: number;
  terms: LiveTerms;
  view: TournamentView;
}
export interface LiveTerms {
  admission: "listed" | "anyone" | "closed";
  clock: TimeControl | null;
}
export interface TournamentView {
  by_name: number[];
  can_pair: boolean;
  choices: TournamentChoices;
  finished: boolean;
  game: string;
  players: TournamentPlayer[];
  redo: string | null;
  rounds: TournamentRound[];
  settings: TournamentSettings;
  standings: TournamentStanding[];
  title: string;
  undo: string | null;
}
export interface TournamentChoices {
  sheets: TournamentChoice[];
  systems: TournamentChoice[];
  tie_breaks: TournamentChoice[];
}
export interface TournamentChoice {
  id: string;
  label: string;
}
export interface TournamentPlayer {
  away: number[];
  group: string | null;
  id: number;
  label: string;
  left: boolean;
  name: string;
  rating: number | null;
}
export interface TournamentRound {
  boards: TournamentBoard[];
  byes: number[];
  complete: boolean;
  round: number;
}
export interface TournamentBoard {
  board: number;
  north: number;
  points: number[] | null;
  rematch: boolean;
  result: string | null;
  south: number;
  text: string | null;
}
export interface TournamentSettings {
  date: string | null;
  keep_apart: boolean;
  minutes: number | null;
  name: string;
  rounds: number;
  rules: string;
  sets: number;
  system: TournamentSystem;
  tie_breaks: TieBreak[];
}
export interface TournamentStanding {
  drawn: number;
  group: string | null;
  lost: number;
  name: string;
  player: number;
  points: number;
  rank: number;
  tie_breaks: number[];
  won: number;
}
export interface LiveGame {
  north: number;
  record: string;
  round: number;
  south: number;
}
export interface LiveGames {
  games: LiveGame[];
}
export interface LiveId {
  id: string;
}
export interface LiveJoin {
  code: string;
  key?: string | null;
  name?: string | null;
  player?: number | null;
}
export interface LiveKeys {
  code: string;
  id: string;
  token: string;
}
export interface LiveName {
  label: string;
  player: number;
}
export interface LiveNames {
  admission: Admission;
  names: LiveName[];
  title: string;
}
export interface LiveOwnBoard {
  awaits_opponent: boolean;
  game: string | null;
  number: number;
  opponent: string;
  playing: boolean;
  points: number | null;
  seat: Side;
}
export interface LivePlace {
  board: LiveOwnBoard | null;
  bye: boolean;
  finished: boolean;
  name: string;
  player: number;
  points: number;
  rank: number | null;
  round: number;
  tag: string;
  title: string;
}
export interface LiveStandings {
  seq: number;
  view: TournamentView;
}
export interface LiveToken {
  token: string;
}
export interface Lookup {
  code: string;
}
export interface MissedIdea {
  count: number;
  strategy: Strategy;
  text: string;
}
export interface MissedIdeas {
  ideas: MissedIdea[];
  proven: number;
  worksheet: Worksheet | null;
}
export interface Worksheet {
  body: string;
  style: string;
}
export interface MistakeStats {
  due: number[];
  mastered: number;
  next_due: string | null;
  waiting: number;
}
export interface MoveRequest {
  pit: NumberOrName;
  ply: number;
  revision?: number | null;
}
export interface NamedMark {
  mark: string;
  name: string;
}
export interface NewGame {
  best_of?: number | null;
  clock?: TimeControl | null;
  first?: Starter | null;
  head_start?: HeadStart | null;
  level?: NumberOrName | null;
  listed?: boolean;
  name?: string | null;
  opponent?: Opponent | null;
  opponent_name?: string | null;
  position?: string | null;
  rules?: string | null;
  shuffle?: boolean;
}
export interface NewLiveTournament {
  file: TournamentFile;
  terms?: LiveTerms;
}
export interface News {
  messages: ServerMessage[];
}
export interface Update {
  action: Happening;
  events: Event[];
  game: Game;
  notation: string | null;
  notices: string[];
  sentences: Sentence[];
  seq: number;
  unproven: boolean;
}
export interface Sentence {
  text: string;
  topic: Topic;
}
export interface Problem {
  code: string;
  detail: string;
  status: number;
  title: string;
}
export interface OpenGames {
  games: Listing[];
}
export interface OwnMistakes {
  mistakes: Mistake[];
}
export interface Pictures {
  pictures: Picture[];
}
export interface PositionKeys {
  keys: number[][];
}
export interface PositionView {
  heading: string;
  mover: Side | null;
  notes: string[];
  pit_labels: BySide_Vec_String;
  played: WrittenMove[];
  position: string;
  previews: Preview[];
  record: string;
  result: Outcome | null;
  result_text: string | null;
  rules: string;
  threats: Threat[];
  warning: string | null;
  warnings: string[];
}
export interface WrittenMove {
  notation: string;
  number: number;
  side: Side;
}
export interface Preview {
  after: string;
  captured: number;
  events: Event[];
  extra_move: boolean;
  landing: Place | null;
  makes_tuzdik: boolean;
  notation: string;
  onward: string | null;
  pit: Move;
  summary: string;
  text: string[];
  threats: Threat[];
}
export interface PuzzleAnswer {
  instead_of?: number | null;
  pit: number;
  position: string;
  rules?: string | null;
}
export interface PuzzleStats {
  best_streak: number;
  daily_solved: boolean;
  solved: number;
  streak: number;
  tried: number;
}
export interface QrRequest {
  text: string;
}
export interface QrRows {
  rows: string[];
}
export interface Quiz {
  heading: string;
  most: number;
  number: number;
  question: QuizQuestion | null;
  rules: string;
  summary: string[];
}
export interface QuizQuestion {
  answers: QuizAnswer[];
  pit: number;
  position: string;
  text: string;
}
export interface QuizAnswer {
  events: Event[];
  position: string;
  text: string;
}
export interface Rating {
  games: number;
  history: DatedValue[];
  provisional: boolean;
  value: number;
}
export interface ReadGame {
  heading: string;
  moves: Move[];
  names: BySide_String;
  record: string | null;
  result: Outcome | null;
  rules: string;
  start: string;
}
export interface ReadGames {
  games: ReadGame[];
  names_its_game: boolean;
  notes: string[];
  warnings: string[];
}
export interface Takeaways {
  north: Takeaway | null;
  south: Takeaway | null;
}
export interface TakeawayFacts {
  exact: boolean;
  ply: number;
  praise: boolean;
  strategy: Strategy | null;
}
export interface RuleChoice {
  chosen: boolean;
  label: string;
  rules: Rules;
  text: string;
  value: string;
}
export interface RuleOption {
  choices: RuleChoice[];
  key: string;
  label: string;
}
export interface Rulebook {
  has_tuzdik: boolean;
  heading: string;
  history: string;
  levels: Entry[];
  options: RuleOption[];
  other_words: string;
  pit_labels: BySide_Vec_String;
  rules: string;
  sections: Entry[];
  start: string;
  strategies: Entry[];
}
export interface Seated {
  id: string;
  invitation: Invitation | null;
  invite: string | null;
  seat: Side;
  token: string;
}
export interface Stats {
  accuracy: AccuracyTrend | null;
  games: Results;
  ladders: Ladder[];
  latest: Latest | null;
  lessons: CourseStats[];
  levels: LevelResults[];
  mistakes: MistakeStats;
  opponents: OpponentResults[];
  puzzles: PuzzleStats;
  rating: Rating | null;
}
export interface StudyExport {
  text: string;
}
export interface StudyNode {
  children: number[];
  clock: string | null;
  depth: number;
  intro: string | null;
  label: string | null;
  marks: NamedMark[] | null;
  move: Move | null;
  note: string | null;
  number: string | null;
  opens: boolean | null;
  parent: number | null;
  ply: number;
  side: Side | null;
}
export interface StudyRequest {
  at?: number | null;
  board?: Question | null;
  edit?: StudyEdit | null;
  game?: number | null;
  link?: string | null;
  rules?: string | null;
  text?: string | null;
}
export interface StudyView {
  at: number;
  formats: StudyFormat[];
  games: number;
  heading: string;
  main: number[];
  marks: NamedMark[];
  names: BySide_String;
  nodes: StudyNode[];
  result: Outcome | null;
  rules: string;
  start: string;
  text: string;
  title: string;
  warnings: string[];
}
export interface TournamentExport {
  file: TournamentFile;
  format: TournamentFormat;
  round?: number | null;
  sheets?: TournamentSheet[];
}
export interface TournamentReply {
  file: TournamentFile;
  view: TournamentView;
}
export interface TournamentRequest {
  file?: TournamentFile | null;
  steps?: TournamentStep[];
}
export interface Vacancy {
  carried: boolean;
  seat: Side;
}
