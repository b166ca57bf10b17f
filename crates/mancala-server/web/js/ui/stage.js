/** The layout of a page that is mostly a board. */

import { say } from "../words.js";
/** @import { Board } from "../board/board.js" */
/** @import { Child } from "./dom.js" */
import { draw, html } from "./dom.js";
import { fitLabels, overflows, shrinkToFit } from "./fit.js";

/**
 * Where a card goes: over the board, beside all of it, or in place of the words and buttons while play goes on.
 * @typedef {"over" | "beside" | "below"} Placing
 * @typedef {{name: string, placing?: Placing, contents: () => Child[]}} Card Its name changes when its contents do.
 */

export class Stage {
  strip = html("div", { class: "strip" });
  /** Screen readers read out whatever is put here. */
  #told = html("div", { "aria-live": "polite", "aria-atomic": "true" });
  /** For what changes too often to be read out. */
  aside = html("div", {});
  #story = html(
    "div",
    { class: "story", tabindex: 0, role: "group", "aria-label": say("board-story") },
    this.#told,
    this.aside,
  );
  #actions = html("div", { class: "actions" });
  #overlay = html("div", { class: "overlay" });
  #overlaid = "";

  /**
   * @param {Board} board
   * @param {string} [look]
   */
  constructor(board, look = "") {
    this.board = board;
    this.element = html(
      "div",
      { class: `stage ${look}` },
      this.strip,
      board.element,
      this.#overlay,
      this.#story,
      this.#actions,
    );
    const resized = new ResizeObserver(() => {
      this.element.classList.remove("talkative");
      this.element.style.removeProperty("--story-height");
      fitLabels(this.#actions);
      this.#fitStory(true);
      this.fitCard();
    });
    resized.observe(this.element);
  }

  /** @param {Child[]} words */
  tell(...words) {
    this.#write(words);
    this.#fitStory(true);
  }

  /** As `tell`, for while a finger is on the board, which must not move under it. @param {Child[]} words */
  glance(...words) {
    this.#write(words);
    this.#fitStory(false);
  }

  /** @param {Child[]} words */
  #write(words) {
    draw(this.#told, html("div", {}, ...words));
    this.#story.scrollTop = 0;
  }

  /**
   * Words that are too long get smaller, and then take room from the board. They keep it, so that it jumps seldom.
   * @param {boolean} mayGrow
   */
  #fitStory(mayGrow) {
    const story = this.#story;
    if (this.element.matches(".solver")) return;
    story.style.removeProperty("--fit");
    if (overflows(story)) draw(this.aside);
    if (shrinkToFit(story) || !mayGrow) return;
    this.element.style.setProperty("--story-height", `${story.scrollHeight}px`);
    this.element.classList.add("talkative");
  }

  /** For when a card's contents have changed. */
  fitCard() {
    const overlay = this.#overlay;
    overlay.classList.remove("cramped");
    fitLabels(this.#actions);
    if (shrinkToFit(overlay)) return;
    overlay.classList.add("cramped");
    // A cramped card may take some of the buttons' room.
    fitLabels(this.#actions);
    shrinkToFit(overlay);
  }

  /** @param {Child[]} buttons */
  offer(...buttons) {
    draw(this.#actions, ...buttons);
    fitLabels(this.#actions);
  }

  /** Shows a card, unless the one of that name is already there. @param {Card | null} card */
  cover(card) {
    const name = card?.name ?? "";
    if (name === this.#overlaid) return;
    const [hadFocus, placing] = [this.#overlay.contains(document.activeElement), card ? (card.placing ?? "over") : ""];
    this.#overlaid = name;
    draw(
      this.#overlay,
      card && html("div", { class: "card", "data-card": name, "data-key": name }, ...card.contents()),
    );
    this.element.dataset.placing = placing;
    this.board.element.inert = placing === "over";
    this.fitCard();
    this.#fitStory(true);
    const heading = this.#overlay.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    if (hadFocus && !heading) this.board.focus();
  }
}

/**
 * @param {string | null | undefined} text
 * @param {"good" | "bad" | "soft" | "asked" | "miss" | ""} [look]
 */
export const line = (text, look = "") => (text ? html("p", { class: look }, text) : null);
