//! What every built-in game must do, checked over seeded random playouts. A game from outside has
//! other contracts, and its suite is in `games/custom`.

use std::any::Any;

use serde_json::Value;

use super::log::{GameLog, GameSetup};
use crate::games::chance::FastChance;
use crate::games::dynamic::{self, Actions, TypedMatch};
use crate::games::{
    Chance, FullGame, Game, Json, MAX_SEATS, Match, Register, Seat, SeatSet, Viewer,
    register_built_in,
};
use crate::protocol::Failure;
use crate::protocol::record::Author;
use crate::protocol::specification::examples;
use crate::store::Opening;

const PLAYOUTS: u64 = 12;
const MAX_STEPS: u64 = 100_000;

/// Makes a test of each check, which runs it on every game.
macro_rules! for_every_game {
    ($($check:ident),*) => {$(
        #[test]
        fn $check() {
            struct Check;
            impl Register for Check {
                fn register<G: FullGame>(&mut self) {
                    checks::$check::<G>();
                }
            }
            register_built_in(&mut Check);
        }
    )*};
}

for_every_game!(
    every_rules_version_since_the_first_is_kept,
    listed_actions_are_accepted_and_someone_can_always_act,
    a_refused_action_changes_nothing,
    a_record_replays_to_the_same_state,
    default_actions_end_every_turn,
    an_undo_brings_back_the_state_before,
    secrets_change_no_byte_sent_to_others
);

/// A game played at random, with options and unlisted actions taken from its specification.
struct Playout<G: Game> {
    options: Json,
    seats: SeatSet,
    opening: Opening,
    log: GameLog,
    steps: Vec<String>,
    chance: FastChance,
    specified: Vec<Value>,
    /// Actions that were legal for somebody at some time.
    seen: Vec<G::Action>,
}

/// The full state behind a log.
fn state_of<G: Game>(log: &GameLog) -> G {
    let game: &dyn Any = log.game();
    game.downcast_ref::<TypedMatch<G>>().unwrap().game()
}

impl<G: FullGame> Playout<G> {
    fn all() -> impl Iterator<Item = Self> {
        let options = examples(G::ID.as_str(), "options");
        (0..PLAYOUTS).map(move |seed| {
            let mut chance = FastChance::new(seed);
            let options = Json::of(&options[seed as usize % options.len()]);
            let mut seats: Vec<Seat> = SeatSet::first_n(*G::SEATS.end()).iter().collect();
            chance.shuffle(&mut seats);
            seats.truncate(G::SEATS.start() + seed as usize % G::SEATS.count());
            let seats = SeatSet::from(seats);
            let setup = GameSetup {
                module: dynamic::module::<G>(),
                options: &options,
                seats,
                seed: Some(seed),
                undo: true,
            };
            let (log, opening) = GameLog::start(setup).unwrap();
            Self {
                options,
                seats,
                opening,
                log,
                steps: Vec::new(),
                chance,
                specified: examples(G::ID.as_str(), "action"),
                seen: Vec::new(),
            }
        })
    }

    fn game(&self) -> G {
        state_of(&self.log)
    }

    /// The same game before its first step. It has no seed, so all chance comes from the record.
    fn reopen(&self) -> GameLog {
        let setup = GameSetup {
            module: dynamic::module::<G>(),
            options: &self.options,
            seats: self.seats,
            seed: None,
            undo: false,
        };
        GameLog::open(setup, &self.opening).unwrap()
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.chance.index(items.len())].clone()
    }

    fn any_of(&mut self, seats: SeatSet) -> Seat {
        self.pick(&seats.iter().collect::<Vec<_>>())
    }

    /// An action that may well be illegal now: an old one, or an example with other numbers.
    fn stray_action(&mut self) -> G::Action {
        fn vary(value: &mut Value, chance: &mut FastChance) {
            match value {
                Value::Number(_) => *value = chance.below(3).into(),
                Value::Object(fields) => fields.values_mut().for_each(|field| vary(field, chance)),
                _ => {}
            }
        }
        if !self.seen.is_empty() && self.chance.below(2) == 0 {
            return self.seen[self.chance.index(self.seen.len())].clone();
        }
        let example = &self.specified[self.chance.index(self.specified.len())];
        let mut varied = example.clone();
        vary(&mut varied, &mut self.chance);
        serde_json::from_value(varied)
            .or_else(|_| serde_json::from_value(example.clone()))
            .unwrap()
    }

    fn play(&mut self, seat: Seat, action: G::Action) -> Result<(), Failure> {
        let action = Json::of(&action);
        let step = self
            .log
            .try_step(seat, Actions::One(&action), Author::Seat)?;
        self.steps.push(step.json.clone());
        self.log.commit(step);
        Ok(())
    }

    /// Calls `check`, which may play too, before every step and once more at the end.
    fn run(&mut self, mut check: impl FnMut(&mut Self)) {
        while self.game().outcome().is_none() {
            check(self);
            if self.game().outcome().is_some() {
                break;
            }
            assert!(self.log.seq() < MAX_STEPS, "the game does not end");
            let seat = self.any_of(self.game().to_act());
            let stray = self.stray_action();
            if self.play(seat, stray).is_err() {
                let action = self.pick(&legal(&self.game(), seat));
                self.seen.push(action.clone());
                self.play(seat, action).unwrap();
            }
        }
        check(self);
    }
}

fn legal<G: Game>(game: &G, seat: Seat) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.legal(seat, &mut actions);
    actions
}

/// All that a state push tells a viewer about the position.
fn shown<G: Game>(game: &G, viewer: Viewer) -> Json {
    let legal = viewer.seat().map(|seat| legal(game, seat));
    Json::of(&(
        game.setup(),
        game.view(viewer),
        legal,
        game.to_act(),
        game.due(),
        game.turn(),
        game.outcome(),
    ))
}

mod checks {
    use super::*;

    /// Stored games keep opening, and they can have any version that was ever the newest.
    pub fn every_rules_version_since_the_first_is_kept<G: FullGame>() {
        assert_eq!(*G::RULES_VERSIONS.start(), 1, "{}", G::ID);
    }

    pub fn listed_actions_are_accepted_and_someone_can_always_act<G: FullGame>() {
        for mut playout in Playout::<G>::all() {
            playout.run(|playout| {
                let game = playout.game();
                assert_eq!(game.due().is_empty(), game.outcome().is_some());
                assert_eq!(game.to_act().is_empty(), game.outcome().is_some());
                assert!(
                    game.due().minus(game.to_act()).is_empty()
                        && game.to_act().minus(playout.seats).is_empty()
                );
                for seat in SeatSet::first_n(MAX_SEATS).iter() {
                    let listed = legal(&game, seat);
                    assert_eq!(!listed.is_empty(), game.to_act().contains(seat), "{game:?}");
                    for (index, action) in listed.iter().enumerate() {
                        assert!(
                            !listed[..index].contains(action),
                            "{action:?} is listed twice"
                        );
                        let sent_back: G::Action =
                            serde_json::from_str(Json::of(action).text()).unwrap();
                        let played = game.clone().apply(
                            seat,
                            sent_back.clone(),
                            &mut playout.chance,
                            &mut |_| (),
                        );
                        assert!(
                            sent_back == *action && played.is_ok(),
                            "{action:?} gave {played:?} in {game:?}"
                        );
                    }
                }
            });
            assert!(!playout.game().outcome().unwrap().winners.is_empty());
        }
    }

    pub fn a_refused_action_changes_nothing<G: FullGame>() {
        struct CountedDraws(u32);
        impl Chance for CountedDraws {
            fn below(&mut self, _: u8) -> u8 {
                self.0 += 1;
                0
            }
        }

        let mut refusals = 0;
        for mut playout in Playout::<G>::all() {
            playout.run(|playout| {
                for seat in SeatSet::first_n(MAX_SEATS).iter() {
                    let (before, action) = (playout.game(), playout.stray_action());
                    let (mut game, mut draws, mut facts) = (before.clone(), CountedDraws(0), 0);
                    match game.apply(seat, action.clone(), &mut draws, &mut |_| facts += 1) {
                        Ok(()) => assert!(
                            before.to_act().contains(seat),
                            "{seat} played {action:?} out of turn"
                        ),
                        Err(refusal) => {
                            assert_eq!((game, draws.0, facts), (before, 0, 0), "after {action:?}");
                            assert!(!refusal.to_string().is_empty());
                            let read_back: G::Refusal = Json::of(&refusal).parse().unwrap();
                            assert_eq!(read_back.to_string(), refusal.to_string());
                            refusals += 1;
                        }
                    }
                }
            });
        }
        assert!(refusals > 100);
    }

    pub fn a_record_replays_to_the_same_state<G: FullGame>() {
        for mut playout in Playout::<G>::all() {
            let mut replayed = playout.reopen();
            playout.run(|playout| {
                if let Some(step) = playout.steps.last() {
                    replayed.replay_entry(step).unwrap();
                }
                assert_eq!(state_of::<G>(&replayed), playout.game());
                let events = |log: &GameLog| log.game().latest_events(Viewer::Hindsight);
                assert_eq!(events(&replayed), events(&playout.log));
            });
        }
    }

    pub fn an_undo_brings_back_the_state_before<G: FullGame>() {
        let mut undos = 0;
        for mut playout in Playout::<G>::all() {
            playout.run(|playout| {
                let (game, seats) = (playout.game(), playout.seats);
                let Some(seat) = game.to_act().first() else {
                    return;
                };
                let action = Json::of(&playout.pick(&legal(&game, seat)));
                let log = &mut playout.log;
                let events = log.game().event_count();
                let step = log.try_step(seat, Actions::One(&action), Author::Seat);
                log.commit(step.unwrap());
                if log.try_undo(SeatSet::only(seat), seats).is_ok() {
                    log.undo(seat);
                    assert_eq!(
                        (state_of::<G>(log), log.game().event_count()),
                        (game, events)
                    );
                    undos += 1;
                }
            });
        }
        assert!(undos > 100);
    }

    pub fn default_actions_end_every_turn<G: FullGame>() {
        for mut playout in Playout::<G>::all() {
            playout.run(|playout| {
                let mut game = playout.game();
                for _ in 0..20 {
                    let Some(seat) = game
                        .due()
                        .first()
                        .filter(|_| game.turn() == playout.game().turn())
                    else {
                        return;
                    };
                    let action = game.default_action(seat).unwrap();
                    game.apply(seat, action, &mut playout.chance, &mut |_| ())
                        .unwrap();
                }
                panic!("the turn does not end in {:?}", playout.game());
            });
        }
    }

    pub fn secrets_change_no_byte_sent_to_others<G: FullGame>() {
        let (mut has_secrets, mut twins) = (false, 0);
        for mut playout in Playout::<G>::all() {
            playout.run(|playout| {
                let game = playout.game();
                let seated = Viewer::Seat(playout.any_of(playout.seats));
                let viewer = playout.pick(&[seated, seated, Viewer::Spectator]);
                has_secrets |= Json::of(&game.view(Viewer::Spectator))
                    != Json::of(&game.view(Viewer::Hindsight));
                if G::SHOWS_ALL_THE_SAME {
                    assert_eq!(
                        Json::of(&game.view(seated)),
                        Json::of(&game.view(Viewer::Spectator))
                    );
                }
                let other = game.with_other_secrets(viewer, &mut playout.chance);
                if let Some(other) =
                    other.filter(|other| *other != game && game.outcome().is_none())
                {
                    twins += 1;
                    assert_eq!(shown(&game, viewer), shown(&other, viewer));
                    compare_next_step(playout, &other, viewer);
                    viewer
                        .seat()
                        .inspect(|seat| compare_errors(playout, other, *seat));
                }
            });
        }
        assert_eq!(
            has_secrets,
            twins > 100,
            "a game with secrets must implement with_other_secrets"
        );
    }

    /// Some steps rightly show a secret, as Monopoly does. Events must tell no more than the view.
    fn compare_next_step<G: FullGame>(playout: &mut Playout<G>, other: &G, viewer: Viewer) {
        let game = playout.game();
        let seat = playout.any_of(game.to_act());
        let action = playout.pick(&legal(&game, seat));
        let after = |mut game: G| {
            let mut facts = Vec::new();
            game.apply(
                seat,
                action.clone(),
                &mut playout.chance.clone(),
                &mut |fact| facts.push(fact),
            )
            .ok()?;
            let is_marked = facts.iter().any(|fact| G::shows_secret(fact.clone()));
            let events: Vec<_> = facts
                .into_iter()
                .map(|fact| game.event(fact, viewer))
                .collect();
            game.outcome()
                .is_none()
                .then(|| (shown(&game, viewer), Json::of(&events), is_marked))
        };
        let (Some((view, events, is_marked)), Some((other_view, other_events, _))) =
            (after(game.clone()), after(other.clone()))
        else {
            return;
        };
        if view == other_view {
            assert_eq!(events, other_events);
        } else {
            assert!(
                game.must_come_last(action.clone()) || viewer == Viewer::Seat(seat),
                "{action:?} shows a secret"
            );
            assert!(
                is_marked,
                "{action:?} shows a secret, and could be taken back"
            );
        }
    }

    fn compare_errors<G: FullGame>(playout: &mut Playout<G>, twin: G, seat: Seat) {
        let listed = legal(&twin, seat);
        let mut actions = if listed.is_empty() {
            Vec::new()
        } else {
            vec![playout.pick(&listed)]
        };
        actions.push(playout.stray_action());
        for list in [&actions[actions.len() - 1..], &actions] {
            let (list, chance) = (Json::of(&list), &playout.chance);
            let error = |game: G| {
                let tried = TypedMatch::new(game).try_actions(
                    seat,
                    Actions::List(&list),
                    &mut chance.clone(),
                );
                tried.err().map(Failure::from)
            };
            assert_eq!(error(playout.game()), error(twin.clone()), "for {list:?}");
        }
    }
}
