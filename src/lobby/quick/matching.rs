//! The rules of the queues: which one a request means, who replaces whom, and when a party is
//! complete.

use crate::games::{GameId, Registry};
use crate::protocol::request::Quick;
use crate::protocol::{ErrorReason, Failure};
use crate::store::{Queue, QueuedTicket, Ticket};
use crate::table::table_size;

/// The tickets that leave their queues. All others keep waiting.
#[derive(Debug, Default, PartialEq)]
pub struct Matches {
    /// Their players have a newer ticket.
    pub replaced: Vec<Ticket>,
    pub parties: Vec<Party>,
}

/// Distinct players, as many as their table has seats. The newest ticket is last.
#[derive(Debug, PartialEq)]
pub struct Party {
    pub game: GameId,
    pub tickets: Vec<Ticket>,
}

/// `None` if the request is to leave the queue.
pub fn wanted_queue(games: &Registry, quick: &Quick) -> Result<Option<Queue>, Failure> {
    if quick.cancel == Some(true) {
        return Ok(None);
    }
    let game = quick.game.ok_or(ErrorReason::GameNeeded)?;
    let seats = table_size(games.get(game)?, quick.seats)?;
    Ok(Some(Queue { game, seats }))
}

/// Takes the tickets of all queues, the newest last. They are few, because a queue is emptied
/// soon after it fills a table.
///
/// A party keeps waiting until each of its tickets has been confirmed since the last one came.
/// Otherwise it could hold a client that has left another node.
pub fn match_tickets(tickets: Vec<QueuedTicket>) -> Matches {
    let (mut matches, mut newest) = (Matches::default(), Vec::<QueuedTicket>::new());
    for queued in tickets {
        let older = newest.extract_if(.., |other| other.ticket.player == queued.ticket.player);
        matches.replaced.extend(older.map(|other| other.ticket));
        newest.push(queued);
    }
    let mut waiting = Vec::new();
    for queued in newest {
        let (queue, position) = (queued.ticket.queue, queued.position);
        let is_in_queue = |other: &QueuedTicket| other.ticket.queue == queue;
        waiting.push(queued);
        if waiting.iter().filter(|other| is_in_queue(other)).count() < queue.seats {
            continue;
        }
        let party: Vec<_> = waiting.extract_if(.., |other| is_in_queue(other)).collect();
        if party.iter().all(|member| member.confirmed_at >= position) {
            matches.parties.push(Party {
                game: queue.game,
                tickets: party.into_iter().map(|member| member.ticket).collect(),
            });
        }
    }
    matches
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::{Name, PlayerId};

    const DUEL: Queue = queue("one", 2);
    const TRIO: Queue = queue("one", 3);
    const OTHER_DUEL: Queue = queue("other", 2);

    const fn queue(game: &str, seats: usize) -> Queue {
        let game = GameId::new(game);
        Queue { game, seats }
    }

    fn run(entries: &[(usize, Queue)]) -> (Vec<i64>, Vec<Vec<i64>>) {
        run_with_oldest_confirmed_at(i64::MAX, entries)
    }

    /// Takes each ticket's player and queue. Returns the replaced tickets and the parties, by index.
    fn run_with_oldest_confirmed_at(
        position: i64,
        entries: &[(usize, Queue)],
    ) -> (Vec<i64>, Vec<Vec<i64>>) {
        let players = [(); 5].map(|()| PlayerId::random());
        let tickets = entries
            .iter()
            .zip(0..)
            .map(|(&(player, queue), number)| QueuedTicket {
                ticket: Ticket {
                    node: None,
                    number,
                    player: players[player],
                    name: Name::trusted("Ada"),
                    queue,
                },
                position: number,
                confirmed_at: if number == 0 { position } else { i64::MAX },
            });
        let Matches { replaced, parties } = match_tickets(tickets.collect());
        let numbers = |tickets: &[Ticket]| tickets.iter().map(|ticket| ticket.number).collect();
        let parties = parties.iter().map(|party| numbers(&party.tickets));
        (numbers(&replaced), parties.collect())
    }

    #[test]
    fn a_party_is_complete_when_it_fills_the_seats() {
        assert_eq!(run(&[(0, TRIO), (1, TRIO)]), (vec![], vec![]));
        assert_eq!(
            run(&[(0, TRIO), (1, TRIO), (2, TRIO)]),
            (vec![], vec![vec![0, 1, 2]])
        );
    }

    #[test]
    fn queues_of_another_game_or_size_are_separate() {
        let entries = [(0, DUEL), (1, TRIO), (2, OTHER_DUEL), (3, DUEL)];
        assert_eq!(run(&entries), (vec![], vec![vec![0, 3]]));
    }

    #[test]
    fn a_newer_ticket_replaces_its_players_older_one_in_any_queue() {
        assert_eq!(
            run(&[(0, DUEL), (0, DUEL), (1, DUEL)]),
            (vec![0], vec![vec![1, 2]])
        );
        assert_eq!(run(&[(0, DUEL), (0, TRIO), (1, DUEL)]), (vec![0], vec![]));
    }

    #[test]
    fn a_party_waits_until_all_its_tickets_are_confirmed_and_holds_up_no_other() {
        let entries = [0, 1, 2, 3].map(|player| (player, DUEL));
        let parties = |position| run_with_oldest_confirmed_at(position, &entries).1;
        assert_eq!(parties(0), [[2, 3]]);
        assert_eq!(parties(1), [[0, 1], [2, 3]]);
    }

    #[test]
    fn a_ticket_is_replaced_also_while_its_party_waits() {
        assert_eq!(
            run_with_oldest_confirmed_at(0, &[(0, DUEL), (1, DUEL), (0, DUEL)]),
            (vec![0], vec![vec![1, 2]])
        );
    }

    #[test]
    fn a_long_queue_is_matched_in_order() {
        let entries = [0, 1, 2, 3, 4].map(|player| (player, DUEL));
        assert_eq!(run(&entries), (vec![], vec![vec![0, 1], vec![2, 3]]));
    }
}
