//! What holds in every position of random games.

use super::*;
use crate::games::catan::Resource;
use crate::games::catan::development::Pile;

#[test]
fn no_card_is_ever_made_or_lost() {
    for seed in 0..20 {
        playout(seed, |game, _| {
            let hands = game.players.iter().map(|player| player.hand);
            assert_eq!(hands.fold(game.bank, Hand::plus), Hand::FULL_BANK);
            let piles = game.players.iter().flat_map(|p| [p.cards, p.played]);
            let cards: Vec<Card> = piles.chain([game.deck]).flat_map(Pile::iter).collect();
            assert_eq!(cards.len(), 25);
            assert_eq!(Pile::from_iter(cards), Pile::FULL_DECK);
        });
    }
}

/// Every action that `legal` could list, but for discards and answers to offers.
fn every_action() -> Vec<Action> {
    use Action::*;
    let mut actions = vec![Roll {}, EndTurn {}, BuyCard {}];
    actions.extend([PlayKnight {}, PlayRoadBuilding {}]);
    actions.extend(Edge::all().map(|at| BuildRoad { at }));
    actions.extend(Node::all().flat_map(|at| [BuildSettlement { at }, BuildCity { at }]));
    for give in Resource::ALL {
        actions.push(PlayMonopoly { resource: give });
        for get in Resource::ALL {
            let take = Hand::one(give).with(get, 1);
            actions.extend([TradeBank { give, get }, PlayYearOfPlenty { take }]);
        }
    }
    for rob in (0..4).map(Seat::new).map(Some) {
        actions.extend(Tile::all().map(|to| MoveRobber { to, rob }));
    }
    actions
}

#[test]
fn legal_lists_exactly_what_is_accepted() {
    let actions = every_action();
    for seed in 0..2 {
        playout(seed, |game, _| {
            let listed = legal(game, game.on_turn);
            for action in &actions {
                let accepted = game.check(game.on_turn, *action).is_ok();
                assert_eq!(listed.contains(action), accepted, "{action:?}");
            }
        });
    }
}

/// `from_view` lays the pieces in another order, so this also checks the running road lengths.
#[test]
fn a_state_made_from_a_view_gives_that_view_and_the_same_actions() {
    let mut chance = FastChance::new(0);
    for seed in 0..4 {
        playout(seed, |game, _| {
            let seat = Seat::new(chance.index(4));
            let view = game.view(Viewer::Seat(seat));
            let guess = Catan::from_view(&game.setup(), &view, &mut chance).unwrap();
            assert_eq!(guess.view(Viewer::Seat(seat)), view);
            assert_eq!(legal(&guess, seat), legal(game, seat));
            assert_eq!((guess.board, guess.outcome), (game.board, game.outcome));
        });
    }
}

#[test]
fn other_secrets_change_nothing_for_the_viewer_even_with_offers_open() {
    let (mut chance, mut compared) = (FastChance::new(0), 0);
    for seed in 0..4 {
        playout(seed, |game, _| {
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
    }
    assert!(compared > 100);
}
