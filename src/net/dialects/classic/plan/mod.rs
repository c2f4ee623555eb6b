//! Turns a command array into a list of Catan actions that a table will accept.

mod builds;
mod entries;
#[cfg(test)]
mod tests;
mod trades;

use serde_json::Value;

use super::error::ClassicError;
use super::message::{Message, parse_message};
use super::response::Code;
use crate::games::catan::{Action, Catan, Phase, Refusal, Setup, View};
use crate::games::chance::NoChance;
use crate::games::{Game, Seat};
use builds::Structure;
use trades::Balances;

/// What a seat is asked for, which decides how its array is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Trade,
    Build,
    InitialBuild,
    MoveBandit,
    Discard,
}

/// A game as one of its seats knows it.
pub struct Planner<'a> {
    seat: Seat,
    view: &'a View,
    game: Catan,
}

impl<'a> Planner<'a> {
    pub fn new(seat: Seat, setup: &Setup, view: &'a View) -> Result<Self, ClassicError> {
        // An array is judged whole, so nothing in it may win here. The table stops at a win.
        let mut endless = setup.clone();
        endless.options.points_to_win = u8::MAX;
        let game =
            Catan::from_view(&endless, view, &mut NoChance).map_err(ClassicError::refused)?;
        Ok(Self { seat, view, game })
    }

    /// The list is empty only for an empty array of trades.
    pub fn answer(&self, question: Question, array: &[Value]) -> Result<Vec<Action>, ClassicError> {
        match question {
            Question::Trade => self.trade(array),
            Question::Build => self.build(array),
            Question::InitialBuild => self.settle(array),
            Question::MoveBandit => self.move_bandit(array).map(|action| vec![action]),
            Question::Discard => self.discard(array).map(|action| vec![action]),
        }
    }

    pub fn default_action(&self) -> Option<Action> {
        self.game.default_action(self.seat)
    }

    fn trade(&self, array: &[Value]) -> Result<Vec<Action>, ClassicError> {
        let (hand, rates) = (self.game.hand(self.seat), self.game.rates(self.seat));
        let balances = Balances::new(hand, self.view.bank, rates);
        trades::order(balances, &entries::trades(array)?)
    }

    fn build(&self, array: &[Value]) -> Result<Vec<Action>, ClassicError> {
        let mut plan = builds::order(self.game, self.seat, entries::structures(array)?)?;
        match self.view.phase {
            Phase::Main => plan.push(Action::EndTurn {}),
            phase if plan.is_empty() => return Err(Refusal::WrongPhase { phase }.into()),
            _ => {}
        }
        Ok(plan)
    }

    fn settle(&self, array: &[Value]) -> Result<Vec<Action>, ClassicError> {
        let pieces = match entries::structures(array)?[..] {
            [
                village @ Structure::Village(_),
                street @ Structure::Street(_),
            ]
            | [
                street @ Structure::Street(_),
                village @ Structure::Village(_),
            ] => [village, street],
            _ => {
                let cause = "name exactly one village and one street, in either order";
                return Err(ClassicError::new(Code::NotAVillageAndStreet, cause));
            }
        };
        let (mut game, plan) = (self.game, pieces.map(Structure::action));
        for action in plan {
            game.rehearse(self.seat, action)
                .map_err(|refusal| builds::explain(action, refusal))?;
        }
        Ok(plan.to_vec())
    }

    /// Robs whoever has the most points there, and of those the one with the most cards.
    fn move_bandit(&self, array: &[Value]) -> Result<Action, ClassicError> {
        let to = entries::tile(array)?;
        let robbing = |rob| Action::MoveRobber { to, rob };
        let victims = (self.view.players.iter())
            .filter(|victim| self.checked(robbing(Some(victim.seat))).is_ok());
        let victim = victims.max_by_key(|victim| (victim.points, victim.hand_size));
        self.checked(robbing(victim.map(|victim| victim.seat)))
    }

    fn discard(&self, array: &[Value]) -> Result<Action, ClassicError> {
        let (named, hand) = (entries::cards(array)?, self.game.hand(self.seat));
        if !hand.covers(named) {
            let cause = format!("you hold only {hand}");
            return Err(ClassicError::new(
                Code::MoreResourcesDiscardedThanOwned,
                cause,
            ));
        }
        let cards = named.largest_piles(discard_due(self.view, self.seat));
        self.checked(Action::Discard { cards })
    }

    fn checked(&self, action: Action) -> Result<Action, ClassicError> {
        self.game.check(self.seat, action)?;
        Ok(action)
    }
}

pub fn discard_due(view: &View, seat: Seat) -> u8 {
    view.player(seat).map_or(0, |player| player.discard)
}

/// Plans an array that answers no request, as at the telnet prompt: the phase and the array's
/// shape tell what is meant. The list is never empty.
pub fn array_to_actions(
    line: &str,
    seat: Seat,
    setup: &Setup,
    view: &View,
) -> Result<Vec<Action>, ClassicError> {
    let Message::Answer(array) = parse_message(line.as_bytes())? else {
        return Err(ClassicError::malformed("send a command array, such as []"));
    };
    let question = match view.phase {
        Phase::Over => return Err(Refusal::GameOver.into()),
        _ if discard_due(view, seat) > 0 => Question::Discard,
        _ if seat != view.on_turn => return Err(Refusal::OutOfTurn.into()),
        Phase::Roll if array.is_empty() => return Ok(vec![Action::Roll {}]),
        Phase::Roll | Phase::Discard => {
            return Err(Refusal::WrongPhase { phase: view.phase }.into());
        }
        Phase::SetupSettlement => Question::InitialBuild,
        Phase::Robber => Question::MoveBandit,
        Phase::Main if entries::are_trades(&array) => Question::Trade,
        Phase::Main | Phase::SetupRoad | Phase::FreeRoads => Question::Build,
    };
    Planner::new(seat, setup, view)?.answer(question, &array)
}
