//! Catan: the base game for 2 to 4 players.

mod action;
mod development;
mod event;
mod geometry;
mod location;
mod options;
mod resources;
mod sets;
mod view;

pub use action::{Action, OfferId};
pub use development::Card;
pub use event::{Event, Fact};
pub use geometry::{Edge, Node, Tile};
pub use location::LocationError;
pub use options::Options;
pub use resources::{Hand, Resource};
pub use sets::{EdgeSet, NodeSet};
pub use view::{
    Harbour, HeldCards, MapTile, Offer, Phase, Pieces, PlayerView, Setup, Terrain, View,
};
