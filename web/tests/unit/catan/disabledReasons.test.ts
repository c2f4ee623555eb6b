import { describe, expect, test } from "vitest";
import {
  whyNotBuy,
  whyNotNow,
  whyNotPlay,
  whyNotRoll,
} from "../../../src/games/catan/disabledReasons";
import type { Action, Card, Catan, Player, View } from "../../../src/games/catan/model";
import type { Scene } from "../../../src/games/common/game";
import { tableInfo } from "../support/table";

/** Ada's main phase, with only the fields that the reasons read. */
function scene(view: Partial<View> = {}, legal: Action[] = [{ do: "end_turn" }]): Scene<Catan> {
  return {
    table: tableInfo({ game: "catan" }),
    seat: 0,
    view: { phase: "main", on_turn: 0, deck: 25, card_played: false, ...view },
    legal,
  } as Scene<Catan>;
}

function player(changes: Partial<Player> = {}): Player {
  return { hand: {}, pieces_left: { roads: 13, settlements: 3, cities: 4 }, ...changes } as Player;
}

describe("the turn's buttons", () => {
  test("are enabled in the player's main phase", () => {
    expect(whyNotNow(scene())).toBeNull();
  });

  test("say whose turn it is, or what comes first", () => {
    expect(whyNotNow(scene({ on_turn: 1, phase: "roll" }))).toBe("It is Grace’s turn.");
    expect(whyNotNow(scene({ phase: "roll" }))).toBe("Roll the dice first.");
    expect(whyNotNow(scene({ phase: "robber" }))).toBe("Move the robber first.");
  });

  test("allow one roll", () => {
    expect(whyNotRoll(scene({ phase: "roll" }, [{ do: "roll" }]))).toBeNull();
    expect(whyNotRoll(scene())).toBe("You have rolled in this turn.");
    expect(whyNotRoll(scene({ phase: "roll" }, []))).toBe("You cannot play from here just now.");
  });

  test("are disabled after a resignation, which leaves the phase as it was", () => {
    const table = tableInfo({
      result: { winners: [1], reason: "resignation", places: [], forfeits: [] },
    });
    expect(whyNotNow({ ...scene(), table })).toBe("The game is over.");
  });

  test("are disabled while the page has no legal action", () => {
    expect(whyNotNow(scene({}, []))).toBe("You cannot play from here just now.");
  });
});

describe("a purchase", () => {
  test("is enabled by the server's legal actions, whatever the page thinks it costs", () => {
    expect(whyNotBuy(scene({}, [{ do: "buy_card" }]), player(), "card")).toBeNull();
  });

  test("names the missing cards", () => {
    expect(whyNotBuy(scene(), player({ hand: { grain: 1, ore: 1, wool: 5 } }), "city")).toBe(
      "You are short of 1 grain and 2 ore.",
    );
  });

  test("names an empty supply before missing cards", () => {
    const pieces_left = { roads: 1, settlements: 1, cities: 0 };
    expect(whyNotBuy(scene(), player({ pieces_left }), "city")).toBe(
      "All your cities are on the board.",
    );
    expect(whyNotBuy(scene({ deck: 0 }), player(), "card")).toBe("The deck is empty.");
  });

  test("that is affordable but not legal has no place", () => {
    expect(whyNotBuy(scene(), player({ hand: { brick: 1, wood: 1 } }), "road")).toBe(
      "Your roads have nowhere to go.",
    );
  });
});

describe("a development card", () => {
  const holding = (held: Card[], bought: Card[] = []) =>
    player({ cards: { held, new: bought, playable: [] } });

  test("can be played when the server lists it", () => {
    const legal: Action[] = [{ do: "play_knight" }];
    expect(whyNotPlay(scene({ phase: "roll" }, legal), holding(["knight"]), "knight")).toBeNull();
  });

  test("waits a turn, unless an older copy is held", () => {
    const otherTurn = scene({ on_turn: 1 });
    expect(whyNotPlay(scene(), holding(["knight"], ["knight"]), "knight")).toContain("was bought");
    expect(whyNotPlay(otherTurn, holding(["knight", "knight"], ["knight"]), "knight")).toBe(
      "It is Grace’s turn.",
    );
  });

  test("cannot follow another in one turn", () => {
    expect(whyNotPlay(scene({ card_played: true }), holding(["knight"]), "knight")).toBe(
      "You have played a card this turn.",
    );
  });

  test("never asks for the roll first", () => {
    const beforeRoll = scene({ phase: "roll" }, [{ do: "roll" }]);
    expect(whyNotPlay(beforeRoll, holding(["road_building"]), "road_building")).toBe(
      "It would have no effect now.",
    );
  });

  test("that is a Victory Point is never played", () => {
    expect(whyNotPlay(scene(), holding(["victory_point"]), "victory_point")).toContain("counts");
  });
});
