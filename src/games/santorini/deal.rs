//! How the players get their cards, and who then places first.

use super::event::{Event, Fact};
use super::gods::{God, GodSet};
use super::options::{Deal, Deck, Gods};
use super::pairings;
use super::position::Position;
use super::refusal::Refusal;
use super::state::{Report, Santorini};
use super::view::TurnStep;
use crate::games::Chance;

impl Deck {
    pub fn cards(self) -> &'static [God] {
        match self {
            Self::Simple => God::SIMPLE,
            Self::All => &God::ALL[1..],
        }
    }

    fn deal_two(self, chance: &mut dyn Chance) -> [God; 2] {
        match self {
            Self::Simple => {
                let cards = God::SIMPLE.len() as u8;
                let first = chance.below(cards);
                let second = (first + 1 + chance.below(cards - 1)) % cards;
                [first, second].map(|card| God::SIMPLE[usize::from(card)])
            }
            Self::All => self.deal_fair_pair(chance),
        }
    }

    /// The draws name the gods themselves, so that records do not depend on the table of pairings.
    fn deal_fair_pair(self, chance: &mut dyn Chance) -> [God; 2] {
        let cards = || self.cards().iter().copied();
        let is_fair =
            |first: God, second| first.may_meet(second) && pairings::is_fair(first, second);
        let mut one_where = |wanted: &dyn Fn(God) -> bool| {
            let numbers: Vec<_> = cards()
                .filter(|god| wanted(*god))
                .map(|god| god as u8)
                .collect();
            God::ALL[usize::from(chance.one_of(&numbers, God::ALL.len() as u8))]
        };
        let first = one_where(&|first| cards().any(|second| is_fair(first, second)));
        [first, one_where(&|second| is_fair(first, second))]
    }
}

impl Santorini {
    /// Begins a blank game as the options say.
    pub(super) fn deal(&mut self, gods: Gods, chance: &mut dyn Chance) {
        let [first, second] = match gods {
            Gods::Deal(Deal::Choose) => return,
            Gods::Deal(Deal::Draft) => {
                self.step = TurnStep::Offer;
                return self.turn_to(1);
            }
            Gods::Deal(Deal::None) => [God::None; 2],
            Gods::Deal(Deal::Random) => self.deck.deal_two(chance),
            Gods::Pair(gods) => gods,
        };
        self.position = Position::with_cards(first, second);
        self.begin_placing(Some(chance), &mut |_| ());
    }

    /// Whether the mover may offer or choose `god`.
    pub(super) fn may_take(&self, god: God) -> bool {
        self.check_card(god).is_ok()
    }

    pub(super) fn check_card(&self, god: God) -> Result<(), Refusal> {
        let is_offering = self.step == TurnStep::Offer;
        if !is_offering && !self.offered.is_empty() {
            let is_offered = self.offered.contains(god);
            return is_offered.then_some(()).ok_or(Refusal::NotOffered { god });
        }
        let other = self
            .offered
            .iter()
            .next()
            .unwrap_or(self.position.enemy_card);
        if !self.deck.cards().contains(&god) && (is_offering || god != God::None) {
            Err(Refusal::NotInDeck { god })
        } else if god.may_meet(other) {
            Ok(())
        } else if god == other && is_offering {
            Err(Refusal::AlreadyOffered { god })
        } else if god == other {
            Err(Refusal::GodTaken { god })
        } else {
            Err(Refusal::NeverMeet { god, other })
        }
    }

    pub(super) fn offer(&mut self, god: God, report: Report) {
        self.offered = self.offered.with(god);
        report(Fact(Event::Offered {
            seat: self.mover(),
            god,
        }));
        if self.offered.len() == self.seats.len() {
            self.turn += 1;
            self.turn_to(0);
            self.step = TurnStep::Choose;
        }
    }

    pub(super) fn choose(&mut self, god: God, chance: Option<&mut dyn Chance>, report: Report) {
        report(Fact(Event::Chose {
            seat: self.mover(),
            god,
        }));
        let left_over = self.offered.without(god).iter().next();
        if let Some(god) = left_over {
            report(Fact(Event::Chose {
                seat: self.opponent(),
                god,
            }));
        }
        self.position = Position::with_cards(god, left_over.unwrap_or(self.position.enemy_card));
        self.offered = GodSet::EMPTY;
        self.turn += 1;
        if self.is_first_seats_turn() && left_over.is_none() {
            self.turn_to(1);
        } else {
            self.begin_placing(chance, report);
        }
    }

    fn begin_placing(&mut self, chance: Option<&mut dyn Chance>, report: Report) {
        self.turn_to(0);
        if self.position.enemy_card.hooks().places_first() {
            self.turn_to(1);
        }
        self.step = TurnStep::Place;
        self.pile = self.position.full_pile();
        if !self.pile.is_empty() {
            self.draw_power(chance, report);
        }
    }

    /// Makes `side` the mover, before the first move.
    pub(super) fn turn_to(&mut self, side: u8) {
        if self.side != side {
            self.side = side;
            self.position = self.position.swapped();
        }
    }
}
