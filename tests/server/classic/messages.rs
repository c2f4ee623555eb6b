//! What the server sends. A missing field, an unknown one or a wrong type fails to parse.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(tag = "model", content = "attributes", rename_all = "lowercase")]
#[serde(deny_unknown_fields)]
pub enum Message {
    Game(Box<Game>),
    Response(Response),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model<T> {
    pub model: String,
    pub attributes: T,
}

impl<T> std::ops::Deref for Model<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.attributes
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Response {
    pub code: i16,
    pub title: String,
    pub description: String,
    pub additional_info: String,
    pub is_error: bool,
}

const TITLES: [(i16, &str); 25] = [
    (0, "Ok"),
    (1, "Id_Ack"),
    (100, "TradeRequest"),
    (101, "BuildRequest"),
    (102, "InitialBuildRequest"),
    (103, "MoveBanditRequest"),
    (104, "DiscardResourcesRequest"),
    (500, "MalformedJSON"),
    (501, "NodeDoesNotExist"),
    (502, "EdgeDoesNotExist"),
    (503, "InvalidStructure"),
    (504, "InvalidTrade"),
    (505, "TooMuchFailures"),
    (506, "InvalidBanditMove"),
    (507, "Refused"),
    (600, "StructureNotConnected"),
    (601, "CityNotBuiltOnVillage"),
    (602, "StructureTooClose"),
    (604, "StructureAlreadyExists"),
    (605, "InsufficientResources"),
    (606, "NotAVillageAndStreet"),
    (607, "CanNotPlaceBanditOnSeaTile"),
    (608, "CanNotPlaceBanditOnSameTile"),
    (609, "NotEnoughResourcesDiscarded"),
    (610, "MoreResourcesDiscardedThanOwned"),
];

impl Response {
    pub fn is_request(&self) -> bool {
        (100..200).contains(&self.code)
    }

    pub fn check(&self) {
        assert!(TITLES.contains(&(self.code, &self.title)), "{self:?}");
        assert_eq!(self.is_error, self.code > 200, "{self:?}");
        assert!(!self.description.is_empty());
    }
}

macro_rules! word_enum {
    ($name:ident: $($word:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize, serde::Serialize)]
        #[serde(rename_all = "SCREAMING_SNAKE_CASE")]
        pub enum $name { $($word),* }
    };
}

word_enum!(Status: WaitingForPlayers, WaitingForTakeoff, GameRunning);
word_enum!(Phase: Setup, InitialBuilding, ThrowDice, ForceDiscard, MoveBandit, Trading, Building);
word_enum!(Terrain: Ore, Grain, Stone, Wood, Wool, Desert, Sea);
word_enum!(Resource: Ore, Grain, Stone, Wood, Wool);
word_enum!(Card: Knight, Monopoly, RoadBuilding, YearOfPlenty, VictoryPoint);
word_enum!(Structure: None, Street, Village, City, DevelopmentCard);
word_enum!(EventType: General, Build, Trade, GetResources, BanditPlaced, CardsDiscarded);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub status: Status,
    pub board: Model<Board>,
    pub players: Vec<Model<Player>>,
    pub move_count: Option<u32>,
    pub phase: Option<Phase>,
    #[serde(rename = "currentPlayer")]
    pub current_player: Option<u8>,
    pub last_dice_throw: Option<u8>,
    #[serde(rename = "lastDiceThrow")]
    pub last_dice_throw_again: Option<u8>,
    #[serde(default)]
    pub events: Vec<Model<Event>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub tiles: Vec<Model<Tile>>,
    pub edges: Vec<Model<Edge>>,
    pub nodes: Vec<Model<Node>>,
    pub bandits: [Model<Bandit>; 1],
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tile {
    pub key: String,
    pub resource_type: Terrain,
    pub harbour_type: String,
    pub number: u32,
    pub x: u8,
    pub y: u8,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edge {
    pub key: String,
    pub road: bool,
    pub harbour: bool,
    pub player: Option<u8>,
    pub player_color: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub key: String,
    pub structure: Structure,
    pub t_key: String,
    pub r_key: String,
    pub l_key: String,
    pub player: Option<u8>,
    pub player_color: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bandit {
    pub tile_key: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub id: u8,
    pub color: String,
    pub name: String,
    pub resources: Vec<Pile<Resource>>,
    pub used_development_cards: Vec<Pile<Card>>,
    pub unused_development_cards: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, serde::Serialize)]
#[serde(deny_unknown_fields)]
pub struct Pile<Kind> {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub value: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub event_type: EventType,
    pub move_count: u32,
    pub message: String,
    pub player: Option<u8>,
    pub resources: Vec<Pile<Resource>>,
    pub structures: Vec<Structure>,
}

fn check_models<T>(models: &[Model<T>], name: &str, count: std::ops::RangeInclusive<usize>) {
    assert!(count.contains(&models.len()), "{} of {name}", models.len());
    assert!(models.iter().all(|item| item.model == name), "{name}");
}

impl Game {
    pub fn player(&self, id: u8) -> &Player {
        self.players.iter().find(|player| player.id == id).unwrap()
    }

    pub fn names(&self) -> Vec<&str> {
        self.players.iter().map(|player| &*player.name).collect()
    }

    /// The winner and their points.
    pub fn win(&self) -> Option<(u8, u8)> {
        let last = self.events.last()?;
        let points = last.message.strip_prefix(" won the game with ")?;
        assert_eq!(last.event_type, EventType::General);
        let points = points.strip_suffix(" points").unwrap().parse().unwrap();
        Some((last.player.unwrap(), points))
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::GameRunning && !self.events.is_empty()
    }

    pub fn check(&self) {
        let board = &self.board;
        assert_eq!(board.model, "board");
        check_models(&board.tiles, "tile", 37..=37);
        check_models(&board.edges, "edge", 72..=72);
        check_models(&board.nodes, "node", 54..=54);
        check_models(&board.bandits, "bandit", 1..=1);
        check_models(&self.players, "player", 0..=4);
        check_models(&self.events, "event", 0..=50);

        let color = |id: Option<u8>| id.map(|id| self.player(id).color.clone());
        for tile in &board.tiles {
            assert_eq!(tile.key, format!("[{},{}]", tile.x, tile.y));
        }
        for edge in &board.edges {
            assert_eq!(edge.road, edge.player.is_some());
            assert_eq!(edge.player_color, color(edge.player));
        }
        for node in &board.nodes {
            let mut tiles = [&*node.t_key, &node.r_key, &node.l_key];
            tiles.sort();
            assert_eq!(node.key, format!("({})", tiles.join(",")));
            assert_eq!(node.structure != Structure::None, node.player.is_some());
            assert_eq!(node.player_color, color(node.player));
        }
        let ports = board
            .tiles
            .iter()
            .filter(|tile| tile.harbour_type != "HARBOUR_NONE");
        assert_eq!(ports.count(), 9);
        assert_eq!(board.edges.iter().filter(|edge| edge.harbour).count(), 9);

        assert_eq!(self.last_dice_throw, self.last_dice_throw_again);
        if self.status == Status::GameRunning {
            assert!(self.move_count.is_some() && self.phase.is_some());
            assert!(self.current_player.is_some() && self.last_dice_throw.is_some());
        }
    }
}
