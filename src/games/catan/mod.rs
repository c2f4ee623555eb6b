//! Catan: the base game for 2 to 6 players.

mod action;
mod ai;
mod board;
mod check;
mod decline;
mod development;
mod event;
mod from_view;
mod game;
mod geometry;
mod hand;
mod inspect;
mod island;
mod layout;
mod legal;
mod location;
mod map;
mod offers;
mod options;
mod play;
mod refusal;
mod resource;
mod road_length;
mod sets;
mod state;
mod text;
mod to_view;
mod trade;
mod view;

#[cfg(test)]
mod tests;

pub use action::{Action, OfferId};
#[cfg(feature = "unstable-internals")]
pub use ai::training;
pub use decline::DeclineReason;
pub use development::Card;
pub use event::Event;
pub use geometry::{Edge, Node, Tile};
pub use hand::Hand;
pub use island::Island;
pub use layout::Layout;
pub use location::LocationError;
pub use options::Options;
pub use refusal::Refusal;
pub use resource::Resource;
pub use sets::{EdgeSet, NodeSet};
pub use state::Catan;
pub use view::{Harbour, MapTile, Offer, Phase, Pieces, PlayerView, Setup, Terrain, View};
