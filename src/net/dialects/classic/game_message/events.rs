//! The latest events of a game, in the original's six types.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use super::{Pile, resource_name};
use crate::games::catan::{Event, Hand, View};
use crate::games::{Outcome, Seat};
use crate::net::dialects::classic::Envelope;
use crate::protocol::LastEvents;

const EVENTS_KEPT: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Kind {
    General,
    Build,
    Trade,
    GetResources,
    BanditPlaced,
    CardsDiscarded,
}

#[derive(Clone, Serialize)]
pub struct Entry {
    event_type: Kind,
    move_count: u16,
    /// Pages show it after the player's name.
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Seat>,
    resources: Vec<Pile>,
    structures: Vec<&'static str>,
}

impl Entry {
    fn new(event_type: Kind, player: Option<Seat>, message: impl Into<String>) -> Self {
        Self {
            event_type,
            move_count: 0,
            message: message.into(),
            player,
            resources: Vec::new(),
            structures: Vec::new(),
        }
    }

    fn general(seat: Seat, message: impl Into<String>) -> Self {
        Self::new(Kind::General, Some(seat), message)
    }

    fn build(seat: Seat, structure: &'static str) -> Self {
        Self {
            structures: vec![structure],
            ..Self::new(Kind::Build, Some(seat), "")
        }
    }

    fn cards(kind: Kind, seat: Seat, hands: &[Hand]) -> Self {
        let piles = hands.iter().flat_map(|hand| Pile::of_hand(*hand));
        Self {
            resources: piles.filter(|pile| pile.value > 0).collect(),
            ..Self::new(kind, Some(seat), "")
        }
    }

    fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Rolled { seat, dice } => {
                Self::general(seat, format!(" has thrown {}", dice[0] + dice[1]))
            }
            Event::Produced { seat, cards } | Event::TookPlenty { seat, cards } => {
                Self::cards(Kind::GetResources, seat, &[cards])
            }
            Event::Shortage { resource } => {
                let message = format!("The bank is short of {}", resource_name(resource));
                Self::new(Kind::General, None, message)
            }
            Event::Discarded { seat, cards } => Self {
                message: format!(" discarded {} cards", cards.total()),
                ..Self::cards(Kind::CardsDiscarded, seat, &[cards])
            },
            Event::RobberMoved { seat, to } => {
                let message = format!(" moved the bandit to {to}");
                Self::new(Kind::BanditPlaced, Some(seat), message)
            }
            Event::Stole { seat, from, .. } => {
                Self::general(seat, format!(" stole a card from player {from}"))
            }
            Event::BuiltRoad { seat, .. } => Self::build(seat, "STREET"),
            Event::BuiltSettlement { seat, .. } => Self::build(seat, "VILLAGE"),
            Event::BuiltCity { seat, .. } => Self::build(seat, "CITY"),
            Event::BoughtCard { seat, .. } => Self::build(seat, "DEVELOPMENT_CARD"),
            Event::PlayedCard { seat, card } => Self::general(seat, format!(" played {card}")),
            Event::Monopolised {
                seat,
                from,
                resource,
                count,
            } => {
                let resource = resource_name(resource);
                Self::general(seat, format!(" took {count} {resource} from player {from}"))
            }
            Event::TradedBank { seat, give, get }
            | Event::Traded {
                seat, give, get, ..
            } => Self::cards(Kind::Trade, seat, &[give, get]),
            Event::LongestRoad {
                seat: Some(seat), ..
            } => Self::general(seat, " has the longest road"),
            Event::LargestArmy { seat, .. } => Self::general(seat, " has the largest army"),
            _ => return None,
        })
    }
}

#[derive(Clone)]
pub struct EventLog {
    /// Each is shared with the logs of the positions before.
    entries: VecDeque<Arc<Entry>>,
    turn: u16,
}

impl EventLog {
    /// The log before the events of `history`, which leads to `view`.
    pub fn before(history: &LastEvents<Event>, view: &View) -> Self {
        let turn_before = |event: &Event| match event {
            Event::TurnStarted { turn, .. } => Some(turn.saturating_sub(1)),
            _ => None,
        };
        let start = || Entry::new(Kind::General, None, "Starting the game").into();
        Self {
            entries: (history.skipped == 0).then(start).into_iter().collect(),
            turn: (history.events.iter().find_map(turn_before)).unwrap_or(view.turn),
        }
    }

    pub fn record(&mut self, event: Event) {
        if let Event::TurnStarted { turn, .. } = event {
            self.turn = turn;
        }
        if let Some(entry) = Entry::of(event) {
            self.add(entry);
        }
    }

    /// What a player builds in one go is one event.
    fn add(&mut self, entry: Entry) {
        let this_build = (Kind::Build, entry.player, self.turn);
        if entry.event_type == Kind::Build
            && let Some(last) = self.entries.back_mut()
            && (last.event_type, last.player, last.move_count) == this_build
        {
            return Arc::make_mut(last).structures.extend(entry.structures);
        }
        if self.entries.len() == EVENTS_KEPT {
            self.entries.pop_front();
        }
        self.entries.push_back(Arc::new(Entry {
            move_count: self.turn,
            ..entry
        }));
    }

    /// The win comes from the result, because a resignation has no event of its own.
    pub(super) fn entries_with_result(
        &self,
        result: Option<Outcome>,
        view: &View,
    ) -> Vec<Envelope<Arc<Entry>>> {
        let mut whole = self.clone();
        if let Some(Outcome { winners, .. }) = result {
            if winners.is_empty() {
                whole.add(Entry::new(Kind::General, None, "The game was stopped"));
            }
            for winner in winners.iter().filter_map(|seat| view.player(seat)) {
                let message = format!(" won the game with {} points", winner.points);
                whole.add(Entry::general(winner.seat, message));
            }
        }
        let entries = whole.entries.into_iter();
        entries.map(|entry| Envelope::new("event", entry)).collect()
    }
}
