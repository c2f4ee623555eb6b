//! The map, setup, production, sevens and the end of the game.

use super::*;
use crate::games::Outcome;
use crate::games::catan::Resource;
use crate::games::catan::view::WinReason;
use crate::games::chance::NoChance;

#[test]
fn every_map_has_the_right_tiles_and_no_red_numbers_side_by_side() {
    let seats = SeatSet::first_n(4);
    let deal = |seed| Catan::new(&Options::default(), seats, &mut FastChance::new(seed));
    let all_draws_zero = Catan::new(&Options::default(), seats, &mut NoChance);
    for game in (0..500).map(deal).chain([all_draws_zero]) {
        let mut numbers: Vec<u8> = Island::Standard
            .tiles()
            .iter()
            .filter_map(|t| game.map.number(t))
            .collect();
        numbers.sort_unstable();
        let standard = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12];
        assert_eq!(numbers, standard);
        let tiles_of = |r| {
            Island::Standard
                .tiles()
                .iter()
                .filter(move |t| game.map.resource(*t) == Some(r))
        };
        assert_eq!(Resource::ALL.map(|r| tiles_of(r).count()), [3, 4, 4, 4, 3]);
        let red = Island::Standard
            .land()
            .iter()
            .filter(|tile| game.map.pips(*tile) == 5);
        assert!(red.clone().all(|a| red.clone().all(|b| !a.touches(b))));
        assert_eq!(game.map.number(game.robber), None);
    }
    assert_eq!((0..50).map(|s| deal(s).first).collect::<SeatSet>(), seats);
}

#[test]
fn setup_goes_round_and_back_skips_empty_seats_and_pays_the_second_settlement() {
    let seats = [0, 2, 3].map(Seat::new).into_iter().collect();
    let mut game = Catan::new(&Options::default(), seats, &mut FastChance::new(3));
    let order = game.setup().order;
    for (setup_turn, position) in [0, 1, 2, 2, 1, 0].into_iter().enumerate() {
        let seat = order[position];
        assert_eq!(
            (game.due(), game.turn()),
            (SeatSet::only(seat), setup_turn as u32)
        );
        let first = game.pieces(seat).settlements;
        game.act(seat, game.default_action(seat).unwrap());
        let new = game.roadless_settlement().unwrap();
        let producing = new.tiles().into_iter().filter_map(|t| game.map.number(t));
        let due = if setup_turn < 3 { 0 } else { producing.count() };
        assert_eq!(usize::from(game.hand(seat).total()), due);
        for at in (first.edges() - game.board.roads).iter() {
            let refusal = game.refusal(seat, Action::BuildRoad { at });
            assert_eq!(refusal, Refusal::SetupRoadAstray);
        }
        game.act(seat, game.default_action(seat).unwrap());
    }
    assert_eq!((game.phase, game.on_turn), (Phase::Roll, order[0]));
}

/// Red has a city on the centre tile. Returns the game, and that tile's resource and number.
fn red_city() -> (Catan, Resource, u8) {
    let mut game = Catan::staged().before_the_roll();
    game.board.build_settlement(RED, ring()[0]);
    game.board.build_city(RED, ring()[0]);
    let tile = centre();
    let (resource, number) = (game.map.resource(tile), game.map.number(tile));
    (game, resource.unwrap(), number.unwrap())
}

#[test]
fn a_city_produces_two_unless_the_robber_is_there() {
    let (mut game, resource, number) = red_city();
    let mut robbed = Catan {
        robber: centre(),
        ..game
    };
    game.roll_number(number);
    robbed.roll_number(number);
    let [free, blocked] = [game, robbed].map(|game| game.hand(RED).count(resource));
    assert_eq!((free, blocked), (2, 0));
}

#[test]
fn a_short_bank_pays_a_sole_claimant_and_nobody_else() {
    let (mut alone, resource, number) = red_city();
    alone.take_from_bank(WHITE, Hand::of(resource, 18));
    let mut shared = alone;
    shared.board.build_settlement(BLUE, ring()[3]);
    alone.roll_number(number);
    assert_eq!(alone.hand(RED).count(resource), 1);
    assert!(
        shared
            .roll_number(number)
            .contains(&Event::Shortage { resource })
    );
    assert_eq!(shared.bank.count(resource), 1);
}

#[test]
fn a_seven_takes_half_of_each_hand_over_the_limit_once() {
    for (discard_limit, held, due) in [(7, 7, 0), (7, 8, 4), (7, 9, 4), (7, 17, 8), (9, 9, 0)] {
        let options = Options {
            discard_limit,
            ..Options::default()
        };
        let mut game = Catan::staged_with(options).before_the_roll();
        game.grant(BLUE, [held, 0, 0, 0, 0]);
        game.roll_number(7);
        let discard = |count| Action::Discard {
            cards: Hand::of(Resource::Brick, count),
        };
        if due > 0 {
            let named = due + 1;
            let refusal = game.refusal(BLUE, discard(named));
            assert_eq!(refusal, Refusal::WrongDiscardCount { due, named });
            let refusal = game.refusal(BLUE, discard(255));
            assert!(matches!(refusal, Refusal::DiscardNotHeld { .. }));
            game.act(BLUE, discard(due));
        }
        assert_eq!(game.refusal(BLUE, discard(4)), Refusal::NoDiscardDue);
        assert_eq!(game.bank.count(Resource::Brick), 19 - held + due);
        assert_eq!(game.phase, Phase::Robber);
    }
}

#[test]
fn nothing_else_happens_while_discards_or_the_robber_are_due() {
    let mut game = Catan::staged().before_the_roll();
    game.board.build_settlement(RED, ring()[0]);
    game.grant(RED, [5, 5, 0, 0, 0]);
    game.grant(WHITE, [0, 0, 8, 0, 0]);
    game.roll_number(7);
    assert_eq!(game.due(), SeatSet::only(RED).with(WHITE));
    let at = between(ring()[0], ring()[1]);
    for seat in [WHITE, RED, RED] {
        for action in [ROLL, END, Action::BuildRoad { at }] {
            assert_eq!(
                game.refusal(RED, action),
                Refusal::WrongPhase { phase: game.phase }
            );
        }
        game.act(seat, game.default_action(seat).unwrap());
    }
    game.act(RED, Action::BuildRoad { at });
}

#[test]
fn the_robber_moves_to_other_land_and_robs_only_those_with_cards() {
    let mut game = Catan::staged().before_the_roll();
    game.board.build_settlement(BLUE, ring()[0]);
    game.board.build_settlement(WHITE, ring()[2]);
    game.roll_number(7);
    let go = |to, rob| Action::MoveRobber { to, rob };
    let (stay, sea) = (go(game.robber, None), go("[1,0]".parse().unwrap(), None));
    assert_eq!(game.refusal(RED, stay), Refusal::RobberStays);
    assert_eq!(game.refusal(RED, sea), Refusal::RobberAtSea);
    assert!(!game.must_come_last(sea));
    let (unnamed, named) = (go(centre(), None), go(centre(), Some(BLUE)));
    assert_eq!(game.refusal(RED, named), Refusal::NotAVictim);

    let mut no_victim = game;
    assert!(!no_victim.must_come_last(unnamed));
    assert_eq!(
        (no_victim.act(RED, unnamed).len(), no_victim.phase),
        (1, Phase::Main)
    );

    game.grant(BLUE, [0, 0, 0, 0, 1]);
    assert!(game.must_come_last(unnamed));
    assert_eq!({ game }.act(RED, unnamed), { game }.act(RED, named));
    game.grant(WHITE, [1, 0, 0, 0, 0]);
    assert_eq!(game.refusal(RED, unnamed), Refusal::VictimNotNamed);
    game.act(RED, named);
    assert_eq!(game.hand(RED), Hand::one(Resource::Ore));
}

#[test]
fn a_steal_is_shown_to_the_two_players_unless_hands_are_open() {
    let stole = |resource| Event::Stole {
        seat: RED,
        from: BLUE,
        resource,
    };
    let (seen, unseen) = (stole(Some(Resource::Ore)), stole(None));
    for open_hands in [false, true] {
        let game = Catan::staged_with(Options {
            open_hands,
            ..Options::default()
        });
        for seat in [RED, BLUE] {
            assert_eq!(game.event(Fact(seen), Viewer::Seat(seat)), seen);
        }
        for viewer in [Viewer::Seat(WHITE), Viewer::Spectator] {
            let expected = if open_hands { seen } else { unseen };
            assert_eq!(game.event(Fact(seen), viewer), expected);
            let red = &game.view(viewer).players[0];
            assert_eq!((red.hand.is_some(), &red.cards), (open_hands, &None));
        }
    }
}

#[test]
fn points_gained_off_turn_win_at_the_start_of_the_own_turn() {
    let mut game = Catan::staged_with(Options {
        points_to_win: 3,
        ..Options::default()
    });
    game.grant_card(WHITE, Card::VictoryPoint);
    game.longest_road = Some(WHITE);
    game.act(RED, END);
    game.roll_number(2);
    assert_eq!(game.outcome(), None);
    game.act(BLUE, END);
    let (winners, reason) = (SeatSet::only(WHITE), WinReason::Points);
    assert_eq!(game.outcome(), Some(Outcome { winners, reason }));
    assert_eq!(game.refusal(WHITE, ROLL), Refusal::GameOver);
    assert_eq!(game.view(Viewer::Spectator).players[2].points, 3);
}

#[test]
fn at_the_turn_limit_all_with_most_points_win() {
    let mut game = Catan::staged_with(Options {
        max_turns: 1,
        ..Options::default()
    });
    game.board.build_settlement(RED, ring()[0]);
    game.grant_card(WHITE, Card::VictoryPoint);
    game.act(RED, END);
    let (winners, reason) = (SeatSet::only(RED).with(WHITE), WinReason::TurnLimit);
    assert_eq!(game.outcome(), Some(Outcome { winners, reason }));
}
