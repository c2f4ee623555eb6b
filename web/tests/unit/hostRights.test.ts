import { expect, test } from "vitest";
import type { SeatInfo } from "../../src/protocol/types";
import { hasHostTools, mayBan, mayConfigure, seatsToGive } from "../../src/table/hostRights";
import { person, tableInfo } from "./support/table";

const bot = (seat: number): SeatInfo => ({ ...person(seat, "Bot"), player: null, bot: "easy" });

const table = tableInfo({
  host: "hal",
  owner: "ada",
  seats: [
    person(0, "Ada"),
    bot(1),
    { ...person(2, "Grace"), resigned: true, stand_in: true },
    { ...person(3, "Alan"), stand_in: true },
  ],
  former_players: [{ seat: 3, player: "joan", name: "Joan", resigned: false }],
});

test.each([
  ["a newcomer", "sam", [1, 2, 3]],
  ["one who resigned", "grace", [2]],
  ["one whose seat was given away", "joan", [3]],
  ["the host", "hal", [1]],
])("%s can be given only some seats", (_who, player, seats) => {
  expect(seatsToGive(table, player).map(({ seat }) => seat)).toEqual(seats);
});

test("no seat is given once the game is over", () => {
  expect(seatsToGive({ ...table, status: "finished" }, "sam")).toEqual([]);
});

test("only the host of an unrated game has tools, and bans neither the owner nor the host", () => {
  expect(["hal", "ada"].map((player) => hasHostTools(table, player))).toEqual([true, false]);
  expect(hasHostTools({ ...table, rated: true }, "hal")).toBe(false);
  expect(["hal", "ada", "alan"].filter((player) => mayBan(table, player))).toEqual(["alan"]);
});

test("a host who stands in for the owner cannot change the settings", () => {
  expect(mayConfigure(table, "hal")).toBe(false);
  expect(mayConfigure({ ...table, owner: "hal" }, "hal")).toBe(true);
  expect(mayConfigure({ ...table, owner: null }, "hal")).toBe(true);
});
