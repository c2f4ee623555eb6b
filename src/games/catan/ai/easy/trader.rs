//! How `easy` answers offers. It is generous, and makes none of its own.

use crate::games::catan::ai::trading::history::{TradeHistory, reason_against};
use crate::games::catan::ai::trading::terms::Terms;
use crate::games::catan::{Action, Catan, Hand, Offer};
use crate::games::seat::Seat;

/// `goal` is the cost of the purchase that it is saving for.
pub fn answer(
    game: &Catan,
    seat: Seat,
    goal: Hand,
    history: &TradeHistory,
    offer: &Offer,
) -> Action {
    let (terms, hand) = (Terms::of(offer, seat), game.hand(seat));
    let objection = history.objection(game, offer);
    if objection.is_none() {
        if worth(terms, hand, goal).is_some() {
            return Action::Accept { offer: offer.id };
        }
        let has_cards_for = |other: &Terms| other.get.total() <= game.hand(offer.from).total();
        let similar = (terms.similar(hand))
            .filter(|other| history.may_propose(*other) && has_cards_for(other))
            .filter_map(|other| Some((other, worth(other, hand, goal)?)));
        // It would rather give what was asked for, and ask for no more cards than were offered.
        let best = similar.max_by_key(|(other, worth)| {
            let is_modest = other.get.total() <= terms.get.total();
            (terms.give.covers(other.give), is_modest, *worth)
        });
        if let Some((Terms { give, get }, _)) = best.filter(|_| history.may_counter(game, offer)) {
            let offer = offer.id;
            return Action::Counter { offer, give, get };
        }
    }
    Action::Decline {
        offer: offer.id,
        reason: objection.or(Some(reason_against(terms, hand))),
    }
}

/// The cards that it gains, with those for the goal counted twice. `None` if it loses by that
/// count, or could no longer pay for the goal.
fn worth(terms: Terms, hand: Hand, goal: Hand) -> Option<u8> {
    let after = terms.applied_to(hand)?;
    let count = |hand: Hand| hand.total() + goal.total() - hand.lacks(goal).total();
    let keeps_goal = after.covers(goal) || !hand.covers(goal);
    count(after).checked_sub(count(hand)).filter(|_| keeps_goal)
}
