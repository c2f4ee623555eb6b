//! Development cards.

use super::*;
use crate::games::catan::Resource;
use crate::games::catan::development::Pile;

const KNIGHT: Action = Action::PlayKnight {};
const BUY: Action = Action::BuyCard {};

fn play_knight(game: &mut Catan) {
    game.act(RED, KNIGHT);
    game.act(RED, game.default_action(RED).unwrap());
}

fn play_round(game: &mut Catan) {
    for _ in game.seats.iter() {
        game.act(game.on_turn, Action::EndTurn {});
        game.roll_number(2);
    }
}

#[test]
fn one_card_a_turn_may_be_played_before_or_after_the_roll() {
    for mut game in [Catan::staged(), Catan::staged().before_the_roll()] {
        let phase = game.phase;
        game.grant_card(RED, Card::Knight);
        game.grant_card(RED, Card::Knight);
        play_knight(&mut game);
        assert_eq!(game.phase, phase);
        assert_eq!(game.refusal(RED, KNIGHT), Refusal::SecondCard);
    }
}

#[test]
fn a_card_waits_a_turn_but_a_point_card_counts_at_once() {
    let mut game = Catan::staged();
    game.grant(RED, [0, 0, 3, 3, 3]);
    for card in [Card::Knight, Card::VictoryPoint] {
        game.deck = Pile::from_iter([card]);
        game.act(RED, BUY);
    }
    assert_eq!(
        game.refusal(RED, KNIGHT),
        Refusal::CardTooNew { card: Card::Knight }
    );
    let points = |viewer| game.view(viewer).players[0].points;
    assert_eq!([Viewer::Seat(RED), Viewer::Seat(BLUE)].map(points), [1, 0]);
    assert_eq!(game.refusal(RED, BUY), Refusal::DeckEmpty);
    play_round(&mut game);
    play_knight(&mut game);
}

#[test]
fn a_bought_point_card_wins_but_not_in_a_rehearsal() {
    let mut game = Catan::staged_with(Options {
        points_to_win: 3,
        ..Options::default()
    });
    game.longest_road = Some(RED);
    game.deck = Pile::from_iter([Card::VictoryPoint]);
    game.grant(RED, [0, 0, 2, 2, 2]);
    let mut rehearsal = game;
    assert_eq!(rehearsal.rehearse(RED, BUY), Ok(()));
    assert_eq!(rehearsal.rehearse(RED, BUY), Err(Refusal::DeckEmpty));
    assert_eq!(rehearsal.hand(RED).total(), 3);
    game.act(RED, BUY);
    assert_eq!(game.outcome().unwrap().winners, SeatSet::only(RED));
}

#[test]
fn the_largest_army_needs_three_knights_and_then_more_than_the_holder() {
    let mut game = Catan::staged();
    let mut with_rival = game;
    with_rival.player_mut(BLUE).played = Pile::from_iter([Card::Knight; 3]);
    with_rival.largest_army = Some(BLUE);
    let holders = |game: &mut Catan| {
        [(); 4].map(|()| {
            game.grant_card(RED, Card::Knight);
            play_knight(game);
            play_round(game);
            game.largest_army
        })
    };
    assert_eq!(holders(&mut game), [None, None, Some(RED), Some(RED)]);
    assert_eq!(holders(&mut with_rival), [BLUE, BLUE, BLUE, RED].map(Some));
}

fn free_roads(mut game: Catan) -> usize {
    let before = game.board.roads.len();
    game.grant_card(RED, Card::RoadBuilding);
    game.act(RED, Action::PlayRoadBuilding {});
    while game.phase == Phase::FreeRoads {
        game.act(RED, game.default_action(RED).unwrap());
    }
    assert_eq!(
        (game.phase, game.bank),
        (Phase::Main, game.island().full_bank())
    );
    game.board.roads.len() - before
}

#[test]
fn road_building_is_limited_by_the_pieces_left() {
    for (laid, placed) in [(13, 2), (14, 1), (15, 0)] {
        let mut game = Catan::staged();
        game.lay_roads(RED, &upper_row());
        game.lay_roads(RED, &lower_row()[..=laid - 10]);
        assert_eq!(free_roads(game), placed);
    }
}

#[test]
fn road_building_is_limited_by_the_free_edges() {
    let mut game = Catan::staged();
    game.board.build_settlement(RED, upper_row()[0]);
    game.lay_roads(BLUE, &[upper_row()[0], upper_row()[1]]);
    game.lay_roads(BLUE, &lower_row()[..2]);
    assert_eq!(free_roads(game), 1);
    game.lay_roads(BLUE, &[upper_row()[0], lower_row()[0]]);
    assert_eq!(free_roads(game), 0);
}

#[test]
fn year_of_plenty_takes_what_the_bank_has() {
    let plenty = |counts| Action::PlayYearOfPlenty {
        take: Hand::new(counts),
    };
    for bank in [[0, 0, 0, 1, 1], [0, 0, 0, 0, 1], [0; 5]] {
        let mut game = Catan::staged();
        game.grant_card(RED, Card::YearOfPlenty);
        game.grant(BLUE, bank.map(|left| 19 - left));
        assert_eq!(legal(&game, RED), [plenty(bank), Action::EndTurn {}]);
        game.refusal(RED, plenty([0, 0, 0, 0, 2]));
        game.refusal(RED, plenty([255; 5]));
        game.act(RED, plenty(bank));
        assert_eq!(game.hand(RED).counts(), bank);
    }
}

#[test]
fn monopoly_takes_one_resource_from_everyone() {
    let mut game = Catan::staged();
    let resource = Resource::Wool;
    let monopoly = Action::PlayMonopoly { resource };
    let refusal = game.refusal(RED, monopoly);
    assert_eq!(
        refusal,
        Refusal::CardNotHeld {
            card: Card::Monopoly
        }
    );
    game.grant_card(RED, Card::Monopoly);
    game.grant(BLUE, [1, 0, 2, 0, 0]);
    game.grant(WHITE, [0, 0, 3, 0, 0]);
    game.act(RED, monopoly);
    let hands = [RED, BLUE, WHITE].map(|seat| game.hand(seat).counts());
    assert_eq!(hands, [[0, 0, 5, 0, 0], [1, 0, 0, 0, 0], [0; 5]]);
}
