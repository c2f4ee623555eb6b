# Telnet in German, written by a language model. docs/telnet.md says how to add a language.

## The language, and what all games share

language-name = deutsch
language-other-names = german, duits, deu, ger
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
part-wins =
    { $count ->
        [one] { $winners } gewinnt
       *[other] { $winners } gewinnen
    }
win-with-reason = { part-wins } ({ $reason }).
did-you-mean = Meinst du `{ $meant }`?
options-defaults = { $title }, mit den Vorgaben
options-out-of-range = `{ $name }` braucht eine ganze Zahl von { $min } bis { $max }

## Catan: names

catan-resource =
    { $resource ->
        [brick] Lehm
        [wood] Holz
        [wool] Wolle
        [grain] Getreide
       *[ore] Erz
    }
catan-card =
    { $card ->
        [knight] Ritter
        [road_building] Straßenbau
        [year_of_plenty] Erfindung
        [monopoly] Monopol
       *[victory_point] Siegpunkt
    }
catan-nothing = nichts
catan-desert = Wüste
catan-you = du
catan-you-heading = Du
catan-names = { $others } und { $last }
catan-you-asked = dich
catan-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
catan-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
catan-longest-road = Längste Handelsstraße
catan-largest-army = Größte Rittermacht
catan-harbour-rates = Deine Hafenkurse: { $rates }.
catan-sea = Meer
catan-harbour = 2:1-Hafen für { catan-resource }
catan-any-harbour = 3:1-Hafen
catan-own-terms = du gibst { $give } für { $get }
catan-terms = { $name } gibt { $give } und will von dir { $get }

## Catan: the board. Its names of tiles have at most five letters, or six for the robber and the desert

catan-board-name =
    { $name ->
        [brick] Lehm
        [wood] Holz
        [wool] Wolle
        [grain] Getr
        [ore] Erz
        [desert] Wüste
        [robber] RÄUBER
       *[any] alles
    }
catan-legend = (23) Kreuzung  14 Weg  (R) Siedlung  [R] Stadt  rr Straße  @ Hafen  <8> Zahl
catan-robber-on = Räuber auf
catan-board-roll = Wurf: { $roll }
catan-board-goal = Ziel: { $goal }
catan-figures = { $points }P{ $cards }K
catan-figures-key =
    P: Punkte
    K: Karten
catan-tall-legend = (R) Siedlung  [R] Stadt  rrr Straße  @ Hafen  <8> Zahl
catan-tall-labels = Hier kannst du bauen: (23) ist eine Kreuzung, eine bloße 14 ein Weg.
catan-scoreboard = Punkte  Hand Karten   Ritter Länge
catan-open-hand = Hand von { $colour }: { $hand }.
catan-tall-bank = Bank: { $bank }, { $deck } Entwicklungskarten.
catan-goal = { $goal } Punkte gewinnen.
catan-goal-and-roll = { catan-goal } Letzter Wurf: { $roll }.
catan-both-awards = beide Sonderkarten
catan-road-award = Handelsstraße
catan-army-award = Rittermacht

## Catan: events

part-catan-who =
    { $you ->
        [yes] Du hast
       *[no] { $name } hat
    }
part-catan-other =
    { $to_you ->
        [yes] dir
       *[no] { $other }
    }
catan-turn =
    { $short ->
        [yes] -- Kurzer Zug { $turn }: { $name } --
       *[no] -- Zug { $turn }: { $name } --
    }
catan-rolled = { part-catan-who } { $sum } gewürfelt ({ $a } + { $b }).
catan-produced = { part-catan-who } { $cards } erhalten.
catan-shortage = Die Bank hat nicht genug { catan-resource } für alle.
catan-discarded = { part-catan-who } { $cards } abgeworfen.
catan-robber-moved = { part-catan-who } den Räuber auf { $tile } gesetzt.
catan-stole-card = { part-catan-who } { part-catan-other } eine Karte gestohlen.
catan-stole = { part-catan-who } 1 { catan-resource } von { part-catan-other } gestohlen.
catan-built-road = { part-catan-who } eine Straße zwischen { $a } und { $b } gebaut.
catan-built-settlement = { part-catan-who } eine Siedlung an { $place } gebaut.
catan-built-city = { part-catan-who } eine Stadt an { $place } gebaut.
catan-bought-unseen = { part-catan-who } eine Entwicklungskarte gekauft.
catan-bought = { part-catan-who } eine Entwicklungskarte gekauft: { catan-card }.
catan-played = { part-catan-who } die Karte { catan-card } gespielt.
catan-took-plenty = { part-catan-who } { $cards } aus der Bank genommen.
catan-monopolised = { part-catan-who } { $count } { catan-resource } von { part-catan-other } genommen.
catan-traded-bank = { part-catan-who } bei der Bank { $give } gegen { $get } getauscht.
catan-offered = { part-catan-who } { $give } für { $get } geboten (Angebot { $offer }, an { $asked }).
catan-countered = { part-catan-who } stattdessen { $give } für { $get } geboten (Angebot { $offer }, an { $asked }).
catan-accepted-open = Du hast Angebot { $offer } angenommen. Wer es gemacht hat, kann es noch bestätigen, zurückziehen oder die Karten ausgeben.
catan-accepted = { part-catan-who } Angebot { $offer } angenommen.
catan-asked-for-other = { part-catan-who } andere Bedingungen als in Angebot { $offer } verlangt.
catan-declined = { part-catan-who } Angebot { $offer } abgelehnt.
catan-declined-because = { part-catan-who } Angebot { $offer } abgelehnt: "{ $reason }".
catan-withdrew = { part-catan-who } Angebot { $offer } zurückgezogen.
catan-lapsed =
    Angebot { $offer } ist erledigt: { $why ->
        [declined] Es wurde abgelehnt
        [countered] Es gab ein Gegenangebot
        [replaced] Ein neues Gegenangebot ersetzt es
        [traded] Ein anderer Handel kam zustande
        [card_played] Eine Entwicklungskarte wurde gespielt
        [turn_ended] Der Zug ist zu Ende
       *[game_over] Die Partie ist aus
    }.
catan-traded = { part-catan-who } mit { part-catan-other } { $give } gegen { $get } getauscht.
catan-no-longest-road = Die Längste Handelsstraße hat jetzt niemand.
catan-took-longest-road = { part-catan-who } jetzt die Längste Handelsstraße, mit { $length } Straßen.
catan-took-largest-army = { part-catan-who } jetzt die Größte Rittermacht, mit { $knights } Rittern.
catan-reached = { part-catan-who } { $points } Punkte erreicht.
catan-win =
    { $reason ->
        [points] { part-wins } nach Punkten.
       *[turn_limit] { part-wins } mit den meisten Punkten nach dem letzten Zug.
    }

## Catan: prompts, the list of moves, the score and the costs

catan-road-building-wasted = Der Straßenbau wäre verschenkt: { $problem }.
catan-trade-wasted = Die Bank nähme mehrere Karten { catan-resource } und gäbe nur 1 { catan-resource } zurück.
catan-no-road-left = du hast keine Straße mehr
catan-no-road-place = du hast keinen Platz für eine Straße
catan-remark-costs = kostet { $cost }
catan-remark-knight = Räuber versetzen und stehlen
catan-remark-roads = zwei Straßen gratis
catan-remark-plenty = aus der Bank
catan-remark-monopoly = { catan-resource } von allen
catan-remark-trade = { $rate } { $give } für 1 { $get }
catan-remark-towards = zu { $place }
catan-remark-joins = verbindet deine Straßen
catan-remark-robs = bestiehlt { $name }
catan-remark-blocks = blockiert auch dich
catan-hand = Auf der Hand hast du { $cards }.
catan-points-and-hand = Du hast { $points } Punkte und { $hand } auf der Hand.
catan-own-cards = Deine Karten: { $cards }.
catan-open-offer =
    { $is_counter ->
        [yes] Gegenangebot { $id }: { $terms }.
       *[no] Angebot { $id }: { $terms }.
    }
catan-waiting-for-answers = Warten auf Antworten. `zurückziehen { $id }` nimmt es zurück.
catan-waiting-for = Warten auf { $names }. `zurückziehen { $id }` nimmt es zurück.
catan-accepted-by = Angenommen von { $names }. Tippe `{ $confirm }` oder `zurückziehen { $id }`.
catan-accepted-but-spent = Angenommen von { $names }, aber die Karten sind weg. Tippe `zurückziehen { $id }`.
catan-answers = `annehmen { $id }`{ $y }, `ablehnen { $id }`{ $n } oder ändere `{ $counter }`
catan-other-cannot-pay = Dein Gegenüber hat die Karten nicht mehr. Tippe `ablehnen { $id }`{ $n }.
catan-cannot-pay-offer = Angebot { $id } kannst du nicht zahlen. Tippe `ablehnen { $id }`{ $n } oder ein `gegenangebot`.
catan-short-turn = Kurzer Zug: kein Wurf, keine Angebote.
catan-place-settlement = Setze gratis eine Siedlung auf eine Kreuzung mit Nummer.
catan-place-road = Setze gratis eine Straße auf einen Weg daneben.
catan-your-turn = Dein Zug beginnt.
catan-discard = Eine 7: Wirf { $count } Karten deiner Wahl ab.
catan-move-friendly-robber = Versetze den Räuber. Er verschont alle mit höchstens 2 Punkten.
catan-move-robber = Versetze den Räuber und sag, wen du bestiehlst.
catan-free-roads = Setze gratis eine Straße (noch { $count }).
catan-prices =
    Straße: Lehm, Holz. Siedlung: Lehm, Holz, Wolle, Getreide.
    Stadt: 2 Getreide, 3 Erz. Entwicklungskarte: Wolle, Getreide, Erz.
catan-see-costs = Siehe `kosten`.
catan-task-and-examples = { $task } Tippe etwa: { $commands }
catan-examples = Tippe zum Beispiel:
catan-house-rules = Hausregeln: { $rules }.
part-catan-development-cards =
    { $cards ->
        [one] { $cards } Entwicklungskarte
       *[other] { $cards } Entwicklungskarten
    }
catan-bank = Bank: { $bank }, { part-catan-development-cards }.
catan-settlements =
    { $count ->
        [one] { $count } Siedlung
       *[other] { $count } Siedlungen
    }
catan-cities =
    { $count ->
        [one] { $count } Stadt
       *[other] { $count } Städte
    }
catan-victory-cards =
    { $count ->
        [one] { $count } Siegpunktkarte
       *[other] { $count } Siegpunktkarten
    }
catan-resources =
    { $count ->
        [one] { $count } Rohstoff
       *[other] { $count } Rohstoffe
    }
catan-holdings = Hat { $hand } und { part-catan-development-cards }; { $knights } Ritter gespielt; Straßenlänge { $road }
catan-road = Straße
catan-settlement = Siedlung
catan-city = Stadt
catan-development-card = Karte
catan-pieces-left = noch { $left }
catan-lacking = Du brauchst noch { $missing }
catan-bank-rate = Die Bank tauscht 4:1.

## Catan: a move that cannot be read

catan-short-turn-roll = Im kurzen Zug wird nicht gewürfelt: Baue, kaufe, tausche mit der Bank oder beende ihn
catan-invalid = { $problem } Beispiel: { $example }
catan-which = Was meinst du? Tippe { $commands }
catan-no-label = "{ $word }" ist keine Nummer auf dem Brett
catan-name-a-piece = Nenne Straße, Siedlung, Stadt oder Karte.
catan-say-where = Sag wo, mit einer Nummer vom Brett
catan-name-one-resource = Nenne einen Rohstoff, den du nimmst
catan-victory-not-played = Siegpunktkarten zählen, ohne gespielt zu werden
catan-choose-a-resource = { $quoted } ist kein Rohstoff: Wähle Lehm, Holz, Wolle, Getreide oder Erz
catan-no-resource = { $quoted } ist kein Rohstoff.
catan-one-number-each = Nenne für jeden Rohstoff eine Zahl
catan-name-the-cards = Nenne die Karten
catan-supply = Von jedem Rohstoff gibt es nur { $supply } Karten
catan-name-a-player = Nenne einen der Mitspieler: { $colours }
catan-name-the-offer = Nenne das Angebot mit seiner Nummer
catan-no-offer =
    Es gibt kein Angebot, { $verb ->
        [accept] das du annehmen
        [decline] das du ablehnen
        [counter] zu dem du ein Gegenangebot machen
        [confirm] das du bestätigen
       *[withdraw] das du zurückziehen
    } kannst.
catan-name-the-offer-first = Nenne zuerst das Angebot
catan-name-who-accepted = Nenne jemanden, der angenommen hat
catan-name-offer-and-reason = Nenne das Angebot mit seiner Nummer. Ein Grund darf folgen: `habe ich nicht`, `zu nah am sieg` oder `zu wenig`
catan-name-a-tile = Nenne ein Feld mit Rohstoff und Zahl
catan-nothing-to-steal = Bei { $colour } gibt es nichts zu stehlen
catan-no-such-tile = Auf dem Brett gibt es kein Feld "{ $tile }"
catan-give-for-get = Sag, was du gibst, dann "für", dann was du bekommst
catan-bank-one-resource = Die Bank nimmt immer nur einen Rohstoff
catan-bank-asks = Die Bank verlangt { $rate } { $give } je Karte
catan-bank-asks-more = Die Bank verlangt { $rate } { $give } je Karte, Mitspieler vielleicht weniger
catan-not-a-tile = ein Feld schreibst du mit Spalte und Zeile, etwa [3,3]
catan-not-an-edge = einen Weg schreibst du mit seinen zwei Feldern, etwa ([3,4],[4,3])
catan-not-a-node = eine Kreuzung schreibst du mit ihren drei Feldern, etwa ([3,3],[3,4],[4,3])
catan-off-the-map = [{ $column },{ $row }] liegt außerhalb: Der Plan reicht 3 Felder um [3,3], auf der großen Insel 4 Zeilen um Zeile 4, in den Spalten 0 bis 7
catan-tiles-apart = { $one } und { $other } berühren sich nicht: Nenne benachbarte Felder
catan-all-sea = diese Felder sind alle Meer: Mindestens eines muss Land sein

## Catan: a move that the rules refuse

catan-refusal-game-over = die Partie ist aus
catan-refusal-out-of-turn = du bist nicht dran: Bis dahin kannst du nur abwerfen und auf Angebote antworten
catan-refusal-wrong-phase =
    das geht jetzt nicht: { $phase ->
        [setup_settlement] Setze zuerst eine Startsiedlung
        [setup_road] Setze zuerst eine Straße an deine neue Siedlung
        [roll] Würfle zuerst
        [discard] Zuerst müssen alle mit zu vielen Karten abwerfen
        [robber] Versetze zuerst den Räuber
        [free_roads] Setze zuerst die Straßen aus dem Straßenbau
        [main] Du hast schon gewürfelt, also baue, tausche, spiele eine Karte oder beende den Zug
       *[over] Die Partie ist aus
    }
catan-refusal-off-the-map = { $tile } liegt außerhalb dieser Insel: Das Feld gibt es nur auf der anderen
catan-refusal-all-sea = auf dieser Insel sind diese Felder alle Meer: Mindestens eines muss Land sein
catan-refusal-edge-taken = dort liegt schon eine Straße: Wähle einen freien Weg
catan-refusal-node-taken = dort steht schon ein Gebäude: Wähle eine freie Kreuzung
catan-refusal-too-close = das liegt neben einem anderen Gebäude: Lass mindestens eine Kreuzung dazwischen frei
catan-refusal-road-not-connected = eine Straße muss an eine deiner Straßen oder an eines deiner Gebäude anschließen
catan-refusal-road-blocked = ein fremdes Gebäude versperrt dort deine Straße: Baue in eine andere Richtung
catan-refusal-setup-road-astray = diese Straße muss an der Siedlung liegen, die du gerade gesetzt hast
catan-refusal-settlement-not-connected = eine Siedlung muss an einer deiner Straßen stehen: Baue zuerst eine Straße dorthin
catan-refusal-no-settlement-there = eine Stadt ersetzt eine deiner Siedlungen, und dort hast du keine
catan-refusal-already-city = das ist schon eine Stadt: Wähle eine deiner Siedlungen
catan-refusal-no-road-left = alle deine 15 Straßen sind verbaut
catan-refusal-no-settlement-left = alle deine 5 Siedlungen sind verbaut: Baue eine zur Stadt aus, dann bekommst du sie zurück
catan-refusal-no-city-left = alle deine 4 Städte sind verbaut
catan-refusal-cannot-pay = das kostet { $cost }, und du brauchst noch { $missing }
catan-refusal-bank-short = die Bank hat zu wenig { $resource }: Wähle einen anderen Rohstoff
catan-refusal-deck-empty = es gibt keine Entwicklungskarten mehr zu kaufen
catan-refusal-no-discard-due = du musst nichts abwerfen: Das gilt nur bei vielen Karten nach einer 7
catan-refusal-wrong-discard-count = du musst genau { $due } Karten abwerfen, nicht { $named }
catan-refusal-discard-not-held = du kannst nur Karten abwerfen, die du hast, und du bräuchtest noch { $missing }
catan-refusal-robber-at-sea = der Räuber geht nicht aufs Meer: Wähle ein Landfeld
catan-refusal-robber-stays = der Räuber muss weiterziehen: Wähle ein anderes Feld
catan-refusal-victim-not-named = dort kannst du mehrere bestehlen: Nenne einen davon
catan-refusal-not-a-victim = du kannst nur Mitspieler bestehlen, die Karten und ein Gebäude an diesem Feld haben
catan-refusal-protected-tile = der freundliche Räuber meidet alle mit höchstens 2 Punkten: Wähle ein anderes Feld
catan-refusal-protected-victim = der freundliche Räuber bestiehlt niemanden mit höchstens 2 Punkten
catan-refusal-card-not-held = die Karte "{ $card }" hast du nicht
catan-refusal-card-too-new = die Karte "{ $card }" hast du in diesem Zug gekauft: Du kannst sie ab deinem nächsten spielen
catan-refusal-second-card = du hast in diesem Zug schon eine Entwicklungskarte gespielt: Die nächste muss warten
catan-refusal-wrong-plenty-count = die Erfindung nimmt genau { $due } aus der Bank, nicht { $named }
catan-refusal-short-turn-trade = im kurzen Zug gibt es keinen Handel mit Mitspielern: Tausche mit der Bank
catan-refusal-gift = Geschenke sind nicht erlaubt: Jede Seite gibt mindestens eine Karte
catan-refusal-same-resource = { $resource } steht auf beiden Seiten des Handels: Gib und nimm verschiedene Rohstoffe
catan-refusal-beyond-supply = in diesem Spiel gibt es nur { $supply } { $resource }: Verlange weniger
catan-refusal-wrong-addressees = ein Angebot geht an einen oder mehrere Mitspieler an diesem Tisch
catan-refusal-too-many-offers = du hast deine zehn Angebote für diesen Zug gemacht
catan-refusal-no-such-offer = Angebot { $offer } ist nicht offen: Es wurde wohl zurückgezogen oder ist verfallen
catan-refusal-not-asked = Angebot { $offer } wartet nicht auf deine Antwort
catan-refusal-not-your-offer = Angebot { $offer } ist nicht deines: Eines an dich kannst du annehmen, ablehnen oder mit einem Gegenangebot beantworten
catan-refusal-not-accepted = diese Person hat Angebot { $offer } nicht angenommen: Warte auf eine Antwort oder zieh es zurück
catan-refusal-partner-cannot-pay = dein Gegenüber hat die Karten für diesen Handel nicht mehr

## Catan: settings and help

catan-options =
    Catan
      8 punkte            so viele Punkte gewinnen, von 3 bis 15
      handlimit 9         so viele Karten sind vor einer 7 sicher
      200 züge            danach gewinnen die meisten Punkte
      offene karten       alle sehen die Rohstoffkarten aller
      straßen kreuzen     Gebäude versperren und trennen keine Straße
      große insel         30 Felder; bei 5 oder 6 Spielern immer
      freundlicher räuber er verschont alle mit höchstens 2 offenen Punkten
      ohne 7 für 2 runden eine 7 wird in den ersten Runden (bis 10) neu gewürfelt
      ausgewogene insel   keine Haufen einer Landschaft oder guter Zahlen
catan-map-choices = tippe `große insel`, `normale insel`, `ausgewogene insel` oder `zufälliger aufbau`
catan-how-many-rounds = sag für wie viele Runden, etwa `ohne sieben für 2 runden`
catan-island-too-small = die normale Insel fasst höchstens 4 Spieler: { $seats } brauchen die große Insel
catan-summary = siedeln und handeln
catan-settings-example = 3 spieler, 8 punkte
catan-rules =
    Catan: Erreiche als Erster 10 Punkte, falls der Tisch kein anderes Ziel hat.
    Eine Siedlung zählt 1 Punkt, eine Stadt 2, die Längste Handelsstraße (ab 5) und
    die Größte Rittermacht (ab 3) je 2. Jeder Zug beginnt mit einem Wurf: Felder mit
    dieser Zahl geben jeder Siedlung daran 1 Karte, jeder Stadt 2. Bei einer 7 wirft
    die Hälfte ab, wer zu viele Karten hat. Der Räuber zieht, stiehlt und blockiert.

      würfle                     beginnt deinen Zug
      baue straße 14             Lehm + Holz; sie setzt eine deiner Straßen fort
      baue siedlung 23           Lehm + Holz + Wolle + Getreide; an deiner Straße
                                 und nicht neben einem anderen Gebäude
      baue stadt 23              2 Getreide + 3 Erz; sie ersetzt deine Siedlung
      kaufe karte                Wolle + Getreide + Erz
      tausche erz holz           4 Erz (am Hafen 3 oder 2) an die Bank für 1 Holz
      biete 2 holz für 1 erz     fragt die Mitspieler; mit "an blau" nur einen
      annehmen, ablehnen         beantwortet ein Angebot; bei mehreren mit Nummer
      ablehnen zu wenig          mit Grund; auch: habe ich nicht, zu nah am sieg
      gegenangebot erz für holz  antwortet mit anderen Bedingungen
      bestätige blau             schließt deinen Handel ab; oder: zurückziehen
      ende                       beendet deinen Zug
      abwerfen 3 wolle 1 erz     nach einer 7
      räuber erz 8 blau          setzt den Räuber auf das Feld und bestiehlt blau

    Entwicklungskarten: eine je Zug, und nicht in dem Zug, in dem du sie kaufst.
      ritter                     versetzt den Räuber und stiehlt
      straßenbau                 setzt zwei Straßen gratis
      erfindung erz getreide     nimmt zwei beliebige Karten aus der Bank
      monopol wolle              nimmt alle Wolle der Mitspieler
    Siegpunktkarten zählen sofort und bleiben geheim.

    Bei 5 oder 6 Spielern folgt jedem Zug ein kurzer Zug des dritten Spielers nach
    dem, der gewürfelt hat: siehe `hilfe kurz`. Mehr steht in `hilfe hausregeln`.
catan-help-roll = `würfle` beginnt deinen Zug. Jedes Feld mit dieser Zahl gibt einer Siedlung daran 1 Karte und einer Stadt 2. Bei einer 7 wirft die Hälfte ab, wer zu viele Karten hat, und du versetzt den Räuber.
catan-help-build =
    `baue straße 14` nimmt einen Weg, auf dem Brett eine bloße Zahl. Eine Straße setzt eine von deinen fort.
    `baue siedlung 23` nimmt eine Kreuzung, gezeigt als (23). Sie steht an deiner Straße und nicht neben einem anderen Gebäude.
    `baue stadt 23` ersetzt dort deine Siedlung, gezeigt als (R23), wenn du rot bist.
    `kaufe karte` kauft eine Entwicklungskarte. `kosten` nennt die Preise.
catan-help-trade =
    `tausche erz holz` zahlt der Bank 4 Erz für 1 Holz. Mit einem Gebäude an einem Hafen (@) sind es 3 von einer Sorte oder 2 vom Rohstoff des Hafens.
    `biete 2 holz für 1 erz` fragt stattdessen die Mitspieler: siehe `hilfe biete`.
    `gib 2 holz für 1 erz` geht an die Bank, wenn das genau ihr Preis für dich ist, und sonst an die Mitspieler.
catan-help-offer =
    Nach deinem Wurf fragt `biete 2 holz für 1 erz` alle. Mit `an blau` fragst du einen.
    Sie antworten mit `annehmen` oder `j`, mit `ablehnen` oder `n`, oder mit anderen Bedingungen, etwa `gegenangebot 1 erz für 3 holz`. Was du gibst, steht immer zuerst.
    Karten wechseln erst, wenn du `bestätige blau` tippst oder ein Gegenangebot annimmst. `zurückziehen` nimmt dein Angebot zurück.
    Du kannst sagen, warum du ablehnst: `ablehnen habe ich nicht`, `ablehnen zu nah am sieg` oder `ablehnen zu wenig`.
    Sind mehrere Angebote offen, nenne die Nummer, etwa `annehmen 3`.
catan-help-robber =
    Nach einer 7 oder einem Ritter versetzt du den Räuber. Sein Feld bringt nichts ein, und du stiehlst jemandem mit einem Gebäude daran eine Karte.
    Nenne das Feld wie auf dem Brett: `räuber erz 8` oder `räuber wüste`. Gleiche Felder haben einen Buchstaben: `erz 8a`, `erz 8b`, `wüste a`. Hast du die Wahl, sag auch, wen du bestiehlst: `räuber erz 8 blau`.
    `räuber 8` und `stiehl von blau` genügen, wenn nur ein Feld passt.
catan-help-discard = Nach einer 7 gibt die Hälfte ab, wer mehr als 7 Rohstoffkarten hat, oder mehr als das Handlimit des Tisches: `abwerfen 3 wolle 1 erz`.
catan-help-card =
    Du darfst je Zug eine Entwicklungskarte spielen, auch vor dem Wurf, aber nicht in dem Zug, in dem du sie gekauft hast.
    `ritter` versetzt den Räuber und stiehlt.
    `straßenbau` setzt zwei Straßen gratis.
    `erfindung erz getreide` nimmt zwei beliebige Karten aus der Bank.
    `monopol wolle` nimmt alle Wolle der Mitspieler.
    Siegpunktkarten zählen sofort und bleiben geheim.
catan-help-points = Eine Siedlung zählt 1 Punkt, eine Stadt 2 und eine Siegpunktkarte 1. Die Längste Handelsstraße ab 5 Straßen zählt 2 Punkte, ebenso die Größte Rittermacht ab 3 Rittern. `stand` zeigt, wer was hat.
catan-help-short =
    Die große Insel hat 30 Felder, 24 Karten von jedem Rohstoff und 34 Entwicklungskarten. Fünf oder sechs Spieler bekommen sie immer und ziehen paarweise.
    Wenn der Spieler, der gewürfelt hat, seinen Zug beendet, macht der dritte Spieler nach ihm einen kurzen Zug, ohne Wurf und ohne Handel mit Mitspielern.
    Darin darfst du bauen, kaufen, mit der Bank tauschen, eine Entwicklungskarte spielen, die du schon hattest, und gewinnen. Dann würfelt, wer nach dem letzten Würfler sitzt.
catan-help-house =
    Ein Tisch kann Hausregeln haben. `wer` und `stand` zeigen sie, und `hilfe neu` sagt, wie du sie einstellst.
    Bei `freundlicher räuber` meidet der Räuber Mitspieler mit höchstens 2 offenen Punkten, außer wenn kein anderes Feld geht. Er bestiehlt sie nie.
    Bei `ohne sieben für 2 runden` wird eine 7 neu gewürfelt, bis alle zweimal gewürfelt haben.
    Bei `ausgewogene insel` liegen gleiche Zahlen getrennt, keine drei Felder einer Landschaft hängen zusammen, und keine Kreuzung bringt bei mehr als 12 von 36 Würfen etwas ein.
catan-help-end = `ende` beendet deinen Zug und schließt alle Angebote.

## Santorini: the gods. A power fits in four lines of 33 columns, with the name of its god

santorini-power =
    { $god ->
        [apollo] Du darfst auf einen Gegner ziehen; er muss auf dein altes Feld.
        [artemis] Du darfst denselben Arbeiter noch einmal ziehen, aber nicht zurück.
        [athena] Steigst du auf, darf der Gegner bis zu deinem nächsten Zug nicht steigen.
        [atlas] Du darfst auf jeder Ebene eine Kuppel bauen.
        [demeter] Du darfst ein zweites Mal bauen, auf einem anderen Feld.
        [hephaestus] Du darfst auf deinen Bau einen zweiten Block setzen, nie eine Kuppel.
        [hermes] Statt zu ziehen dürfen beide Arbeiter auf ihrer Ebene beliebig weit laufen, auch gar nicht. Dann baut einer.
        [minotaur] Du darfst auf einen Gegner ziehen, wenn das Feld dahinter frei ist. Er wird dorthin geschoben.
        [pan] Du gewinnst auch, wenn du zwei oder mehr Ebenen hinabziehst.
        [prometheus] Du darfst auch vor dem Ziehen bauen. Der Arbeiter darf dann nicht steigen.
        [aphrodite] Ein Gegner, der neben einem deiner Arbeiter beginnt, muss auch neben einem enden.
        [ares] Nach dem Bau darfst du neben deinem ruhenden Arbeiter von einem freien Feld einen Block nehmen.
        [bia] Du setzt zuerst, am Rand. Ein Gegner direkt hinter dem Ziel deines Zuges wird entfernt.
        [chaos] Du hast die Kraft eines zufälligen einfachen Gottes. Nach jedem Zug mit neuer Kuppel wechselt sie.
        [charon] Vor dem Ziehen darf dein Arbeiter einen Gegner neben sich aufs freie Feld gegenüber schieben.
        [chronus] Du gewinnst auch bei fünf fertigen Türmen aus drei Blöcken und Kuppel, egal von wem.
        [circe] Stehen die Gegner zu Beginn deines Zuges getrennt, hast bis zum nächsten nur du ihre Kraft.
        [dionysus] Nach jeder deiner Kuppeln auf Ebene 3 darfst du mit einem Gegner ziehen und bauen. So siegt niemand.
        [eros] Du setzt an gegenüberliegende Ränder. Du gewinnst auch, wenn sich deine Arbeiter auf Ebene 1 treffen.
        [hera] Der Gegner kann nicht mit einem Zug auf den Rand gewinnen.
        [hestia] Du darfst ein zweites Mal bauen, aber nicht am Rand.
        [hypnus] Ein Gegner, der zu Zugbeginn höher steht als sein Partner, darf nicht ziehen.
        [limus] Neben deinen Arbeitern darf der Gegner nur Kuppeln bauen.
        [medusa] Am Ende deines Zuges wird jeder Gegner, der tiefer neben einem deiner Arbeiter steht, zum Block.
        [morpheus] Jeder Zug bringt dir eine Marke. Statt des Baus gibst du beliebig viele aus, auch keine, je eine pro Bau.
        [persephone] Kann der Gegner in einem Zug steigen, muss er es.
        [poseidon] Nach deinem Bau darf dein ruhender Arbeiter bis zu dreimal bauen, wenn er am Boden steht.
        [selene] Statt deines Baus darf deine Arbeiterin neben sich auf jeder Ebene eine Kuppel bauen, egal wer zog.
        [triton] Immer wenn dein Arbeiter auf den Rand zieht, darf er weiterziehen.
        [zeus] Du darfst unter deinem Arbeiter einen Block bauen. So auf Ebene 3 zu steigen gewinnt nicht.
       *[none] Zieh und baue dann, ohne Kraft.
    }
santorini-no-god = Kein Gott
santorini-help-artemis = Zum Beispiel: `ziehe b2 c3 d4 baue d5`
santorini-help-atlas = Zum Beispiel: `ziehe b2 c3 kuppel c4`
santorini-help-demeter = Zum Beispiel: `ziehe b2 c3 baue c4 d4`
santorini-help-hephaestus = Zum Beispiel: `ziehe b2 c3 baue c4 c4`
santorini-help-hermes = Zum Beispiel: `laufe a1 d4 baue d5`
santorini-help-prometheus = Zum Beispiel: `baue b3 ziehe b2 c3 baue c4`
santorini-help-aphrodite = Das Brett zeigt so einen Arbeiter als ~(X)~. Auch ein Siegzug ist gebunden. Von mehreren Schritten in einem Zug zählt nur der letzte.
santorini-help-ares = Das darf der eben gebaute Block sein, aber nie eine Kuppel. Zum Beispiel: `ziehe b2 c2 baue d2 senke d2`
santorini-help-bia = Das Entfernen ist Pflicht. Wer keinen Arbeiter mehr hat, verliert.
santorini-help-chaos = Der Stapel enthält die einfachen Götter außer dem des Gegners und wird neu gefüllt, wenn er leer ist. Neben dem Brett steht die jetzige Karte, und `stand` zeigt den Stapel.
santorini-help-charon = Dieser Arbeiter zieht und baut dann. Zum Beispiel: `schiebe a1 c3 ziehe b2 b3 baue b4`
santorini-help-chronus = In seinen Partien zeigt eine Kuppel ihre Ebene. Nur /__3__\ ist ein fertiger Turm.
santorini-help-circe = Sie spielt nie gegen Eros. Die Marken von Morpheus gehen mit seiner Kraft, und Athenas Sperre endet, wenn sie deren Kraft nimmt.
santorini-help-dionysus = Dieser Extrazug ist freiwillig, in ihm gilt keine Kraft, und ein Turm, den er fertigstellt, bringt einen weiteren. Tippe ihn wie jeden Zug, vom Feld des Gegners aus.
santorini-help-eros = Er muss selbst ziehen: Dorthin geschoben zu werden gewinnt nicht.
santorini-help-hera = So ein Zug bleibt erlaubt, und danach wird gebaut. Auch Pan und Eros gewinnen nicht am Rand.
santorini-help-hestia = Beide Bauten dürfen auf einem Feld sein. Zum Beispiel: `ziehe b2 c3 baue c4 zweimal`
santorini-help-hypnus = Das Brett zeigt so einen Arbeiter als #(X)#. Auf gleicher Ebene sind beide frei.
santorini-help-limus = Das Brett markiert diese Felder mit ^. Ein Zug, nach dem kein Bauplatz bliebe, ist nicht erlaubt.
santorini-help-medusa = Das ist Pflicht und gilt auch für ihren Arbeiter, der nicht gezogen ist. Wer keinen Arbeiter mehr hat, verliert.
santorini-help-morpheus = Jede Marke ist ein Bau neben dem gezogenen Arbeiter. Zum Beispiel, um alle zu sparen: `ziehe b2 c3 verzichte`
santorini-help-persephone = Es zählen ganze Züge: Artemis muss vielleicht mit ihrem zweiten Schritt steigen, und Charon vorher einen Gegner schieben.
santorini-help-poseidon = Um früher aufzuhören, tippe weniger Bauten und verzichte. Zum Beispiel: `ziehe b2 c3 baue c4 d1 d1 e2`
santorini-help-selene = Ihre zuerst gesetzte Figur ist die Arbeiterin, gezeigt als (Xf). Zum Beispiel: `ziehe e1 e2 kuppel b3`
santorini-help-triton = Nenne jedes Feld oder nur das letzte, dann wird der kürzeste Weg gesucht. Zum Beispiel: `ziehe b2 b1 c1 d2 baue d3`
santorini-help-zeus = Auf sein eigenes Feld kann er keine Kuppel setzen. Zum Beispiel: `ziehe b2 c3 baue unter mir`

## Santorini: settings and help

santorini-rules =
    Du gewinnst, wenn einer deiner zwei Arbeiter auf Ebene 3 HINAUFzieht. Wer nicht
    ziehen und bauen kann, verliert.

    Zieh in jedem Zug einen Arbeiter auf eines der acht Nachbarfelder, höchstens
    eine Ebene hinauf und beliebig viele hinab. Er baut dann neben sich: einen Block
    oder auf Ebene 3 eine Kuppel, die das Feld schließt. Wo ein Arbeiter oder eine
    Kuppel ist, zieht und baut niemand. Die Kraft deines Gottes steht am Brett.

      wähle pan             nimmt einen Gott; auch `wähle keinen`, `hilfe götter`
      biete pan atlas       stellt beim Anbieten dem Gegner zwei Götter zur Wahl
      setze b2              setzt einen Arbeiter aufs Brett; `setze b2 d4` beide
      ziehe b2 c3           zieht den Arbeiter von B2 nach C3
      baue c4               baut auf C4
      ziehe b2 c3 baue c4   ein ganzer Zug in einer Zeile; ebenso `b2 c3 c4`
      verzichte             lässt den Extraschritt eines Gottes aus oder beendet ihn
      ziehe b2 c3 d4        Artemis und Triton: weiterziehen
      baue c4 d4            Demeter, Morpheus, Poseidon und andere: weiterbauen
      kuppel c4             Atlas und Selene: eine Kuppel auf jeder Ebene bauen
      laufe a1 d4           Hermes: seine Arbeiter laufen nach A1 und D4
      schiebe a1 c3         Charon: den Gegner von A1 über B2 schieben, dann ziehen
      senke c4              Ares: einen Block von C4 nehmen
      stand, hilfe zeus     zeigt die Götter beider Spieler; erklärt jeden Gott
santorini-help-move = `ziehe b2 c3` zieht deinen Arbeiter von B2 auf eines der acht Nachbarfelder: höchstens eine Ebene hinauf, beliebig viele hinab, und nicht auf einen Arbeiter oder eine Kuppel. Wer auf Ebene 3 hinaufzieht, gewinnt. `ziehe b2 c3 baue c4` ist ein ganzer Zug.
santorini-help-build = Nach dem Ziehen baut ein Arbeiter auf einem freien Feld neben sich: `baue c4`. Das ergibt eine Ebene mehr oder auf Ebene 3 eine Kuppel. Kannst du nicht ziehen und bauen, verlierst du.
santorini-help-dome = Eine Kuppel schließt ihr Feld für immer. Sie entsteht beim Bau auf Ebene 3. Atlas, und Selene mit ihrer Arbeiterin, dürfen `kuppel c4` auf jeder Ebene tippen.
santorini-help-place = Vor dem ersten Zug setzt jeder zwei Arbeiter auf freie Felder: `setze b2`, oder `setze b2 d4` für beide.
santorini-help-walk = Hermes darf laufen, statt zu ziehen. Nenne die zwei Felder, auf denen seine Arbeiter enden, etwa `laufe a1 d4`. Bleibt einer stehen, nenne sein Feld.
santorini-help-skip = `verzichte` lässt einen Schritt aus, den ein Gott erlaubt, etwa einen zweiten Bau, oder beendet einen, der sich wiederholt.
santorini-help-force = Bevor er zieht, darf Charon einen Gegner neben seinem Arbeiter auf das freie Feld genau gegenüber schieben: `schiebe a1 c3`, wenn sein Arbeiter auf B2 steht. `schiebe a1` genügt, wenn es nur ein Arbeiter kann.
santorini-help-lower = Nach seinem Bau darf Ares den obersten Block von einem freien Feld neben seinem Arbeiter nehmen, der nicht gezogen ist: `senke c4`.
santorini-help-offer = An einem Tisch mit `götter anbieten` bietet der zweite Spieler zwei Götter an, etwa `biete pan atlas`. Der erste wählt einen davon, und der zweite bekommt den anderen.
santorini-help-deck = Mit `neu santorini kartensatz alle` wird aus allen dreißig Göttern gewählt, angeboten oder ausgeteilt. Sonst enthält der Kartensatz die zehn einfachen. Ein genanntes Paar, etwa `götter zeus hera`, darf jeden enthalten.
santorini-help-rim = Der Rand sind die sechzehn äußeren Felder des Bretts.
santorini-help-lopsided = Bots haben jede Paarung der Götter gespielt. Sie ist einseitig, wenn eine Seite drei von vier Partien oder mehr gewinnt. `züge` nennt bei so einer Wahl den Anteil deiner Seite.
santorini-help-gods =
    Ein Gott gibt seinem Spieler eine Kraft. `wähle pan` nimmt einen, `hilfe pan` erklärt ihn, und `stand` zeigt die Götter beider Spieler.
    Die einfachen Götter, die `hilfe einfache` erklärt: { $simple }.
    Die fortgeschrittenen Götter, die `hilfe fortgeschrittene` erklärt: { $advanced }.
    Ein Tisch hat die fortgeschrittenen, wenn er mit `kartensatz alle` eröffnet wird oder sie nennt.
santorini-options =
    Santorini, wo jeder unter 10 Göttern wählt, wenn du nichts anderes sagst:
      ohne götter, götter zufall, götter anbieten, pan gegen zeus, kartensatz alle
santorini-gods-advice = tippe `ohne götter`, `götter zufall`, `götter anbieten`, `kartensatz alle` oder ein Paar, etwa `götter apollo pan`
santorini-same-god = nicht beide können { $god } haben: Nenne zwei verschiedene Götter
santorini-banned-pair = { $god } spielt nie gegen { $other }: Nenne ein anderes Paar
santorini-deck-advice = tippe `kartensatz alle` für dreißig Götter oder `kartensatz einfach` für zehn
santorini-summary = ein kurzes Turmbauspiel

## Santorini: events

santorini-win =
    { $reason ->
        [climb] { $winners } gewinnt mit dem Aufstieg auf Ebene 3.
        [drop] { $winners } gewinnt als Pan mit einem Sprung hinab.
        [meeting] { $winners } gewinnt als Eros mit dem Treffen auf Ebene 1.
        [towers] { $winners } gewinnt als Chronus mit fünf fertigen Türmen.
        [turn_limit] { $winners } gewinnt nach dem letzten erlaubten Zug.
       *[no_moves] { $winners } gewinnt, weil { $losers } keinen Zug mehr hatte.
    }
santorini-offered = { $name } bietet { $god } an.
santorini-chose-none = { $name } spielt ohne Gott.
santorini-chose = { $name } spielt als { $god }.
santorini-placed = { $name } setzt einen Arbeiter auf { $at }.
santorini-moved = { $name } zieht von { $from } nach { $to }.
santorini-forced = Ein Arbeiter von { $name } wird von { $from } nach { $to } geschoben.
santorini-stayed = { $name } bleibt auf { $at }.
santorini-walked = { $name } läuft von { $from } nach { $to }.
santorini-built-dome = { $name } baut eine Kuppel auf { $at }.
santorini-built = { $name } baut Ebene { $level } auf { $at }.
santorini-skipped =
    { $god ->
        [ares] { $name } nimmt keinen Block weg.
        [dionysus] { $name } verzichtet auf den Extrazug.
        [morpheus] { $name } spart die übrigen Marken.
        [poseidon] { $name } baut nicht weiter.
        [triton] { $name } zieht nicht weiter.
       *[other] { $name } lässt den Extraschritt des Gottes aus.
    }
santorini-barred = Athena ist aufgestiegen, also darf { $name } im nächsten Zug nicht steigen.
santorini-lowered = { $name } nimmt einen Block von { $at }, bis auf Ebene { $level }.
santorini-worker-removed = { $god } entfernt auf { $at } einen Arbeiter von { $name }.
santorini-drew = Chaos gibt { $name } die Kraft von { $god }.
santorini-power-taken = Die Gegner stehen getrennt, also nimmt { $name } die Kraft von { $god }.
santorini-power-returned = Die Gegner stehen beisammen, also gibt { $name } die Kraft von { $god } zurück.
santorini-extra-turn = { $name } hat einen Turm fertig gebaut und darf mit einem Gegner ziehen.
santorini-turn-limit = { $max_turns } Züge sind gespielt.
santorini-met = Die Arbeiter von { $name } treffen sich auf Ebene 1!
santorini-five-towers = Fünf fertige Türme stehen!
santorini-climbed = { $name } erreicht Ebene { $top }!
santorini-leapt = { $name } springt als Pan hinab!
santorini-stuck = { $name } sitzt fest und kann nicht ziehen und bauen.

## Santorini: beside the board. Lines that begin with a mark have at most 33 columns

santorini-late-turn = Zug { $turn } von { $max_turns }.
santorini-legend =
    =1= ==2== ===3=== sind Ebenen.
    Wer auf Ebene 3 steigt, gewinnt.
santorini-without-god = { $name } spielt ohne Gott
santorini-with-god = { $name } spielt als { $cards }
santorini-no-god-yet = { $name } hat noch keinen Gott
santorini-pile = Chaos zieht als Nächstes aus { $gods }.
santorini-player =
    { $you ->
        [yes] { $name } (du)
       *[no] { $name }
    }
santorini-mover = { santorini-player }, am Zug
santorini-offers = bietet { $gods }
santorini-powerless = { $card }, ohne Kraft, solange { $holder } sie hat.
santorini-borrowed = { $card }, mit der Kraft von { $power }
santorini-tokens = Marken: { $count }.
santorini-towers = Fertige Türme: { $towers } von { $goal }.
santorini-female = ({ $letter }{ $female }) ist die Arbeiterin.
santorini-frozen = { $frozen }({ $letter }){ $frozen } schläft wegen { $god }.
santorini-bound = { $bound }({ $letter }){ $bound } ist an { $god } gebunden.
santorini-must-climb = Muss steigen, wegen { $god }.
santorini-domes-only = Auf { $domes_only } nur Kuppeln, wegen { $god }.
santorini-in-extra-turn = Extrazug, mit einem Gegner.
santorini-is-barred = Darf nicht steigen.

## Santorini: prompts and the list of moves

santorini-longer-walk = Für weitere Wege nenne, wo deine Arbeiter enden, etwa `{ $walk }`.
santorini-fifth-tower = Damit steht der fünfte Turm, und { $god } gewinnt.
santorini-lopsided = Die Paarung ist einseitig: Unter Bots gewinnt { $god } { $share }%.
santorini-lopsided-without-god = Die Paarung ist einseitig: Unter Bots gewinnt die Seite ohne Gott { $share }%.
santorini-lopsided-warning = Diese Paarung ist einseitig: Unter Bots gewinnt deine Seite { $share }% der Partien.
santorini-god-help = `hilfe zeus` erklärt einen Gott, `hilfe götter` nennt beide Gruppen.
santorini-lopsided-legend = Einseitig: Unter Bots gewinnt deine Seite mit + meist, mit - selten.
santorini-remark-lopsided = einseitig: { $share }%
santorini-remark-no-win = auf { $top }, kein Sieg
santorini-remark-up = hinauf auf { $level }
santorini-remark-down = hinab auf { $level }
santorini-remark-forced = Gegner nach { $to }
santorini-remark-removes = entfernt { $at }
santorini-remark-no-step = kein Schritt
santorini-remark-dome = eine Kuppel
santorini-remark-level = Ebene { $level }
santorini-remark-extra-turn = Extrazug
santorini-remark-wins = gewinnt
santorini-remark-loses = verliert
santorini-limit-blocks = { $god } erlaubt neben den Gegnern keinen Block.
santorini-limit-barred = Athena verbietet dir in diesem Zug das Steigen.
santorini-limit-frozen = { $god } hält deinen höheren Arbeiter auf { $at } fest.
santorini-limit-bound = Wegen { $god } endet ein Zug von { $at } neben einem Gegner.
santorini-limit-climb = { $god } zwingt dich, in diesem Zug zu steigen.
santorini-destinations = { $worker } kann nach { $targets }.
santorini-offer-two = Biete dem Gegner zwei Götter zur Wahl an, etwa `{ $example }`.
santorini-offer-second = Biete einen zweiten Gott an, etwa `{ $example }`. Du bekommst den übrigen.
santorini-choose = Wähle einen Gott, etwa `{ $example }`, oder tippe `wähle keinen`.
santorini-choose-offered = Wähle einen Gott, etwa `{ $example }`. Der Gegner bekommt den anderen.
santorini-first-is-female = Deine erste Figur ist die Arbeiterin.
part-santorini-worker =
    { $is_first ->
        [yes] deinen ersten Arbeiter
       *[no] deinen zweiten Arbeiter
    }
part-santorini-example =
    { $skip ->
        [yes] etwa `{ $example }`, oder tippe `verzichte`
       *[no] etwa `{ $example }`
    }
santorini-place = Du bist { $letter }. Setze { part-santorini-worker }, etwa `{ $example }`.
santorini-place-on-rim = Du bist { $letter }. Setze { part-santorini-worker } an den Rand, etwa `{ $example }`.
santorini-place-on = Du bist { $letter }. Setze { part-santorini-worker } auf { $sites }, etwa `{ $example }`.
santorini-move = Du bist { $letter }. Zieh einen Arbeiter, etwa `{ $example }`.
santorini-walk = Hermes darf auch laufen: Nenne, wo deine Arbeiter enden, etwa `{ $example }`.
santorini-force = Charon darf zuerst einen Gegner über sich schieben, etwa `{ $example }`.
santorini-build-first = Prometheus darf zuerst bauen, etwa `{ $example }`, dann aber nicht steigen.
santorini-build = Baue auf { $sites }, { part-santorini-example }.
santorini-build-again = Baue noch einmal auf { $sites }, { part-santorini-example }.
santorini-spend-token = Marken: { $left }. Baue für eine auf { $sites }, { part-santorini-example }.
santorini-other-builds = Bauten für deinen anderen Arbeiter: noch { $left }. Baue auf { $sites }, { part-santorini-example }.
santorini-dome = { $god } darf auf { $sites } eine Kuppel bauen, etwa `{ $example }`.
santorini-move-not-up = Zieh jetzt, aber nicht hinauf, etwa `{ $example }`.
santorini-move-again =
    { $skip ->
        [yes] Zieh weiter, etwa `{ $example }`, oder tippe `verzichte` und baue.
       *[no] Zieh weiter, etwa `{ $example }`.
    }
santorini-move-enemy = Extrazug: Zieh einen Gegner, { part-santorini-example }.
santorini-move-now = Zieh jetzt, etwa `{ $example }`.
santorini-lower = Nimm einen Block von { $sites }, { part-santorini-example }.

## Santorini: a move that cannot be read

santorini-usage-offer = nenne einen oder zwei Götter, etwa `biete pan atlas`
santorini-usage-choose = nenne einen Gott, etwa `wähle pan`, oder tippe `wähle keinen`
santorini-usage-place = nenne ein Feld, etwa `setze b2`
santorini-usage-move = nenne das Feld des Arbeiters und sein Ziel, etwa `ziehe b2 c3`
santorini-usage-walk = nenne die zwei Felder, auf denen deine Arbeiter enden, etwa `laufe a1 d4`
santorini-usage-force = nenne das Feld des Gegners und wo er landet, etwa `schiebe a1 c3`
santorini-usage-build = nenne ein Feld, etwa `baue c4`
santorini-usage-dome = nenne ein Feld, etwa `kuppel c4`
santorini-usage-lower = nenne das Feld, das einen Block verliert, etwa `senke c4`
santorini-usage-skip = tippe nur `verzichte`
santorini-not-a-god = { $quoted } ist kein Gott.
santorini-not-a-god-see-help = { $quoted } ist kein Gott: `hilfe götter` nennt alle
santorini-circe-holds = Circe hat die Kraft von { $god }, also kannst du sie nicht nutzen
santorini-too-long = das ist zu lang für einen Zug: Tippe ihn wie `ziehe b2 c3 baue c4`
santorini-not-a-square = { $quoted } ist kein Feld von A1 bis E5; { $usage }
santorini-not-a-move = { $quoted } ist kein Zug.
santorini-selene-dome = Selene baut so eine Kuppel nur neben ihrer Arbeiterin auf { $female }

## Santorini: a move that the rules refuse

santorini-refusal-out-of-turn = dein Zug ist dann schon zu Ende: Lass den Rest weg
santorini-refusal-wrong-step =
    { $step ->
        [offer] biete zuerst zwei Götter an, zwischen denen der Gegner wählt
        [choose] wähle zuerst einen Gott oder keinen
        [place] setze zuerst einen Arbeiter auf ein freies Feld
        [move] ein Zug beginnt mit dem Ziehen: Zieh einen Arbeiter und baue dann
        [move_after_build] du hast zuerst gebaut: Zieh jetzt diesen Arbeiter, aber nicht hinauf
        [move_after_force] du hast einen Gegner geschoben: Zieh jetzt den Arbeiter, der das getan hat
        [second_move] zieh denselben Arbeiter noch einmal oder verzichte, und baue dann
        [build] du hast gezogen: Baue jetzt neben diesem Arbeiter
        [second_build] baue ein zweites Mal oder verzichte, um den Zug zu beenden
        [extra_build] baue oder verzichte, um den Zug zu beenden
        [remove] nimm neben dem Arbeiter, der nicht gezogen ist, einen Block weg oder verzichte
        [extra_move] du hast einen Extrazug: Zieh einen Gegner oder verzichte
       *[over] die Partie ist aus
    }
santorini-refusal-god-taken = der Gegner hat { $god }: Wähle einen anderen Gott oder keinen
santorini-refusal-no-worker = auf { $at } hast du keinen Arbeiter: Deine stehen auf { $own }
santorini-refusal-other-worker = der Zug geht mit dem Arbeiter auf { $workers } weiter
santorini-refusal-too-far = { $to } liegt nicht neben { $near }: Wähle eines der Nachbarfelder
santorini-refusal-occupied = auf { $at } steht ein Arbeiter: Wähle ein freies Feld
santorini-refusal-domed = { $at } hat eine Kuppel: Wähle ein freies Feld
santorini-refusal-too-high = { $to } liegt auf Ebene { $level } und dein Arbeiter steht auf Ebene { $own }: Er steigt höchstens eine Ebene
santorini-refusal-barred = Athena ist aufgestiegen, also darfst du in diesem Zug nicht steigen: Bleib auf der Ebene oder steig ab
santorini-refusal-up-after-build = du hast vor dem Ziehen gebaut und darfst nicht steigen: Bleib auf der Ebene oder steig ab
santorini-refusal-no-landing = der Arbeiter auf { $at } hat hinter sich kein freies Feld: Wähle einen anderen Zug
santorini-refusal-no-build-left = danach könntest du nirgends bauen: Wähle einen anderen Zug
santorini-refusal-no-move-left = nach einem Bau auf { $at } könnte der Arbeiter nur noch steigen: Baue woanders oder zieh zuerst
santorini-refusal-back-to-start = der Arbeiter hat auf { $at } begonnen und darf nicht dorthin zurück: Zieh woandershin oder verzichte
santorini-refusal-no-second-build = { $god } kann jetzt nicht auf { $at } bauen, also baue woanders oder verzichte.
santorini-refusal-no-dome-power = unter Ebene 3 bauen nur Atlas und Selenes Arbeiterin eine Kuppel: Baue einen Block
santorini-refusal-dome-is-ordinary = auf Ebene 3 ist die Kuppel der normale Bau: Tippe `baue` und das Feld
santorini-refusal-no-walk-power = nur Hermes läuft: Zieh einen Arbeiter ein Feld weit
santorini-refusal-walk-needs-two = zum Laufen nennst du zwei verschiedene Felder, eines je Arbeiter, auch wenn einer stehen bleibt
santorini-refusal-no-path = deine Arbeiter können nicht nach { $to } laufen: Jeder bleibt auf seiner Ebene und umgeht Gegner und Kuppeln
santorini-refusal-not-in-deck = { $god } ist nicht im Kartensatz dieses Tisches: Wähle einen der zehn einfachen Götter
santorini-refusal-not-offered = { $god } steht nicht zur Wahl: Wähle eine der zwei angebotenen Karten
santorini-offer-a-god = beim Anbieten stehen zwei Götter zur Wahl: Biete einen an
santorini-choose-a-god = ohne Gott geht es hier nicht: Wähle eine der zwei angebotenen Karten
santorini-refusal-already-offered = { $god } wird schon angeboten: Biete einen anderen Gott an
santorini-refusal-never-meet = { $god } spielt nie gegen { $other }: Wähle einen anderen Gott
santorini-refusal-bad-placement = { $god } darf diesen Arbeiter nicht auf { $at } setzen: Wähle { $allowed }
santorini-refusal-frozen = { $god } hält deinen höheren Arbeiter auf { $at } fest: Nimm den anderen
santorini-refusal-bound = ein Arbeiter, der neben einem von { $god } beginnt, muss auch neben einem von ihnen enden
santorini-refusal-must-climb = { $god } zwingt dich zu steigen, wann immer du kannst, und in diesem Zug kannst du
santorini-refusal-domes-only = { $god } erlaubt neben ihren Arbeitern nur Kuppeln, also kommt auf { $at } kein Block
santorini-refusal-builds-banned = wegen { $god } könntest du danach nirgends bauen: Wähle einen anderen Zug
santorini-refusal-no-enemy = auf { $at } steht kein Gegner: Wähle { $enemy }
santorini-refusal-not-across = keiner deiner Arbeiter steht genau zwischen { $from } und { $to }: Ein Gegner wird gerade über einen hinweg geschoben
santorini-refusal-no-move-after-force = nach diesem Schieben könnte dein Arbeiter nicht ziehen und bauen: Schieb anders oder zieh einfach
santorini-refusal-no-block = auf { $at } liegt kein Block: Wähle ein anderes Feld oder verzichte

## Arriving

other-languages = Andere Sprachen: Tippe { $others }.
language-now = Die Sprache ist Deutsch. Für eine andere tippe { $others }.
language-unknown = die Sprache "{ $typed }" gibt es hier nicht: Wähle { $languages }
name-before-invitation = nenne zuerst deinen Namen, und tippe dann `{ $line }`
ask-name = Wie heißt du? (Schon bekannt? Tippe `anmelden` und dein Token oder deinen Code.)
greeting = Willkommen bei Parlor. Hier kannst du { $titles } spielen.
first-screen-play =
    sofort gegen { $bots ->
        [1] einen Bot
        [2] zwei Bots
        [3] drei Bots
       *[other] { $bots } Bots
    }: { $summary }
first-screen-list = die Tische, an denen du mitspielen oder zuschauen kannst
first-screen-help = alles Weitere, etwa ein Tisch für Freunde, und `farbe`
ask-join-code = Wie lautet der Zugangscode? (Mitglieder tippen `anmelden` und Token oder Code.)
token-line = Um als derselbe Spieler wiederzukommen: anmelden { $token }
name-not-code = War das dein Name und kein Code, tippe `name` davor.
code-taken-as-name = Das ist kein gültiger Code, also gilt es als dein Name.
ask-other-player = Du bist hier { $name } und hast Partien, die bei diesem Spieler bleiben. Willst du stattdessen der Spieler des Codes werden?
ask-recovery = Ein neuer Notfallcode macht jeden früheren ungültig. Willst du einen erstellen?
ask-sign-out = Deine anderen Geräte und die dort gespeicherten Tokens gelten dann nicht mehr. Willst du sie abmelden?
signed-others-out = Deine anderen Geräte sind abgemeldet. Falls jemand deinen Notfallcode haben könnte, ersetzt ihn `notfallcode`.
signed-out = Ein anderes deiner Geräte hat dieses abgemeldet, also gilt sein Token nicht mehr. Um wiederzukommen, hol dir dort einen Code oder nimm deinen Notfallcode.
goodbye = Auf Wiedersehen.
earlier-token = Um wieder { $name } zu sein, tippe: anmelden { $token }
renamed = Du heißt jetzt { $name }.
welcome = Willkommen, { $name }.
welcome-back = Willkommen zurück, { $name }.
invite-link-or-telnet = Freunde kommen über diesen Link oder per telnet:
invite-link = Freunde kommen über diesen Link:
invite-telnet = { $telnet }, und dann: { $command }
invite-join-code = Wer neu auf diesem Server ist, braucht auch den Zugangscode.
link-code = Dein Code ist { $code }. Er gilt einmal, zehn Minuten lang.
recovery-code = Dein Notfallcode ist { $code }.
recovery-save = Speichere ihn jetzt: Er wird nicht wieder gezeigt und gilt bis zum nächsten.
code-use = Öffne auf dem anderen Gerät diesen Link, oder tippe in telnet den Code als Name:
code-secret = Wer ihn nutzt, gilt als du: Halte ihn geheim. Für Freunde gibt es `einladen`.
replay-link = Hier kannst du die Partie nachspielen:

## Names and times

bot-name =
    { $level ->
        [random] Bot Zufall
        [easy] Bot Leicht
        [medium] Bot Mittel
       *[hard] Bot Schwer
    }
misleading-names = du, dir, dich, dein, deine, niemand
nobody = niemand
time =
    { $unit ->
        [day] { $count ->
                [one] { $count } Tag
               *[other] { $count } Tage
            }
        [hour] { $count ->
                [one] { $count } Stunde
               *[other] { $count } Stunden
            }
        [minute] { $count ->
                [one] { $count } Minute
               *[other] { $count } Minuten
            }
       *[second] { $count ->
                [one] { $count } Sekunde
               *[other] { $count } Sekunden
            }
    }
time-left = noch { $time }
time-ago =
    { $unit ->
        [day] { $count ->
                [one] vor { $count } Tag
               *[other] vor { $count } Tagen
            }
       *[other] vor { time }
    }
# The words of settings that are shown with a capital.
setting-nouns = Punkte Siegpunkte Handlimit Zuglimit Züge Karten Straßen Insel Räuber Sieben Runde Runden Götter Kartensatz Uhr Rücknahme Startwert Wahl Zufall
setting-rated = gewertet

## A command that cannot be read or done

name-the-game = nenne das Spiel: { $commands }
name-needs-name = tippe auch deinen neuen Namen, etwa `name Ada`
json-too-late = diese Verbindung nimmt getippte Befehle: Ein Programm sendet sein JSON als erste Zeile einer neuen
size-usage = tippe Spalten und Zeilen, etwa `größe 100 40`
quick-usage = die Suche spielt nach den Standardregeln: Nenne nur das Spiel und die Spielerzahl, etwa `suche { $game } 2`
table-usage = `{ $verb }` braucht eine Nummer aus `liste`, einen Link oder die Kennung eines Tisches aus 10 Buchstaben und Ziffern
resume-usage = tippe `anmelden` und deinen Code, etwa k7m2-q9xw, oder dein Token aus 26 Buchstaben und Ziffern
color-usage = tippe `farbe an` oder `farbe aus`
remove-usage = nenne einen Platz oder seinen Spieler, etwa `entferne 2`
ban-usage = nenne einen Spieler oder einen Platz, etwa `verbanne 2`
set-usage = nenne die Einstellungen, etwa `einstellen uhr 2m, rücknahme`: `hilfe neu` nennt alle
undo-usage = tippe nur `zurück`, und noch einmal, um weiter zurückzugehen
seat-usage = nenne einen deiner Plätze oder seinen Spieler, etwa `platz 2`
say-usage = tippe auch deine Worte, etwa `sag viel Glück`
rematch-usage = tippe `revanche` oder `revanche nein`
type-alone = tippe nur `{ $verb }`
count-usage = tippe nur `{ $verb }`, oder etwa `{ $verb } 100`
tournament-usage = `turnier` braucht eine Nummer aus `turniere`, einen Link oder `neu`, `teilnehmen`, `verlassen`, `hinzufügen`, `entferne`, `start`, `absagen` oder `runde`: siehe `hilfe turnier`
tournament-remove-usage = nenne einen Teilnehmer, etwa `turnier entferne Ada`
tournament-round-usage = nenne die Runde, etwa `turnier runde 1`
tournament-level = eine Stufe ist keine Einstellung: `turnier hinzufügen { $level }` meldet einen Bot an
tournament-settings = in einem Turnier gibt es weder `rücknahme` noch `startwert`, `abwesend` oder `jeder startet`
too-many-settings = das sind zu viele Einstellungen: `hilfe neu` nennt alle
level-no-setting = eine Stufe ist keine Einstellung: `bot { $level }` holt einen Bot dazu
absent-usage = tippe `abwesend warten` oder `abwesend vertretung`
setting-lacks-number = einer Einstellung fehlt ihre Zahl, wie in `3 spieler` oder `uhr 90s`
unknown-setting = { $title } kennt keine Einstellung oder Stufe "{ $word }": `hilfe neu` nennt alle
slow-usage = gib einer Fernpartie die Zeit für einen Zug, etwa `uhr 3d`
lock-usage = tippe nur `sperren`, sobald alle da sind
no-help = zu "{ $word }" gibt es keine Hilfe: `hilfe` nennt die Befehle und `regeln` die Züge eines Spiels.
game-alone = tippe `spiele { $game }` für eine Partie gegen Bots, oder `neu { $game }` für Freunde
unknown-command =
    { $in_game ->
        [yes] unbekannter Befehl oder Zug "{ $word }".
       *[no] unbekannter Befehl "{ $word }".
    }
advice-in-game = Tippe `züge`, `regeln` oder `hilfe`, oder zum Chatten `sag` und deine Worte
advice-before-game = Die Partie hat noch nicht begonnen. Tippe `hilfe` oder `wer`
advice-in-lobby = Tippe `hilfe`, `spiele { $game }` oder `liste`
colors =
    { $on ->
        [yes] Die Farben sind an.
       *[no] Die Farben sind aus.
    }
no-further-page = es gibt keine weitere Seite von `liste`, `meine` oder `partien`
quick-cancelled = Du suchst keine Gegner mehr.
resume-needs-token = tippe `anmelden` und dein Token oder deinen Code
past-game-usage = `{ $verb }` gibt es erst nach dem Ende einer Partie: Tippe `partien` und dann `{ $verb } 1`
screen-size = Der Bildschirm hat { $columns } Spalten und { $rows } Zeilen.
number-usage = tippe `mitspielen { $number }` oder `zuschauen { $number }`
nothing-to-cancel = es gibt nichts abzubrechen
nothing-played = Es wurde nichts gespielt.
nothing-to-answer = es gibt nichts zu beantworten
no-rematch = niemand bietet eine Revanche an
rematch-starts = Die Revanche beginnt.
hide-usage = `verbergen` ist für offene Karten an einer geteilten Tastatur
no-score = dieses Spiel zählt keine Punkte
no-costs = in diesem Spiel kostet nichts etwas
not-over = die Partie ist noch nicht aus
seat-not-here = dieser Platz wird nicht an dieser Tastatur gespielt: `wer` zeigt die Plätze
guest-host-only = nur der Gastgeber darf einen Gast dazusetzen
no-free-seat = kein Platz ist frei: `entferne` macht einen frei
not-paused = niemand hat die Partie angehalten
no-clock = dieser Tisch hat keine Uhr
is-over = die Partie ist aus
standin-usage = nenne einen Platz oder seinen Spieler, etwa `vertretung 2`
ask-leave = `gehen` gibt diese Partie auf, `wegsehen` und `schluss` behalten deinen Platz. Willst du aufgeben?
no-table = du bist an keinem Tisch: Tippe { $play } oder `liste`
quick-in-game = du bist in einer Partie: Spiel sie zu Ende oder tippe `aufgeben`, bevor du Gegner suchst
not-in-list = die letzte Liste hat diese Nummer nicht: `liste` zeigt die Tische
name-a-table = nenne einen Tisch, etwa `{ $verb } 1` nach `liste`
other-seat-kept = Dein Platz in der anderen Partie bleibt dir.
other-table-open = Dein anderer Tisch bleibt offen. Zurück kommst du mit: mitspielen { $table }
other-seat-free = Dein Platz am anderen Tisch ist wieder frei.
unwatched = Du siehst den Tisch nicht mehr. Tippe `meine`, `spiele`, `liste` oder `hilfe`.
seat-kept = Dein Platz bleibt dir.
go-back = Zurück kommst du mit: mitspielen { $table }
ask-yes-or-no = { $text } Tippe `ja` oder `nein`.
offer-after-question = Nichts ist geschehen, weil nach der Frage ein Angebot kam. Beantworte es oder tippe deinen Befehl noch einmal.
nothing-done = Nichts ist geschehen.

## The host's tools

nobody-there = niemand hat diesen Platz oder Namen: `wer` zeigt, wer hier ist
ask-ban =
    { $is_playing ->
        [yes] Willst du { $name } verbannen? Die Person verliert diese Partie und kann nie an diesen Tisch zurück.
       *[no] Willst du { $name } verbannen? Die Person kann nie an diesen Tisch zurück.
    }
settings-too-late = Einstellungen lassen sich nur vor dem Start ändern
settings-saved = Die Einstellungen sind gespeichert.
locked-already = der Tisch ist schon gesperrt: `entsperren` öffnet ihn
not-locked = der Tisch ist nicht gesperrt
paused-already = die Partie ist schon angehalten: Mit `weiter` geht es weiter
ask-give-seat = Willst du den Platz an { $new } geben? Dann kann { $former } ihn nicht zurücknehmen.
watchers-ban = `verbanne w1` schickt jemanden weg.
watchers-ban-or-seat = `verbanne w1` schickt jemanden weg, `gib platz { $seat } an w1` vergibt den Platz.
new-watchers = Neu unter den Zuschauern: { $names }.
new-watchers-and-seat = { new-watchers } `gib platz { $seat } an NAME` lässt jemanden mitspielen.
no-watchers = Niemand schaut zu.
watchers-cut = Nur die ersten { $max_named } werden genannt.
watching = Zuschauer: { $names }
give-no-watcher = niemand schaut zu: Wer später kommt, folgt dem Link aus `einladen` und schaut zu
give-no-seat = kein Platz lässt sich vergeben, weil an keinem ein Bot spielt
give-usage = nenne einen Platz und einen Zuschauer, etwa `gib platz { $seat } an NAME`: `wer` zeigt beides
more-watchers = weitere in `zuschauer`

## A table

table-paused = Die Partie ruht, bis ein Spieler zurückkommt.
table-locked = Der Tisch ist gesperrt: Niemand Neues kann mitspielen oder zuschauen.
table-called-off = Der Tisch wurde abgesagt.
resign-choice = `aufgeben { $seat }` für { $name }
resign-who = sag, wer aufgibt: { $choices }
resign-usage = tippe nur `aufgeben`
seat-free = frei
join-to-sit = Tippe `mitspielen`, um Platz zu nehmen.
watcher-count = { $count } Zuschauer
table-heading = Tisch { $table }: { $details }
rules-and-help = `regeln` erklärt { $title }, und `hilfe` nennt die Befehle.
next-rematch = Die Revanche beginnt, wenn alle angenommen haben. `gehen` sagt sie ab, und ihr Gastgeber kann mit `entferne` den Platz von Fehlenden räumen.
next-watching = Du schaust zu. Tippe `mitspielen`, um Platz zu nehmen.
next-host = Warten, bis der Gastgeber die Partie startet.
next-more-players = Warte auf Freunde oder hol einen `bot` (leicht, mittel, schwer). Dann: `start`.
next-start-or-wait = Tippe `start`, um zu beginnen, warte auf weitere Spieler oder hol einen `bot`.
next-start = Alle Plätze sind besetzt. Tippe `start`, um zu beginnen.
remark-you = du
remark-bot = Bot
remark-program = Programm
remark-host = Gastgeber
remark-away = abwesend
remark-not-accepted = hat noch nicht angenommen
remark-stand-in = ein Bot vertritt
table-now = Für den Tisch gilt jetzt: { $settings }, { $seats } Plätze.
table-open = Der Tisch ist wieder offen.
now-host = Du bist jetzt Gastgeber dieses Tisches.
game-starts = Die Partie beginnt. `regeln` erklärt { $title }.
game-goes-on = Die Partie geht weiter.
seat-freed = Der Gastgeber hat deinen Platz geräumt.
seat-given-away = Der Gastgeber hat deinen Platz an { $name } gegeben. Du schaust zu.
takes-seat = { $name } nimmt Platz { $number } ein.
leaves-seat = { $old_name } verlässt Platz { $number }.
takes-seat-from = { $name } übernimmt Platz { $number } von { $old_name }.
is-renamed = { $old_name } heißt jetzt { $name }.
accepts-rematch = { $name } nimmt an.
is-here = { $name } ist da.
is-away = { $name } ist weg. { $then }
away-rated = Spielt am Ende noch ein Bot für dich, verlierst du diese gewertete Partie.
away-waiting = Die Partie kann ohne dich beginnen, und `meine` zeigt, wann es so weit ist.
away-paused = Die Partie ist angehalten. Sobald es weitergeht, gilt: { $meanwhile }
away-slow = { $rule } `meine` zeigt, wann du dran bist.
away-tournament = Deine Uhr läuft weiter, und bleibst du { $grace } weg, verlierst du diese Partie.
away-alone = Die Partie ruht, bis du zurück bist.
away-stand-in = Bleibst du { $grace } weg, spielt ein Bot für dich, bis du zurück bist.
away-wait = Die Partie wartet auf dich, aber bleibst du { $grace } weg, darf der Gastgeber einen Bot für dich spielen lassen.
away-clock-stand-in = Deine Uhr läuft weiter. Ist sie abgelaufen und warst du { $grace } weg, spielt ein Bot für dich, bis du zurück bist.
away-clock-wait = Deine Uhr läuft weiter und zieht für dich, wenn sie abläuft. Nach zwei solchen Zügen in Folge spielt ein Bot für dich, bis du zurück bist.
other-away-forfeit = Wer länger als { $grace } wegbleibt, verliert.
other-away-clock = Die Uhr läuft weiter.
other-away-stand-in = Dauert das { $grace }, springt ein Bot ein.
other-away-call = Die Partie wartet. Dauert das { $grace }, ruft `vertretung { $number }` einen Bot.
other-away-wait = Die Partie wartet.
slow-rule = Die Partie geht weiter, während du weg bist, und je Zug hast du { $time }. Läuft deine Zeit ab, zieht die Uhr für dich, und beim dritten Mal in Folge verlierst du.
rematch-offered-by = Eine Revanche wartet, angeboten von { $who }. Tippe `revanche` oder `revanche nein`.
rematch-offered = Eine Revanche wartet. Tippe `revanche` oder `revanche nein`.
rematch-called-off = Die Revanche wurde von { $who } abgesagt.
rematch-lapsed = Das Angebot einer Revanche ist verfallen.
rematch-another = { $what } `revanche` bietet eine neue an.
rematch-own = Du hast eine Revanche angeboten. `revanche` nimmt deinen Platz dort wieder ein, und `revanche nein` zieht sie zurück.
rematch-waits = Die Revanche wartet auf { $names }. `revanche nein` zieht sie zurück, und `mitspielen { $table }` geht an ihren Tisch.
shutdown = Der Server fährt herunter. Die Partien sind gespeichert und gehen danach weiter.
banned =
    { $was_playing ->
        [yes] Der Gastgeber hat dich von diesem Tisch verbannt, also hast du verloren.
       *[no] Der Gastgeber hat dich von diesem Tisch verbannt.
    }
replaced = Du sitzt jetzt über eine andere Verbindung am Tisch, diese schaut nur zu.
replaced-advice = Tippe `mitspielen`, um wieder von hier zu spielen.
rolled-back = Der Server hat die letzten Änderungen an diesem Tisch verloren. So steht es nun:
what-next = Tippe `spiele`, `liste` oder `hilfe`.
table-gone = Der Server hat diesen Tisch nicht mehr. Tippe `spiele`, `liste` oder `hilfe`.
quick-failed = Du suchst keine Gegner mehr. `suche` versucht es erneut.
quick-ready = Deine Gegner sind gefunden.
after-tournament-game = Eine nächste Partie kommt von selbst. Tippe `tabelle`, `analyse` oder `verlauf`.
after-game = Tippe `revanche`, `analyse`, `stand`, `verlauf`, `spiele` oder `schluss`.
after-game-without-analysis = Tippe `revanche`, `verlauf`, `spiele` oder `schluss`.
after-watching = Tippe `spiele`, `liste` oder `schluss`.
quick-nobody = Noch ist niemand da. Warte weiter, oder tippe `bots`, um gegen Bots zu spielen.
clock-warning = Du hast noch { $time }.
quick-looking = Eine gewertete Partie { $title } wird gesucht. `abbrechen` beendet die Suche.
quick-looking-for = Eine gewertete Partie { $title } für { $seats } wird gesucht. `abbrechen` beendet das.
left =
    { $gives_up ->
        [yes] Du hast aufgegeben und bist gegangen.
       *[no] Du hast den Tisch verlassen.
    } { what-next }
no-program-rating = Noch kein Programm hat eine Wertung in { $title }.
have-banned = Du hast { $name } von diesem Tisch verbannt.
after-stale = Tippe `brett` oder `züge`, um den Stand zu sehen.
after-refusal = Es wurde nichts gespielt. `züge` zeigt, was du tun kannst.
mine-again = Tippe `meine`, um es erneut zu versuchen.
only-ban = Jetzt schickt nur noch `verbanne` einen Spieler weg.
type-watch = Tippe: zuschauen { $table }

## Lists

list-empty = Kein Tisch ist offen. Tippe `spiele { $game }`, oder `neu { $game }` für einen eigenen.
list-advice = Tippe `mitspielen 1`, um Platz zu nehmen, oder `zuschauen 1`.
history-empty = Du hast noch keine Partie beendet.
history-advice = `nachspielen 1` gibt den Link zu einer Partie, `analyse 1` ihre Fehler.
list-free = { $free } frei
history-draw = Remis
history-running = läuft
history-goes-on = Sie geht ohne dich weiter.
history-goes-on-watch = Sie geht ohne dich weiter: `zuschauen { $number }`.
leaderboard-columns = { "  " }Wert Spiele  Siege
provisional = vorläufig
list-locked = gesperrt
list-full = voll
list-paused = angehalten
list-playing = läuft
mine-empty = Du hast keine offene Partie. Tippe `spiele`, `neu` oder `liste`.
mine-advice = Tippe `mitspielen 1`, um zu einer zu gehen.
history-no-result = abgesagt
history-shared = geteilt
history-won = gewonnen
history-lost = verloren
history-result = Ergebnis: { $summary }
next-page = { $advice } `mehr` zeigt die nächste Seite.
leaderboard-empty = Noch hat niemand eine Wertung in { $title }. `suche { $game }` spielt gewertet.
own-rating = Deine Wertung in { $title } ist { $rating }{ $remark }.
mine-here = dieser Tisch
mine-asked = { $turn }, und du kannst ein Angebot beantworten
mine-ended = { $game } ist für dich zu Ende. `partien` sagt, wie.
mine-turn = In { $game } bist du dran{ $left }. Tippe: mitspielen { $id }
mine-heading = An diesen Tischen hast du einen Platz:
mine-game = { $title } mit { $names }
mine-rematch = eine Revanche, die `mitspielen` annimmt
mine-not-started = nicht begonnen
mine-paused = angehalten von { $name }
mine-your-turn = DU BIST DRAN
mine-waiting = wartet auf { $names }
program =
    { $busy ->
        [yes] { $name } spielt { $games } (ausgelastet)
       *[no] { $name } spielt { $games }
    }
bot-usage = Ein Bot ist zufall, leicht, mittel oder schwer, etwa `bot leicht`, oder einer aus `programme`.
programs-empty = Hier wartet kein Programm auf Partien. Die eingebauten Bots sind immer da.
programs-advice = An deinem Tisch holt `bot 1` oder `bot` und ein Name eines dazu.
analysis-wait = Die Partie wird analysiert. Das dauert ein paar Sekunden.
analysis-clean = Die Analyse hat keinen klaren Fehler gefunden.
analysis-heading = Die schlechtesten Züge, mit der Gewinnchance, die jeder verschenkt hat:
analysis-mistake = Zug { $number }, { $name }, { $loss }%: { $played }. Besser: { $better }.
analysis-luck = So viel hat das Glück zur Chance jedes Spielers beigetragen: { $luck }.

## Chat

chat-earlier-count =
    { $count ->
        [one] `chatverlauf` zeigt { $count } frühere Zeile.
       *[other] `chatverlauf` zeigt { $count } frühere Zeilen.
    }
chat-earlier = früher
chat-empty = Hier wurde noch nichts gesagt. Tippe `sag` und deine Worte.
chat-all = `chatverlauf alle` zeigt alle { $count } Zeilen.
muted-all = Der ganze Chat ist stumm. `laut` holt ihn zurück.
muted = Du hörst { $name } nicht mehr. `laut` macht das rückgängig.
mute-nobody = Niemand mit diesem Namen sitzt oder sprach hier. `stumm` allein gilt für alle.
unmuted-all = Du hörst alle.
unmuted = Nicht mehr stumm. `laut` allein holt auch die anderen zurück.
unmute-nobody = Niemand mit diesem Namen ist stumm. `laut` allein holt alle zurück.

## A running game. Scripts rely on the starts of `your-move` and `game-over`, so nothing else begins as they do

turns-elsewhere =
    { $count ->
        [one] An einem anderen Tisch bist du dran: Tippe `meine`.
       *[other] An { $count } anderen Tischen bist du dran: Tippe `meine`.
    }
fell-behind =
    Deine Verbindung lag { $events ->
        [one] { $events } Ereignis
       *[other] { $events } Ereignisse
    } zurück. `verlauf` zeigt die neuesten.
log-by-clock = [Uhr] { $event }
log-by-stand-in = [Vertretung] { $event }
note-seat-given = { $name } übernimmt von { $former }.
note-seat-of-bot = { $name } übernimmt von einem Bot.
note-host = Der Gastgeber
note-timed-out = Für { $name } ist die Zeit abgelaufen.
note-stand-in = Ein Bot springt für { $name } ein.
note-returned = { $name } nimmt den Platz wieder ein.
note-resigned = { $name } gibt auf.
note-forfeited = { $name } hat dreimal in Folge die Zeit überschritten und verliert.
note-stayed-away = { $name } ist weggeblieben und verliert.
note-banned = { $name } wird vom Gastgeber verbannt und verliert.
note-paused = { $name } hält die Partie an.
note-unpaused = { $name } beendet die Pause.
note-undone = { $name } nimmt einen Zug zurück.
note-rolled-back = Der Server hat einige Züge verloren, und es geht von hier aus weiter.
own-timed-out-slow = Deine Zeit ist um, { $name }, also hat die Uhr für dich gezogen. Beim dritten Mal in Folge verlierst du.
own-timed-out = Deine Zeit ist um, { $name }, also hat die Uhr für dich gezogen.
own-stand-in = Jetzt spielt ein Bot für dich, { $name }. Mit `mitspielen` übernimmst du wieder.
own-seat-given = Der Gastgeber hat dir Platz { $seat } gegeben. `regeln` erklärt das Spiel.
undone =
    { $more ->
        [0] { $note } Zurückgenommen: { $undone }
       *[other] { $note } Zurückgenommen: { $undone } (Und { $more } mehr.)
    }
more-in-log = (Mehr in `verlauf`.) { $text }
played-for-you = Diese Züge wurden für dich gemacht:
log-empty = Noch ist nichts geschehen.
pass-keyboard = Gib die Tastatur an { $name } weiter.
moves-hint = `züge` zeigt die Auswahl.
waiting-for = Warten auf { $due }{ $clock }.
undo-hint = `zurück` nimmt den Zug zurück.
undo-hint-for = `zurück` nimmt den Zug von { $name } zurück.
may-abort = Bis alle gezogen haben, sagt `absagen` diese gewertete Partie ab.
no-cards = in diesem Spiel hast du keine Karten
hand-hidden = Wenn nur { $name } hinsieht, tippe `hand` für die Karten und Züge.
let-answer = Damit { $name } antworten kann, tippe `platz { $number }`.
bot-plays = Ein Bot spielt für dich. Mit `mitspielen` übernimmst du wieder.
your-move = Du bist dran, { $name }{ $clock }.
time-to-answer = Du hast { $time } für deine Antwort.
array-refused = das klassische Protokoll lehnt dieses Array ab und sagt auf Englisch: { $detail }
changed-as-typed = Es wurde nichts gespielt: Die Partie hat sich beim Tippen geändert. Lies nach und antworte neu.
moves-advice = Tippe eine Nummer aus dieser Liste oder die Worte.
moves-advice-first = Tippe eine Nummer aus dieser Liste oder die Worte. 1 ist der erste Eintrag.
list-outdated = Es wurde nichts gespielt: Die Liste ist veraltet. Tippe noch einmal `züge`.
move-gone = Es wurde nichts gespielt: Der Zug geht nicht mehr. Tippe noch einmal `züge`.
number-repeated = Dein letzter Zug war auch { $number }, und jetzt ist das ein anderer Zug.
not-a-listed-move = Diesen Zug gibt es in der Liste nicht.
list-first = Es wurde nichts gespielt. Tippe `züge` und dann eine Nummer aus der Liste.
hint = Der schwere Bot würde spielen: { $commands }
hint-outdated = Die Partie ist weitergegangen. Tippe noch einmal `tipp`.
over-advice = Die Partie ist aus. Tippe `revanche`, oder `spiele` für eine andere.
only-watching = Du schaust bei dieser Partie zu und kannst nicht ziehen.
ask-anyway =
    { $warning }
    Trotzdem? Tippe `ja` oder `nein`.

## The end of a game

game-over = Spielende
remark-forfeit =
    { $how ->
        [resigned] aufgegeben
        [banned] verbannt
        [timed_out] Zeit verpasst
       *[stayed_away] weggeblieben
    }
end-forfeits =
    { $how ->
        [resigned] { $count ->
                [one] { $names } hat aufgegeben.
               *[other] { $names } haben aufgegeben.
            }
        [banned] { $count ->
                [one] { $names } wurde verbannt.
               *[other] { $names } wurden verbannt.
            }
        [timed_out] Für { $names } lief dreimal in Folge die Zeit ab.
       *[stayed_away] { $count ->
                [one] { $names } ist weggeblieben.
               *[other] { $names } sind weggeblieben.
            }
    }
end-draw = Niemand gewinnt, die Partie endet unentschieden.
end-win = { part-wins }.
end-resignation = { part-wins } durch Aufgabe.
end-forfeit = { part-wins } kampflos.
end-aborted = Niemand gewinnt, weil die Partie abgesagt wurde.
end-expired = Niemand gewinnt, weil niemand zur Partie zurückkam.
end-place = Rang { $place }: { $name }
remark-rating = Wertung { $change }
remark-stood-in = ein Bot sprang ein
remark-took-over = übernahm von { $name }

## Tournaments

no-tournament = wähle zuerst ein Turnier: `turniere` nennt sie
ask-withdraw = Willst du das Turnier verlassen? Sobald es läuft, ist das endgültig.
tournament-started = Das Turnier hat begonnen.
ask-abort-tournament = Willst du das Turnier für alle absagen?
no-such-tournament-number = diese Nummer gibt es nicht: `turniere` nennt sie
tournament-name = { $title }-Turnier
no-such-entrant = kein Teilnehmer heißt so: `tabelle` zeigt alle
tournament-game-elsewhere = Deine Turnierpartie hat begonnen, und ihre Uhr läuft. Tippe: mitspielen { $table }
tournament-game-begins = Deine Turnierpartie beginnt.
tournament-line = { $name }: { $game }, { $count } Teilnehmer, { $progress }
tournaments-empty = Kein Turnier ist offen. `turnier neu { $game }` legt eines an.
tournaments-advice = `turnier 1` zeigt eines, und `turnier neu { $game }` legt eines an.
standings = Tabelle
standings-columns = Punkte Feinwert Spiel Sieg
remark-forfeits = { $count } kampflos
remark-left = ausgestiegen
round-begun =
    { $sits_out ->
        [yes] Runde { $round } von { $rounds } hat begonnen, und du setzt aus.
       *[no] Runde { $round } von { $rounds } hat begonnen.
    } `turnier runde { $round }` nennt ihre Partien.
entrant-changed =
    { $enters ->
        [yes] { $name } nimmt am Turnier teil.
       *[no] { $name } hat das Turnier verlassen.
    }
remark-forfeited = kampflos verloren
pairing-by-score =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } nach Punktstand gepaart
pairing-everyone = jeder gegen jeden
tournament-heading = Turnier { $name }, von { $organiser }: { $title } für { $seats }, { $pairing }, { $time } je Zug; { $progress }.
round-empty = Runde { $round } hat keine Partien.
round-advice = Tippe `zuschauen 1`, oder `nachspielen 1`, sobald die Partie aus ist.
tournament-next-enter-or-start = `turnier teilnehmen` meldet dich an, `turnier hinzufügen schwer` einen Bot, und `turnier start` beginnt.
tournament-next-start = `turnier hinzufügen schwer` meldet einen Bot an, und `turnier start` beginnt.
tournament-next-enter = Tippe `turnier teilnehmen`, um mitzumachen.
tournament-next-wait = Bleib verbunden: Deine Partien kommen von selbst.
tournament-no-games = Es wurde keine Partie gespielt.
tournament-next-round = `turnier runde { $round }` nennt die Partien dieser Runde.
progress-open = offen für Anmeldungen
progress-round = Runde { $round } von { $rounds }
progress-over = beendet
progress-called-off = abgesagt

## The server's errors. `error-` is followed by the reason, and the arguments are its parameters

action-of-line = Aktion { $number } dieser Zeile: { $text }
refused-with-reason = der Server hat das abgelehnt ({ $reason })
no-such-table = diesen Tisch gibt es nicht: `liste` zeigt die öffentlichen
seats-must-be = in { $title } gibt es genau { $max } Plätze, nicht { $value }
part-request =
    { $request ->
        [start] die Partie starten
        [add_bot] einen Bot dazuholen
        [remove] einen Platz räumen
        [abort] die Partie absagen
        [stand_in] an diesem Tisch eine Vertretung rufen
        [configure] die Einstellungen ändern
        [pause] die Partie anhalten
        [give_seat] einen Platz vergeben
       *[ban] einen Spieler verbannen
    }
part-limited =
    { $of ->
        [connections] Verbindungen
        [tables] Tischen
        [http_requests] HTTP-Anfragen
        [new_players] neuen Spielern
        [links] Gerätecodes und Abmeldungen
        [new_tables] neuen Tischen
        [slow_tables] neuen Fernpartien
        [new_tournaments] neuen Turnieren
        [available_bots] verfügbaren Bots
        [hints] Tipps
        [analyses] wartenden Analysen
        [chat_lines] Chatzeilen
        [game_mebibytes] MiB an Spielverläufen
       *[buffered_kibibytes] KiB an ungelesenen Daten
    }
error-bad-cursor = diese Seite hat die Liste nicht: Tippe noch einmal `liste`, `meine` oder `partien`
error-unknown-game = das Spiel "{ $game }" gibt es nicht: Wähle { $games }
error-seats-out-of-range = in { $title } gibt es { $min } bis { $max } Plätze, nicht { $value }
error-clock-out-of-range = die Uhr muss für einen Zug { $min } bis { $max } geben
error-pace-out-of-range = das Tempo muss zwischen { $min } und { $max } Millisekunden liegen, nicht bei { $value }
error-blank-name = ein Name braucht mindestens ein sichtbares Zeichen
error-blank-chat = eine Chatzeile braucht mindestens ein sichtbares Zeichen
error-no-such-seat = Platz { $seat } gibt es nicht: Die Plätze gehen hier von 1 bis { $seats }
error-seat-empty = auf Platz { $seat } sitzt niemand
error-cannot-ban = du kannst weder dich noch einen Bot verbannen, nur eine andere Person
error-rounds-out-of-range = die Zahl der Runden muss zwischen 1 und { $max } liegen, nicht bei { $value }
error-unknown-token = kein Spieler hat dieses Token: Prüfe es und tippe noch einmal `anmelden`
error-unknown-link-code = dieser Code ist falsch, benutzt, ersetzt oder älter als zehn Minuten: Hol dir auf deinem anderen Gerät einen neuen
error-join-code-needed = dieser Server ist nur für Mitglieder
error-wrong-join-code = das ist nicht der Zugangscode dieses Servers
error-members-only = { error-join-code-needed }
error-banned = der Gastgeber hat dich von diesem Tisch verbannt
error-table-locked = der Gastgeber hat diesen Tisch gesperrt: Bitte ihn, ihn zu `entsperren`
error-had-another-seat = an { $name } kann nur Platz { $seat } gehen, auf dem die Person in dieser Partie schon saß
error-host-cannot-take-seat = Platz { $seat } gehörte einer anderen Person, also darf der Gastgeber ihn nicht nehmen und ihre Karten sehen
error-unknown-table = den Tisch { $table } gibt es nicht: `liste` zeigt die öffentlichen
error-unknown-record = keine beendete Partie hat die Kennung "{ $table }"
error-unknown-tournament = dieses Turnier gibt es nicht: `turniere` zeigt die öffentlichen
error-all-seats-taken = alle { $seats } Plätze sind besetzt: Du kannst `zuschauen`
error-seat-taken = Platz { $seat } ist besetzt, aber Platz { $free } ist frei
error-too-late-to-join = die Partie hat begonnen, also ist kein Platz frei: Du kannst `zuschauen`
error-seat-given-away = der Gastgeber hat deinen Platz an { $name } gegeben: Du kannst `zuschauen`
error-spectator-limit = dieser Tisch hat seine Grenze von { $limit } Zuschauern erreicht
error-entrant-limit = dieses Turnier hat seine Grenze von { $limit } Teilnehmern erreicht
error-host-only = nur der Gastgeber darf { part-request }
error-already-seated = nur der Gastgeber darf weitere Plätze einnehmen, und du hast Platz { $seat }
error-owner-only = das darf nur, wer diesen Tisch eröffnet hat, und die Person kann zurückkommen
error-organiser-only = das darf nur der Veranstalter des Turniers
error-no-seat = du hast an diesem Tisch keinen Platz und schaust nur zu
error-not-your-seat = das ist nicht dein Platz: Du hast Platz { $own }
error-seat-held-elsewhere = diese Verbindung hält deinen Platz nicht: `mitspielen` holt ihn zurück
error-no-seat-to-give-up = { error-no-seat }
error-not-at-table = du bist nicht an diesem Tisch: Tippe zuerst `mitspielen` oder `zuschauen`
error-not-a-player = das dürfen nur die Spieler und der Gastgeber
error-not-your-turn = du bist nicht dran: Die Partie wartet auf { $names }
error-must-come-last = damit muss die Zeile enden, weil alles Weitere vom Zufall abhängt
error-already-acted = die Partie ging weiter, bevor das ankam, also wurde es nicht gespielt
error-undone-since = bevor das ankam, wurde ein Zug zurückgenommen, also ist nichts weiter geschehen
error-not-started = die Partie hat noch nicht begonnen: Der Gastgeber tippt `start`
error-already-started = die Partie hat schon begonnen
error-not-over = die Partie ist noch nicht aus
error-already-over = die Partie ist aus: `revanche` legt eine neue an
error-too-few-players = die Partie braucht { $needed } Spieler und hat { $seated }: Du kannst jemanden `einladen` oder einen `bot` holen
error-others-seated = eine laufende Partie lässt sich nicht absagen, solange eine andere Person mitspielt: Du kannst `aufgeben`
error-waiting-for-rematch = die Revanche wartet auf { $names }: Der Gastgeber kann mit `entferne` den Platz von Fehlenden räumen
error-has-clock = dieser Tisch braucht keine Vertretung: Seine Uhr zieht für alle, deren Zeit abläuft
error-already-played-by-bot = auf Platz { $seat } spielt schon ein Bot
error-still-playing = die Person auf Platz { $seat } ist da, und die Partie wartet nicht auf sie
error-too-early-for-stand-in = für eine Vertretung ist es zu früh: Warte { $wait_ms } und tippe noch einmal `vertretung { $seat }`
error-queued-elsewhere = du suchst jetzt über eine andere Verbindung nach Gegnern
error-rated-game = in einer gewerteten Partie darf niemand { part-request }
error-paused = die Partie ist von { $name } angehalten, bis ein Spieler `weiter` tippt
error-no-hints-at-table = Tipps gibt es nur in ungewerteten Partien gegen die eingebauten Bots, außerhalb von Turnieren
error-no-rematch-in-tournament = bei einer Turnierpartie gibt es keine Revanche
error-hints-off = dieser Server gibt keine Tipps
error-no-analysis = für dieses Spiel gibt es keine Analyse
error-too-long-to-analyse = diese Partie hat mehr als { $limit } Aktionen, zu viele für eine Analyse
error-undo-off = dieser Tisch erlaubt keine Rücknahme: Vor einer Partie kann der Gastgeber `einstellen rücknahme` tippen
error-nothing-to-undo = du hast keinen Zug zum Zurücknehmen
error-undo-after-chance = das lässt sich nicht zurücknehmen, weil gewürfelt oder eine Karte gezogen wurde
error-undo-after-secret = das lässt sich nicht zurücknehmen, weil es etwas Verdecktes gezeigt hat
error-undo-after-other = das lässt sich nicht zurücknehmen, weil { $name } seitdem gezogen hat
error-undo-after-timeout = das lässt sich nicht zurücknehmen, weil seitdem eine Uhr abgelaufen ist
error-undo-after-seat-given = das lässt sich nicht zurücknehmen, weil seitdem ein Platz vergeben wurde
error-seat-in-use = Platz { $seat } ist besetzt: Räume ihn zuerst mit `entferne { $seat }`
error-played-by-person = auf Platz { $seat } spielt eine Person, und vergeben lässt sich nur der Platz eines Bots
error-not-watching = diese Person schaut gerade nicht zu: `zuschauer` zeigt, wer es tut
error-player-has-no-seat = diese Person hat keinen Platz: Einen Zuschauer schickt nur `verbanne` weg
error-table-limit =
    dieser Tisch hat seine Grenze von { $limit } { $of ->
        [undos] Rücknahmen für einen Platz
        [pauses] Pausen
        [bans] Verbannungen
       *[seats_given] vergebenen Plätzen
    } erreicht
error-bot-unavailable = dieses Programm spielt das Spiel gerade nicht: `programme` zeigt, wer es tut
error-bot-busy = das Programm { $name } sitzt schon an so vielen Tischen, wie es schafft
error-bot-seated = das Programm { $name } hat schon einen Platz
error-tournament-started = das Turnier hat begonnen, also kann niemand mehr teilnehmen
error-tournament-over = das Turnier ist vorbei
error-too-few-entrants = das Turnier braucht { $needed } Teilnehmer und hat { $entered }: Lade jemanden ein oder melde einen Bot an
error-message-too-large = eine Zeile darf { $limit } KiB haben, und diese hat mehr
error-name-too-long = ein Name darf { $limit } Zeichen haben, und dieser hat { $length }
error-chat-too-long = eine Chatzeile darf { $limit } Zeichen haben, und diese hat { $length }
error-connection-table-limit = eine Verbindung darf an { $limit } Tischen sein: Du musst erst einen `verlassen`
error-analysis-limit = von deiner Adresse werden gerade { $limit } Partien analysiert: Frag wieder, wenn eine fertig ist
error-address-limit = deine Adresse hat ihre Grenze von { $limit } { part-limited } erreicht: Schließe erst etwas davon
error-address-rate = deine Adresse hat ihre Grenze von { $per_minute } { part-limited } je Minute erreicht: Warte einen Moment
error-chat-rate = der Chat ist auf { $per_second } Zeilen je Sekunde begrenzt: Warte einen Moment
error-slow-table-limit = du hast { $limit } Fernpartien eröffnet, die noch laufen, und mehr geht nicht: `meine` nennt deine Partien
error-tournament-limit = du veranstaltest { $limit } Turniere, die nicht vorbei sind, und mehr geht nicht: Beende erst eines oder sag es ab
error-subscription-limit = eine Verbindung darf { $limit } Turnieren folgen: Hör erst bei einem auf
error-player-rate = du hast deine Grenze von { $per_minute } { part-limited } je Minute erreicht: Warte einen Moment
error-too-many-guesses = es wurden zu viele falsche Codes versucht: Warte { $wait_ms } und versuch es erneut
error-server-limit = der Server hat seine Grenze von { $limit } { part-limited } erreicht: Versuch es später erneut
error-out-of-files = der Server hat seine Grenze an offenen Dateien erreicht: Versuch es später erneut
error-stopping = der Server fährt herunter: Verbinde dich gleich noch einmal
error-table-unreachable = der Tisch ist gerade nicht erreichbar: Versuch es gleich noch einmal
error-database-unavailable = der Server erreicht seine Datenbank gerade nicht: Versuch es gleich noch einmal
error-database-failing = die Datenbank lässt sich nicht beschreiben: Das Protokoll des Servers sagt, warum
error-nats-failing = dieser Knoten erreicht die anderen über NATS nicht: Das Protokoll des Servers sagt, warum
error-broken-game = diese Partie lässt sich nicht öffnen: Sie bleibt erhalten, und das Protokoll des Servers sagt, warum
error-broken-replay = diese Partie lässt sich nicht wiederholen: Das Protokoll des Servers sagt, warum
error-interrupted = der Server konnte das nicht zu Ende bringen: Versuch es noch einmal
error-connection-closed = die Verbindung ist geschlossen
error-idle = getrennt, weil du { $after_ms } still und an keinem Tisch warst: Verbinde dich neu

## Help

help-commands =
    Ein Spiel finden
      spiele SPIEL [STUFE]  gegen Bots: spiele { $first_game }, spiele { $last_game } schwer
      suche SPIEL [N]       gewertete Partie gegen andere Suchende; `abbrechen`
      neu SPIEL ...         ein Tisch für Freunde; Einstellungen: `hilfe neu`
      liste, meine          alle Tische oder deine; `mitspielen N`, `zuschauen N`
      turniere              die offenen; `hilfe turnier` erklärt ein eigenes
    Am Tisch
      bot [STUFE], gast     ein Bot (leicht bis schwer); jemand an dieser Tastatur
      start                 beginnt die Partie; mehr steht in `hilfe gastgeber`
      wer, einladen         wer hier ist, und der Link für Freunde
      sag TEXT              Chat; `stumm [NAME]` und `laut` wählen, wen du hörst
    In der Partie
      brett, hand, stand    das Brett, deine Karten, die Punkte; auch `kosten`
      züge, tipp, verlauf   deine Auswahl, ein Rat, was geschah; auch `regeln`
      aufgeben, gehen       gibt auf, und du schaust weiter zu oder gehst
      zurück, pause         nimmt einen Zug zurück; hält die Partie an; `absagen`
      ergebnis, revanche    wie es ausging; noch einmal mit denselben Leuten
    Du und deine `sprache`
      partien, analyse N    deine alten Partien; `nachspielen N`, `rangliste`
      link, token           als derselbe Spieler auf einem anderen Gerät oder später
      name, farbe, größe    ändert deinen Namen, die Farben, die Bildschirmgröße
      schluss               trennt die Verbindung, dein Platz bleibt dir
    `hilfe` und ein Wort erklärt Befehl, Zug oder Karte, etwa `hilfe aufgeben`.
help-settings =
    `neu SPIEL`, `spiele SPIEL` und am Tisch `einstellen` nehmen diese Angaben:
      3 spieler           { $seats }
      leicht              Bots auf den übrigen Plätzen: auch zufall, mittel, schwer
      uhr 90s             die Zeit je Zug; auch 2m, für Fernpartien 12h oder 3d
      rücknahme           Züge zurücknehmen; bei `spiele`, außer `ohne rücknahme`
      abwesend warten     kein Bot springt ein, nur weil jemand weg ist
      privat              nicht gelistet: Nur wer den Link hat, kann kommen
      jeder startet       jeder am Tisch darf Bots holen und starten
      schnell, tempo 200  Bots ziehen sofort oder nach so vielen Millisekunden
      startwert 7         wiederholbare Würfel, die jeder vorhersehen kann
help-settings-example = Zum Beispiel: neu { $example }, uhr 2m, privat
help-seats =
    { $is_first ->
        [yes] { $title } hat { $max } Plätze
       *[no] { $title } { $max }
    }
help-seats-range =
    { $is_first ->
        [yes] { $title } hat { $min } bis { $max } Plätze
       *[no] { $title } { $min } bis { $max }
    }
help-seats-list = { $others } und { $last }
help-quick = `suche SPIEL` wartet auf andere und startet eine gewertete Partie mit Uhr. Eine Zahl dahinter nennt die Spielerzahl. `abbrechen` beendet die Suche, und `bots` spielt stattdessen gegen Bots.
help-list = `liste` nummeriert die öffentlichen Tische, und `liste SPIEL` die eines Spiels. `mehr` zeigt die nächste Seite.
help-mine = `meine` nummeriert deine offenen Partien und sagt, wer dran ist und wie viel Zeit bleibt. Die auf dich warten, stehen vorn, und `mitspielen 1` geht zu einer. Solange du verbunden bist, sagt dir eine Zeile, wenn du an einem anderen Tisch dran bist.
help-tournament =
    `turniere` nennt die offenen, und `turnier 1` oder sein Link zeigt eines. Die folgenden Befehle gelten für das zuletzt gezeigte.
      tabelle                    wie es jetzt steht
      turnier teilnehmen         meldet dich an; deine Partien kommen von selbst
      turnier verlassen          meldet dich ab
      turnier runde 2            die Partien der Runde, etwa zum `zuschauen`
      turnier neu SPIEL          legt eines an, jeder gegen jeden. Es nimmt die
                                 Einstellungen eines Spiels, `runden 5` für Paare
                                 nach Punktstand und am Ende `namens NAME`
      turnier hinzufügen schwer  der Veranstalter meldet einen Bot an (`programme`)
      turnier entferne NAME      der Veranstalter streicht einen Teilnehmer
      turnier start              er beginnt es; `turnier absagen` beendet es
help-programs = `programme` nennt die Bots anderer Leute, die auf Partien warten. An deinem Tisch holt `bot` mit einer Nummer oder einem Namen einen dazu. `rangliste programme` zeigt ihre Wertungen.
help-unwatch = `wegsehen` zeigt diesen Tisch nicht mehr. Du behältst deinen Platz und giltst als abwesend.
help-join = `mitspielen` nimmt einen Platz ein, und `zuschauen` schaut nur zu. Beide nehmen eine Nummer aus der letzten Liste, die Kennung eines Tisches oder seinen Link. `mitspielen` allein holt deinen Platz von einem Bot oder einer anderen Verbindung zurück.
help-host =
    Das kann der Gastgeber eines ungewerteten Tisches. Mehr sagt `hilfe` mit Befehl.
      bot, start           holt einen Bot dazu und beginnt die Partie
      einstellen ...       ändert vor dem Start etwas, etwa `einstellen uhr 2m`
      entferne NAME        räumt vor dem Start einen Platz
      sperren, entsperren  sperrt den Tisch für Neue oder öffnet ihn
      zuschauer            wer zuschaut
      gib platz 2 an NAME  gibt einem Zuschauer den Platz eines Bots
      verbanne NAME        schickt einen Spieler oder Zuschauer für immer weg
      pause, absagen       hält die Partie eine Weile an oder sagt sie ab
      vertretung NAME      lässt einen Bot für Abwesende spielen
help-set = Vor dem Start ändert der Gastgeber die Einstellungen mit `einstellen` und den Wörtern aus `hilfe neu`, etwa `einstellen 3 spieler, uhr 2m, rücknahme`. Die übrigen bleiben. Diese schalten eine aus: `ohne uhr`, `ohne rücknahme`, `ohne startwert`, `öffentlich`, `gastgeber startet` und `abwesend vertretung`.
help-lock = `sperren` hält Neue von deinem Tisch fern, bis du `entsperren` tippst. Wer einen Platz hat oder zuschaut, kann weiterhin zurückkommen.
help-watchers = `zuschauer` nennt, wer zuschaut. Mit `gib platz 2 an NAME` lässt der Gastgeber jemanden davon einen Platz übernehmen, an dem ein Bot spielt. Wer in dieser Partie schon einen Platz hatte, kann nur diesen bekommen.
help-ban = Der Gastgeber schickt einen Spieler oder Zuschauer mit `verbanne NAME` weg, mit `verbanne 2` den auf einem Platz und mit `verbanne w1` den ersten aus `zuschauer`. Vorher wird gefragt, denn es gilt für immer, und wer gerade spielt, verliert.
help-undo = `zurück` nimmt deinen letzten Zug zurück, und was Bots danach getan haben. Tippe es noch einmal, um weiter zurückzugehen. Das geht, bis gewürfelt, eine Karte gezogen oder gezeigt wird, eine andere Person zieht oder eine Uhr abläuft. Der Tisch braucht die Einstellung `rücknahme`, die `spiele` einschaltet. An einer geteilten Tastatur gilt es für den letzten Zug, egal von wem.
help-hint = `tipp` sagt, was der schwere Bot an deiner Stelle täte, nur mit deinem Wissen. Das geht in ungewerteten Partien gegen die eingebauten Bots.
help-analysis = Nach einer Partie nennt `analyse` die schlechtesten Züge jedes Spielers mit je einem besseren, und in einem Spiel mit Zufall, wer Glück hatte. Nach `partien` tut `analyse 1` das für eine frühere Partie. Das Nachspielen im Browser zeigt auch den Verlauf aller Chancen.
help-pause = Der Gastgeber hält eine ungewertete Partie mit `pause` an: Keine Uhr läuft, und weder Menschen noch Bots ziehen. Jeder Spieler setzt sie mit `weiter` fort.
help-clock = `uhr` zeigt die restliche Zeit. Ein Tisch mit `uhr 1h` oder mehr, bis `uhr 14d`, hat eine Fernpartie: Sie läuft, auch wenn niemand verbunden ist, also tippe nach deinem Zug `schluss` und komm später wieder. Kein Bot springt ein. Läuft deine Zeit ab, zieht die Uhr für dich, und beim dritten Mal in Folge verlierst du. `meine` zeigt, wo du dran bist.
help-bot = Der Gastgeber holt mit `bot leicht` (oder zufall, mittel, schwer) einen Bot dazu, räumt mit `entferne 2` oder `entferne NAME` einen Platz und beginnt die Partie mit `start`.
help-guest = `gast NAME` setzt vor dem Start eine weitere Person an diese Tastatur. Der Bildschirm folgt dem, der dran ist, und die Karten bleiben verdeckt, bis die Person `hand` oder `züge` tippt. `verbergen` verdeckt sie wieder. `platz NAME` gibt die Tastatur weiter, etwa für die Antwort auf ein Angebot.
help-who = `wer` zeigt die Einstellungen und Plätze des Tisches. `einladen` zeigt den Link und den Befehl, mit denen Freunde herkommen.
help-say = `sag TEXT` spricht zum Tisch, und `chatverlauf` zeigt bis zu 50 Zeilen des Gesagten. `stumm NAME` schaltet einen Spieler stumm und `stumm` alle, bis du `laut` tippst.
help-board = `brett` zeichnet das Brett, `hand` zeigt deine Karten, `stand`, wie alle stehen, und `kosten`, was die Dinge kosten.
help-moves = `züge` nummeriert, was du jetzt tun kannst. Tippe eine Nummer aus der Liste oder die Worte. Eine Liste gilt für einen Zug.
help-log = `verlauf` zeigt einen Bildschirm voll von dem, was zuletzt geschah, und `verlauf 100` so viele Einträge. [Uhr] und [Vertretung] markieren Züge, die für einen Spieler gemacht wurden.
help-yes = `ja` und `nein`, oder `j` und `n`, beantworten eine Frage, ein Angebot oder das Angebot einer Revanche.
help-resign = `aufgeben` gibt die Partie sofort auf, und du schaust weiter zu. `gehen` gibt sie auf und verlässt den Tisch. Teilen sich mehrere die Tastatur, tippe `aufgeben NAME`. Um nur für jetzt aufzuhören und deinen Platz zu behalten, tippe `wegsehen` oder `schluss`.
help-abort = `absagen` sagt deinen Tisch ab, wenn dort keine andere Person spielt. Eine gewertete Partie darf jeder Spieler absagen, bis alle einmal gezogen haben, und keine Wertung ändert sich.
help-standin = Ein Bot springt für einen Spieler ein, der wegbleibt, außer an einem Tisch mit `abwesend warten`, und für einen, dessen Zeit zweimal in Folge abläuft. Ohne Uhr ruft `vertretung NAME` einen Bot für jemanden, der lange weg oder still ist. Mit `mitspielen` oder einem Zug holt man sich den Platz zurück. In einer Fernpartie gibt es keine Vertretung.
help-result = `ergebnis` zeigt noch einmal, wer warum gewonnen hat, die Ränge und jede Änderung der Wertung.
help-rematch = `revanche` bietet denselben Leuten eine weitere Partie an oder nimmt ihr Angebot an. Sie beginnt, wenn alle angenommen haben. `revanche nein` lehnt ein Angebot ab oder zieht deines zurück.
help-history = `partien` nummeriert deine früheren Partien, und `nachspielen 1` gibt den Link zum Nachspielen der ersten. `rangliste` zeigt die besten Wertungen.
help-link = `link` zeigt einen Code und einen Link, die ein anderes Gerät zum selben Spieler machen. Sie gelten einmal, zehn Minuten lang. Einen Code von einem anderen Gerät nutzt du hier mit `anmelden CODE`. Für Freunde tippe stattdessen `einladen`.
help-recovery = `notfallcode` erstellt einen langen Code zum Aufbewahren, der den vorigen ersetzt. Er gilt immer wieder, im Browser oder als `anmelden CODE`.
help-signout = `abmelden` meldet alle deine anderen Geräte ab. Diese Verbindung bleibt, und dein Notfallcode auch.
help-token = `token` zeigt dein Token. Mit `anmelden` und einem Token oder Code kommst du als dieser Spieler wieder und nimmst deinen Platz in deiner neuesten Partie ein. Wer das Token hat, gilt als du. `hilfe link`, `hilfe notfallcode` und `hilfe abmelden` handeln von anderen Geräten.
help-name = `name NAME` benennt dich um. `farbe` schaltet die Farben an oder aus. `größe 100 40` setzt Spalten und Zeilen des Bildschirms, falls dein Terminal sie nicht meldet.
help-quit = `schluss` trennt die Verbindung und sagt, was inzwischen mit deiner Partie geschieht. Mit `anmelden` und deinem Token kommst du wieder.
help-language = Tippe { $others }, um bis zum Ende der Verbindung alles in dieser Sprache zu lesen. Die Befehle und Züge aller Sprachen gelten immer, auch ohne Umlaute.

## A game that is not built in

custom-prompt = Tippe einen Zug: { $moves }
custom-no-such-move = Dieser Zug geht jetzt nicht. Diese gehen: { $moves }
custom-not-legal = dieser Zug geht jetzt nicht
custom-moved = { $name } hat gezogen.
custom-played = { $name } spielt "{ $label }".
custom-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
custom-win = { part-wins }.

## Typed words, as `english: shown, other, other`. Umlauts and accents may be left out, or typed with an e

words-commands =
    help: hilfe
    rules: regeln, spielregeln, anleitung
    play: spiele, spielen, spiel
    new: neu, neues, neuer, neuer tisch, neues spiel
    quick: suche, suchen, schnellspiel
    cancel: abbrechen, abbruch
    list: liste, tische
    more: mehr
    mine: meine, meine spiele, meine partien, meine tische
    join: mitspielen, mitmachen, beitreten
    watch: zuschauen, zusehen, schau zu
    unwatch: wegsehen, wegschauen
    start: start, starte, starten, beginne, beginnen, los, spiel starten, partie starten
    add: hinzufügen, dazu
    guest: gast
    seat: platz, sitz
    table: tisch
    hide: verbergen, verdecken
    who: wer, mitspieler
    watchers: zuschauer
    invite: einladen, einladung
    say: sag, sage, sagen
    chatlog: chatverlauf
    mute: stumm, stummschalten
    unmute: laut
    board: brett, spielbrett, spielplan, insel
    cards: karten
    score: stand, spielstand, punktestand
    points: punkte
    costs: kosten, preise, baukosten
    clock: uhr, zeit
    log: verlauf, protokoll
    moves: züge
    hint: tipp, hinweis
    undo: zurück, rückgängig, zurücknehmen, rücknahme, nimm zurück, zug zurück, zug zurücknehmen
    undo on: rücknahme an, rücknahme ein, zurück an
    pause: pause, anhalten, pausieren
    unpause: weiter, fortsetzen, weiterspielen
    yes: ja
    y: j
    no: nein
    resign: aufgeben, gib auf, ich gebe auf, spiel aufgeben, partie aufgeben
    leave: gehen, aufstehen, verlassen, verlasse, tisch verlassen, spiel verlassen, partie verlassen
    abort: absagen, spiel absagen, partie absagen
    standin: vertretung, ersatz
    result: ergebnis
    rematch: revanche, rückspiel
    decline: ablehnen
    history: partien, historie
    replay: nachspielen, wiederholung
    analysis: analyse, fehler
    leaderboard: rangliste, bestenliste
    programs: programme
    tournaments: turniere
    tournament: turnier
    standings: tabelle
    name: name
    color: farbe, farben
    color on: farbe an, farbe ein, farben an, farben ein
    size: größe
    language: sprache, sprachen
    recovery: notfallcode, wiederherstellung
    resume: anmelden, einloggen
    signout: abmelden
    quit: schluss, tschüss, tschüs, trennen
    set: einstellen, einstellung, ändere, ändern
    settings: einstellungen
    remove: entferne, entfernen
    lock: sperren, sperre, tisch sperren
    unlock: entsperren, entsperre, tisch entsperren
    ban: verbanne, verbannen
    give: gib, gebe, geben
    giveseat: platzvergabe
words-after-commands =
    the: der, die, das, den, das spiel, die partie
    a: ein, eine, einen
    to: zu
    by: mal
    game: partie
    now: jetzt
    off: aus
    all: alle, alles
    accept: annehmen
    enter: teilnehmen
    round: runde
    rounds: runden
    called: namens, genannt
    commands: befehle
    host: gastgeber
    slow: fernpartie, langsam
    absent: abwesend
words-courtesy =
    i: ich
    please: bitte, danke, gern, gerne, danke schön, vielen dank
words-levels =
    random: zufall, zufällig, zufällige, zufälliger, zufälligen
    easy: leicht, leichte, leichter, leichten, einfach
    medium: mittel, mittlere, mittlerer, mittleren
    hard: schwer, schwere, schwerer, schweren, schwierig
words-settings =
    players: spieler, spielern, plätze, personen
    clock: uhr, zeit
    undo: rücknahme, zurück, rückgängig
    private: privat
    public: öffentlich
    absent: abwesend
    wait: warten
    standin: vertretung
    anyone: jeder
    anyone starts: jeder startet
    host starts: gastgeber startet
    seed: startwert
    pace: tempo
    fast: schnell
    slow: fernpartie, langsam
    no: ohne, kein, keine, keinen
    on: einschalten
    off: aus
    with: mit
    against: gegen
    and: und
    for: für
    per: pro, je
    of: der, die, das, den, bis
    turn: zug
    game: spiel, partie
    a: ein, eine, einen
    half: halbe, halber, eine halbe, ein halber
    two: zwei
    three: drei
    four: vier
    five: fünf
    six: sechs
    seven: sieben
    eight: acht
    nine: neun
    ten: zehn
    twelve: zwölf
    fourteen: vierzehn
    seconds: sekunden, sekunde, sek
    minutes: minuten, minute
    hours: stunden, stunde, std
    days: tage, tag, tagen, t
    weeks: wochen, woche
words-catan-moves =
    roll: würfle, würfeln, würfel, würfele, wurf
    end: ende, beenden, beende, fertig, passe, passen
    turn: zug
    play: spiele, spielen, spiel, ausspielen
    build: baue, bau, bauen
    buy: kaufe, kauf, kaufen
    place: setze, setz, setzen
    move: versetze, versetzen, bewege, bewegen
    road: straße, str
    roads: straßen
    settlement: siedlung, dorf, siedlungen
    city: stadt, städte
    card: karte, entwicklungskarte, entwicklung
    cards: karten, entwicklungskarten
    trade: tausche, tausch, tauschen, handel, handle, handeln
    offer: biete, bieten, anbieten, angebot
    give: gib, gebe, geben
    counter: gegenangebot
    accept: annehmen, nimm, nehme, akzeptiere, akzeptieren
    decline: ablehnen, lehne, lehn
    confirm: bestätige, bestätigen
    withdraw: zurückziehen, zieh zurück, ziehe zurück
    discard: abwerfen, wirf, werfe, abgeben, ablegen
    robber: räuber
    steal: stiehl, stehle, stehlen, bestiehl, klaue, klau
    knight: ritter
    road building: straßenbau
    plenty: erfindung
    monopoly: monopol
    victory: siegpunkt, siegpunktkarte
    then: dann, danach
    yes: ja
    y: j
    no: nein, kein, keine
    no such card: habe ich nicht, hab ich nicht
    too close to winning: zu nah am sieg, zu nah
    not enough: zu wenig, nicht genug
    brick: lehm, ziegel
    wood: holz
    wool: wolle, schaf, schafe
    grain: getreide, getr, weizen, korn, stroh
    ore: erz, erze, eisen
    stonework: stein, steine
    nothing: nichts
    desert: wüste
    tile: feld
    harbour: hafen, häfen
    red: rot
    blue: blau
    white: weiß
    orange: orange
    purple: lila, violett
    teal: türkis
    to red: an rot
    to blue: an blau
    to white: an weiß
    to orange: an orange
    to purple: an lila
    to teal: an türkis
    to: zu, nach
    everyone: alle, allen
    for: für, gegen
    with: mit, bei
    from: von
    and: und
    the: der, die, das, den, dem, ein, eine, einen, auf, ab, meinen, dein, deine, bitte, neben, am, nr, nummer, kreuzung, ecke, kante
    two: zwei
    three: drei
    four: vier
    five: fünf
    six: sechs
    seven: sieben
    eight: acht
    moves: züge
    points: punkte, siegpunkte
    longest: handelsstraße, längste handelsstraße
    army: rittermacht, größte rittermacht
    short: kurz, kurzer zug
    island: insel
    house: hausregeln
words-catan-settings =
    points: punkte, punkten
    points to win: siegpunkte
    discard limit: handlimit, kartenlimit
    max turns: zuglimit
    turns: züge
    open hands: offene karten, offene hände
    roads cross: straßen kreuzen
    large: große, groß, großer
    standard: normale, normal, kleine, klein
    island: insel
    friendly: freundlicher, freundlich, freundlichen, freundlichem
    robber: räuber
    balanced: fairer, fair, fairem, ausgewogen, ausgewogener
    balanced layout: ausgewogene insel
    layout: aufbau
    round: runde
    rounds: runden
    first: ersten, erste
    no sevens: ohne sieben, keine siebenen
words-santorini-moves =
    move: ziehe, zieh, ziehen, gehe, geh, bewege, bewegen
    build: baue, bau, bauen
    dome: kuppel
    place: setze, setz, setzen, platziere, stelle
    choose: wähle, wähl, wählen
    offer: biete, bieten, anbieten
    take: nimm, nehme
    walk: laufe, lauf, laufen
    force: schiebe, schieb, schieben
    lower: senke, senken, abbauen, abtragen
    remove: entferne, entfernen
    skip: verzichte, verzichten, passe, passen, fertig, ende, überspringen
    none: keinen, keiner, keinen gott, kein gott, ohne gott
    god: gott
    gods: götter
    under: unter
    twice: zweimal
    thrice: dreimal
    four: viermal
    times: mal
    then: dann, danach
    to: nach, zu, auf, über
    from: von
    and: und
    me: mir, mich
    worker: arbeiter, arbeiterin
    the: den, der, die, ein, eine, einen, meinen, mit, stein
    simple: einfache, einfach
    advanced: fortgeschrittene, fortgeschritten
    all: alle
    deck: kartensatz, stapel
    rim: rand
    lopsided: einseitig
words-santorini-settings =
    gods: götter, göttern
    gods none: ohne götter, keine götter
    none: keiner
    choose: wahl, wählen
    deck: kartensatz, stapel
    deck simple: kartensatz einfach, stapel einfach
    draft: anbieten
    all: alle, allen
    simple: einfache
    advanced: fortgeschrittene, fortgeschritten
    thirty: dreißig
words-santorini-gods =
    apollo: apollo, apollon
    athena: athena, athene
    hephaestus: hephaestus, hephaistos
    minotaur: minotaur, minotaurus, minotauros
    chronus: chronus, chronos, kronos
    circe: circe, kirke
    dionysus: dionysus, dionysos
    hypnus: hypnus, hypnos
    limus: limus, limos
