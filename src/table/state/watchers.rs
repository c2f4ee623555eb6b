//! Who watches, and what they are called here.

use super::TableState;
use crate::client::Client;
use crate::protocol::{Name, Watcher};

const MAX_WATCHERS_NAMED: usize = 20;

/// The first players who watch and hold no seat, each once.
pub fn list(table: &TableState) -> Vec<Watcher> {
    let mut watchers: Vec<Watcher> = Vec::new();
    for client in table.presence.spectators() {
        let player = client.player();
        if watchers.len() == MAX_WATCHERS_NAMED {
            break;
        }
        if table.seats.occupants().held_by(player).is_empty()
            && watchers.iter().all(|other| other.player != player)
        {
            let name = distinct_name(table, client, &watchers);
            watchers.push(Watcher { player, name });
        }
    }
    watchers
}

/// The name of the player's seat, or else the one in the list of watchers.
pub fn name_of(table: &TableState, client: &Client) -> Name {
    let watchers = match seat_name(table, client) {
        Some(name) => return name.clone(),
        None => list(table),
    };
    match watchers
        .iter()
        .find(|other| other.player == client.player())
    {
        Some(watcher) => watcher.name.clone(),
        None => distinct_name(table, client, &watchers),
    }
}

fn seat_name<'a>(table: &'a TableState, client: &Client) -> Option<&'a Name> {
    let mut people = table.seats.occupants().people();
    let (_, own) = people.find(|(_, person)| person.player == client.player())?;
    Some(&own.name)
}

/// It looks like no seat's, no earlier watcher's and no other speaker's.
fn distinct_name(table: &TableState, client: &Client, earlier: &[Watcher]) -> Name {
    if let Some(name) = seat_name(table, client) {
        return name.clone();
    }
    let speakers = (table.chat.lines()).filter(|line| line.player != client.player());
    let mut others: Vec<&Name> = (table.seats.occupants().names())
        .chain(earlier.iter().map(|watcher| &watcher.name))
        .chain(speakers.map(|line| &line.from))
        .collect();
    others.sort_by_key(|name| name.as_str());
    others.dedup();
    client
        .name()
        .unlike_a_bot()
        .unlike(|| others.iter().copied())
}
