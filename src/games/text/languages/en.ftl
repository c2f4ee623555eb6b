win-with-reason =
    { $count ->
        [one] { $winners } wins { $reason }.
       *[other] { $winners } win { $reason }.
    }

## A game that is not built in

custom-prompt = Type a move: { $moves }
custom-no-such-move = That move is not possible now. These are: { $moves }
custom-not-legal = that move is not possible now
custom-moved = { $name } has moved.
custom-played = { $name } plays "{ $label }".
custom-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
custom-win =
    { $count ->
        [one] { $winners } wins.
       *[other] { $winners } win.
    }
