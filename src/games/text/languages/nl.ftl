# Telnet in Dutch, written by a language model. docs/telnet.md says how to add a language.

## The language, and what all games share

language-name = nederlands
language-other-names = dutch, niederländisch, holländisch, hollands, vlaams, nld, ned
list-and = { $others } en { $last }
list-or = { $others } of { $last }
part-wins =
    { $count ->
        [one] { $winners } wint
       *[other] { $winners } winnen
    }
win-with-reason = { part-wins } ({ $reason }).
did-you-mean = Bedoel je `{ $meant }`?
options-defaults = { $title }, met de standaardwaarden
options-out-of-range = `{ $name }` vraagt een geheel getal van { $min } tot en met { $max }

## Catan: names

catan-resource =
    { $resource ->
        [brick] baksteen
        [wood] hout
        [wool] wol
        [grain] graan
       *[ore] erts
    }
catan-card =
    { $card ->
        [knight] Ridder
        [road_building] Stratenbouw
        [year_of_plenty] Uitvinding
        [monopoly] Monopolie
       *[victory_point] Overwinningspunt
    }
catan-nothing = niets
catan-desert = woestijn
catan-you = jij
catan-you-heading = Jij
catan-names = { $others } en { $last }
catan-you-asked = jou
catan-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
catan-cards =
    { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }
catan-longest-road = Langste handelsroute
catan-largest-army = Grootste riddermacht
catan-harbour-rates = Je havenkoersen: { $rates }.
catan-sea = zee
catan-harbour = 2:1-haven voor { catan-resource }
catan-any-harbour = 3:1-haven
catan-own-terms = jij geeft { $give } voor { $get }
catan-terms = { $name } geeft { $give } voor jouw { $get }

## Catan: the board. Its names of tiles have at most five letters, or six for the robber and the desert

catan-board-name =
    { $name ->
        [brick] steen
        [wood] hout
        [wool] wol
        [grain] graan
        [ore] erts
        [desert] woest
        [robber] ROVER
       *[any] alles
    }
catan-legend = (23) kruispunt  14 pad  (R) dorp  [R] stad  rr straat  @ haven  <8> worp
catan-robber-on = Rover op
catan-board-roll = Worp: { $roll }
catan-board-goal = Doel: { $goal }
catan-figures = { $points }p{ $cards }k
catan-figures-key =
    p: punten
    k: kaart
catan-tall-legend = (R) dorp  [R] stad  rrr straat  @ haven  <8> worp
catan-tall-labels = Hier kun je bouwen: (23) is een kruispunt, een losse 14 een pad.
catan-scoreboard = punten  hand  kaart  ridders route
catan-open-hand = Hand van { $colour }: { $hand }.
catan-tall-bank = Bank: { $bank }, { $deck } kaarten.
catan-goal = Met { $goal } punten win je.
catan-goal-and-roll = { catan-goal } Laatste worp: { $roll }.
catan-both-awards = beide titels
catan-road-award = handelsroute
catan-army-award = riddermacht

## Catan: events

part-catan-who =
    { $you ->
        [yes] Je
       *[no] { $name }
    }
part-catan-other =
    { $to_you ->
        [yes] jou
       *[no] { $other }
    }
catan-turn =
    { $short ->
        [yes] -- Korte beurt { $turn }: { $name } --
       *[no] -- Beurt { $turn }: { $name } --
    }
catan-rolled = { part-catan-who } gooide { $sum } ({ $a } + { $b }).
catan-produced = { part-catan-who } kreeg { $cards }.
catan-shortage = De bank heeft niet genoeg { catan-resource } voor iedereen.
catan-discarded = { part-catan-who } legde { $cards } af.
catan-robber-moved = { part-catan-who } zette de struikrover op { $tile }.
catan-stole-card = { part-catan-who } stal een kaart van { part-catan-other }.
catan-stole = { part-catan-who } stal 1 { catan-resource } van { part-catan-other }.
catan-built-road = { part-catan-who } bouwde een straat tussen { $a } en { $b }.
catan-built-settlement = { part-catan-who } bouwde een dorp aan { $place }.
catan-built-city = { part-catan-who } bouwde een stad aan { $place }.
catan-bought-unseen = { part-catan-who } kocht een ontwikkelingskaart.
catan-bought = { part-catan-who } kocht een ontwikkelingskaart: { catan-card }.
catan-played = { part-catan-who } speelde de kaart { catan-card }.
catan-took-plenty = { part-catan-who } nam { $cards } van de bank.
catan-monopolised = { part-catan-who } nam { $count } { catan-resource } van { part-catan-other }.
catan-traded-bank = { part-catan-who } ruilde bij de bank { $give } voor { $get }.
catan-offered = { part-catan-who } bood { $give } voor { $get } (bod { $offer }, aan { $asked }).
catan-countered = { part-catan-who } deed een tegenbod: { $give } voor { $get } (bod { $offer }, aan { $asked }).
catan-accepted-open = Je nam bod { $offer } aan. De bieder kan het nog bevestigen of intrekken, of de kaarten uitgeven.
catan-accepted = { part-catan-who } nam bod { $offer } aan.
catan-asked-for-other = { part-catan-who } vroeg om andere voorwaarden dan in bod { $offer }.
catan-declined = { part-catan-who } sloeg bod { $offer } af.
catan-declined-because = { part-catan-who } sloeg bod { $offer } af: "{ $reason }".
catan-withdrew = { part-catan-who } trok bod { $offer } in.
catan-lapsed =
    Bod { $offer } is vervallen: { $why ->
        [declined] het is afgeslagen
        [countered] er kwam een tegenbod
        [replaced] een nieuw tegenbod vervangt het
        [traded] de bieder deed een andere ruil
        [card_played] er is een ontwikkelingskaart gespeeld
        [turn_ended] de beurt is voorbij
       *[game_over] het spel is afgelopen
    }.
catan-traded = { part-catan-who } ruilde met { part-catan-other } { $give } voor { $get }.
catan-no-longest-road = Niemand heeft nu de langste handelsroute.
catan-took-longest-road = { part-catan-who } kreeg de langste handelsroute, met { $length } straten.
catan-took-largest-army = { part-catan-who } kreeg de grootste riddermacht, met { $knights } ridders.
catan-reached = { part-catan-who } haalde { $points } punten.
catan-win =
    { $reason ->
        [points] { part-wins } op punten.
       *[turn_limit] { part-wins } met de meeste punten na de laatste beurt.
    }

## Catan: prompts, the list of moves, the score and the costs

catan-road-building-wasted = Stratenbouw zou verspild zijn: { $problem }.
catan-trade-wasted = De bank zou meerdere kaarten { catan-resource } nemen en maar 1 { catan-resource } teruggeven.
catan-no-road-left = je hebt geen straat meer
catan-no-road-place = je hebt geen plek voor een straat
catan-remark-costs = kost { $cost }
catan-remark-knight = struikrover verzetten en stelen
catan-remark-roads = twee straten gratis
catan-remark-plenty = van de bank
catan-remark-monopoly = { catan-resource } van iedereen
catan-remark-trade = { $rate } { $give } voor 1 { $get }
catan-remark-towards = naar { $place }
catan-remark-joins = verbindt je straten
catan-remark-robs = berooft { $name }
catan-remark-blocks = blokkeert ook jou
catan-hand = In je hand heb je { $cards }.
catan-points-and-hand = Je hebt { $points } punten en { $hand } in je hand.
catan-own-cards = Je kaarten: { $cards }.
catan-open-offer =
    { $is_counter ->
        [yes] Tegenbod { $id }: { $terms }.
       *[no] Bod { $id }: { $terms }.
    }
catan-waiting-for-answers = Wachten op antwoorden. `intrekken { $id }` trekt het in.
catan-waiting-for = Wachten op { $names }. `intrekken { $id }` trekt het in.
catan-accepted-by = Aangenomen door { $names }. Typ `{ $confirm }` of `intrekken { $id }`.
catan-accepted-but-spent = Aangenomen door { $names }, maar de kaarten zijn op. Typ `intrekken { $id }`.
catan-answers = `aannemen { $id }`{ $y }, `afslaan { $id }`{ $n } of wijzig `{ $counter }`
catan-other-cannot-pay = De ander heeft de kaarten niet meer. Typ `afslaan { $id }`{ $n }.
catan-cannot-pay-offer = Bod { $id } kun je niet betalen. Typ `afslaan { $id }`{ $n }, of doe een `tegenbod`.
catan-short-turn = Korte beurt: geen worp, geen bod.
catan-place-settlement = Plaats gratis een dorp op een kruispunt met een nummer.
catan-place-road = Plaats gratis een straat op een pad ernaast.
catan-your-turn = Je beurt begint.
catan-discard = Een 7: leg { $count } kaarten naar keuze af.
catan-move-friendly-robber = Verzet de struikrover. Hij spaart wie hoogstens 2 punten heeft.
catan-move-robber = Verzet de struikrover en zeg wie je berooft.
catan-free-roads = Plaats gratis een straat (nog { $count }).
catan-prices =
    Straat: baksteen, hout. Dorp: baksteen, hout, wol, graan.
    Stad: 2 graan, 3 erts. Ontwikkelingskaart: wol, graan, erts.
catan-see-costs = Zie `kosten`.
catan-task-and-examples = { $task } Typ bijvoorbeeld: { $commands }
catan-examples = Typ bijvoorbeeld:
catan-house-rules = Huisregels: { $rules }.
part-catan-development-cards =
    { $cards ->
        [one] { $cards } ontwikkelingskaart
       *[other] { $cards } ontwikkelingskaarten
    }
catan-bank = Bank: { $bank }, { part-catan-development-cards }.
catan-settlements =
    { $count ->
        [one] { $count } dorp
       *[other] { $count } dorpen
    }
catan-cities =
    { $count ->
        [one] { $count } stad
       *[other] { $count } steden
    }
catan-victory-cards =
    { $count ->
        [one] { $count } overwinningspuntkaart
       *[other] { $count } overwinningspuntkaarten
    }
catan-resources =
    { $count ->
        [one] { $count } grondstof
       *[other] { $count } grondstoffen
    }
catan-holdings =
    Heeft { $hand } en { part-catan-development-cards }; { $knights ->
        [one] { $knights } ridder
       *[other] { $knights } ridders
    } gespeeld; route { $road }
catan-road = Straat
catan-settlement = Dorp
catan-city = Stad
catan-development-card = Kaart
catan-pieces-left = nog { $left }
catan-lacking = Je mist { $missing }
catan-bank-rate = De bank ruilt 4:1.

## Catan: a move that cannot be read

catan-short-turn-roll = In een korte beurt gooi je niet: bouw, koop, ruil met de bank of beëindig de beurt
catan-invalid = { $problem } Voorbeeld: { $example }
catan-which = Wat bedoel je? Typ { $commands }
catan-no-label = "{ $word }" is geen nummer op het bord
catan-name-a-piece = Noem een straat, dorp, stad of kaart.
catan-say-where = Zeg waar, met een nummer van het bord
catan-name-one-resource = Noem één grondstof die je neemt
catan-victory-not-played = Overwinningspunten tellen zonder dat je ze speelt
catan-choose-a-resource = { $quoted } is geen grondstof: kies baksteen, hout, wol, graan of erts
catan-no-resource = { $quoted } is geen grondstof.
catan-one-number-each = Geef voor elke grondstof één getal
catan-name-the-cards = Noem de kaarten
catan-supply = Van elke grondstof zijn er maar { $supply } kaarten
catan-name-a-player = Noem een van de andere spelers: { $colours }
catan-name-the-offer = Noem het bod bij zijn nummer
catan-no-offer =
    Er is geen bod { $verb ->
        [accept] dat je kunt aannemen
        [decline] dat je kunt afslaan
        [counter] waarop je een tegenbod kunt doen
        [confirm] dat je kunt bevestigen
       *[withdraw] dat je kunt intrekken
    }.
catan-name-the-offer-first = Noem eerst het bod
catan-name-who-accepted = Noem één speler die heeft aangenomen
catan-name-offer-and-reason = Noem het bod bij zijn nummer. Er mag een reden volgen: `heb ik niet`, `te dicht bij winst` of `te weinig`
catan-name-a-tile = Noem een tegel met zijn grondstof en getal
catan-nothing-to-steal = Bij { $colour } valt niets te stelen
catan-no-such-tile = Op het bord ligt geen tegel "{ $tile }"
catan-give-for-get = Zeg wat je geeft, dan "voor", dan wat je krijgt
catan-bank-one-resource = De bank neemt één grondstof tegelijk
catan-bank-asks = De bank vraagt { $rate } { $give } per kaart
catan-bank-asks-more = De bank vraagt { $rate } { $give } per kaart, maar spelers misschien minder
catan-not-a-tile = een tegel schrijf je met kolom en rij, zoals [3,3]
catan-not-an-edge = een pad schrijf je met zijn twee tegels, zoals ([3,4],[4,3])
catan-not-a-node = een kruispunt schrijf je met zijn drie tegels, zoals ([3,3],[3,4],[4,3])
catan-off-the-map = [{ $column },{ $row }] ligt buiten het bord: dat reikt 3 tegels vanaf [3,3], of op het grote eiland 4 rijen vanaf rij 4, in de kolommen 0 tot en met 7
catan-tiles-apart = { $one } en { $other } raken elkaar niet: noem tegels die aan elkaar grenzen
catan-all-sea = die tegels zijn allemaal zee: minstens één moet land zijn

## Catan: a move that the rules refuse

catan-refusal-game-over = het spel is afgelopen
catan-refusal-out-of-turn = je bent niet aan de beurt: tot die tijd kun je alleen afleggen en op een bod antwoorden
catan-refusal-wrong-phase =
    dat kan nu niet: { $phase ->
        [setup_settlement] plaats eerst een begindorp
        [setup_road] plaats eerst een straat bij je nieuwe dorp
        [roll] gooi eerst
        [discard] eerst moet iedereen met te veel kaarten afleggen
        [robber] verzet eerst de struikrover
        [free_roads] plaats eerst de straten van Stratenbouw
        [main] er is al gegooid, dus bouw, ruil, speel een kaart of beëindig je beurt
       *[over] het spel is afgelopen
    }
catan-refusal-off-the-map = { $tile } ligt buiten dit eiland: alleen het andere eiland heeft die tegel
catan-refusal-all-sea = op dit eiland zijn die tegels allemaal zee: minstens één moet land zijn
catan-refusal-edge-taken = daar ligt al een straat: kies een vrij pad
catan-refusal-node-taken = daar staat al een gebouw: kies een vrij kruispunt
catan-refusal-too-close = dat ligt naast een ander gebouw: laat er minstens één kruispunt tussen vrij
catan-refusal-road-not-connected = een straat moet aansluiten op een van je straten of gebouwen
catan-refusal-road-blocked = een gebouw van een ander blokkeert daar je straat: bouw in een andere richting
catan-refusal-setup-road-astray = deze straat moet aan het dorp liggen dat je net hebt geplaatst
catan-refusal-settlement-not-connected = een dorp moet aan een van je straten staan: bouw er eerst een straat heen
catan-refusal-no-settlement-there = een stad vervangt een van je dorpen, en daar heb je er geen
catan-refusal-already-city = dat is al een stad: kies een van je dorpen
catan-refusal-no-road-left = al je 15 straten liggen op het bord
catan-refusal-no-settlement-left = al je 5 dorpen staan op het bord: maak er een stad van om er een terug te krijgen
catan-refusal-no-city-left = al je 4 steden staan op het bord
catan-refusal-cannot-pay = dat kost { $cost }, en je komt { $missing } tekort
catan-refusal-bank-short = de bank heeft te weinig { $resource }: kies een andere grondstof
catan-refusal-deck-empty = er zijn geen ontwikkelingskaarten meer te koop
catan-refusal-no-discard-due = je hoeft niets af te leggen: dat geldt alleen bij veel kaarten na een 7
catan-refusal-wrong-discard-count = je moet precies { $due } kaarten afleggen, niet { $named }
catan-refusal-discard-not-held = je kunt alleen kaarten afleggen die je hebt, en je komt { $missing } tekort
catan-refusal-robber-at-sea = de struikrover gaat niet de zee op: kies een landtegel
catan-refusal-robber-stays = de struikrover moet verzet worden: kies een andere tegel
catan-refusal-victim-not-named = daar kun je meer spelers beroven: noem er een
catan-refusal-not-a-victim = je kunt alleen een andere speler beroven die kaarten heeft en een gebouw aan die tegel
catan-refusal-protected-tile = de vriendelijke struikrover mijdt wie hoogstens 2 punten heeft: kies een andere tegel
catan-refusal-protected-victim = de vriendelijke struikrover steelt nooit van wie hoogstens 2 punten heeft
catan-refusal-card-not-held = de kaart "{ $card }" heb je niet
catan-refusal-card-too-new = de kaart "{ $card }" heb je in deze beurt gekocht: je kunt hem vanaf je volgende beurt spelen
catan-refusal-second-card = je hebt in deze beurt al een ontwikkelingskaart gespeeld: de volgende moet wachten
catan-refusal-wrong-plenty-count = met Uitvinding neem je er precies { $due } van de bank, niet { $named }
catan-refusal-short-turn-trade = in een korte beurt ruil je niet met andere spelers: ruil met de bank
catan-refusal-gift = weggeven mag niet: elke kant geeft minstens één kaart
catan-refusal-same-resource = { $resource } staat aan beide kanten van de ruil: geef en vraag verschillende grondstoffen
catan-refusal-beyond-supply = dit spel heeft maar { $supply } { $resource }: vraag minder
catan-refusal-wrong-addressees = een bod gaat naar een of meer andere spelers aan deze tafel
catan-refusal-too-many-offers = je hebt deze beurt al tien keer geboden
catan-refusal-no-such-offer = bod { $offer } staat niet open: het is misschien ingetrokken of vervallen
catan-refusal-not-asked = bod { $offer } wacht niet op jouw antwoord
catan-refusal-not-your-offer = bod { $offer } is niet van jou: een bod aan jou kun je aannemen, afslaan of met een tegenbod beantwoorden
catan-refusal-not-accepted = die speler heeft bod { $offer } niet aangenomen: wacht op antwoord of trek het in
catan-refusal-partner-cannot-pay = de ander heeft de kaarten voor die ruil niet meer

## Catan: settings and help

catan-options =
    Catan
      8 punten            met zoveel punten win je, van 3 tot en met 15
      handlimiet 9        zoveel kaarten zijn veilig bij een 7
      200 beurten         daarna wint wie de meeste punten heeft
      open kaarten        iedereen ziet ieders grondstofkaarten
      straten kruisen     gebouwen blokkeren of breken geen straat
      groot eiland        30 tegels; bij 5 of 6 spelers altijd
      vriendelijke rover  hij spaart wie hoogstens 2 punten toont
      geen 7 in 2 rondes  een 7 wordt in de eerste rondes (tot 10) overgegooid
      evenwichtig eiland  geen kluitjes van één landschap of van goede getallen
catan-map-choices = typ `groot eiland`, `normaal eiland`, `evenwichtig eiland` of `willekeurige opbouw`
catan-how-many-rounds = zeg voor hoeveel rondes, zoals `geen zevens voor 2 rondes`
catan-island-too-small = op het normale eiland passen hoogstens 4 spelers: { $seats } hebben het grote eiland nodig
catan-summary = bouwen en handelen
catan-settings-example = 3 spelers, 8 punten
catan-rules =
    Catan: haal als eerste 10 punten, tenzij de tafel een ander doel heeft.
    Een dorp is 1 punt, een stad 2, de langste handelsroute (vanaf 5) en de grootste
    riddermacht (vanaf 3) elk 2. Elke beurt begint met een worp: tegels met dat
    getal geven elk dorp eraan 1 kaart en elke stad 2. Bij een 7 levert wie te
    veel kaarten heeft de helft in. De struikrover verhuist, steelt en blokkeert.

      gooi                       begint je beurt
      bouw straat 14             baksteen + hout; sluit aan op een straat van jou
      bouw dorp 23               baksteen + hout + wol + graan; aan je straat, en
                                 niet naast een ander gebouw
      bouw stad 23               2 graan + 3 erts; vervangt je dorp
      koop kaart                 wol + graan + erts
      ruil erts hout             4 erts (met haven 3 of 2) aan de bank voor 1 hout
      bied 2 hout voor 1 erts    vraagt de anderen; met "aan blauw" één speler
      aannemen, afslaan          beantwoordt een bod; met nummer als er meer zijn
      afslaan te weinig          met reden; ook: heb ik niet, te dicht bij winst
      tegenbod erts voor 3 hout  antwoordt met andere voorwaarden
      bevestig blauw, intrekken  sluit de ruil met wie aannam, of ziet ervan af
      einde                      beëindigt je beurt
      afleggen 3 wol 1 erts      na een 7
      struikrover erts 8 blauw   zet de struikrover op die tegel en berooft blauw

    Ontwikkelingskaarten: één per beurt, en niet in de beurt waarin je ze koopt.
      ridder                     verzet de struikrover en steelt
      stratenbouw                plaatst gratis twee straten
      uitvinding erts graan      neemt twee kaarten naar keuze van de bank
      monopolie wol              neemt alle wol van de anderen
    Overwinningspunten tellen meteen en blijven geheim.

    Met 5 of 6 spelers volgt op elke beurt een korte beurt van de derde speler na
    wie gooide: zie `help kort`. `help huisregels` legt de huisregels uit.
catan-help-roll = `gooi` begint je beurt. Elke tegel met dat getal geeft een dorp eraan 1 kaart en een stad 2. Bij een 7 levert wie te veel kaarten heeft de helft in, en verzet je de struikrover.
catan-help-build =
    `bouw straat 14` neemt een pad, op het bord een los getal. Een straat sluit aan op een van de jouwe.
    `bouw dorp 23` neemt een kruispunt, getoond als (23). Het staat aan je straat, en niet naast een ander gebouw.
    `bouw stad 23` vervangt daar je dorp, getoond als (R23) als je rood bent.
    `koop kaart` koopt een ontwikkelingskaart. `kosten` noemt de prijzen.
catan-help-trade =
    `ruil erts hout` betaalt de bank 4 erts voor 1 hout. Met een gebouw aan een haven (@) zijn dat er 3 van één soort, of 2 van de grondstof van de haven.
    `bied 2 hout voor 1 erts` vraagt het aan de andere spelers: zie `help bied`.
    `geef 2 hout voor 1 erts` gaat naar de bank als dat precies haar prijs voor jou is, en anders naar de spelers.
catan-help-offer =
    Na je worp vraagt `bied 2 hout voor 1 erts` het aan iedereen. Met `aan blauw` vraag je één speler.
    Zij antwoorden met `aannemen` of `j`, met `afslaan` of `n`, of met andere voorwaarden, zoals `tegenbod 1 erts voor 3 hout`. Wat je geeft komt altijd eerst.
    Kaarten wisselen pas als je `bevestig blauw` typt of een tegenbod aanneemt. `intrekken` trekt je bod in.
    Je mag zeggen waarom je afslaat: `afslaan heb ik niet`, `afslaan te dicht bij winst` of `afslaan te weinig`.
    Staat er meer dan één bod open, noem dan het nummer, zoals `aannemen 3`.
catan-help-robber =
    Na een 7 of een ridder verzet je de struikrover. Zijn tegel levert niets op, en je steelt een kaart van een speler met een gebouw eraan.
    Noem de tegel zoals op het bord: `rover erts 8` of `rover woestijn`. Gelijke tegels hebben een letter: `erts 8a`, `erts 8b`, `woestijn a`. Kun je kiezen, zeg dan ook wie je berooft: `rover erts 8 blauw`.
    `rover 8` en `steel van blauw` zijn genoeg als er maar één tegel past.
catan-help-discard = Na een 7 levert iedereen met meer dan 7 grondstofkaarten, of meer dan de handlimiet van de tafel, de helft in: `afleggen 3 wol 1 erts`.
catan-help-card =
    Je mag per beurt één ontwikkelingskaart spelen, ook voor de worp, maar niet in de beurt waarin je haar kocht.
    `ridder` verzet de struikrover en steelt.
    `stratenbouw` plaatst gratis twee straten.
    `uitvinding erts graan` neemt twee kaarten naar keuze van de bank.
    `monopolie wol` neemt alle wol van de anderen.
    Overwinningspunten tellen meteen en blijven geheim.
catan-help-points = Een dorp is 1 punt, een stad 2 en een overwinningspuntkaart 1. De langste handelsroute vanaf 5 straten is 2 punten, net als de grootste riddermacht vanaf 3 ridders. `stand` toont wie wat heeft.
catan-help-short =
    Het grote eiland heeft 30 tegels, 24 kaarten van elke grondstof en 34 ontwikkelingskaarten. Vijf of zes spelers krijgen het altijd, en spelen hun beurten in paren.
    Als de speler die gooide klaar is, krijgt de derde speler daarna een korte beurt, zonder worp en zonder ruil met andere spelers.
    Daarin mag je bouwen, kopen, met de bank ruilen, één ontwikkelingskaart spelen die je al had, en winnen. Dan gaan de dobbelstenen naar de speler na wie gooide.
catan-help-house =
    Een tafel kan huisregels hebben. `wie` en `stand` tonen ze, en `help nieuw` zegt hoe je ze instelt.
    Met `vriendelijke rover` mijdt de struikrover andere spelers die hoogstens 2 punten tonen, tenzij geen andere tegel kan. Hij steelt nooit van hen.
    Met `geen zevens voor 2 rondes` wordt een 7 overgegooid tot iedereen twee keer heeft gegooid.
    Met `evenwichtig eiland` liggen gelijke getallen uit elkaar, hangen geen drie tegels van één landschap samen, en levert geen kruispunt bij meer dan 12 van de 36 worpen iets op.
catan-help-end = `einde` beëindigt je beurt en sluit elk bod.

## Santorini: the gods. A power fits in four lines of 33 columns, with the name of its god

santorini-power =
    { $god ->
        [apollo] Je mag op een tegenstander gaan staan; die moet naar je oude veld.
        [artemis] Je mag dezelfde werker nog eens zetten, maar niet terug naar het begin.
        [athena] Ga je omhoog, dan mag de tegenstander tot je volgende beurt niet omhoog.
        [atlas] Je mag op elk niveau een koepel bouwen.
        [demeter] Je mag een tweede keer bouwen, op een ander veld.
        [hephaestus] Je mag op je bouwveld een tweede blok zetten, nooit een koepel.
        [hermes] In plaats van de zet mogen beide werkers op hun niveau vrij lopen, of blijven staan. Dan bouwt er een.
        [minotaur] Je mag op een tegenstander gaan staan als het veld erachter vrij is. Hij wordt daarheen geduwd.
        [pan] Je wint ook door twee of meer niveaus te dalen.
        [prometheus] Je mag ook vóór je zet bouwen. Die werker mag dan niet omhoog.
        [aphrodite] Een tegenstander die naast een van je werkers begint, moet ook naast een ervan eindigen.
        [ares] Na het bouwen mag je naast je werker die bleef staan een blok van een vrij veld halen.
        [bia] Je plaatst eerst, op de rand. Een tegenstander recht achter het einde van je zet wordt verwijderd.
        [chaos] Je hebt de kracht van een getrokken eenvoudige god. Na elke beurt met een nieuwe koepel trek je weer.
        [charon] Voor de zet mag je een tegenstander naast je naar het vrije veld aan de andere kant duwen.
        [chronus] Je wint ook bij vijf complete torens van drie blokken en een koepel, van wie ook.
        [circe] Staan de tegenstanders niet naast elkaar als je beurt begint, dan heb die ronde alleen jij hun kracht.
        [dionysus] Na elke koepel van jou op niveau 3 mag je met een tegenstander zetten en bouwen. Zo wint niemand.
        [eros] Je plaatst aan tegenoverliggende randen. Je wint ook door je werkers op niveau 1 samen te brengen.
        [hera] De tegenstander kan niet winnen met een zet naar de rand.
        [hestia] Je mag een tweede keer bouwen, maar niet op de rand.
        [hypnus] Een tegenstander die aan het begin van zijn beurt hoger staat dan zijn maat, zit vast.
        [limus] Naast je werkers mag de tegenstander alleen koepels bouwen.
        [medusa] Na je beurt wordt elke tegenstander die lager naast een van je werkers staat een blok.
        [morpheus] Elke beurt krijg je een fiche. In plaats van je bouw besteed je er zoveel je wilt, ook nul: één per bouw.
        [persephone] Als de tegenstander in een beurt omhoog kan, moet dat.
        [poseidon] Na je bouw mag je werker die bleef staan tot drie keer bouwen, als hij op de grond staat.
        [selene] In plaats van je bouw mag je vrouwelijke werker naast zich op elk niveau een koepel zetten, wie ook zette.
        [triton] Telkens als je werker op de rand komt, mag hij verder.
        [zeus] Je mag een blok onder je werker bouwen. Zo op niveau 3 komen wint niet.
       *[none] Zet en bouw dan, zonder kracht.
    }
santorini-no-god = Geen god
santorini-help-artemis = Bijvoorbeeld: `zet b2 c3 d4 bouw d5`
santorini-help-atlas = Bijvoorbeeld: `zet b2 c3 koepel c4`
santorini-help-demeter = Bijvoorbeeld: `zet b2 c3 bouw c4 d4`
santorini-help-hephaestus = Bijvoorbeeld: `zet b2 c3 bouw c4 c4`
santorini-help-hermes = Bijvoorbeeld: `loop a1 d4 bouw d5`
santorini-help-prometheus = Bijvoorbeeld: `bouw b3 zet b2 c3 bouw c4`
santorini-help-aphrodite = Het bord toont zo'n werker als ~(X)~. Ook een winnende zet is gebonden. Van meer zetten in een beurt telt alleen de laatste.
santorini-help-ares = Dat mag het net gebouwde blok zijn, maar nooit een koepel. Bijvoorbeeld: `zet b2 c2 bouw d2 verlaag d2`
santorini-help-bia = Het verwijderen is verplicht. Wie geen werker meer heeft, verliest.
santorini-help-chaos = De stapel bevat de eenvoudige goden behalve die van de tegenstander, en wordt weer gevuld als hij leeg is. Naast het bord staat de huidige kaart, en `stand` toont de stapel.
santorini-help-charon = Die werker zet en bouwt daarna. Bijvoorbeeld: `duw a1 c3 zet b2 b3 bouw b4`
santorini-help-chronus = In zijn partijen toont een koepel zijn niveau. Alleen /__3__\ is een complete toren.
santorini-help-circe = Ze speelt nooit tegen Eros. De fiches van Morpheus gaan mee met zijn kracht, en Athena's verbod vervalt als ze die kracht neemt.
santorini-help-dionysus = Die extra beurt is niet verplicht, er geldt geen kracht in, en een toren die je ermee afmaakt levert er nog een op. Typ hem als elke beurt, vanaf het veld van de tegenstander.
santorini-help-eros = Hij moet zelf zetten: erheen geduwd worden wint niet.
santorini-help-hera = Zo'n zet blijft toegestaan, en daarna wordt er gebouwd. Ook Pan en Eros winnen niet op de rand.
santorini-help-hestia = Beide keren mag op hetzelfde veld. Bijvoorbeeld: `zet b2 c3 bouw c4 tweemaal`
santorini-help-hypnus = Het bord toont zo'n werker als #(X)#. Op hetzelfde niveau zijn beide vrij.
santorini-help-limus = Het bord markeert die velden met ^. Een zet waarna je nergens kunt bouwen, mag niet.
santorini-help-medusa = Dat is verplicht, en haar werker die bleef staan doet het ook. Wie geen werker meer heeft, verliest.
santorini-help-morpheus = Elk fiche is één keer bouwen naast de gezette werker. Bijvoorbeeld, om ze allemaal te sparen: `zet b2 c3 pas`
santorini-help-persephone = Hele beurten tellen: Artemis moet misschien met haar tweede zet omhoog, en Charon eerst een tegenstander duwen.
santorini-help-poseidon = Bouw minder vaak en pas om eerder te stoppen. Bijvoorbeeld: `zet b2 c3 bouw c4 d1 d1 e2`
santorini-help-selene = De eerste werker die ze plaatst is de vrouwelijke, getoond als (Xf). Bijvoorbeeld: `zet e1 e2 koepel b3`
santorini-help-triton = Noem elk veld, of alleen het laatste, dan wordt de kortste weg gezocht. Bijvoorbeeld: `zet b2 b1 c1 d2 bouw d3`
santorini-help-zeus = Op zijn eigen veld kan hij geen koepel zetten. Bijvoorbeeld: `zet b2 c3 bouw onder mij`

## Santorini: settings and help

santorini-rules =
    Je wint door een van je twee werkers OMHOOG te zetten naar niveau 3. Wie niet
    kan zetten en bouwen, verliest.

    Zet elke beurt een werker op een van de acht velden eromheen, hoogstens één
    niveau omhoog en vrij omlaag. Die werker bouwt dan naast zich: een blok, of op
    niveau 3 een koepel, die het veld sluit. Waar een werker of koepel staat, zet of
    bouwt niemand. Een god geeft zijn speler een kracht, die naast het bord staat.

      kies pan              neemt een god; ook `kies geen`; zie `help goden`
      bied pan atlas        biedt de ander twee goden aan om uit te kiezen
      plaats b2             zet een werker op het bord; `plaats b2 d4` allebei
      zet b2 c3             zet de werker van B2 naar C3
      bouw c4               bouwt op C4
      zet b2 c3 bouw c4     een hele beurt op één regel; `b2 c3 c4` is hetzelfde
      pas                   slaat de extra stap van een god over, of stopt ermee
      zet b2 c3 d4          Artemis en Triton: verder zetten
      bouw c4 d4            Demeter, Morpheus, Poseidon en anderen: verder bouwen
      koepel c4             Atlas en Selene: op elk niveau een koepel bouwen
      loop a1 d4            Hermes: zijn werkers lopen naar A1 en D4
      duw a1 c3             Charon: de tegenstander op A1 over B2 duwen, dan zetten
      verlaag c4            Ares: een blok van C4 halen
      stand, help zeus      toont de goden van beide spelers; legt elke god uit
santorini-help-move = `zet b2 c3` zet je werker van B2 op een van de acht velden eromheen: hoogstens één niveau omhoog, vrij omlaag, en niet op een werker of koepel. Wie omhoog naar niveau 3 gaat, wint. `zet b2 c3 bouw c4` is een hele beurt.
santorini-help-build = Na zijn zet bouwt een werker op een vrij veld naast zich: `bouw c4`. Dat geeft een niveau erbij, of op niveau 3 een koepel. Kun je niet zetten en bouwen, dan verlies je.
santorini-help-dome = Een koepel sluit zijn veld voorgoed. Bouwen op niveau 3 geeft er een. Atlas, en Selene met haar vrouwelijke werker, mogen op elk niveau `koepel c4` typen.
santorini-help-place = Voor de eerste zet plaatst elke speler twee werkers op vrije velden: `plaats b2`, of `plaats b2 d4` voor allebei.
santorini-help-walk = Hermes mag lopen in plaats van zetten. Noem de twee velden waar zijn werkers eindigen, zoals `loop a1 d4`. Blijft er een staan, noem dan zijn veld.
santorini-help-skip = `pas` slaat een stap over die een god toestaat, zoals een tweede keer bouwen, of stopt een stap die zich herhaalt.
santorini-help-force = Voor zijn zet mag Charon een tegenstander naast zijn werker naar het vrije veld recht aan de andere kant duwen: `duw a1 c3`, met zijn werker op B2. `duw a1` is genoeg als maar één werker het kan.
santorini-help-lower = Na het bouwen mag Ares het bovenste blok van een vrij veld halen, naast zijn werker die bleef staan: `verlaag c4`.
santorini-help-offer = Aan een tafel met `goden aanbieden` biedt de tweede speler twee goden aan, zoals `bied pan atlas`. De eerste speler kiest er een, en de tweede krijgt de andere.
santorini-help-deck = Met `nieuw santorini stapel alle` wordt uit alle dertig goden gekozen, aangeboden of gedeeld. Anders bevat de stapel de tien eenvoudige. Een genoemd paar, zoals `goden zeus hera`, mag elke god bevatten.
santorini-help-rim = De rand bestaat uit de zestien buitenste velden van het bord.
santorini-help-lopsided = Bots hebben elk paar goden gespeeld. Een paar is ongelijk als één kant drie van de vier partijen of meer wint. `zetten` noemt bij zo'n keuze het aandeel van jouw kant.
santorini-help-gods =
    Een god geeft zijn speler een kracht. `kies pan` neemt er een, `help pan` legt hem uit, en `stand` toont de goden van beide spelers.
    De eenvoudige goden, die `help eenvoudige` uitlegt: { $simple }.
    De gevorderde goden, die `help gevorderde` uitlegt: { $advanced }.
    Een tafel heeft de gevorderde goden als je hem opent met `stapel alle` of die goden noemt.
santorini-options =
    Santorini, waar ieder uit 10 goden kiest als je niets anders zegt:
      zonder goden, goden toeval, goden aanbieden, goden pan zeus, stapel alle (30)
santorini-gods-advice = typ `zonder goden`, `goden toeval`, `goden aanbieden`, `stapel alle` of een paar, zoals `goden apollo pan`
santorini-same-god = niet beide spelers kunnen { $god } hebben: noem twee verschillende goden
santorini-banned-pair = { $god } speelt nooit tegen { $other }: noem een ander paar
santorini-deck-advice = typ `stapel alle` voor dertig goden, of `stapel eenvoudig` voor tien
santorini-summary = een kort spel met torens

## Santorini: events

santorini-win =
    { $reason ->
        [climb] { $winners } wint door naar niveau 3 te klimmen.
        [drop] { $winners } wint als Pan met een sprong omlaag.
        [meeting] { $winners } wint als Eros met een ontmoeting op niveau 1.
        [towers] { $winners } wint als Chronus met vijf complete torens.
        [turn_limit] { $winners } wint na de laatste toegestane beurt.
       *[no_moves] { $winners } wint omdat { $losers } geen zet meer had.
    }
santorini-offered = { $name } biedt { $god } aan.
santorini-chose-none = { $name } speelt zonder god.
santorini-chose = { $name } speelt als { $god }.
santorini-placed = { $name } plaatst een werker op { $at }.
santorini-moved = { $name } gaat van { $from } naar { $to }.
santorini-forced = Een werker van { $name } wordt van { $from } naar { $to } geduwd.
santorini-stayed = { $name } blijft op { $at }.
santorini-walked = { $name } loopt van { $from } naar { $to }.
santorini-built-dome = { $name } bouwt een koepel op { $at }.
santorini-built = { $name } bouwt niveau { $level } op { $at }.
santorini-skipped =
    { $god ->
        [ares] { $name } haalt geen blok weg.
        [dionysus] { $name } ziet af van de extra beurt.
        [morpheus] { $name } spaart de overige fiches.
        [poseidon] { $name } bouwt niet verder.
        [triton] { $name } zet niet verder.
       *[other] { $name } slaat de extra stap van de god over.
    }
santorini-barred = Athena ging omhoog, dus { $name } mag de volgende beurt niet omhoog.
santorini-lowered = { $name } haalt een blok van { $at }, tot niveau { $level }.
santorini-worker-removed = { $god } verwijdert op { $at } een werker van { $name }.
santorini-drew = Chaos geeft { $name } de kracht van { $god }.
santorini-power-taken = De tegenstanders staan niet naast elkaar, dus neemt { $name } de kracht van { $god }.
santorini-power-returned = De tegenstanders staan bij elkaar, dus geeft { $name } de kracht van { $god } terug.
santorini-extra-turn = { $name } heeft een toren afgemaakt en mag met een tegenstander spelen.
santorini-turn-limit = Er zijn { $max_turns } beurten gespeeld.
santorini-met = De werkers van { $name } ontmoeten elkaar op niveau 1!
santorini-five-towers = Er staan vijf complete torens!
santorini-climbed = { $name } bereikt niveau { $top }!
santorini-leapt = { $name } springt als Pan omlaag!
santorini-stuck = { $name } zit vast en kan niet zetten en bouwen.

## Santorini: beside the board. Lines that begin with a mark have at most 33 columns

santorini-late-turn = Beurt { $turn } van { $max_turns }.
santorini-legend =
    =1= ==2== ===3=== zijn niveaus.
    Klim naar niveau 3 om te winnen.
santorini-without-god = { $name } speelt zonder god
santorini-with-god = { $name } speelt als { $cards }
santorini-no-god-yet = { $name } heeft nog geen god
santorini-pile = Chaos trekt hierna uit { $gods }.
santorini-player =
    { $you ->
        [yes] { $name } (jij)
       *[no] { $name }
    }
santorini-mover = { santorini-player }, aan zet
santorini-offers = biedt { $gods }
santorini-powerless = { $card }, zonder kracht zolang { $holder } die heeft.
santorini-borrowed = { $card }, met de kracht van { $power }
santorini-tokens = Fiches: { $count }.
santorini-towers = Complete torens: { $towers } van { $goal }.
santorini-female = ({ $letter }{ $female }) is de vrouwelijke werker.
santorini-frozen = { $frozen }({ $letter }){ $frozen } zit vast door { $god }.
santorini-bound = { $bound }({ $letter }){ $bound } is gebonden aan { $god }.
santorini-must-climb = Moet omhoog, door { $god }.
santorini-domes-only = Op { $domes_only } alleen koepels, door { $god }.
santorini-in-extra-turn = Extra beurt, met tegenstander.
santorini-is-barred = Mag niet omhoog.

## Santorini: prompts and the list of moves

santorini-longer-walk = Noem voor een langere wandeling waar je werkers eindigen, zoals `{ $walk }`.
santorini-fifth-tower = Daarmee staat de vijfde toren, en wint { $god }.
santorini-lopsided = Het paar is ongelijk: tussen bots wint { $god } { $share }%.
santorini-lopsided-without-god = Het paar is ongelijk: tussen bots wint de speler zonder god { $share }%.
santorini-lopsided-warning = Dat paar is ongelijk: tussen bots wint jouw kant { $share }% van de partijen.
santorini-god-help = `help zeus` legt een god uit, `help eenvoudige` of `help gevorderde` een groep.
santorini-lopsided-legend = Ongelijk: tussen bots wint jouw kant meestal met + en zelden met -.
santorini-remark-lopsided = ongelijk: { $share }%
santorini-remark-no-win = naar { $top }, geen winst
santorini-remark-up = omhoog naar { $level }
santorini-remark-down = omlaag naar { $level }
santorini-remark-forced = tegenstander naar { $to }
santorini-remark-removes = verwijdert { $at }
santorini-remark-no-step = geen stap
santorini-remark-dome = een koepel
santorini-remark-level = niveau { $level }
santorini-remark-extra-turn = extra beurt
santorini-remark-wins = wint
santorini-remark-loses = verliest
santorini-limit-blocks = { $god } staat naast de tegenstanders geen blok toe.
santorini-limit-barred = Van Athena mag je deze beurt niet omhoog.
santorini-limit-frozen = { $god } houdt je hoogste werker vast, op { $at }.
santorini-limit-bound = Door { $god } eindigt een zet vanaf { $at } naast een tegenstander.
santorini-limit-climb = Van { $god } moet je deze beurt omhoog.
santorini-destinations = { $worker } kan naar { $targets }.
santorini-offer-two = Bied de ander twee goden aan om uit te kiezen, zoals `{ $example }`.
santorini-offer-second = Bied een tweede god aan, zoals `{ $example }`. Jij krijgt wie overblijft.
santorini-choose = Kies een god, zoals `{ $example }`, of typ `kies geen`.
santorini-choose-offered = Kies een god, zoals `{ $example }`. De ander krijgt de andere.
santorini-first-is-female = Je eerste werker is de vrouwelijke.
part-santorini-worker =
    { $is_first ->
        [yes] je eerste werker
       *[no] je tweede werker
    }
part-santorini-example =
    { $skip ->
        [yes] zoals `{ $example }`, of typ `pas`
       *[no] zoals `{ $example }`
    }
santorini-place = Jij bent { $letter }. Plaats { part-santorini-worker }, zoals `{ $example }`.
santorini-place-on-rim = Jij bent { $letter }. Plaats { part-santorini-worker } op de rand, zoals `{ $example }`.
santorini-place-on = Jij bent { $letter }. Plaats { part-santorini-worker } op { $sites }, zoals `{ $example }`.
santorini-move = Jij bent { $letter }. Zet een werker, zoals `{ $example }`.
santorini-walk = Hermes mag ook lopen: noem waar je werkers eindigen, zoals `{ $example }`.
santorini-force = Charon mag eerst een tegenstander over zich heen duwen, zoals `{ $example }`.
santorini-build-first = Prometheus mag eerst bouwen, zoals `{ $example }`, maar dan niet omhoog.
santorini-build = Bouw op { $sites }, { part-santorini-example }.
santorini-build-again = Bouw nog eens op { $sites }, { part-santorini-example }.
santorini-spend-token = Fiches: { $left }. Bouw voor één fiche op { $sites }, { part-santorini-example }.
santorini-other-builds = Je andere werker mag nog { $left } keer bouwen. Bouw op { $sites }, { part-santorini-example }.
santorini-dome = { $god } mag een koepel bouwen op { $sites }, zoals `{ $example }`.
santorini-move-not-up = Zet nu, maar niet omhoog, zoals `{ $example }`.
santorini-move-again =
    { $skip ->
        [yes] Zet nog eens, zoals `{ $example }`, of typ `pas` en bouw.
       *[no] Zet nog eens, zoals `{ $example }`.
    }
santorini-move-enemy = Extra beurt: zet een tegenstander, { part-santorini-example }.
santorini-move-now = Zet nu, zoals `{ $example }`.
santorini-lower = Haal een blok van { $sites }, { part-santorini-example }.

## Santorini: a move that cannot be read

santorini-usage-offer = noem een of twee goden, zoals `bied pan atlas`
santorini-usage-choose = noem een god, zoals `kies pan`, of typ `kies geen`
santorini-usage-place = noem een veld, zoals `plaats b2`
santorini-usage-move = noem het veld van de werker en waar hij heen gaat, zoals `zet b2 c3`
santorini-usage-walk = noem de twee velden waar je werkers eindigen, zoals `loop a1 d4`
santorini-usage-force = noem het veld van de tegenstander en waar hij landt, zoals `duw a1 c3`
santorini-usage-build = noem een veld, zoals `bouw c4`
santorini-usage-dome = noem een veld, zoals `koepel c4`
santorini-usage-lower = noem het veld dat een blok verliest, zoals `verlaag c4`
santorini-usage-skip = typ alleen `pas`
santorini-not-a-god = { $quoted } is geen god.
santorini-not-a-god-see-help = { $quoted } is geen god: `help goden` noemt ze
santorini-circe-holds = Circe heeft de kracht van { $god }, dus jij kunt die niet gebruiken
santorini-too-long = dat is te lang voor één beurt: typ het als `zet b2 c3 bouw c4`
santorini-not-a-square = { $quoted } is geen veld van A1 tot E5: { $usage }
santorini-not-a-move = { $quoted } is geen zet.
santorini-selene-dome = Selene bouwt zo'n koepel alleen naast haar vrouwelijke werker, op { $female }

## Santorini: a move that the rules refuse

santorini-refusal-out-of-turn = je beurt is dan al voorbij: laat de rest weg
santorini-refusal-wrong-step =
    { $step ->
        [offer] bied eerst twee goden aan waaruit de ander kiest
        [choose] kies eerst een god, of geen
        [place] plaats eerst een werker op een vrij veld
        [move] een beurt begint met een zet: zet een werker en bouw dan
        [move_after_build] je hebt eerst gebouwd: zet nu die werker, maar niet omhoog
        [move_after_force] je hebt een tegenstander geduwd: zet nu de werker die dat deed
        [second_move] zet dezelfde werker nog eens of pas, en bouw dan
        [build] je hebt gezet: bouw nu naast die werker
        [second_build] bouw een tweede keer, of pas om je beurt te beëindigen
        [extra_build] bouw, of pas om je beurt te beëindigen
        [remove] haal een blok weg naast de werker die bleef staan, of pas
        [extra_move] je hebt een extra beurt: zet een tegenstander, of pas
       *[over] het spel is afgelopen
    }
santorini-refusal-god-taken = de ander heeft { $god }: kies een andere god, of geen
santorini-refusal-no-worker = op { $at } heb je geen werker: de jouwe staan op { $own }
santorini-refusal-other-worker = de beurt gaat verder met de werker op { $workers }
santorini-refusal-too-far = { $to } ligt niet naast { $near }: kies een van de velden eromheen
santorini-refusal-occupied = op { $at } staat een werker: kies een vrij veld
santorini-refusal-domed = { $at } heeft een koepel: kies een vrij veld
santorini-refusal-too-high = { $to } ligt op niveau { $level } en je werker staat op niveau { $own }: hij klimt hoogstens één niveau
santorini-refusal-barred = Athena ging omhoog, dus jij mag deze beurt niet omhoog: blijf op je niveau of daal
santorini-refusal-up-after-build = je hebt voor je zet gebouwd, dus je mag niet omhoog: blijf op je niveau of daal
santorini-refusal-no-landing = achter de werker op { $at } is geen vrij veld om hem heen te duwen: kies een andere zet
santorini-refusal-no-build-left = daarna kun je nergens bouwen: kies een andere zet
santorini-refusal-no-move-left = na bouwen op { $at } kan die werker alleen nog omhoog: bouw ergens anders, of zet eerst
santorini-refusal-back-to-start = de werker begon op { $at } en mag daar niet terug: zet ergens anders heen, of pas
santorini-refusal-no-second-build = { $god } kan nu niet op { $at } bouwen, dus bouw ergens anders of pas.
santorini-refusal-no-dome-power = onder niveau 3 bouwen alleen Atlas en de vrouwelijke werker van Selene een koepel: bouw een blok
santorini-refusal-dome-is-ordinary = op niveau 3 is de koepel de gewone bouw: typ `bouw` en het veld
santorini-refusal-no-walk-power = alleen Hermes loopt: zet één werker één veld
santorini-refusal-walk-needs-two = bij lopen noem je twee verschillende velden, één per werker, ook als er een blijft staan
santorini-refusal-no-path = je werkers kunnen niet naar { $to } lopen: elk blijft op zijn niveau en gaat om tegenstanders en koepels heen
santorini-refusal-not-in-deck = { $god } zit niet in de stapel van deze tafel: kies een van de tien eenvoudige goden
santorini-refusal-not-offered = { $god } wordt niet aangeboden: kies een van de twee aangeboden kaarten
santorini-offer-a-god = er worden twee goden aangeboden: bied er een aan
santorini-choose-a-god = zonder god kan hier niet: kies een van de twee aangeboden kaarten
santorini-refusal-already-offered = { $god } wordt al aangeboden: bied een andere god aan
santorini-refusal-never-meet = { $god } speelt nooit tegen { $other }: kies een andere god
santorini-refusal-bad-placement = { $god } mag deze werker niet op { $at } plaatsen: kies { $allowed }
santorini-refusal-frozen = { $god } houdt je hoogste werker op { $at } vast: neem de andere
santorini-refusal-bound = een werker die naast een werker van { $god } begon, moet ook naast een van hen eindigen
santorini-refusal-must-climb = van { $god } moet je omhoog als het kan, en deze beurt kan het
santorini-refusal-domes-only = { $god } staat naast haar werkers alleen koepels toe, dus op { $at } komt geen blok
santorini-refusal-builds-banned = door { $god } kun je daarna nergens bouwen: kies een andere zet
santorini-refusal-no-enemy = op { $at } staat geen tegenstander: kies { $enemy }
santorini-refusal-not-across = geen van je werkers staat precies tussen { $from } en { $to }: een tegenstander wordt er recht overheen geduwd
santorini-refusal-no-move-after-force = na dat duwen kan je werker niet zetten en bouwen: duw anders, of zet gewoon
santorini-refusal-no-block = op { $at } ligt geen blok: kies een ander veld, of pas

## Arriving

other-languages = Andere talen: typ { $others }.
language-now = De taal is Nederlands. Typ { $others } voor een andere.
language-unknown = de taal "{ $typed }" is er hier niet: kies { $languages }
name-before-invitation = geef eerst je naam, en typ dan `{ $line }`
ask-name = Hoe heet je? (Kom je terug, typ dan `aanmelden` en je token of code.)
greeting = Welkom bij Parlor. Hier kun je { $titles } spelen.
first-screen-play =
    meteen tegen { $bots ->
        [1] een bot
        [2] twee bots
        [3] drie bots
       *[other] { $bots } bots
    }: { $summary }
first-screen-list = de tafels waar je kunt meedoen of kijken
first-screen-help = al het andere, zoals een tafel voor vrienden, en `kleur`
ask-join-code = Wat is de toegangscode? (Een lid typt `aanmelden` en een token of code.)
token-line = Typ om als dezelfde speler terug te komen: aanmelden { $token }
name-not-code = Was dat je naam en geen code, typ er dan `naam` voor.
code-taken-as-name = Dat is geen geldige code, dus het wordt je naam.
ask-other-player = Je bent hier { $name } en hebt partijen, die bij die speler blijven. Wil je toch de speler van de code worden?
ask-recovery = Een nieuwe herstelcode maakt elke eerdere ongeldig. Wil je er een maken?
ask-sign-out = Je andere apparaten, en tokens die je daarvan hebt bewaard, werken dan niet meer. Wil je ze afmelden?
signed-others-out = Je andere apparaten zijn afgemeld. Als iemand je herstelcode kan hebben, vervangt `herstelcode` die.
signed-out = Een ander apparaat van jou heeft dit afgemeld, dus dit token werkt niet meer. Haal daar een code om terug te komen, of gebruik je herstelcode.
goodbye = Tot ziens.
earlier-token = Typ om weer { $name } te zijn: aanmelden { $token }
renamed = Je heet nu { $name }.
welcome = Welkom, { $name }.
welcome-back = Welkom terug, { $name }.
invite-link-or-telnet = Vrienden komen via deze link, of via telnet:
invite-link = Vrienden komen via deze link:
invite-telnet = { $telnet }, en dan: { $command }
invite-join-code = Wie nieuw is op deze server, heeft ook de toegangscode nodig.
link-code = Je code is { $code }. Hij werkt één keer, tien minuten lang.
recovery-code = Je herstelcode is { $code }.
recovery-save = Bewaar hem nu: je ziet hem niet weer, en hij werkt tot je een nieuwe maakt.
code-use = Open op het andere apparaat deze link, of typ in telnet de code als je naam:
code-secret = Wie hem gebruikt, geldt als jij: hou hem geheim. Voor vrienden is er `uitnodigen`.
replay-link = De herhaling staat op:

## Names and times

bot-name =
    { $level ->
        [random] Bot Toeval
        [easy] Bot Simpel
        [medium] Bot Gewoon
       *[hard] Bot Sterk
    }
misleading-names = je, jij, jou, jouw, niemand
nobody = niemand
time =
    { $unit ->
        [day] { $count ->
                [one] { $count } dag
               *[other] { $count } dagen
            }
        [hour] { $count } uur
        [minute] { $count ->
                [one] { $count } minuut
               *[other] { $count } minuten
            }
       *[second] { $count ->
                [one] { $count } seconde
               *[other] { $count } seconden
            }
    }
time-left = nog { $time }
time-ago = { time } geleden
# The words of settings that are shown with a capital.
setting-nouns = { "" }
setting-rated = voor de ranglijst

## A command that cannot be read or done

name-the-game = noem het spel: { $commands }
name-needs-name = typ ook je nieuwe naam, zoals `naam Ada`
json-too-late = deze verbinding neemt getypte opdrachten aan: een programma stuurt zijn JSON als eerste regel van een nieuwe
size-usage = typ de kolommen en de rijen, zoals `formaat 100 40`
quick-usage = zoeken gaat met de standaardregels: noem alleen het spel en het aantal spelers, zoals `zoek { $game } 2`
table-usage = `{ $verb }` vraagt een nummer uit `lijst`, een link, of de code van een tafel van 10 letters en cijfers
resume-usage = typ `aanmelden` en je code, zoals k7m2-q9xw, of je token van 26 letters en cijfers
color-usage = typ `kleur aan` of `kleur uit`
remove-usage = noem een plaats of zijn speler, zoals `verwijder 2`
ban-usage = noem een speler of een plaats, zoals `verban 2`
set-usage = noem de instellingen, zoals `instellen klok 2m, terugnemen`: `help nieuw` noemt ze
undo-usage = typ alleen `terug`, en nog eens om verder terug te gaan
seat-usage = noem een van je plaatsen of zijn speler, zoals `stoel 2`
say-usage = typ ook je woorden, zoals `zeg veel succes`
rematch-usage = typ `revanche`, of `revanche nee`
type-alone = typ alleen `{ $verb }`
count-usage = typ alleen `{ $verb }`, of bijvoorbeeld `{ $verb } 100`
tournament-usage = `toernooi` vraagt een nummer uit `toernooien`, een link, of `nieuw`, `inschrijven`, `verlaat`, `toevoegen`, `verwijder`, `start`, `afblazen` of `ronde`: zie `help toernooi`
tournament-remove-usage = noem een deelnemer, zoals `toernooi verwijder Ada`
tournament-round-usage = noem de ronde, zoals `toernooi ronde 1`
tournament-level = een niveau is geen instelling: `toernooi toevoegen { $level }` schrijft een bot in
tournament-settings = een toernooi kent geen `terugnemen`, `startgetal`, `afwezig` of `iedereen start`
too-many-settings = dat zijn te veel instellingen: `help nieuw` noemt ze
level-no-setting = een niveau is geen instelling: `bot { $level }` voegt een bot toe
absent-usage = typ `afwezig wachten` of `afwezig invaller`
setting-lacks-number = bij een instelling ontbreekt het getal, zoals in `3 spelers` of `klok 90s`
unknown-setting = { $title } kent geen instelling of niveau "{ $word }": `help nieuw` noemt ze
slow-usage = geef een langzame partij de tijd voor een beurt, zoals `klok 3d`
lock-usage = typ alleen `vergrendel`, zodra iedereen er is
no-help = over "{ $word }" is geen hulp: `help` noemt de opdrachten, en `regels` de zetten van een spel.
game-alone = typ `speel { $game }` om tegen bots te beginnen, of `nieuw { $game }` voor vrienden
unknown-command =
    { $in_game ->
        [yes] onbekende opdracht of zet "{ $word }".
       *[no] onbekende opdracht "{ $word }".
    }
advice-in-game = Typ `zetten`, `regels` of `help`, of `zeg` en je woorden om te chatten
advice-before-game = Het spel is nog niet begonnen. Typ `help` of `wie`
advice-in-lobby = Typ `help`, `speel { $game }` of `lijst`
colors =
    { $on ->
        [yes] De kleuren staan aan.
       *[no] De kleuren staan uit.
    }
no-further-page = er is geen volgende pagina van `lijst`, `mijn` of `partijen`
quick-cancelled = Je zoekt geen tegenstanders meer.
resume-needs-token = typ `aanmelden` en je token of code
past-game-usage = `{ $verb }` kan pas als een partij is afgelopen: typ `partijen`, en dan `{ $verb } 1`
screen-size = Het scherm heeft { $columns } kolommen en { $rows } rijen.
number-usage = typ `meedoen { $number }` of `kijk { $number }`
nothing-to-cancel = er valt niets te annuleren
nothing-played = Er is niets gespeeld.
nothing-to-answer = er valt niets te beantwoorden
no-rematch = niemand biedt een revanche aan
rematch-starts = De revanche begint.
hide-usage = `verberg` is voor een open hand aan een gedeeld toetsenbord
no-score = dit spel houdt geen stand bij
no-costs = in dit spel kost niets iets
not-over = het spel is nog niet afgelopen
seat-not-here = die plaats wordt niet vanaf dit toetsenbord gespeeld: `wie` toont de plaatsen
guest-host-only = alleen de host mag een gast een plaats geven
no-free-seat = er is geen plaats vrij: `verwijder` maakt er een vrij
not-paused = niemand heeft het spel gepauzeerd
no-clock = deze tafel heeft geen klok
is-over = het spel is afgelopen
standin-usage = noem een plaats of zijn speler, zoals `invaller 2`
ask-leave = `weggaan` geeft deze partij op, terwijl `wegkijken` en `afsluiten` je plaats bewaren. Wil je opgeven?
no-table = je zit aan geen enkele tafel: typ { $play } of `lijst`
quick-in-game = je zit in een partij: speel die uit of typ `opgeven` voor je tegenstanders zoekt
not-in-list = de laatste lijst heeft dat nummer niet: `lijst` toont de tafels
name-a-table = noem een tafel, zoals `{ $verb } 1` na `lijst`
other-seat-kept = Je plaats in de andere partij blijft van jou.
other-table-open = Je andere tafel blijft open. Typ om terug te gaan: meedoen { $table }
other-seat-free = Je plaats aan de andere tafel is weer vrij.
unwatched = Je ziet die tafel niet meer. Typ `mijn`, `speel`, `lijst` of `help`.
seat-kept = Je plaats blijft van jou.
go-back = Typ om terug te gaan: meedoen { $table }
ask-yes-or-no = { $text } Typ `ja` of `nee`.
offer-after-question = Er is niets gedaan, want na de vraag kwam er een bod. Beantwoord het, of typ je opdracht opnieuw.
nothing-done = Er is niets gedaan.

## The host's tools

nobody-there = niemand heeft die plaats of naam: `wie` toont wie er is
ask-ban =
    { $is_playing ->
        [yes] Wil je { $name } verbannen? Die verliest deze partij en kan nooit terug naar deze tafel.
       *[no] Wil je { $name } verbannen? Die kan nooit terug naar deze tafel.
    }
settings-too-late = instellingen kun je alleen voor de start wijzigen
settings-saved = De instellingen zijn bewaard.
locked-already = de tafel is al vergrendeld: `ontgrendel` opent haar
not-locked = de tafel is niet vergrendeld
paused-already = het spel is al gepauzeerd: met `verder` gaat het door
ask-give-seat = Wil je de plaats aan { $new } geven? Dan kan { $former } hem niet terugnemen.
watchers-ban = `verban w1` stuurt er een weg.
watchers-ban-or-seat = `verban w1` stuurt er een weg, en `geef plaats { $seat } aan w1` geeft een plaats.
new-watchers = Nieuw bij de kijkers: { $names }.
new-watchers-and-seat = { new-watchers } `geef plaats { $seat } aan NAAM` laat er een meespelen.
no-watchers = Er kijkt niemand.
watchers-cut = Alleen de eerste { $max_named } worden genoemd.
watching = Kijkers: { $names }
give-no-watcher = er kijkt niemand: wie later komt volgt de link van `uitnodigen`, en kijkt mee
give-no-seat = er is geen plaats te vergeven, want op geen enkele speelt een bot
give-usage = noem een plaats en een kijker, zoals `geef plaats { $seat } aan NAAM`: `wie` toont beide
more-watchers = meer in `kijkers`

## A table

table-paused = Het spel ligt stil tot er een speler terugkomt.
table-locked = De tafel is vergrendeld: nieuwkomers kunnen niet meedoen of kijken.
table-called-off = De tafel is afgeblazen.
resign-choice = `opgeven { $seat }` voor { $name }
resign-who = zeg wie opgeeft: { $choices }
resign-usage = typ alleen `opgeven`
seat-free = vrij
join-to-sit = Typ `meedoen` om plaats te nemen.
watcher-count =
    { $count ->
        [one] { $count } kijker
       *[other] { $count } kijkers
    }
table-heading = Tafel { $table }: { $details }
rules-and-help = `regels` legt { $title } uit, en `help` noemt de opdrachten.
next-rematch = De revanche begint als iedereen heeft aangenomen. `weggaan` blaast haar af, en de host kan met `verwijder` de plaats van wegblijvers vrijmaken.
next-watching = Je kijkt mee. Typ `meedoen` om plaats te nemen.
next-host = Wachten tot de host het spel start.
next-more-players = Wacht op een vriend of neem een `bot` (simpel, gewoon of sterk). Typ dan `start`.
next-start-or-wait = Typ `start` om te beginnen, wacht op meer spelers of neem een `bot`.
next-start = Alle plaatsen zijn bezet. Typ `start` om te beginnen.
remark-you = jij
remark-bot = bot
remark-program = programma
remark-host = host
remark-away = afwezig
remark-not-accepted = heeft nog niet aangenomen
remark-stand-in = een bot valt in
table-now = De tafel is nu: { $settings }, { $seats } plaatsen.
table-open = De tafel is weer open.
now-host = Je bent nu de host van deze tafel.
game-starts = Het spel begint. `regels` legt { $title } uit.
game-goes-on = Het spel gaat verder.
seat-freed = De host heeft je plaats vrijgemaakt.
seat-given-away = De host heeft je plaats aan { $name } gegeven. Je kijkt mee.
takes-seat = { $name } neemt plaats { $number }.
leaves-seat = { $old_name } verlaat plaats { $number }.
takes-seat-from = { $name } neemt plaats { $number } over van { $old_name }.
is-renamed = { $old_name } heet nu { $name }.
accepts-rematch = { $name } neemt aan.
is-here = { $name } is er.
is-away = { $name } is weg. { $then }
away-rated = Speelt er aan het eind nog een bot voor je, dan verlies je deze partij voor de ranglijst.
away-waiting = Het spel kan zonder jou beginnen, en `mijn` toont wanneer het zover is.
away-paused = Het spel is gepauzeerd. Zodra het verdergaat, geldt dit: { $meanwhile }
away-slow = { $rule } `mijn` toont wanneer je aan de beurt bent.
away-tournament = Je klok loopt door, en na { $grace } afwezigheid verlies je deze partij.
away-alone = Het spel ligt stil tot je terug bent.
away-stand-in = Na { $grace } speelt een bot voor je tot je terug bent.
away-wait = Het spel wacht op je, maar na { $grace } mag de host een bot voor je laten spelen.
away-clock-stand-in = Je klok loopt door. Is je tijd om en ben je { $grace } weg, dan speelt een bot voor je tot je terug bent.
away-clock-wait = Je klok loopt door, en zet voor je als je tijd om is. Na twee zulke beurten op rij speelt een bot voor je tot je terug bent.
other-away-forfeit = Wie niet binnen { $grace } terug is, verliest.
other-away-clock = De klok loopt door.
other-away-stand-in = Na { $grace } valt een bot in.
other-away-call = Het spel wacht. Na { $grace } roept `invaller { $number }` een bot.
other-away-wait = Het spel wacht.
slow-rule = Het spel gaat door terwijl je weg bent, met { $time } per beurt. Is je tijd om, dan zet de klok voor je, en de derde keer op rij verlies je.
rematch-offered-by = Er wacht een revanche, aangeboden door { $who }. Typ `revanche` of `revanche nee`.
rematch-offered = Er wacht een revanche. Typ `revanche` of `revanche nee`.
rematch-called-off = De revanche is afgeblazen door { $who }.
rematch-lapsed = Het aanbod van een revanche is vervallen.
rematch-another = { $what } `revanche` biedt een nieuwe aan.
rematch-own = Je hebt een revanche aangeboden. `revanche` neemt je plaats daar weer in, en `revanche nee` trekt haar in.
rematch-waits = De revanche wacht op { $names }. `revanche nee` trekt haar in, en `meedoen { $table }` gaat naar die tafel.
shutdown = De server stopt. De partijen zijn bewaard en gaan verder als hij terug is.
banned =
    { $was_playing ->
        [yes] De host heeft je van deze tafel verbannen, dus je hebt verloren.
       *[no] De host heeft je van deze tafel verbannen.
    }
replaced = Je hebt je plaats via een andere verbinding ingenomen, dus deze kijkt alleen.
replaced-advice = Typ `meedoen` om weer vanaf hier te spelen.
rolled-back = De server is de laatste wijzigingen aan deze tafel kwijt. Zo staat het nu:
what-next = Typ `speel`, `lijst` of `help`.
table-gone = De server heeft deze tafel niet meer. Typ `speel`, `lijst` of `help`.
quick-failed = Je zoekt geen tegenstanders meer. `zoek` probeert het opnieuw.
quick-ready = Je tegenstanders zijn gevonden.
after-tournament-game = Een volgende partij komt vanzelf. Typ `klassement`, `analyse` of `log`.
after-game = Typ `revanche`, `analyse`, `stand`, `log`, `speel`, `lijst` of `afsluiten`.
after-game-without-analysis = Typ `revanche`, `log`, `speel`, `lijst` of `afsluiten`.
after-watching = Typ `speel`, `lijst` of `afsluiten`.
quick-nobody = Er is nog niemand. Blijf wachten, of typ `bots` om nu tegen bots te spelen.
clock-warning = Je hebt nog { $time }.
quick-looking = Op zoek naar een partij { $title } voor de ranglijst. `annuleer` stopt dat.
quick-looking-for = Op zoek naar een partij { $title } met { $seats } voor de ranglijst. `annuleer` stopt dat.
left =
    { $gives_up ->
        [yes] Je hebt opgegeven en bent vertrokken.
       *[no] Je hebt de tafel verlaten.
    } { what-next }
no-program-rating = Nog geen programma heeft een rating in { $title }.
have-banned = Je hebt { $name } van deze tafel verbannen.
after-stale = Typ `bord` of `zetten` om te zien hoe het staat.
after-refusal = Er is niets gespeeld. `zetten` toont wat je kunt doen.
mine-again = Typ `mijn` om het opnieuw te proberen.
only-ban = Nu stuurt alleen `verban` een speler nog weg.
type-watch = Typ: kijk { $table }

## Lists

list-empty = Er is geen tafel open. Typ `speel { $game }`, of `nieuw { $game }` om er een te openen.
list-advice = Typ `meedoen 1` om plaats te nemen, of `kijk 1`.
history-empty = Je hebt nog geen partij uitgespeeld.
history-advice = Typ `herhaling 1` voor de link naar een partij, of `analyse 1` voor de fouten.
list-free = { $free } vrij
history-draw = remise
history-running = bezig
history-goes-on = Ze gaat zonder jou verder.
history-goes-on-watch = Ze gaat zonder jou verder: `kijk { $number }`.
leaderboard-columns = Rating Aantal  Winst
provisional = voorlopig
list-locked = vergrendeld
list-full = vol
list-paused = gepauzeerd
list-playing = bezig
mine-empty = Je hebt geen lopende partij. Typ `speel`, `nieuw` of `lijst`.
mine-advice = Typ `meedoen 1` om naar een ervan te gaan.
history-no-result = afgeblazen
history-shared = gedeeld
history-won = gewonnen
history-lost = verloren
history-result = Uitslag: { $summary }
next-page = { $advice } `meer` toont de volgende pagina.
leaderboard-empty = Nog niemand heeft een rating in { $title }. `zoek { $game }` speelt voor de ranglijst.
own-rating = Je rating in { $title } is { $rating }{ $remark }.
mine-here = deze tafel
mine-asked = { $turn }, en je kunt een bod beantwoorden
mine-ended = { $game } is voor jou afgelopen. `partijen` zegt hoe.
mine-turn = Je bent aan de beurt in { $game }{ $left }. Typ: meedoen { $id }
mine-heading = Aan deze tafels heb je een plaats:
mine-game = { $title } met { $names }
mine-rematch = een revanche, die `meedoen` aanneemt
mine-not-started = niet begonnen
mine-paused = gepauzeerd door { $name }
mine-your-turn = JOUW BEURT
mine-waiting = wacht op { $names }
program =
    { $busy ->
        [yes] { $name } speelt { $games } (bezet)
       *[no] { $name } speelt { $games }
    }
bot-usage = Een bot is toeval, simpel, gewoon of sterk, zoals `bot simpel`, of een uit `programma's`.
programs-empty = Hier wacht geen programma op partijen. De ingebouwde bots zijn er altijd.
programs-advice = Aan je tafel geeft `bot 1`, of `bot` en een naam, er een een plaats.
analysis-wait = De partij wordt geanalyseerd. Dat duurt een paar seconden.
analysis-clean = De analyse heeft geen duidelijke fout gevonden.
analysis-heading = De slechtste zetten, met de winstkans die elk heeft gekost:
analysis-mistake = Zet { $number }, { $name }, { $loss }%: { $played }. Beter: { $better }.
analysis-luck = Wat het geluk aan ieders kans heeft bijgedragen: { $luck }.

## Chat

chat-earlier-count =
    { $count ->
        [one] `chatlog` toont { $count } eerdere regel.
       *[other] `chatlog` toont { $count } eerdere regels.
    }
chat-earlier = eerder
chat-empty = Hier is nog niets gezegd. Typ `zeg` en je woorden.
chat-all = `chatlog alles` toont alle { $count } regels.
muted-all = Alle chat is gedempt. `ontdemp` haalt hem terug.
muted = Je hoort { $name } niet meer. `ontdemp` maakt dat ongedaan.
mute-nobody = Niemand met die naam zit of sprak hier. Alleen `demp` dempt alle chat.
unmuted-all = Je hoort iedereen.
unmuted = Niet meer gedempt. Alleen `ontdemp` haalt ook de anderen terug.
unmute-nobody = Niemand met die naam is gedempt. Alleen `ontdemp` haalt iedereen terug.

## A running game. Scripts rely on the starts of `your-move` and `game-over`, so nothing else begins as they do

turns-elsewhere =
    { $count ->
        [one] Je bent aan de beurt aan { $count } andere tafel: typ `mijn`.
       *[other] Je bent aan de beurt aan { $count } andere tafels: typ `mijn`.
    }
fell-behind =
    Je verbinding liep { $events ->
        [one] { $events } gebeurtenis
       *[other] { $events } gebeurtenissen
    } achter. `log` toont de laatste.
log-by-clock = [klok] { $event }
log-by-stand-in = [invaller] { $event }
note-seat-given = { $name } neemt het over van { $former }.
note-seat-of-bot = { $name } neemt het over van een bot.
note-host = De host
note-timed-out = De tijd van { $name } is om.
note-stand-in = Een bot valt in voor { $name }.
note-returned = { $name } neemt de plaats terug.
note-resigned = { $name } geeft op.
note-forfeited = { $name } ging drie keer op rij door de tijd, en verliest.
note-stayed-away = { $name } is weggebleven, en verliest.
note-banned = { $name } is door de host verbannen, en verliest.
note-paused = { $name } pauzeert het spel.
note-unpaused = { $name } beëindigt de pauze.
note-undone = { $name } neemt een zet terug.
note-rolled-back = De server is enkele zetten kwijt, en het spel gaat vanaf hier verder.
own-timed-out-slow = Je tijd was om, { $name }, dus de klok heeft voor je gezet. De derde keer op rij verlies je.
own-timed-out = Je tijd was om, { $name }, dus de klok heeft voor je gezet.
own-stand-in = Een bot speelt nu voor je, { $name }. Typ `meedoen` om je plaats terug te nemen.
own-seat-given = De host heeft je plaats { $seat } gegeven. `regels` legt het spel uit.
undone =
    { $more ->
        [0] { $note } Teruggenomen: { $undone }
       *[other] { $note } Teruggenomen: { $undone } (En nog { $more }.)
    }
more-in-log = (Meer in `log`.) { $text }
played-for-you = Deze zetten zijn voor je gedaan:
log-empty = Er is nog niets gebeurd.
pass-keyboard = Geef het toetsenbord aan { $name }.
moves-hint = `zetten` nummert je keuzes.
waiting-for = Wachten op { $due }{ $clock }.
undo-hint = `terug` neemt je zet terug.
undo-hint-for = `terug` neemt de zet van { $name } terug.
may-abort = Tot iedereen heeft gezet, kun je deze partij nog `afblazen`.
no-cards = in dit spel heb je geen kaarten
hand-hidden = Typ `hand` voor de kaarten en keuzes als alleen { $name } kijkt.
let-answer = Typ `stoel { $number }` om { $name } te laten antwoorden.
bot-plays = Een bot speelt voor je. Typ `meedoen` om je plaats terug te nemen.
your-move = Jouw zet, { $name }{ $clock }.
time-to-answer = Je hebt { $time } om te antwoorden.
array-refused = het klassieke protocol weigert deze array en zegt in het Engels: { $detail }
changed-as-typed = Er is niets gespeeld: het spel veranderde terwijl je typte. Lees het en antwoord opnieuw.
moves-advice = Typ een nummer uit deze lijst, of de woorden.
moves-advice-first = Typ een nummer uit deze lijst, of de woorden. 1 staat voor de eerste.
list-outdated = Er is niets gespeeld: die lijst is verouderd. Typ opnieuw `zetten`.
move-gone = Er is niets gespeeld: die zet kan niet meer. Typ opnieuw `zetten`.
number-repeated = Je vorige zet was ook { $number }, en nu is dat een andere zet.
not-a-listed-move = Die zet staat niet in de lijst.
list-first = Er is niets gespeeld. Typ `zetten`, en dan een nummer uit de lijst.
hint = De sterke bot zou spelen: { $commands }
hint-outdated = Het spel is verdergegaan. Typ opnieuw `hint`.
over-advice = Het spel is afgelopen. Typ `revanche`, of `speel` een ander.
only-watching = Je kijkt naar dit spel en kunt niet zetten.
ask-anyway =
    { $warning }
    Toch doen? Typ `ja` of `nee`.

## The end of a game

game-over = Spel afgelopen
remark-forfeit =
    { $how ->
        [resigned] opgegeven
        [banned] verbannen
        [timed_out] door de tijd
       *[stayed_away] weggebleven
    }
end-forfeits =
    { $how ->
        [resigned] { $count ->
                [one] { $names } heeft opgegeven.
               *[other] { $names } hebben opgegeven.
            }
        [banned] { $count ->
                [one] { $names } is verbannen.
               *[other] { $names } zijn verbannen.
            }
        [timed_out] De tijd van { $names } was drie keer op rij om.
       *[stayed_away] { $count ->
                [one] { $names } is weggebleven.
               *[other] { $names } zijn weggebleven.
            }
    }
end-draw = niemand wint, want het is remise.
end-win = { part-wins }.
end-resignation = { part-wins } door opgave.
end-forfeit = { part-wins } reglementair.
end-aborted = niemand wint, want het spel is afgeblazen.
end-expired = niemand wint, want niemand kwam terug naar het spel.
end-place = Plaats { $place }: { $name }
remark-rating = rating { $change }
remark-stood-in = een bot viel in
remark-took-over = nam over van { $name }

## Tournaments

no-tournament = kies eerst een toernooi: `toernooien` noemt ze
ask-withdraw = Wil je je terugtrekken uit het toernooi? Zodra het loopt, is dat voorgoed.
tournament-started = Het toernooi is begonnen.
ask-abort-tournament = Wil je het toernooi voor iedereen afblazen?
no-such-tournament-number = dat nummer bestaat niet: `toernooien` noemt ze
tournament-name = { $title }-toernooi
no-such-entrant = geen deelnemer heet zo: `klassement` toont ze
tournament-game-elsewhere = Je toernooipartij is begonnen, en de klok loopt. Typ: meedoen { $table }
tournament-game-begins = Je toernooipartij begint.
tournament-line = { $name }: { $game }, { $count } ingeschreven, { $progress }
tournaments-empty = Er is geen toernooi open. `toernooi nieuw { $game }` maakt er een.
tournaments-advice = `toernooi 1` toont er een, en `toernooi nieuw { $game }` maakt er een.
standings = Klassement
standings-columns = Punten Tiebreak Gesp. Gew.
remark-forfeits = { $count } verzuimd
remark-left = vertrokken
round-begun =
    { $sits_out ->
        [yes] Ronde { $round } van { $rounds } is begonnen, en jij speelt er niet in.
       *[no] Ronde { $round } van { $rounds } is begonnen.
    } `toernooi ronde { $round }` noemt de partijen.
entrant-changed =
    { $enters ->
        [yes] { $name } doet mee aan het toernooi.
       *[no] { $name } heeft het toernooi verlaten.
    }
remark-forfeited = verzuimd
pairing-by-score =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } ingedeeld op stand
pairing-everyone = iedereen tegen iedereen
tournament-heading = Toernooi { $name }, van { $organiser }: { $title } met { $seats }, { $pairing }, { $time } per beurt; { $progress }.
round-empty = Ronde { $round } heeft geen partijen.
round-advice = Typ `kijk 1` om er een te zien, of `herhaling 1` als ze is afgelopen.
tournament-next-enter-or-start = `toernooi inschrijven` schrijft jou in, `toernooi toevoegen sterk` een bot, en `toernooi start` begint.
tournament-next-start = `toernooi toevoegen sterk` schrijft een bot in, en `toernooi start` begint.
tournament-next-enter = Typ `toernooi inschrijven` om mee te doen.
tournament-next-wait = Blijf verbonden: je partijen komen vanzelf.
tournament-no-games = Er is geen partij gespeeld.
tournament-next-round = `toernooi ronde { $round }` noemt de partijen van die ronde.
progress-open = open voor inschrijving
progress-round = ronde { $round } van { $rounds }
progress-over = voorbij
progress-called-off = afgeblazen

## The server's errors. `error-` is followed by the reason, and the arguments are its parameters

action-of-line = actie { $number } van die regel: { $text }
refused-with-reason = de server heeft dat geweigerd ({ $reason })
no-such-table = die tafel bestaat niet: `lijst` toont de openbare
seats-must-be = in { $title } zijn er precies { $max } plaatsen, niet { $value }
part-request =
    { $request ->
        [start] het spel starten
        [add_bot] een bot toevoegen
        [remove] een plaats vrijmaken
        [abort] het spel afblazen
        [stand_in] aan deze tafel een invaller roepen
        [configure] de instellingen wijzigen
        [pause] het spel pauzeren
        [give_seat] een plaats weggeven
       *[ban] een speler verbannen
    }
part-limited =
    { $of ->
        [connections] verbindingen
        [tables] tafels
        [http_requests] HTTP-verzoeken
        [new_players] nieuwe spelers
        [links] koppelcodes en afmeldingen
        [new_tables] nieuwe tafels
        [slow_tables] nieuwe langzame partijen
        [new_tournaments] nieuwe toernooien
        [available_bots] beschikbare bots
        [hints] hints
        [analyses] wachtende analyses
        [chat_lines] chatregels
        [game_mebibytes] MiB aan spelverloop
       *[buffered_kibibytes] KiB aan ongelezen gegevens
    }
error-bad-cursor = die lijst heeft die pagina niet: typ opnieuw `lijst`, `mijn` of `partijen`
error-unknown-game = het spel "{ $game }" bestaat niet: kies { $games }
error-seats-out-of-range = in { $title } zijn er { $min } tot en met { $max } plaatsen, niet { $value }
error-clock-out-of-range = de klok moet { $min } tot { $max } per beurt geven
error-pace-out-of-range = het tempo in milliseconden moet van { $min } tot en met { $max } zijn, niet { $value }
error-blank-name = een naam heeft minstens één zichtbaar teken nodig
error-blank-chat = een chatregel heeft minstens één zichtbaar teken nodig
error-no-such-seat = plaats { $seat } bestaat niet: de plaatsen lopen hier van 1 tot en met { $seats }
error-seat-empty = op plaats { $seat } zit niemand
error-cannot-ban = je kunt jezelf of een bot niet verbannen, alleen iemand anders
error-rounds-out-of-range = het aantal rondes moet van 1 tot en met { $max } zijn, niet { $value }
error-unknown-token = geen speler heeft dit token: controleer het en typ opnieuw `aanmelden`
error-unknown-link-code = die code is fout, gebruikt, vervangen of ouder dan tien minuten: haal een nieuwe op je andere apparaat
error-join-code-needed = deze server is alleen voor leden
error-wrong-join-code = dat is niet de toegangscode van deze server
error-members-only = { error-join-code-needed }
error-banned = de host heeft je van die tafel verbannen
error-table-locked = de host heeft die tafel vergrendeld: vraag om `ontgrendel`
error-had-another-seat = alleen plaats { $seat } kan naar { $name }, die hem in deze partij al had
error-host-cannot-take-seat = plaats { $seat } was van iemand anders, dus de host mag hem niet nemen en die hand zien
error-unknown-table = tafel { $table } bestaat niet: `lijst` toont de openbare
error-unknown-record = geen afgelopen partij heeft de code "{ $table }"
error-unknown-tournament = dat toernooi bestaat niet: `toernooien` toont de openbare
error-all-seats-taken = alle { $seats } plaatsen zijn bezet: je kunt `kijken`
error-seat-taken = plaats { $seat } is bezet, maar plaats { $free } is vrij
error-too-late-to-join = het spel is begonnen, dus er is geen plaats vrij: je kunt `kijken`
error-seat-given-away = de host heeft je plaats aan { $name } gegeven: je kunt `kijken`
error-spectator-limit = deze tafel zit aan haar grens van { $limit } kijkers
error-entrant-limit = dit toernooi zit aan zijn grens van { $limit } deelnemers
error-host-only = alleen de host mag { part-request }
error-already-seated = alleen de host mag meer plaatsen nemen, en jij hebt plaats { $seat }
error-owner-only = dat mag alleen wie deze tafel heeft geopend, en die kan terugkomen
error-organiser-only = dat mag alleen de organisator van het toernooi
error-no-seat = je hebt geen plaats aan deze tafel, en kijkt alleen
error-not-your-seat = dat is niet jouw plaats: jij hebt plaats { $own }
error-seat-held-elsewhere = deze verbinding heeft je plaats niet: `meedoen` neemt hem terug
error-no-seat-to-give-up = { error-no-seat }
error-not-at-table = je bent niet aan deze tafel: typ eerst `meedoen` of `kijk`
error-not-a-player = dat mogen alleen de spelers en de host
error-not-your-turn = je bent niet aan de beurt: het spel wacht op { $names }
error-must-come-last = daarmee moet de regel eindigen, want wat volgt hangt van het toeval af
error-already-acted = het spel ging verder voor dat aankwam, dus het is niet gespeeld
error-undone-since = voor dat aankwam is er een zet teruggenomen, dus er is verder niets gedaan
error-not-started = het spel is nog niet begonnen: de host typt `start`
error-already-started = het spel is al begonnen
error-not-over = het spel is nog niet afgelopen
error-already-over = het spel is afgelopen: `revanche` zet een nieuw klaar
error-too-few-players = het spel heeft { $needed } spelers nodig en heeft er { $seated }: je kunt iemand `uitnodigen` of een `bot` nemen
error-others-seated = een lopend spel kun je niet afblazen zolang iemand anders een plaats heeft: je kunt `opgeven`
error-waiting-for-rematch = de revanche wacht op { $names }: de host kan met `verwijder` de plaats van wegblijvers vrijmaken
error-has-clock = deze tafel heeft geen invaller nodig: de klok zet voor wie geen tijd meer heeft
error-already-played-by-bot = op plaats { $seat } speelt al een bot
error-still-playing = de speler op plaats { $seat } is er, en het spel wacht niet op die speler
error-too-early-for-stand-in = het is te vroeg voor een invaller: typ over { $wait_ms } opnieuw `invaller { $seat }`
error-queued-elsewhere = je zoekt nu via een andere verbinding tegenstanders
error-rated-game = in een partij voor de ranglijst mag niemand { part-request }
error-paused = het spel is gepauzeerd door { $name }, tot een speler `verder` typt
error-no-hints-at-table = hints zijn er alleen tegen de ingebouwde bots, buiten de ranglijst en toernooien
error-no-rematch-in-tournament = een toernooipartij heeft geen revanche
error-hints-off = deze server geeft geen hints
error-no-analysis = dit soort spel heeft geen analyse
error-too-long-to-analyse = deze partij heeft meer dan { $limit } acties, te veel om te analyseren
error-undo-off = deze tafel staat terugnemen niet toe: de host kan voor een partij `instellen terugnemen` typen
error-nothing-to-undo = je hebt geen zet om terug te nemen
error-undo-after-chance = dat kun je niet terugnemen, want er is gegooid of een kaart getrokken
error-undo-after-secret = dat kun je niet terugnemen, want het heeft iets verborgens getoond
error-undo-after-other = dat kun je niet terugnemen, want { $name } heeft sindsdien gezet
error-undo-after-timeout = dat kun je niet terugnemen, want sindsdien is er een klok afgelopen
error-undo-after-seat-given = dat kun je niet terugnemen, want sindsdien is er een plaats weggegeven
error-seat-in-use = plaats { $seat } is bezet: maak hem eerst vrij met `verwijder { $seat }`
error-played-by-person = op plaats { $seat } speelt een mens, en je kunt alleen de plaats van een bot weggeven
error-not-watching = die speler kijkt nu niet: `kijkers` toont wie wel
error-player-has-no-seat = die speler heeft geen plaats: alleen `verban` stuurt een kijker weg
error-table-limit =
    deze tafel zit aan haar grens van { $limit } { $of ->
        [undos] teruggenomen zetten voor één plaats
        [pauses] pauzes
        [bans] verbanningen
       *[seats_given] weggegeven plaatsen
    }
error-bot-unavailable = dat programma speelt dit spel nu niet: `programma's` toont wie wel
error-bot-busy = het programma { $name } zit al aan zoveel tafels als het aankan
error-bot-seated = het programma { $name } heeft al een plaats
error-tournament-started = het toernooi is begonnen, dus niemand kan zich meer inschrijven
error-tournament-over = het toernooi is voorbij
error-too-few-entrants = het toernooi heeft { $needed } deelnemers nodig en heeft er { $entered }: nodig iemand uit of schrijf een bot in
error-message-too-large = een regel mag { $limit } KiB hebben, en deze heeft meer
error-name-too-long = een naam mag { $limit } tekens hebben, en deze heeft er { $length }
error-chat-too-long = een chatregel mag { $limit } tekens hebben, en deze heeft er { $length }
error-connection-table-limit = een verbinding mag aan { $limit } tafels zijn: `verlaat` er eerst een
error-analysis-limit = van jouw adres worden { $limit } partijen geanalyseerd: vraag het weer als er een klaar is
error-address-limit = je adres zit aan zijn grens van { $limit } { part-limited }: sluit er eerst een
error-address-rate = je adres zit aan zijn grens van { $per_minute } { part-limited } per minuut: wacht even
error-chat-rate = de chat is beperkt tot { $per_second } regels per seconde: wacht even
error-slow-table-limit = je hebt { $limit } langzame partijen geopend die nog lopen, en meer mag niet: `mijn` noemt je partijen
error-tournament-limit = je organiseert { $limit } toernooien die niet voorbij zijn, en meer mag niet: rond er eerst een af of blaas er een af
error-subscription-limit = een verbinding mag { $limit } toernooien volgen: stop eerst met een ervan
error-player-rate = je zit aan je grens van { $per_minute } { part-limited } per minuut: wacht even
error-too-many-guesses = er zijn te veel foute codes geprobeerd: probeer het over { $wait_ms } opnieuw
error-server-limit = de server zit aan zijn grens van { $limit } { part-limited }: probeer het later opnieuw
error-out-of-files = de server zit aan zijn grens van open bestanden: probeer het later opnieuw
error-stopping = de server stopt: maak zo opnieuw verbinding
error-table-unreachable = de tafel is nu even onbereikbaar: probeer het zo opnieuw
error-database-unavailable = de server kan zijn database nu even niet gebruiken: probeer het zo opnieuw
error-database-failing = er kan niet naar de database worden geschreven: het logboek van de server zegt waarom
error-nats-failing = dit knooppunt bereikt de andere niet via NATS: het logboek van de server zegt waarom
error-broken-game = deze partij kan niet worden geopend: ze blijft bewaard, en het logboek van de server zegt waarom
error-broken-replay = deze partij kan niet worden herhaald: het logboek van de server zegt waarom
error-interrupted = de server kon dit niet afmaken: probeer het opnieuw
error-connection-closed = de verbinding is gesloten
error-idle = gesloten na { $after_ms } stilte zonder tafel: maak opnieuw verbinding

## Help

help-commands =
    Een spel vinden
      speel SPEL [NIVEAU]   tegen bots: speel { $first_game }, speel { $last_game } sterk
      zoek SPEL [N]         voor de ranglijst, tegen wie er komt; `annuleer` stopt
      nieuw SPEL ...        een tafel voor vrienden; instellingen: `help nieuw`
      lijst, mijn           alle tafels, of de jouwe; dan `meedoen N` of `kijk N`
      toernooien            die open zijn; zelf een maken: `help toernooi`
    Aan tafel
      bot [NIVEAU], gast    een bot (simpel tot sterk); iemand naast je
      start                 begint het spel; meer staat in `help host`
      wie, uitnodigen       wie er is, en de link voor vrienden
      zeg TEKST             chat; `demp [NAAM]` en `ontdemp` kiezen wie je hoort
    In een spel
      bord, hand, stand     het bord, je kaarten en de punten; ook `kosten`
      zetten, hint, log     je keuzes, raad van een bot, wat er gebeurde; `regels`
      opgeven, weggaan      geeft op, en je blijft kijken of vertrekt
      terug, pauze          neemt een zet terug; legt het spel stil; ook `afblazen`
      uitslag, revanche     hoe het afliep; nog eens met dezelfde mensen
    Jij en je `taal`
      partijen, analyse N   je oude partijen; ook `herhaling N` en `ranglijst`
      link, token           als dezelfde speler op een ander apparaat, of later
      naam, kleur, formaat  wijzigt je naam, de kleuren of de maat van het scherm
      afsluiten             sluit de verbinding, en je houdt je plaats
    `help` en een woord legt een opdracht, zet of kaart uit, zoals `help opgeven`.
help-settings =
    `nieuw SPEL`, `speel SPEL` en aan je tafel `instellen` nemen, in elke volgorde:
      3 spelers           { $seats }
      simpel              bots op de andere plaatsen; ook toeval, gewoon of sterk
      klok 90s            de tijd per beurt; ook 2m, of langzaam: 12h of 3d
      terugnemen          van zetten mag; bij `speel`, tenzij `zonder terugnemen`
      afwezig wachten     geen bot valt in alleen omdat iemand weg is
      privé               niet in de lijst: alleen wie de link heeft kan komen
      iedereen start      iedereen aan tafel mag bots toevoegen en starten
      snel, tempo 200     bots zetten meteen, of na zoveel milliseconden
      startgetal 7        herhaalbare worpen, die iedereen kan voorzien
help-settings-example = Bijvoorbeeld: nieuw { $example }, klok 2m, privé
help-seats =
    { $is_first ->
        [yes] { $title } heeft { $max } plaatsen
       *[no] { $title } { $max }
    }
help-seats-range =
    { $is_first ->
        [yes] { $title } heeft { $min } tot { $max } plaatsen
       *[no] { $title } { $min } tot { $max }
    }
help-seats-list = { $others }, en { $last }
help-quick = `zoek SPEL` wacht op anderen en start een partij voor de ranglijst, met klok. Een getal erachter is het aantal spelers. `annuleer` stopt het wachten, en `bots` speelt dan maar tegen bots.
help-list = `lijst` nummert de openbare tafels, en `lijst SPEL` die van één spel. `meer` toont de volgende pagina.
help-mine = `mijn` nummert je lopende partijen, met wie aan de beurt is en de resterende tijd. Die op jou wachten staan bovenaan, en `meedoen 1` gaat erheen. Zolang je verbonden bent, meldt een regel wanneer je aan een andere tafel aan de beurt komt.
help-tournament =
    `toernooien` noemt de open toernooien, en `toernooi 1` of een link toont er een. De opdrachten hieronder gaan over het laatst getoonde.
      klassement                   hoe het nu staat
      toernooi inschrijven         doe mee; je partijen komen dan vanzelf
      toernooi verlaat             trek je terug
      toernooi ronde 2             de partijen van die ronde, om naar te `kijken`
      toernooi nieuw SPEL          maakt er een, iedereen tegen iedereen. Het neemt
                                   de instellingen van een spel, `rondes 5` om op
                                   stand in te delen, en als laatste `genaamd NAAM`
      toernooi toevoegen sterk     de organisator schrijft een bot of programma in
      toernooi verwijder NAAM      de organisator schrapt een deelnemer
      toernooi start               die begint het; `toernooi afblazen` stopt het
help-programs = `programma's` noemt de bots van anderen die op partijen wachten. Aan je tafel geeft `bot` met een nummer of naam er een een plaats. `ranglijst programma's` rangschikt ze.
help-unwatch = `wegkijken` toont deze tafel niet meer. Je houdt je plaats, en geldt als afwezig.
help-join = `meedoen` neemt een plaats, en `kijk` kijkt alleen. Beide nemen een nummer uit de laatste lijst, de code van een tafel of haar link. Alleen `meedoen` neemt je plaats terug van een bot of een andere verbinding.
help-host =
    Dit kan de host, buiten de ranglijst. `help` met een opdracht zegt meer.
      bot, start             voegt een bot toe, en begint het spel
      instellen ...          wijzigt iets voor de start, zoals `instellen klok 2m`
      verwijder NAAM         maakt voor de start een plaats vrij
      vergrendel, ontgrendel houdt nieuwkomers buiten, of laat ze binnen
      kijkers                wie er kijkt
      geef plaats 2 aan NAAM geeft een kijker de plaats van een bot
      verban NAAM            stuurt een speler of kijker voorgoed weg
      pauze, afblazen        legt het spel even stil, of blaast het af
      invaller NAAM          laat een bot spelen voor wie weg is
help-set = Voor de start wijzigt de host de instellingen met `instellen` en de woorden van `help nieuw`, zoals `instellen 3 spelers, klok 2m, terugnemen`. De rest blijft gelijk. Deze zetten er een uit: `zonder klok`, `zonder terugnemen`, `zonder startgetal`, `openbaar`, `host start` en `afwezig invaller`.
help-lock = `vergrendel` houdt nieuwkomers van je tafel, tot `ontgrendel`. Wie een plaats heeft of kijkt, kan nog terugkomen.
help-watchers = `kijkers` noemt wie er kijkt. Met `geef plaats 2 aan NAAM` laat de host een van hen een plaats overnemen waar een bot speelt. Wie in deze partij al een plaats had, kan alleen die krijgen.
help-ban = De host stuurt een speler of kijker weg met `verban NAAM`, met `verban 2` voor een plaats, of met `verban w1` voor de eerste van `kijkers`. Er komt eerst een vraag, want het is voorgoed, en een speler in een lopende partij verliest.
help-undo = `terug` neemt je laatste zet terug, en wat bots daarna deden. Typ het nog eens om verder terug te gaan. Het kan tot er wordt gegooid, een kaart wordt getrokken of getoond, iemand anders zet of een klok afloopt. De tafel heeft de instelling `terugnemen` nodig, die `speel` aanzet. Aan een gedeeld toetsenbord neemt het de laatste zet terug, van wie ook.
help-hint = `hint` zegt wat de sterke bot in jouw plaats zou doen, met alleen wat jij weet. Het werkt tegen de ingebouwde bots, buiten de ranglijst.
help-analysis = Na een partij noemt `analyse` ieders slechtste zetten met een betere, en in een spel met toeval wie geluk had. Na `partijen` doet `analyse 1` dat voor een eerdere partij. De herhaling in de browser heeft ook een grafiek van ieders kansen.
help-pause = De host legt een partij buiten de ranglijst stil met `pauze`: er loopt geen klok, en mensen en bots zetten niet. Elke speler gaat door met `verder`.
help-clock = `klok` toont de resterende tijd. Een tafel met `klok 1h` of meer, tot `klok 14d`, heeft een langzame partij: die gaat door als niemand verbonden is, dus typ na je zet `afsluiten` en kom later terug. Er valt geen bot in. Is je tijd om, dan zet de klok voor je, en de derde keer op rij verlies je. `mijn` toont waar je aan de beurt bent.
help-bot = De host voegt een bot toe met `bot simpel` (of toeval, gewoon, sterk), maakt een plaats vrij met `verwijder 2` of `verwijder NAAM`, en begint het spel met `start`.
help-guest = `gast NAAM` geeft voor de start nog iemand aan dit toetsenbord een plaats. Het scherm volgt wie aan zet is, en de kaarten blijven verborgen tot die `hand` of `zetten` typt. `verberg` verbergt ze weer. `stoel NAAM` geeft het toetsenbord door, bijvoorbeeld om een bod te beantwoorden.
help-who = `wie` toont de instellingen en plaatsen van de tafel. `uitnodigen` toont de link en de opdracht waarmee vrienden hier komen.
help-say = `zeg TEKST` praat tegen de tafel, en `chatlog` toont wat er is gezegd, tot 50 regels. `demp NAAM` dempt één speler en `demp` iedereen, tot `ontdemp`.
help-board = `bord` tekent het bord, `hand` toont je kaarten, `stand` hoe iedereen ervoor staat, en `kosten` wat alles kost.
help-moves = `zetten` nummert wat je nu kunt doen. Typ een nummer uit die lijst, of de woorden. Een lijst geldt voor één zet.
help-log = `log` toont een scherm vol van wat er het laatst gebeurde, en `log 100` zoveel regels. [klok] en [invaller] markeren zetten die voor een speler zijn gedaan.
help-yes = `ja` en `nee`, of `j` en `n`, beantwoorden een vraag, een bod of het aanbod van een revanche.
help-resign = `opgeven` geeft de partij meteen op, en je blijft kijken. `weggaan` geeft haar op en verlaat de tafel. Delen meer mensen het toetsenbord, typ dan `opgeven NAAM`. Typ `wegkijken` of `afsluiten` om voor nu te stoppen en je plaats te houden.
help-abort = `afblazen` blaast je tafel af, tenzij daar iemand anders speelt. Elke speler mag een partij voor de ranglijst afblazen tot iedereen een eerste zet heeft gedaan, en dan verandert er geen rating.
help-standin = Een bot valt in voor een speler die wegblijft, behalve aan een tafel met `afwezig wachten`, en voor wie twee keer op rij door de tijd gaat. Zonder klok roept `invaller NAAM` een bot voor een speler die lang weg of stil is. De speler neemt de plaats terug met `meedoen` of met een zet. Een langzame partij heeft geen invallers.
help-result = `uitslag` toont nog eens wie won en waarom, de plaatsen, en elke wijziging van een rating.
help-rematch = `revanche` biedt dezelfde mensen nog een partij aan, of neemt hun aanbod aan. Ze begint als iedereen heeft aangenomen. `revanche nee` slaat een aanbod af of trekt het jouwe in.
help-history = `partijen` nummert je eerdere partijen, en `herhaling 1` geeft de link naar de herhaling van de eerste. `ranglijst` toont de beste ratings.
help-link = `link` toont een code en een link die van een ander apparaat dezelfde speler maken. Ze werken één keer, tien minuten lang. Een code van een ander apparaat gebruik je hier met `aanmelden CODE`. Typ voor vrienden liever `uitnodigen`.
help-recovery = `herstelcode` maakt een lange code om te bewaren, die de vorige vervangt. Hij werkt telkens weer, in een browser of als `aanmelden CODE`.
help-signout = `afmelden` meldt al je andere apparaten af. Deze verbinding blijft, en je herstelcode ook.
help-token = `token` toont je token. Met `aanmelden` en een token of code kom je terug als die speler, en neem je je plaats in je nieuwste partij in. Wie het token heeft, geldt als jij. `help link`, `help herstelcode` en `help afmelden` gaan over andere apparaten.
help-name = `naam NAAM` geeft je een andere naam. `kleur` zet de kleuren aan of uit. `formaat 100 40` stelt de kolommen en rijen van het scherm in, als je terminal die niet doorgeeft.
help-quit = `afsluiten` sluit de verbinding en zegt wat er intussen met je partij gebeurt. Met `aanmelden` en je token kom je terug.
help-language = Typ { $others } om tot het einde van de verbinding alles in die taal te lezen. De opdrachten en zetten van elke taal werken altijd.

## A game that is not built in

custom-prompt = Typ een zet: { $moves }
custom-no-such-move = Die zet kan nu niet. Deze wel: { $moves }
custom-not-legal = die zet kan nu niet
custom-moved = { $name } heeft gezet.
custom-played = { $name } speelt "{ $label }".
custom-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
custom-win = { part-wins }.

## Typed words, as `english: shown, other, other`. Umlauts and accents may be left out, or typed with an e

words-commands =
    help: help, hulp
    rules: regels, spelregels, uitleg
    play: speel, spelen
    new: nieuw, nieuwe, nieuwe tafel, nieuw spel
    quick: zoek, zoeken
    cancel: annuleer, annuleren
    list: lijst, tafels
    more: meer, volgende
    mine: mijn, mijn spellen, mijn partijen, mijn tafels
    join: meedoen, doe mee, meespelen, aanschuiven
    watch: kijk, kijken, meekijken, kijk mee
    unwatch: wegkijken, kijk weg
    start: start, starten, beginnen, spel starten
    add: toevoegen, voeg toe
    guest: gast
    seat: stoel
    table: tafel
    hide: verberg, verbergen
    who: wie, spelers
    watchers: kijkers, toeschouwers
    invite: uitnodigen, uitnodiging, nodig uit
    say: zeg, zeggen
    chatlog: chatlog
    mute: demp, dempen
    unmute: ontdemp, ontdempen
    board: bord, speelbord, eiland
    cards: kaarten
    score: stand, tussenstand
    points: punten
    costs: kosten, prijzen, bouwkosten
    clock: klok, tijd
    log: log, logboek, verloop
    moves: zetten, keuzes
    hint: hint, tip, advies
    undo: terug, terugnemen, ongedaan, ongedaan maken, neem terug, zet terug, zet terugnemen
    undo on: terugnemen aan, terug aan
    pause: pauze, pauzeer, pauzeren
    unpause: verder, doorgaan, hervat, ga verder
    yes: ja
    y: j
    no: nee, neen
    resign: opgeven, geef op, ik geef op
    leave: weggaan, opstaan, ga weg, verlaat, verlaten, vertrek, tafel verlaten
    abort: afblazen, blaas af, afbreken
    standin: invaller, vervanger
    result: uitslag, resultaat
    rematch: revanche
    decline: afslaan, weiger, weigeren
    history: partijen, geschiedenis
    replay: herhaling, naspelen
    analysis: analyse, fouten
    leaderboard: ranglijst
    programs: programma's, programmas
    tournaments: toernooien
    tournament: toernooi
    standings: klassement
    name: naam
    color: kleur, kleuren
    color on: kleur aan, kleuren aan
    size: formaat, grootte
    language: taal, talen
    recovery: herstelcode, herstel
    resume: aanmelden, inloggen
    signout: afmelden
    quit: afsluiten, doei
    set: instellen, stel in, wijzig
    settings: instellingen
    remove: verwijder, verwijderen
    lock: vergrendel, vergrendelen
    unlock: ontgrendel, ontgrendelen
    ban: verban, verbannen
    give: geef, geven
    giveseat: stoeloverdracht
words-after-commands =
    the: de, het
    a: een
    to: aan, naar
    by: bij
    game: spel, partij
    now: nu
    off: uit
    all: alles, alle
    accept: aannemen, accepteer, accepteren
    seat: stoel, plaats
    enter: inschrijven, deelnemen
    round: ronde
    rounds: rondes, ronden
    called: genaamd
    commands: opdrachten
    host: host, gastheer, gastvrouw
    slow: langzaam, traag
    absent: afwezig
words-courtesy =
    i: ik
    please: graag, bedankt, alsjeblieft, dankjewel, dank je, dank u
words-levels =
    random: toeval, willekeurig, willekeurige
    easy: simpel, simpele, makkelijk, makkelijke, gemakkelijk
    medium: gewoon, gewone, gemiddeld, gemiddelde
    hard: sterk, sterke, moeilijk, moeilijke
words-settings =
    players: spelers, speler, plaatsen, stoelen, personen
    clock: klok, tijd
    undo: terugnemen, terug
    private: privé, besloten
    public: openbaar
    absent: afwezig
    wait: wachten
    standin: invaller
    anyone: iedereen
    anyone starts: iedereen start
    host starts: host start, gastheer start
    seed: startgetal
    pace: tempo
    fast: snel
    slow: langzaam, traag
    no: geen, zonder
    on: aan
    off: uit
    with: met
    against: tegen
    and: en
    for: voor
    per: per
    of: de, het, tot
    turn: beurt
    game: spel, partij
    a: een
    half: halve, een half, een halve
    two: twee
    three: drie
    four: vier
    five: vijf
    six: zes
    seven: zeven
    eight: acht
    nine: negen
    ten: tien
    twelve: twaalf
    fourteen: veertien
    seconds: seconden, seconde
    minutes: minuten, minuut
    hours: uur, uren, u
    days: dagen, dag
    weeks: weken
words-catan-moves =
    roll: gooi, gooien, dobbel, dobbelen, worp
    end: einde, eind, klaar, pas, passen, beëindig, beëindigen
    turn: beurt
    play: speel, spelen
    build: bouw, bouwen
    buy: koop, kopen
    place: plaats, plaatsen, zet
    move: verzet, verzetten, verplaats, verplaatsen
    road: straat, weg
    roads: straten, wegen
    settlement: dorp, dorpen, nederzetting
    city: stad, steden
    card: kaart, ontwikkelingskaart, ontwikkeling
    cards: kaarten, ontwikkelingskaarten
    trade: ruil, ruilen, handelen
    offer: bied, bieden, aanbieden, bod
    give: geef, geven
    counter: tegenbod
    accept: aannemen, neem, accepteer, accepteren, akkoord
    decline: afslaan, sla, weiger, weigeren, afwijzen, wijs
    confirm: bevestig, bevestigen
    withdraw: intrekken, trek in
    discard: afleggen, leg, inleveren, weggooien
    robber: struikrover, rover
    steal: steel, stelen, beroof
    knight: ridder
    road building: stratenbouw
    plenty: uitvinding
    monopoly: monopolie
    victory: overwinningspunt
    then: daarna, dan
    yes: ja
    y: j
    no: nee, geen
    no such card: heb ik niet
    too close to winning: te dicht bij winst, te dichtbij
    not enough: te weinig, niet genoeg
    brick: baksteen, bakstenen, steen, stenen, klei, leem
    wood: hout
    wool: wol, schaap, schapen
    grain: graan, tarwe, koren
    ore: erts, ijzer
    stonework: gesteente
    nothing: niets
    desert: woestijn, woest
    tile: tegel
    harbour: haven, havens
    red: rood
    blue: blauw
    white: wit
    orange: oranje
    purple: paars
    teal: turkoois, turquoise
    to: aan, naar
    everyone: iedereen, allemaal
    for: voor, tegen
    with: met, bij
    from: van
    and: en
    the: de, het, een, op, af, jouw, je, graag, naast, nr, nummer, kruispunt, hoek, pad
    two: twee
    three: drie
    four: vier
    five: vijf
    six: zes
    seven: zeven
    eight: acht
    moves: zetten
    points: punten
    longest: handelsroute, langste handelsroute
    army: riddermacht, grootste riddermacht
    short: kort, korte beurt
    island: eiland
    house: huisregels
words-catan-settings =
    points: punten
    points to win: winstpunten, overwinningspunten
    discard limit: handlimiet
    max turns: beurtlimiet
    turns: beurten
    open hands: open kaarten, open handen
    roads cross: straten kruisen
    large: groot, grote
    standard: normaal, normale, klein
    island: eiland
    friendly: vriendelijke, vriendelijk
    robber: struikrover, rover
    balanced: eerlijke, eerlijk, evenwichtig, evenwichtige
    balanced layout: evenwichtig eiland
    layout: opbouw, indeling
    round: ronde
    rounds: rondes, ronden
    first: eerste
    no sevens: geen zevens, zonder zevens
words-santorini-moves =
    move: zet, verplaats, verplaatsen, ga
    build: bouw, bouwen
    dome: koepel
    place: plaats, plaatsen
    choose: kies, kiezen
    offer: bied, bieden, aanbieden
    take: neem
    walk: loop, lopen, wandel
    force: duw, duwen
    lower: verlaag, verlagen
    remove: verwijder, verwijderen
    skip: pas, passen, klaar, einde, overslaan, sla over
    none: geen, geen god, zonder god
    god: god
    gods: goden
    under: onder
    twice: tweemaal, twee keer
    thrice: driemaal, drie keer
    four: viermaal, vier keer
    times: keer
    then: daarna, dan
    to: naar, op, aan
    from: van
    and: en
    me: mij
    worker: werker
    the: de, het, een, met, blok
    simple: eenvoudige, eenvoudig
    advanced: gevorderde, gevorderd
    all: alle
    deck: stapel, kaartenset
    rim: rand
    lopsided: ongelijk
words-santorini-settings =
    gods: goden
    gods none: zonder goden, geen goden
    none: niemand
    choose: keuze, kiezen
    deck: stapel, kaartenset
    all: alle, alles
    simple: eenvoudig, eenvoudige
    advanced: gevorderde, gevorderd
    draft: aanbieden, bieden
    thirty: dertig
words-santorini-gods =
    apollo: apollo, apollon
    athena: athena, athene
    hephaestus: hephaestus, hephaistos, hefaistos
    minotaur: minotaur, minotaurus
    chronus: chronus, chronos, kronos
    circe: circe, kirke
    dionysus: dionysus, dionysos
    hypnus: hypnus, hypnos
    limus: limus, limos
