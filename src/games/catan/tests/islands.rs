//! The two islands, and how they are dealt.

use std::collections::HashSet;

use serde_json::json;

use super::*;
use crate::games::Chance;
use crate::games::catan::sets::TileSet;
use crate::games::catan::{MapTile, NodeSet, Resource, Setup, Terrain};
use crate::games::chance::NoChance;

/// Counts the draws, and answers each with what `draw` makes of its bound.
struct Scripted<F> {
    draw: F,
    draws: usize,
}

impl<F: FnMut(u8) -> u8> Chance for Scripted<F> {
    fn below(&mut self, bound: u8) -> u8 {
        self.draws += 1;
        (self.draw)(bound)
    }
}

/// Seeded deals, and those in which every draw is the lowest, the middle or the highest.
fn deals(options: Options, count: u64) -> impl Iterator<Item = Catan> {
    let seats = SeatSet::first_n(4);
    let extremes: [fn(u8) -> u8; 3] = [|_| 0, |bound| bound / 2, |bound| bound - 1];
    let extremes =
        extremes.map(|draw| Catan::new(&options, seats, &mut Scripted { draw, draws: 0 }));
    let seeded =
        (0..count).map(move |seed| Catan::new(&options, seats, &mut FastChance::new(seed)));
    seeded.chain(extremes)
}

fn land(setup: &Setup) -> impl Iterator<Item = &MapTile> + Clone {
    setup
        .tiles
        .iter()
        .filter(|tile| tile.terrain != Terrain::Sea)
}

/// Each pair of land tiles that touch, both ways round.
fn neighbours(setup: &Setup) -> impl Iterator<Item = (&MapTile, &MapTile)> {
    let pairs = land(setup).flat_map(|a| land(setup).map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.at.touches(b.at))
}

#[track_caller]
fn assert_has_the_pieces_of_its_island(game: &Catan) {
    let setup = game.setup();
    let (terrain, usual) = match game.island() {
        Island::Standard => ([3, 4, 4, 4, 3, 1], 2),
        Island::Large => ([5, 6, 6, 6, 5, 2], 3),
    };
    let kinds = Resource::ALL.map(Some).into_iter().chain([None]);
    let tiles_of = |kind| {
        land(&setup)
            .filter(|t| t.terrain.resource() == kind)
            .count()
    };
    assert_eq!(kinds.map(tiles_of).collect::<Vec<_>>(), terrain);
    for number in 2..=12 {
        let expected = match number {
            7 => 0,
            2 | 12 => usual - 1,
            _ => usual,
        };
        let tiles = land(&setup).filter(|tile| tile.number == Some(number));
        assert_eq!(tiles.count(), expected);
    }
    assert!(land(&setup).all(|tile| tile.number.is_none() == (tile.terrain == Terrain::Desert)));
    let is_red = |tile: &MapTile| matches!(tile.number, Some(6 | 8));
    assert!(neighbours(&setup).all(|(a, b)| !(is_red(a) && is_red(b))));
    assert_eq!(game.map.terrain(game.robber), Terrain::Desert);
}

#[test]
fn the_large_island_has_its_rows_nodes_edges_and_sea() {
    let setup = Catan::staged_with(large()).setup();
    let columns = [3..=5, 2..=5, 2..=6, 1..=6, 2..=6, 2..=5, 3..=5];
    let rows = columns.into_iter().zip(1..);
    let expected = rows.flat_map(|(columns, row)| columns.map(move |column| (column, row)));
    let (land, sea) = setup.tiles.split_at(30);
    assert!(land.iter().map(|tile| tile.at.col_row()).eq(expected));
    assert_eq!(
        (sea.len(), setup.nodes.len(), setup.edges.len()),
        (22, 80, 109)
    );
    assert!(sea.iter().all(|tile| tile.terrain == Terrain::Sea));
    assert!(
        sea.iter()
            .all(|tile| land.iter().any(|coast| coast.at.touches(tile.at)))
    );
    let corners: HashSet<Node> = land
        .iter()
        .flat_map(|tile| tile.at.nodes().iter())
        .collect();
    assert_eq!(corners, setup.nodes.iter().copied().collect());
    assert!(
        setup
            .nodes
            .is_sorted_by_key(|node| (node.point().y, node.point().x))
    );
}

#[test]
fn every_large_map_has_the_right_tiles_and_no_red_numbers_side_by_side() {
    deals(large(), 1000).for_each(|game| assert_has_the_pieces_of_its_island(&game));
}

/// Five sixes and eights can leave no tile for the last.
#[test]
fn draws_that_would_leave_no_room_for_a_red_number_still_give_a_map() {
    let tiles =
        ["[3,1]", "[4,2]", "[2,4]", "[5,4]", "[3,6]"].map(|key| key.parse::<Tile>().unwrap());
    let cover = |free: TileSet, tile: Tile| free.without(tile) - tile.neighbours();
    let deserts = tiles.into_iter().fold(Island::Large.land(), cover);
    assert_eq!(deserts.len(), 2);
    let producing = Island::Large.land() - deserts;
    let (mut allowed, mut tiles) = (producing, tiles.into_iter());
    let draw = |_| {
        tiles.next().map_or(0, |tile| {
            let position = allowed.position(tile);
            allowed = cover(allowed, tile);
            position as u8
        })
    };
    let chance = &mut Scripted { draw, draws: 0 };
    let numbers = Layout::Random.deal_numbers(Island::Large, producing, chance);
    let reds = producing
        .iter()
        .filter(|tile| matches!(numbers[tile.index()], Some(6 | 8)));
    assert_eq!(reds.clone().count(), 6);
    assert!(reds.clone().all(|a| reds.clone().all(|b| !a.touches(b))));
}

#[test]
fn the_large_island_has_eleven_harbours_spread_evenly_along_its_coast() {
    let game = Catan::staged_with(large());
    let harbours = game.setup().harbours;
    let count = |kind| harbours.iter().filter(|h| h.resource == kind).count();
    assert_eq!(Resource::ALL.map(Some).map(count), [1, 1, 2, 1, 1]);
    assert_eq!(count(None), 5);
    let served: NodeSet = harbours.iter().flat_map(|harbour| harbour.nodes).collect();
    assert_eq!(served.len(), 22);

    let is_coast = |edge: &Edge| edge.tiles().iter().any(|t| !Island::Large.is_land(*t));
    let mut coast: Vec<Edge> = Island::Large.edges().iter().filter(is_coast).collect();
    let (mut node, mut places) = (harbours[0].nodes[0], Vec::new());
    for place in 0..coast.len() {
        let next = coast.iter().position(|edge| edge.ends().contains(node));
        let edge = coast.remove(next.unwrap());
        places.extend(harbours.iter().any(|h| h.at == edge).then_some(place));
        node = edge.other_end(node);
    }
    places.push(places[0] + 38);
    assert_eq!(places.len(), 12);
    assert!(
        places
            .windows(2)
            .all(|pair| matches!(pair[1] - pair[0], 3 | 4)),
        "{places:?}"
    );

    for harbour in harbours {
        let rates = game.map.rates_with(Hand::new([4; 5]), harbour.nodes[1]);
        let rate = |kind| {
            harbour
                .resource
                .map_or(3, |own| if own == kind { 2 } else { 4 })
        };
        assert_eq!(rates.counts(), Resource::ALL.map(rate));
    }
}

#[test]
fn the_large_bank_has_24_of_each_resource_and_one_player_can_hold_them_all() {
    let mut game = Catan::staged_with(large());
    assert_eq!(game.view(Viewer::Spectator).bank.counts(), [24; 5]);
    game.grant(BLUE, [24; 5]);
    let text = serde_json::to_string(&game.view(Viewer::Seat(BLUE))).unwrap();
    let view = serde_json::from_str(&text).unwrap();
    let copy = Catan::from_view(&game.setup(), &view, &mut NoChance).unwrap();
    assert_eq!((copy.hand(BLUE).total(), copy.bank), (120, Hand::EMPTY));
    game.roll_number(7);
    game.act(BLUE, game.default_action(BLUE).unwrap());
    assert_eq!((game.hand(BLUE).total(), game.bank.total()), (60, 60));
}

#[test]
fn the_large_deck_has_34_cards_and_one_player_can_buy_them_all() {
    let points_to_win = 15;
    let mut game = Catan::staged_with(Options {
        points_to_win,
        ..large()
    });
    for _ in 0..34 {
        game.grant(RED, Hand::DEVELOPMENT_CARD.counts());
        game.act(RED, Action::BuyCard {});
    }
    assert_eq!(game.refusal(RED, Action::BuyCard {}), Refusal::DeckEmpty);
    let view = game.view(Viewer::Seat(RED));
    let copy = Catan::from_view(&game.setup(), &view, &mut NoChance).unwrap();
    assert_eq!(
        Card::ALL.map(|card| copy.player(RED).cards.count(card)),
        [20, 3, 3, 3, 5]
    );
    assert_eq!(copy.new_cards.total(), 34);
}

#[test]
fn an_offer_asks_for_no_more_cards_than_the_island_has() {
    for (options, supply) in [(Options::default(), 19), (large(), 24)] {
        let mut game = Catan::staged_with(options);
        game.grant(RED, [1, 0, 0, 0, 0]);
        let (give, resource) = (game.hand(RED), Resource::Ore);
        let offer = |count| Action::Offer {
            give,
            get: Hand::of(resource, count),
            to: None,
        };
        assert_eq!(
            game.refusal(RED, offer(supply + 1)),
            Refusal::BeyondSupply { resource, supply }
        );
        game.act(RED, offer(supply));
    }
}

#[test]
fn a_place_of_the_other_island_is_refused_as_sea_or_as_off_the_map() {
    let off = |key: &str| Refusal::OffTheMap {
        tile: key.parse().unwrap(),
    };
    let (standard, large) = (Options::default(), large());
    for (options, verb, at, expected) in [
        (standard, "build_road", "([5,5],[6,5])", off("[6,5]")),
        (standard, "build_road", "([5,1],[5,2])", Refusal::AllSea),
        (
            standard,
            "build_settlement",
            "([5,1],[5,2],[6,1])",
            off("[6,1]"),
        ),
        (standard, "build_city", "([3,7],[3,8],[4,7])", off("[3,7]")),
        (standard, "move_robber", "[4,7]", off("[4,7]")),
        (standard, "move_robber", "[5,1]", Refusal::RobberAtSea),
        (large, "build_road", "([1,2],[2,1])", Refusal::AllSea),
        (
            large,
            "build_settlement",
            "([1,0],[2,0],[2,1])",
            off("[1,0]"),
        ),
        (large, "move_robber", "[1,3]", Refusal::RobberAtSea),
        (large, "move_robber", "[0,2]", off("[0,2]")),
    ] {
        let mut game = Catan::staged_with(options);
        let action = if verb == "move_robber" {
            game.phase = Phase::Robber;
            json!({ "do": verb, "to": at })
        } else {
            json!({ "do": verb, "at": at })
        };
        let action = serde_json::from_value(action).unwrap();
        assert_eq!(game.refusal(RED, action), expected, "{at}");
        assert!(!game.must_come_last(action));
    }
}

#[test]
fn five_or_six_seats_imply_the_large_island_and_refuse_the_standard_one() {
    let completed = |options, seats| {
        let options = Catan::options_for(serde_json::from_value(options).unwrap(), seats)?;
        Ok::<_, crate::games::JsonError>((json!(options), Catan::fits_protocol_1(&options)))
    };
    let first = json!({
        "points_to_win": 10, "discard_limit": 7, "max_turns": 1000,
        "roads_cross": false, "open_hands": false,
    });
    let defaults = json!({
        "island": "standard", "friendly_robber": false, "no_sevens_rounds": 0, "layout": "random",
    });
    for seats in 2..=6 {
        let (implied, fits) = completed(json!({}), seats).unwrap();
        if seats <= 4 {
            assert_eq!((&implied, fits), (&first, true));
            assert_eq!(completed(defaults.clone(), seats), Ok((implied, true)));
        } else {
            assert_eq!((&implied["island"], fits), (&json!("large"), false));
            let error = completed(defaults.clone(), seats).unwrap_err().to_string();
            assert!(
                error.starts_with("island: the standard island holds at most 4"),
                "{error}"
            );
        }
    }
    for (field, value) in [
        ("island", json!("large")),
        ("friendly_robber", json!(true)),
        ("no_sevens_rounds", json!(10)),
        ("layout", json!("balanced")),
    ] {
        let (options, fits) = completed(json!({ field: value }), 2).unwrap();
        assert_eq!((&options[field], fits), (&value, false));
    }
}

fn balanced(island: Island) -> Options {
    Options {
        island: Some(island),
        layout: Layout::Balanced,
        ..Options::default()
    }
}

/// Whether equal numbers are apart, no three tiles of a terrain are joined, and no node is rich.
fn balance(game: &Catan) -> [bool; 3] {
    let setup = game.setup();
    let alike = || neighbours(&setup).filter(|(a, b)| a.terrain == b.terrain);
    [
        neighbours(&setup).all(|(a, b)| a.number.is_none() || a.number != b.number),
        alike().all(|(a, b)| alike().all(|(c, d)| a != c || b == d)),
        setup
            .nodes
            .iter()
            .all(|node| game.map.node_pips(*node) <= 12),
    ]
}

#[test]
fn a_balanced_layout_has_no_clusters_and_a_random_one_has_each_kind() {
    for island in [Island::Standard, Island::Large] {
        let mut maps = HashSet::new();
        for game in deals(balanced(island), 200) {
            assert_has_the_pieces_of_its_island(&game);
            assert_eq!(balance(&game), [true; 3], "{:?}", game.setup().tiles);
            maps.insert(format!("{:?}", game.map));
        }
        assert_eq!(maps.len(), 203);
        let random = Options {
            layout: Layout::Random,
            ..balanced(island)
        };
        for rule in 0..3 {
            assert!(deals(random, 20).any(|game| !balance(&game)[rule]));
        }
    }
}

#[test]
fn a_balanced_layout_takes_one_draw_for_each_piece() {
    // The terrain, the numbers, a shuffle of the harbours, and the first player.
    for (island, expected) in [
        (Island::Standard, 19 + 18 + 8 + 1),
        (Island::Large, 30 + 28 + 10 + 1),
    ] {
        for seed in 0..50 {
            let mut source = FastChance::new(seed);
            let draw = |bound| source.below(bound);
            let mut chance = Scripted { draw, draws: 0 };
            Catan::new(&balanced(island), SeatSet::first_n(4), &mut chance);
            assert_eq!(chance.draws, expected);
        }
    }
}

#[test]
#[ignore = "it deals 400,000 maps"]
fn many_maps_of_every_kind_keep_their_rules() {
    for island in [Island::Standard, Island::Large] {
        for layout in [Layout::Random, Layout::Balanced] {
            for game in deals(
                Options {
                    layout,
                    ..balanced(island)
                },
                100_000,
            ) {
                assert_has_the_pieces_of_its_island(&game);
                assert!(layout == Layout::Random || balance(&game) == [true; 3]);
            }
        }
    }
}
