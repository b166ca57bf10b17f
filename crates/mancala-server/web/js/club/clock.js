/** The round clock. It is kept as the moment at which it ends, so it runs on while the page is closed. */

/** @import { Desk } from "./desk.js" */
import { watchDocuments } from "../memory/documents.js";
import { sound } from "../sound.js";
import { every } from "../time.js";
import { button } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { say } from "../words.js";
import { KIND, keepLocal, keptTournament } from "./desk.js";
import { field } from "./parts.js";

/** @typedef {{round: number, endsAt?: number, left?: number}} Clock `left` is in milliseconds, while it stands. */

const [USUAL_MINUTES, MOST_MINUTES, MINUTE] = [20, 600, 60_000];

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export async function roundClock(desk, signal) {
  /** @type {Clock | undefined} */
  let stored;
  const load = async () => {
    stored = (await keptTournament(desk.id)).local?.clock;
  };
  const round = () => desk.view().rounds.length;
  const minutes = () => desk.view().settings.minutes ?? USUAL_MINUTES;
  const clock = () => (stored?.round === round() ? stored : undefined);
  const left = () => {
    const { endsAt, left } = clock() ?? {};
    return endsAt ? Math.max(0, endsAt - Date.now()) : (left ?? minutes() * MINUTE);
  };
  const set = async (/** @type {Omit<Clock, "round">} */ times) => {
    stored = { round: round(), ...times };
    redraw();
    await keepLocal(desk.id, { clock: stored });
  };
  const setMinutes = async (/** @type {string} */ typed) => {
    await desk.send({ do: "set", minutes: Math.min(MOST_MINUTES, Math.max(1, Math.round(Number(typed)))) });
    redraw();
  };

  await load();
  const { element, redraw } = view("div", { class: "round-clock" }, () => {
    const seconds = Math.ceil(left() / 1000);
    const [isRunning, isFresh] = [Boolean(clock()?.endsAt), !clock()?.endsAt && clock()?.left === undefined];
    const digits = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    const addMinute = () => set(isRunning ? { endsAt: Date.now() + left() + MINUTE } : { left: left() + MINUTE });
    return [
      html("b", { role: "timer", class: seconds <= 60 && "bad" }, digits),
      html("p", { role: "alert", class: "bad" }, seconds === 0 && say("projector-time-up")),
      html(
        "div",
        { class: "row" },
        isFresh && field(say("projector-minutes"), { type: "number", min: 1, value: minutes() }, setMinutes),
        seconds > 0 &&
          (isRunning
            ? button(null, say("projector-pause"), () => set({ left: left() }))
            : button("play", say("projector-start"), () => set({ endsAt: Date.now() + left() }))),
        !isFresh && button(null, say("projector-add-minute"), addMinute),
        !isFresh && (!isRunning || seconds === 0) && button("undo", say("projector-reset"), () => set({})),
      ),
    ];
  });
  let before = left();
  const tick = () => {
    const now = left();
    if (before > 0 && now === 0) sound.fanfare();
    if (Math.ceil(before / 1000) !== Math.ceil(now / 1000)) redraw();
    before = now;
  };
  every(200, tick, signal);
  watchDocuments(KIND, (id) => id === desk.id && attempt(() => load().then(redraw)), signal);
  return { element, redraw };
}
