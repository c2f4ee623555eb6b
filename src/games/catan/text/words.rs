//! The names and labels that drawing, prompts and commands share.

use super::Scene;
use crate::games::catan::map::pips;
use crate::games::catan::{Edge, Hand, MapTile, Node, Offer, PlayerView, Tile};
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

const COLOURS: [&str; MAX_SEATS] = ["red", "blue", "white", "orange"];

pub fn colour(seat: Seat) -> &'static str {
    COLOURS[seat.index()]
}

/// A place that commands name by its position in reading order.
pub trait Labelled: Copy {
    fn label(self) -> usize;
    fn labelled(label: usize) -> Option<Self>;
}

macro_rules! labelled {
    ($place:ident) => {
        impl Labelled for $place {
            fn label(self) -> usize {
                self.index() + 1
            }

            fn labelled(label: usize) -> Option<Self> {
                Self::all().nth(label.checked_sub(1)?)
            }
        }
    };
}

labelled!(Tile);
labelled!(Node);
labelled!(Edge);

pub fn own_player<'a>(scene: &Scene<'a>) -> Option<&'a PlayerView> {
    scene.view.player(scene.terminal.seat?)
}

/// The player's name, or `you`.
pub fn object<'a>(scene: &Scene<'a>, seat: Seat) -> &'a str {
    match scene.terminal.name(seat) {
        _ if scene.terminal.seat == Some(seat) => "you",
        "" => colour(seat),
        name => name,
    }
}

/// The player's name, or `You`.
pub fn subject<'a>(scene: &Scene<'a>, seat: Seat) -> &'a str {
    if scene.terminal.seat == Some(seat) {
        "You"
    } else {
        object(scene, seat)
    }
}

pub fn names(scene: &Scene, seats: SeatSet) -> String {
    list(seats.iter().map(|seat| object(scene, seat)))
}

pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

/// As commands take it: `2 wood 1 ore`.
pub fn cards_as_typed(cards: Hand) -> String {
    cards.to_string().replace(',', "")
}

pub fn map_tile<'a>(scene: &Scene<'a>, at: Tile) -> Option<&'a MapTile> {
    scene.setup.tiles.iter().find(|tile| tile.at == at)
}

/// Such as `ore 6`.
pub fn tile_words(scene: &Scene, at: Tile) -> String {
    match map_tile(scene, at).map(|tile| (tile.terrain.resource(), tile.number)) {
        Some((Some(resource), Some(number))) => format!("{resource} {number}"),
        _ if at.is_land() => "desert".to_owned(),
        _ => "sea".to_owned(),
    }
}

/// Such as `ore 6, wool 9, 3:1 harbour`.
pub fn node_words(scene: &Scene, at: Node) -> String {
    let land = at.tiles().into_iter().filter(|tile| tile.is_land());
    let harbours = scene.setup.harbours.iter();
    let harbour =
        harbours
            .filter(|harbour| harbour.nodes.contains(&at))
            .map(|harbour| match harbour.resource {
                Some(resource) => format!("2:1 {resource} harbour"),
                None => "3:1 harbour".to_owned(),
            });
    list(land.map(|tile| tile_words(scene, tile)).chain(harbour))
}

pub fn node_pips(scene: &Scene, at: Node) -> u8 {
    let tiles = at.tiles().into_iter();
    let numbers = tiles.filter_map(|tile| map_tile(scene, tile)?.number);
    numbers.map(pips).sum()
}

pub fn offer_terms(scene: &Scene, offer: &Offer) -> String {
    let Offer { give, get, .. } = offer;
    if scene.terminal.seat == Some(offer.from) {
        format!("you give {give} for {get}")
    } else {
        format!("{} gives {give} for {get}", object(scene, offer.from))
    }
}
