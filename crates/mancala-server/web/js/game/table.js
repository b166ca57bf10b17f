/** One browser's place at a game: who it is, and what it may ask of the server. */

/** @import { Game, Move, Question, Seat, Side } from "../types.js" */
import { insist, post } from "../api.js";
import { of } from "../notation.js";

export class Table {
  /** When the game was last heard of, for the clocks. */
  heardAt = performance.now();

  /**
   * @param {Game} game
   * @param {Seat | null} seat A spectator has none.
   * @param {AbortSignal} signal
   */
  constructor(game, seat, signal) {
    this.game = game;
    this.seat = seat;
    this.signal = signal;
    /** The side that is spoken to. With two players at one device, neither is. */
    this.you = game.opponent === "local" ? null : (seat?.seat ?? null);
  }

  /** @param {Side | null | undefined} side */
  plays(side) {
    return Boolean(side && this.seat && (side === this.you || this.game.opponent === "local"));
  }

  /** @param {Side} side */
  nameOf(side) {
    return side === this.you ? "You" : of(this.game.players, side).name;
  }

  /** @returns {Question} */
  question() {
    const { rules, start, moves, players } = this.game;
    return { rules, position: start, moves, you: this.you, south: players.south.name, north: players.north.name };
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  send(route, body) {
    return post(`games/${this.game.id}/${route}`, body, { token: this.seat?.token, signal: this.signal });
  }

  /**
   * @param {string} type
   * @param {object} [details]
   */
  act(type, details) {
    return this.send("actions", { type, ...details });
  }

  /** The server plays a repeated move once, so this keeps trying. @param {Move} pit */
  play(pit) {
    const { ply, revision } = this.game;
    return insist(() => this.send("moves", { ply, revision, pit }), this.signal);
  }
}
