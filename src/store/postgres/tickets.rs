//! Keeps the quick-match tickets of all nodes. The lobby decides what becomes of them.
//!
//! A ticket that has left its queue is marked `closed`. It stays until its node has forgotten it,
//! so that it is not lost with the reply to a commit.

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

/// A ticket among those of all nodes.
#[derive(Clone, Debug, PartialEq)]
pub struct QueuedTicket {
    pub ticket: Ticket,
    /// Higher for a newer ticket.
    pub position: i64,
    /// The highest position there was when the ticket's node last saw that its client still waits.
    pub confirmed_at: i64,
}

/// A node's tickets.
pub struct NodeTickets {
    /// Oldest first.
    pub waiting: Vec<Ticket>,
    /// The numbers of those that no longer wait, but that another node may have closed already.
    pub withdrawn: Vec<i64>,
}

/// The tickets that leave their queues.
#[derive(Default)]
pub struct TicketChanges {
    pub without_a_table: Vec<Ticket>,
    /// This node becomes their owner.
    pub new_tables: Vec<(TableMeta, Vec<Ticket>)>,
}

/// One of this node's tickets that has left its queue.
#[derive(Debug, PartialEq)]
pub struct ClosedTicket {
    pub number: i64,
    pub table: Option<TableId>,
}

pub fn update<T>(
    db: &mut Postgres,
    node: NodeId,
    own: &NodeTickets,
    decide: impl FnOnce(Vec<QueuedTicket>) -> (TicketChanges, T),
) -> StoreResult<(Vec<ClosedTicket>, T)> {
    db.transaction(|db| {
        db.execute_batch(locks::TICKETS)?;
        delete_others(db, node, own)?;
        for ticket in &own.waiting {
            insert_if_new(db, ticket)?;
        }
        confirm(db, node)?;
        let (changes, decided) = decide(queued(db)?);
        close(db, &changes.without_a_table, None)?;
        for (meta, tickets) in &changes.new_tables {
            insert_table(db, node, meta)?;
            close(db, tickets, Some(meta.table))?;
        }
        Ok((closed(db, node)?, decided))
    })
}

fn delete_others(db: &mut Postgres, node: NodeId, own: &NodeTickets) -> StoreResult<()> {
    let waiting: Vec<_> = own.waiting.iter().map(|ticket| ticket.number).collect();
    let sql = "DELETE FROM tickets WHERE node = $1 AND number <> ALL ($2)
               AND NOT (closed AND number = ANY ($3))";
    db.execute_values(sql, &[&node.0, &waiting, &own.withdrawn])
        .map(drop)
}

fn insert_if_new(db: &mut Postgres, ticket: &Ticket) -> StoreResult<()> {
    db.execute_values(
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
    Ok(())
}

fn confirm(db: &mut Postgres, node: NodeId) -> StoreResult<()> {
    let sql = "UPDATE tickets SET confirmed_at = newest
               FROM (SELECT max(position) AS newest FROM tickets) AS positions
               WHERE node = $1 AND NOT closed AND confirmed_at < newest";
    db.execute_values(sql, &[&node.0]).map(drop)
}

fn queued(db: &mut Postgres) -> StoreResult<Vec<QueuedTicket>> {
    let sql = "SELECT node, number, player, name, game, seats, position, confirmed_at
               FROM tickets WHERE NOT closed ORDER BY position";
    let queued_ticket = |row: &Row| {
        let game = GameId::try_from(row.text(4)?.to_owned()).map_err(StoreError::Unreadable)?;
        let seats = row.int(5)? as usize;
        let ticket = Ticket {
            node: Some(NodeId(row.int(0)?)),
            number: row.int(1)?,
            player: row.parsed(2)?,
            name: Name::trusted(row.text(3)?),
            queue: Queue { game, seats },
        };
        Ok(QueuedTicket {
            ticket,
            position: row.int(6)?,
            confirmed_at: row.int(7)?,
        })
    };
    let rows = db.query_values(sql, &[])?;
    rows.iter().map(queued_ticket).collect()
}

fn insert_table(db: &mut Postgres, owner: NodeId, meta: &TableMeta) -> StoreResult<()> {
    tables::save(db, meta)?;
    let sql = "INSERT INTO ownership (table_id, node) VALUES ($1, $2)";
    db.execute_values(sql, &[&meta.table.as_str(), &owner.0])
        .map(drop)
}

fn close(db: &mut Postgres, tickets: &[Ticket], table: Option<TableId>) -> StoreResult<()> {
    let sql = "UPDATE tickets SET closed = true, table_id = $3 WHERE node = $1 AND number = $2";
    let table = table.as_ref().map(TableId::as_str);
    for ticket in tickets {
        let node = ticket.node.map(|node| node.0);
        db.execute_values(sql, &[&node, &ticket.number, &table])?;
    }
    Ok(())
}

fn closed(db: &mut Postgres, node: NodeId) -> StoreResult<Vec<ClosedTicket>> {
    let sql = "SELECT number, table_id FROM tickets WHERE node = $1 AND closed ORDER BY number";
    let closed_ticket = |row: &Row| {
        Ok(ClosedTicket {
            number: row.int(0)?,
            table: (!row.is_null(1)).then(|| row.parsed(1)).transpose()?,
        })
    };
    let rows = db.query_values(sql, &[&node.0])?;
    rows.iter().map(closed_ticket).collect()
}
