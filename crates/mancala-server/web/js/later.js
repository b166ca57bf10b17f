/** All that is fetched only when some of it is first needed. In one piece it compresses better, and takes fewer requests. */

export { openTournament } from "./club/files.js";
export { resume } from "./live/pupil.js";
export { clubPage } from "./pages/club.js";
export { livePage } from "./pages/live.js";
export { missedMoveStage, practicePage } from "./pages/practice.js";
export { reviewPage, studyPage } from "./pages/review.js";
export { studiesPage } from "./pages/studies.js";
export { tournamentPage } from "./pages/tournament.js";
export { tournamentsPage } from "./pages/tournaments.js";
