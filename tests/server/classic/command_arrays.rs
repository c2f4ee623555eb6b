//! Command arrays and their errors, in a seeded game against a player who builds nothing.

use super::client::ClassicClient;
use super::messages::{EventType, Node, Phase, Resource, Structure, Terrain};
use super::strategy::{self, Cards, RESOURCES, STREET, build};
use super::{IdlePlayer, create_table};
use crate::support::{Server, Value, json};

/// Ada's client, and what must be kept for her game to go on.
fn start_game(connect: fn(&Server) -> ClassicClient) -> (ClassicClient, (IdlePlayer, Server)) {
    let server = Server::start();
    let mut host = create_table(&server, 2, json!({"discard_limit": 20, "max_turns": 5000}));
    let mut ada = connect(&server);
    ada.join_at("Ada", &host.table);
    let opponent = IdlePlayer::join(&server, &host.table);
    host.start();
    (ada, (opponent, server))
}

impl ClassicClient {
    /// Builds nothing until this request comes with these cards in hand, and trades to get them.
    #[track_caller]
    fn play_until(&mut self, code: i16, cards: Cards) -> String {
        loop {
            let request = self.try_request().expect("the game ended");
            if request.code == code && self.can_pay(cards) {
                return request.additional_info;
            }
            let spare = (0..5).find(|kind| self.cards()[*kind] >= cards[*kind] + 4);
            let lacking = (0..5).find(|kind| self.cards()[*kind] < cards[*kind]);
            self.send_array(match (request.code, spare.zip(lacking)) {
                (100, Some((from, to))) => json!([{"from": RESOURCES[from], "to": RESOURCES[to]}]),
                _ => strategy::idle(self, &request),
            });
        }
    }

    /// The line must get this error, change nothing, and be followed by `request` again.
    #[track_caller]
    fn fails(&mut self, line: impl ToString, code: i16, request: i16) -> String {
        let before = self.game().clone();
        self.connection.send(&line.to_string());
        let cause = self.expect(code);
        self.expect(request);
        assert_eq!(self.game().board, before.board);
        assert_eq!(self.me(), before.player(self.id));
        cause
    }

    /// Returns once a `game` shows what the array did.
    #[track_caller]
    fn succeeds(&mut self, array: Value) {
        self.send_array(array);
        self.expect(0);
        let before = self.game().clone();
        self.game_where(|game| *game != before);
    }

    fn node(&self, key: &str) -> &Node {
        let mut nodes = self.game().board.nodes_where(move |node| node.key == key);
        nodes.next().unwrap()
    }

    /// Free streets from a village, and the nodes that they lead to. The second is open.
    fn path_to_an_open_node(&self) -> ([Value; 2], [String; 2]) {
        let board = &self.game().board;
        let free_at = |node| board.edges_at(node).filter(|edge| !edge.road);
        for home in self.villages() {
            for first in free_at(home) {
                let middle = board.far_end(first, home);
                for second in free_at(middle) {
                    let end = board.far_end(second, middle);
                    if board.is_open(end) && middle.player.is_none() {
                        let streets = [first, second].map(|edge| build("street", &edge.key));
                        return (streets, [middle.key.clone(), end.key.clone()]);
                    }
                }
            }
        }
        panic!("the villages have no free path");
    }
}

#[test]
fn setup_takes_one_village_and_one_street_in_either_order() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    ada.expect(102);
    assert_eq!(ada.game().phase, Some(Phase::InitialBuilding));
    let [street, village] = strategy::setup_builds(&ada);
    let far_street = build("street", "([1,0],[2,1])");
    for (array, code) in [
        (
            json!([street, build("village", "([0,0],[3,3],[9,9])")]),
            501,
        ),
        (json!([village, build("street", "([2,1],[4,4])")]), 502),
        (json!([village, build("castle", "[3,3]")]), 503),
        (json!([village, 7]), 503),
        (json!([village, far_street]), 600),
        (json!([]), 606),
        (json!([village]), 606),
        (json!([village, street, street]), 606),
    ] {
        ada.fails(array, code, 102);
    }
    ada.succeeds(json!([street, village]));

    ada.expect(102);
    let (board, home) = (&ada.game().board, ada.villages().next().unwrap());
    let edge = board.edges_at(home).find(|edge| !edge.road).unwrap();
    let [taken, beside] = [home, board.far_end(edge, home)]
        .map(|node| json!([build("VILLAGE", &node.key), build("Street", &edge.key)]));
    ada.fails(taken, 604, 102);
    ada.fails(beside, 602, 102);
    let [street, village] = strategy::setup_builds(&ada);
    ada.succeeds(json!([village, street]));
    assert_eq!(ada.villages().count(), 2);
    assert!(ada.cards().iter().sum::<usize>() > 0, "no starting cards");
}

#[test]
fn after_fifty_failures_setup_is_played_by_default() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    ada.expect(102);
    for _ in 0..49 {
        ada.fails("[]", 606, 102);
    }
    ada.send_array(json!([]));
    ada.expect(606);
    ada.expect(505);
    ada.expect(102);
    assert_eq!(ada.villages().count(), 1);
}

#[test]
fn trades_are_all_or_nothing_and_three_failures_end_the_step() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    ada.play_until(100, [0, 0, 1, 4, 0]);
    assert_eq!(ada.game().phase, Some(Phase::Trading));
    let (valid, turn) = (json!({"from": "wood", "to": "ore"}), ada.game().move_count);
    ada.fails(json!([valid, {"from": "gold", "to": "ore"}]), 504, 100);
    ada.fails(json!(vec![&valid; 20]), 605, 100);
    ada.send_array(json!([{"from": "wood"}]));
    ada.expect(504);
    ada.expect(505);
    ada.expect(101);
    assert_eq!(ada.game().phase, Some(Phase::Building));
    assert_eq!(ada.game().move_count, turn);
}

#[test]
fn a_trade_may_be_of_a_kind_for_itself_and_is_followed_by_building() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    ada.play_until(100, [4, 0, 1, 1, 0]);
    let ore = ada.cards()[0];
    ada.succeeds(json!([{"from": "ORE", "to": "ore"}]));
    let trade = ada.game().events.last().unwrap().clone();
    let [paid, got] = trade.resources[..] else {
        panic!("{trade:?}");
    };
    assert_eq!(trade.event_type, EventType::Trade);
    assert_eq!(
        (paid.kind, got.kind, got.value),
        (Resource::Ore, Resource::Ore, 1)
    );
    assert_eq!(ada.cards()[0], ore - paid.value + 1);
    ada.expect(101);
}

#[test]
fn builds_are_put_in_order_and_end_the_turn() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    ada.play_until(101, [3, 3, 3, 3, 1]);
    let ([first, second], [_, end]) = ada.path_to_an_open_node();
    let turn = ada.game().move_count;
    ada.succeeds(json!([
        build("city", &end),
        build("village", &end),
        second,
        first
    ]));
    assert_eq!(ada.node(&end).structure, Structure::City);
    assert!(ada.game().move_count > turn);

    ada.play_until(101, [1, 1, 1, 1, 1]);
    let ([street, _], _) = ada.path_to_an_open_node();
    ada.succeeds(json!([{"structure": "development_card"}, street]));
    assert_eq!(ada.me().unused_development_cards, 1);
    let mut events = ada.game().events.iter();
    let built = events.rfind(|event| event.event_type == EventType::Build);
    let structures = [Structure::Street, Structure::DevelopmentCard];
    assert_eq!(built.unwrap().structures, structures);
}

#[test]
fn a_refused_array_builds_nothing_and_three_failures_end_the_turn() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    ada.play_until(101, [0, 2, 4, 4, 2]);
    let ([first, second], [middle, end]) = ada.path_to_an_open_node();
    let (village, turn) = (build("village", &end), ada.game().move_count);
    ada.fails(
        json!([first, second, village, build("village", &middle)]),
        602,
        101,
    );
    ada.fails(json!([first, build("city", &end)]), 601, 101);
    ada.send_array(json!([village]));
    ada.expect(600);
    ada.expect(505);

    ada.play_until(101, STREET);
    assert!(ada.game().move_count > turn);
    assert_eq!(ada.villages().count(), 2);
    ada.fails(json!([first, first]), 604, 101);
}

#[test]
fn the_longest_array_is_answered_and_a_longer_one_gets_the_limit() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    ada.play_until(101, STREET);
    let card = json!({"structure": "development_card"});
    let room = (64 * 1024 - 1) / (card.to_string().len() + 1);
    ada.fails(json!(vec![&card; room]), 605, 101);
    let cause = ada.fails(json!(vec![&card; room + 1]), 500, 101);
    assert!(cause.contains("64"), "{cause}");
}

#[test]
fn the_bandit_moves_to_another_land_tile() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    // With a trade to make the turn stops there, before anyone can move the bandit again.
    ada.play_until(103, [0, 0, 1, 4, 0]);
    assert_eq!(ada.game().phase, Some(Phase::MoveBandit));
    assert_eq!(ada.game().last_dice_throw, Some(7));
    let board = ada.game().board.clone();
    let sea = (board.tiles.iter()).find(|tile| tile.resource_type == Terrain::Sea);
    ada.fails(json!([{"location": "[9,9]"}]), 506, 103);
    ada.fails("[]", 506, 103);
    ada.fails(json!([{"location": sea.unwrap().key}]), 607, 103);
    ada.fails(json!([{"location": board.bandits[0].tile_key}]), 608, 103);
    let array = strategy::bandit_move(&ada);
    ada.succeeds(array.clone());
    assert_eq!(ada.game().board.bandits[0].tile_key, array[0]["location"]);
}

#[test]
fn the_extra_array_after_a_bandit_move_is_ignored() {
    let (mut ada, _game) = start_game(ClassicClient::websocket);
    ada.play_until(103, [0, 0, 1, 4, 0]);
    let (turn, bandit) = (ada.game().move_count, strategy::bandit_move(&ada));
    ada.send_together(&[bandit, json!([])]);
    ada.expect(0);
    ada.expect(100);
    ada.fails(json!([{"from": "gold", "to": "ore"}]), 504, 100);
    assert_eq!(ada.game().move_count, turn);
}

#[test]
fn a_discard_takes_what_is_due_and_broken_json_is_asked_again() {
    let (mut ada, _game) = start_game(ClassicClient::tcp);
    let due = ada.play_until(104, [0; 5]);
    let held: usize = ada.cards().iter().sum();
    assert_eq!(due, format!("{}.0", held / 2));
    assert_eq!(ada.game().phase, Some(Phase::ForceDiscard));

    let cause = ada.fails(r#"[{ "type": wool", "value": 1 }]"#, 500, 104);
    assert!(cause.ends_with("line 1 column 12"), "{cause}");
    ada.fails(json!([{"type": "wool", "value": 0}]), 609, 104);
    ada.fails(json!([{"type": "whool", "value": "20"}]), 610, 104);
    ada.succeeds(json!(ada.me().resources));
    let mut events = ada.game().events.iter();
    let discarded = events.rfind(|event| {
        (event.event_type, event.player) == (EventType::CardsDiscarded, Some(ada.id))
    });
    let piles = discarded.unwrap().resources.iter();
    assert_eq!(piles.map(|pile| pile.value).sum::<usize>(), held / 2);
}
