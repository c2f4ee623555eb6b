# Telnet in English. docs/telnet.md says how to add a language.

## The language, and what all games share

language-name = english
language-other-names = englisch, engels, eng
list-and = { $others } and { $last }
list-or = { $others } or { $last }
part-wins =
    { $count ->
        [one] { $winners } wins
       *[other] { $winners } win
    }
win-with-reason = { part-wins } { $reason }.
did-you-mean = Did you mean `{ $meant }`?
options-defaults = { $title }, with its defaults
options-out-of-range = { $name } must be a whole number from { $min } to { $max }

## Catan: names

catan-resource =
    { $resource ->
        [brick] brick
        [wood] wood
        [wool] wool
        [grain] grain
       *[ore] ore
    }
catan-card =
    { $card ->
        [knight] Knight
        [road_building] Road Building
        [year_of_plenty] Year of Plenty
        [monopoly] Monopoly
       *[victory_point] Victory Point
    }
catan-nothing = nothing
catan-desert = desert
catan-you = you
catan-you-heading = You
catan-names = { $others }, { $last }
catan-you-asked = you
catan-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
catan-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
catan-longest-road = Longest Road
catan-largest-army = Largest Army
catan-harbour-rates = Your harbour rates: { $rates }.
catan-sea = sea
catan-harbour = 2:1 { catan-resource } harbour
catan-any-harbour = 3:1 harbour
catan-own-terms = you give { $give } for { $get }
catan-terms = { $name } gives { $give } for your { $get }

## Catan: the board. Its names of tiles have at most five letters, or six for the robber and the desert

catan-board-name =
    { $name ->
        [brick] brick
        [wood] wood
        [wool] wool
        [grain] grain
        [ore] ore
        [desert] desert
        [robber] ROBBER
       *[any] any
    }
catan-legend = (23) corner  14 edge  (R) settlement  [R] city  rr road  @ harbour  <8> roll
catan-robber-on = Robber on
catan-board-roll = Rolled { $roll }
catan-board-goal = { $goal } to win
catan-figures = { $points }p{ $cards }c
catan-figures-key =
    p: points
    c: cards
catan-tall-legend = (R) settlement  [R] city  rrr road  @ harbour  <8> roll
catan-tall-labels = Yours to build on: (23) is a corner, and a bare 14 an edge.
catan-scoreboard = points  hand  cards  knights  road
catan-open-hand = In { $colour }'s hand: { $hand }.
catan-tall-bank = Bank: { $bank }, { $deck } development cards.
catan-goal = { $goal } points win.
catan-goal-and-roll = { catan-goal } Last roll: { $roll }.
catan-both-awards = both awards
catan-road-award = Longest Road
catan-army-award = Largest Army

## Catan: events

part-catan-who =
    { $you ->
        [yes] You
       *[no] { $name }
    }
part-catan-other =
    { $to_you ->
        [yes] you
       *[no] { $other }
    }
catan-turn =
    { $short ->
        [yes] -- Short turn { $turn }: { $name } --
       *[no] -- Turn { $turn }: { $name } --
    }
catan-rolled = { part-catan-who } rolled { $sum } ({ $a } + { $b }).
catan-produced = { part-catan-who } got { $cards }.
catan-shortage = The bank is too short of { catan-resource } to pay all.
catan-discarded = { part-catan-who } discarded { $cards }.
catan-robber-moved = { part-catan-who } moved the robber to { $tile }.
catan-stole-card = { part-catan-who } stole a card from { part-catan-other }.
catan-stole = { part-catan-who } stole 1 { catan-resource } from { part-catan-other }.
catan-built-road = { part-catan-who } built a road between { $a } and { $b }.
catan-built-settlement = { part-catan-who } built a settlement on { $place }.
catan-built-city = { part-catan-who } built a city on { $place }.
catan-bought-unseen = { part-catan-who } bought a development card.
catan-bought = { part-catan-who } bought a development card: { catan-card }.
catan-played = { part-catan-who } played { catan-card }.
catan-took-plenty = { part-catan-who } took { $cards } from the bank.
catan-monopolised = { part-catan-who } took { $count } { catan-resource } from { part-catan-other }.
catan-traded-bank = { part-catan-who } traded { $give } to the bank for { $get }.
catan-offered = { part-catan-who } offered { $give } for { $get } (offer { $offer }, to { $asked }).
catan-countered = { part-catan-who } countered with { $give } for { $get } (offer { $offer }, to { $asked }).
catan-accepted-open = You accepted offer { $offer }. Its maker may still confirm it, withdraw it, or spend the cards.
catan-accepted = { part-catan-who } accepted offer { $offer }.
catan-asked-for-other = { part-catan-who } asked for other terms than offer { $offer }.
catan-declined = { part-catan-who } declined offer { $offer }.
catan-declined-because = { part-catan-who } declined offer { $offer }: "{ $reason }".
catan-withdrew = { part-catan-who } withdrew offer { $offer }.
catan-lapsed =
    Offer { $offer } is closed: { $why ->
        [declined] it was declined
        [countered] it was countered
        [replaced] a new counter-offer replaces it
        [traded] its maker made another trade
        [card_played] a development card was played
        [turn_ended] the turn ended
       *[game_over] the game is over
    }.
catan-traded = { part-catan-who } traded { $give } to { part-catan-other } for { $get }.
catan-no-longest-road = Nobody holds Longest Road now.
catan-took-longest-road = { part-catan-who } took Longest Road, with { $length } roads.
catan-took-largest-army = { part-catan-who } took Largest Army, with { $knights } knights.
catan-reached = { part-catan-who } reached { $points } points.
catan-win =
    { $reason ->
        [points] { part-wins } on points.
       *[turn_limit] { part-wins } with the most points at the turn limit.
    }

## Catan: prompts, the list of moves, the score and the costs

catan-road-building-wasted = Road Building would be spent for nothing: { $problem }.
catan-trade-wasted = The bank would take several { catan-resource }, and give only 1 { catan-resource } back.
catan-no-road-left = you have no road left
catan-no-road-place = you have no place for a road
catan-remark-costs = costs { $cost }
catan-remark-knight = move the robber and steal
catan-remark-roads = two free roads
catan-remark-plenty = Year of Plenty
catan-remark-monopoly = take the others' { catan-resource }
catan-remark-trade = { $rate } { $give } for 1 { $get }
catan-remark-towards = towards { $place }
catan-remark-joins = joins your roads
catan-remark-robs = robs { $name }
catan-remark-blocks = blocks you too
catan-hand = You hold { $cards }.
catan-points-and-hand = You have { $points } points and hold { $hand }.
catan-own-cards = Your cards: { $cards }.
catan-open-offer =
    { $is_counter ->
        [yes] Counter-offer { $id }: { $terms }.
       *[no] Offer { $id }: { $terms }.
    }
catan-waiting-for-answers = Waiting for answers. `withdraw { $id }` takes it back.
catan-waiting-for = Waiting for { $names }. `withdraw { $id }` takes it back.
catan-accepted-by = Accepted by { $names }. Type `{ $confirm }` or `withdraw { $id }`.
catan-accepted-but-spent = Accepted by { $names }, but the cards are spent. Type `withdraw { $id }`.
catan-answers = `accept { $id }`{ $y }, `decline { $id }`{ $n }, or change `{ $counter }`
catan-other-cannot-pay = The other player no longer has the cards. Type `decline { $id }`{ $n }.
catan-cannot-pay-offer = You cannot pay offer { $id }. Type `decline { $id }`{ $n }, or `counter` and other terms.
catan-short-turn = Your short turn: no roll, and no offers.
catan-place-settlement = Place a free settlement on a numbered corner.
catan-place-road = Place a free road on a numbered edge beside it.
catan-your-turn = It is your turn.
catan-discard = A 7: discard { $count } cards of your choice.
catan-move-friendly-robber = Move the robber. It spares players with 2 points or fewer.
catan-move-robber = Move the robber, and name whom to rob.
catan-free-roads = Place a free road ({ $count } to go).
catan-prices =
    Road: brick, wood. Settlement: brick, wood, wool, grain.
    City: 2 grain, 3 ore. Development card: wool, grain, ore.
catan-see-costs = See `costs`.
catan-task-and-examples = { $task } Type, for example: { $commands }
catan-examples = Type, for example:
catan-house-rules = House rules: { $rules }.
part-catan-development-cards =
    { $cards ->
        [one] { $cards } development card
       *[other] { $cards } development cards
    }
catan-bank = Bank: { $bank }, { part-catan-development-cards }.
catan-settlements =
    { $count ->
        [one] { $count } settlement
       *[other] { $count } settlements
    }
catan-cities =
    { $count ->
        [one] { $count } city
       *[other] { $count } cities
    }
catan-victory-cards =
    { $count ->
        [one] { $count } Victory Point card
       *[other] { $count } Victory Point cards
    }
catan-resources =
    { $count ->
        [one] { $count } resource
       *[other] { $count } resources
    }
catan-holdings =
    Holds { $hand } and { part-catan-development-cards }; { $knights ->
        [one] { $knights } knight
       *[other] { $knights } knights
    } played; road of { $road }
catan-road = Road
catan-settlement = Settlement
catan-city = City
catan-development-card = Card
catan-pieces-left = { $left } left
catan-lacking = You lack { $missing }
catan-bank-rate = The bank trades at 4:1.

## Catan: a move that cannot be read

catan-short-turn-roll = A short turn has no roll: build, buy, trade with the bank, or end it
catan-invalid = { $problem } Example: { $example }
catan-which = Which do you mean? Type { $commands }
catan-no-label = { $word } is no label on the board
catan-name-a-piece = Name a road, settlement, city or card.
catan-say-where = Say where, with a label from the board
catan-name-one-resource = Name one resource to take
catan-victory-not-played = Victory Point cards count without being played
catan-choose-a-resource = { $quoted } is no resource: choose brick, wood, wool, grain or ore
catan-no-resource = { $quoted } is no resource.
catan-one-number-each = Give one number for each resource
catan-name-the-cards = Name the cards
catan-supply = There are only { $supply } cards of each resource
catan-name-a-player = Name one of the other players: { $colours }
catan-name-the-offer = Name the offer by its number
catan-no-offer = There is no offer for you to { $verb }.
catan-name-the-offer-first = Name the offer first
catan-name-who-accepted = Name one player who has accepted
catan-name-offer-and-reason = Name the offer by its number. A reason may follow: `no such card`, `too close to winning` or `not enough`
catan-name-a-tile = Name a tile by its resource and its roll
catan-nothing-to-steal = There is nothing to steal from { $colour }
catan-no-such-tile = The board has no tile "{ $tile }"
catan-give-for-get = Say what you give, then "for", then what you get
catan-bank-one-resource = The bank takes one resource at a time
catan-bank-asks = The bank asks { $rate } { $give } a card
catan-bank-asks-more = The bank asks { $rate } { $give } a card, but players may ask less
catan-not-a-tile = a tile is written as its column and row, like [3,3]
catan-not-an-edge = an edge is written as its two tiles, like ([3,4],[4,3])
catan-not-a-node = a node is written as its three tiles, like ([3,3],[3,4],[4,3])
catan-off-the-map = [{ $column },{ $row }] is off the map, which reaches 3 tiles from [3,3], or on the large island 4 rows from row 4, within columns 0 to 7
catan-tiles-apart = { $one } and { $other } do not touch: name tiles that meet
catan-all-sea = those tiles are all sea: at least one must be land

## Catan: a move that the rules refuse

catan-refusal-game-over = the game is over
catan-refusal-out-of-turn = it is not your turn: until it is, you can only discard and answer offers
catan-refusal-wrong-phase =
    that cannot be done now: { $phase ->
        [setup_settlement] place a starting settlement first
        [setup_road] place a road beside your new settlement first
        [roll] roll the dice first
        [discard] everyone with too many cards must discard first
        [robber] move the robber first
        [free_roads] place the roads of Road Building first
        [main] the dice have been rolled, so build, trade, play a card or end your turn
       *[over] the game is over
    }
catan-refusal-off-the-map = { $tile } is off the map of this island: only the other island has that tile
catan-refusal-all-sea = on this island those tiles are all sea: at least one must be land
catan-refusal-edge-taken = there is a road there already: choose a free edge
catan-refusal-node-taken = there is a building there already: choose a free corner
catan-refusal-too-close = that is next to another building: leave at least one corner free between them
catan-refusal-road-not-connected = a road must continue one of your roads or touch one of your buildings
catan-refusal-road-blocked = another player's building blocks your road there: build in another direction
catan-refusal-setup-road-astray = this road must touch the settlement that you have just placed
catan-refusal-settlement-not-connected = a settlement must stand on one of your roads: build a road there first
catan-refusal-no-settlement-there = a city replaces one of your settlements, and you have none there
catan-refusal-already-city = that is a city already: choose one of your settlements
catan-refusal-no-road-left = all 15 of your roads are on the board
catan-refusal-no-settlement-left = all 5 of your settlements are on the board: make one a city to get it back
catan-refusal-no-city-left = all 4 of your cities are on the board
catan-refusal-cannot-pay = that takes { $cost }, and you are short of { $missing }
catan-refusal-bank-short = the bank has too little { $resource }: choose another resource
catan-refusal-deck-empty = no development cards are left to buy
catan-refusal-no-discard-due = you have nothing to discard: that is only for a large hand after a 7
catan-refusal-wrong-discard-count = you must discard exactly { $due } cards, not { $named }
catan-refusal-discard-not-held = you can only discard cards that you hold, and you are short of { $missing }
catan-refusal-robber-at-sea = the robber cannot go to sea: choose a land tile
catan-refusal-robber-stays = the robber must move: choose another tile
catan-refusal-victim-not-named = several players can be robbed there: name one of them to rob
catan-refusal-not-a-victim = you can only rob another player who has cards and a building on that tile
catan-refusal-protected-tile = the friendly robber stays away from players with 2 points or fewer: choose another tile
catan-refusal-protected-victim = the friendly robber never steals from a player with 2 points or fewer
catan-refusal-card-not-held = you have no { $card } card
catan-refusal-card-too-new = you bought that { $card } card in this turn: you can play it from your next turn on
catan-refusal-second-card = you have played a development card in this turn: the next must wait a turn
catan-refusal-wrong-plenty-count = Year of Plenty takes exactly { $due } from the bank, not { $named }
catan-refusal-short-turn-trade = a short turn has no trades with other players: trade with the bank instead
catan-refusal-gift = gifts are not allowed: each side of a trade needs at least one card
catan-refusal-same-resource = { $resource } is on both sides of the trade: give and get different resources
catan-refusal-beyond-supply = this game has only { $supply } { $resource }: ask for fewer
catan-refusal-wrong-addressees = an offer goes to one or more of the other players at this table
catan-refusal-too-many-offers = you have made your ten offers for this turn
catan-refusal-no-such-offer = offer { $offer } is not open: it may have been withdrawn or have lapsed
catan-refusal-not-asked = offer { $offer } is not waiting for an answer from you
catan-refusal-not-your-offer = offer { $offer } is not yours: you can accept, decline or counter one made to you
catan-refusal-not-accepted = that player has not accepted offer { $offer }: wait for an answer, or withdraw it
catan-refusal-partner-cannot-pay = the other player no longer has the cards for that trade

## Catan: settings and help

catan-options =
    Catan
      8 points            the points that win, from 3 to 15
      discard limit 9     the most cards that are safe from a 7
      200 turns           after these, the most points win
      open hands          everyone sees everyone's resource cards
      roads cross         buildings neither block nor cut a road
      large island        30 tiles; 5 or 6 players always get it
      friendly robber     it spares whoever shows 2 points or fewer
      no sevens 2 rounds  a 7 is rolled again in the first rounds, up to 10
      balanced layout     no clusters of a terrain or of good numbers
catan-map-choices = type `large island`, `standard island`, `balanced layout` or `random layout`
catan-how-many-rounds = say for how many rounds, as in `no sevens for 2 rounds`
catan-island-too-small = the standard island holds at most 4 players: { $seats } need the large island
catan-summary = settle and trade
catan-settings-example = 3 players, 8 points
catan-rules =
    Catan: be the first to 10 points, unless the table has set another goal.
    A settlement is 1 point and a city 2. The longest road (5 or more) and the
    largest army (3 or more knights) are 2 each. Each turn starts with a roll: tiles
    with that number pay 1 card to each settlement on them and 2 to each city. On a
    7, large hands lose half, and the robber moves, steals and blocks a tile.

      roll                       start your turn
      build road 14              brick + wood; it continues a road of yours
      build settlement 23        brick + wood + wool + grain; on your road, and not
                                 next to another building
      build city 23              2 grain + 3 ore; it replaces your settlement
      buy card                   wool + grain + ore
      trade ore wood             pay the bank 4 ore (3 or 2 at a harbour) for 1 wood
      offer 2 wood for 1 ore     ask the other players; add "to blue" to ask one
      accept, decline            answer an offer; add its number if there are more
      decline not enough         or say why: no such card, too close to winning
      counter 1 ore for 3 wood   answer with other terms
      confirm blue, withdraw     close your offer with one who accepted, or drop it
      end                        end your turn
      discard 3 wool 1 ore       after a 7
      robber ore 8 blue          move the robber to that tile, and steal from blue

    Development cards: one a turn, and not on the turn you bought it.
      knight                     move the robber and steal
      road building              place two roads for free
      plenty ore grain           Year of Plenty: take any two cards from the bank
      monopoly wool              take all the wool that the others hold
    Victory Point cards count at once, and stay secret.

    With 5 or 6 players, each turn is followed by a short turn of the third player
    after whoever rolled: see `help short`. `help house` explains the house rules.
catan-help-roll = `roll` starts your turn. Each tile with that number pays 1 card to a settlement on it and 2 to a city. On a 7, large hands lose half, and you move the robber.
catan-help-build =
    `build road 14` takes an edge, which is a bare number on the board. A road continues one of yours.
    `build settlement 23` takes a corner, shown as (23). It stands on your road, and not next to another building.
    `build city 23` replaces your settlement there, shown as (R23) if you are red.
    `buy card` buys a development card. `costs` has the prices.
catan-help-trade =
    `trade ore wood` pays the bank 4 ore for 1 wood. A building at a harbour (@) makes that 3 of anything, or 2 of the harbour's resource.
    `offer 2 wood for 1 ore` asks the other players instead: see `help offer`.
    `give 2 wood for 1 ore` goes to the bank if that is exactly its price for you, and to the players otherwise.
catan-help-offer =
    After your roll, `offer 2 wood for 1 ore` asks everyone. Add `to blue` to ask one.
    They answer `accept` or `y`, `decline` or `n`, or name other terms, as in `counter 1 ore for 3 wood`. What you give always comes first.
    No cards move until you `confirm blue`, or accept a counter-offer. `withdraw` takes your offer back.
    You may say why you decline: `decline no such card`, `decline too close to winning` or `decline not enough`.
    If several offers are open, add the number, as in `accept 3`.
catan-help-robber =
    After a 7 or a Knight, move the robber. Its tile pays nothing, and you steal a card from a player who has a building there.
    Name the tile as the board does: `robber ore 8` or `robber desert`. Tiles that are alike have a letter: `ore 8a`, `ore 8b`, `desert a`. Add whom to rob if there is a choice: `robber ore 8 blue`.
    `robber 8` and `steal from blue` are enough if only one tile fits.
catan-help-discard = After a 7, whoever holds more than 7 resource cards, or the table's own limit, gives up half: `discard 3 wool 1 ore`.
catan-help-card =
    You may play one development card a turn, also before the roll, but not on the turn you bought it.
    `knight` moves the robber and steals.
    `road building` places two roads for free.
    `plenty ore grain` takes any two cards from the bank.
    `monopoly wool` takes all the wool that the others hold.
    Victory Point cards count at once, and stay secret.
catan-help-points = A settlement is 1 point, a city 2, and a Victory Point card 1. The longest road of 5 or more is 2 points, and so is the largest army of 3 or more knights. `score` shows who has what.
catan-help-short =
    The large island has 30 tiles, 24 cards of each resource and 34 development cards. Five or six players always get it, and take paired turns.
    When the player who rolled ends their turn, the third player after them takes a short turn. It has no roll and no trades with other players.
    In it you may build, buy, trade with the bank, play one development card that you held before, and win. Then the player after whoever rolled takes the dice.
catan-help-house =
    A table may have house rules. `who` and `score` show them, and `help new` says how to set them.
    With `friendly robber`, the robber stays away from other players who show 2 points or fewer, unless no other tile is possible. It never steals from them.
    With `no sevens for 2 rounds`, a 7 is rolled again until everyone has rolled twice.
    With `balanced layout`, equal numbers lie apart, no three tiles of one terrain are joined, and no corner pays on more than 12 of 36 rolls.
catan-help-end = `end` ends your turn, and closes all offers.

## Santorini: the gods. A power fits in four lines of 33 columns, with the name of its god

santorini-power =
    { $god ->
        [apollo] You may move onto an enemy worker, which is forced to the square you left.
        [artemis] You may move the same worker a second time, but not back to where it began.
        [athena] After you move up, the enemy cannot move up until your next turn.
        [atlas] You may build a dome at any level.
        [demeter] You may build a second time, on another square.
        [hephaestus] You may add a second block, never a dome, on the square you built on.
        [hermes] Instead of moving, both your workers may walk any distance, even none, each on its own level. Then either builds.
        [minotaur] You may move onto an enemy worker if the next square in that line is free. The enemy is pushed there.
        [pan] You also win by moving down two levels or more.
        [prometheus] You may build before moving as well as after. That worker then cannot move up.
        [aphrodite] An enemy worker that begins its turn next to one of yours must end its move next to one of yours.
        [ares] After building, you may take the top block off a free square next to your worker that did not move.
        [bia] You place first, on the rim. After your move, an enemy worker on the next square in that line is removed.
        [chaos] You have the power of a simple god, drawn by chance. After any turn that adds a dome, you draw another.
        [charon] Before moving, your worker may force an enemy next to it to the free square straight across from it.
        [chronus] You also win once five complete towers stand: three blocks and a dome each, built by anybody.
        [circe] If the enemy's workers are not neighbours as your turn begins, you alone have their power until your next turn.
        [dionysus] Each time you put a dome on level 3, you may move and build with an enemy worker. Nobody wins by that move.
        [eros] You place on opposite edges. You also win by moving next to your other worker when both are then on level 1.
        [hera] The enemy cannot win by moving onto the rim.
        [hestia] You may build a second time, but not on the rim.
        [hypnus] An enemy worker that is higher than its partner as its turn begins cannot move.
        [limus] Next to your workers, the enemy may build only domes.
        [medusa] As your turn ends, each enemy worker next to one of yours and lower than it is replaced by a block.
        [morpheus] You gain a token as each turn begins. Instead of the build, spend any number of tokens, even none, on a build each.
        [persephone] If the enemy can move up in a turn, it must.
        [poseidon] After your build, your worker that did not move may build up to three times if it is on the ground.
        [selene] Instead of your build, your female worker may put a dome next to her at any level, whichever worker moved.
        [triton] Each time your worker moves onto the rim, it may move again.
        [zeus] You may build a block under your worker. Rising to level 3 that way does not win.
       *[none] Move, then build, with no power.
    }
santorini-no-god = No god
santorini-help-artemis = For example: `move b2 c3 d4 build d5`
santorini-help-atlas = For example: `move b2 c3 dome c4`
santorini-help-demeter = For example: `move b2 c3 build c4 d4`
santorini-help-hephaestus = For example: `move b2 c3 build c4 c4`
santorini-help-hermes = For example: `walk a1 d4 build d5`
santorini-help-prometheus = For example: `build b3 move b2 c3 build c4`
santorini-help-aphrodite = The board shows such a worker as ~(X)~. A winning move is bound too. Of several moves in a turn, only the last counts.
santorini-help-ares = It may be the block just built, but never a dome. For example: `move b2 c2 build d2 lower d2`
santorini-help-bia = The removal is not optional. A player with no worker loses.
santorini-help-chaos = The pile has the simple gods but the enemy's, and is filled again when it is empty. The panel shows the card that he has, and `score` the pile.
santorini-help-charon = That worker then moves and builds. For example: `force a1 c3 move b2 b3 build b4`
santorini-help-chronus = In his games a dome shows its level. Only /__3__\ is a complete tower.
santorini-help-circe = She never plays against Eros. Morpheus's tokens go with his power, and Athena's bar lifts when she takes that.
santorini-help-dionysus = That extra turn is optional, no power applies to it, and a tower that it completes earns another. Type it like any other turn, starting from the enemy's square.
santorini-help-eros = It takes a move of his own: being forced there wins nothing.
santorini-help-hera = Such a move stays legal, and a build follows it. Pan and Eros cannot win on the rim either.
santorini-help-hestia = Both builds may be on one square. For example: `move b2 c3 build c4 twice`
santorini-help-hypnus = The board shows such a worker as #(X)#. Workers on the same level are both free.
santorini-help-limus = The board marks those squares with ^. A move that would leave nowhere to build is not allowed.
santorini-help-medusa = The removal is not optional, and her worker that did not move does it too. A player with no worker loses.
santorini-help-morpheus = Each token is one build next to the worker that moved. For example, to save them all: `move b2 c3 skip`
santorini-help-persephone = Whole turns count, so Artemis may have to move up with her second move, and Charon to force an enemy first.
santorini-help-poseidon = Type fewer builds and skip to stop early. For example: `move b2 c3 build c4 d1 d1 e2`
santorini-help-selene = The first worker that she places is female, shown as (Xf). For example: `move e1 e2 dome b3`
santorini-help-triton = Name each square, or only the last, and the shortest way is found. For example: `move b2 b1 c1 d2 build d3`
santorini-help-zeus = He cannot dome his own square. For example: `move b2 c3 build under me`

## Santorini: settings and help

santorini-rules =
    Win by moving one of your two workers UP onto level 3. If you cannot move and
    build, you lose.

    Each turn, move a worker to one of the eight squares around it, at most one
    level up and any number down. That worker then builds next to itself: a block,
    or on level 3 a dome, which closes the square. Nobody moves or builds where a
    worker or a dome is. A god gives its owner a power, shown beside the board.

      choose pan            take a god, or `choose none`; `help gods` lists them
      offer pan atlas       in a draft, put two gods up for the other's choice
      place b2              put a worker on the board; `place b2 d4` puts both
      move b2 c3            move the worker on B2 to C3
      build c4              build on C4
      move b2 c3 build c4   a whole turn on one line; `b2 c3 c4` is the same
      skip                  pass over a god's extra step, or end one that repeats
      move b2 c3 d4         Artemis and Triton: move on
      build c4 d4           Demeter, Morpheus, Poseidon and others: build on
      dome c4               Atlas and Selene: build a dome at any level
      walk a1 d4            Hermes: end the walk with his workers on A1 and D4
      force a1 c3           Charon: force the enemy on A1 across B2, then move
      lower c4              Ares: take a block off C4
      score, help zeus      read both players' gods; read any god
santorini-help-move = `move b2 c3` moves your worker on B2 to one of the eight squares around it: at most one level up, any number down, and not onto a worker or a dome. Moving up onto level 3 wins. `move b2 c3 build c4` is a whole turn.
santorini-help-build = After its move a worker builds on a free square next to it: `build c4`. That adds a level, or on level 3 a dome. If you cannot move and build, you lose.
santorini-help-dome = A dome closes its square for good. Building on level 3 makes one. Atlas, and Selene with her female worker, may type `dome c4` at any level.
santorini-help-place = Before the first move each player puts two workers on free squares: `place b2`, or `place b2 d4` for both.
santorini-help-walk = Hermes may walk instead of moving. Name the two squares where his workers end, as in `walk a1 d4`. For a worker that stays, name the square that it is on.
santorini-help-skip = `skip` passes over a step that a god allows, such as a second build, or ends one that repeats.
santorini-help-force = Before he moves, Charon may force an enemy next to his worker to the free square straight across from it: `force a1 c3`, with his worker on B2. `force a1` is enough if only one worker can do it.
santorini-help-lower = After his build, Ares may take the top block off a free square next to his worker that did not move: `lower c4`.
santorini-help-offer = At a table with `gods draft` the second player offers two gods, as in `offer pan atlas`. The first player chooses one of them, and the second gets the other.
santorini-help-deck = `new santorini deck all` lets the players choose, draft or be dealt any of the thirty gods. Otherwise the deck has the ten simple ones. A named pair, as in `gods zeus hera`, may have any.
santorini-help-rim = The rim is the sixteen outer squares of the board.
santorini-help-lopsided = Bots have played every pairing of gods. One is lopsided if a side wins three games in four or more. `moves` gives your side's share for such a choice.
santorini-help-gods =
    A god gives its owner a power. `choose pan` takes one, `help pan` explains it, and `score` shows both players' gods.
    The simple gods, which `help simple` explains: { $simple }.
    The advanced gods, which `help advanced` explains: { $advanced }.
    A table has the advanced gods if it is opened with `deck all` or names them.
santorini-options =
    Santorini, where each player chooses among 10 gods unless you say
      no gods, gods random, gods draft, gods apollo zeus, or deck all for 30 gods
santorini-gods-advice = type `no gods`, `gods random`, `gods draft`, `deck all` or a pair, as in `gods apollo pan`
santorini-same-god = both players cannot have { $god }: name two different gods
santorini-banned-pair = { $god } never plays against { $other }: name another pair
santorini-deck-advice = type `deck all` for thirty gods, or `deck simple` for ten
santorini-summary = a short game of building towers

## Santorini: events

santorini-win =
    { $reason ->
        [climb] { $winners } wins by climbing to level 3.
        [drop] { $winners } wins by leaping down as Pan.
        [meeting] { $winners } wins by meeting on level 1 as Eros.
        [towers] { $winners } wins by five complete towers, as Chronus.
        [turn_limit] { $winners } wins at the turn limit.
       *[no_moves] { $winners } wins because { $losers } had no move left.
    }
santorini-offered = { $name } offers { $god }.
santorini-chose-none = { $name } plays without a god.
santorini-chose = { $name } plays as { $god }.
santorini-placed = { $name } places a worker on { $at }.
santorini-moved = { $name } moves from { $from } to { $to }.
santorini-forced = { $name }'s worker is forced from { $from } to { $to }.
santorini-stayed = { $name } stays on { $at }.
santorini-walked = { $name } walks from { $from } to { $to }.
santorini-built-dome = { $name } builds a dome on { $at }.
santorini-built = { $name } builds level { $level } on { $at }.
santorini-skipped =
    { $god ->
        [ares] { $name } takes no block off.
        [dionysus] { $name } passes up the extra turn.
        [morpheus] { $name } saves the tokens that are left.
        [poseidon] { $name } builds no more.
        [triton] { $name } moves no further.
       *[other] { $name } skips the god's extra step.
    }
santorini-barred = Athena moved up, so { $name } cannot move up next turn.
santorini-lowered = { $name } takes a block off { $at }, down to level { $level }.
santorini-worker-removed = { $god } removes { $name }'s worker from { $at }.
santorini-drew = Chaos gives { $name } the power of { $god }.
santorini-power-taken = The enemy's workers are apart, so { $name } takes the power of { $god }.
santorini-power-returned = The enemy's workers are together, so { $name } returns the power of { $god }.
santorini-extra-turn = { $name } has completed a tower, and may play with an enemy worker.
santorini-turn-limit = { $max_turns } turns have been played.
santorini-met = { $name }'s workers meet on level 1!
santorini-five-towers = Five complete towers stand!
santorini-climbed = { $name } reaches level { $top }!
santorini-leapt = { $name } leaps down as Pan!
santorini-stuck = { $name } is stuck, with no way to move and build.

## Santorini: beside the board. Lines that begin with a mark have at most 33 columns

santorini-late-turn = Turn { $turn } of { $max_turns }.
santorini-legend =
    =1= ==2== ===3=== are levels.
    Move up onto level 3 to win.
santorini-without-god = { $name } plays without a god
santorini-with-god = { $name } plays as { $cards }
santorini-no-god-yet = { $name } has no god yet
santorini-pile = Chaos draws next from { $gods }.
santorini-player =
    { $you ->
        [yes] { $name } (you)
       *[no] { $name }
    }
santorini-mover = { santorini-player }, to play
santorini-offers = offers { $gods }
santorini-powerless = { $card }, with no power while { $holder } holds it.
santorini-borrowed = { $card }, with the power of { $power }
santorini-tokens = Tokens: { $count }.
santorini-towers = Complete towers: { $towers } of { $goal }.
santorini-female = ({ $letter }{ $female }) is the female worker.
santorini-frozen = { $frozen }({ $letter }){ $frozen } is frozen by { $god }.
santorini-bound = { $bound }({ $letter }){ $bound } is bound by { $god }.
santorini-must-climb = Must move up, for { $god }.
santorini-domes-only = Only domes on { $domes_only }, for { $god }.
santorini-in-extra-turn = Extra turn, with an enemy worker.
santorini-is-barred = Barred from moving up.

## Santorini: prompts and the list of moves

santorini-longer-walk = For a longer walk, name where your workers end, such as `{ $walk }`.
santorini-fifth-tower = That completes the fifth tower, so { $god } wins.
santorini-lopsided = The pairing is lopsided: { $god } wins { $share }% between bots.
santorini-lopsided-without-god = The pairing is lopsided: the player with no god wins { $share }% between bots.
santorini-lopsided-warning = That pairing is lopsided: between bots, your side wins { $share }% of the games.
santorini-god-help = `help zeus` explains a god, and `help simple` or `help advanced` a whole set.
santorini-lopsided-legend = Lopsided: between bots, your side wins most games with + and few with -.
santorini-remark-lopsided = lopsided: { $share }%
santorini-remark-no-win = up to { $top }, no win
santorini-remark-up = up to { $level }
santorini-remark-down = down to { $level }
santorini-remark-forced = enemy to { $to }
santorini-remark-removes = removes { $at }
santorini-remark-no-step = no step
santorini-remark-dome = a dome
santorini-remark-level = level { $level }
santorini-remark-extra-turn = extra turn
santorini-remark-wins = wins
santorini-remark-loses = loses
santorini-limit-blocks = { $god } allows no block next to the enemy's workers.
santorini-limit-barred = Athena bars you from moving up this turn.
santorini-limit-frozen = { $god } freezes your higher worker, on { $at }.
santorini-limit-bound = { $god } makes { $at } end next to an enemy worker.
santorini-limit-climb = { $god } makes you move up in this turn.
santorini-destinations = { $worker } can go to { $targets }.
santorini-offer-two = Offer two gods for the other player to choose from, such as `{ $example }`.
santorini-offer-second = Offer a second god, such as `{ $example }`. You get the one that is left.
santorini-choose = Choose a god, such as `{ $example }`, or type `choose none`.
santorini-choose-offered = Choose a god, such as `{ $example }`. The other player gets the other.
santorini-first-is-female = Your first worker is the female one.
part-santorini-worker =
    { $is_first ->
        [yes] your first worker
       *[no] your second worker
    }
part-santorini-example =
    { $skip ->
        [yes] such as `{ $example }`, or type `skip`
       *[no] such as `{ $example }`
    }
santorini-place = You are { $letter }. Place { part-santorini-worker }, such as `{ $example }`.
santorini-place-on-rim = You are { $letter }. Place { part-santorini-worker } on the rim, such as `{ $example }`.
santorini-place-on = You are { $letter }. Place { part-santorini-worker } on { $sites }, such as `{ $example }`.
santorini-move = You are { $letter }. Move a worker, such as `{ $example }`.
santorini-walk = Hermes may walk instead: name where your workers end, such as `{ $example }`.
santorini-force = Charon may first force an enemy across him, such as `{ $example }`.
santorini-build-first = Prometheus may build first, such as `{ $example }`, but then cannot move up.
santorini-build = Build on { $sites }, { part-santorini-example }.
santorini-build-again = Build again on { $sites }, { part-santorini-example }.
santorini-spend-token = Tokens: { $left }. Spend one to build on { $sites }, { part-santorini-example }.
santorini-other-builds = Builds left for your other worker: { $left }. Build on { $sites }, { part-santorini-example }.
santorini-dome = { $god } may build a dome on { $sites }, such as `{ $example }`.
santorini-move-not-up = Now move, but not up, such as `{ $example }`.
santorini-move-again =
    { $skip ->
        [yes] Move again, such as `{ $example }`, or type `skip` and build.
       *[no] Move again, such as `{ $example }`.
    }
santorini-move-enemy = Extra turn: move an enemy worker, { part-santorini-example }.
santorini-move-now = Now move, such as `{ $example }`.
santorini-lower = Take a block off { $sites }, { part-santorini-example }.

## Santorini: a move that cannot be read

santorini-usage-offer = name one or two gods, such as `offer pan atlas`
santorini-usage-choose = name a god, such as `choose pan`, or type `choose none`
santorini-usage-place = name a square, such as `place b2`
santorini-usage-move = name the worker's square and where it goes, such as `move b2 c3`
santorini-usage-walk = name the two squares where your workers end, such as `walk a1 d4`
santorini-usage-force = name the enemy's square and where it lands, such as `force a1 c3`
santorini-usage-build = name a square, such as `build c4`
santorini-usage-dome = name a square, such as `dome c4`
santorini-usage-lower = name the square that loses a block, such as `lower c4`
santorini-usage-skip = type `skip` alone
santorini-not-a-god = { $quoted } is no god.
santorini-not-a-god-see-help = { $quoted } is no god: `help gods` lists them
santorini-circe-holds = Circe holds the power of { $god }, so you cannot use it
santorini-too-long = that is too long for one turn: type it like `move b2 c3 build c4`
santorini-not-a-square = { $quoted } is no square from A1 to E5: { $usage }
santorini-not-a-move = { $quoted } is no move.
santorini-selene-dome = Selene builds such a dome only next to her female worker, on { $female }

## Santorini: a move that the rules refuse

santorini-refusal-out-of-turn = your turn has ended by then: leave the rest out
santorini-refusal-wrong-step =
    { $step ->
        [offer] offer two gods first, for the other player to choose between
        [choose] choose a god first, or none
        [place] place a worker on a free square first
        [move] a turn begins with a move: move a worker, and then build
        [move_after_build] you have built first: now move that worker, but not up
        [move_after_force] you have forced an enemy: now move the worker that did it
        [second_move] move the same worker again, or skip, and then build
        [build] you have moved: now build next to that worker
        [second_build] build a second time, or skip to end your turn
        [extra_build] build, or skip to end your turn
        [remove] remove a block next to the worker that did not move, or skip
        [extra_move] you have an extra turn: move an enemy worker, or skip
       *[over] the game is over
    }
santorini-refusal-god-taken = the other player has { $god }: choose another god, or none
santorini-refusal-no-worker = you have no worker on { $at }: yours stand on { $own }
santorini-refusal-other-worker = the turn goes on with the worker on { $workers }
santorini-refusal-too-far = { $to } is not next to { $near }: choose one of the squares around it
santorini-refusal-occupied = a worker stands on { $at }: choose a free square
santorini-refusal-domed = { $at } has a dome: choose a free square
santorini-refusal-too-high = { $to } is on level { $level } and your worker on level { $own }: it climbs one level at most
santorini-refusal-barred = Athena moved up, so you cannot move up this turn: stay level or go down
santorini-refusal-up-after-build = you built before moving, so you cannot move up: stay level or go down
santorini-refusal-no-landing = the worker on { $at } has no free square to be pushed to: choose another move
santorini-refusal-no-build-left = that would leave you nowhere to build: choose another move
santorini-refusal-no-move-left = building on { $at } would leave that worker no move but up: build elsewhere, or move first
santorini-refusal-back-to-start = the worker began on { $at } and cannot go back there: move elsewhere, or skip
santorini-refusal-no-second-build = { $god } cannot build on { $at } now, so build elsewhere or skip.
santorini-refusal-no-dome-power = only Atlas and Selene's female worker build a dome below level 3: build a block
santorini-refusal-dome-is-ordinary = on level 3 the ordinary build is the dome: type `build` and the square
santorini-refusal-no-walk-power = only Hermes walks: move one worker one square
santorini-refusal-walk-needs-two = a walk names two different squares, one for each worker, even if one stays
santorini-refusal-no-path = your workers cannot walk to { $to }: each keeps to its level and goes round enemies and domes
santorini-refusal-not-in-deck = { $god } is not in this table's deck: choose one of the ten simple gods
santorini-refusal-not-offered = { $god } is not on offer: choose one of the two cards that are
santorini-offer-a-god = a draft is between two gods: offer one
santorini-choose-a-god = none is not on offer: choose one of the two cards that are
santorini-refusal-already-offered = { $god } is on offer already: offer another god
santorini-refusal-never-meet = { $god } never plays against { $other }: choose another god
santorini-refusal-bad-placement = { $god } cannot place this worker on { $at }: choose { $allowed }
santorini-refusal-frozen = { $god } keeps your higher worker, on { $at }, from moving: use the other one
santorini-refusal-bound = a worker that began next to one of { $god }'s must end its move next to one of them
santorini-refusal-must-climb = { $god } makes you move up whenever you can, and you can in this turn
santorini-refusal-domes-only = { $god } allows only domes next to her workers, so no block goes on { $at }
santorini-refusal-builds-banned = because of { $god }, that would leave you nowhere to build: choose another move
santorini-refusal-no-enemy = no enemy worker stands on { $at }: choose { $enemy }
santorini-refusal-not-across = no worker of yours stands right between { $from } and { $to }: an enemy is forced straight across one
santorini-refusal-no-move-after-force = after that forcing your worker could not move and build: choose another, or just move
santorini-refusal-no-block = { $at } has no block to remove: choose another square, or skip

## Arriving

other-languages = Other languages: type { $others }.
language-now = The language is English. For another, type { $others }.
language-unknown = there is no language "{ $typed }" here: choose { $languages }
name-before-invitation = give your name first, and then type `{ $line }`
ask-name = What is your name? (To come back, type `resume` and your token or code.)
greeting = Welcome to Parlor, where you can play { $titles }.
first-screen-play =
    start now against { $bots ->
        [1] a bot
        [2] two bots
        [3] three bots
       *[other] { $bots } bots
    }: { $summary }
first-screen-list = the tables that you can join or watch
first-screen-help = everything else, such as a table for friends, and `color`
ask-join-code = What is its join code? (A member types `resume` and a token or code.)
token-line = To come back as the same player, type: resume { $token }
name-not-code = If that was your name and no code, type `name` before it.
code-taken-as-name = That is no code that works, so it is taken as your name.
ask-other-player = You are { $name } here, and have games, which stay with that player. Become the code's player instead?
ask-recovery = A new recovery code ends any that you have saved before. Make one?
ask-sign-out = Your other devices, and tokens that you have saved from them, will stop working. Sign them out?
signed-others-out = Your other devices are signed out. If somebody may have your recovery code, `recovery` replaces it.
signed-out = Another of your devices has signed this one out, so its token no longer works. To come back, get a code on that device, or use your recovery code.
goodbye = Goodbye.
earlier-token = To be { $name } again, type: resume { $token }
renamed = Your name is now { $name }.
welcome = Welcome, { $name }.
welcome-back = Welcome back, { $name }.
invite-link-or-telnet = Friends come by this link, or by telnet:
invite-link = Friends come by this link:
invite-telnet = { $telnet }, and then: { $command }
invite-join-code = Whoever is new to this server also needs its join code.
link-code = Your code is { $code }. It works once, for ten minutes.
recovery-code = Your recovery code is { $code }.
recovery-save = Save it now: it is not shown again, and works until you make another.
code-use = On the other device, open this link, or type the code as your name in telnet:
code-secret = Whoever uses it becomes you, so keep it secret. For friends there is `invite`.
replay-link = The replay is at:

## Names and times

bot-name =
    { $level ->
        [random] Random bot
        [easy] Easy bot
        [medium] Medium bot
       *[hard] Hard bot
    }
misleading-names = you, your, nobody
nobody = nobody
time =
    { $unit ->
        [day] { $count ->
                [one] { $count } day
               *[other] { $count } days
            }
        [hour] { $count ->
                [one] { $count } hour
               *[other] { $count } hours
            }
        [minute] { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
       *[second] { $count ->
                [one] { $count } second
               *[other] { $count } seconds
            }
    }
time-left = { $time } left
time-ago = { time } ago
# The words of settings that are shown with a capital.
setting-nouns = { "" }
setting-rated = rated

## A command that cannot be read or done

name-the-game = name the game: { $commands }
name-needs-name = type your new name too, as in `name Ada`
json-too-late = this connection takes typed commands: a program sends its JSON as the first line of a new one
size-usage = type the columns and the rows, as in `size 100 40`
quick-usage = a quick match has the standard rules: name only the game and its players, as in `quick { $game } 2`
table-usage = `{ $verb }` takes a number from `list`, a link, or a table's id of 10 letters and digits
resume-usage = type `resume` and your code, such as k7m2-q9xw, or your token of 26 letters and digits
color-usage = type `color on` or `color off`
remove-usage = name a seat or its player, as in `remove 2`
ban-usage = name a player or a seat, as in `ban 2`
set-usage = name the settings, as in `set clock 2m, undo`: `help new` lists them
undo-usage = type `undo` alone, and again to go further back
seat-usage = name one of your seats or its player, as in `seat 2`
say-usage = type your words too, as in `say good luck`
rematch-usage = type `rematch`, or `rematch no`
type-alone = type `{ $verb }` alone
count-usage = type `{ $verb }` alone, or as in `{ $verb } 100`
tournament-usage = `tournament` takes a number from `tournaments`, a link, or `new`, `enter`, `leave`, `add`, `remove`, `start`, `abort` or `round`: see `help tournament`
tournament-remove-usage = name an entrant, as in `tournament remove Ada`
tournament-round-usage = name the round, as in `tournament round 1`
tournament-level = a level is no setting: `tournament add { $level }` enters a bot
tournament-settings = a tournament has no `undo`, `seed`, `absent` or `anyone starts`
too-many-settings = that is too many settings: `help new` lists them
level-no-setting = a level is no setting: `bot { $level }` adds a bot
absent-usage = type `absent wait` or `absent standin`
setting-lacks-number = a setting lacks its number, as in `3 players` or `clock 90s`
unknown-setting = { $title } has no setting or level "{ $word }": `help new` lists them
slow-usage = give a slow game the time for a turn, as in `clock 3d`
lock-usage = type `lock` alone, once everyone is here
no-help = there is no help on "{ $word }": `help` lists the commands, and `rules` a game's moves.
game-alone = type `play { $game }` to start against bots, or `new { $game }` for friends
unknown-command =
    { $in_game ->
        [yes] unknown command or move "{ $word }".
       *[no] unknown command "{ $word }".
    }
advice-in-game = Type `moves`, `rules` or `help`, or `say` and your words to chat
advice-before-game = The game has not started. Type `help` or `who`
advice-in-lobby = Type `help`, `play { $game }` or `list`
colors =
    { $on ->
        [yes] Colours are on.
       *[no] Colours are off.
    }
no-further-page = there is no further page of `list`, `mine` or `history`
quick-cancelled = You are no longer waiting for a quick match.
resume-needs-token = type `resume` and your token or code
past-game-usage = a game has its { $verb } once it is over: type `history`, and then `{ $verb } 1`
screen-size = The screen has { $columns } columns and { $rows } rows.
number-usage = type `join { $number }` or `watch { $number }`
nothing-to-cancel = there is nothing to cancel
nothing-played = Nothing was played.
nothing-to-answer = there is nothing to answer
no-rematch = no rematch is on offer
rematch-starts = The rematch starts.
hide-usage = `hide` is for an open hand at a shared keyboard
no-score = this game keeps no score
no-costs = nothing costs anything in this game
not-over = the game is not over
seat-not-here = that seat is not played from this keyboard: `who` shows the seats
guest-host-only = only the table's host may seat a guest
no-free-seat = no seat is free: `remove` frees one
not-paused = nobody has paused the game
no-clock = this table has no clock
is-over = the game is over
standin-usage = name a seat or its player, as in `standin 2`
ask-leave = `leave` gives this game up, while `unwatch` and `quit` keep your seat. Give it up?
no-table = you are at no table: type { $play } or `list`
quick-in-game = you are in a game: finish it or `resign` before a quick match
not-in-list = the last list has no such number: `list` shows the tables
name-a-table = name a table, as in `{ $verb } 1` after `list`
other-seat-kept = Your seat in the other game is kept.
other-table-open = Your other table stays open. To go back, type: join { $table }
other-seat-free = Your seat at the other table is free again.
unwatched = You no longer see that table. Type `mine`, `play`, `list` or `help`.
seat-kept = Your seat is kept.
go-back = To go back, type: join { $table }
ask-yes-or-no = { $text } Type `yes` or `no`.
offer-after-question = Nothing was done, because an offer came after the question. Answer the offer, or type your command again.
nothing-done = Nothing was done.

## The host's tools

nobody-there = nobody has that seat or name: `who` shows who is here
ask-ban =
    { $is_playing ->
        [yes] Ban { $name }? They lose this game, and can never come back to this table.
       *[no] Ban { $name }? They can never come back to this table.
    }
settings-too-late = settings can be changed only before the start
settings-saved = The settings are saved.
locked-already = the table is locked already: `unlock` opens it
not-locked = the table is not locked
paused-already = the game is paused already: `unpause` goes on
ask-give-seat = Give the seat to { $new }? Then { $former } cannot take it back.
watchers-ban = `ban w1` sends one away.
watchers-ban-or-seat = `ban w1` sends one away, and `give seat { $seat } to w1` seats one.
new-watchers = Now watching: { $names }.
new-watchers-and-seat = { new-watchers } `give seat { $seat } to NAME` lets one play.
no-watchers = Nobody is watching.
watchers-cut = Only the first { $max_named } are named.
watching = Watching: { $names }
give-no-watcher = nobody is watching: a latecomer comes by `invite`, and watches
give-no-seat = no seat can be given, because a bot plays none
give-usage = name a seat and a watcher, as in `give seat { $seat } to NAME`: `who` shows both
more-watchers = more in `watchers`

## A table

table-paused = The game is paused until a player comes back.
table-locked = The table is locked: no newcomer can join or watch.
table-called-off = The table was called off.
resign-choice = `resign { $seat }` for { $name }
resign-who = say who resigns: { $choices }
resign-usage = type `resign` alone
seat-free = free
join-to-sit = Type `join` to take a seat.
watcher-count = { $count } watching
table-heading = Table { $table }: { $details }
rules-and-help = `rules` explains { $title }, and `help` lists the commands.
next-rematch = The rematch starts when all have accepted. `leave` calls it off, and its host can `remove` who does not come.
next-watching = You are watching. Type `join` to take a seat.
next-host = Waiting for the host to start the game.
next-more-players = Wait for a friend, or add a `bot` (easy, medium or hard). Then type `start`.
next-start-or-wait = Type `start` to begin, or wait for more players, or add a `bot`.
next-start = Every seat is taken. Type `start` to begin.
remark-you = you
remark-bot = bot
remark-program = program
remark-host = host
remark-away = away
remark-not-accepted = has not accepted yet
remark-stand-in = a bot stands in
table-now = The table is now: { $settings }, { $seats } seats.
table-open = The table is open again.
now-host = You are now the host of this table.
game-starts = The game starts. `rules` explains { $title }.
game-goes-on = The game goes on.
seat-freed = The host has freed your seat.
seat-given-away = The host has given your seat to { $name }. You are watching.
takes-seat = { $name } takes seat { $number }.
leaves-seat = { $old_name } leaves seat { $number }.
takes-seat-from = { $name } takes seat { $number } from { $old_name }.
is-renamed = { $old_name } is now { $name }.
accepts-rematch = { $name } accepts.
is-here = { $name } is here.
is-away = { $name } is away. { $then }
away-rated = If a bot still plays for you at the end, you lose this rated game.
away-waiting = The game may start without you, and `mine` shows when it has.
away-paused = The game is paused, and this holds once it goes on: { $meanwhile }
away-slow = { $rule } `mine` shows when it is your turn.
away-tournament = Your clock keeps running, and after { $grace } away you lose this game.
away-alone = The game pauses until you are back.
away-stand-in = After { $grace } a bot plays for you until you are back.
away-wait = The game waits for you, but after { $grace } the host may call a bot to play for you.
away-clock-stand-in = Your clock keeps running. Once it has run out and you have been away for { $grace }, a bot plays for you until you are back.
away-clock-wait = Your clock keeps running, and moves for you when it runs out. After two such turns in a row a bot plays for you until you are back.
other-away-forfeit = They forfeit unless they are back within { $grace }.
other-away-clock = The clock keeps running.
other-away-stand-in = A bot stands in after { $grace }.
other-away-call = The game waits. After { $grace }, `standin { $number }` calls a bot.
other-away-wait = The game waits.
slow-rule = The game goes on while you are away, with { $time } for each turn. If your time runs out the clock moves for you, and the third time in a row you lose.
rematch-offered-by = A rematch is waiting, offered by { $who }. Type `rematch` or `rematch no`.
rematch-offered = A rematch is waiting. Type `rematch` or `rematch no`.
rematch-called-off = The rematch was called off by { $who }.
rematch-lapsed = The offer of a rematch has lapsed.
rematch-another = { $what } `rematch` offers another.
rematch-own = You have offered a rematch. `rematch` takes your seat there again, and `rematch no` withdraws.
rematch-waits = The rematch waits for { $names }. `rematch no` withdraws, and `join { $table }` goes to its table.
shutdown = The server is stopping; games are stored and go on when it is back.
banned =
    { $was_playing ->
        [yes] The host has banned you from this table, so you have lost the game.
       *[no] The host has banned you from this table.
    }
replaced = You took your seat from another connection, so this one only watches.
replaced-advice = Type `join` to play from here again.
rolled-back = The server has lost the last changes at this table. It now stands so:
what-next = Type `play`, `list` or `help`.
table-gone = The server no longer has this table. Type `play`, `list` or `help`.
quick-failed = You are no longer waiting for a quick match. `quick` tries again.
quick-ready = Your quick match is ready.
after-tournament-game = Any next game will come by itself. Type `standings`, `analysis` or `log`.
after-game = Type `rematch`, `analysis`, `score`, `log`, `play`, `list` or `quit`.
after-game-without-analysis = Type `rematch`, `log`, `play`, `list` or `quit`.
after-watching = Type `play`, `list` or `quit`.
quick-nobody = Nobody has come yet. Keep waiting, or type `bots` to play against bots now.
clock-warning = You have { $time } left.
quick-looking = Looking for a rated game of { $title }. `cancel` stops that.
quick-looking-for = Looking for a rated game of { $title } for { $seats }. `cancel` stops that.
left =
    { $gives_up ->
        [yes] You gave the game up and left.
       *[no] You left the table.
    } { what-next }
no-program-rating = No program has a { $title } rating yet.
have-banned = You have banned { $name } from this table.
after-stale = Type `board` or `moves` to see where it stands.
after-refusal = Nothing was played. `moves` lists what you can do.
mine-again = Type `mine` to try again.
only-ban = Now only `ban` sends a player away.
type-watch = Type: watch { $table }

## Lists

list-empty = No table is open. Type `play { $game }`, or `new { $game }` to open one.
list-advice = Type `join 1` to take a seat, or `watch 1`.
history-empty = You have not finished a game yet.
history-advice = Type `replay 1` for the link to a replay, or `analysis 1` for its mistakes.
list-free =
    { $free ->
        [one] { $free } seat free
       *[other] { $free } seats free
    }
history-draw = draw
history-running = running
history-goes-on = It goes on without you.
history-goes-on-watch = It goes on without you: `watch { $number }`.
leaderboard-columns = Rating  Games   Wins
provisional = provisional
list-locked = locked
list-full = full
list-paused = paused
list-playing = playing
mine-empty = You have no unfinished game. Type `play`, `new` or `list`.
mine-advice = Type `join 1` to go to one.
history-no-result = no result
history-shared = shared
history-won = won
history-lost = lost
history-result = Result: { $summary }
next-page = { $advice } `more` shows the next page.
leaderboard-empty = Nobody has a { $title } rating yet. `quick { $game }` plays a rated game.
own-rating = Your { $title } rating is { $rating }{ $remark }.
mine-here = this table
mine-asked = { $turn }, and you can answer an offer
mine-ended = { $game } has ended for you. `history` says how.
mine-turn = It is your turn in { $game }{ $left }. Type: join { $id }
mine-heading = You have a seat at these tables:
mine-game = { $title } with { $names }
mine-rematch = a rematch, which `join` accepts
mine-not-started = not started
mine-paused = paused by { $name }
mine-your-turn = YOUR TURN
mine-waiting = waiting for { $names }
program =
    { $busy ->
        [yes] { $name } plays { $games } (busy)
       *[no] { $name } plays { $games }
    }
bot-usage = A bot is random, easy, medium or hard, as in `bot easy`, or one of `programs`.
programs-empty = No program is waiting for games here. The built-in bots always are.
programs-advice = At your table, `bot 1` or `bot` and a name seats one.
analysis-wait = The game is being analysed. That takes a few seconds.
analysis-clean = The analysis found no clear mistake.
analysis-heading = The worst moves, with the chance of winning that each gave away:
analysis-mistake = Move { $number }, { $name }, { $loss }%: { $played }. Better: { $better }.
analysis-luck = What luck added to each player's chance: { $luck }.

## Chat

chat-earlier-count =
    { $count ->
        [one] `chatlog` shows { $count } earlier line of chat.
       *[other] `chatlog` shows { $count } earlier lines of chat.
    }
chat-earlier = earlier
chat-empty = Nothing has been said here. Type `say` and your words.
chat-all = `chatlog all` shows all { $count } lines.
muted-all = All chat is muted. `unmute` brings it back.
muted = You no longer hear { $name }. `unmute` undoes that.
mute-nobody = Nobody of that name sits or has spoken here. `mute` alone mutes all chat.
unmuted-all = You hear everyone.
unmuted = Unmuted. `unmute` alone brings the others back too.
unmute-nobody = Nobody of that name is muted. `unmute` alone brings everyone back.

## A running game. Scripts rely on the starts of `your-move` and `game-over`, so nothing else begins as they do

turns-elsewhere =
    { $count ->
        [one] It is your turn at { $count } other table: type `mine`.
       *[other] It is your turn at { $count } other tables: type `mine`.
    }
fell-behind =
    Your connection fell behind by { $events ->
        [one] { $events } event
       *[other] { $events } events
    }. `log` shows the latest.
log-by-clock = [clock] { $event }
log-by-stand-in = [stand-in] { $event }
note-seat-given = { $name } takes over from { $former }.
note-seat-of-bot = { $name } takes over from a bot.
note-host = The host
note-timed-out = { $name } ran out of time.
note-stand-in = A bot stands in for { $name }.
note-returned = { $name } takes the seat back.
note-resigned = { $name } resigns.
note-forfeited = { $name } timed out three times in a row, and forfeits.
note-stayed-away = { $name } has stayed away, and forfeits.
note-banned = { $name } is banned by the host, and forfeits.
note-paused = { $name } pauses the game.
note-unpaused = { $name } ends the pause.
note-undone = { $name } takes a move back.
note-rolled-back = The server lost some moves, and play goes on from here.
own-timed-out-slow = Your time ran out, { $name }, so the clock moved for you. The third time in a row you lose.
own-timed-out = Your time ran out, { $name }, so the clock moved for you.
own-stand-in = A bot now plays for you, { $name }. Type `join` to take your seat back.
own-seat-given = The host has given you seat { $seat }. `rules` explains the game.
undone =
    { $more ->
        [0] { $note } Undone: { $undone }
       *[other] { $note } Undone: { $undone } (And { $more } more.)
    }
more-in-log = (More in `log`.) { $text }
played-for-you = These moves were made for you:
log-empty = Nothing has happened yet.
pass-keyboard = Pass the keyboard to { $name }.
moves-hint = `moves` numbers your choices.
waiting-for = Waiting for { $due }{ $clock }.
undo-hint = `undo` goes back.
undo-hint-for = `undo` goes back to { $name }.
may-abort = Until everyone has moved, `abort` calls this rated game off.
no-cards = you hold no cards in this game
hand-hidden = When only { $name } is looking, type `hand` to see the cards and choices.
let-answer = To let { $name } answer, type `seat { $number }`.
bot-plays = A bot plays for you. Type `join` to take your seat back.
your-move = Your move, { $name }{ $clock }.
time-to-answer = You have { $time } to answer.
array-refused = { $detail }
changed-as-typed = Nothing was played: the game changed as you typed. Read it, and answer again.
moves-advice = Type a number from this list, or the words.
moves-advice-first = Type a number from this list, or the words. 1 is its first entry.
list-outdated = Nothing was played: the game has moved on since that list. Type `moves` again.
move-gone = Nothing was played: that move is no longer possible. Type `moves` again.
number-repeated = Your last move was { $number } too, and now that is another move.
not-a-listed-move = There is no such move in the list.
list-first = Nothing was played. Type `moves`, and then a number from its list.
hint = The hard bot would play: { $commands }
hint-outdated = The game has moved on. Type `hint` again.
over-advice = The game is over. Type `rematch`, or `play` another.
only-watching = You are watching this game, and cannot move.
ask-anyway =
    { $warning }
    Do it anyway? Type `yes` or `no`.

## The end of a game

game-over = Game over
remark-forfeit =
    { $how ->
        [resigned] resigned
        [banned] banned
        [timed_out] timed out
       *[stayed_away] stayed away
    }
end-forfeits =
    { $how ->
        [resigned] { $names } resigned.
        [banned] { $count ->
                [one] { $names } was banned.
               *[other] { $names } were banned.
            }
        [timed_out] { $names } timed out three times in a row.
       *[stayed_away] { $names } stayed away.
    }
end-draw = nobody wins, because it is a draw.
end-win = { part-wins }.
end-resignation = { part-wins } by resignation.
end-forfeit = { part-wins } by forfeit.
end-aborted = nobody wins, because the game was called off.
end-expired = nobody wins, because nobody came back to the game.
end-place = Place { $place }: { $name }
remark-rating = rating { $change }
remark-stood-in = a bot stood in
remark-took-over = took over from { $name }

## Tournaments

no-tournament = choose a tournament first: `tournaments` lists them
ask-withdraw = Withdraw from the tournament? Once it runs, that is for good.
tournament-started = The tournament has started.
ask-abort-tournament = Call the tournament off for everyone?
no-such-tournament-number = there is no such number: `tournaments` lists them
tournament-name = { $title } tournament
no-such-entrant = no entrant has that name: `standings` shows them
tournament-game-elsewhere = Your tournament game has begun, and its clock runs. Type: join { $table }
tournament-game-begins = Your tournament game begins.
tournament-line = { $name }: { $game }, { $count } entered, { $progress }
tournaments-empty = No tournament is open. `tournament new { $game }` makes one.
tournaments-advice = `tournament 1` shows one, and `tournament new { $game }` makes one.
standings = Standings
standings-columns = Points Tiebreak Games Wins
remark-forfeits = { $count } forfeited
remark-left = left
round-begun =
    { $sits_out ->
        [yes] Round { $round } of { $rounds } has begun, and you have no game in it.
       *[no] Round { $round } of { $rounds } has begun.
    } `tournament round { $round }` lists its games.
entrant-changed =
    { $enters ->
        [yes] { $name } has entered the tournament.
       *[no] { $name } has left the tournament.
    }
remark-forfeited = forfeit
pairing-by-score = { $rounds } rounds paired by score
pairing-everyone = everyone meets everyone
tournament-heading = Tournament { $name }, by { $organiser }: { $title } for { $seats }, { $pairing }, { $time } a turn; { $progress }.
round-empty = Round { $round } has no games.
round-advice = Type `watch 1` to look at one, or `replay 1` once it is over.
tournament-next-enter-or-start = `tournament enter` enters you, `tournament add hard` a bot, and `tournament start` begins.
tournament-next-start = `tournament add hard` enters a bot, and `tournament start` begins.
tournament-next-enter = Type `tournament enter` to take part.
tournament-next-wait = Stay connected: your games will come by themselves.
tournament-no-games = No game was played.
tournament-next-round = `tournament round { $round }` lists that round's games.
progress-open = open for entries
progress-round = round { $round } of { $rounds }
progress-over = over
progress-called-off = called off

## The server's errors. `error-` is followed by the reason, and the arguments are its parameters

action-of-line = action { $number } of that line: { $text }
refused-with-reason = the server has refused that ({ $reason })
no-such-table = there is no such table: `list` shows the public ones
seats-must-be = seats in { $title } must be { $max }, and not { $value }
part-request =
    { $request ->
        [start] start the game
        [add_bot] add a bot
        [remove] free a seat
        [abort] abort the game
        [stand_in] call a stand-in at this table
        [configure] change the settings
        [pause] pause the game
        [give_seat] give a seat away
       *[ban] ban a player
    }
part-limited =
    { $of ->
        [connections] connections
        [tables] tables
        [http_requests] HTTP requests
        [new_players] new players
        [links] link codes and sign-outs
        [new_tables] new tables
        [slow_tables] new slow games
        [new_tournaments] new tournaments
        [available_bots] available bots
        [hints] hints
        [analyses] games waiting for analysis
        [chat_lines] lines of chat
        [game_mebibytes] MiB of game histories
       *[buffered_kibibytes] KiB of unread data
    }
error-bad-cursor = that list has no such page: type `list`, `mine` or `history` again
error-unknown-game = there is no game "{ $game }": choose { $games }
error-seats-out-of-range = seats in { $title } must be from { $min } to { $max }, and not { $value }
error-clock-out-of-range = the clock must give from { $min } to { $max } for a turn
error-pace-out-of-range = the pace in milliseconds must be from { $min } to { $max }, and not { $value }
error-blank-name = a name needs at least one visible character
error-blank-chat = a chat line needs at least one visible character
error-no-such-seat = there is no seat { $seat }: seats here run from 1 to { $seats }
error-seat-empty = nobody sits in seat { $seat }
error-cannot-ban = you cannot ban yourself or a bot: only another person
error-rounds-out-of-range = rounds must be from 1 to { $max }, and not { $value }
error-unknown-token = no player has this token: check it, and `resume` again
error-unknown-link-code = that code is wrong, used, replaced or over ten minutes old: get a new one on your other device
error-join-code-needed = this server is for members only
error-wrong-join-code = that is not this server's join code
error-members-only = { error-join-code-needed }
error-banned = the host has banned you from that table
error-table-locked = the host has locked that table: ask them to `unlock` it
error-had-another-seat = only seat { $seat } can go to { $name }, who has had it in this game
error-host-cannot-take-seat = seat { $seat } has been another person's, so the host cannot take it and see their hand
error-unknown-table = there is no table { $table }: `list` shows the public ones
error-unknown-record = no game that is over has the id "{ $table }"
error-unknown-tournament = there is no such tournament: `tournaments` shows the public ones
error-all-seats-taken = all { $seats } seats are taken: you can `watch` it
error-seat-taken = seat { $seat } is taken, but seat { $free } is free
error-too-late-to-join = the game has started, so no seat is free: you can `watch` it
error-seat-given-away = the host gave your seat to { $name }: you can `watch` the game
error-spectator-limit = this table is at its limit of { $limit } spectators
error-entrant-limit = this tournament is at its limit of { $limit } entrants
error-host-only = only the table's host may { part-request }
error-already-seated = only the table's host may take further seats, and you have seat { $seat }
error-owner-only = only who opened this table may do that, and they may come back
error-organiser-only = only the tournament's organiser may do that
error-no-seat = you have no seat at this table, and are only watching
error-not-your-seat = that seat is not yours: you have seat { $own }
error-seat-held-elsewhere = this connection does not hold your seat: `join` takes it back
error-no-seat-to-give-up = { error-no-seat }
error-not-at-table = you are not at this table: `join` or `watch` it first
error-not-a-player = only the players and the host may do that
error-not-your-turn = it is not your turn: the game is waiting for { $names }
error-must-come-last = it must end the line, because what follows depends on chance
error-already-acted = the game moved on before that arrived, so it was not played
error-undone-since = a move was taken back before that arrived, so nothing more was done
error-not-started = the game has not started: its host types `start`
error-already-started = the game has already started
error-not-over = the game is not over yet
error-already-over = the game is over: `rematch` sets up another
error-too-few-players = the game needs { $needed } players and has { $seated }: `invite` somebody or add a `bot`
error-others-seated = a running game cannot be aborted while another person has a seat: you can `resign`
error-waiting-for-rematch = the rematch is waiting for { $names }: the host can `remove` who does not come
error-has-clock = this table needs no stand-in: its clock moves for who runs out of time
error-already-played-by-bot = a bot plays seat { $seat } already
error-still-playing = the player in seat { $seat } is here, and the game is not waiting for them
error-too-early-for-stand-in = it is too early for a stand-in: type `standin { $seat }` again in { $wait_ms }
error-queued-elsewhere = you asked for a quick match from another connection
error-rated-game = nobody may { part-request } in a rated game
error-paused = the game is paused by { $name }, until a player types `unpause`
error-no-hints-at-table = hints are only for unrated games against built-in bots, outside tournaments
error-no-rematch-in-tournament = a game of a tournament has no rematch
error-hints-off = this server gives no hints
error-no-analysis = this kind of game has no analysis
error-too-long-to-analyse = this game has more than { $limit } actions, which is too many to analyse
error-undo-off = this table does not allow undo: its host can `set undo` before a game
error-nothing-to-undo = you have no move to take back
error-undo-after-chance = that cannot be taken back, because dice were rolled or a card was drawn
error-undo-after-secret = that cannot be taken back, because it has shown something that was hidden
error-undo-after-other = that cannot be taken back, because { $name } has moved since
error-undo-after-timeout = that cannot be taken back, because a clock has run out since
error-undo-after-seat-given = that cannot be taken back, because a seat has changed hands since
error-seat-in-use = seat { $seat } is taken: free it first, with `remove { $seat }`
error-played-by-person = a person plays seat { $seat }, and only a seat that a bot plays can be given
error-not-watching = that player is not watching now: `watchers` shows who is
error-player-has-no-seat = that player has no seat: only `ban` sends a watcher away
error-table-limit =
    this table is at its limit of { $limit } { $of ->
        [undos] undos for one seat
        [pauses] pauses
        [bans] bans
       *[seats_given] seats given away
    }
error-bot-unavailable = that program does not play this game now: `programs` shows who does
error-bot-busy = the program { $name } is at as many tables as it takes
error-bot-seated = the program { $name } has a seat already
error-tournament-started = the tournament has started, so nobody more can enter
error-tournament-over = the tournament is over
error-too-few-entrants = the tournament needs { $needed } entrants and has { $entered }: invite somebody or enter a bot
error-message-too-large = a line may have { $limit } KiB, and this one has more
error-name-too-long = a name may have { $limit } characters, and this one has { $length }
error-chat-too-long = a chat line may have { $limit } characters, and this one has { $length }
error-connection-table-limit = a connection may be at { $limit } tables: `leave` one first
error-analysis-limit = { $limit } games of your address are being analysed: ask again when one is done
error-address-limit = your address is at its limit of { $limit } { part-limited }: close one first
error-address-rate = your address is at its limit of { $per_minute } { part-limited } a minute: wait a moment
error-chat-rate = chat is limited to { $per_second } lines a second: wait a moment
error-slow-table-limit = you have opened { $limit } slow games that are not over, which is the limit: `mine` lists your games
error-tournament-limit = you organise { $limit } tournaments that are not over, which is the limit: finish or abort one first
error-subscription-limit = a connection may subscribe to { $limit } tournaments: end one subscription first
error-player-rate = you are at your limit of { $per_minute } { part-limited } a minute: wait a moment
error-too-many-guesses = too many wrong codes were tried: try again in { $wait_ms }
error-server-limit = the server is at its limit of { $limit } { part-limited }: try again later
error-out-of-files = the server is at its limit of open files: try again later
error-stopping = the server is stopping: connect again in a moment
error-table-unreachable = the table is out of reach just now: send this again in a moment
error-database-unavailable = the server cannot use its database just now: send this again in a moment
error-database-failing = the database cannot be written: the server's log says why
error-nats-failing = this node cannot reach the others through NATS: the server's log says why
error-broken-game = this game cannot be opened: it is kept, and the server's log says why
error-broken-replay = this game cannot be replayed: the server's log says why
error-interrupted = the server could not finish this request: send it again
error-connection-closed = the connection has closed
error-idle = closed after { $after_ms } of silence at no table: connect again

## Help

help-commands =
    Finding a game
      play GAME [LEVEL]   start now against bots: play { $first_game }, play { $last_game } hard
      quick GAME [N]      a rated game against the next who come; `cancel` stops it
      new GAME ...        open a table for friends; `help new` lists its settings
      list, mine          the public tables, or your own; then `join N` or `watch N`
      tournaments         the open ones; `help tournament` says how to run your own
    At a table
      bot [LEVEL], guest  add a bot (easy to hard), or a person at this keyboard
      start               begin the game; `help host` has the host's other tools
      who, invite         who is here, and the link that brings friends
      say TEXT            chat; `mute [NAME]` and `unmute` choose whom you hear
    In a game
      board, hand, score  the board, your cards, and the points; also `costs`
      moves, hint, log    your choices, a bot's advice, what happened; also `rules`
      resign, leave       give the game up, and stay to watch or go
      undo, pause, abort  take a move back; stop the game for a while; call it off
      result, rematch     how the game ended; offer to play the same people again
    You, and your `language`
      history, replay N   your past games; also `analysis N` and `leaderboard`
      link, token         go on as the same player on another device, or later
      name, color, size   change your name, the colours, or the screen's size
      quit                close the connection, and keep your seat in a game
    `help` and a word explains a command, a move or a card, as in `help resign`.
help-settings =
    `new GAME`, `play GAME` and, at your table, `set` take these in any order:
      3 players           { $seats }
      easy                bots in the other seats: random, easy, medium or hard
      clock 90s           the time for a turn; also 2m, or for a slow game 12h or 3d
      undo                moves can be taken back; `play` has it, unless `no undo`
      absent wait         no bot stands in for a player just for being away
      private             not listed: only those who have the link can come
      anyone starts       anyone at the table may add bots and start
      fast, pace 200      bots do not pause, or take so many milliseconds a move
      seed 7              repeatable dice, which everyone can foresee
help-settings-example = For example: new { $example }, clock 2m, private
help-seats =
    { $is_first ->
        [yes] { $title } seats { $max }
       *[no] { $title } { $max }
    }
help-seats-range =
    { $is_first ->
        [yes] { $title } seats { $min } to { $max }
       *[no] { $title } { $min } to { $max }
    }
help-seats-list = { $others }, and { $last }
help-quick = `quick GAME` waits for others and starts a rated game with a clock. Add a number for that many players. `cancel` stops waiting, and `bots` plays bots instead.
help-list = `list` numbers the public tables, and `list GAME` those of one game. `more` shows the next page.
help-mine = `mine` numbers your unfinished games, with whose turn it is and the time left. Those that wait for you come first, and `join 1` goes to one. While you are connected, a line tells you when it becomes your turn at another table.
help-tournament =
    `tournaments` lists the open ones, and `tournament 1` or its link shows one. The commands below are about the one that was last shown.
      standings               how it stands now
      tournament enter        take part; your games then come by themselves
      tournament leave        withdraw
      tournament round 2      that round's games, to `watch` or `replay`
      tournament new GAME     make one, in which everyone meets everyone. It takes
                              a game's settings, `rounds 5` to pair by score, and
                              at the end `called NAME`
      tournament add hard     the organiser enters a level, or one of `programs`
      tournament remove NAME  the organiser takes an entrant out
      tournament start        the organiser begins it; `tournament abort` ends it
help-programs = `programs` lists other people's bots that are waiting for games. At your table, `bot` and a number or a name seats one. `leaderboard programs` ranks them.
help-unwatch = `unwatch` stops showing this table. You keep any seat, and count as away.
help-join = `join` takes a seat and `watch` only looks on. Both take a number from the last list, a table's id, or its link. `join` alone takes your seat back from a bot or from another connection.
help-host =
    The host of an unrated table has these tools. `help` and a tool says more.
      bot, start          add a bot, and begin the game
      set SETTINGS        change settings before the start, as in `set clock 2m`
      remove NAME         free a seat before the start
      lock, unlock        keep newcomers out, or let them in
      watchers            who is watching
      give seat 2 to NAME let a watcher take over from a bot
      ban NAME            send a player or a watcher away for good
      pause, abort        stop the game for a while, or call it off
      standin NAME        have a bot play for who is away
help-set = Before the start, the host changes the settings with `set` and the words of `help new`, as in `set 3 players, clock 2m, undo`. The others stay as they are. These turn one off: `no clock`, `no undo`, `no seed`, `public`, `host starts` and `absent standin`.
help-lock = `lock` keeps newcomers out of your table, until `unlock`. Whoever has a seat or is watching can still come back.
help-watchers = `watchers` lists who is watching. The host lets one of them take over a seat that a bot plays with `give seat 2 to NAME`. Whoever has had a seat in this game can get only that one.
help-ban = The host sends a player or a watcher away with `ban NAME`, or `ban 2` for a seat, or `ban w1` for the first of `watchers`. It asks first, because it is for good, and a player in a running game loses.
help-undo = `undo` takes back your last move, and what bots did after it. Type it again to go further back. It works until dice are rolled, a card is drawn or shown, another person moves, or a clock runs out. The table needs the setting `undo`, which `play` turns on. At a shared keyboard it takes back the last move, whoever made it.
help-hint = `hint` says what the hard bot would do in your place, knowing only what you know. It works in unrated games against the built-in bots.
help-analysis = Once a game is over, `analysis` lists each player's worst moves with a better one, and in a game of chance who was lucky. After `history`, `analysis 1` does that for a past game. The replay in the browser also has a chart of everyone's chances.
help-pause = The host stops an unrated game with `pause`: no clock runs, and neither people nor bots move. Any player goes on with `unpause`.
help-clock = `clock` shows the time left. A table with `clock 1h` or more, up to `clock 14d`, has a slow game: it goes on while nobody is connected, so `quit` after your move and come back later. No bot stands in. When your time runs out the clock moves for you, and the third time in a row you lose. `mine` shows where it is your turn.
help-bot = The host adds a bot with `bot easy` (or random, medium or hard), frees a seat with `remove 2` or `remove NAME`, and begins the game with `start`.
help-guest = `guest NAME` seats another person at this keyboard, before the start. The screen follows whoever is to move, and their cards stay hidden until they type `hand` or `moves`. `hide` hides them again. `seat NAME` passes the keyboard, such as to answer an offer.
help-who = `who` shows the table's settings and seats. `invite` shows the link and the command that bring friends here.
help-say = `say TEXT` talks to the table, and `chatlog` shows what was said, up to 50 lines. `mute NAME` silences one player and `mute` everyone, until `unmute`.
help-board = `board` draws the board, `hand` shows your cards, `score` how everyone stands, and `costs` what things cost.
help-moves = `moves` numbers what you can do now. Type a number from that list, or the words. A list is valid for one move.
help-log = `log` shows the last screenful of what happened, and `log 100` that many entries. [clock] and [stand-in] mark moves that were made for a player.
help-yes = `yes` and `no`, or `y` and `n`, answer a question, an offer, or an offer of a rematch.
help-resign = `resign` gives the game up at once, and you keep watching. `leave` gives it up and leaves the table. Where several people share the keyboard, type `resign NAME`. To stop for now and keep your seat, type `unwatch` or `quit`.
help-abort = `abort` calls off your table, unless another person is playing there. Any player may call off a rated game until everyone has made a first move, and no rating changes.
help-standin = A bot stands in for a player who stays away, unless the table was opened with `absent wait`, and for one whose time runs out twice in a row. With no clock, `standin NAME` calls a bot for a player who has been away or silent for long. The player takes the seat back with `join` or by making a move. A slow game has no stand-ins.
help-result = `result` shows again who won and why, the places, and any change of rating.
help-rematch = `rematch` offers the same people another game, or accepts their offer. It starts when all have accepted. `rematch no` declines an offer or withdraws yours.
help-history = `history` numbers your past games, and `replay 1` gives the link to the first one's replay. `leaderboard` shows the best ratings.
help-link = `link` shows a code and a link that make another device the same player as you. They work once, for ten minutes. To use a code from another device here, type `resume CODE`. To bring friends, type `invite` instead.
help-recovery = `recovery` makes a long code to save, which replaces the one before. It works again and again, in a browser or as `resume CODE`.
help-signout = `signout` signs all your other devices out. This connection stays, and so does your recovery code.
help-token = `token` shows your token. `resume` and a token or a code comes back as that player, and takes your seat in your newest game. Whoever has the token is you. `help link`, `help recovery` and `help signout` are about other devices.
help-name = `name NAME` renames you. `color` turns colours on or off. `size 100 40` sets the screen's columns and rows, if your terminal does not tell them.
help-quit = `quit` closes the connection and says what happens to your game meanwhile. `resume` and your token brings you back.
help-language = Type { $others } to read everything in that language, until the connection ends. The commands and moves of every language always work.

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
custom-win = { part-wins }.
