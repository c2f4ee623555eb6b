//! Reads the board from a `game` message, and answers requests by the rules.

use super::client::ClassicClient;
use super::messages::{Board, Edge, Node, Pile, Resource, Response, Structure, Terrain, Tile};
use crate::support::{Value, json};

pub const RESOURCES: [Resource; 5] = [
    Resource::Ore,
    Resource::Grain,
    Resource::Stone,
    Resource::Wood,
    Resource::Wool,
];

/// Costs, in the order of `RESOURCES`.
pub type Cards = [usize; 5];
pub const STREET: Cards = [0, 0, 1, 1, 0];
const VILLAGE: Cards = [0, 1, 1, 1, 1];
const CITY: Cards = [3, 2, 0, 0, 0];

pub fn build(structure: &str, location: &str) -> Value {
    json!({"structure": structure, "location": location})
}

impl Edge {
    pub fn ends_at(&self, node: &Node) -> bool {
        node.key.contains(&self.key[1..6]) && node.key.contains(&self.key[7..12])
    }
}

impl Board {
    pub fn edges_at(&self, node: &Node) -> impl Iterator<Item = &Edge> {
        let edges = self.edges.iter().map(|edge| &edge.attributes);
        edges.filter(|edge| edge.ends_at(node))
    }

    pub fn nodes_where(&self, test: impl Fn(&Node) -> bool) -> impl Iterator<Item = &Node> {
        let nodes = self.nodes.iter().map(|node| &node.attributes);
        nodes.filter(move |node| test(node))
    }

    pub fn far_end(&self, edge: &Edge, near: &Node) -> &Node {
        let mut ends = self.nodes_where(|node| edge.ends_at(node) && node != near);
        ends.next().unwrap()
    }

    pub fn is_open(&self, node: &Node) -> bool {
        let is_free = |node: &Node| node.player.is_none();
        is_free(node) && (self.edges_at(node)).all(|edge| is_free(self.far_end(edge, node)))
    }

    fn tiles_at(&self, node: &Node) -> impl Iterator<Item = &Tile> {
        let tiles = self.tiles.iter().map(|tile| &tile.attributes);
        tiles.filter(|tile| node.key.contains(&tile.key))
    }

    fn reaches(&self, id: u8, node: &Node) -> bool {
        self.edges_at(node).any(|edge| edge.player == Some(id))
    }
}

impl ClassicClient {
    pub fn cards(&self) -> Cards {
        assert!(
            self.me()
                .resources
                .iter()
                .map(|pile| pile.kind)
                .eq(RESOURCES)
        );
        std::array::from_fn(|kind| self.me().resources[kind].value)
    }

    pub fn can_pay(&self, cost: Cards) -> bool {
        self.cards()
            .iter()
            .zip(cost)
            .all(|(held, due)| *held >= due)
    }

    pub fn villages(&self) -> impl Iterator<Item = &Node> {
        let is_mine =
            |node: &Node| (node.player, node.structure) == (Some(self.id), Structure::Village);
        self.game().board.nodes_where(is_mine)
    }
}

/// The open node that adds most kinds of resources, and a street beside it.
pub fn setup_builds(client: &ClassicClient) -> [Value; 2] {
    let board = &client.game().board;
    let kinds = |node: &&Node| {
        let tiles = (client.villages().chain([*node])).flat_map(|node| board.tiles_at(node));
        let mut kinds: Vec<u8> = (tiles.filter(|tile| tile.number > 0))
            .map(|tile| tile.resource_type as u8)
            .collect();
        kinds.sort();
        kinds.dedup();
        kinds.len()
    };
    let open = board.nodes_where(|node| board.is_open(node));
    let node = open.max_by_key(kinds).unwrap();
    let edge = board.edges_at(node).find(|edge| !edge.road).unwrap();
    [build("street", &edge.key), build("village", &node.key)]
}

/// A land tile other than the bandit's, with as few buildings as can be.
pub fn bandit_move(client: &ClassicClient) -> Value {
    let board = &client.game().board;
    let allowed = (board.tiles.iter())
        .filter(|tile| tile.resource_type != Terrain::Sea && tile.key != board.bandits[0].tile_key);
    let built_on = |key: &str| {
        (board.nodes_where(|node| node.player.is_some() && node.key.contains(key))).count()
    };
    let tile = allowed.min_by_key(|tile| built_on(&tile.key)).unwrap();
    json!([{"location": tile.key}])
}

/// Does only what it must. Like the original's Rust client, it offers its whole hand to discard.
pub fn idle(client: &ClassicClient, request: &Response) -> Value {
    match request.code {
        102 => json!(setup_builds(client)),
        103 => bandit_move(client),
        104 => json!(client.me().resources),
        _ => json!([]),
    }
}

/// Trades its surplus for what it has least of, and builds one thing a turn.
pub fn trade_and_build(client: &ClassicClient, request: &Response) -> Value {
    let by_count = |pile: &&Pile<Resource>| pile.value;
    let most = client.me().resources.iter().max_by_key(by_count).unwrap();
    let least = client.me().resources.iter().min_by_key(by_count).unwrap();
    match request.code {
        100 if most.value > 4 => json!([{"from": most.kind, "to": least.kind}]),
        101 => json!(Vec::from_iter(purchase(client))),
        _ => idle(client, request),
    }
}

fn purchase(client: &ClassicClient) -> Option<Value> {
    let (board, id) = (&client.game().board, client.id);
    let owned = board.nodes_where(|node| node.player == Some(id)).count();
    let villages = client.villages().count();
    if client.can_pay(CITY) && villages > 0 && owned - villages < 4 {
        return Some(build("city", &client.villages().next()?.key));
    }
    let reached = || board.nodes_where(move |node| board.reaches(id, node));
    if let Some(site) = reached().find(|node| board.is_open(node)) {
        return (client.can_pay(VILLAGE) && villages < 5).then(|| build("village", &site.key));
    }
    let streets = board.edges.iter().filter(|edge| edge.player == Some(id));
    let passable = reached().filter(|node| node.player.is_none_or(|owner| owner == id));
    let edge = (passable.flat_map(|node| board.edges_at(node))).find(|edge| !edge.road)?;
    (client.can_pay(STREET) && streets.count() < 15).then(|| build("street", &edge.key))
}
