import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  equal: "M5 9h14M5 15h14",
  flag: "M6 21V4h12l-3 4 3 4H6",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-3 2-4 3-6 1 1 1 2 2 2 1-2 1-5 1-8z",
  folder: "M3 6h6l2 3h10v10H3z",
  hand: "M8 13V6a1.5 1.5 0 013 0v5-7a1.5 1.5 0 013 0v7-5a1.5 1.5 0 013 0v6-3a1.5 1.5 0 013 0v6c0 8-10 8-13 3l-3-5c1-2 3-1 4 1",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  medal: "M12 3a6 6 0 100 12 6 6 0 000-12M8.5 14L7 21l5-2.5 5 2.5-1.5-7",
  more: "M5 12h.1M12 12h.1M19 12h.1M4 12a1 1 0 102 0 1 1 0 10-2 0M11 12a1 1 0 102 0 1 1 0 10-2 0M18 12a1 1 0 102 0 1 1 0 10-2 0",
  next: "M9 5l7 7-7 7",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20a7 6.5 0 0114 0M16 4.5a3.5 3.5 0 010 6.5M18 14a7 6.5 0 014 6",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21a8 6.5 0 0116 0",
  phone: "M7 3h10v18H7zM11 18h2",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v7H7z",
  puzzle: "M4 8h5V7a2.5 2.5 0 115 0v1h4v4h1a2.5 2.5 0 110 5h-1v4H4v-4h1a2.5 2.5 0 100-5H4z",
  redo: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 4",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  search: "M10 4a6 6 0 100 12 6 6 0 000-12M15 15l6 6",
  send: "M21 3L3 10l7 4 4 7zM10 14l11-11",
  settings:
    "M4 7h9M19 7h1M16 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M4 17h1M11 17h9M8 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  speaker: "M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 010 6M19.5 6a8 8 0 010 12",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @param {string} [extraClass]
 */
export const icon = (name, extraClass = "") =>
  svg(
    "svg",
    { class: `icon ${extraClass}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
