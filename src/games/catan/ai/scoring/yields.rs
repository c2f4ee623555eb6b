//! What a building on each node of one map would give.

use crate::games::catan::geometry::NODES;
use crate::games::catan::map::{Map, pips};
use crate::games::catan::{Hand, Node};

const BASE_RATES: Hand = Hand::new([4; 5]);

/// Production is a `Hand` of cards per 36 rolls.
pub struct Yields {
    production: [Hand; NODES],
    /// A bit for each number.
    pub numbers: [u16; NODES],
    pub rates: [Hand; NODES],
    /// The share of each resource in all that the island produces, in 50ths.
    pub shares: Hand,
}

impl Yields {
    pub fn of(map: &Map) -> Self {
        let mut yields = Self {
            production: [Hand::EMPTY; NODES],
            numbers: [0; NODES],
            rates: [BASE_RATES; NODES],
            shares: resource_shares(map),
        };
        for node in map.island().nodes().iter() {
            let index = node.index();
            for tile in node.tiles() {
                if let (Some(resource), Some(number)) = (map.resource(tile), map.number(tile)) {
                    yields.production[index] =
                        yields.production[index].with(resource, pips(number));
                    yields.numbers[index] |= 1 << number;
                }
            }
            yields.rates[index] = map.rates_with(BASE_RATES, node);
        }
        yields
    }

    pub fn at(&self, node: Node) -> Hand {
        self.production[node.index()]
    }
}

fn resource_shares(map: &Map) -> Hand {
    let mut pips = [0; 5];
    for tile in map.island().land().iter() {
        if let Some(resource) = map.resource(tile) {
            pips[resource.index()] += u32::from(map.pips(tile));
        }
    }
    let total = pips.iter().sum::<u32>().max(1);
    Hand::new(pips.map(|pips| (50 * pips / total) as u8))
}
