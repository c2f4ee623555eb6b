//! Whether an action is allowed. The location is checked first, then the pieces, then the cost.

use super::action::Action;
use super::development::{Card, Pile};
use super::geometry::{Edge, Node, Tile};
use super::hand::Hand;
use super::refusal::{Refusal, require};
use super::resource::Resource;
use super::state::Catan;
use super::view::Phase;
use crate::games::seat::Seat;

type CheckResult = Result<(), Refusal>;

impl Catan {
    #[inline]
    pub fn check(&self, seat: Seat, action: Action) -> CheckResult {
        require(self.phase != Phase::Over, Refusal::GameOver)?;
        match action {
            Action::Roll {} => self.check_turn(seat, &[Phase::Roll]),
            Action::EndTurn {} => self.check_turn(seat, &[Phase::Main]),
            Action::BuildRoad { at } => self.check_road(seat, at),
            Action::BuildSettlement { at } => self.check_settlement(seat, at),
            Action::BuildCity { at } => self.check_city(seat, at),
            Action::BuyCard {} => self.check_purchase(seat),
            Action::Discard { cards } => self.check_discard(seat, cards),
            Action::MoveRobber { to, rob } => self.check_robber(seat, to, rob),
            Action::PlayKnight {} => self.check_card(seat, Card::Knight),
            Action::PlayRoadBuilding {} => self.check_card(seat, Card::RoadBuilding),
            Action::PlayYearOfPlenty { take } => self.check_plenty(seat, take),
            Action::PlayMonopoly { .. } => self.check_card(seat, Card::Monopoly),
            Action::TradeBank { give, get } => self.check_bank_trade(seat, give, get),
            Action::Offer { give, get, to } => self.check_offer(seat, give, get, to),
            Action::Accept { offer } => self.check_accept(seat, offer),
            Action::Decline { offer, .. } => self.offer_to_answer(seat, offer).map(drop),
            Action::Counter { offer, give, get } => self.check_counter(seat, offer, give, get),
            Action::Confirm { offer, with } => self.check_confirm(seat, offer, with),
            Action::Withdraw { offer } => self.own_offer(seat, offer).map(drop),
        }
    }

    #[inline]
    pub(super) fn check_turn(&self, seat: Seat, phases: &[Phase]) -> CheckResult {
        let may_act = seat == self.on_turn || self.discarding.contains(seat);
        require(may_act, Refusal::OutOfTurn)?;
        require(
            phases.contains(&self.phase),
            Refusal::WrongPhase { phase: self.phase },
        )
    }

    #[inline]
    pub(super) fn check_cost(&self, seat: Seat, cost: Hand) -> CheckResult {
        let missing = self.hand(seat).lacks(cost);
        require(missing.is_empty(), Refusal::CannotPay { cost, missing })
    }

    fn check_road(&self, seat: Seat, at: Edge) -> CheckResult {
        self.check_turn(seat, &[Phase::Main, Phase::SetupRoad, Phase::FreeRoads])?;
        self.island().check_edge(at)?;
        require(!self.board.roads.contains(at), Refusal::EdgeTaken)?;
        if self.phase == Phase::SetupRoad {
            return require(self.open_roads().contains(at), Refusal::SetupRoadAstray);
        }
        let pieces = self.pieces(seat);
        require(
            at.ends().intersects(pieces.road_nodes | pieces.buildings()),
            Refusal::RoadNotConnected,
        )?;
        require(self.road_spots(seat).contains(at), Refusal::RoadBlocked)?;
        require(pieces.left.roads > 0, Refusal::NoRoadLeft)?;
        match self.phase {
            Phase::Main => self.check_cost(seat, Hand::ROAD),
            _ => Ok(()),
        }
    }

    fn check_settlement(&self, seat: Seat, at: Node) -> CheckResult {
        self.check_turn(seat, &[Phase::Main, Phase::SetupSettlement])?;
        self.island().check_node(at)?;
        require(!self.board.buildings.contains(at), Refusal::NodeTaken)?;
        require(self.board.open_nodes().contains(at), Refusal::TooClose)?;
        let pieces = self.pieces(seat);
        let in_setup = self.phase == Phase::SetupSettlement;
        require(
            in_setup || pieces.road_nodes.contains(at),
            Refusal::SettlementNotConnected,
        )?;
        require(pieces.left.settlements > 0, Refusal::NoSettlementLeft)?;
        if in_setup {
            Ok(())
        } else {
            self.check_cost(seat, Hand::SETTLEMENT)
        }
    }

    fn check_city(&self, seat: Seat, at: Node) -> CheckResult {
        self.check_turn(seat, &[Phase::Main])?;
        self.island().check_node(at)?;
        let pieces = self.pieces(seat);
        require(!pieces.cities.contains(at), Refusal::AlreadyCity)?;
        require(pieces.settlements.contains(at), Refusal::NoSettlementThere)?;
        require(pieces.left.cities > 0, Refusal::NoCityLeft)?;
        self.check_cost(seat, Hand::CITY)
    }

    fn check_purchase(&self, seat: Seat) -> CheckResult {
        self.check_turn(seat, &[Phase::Main])?;
        require(self.deck != Pile::EMPTY, Refusal::DeckEmpty)?;
        self.check_cost(seat, Hand::DEVELOPMENT_CARD)
    }

    fn check_discard(&self, seat: Seat, cards: Hand) -> CheckResult {
        require(self.discarding.contains(seat), Refusal::NoDiscardDue)?;
        let missing = self.hand(seat).lacks(cards);
        require(missing.is_empty(), Refusal::DiscardNotHeld { missing })?;
        let (due, named) = (self.discard_due(seat), cards.total());
        require(named == due, Refusal::WrongDiscardCount { due, named })
    }

    fn check_robber(&self, seat: Seat, to: Tile, rob: Option<Seat>) -> CheckResult {
        self.check_turn(seat, &[Phase::Robber])?;
        self.island().check_tile(to)?;
        require(self.island().is_land(to), Refusal::RobberAtSea)?;
        require(to != self.robber, Refusal::RobberStays)?;
        if self.options.friendly_robber {
            self.check_friendly_robber(to, rob)?;
        }
        let victims = self.victims(to);
        match rob {
            Some(victim) => require(victims.contains(victim), Refusal::NotAVictim),
            None => require(victims.len() <= 1, Refusal::VictimNotNamed),
        }
    }

    fn check_friendly_robber(&self, to: Tile, rob: Option<Seat>) -> CheckResult {
        let spared = self.seats_with_buildings(to).intersection(self.protected());
        match (spared.first(), rob) {
            (Some(seat), _) if !self.robber_tiles().contains(to) => {
                Err(Refusal::ProtectedTile { seat })
            }
            (_, Some(seat)) if spared.contains(seat) => Err(Refusal::ProtectedVictim { seat }),
            _ => Ok(()),
        }
    }

    fn check_card(&self, seat: Seat, card: Card) -> CheckResult {
        self.check_turn(seat, &[Phase::Roll, Phase::Main])?;
        let held = self.player(seat).cards.count(card);
        require(held > 0, Refusal::CardNotHeld { card })?;
        require(!self.card_played, Refusal::SecondCard)?;
        require(
            held > self.new_cards.count(card),
            Refusal::CardTooNew { card },
        )
    }

    fn check_plenty(&self, seat: Seat, take: Hand) -> CheckResult {
        self.check_card(seat, Card::YearOfPlenty)?;
        let (due, named) = (self.year_of_plenty_count(), take.total());
        require(named == due, Refusal::WrongPlentyCount { due, named })?;
        match self.bank.lacks(take).iter().next() {
            Some((resource, _)) => Err(Refusal::BankShort { resource }),
            None => Ok(()),
        }
    }

    fn check_bank_trade(&self, seat: Seat, give: Resource, get: Resource) -> CheckResult {
        self.check_turn(seat, &[Phase::Main])?;
        self.check_cost(seat, self.rates(seat).only(give))?;
        require(
            give == get || self.bank.count(get) > 0,
            Refusal::BankShort { resource: get },
        )
    }
}
