// What the service answers on each route. The first pattern that fits counts.

import type * as Api from "./types.js";

type Query = `?${string}`;

export type Gets = [
  ["address", Api.Address],
  ["characters", Api.Characters],
  ["games", Api.OpenGames],
  [`games/${string}/events${Query}`, { messages: [Extract<Api.ServerMessage, { type: "game" }>, ...Api.ServerMessage[]] }],
  [`games/${string}/link`, { link: string }],
  [`games/${string}`, Api.Game],
  [`lessons${Query}`, Api.Course],
  [`live/${string}/desk${Query}`, Api.LiveDesk],
  [`live/${string}/games${Query}`, Api.LiveGames],
  [`live/${string}/place${Query}`, Api.LivePlace],
  [`live/${string}`, Api.LiveStandings],
  ["openapi.json", Record<string, any>],
  [`pictures${Query}`, Api.Pictures],
  [`practice${Query}`, Api.Course["lessons"][number]["steps"][number]],
  [`puzzle${Query}`, Api.Puzzle],
  [`quiz${Query}`, Api.Quiz],
  [`rules${Query}`, Api.Rulebook],
  [`worksheet${Query}`, Api.Worksheet],
];

export type Posts = [
  ["analysis", Api.Advice],
  ["club", Api.Club],
  ["copy/read", { key: string | null; spare: boolean; items: [name: string, text: string][] }],
  [`copy/seats/${string}`, { token: string | null }],
  ["copy/take", { key: string; token: string }],
  ["copy/write", { stored: boolean }],
  ["games" | `games/${string}/join`, Api.Seated],
  [`games/${string}/${"moves" | "actions"}`, Api.Game],
  [`games/${string}/invitation`, Api.Vacancy],
  [`games/${string}/transfer`, Api.Invitation],
  ["invites", { id: string }],
  [`lessons/${string}`, Api.Feedback],
  ["links", OpenedLink],
  ["live", Api.LiveKeys],
  ["live/codes", Api.LiveId],
  [`live/${string}/desk`, Api.LiveDesk],
  [`live/${string}/join`, Api.LiveToken],
  [`live/${string}/names`, Api.LiveNames],
  ["mistakes", Api.MissedIdeas],
  ["openings/games", Api.IndexedGames],
  ["openings/keys", Api.PositionKeys],
  ["position", Api.PositionView],
  ["puzzle/attempts", Api.Attempt],
  ["qr", Api.QrRows],
  [`records${Query}`, Api.ReadGames],
  ["study", Api.StudyView],
  ["study/export", Api.StudyExport],
  ["review", Api.Review],
  ["stats", Api.Stats],
  ["tournament" | "tournament/import", Api.TournamentReply],
  ["tournament/export", Api.Exported],
  ["tournament/names", Api.Entrants],
];

export interface OpenedLink {
  news: "new" | "turn" | "old" | "plays-for-you" | "departs";
  text: string;
  seat: Api.Seated;
  after: number;
}

export type Reply<Routes, Route> = Routes extends [[infer Pattern, infer Body], ...infer Rest]
  ? Route extends Pattern
    ? Body
    : Reply<Rest, Route>
  : unknown;
