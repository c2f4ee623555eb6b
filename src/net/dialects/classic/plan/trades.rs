//! Puts trades with the bank in a legal order.
//!
//! The hand at the end is the same in any order, but one trade may need the card that another
//! brings in, or one that another returns to an empty bank. A search takes one trade at a time.
//! It sees a deadlock as soon as one is certain, and so hardly ever has to turn back.

use std::collections::HashSet;

use super::{ClassicError, Code};
use crate::games::catan::{Action, Hand, Resource};

/// Bounds the work on one array. The hardest arrays of the tests stay far below it.
const MAX_DEAD_ENDS: usize = 20_000;
const KINDS: usize = Resource::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trade {
    pub give: Resource,
    pub get: Resource,
}

/// The cards of a player and the bank, which fall below zero if a trade is not legal.
#[derive(Clone, Copy)]
pub struct Balances {
    hand: [i64; KINDS],
    bank: [i64; KINDS],
    rates: [i64; KINDS],
}

impl Balances {
    pub fn new(hand: Hand, bank: Hand, rates: Hand) -> Self {
        let [hand, bank, rates] = [hand, bank, rates].map(|cards| cards.counts().map(i64::from));
        Self { hand, bank, rates }
    }

    fn allows(&self, trade: Trade) -> bool {
        let (give, get) = (trade.give.index(), trade.get.index());
        self.hand[give] >= self.rates[give] && (give == get || self.bank[get] > 0)
    }

    fn after(mut self, trade: Trade) -> Self {
        let (give, get) = (trade.give.index(), trade.get.index());
        self.hand[give] -= self.rates[give];
        self.bank[give] += self.rates[give];
        self.hand[get] += 1;
        self.bank[get] -= 1;
        self
    }
}

/// How many trades are left, by what they give and then by what they get.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Pending([[usize; KINDS]; KINDS]);

impl Pending {
    fn count_mut(&mut self, trade: Trade) -> &mut usize {
        &mut self.0[trade.give.index()][trade.get.index()]
    }

    fn giving(self, give: Resource) -> impl Iterator<Item = Trade> {
        let left = move |get: &Resource| self.0[give.index()][get.index()] > 0;
        let gets = Resource::ALL.into_iter().filter(left);
        gets.map(move |get| Trade { give, get })
    }

    fn kinds(self) -> impl Iterator<Item = Trade> {
        let gives = Resource::ALL.into_iter();
        gives.flat_map(move |give| self.giving(give))
    }

    /// Whether some of the resources that pass `test` are still to be given, and only for each other.
    fn has_closed_cycle(self, test: impl Fn(Resource) -> bool) -> bool {
        let mut inside = Resource::ALL.map(|kind| test(kind) && self.giving(kind).count() > 0);
        while let Some(exit) = self
            .kinds()
            .find(|trade| inside[trade.give.index()] && !inside[trade.get.index()])
        {
            inside[exit.give.index()] = false;
        }
        inside.contains(&true)
    }
}

struct Search {
    end: Balances,
    plan: Vec<Trade>,
    dead_ends: HashSet<Pending>,
}

impl Search {
    fn completes(&mut self, balances: Balances, pending: Pending) -> bool {
        if pending == Pending::default() {
            return true;
        }
        if self.dead_ends.len() >= MAX_DEAD_ENDS
            || self.dead_ends.contains(&pending)
            || self.is_deadlocked(&balances, pending)
        {
            return false;
        }
        for trade in pending.kinds().filter(|trade| balances.allows(*trade)) {
            let mut rest = pending;
            *rest.count_mut(trade) -= 1;
            self.plan.push(trade);
            if self.completes(balances.after(trade), rest) {
                return true;
            }
            self.plan.pop();
        }
        self.dead_ends.insert(pending);
        false
    }

    fn is_deadlocked(&self, balances: &Balances, pending: Pending) -> bool {
        let is_too_rare = |trade: Trade| {
            let give = trade.give.index();
            balances.hand[give] + balances.bank[give] < balances.rates[give]
        };
        // The last trade within a cycle leaves a card in it, so not all of it can end at zero.
        let ends_at_zero = |kind: Resource| self.end.hand[kind.index()] == 0;
        // The first trade within a cycle needs a card of it in the bank, or is of a kind for itself.
        let is_sold_out = |kind: Resource| {
            balances.bank[kind.index()] == 0 && pending.giving(kind).all(|trade| trade.get != kind)
        };
        pending.kinds().any(is_too_rare)
            || pending.has_closed_cycle(ends_at_zero)
            || pending.has_closed_cycle(is_sold_out)
    }
}

pub fn order(balances: Balances, trades: &[Trade]) -> Result<Vec<Action>, ClassicError> {
    let (search, found) = search(balances, trades)?;
    if !found {
        return Err(insufficient(
            "in any order, one of these trades needs a card that you or the bank would only get later",
        ));
    }
    let action = |Trade { give, get }| Action::TradeBank { give, get };
    Ok(search.plan.into_iter().map(action).collect())
}

fn search(balances: Balances, trades: &[Trade]) -> Result<(Search, bool), ClassicError> {
    let (mut end, mut pending) = (balances, Pending::default());
    for trade in trades {
        end = end.after(*trade);
        *pending.count_mut(*trade) += 1;
    }
    check_balance(&end)?;
    let mut search = Search {
        end,
        plan: Vec::new(),
        dead_ends: HashSet::new(),
    };
    let found = search.completes(balances, pending);
    Ok((search, found))
}

fn check_balance(end: &Balances) -> Result<(), ClassicError> {
    for kind in Resource::ALL {
        let (held, rate) = (end.hand[kind.index()], end.rates[kind.index()]);
        if held < 0 {
            let missing = -held;
            return Err(insufficient(format!(
                "you are short of {missing} {kind}, which you trade at {rate} for 1"
            )));
        }
        if end.bank[kind.index()] < 0 {
            return Err(insufficient(format!("the bank has too little {kind}")));
        }
    }
    Ok(())
}

fn insufficient(cause: impl ToString) -> ClassicError {
    ClassicError::new(Code::InsufficientResources, cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Chance;
    use crate::games::chance::FastChance;

    fn any_order_works(balances: Balances, trades: &[Trade]) -> bool {
        trades.is_empty()
            || (0..trades.len()).any(|first| {
                let mut rest = trades.to_vec();
                let trade = rest.remove(first);
                balances.allows(trade) && any_order_works(balances.after(trade), &rest)
            })
    }

    /// Random trades, with barely the cards that their sum needs in the hand and in the bank.
    fn tight_case(rng: &mut FastChance, most: usize) -> (Balances, Vec<Trade>) {
        let kinds = 2 + rng.index(KINDS - 1);
        let harbours = rng.below(2) == 0;
        let rates = [(); KINDS].map(|_| if harbours { 2 } else { 2 + rng.below(3) });
        let trades: Vec<Trade> = (0..=rng.index(most))
            .map(|_| Trade {
                give: Resource::ALL[rng.index(kinds)],
                get: Resource::ALL[rng.index(kinds)],
            })
            .collect();
        let mut balances = Balances::new(Hand::EMPTY, Hand::EMPTY, Hand::new(rates));
        let change = trades.iter().fold(balances, |sum, trade| sum.after(*trade));
        for kind in 0..KINDS {
            balances.hand[kind] = (-change.hand[kind]).max(0) + i64::from(rng.below(4) / 3);
            balances.bank[kind] = (-change.bank[kind]).max(0) + i64::from(rng.below(4) / 2);
        }
        (balances, trades)
    }

    #[test]
    fn an_order_is_found_exactly_when_some_permutation_is_legal() {
        let (mut rng, mut outcomes) = (FastChance::new(1), [0, 0]);
        for _ in 0..20_000 {
            let (balances, trades) = tight_case(&mut rng, 7);
            let (search, found) = search(balances, &trades).unwrap();
            assert_eq!(found, any_order_works(balances, &trades), "{trades:?}");
            assert_eq!(search.plan.len(), if found { trades.len() } else { 0 });
            outcomes[usize::from(found)] += 1;
        }
        assert!(outcomes.iter().all(|count| *count > 2_000), "{outcomes:?}");
    }

    #[test]
    fn long_and_tight_arrays_meet_few_dead_ends() {
        let mut rng = FastChance::new(2);
        for _ in 0..5_000 {
            let (balances, trades) = tight_case(&mut rng, 90);
            let dead_ends = search(balances, &trades).unwrap().0.dead_ends.len();
            assert!(dead_ends < MAX_DEAD_ENDS / 10, "{dead_ends}: {trades:?}");
        }
    }
}
