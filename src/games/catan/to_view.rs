//! From the state to what a viewer may know.

use super::development::Card;
use super::offers::OFFERS_PER_TURN;
use super::state::Catan;
use super::view::{HeldCards, Phase, PlayerView, Setup, View};
use crate::games::Viewer;
use crate::games::seat::Seat;

impl Catan {
    pub(super) fn describe_setup(&self) -> Setup {
        Setup {
            options: self.options,
            order: self.round_from(self.first).collect(),
            paired_turns: self.has_paired_turns(),
            tiles: self.map.tiles(),
            harbours: self.map.harbours().collect(),
            nodes: self.island().nodes().iter().collect(),
            edges: self.island().edges().iter().collect(),
        }
    }

    pub(super) fn describe(&self, viewer: Viewer) -> View {
        let players = self.seats.iter();
        View {
            phase: self.phase,
            turn: self.turn,
            on_turn: self.on_turn,
            short_turn: self.short_turn,
            dice: self.dice,
            rolled: self.rolled,
            card_played: self.card_played,
            free_roads: self.free_roads,
            robber: self.robber,
            bank: self.bank,
            deck: self.deck.total(),
            longest_road: self.longest_road,
            largest_army: self.largest_army,
            players: players.map(|s| self.describe_player(s, viewer)).collect(),
            offers: self.offers.iter().collect(),
        }
    }

    pub(super) fn shows_cards(&self, seat: Seat, viewer: Viewer) -> bool {
        viewer == Viewer::Seat(seat) || viewer == Viewer::Hindsight || self.phase == Phase::Over
    }

    pub(super) fn shows_hand(&self, seat: Seat, viewer: Viewer) -> bool {
        self.options.open_hands || self.shows_cards(seat, viewer)
    }

    fn describe_player(&self, seat: Seat, viewer: Viewer) -> PlayerView {
        let (player, pieces) = (self.player(seat), self.pieces(seat));
        let shows_cards = self.shows_cards(seat, viewer);
        PlayerView {
            seat,
            points: if shows_cards {
                self.points(seat)
            } else {
                self.public_points(seat)
            },
            hand_size: player.hand.total(),
            hand: self.shows_hand(seat, viewer).then_some(player.hand),
            card_count: player.cards.total(),
            cards: shows_cards.then(|| self.describe_cards(seat)),
            played: player.played.iter().collect(),
            roads: pieces.roads.iter().collect(),
            settlements: pieces.settlements.iter().collect(),
            cities: pieces.cities.iter().collect(),
            pieces_left: pieces.left,
            road_length: pieces.road_length,
            rates: player.rates,
            discard: self.discard_due(seat),
            offers_left: if self.short_turn {
                0
            } else {
                OFFERS_PER_TURN - self.offers.offers_made[seat.index()]
            },
        }
    }

    fn describe_cards(&self, seat: Seat) -> HeldCards {
        let kinds = Card::ALL.into_iter();
        HeldCards {
            held: self.player(seat).cards.iter().collect(),
            new: (self.new_cards.iter().filter(|_| seat == self.on_turn)).collect(),
            playable: kinds.filter(|card| self.can_play(seat, *card)).collect(),
        }
    }
}
