/** Every move of a position, with its value and a reason. */

/** @import { Advice, MoveAdvice, PositionView, Refutation } from "../types.js" */
import { moveText, notationOf, ownNotation, previewOf, valueTexts } from "../notation.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { say } from "../words.js";

/**
 * @param {Advice} advice
 * @param {PositionView} view
 * @param {(move: MoveAdvice, refutation: Refutation) => unknown} show Plays a refutation out.
 */
export function moveTable({ moves }, view, show) {
  const rows = moves.map((move) => {
    const notation = ownNotation(move.pit, previewOf(view, move.pit)?.notation ?? "");
    const rest =
      move.line.length > 1 &&
      html("p", { class: "soft" }, say("solver-table-then", { moves: move.line.slice(1).join(", ") }));
    const { pit, refutation } = move;
    const why = refutation
      ? [
          html("p", {}, refutation.text),
          refutation.shows &&
            button("play", say("solver-table-why-not", { move: notationOf(view, pit) }), () => show(move, refutation)),
        ]
      : [move.reasons[0]?.text ?? move.threats[0]?.text];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, moveText(pit), notation && html("small", {}, notation)),
      html("td", {}, valueTexts(move).full),
      html("td", {}, rest, ...why),
    );
  });
  const heads = [say("solver-table-pit"), say("solver-table-value"), say("solver-table-why")].map((head) =>
    html("th", { scope: "col" }, head),
  );
  return html(
    "details",
    {},
    html("summary", {}, say("solver-table")),
    html("small", {}, say("solver-table-key")),
    html("table", {}, html("tr", {}, ...heads), ...rows),
  );
}
