win-with-reason =
    { $count ->
        [one] { $winners } wins { $reason }.
       *[other] { $winners } win { $reason }.
    }
