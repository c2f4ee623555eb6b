//! The friendly robber, and rounds without sevens.

use super::*;
use crate::games::Chance;
use crate::games::catan::NodeSet;
use crate::games::chance::NoChance;

fn go(to: Tile, rob: Option<Seat>) -> Action {
    Action::MoveRobber { to, rob }
}

/// Red is to move the friendly robber. Blue has a card, and two points beside the centre tile.
fn friendly() -> Catan {
    let mut game = Catan::staged_with(Options {
        friendly_robber: true,
        ..Options::default()
    });
    game.board.build_settlement(BLUE, ring()[0]);
    game.board.build_city(BLUE, ring()[0]);
    game.grant(BLUE, [1, 0, 0, 0, 0]);
    game.phase = Phase::Robber;
    game
}

#[test]
fn the_friendly_robber_stays_away_from_others_who_show_two_points_or_fewer() {
    let mut game = friendly();
    let (steal, protected) = (
        go(centre(), Some(BLUE)),
        Refusal::ProtectedTile { seat: BLUE },
    );
    assert_eq!(game.refusal(RED, steal), protected);
    assert_eq!(game.refusal(RED, go(centre(), None)), protected);
    assert_eq!(legal(&game, RED).len(), 19 - 1 - 3);

    let mut usual = game;
    usual.options.friendly_robber = false;
    usual.act(RED, steal);

    game.grant_card(BLUE, Card::VictoryPoint);
    assert_eq!(
        game.refusal(RED, steal),
        protected,
        "hidden points do not count"
    );
    game.board.build_settlement(BLUE, lower_row()[0]);
    assert!(legal(&game, RED).contains(&steal));

    game.board.build_settlement(RED, ring()[2]);
    assert!(
        legal(&game, RED).contains(&steal),
        "the mover is not protected"
    );
    game.board.build_settlement(WHITE, ring()[4]);
    assert_eq!(
        game.refusal(RED, steal),
        Refusal::ProtectedTile { seat: WHITE }
    );
}

#[test]
fn with_no_other_tile_the_friendly_robber_goes_anywhere_but_steals_from_no_protected_player() {
    // It takes more protected players than the standard island seats to cover all its tiles.
    let mut game = friendly();
    game.seats = SeatSet::first_n(6);
    game.board = crate::games::catan::board::Board::new(Island::Standard, false);
    game.board.build_settlement(BLUE, ring()[0]);
    let mut owners = [1, 2, 2, 3, 3, 4, 4, 5, 5].map(Seat::new).into_iter();
    let uncovered = |game: &Catan| -> Vec<Tile> {
        let land = Island::Standard.land().without(game.robber).iter();
        land.filter(|tile| !tile.nodes().intersects(game.board.buildings))
            .collect()
    };
    while let tiles @ [_, ..] = &uncovered(&game)[..] {
        assert_eq!(game.robber_tiles().iter().collect::<Vec<_>>(), tiles);
        let sites: NodeSet = game.board.open_nodes() & tiles[0].nodes();
        let covers = |node: &Node| tiles.iter().filter(|t| t.nodes().contains(*node)).count();
        let site = sites.iter().max_by_key(covers).unwrap();
        game.board.build_settlement(owners.next().unwrap(), site);
    }
    assert_eq!(legal(&game, RED).len(), 18);
    let refusal = game.refusal(RED, go(centre(), Some(BLUE)));
    assert_eq!(refusal, Refusal::ProtectedVictim { seat: BLUE });
    assert!(!game.must_come_last(go(centre(), None)));
    let (seat, to) = (RED, centre());
    assert_eq!(
        game.act(RED, go(to, None)),
        [Event::RobberMoved { seat, to }]
    );
}

#[test]
fn a_knight_and_a_timeout_obey_the_friendly_robber_too() {
    let mut game = friendly();
    game.phase = Phase::Main;
    game.grant_card(RED, Card::Knight);
    game.board.build_settlement(WHITE, node(8));
    game.act(RED, Action::PlayKnight {});
    assert_eq!(
        game.refusal(RED, go(centre(), None)),
        Refusal::ProtectedTile { seat: BLUE }
    );
    game.act(RED, game.default_action(RED).unwrap());
    assert!(game.seats_with_buildings(game.robber).is_empty());
}

/// Gives the digits of a number one after the other, each to the base that is asked for.
struct Digits(u8);

impl Chance for Digits {
    fn below(&mut self, bound: u8) -> u8 {
        let digit = self.0 % bound;
        self.0 /= bound;
        digit
    }
}

fn dice(mut game: Catan, chance: &mut impl Chance) -> [u8; 2] {
    game.apply(game.on_turn, ROLL, chance, &mut |_| ()).unwrap();
    game.dice.unwrap()
}

#[test]
fn without_sevens_each_other_roll_is_as_likely_as_any() {
    let options = Options {
        no_sevens_rounds: 1,
        ..Options::default()
    };
    let game = Catan::staged_with(options).before_the_roll();
    let mut rolls: Vec<[u8; 2]> = (0..30)
        .map(|draws| dice(game, &mut Digits(draws)))
        .collect();
    rolls.sort_unstable();
    let all = (1..=6).flat_map(|a| (1..=6).map(move |b| [a, b]));
    assert_eq!(rolls, all.filter(|[a, b]| a + b != 7).collect::<Vec<_>>());
    assert_eq!(dice(game, &mut NoChance), [1, 1]);
}

#[test]
fn sevens_return_once_everyone_has_rolled_in_that_many_rounds() {
    for (players, no_sevens_rounds) in [(2, 0), (2, 1), (3, 2), (4, 10), (5, 1), (6, 3)] {
        let options = Options {
            no_sevens_rounds,
            ..Options::default()
        };
        let mut game = Catan::staged_for(options, SeatSet::first_n(players)).before_the_roll();
        let mut safe_rolls = 0;
        let can_roll_seven =
            |game| (0..36).any(|n| dice(game, &mut Digits(n)).iter().sum::<u8>() == 7);
        while !can_roll_seven(game) {
            safe_rolls += 1;
            game.roll_number(2);
            while game.phase == Phase::Main {
                game.act(game.on_turn, END);
            }
        }
        assert_eq!(safe_rolls, players * usize::from(no_sevens_rounds));
    }
}
