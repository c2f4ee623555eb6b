//! `enter`: entering and withdrawing, for oneself or by the organiser.

use super::Tournaments;
use super::organising::require_organiser;
use crate::client::Client;
use crate::protocol::request::Enter;
use crate::protocol::{ErrorReason, Failure, Name, PlayerId, Status};
use crate::store::{
    Occupant, Person, StoredEntrant, StoredTournament, TournamentChange, TournamentMeta,
};

const MAX_ENTRANTS: usize = 100;

impl Tournaments {
    /// Entering or withdrawing a second time changes nothing, except that a level enters again.
    pub async fn enter(&self, client: &Client, request: Enter) -> Result<(), Failure> {
        if request.level.is_some() && request.player.is_some() {
            return Err(ErrorReason::LevelOrPlayerNeeded.into());
        }
        let player = request.player.unwrap_or(client.player());
        let is_own = request.level.is_none() && player == client.player();
        let is_meant = |entrant: &StoredEntrant| match request.level {
            Some(level) => entrant.occupant.level() == Some(level) && !entrant.has_withdrawn,
            None => entrant.occupant.player() == Some(player),
        };
        let plan = async |stored: StoredTournament| {
            let mut change = TournamentChange::of(&stored);
            let meta = &mut change.meta;
            if !is_own {
                require_organiser(meta, client.player())?;
            }
            if meta.status.is_over() {
                return Err(ErrorReason::TournamentOver.into());
            }
            let entered = meta.entrants.iter().rposition(is_meant);
            match (request.cancel == Some(true), request.level, entered) {
                (true, _, None) => {}
                (true, _, Some(index)) => withdraw(meta, index),
                (false, Some(level), _) => {
                    let name = Name::of_bot(level).unlike(names(meta));
                    add(meta, Occupant::Bot { level, name })?;
                }
                (false, None, Some(index)) if !meta.entrants[index].has_withdrawn => {}
                (false, None, _) => {
                    let mut person = match is_own {
                        true => own_entry(client),
                        false => self.available_entry(meta, player).await?,
                    };
                    person.name = person.name.unlike_a_bot().unlike(names(meta));
                    add(meta, Occupant::Person(person))?;
                }
            }
            Ok((meta.entrants != stored.meta.entrants).then(|| change.into()))
        };
        self.change(request.tournament, plan).await?;
        if is_own && request.cancel != Some(true) {
            client.mark_entered();
        }
        Ok(())
    }

    async fn available_entry(
        &self,
        meta: &TournamentMeta,
        player: PlayerId,
    ) -> Result<Person, Failure> {
        let bot = self.store.available_bot(player).await?;
        let bot = bot.filter(|bot| bot.games.contains(&meta.settings.game));
        let name = bot.ok_or(ErrorReason::BotUnavailable)?.name;
        Ok(Person {
            is_program: self.store.is_program(player).await?,
            ..Person::new(player, name)
        })
    }
}

fn own_entry(client: &Client) -> Person {
    Person {
        is_program: client.is_program(),
        ..Person::new(client.player(), client.name())
    }
}

fn names(meta: &TournamentMeta) -> impl Iterator<Item = &Name> {
    meta.entrants.iter().map(|entrant| entrant.occupant.name())
}

fn add(meta: &mut TournamentMeta, occupant: Occupant) -> Result<(), ErrorReason> {
    if meta.status != Status::Waiting {
        return Err(ErrorReason::TournamentStarted);
    }
    if meta.entrants.len() >= MAX_ENTRANTS {
        let limit = MAX_ENTRANTS;
        return Err(ErrorReason::EntrantLimit { limit });
    }
    meta.entrants.push(StoredEntrant {
        occupant,
        has_withdrawn: false,
    });
    Ok(())
}

/// Once it has started, the entrant stays in the standings.
fn withdraw(meta: &mut TournamentMeta, index: usize) {
    match meta.status {
        Status::Waiting => drop(meta.entrants.remove(index)),
        _ => meta.entrants[index].has_withdrawn = true,
    }
}
