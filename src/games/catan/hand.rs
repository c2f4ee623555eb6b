//! Sets of resource cards: hands, costs and the bank.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::resource::Resource;

/// A count for each resource, one byte each, so that whole hands add and compare as one integer.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(u64);

impl Hand {
    /// The most cards of one resource that exist on any island.
    pub const MAX_COUNT: u8 = 24;
    pub const EMPTY: Self = Self(0);
    pub const ROAD: Self = Self::new([1, 1, 0, 0, 0]);
    pub const SETTLEMENT: Self = Self::new([1, 1, 1, 1, 0]);
    pub const CITY: Self = Self::new([0, 0, 0, 2, 3]);
    pub const DEVELOPMENT_CARD: Self = Self::new([0, 0, 1, 1, 1]);

    const ONES: u64 = 0x01_0101_0101;
    const TOP_BITS: u64 = Self::ONES << 7;

    /// Counts in the order of `Resource::ALL`, each capped as by `of`.
    pub const fn new(counts: [u8; 5]) -> Self {
        let mut hand = Self::EMPTY;
        let mut index = 0;
        while index < counts.len() {
            hand = hand.plus(Self::of(Resource::ALL[index], counts[index]));
            index += 1;
        }
        hand
    }

    /// A count past `MAX_COUNT` becomes 25: too much for anyone to pay, and too little to overflow.
    pub const fn of(resource: Resource, count: u8) -> Self {
        let capped = if count > Self::MAX_COUNT {
            Self::MAX_COUNT + 1
        } else {
            count
        };
        Self((capped as u64) << (8 * resource.index()))
    }

    pub const fn one(resource: Resource) -> Self {
        Self::of(resource, 1)
    }

    /// With `count` more of `resource`, capped as by `of`.
    pub const fn with(self, resource: Resource, count: u8) -> Self {
        let sum = Self::of(resource, self.count(resource).saturating_add(count));
        self.minus(self.only(resource)).plus(sum)
    }

    pub const fn count(self, resource: Resource) -> u8 {
        (self.0 >> (8 * resource.index())) as u8
    }

    pub fn counts(self) -> [u8; 5] {
        Resource::ALL.map(|resource| self.count(resource))
    }

    pub const fn total(self) -> u8 {
        (self.0.wrapping_mul(Self::ONES) >> 32) as u8
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn covers(self, cost: Self) -> bool {
        ((self.0 | Self::TOP_BITS) - cost.0) & Self::TOP_BITS == Self::TOP_BITS
    }

    /// What is missing to cover `cost`.
    pub const fn lacks(self, cost: Self) -> Self {
        let difference = (cost.0 | Self::TOP_BITS) - self.0;
        let short = (difference & Self::TOP_BITS) >> 7;
        Self(difference & (short * 0x7f))
    }

    /// The cards of one resource.
    pub const fn only(self, resource: Resource) -> Self {
        Self(self.0 & 0xff << (8 * resource.index()))
    }

    /// The resources that are present, with their counts.
    pub fn iter(self) -> impl Iterator<Item = (Resource, u8)> + Clone {
        let counted = Resource::ALL.map(|resource| (resource, self.count(resource)));
        counted.into_iter().filter(|(_, count)| *count > 0)
    }

    /// `count` cards, or all there are, each taken from the pile that is then the largest.
    pub fn largest_piles(self, count: u8) -> Self {
        let mut rest = self;
        for _ in 0..count {
            if let Some((resource, _)) = rest.iter().max_by_key(|(_, count)| *count) {
                rest = rest.minus(Self::one(resource));
            }
        }
        self.minus(rest)
    }

    /// Unchecked: the cards must exist.
    pub(super) const fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// Unchecked: `self` must cover `other`.
    pub(super) const fn minus(self, other: Self) -> Self {
        debug_assert!(self.covers(other));
        Self(self.0 - other.0)
    }

    /// Unchecked: no count may pass 127.
    pub(super) const fn times(self, factor: u8) -> Self {
        Self(self.0 * factor as u64)
    }

    /// The resources of which there are at least as many as in `thresholds`.
    pub(super) fn at_least(self, thresholds: Self) -> impl Iterator<Item = Resource> + Clone {
        let mut rest = ((self.0 | Self::TOP_BITS) - thresholds.0) & Self::TOP_BITS;
        std::iter::from_fn(move || {
            let resource = Resource::ALL.get(rest.trailing_zeros() as usize / 8)?;
            rest &= rest - 1;
            Some(*resource)
        })
    }

    /// The card at `position` when the cards are laid out by resource.
    pub(super) fn nth(self, position: u8) -> Resource {
        let running_totals = Self(self.0.wrapping_mul(Self::ONES));
        let passed = Resource::ALL[..4]
            .iter()
            .filter(|resource| running_totals.count(**resource) <= position);
        Resource::ALL[passed.count()]
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        for (position, (resource, count)) in self.iter().enumerate() {
            let separator = if position == 0 { "" } else { ", " };
            write!(f, "{separator}{count} {resource}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

/// A number for each resource, from 0 to 19, or to 24 on the large island. Output has all five,
/// and input may leave out zeros.
#[derive(Default, Serialize, JsonSchema)]
#[serde(default)]
struct Counts {
    brick: u8,
    wood: u8,
    wool: u8,
    grain: u8,
    ore: u8,
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [brick, wood, wool, grain, ore] = self.counts();
        let counts = Counts {
            brick,
            wood,
            wool,
            grain,
            ore,
        };
        counts.serialize(serializer)
    }
}

impl JsonSchema for Hand {
    fn schema_name() -> Cow<'static, str> {
        "CatanHand".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Counts::json_schema(generator)
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(HandVisitor)
    }
}

struct HandVisitor;

impl<'de> Visitor<'de> for HandVisitor {
    type Value = Hand;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"counts of resources, like {"wool":2,"ore":1}"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Hand, A::Error> {
        let mut hand = Hand::EMPTY;
        while let Some((resource, count)) = entries.next_entry::<Resource, i64>()? {
            let sum = count.saturating_add(hand.count(resource).into());
            if count < 0 || sum > Hand::MAX_COUNT.into() {
                return Err(de::Error::custom(format!(
                    "{sum} {resource} is impossible: a count runs from 0 to 19, \
                     or to 24 on the large island"
                )));
            }
            hand = hand.with(resource, count as u8);
        }
        Ok(hand)
    }
}
