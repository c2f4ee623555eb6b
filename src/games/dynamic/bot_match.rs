//! A game between built-in bots of any game. Nothing in it passes through JSON, which would take
//! longer than the moves of the quicker bots.

use crate::games::{Brain, Budget, Chance, Game, Level, Opponents, Outcome, Seat, SeatSet, Viewer};

/// The methods without a comment are `Game`'s.
pub trait BotMatch {
    /// Without the seats that have `answered`.
    fn to_act(&self) -> SeatSet;
    fn due(&self) -> SeatSet;
    fn outcome(&self) -> Option<Outcome>;

    /// Plays the action that the bot in `seat` chooses, and shows its events to every bot.
    fn play(
        &mut self,
        seat: Seat,
        budget: Budget,
        chance: &mut dyn Chance,
    ) -> Result<(), RefusedAction>;
}

#[derive(Clone, Copy)]
pub struct SeededBot {
    pub level: Level,
    pub seed: u64,
}

/// An action that a bot chose and the rules refused.
#[derive(Debug)]
pub struct RefusedAction {
    pub action: String,
    pub refusal: String,
}

pub struct TypedBotMatch<G: Game> {
    game: G,
    /// By seat.
    brains: Vec<Box<dyn Brain<G>>>,
    // These two are kept only so that their memory is reused.
    legal: Vec<G::Action>,
    facts: Vec<G::Fact>,
}

impl<G: Opponents> TypedBotMatch<G> {
    pub fn new(options: &G::Options, bots: &[SeededBot], mut chance: &mut dyn Chance) -> Self {
        let seats = SeatSet::first_n(bots.len());
        let game = G::new(options, seats, &mut chance);
        let setup = game.setup();
        let brain = |(seat, bot): (Seat, &SeededBot)| G::brain(bot.level, seat, &setup, bot.seed);
        Self {
            game,
            brains: seats.iter().zip(bots).map(brain).collect(),
            legal: Vec::new(),
            facts: Vec::new(),
        }
    }
}

impl<G: Opponents> BotMatch for TypedBotMatch<G> {
    fn to_act(&self) -> SeatSet {
        match self.game.to_act() {
            due if due == self.game.due() => due,
            to_act => to_act.minus(G::answered(&self.game.view(Viewer::Spectator))),
        }
    }

    fn due(&self) -> SeatSet {
        self.game.due()
    }

    fn outcome(&self) -> Option<Outcome> {
        super::game_match::outcome(&self.game)
    }

    fn play(
        &mut self,
        seat: Seat,
        budget: Budget,
        mut chance: &mut dyn Chance,
    ) -> Result<(), RefusedAction> {
        self.legal.clear();
        self.game.legal(seat, &mut self.legal);
        let view = self.game.view(Viewer::Seat(seat));
        let action = self.brains[seat.index()].decide(&view, &self.legal, budget);
        self.game
            .apply(seat, action.clone(), &mut chance, &mut |fact| {
                self.facts.push(fact)
            })
            .map_err(|refusal| RefusedAction {
                action: format!("{action:?}"),
                refusal: refusal.to_string(),
            })?;
        let seats = SeatSet::first_n(self.brains.len());
        for fact in self.facts.drain(..) {
            for (seat, brain) in seats.iter().zip(&mut self.brains) {
                brain.observe(&self.game.event(fact.clone(), Viewer::Seat(seat)));
            }
        }
        Ok(())
    }
}
