//! Development cards, and piles of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::games::variants;

/// A development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanCard")]
#[derive(Display, VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum Card {
    Knight,
    RoadBuilding,
    #[strum(to_string = "Year of Plenty")]
    YearOfPlenty,
    Monopoly,
    VictoryPoint,
}

impl Card {
    pub const ALL: [Self; 5] = variants::all();
}

/// Development cards in no order. The deck is a `Pile` too, so it has no order to keep secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile([u8; 5]);

impl Pile {
    pub const EMPTY: Self = Self([0; 5]);

    /// Counts in the order of `Card::ALL`.
    pub const fn new(counts: [u8; 5]) -> Self {
        Self(counts)
    }

    pub const fn count(self, card: Card) -> u8 {
        self.0[card as usize]
    }

    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// Whether it holds anything but Victory Point cards.
    pub fn has_playable_kinds(self) -> bool {
        self.0[..Card::VictoryPoint as usize] != [0; 4]
    }

    /// The card at `position` when the cards are laid out by kind.
    pub fn nth(self, position: u8) -> Card {
        let mut passed = 0;
        let found = Card::ALL.into_iter().find(|card| {
            passed += self.count(*card);
            passed > position
        });
        found.unwrap_or(Card::VictoryPoint)
    }

    pub fn add(&mut self, card: Card) {
        self.0[card as usize] += 1;
    }

    /// Takes one out, if there is one.
    pub fn remove(&mut self, card: Card) {
        self.0[card as usize] = self.count(card).saturating_sub(1);
    }

    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        Card::ALL
            .into_iter()
            .flat_map(move |card| std::iter::repeat_n(card, self.count(card).into()))
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut pile = Self::EMPTY;
        for card in cards {
            pile.add(card);
        }
        pile
    }
}
