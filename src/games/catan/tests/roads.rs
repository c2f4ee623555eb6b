//! Building, and the longest road.

use super::*;
use crate::games::catan::Resource;
use crate::games::game::Inspect;

fn road(a: Node, b: Node) -> Action {
    Action::BuildRoad { at: between(a, b) }
}

#[test]
fn a_road_cannot_pass_an_opponents_settlement_unless_roads_cross() {
    for roads_cross in [false, true] {
        let mut game = Catan::staged_with(Options {
            roads_cross,
            ..Options::default()
        });
        game.lay_roads(RED, &upper_row()[..3]);
        game.board.build_settlement(BLUE, upper_row()[2]);
        game.grant(RED, [1, 1, 0, 0, 0]);
        let onward = road(upper_row()[2], upper_row()[3]);
        if roads_cross {
            game.act(RED, onward);
            assert_eq!(game.pieces(RED).road_length, 3);
        } else {
            assert_eq!(game.refusal(RED, onward), Refusal::RoadBlocked);
        }
    }
}

#[test]
fn roads_that_end_at_opponents_buildings_count_for_length() {
    for ends in [&[0][..], &[0, 5]] {
        let mut game = Catan::staged();
        let mut settled_first = game;
        game.lay_roads(RED, &upper_row()[..6]);
        for end in ends {
            game.board.build_settlement(BLUE, upper_row()[*end]);
            settled_first
                .board
                .build_settlement(BLUE, upper_row()[*end]);
        }
        settled_first.lay_roads(RED, &upper_row()[..6]);
        assert_eq!(game.pieces(RED).road_length, 5);
        assert_eq!(settled_first.board, game.board);
    }
}

#[test]
fn a_ring_is_six_long_with_or_without_a_settlement_on_it() {
    let mut game = Catan::staged();
    game.lay_roads(RED, &[&ring()[..], &ring()[..1]].concat());
    assert_eq!(game.pieces(RED).road_length, 6);
    game.board.build_settlement(BLUE, ring()[2]);
    assert_eq!(game.pieces(RED).road_length, 6);
}

/// Who holds the award after Red cuts Blue's road of 8 at `cut`, given the others' lengths.
fn holder_after_cut(cut: usize, whites: usize, reds: usize) -> Option<Seat> {
    let mut game = Catan::staged();
    game.lay_roads(BLUE, &upper_row()[..9]);
    game.lay_roads(WHITE, &lower_row()[..=whites]);
    game.lay_roads(RED, &[3, 0, 4, 1, 5, 2, 6].map(node)[..=reds]);
    game.longest_road = Some(BLUE);
    let at = upper_row()[cut];
    let side_road = (at.edges() - game.board.roads).iter().next().unwrap();
    game.board.build_road(RED, side_road);
    game.grant(RED, [1, 1, 1, 1, 0]);
    let events = game.act(RED, Action::BuildSettlement { at });
    let announced = events
        .iter()
        .any(|e| matches!(e, Event::LongestRoad { .. }));
    assert_eq!(announced, game.longest_road != Some(BLUE));
    game.longest_road
}

#[test]
fn a_cut_road_is_recounted_at_once() {
    assert_eq!(holder_after_cut(6, 5, 0), Some(BLUE), "still longest");
    assert_eq!(holder_after_cut(6, 6, 0), Some(BLUE), "tied");
    assert_eq!(holder_after_cut(4, 5, 0), Some(WHITE), "a sole longest");
    assert_eq!(holder_after_cut(4, 5, 5), None, "others are tied");
    assert_eq!(holder_after_cut(4, 4, 0), None, "nobody has five");
}

#[test]
fn equalling_the_longest_road_does_not_take_it() {
    let mut game = Catan::staged();
    game.lay_roads(BLUE, &lower_row()[..6]);
    game.longest_road = Some(BLUE);
    game.lay_roads(RED, &upper_row()[..5]);
    game.grant(RED, [2, 2, 0, 0, 0]);
    game.act(RED, road(upper_row()[4], upper_row()[5]));
    assert_eq!(game.longest_road, Some(BLUE));
    game.act(RED, road(upper_row()[5], upper_row()[6]));
    assert_eq!((game.points(RED), game.points(BLUE)), (2, 0));
}

#[test]
fn buildings_keep_their_distance_and_need_a_road() {
    let mut game = Catan::staged();
    game.board.build_settlement(RED, upper_row()[0]);
    game.lay_roads(RED, &upper_row()[..3]);
    let settle = |index: usize| Action::BuildSettlement {
        at: upper_row()[index],
    };
    assert_eq!(game.refusal(RED, settle(0)), Refusal::NodeTaken);
    assert_eq!(game.refusal(RED, settle(1)), Refusal::TooClose);
    assert_eq!(
        game.refusal(RED, settle(4)),
        Refusal::SettlementNotConnected
    );
    assert_eq!(
        game.refusal(RED, settle(2)).to_string(),
        "that takes 1 brick, 1 wood, 1 wool, 1 grain, and you are short of \
         1 brick, 1 wood, 1 wool, 1 grain"
    );
    let [taken, unconnected] = [0, 6].map(|from| road(upper_row()[from], upper_row()[from + 1]));
    assert_eq!(game.refusal(RED, taken), Refusal::EdgeTaken);
    assert_eq!(game.refusal(RED, unconnected), Refusal::RoadNotConnected);
}

#[test]
fn a_city_returns_the_settlement_to_the_supply() {
    let mut game = Catan::staged();
    game.lay_roads(RED, &upper_row());
    for index in [0, 2, 4, 6, 8] {
        game.board.build_settlement(RED, upper_row()[index]);
    }
    game.grant(RED, [1, 1, 1, 3, 3]);
    let sixth = Action::BuildSettlement {
        at: upper_row()[10],
    };
    assert_eq!(game.refusal(RED, sixth), Refusal::NoSettlementLeft);
    let city = Action::BuildCity { at: upper_row()[0] };
    game.act(RED, city);
    assert_eq!(game.refusal(RED, city), Refusal::AlreadyCity);
    game.act(RED, sixth);
    assert_eq!(game.pieces(RED).points(), 7);
}

#[test]
fn the_best_harbour_rate_applies_at_once() {
    let mut game = Catan::staged();
    for resources in [Some(Resource::Ore), None] {
        let harbour = game
            .map
            .harbours()
            .find(|h| h.resource == resources)
            .unwrap();
        game.board.build_road(RED, harbour.at);
        game.grant(RED, [1, 1, 1, 1, 0]);
        let at = harbour.nodes[0];
        game.act(RED, Action::BuildSettlement { at });
    }
    assert_eq!(game.rates(RED).counts(), [3, 3, 3, 3, 2]);
    game.grant(RED, [0, 0, 3, 0, 2]);
    for give in [Resource::Ore, Resource::Wool] {
        let get = Resource::Wood;
        game.act(RED, Action::TradeBank { give, get });
    }
    assert_eq!(game.hand(RED), Hand::of(Resource::Wood, 2));
}

#[test]
fn inspect_answers_good_positions_and_explains_bad_ones() {
    let inspect = |players: serde_json::Value| {
        let position = serde_json::json!({ "id": 1, "players": players });
        Catan::inspect(serde_json::from_value(position).unwrap())
    };
    let (node, edge) = (upper_row()[0], between(upper_row()[0], upper_row()[1]));
    let answer = inspect(serde_json::json!([{ "roads": [edge], "cities": [node] }]));
    let answer = serde_json::to_value(answer.unwrap()).unwrap();
    assert_eq!(answer[0]["longest_road"], 1);
    assert_eq!(answer[0]["road_spots"].as_array().unwrap().len(), 3);
    let all_edges: Vec<Edge> = Island::Standard.edges().iter().collect();
    for (players, expected) in [
        (serde_json::json!([{}, {}, {}, {}, {}, {}, {}]), "at most 6"),
        (serde_json::json!([{ "roads": all_edges }]), "too many"),
        (serde_json::json!([{ "roads": [edge, edge] }]), "two roads"),
        (
            serde_json::json!([{ "cities": &upper_row()[..2] }]),
            "beside",
        ),
    ] {
        assert!(inspect(players).unwrap_err().contains(expected));
    }
}

#[test]
fn inspect_takes_the_large_island_by_name_or_from_five_players() {
    use serde_json::json;
    let inspect = |position| Catan::inspect(serde_json::from_value(position).unwrap());
    let south = json!({
        "roads": ["([3,7],[3,8])", "([3,8],[4,7])"],
        "settlements": ["([2,8],[3,7],[3,8])"],
    });
    let expected = json!({
        "longest_road": 2,
        "road_spots": ["([3,7],[4,7])", "([2,8],[3,7])", "([4,7],[4,8])"],
        "settlement_spots": ["([3,8],[4,7],[4,8])"],
    });
    let named = inspect(json!({ "island": "large", "players": [south] }));
    let implied = inspect(json!({ "players": [{}, {}, {}, {}, {}, south] }));
    assert_eq!(
        [&json!(named.unwrap())[0], &json!(implied.unwrap())[5]],
        [&expected; 2]
    );
    for (position, expected) in [
        (
            json!({ "players": [south] }),
            "[2,8] is off the map of this island",
        ),
        (
            json!({ "island": "large", "players": [{ "roads": ["([1,2],[2,1])"] }] }),
            "all sea",
        ),
        (
            json!({ "island": "standard", "players": [{}, {}, {}, {}, {}] }),
            "need the large",
        ),
    ] {
        let error = inspect(position).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
