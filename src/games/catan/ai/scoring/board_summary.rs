//! Summarises a player's pieces for the net: production now, and sites to expand to.

use super::reachable_sites::{DISTANCES, ReachableSites};
use super::yields::Yields;
use crate::games::catan::map::pips;
use crate::games::catan::{Catan, Hand, NodeSet, Pieces};
use crate::games::seat::Seat;

/// The free sites for a settlement at one distance. Each `best_` may belong to another site.
#[derive(Clone, Copy, Default, Hash)]
pub struct Sites {
    pub count: u8,
    /// Those that no other player can reach as soon.
    pub safe: u8,
    pub best_pips: u8,
    pub best_safe_pips: u8,
    /// Pips of resources that the player is short of.
    pub best_variety: u8,
    pub best_harbour: u8,
}

#[derive(Clone, Copy, Hash)]
pub struct BoardSummary {
    pub production: Hand,
    pub rates: Hand,
    /// In how many of 36 rolls the player gets anything.
    pub coverage: u8,
    pub left: Pieces,
    pub road_length: u8,
    pub rival_road_length: u8,
    pub has_no_road_spot: bool,
    /// The production of the best settlement to make a city of.
    pub upgrade: Hand,
    /// The production of the best free site.
    pub next_site: Hand,
    pub sites: [Sites; DISTANCES],
    pub island_shares: Hand,
    /// The most production that the robber can take.
    pub best_tile: u8,
    /// Where one more road would lengthen a dead end, and where it would join two roads.
    pub open_ends: u8,
    pub gaps: u8,
}

fn best_tile(game: &Catan, seat: Seat) -> u8 {
    let mut best = 0;
    for node in game.pieces(seat).buildings().iter() {
        for tile in node.tiles() {
            let pips = game.map.pips(tile);
            if pips > 0 {
                best = best.max(pips * game.board.payouts(tile)[seat.index()]);
            }
        }
    }
    best
}

/// How many twelfths of a card the bank gives for all of `production`.
pub fn trade_value(production: Hand, rates: Hand) -> u16 {
    let each = production.counts().into_iter().zip(rates.counts());
    each.map(|(pips, rate)| u16::from(pips) * [0, 12, 6, 4, 3][usize::from(rate.min(4))])
        .sum()
}

impl BoardSummary {
    /// Production of a resource below this counts as a shortage.
    const ENOUGH_PRODUCTION: Hand = Hand::new([5; 5]);

    pub fn of(game: &Catan, seat: Seat, yields: &Yields, reachable: &ReachableSites) -> Self {
        let pieces = game.pieces(seat);
        let (mut production, mut upgrade, mut numbers) = (Hand::EMPTY, Hand::EMPTY, 0);
        for node in pieces.settlements.iter() {
            production = production.plus(yields.at(node));
            numbers |= yields.numbers[node.index()];
            if yields.at(node).total() > upgrade.total() {
                upgrade = yields.at(node);
            }
        }
        for node in pieces.cities.iter() {
            production = production.plus(yields.at(node).times(2));
            numbers |= yields.numbers[node.index()];
        }
        let rivals = game.others(seat).iter();
        let rival_road_length = rivals.map(|rival| game.pieces(rival).road_length).max();
        let mut board_summary = Self {
            production,
            rates: game.rates(seat),
            coverage: (2..=12).map(|n| pips(n) * (numbers >> n & 1) as u8).sum(),
            left: pieces.left,
            road_length: pieces.road_length,
            rival_road_length: rival_road_length.unwrap_or(0),
            has_no_road_spot: game.road_spots(seat).is_empty(),
            upgrade,
            next_site: Hand::EMPTY,
            sites: Default::default(),
            island_shares: yields.shares,
            best_tile: best_tile(game, seat),
            open_ends: 0,
            gaps: 0,
        };
        board_summary.count_road_ends(game, seat);
        board_summary.rate_sites(seat, yields, reachable);
        board_summary
    }

    fn count_road_ends(&mut self, game: &Catan, seat: Seat) {
        let (mut once, mut twice) = (NodeSet::EMPTY, NodeSet::EMPTY);
        for road in game.pieces(seat).roads.iter() {
            twice |= once & road.ends();
            once |= road.ends();
        }
        let dead_ends = once - twice - game.board.barriers(seat);
        let mut open_ends = NodeSet::EMPTY;
        for spot in game.road_spots(seat).iter() {
            open_ends |= spot.ends() & dead_ends;
            self.gaps += u8::from((spot.ends() - once).is_empty());
        }
        self.open_ends = open_ends.len() as u8;
    }

    fn rate_sites(&mut self, seat: Seat, yields: &Yields, reachable: &ReachableSites) {
        let wanted = self.production.lacks(Self::ENOUGH_PRODUCTION);
        let (mut contested, mut best_score) = (NodeSet::EMPTY, 0);
        for (distance, nodes) in reachable.by_distance(seat).into_iter().enumerate() {
            contested |= reachable.reached_by_others(seat, distance);
            let mut sites = Sites::default();
            for node in nodes.iter() {
                let (site, safe) = (yields.at(node), u8::from(!contested.contains(node)));
                let variety = site.total() - wanted.lacks(site).total();
                let harbour = self.harbour_gain(site, yields.rates[node.index()]);
                sites.count += 1;
                sites.safe += safe;
                sites.best_pips = sites.best_pips.max(site.total());
                sites.best_safe_pips = sites.best_safe_pips.max(site.total() * safe);
                sites.best_variety = sites.best_variety.max(variety);
                sites.best_harbour = sites.best_harbour.max(harbour);
                let score = 2 * site.total() + variety + harbour / 4 + 16 - 8 * distance as u8;
                if score > best_score {
                    (best_score, self.next_site) = (score, site);
                }
            }
            self.sites[distance] = sites;
        }
    }

    fn harbour_gain(&self, site: Hand, harbour: Hand) -> u8 {
        let discount = harbour.lacks(self.rates);
        if discount.is_empty() {
            return 0;
        }
        let production = self.production.plus(site);
        let with_harbour = trade_value(production, self.rates.minus(discount));
        (with_harbour - trade_value(production, self.rates)).min(120) as u8
    }
}
