//! The full state of a game, and queries on it.

use super::board::{Board, PlayerPieces};
use super::development::{Card, Pile};
use super::geometry::{Node, Tile};
use super::hand::Hand;
use super::island::Island;
use super::map::Map;
use super::offers::OpenOffers;
use super::options::Options;
use super::sets::{EdgeSet, NodeSet, TileSet};
use super::view::{Phase, WinReason};
use crate::games::Outcome;
use crate::games::chance::Chance;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

const AWARD_POINTS: u8 = 2;
/// The friendly robber spares those who show no more points than this.
const PROTECTED_POINTS: u8 = 2;
/// The short turn is taken this many places after whoever rolled.
pub(super) const SHORT_TURN_DISTANCE: usize = 3;

/// One player's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub hand: Hand,
    /// What the bank asks of each resource for one card.
    pub rates: Hand,
    /// Unplayed development cards, also those bought in this turn.
    pub cards: Pile,
    pub played: Pile,
}

impl Player {
    const NEW: Self = Self {
        hand: Hand::EMPTY,
        rates: Hand::new([4; 5]),
        cards: Pile::EMPTY,
        played: Pile::EMPTY,
    };
}

/// A game of Catan, secrets included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catan {
    pub(super) options: Options,
    pub(super) map: Map,
    pub(super) seats: SeatSet,
    pub(super) first: Seat,

    pub(super) board: Board,
    pub(super) robber: Tile,
    pub(super) players: [Player; MAX_SEATS],
    pub(super) bank: Hand,
    pub(super) deck: Pile,
    pub(super) longest_road: Option<Seat>,
    pub(super) largest_army: Option<Seat>,

    /// How many setup roads have been placed.
    pub(super) setup_turns: u8,
    /// 0 during setup. A short turn shares the number of the turn before it.
    pub(super) turn: u16,
    pub(super) on_turn: Seat,
    pub(super) short_turn: bool,
    pub(super) phase: Phase,
    pub(super) dice: Option<[u8; 2]>,
    pub(super) rolled: bool,
    pub(super) card_played: bool,
    /// What the player on turn has bought in this turn.
    pub(super) new_cards: Pile,
    pub(super) free_roads: u8,
    pub(super) discarding: SeatSet,
    pub(super) offers: OpenOffers,
    pub(super) outcome: Option<Outcome<WinReason>>,
}

impl Catan {
    pub(super) fn deal(options: Options, seats: SeatSet, chance: &mut impl Chance) -> Self {
        let options = options.for_seats(seats.len());
        let map = Map::deal(options.island(), options.layout, chance);
        let first = seats.iter().nth(chance.below(seats.len() as u8).into());
        Self::on_map(options, map, seats, first.unwrap_or(Seat::new(0)))
    }

    pub(super) fn on_map(options: Options, map: Map, seats: SeatSet, first: Seat) -> Self {
        Self {
            options,
            map,
            seats,
            first,
            board: Board::new(map.island(), options.roads_cross),
            robber: map.desert(),
            players: [Player::NEW; MAX_SEATS],
            bank: map.island().full_bank(),
            deck: map.island().deck(),
            longest_road: None,
            largest_army: None,
            setup_turns: 0,
            turn: 0,
            on_turn: first,
            short_turn: false,
            phase: Phase::SetupSettlement,
            dice: None,
            rolled: false,
            card_played: false,
            new_cards: Pile::EMPTY,
            free_roads: 0,
            discarding: SeatSet::EMPTY,
            offers: OpenOffers::NEW,
            outcome: None,
        }
    }

    pub fn island(&self) -> Island {
        self.map.island()
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(super) fn pieces(&self, seat: Seat) -> &PlayerPieces {
        self.board.pieces(seat)
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        self.player(seat).hand
    }

    /// How many of each resource the bank asks of `seat` for one card.
    pub fn rates(&self, seat: Seat) -> Hand {
        self.player(seat).rates
    }

    /// Where `seat` could build a road after setup, whatever the cost and the supply.
    pub fn road_spots(&self, seat: Seat) -> EdgeSet {
        self.board.road_spots(seat)
    }

    /// Where `seat` could build a settlement after setup, whatever the cost and the supply.
    pub fn settlement_spots(&self, seat: Seat) -> NodeSet {
        self.board.settlement_spots(seat)
    }

    pub(super) fn others(&self, seat: Seat) -> SeatSet {
        self.seats.without(seat)
    }

    pub(super) fn seat_after(&self, seat: Seat) -> Seat {
        let later = self.seats.minus(SeatSet::first_n(seat.index() + 1));
        later.first().or(self.seats.first()).unwrap_or(seat)
    }

    /// Every seat once, in the order of play, beginning with `seat`.
    pub(super) fn round_from(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        std::iter::successors(Some(seat), |seat| Some(self.seat_after(*seat)))
            .take(self.seats.len())
    }

    pub(super) fn has_paired_turns(&self) -> bool {
        self.seats.len() > Island::STANDARD_PLAYERS
    }

    fn places_after(&self, seat: Seat, places: usize) -> Seat {
        (0..places).fold(seat, |seat, _| self.seat_after(seat))
    }

    /// Who takes a short turn when this turn ends, if anybody does.
    #[inline]
    pub(super) fn next_short_turn(&self) -> Option<Seat> {
        (self.has_paired_turns() && !self.short_turn)
            .then(|| self.places_after(self.on_turn, SHORT_TURN_DISTANCE))
    }

    /// Who rolls in the next turn.
    #[inline]
    pub(super) fn next_roller(&self) -> Seat {
        if self.short_turn {
            self.places_after(self.on_turn, self.seats.len() + 1 - SHORT_TURN_DISTANCE)
        } else {
            self.seat_after(self.on_turn)
        }
    }

    pub(super) fn sevens_are_rerolled(&self) -> bool {
        let rounds = usize::from(self.options.no_sevens_rounds);
        rounds > 0 && usize::from(self.turn) <= rounds * self.seats.len()
    }

    pub(super) fn public_points(&self, seat: Seat) -> u8 {
        let awards =
            u8::from(self.longest_road == Some(seat)) + u8::from(self.largest_army == Some(seat));
        self.pieces(seat).points() + AWARD_POINTS * awards
    }

    pub(super) fn points(&self, seat: Seat) -> u8 {
        self.public_points(seat) + self.player(seat).cards.count(Card::VictoryPoint)
    }

    /// Those with the most points.
    pub(super) fn leaders(&self) -> SeatSet {
        let most = self.seats.iter().map(|seat| self.points(seat)).max();
        let leads = |seat: &Seat| Some(self.points(*seat)) == most;
        self.seats.iter().filter(leads).collect()
    }

    pub(super) fn knights(&self, seat: Seat) -> u8 {
        self.player(seat).played.count(Card::Knight)
    }

    pub(super) fn discard_due(&self, seat: Seat) -> u8 {
        if self.discarding.contains(seat) {
            self.hand(seat).total() / 2
        } else {
            0
        }
    }

    /// The settlement that the setup road must touch: the one that has no road yet.
    pub(super) fn roadless_settlement(&self) -> Option<Node> {
        let pieces = self.pieces(self.on_turn);
        (pieces.settlements - pieces.road_nodes).iter().next()
    }

    /// Where the player on turn may put a road in this phase, whatever the cost.
    pub(super) fn open_roads(&self) -> EdgeSet {
        if self.phase == Phase::SetupRoad {
            let beside = self.roadless_settlement().map(Node::edges);
            (beside.unwrap_or_default() & self.island().edges()) - self.board.roads
        } else if self.pieces(self.on_turn).left.roads == 0 {
            EdgeSet::EMPTY
        } else {
            self.board.road_spots(self.on_turn)
        }
    }

    pub(super) fn is_protected(&self, seat: Seat) -> bool {
        self.options.friendly_robber && self.public_points(seat) <= PROTECTED_POINTS
    }

    /// The other players whom the friendly robber spares.
    pub(super) fn protected(&self) -> SeatSet {
        if !self.options.friendly_robber {
            return SeatSet::EMPTY;
        }
        let is_protected = |seat: &Seat| self.is_protected(*seat);
        self.others(self.on_turn)
            .iter()
            .filter(is_protected)
            .collect()
    }

    /// Where the player on turn may move the robber.
    pub(super) fn robber_tiles(&self) -> TileSet {
        let (land, protected) = (self.island().land().without(self.robber), self.protected());
        if protected.is_empty() {
            return land;
        }
        let spares = |tile: &Tile| {
            self.seats_with_buildings(*tile)
                .intersection(protected)
                .is_empty()
        };
        let sparing: TileSet = land.iter().filter(spares).collect();
        if sparing.is_empty() { land } else { sparing }
    }

    /// The other players who hold resource cards and are not protected.
    pub(super) fn robbable(&self) -> SeatSet {
        let others = self.others(self.on_turn).minus(self.protected()).iter();
        others.filter(|seat| !self.hand(*seat).is_empty()).collect()
    }

    /// Those with a building on `tile`, which must be land.
    pub(super) fn seats_with_buildings(&self, tile: Tile) -> SeatSet {
        self.board.owners(tile)
    }

    /// Whom the player on turn could rob on `tile`, which must be land.
    pub(super) fn victims(&self, tile: Tile) -> SeatSet {
        self.seats_with_buildings(tile)
            .intersection(self.robbable())
    }

    /// How many cards Year of Plenty takes.
    pub(super) fn year_of_plenty_count(&self) -> u8 {
        self.bank.total().min(2)
    }

    pub(super) fn can_play(&self, seat: Seat, card: Card) -> bool {
        seat == self.on_turn
            && matches!(self.phase, Phase::Roll | Phase::Main)
            && !self.card_played
            && card != Card::VictoryPoint
            && self.player(seat).cards.count(card) > self.new_cards.count(card)
    }

    pub(super) fn pay_bank(&mut self, seat: Seat, cards: Hand) {
        self.player_mut(seat).hand = self.hand(seat).minus(cards);
        self.bank = self.bank.plus(cards);
    }

    pub(super) fn take_from_bank(&mut self, seat: Seat, cards: Hand) {
        self.bank = self.bank.minus(cards);
        self.player_mut(seat).hand = self.hand(seat).plus(cards);
    }

    pub(super) fn transfer(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.player_mut(from).hand = self.hand(from).minus(cards);
        self.player_mut(to).hand = self.hand(to).plus(cards);
    }
}
