//! The level `easy`: it saves for one purchase at a time, and scores each action on its own.

mod trader;

use crate::games::ai::{Brain, Budget};
use crate::games::catan::ai::trading::history::TradeHistory;
use crate::games::catan::development::Pile;
use crate::games::catan::{
    Action, Catan, Edge, Event, Hand, Node, NodeSet, Phase, Resource, Setup, Tile, View,
};
use crate::games::chance::FastChance;
use crate::games::seat::Seat;

pub struct EasyBrain {
    seat: Seat,
    setup: Setup,
    chance: FastChance,
    history: TradeHistory,
}

impl EasyBrain {
    pub fn new(seat: Seat, setup: &Setup, seed: u64) -> Self {
        Self {
            seat,
            setup: setup.clone(),
            chance: FastChance::new(seed),
            history: TradeHistory::new(seat, setup.order.len()),
        }
    }
}

impl Brain<Catan> for EasyBrain {
    fn observe(&mut self, event: &Event) {
        self.history.observe(*event);
    }

    fn decide(&mut self, view: &View, legal: &[Action], _budget: Budget) -> Action {
        let Ok(game) = Catan::from_view(&self.setup, view, &mut self.chance) else {
            return legal[self.chance.index(legal.len())];
        };
        let seat = self.seat;
        match view
            .offers
            .iter()
            .find(|offer| offer.waiting.contains(seat))
        {
            Some(offer) => {
                let goal = ActionScorer::new(&game, seat).goal;
                trader::answer(&game, seat, goal, &self.history, offer)
            }
            None => choose(&game, seat, legal, &mut self.chance),
        }
    }
}

/// Looks only at what `seat` may know. `legal` is not empty.
pub fn choose(game: &Catan, seat: Seat, legal: &[Action], chance: &mut FastChance) -> Action {
    let scorer = ActionScorer::new(game, seat);
    let best = legal.iter().copied();
    match best.max_by_key(|action| (scorer.score(*action), chance.next_u64())) {
        Some(Action::Discard { cards }) => scorer.discard(cards.total()),
        best => best.unwrap_or(Action::EndTurn {}),
    }
}

/// Rolling and ending the turn score 0, so whatever scores less is never done.
const POINTLESS: i32 = -1;

struct ActionScorer<'a> {
    game: &'a Catan,
    seat: Seat,
    hand: Hand,
    /// The cost of the purchase that it is saving for.
    goal: Hand,
}

impl<'a> ActionScorer<'a> {
    fn new(game: &'a Catan, seat: Seat) -> Self {
        let mut scorer = Self {
            game,
            seat,
            hand: game.hand(seat),
            goal: Hand::EMPTY,
        };
        scorer.goal = scorer.nearest_goal();
        scorer
    }

    fn nearest_goal(&self) -> Hand {
        let (game, pieces) = (self.game, self.game.pieces(self.seat));
        let has_spot = !game.settlement_spots(self.seat).is_empty();
        let can_build_road = pieces.left.roads > 0 && !game.road_spots(self.seat).is_empty();
        let can_settle = pieces.left.settlements > 0;
        let can_upgrade = pieces.left.cities > 0 && !pieces.settlements.is_empty();
        let leads_somewhere = |edge| self.road_score(edge) > 0;
        let can_expand = can_settle
            && can_build_road
            && !has_spot
            && game.road_spots(self.seat).iter().any(leads_somewhere);
        // The last number is how many more missing cards a goal counts as.
        let goals = [
            (can_upgrade, Hand::CITY, 0),
            (can_settle && has_spot, Hand::SETTLEMENT, 0),
            (can_expand, Hand::ROAD, 1),
            (game.deck != Pile::EMPTY, Hand::DEVELOPMENT_CARD, 3),
            (can_build_road, Hand::ROAD, 6),
        ];
        let possible = goals.into_iter().filter(|(possible, ..)| *possible);
        let nearest = possible.min_by_key(|(_, cost, more)| self.hand.lacks(*cost).total() + more);
        nearest.map_or(Hand::EMPTY, |(_, cost, _)| cost)
    }

    fn score(&self, action: Action) -> i32 {
        let missing = self.hand.lacks(self.goal);
        let spare = self.goal.lacks(self.hand);
        let score_if = |condition: bool, score: i32| if condition { score } else { POINTLESS };
        let affords = |cost| self.goal == cost || spare.covers(cost) || self.risks_discard();
        match action {
            Action::Confirm { with, .. } => 2000 - i32::from(self.game.public_points(with)),
            Action::Accept { .. } => POINTLESS,
            Action::Decline { .. } | Action::Withdraw { .. } => 1500,
            Action::BuildCity { at } => 1000 + i32::from(self.game.map.node_pips(at)),
            Action::BuildSettlement { at } => 800 + self.node_score(at),
            Action::PlayKnight {} => score_if(self.game.rolled || self.is_blocked_by_robber(), 700),
            Action::PlayRoadBuilding {} => score_if(!self.game.open_roads().is_empty(), 600),
            Action::PlayYearOfPlenty { take } => {
                let gain = missing.total() - take.lacks(missing).total();
                score_if(self.game.rolled && gain > 0, 500 + i32::from(gain))
            }
            Action::PlayMonopoly { resource } => {
                let held = self.game.bank.count(resource) + self.hand.count(resource);
                let cards_taken = self.game.island().supply().saturating_sub(held);
                score_if(
                    self.game.rolled && cards_taken >= 3,
                    400 + i32::from(cards_taken),
                )
            }
            Action::BuildRoad { at } => {
                let free = self.game.phase != Phase::Main;
                score_if(free || affords(Hand::ROAD), 200 + self.road_score(at))
            }
            Action::BuyCard {} => score_if(affords(Hand::DEVELOPMENT_CARD), 300),
            Action::TradeBank { give, get } => {
                let payable = spare.covers(self.game.rates(self.seat).only(give));
                score_if(payable && missing.count(get) > 0, 100)
            }
            Action::MoveRobber { to, rob } => self.robbery_score(to, rob),
            _ => 0,
        }
    }

    fn risks_discard(&self) -> bool {
        self.hand.total() > self.game.options.discard_limit
    }

    fn is_blocked_by_robber(&self) -> bool {
        self.game
            .seats_with_buildings(self.game.robber)
            .contains(self.seat)
    }

    /// Production, with a bonus for each resource that is new to this seat.
    fn node_score(&self, node: Node) -> i32 {
        let map = &self.game.map;
        let produces = |nodes: NodeSet, resource: Resource| {
            let mut tiles = nodes.iter().flat_map(Node::tiles);
            tiles.any(|tile| map.resource(tile) == Some(resource))
        };
        let own = self.game.pieces(self.seat).buildings();
        let is_new = |r: &Resource| produces(NodeSet::only(node), *r) && !produces(own, *r);
        i32::from(map.node_pips(node)) + Resource::ALL.into_iter().filter(is_new).count() as i32 + 1
    }

    /// The best site for a settlement that `edge` reaches, or brings within one more road.
    fn road_score(&self, edge: Edge) -> i32 {
        let (board, pieces) = (&self.game.board, self.game.pieces(self.seat));
        let sites = board.open_nodes() - pieces.road_nodes;
        let new_ends = edge.ends() - pieces.road_nodes - board.buildings;
        let beyond = (new_ends.edges() - board.roads).ends();
        let pips = |node| i32::from(self.game.map.node_pips(node));
        let reached = (new_ends & sites).iter().map(|node| 2 * pips(node) + 2);
        let approached = (beyond & sites).iter().map(|node| pips(node) + 1);
        reached.chain(approached).max().unwrap_or(0)
    }

    fn robbery_score(&self, tile: Tile, victim: Option<Seat>) -> i32 {
        let points = |seat| i32::from(self.game.public_points(seat));
        let payouts = self.game.board.payouts(tile);
        let harm = self.game.seats.iter().map(|seat| {
            let weight = if seat == self.seat { -30 } else { points(seat) };
            weight * i32::from(payouts[seat.index()])
        });
        let blocked = harm.sum::<i32>() * i32::from(self.game.map.pips(tile));
        blocked + victim.map_or(0, |seat| 10 + 3 * points(seat))
    }

    fn discard(&self, due: u8) -> Action {
        let surplus = self.goal.lacks(self.hand).largest_piles(due);
        let rest = self.hand.minus(surplus);
        let cards = surplus.plus(rest.largest_piles(due - surplus.total()));
        Action::Discard { cards }
    }
}
