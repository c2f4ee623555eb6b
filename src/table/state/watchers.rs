//! Who watches, and what they are called here: by a name that looks like no seat's, no other
//! speaker's and no earlier watcher's.

use std::cell::{RefCell, RefMut};
use std::collections::HashMap;

use super::TableState;
use crate::client::Client;
use crate::protocol::{Name, NameLook, PlayerId, Watcher};

const MAX_WATCHERS_NAMED: usize = 20;
/// More than a table has seats, speakers and named watchers.
const MAX_LOOKS: usize = 128;

/// Comparing names is slow, so the list is kept until a seat or one of its watchers changes. A line
/// of chat cannot change it, because its speaker gets a name that the list does not have.
#[derive(Default)]
pub struct WatcherNames(RefCell<Option<Box<Kept>>>);

#[derive(Default)]
struct Kept {
    source: Source,
    list: Vec<Watcher>,
    looks: HashMap<String, NameLook>,
    #[cfg(test)]
    names_given: usize,
}

/// What the list was made from.
#[derive(Default, PartialEq)]
struct Source {
    seats: Vec<Name>,
    /// With the names that they chose.
    watchers: Vec<(PlayerId, Name)>,
}

/// The first players who watch and hold no seat, each once.
pub fn list(table: &TableState) -> Vec<Watcher> {
    if table.presence.spectators().len() == 0 {
        table.watcher_names.0.take();
        return Vec::new();
    }
    up_to_date(table).list.clone()
}

/// The name of the player's seat, or else the one in the list of watchers.
pub fn name_of(table: &TableState, client: &Client) -> Name {
    let player = client.player();
    if let Some(name) = seat_name(table, player) {
        return name.clone();
    }
    let mut kept = up_to_date(table);
    match kept.list.iter().find(|watcher| watcher.player == player) {
        Some(watcher) => watcher.name.clone(),
        None => kept.free_name(table, player, &client.name()),
    }
}

fn seat_name(table: &TableState, player: PlayerId) -> Option<&Name> {
    let mut people = table.seats.occupants().people();
    let (_, own) = people.find(|(_, person)| person.player == player)?;
    Some(&own.name)
}

fn up_to_date(table: &TableState) -> RefMut<'_, Kept> {
    let kept = table.watcher_names.0.borrow_mut();
    let mut kept = RefMut::map(kept, |kept| &mut **kept.get_or_insert_default());
    let source = Source::of(table);
    if kept.source != source {
        kept.list.clear();
        for (player, chosen) in source.watchers.iter().cloned() {
            let name = seat_name(table, player).cloned();
            let name = name.unwrap_or_else(|| kept.free_name(table, player, &chosen));
            kept.list.push(Watcher { player, name });
        }
        kept.source = source;
    }
    kept
}

impl Source {
    fn of(table: &TableState) -> Self {
        let (occupants, mut watchers) = (table.seats.occupants(), Vec::new());
        for client in table.presence.spectators() {
            let player = client.player();
            if watchers.len() == MAX_WATCHERS_NAMED {
                break;
            }
            if occupants.held_by(player).is_empty()
                && watchers.iter().all(|(other, _)| *other != player)
            {
                watchers.push((player, client.name()));
            }
        }
        let seats = occupants.names().cloned().collect();
        Self { seats, watchers }
    }
}

impl Kept {
    fn free_name(&mut self, table: &TableState, player: PlayerId, chosen: &Name) -> Name {
        #[cfg(test)]
        {
            self.names_given += 1;
        }
        let speakers = table.chat.lines().map(|line| (line.player, &line.from));
        let listed = self.list.iter().map(|one| (one.player, &one.name));
        let others = speakers.chain(listed).filter(|(other, _)| *other != player);
        let seats = table.seats.occupants().names();
        let taken: Vec<&Name> = seats.chain(others.map(|(_, name)| name)).collect();
        if self.looks.len() > MAX_LOOKS {
            self.looks.clear();
        }
        for name in &taken {
            if !self.looks.contains_key(name.as_str()) {
                self.looks.insert(name.to_string(), name.look());
            }
        }
        let looks: Vec<&NameLook> = (taken.iter().map(|name| &self.looks[name.as_str()])).collect();
        chosen.unlike_a_bot().unlike_looks(looks.iter().copied())
    }
}

#[cfg(test)]
impl WatcherNames {
    /// How often a watcher's name has been worked out.
    pub fn given(&self) -> usize {
        self.0.borrow().as_ref().map_or(0, |kept| kept.names_given)
    }
}
