//! A game between built-in bots, straight on the rules.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Fixture, Floor, Player, check_length};
use crate::games::chance::RngChance;
use crate::games::{Brain, Opponents, Outcome, Seat, Viewer};

pub fn brain<G: Opponents>(
    fixture: &Fixture,
    seat: Seat,
    setup: &G::Setup,
) -> Option<Box<dyn Brain<G>>> {
    match fixture.player(seat) {
        Player::BuiltIn(level) => Some(G::brain(
            *level,
            seat,
            setup,
            fixture.brain_seeds[seat.index()],
        )),
        Player::Outside(_) => None,
    }
}

/// Counts in `actions`, so that a game that fails has a length too.
pub fn play<G: Opponents>(
    fixture: &Fixture,
    options: &G::Options,
    actions: &mut u64,
) -> Result<Outcome, String> {
    let mut luck = RngChance(ChaCha8Rng::seed_from_u64(fixture.luck_seed));
    let seats = fixture.seats();
    let mut game = G::new(options, seats, &mut luck);
    let setup = game.setup();
    let mut brains: Vec<_> = seats
        .iter()
        .filter_map(|seat| brain::<G>(fixture, seat, &setup))
        .collect();
    let (mut floor, mut legal, mut facts) = (Floor::default(), Vec::new(), Vec::new());
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(Outcome {
                winners: outcome.winners,
                reason: crate::games::EndReason::from_win_reason(outcome.reason),
            });
        }
        check_length(*actions)?;
        let due = game.due();
        let seat = floor.unheard(game.to_act(), due).first().or(due.first());
        let seat = seat.ok_or("nobody is due to act")?;
        floor.note(seat, due);

        legal.clear();
        game.legal(seat, &mut legal);
        let view = game.view(Viewer::Seat(seat));
        let action = brains[seat.index()].decide(&view, &legal, fixture.tournament.budget);
        game.apply(seat, action, &mut luck, &mut |fact| facts.push(fact))
            .map_err(|refusal| fixture.blame(seat, format!("was refused {action:?}: {refusal}")))?;
        *actions += 1;
        for fact in facts.drain(..) {
            for (seat, brain) in seats.iter().zip(&mut brains) {
                brain.observe(&game.event(fact, Viewer::Seat(seat)));
            }
        }
    }
}
