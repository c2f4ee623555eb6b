//! The numbered list of moves.

use super::{BoardOf, Company};
use crate::games::{Seat, Text};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::{Screen, in_columns};
use crate::net::dialects::telnet::wording;
use crate::protocol::request::Act;

/// The numbered moves as they were shown. A list is only ever shown in answer to a typed line, so
/// a number cannot cross a newer list on its way here.
pub(super) struct List<G: Text> {
    seat: Seat,
    seq: u64,
    actions: Vec<G::Action>,
}

impl<G: Text> BoardOf<G> {
    pub(super) fn show_list(&mut self, company: &Company, out: &mut Out) {
        self.list = None;
        let seat = match self.mover(company) {
            Ok(seat) => seat,
            Err(reason) => return out.say(reason),
        };
        let actions = self.state.legal.clone();
        let entries: Vec<String> = self.with_scene(company, |scene| {
            let entry = |(number, action): (usize, &G::Action)| match G::label(scene, *action) {
                (words, remark) if remark.is_empty() => format!("{number:3}. {words}"),
                (words, remark) => format!("{number:3}. {words} ({remark})"),
            };
            (1..).zip(&actions).map(entry).collect()
        });
        out.say(in_columns(&entries));
        out.say(format!(
            "Type a number from 1 to {}, or the words.",
            actions.len()
        ));
        self.list = Some(List {
            seat,
            seq: self.state.seq,
            actions,
        });
    }

    pub(super) fn pick_from_list(
        &mut self,
        number: usize,
        company: &Company,
        out: &mut Out,
    ) -> Option<Act> {
        let seat = self.mover(company).map_err(|reason| out.say(reason)).ok()?;
        let Some(list) = self.list.as_ref().filter(|list| list.seat == seat) else {
            out.say("Nothing was played. A number picks from the list of moves, which is now:");
            self.show_list(company, out);
            if let Some(words) = self.move_with_label(number, company) {
                out.say(format!("For the {number} on the board, type: {words}"));
            }
            return None;
        };
        match number
            .checked_sub(1)
            .and_then(|index| list.actions.get(index))
        {
            // With the list's own `seq`, the table refuses it if the clock has moved since.
            Some(action) if self.state.legal.contains(action) => {
                return Some(Act::new(self.state.table, seat, list.seq, &[action]));
            }
            Some(_) => {
                out.say("Nothing was played: that move is no longer possible. The list is now:");
                self.show_list(company, out);
            }
            None => out.say(format!(
                "There is no such move: type a number from 1 to {}.",
                list.actions.len()
            )),
        }
        None
    }

    /// A number typed without a list may well be a label that was read off the board.
    fn move_with_label(&self, label: usize, company: &Company) -> Option<String> {
        let label = label.to_string();
        self.with_scene(company, |scene| {
            let mut moves = scene.legal.iter().map(|action| G::label(scene, *action).0);
            moves.find(|words| {
                words.starts_with("build") && words.split(' ').any(|word| word == label)
            })
        })
    }

    /// The seat that may act, or why there is none.
    pub(super) fn mover(&self, company: &Company) -> Result<Seat, String> {
        match self.state.seat {
            _ if self.state.result.is_some() => {
                Err("The game is over. Type `rematch`, or `play` another.".to_owned())
            }
            None => Err("You are watching this game, and cannot move.".to_owned()),
            Some(_) if self.state.legal.is_empty() => {
                let due = wording::list_of(&company.names, self.state.due);
                Err(format!(
                    "It is not your turn: the game is waiting for {due}."
                ))
            }
            Some(seat) => Ok(seat),
        }
    }
}
