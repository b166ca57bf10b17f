/** The forms of the server's replies, for the type checker. `/docs` describes them. */

/**
 * @typedef {"S" | "N"} Side
 * @typedef {number | "swap"} Move
 * @typedef {"left" | "right"} Hand
 * @typedef {{side: Side, pit: number | null}} Place A store has no pit.
 * @typedef {{south: number, north: number, winner: Side | null, reason: string}} Outcome
 * @typedef {{seconds: number, increment: number}} TimeControl
 */

/**
 * @template T
 * @typedef {{south: T, north: T}} BySide
 */

/**
 * @typedef {{type: "lift" | "relay", side: Side, pit: number, stones: number}
 *   | {type: "drop", place: Place}
 *   | {type: "capture", by: Side, side: Side, pit: number, stones: number}
 *   | {type: "sweep", from: Side, to: Side, stones: number}
 *   | {type: "grand-slam" | "extra-move" | "swap", side: Side}
 *   | {type: "end", outcome: Outcome}} BoardEvent
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} first
 * @property {string} latest
 * @property {number} seq
 * @property {string} rules
 * @property {string} position
 * @property {string} start
 * @property {Move[]} moves
 * @property {number} ply
 * @property {number} revision
 * @property {Side | null} mover
 * @property {Move[]} legal
 * @property {Outcome | null} result
 * @property {string | null} result_text
 * @property {"guessing" | "playing" | "between-games" | "over"} stage
 * @property {GuessStep | null} guess
 * @property {"friend" | "computer" | "local"} opponent
 * @property {boolean} waiting
 * @property {boolean} listed
 * @property {BySide<Player>} players
 * @property {{best_of: number, game: number, games: string[], score: BySide<number>, text: string}} series
 * @property {{control: TimeControl, left: BySide<number>, running: Side | null} | null} clock
 * @property {Side | null} undo_asked
 * @property {boolean} hints
 */

/**
 * @typedef {{step: "hide" | "guess" | "choose", side: Side, hidden?: Hand, guessed?: Hand}} GuessStep
 * @typedef {{name: string, level: number | null, connected: boolean, ready: boolean, hints: boolean}} Player
 * @typedef {{invite: string, link: string, code: string | null, note: string | null}} Invitation
 * @typedef {{id: string, seat: Side, token: string, invitation: Invitation | null}} Seat
 * @typedef {{id: string, name: string, rules: string, best_of: number, clock: TimeControl | null}} Listing
 * @typedef {{type: string, side?: Side, pit?: Move}} Happening
 * @typedef {{type: "event", seq: number, action: Happening, events: BoardEvent[], text: string[], game: Game}} Update
 * @typedef {Update | {type: "game", seq: number, game: Game} | {type: "presence", connected: BySide<boolean>}} Message
 */

/**
 * @typedef {{rules?: string, position?: string, moves?: Move[], you?: Side | null, south?: string, north?: string}} Question
 * @typedef {{side: Side, stones: number, targets: number[], text: string}} Threat
 * @typedef {{pit: Move, landing: Place | null, captured: number, extra_move: boolean, after: string,
 *   summary: string, events: BoardEvent[], text: string[], threats: Threat[]}} Preview
 * @typedef {{position: string, mover: Side | null, result_text: string | null, warning: string | null,
 *   previews: Preview[], threats: Threat[]}} Previews
 * @typedef {{value: number, exact: boolean, bound?: "lower" | "upper" | null}} Value
 * @typedef {Value & {pit: Move, line: Move[], reasons: {text: string}[], threats: Threat[]}} MoveAdvice
 * @typedef {Value & {best: Move | null, line: Move[], hint: string[], moves: MoveAdvice[]}} Advice
 * @typedef {{ply: number, side: Side, pit: Move, best: Move, line: Move[], exact: boolean, grade: string,
 *   forced: boolean, reasons: {text: string}[], text: string}} ReviewedMove
 * @typedef {{moves: ReviewedMove[], accuracy: BySide<number | null>, turning_point: number | null,
 *   exact: boolean, positions: string[], values: number[]}} Review
 * @typedef {{rules: string, start: string, moves: Move[], names: BySide<string>}} ReadGame
 * @typedef {{rules: string, position: string, goal: string, theme: string | null, answer: number, seed: number}} Puzzle
 * @typedef {{type: "read"} | {type: "play" | "landing", pit: number} | {type: "count", pit: number, stones: number}} Task
 * @typedef {{rules: string, position: string, text: string, task: Task}} Step
 * @typedef {{id: string, title: string, strategy: string | null, steps: Step[]}} Lesson
 * @typedef {{name: string, text: string}} Entry
 * @typedef {{key: string, choices: {value: string, chosen: boolean, text: string, rules: string}[]}} RuleOption
 * @typedef {{rules: string, start: string, sections: Entry[], options: RuleOption[], levels: Entry[],
 *   strategies: Entry[], other_words: string, history: string}} Rulebook
 */

/**
 * What a page is given.
 * @typedef {object} Visit
 * @property {string[]} path The parts of the address after the page's own name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the page is left.
 * @property {(title: string) => void} setTitle
 */

export {};
