//! Keeps the quick-match tickets of all nodes. The lobby decides what becomes of them.
//!
//! A ticket that has left its queue is marked `settled`, and stays until its node collects it.

use super::connection::Postgres;
use super::{NodeId, locks};
use crate::games::GameId;
use crate::protocol::{Name, PlayerId, TableId};
use crate::store::database::Row;
use crate::store::error::{StoreError, StoreResult};
use crate::store::meta::TableMeta;
use crate::store::tables;

/// There is one queue for each game and number of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queue {
    pub game: GameId,
    pub seats: usize,
}

/// One client's place in a queue.
#[derive(Clone, Debug, PartialEq)]
pub struct Ticket {
    /// `None` on SQLite, where tickets are only in memory.
    pub node: Option<NodeId>,
    /// Unique on its node.
    pub number: i64,
    pub player: PlayerId,
    pub name: Name,
    pub queue: Queue,
}

/// The tickets that leave their queues.
pub struct TicketChanges {
    pub without_a_table: Vec<Ticket>,
    pub new_tables: Vec<(TableMeta, Vec<Ticket>)>,
}

/// One of this node's tickets that has left its queue.
#[derive(Debug, PartialEq)]
pub struct ClosedTicket {
    pub number: i64,
    pub table: Option<TableId>,
}

pub fn update(
    db: &mut Postgres,
    node: NodeId,
    own: Vec<Ticket>,
    decide: impl FnOnce(Vec<Ticket>) -> TicketChanges,
) -> StoreResult<Vec<ClosedTicket>> {
    db.transaction(|db| {
        db.execute_batch(locks::TICKETS)?;
        delete_withdrawn(db, node, &own)?;
        let mut waiting = waiting(db)?;
        for ticket in own {
            if insert_if_new(db, &ticket)? {
                waiting.push(ticket);
            }
        }
        let changes = decide(waiting);
        close(db, &changes.without_a_table, None)?;
        for (meta, tickets) in &changes.new_tables {
            insert_unowned_table(db, meta)?;
            close(db, tickets, Some(meta.table))?;
        }
        collect_closed(db, node)
    })
}

fn delete_withdrawn(db: &mut Postgres, node: NodeId, kept: &[Ticket]) -> StoreResult<()> {
    let numbers: Vec<_> = kept.iter().map(|ticket| ticket.number).collect();
    let sql = "DELETE FROM tickets WHERE node = $1 AND NOT settled AND number <> ALL ($2)";
    db.execute_values(sql, &[&node.0, &numbers]).map(drop)
}

fn waiting(db: &mut Postgres) -> StoreResult<Vec<Ticket>> {
    let sql = "SELECT node, number, player, name, game, seats FROM tickets WHERE NOT settled";
    let ticket = |row: &Row| {
        let game = GameId::try_from(row.text(4)?.to_owned()).map_err(StoreError::Unreadable)?;
        let seats = row.int(5)? as usize;
        Ok(Ticket {
            node: Some(NodeId(row.int(0)?)),
            number: row.int(1)?,
            player: row.parsed(2)?,
            name: Name::trusted(row.text(3)?),
            queue: Queue { game, seats },
        })
    };
    db.query_values(sql, &[])?.iter().map(ticket).collect()
}

fn insert_if_new(db: &mut Postgres, ticket: &Ticket) -> StoreResult<bool> {
    let inserted = db.execute_values(
        "INSERT INTO tickets (node, number, player, name, game, seats)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        &[
            &ticket.node.map(|node| node.0),
            &ticket.number,
            &ticket.player.as_str(),
            &ticket.name.as_str(),
            &ticket.queue.game.as_str(),
            &(ticket.queue.seats as i64),
        ],
    )?;
    Ok(inserted == 1)
}

/// The first node that needs the table claims it.
fn insert_unowned_table(db: &mut Postgres, meta: &TableMeta) -> StoreResult<()> {
    tables::save(db, meta)?;
    let sql = "INSERT INTO ownership (table_id) VALUES ($1)";
    db.execute_values(sql, &[&meta.table.as_str()]).map(drop)
}

fn close(db: &mut Postgres, tickets: &[Ticket], table: Option<TableId>) -> StoreResult<()> {
    let sql = "UPDATE tickets SET settled = true, table_id = $3 WHERE node = $1 AND number = $2";
    let table = table.as_ref().map(TableId::as_str);
    for ticket in tickets {
        let node = ticket.node.map(|node| node.0);
        db.execute_values(sql, &[&node, &ticket.number, &table])?;
    }
    Ok(())
}

fn collect_closed(db: &mut Postgres, node: NodeId) -> StoreResult<Vec<ClosedTicket>> {
    let sql = "DELETE FROM tickets WHERE node = $1 AND settled RETURNING number, table_id";
    let closed = |row: &Row| {
        Ok(ClosedTicket {
            number: row.int(0)?,
            table: (!row.is_null(1)).then(|| row.parsed(1)).transpose()?,
        })
    };
    db.query_values(sql, &[&node.0])?
        .iter()
        .map(closed)
        .collect()
}
