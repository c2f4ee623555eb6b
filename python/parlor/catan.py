"""Reads Catan's board. Tiles, edges and nodes are the strings that actions name."""

import re
from collections import Counter
from dataclasses import dataclass

from .state import Message, State

RESOURCES = ("brick", "wood", "wool", "grain", "ore")
COSTS = {
    "road": Counter(brick=1, wood=1),
    "settlement": Counter(brick=1, wood=1, wool=1, grain=1),
    "city": Counter(grain=2, ore=3),
    "card": Counter(wool=1, grain=1, ore=1),
}


@dataclass(frozen=True)
class Tile:
    at: str
    terrain: str
    """A resource, "desert" or "sea"."""
    number: int | None

    @property
    def pips(self) -> int:
        """In how many of 36 rolls it produces."""
        return 6 - abs(self.number - 7) if self.number else 0


def _tile_names(place: str) -> list[str]:
    return re.findall(r"\[[^]]*]", place)


class Board:
    def __init__(self, state: State) -> None:
        setup, view = state.setup, state.view
        self._harbours: list[Message] = setup["harbours"]
        self.tiles = {
            tile["at"]: Tile(tile["at"], tile["terrain"], tile["number"])
            for tile in setup["tiles"]
        }
        self.nodes: list[str] = setup["nodes"]
        self.edges: list[str] = setup["edges"]
        self.robber: str = view["robber"]
        self.players: dict[int, Message] = {
            player["seat"]: player for player in view["players"]
        }
        """By seat, as the view has them."""
        self.me = self.players[state.seat]
        self.hand: Counter[str] = Counter(self.me["hand"])

    def tiles_at(self, place: str) -> list[Tile]:
        """The three tiles around a node, or the two beside an edge."""
        return [self.tiles[name] for name in _tile_names(place)]

    def nodes_at(self, place: str) -> list[str]:
        """The corners of a tile, or the two ends of an edge."""
        names = _tile_names(place)
        return [node for node in self.nodes if all(name in node for name in names)]

    def edges_at(self, node: str) -> list[str]:
        return [
            edge
            for edge in self.edges
            if all(name in node for name in _tile_names(edge))
        ]

    def neighbours(self, node: str) -> list[str]:
        """The nodes that are one road away."""
        return [
            end
            for edge in self.edges_at(node)
            for end in self.nodes_at(edge)
            if end != node
        ]

    def production(self, node: str) -> Counter[str]:
        """The pips of each resource at a node, whatever the robber blocks."""
        pips: Counter[str] = Counter()
        for tile in self.tiles_at(node):
            pips[tile.terrain] += tile.pips
        return +pips

    def pips(self, node: str) -> int:
        return self.production(node).total()

    def harbour(self, node: str) -> str | None:
        """The resource that trades at 2:1 there, "any" for 3:1, or None."""
        here = [harbour for harbour in self._harbours if node in harbour["nodes"]]
        return (here[0]["resource"] or "any") if here else None

    def owner(self, place: str) -> int | None:
        """The seat that has built on a node or an edge."""
        for seat, player in self.players.items():
            if place in player["roads"] + player["settlements"] + player["cities"]:
                return seat
        return None

    def missing_for(self, purchase: str) -> Counter[str]:
        """The cards that the bot lacks for a "road", "settlement", "city" or "card"."""
        return COSTS[purchase] - self.hand
