use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::games::catan::{Edge, Hand, Island, Node, Options, PlayerView, Resource};
use crate::games::chance::FastChance;
use crate::games::{Chance, SeatSet, Viewer};
use crate::protocol::MAX_MESSAGE_BYTES;

const ME: Seat = Seat::new(0);
const RIVAL: Seat = Seat::new(1);
const RICH: Hand = Hand::new([15; 5]);

/// My turn after the roll, on a board that a test fills.
#[derive(Clone)]
struct TestGame {
    setup: Setup,
    view: View,
}

impl TestGame {
    fn holding(hand: Hand) -> Self {
        let seats = SeatSet::first_n(2);
        let game = Catan::new(&Options::default(), seats, &mut FastChance::new(1));
        let mut test_game = Self::of(&game);
        (test_game.view.phase, test_game.view.on_turn) = (Phase::Main, ME);
        (test_game.view.turn, test_game.view.rolled) = (1, true);
        test_game.deal([hand, Hand::EMPTY]);
        test_game
    }

    fn of(game: &Catan) -> Self {
        let (setup, view) = (game.setup(), game.view(Viewer::Hindsight));
        Self { setup, view }
    }

    fn deal(&mut self, hands: [Hand; 2]) {
        for (player, hand) in self.view.players.iter_mut().zip(hands) {
            (player.hand, player.hand_size) = (Some(hand), hand.total());
        }
        let left = |kind| Island::Standard.supply() - hands[0].count(kind) - hands[1].count(kind);
        self.view.bank = Hand::new(Resource::ALL.map(left));
    }

    fn player(&mut self, seat: Seat) -> &mut PlayerView {
        &mut self.view.players[seat.index()]
    }

    fn game(&self) -> Catan {
        Catan::from_view(&self.setup, &self.view, &mut NoChance).unwrap()
    }

    fn plan(&self, array: &[Value]) -> Result<Vec<Action>, ClassicError> {
        array_to_actions(&json!(array).to_string(), ME, &self.setup, &self.view)
    }

    /// Plays the plan by the real rules, as a table would.
    fn after(&self, array: &[Value]) -> View {
        let mut game = self.game();
        for action in self.plan(array).unwrap() {
            if game.outcome().is_none() {
                game.apply(ME, action, &mut NoChance, &mut |_| ()).unwrap();
            }
        }
        game.view(Viewer::Hindsight)
    }

    /// Checks that the array, backwards and in each rotation, fails alike. Returns the cause.
    #[track_caller]
    fn refuses(&self, array: &[Value], code: Code) -> String {
        for order in orders(array) {
            assert_eq!(self.plan(&order).unwrap_err().code, code, "{order:?}");
        }
        self.plan(array).unwrap_err().cause
    }

    /// Checks that the array, backwards and in each rotation, leads to one position.
    #[track_caller]
    fn accepts(&self, array: &[Value]) -> View {
        let view = self.after(array);
        orders(array).for_each(|order| assert_eq!(self.after(&order), view));
        view
    }
}

fn orders(array: &[Value]) -> impl Iterator<Item = Vec<Value>> {
    (0..array.len()).flat_map(|start| {
        let rotated = [&array[start..], &array[..start]].concat();
        [rotated.iter().rev().cloned().collect(), rotated]
    })
}

/// Nodes by their place in reading order, in which 0, 4, 1, 5, 2, 6 run along the north coast.
fn node(index: usize) -> Node {
    Island::Standard.nodes().iter().nth(index).unwrap()
}

fn path(nodes: &[usize]) -> Vec<Edge> {
    let between = |pair: &[usize]| {
        (node(pair[0]).edges() & node(pair[1]).edges())
            .iter()
            .next()
    };
    nodes
        .windows(2)
        .map(|pair| between(pair).unwrap())
        .collect()
}

fn streets(nodes: &[usize]) -> Vec<Value> {
    let street = |at| json!({"structure": "street", "location": at});
    path(nodes).into_iter().map(street).collect()
}

fn village(at: usize) -> Value {
    json!({"structure": "village", "location": node(at)})
}

fn city(at: usize) -> Value {
    json!({"structure": "city", "location": node(at)})
}

fn card() -> Value {
    json!({"structure": "development_card"})
}

fn trade(from: &str, to: &str) -> Value {
    json!({"from": from, "to": to})
}

/// A village on node 0, and roads along `coast`.
fn settled(hand: Hand, coast: &[usize]) -> TestGame {
    let mut test_game = TestGame::holding(hand);
    test_game.player(ME).settlements = vec![node(0)];
    test_game.player(ME).roads = path(coast);
    test_game
}

#[test]
fn a_city_may_be_listed_before_its_village() {
    let view = settled(RICH, &[0, 4, 1]).accepts(&[city(1), village(1)]);
    assert_eq!(view.players[0].cities, [node(1)]);
    assert_eq!(view.on_turn, RIVAL);
}

#[test]
fn a_village_may_be_listed_before_the_two_streets_that_reach_it() {
    let array = [vec![village(1)], streets(&[1, 4, 0])].concat();
    let view = settled(Hand::new([3, 3, 1, 1, 0]), &[0, 3]).accepts(&array);
    assert_eq!(view.players[0].settlements, [node(0), node(1)]);
    assert_eq!(view.players[0].hand, Some(Hand::EMPTY));
}

#[test]
fn a_trade_may_spend_what_a_later_one_brings_in() {
    let array = [trade("wood", "stone"), trade("whool", "wood")];
    let view = TestGame::holding(Hand::new([0, 3, 4, 0, 0])).accepts(&array);
    assert_eq!(view.players[0].hand, Some(Hand::one(Resource::Brick)));
    assert_eq!(view.on_turn, ME);
}

#[test]
fn a_trade_may_take_what_a_later_one_returns_to_the_bank() {
    let mut test_game = TestGame::holding(Hand::EMPTY);
    test_game.deal([Hand::new([4, 0, 0, 0, 4]), Hand::new([0, 0, 0, 0, 15])]);
    let view = test_game.accepts(&[trade("stone", "ore"), trade("ore", "wood")]);
    assert_eq!(view.players[0].hand, Some(Hand::new([0, 1, 0, 0, 1])));
    let cause = test_game.refuses(&[trade("stone", "ore")], Code::InsufficientResources);
    assert_eq!(cause, "the bank has too little ore");
    assert_eq!(
        test_game
            .accepts(&[trade("ORE", "ore")])
            .bank
            .count(Resource::Ore),
        3
    );
}

#[test]
fn trades_that_only_pay_for_each_other_are_refused() {
    let array = [trade("wood", "wool"), trade("wool", "wood")];
    TestGame::holding(Hand::new([0, 3, 3, 0, 0])).refuses(&array, Code::InsufficientResources);
}

#[test]
fn two_new_villages_side_by_side_are_too_close_whatever_the_hand() {
    for hand in [RICH, Hand::EMPTY] {
        settled(hand, &[0, 4, 1, 5]).refuses(&[village(1), village(5)], Code::StructureTooClose);
    }
}

#[test]
fn a_development_card_goes_together_with_a_street() {
    let array = [vec![card()], streets(&[4, 1])].concat();
    let view = settled(Hand::new([1; 5]), &[0, 4]).accepts(&array);
    let me = &view.players[0];
    assert_eq!((me.card_count, me.roads.len(), me.hand_size), (1, 2, 0));
}

#[test]
fn the_last_village_piece_goes_first_to_the_village_that_gives_it_back() {
    let mut test_game = settled(RICH, &[0, 4, 1, 5, 2]);
    test_game
        .player(ME)
        .settlements
        .extend([51, 52, 53].map(node));
    let view = test_game.accepts(&[village(1), village(2), city(2)]);
    assert_eq!(view.players[0].pieces_left.settlements, 0);
    let cause = test_game.refuses(&[village(1), village(2)], Code::InsufficientResources);
    assert!(cause.contains("all 5 of your settlements"), "{cause}");

    test_game.player(ME).settlements.push(node(21));
    let view = test_game.accepts(&[village(1), city(53)]);
    assert_eq!(view.players[0].points, 7);
}

#[test]
fn an_empty_deck_and_an_empty_supply_of_streets_are_told_as_the_cause() {
    let mut test_game = settled(
        RICH,
        &[0, 4, 1, 5, 2, 6, 10, 15, 20, 26, 32, 37, 42, 46, 50, 53],
    );
    let cause = test_game.refuses(&streets(&[0, 3]), Code::InsufficientResources);
    assert!(cause.contains("all 15 of your roads"), "{cause}");

    let rival = test_game.player(RIVAL);
    (rival.cards, rival.card_count) = (None, 24);
    assert_eq!(test_game.accepts(&[card()]).deck, 0);
    let cause = test_game.refuses(&[card(), card()], Code::InsufficientResources);
    assert!(cause.contains("no development cards are left"), "{cause}");
}

#[test]
fn a_street_that_cannot_be_paid_for_is_the_cause_and_not_the_village_beyond_it() {
    let array = [vec![village(1)], streets(&[1, 4, 0])].concat();
    settled(Hand::ROAD, &[0, 3]).refuses(&array, Code::InsufficientResources);
    settled(RICH, &[0, 3]).refuses(&array[..2], Code::StructureNotConnected);
}

#[test]
fn a_village_that_cuts_the_longest_road_wins_it_for_the_new_streets() {
    let mut test_game = settled(RICH, &[0, 4, 1, 5, 9]);
    test_game.player(RIVAL).roads = path(&[17, 12, 8, 13, 9, 14, 19, 25]);
    test_game.view.longest_road = Some(RIVAL);
    let view = test_game.accepts(&[vec![village(9)], streets(&[0, 3])].concat());
    assert_eq!(view.longest_road, Some(ME));
}

#[test]
fn an_array_that_wins_on_the_way_is_still_judged_whole() {
    let mut test_game = settled(RICH, &[0, 4, 1, 5, 2]);
    test_game.setup.options.points_to_win = 3;
    let view = test_game.accepts(&[village(1), village(2), city(0), card()]);
    assert_eq!((view.phase, view.players[0].points), (Phase::Over, 3));
    let array = [village(1), city(0), village(53)];
    test_game.refuses(&array, Code::StructureNotConnected);
}

#[test]
fn a_discard_takes_what_is_due_from_the_largest_piles_named() {
    let mut test_game = TestGame::holding(Hand::new([5, 3, 1, 0, 0]));
    (test_game.view.phase, test_game.player(ME).discard) = (Phase::Discard, 4);
    let pile = |kind, value| json!({"type": kind, "value": value});
    let array = [
        pile("STONE", json!("2")),
        pile("wood", json!(3.0)),
        pile("Whool", json!(1)),
        pile("ore", json!(0)),
    ];
    let left = test_game.accepts(&array).players[0].hand.unwrap();
    assert_eq!(left, Hand::new([4, 1, 0, 0, 0]));
    test_game.refuses(&array[1..2], Code::NotEnoughResourcesDiscarded);
    let too_many = [pile("wood", json!(1e30)), pile("wood", json!(255))];
    test_game.refuses(&too_many, Code::MoreResourcesDiscardedThanOwned);
    test_game.refuses(&[pile("wood", json!(-4))], Code::MalformedJson);
}

#[test]
fn the_bandit_robs_a_neighbour_who_has_cards() {
    let mut test_game = TestGame::holding(Hand::EMPTY);
    test_game.view.phase = Phase::Robber;
    test_game.player(RIVAL).settlements = vec![node(18)];
    let to = (node(18).tiles().into_iter()).find(|tile| *tile != test_game.view.robber);
    let array = [json!({"location": to})];
    assert_eq!(test_game.accepts(&array).players[0].hand_size, 0);
    test_game.deal([Hand::EMPTY, Hand::CITY]);
    assert_eq!(test_game.accepts(&array).players[0].hand_size, 1);
}

#[test]
fn without_a_request_an_empty_array_rolls_or_ends_the_turn() {
    let mut test_game = TestGame::holding(RICH);
    assert_eq!(test_game.plan(&[]), Ok(vec![Action::EndTurn {}]));
    test_game.view.phase = Phase::Roll;
    assert_eq!(test_game.plan(&[]), Ok(vec![Action::Roll {}]));
    test_game.refuses(&[card()], Code::Refused);
    test_game.view.on_turn = RIVAL;
    assert_eq!(test_game.plan(&[]).unwrap_err().code, Code::Refused);
}

#[test]
fn the_longest_arrays_are_answered() {
    let test_game = settled(Island::Standard.full_bank(), &[0, 4]);
    let every_street = Island::Standard
        .edges()
        .iter()
        .map(|at| json!({"structure": "street", "location": at}));
    let cycles = [
        vec![card()],
        vec![trade("ore", "wool"), trade("wool", "ore")],
        every_street.collect(),
    ];
    for cycle in cycles {
        let room = MAX_MESSAGE_BYTES / (cycle[0].to_string().len() + 1);
        let array: Vec<Value> = cycle.into_iter().cycle().take(room).collect();
        assert!(test_game.plan(&array).unwrap_err().code as u16 >= 600);
    }
}

/// A game of two that has been played at random until my turn, with cards dealt anew.
fn random_game(rng: &mut FastChance) -> TestGame {
    let options = Options {
        points_to_win: 15,
        roads_cross: rng.below(2) == 0,
        ..Options::default()
    };
    let (mut game, mut legal) = (Catan::new(&options, SeatSet::first_n(2), rng), Vec::new());
    let (turns, mut test_game) = (rng.index(80) as u32, TestGame::holding(Hand::EMPTY));
    while let Some(seat) = game.due().first() {
        legal.clear();
        game.legal(seat, &mut legal);
        if seat == ME && legal.contains(&Action::EndTurn {}) {
            test_game = TestGame::of(&game);
            if game.turn() >= turns {
                break;
            }
        }
        game.play_unchecked(seat, legal[rng.index(legal.len())], rng);
    }
    let mine = Resource::ALL.map(|_| rng.below(20));
    let others = mine.map(|count| (Island::Standard.supply() - count).saturating_sub(rng.below(3)));
    test_game.deal([Hand::new(mine), Hand::new(others)]);
    test_game
}

fn entry(action: Action, trading: bool) -> Option<Value> {
    Some(match (action, trading) {
        (Action::TradeBank { give, get }, true) => trade(give.name(), get.name()),
        (Action::BuildRoad { at }, false) => json!({"structure": "street", "location": at}),
        (Action::BuildSettlement { at }, false) => village(Island::Standard.nodes().position(at)),
        (Action::BuildCity { at }, false) => city(Island::Standard.nodes().position(at)),
        (Action::BuyCard {}, false) => card(),
        _ => return None,
    })
}

/// Legal actions of one kind at random for as long as there are any, and where they lead.
fn legal_array(test_game: &TestGame, trading: bool, rng: &mut FastChance) -> (Vec<Value>, View) {
    let (mut game, mut array) = (test_game.game(), Vec::new());
    loop {
        let mut legal = Vec::new();
        game.legal(ME, &mut legal);
        legal.retain(|action| entry(*action, trading).is_some());
        let Some(&action) = legal.get(rng.index(legal.len())) else {
            return (array, game.view(Viewer::Hindsight));
        };
        game.play_unchecked(ME, action, &mut NoChance);
        array.extend(entry(action, trading));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_shuffled_legal_array_leads_to_the_same_position(seed: u64, trading: bool) {
        let mut rng = FastChance::new(seed);
        let test_game = random_game(&mut rng);
        let (mut array, played) = legal_array(&test_game, trading, &mut rng);
        prop_assume!(array.len() > 1);
        let planned = test_game.after(&array);
        if planned.phase != Phase::Over {
            let holdings = |view: &View| {
                let me = view.players[0].clone();
                (me.hand, me.roads, me.settlements, me.cities, me.card_count)
            };
            prop_assert_eq!(holdings(&planned), holdings(&played));
        }
        for _ in 0..5 {
            rng.shuffle(&mut array);
            prop_assert_eq!(&test_game.after(&array), &planned);
        }
    }
}
