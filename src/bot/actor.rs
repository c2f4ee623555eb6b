//! The Bot actor: it reads pushes, thinks on the pool, keeps its pace and acts.

use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::{
    Actor, ActorContext, ActorFutureExt, AsyncContext, Context, Handler, Message, SpawnHandle,
    WrapFuture,
};
use parking_lot::Mutex;
use rand::seq::IndexedRandom;

use super::answer_delay::AnswerDelay;
use super::{BotConfig, Scheduling, SearchPool};
use crate::client::{Client, Delivery, Responder};
use crate::games::{AnyBrain, History, Json, JsonError, Level};
use crate::metrics::{Counted, METRICS};
use crate::protocol::request::Act;
use crate::protocol::{Code, Frame, Pushed, Reply, State};

const RETRY_AFTER: Duration = Duration::from_secs(1);

pub struct Bot {
    config: BotConfig,
    client: Client,
    search_pool: SearchPool,
    scheduling: Arc<Mutex<Scheduling>>,
    send: Box<dyn Fn(Responder, Act)>,
    setup: Option<Json>,
    /// `None` while it is on the search pool, and before the first decision.
    brain: Option<Box<dyn AnyBrain>>,
    /// Rises with each first state, whose history starts a new brain.
    generation: u32,
    /// A long history that the brain has not been given yet.
    unobserved_history: Option<History>,
    /// The lists of events after that.
    unobserved: Vec<Json>,
    latest: Option<State>,
    answer_delay: AnswerDelay,
    phase: Phase,
    /// Whether the table could not finish the last `act`.
    was_interrupted: bool,
    /// When it became this seat's move.
    turn_began_at: Option<Instant>,
    timer: Option<SpawnHandle>,
    _counted: Counted,
}

enum Phase {
    /// Waits for a state with at least this `seq`.
    Idle {
        from_seq: u64,
    },
    /// Plays alone, and waits for its share of moves.
    Queued(SpawnHandle),
    Thinking,
    Decided {
        action: Json,
        seq: u64,
        not_before: Instant,
    },
    Sent {
        action: Json,
        seq: u64,
    },
}

#[derive(Message)]
#[rtype(result = "()")]
pub struct Stop;

impl Bot {
    fn scheduling(&self) -> Scheduling {
        *self.scheduling.lock()
    }

    pub fn new(
        config: BotConfig,
        client: Client,
        search_pool: SearchPool,
        scheduling: Arc<Mutex<Scheduling>>,
        send: Box<dyn Fn(Responder, Act)>,
    ) -> Self {
        Self {
            config,
            client,
            search_pool,
            scheduling,
            send,
            setup: None,
            brain: None,
            generation: 0,
            unobserved_history: None,
            unobserved: Vec::new(),
            latest: None,
            answer_delay: AnswerDelay::default(),
            phase: Phase::Idle { from_seq: 0 },
            was_interrupted: false,
            turn_began_at: None,
            timer: None,
            _counted: Counted::in_gauge(&METRICS.bots),
        }
    }

    fn read(&mut self, frame: &Frame) -> serde_json::Result<()> {
        if let Pushed::State { .. } = frame.decode()? {
            let (state, history) = frame.state_and_long_history()?;
            self.read_state(state, history);
        }
        Ok(())
    }

    fn read_state(&mut self, mut state: State, long_history: Option<History>) {
        if let Some(setup) = state.setup.take() {
            (self.setup, self.brain) = (Some(setup), None);
            self.unobserved_history = long_history;
            self.unobserved = Vec::from_iter(state.history.take());
            self.generation += 1;
            match &mut self.phase {
                // The table has recovered from a panic, which this very action may have caused.
                Phase::Decided { action, .. } if self.was_interrupted => {
                    *action = random_action(&state).unwrap_or(action.clone());
                }
                // After a pause the same state comes again.
                Phase::Idle { from_seq } => *from_seq = state.seq.min(*from_seq),
                _ => {}
            }
        }
        self.unobserved.push(state.events.clone());
        let now = Instant::now();
        let to_act = state.due.union(state.asked(self.config.game));
        self.answer_delay.set_open_answer(to_act != state.to_act);
        state.to_act = to_act;
        self.answer_delay.on_state(state.to_act, state.due, now);
        self.answer_delay.set_promise(state.answer_ms, now);
        self.turn_began_at = state.may_act().then(|| self.turn_began_at.unwrap_or(now));
        self.latest = Some(state);
    }

    fn read_reply(&mut self, reply: Reply) {
        let Phase::Sent { action, seq } = &self.phase else {
            return;
        };
        let (action, seq) = (action.clone(), *seq);
        self.was_interrupted =
            matches!(&reply, Reply::Error(failure) if failure.code == Code::Unavailable);
        let failure = match reply {
            Reply::Error(failure) if failure.code != Code::WrongStatus => failure,
            _ => {
                self.turn_began_at = None;
                self.phase = Phase::Idle { from_seq: seq + 1 };
                return;
            }
        };
        // An older server refuses what an action has gained since.
        if failure.code != Code::Unavailable
            && let Some(action) = self.in_protocol_1(&action)
        {
            let not_before = Instant::now();
            self.phase = Phase::Decided {
                action,
                seq,
                not_before,
            };
            return;
        }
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

    fn in_protocol_1(&self, action: &Json) -> Option<Json> {
        let older = (self.config.game).actions_in_protocol_1(&Json::of(&[action]))?;
        older.parse::<Vec<Json>>().ok()?.pop()
    }

    fn any_legal(&self) -> Option<Json> {
        self.latest.as_ref().and_then(random_action)
    }

    fn advance(&mut self, ctx: &mut Context<Self>) {
        if let Some(timer) = self.timer.take() {
            ctx.cancel_future(timer);
        }
        let Some(state) = &self.latest else { return };
        if matches!(self.phase, Phase::Decided { seq, .. } if seq != state.seq) {
            self.phase = Phase::Idle {
                from_seq: state.seq,
            };
        }
        let (now, is_alone) = (Instant::now(), self.scheduling().is_alone);
        if let Phase::Queued(queued) = self.phase
            && !is_alone
        {
            ctx.cancel_future(queued);
            self.phase = Phase::Idle { from_seq: 0 };
        }
        match self.phase {
            Phase::Idle { from_seq } if state.seq >= from_seq && state.may_act() => {
                match self
                    .answer_delay
                    .hold_until(self.config.seat, self.config.pace)
                {
                    Some(until) if until > now => self.wait(until - now, ctx),
                    _ if is_alone => self.queue(ctx),
                    _ => self.search(ctx),
                }
            }
            Phase::Decided { not_before, .. } if not_before > now => {
                self.wait(not_before - now, ctx)
            }
            Phase::Decided {
                ref action, seq, ..
            } => {
                let act = Act::new(state.table, self.config.seat, seq, &[action]);
                let action = action.clone();
                self.phase = Phase::Sent { action, seq };
                (self.send)(Responder::new(self.client.clone()), act);
            }
            Phase::Idle { .. } | Phase::Queued(_) | Phase::Thinking | Phase::Sent { .. } => {}
        }
    }

    fn wait(&mut self, time: Duration, ctx: &mut Context<Self>) {
        self.timer = Some(ctx.run_later(time, |bot, ctx| {
            bot.timer = None;
            bot.advance(ctx);
        }));
    }

    fn queue(&mut self, ctx: &mut Context<Self>) {
        let turn = self.search_pool.wait_for_turn(self.scheduling().payer);
        self.phase = Phase::Queued(ctx.spawn(turn.into_actor(self).map(|(), bot, ctx| {
            bot.phase = Phase::Idle { from_seq: 0 };
            if bot.latest.as_ref().is_some_and(State::may_act) {
                bot.search(ctx);
            }
        })));
    }

    fn search(&mut self, ctx: &mut Context<Self>) {
        let (Some(state), Some(setup)) = (&self.latest, &self.setup) else {
            return;
        };
        let (view, legal, seq) = (state.view.clone(), state.legal.clone(), state.seq);
        let (events, generation) = (std::mem::take(&mut self.unobserved), self.generation);
        let (config, history) = (self.config, self.unobserved_history.take());
        let seed = config.seed.map_or_else(rand::random, |seed| {
            seed.wrapping_add(config.seat.index() as u64)
        });
        let brain = self.brain.take().ok_or_else(|| setup.clone());
        self.phase = Phase::Thinking;
        let is_answer = self.answer_delay.is_answering(config.seat);
        let search = self
            .search_pool
            .search(self.scheduling(), is_answer, move |budget| {
                #[cfg(test)]
                crate::fault_injection::maybe_panic(
                    config.seed,
                    crate::fault_injection::PanicPoint::BotThinking,
                );
                let mut brain = brain
                    .or_else(|setup| config.game.brain(config.level, config.seat, &setup, seed))?;
                if let Some(history) = history {
                    brain.observe_history(&history)?;
                }
                events.iter().try_for_each(|list| brain.observe(list))?;
                let action = brain.decide(&view, &legal, budget)?;
                Ok::<_, JsonError>((brain, action))
            });
        ctx.spawn(search.into_actor(self).map(move |search, bot, ctx| {
            let action = match search {
                Ok(Ok((brain, action))) => {
                    bot.brain = Some(brain).filter(|_| bot.generation == generation);
                    Some(action)
                }
                Ok(Err(error)) => {
                    log::error!("a bot cannot read its game: {error}");
                    bot.any_legal()
                }
                Err(_) => bot.survive_panic(),
            };
            let pace = bot.answer_delay.pace(bot.config.seat, bot.config.pace);
            let not_before = bot.turn_began_at.unwrap_or_else(Instant::now) + pace;
            bot.phase = action.map_or(Phase::Idle { from_seq: seq }, |action| Phase::Decided {
                action,
                seq,
                not_before,
            });
            bot.advance(ctx);
        }));
    }

    /// The brain is lost with what it had observed, so one that needs no history plays on.
    fn survive_panic(&mut self) -> Option<Json> {
        METRICS.panics.inc();
        log::error!(
            "a {} bot panicked, and a simpler one plays on",
            self.config.level
        );
        self.config.level = match self.config.level {
            Level::Hard | Level::Medium => Level::Easy,
            Level::Easy | Level::Random => Level::Random,
        };
        self.any_legal()
    }
}

fn random_action(state: &State) -> Option<Json> {
    let legal: Vec<Json> = state.legal.parse().ok()?;
    legal.choose(&mut rand::rng()).cloned()
}

impl Actor for Bot {
    type Context = Context<Self>;
}

impl Handler<Delivery> for Bot {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, ctx: &mut Context<Self>) {
        if let Some(reply) = delivery.reply {
            self.read_reply(reply);
        }
        for frame in &delivery.frames {
            if let Err(error) = self.read(frame) {
                log::error!("a bot cannot read a push: {:?}", error.classify());
            }
        }
        self.advance(ctx);
    }
}

impl Handler<Stop> for Bot {
    type Result = ();

    fn handle(&mut self, _: Stop, ctx: &mut Context<Self>) {
        ctx.stop();
    }
}
