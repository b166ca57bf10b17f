/** The analysis board's menu: what else can be done with a game or a study, and the ways in which it leaves. */

/** @import { KeptGame } from "../memory/games.js" */
/** @import { StudyView } from "../types.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Study } from "./study.js" */
import { post } from "../api.js";
import { sendTurn, shareEntry } from "../game/invitation.js";
import { dayOf } from "../memory/storage.js";
import { changeSettings, firstOf, settings } from "../memory.js";
import { other, SIDES, solverAddress } from "../notation.js";
import { askForRecord } from "../records.js";
import { button, entry, list } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { share } from "../ui/share.js";
import { say } from "../words.js";
import { openName } from "./note.js";
import { isAnnotated, mainMoves, pathTo, questionAt } from "./tree.js";

/**
 * What is still to be done with a game of this device's.
 * @param {KeptGame | null | undefined} game
 * @param {AbortSignal} signal
 */
function followUps(game, signal) {
  if (!game?.result || !game.isLatest || game.isGone) return [];
  return [
    game.opponent === "link" &&
      entry("send", say("table-send-turn"), say("review-page-send-detail"), () => sendTurn({ game, signal })),
    entry("redo", say("table-end-play-again"), say("review-page-play-again-detail"), `#/game/${firstOf(game.id)}`),
  ];
}

/** @type {(tree: StudyView, format: string) => Promise<string>} */
const exported = async ({ text }, format) => (await post("study/export", { text, format })).text;

/** @type {(study: Study, format: string) => Promise<void>} */
async function download({ tree, name }, format) {
  const href = URL.createObjectURL(new Blob([await exported(tree, format)], { type: "application/octet-stream" }));
  html("a", { href, download: `${name} ${dayOf()}.${format}` }).click();
}

/** @param {Study} study */
function waysOut(study) {
  const { tree } = study;
  const isStudy = isAnnotated(tree);
  const sendLink = async () =>
    share(say("analysis-share"), say("analysis-share-detail"), `#/study?link=${await exported(tree, "link")}`);
  const detail = isStudy ? say("analysis-download-detail") : say("review-page-download-detail");
  const foreign = tree.formats.filter((format) => format !== "mancala" && format !== "link");
  return [
    isStudy
      ? entry("send", say("analysis-share"), say("analysis-share-detail"), sendLink)
      : shareEntry({ ...tree, moves: mainMoves(tree) }),
    entry("download", say("table-menu-download"), detail, () => download(study, "mancala")),
    ...foreign.map((format) =>
      entry("download", say("analysis-export", { format: format.toUpperCase() }), say("analysis-export-detail"), () =>
        download(study, format),
      ),
    ),
  ];
}

/** From the board that is shown, or from the start if the study goes no further. @param {Screen} screen */
function askForSide(screen) {
  const { study } = screen;
  const moves = study.node.children.length > 0 ? pathTo(study.tree, study.at) : [];
  const choices = SIDES.map((side) =>
    button(null, say("practice-side", { who: screen.who(side) }), async () => {
      // What is missed comes back from the kept study.
      if (!study.isSaved) await study.keep();
      location.assign(`#/practice/${study.kept?.id}?${new URLSearchParams({ side, moves: moves.join(" ") })}`);
    }),
  );
  const from = moves.length > 0 ? say("practice-from-here") : say("practice-from-start");
  openDialog(say("practice-title"), html("p", {}, from), ...choices);
}

/** @param {Screen} screen */
export function openMenu(screen) {
  const { study, stage, signal } = screen;
  const { tree } = study;
  const { engine } = settings();
  const solve = async () => {
    const { position } = await post("position", questionAt(tree, study.at), { signal });
    location.assign(solverAddress({ rules: tree.rules, start: position, moves: [] }));
  };
  const turn = async () => {
    study.near = other(study.near);
    stage.board.turnTo(study.near);
    screen.go(study.at);
    if (study.kept) await study.keep();
  };
  const switchEngine = () => {
    changeSettings({ engine: !engine });
    screen.go(study.at, screen.tab === "review" ? "moves" : screen.tab);
  };
  const redo = () => study.redo().then(() => screen.go(study.at));
  const entries = [
    ...followUps(screen.origin.game, signal),
    study.undone.length > 0 && entry("redo", say("analysis-redo"), say("analysis-redo-detail"), redo),
    ...waysOut(study),
    screen.coach?.verdicts?.bestEntry(),
    tree.nodes.length > 1 && entry("puzzle", say("practice-title"), say("practice-detail"), () => askForSide(screen)),
    study.kept
      ? entry("pen", say("analysis-rename"), say("analysis-rename-detail"), () => openName(study))
      : entry("pen", say("analysis-keep"), say("analysis-keep-detail"), () => openName(study)),
    entry("swap", say("analysis-turn"), say("analysis-turn-detail"), turn),
    entry("computer", say("analysis-switch-engine", { on: engine }), say("analysis-engine-detail"), switchEngine),
    entry("search", say("review-page-solver"), say("review-page-solver-detail"), solve),
    entry("folder", say("opener-paste"), say("review-page-open-detail"), askForRecord),
    entry("book", say("studies-title"), say("studies-detail"), "#/studies"),
  ];
  const title = screen.tab === "review" ? say("review-page-menu") : say("analysis-title");
  openDialog(
    title,
    list(entries.flatMap((each) => each || [])),
    html("small", { class: "keys" }, say("analysis-keys")),
  );
}
