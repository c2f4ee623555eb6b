//! The Bot actor: it reads pushes, thinks on the pool, keeps its pace and acts.

use std::time::{Duration, Instant};

use actix::{
    Actor, ActorContext, ActorFutureExt, AsyncContext, Context, Handler, Message, SpawnHandle,
    WrapFuture,
};
use rand::seq::IndexedRandom;

use super::courtesy::Courtesy;
use super::{BotSeat, Thinkers};
use crate::client::{Asker, Client, Delivery};
use crate::games::{Brain, Level, Opponents};
use crate::metrics::{Counted, METRICS};
use crate::protocol::request::Act;
use crate::protocol::{Code, Frame, Push, Pushed, Reply, StateOf};

const RETRY_AFTER: Duration = Duration::from_secs(1);

pub struct Bot<G: Opponents> {
    place: BotSeat,
    client: Client,
    thinkers: Thinkers,
    send: Box<dyn Fn(Asker, Act)>,
    setup: Option<G::Setup>,
    /// Away while it thinks, and made anew when it is missing afterwards.
    brain: Option<Box<dyn Brain<G>>>,
    /// Rises with each first state, whose history starts a new brain.
    generation: u32,
    unobserved: Vec<G::Event>,
    latest: Option<StateOf<G>>,
    courtesy: Courtesy,
    phase: Phase<G::Action>,
    /// When it became this seat's move.
    called_at: Option<Instant>,
    alarm: Option<SpawnHandle>,
    _counted: Counted,
}

// Nothing in a bot is pinned, whatever a game's types are.
impl<G: Opponents> Unpin for Bot<G> {}

enum Phase<Action> {
    /// Waits for a state with at least this `seq`.
    Idle {
        from_seq: u64,
    },
    Thinking,
    Decided {
        action: Action,
        seq: u64,
        not_before: Instant,
    },
    Sent {
        action: Action,
        seq: u64,
    },
}

#[derive(Message)]
#[rtype(result = "()")]
pub struct Dismiss;

impl<G: Opponents> Bot<G> {
    pub fn new(
        place: BotSeat,
        client: Client,
        thinkers: Thinkers,
        send: Box<dyn Fn(Asker, Act)>,
    ) -> Self {
        Self {
            place,
            client,
            thinkers,
            send,
            setup: None,
            brain: None,
            generation: 0,
            unobserved: Vec::new(),
            latest: None,
            courtesy: Courtesy::default(),
            phase: Phase::Idle { from_seq: 0 },
            called_at: None,
            alarm: None,
            _counted: Counted::in_gauge(&METRICS.bots),
        }
    }

    fn read(&mut self, frame: &Frame) -> serde_json::Result<()> {
        match frame.decode()? {
            Pushed::State { .. } => self.read_state(frame.state::<G>()?),
            Pushed::Other(push) => {
                if let Push::Table(table) = *push {
                    self.courtesy.note_table(&table);
                }
            }
        }
        Ok(())
    }

    fn read_state(&mut self, mut state: StateOf<G>) {
        if let Some(setup) = state.setup.take() {
            (self.setup, self.brain) = (Some(setup), None);
            self.unobserved = state.history.take().unwrap_or_default();
            self.generation += 1;
            // The table has recovered from a panic, which this very action may have caused.
            if let Phase::Decided { action, .. } = &mut self.phase {
                *action = *state.legal.choose(&mut rand::rng()).unwrap_or(action);
            }
        }
        self.unobserved.append(&mut state.events);
        let now = Instant::now();
        self.courtesy.note_state(state.to_act, state.due, now);
        self.called_at = (!state.legal.is_empty()).then(|| self.called_at.unwrap_or(now));
        self.latest = Some(state);
    }

    fn read_reply(&mut self, reply: Reply) {
        let Phase::Sent { action, seq } = self.phase else {
            return;
        };
        let Reply::Error(failure) = reply else {
            self.called_at = None;
            self.phase = Phase::Idle { from_seq: seq + 1 };
            return;
        };
        // If the game has moved on, this decision is dropped for a new one.
        let action = if failure.code == Code::IllegalAction {
            self.any_legal().unwrap_or(action)
        } else {
            action
        };
        self.phase = Phase::Decided {
            action,
            seq,
            not_before: Instant::now() + RETRY_AFTER,
        };
    }

    fn any_legal(&self) -> Option<G::Action> {
        self.latest
            .as_ref()?
            .legal
            .choose(&mut rand::rng())
            .copied()
    }

    fn go_on(&mut self, ctx: &mut Context<Self>) {
        if let Some(alarm) = self.alarm.take() {
            ctx.cancel_future(alarm);
        }
        let Some(state) = &self.latest else { return };
        if matches!(self.phase, Phase::Decided { seq, .. } if seq != state.seq) {
            self.phase = Phase::Idle {
                from_seq: state.seq,
            };
        }
        let now = Instant::now();
        match self.phase {
            Phase::Idle { from_seq } if state.seq >= from_seq && !state.legal.is_empty() => {
                match self.courtesy.hold_until(self.place.seat, self.place.pace) {
                    Some(until) if until > now => self.wait(until - now, ctx),
                    _ => self.think(ctx),
                }
            }
            Phase::Decided { not_before, .. } if not_before > now => {
                self.wait(not_before - now, ctx)
            }
            Phase::Decided { action, seq, .. } => {
                self.phase = Phase::Sent { action, seq };
                let act = Act::new(state.table, self.place.seat, seq, &[action]);
                (self.send)(Asker::new(self.client.clone()), act);
            }
            Phase::Idle { .. } | Phase::Thinking | Phase::Sent { .. } => {}
        }
    }

    fn wait(&mut self, time: Duration, ctx: &mut Context<Self>) {
        self.alarm = Some(ctx.run_later(time, |bot, ctx| {
            bot.alarm = None;
            bot.go_on(ctx);
        }));
    }

    fn think(&mut self, ctx: &mut Context<Self>) {
        let (Some(state), Some(setup)) = (&self.latest, &self.setup) else {
            return;
        };
        let (view, legal, seq) = (state.view.clone(), state.legal.clone(), state.seq);
        let (events, generation) = (std::mem::take(&mut self.unobserved), self.generation);
        let place = self.place;
        let seed = place.seed.map_or_else(rand::random, |seed| {
            seed.wrapping_add(place.seat.index() as u64)
        });
        let brain = self.brain.take().ok_or_else(|| setup.clone());
        self.phase = Phase::Thinking;
        let thought = self.thinkers.think(move |budget| {
            #[cfg(test)]
            crate::mishap::strike(place.seed, crate::mishap::Moment::Thinking);
            let mut brain =
                brain.unwrap_or_else(|setup| G::brain(place.level, place.seat, &setup, seed));
            events.iter().for_each(|event| brain.observe(event));
            let action = brain.decide(&view, &legal, budget);
            (brain, action)
        });
        ctx.spawn(thought.into_actor(self).map(move |thought, bot, ctx| {
            let action = match thought {
                Ok((brain, action)) => {
                    bot.brain = Some(brain).filter(|_| bot.generation == generation);
                    Some(action)
                }
                Err(_) => bot.survive_panic(),
            };
            let not_before = bot.called_at.unwrap_or_else(Instant::now) + bot.place.pace;
            bot.phase = action.map_or(Phase::Idle { from_seq: seq }, |action| Phase::Decided {
                action,
                seq,
                not_before,
            });
            bot.go_on(ctx);
        }));
    }

    /// The brain is lost with what it had observed, so one that needs no history plays on.
    fn survive_panic(&mut self) -> Option<G::Action> {
        METRICS.panics.inc();
        log::error!(
            "a {} bot panicked, and a simpler one plays on",
            self.place.level
        );
        self.place.level = match self.place.level {
            Level::Hard | Level::Medium => Level::Easy,
            Level::Easy | Level::Random => Level::Random,
        };
        self.any_legal()
    }
}

impl<G: Opponents> Actor for Bot<G> {
    type Context = Context<Self>;
}

impl<G: Opponents> Handler<Delivery> for Bot<G> {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, ctx: &mut Context<Self>) {
        if let Some(reply) = delivery.reply {
            self.read_reply(reply);
        }
        for frame in &delivery.frames {
            if let Err(fault) = self.read(frame) {
                log::error!("a bot cannot read a push: {:?}", fault.classify());
            }
        }
        self.go_on(ctx);
    }
}

impl<G: Opponents> Handler<Dismiss> for Bot<G> {
    type Result = ();

    fn handle(&mut self, _: Dismiss, ctx: &mut Context<Self>) {
        ctx.stop();
    }
}
