"""A bot for the tests of the Python kit. It behaves as the name that it is given says."""

import os
import random
import sys
import time

import parlor

rng = random.Random(1)
name = sys.argv[sys.argv.index("--name") + 1]


def check_catan(state):
    board = parlor.catan.Board(state)
    for action in state.actions("build_settlement"):
        near = [action["at"], *board.neighbours(action["at"])]
        assert len(near) in (3, 4) and all(board.owner(node) is None for node in near)
    for action in state.actions("build_city"):
        assert board.owner(action["at"]) == state.seat and not board.missing_for("city")
    for node in board.me["settlements"]:
        rate = {None: 4, "any": 3}.get(board.harbour(node), 2)
        assert min(board.me["rates"].values()) <= rate
    if not state.memory:
        assert sum(map(board.pips, board.nodes)) == 6 * 58
        assert all(len(board.nodes_at(edge)) == 2 for edge in board.edges)


def check_santorini(state):
    board = parlor.santorini.Board(state)
    if moves := state.actions("move"):
        steps = {(square, to) for square in board.own for to in board.steps(square)}
        assert {(move["from"], move["to"]) for move in moves} == steps


def choose(state):
    if name == "crash":
        os._exit(3)
    if name == "hang":
        time.sleep(3600)
    if name == "raise":
        return state.view["no such field"]
    if name == "cheat":
        return {"do": "skip"}
    {"catan": check_catan, "santorini": check_santorini}[state.game](state)
    state.memory["has_moved"] = True
    return rng.choice(state.legal)


parlor.run(choose)
