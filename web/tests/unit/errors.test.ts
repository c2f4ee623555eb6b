import { expect, test } from "vitest";
import { RequestError } from "../../src/client/socket";
import { describeError } from "../../src/errors/describe";
import { games } from "../../src/games";
import type { ErrorCode, Failure } from "../../src/protocol/types";

function error(code: ErrorCode, reason: string, params: Failure["params"] = {}): RequestError {
  return new RequestError({ code, reason, params, message: "the server's words" });
}

test("seats are counted from 1", () => {
  expect(describeError(error("table_full", "seat_taken", { seat: 0, free: 2 }))).toBe(
    "Somebody has taken seat 1, but seat 3 is free.",
  );
});

test("players are named", () => {
  const params = { due: [0, 1], names: ["Ada", "Grace"] };
  expect(describeError(error("not_your_turn", "not_your_turn", params), games.catan)).toBe(
    "The game is waiting for Ada and Grace.",
  );
});

test("the protocol's names for requests, fields and limits are not shown", () => {
  expect(describeError(error("not_host", "host_only", { request: "add_bot" }))).toBe(
    "Only the host may add a bot.",
  );
  expect(describeError(error("rate_limited", "address_rate", { of: "new_players" }))).toBe(
    "Too many new players came from your network. Wait a moment.",
  );
  expect(describeError(error("bad_request", "pace_out_of_range", { min: 0, max: 5000 }))).toBe(
    "Bots can wait 0 to 5 seconds for each move.",
  );
});

test.each([
  [2, 2, "Chess is for 2 players."],
  [2, 4, "Chess is for 2 to 4 players."],
])("%i to %i seats are worded as %s", (min, max, text) => {
  const params = { title: "Chess", min, max, value: 9 };
  expect(describeError(error("bad_request", "seats_out_of_range", params))).toBe(text);
});

test("a refusal is worded by its own game, and by no other", () => {
  const tooHigh = error("illegal_action", "too_high", { to: "B2", level: 3, own: 1 });
  expect(describeError(tooHigh, games.santorini)).toBe(
    "B2 is on level 3, and your worker can climb only to level 2.",
  );
  expect(describeError(tooHigh, games.catan)).toBe("The server's words.");
});

test("Catan names cards and resources as the page does", () => {
  const word = (reason: string, params: Failure["params"]) =>
    describeError(error("illegal_action", reason, params), games.catan);
  expect(word("cannot_pay", { missing: { ore: 2, wool: 1 } })).toBe(
    "You are short of 1 wool and 2 ore.",
  );
  expect(word("card_not_held", { card: "road_building" })).toBe("You have no Road Building card.");
});

test("a game's refusal never replaces a server error that has the same reason", () => {
  const game = { ...games.catan, refusals: { not_started: () => "The game's words." } };
  expect(describeError(error("wrong_status", "not_started"), game)).toBe(
    "The game has not started yet.",
  );
});

test("an action that the game could not read gets the shared sentence", () => {
  expect(describeError(error("illegal_action", "invalid_action"), games.catan)).toContain("Reload");
});

test.each(["from_a_later_version", "", "constructor"])(
  "the unknown reason '%s' falls back to the message",
  (reason) => {
    expect(describeError(error("illegal_action", reason), games.catan)).toBe("The server's words.");
  },
);

test("the page's own errors are shown as sentences", () => {
  expect(describeError(new Error("it broke"))).toBe("It broke.");
  expect(describeError(RequestError.offline())).toMatch(/^There is no connection.*moment\.$/);
});
