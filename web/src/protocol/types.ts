// The generated types, and the few that are derived from them.
import type { Notice, Reply, Request, State } from "../../generated/schema";

export type * from "../../generated/schema";

export type Push = Notice | State;

interface ReplyTypes {
  hello: "welcome";
  catalog: "catalog";
  list: "tables";
  mine: "mine";
  history: "history";
  leaderboard: "leaderboard";
  bots: "bots";
  hint: "hint";
  standings: "standings";
  tournaments: "tournaments";
}

export type ReplyTo<R extends Request> = Extract<
  Reply,
  { type: R["type"] extends keyof ReplyTypes ? ReplyTypes[R["type"]] : "ok" }
>;
