//! Trades with the bank and between players.

use super::*;
use crate::games::catan::event::LapseReason;
use crate::games::catan::{OfferId, Resource};

const WOOD: Hand = Hand::one(Resource::Wood);
const ORE: Hand = Hand::one(Resource::Ore);
const FIRST: OfferId = OfferId(1);
const SECOND: OfferId = OfferId(2);

fn offer(give: Hand, get: Hand) -> Action {
    let to = None;
    Action::Offer { give, get, to }
}

fn counter(offer: OfferId, give: Hand, get: Hand) -> Action {
    Action::Counter { offer, give, get }
}

fn confirm(offer: OfferId, with: Seat) -> Action {
    Action::Confirm { offer, with }
}

fn lapsed(offer: OfferId, why: LapseReason) -> Event {
    Event::Lapsed { offer, why }
}

fn declined(seat: Seat, offer: OfferId, countered: bool) -> Event {
    Event::Declined {
        reason: None,
        seat,
        offer,
        countered,
    }
}

/// Red has four wood, and has offered one for Blue's only ore. White has nothing.
fn offered() -> Catan {
    let mut game = Catan::staged();
    game.grant(RED, [0, 4, 0, 0, 0]);
    game.grant(BLUE, [0, 0, 0, 0, 1]);
    game.act(RED, offer(WOOD, ORE));
    game
}

#[test]
fn everyone_is_asked_and_nobody_blocks_the_turn() {
    let mut game = offered();
    assert_eq!(
        (game.to_act(), game.due()),
        (game.seats, SeatSet::only(RED))
    );
    assert_eq!(game.turn(), Catan::staged().turn());
    let decline = Action::Decline {
        offer: FIRST,
        reason: None,
    };
    assert_eq!(legal(&game, WHITE), [decline]);
    assert_eq!(game.default_action(BLUE), Some(decline));
    let events = game.act(RED, Action::EndTurn {});
    assert_eq!(events[0], lapsed(FIRST, LapseReason::TurnEnded));
    assert_eq!(
        game.refusal(WHITE, decline),
        Refusal::NoSuchOffer { offer: FIRST }
    );
}

#[test]
fn cards_move_only_on_confirmation() {
    let mut game = offered();
    let refusal = game.refusal(RED, confirm(FIRST, BLUE));
    assert_eq!(refusal, Refusal::NotAccepted { offer: FIRST });
    game.act(BLUE, Action::Accept { offer: FIRST });
    assert_eq!(game.hand(BLUE), ORE);
    game.act(RED, confirm(FIRST, BLUE));
    assert_eq!(game.hand(RED).counts(), [0, 3, 0, 0, 1]);
    assert_eq!((game.hand(BLUE), game.to_act()), (WOOD, SeatSet::only(RED)));
}

#[test]
fn a_counter_offer_can_be_taken_countered_or_withdrawn() {
    let mut game = offered();
    game.act(BLUE, counter(FIRST, ORE, WOOD.times(3)));
    assert_eq!(legal(&game, BLUE), [Action::Withdraw { offer: SECOND }]);
    let (mut taken, mut countered) = (game, game);
    taken.act(RED, Action::Accept { offer: SECOND });
    assert_eq!(taken.hand(BLUE), WOOD.times(3));
    countered.act(RED, counter(SECOND, WOOD.times(2), ORE));
    countered.act(BLUE, Action::Accept { offer: OfferId(3) });
    countered.act(RED, confirm(OfferId(3), BLUE));
    assert_eq!(countered.hand(BLUE), WOOD.times(2));
    game.act(BLUE, Action::Withdraw { offer: SECOND });
    game.act(
        WHITE,
        Action::Decline {
            offer: FIRST,
            reason: None,
        },
    );
    assert!(game.offers.is_empty());
}

#[test]
fn a_counter_is_told_apart_from_a_plain_decline() {
    let mut game = offered();
    let mut plain = game;
    let decline = Action::Decline {
        offer: FIRST,
        reason: None,
    };
    assert_eq!(plain.act(BLUE, decline), [declined(BLUE, FIRST, false)]);
    assert!(plain.view(Viewer::Spectator).offers[0].countered.is_empty());
    assert_eq!(
        plain.act(WHITE, decline)[1],
        lapsed(FIRST, LapseReason::Declined)
    );

    let events = game.act(BLUE, counter(FIRST, ORE, WOOD.times(2)));
    assert_eq!(events[0], declined(BLUE, FIRST, true));
    let offer = game.view(Viewer::Spectator).offers[0];
    assert_eq!([offer.declined, offer.countered], [SeatSet::only(BLUE); 2]);
    assert_eq!(
        game.act(WHITE, decline)[1],
        lapsed(FIRST, LapseReason::Countered)
    );
}

#[test]
fn a_counter_offer_says_why_it_lapsed() {
    let mut game = offered();
    game.act(RED, offer(WOOD.times(2), ORE));
    game.act(BLUE, counter(FIRST, ORE, WOOD.times(3)));
    let third = OfferId(3);

    let mut replaced = game;
    let events = replaced.act(BLUE, counter(SECOND, ORE, WOOD.times(4)));
    assert_eq!(events[0], lapsed(third, LapseReason::Replaced));

    let mut traded = game;
    traded.act(BLUE, Action::Accept { offer: SECOND });
    let events = traded.act(RED, confirm(SECOND, BLUE));
    assert_eq!(events[1], lapsed(third, LapseReason::Traded));

    let mut won = game;
    won.options.points_to_win = won.points(RED);
    won.grant(RED, [0, 0, 1, 1, 1]);
    let events = won.act(RED, Action::BuyCard {});
    assert!(events.contains(&lapsed(third, LapseReason::GameOver)));

    game.grant_card(RED, Card::Knight);
    let events = game.act(RED, Action::PlayKnight {});
    assert_eq!(events[2], lapsed(third, LapseReason::CardPlayed));
}

#[test]
fn an_accepted_offer_whose_cards_are_gone_is_refused() {
    let mut game = offered();
    game.act(BLUE, Action::Accept { offer: FIRST });

    let mut spent = game;
    let (give, get) = (Resource::Wood, Resource::Wool);
    spent.act(RED, Action::TradeBank { give, get });
    let refusal = spent.refusal(RED, confirm(FIRST, BLUE));
    assert!(matches!(refusal, Refusal::CannotPay { .. }));

    let mut taken = game;
    taken.grant_card(RED, Card::Monopoly);
    let resource = Resource::Ore;
    taken.act(RED, Action::PlayMonopoly { resource });
    let refusal = taken.refusal(RED, confirm(FIRST, BLUE));
    assert_eq!(refusal, Refusal::NoSuchOffer { offer: FIRST });

    game.act(RED, offer(WOOD.times(2), ORE));
    game.act(BLUE, Action::Accept { offer: SECOND });
    game.act(RED, confirm(SECOND, BLUE));
    let refusal = game.refusal(RED, confirm(FIRST, BLUE));
    assert_eq!(refusal, Refusal::NotAccepted { offer: FIRST });
}

#[test]
fn invalid_offers_are_refused() {
    let game = offered();
    let to = |seats| Action::Offer {
        give: WOOD,
        get: ORE,
        to: Some(seats),
    };
    let same = Refusal::SameResource {
        resource: Resource::Wood,
    };
    for (seat, action, refusal) in [
        (RED, offer(WOOD, Hand::EMPTY), Refusal::Gift),
        (BLUE, counter(FIRST, Hand::EMPTY, WOOD), Refusal::Gift),
        (RED, offer(WOOD, WOOD.plus(ORE)), same),
        (BLUE, offer(ORE, WOOD), Refusal::OutOfTurn),
        (BLUE, confirm(FIRST, WHITE), Refusal::OutOfTurn),
        (RED, to(SeatSet::EMPTY), Refusal::WrongAddressees),
        (RED, to(SeatSet::only(RED)), Refusal::WrongAddressees),
        (
            RED,
            to(SeatSet::only(Seat::new(3))),
            Refusal::WrongAddressees,
        ),
    ] {
        assert_eq!(game.refusal(seat, action), refusal);
    }
}

#[test]
fn each_seat_may_make_ten_offers_a_turn() {
    let mut game = offered();
    (1..10).for_each(|_| drop(game.act(RED, offer(WOOD, ORE))));
    assert_eq!(game.refusal(RED, offer(WOOD, ORE)), Refusal::TooManyOffers);
    for id in (1..=10).map(OfferId) {
        game.act(BLUE, counter(id, ORE, WOOD.times(2)));
    }
    let view = game.view(Viewer::Spectator);
    assert_eq!((view.offers.len(), view.players[1].offers_left), (11, 0));
    game.act(RED, Action::EndTurn {});
    game.roll_number(2);
    game.act(BLUE, offer(ORE, WOOD));
}

#[test]
fn the_bank_takes_a_resource_for_itself_but_gives_only_what_it_has() {
    let mut game = Catan::staged();
    game.grant(RED, [0, 19, 0, 0, 0]);
    game.grant(BLUE, [0, 0, 0, 0, 19]);
    let give = Resource::Wood;
    let get = Resource::Ore;
    let refusal = game.refusal(RED, Action::TradeBank { give, get });
    assert_eq!(refusal, Refusal::BankShort { resource: get });
    game.act(RED, Action::TradeBank { give, get: give });
    assert_eq!(game.hand(RED), Hand::of(give, 16));
}

#[test]
fn a_reason_for_declining_is_shown_to_all_and_changes_nothing_else() {
    use crate::games::catan::DeclineReason::{NoSuchCard, NotEnough, TooCloseToWinning};
    let mut game = Catan::staged_for(large(), SeatSet::first_n(6));
    game.grant(RED, [1, 0, 0, 0, 0]);
    game.grant(BLUE, [0, 0, 0, 0, 1]);
    let (give, get, offer) = (game.hand(RED), game.hand(BLUE), FIRST);
    game.act(
        RED,
        Action::Offer {
            give,
            get,
            to: None,
        },
    );
    let mut silent = game;
    for (seat, reason) in [
        (4, Some(NotEnough)),
        (1, Some(NoSuchCard)),
        (2, None),
        (3, Some(TooCloseToWinning)),
    ] {
        let (seat, countered) = (Seat::new(seat), false);
        let event = Event::Declined {
            seat,
            offer,
            countered,
            reason,
        };
        assert_eq!(game.act(seat, Action::Decline { offer, reason }), [event]);
        assert_eq!(game.event(Fact(event), Viewer::Spectator), event);
        silent.act(
            seat,
            Action::Decline {
                offer,
                reason: None,
            },
        );
    }
    let [mut shown, plain] =
        [game, silent].map(|game| serde_json::json!(game.view(Viewer::Spectator)));
    assert_eq!(
        serde_json::from_value(shown.clone()).ok(),
        Some(game.view(Viewer::Spectator))
    );
    let reasons = serde_json::json!([
        {"seat": 1, "reason": "no_such_card"},
        {"seat": 3, "reason": "too_close_to_winning"},
        {"seat": 4, "reason": "not_enough"},
    ]);
    assert_eq!(
        shown["offers"][0]
            .as_object_mut()
            .unwrap()
            .remove("reasons"),
        Some(reasons)
    );
    assert_eq!(shown, plain);
    let last = Seat::new(5);
    assert_eq!(
        legal(&game, last),
        [Action::Decline {
            offer,
            reason: None
        }]
    );
}

#[test]
fn ten_offers_and_five_counter_offers_can_be_open_at_once() {
    let mut game = Catan::staged_for(large(), SeatSet::first_n(6));
    let (brick, ore) = (Hand::one(Resource::Brick), Hand::one(Resource::Ore));
    game.grant(RED, brick.counts());
    for _ in 0..10 {
        game.act(
            RED,
            Action::Offer {
                give: brick,
                get: ore,
                to: None,
            },
        );
    }
    for (seat, id) in game.others(RED).iter().zip(1..) {
        game.grant(seat, ore.counts());
        game.act(
            seat,
            Action::Counter {
                offer: OfferId(id),
                give: ore,
                get: brick,
            },
        );
    }
    assert_eq!(game.view(Viewer::Spectator).offers.len(), 15);
}
