import random

import parlor


def choose(state: parlor.State) -> parlor.Action:
    board = parlor.catan.Board(state)
    if buildings := state.actions("build_city") or state.actions("build_settlement"):
        return max(buildings, key=lambda action: board.pips(action["at"]))
    return random.choice(state.actions("decline") or state.legal)


parlor.run(choose, game="catan")
