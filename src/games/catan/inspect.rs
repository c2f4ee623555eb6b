//! Road lengths and building spots for positions given to `parlor inspect`.

use serde::{Deserialize, Serialize};

use super::board::{Board, PieceLists};
use super::geometry::{Edge, Node};
use super::island::Island;
use super::options::Options;
use super::state::Catan;
use crate::games::game::{Game, Inspect};
use crate::games::seat::Seat;

#[derive(Debug, Deserialize)]
pub struct Position {
    players: Vec<PlayerInput>,
    island: Option<Island>,
    #[serde(default)]
    roads_cross: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct PlayerInput {
    #[serde(alias = "streets")]
    roads: Vec<Edge>,
    #[serde(alias = "villages")]
    settlements: Vec<Node>,
    cities: Vec<Node>,
}

#[derive(Debug, Serialize)]
pub struct PlayerAnswer {
    longest_road: u8,
    road_spots: Vec<Edge>,
    settlement_spots: Vec<Node>,
}

impl Inspect for Catan {
    type Position = Position;
    type Answer = Vec<PlayerAnswer>;

    fn inspect(position: Position) -> Result<Vec<PlayerAnswer>, String> {
        let count = position.players.len();
        let most = Self::SEATS.into_inner().1;
        if count > most {
            return Err(format!("Catan has at most {most} players, not {count}"));
        }
        let options = Options {
            island: position.island,
            ..Options::default()
        };
        let island = options.checked_for_seats(count)?.island();
        let seats = (0..count).map(Seat::new);
        let mut board = Board::new(island, position.roads_cross);
        for (seat, pieces) in seats.clone().zip(&position.players) {
            board.place(&PieceLists {
                seat,
                roads: &pieces.roads,
                settlements: &pieces.settlements,
                cities: &pieces.cities,
            })?;
        }
        let answers = seats.map(|seat| PlayerAnswer {
            longest_road: board.pieces(seat).road_length,
            road_spots: board.road_spots(seat).iter().collect(),
            settlement_spots: board.settlement_spots(seat).iter().collect(),
        });
        Ok(answers.collect())
    }
}
