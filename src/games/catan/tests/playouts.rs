//! What holds in every position of random games.

use super::*;
use crate::games::catan::development::Pile;
use crate::games::catan::sets::TileSet;
use crate::games::catan::{EdgeSet, NodeSet, Resource};

#[test]
fn no_card_is_ever_made_or_lost() {
    playouts(|game, _| {
        let hands = game.players.iter().map(|player| player.hand);
        assert_eq!(hands.fold(game.bank, Hand::plus), game.island().full_bank());
        let piles = game.players.iter().flat_map(|p| [p.cards, p.played]);
        let cards: Vec<Card> = piles.chain([game.deck]).flat_map(Pile::iter).collect();
        assert_eq!(Pile::from_iter(cards), game.island().deck());
    });
}

/// Every action that `legal` could list, but for discards and answers to offers.
fn every_action() -> Vec<Action> {
    use Action::*;
    let mut actions = vec![Roll {}, EndTurn {}, BuyCard {}];
    actions.extend([PlayKnight {}, PlayRoadBuilding {}]);
    actions.extend(EdgeSet::ALL.iter().map(|at| BuildRoad { at }));
    actions.extend(
        NodeSet::ALL
            .iter()
            .flat_map(|at| [BuildSettlement { at }, BuildCity { at }]),
    );
    for give in Resource::ALL {
        actions.push(PlayMonopoly { resource: give });
        for get in Resource::ALL {
            let take = Hand::one(give).with(get, 1);
            actions.extend([TradeBank { give, get }, PlayYearOfPlenty { take }]);
        }
    }
    for rob in SeatSet::first_n(6).iter().map(Some) {
        actions.extend(TileSet::ALL.iter().map(|to| MoveRobber { to, rob }));
    }
    actions
}

#[test]
fn legal_lists_exactly_what_is_accepted() {
    let (actions, mut chance) = (every_action(), FastChance::new(0));
    playouts(|game, _| {
        if game.phase != Phase::Robber && chance.index(8) > 0 {
            return;
        }
        let listed = legal(game, game.on_turn);
        for action in &actions {
            let accepted = game.check(game.on_turn, *action).is_ok();
            assert_eq!(listed.contains(action), accepted, "{action:?}");
        }
    });
}

/// `from_view` lays the pieces in another order, so this also checks the running road lengths.
#[test]
fn a_state_made_from_a_view_gives_that_view_and_the_same_actions() {
    let mut chance = FastChance::new(0);
    playouts(|game, _| {
        let seat = Seat::new(chance.index(game.seats.len()));
        let view = game.view(Viewer::Seat(seat));
        let guess = Catan::from_view(&game.setup(), &view, &mut chance).unwrap();
        assert_eq!(guess.view(Viewer::Seat(seat)), view);
        assert_eq!(legal(&guess, seat), legal(game, seat));
        assert_eq!((guess.board, guess.outcome), (game.board, game.outcome));
    });
}

#[test]
fn other_secrets_change_nothing_for_the_viewer_even_with_offers_open() {
    let (mut chance, mut compared) = (FastChance::new(0), 0);
    playouts(|game, _| {
        let (seat, viewer) = (game.on_turn, Viewer::Seat(game.on_turn));
        let other = game.with_other_secrets(viewer, &mut chance);
        let Some(other) = other.filter(|_| !game.offers.is_empty()) else {
            return;
        };
        assert_eq!(legal(game, seat), legal(&other, seat));
        for action in legal(game, seat) {
            if !game.must_come_last(action) && action != (Action::BuyCard {}) {
                let (mut one, mut two) = (*game, other);
                assert_eq!(one.act(seat, action), two.act(seat, action));
                assert!(one.phase == Phase::Over || one.view(viewer) == two.view(viewer));
                compared += 1;
            }
        }
    });
    assert!(compared > 100);
}

#[test]
fn other_secrets_change_no_view_at_any_kind_of_table() {
    for (table, seed) in every_table().zip(0..) {
        let (mut chance, mut compared) = (FastChance::new(seed), 0);
        playout_at(table, seed, |game, _| {
            let seat = game.seats.iter().nth(chance.index(game.seats.len() + 1));
            let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
            if let Some(other) = game.with_other_secrets(viewer, &mut chance) {
                assert_eq!(game.view(viewer), other.view(viewer));
                assert_eq!(seat.map(|s| legal(game, s)), seat.map(|s| legal(&other, s)));
                compared += 1;
            }
        });
        assert!(compared > 100, "{table:?}");
    }
}
