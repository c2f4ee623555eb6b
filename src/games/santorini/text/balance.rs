//! Warnings of a lopsided pairing.

use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::options::Deck;
use crate::games::santorini::pairings::{first_seat_wins, is_lopsided};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{Language, message};

/// The cards, in seat order, that `action` would settle. After an offer, the first seat is taken
/// to choose the better one.
fn pairing_after(game: &Santorini, action: Action) -> Option<[God; 2]> {
    match action {
        Action::Offer { god } => {
            let other = game.offered.iter().next()?;
            let choices = [[god, other], [other, god]].into_iter();
            choices.max_by_key(|&[first, second]| first_seat_wins(first, second))
        }
        Action::Choose { god } if game.is_first_seats_turn() => {
            Some([god, game.offered.without(god).iter().next()?])
        }
        Action::Choose { god } => Some([game.position.enemy_card, god]),
        _ => None,
    }
}

/// The percent of games that the mover would win after `action`, if that is lopsided.
pub fn lopsided_share(game: &Santorini, action: Action) -> Option<u8> {
    let [first, second] = pairing_after(game, action)?;
    let share = first_seat_wins(first, second).filter(|_| is_lopsided(first, second))?;
    Some(game.in_seat_order(share, 100 - share)[0])
}

/// A sentence, if the cards of a game that has them are lopsided.
pub fn describe_pairing(game: &Santorini, language: Language) -> Option<String> {
    let [first, second] = game.in_seat_order(game.position.card, game.position.enemy_card);
    let is_warned = !game.step.is_dealing() && is_lopsided(first, second);
    let share = first_seat_wins(first, second).filter(|_| is_warned)?;
    let (god, share) = match share {
        50.. => (first, share),
        _ => (second, 100 - share),
    };
    Some(match god {
        God::None => message!(language, "santorini-lopsided-without-god", share),
        god => message!(language, "santorini-lopsided", god, share),
    })
}

/// A warning before the mover settles a pairing that is lopsided against it. Playing without a god
/// is meant as a handicap, and at a table of release 1 a script expects no question.
pub fn confirmation(mut game: Santorini, actions: &[Action], language: Language) -> Option<String> {
    let is_draft = game.step == TurnStep::Offer || !game.offered.is_empty();
    if !game.step.is_dealing() || (game.deck == Deck::Simple && !is_draft) {
        return None;
    }
    for &action in actions {
        let share = lopsided_share(&game, action).filter(|share| *share < 50);
        game.act(action, &mut |_| ()).ok()?;
        if let Some(share) = share.filter(|_| action != Action::Choose { god: God::None }) {
            return Some(message!(language, "santorini-lopsided-warning", share));
        }
    }
    None
}
