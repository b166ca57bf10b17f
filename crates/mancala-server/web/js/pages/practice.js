/** Practises a kept study's lines one after another, or one move of it that was missed. */

/** @import { Visit } from "../main.js" */
/** @import { KeptMistake } from "../memory/players.js" */
/** @import { Child } from "../ui/dom.js" */
import { noteMiss, noteTry } from "../memory/progress.js";
import { Problem } from "../problem.js";
import { sound } from "../sound.js";
import { linesLeft, Practice, waysOn } from "../study/practice.js";
import { keptStudy } from "../study/study.js";
import { follow, pathTo } from "../study/tree.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/notices.js";
import { line } from "../ui/stage.js";
import { say } from "../words.js";

/** @param {Visit} visit */
export async function practicePage({ path: [id], query, signal, setTitle }) {
  const { tree, name } = await keptStudy(id ?? "", signal);
  const side = query.get("side") === "N" ? "N" : "S";
  const from = follow(tree, query.get("moves")?.match(/\w+/g) ?? []);
  const [finished, missed] = [new Set(), new Set()];
  let left = linesLeft(tree, side, finished);
  const leave = () => button("book", say("practice-leave"), `#/study/${id}`);
  const begin = () => {
    if (left[from] === 0) for (const set of [finished, missed]) set.clear();
    left = linesLeft(tree, side, finished);
    practice.headline(say("practice-lines-left", { count: left[from] }));
    attempt(() => practice.goOn(from));
  };
  /** @type {import("../study/practice.js").Drill} */
  const drill = {
    reply(at) {
      const ways = waysOn(tree, at, side);
      const fresh = ways.filter((child) => left[child] > 0);
      return fresh[Math.floor(Math.random() * fresh.length)] ?? ways[0];
    },
    answered(at, { rules, position, previews }, miss) {
      if (miss === null) return;
      missed.add(at);
      // A kept mistake names a pit, which a swap is not.
      const played = [miss, ...previews.map(({ pit }) => pit)].find((move) => typeof move === "number") ?? 1;
      noteMiss({ rules, position, played, line: { study: id, moves: pathTo(tree, at) } });
    },
    ended(at) {
      left = linesLeft(tree, side, finished.add(at));
      const count = left[from];
      if (count === 0) sound.cheer();
      practice.headline(
        count > 0 ? say("practice-lines-left", { count }) : say("practice-done", { count: missed.size }),
      );
      const label = count > 0 ? say("practice-next-line") : say("practice-again");
      practice.stage.offer(button(count > 0 ? "next" : "redo", label, begin, "primary"), leave());
    },
    buttons: () => [leave()],
  };
  const practice = new Practice(tree, side, drill, signal);
  setTitle(say("practice-page-title", { name }));
  begin();
  return practice.stage.element;
}

/**
 * Asks for the study's move as the study now has it.
 * @param {KeptMistake} mistake
 * @param {NonNullable<KeptMistake["line"]>} place
 * @param {(isAnswered: boolean) => Child[]} buttons
 * @param {AbortSignal} signal
 */
export async function missedMoveStage(mistake, { study, moves }, buttons, signal) {
  const { tree, name } = await keptStudy(study, signal);
  const at = follow(tree, moves);
  const side = tree.nodes[tree.nodes[at].children[0]]?.side;
  if (tree.nodes[at].ply !== moves.length || !side || waysOn(tree, at, side).length === 0)
    throw new Problem("not-found", say("practice-line-gone", { name }), false);
  /** @type {import("../study/practice.js").Drill} */
  const drill = {
    isOneMove: true,
    reply: () => undefined,
    answered: (_, __, miss) => noteTry(mistake, miss === null),
    ended: () => practice.stage.offer(...buttons(true)),
    buttons: () => buttons(false),
  };
  const practice = new Practice(tree, side, drill, signal);
  await practice.goOn(at, [line(say("practice-from-study", { name }), "soft")]);
  return practice.stage;
}
