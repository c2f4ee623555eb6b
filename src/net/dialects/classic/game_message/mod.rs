//! The `game` message: the whole state, as one viewer may know it.

mod board;
mod events;

use std::sync::{Arc, LazyLock};

use serde::Serialize;

use super::Envelope;
use super::position::Position;
use crate::games::catan::{Card, Catan, Hand, Options, Phase, PlayerView, Resource, Setup, View};
use crate::games::chance::FastChance;
use crate::games::{Game, Seat, SeatSet, Viewer};
use crate::metrics::METRICS;
use crate::protocol::{GameResult, Name, Status};
use board::Board;
pub use events::EventLog;

/// In the original's order.
const RESOURCES: [Resource; 5] = [
    Resource::Ore,
    Resource::Grain,
    Resource::Brick,
    Resource::Wood,
    Resource::Wool,
];

/// Parlor's red, blue, white and orange. The white is grey, because the pages draw on white.
const COLOURS: [&str; Catan::DEFAULT_SEATS] = ["#e03131", "#1c7ed6", "#868e96", "#f08c00"];

/// The pages need a board before the start, which is when the real one is dealt.
static SAMPLE: LazyLock<(Setup, View)> = LazyLock::new(|| {
    let seats = SeatSet::first_n(Catan::DEFAULT_SEATS);
    let game = Catan::new(&Options::default(), seats, &mut FastChance::new(0));
    (game.setup(), game.view(Viewer::Spectator))
});

#[derive(Serialize)]
struct GameMessage<'a> {
    status: &'static str,
    board: Envelope<Board>,
    players: Vec<Envelope<Player<'a>>>,
    #[serde(flatten)]
    progress: Option<Progress>,
}

#[derive(Serialize)]
struct Progress {
    move_count: u16,
    phase: &'static str,
    #[serde(rename = "currentPlayer")]
    current_player: Seat,
    /// The original's two pages spell this differently.
    last_dice_throw: u8,
    #[serde(rename = "lastDiceThrow")]
    last_dice_throw_again: u8,
    events: Vec<Envelope<Arc<events::Entry>>>,
}

#[derive(Serialize)]
struct Player<'a> {
    id: Seat,
    color: &'static str,
    name: &'a Name,
    resources: Vec<Pile>,
    used_development_cards: Vec<Pile>,
    unused_development_cards: u8,
}

#[derive(Clone, Serialize)]
struct Pile {
    #[serde(rename = "type")]
    kind: &'static str,
    value: usize,
}

impl Pile {
    fn of_hand(hand: Hand) -> [Self; 5] {
        RESOURCES.map(|resource| Self {
            kind: resource_name(resource),
            value: hand.count(resource).into(),
        })
    }
}

/// All that a `game` message shows of a table.
#[derive(Clone, Default, PartialEq)]
pub struct Seating {
    pub status: Option<Status>,
    pub names: Vec<(Seat, Name)>,
}

/// `is_trading` tells the viewer's open request, because the rules have one phase to trade and build.
pub fn game(seating: &Seating, position: Option<&Position>, is_trading: bool) -> Vec<u8> {
    METRICS.dialects.boards_drawn.inc();
    let (setup, view) = position.map_or((&SAMPLE.0, &SAMPLE.1), |position| {
        (&*position.setup, &position.state.view)
    });
    let players: Vec<_> = (seating.names.iter())
        .map(|(seat, name)| player(*seat, name, position.and(view.player(*seat))))
        .collect();
    let game_message = GameMessage {
        status: match seating.status {
            Some(Status::Playing) => "GAME_RUNNING",
            Some(Status::Waiting) if !players.is_empty() => "WAITING_FOR_TAKEOFF",
            _ => "WAITING_FOR_PLAYERS",
        },
        board: Envelope::new("board", Board::new(setup, view)),
        players,
        progress: position.map(|position| progress(position, is_trading)),
    };
    Envelope::new("game", game_message).encode()
}

fn progress(position: &Position, is_trading: bool) -> Progress {
    let view = &position.state.view;
    let dice = view.dice.into_iter().flatten().sum();
    Progress {
        move_count: view.turn,
        phase: match view.phase {
            Phase::SetupSettlement | Phase::SetupRoad => "INITIAL_BUILDING",
            Phase::Roll => "THROW_DICE",
            Phase::Discard => "FORCE_DISCARD",
            Phase::Robber => "MOVE_BANDIT",
            Phase::Main if is_trading => "TRADING",
            Phase::Main | Phase::FreeRoads | Phase::Over => "BUILDING",
        },
        current_player: view.on_turn,
        last_dice_throw: dice,
        last_dice_throw_again: dice,
        events: position.event_log.entries_with_result(
            position.state.result.as_ref().map(GameResult::outcome),
            view,
        ),
    }
}

fn player<'a>(seat: Seat, name: &'a Name, seen: Option<&PlayerView>) -> Envelope<Player<'a>> {
    let hand = seen.map_or(Some(Hand::EMPTY), |seen| seen.hand);
    let player = Player {
        id: seat,
        color: colour(seat),
        name,
        resources: hand.into_iter().flat_map(Pile::of_hand).collect(),
        used_development_cards: seen.map_or(Vec::new(), |seen| card_piles(&seen.played)),
        unused_development_cards: seen.map_or(0, |seen| seen.card_count),
    };
    Envelope::new("player", player)
}

fn card_piles(cards: &[Card]) -> Vec<Pile> {
    let piles = Card::ALL.map(|kind| Pile {
        kind: match kind {
            Card::Knight => "KNIGHT",
            Card::RoadBuilding => "ROAD_BUILDING",
            Card::YearOfPlenty => "YEAR_OF_PLENTY",
            Card::Monopoly => "MONOPOLY",
            Card::VictoryPoint => "VICTORY_POINT",
        },
        value: cards.iter().filter(|card| **card == kind).count(),
    });
    piles.into_iter().filter(|pile| pile.value > 0).collect()
}

fn colour(seat: Seat) -> &'static str {
    COLOURS[seat.index()]
}

fn resource_name(resource: Resource) -> &'static str {
    match resource {
        Resource::Brick => "STONE",
        Resource::Wood => "WOOD",
        Resource::Wool => "WOOL",
        Resource::Grain => "GRAIN",
        Resource::Ore => "ORE",
    }
}
