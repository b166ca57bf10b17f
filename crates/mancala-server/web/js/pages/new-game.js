/** The form for a new game. It opens as it was last started, and keeps nothing until Start. */

/** @import { Choices } from "../lobby/match-fields.js" */
/** @import { Visit } from "../main.js" */
import { hasServer } from "../api.js";
import { cast } from "../characters/cast.js";
import { face } from "../characters/faces.js";
import { portrait } from "../characters/pictures.js";
import { offerName, startGame } from "../game/start.js";
import { gameGallery } from "../lobby/emblems.js";
import { ladder } from "../lobby/ladder.js";
import { FIRST_CHOICES, headStartFields, matchFields, requestFor } from "../lobby/match-fields.js";
import { gallery, gem, row, section } from "../lobby/parts.js";
import { partners } from "../lobby/people.js";
import { RulesDraft } from "../lobby/rules-draft.js";
import { headingToStore } from "../memory/headings.js";
import { currentPlayer, nameOf, playerNamed } from "../memory/players.js";
import { gameOf, rungOf, statsOf } from "../memory/progress.js";
import { adoptRules, keepChoices, lastChoices, settings } from "../memory.js";
import { chooser, form, nameField, toggle } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { rulebook } from "../ui/rule-fields.js";
import { say } from "../words.js";

const FRIEND = hasServer ? "friend" : "link";

const opponents = () => [
  { value: "computer", label: say("setup-computer"), picture: face(1) },
  { value: "local", label: say("setup-two-here"), picture: gem("people", "purple") },
  { value: FRIEND, label: say("setup-friend"), picture: gem("send", "blue") },
];

/** @param {import("../ui/dom.js").Child[]} fields */
const stack = (fields) => html("div", { class: "stack" }, ...fields);

/** @param {Visit} visit */
export async function newGamePage({ signal, setTitle }) {
  const usual = settings().usual?.rules ?? "kalah";
  const { rules: lastRules = usual, ...last } = lastChoices();
  // They may have come in a file from the other form of the game.
  if (["friend", "link"].includes(last.opponent)) last.opponent = FRIEND;
  const [book, characters, { ladders }] = await Promise.all([
    rulebook(lastRules, signal),
    cast(signal),
    // Without the figures there are no stars on the ladder, and that is all.
    statsOf(currentPlayer(), signal).catch(() => ({ ladders: [] })),
  ]);
  const [player, draft] = [currentPlayer(), new RulesDraft(book, signal)];
  /** @type {Choices} */
  const choices = { ...FIRST_CHOICES, ...last };
  let [game, name, isAdopted] = [gameOf(book.rules), player.name, false];
  /** Once a character has been tapped, it stays whatever the game. @type {number | null} */
  let picked = null;
  /** While the chosen game's house rules are asked for, since the last game's may not be this one's. */
  let isWaiting = false;
  const level = () => picked ?? rungOf(player, game);
  const partner = () => (choices.opponent === "local" && partners().find(({ id }) => id === choices.partner)) || null;

  /** @param {Partial<Choices>} changes */
  const change = (changes) => {
    Object.assign(choices, changes);
    redraw();
  };

  const computerFields = () => {
    const character = characters[level() - 1];
    const pick = (/** @type {number} */ level) => {
      picked = level;
      redraw();
    };
    const words = html("p", { class: "bubble" }, html("b", {}, character.name), html("small", {}, character.summary));
    return html(
      "div",
      { class: "slab hero" },
      html("div", { class: "greeting" }, html("span", { class: "pit" }, face(level())), words),
      ladder(level(), ladders.find((ladder) => ladder.game === game)?.beaten ?? [], pick),
    );
  };

  const peopleFields = () => {
    const others = partners().map((each) => ({ value: each.id, label: nameOf(each), picture: portrait(each.picture) }));
    const guest = { value: "", label: say("people-guest"), picture: gem("person", "blue") };
    const isHere = choices.opponent === "local";
    return [
      nameField(say("people-your-name"), name, (typed) => {
        name = typed;
      }),
      player.name && html("small", {}, say("setup-name-detail")),
      isHere &&
        others.length > 0 &&
        gallery(
          say("setup-partner"),
          [...others, guest],
          partner()?.id ?? "",
          (partner) => change({ partner }),
          "cards",
        ),
      isHere &&
        !partner() &&
        nameField(say("setup-partner-name"), choices.guest, (guest) => Object.assign(choices, { guest })),
      choices.opponent === "friend" &&
        toggle(say("setup-listed"), say("setup-listed-detail"), choices.listed, (listed) => change({ listed })),
    ];
  };

  /** @type {(key: string, value: string) => Promise<void>} */
  const chooseRule = async (key, value) => {
    if (!(await draft.choose(key, value))) return;
    isWaiting = false;
    redraw();
  };

  const chooseGame = (/** @type {string} */ value) => {
    [game, isWaiting] = [value, true];
    redraw();
    attempt(() => chooseRule("preset", value));
  };

  const aboutFields = () => [
    html("p", { class: "soft" }, book.options[0].choices.find(({ value }) => value === game)?.text),
    (isWaiting || draft.book.rules !== usual) &&
      toggle(say("setup-remember"), say("setup-remember-detail"), isAdopted, (isOn) => {
        isAdopted = isOn;
      }),
  ];

  const houseRuleFields = () => [
    row(gem("check", "green"), say("home-which-rules"), say("setup-find-rules"), "#/quiz"),
    ...draft.book.options.slice(1).map(({ key, label, choices }) => {
      const chosen = choices.find(({ chosen }) => chosen)?.value ?? "";
      return chooser(label, choices, chosen, (value) => chooseRule(key, value), { isSpelt: true });
    }),
    toggle(say("setup-shuffle"), say("setup-shuffle-detail"), choices.shuffle, (shuffle) => change({ shuffle })),
  ];

  const start = async () => {
    const rules = await draft.rules;
    const adopted = isAdopted && rules !== usual && (await draft.bookOf(rules));
    const isHere = choices.opponent === "local";
    const other = isHere ? (partner() ?? playerNamed(choices.guest)) : null;
    const host = (isHere && playerNamed(name)) || player;
    const names = {
      name: name.trim() || (other ? nameOf(player) : ""),
      opponent_name: other ? nameOf(other) : choices.guest,
    };
    // Whoever names this device's player as the other one is a guest.
    await startGame(
      { ...requestFor(choices), ...names, rules, level: level() },
      other,
      host.id === other?.id ? null : host,
    );
    if (choices.opponent === FRIEND) offerName(name);
    keepChoices({ ...choices, rules });
    if (adopted) adoptRules(rules, headingToStore(adopted));
  };

  const { element, redraw } = view("div", { class: "page wide" }, () => {
    const [isComputer, other] = [choices.opponent === "computer", partner()];
    const pair = {
      me: () => portrait(player.picture),
      rival: () => (isComputer ? face(level()) : other ? portrait(other.picture) : gem("person", "blue")),
      rivalName: isComputer ? characters[level() - 1].name : other ? nameOf(other) : "",
    };
    const isPlain = isWaiting || draft.book.rules === game;
    const houseRules = html(
      "details",
      {},
      html("summary", {}, isPlain ? say("setup-house-rules") : say("setup-house-rules-changed")),
      stack(isWaiting ? [html("p", { class: "soft", role: "status" }, say("page-waiting"))] : houseRuleFields()),
    );
    return [
      form(
        "columns",
        say("setup-start"),
        start,
        section(
          say("setup-who-with"),
          gallery(say("setup-opponent"), opponents(), choices.opponent, (opponent) => change({ opponent }), "cards"),
          stack(isComputer ? [computerFields()] : peopleFields()),
        ),
        section(say("setup-which-game"), gameGallery(book, chooseGame, "", game), stack(aboutFields()), houseRules),
        html("div", { class: "card even" }, stack(headStartFields(choices, pair, change))),
        html("div", { class: "card even" }, stack(matchFields(choices, pair, change))),
      ),
    ];
  });
  setTitle(say("setup-title"));
  return element;
}
