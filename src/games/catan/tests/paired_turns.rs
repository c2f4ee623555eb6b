//! The short turns of five and six players.

use super::*;
use crate::games::Outcome;
use crate::games::catan::Resource;
use crate::games::catan::view::WinReason;

/// Red has ended the first turn, so Orange takes the short one.
fn in_short_turn(options: Options) -> Catan {
    let mut game = Catan::staged_for(options, SeatSet::first_n(6));
    game.act(RED, END);
    game
}

/// The seats of the next turns, with `s` for a short one.
fn turns(mut game: Catan, count: usize) -> String {
    let mut turns = Vec::new();
    while turns.len() < count {
        let (clock, seat) = (game.turn(), game.on_turn);
        if game.phase == Phase::Roll {
            game.roll_number(2);
        }
        let [Event::TurnStarted { seat, turn, short }] = game.act(seat, END)[..] else {
            panic!("no turn began in {game:?}");
        };
        let view = game.view(Viewer::Spectator);
        assert_eq!(
            (view.on_turn, view.turn, view.short_turn),
            (seat, turn, short)
        );
        assert_eq!(game.due(), SeatSet::only(seat));
        assert!(game.turn() > clock, "each turn has its own clock");
        turns.push(format!("{turn}:{seat}{}", if short { "s" } else { "" }));
    }
    turns.join(" ")
}

#[test]
fn the_third_player_after_the_roller_takes_a_short_turn_and_the_dice_move_on_by_one() {
    let order = |seats: &[usize], count| {
        let game = Catan::staged_for(large(), seats.iter().copied().map(Seat::new).collect());
        assert!(game.setup().paired_turns);
        turns(game, count)
    };
    assert_eq!(
        order(&[0, 1, 2, 3, 4, 5], 13),
        "1:3s 2:1 2:4s 3:2 3:5s 4:3 4:0s 5:4 5:1s 6:5 6:2s 7:0 7:3s"
    );
    assert_eq!(
        order(&[0, 1, 3, 4, 5], 11),
        "1:4s 2:1 2:5s 3:3 3:0s 4:4 4:1s 5:5 5:3s 6:0 6:4s"
    );
}

#[test]
fn two_to_four_players_on_the_large_island_take_no_short_turns() {
    for (seats, expected) in [
        (&[0, 5][..], "2:5 3:0 4:5 5:0"),
        (&[0, 1, 2], "2:1 3:2 4:0 5:1"),
        (&[0, 2, 4, 5], "2:2 3:4 4:5 5:0"),
    ] {
        let game = Catan::staged_for(large(), seats.iter().copied().map(Seat::new).collect());
        assert_eq!(
            (game.island(), game.setup().paired_turns),
            (Island::Large, false)
        );
        assert_eq!(turns(game, 4), expected);
    }
}

#[test]
fn the_setup_of_six_goes_round_and_back_with_no_short_turn() {
    let mut game = Catan::new(&large(), SeatSet::first_n(6), &mut FastChance::new(4));
    let order = game.setup().order;
    for &seat in order.iter().chain(order.iter().rev()) {
        for _ in 0..2 {
            assert_eq!((game.on_turn, game.short_turn), (seat, false));
            game.act(seat, game.default_action(seat).unwrap());
        }
    }
    assert_eq!(
        (game.on_turn, game.phase, game.turn),
        (order[0], Phase::Roll, 1)
    );
}

#[test]
fn a_short_turn_has_no_roll_and_no_trades_with_players() {
    let mut game = in_short_turn(large());
    game.grant(ORANGE, [1, 0, 0, 0, 0]);
    let phase = Phase::Main;
    assert_eq!(game.refusal(ORANGE, ROLL), Refusal::WrongPhase { phase });
    let (give, get) = (game.hand(ORANGE), Hand::one(Resource::Ore));
    let offer = Action::Offer {
        give,
        get,
        to: None,
    };
    assert_eq!(game.refusal(ORANGE, offer), Refusal::ShortTurnTrade);
    assert_eq!(game.refusal(RED, END), Refusal::OutOfTurn);
    let offers_left = |game: &Catan| game.view(Viewer::Spectator).players[3].offers_left;
    assert_eq!(offers_left(&game), 0);
    assert_eq!(game.default_action(ORANGE), Some(END));
    game.act(ORANGE, END);
    assert_eq!(offers_left(&game), 10);
}

#[test]
fn the_rollers_offers_lapse_before_the_short_turn() {
    let mut game = Catan::staged_for(large(), SeatSet::first_n(6));
    game.grant(RED, [1, 0, 0, 0, 0]);
    let (give, get) = (game.hand(RED), Hand::one(Resource::Ore));
    game.act(
        RED,
        Action::Offer {
            give,
            get,
            to: None,
        },
    );
    assert_eq!(game.to_act(), game.seats);
    game.act(RED, END);
    assert_eq!(game.to_act(), SeatSet::only(ORANGE));
}

#[test]
fn a_short_turn_may_trade_with_the_bank_and_harbours_build_and_buy() {
    let mut game = in_short_turn(large());
    let mut harbours = game.setup().harbours.into_iter();
    let harbour = harbours
        .find(|h| h.resource == Some(Resource::Wool))
        .unwrap();
    let [site, beside] = harbour.nodes;
    game.lay_roads(ORANGE, &[beside, site]);
    game.grant(ORANGE, [6, 2, 4, 4, 2]);
    let road = game.road_spots(ORANGE).iter().next().unwrap();
    let for_ore = |give| Action::TradeBank {
        give,
        get: Resource::Ore,
    };
    for action in [
        for_ore(Resource::Brick),
        Action::BuildSettlement { at: site },
        for_ore(Resource::Wool),
        Action::BuildRoad { at: road },
        Action::BuildCity { at: site },
        Action::BuyCard {},
    ] {
        assert!(legal(&game, ORANGE).contains(&action), "{action:?}");
        game.act(ORANGE, action);
    }
    assert_eq!((game.hand(ORANGE), game.short_turn), (Hand::EMPTY, true));
}

#[test]
fn a_short_turn_may_play_one_card_even_after_the_roller_played_one() {
    let mut game = Catan::staged_for(large(), SeatSet::first_n(6));
    let monopoly = Action::PlayMonopoly {
        resource: Resource::Ore,
    };
    game.grant_card(RED, Card::Monopoly);
    game.grant_card(ORANGE, Card::Monopoly);
    game.grant_card(ORANGE, Card::Knight);
    game.act(RED, monopoly);
    game.act(RED, END);
    game.act(ORANGE, Action::PlayKnight {});
    assert_eq!((game.phase, game.short_turn), (Phase::Robber, true));
    game.act(ORANGE, game.default_action(ORANGE).unwrap());
    assert_eq!((game.phase, game.short_turn), (Phase::Main, true));
    assert_eq!(game.refusal(ORANGE, monopoly), Refusal::SecondCard);
}

#[test]
fn a_card_waits_only_for_the_end_of_the_turn_or_short_turn_in_which_it_was_bought() {
    let (card, knight) = (Card::Knight, Action::PlayKnight {});
    let starts = [
        Catan::staged_for(large(), SeatSet::first_n(6)),
        in_short_turn(large()),
    ];
    for mut game in starts {
        let (seat, was_short) = (game.on_turn, game.short_turn);
        game.grant(seat, Hand::DEVELOPMENT_CARD.counts());
        game.buy_card(card, &mut |_| ());
        assert_eq!(game.refusal(seat, knight), Refusal::CardTooNew { card });
        game.act(seat, END);
        while game.on_turn != seat {
            if game.phase == Phase::Roll {
                game.roll_number(2);
            }
            game.act(game.on_turn, END);
        }
        assert_ne!(game.short_turn, was_short);
        game.act(seat, knight);
    }
}

#[test]
fn a_short_turn_can_win_by_building_or_at_its_start() {
    let options = Options {
        points_to_win: 3,
        ..large()
    };
    let won = Some(Outcome {
        winners: SeatSet::only(ORANGE),
        reason: WinReason::Points,
    });
    let mut game = Catan::staged_for(options, SeatSet::first_n(6));
    game.board.build_settlement(ORANGE, ring()[0]);
    game.board.build_settlement(ORANGE, ring()[2]);
    let mut at_the_start = game;
    game.grant(ORANGE, Hand::CITY.counts());
    game.act(RED, END);
    assert_eq!(game.outcome(), None);
    game.act(ORANGE, Action::BuildCity { at: ring()[0] });
    assert_eq!(game.outcome(), won);

    at_the_start.longest_road = Some(ORANGE);
    at_the_start.act(RED, END);
    assert_eq!(at_the_start.outcome(), won);
}

#[test]
fn the_turn_limit_comes_after_the_last_short_turn() {
    let mut game = in_short_turn(Options {
        max_turns: 1,
        ..large()
    });
    assert_eq!(game.outcome(), None);
    game.act(ORANGE, END);
    assert_eq!(game.outcome().unwrap().reason, WinReason::TurnLimit);
}
