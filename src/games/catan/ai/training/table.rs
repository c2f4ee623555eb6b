//! A game between players that are called directly.

use crate::games::ai::{Brain, Budget, Level, Opponents};
use crate::games::catan::ai::brain::NetBrain;
use crate::games::catan::ai::scoring::net::Net;
use crate::games::catan::ai::search::shared_chance::SharedChance;
use crate::games::catan::ai::settings::Settings;
use crate::games::catan::{Action, Catan, Event, Options};
use crate::games::chance::FastChance;
use crate::games::game::{Game, Viewer};
use crate::games::seat::{Seat, SeatSet};

/// Unlike a `Brain`, it is shown the true state, so that a script can play with open cards.
pub trait Player {
    fn observe(&mut self, event: &Event);
    fn decide(&mut self, game: &Catan, seat: Seat, legal: &[Action]) -> Action;
}

/// A brain, which sees only its seat's view, and its budget.
pub struct Bot(pub Box<dyn Brain<Catan>>, pub Budget);

impl Bot {
    pub fn of_level(level: Level, nodes: u64, game: &Catan, seat: Seat) -> Self {
        let brain = Catan::brain(level, seat, &game.setup(), seat.index() as u64);
        Self(brain, Budget::Nodes(nodes))
    }

    pub fn with(
        settings: Settings,
        net: &'static Net,
        nodes: u64,
        game: &Catan,
        seat: Seat,
    ) -> Self {
        let brain = NetBrain::new(settings, net, seat, &game.setup(), seat.index() as u64);
        Self(Box::new(brain), Budget::Nodes(nodes))
    }
}

impl Player for Bot {
    fn observe(&mut self, event: &Event) {
        self.0.observe(event);
    }

    fn decide(&mut self, game: &Catan, seat: Seat, legal: &[Action]) -> Action {
        self.0.decide(&game.view(Viewer::Seat(seat)), legal, self.1)
    }
}

pub struct Table {
    pub game: Catan,
    /// With their secrets.
    pub events: Vec<Event>,
    players: Vec<(Seat, Box<dyn Player>)>,
    chance: SharedChance,
}

impl Table {
    /// A seed gives the same island, and the same dice in each turn, whoever plays.
    pub fn new(
        options: &Options,
        seats: SeatSet,
        seed: u64,
        player: impl Fn(&Catan, Seat) -> Box<dyn Player>,
    ) -> Self {
        let mut chance = FastChance::new(seed);
        let game = Catan::new(options, seats, &mut chance);
        Self {
            game,
            events: Vec::new(),
            players: seats.iter().map(|s| (s, player(&game, s))).collect(),
            chance: SharedChance::new(chance.next_u64(), &game),
        }
    }

    /// Offers are answered before the turn goes on.
    pub fn next_to_act(&self) -> Option<Seat> {
        let game = &self.game;
        let asked = game.offers.iter().flat_map(|offer| offer.waiting.iter());
        let asked = asked.filter(|seat| *seat != game.on_turn).min();
        asked.or(game.due().first())
    }

    /// Plays one action, unless the game is over.
    ///
    /// # Panics
    /// If the action is illegal.
    pub fn step(&mut self) -> Option<Action> {
        let (seat, game) = (self.next_to_act()?, &mut self.game);
        let (mut legal, mut facts) = (Vec::new(), Vec::new());
        game.legal(seat, &mut legal);
        let (_, player) = self.players.iter_mut().find(|(own, _)| *own == seat)?;
        let action = player.decide(game, seat, &legal);
        let chance = self.chance.for_next(game);
        let played = game.apply(seat, action, chance, &mut |fact| facts.push(fact));
        assert_eq!(played, Ok(()), "{action:?}");
        for fact in facts {
            self.events.push(game.event(fact, Viewer::Hindsight));
            for (seat, player) in &mut self.players {
                player.observe(&game.event(fact, Viewer::Seat(*seat)));
            }
        }
        Some(action)
    }
}
