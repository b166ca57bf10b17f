/** Choosing, adding and naming the players of this device. */

/** @import { Player } from "../memory/players.js" */
import { PICTURES, pictureName, portrait } from "../characters/pictures.js";
import { startGame } from "../game/start.js";
import {
  addPlayer,
  changePlayer,
  choosePlayer,
  currentPlayer,
  freePicture,
  nameOf,
  playerNamed,
  players,
} from "../memory/players.js";
import { control, form, nameField } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { draw, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { gallery, gem, tile } from "./parts.js";

/**
 * Asks for a name and a picture, and changes nothing until its button is pressed.
 * @param {string} title
 * @param {string} label
 * @param {{id?: string, name: string, picture: string}} looks
 * @param {(looks: {name: string, picture: string}) => unknown} done
 */
export function askLooks(title, label, { id, name, picture }, done) {
  const looks = { name, picture };
  const pictures = PICTURES.map((value) => ({ value, label: pictureName(value), picture: portrait(value) }));
  const refusal = html("p", { class: "bad", role: "alert" });
  const submit = async () => {
    const namesake = playerNamed(nameOf(looks));
    if (namesake && namesake.id !== id) return draw(refusal, say("people-name-taken", { name: nameOf(namesake) }));
    await done({ ...looks, name: looks.name.trim() });
    document.querySelector("dialog")?.close();
  };
  openDialog(
    title,
    form(
      "stack looks",
      label,
      submit,
      nameField(say("people-your-name"), name, (name) => Object.assign(looks, { name })),
      refusal,
      gallery(
        say("people-picture"),
        pictures,
        picture,
        (picture) => Object.assign(looks, { picture }),
        "portraits wordless",
      ),
    ),
  );
}

/** @param {() => unknown} changed */
function newPlayer(changed) {
  askLooks(say("people-new"), say("people-add"), { name: "", picture: freePicture(players()) }, ({ name, picture }) => {
    choosePlayer(addPlayer(name, picture));
    changed();
  });
}

/**
 * The current player, who leads to their page, and the others, who are one tap away.
 * @param {() => unknown} changed
 */
export function playerBar(changed) {
  const [current, all] = [currentPlayer(), players()];
  const choose = (/** @type {Player} */ player) => () => {
    choosePlayer(player);
    changed();
  };
  const others = all
    .filter(({ id }) => id !== current.id)
    .map((player) => {
      const label = say("people-change-to", { name: nameOf(player) });
      return control(
        { class: "button bare", "aria-label": label, title: label },
        choose(player),
        portrait(player.picture),
      );
    });
  const name = all.length > 1 || current.name ? nameOf(current) : say("my-page-title");
  return [
    control(
      { class: "button me" },
      "#/player",
      portrait(current.picture, "happy"),
      html("span", {}, name),
      icon("next"),
    ),
    ...others,
    control(
      { class: "button add", "aria-label": say("people-add-player"), title: say("people-add-player") },
      () => newPlayer(changed),
      icon("plus"),
    ),
  ];
}

/** The players who could sit across from the current one. */
export const partners = () => players().filter(({ id }) => id !== currentPlayer().id);

/** Asks who the other is, if this device knows anybody. @param {string} rules */
export function playHere(rules) {
  const start = (/** @type {Player | null} */ partner) => () => startGame({ opponent: "local", rules }, partner);
  if (partners().length === 0) return start(null)();
  const tiles = partners().map((player) => tile(portrait(player.picture), nameOf(player), start(player)));
  openDialog(
    say("people-who-plays", { name: nameOf(currentPlayer()) }),
    html("div", { class: "tiles" }, ...tiles, tile(gem("person", "blue"), say("people-guest"), start(null))),
  );
}

/**
 * The friend is told who invites them, so a host with no name is asked for one.
 * @param {"friend" | "link"} opponent
 * @param {string} rules
 */
export function invite(opponent, rules) {
  const player = currentPlayer();
  if (player.name) return startGame({ opponent, rules });
  askLooks(say("people-who-invites"), say("people-invite"), player, (looks) => {
    changePlayer(looks);
    return startGame({ opponent, rules });
  });
}
