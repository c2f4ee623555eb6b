//! The board of a `game` message, with its places in the original's order.

use std::sync::LazyLock;

use serde::Serialize;

use super::{colour, resource_name};
use crate::games::Seat;
use crate::games::catan::{Edge, Island, Node, PlayerView, Setup, Terrain, Tile, View};
use crate::net::dialects::classic::Envelope;

#[derive(Serialize)]
pub struct Board {
    tiles: Vec<Envelope<TileEntry>>,
    edges: Vec<Envelope<EdgeEntry>>,
    nodes: Vec<Envelope<NodeEntry>>,
    bandits: [Envelope<Bandit>; 1],
}

#[derive(Serialize)]
struct TileEntry {
    key: Tile,
    resource_type: &'static str,
    harbour_type: String,
    number: u8,
    x: u8,
    y: u8,
}

#[derive(Serialize)]
struct EdgeEntry {
    key: Edge,
    road: bool,
    harbour: bool,
    #[serde(flatten)]
    owner: Option<Owner>,
}

#[derive(Serialize)]
struct NodeEntry {
    key: Node,
    structure: &'static str,
    t_key: Tile,
    r_key: Tile,
    l_key: Tile,
    #[serde(flatten)]
    owner: Option<Owner>,
}

#[derive(Serialize)]
struct Owner {
    player: Seat,
    player_color: &'static str,
}

#[derive(Serialize)]
struct Bandit {
    tile_key: Tile,
}

/// The only one that the classic protocol can describe.
const ISLAND: Island = Island::Standard;

/// Every place once, as it is met by going clockwise round each land tile from its upper left.
#[derive(Default)]
struct Layout {
    edges: Vec<Edge>,
    /// With the tile that was gone round, and the two others in clockwise order.
    nodes: Vec<(Node, [Tile; 3])>,
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let mut layout = Layout::default();
    for tile in ISLAND.land().iter() {
        let ring = neighbours(tile);
        for (&side, &next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let ends = tile.nodes() & side.nodes();
            let edge = ISLAND.edges().iter().find(|edge| edge.ends() == ends);
            let edge = edge.filter(|edge| !layout.edges.contains(edge));
            layout.edges.extend(edge);
            for node in (ends & next.nodes()).iter() {
                if layout.nodes.iter().all(|(known, _)| *known != node) {
                    layout.nodes.push((node, [tile, side, next]));
                }
            }
        }
    }
    layout
});

fn neighbours(tile: Tile) -> Vec<Tile> {
    const CLOCKWISE: [(i32, i32); 6] = [(-1, -3), (1, -3), (2, 0), (1, 3), (-1, 3), (-2, 0)];
    let offset = |other: Tile| {
        let (from, to) = (tile.centre(), other.centre());
        (to.x - from.x, to.y - from.y)
    };
    let at = |step| ISLAND.tiles().iter().find(|other| offset(*other) == step);
    CLOCKWISE.into_iter().filter_map(at).collect()
}

impl Board {
    pub fn new(setup: &Setup, view: &View) -> Self {
        let bandit = Bandit {
            tile_key: view.robber,
        };
        Self {
            tiles: tiles(setup),
            edges: (LAYOUT.edges.iter().map(|at| edge(*at, setup, view))).collect(),
            nodes: (LAYOUT.nodes.iter().map(|place| node(*place, view))).collect(),
            bandits: [Envelope::new("bandit", bandit)],
        }
    }
}

fn tiles(setup: &Setup) -> Vec<Envelope<TileEntry>> {
    let entries = setup.tiles.iter().map(|tile| {
        let (x, y) = tile.at.col_row();
        let entry = TileEntry {
            key: tile.at,
            resource_type: match tile.terrain {
                Terrain::Sea => "SEA",
                land => land.resource().map_or("DESERT", resource_name),
            },
            harbour_type: format!("HARBOUR_{}", harbour_kind(tile.at, setup)),
            number: tile.number.unwrap_or(0),
            x,
            y,
        };
        Envelope::new("tile", entry)
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|tile| (tile.attributes.y, tile.attributes.x));
    entries
}

fn harbour_kind(tile: Tile, setup: &Setup) -> &'static str {
    let mut harbours = setup.harbours.iter();
    let harbour =
        harbours.find(|harbour| !ISLAND.is_land(tile) && harbour.at.tiles().contains(&tile));
    harbour.map_or("NONE", |harbour| {
        harbour.resource.map_or("ALL", resource_name)
    })
}

fn owner(view: &View, owns: impl Fn(&PlayerView) -> bool) -> Option<Owner> {
    let player = view.players.iter().find(|player| owns(player))?.seat;
    Some(Owner {
        player,
        player_color: colour(player),
    })
}

fn edge(key: Edge, setup: &Setup, view: &View) -> Envelope<EdgeEntry> {
    let owner = owner(view, |player| player.roads.contains(&key));
    let entry = EdgeEntry {
        key,
        road: owner.is_some(),
        harbour: setup.harbours.iter().any(|harbour| harbour.at == key),
        owner,
    };
    Envelope::new("edge", entry)
}

fn node((key, [t_key, r_key, l_key]): (Node, [Tile; 3]), view: &View) -> Envelope<NodeEntry> {
    let village = owner(view, |player| player.settlements.contains(&key));
    let city = owner(view, |player| player.cities.contains(&key));
    let entry = NodeEntry {
        key,
        structure: match (&village, &city) {
            (Some(_), _) => "VILLAGE",
            (_, Some(_)) => "CITY",
            (None, None) => "NONE",
        },
        t_key,
        r_key,
        l_key,
        owner: village.or(city),
    };
    Envelope::new("node", entry)
}
