//! Tests of the rules, and the prepared positions that they share.

mod bots;
mod cards;
mod house_rules;
mod islands;
mod paired_turns;
mod parsing;
mod playouts;
mod roads;
pub mod secrets;
mod text;
mod text_for_six;
mod text_languages;
mod trades;
mod turns;

use super::event::Fact;
use super::{
    Action, Card, Catan, Edge, Event, Hand, Island, Layout, Node, Options, Phase, Refusal, Tile,
};
use crate::games::chance::FastChance;
use crate::games::game::{Game, Viewer};
use crate::games::seat::{Seat, SeatSet};

const RED: Seat = Seat::new(0);
const BLUE: Seat = Seat::new(1);
const WHITE: Seat = Seat::new(2);
const ORANGE: Seat = Seat::new(3);
const ROLL: Action = Action::Roll {};
const END: Action = Action::EndTurn {};

fn large() -> Options {
    Options {
        island: Some(Island::Large),
        ..Options::default()
    }
}

/// Each number of players on each island that holds them, with and without the house rules.
fn every_table() -> impl Iterator<Item = (Options, usize)> {
    let islands = [(Options::default(), 4), (large(), 6)].into_iter();
    let sizes =
        islands.flat_map(|(options, most)| (2..=most).map(move |players| (options, players)));
    sizes.flat_map(|(options, players)| {
        let with_house_rules = Options {
            friendly_robber: true,
            no_sevens_rounds: 2,
            layout: Layout::Balanced,
            ..options
        };
        [(options, players), (with_house_rules, players)]
    })
}

/// Plays a four-player game at random, and visits each state with the facts that led to it.
pub fn playout(seed: u64, visit: impl FnMut(&Catan, &[Fact])) {
    playout_at((Options::default(), 4), seed, visit);
}

/// A playout at every kind of table.
fn playouts(mut visit: impl FnMut(&Catan, &[Fact])) {
    for (table, seed) in every_table().zip(0..) {
        playout_at(table, seed, &mut visit);
    }
}

fn playout_at(
    (options, players): (Options, usize),
    seed: u64,
    mut visit: impl FnMut(&Catan, &[Fact]),
) {
    let mut chance = FastChance::new(seed);
    let mut game = Catan::new(&options, SeatSet::first_n(players), &mut chance);
    visit(&game, &[]);
    while game.outcome().is_none() {
        let seats: Vec<Seat> = game.to_act().iter().collect();
        let seat = seats[chance.index(seats.len())];
        let mut actions = legal(&game, seat);
        actions.extend(random_offers(&game, seat, &mut chance));
        let (action, mut facts) = (actions[chance.index(actions.len())], Vec::new());
        let report = &mut |fact| facts.push(fact);
        game.apply(seat, action, &mut chance, report).unwrap();
        visit(&game, &facts);
    }
}

/// Now and then an offer or counter-offer that `seat` may make.
fn random_offers(game: &Catan, seat: Seat, chance: &mut FastChance) -> Vec<Action> {
    let [give, get] = [(); 2].map(|()| Hand::one(super::Resource::ALL[chance.index(5)]));
    let counters = game.offers.iter().map(|open| Action::Counter {
        offer: open.id,
        give,
        get,
    });
    let to = None;
    let offers = counters.chain([Action::Offer { give, get, to }]);
    let allowed = offers.filter(|offer| game.check(seat, *offer).is_ok());
    allowed.filter(|_| chance.index(3) == 0).collect()
}

fn legal(game: &Catan, seat: Seat) -> Vec<Action> {
    let mut actions = Vec::new();
    game.legal(seat, &mut actions);
    actions
}

/// By its place in the standard island's reading order.
fn node(position: usize) -> Node {
    Island::Standard.nodes().iter().nth(position).unwrap()
}

fn centre() -> Tile {
    "[3,3]".parse().unwrap()
}

/// The corners of the centre tile, clockwise from the top.
fn ring() -> [Node; 6] {
    [18, 24, 30, 35, 29, 23].map(node)
}

/// The eleven corners along the top of the middle row, from west to east.
fn upper_row() -> [Node; 11] {
    [21, 16, 22, 17, 23, 18, 24, 19, 25, 20, 26].map(node)
}

/// The eleven corners along its bottom.
fn lower_row() -> [Node; 11] {
    [27, 33, 28, 34, 29, 35, 30, 36, 31, 37, 32].map(node)
}

fn between(a: Node, b: Node) -> Edge {
    (a.edges() & b.edges()).iter().next().unwrap()
}

impl Catan {
    /// Three players on an empty board. Red has rolled.
    pub fn staged() -> Self {
        Self::staged_with(Options::default())
    }

    fn staged_with(options: Options) -> Self {
        Self::staged_for(options, SeatSet::first_n(3))
    }

    fn staged_for(options: Options, seats: SeatSet) -> Self {
        let mut game = Self::new(&options, seats, &mut FastChance::new(1));
        (game.first, game.on_turn, game.turn) = (RED, RED, 1);
        game.setup_turns = 2 * seats.len() as u8;
        (game.phase, game.rolled) = (Phase::Main, true);
        game.robber = game.island().land().iter().next().unwrap();
        game
    }

    fn before_the_roll(mut self) -> Self {
        (self.phase, self.rolled) = (Phase::Roll, false);
        self
    }

    fn grant(&mut self, seat: Seat, counts: [u8; 5]) {
        self.take_from_bank(seat, Hand::new(counts));
    }

    fn grant_card(&mut self, seat: Seat, card: Card) {
        self.deck.remove(card);
        self.player_mut(seat).cards.add(card);
    }

    fn lay_roads(&mut self, seat: Seat, path: &[Node]) {
        for pair in path.windows(2) {
            self.board.build_road(seat, between(pair[0], pair[1]));
        }
    }

    #[track_caller]
    fn act(&mut self, seat: Seat, action: Action) -> Vec<Event> {
        let mut facts = Vec::new();
        let report = &mut |fact| facts.push(fact);
        self.apply(seat, action, &mut FastChance::new(7), report)
            .unwrap();
        let events = facts.iter().map(|f| self.event(*f, Viewer::Hindsight));
        events.collect()
    }

    fn roll_number(&mut self, number: u8) -> Vec<Event> {
        let mut events = Vec::new();
        self.roll([number / 2, number - number / 2], &mut |e| events.push(e));
        events
    }

    /// Also checks that the refusal changes and reports nothing, and that `legal` agrees.
    #[track_caller]
    fn refusal(&self, seat: Seat, action: Action) -> Refusal {
        let mut copy = *self;
        let report = &mut |fact| panic!("{fact:?} came of {action:?}");
        let result = copy.apply(seat, action, &mut FastChance::new(7), report);
        assert_eq!(copy, *self);
        assert!(!legal(self, seat).contains(&action));
        result.unwrap_err()
    }
}
