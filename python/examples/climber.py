import random

import parlor


def choose(state: parlor.State) -> parlor.Action:
    board = parlor.santorini.Board(state)
    if moves := state.actions("move"):
        return max(moves, key=lambda move: (board.level(move["to"]), random.random()))
    return random.choice(state.legal)


parlor.run(choose, game="santorini")
