//! Who watches, and what they are called here.

use super::TableState;
use crate::client::Client;
use crate::protocol::{Name, NameLook, PlayerId, Watcher};

const MAX_WATCHERS_NAMED: usize = 20;

/// The first players who watch and hold no seat, each once.
pub fn list(table: &TableState) -> Vec<Watcher> {
    Names::new(table).of_first_watchers()
}

/// The name of the player's seat, or else the one in the list of watchers.
pub fn name_of(table: &TableState, client: &Client) -> Name {
    if let Some(name) = seat_name(table, client) {
        return name.clone();
    }
    let mut names = Names::new(table);
    let mut listed = names.of_first_watchers().into_iter();
    match listed.find(|watcher| watcher.player == client.player()) {
        Some(watcher) => watcher.name,
        None => names.take(client),
    }
}

fn seat_name<'a>(table: &'a TableState, client: &Client) -> Option<&'a Name> {
    let mut people = table.seats.occupants().people();
    let (_, own) = people.find(|(_, person)| person.player == client.player())?;
    Some(&own.name)
}

/// Gives each watcher a name that looks like no seat's, no other speaker's and no earlier watcher's.
struct Names<'a> {
    table: &'a TableState,
    /// Each with its player, if any. It is filled for the first watcher, since most tables have none.
    taken: Option<Vec<(Option<PlayerId>, NameLook)>>,
}

impl<'a> Names<'a> {
    fn new(table: &'a TableState) -> Self {
        Self { table, taken: None }
    }

    fn of_first_watchers(&mut self) -> Vec<Watcher> {
        let (table, mut watchers) = (self.table, Vec::<Watcher>::new());
        for client in table.presence.spectators() {
            let player = client.player();
            if watchers.len() == MAX_WATCHERS_NAMED {
                break;
            }
            if table.seats.occupants().held_by(player).is_empty()
                && watchers.iter().all(|other| other.player != player)
            {
                let name = self.take(client);
                watchers.push(Watcher { player, name });
            }
        }
        watchers
    }

    fn take(&mut self, client: &Client) -> Name {
        let (table, player) = (self.table, Some(client.player()));
        if let Some(name) = seat_name(table, client) {
            return name.clone();
        }
        let taken = self.taken.get_or_insert_with(|| {
            let seats = table.seats.occupants().names().map(|name| (None, name));
            let speakers = table
                .chat
                .lines()
                .map(|line| (Some(line.player), &line.from));
            let all = seats.chain(speakers);
            all.map(|(player, name)| (player, name.look())).collect()
        });
        let others = taken.iter().filter(|(other, _)| *other != player);
        let name = (client.name().unlike_a_bot()).unlike_looks(others.map(|(_, look)| look));
        taken.push((player, name.look()));
        name
    }
}
