//! Reading locations, actions and options.

use serde_json::{Value, from_value, json};

use super::*;
use crate::games::catan::sets::TileSet;
use crate::games::catan::{EdgeSet, LocationError, NodeSet, Resource};

#[test]
fn every_location_reads_back_from_its_key() {
    assert!(
        TileSet::ALL
            .iter()
            .all(|tile| tile.to_string().parse() == Ok(tile))
    );
    assert!(
        EdgeSet::ALL
            .iter()
            .all(|edge| edge.to_string().parse() == Ok(edge))
    );
    assert!(
        NodeSet::ALL
            .iter()
            .all(|node| node.to_string().parse() == Ok(node))
    );
    let node: Node = " ( [4, 3],[3,4] , [3,3] )".parse().unwrap();
    assert_eq!(node.to_string(), "([3,3],[3,4],[4,3])");
}

#[test]
fn locations_that_do_not_exist_are_explained() {
    let tile = |key: &str| key.parse::<Tile>().unwrap();
    for (key, error) in [
        ("([1,0],[2,0])", LocationError::AllSea),
        ("([3,3],[3,3])", LocationError::Apart(centre(), centre())),
        (
            "([3,3],[5,3])",
            LocationError::Apart(centre(), tile("[5,3]")),
        ),
        ("([3,3],[9,3])", LocationError::OffTheMap(9, 3)),
        ("([3,3],[3,999])", LocationError::NotAnEdge),
        ("([3,3],[3,4],[4,3])", LocationError::NotAnEdge),
        ("", LocationError::NotAnEdge),
    ] {
        assert_eq!(key.parse::<Edge>(), Err(error));
    }
}

#[test]
fn the_harbours_are_on_the_standard_edges() {
    let keys = Catan::staged().setup().harbours.into_iter();
    assert_eq!(
        keys.map(|h| h.at.to_string()).collect::<Vec<_>>().join(" "),
        "([1,0],[2,1]) ([3,0],[3,1]) ([4,1],[5,1]) ([5,3],[6,3]) ([4,4],[5,5]) ([3,6],[4,5]) \
         ([1,6],[2,5]) ([0,4],[1,4]) ([0,2],[1,3])"
    );
}

#[test]
fn actions_take_synonyms_in_any_case() {
    let read = |action: Value| from_value::<Action>(action).unwrap();
    let counts = json!({ "STONE": 1, "Lumber": 2, "sheep": 1, "whool": 2, "wheat": 4 });
    let cards = Hand::new([1, 2, 3, 4, 0]);
    let discard = read(json!({ "do": "Discard", "cards": counts }));
    assert_eq!(discard, Action::Discard { cards });
    let (to, rob) = (centre(), None);
    let robber = read(json!({ "do": "MOVE_BANDIT", "to": "[3, 3]" }));
    assert_eq!(robber, Action::MoveRobber { to, rob });
}

#[test]
fn errors_of_bad_actions_and_options_name_the_cause() {
    let discard = |cards| json!({ "do": "discard", "cards": cards });
    for (action, expected) in [
        (json!({ "do": "roll", "dice": [6, 6] }), "`dice`"),
        (discard(json!({ "ore": 255 })), "from 0 to 19"),
        (discard(json!({ "ore": -1 })), "from 0 to 19"),
        (discard(json!({ "ore": 25 })), "to 24 on the large island"),
        (
            json!({ "do": "decline", "offer": 1, "reason": "no" }),
            "`not_enough`",
        ),
        (discard(json!({ "gold": 1 })), "no resource"),
    ] {
        let error = from_value::<Action>(action).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    for (options, expected) in [
        (json!({ "points_to_win": 2 }), "from 3 to 15"),
        (json!({ "discard_limit": 300 }), "from 5 to 20"),
        (json!({ "max_turns": 5001 }), "from 1 to 5000"),
        (json!({ "no_sevens_rounds": 11 }), "from 0 to 10"),
        (json!({ "island": "huge" }), "`standard` or `large`"),
        (json!({ "layout": "fair" }), "`random` or `balanced`"),
        (json!({ "points": 5 }), "`points_to_win`"),
    ] {
        let error = from_value::<Options>(options).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn resources_and_cards_show_their_standard_names() {
    for resource in Resource::ALL {
        assert_eq!(json!(resource), resource.to_string());
        assert_eq!(format!(" {}S ", resource.name()).parse(), Ok(resource));
    }
    assert_eq!(
        Card::ALL.map(|card| card.to_string()).join(", "),
        "Knight, Road Building, Year of Plenty, Monopoly, Victory Point"
    );
}
