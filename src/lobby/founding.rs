//! New tables: checked, stored, and only then opened.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use rand::seq::SliceRandom;

use super::matching::Party;
use crate::client::Asker;
use crate::games::GameKind;
use crate::hub::Hub;
use crate::protocol::request::Create;
use crate::protocol::{Clock, Failure, Name, PlayerId, Settings, TableId};
use crate::quota::Address;
use crate::store::{Occupant, Sheet};
use crate::table::{self, Ask, Command};

const DEFAULT_PACE_MS: u32 = 600;
const PACE_MS: RangeInclusive<u32> = 0..=10_000;
const TURN_S: RangeInclusive<u32> = 1..=86_400;
const RATED_CLOCK: Clock = Clock { turn_s: 90 };
const RETRY_AFTER: Duration = Duration::from_secs(1);

fn within<T: PartialOrd + std::fmt::Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, Failure> {
    let (least, most) = (range.start(), range.end());
    match range.contains(&value) {
        true => Ok(value),
        false if least == most => Err(Failure::bad_request(format!(
            "{what} must be {most}, and not {value}"
        ))),
        false => Err(Failure::bad_request(format!(
            "{what} must be from {least} to {most}, and not {value}"
        ))),
    }
}

pub fn table_size(game: GameKind, seats: Option<usize>) -> Result<usize, Failure> {
    within(
        &format!("seats in {}", game.title()),
        seats.unwrap_or(*game.seats().end()),
        game.seats(),
    )
}

fn settings(create: &Create) -> Result<Settings, Failure> {
    if let Some(clock) = create.clock {
        within("clock.turn_s", clock.turn_s, TURN_S)?;
    }
    Ok(Settings {
        game: create.game,
        options: table::complete_options(create.game, create.options.as_ref())?,
        private: create.private.unwrap_or(false),
        anyone_starts: create.anyone_starts.unwrap_or(false),
        clock: create.clock,
        pace_ms: within(
            "pace_ms",
            create.pace_ms.unwrap_or(DEFAULT_PACE_MS),
            PACE_MS,
        )?,
        seed: create.seed,
        rated: false,
    })
}

async fn found(hub: &Arc<Hub>, sheet: Sheet, creator: Option<Address>) -> Result<TableId, Failure> {
    let (table, permit) = (sheet.table, hub.table_quota.take(creator)?);
    hub.store.found(sheet.clone()).await?;
    log::debug!("table {table} is created for {}", sheet.settings.game);
    hub.open_table(sheet, permit);
    Ok(table)
}

pub async fn create(hub: Arc<Hub>, asker: Asker, create: Create) {
    let client = asker.client();
    let founded = async {
        client.check_room_for_a_table()?;
        let seats = vec![None; table_size(create.game, create.seats)?];
        found(
            &hub,
            Sheet::new(settings(&create)?, seats, client.player()),
            client.address(),
        )
        .await
    };
    match founded.await {
        Ok(table) => hub.send_to_table(table, Command::Ask(asker, Ask::Attend)),
        Err(failure) => asker.refuse(failure),
    }
}

/// The party has had its `ok`, so it waits out a full server or a failing store.
pub async fn seat_party(hub: Arc<Hub>, Party { game, clients }: Party) {
    while let Some(present) = clients.iter().find(|client| !client.is_gone()) {
        let players = clients
            .iter()
            .map(|client| (client.player(), client.name()))
            .collect();
        let founded = async { found(&hub, rated_game(game, players)?, present.address()).await };
        if let Ok(table) = founded.await {
            for client in clients {
                let join = Ask::Join {
                    seat: None,
                    name: None,
                };
                hub.send_to_table(table, Command::Ask(Asker::on_behalf_of(client, drop), join));
            }
            return;
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

pub fn rated_game(game: GameKind, mut players: Vec<(PlayerId, Name)>) -> Result<Sheet, Failure> {
    players.shuffle(&mut rand::rng());
    let settings = Settings {
        clock: Some(RATED_CLOCK),
        rated: true,
        ..settings(&Create::with_defaults(game))?
    };
    let host = players[0].0;
    let seats = players
        .into_iter()
        .map(|(player, name)| Some(Occupant::person(player, name)));
    let mut sheet = Sheet::new(settings, seats.collect(), host);
    sheet.opening = Some(table::deal(&sheet)?);
    Ok(sheet)
}
