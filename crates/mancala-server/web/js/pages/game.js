/** Playing a game, or watching one. */

/** @import { Mark } from "../board/marks.js" */
/** @import { Visit } from "../main.js" */
/** @import { Character, Game, Move, ServerMessage, Place, Update } from "../types.js" */
import { follow, get } from "../api.js";
import { animate } from "../board/animation.js";
import { Board, pitsOf } from "../board/board.js";
import { lastMoveMark, moveMark } from "../board/marks.js";
import { cast } from "../characters/cast.js";
import { cardFor, expiredCard, openQuestion } from "../game/cards.js";
import { occasionOf, reactionTo } from "../game/character.js";
import { Coach } from "../game/coach.js";
import { Ending } from "../game/ending.js";
import { finishJoins, isJoining, watchInvite } from "../game/joining.js";
import { gameButtons } from "../game/menu.js";
import { Playback } from "../game/playback.js";
import { hasLongestName, Plate } from "../game/players.js";
import { lastSeen, Table } from "../game/table.js";
import { whyUnplayable } from "../game/unplayable.js";
import { keptGame, remember } from "../memory/games.js";
import { seatIn } from "../memory.js";
import { countsOf, of, other, SIDES } from "../notation.js";
import { sound } from "../sound.js";
import { every, newestOnly, pause } from "../time.js";
import { draw, kept } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { line, Stage } from "../ui/stage.js";
import { say } from "../words.js";

/** A move that takes longer to arrive is said to be on its way. */
const SLOW_SENDING = 500;
/** A character that takes longer over its move says that it is thinking. */
const LONG_THOUGHT = 1500;
const ANSWER_TIME = 3000;

/** @param {Game} game */
function titleOf({ title, series, players }) {
  const { level } = players.north;
  if (series.best_of > 1) return say("table-title-series", { title, game: series.game, games: series.best_of });
  return level ? say("table-title-level", { title, level }) : title;
}

class GamePage {
  /** The move that was tapped, until the server's answer has been shown. @type {Move | null} */
  #sent = null;
  /** @type {Coach | null} */
  #coach = null;
  /** @type {Ending | null} */
  #ending = null;
  /** The sentences for the latest move. */
  #told = "";
  /** What is said in their place for a moment. */
  #remark = "";
  /** @type {Mark[]} */
  #lastTurn = [];
  #hasExpired = false;

  /**
   * @param {Table} table
   * @param {Character | undefined} character
   * @param {Visit} visit
   */
  constructor(table, character, { signal, setTitle, show }) {
    this.table = table;
    this.character = character;
    this.setTitle = setTitle;
    this.nextPosition = newestOnly(signal);
    this.nextRemark = newestOnly(signal);
    this.board = new Board(signal, {
      near: table.near,
      labels: table.game.pit_labels,
      who: (side) => table.who(side),
      pick: ({ pit }) => this.#move(pit ?? 0),
      pickClosed: (place) => this.#answer(place),
      point: (place) => this.#point(place),
    });
    this.stage = new Stage(this.board, "table");
    this.plates = { south: new Plate(table, "S"), north: new Plate(table, "N") };
    draw(this.stage.strip, ...[table.near, other(table.near)].map((side) => kept(of(this.plates, side).element)));
    this.playback = new Playback(
      table,
      this.board,
      (message) => this.#show(message),
      () => this.#draw(),
    );
    remember(table.game, table.seat);
    // The board is then drawn once, in the room that it keeps, and its pits settle the sooner.
    for (const side of SIDES) of(this.plates, side).draw();
    this.#drawButtons();
    show(this.stage.element);
    this.#settle(false);
    this.#listen(signal);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { table } = this;
    const { game, seat, you } = table;
    const lost = () => {
      table.time.isLost = true;
    };
    const follower = { game, token: seat?.token, you, lost };
    follow(follower, (message) => this.#hear(message), signal);
    if (game.clock) every(250, () => SIDES.map((side) => of(this.plates, side).tick()), signal);
    addEventListener("settings", () => this.#draw(), { signal });
    if (!game.waiting || !seat?.invite) return;
    watchInvite(game.id, seat.invite, signal, ({ code }) => {
      this.#hasExpired = code === "not-found";
      this.#draw();
    });
  }

  /** @param {Move} move */
  async #move(move) {
    const signal = this.nextRemark();
    [this.#sent, this.#remark] = [move, ""];
    this.#draw();
    pause(SLOW_SENDING, signal).then(() => signal.aborted || this.#setRemark(say("table-sending")));
    await this.table.play(move).catch((error) => {
      this.nextRemark();
      [this.#sent, this.#remark] = [null, ""];
      this.#draw();
      throw error;
    });
  }

  /** @param {string} remark */
  #setRemark(remark) {
    this.#remark = remark;
    this.#drawAdvice();
  }

  /** @param {Place} place */
  async #answer(place) {
    if (this.#sent !== null) return;
    const signal = this.nextRemark();
    const answer = await whyUnplayable(this.table, place);
    if (!answer || signal.aborted) return;
    sound.nudge();
    this.#setRemark(answer);
    await pause(ANSWER_TIME, signal);
    if (!signal.aborted) this.#setRemark("");
  }

  /** @param {Place | null} place */
  #point(place) {
    if (!this.#coach) return;
    this.#coach.pointed = place;
    if (place) this.#remark = "";
    this.#drawAdvice();
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    const { table } = this;
    if ("game" in message) {
      table.learn(message.game);
      table.time = { clock: message.game.clock, heardAt: performance.now(), isLost: false };
    }
    this.playback.add(message);
    this.#drawButtons();
  }

  /** @param {ServerMessage} message */
  async #show(message) {
    const { table } = this;
    if (message.type === "presence") {
      for (const side of SIDES) of(table.game.players, side).connected = of(message.connected, side);
      return;
    }
    if (!("game" in message)) return;
    if (message.type === "event") await this.#perform(message);
    const hasChanged = ["id", "ply", "revision", "stage", "waiting"].some(
      (key) => Reflect.get(table.game, key) !== Reflect.get(message.game, key),
    );
    const isNews = message.seq !== table.game.seq;
    table.game = message.game;
    if (isNews) remember(table.game, table.seat);
    if (hasChanged) this.#settle(message.type === "event");
  }

  /** @param {Update} update */
  async #perform(update) {
    const { table, board, character } = this;
    const { action, events, sentences, notices, notation, game } = update;
    const actor = "side" in action ? action.side : action.type === "choose" && table.game.guess?.side;
    // The computer answers at once, and a link brings a whole turn at once: both too fast to follow.
    const isSudden = actor && (of(game.players, actor).level || (game.opponent === "link" && actor !== table.you));
    if (isSudden) await this.playback.pause(action.type === "choose" ? 7 : 2);
    const isSameTurn = this.#lastTurn.at(-1)?.place.side === actor;
    // The ending has a card of its own.
    const told = [...sentences.flatMap(({ topic, text }) => (topic === "ending" ? [] : text)), ...notices];
    if (sentences.length + notices.length > 0) this.#told = told.join(" ");
    if (["undo", "redo", "next-game"].includes(action.type)) [this.#lastTurn, this.plates.north.reaction] = [[], null];
    if (action.type !== "move") return;
    const played = lastMoveMark(action.side, action.pit, notation ?? "", events);
    this.#lastTurn = [...(isSameTurn ? this.#lastTurn : []), ...played];
    this.#leavePosition();
    // What it has said stands until the person's next turn begins.
    if (this.plates.north.reaction?.mood === "thinking" || (action.side === "S" && !isSameTurn)) this.#react(null);
    this.stage.cover(null);
    draw(this.stage.aside);
    this.stage.tell(line(this.#told));
    this.#drawButtons();
    await animate(board, events, game.position, () => this.playback.pace());
    const occasion = character && occasionOf(update);
    if (occasion) this.#react(occasion);
  }

  /** @param {keyof Character["lines"] | null} occasion */
  #react(occasion) {
    const { character, plates, table } = this;
    plates.north.reaction = character && occasion ? reactionTo(character, occasion, table.game) : null;
    plates.north.draw();
  }

  /** Ends all that belonged to the position on the board, and gives the next one's signal. */
  #leavePosition() {
    this.nextRemark();
    [this.#coach, this.#ending, this.#sent, this.#remark] = [null, null, null, ""];
    return this.nextPosition();
  }

  /** Takes up a new position. @param {boolean} hasJustHappened */
  #settle(hasJustHappened) {
    const { table, character } = this;
    const { position, waiting, result, ply, mover } = table.game;
    const signal = this.#leavePosition();
    if (table.may("move") && !waiting) this.#coach = new Coach(table, signal, () => this.#drawAdvice());
    if (result && !waiting) this.#ending = new Ending(table, result, character, this.stage, signal);
    this.board.show(countsOf(position));
    attempt(() => this.#coach?.look());
    attempt(() => this.#ending?.begin(hasJustHappened));
    if (character && ply === 0) this.#react("greeting");
    if (character && mover === "N") pause(LONG_THOUGHT, signal).then(() => signal.aborted || this.#react("thinking"));
    this.#draw();
  }

  /** Nobody is coached while their move is on its way. */
  get #activeCoach() {
    return this.#sent === null ? this.#coach : null;
  }

  #draw() {
    const { table, stage } = this;
    const { id, mover, legal } = table.game;
    if (table.signal.aborted || this.board.motion) return;
    this.setTitle(titleOf(table.game));
    for (const side of SIDES) of(this.plates, side).draw();
    stage.element.classList.toggle("longest-name", hasLongestName(table));
    this.board.open(this.#activeCoach ? pitsOf(mover, legal) : []);
    this.#drawButtons();
    const ending = this.#ending;
    if (ending) stage.cover({ name: `ending ${id}`, placing: "beside", contents: () => ending.contents() });
    else stage.cover(this.#hasExpired ? expiredCard() : cardFor(table, () => this.#draw()));
    ending?.draw();
    this.#drawAdvice();
  }

  #drawButtons() {
    const catchUp = async () => {
      await this.table.sending;
      this.playback.skip();
    };
    const hint = this.#activeCoach && (() => this.#activeCoach?.hint());
    this.stage.offer(...gameButtons(this.table, { hint, swap: () => this.#move("swap"), catchUp }));
  }

  #prompt() {
    const { table } = this;
    const { mover, ply, waiting, head_start_text } = table.game;
    if (!mover || waiting) return "";
    const turn = say("table-turn", { who: table.who(mover) });
    const parts = [
      ply === 0 && head_start_text,
      turn,
      mover === table.you && ply < 2 && say("table-pick-pit"),
      table.awaitsLink() && say("table-send-link"),
      openQuestion(table),
    ];
    return parts.filter(Boolean).join(" ");
  }

  #drawAdvice() {
    const { table, stage } = this;
    if (this.board.motion) return;
    const coach = this.#activeCoach;
    const [advice, remarks, { mover }] = [coach?.advice(), coach?.remarks(), table.game];
    const sent = mover ? moveMark(mover, this.#sent, "sending", "", say("board-spoken-sending")) : [];
    this.board.mark([...this.#lastTurn, ...(coach?.marks() ?? []), ...sent]);
    const story = `${this.#told} ${this.#prompt()}`;
    draw(stage.aside, remarks?.preview && !advice && !remarks.warning && line(story, "soft"));
    if (this.#remark) stage.glance(line(this.#remark, "good"));
    else if (remarks?.preview) stage.glance(remarks.warning ? null : advice, remarks.preview, remarks.warning);
    else stage.tell(advice ?? remarks?.warning, advice ? null : line(story));
  }
}

/** @param {Visit} visit */
export async function gamePage(visit) {
  const { path, signal } = visit;
  if (isJoining(path[0])) await finishJoins(signal);
  /** @type {Game} */
  const asked = await get(`games/${path[0]}`, signal).catch((error) => {
    // This browser has the moves of a finished game, whatever became of the service.
    if (!signal.aborted && keptGame(path[0])?.result) location.replace(`#/review/${path[0]}`);
    throw error;
  });
  /** @type {Game} */
  const game = asked.latest === asked.id ? asked : await get(`games/${asked.latest}`, signal);
  const { level } = game.players.north;
  const character = level ? (await cast(signal))[level - 1] : undefined;
  const table = new Table(await lastSeen(game, signal), seatIn(game.id), signal, game);
  return new GamePage(table, character, visit).stage.element;
}
