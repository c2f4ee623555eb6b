//! The rules of the queues: which one a request means, who replaces whom, and when a party is
//! complete.

use crate::games::{GameId, Registry};
use crate::lobby::create::table_size;
use crate::protocol::request::Quick;
use crate::protocol::{ErrorReason, Failure};
use crate::store::{Queue, Ticket};

/// The tickets that leave their queues. All others keep waiting.
#[derive(Debug, Default, PartialEq)]
pub struct Matches {
    /// Their players have a newer ticket.
    pub replaced: Vec<Ticket>,
    pub parties: Vec<Party>,
}

/// Distinct players, as many as their table has seats.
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

/// Takes the tickets of all queues, the newest last. They are few, because a queue is emptied as
/// soon as it fills a table.
pub fn match_tickets(tickets: Vec<Ticket>) -> Matches {
    let (mut matches, mut waiting) = (Matches::default(), Vec::<Ticket>::new());
    for ticket in tickets {
        let queue = ticket.queue;
        let older = waiting.extract_if(.., |other| other.player == ticket.player);
        matches.replaced.extend(older);
        waiting.push(ticket);
        if waiting.iter().filter(|other| other.queue == queue).count() == queue.seats {
            let party = waiting.extract_if(.., |other| other.queue == queue);
            matches.parties.push(Party {
                game: queue.game,
                tickets: party.collect(),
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

    /// Takes each ticket's player and queue. Returns the replaced tickets and the parties, by index.
    fn run(entries: &[(usize, Queue)]) -> (Vec<i64>, Vec<Vec<i64>>) {
        let players = [(); 5].map(|()| PlayerId::random());
        let tickets = entries
            .iter()
            .zip(0..)
            .map(|(&(player, queue), number)| Ticket {
                node: None,
                number,
                player: players[player],
                name: Name::trusted("Ada"),
                queue,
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
    fn a_matched_ticket_is_not_replaced() {
        assert_eq!(
            run(&[(0, DUEL), (1, DUEL), (0, DUEL)]),
            (vec![], vec![vec![0, 1]])
        );
    }

    #[test]
    fn a_long_queue_is_matched_in_order() {
        let entries = [0, 1, 2, 3, 4].map(|player| (player, DUEL));
        assert_eq!(run(&entries), (vec![], vec![vec![0, 1], vec![2, 3]]));
    }
}
