/** A field over every count, to type a board in. */

/** @import { Counts } from "../notation.js" */
/** @import { Place } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
import { keyOf } from "../notation.js";
import { html } from "../ui/dom.js";
import { layOver } from "./geometry.js";

export class CountFields {
  element = html("div", {});
  /** @type {{place: Place, input: HTMLInputElement}[]} */
  #fields = [];

  /**
   * @param {(place: Place) => string} nameOf
   * @param {(place: Place, count: number) => void} change
   */
  constructor(nameOf, change) {
    this.nameOf = nameOf;
    this.change = change;
  }

  /** @param {Place} place */
  #newField(place) {
    const input = html("input", {
      inputmode: "numeric",
      maxlength: 3,
      enterkeyhint: "next",
      "aria-label": `Stones in ${this.nameOf(place)}`,
      name: keyOf(place),
    });
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => {
      input.value = input.value.replace(/\D/g, "");
      this.change(place, Number(input.value));
    });
    input.addEventListener("blur", () => {
      input.value ||= "0";
    });
    input.addEventListener("keydown", (event) => {
      const next = input.nextElementSibling;
      if (!["Enter", " ", ","].includes(event.key)) return;
      event.preventDefault();
      if (next instanceof HTMLElement) next.focus();
    });
    return { place, input };
  }

  /** @param {Geometry} geometry */
  layOut(geometry) {
    if (this.#fields.length !== geometry.places().length) {
      this.#fields = geometry.places().map((place) => this.#newField(place));
      this.element.replaceChildren(...this.#fields.map(({ input }) => input));
    }
    const [width, height] = geometry.isUpright ? [60, 66] : [66, 48];
    for (const { place, input } of this.#fields) layOver(input, { ...geometry.count(place), width, height }, geometry);
  }

  /** @param {Counts} counts */
  show(counts) {
    for (const { place, input } of this.#fields) {
      const count = counts[place.side].at(place.pit === null ? -1 : place.pit - 1);
      if (Number(input.value) !== count || (input.value === "" && input !== document.activeElement))
        input.value = `${count}`;
    }
  }
}
