/** Every page and every card, as a way to get there. A device with a `language` gets there in that one. */

import { addBackup, BACKUP } from "./backups.js";
import { LONG_NAMES } from "./fitting.js";
import { joinLinkOf, pupilAt, teacherWith } from "./going-live.js";
import { HAS_SERVER, named, openPits, play, playOut, press, see, sharedLink, worded } from "./harness.js";
import { CLASS, openTab, pairNames } from "./organising.js";

const MIDGAME = "2,20,0,3,1,2/1,0,4,2,0,3 6-4 S";
export const BEFORE_TUZDIK = { rules: "toguz", position: "1,10,4,4,5,3,11,2,5/1,1,18,2,2,9,1,3,4 48-28 S" };
export const TWO_TUZDIKS = { rules: "toguz", position: "1,30,4,1,2,0,3,X,2/X,3,2,1,1,7,0,7,4 70-24 S" };

/** From its usual start, and South wins whatever Pip does. */
export const SURE_WIN = { opponent: "computer", level: 1, rules: "pits=2,stones=1" };
const LAST_MOVE = "0,0,0,0,0,1/1,0,2,0,0,0 27-17";
const [HOST, GUEST] = LONG_NAMES;
const TWO_HERE = { opponent: "local", name: HOST, opponent_name: GUEST };
const TIMED_SERIES = { best_of: 3, clock: { seconds: 1800 } };
const HOUSE_RULES = "toguz,stones=7,pie=on";

const at = (route, cue) => async (site, device) => {
  const page = await site.visit(route, device);
  await see(page, cue);
  return page;
};

const during = (game, act) => async (site, device) => {
  const page = await site.seated(game, device);
  await act(page, site);
  return page;
};

const lessonFound = (page) => page.getByText(worded(page, "Looking for one thing")).waitFor({ state: "detached" });

const ended = (game, cue) =>
  during({ position: LAST_MOVE, ...game }, async (page) => {
    await play(page, "S6");
    await see(page, cue);
    await lessonFound(page);
  });

const hidden = during({ ...TWO_HERE, first: "guess" }, async (page) => {
  await press(page, "Left hand");
  await see(page, "Pass the phone");
});

const after = (scene, act) => async (site, device) => {
  const page = await scene(site, device);
  await act(page);
  return page;
};

const tournament = after(at("#/tournaments", "Pair round 1"), (page) =>
  pairNames(page, [...LONG_NAMES, ...CLASS.slice(0, 11)]),
);

/** A household with a history, and with the longest names. */
const family = (route, cue) => async (site, device) => {
  const page = await site.visit("#/nowhere", device);
  await addBackup(page, BACKUP.replaceAll('"Ada"', `"${LONG_NAMES[0]}"`).replaceAll('"Zoë"', `"${LONG_NAMES[1]}"`));
  await page.evaluate(() => document.querySelector(".notices p").remove());
  await site.go(page, route || "#/");
  await see(page, cue);
  return page;
};

/** The host's page, once a friend has joined, and both have played pit 1. */
const friends = (game, act) =>
  during({ name: HOST, ...game }, async (page, site) => {
    const [id, invite] = (await named(page, "textbox", "Link").inputValue()).split("/").slice(-2);
    const { token } = await site.api(`games/${id}/join`, { invite, name: GUEST });
    const friend = (route, body) => site.api(`games/${id}/${route}`, body, token);
    await play(page, "S1");
    // A pointer left on a pit has its preview told in place of the news.
    await page.mouse.move(0, 0);
    await see(page, `${GUEST}'s turn`);
    await friend("moves", { ply: 1, pit: 1 });
    await openPits(page).first().waitFor();
    await act(page, friend);
  });

/** A stranger's page, at the link that `linkOf` gets from a host. */
const linked = (linkOf, cue) => async (site, device) => {
  const seat = await site.api("games", { name: HOST, rules: HOUSE_RULES, ...TIMED_SERIES });
  const host = (route, body) => site.api(`games/${seat.id}/${route}`, body, seat.token);
  return at((await linkOf(host, seat)).link, cue)(site, device);
};

const asked = (game, request, cue) =>
  friends(game, async (page, friend) => {
    await friend("actions", request);
    await see(page, cue);
  });

const liveDesk = (site, device) => teacherWith(site, device, [...LONG_NAMES, "Ada", "Bo"]);

const WITH_A_SERVER = {
  "live-desk": liveDesk,
  "live-names": async (site, device) =>
    at(await joinLinkOf(await liveDesk(site, device)), "Who are you?")(site, device),
  "live-place": async (site, device) => {
    const page = await pupilAt(site, device, await joinLinkOf(await liveDesk(site, device)), HOST);
    await see(page, "wooden board");
    return page;
  },
  invite: during({ name: HOST, ...TIMED_SERIES }, (page) => page.locator(".qr path").waitFor()),
  "invite-toguz": during({ rules: "toguz" }, (page) => page.locator(".qr path").waitFor()),
  join: linked((_, seat) => seat.invitation, "invites you"),
  "join-seat": linked((host) => host("transfer", {}), "not an invitation"),
  "join-dead": linked((host, seat) => host("actions", { type: "call-off" }).then(() => seat.invitation), "called off"),
  friends: friends(TIMED_SERIES, (page) => see(page, "away")),
  "carry-seat": friends({}, async (page) => {
    await press(page, /^More$/);
    await press(page, "another device");
    await page.locator(".qr path").waitFor();
  }),
  "take-back": asked(TIMED_SERIES, { type: "undo" }, "take back a move?"),
  "hints-asked": asked({ rules: "toguz" }, { type: "hints", allow: true }, "asks for hints"),
  "ending-friends": friends(TIMED_SERIES, async (page, friend) => {
    for (const type of ["resign", "next-game"]) await friend("actions", { type });
    await page.locator(".overlay").getByText(worded(page, "wants another game")).waitFor();
    await lessonFound(page);
  }),
  docs: after(at("docs", "Play a move"), (page) => page.getByText("— Play a move").click()),
};

const turnPlayed = during({ opponent: "link", name: HOST }, async (page) => {
  await play(page, "S1");
  await see(page, "Send them the link");
});
const turnToSend = after(turnPlayed, async (page) => {
  await press(page, "Send turn");
  await see(page, "Send your turn");
});

const WITHOUT_ONE = {
  "link-played": turnPlayed,
  "link-send": turnToSend,
  "link-opened": async (site, device) =>
    at(await sharedLink(await turnToSend(site, device)), "Your name")(site, device),
  "link-spoilt": at("#/turn/MQph", "cut off"),
};

const DIFFER_OFFLINE = ["home", "home-family", "settings", "player", "new-game", "more", "solver", "review"];

export const SCENES = {
  ...(HAS_SERVER ? WITH_A_SERVER : WITHOUT_ONE),
  home: at("", "Never played?"),
  "home-family": family("", "Your games"),
  "new-player": after(family("", "Your games"), (page) => press(page, "Add a player")),
  "who-plays": after(family("", "Your games"), (page) => press(page, /^Two players$/)),
  "host-name": after(at("", "Never played?"), (page) => press(page, /^(Invite|Play) a friend/)),
  player: family("#/player", "Other players"),
  games: family("#/games", "You won"),
  mistakes: family("#/mistakes", "to go"),
  "mistakes-none": at("#/mistakes", "Nothing to try again"),
  "new-game-here": after(family("#/new", "Who with?"), async (page) => {
    for (const name of ["Two here", LONG_NAMES[1], "For me"]) await named(page, "radio", name).first().check();
  }),
  "quiz-chosen": after(at("#/quiz?answers=0", "facing 4 stones"), (page) => page.getByRole("radio").first().check()),
  settings: after(at("", "Never played?"), (page) => press(page, "Settings")),
  "new-game": after(at("#/new", "Who with?"), (page) =>
    page.locator("summary", { hasText: worded(page, "House rules") }).click(),
  ),
  game: during({ opponent: "computer", position: MIDGAME }, async (page) => {
    await page.locator('[data-place="S4"][aria-disabled="false"]').hover();
    await page.getByText(worded(page, "lands in")).filter({ hasText: "4" }).first().waitFor();
  }),
  warning: during(
    { opponent: "local", name: "Ada", opponent_name: "Bo", best_of: 3, clock: { seconds: 180 } },
    async (page) => {
      for (const place of ["S6", "N1", "S1"]) await play(page, place);
      await openPits(page).first().waitFor();
      await press(page, "Hint");
      await see(page, "with best play");
    },
  ),
  "twelve-pits": during({ opponent: "local", rules: "pits=12,stones=12" }, (page) => see(page, "South's turn")),
  toguz: during({ opponent: "computer", ...TWO_TUZDIKS }, (page) => openPits(page).first().waitFor()),
  "toguz-solver": at(`#/solver?${new URLSearchParams(TWO_TUZDIKS)}`, "Every move"),
  quiz: at("#/quiz?answers=0", "facing 4 stones"),
  "quiz-done": at("#/quiz?answers=0,1,3", "You play"),
  paste: after(at("#/review", "no moves"), async (page) => {
    await press(page, "Paste or open");
    await page.getByRole("textbox").fill("4-4-0-5-5-5-1-4-4-4-4-4-4-0");
    await press(page, "Read it");
    await see(page, "Which game is it?");
  }),
  more: during({ opponent: "computer" }, (page) => press(page, /^More$/)),
  guess: during({ opponent: "computer", first: "guess" }, (page) => see(page, "Where is the stone?")),
  hide: during({ ...TWO_HERE, ...TIMED_SERIES, first: "guess" }, (page) => see(page, "hide the stone")),
  pass: hidden,
  choose: after(hidden, async (page) => {
    await press(page, "I have it");
    await press(page, "Left hand");
    await see(page, "Found it!");
  }),
  "long-story": during({ ...TWO_HERE, ...TIMED_SERIES, ...BEFORE_TUZDIK }, async (page) => {
    await play(page, "S9");
    await page.mouse.move(0, 0);
    await see(page, `${GUEST}'s turn`);
  }),
  "house-rules": during({ ...TWO_HERE, best_of: 3, rules: HOUSE_RULES }, async (page) => {
    await play(page, "S1");
    await page
      .locator(".actions")
      .getByRole("button", { name: worded(page, "Swap") })
      .waitFor();
  }),
  moves: during(TWO_HERE, async (page) => {
    await play(page, "S1");
    await see(page, `${GUEST}'s turn`);
    await press(page, /^More$/);
    await press(page, "Moves so far");
    await page.getByRole("table").waitFor();
  }),
  resign: during(TWO_HERE, (page) => press(page, "Resign")),
  ending: ended({ opponent: "computer" }, "You win!"),
  "ending-first-win": during(SURE_WIN, async (page) => {
    await playOut(page, () => openPits(page).last().click());
    await see(page, "first win");
    await lessonFound(page);
  }),
  "ending-here": ended({ ...TWO_HERE, best_of: 3 }, "leads the best of 3"),
  "ending-lost": during({ opponent: "computer", ...TWO_TUZDIKS }, async (page) => {
    await play(page, "S2");
    await press(page, "Resign");
    await press(page, "I resign");
    await see(page, "You resign.");
    await lessonFound(page);
  }),
  solver: after(at(`#/solver?position=${MIDGAME}`, "Every move"), (page) =>
    page.getByText(worded(page, "Every move")).click(),
  ),
  review: at("#/review?position=2,3,0,4,4,0/1,2,1,0,3,2 14-12&moves=4 5 2 6 5 1&south=Ada&north=Bo", /Move \d+:/),
  "review-long": at(
    `#/review?${new URLSearchParams({ ...TWO_TUZDIKS, moves: "4 3 9 6", south: HOST, north: GUEST })}`,
    /Move \d+:/,
  ),
  study: after(at("#/study?position=2,3,0,4,4,0/1,2,1,0,3,2 14-12&moves=4 5 2&ply=0", "Start"), async (page) => {
    await play(page, "S1");
    await see(page, "Proven best");
  }),
  studies: at("#/studies", "New study"),
  "toguz-puzzle": at("#/puzzle?rules=toguz&difficulty=medium&seed=5", "Only one move"),
  "toguz-home": after(at("", "Never played?"), (page) => named(page, "combobox", "Game").selectOption("toguz")),
  puzzle: at("#/puzzle?difficulty=medium&seed=5", "Only one move"),
  lessons: at("#/lessons", "How to win"),
  lesson: at("#/lesson/sowing", "On your turn"),
  "lesson-done": after(at("#/lessons?rules=mangala", "Guardian"), async (page) => {
    await press(page, "Give no presents");
    await play(page, "S5");
    await see(page, "Yes!");
    await press(page, "Next");
    await see(page, "You have earned");
  }),
  rules: at("#/rules", "How to play"),
  "tournament-new": after(at("#/tournaments", "Pair round 1"), (page) => page.locator("summary").click()),
  tournament,
  "tournament-board": after(tournament, (page) => page.locator(".pairing .bare").first().click()),
  "tournament-standings": after(tournament, async (page) => {
    await openTab(page, "Standings");
    await page.getByRole("table").waitFor();
  }),
  projector: after(tournament, async (page) => {
    await press(page, "Projector");
    await page.getByRole("timer").waitFor();
  }),
  missing: at("#/nowhere", "no such page"),
};

/** All but the page for programmers, which is in English alone. */
export const PLAYERS_SCENES = Object.keys(SCENES).filter((name) => name !== "docs");

/** The offline game draws the other scenes with the same code, so their looks are checked once, with a server. */
export const TO_CHECK = Object.keys(HAS_SERVER ? SCENES : WITHOUT_ONE).concat(HAS_SERVER ? [] : DIFFER_OFFLINE);
