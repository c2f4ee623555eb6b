//! For code that does not use the registry yet.
#![allow(dead_code, non_upper_case_globals)]

use super::{GameId, Registry};

macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        if $kind == $crate::games::GameId::Catan {
            type $game = $crate::games::catan::Catan;
            $body
        } else {
            type $game = $crate::games::santorini::Santorini;
            $body
        }
    };
}
pub(crate) use with_game;

impl GameId {
    pub const Catan: Self = Self::new("catan");
    pub const Santorini: Self = Self::new("santorini");
    pub const ALL: [Self; 2] = [Self::Catan, Self::Santorini];

    pub fn name(self) -> &'static str {
        with_game!(self, G => const { <G as super::Game>::ID }.leak())
    }

    fn leak(self) -> &'static str {
        if self == Self::Catan {
            "catan"
        } else {
            "santorini"
        }
    }

    pub fn title(self) -> &'static str {
        with_game!(self, G => <G as super::Game>::TITLE)
    }

    pub fn seats(self) -> std::ops::RangeInclusive<usize> {
        with_game!(self, G => <G as super::Game>::SEATS)
    }
}

impl std::str::FromStr for GameId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let games = Registry::built_in();
        let found = games.find(text);
        found
            .map(|game| game.id())
            .map_err(|error| error.to_string())
    }
}
