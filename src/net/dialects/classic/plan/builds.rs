//! Puts what an array builds in a legal order.
//!
//! Building brings in no cards, so the cost is the same in any order, and the only thing that one
//! piece can take from another is the last village piece. So it is enough always to build the
//! first thing by `priority` that can be built. Streets come first, which also gives the builder every
//! claim to Longest Road that the array allows, whichever roads its villages cut.

use super::ClassicError;
use crate::games::catan::{Action, Catan, Edge, Node, NodeSet, Refusal};
use crate::games::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    Street(Edge),
    Village(Node),
    City(Node),
    DevelopmentCard,
}

impl Structure {
    pub fn action(self) -> Action {
        match self {
            Self::Street(at) => Action::BuildRoad { at },
            Self::Village(at) => Action::BuildSettlement { at },
            Self::City(at) => Action::BuildCity { at },
            Self::DevelopmentCard => Action::BuyCard {},
        }
    }

    /// A village that becomes a city gives its piece back, so it goes before one that keeps it.
    /// The place breaks ties, so that every order of an array leads to the same plan.
    fn priority(self, cities: NodeSet) -> (u8, usize) {
        match self {
            Self::Street(at) => (0, at.index()),
            Self::Village(at) if cities.contains(at) => (1, at.index()),
            Self::City(at) => (2, at.index()),
            Self::Village(at) => (3, at.index()),
            Self::DevelopmentCard => (4, 0),
        }
    }
}

pub fn order(
    mut game: Catan,
    seat: Seat,
    mut wanted: Vec<Structure>,
) -> Result<Vec<Action>, ClassicError> {
    let (mut villages, mut cities) = (NodeSet::EMPTY, NodeSet::EMPTY);
    for structure in &wanted {
        match *structure {
            Structure::Village(at) => villages = villages.with(at),
            Structure::City(at) => cities = cities.with(at),
            Structure::Street(_) | Structure::DevelopmentCard => {}
        }
    }
    if let Some(at) = villages
        .iter()
        .find(|at| at.neighbours().intersects(villages))
    {
        return Err(explain(Action::BuildSettlement { at }, Refusal::TooClose));
    }
    wanted.sort_by_key(|structure| structure.priority(cities));

    let mut waiting: Vec<Action> = wanted.into_iter().map(Structure::action).collect();
    let mut plan = Vec::new();
    while let Some(next) = waiting
        .iter()
        .position(|action| game.rehearse(seat, *action).is_ok())
    {
        plan.push(waiting.remove(next));
    }
    let refusals = waiting
        .into_iter()
        .filter_map(|action| Some((action, game.check(seat, action).err()?)));
    match refusals.min_by_key(|(_, refusal)| may_follow_from_another(*refusal)) {
        Some((action, refusal)) => Err(explain(action, refusal)),
        None => Ok(plan),
    }
}

/// A village lacks its street when that could not be paid for, and the cause to report is the cost.
fn may_follow_from_another(refusal: Refusal) -> bool {
    matches!(
        refusal,
        Refusal::RoadNotConnected
            | Refusal::RoadBlocked
            | Refusal::SettlementNotConnected
            | Refusal::NoSettlementThere
    )
}

pub fn explain(action: Action, refusal: Refusal) -> ClassicError {
    let subject = match action {
        Action::BuildRoad { at } => format!("street on {at}"),
        Action::BuildSettlement { at } => format!("village on {at}"),
        Action::BuildCity { at } => format!("city on {at}"),
        _ => "development card".to_owned(),
    };
    ClassicError::new(
        ClassicError::from(refusal).code,
        format!("{subject}: {refusal}"),
    )
}
