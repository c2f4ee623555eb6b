//! The queues of quick match, which all nodes share.

use super::connection::Postgres;
use super::{NodeId, WAIT_TO_MATCH};
use crate::games::GameId;
use crate::protocol::{Name, PlayerId, TableId};
use crate::store::database::{Cell, Row};
use crate::store::error::StoreResult;
use crate::store::meta::TableMeta;
use crate::store::tables;

/// One client's place in a queue.
#[derive(Clone, Debug)]
pub struct Ticket {
    /// Unique on its node.
    pub number: i64,
    pub player: PlayerId,
    pub name: Name,
    pub game: GameId,
    pub seats: usize,
}

/// A ticket that is out of its queue: with a table, or because its player has queued again.
#[derive(Debug, PartialEq)]
pub struct Settled {
    pub number: i64,
    pub table: Option<TableId>,
}

/// Makes the table of a matched party.
pub type Deal = Box<dyn Fn(GameId, Vec<(PlayerId, Name)>) -> Option<TableMeta> + Send>;

/// Makes `tickets` this node's part of the queues, fills what tables it can, and collects the
/// node's settled tickets.
pub fn exchange(
    db: &mut Postgres,
    node: NodeId,
    tickets: &[Ticket],
    deal: &Deal,
) -> StoreResult<Vec<Settled>> {
    db.transaction(|db| {
        db.script(WAIT_TO_MATCH)?;
        let numbers: Vec<_> = tickets.iter().map(|ticket| ticket.number).collect();
        db.change(
            "DELETE FROM tickets WHERE node = $1 AND NOT settled AND number <> ALL ($2)",
            &[&node.0, &numbers],
        )?;
        for ticket in tickets {
            if enter(db, node, ticket)? {
                fill_table(db, ticket, deal)?;
            }
        }
        let settled = db.rows(
            "DELETE FROM tickets WHERE node = $1 AND settled RETURNING number, table_id",
            &[&node.0],
        )?;
        let read = |row: &Row| {
            let table = (row.0.get(1) != Some(&Cell::Null))
                .then(|| row.parsed(1))
                .transpose()?;
            Ok(Settled {
                number: row.int(0)?,
                table,
            })
        };
        settled.iter().map(read).collect()
    })
}

/// Returns whether the ticket is new.
fn enter(db: &mut Postgres, node: NodeId, ticket: &Ticket) -> StoreResult<bool> {
    let (player, seats) = (ticket.player.as_str(), ticket.seats as i64);
    let is_new = db.change(
        "INSERT INTO tickets (node, number, player, name, game, seats) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        &[&node.0, &ticket.number, &player, &ticket.name.as_str(), &ticket.game.as_str(), &seats],
    )? == 1;
    if is_new {
        let older =
            "UPDATE tickets SET settled = true WHERE player = $3 AND (node, number) <> ($1, $2)";
        db.change(older, &[&node.0, &ticket.number, &player])?;
    }
    Ok(is_new)
}

/// Tickets enter one at a time, so a queue never holds more than one table's worth.
fn fill_table(db: &mut Postgres, newest: &Ticket, deal: &Deal) -> StoreResult<()> {
    let (game, seats) = (newest.game.as_str(), newest.seats as i64);
    let queue = db.rows(
        "SELECT player, name FROM tickets WHERE game = $1 AND seats = $2 AND NOT settled",
        &[&game, &seats],
    )?;
    let party: Vec<_> = queue
        .iter()
        .map(|row| Ok((row.parsed(0)?, Name::trusted(row.text(1)?))))
        .collect::<StoreResult<_>>()?;
    let Some(meta) = (party.len() == newest.seats)
        .then(|| deal(newest.game, party))
        .flatten()
    else {
        return Ok(());
    };
    tables::save(db, &meta)?;
    let table = meta.table.as_str();
    db.change("INSERT INTO ownership (table_id) VALUES ($1)", &[&table])?;
    let seat_them = "UPDATE tickets SET settled = true, table_id = $3 WHERE game = $1 AND seats = $2 AND NOT settled";
    db.change(seat_them, &[&game, &seats, &table]).map(drop)
}
