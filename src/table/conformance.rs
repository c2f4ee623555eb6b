//! What every game must do, checked over seeded random playouts. A new game gets this for free.

use serde_json::Value;

use super::course::{Course, deal};
use crate::games::chance::QuickLuck;
use crate::games::{Chance, Game, GameKind, MAX_SEATS, Seat, SeatSet, Viewer, with_game};
use crate::protocol::record::Author;
use crate::protocol::specification::examples;
use crate::protocol::{Failure, Json};
use crate::store::Opening;

const PLAYOUTS: u64 = 12;
const MOST_STEPS: u64 = 100_000;

macro_rules! for_every_game {
    ($($check:ident),*) => {$(
        #[test]
        fn $check() {
            for kind in GameKind::ALL {
                with_game!(kind, G => checks::$check::<G>(kind));
            }
        }
    )*};
}

for_every_game!(
    listed_actions_are_accepted_and_someone_can_always_act,
    a_refused_action_changes_nothing,
    a_record_replays_to_the_same_state,
    default_actions_end_every_turn,
    secrets_change_no_byte_sent_to_others
);

/// A game played at random, with options and unlisted actions taken from its specification.
struct Playout<G: Game> {
    options: G::Options,
    seats: SeatSet,
    opening: Opening,
    course: Course<G>,
    steps: Vec<String>,
    luck: QuickLuck,
    specified: Vec<Value>,
    /// Actions that were legal for somebody at some time.
    seen: Vec<G::Action>,
}

impl<G: Game> Playout<G> {
    fn all(kind: GameKind) -> impl Iterator<Item = Self> {
        let options = examples(kind.name(), "options");
        (0..PLAYOUTS).map(move |seed| {
            let mut luck = QuickLuck::new(seed);
            let options =
                serde_json::from_value(options[seed as usize % options.len()].clone()).unwrap();
            let mut seats: Vec<Seat> = SeatSet::first_n(*G::SEATS.end()).iter().collect();
            luck.shuffle(&mut seats);
            seats.truncate(G::SEATS.start() + seed as usize % G::SEATS.count());
            let seats = SeatSet::from(seats);
            let opening = deal::<G>(&options, seats, Some(seed));
            let course = Course::open(&options, seats, Some(seed), &opening).unwrap();
            let specified = examples(kind.name(), "action");
            Self {
                options,
                seats,
                opening,
                course,
                steps: Vec::new(),
                luck,
                specified,
                seen: Vec::new(),
            }
        })
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.luck.index(items.len())]
    }

    fn any_of(&mut self, seats: SeatSet) -> Seat {
        self.pick(&seats.iter().collect::<Vec<_>>())
    }

    /// An action that may well be illegal now: an old one, or an example with other numbers.
    fn stray_action(&mut self) -> G::Action {
        fn vary(value: &mut Value, luck: &mut QuickLuck) {
            match value {
                Value::Number(_) => *value = luck.below(3).into(),
                Value::Object(fields) => fields.values_mut().for_each(|field| vary(field, luck)),
                _ => {}
            }
        }
        if !self.seen.is_empty() && self.luck.below(2) == 0 {
            return self.seen[self.luck.index(self.seen.len())];
        }
        let example = &self.specified[self.luck.index(self.specified.len())];
        let mut varied = example.clone();
        vary(&mut varied, &mut self.luck);
        serde_json::from_value(varied)
            .or_else(|_| serde_json::from_value(example.clone()))
            .unwrap()
    }

    fn play(&mut self, seat: Seat, action: G::Action) -> Result<(), Failure> {
        let advance = self.course.try_out(seat, vec![action], Author::Seat)?;
        self.steps
            .push(serde_json::to_string(&advance.step).unwrap());
        self.course.advance(advance);
        Ok(())
    }

    /// Calls `check` before every step, and once more at the end.
    fn run(&mut self, mut check: impl FnMut(&mut Self)) {
        while self.course.game.outcome().is_none() {
            check(self);
            assert!(self.course.seq < MOST_STEPS, "the game does not end");
            let seat = self.any_of(self.course.game.to_act());
            let stray = self.stray_action();
            if self.play(seat, stray).is_err() {
                let action = self.pick(&legal(&self.course.game, seat));
                self.seen.push(action);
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

    pub fn listed_actions_are_accepted_and_someone_can_always_act<G: Game>(kind: GameKind) {
        for mut playout in Playout::<G>::all(kind) {
            playout.run(|playout| {
                let game = playout.course.game;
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
                        let sent_back = serde_json::from_str(Json::of(action).text()).unwrap();
                        let played =
                            { game }.apply(seat, sent_back, &mut playout.luck, &mut |_| ());
                        assert!(
                            sent_back == *action && played.is_ok(),
                            "{action:?} gave {played:?} in {game:?}"
                        );
                    }
                }
            });
            assert!(!playout.course.game.outcome().unwrap().winners.is_empty());
        }
    }

    pub fn a_refused_action_changes_nothing<G: Game>(kind: GameKind) {
        struct CountedDraws(u32);
        impl Chance for CountedDraws {
            fn below(&mut self, _: u8) -> u8 {
                self.0 += 1;
                0
            }
        }

        let mut refusals = 0;
        for mut playout in Playout::<G>::all(kind) {
            playout.run(|playout| {
                for seat in SeatSet::first_n(MAX_SEATS).iter() {
                    let (before, action) = (playout.course.game, playout.stray_action());
                    let (mut game, mut draws, mut facts) = (before, CountedDraws(0), 0);
                    match game.apply(seat, action, &mut draws, &mut |_| facts += 1) {
                        Ok(()) => assert!(
                            before.to_act().contains(seat),
                            "{seat} played {action:?} out of turn"
                        ),
                        Err(refusal) => {
                            assert_eq!((game, draws.0, facts), (before, 0, 0), "after {action:?}");
                            assert!(!refusal.to_string().is_empty());
                            refusals += 1;
                        }
                    }
                }
            });
        }
        assert!(refusals > 100);
    }

    pub fn a_record_replays_to_the_same_state<G: Game>(kind: GameKind) {
        for mut playout in Playout::<G>::all(kind) {
            // Without the seed, which shows that the record holds all of its luck.
            let mut replayed =
                Course::<G>::open(&playout.options, playout.seats, None, &playout.opening).unwrap();
            playout.run(|playout| {
                if let Some(step) = playout.steps.last() {
                    replayed.repeat(step).unwrap();
                }
                assert_eq!(replayed.game, playout.course.game);
                assert_eq!(
                    format!("{:?}", replayed.latest_facts()),
                    format!("{:?}", playout.course.latest_facts())
                );
            });
        }
    }

    pub fn default_actions_end_every_turn<G: Game>(kind: GameKind) {
        for mut playout in Playout::<G>::all(kind) {
            playout.run(|playout| {
                let mut game = playout.course.game;
                for _ in 0..20 {
                    let Some(seat) = game
                        .due()
                        .first()
                        .filter(|_| game.turn() == playout.course.game.turn())
                    else {
                        return;
                    };
                    let action = game.default_action(seat).unwrap();
                    game.apply(seat, action, &mut playout.luck, &mut |_| ())
                        .unwrap();
                }
                panic!("the turn does not end in {:?}", playout.course.game);
            });
        }
    }

    pub fn secrets_change_no_byte_sent_to_others<G: Game>(kind: GameKind) {
        let (mut has_secrets, mut twins) = (false, 0);
        for mut playout in Playout::<G>::all(kind) {
            let mut twin =
                Course::<G>::open(&playout.options, playout.seats, None, &playout.opening).unwrap();
            playout.run(|playout| {
                let game = playout.course.game;
                let seated = Viewer::Seat(playout.any_of(playout.seats));
                let viewer = playout.pick(&[seated, seated, Viewer::Spectator]);
                has_secrets |= Json::of(&game.view(Viewer::Spectator))
                    != Json::of(&game.view(Viewer::Hindsight));
                let other = game.with_other_secrets(viewer, &mut playout.luck);
                if let Some(other) =
                    other.filter(|other| *other != game && game.outcome().is_none())
                {
                    twins += 1;
                    twin.game = other;
                    assert_eq!(shown(&game, viewer), shown(&other, viewer));
                    compare_next_step(playout, &other, viewer);
                    viewer
                        .seat()
                        .inspect(|seat| compare_errors(playout, &twin, *seat));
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
    fn compare_next_step<G: Game>(playout: &mut Playout<G>, other: &G, viewer: Viewer) {
        let game = playout.course.game;
        let seat = playout.any_of(game.to_act());
        let action = playout.pick(&legal(&game, seat));
        let after = |mut game: G| {
            let mut facts = Vec::new();
            game.apply(seat, action, &mut playout.luck.clone(), &mut |fact| {
                facts.push(fact)
            })
            .ok()?;
            let events: Vec<_> = facts
                .into_iter()
                .map(|fact| game.event(fact, viewer))
                .collect();
            game.outcome()
                .is_none()
                .then(|| (shown(&game, viewer), Json::of(&events)))
        };
        let (Some((view, events)), Some((other_view, other_events))) = (after(game), after(*other))
        else {
            return;
        };
        if view == other_view {
            assert_eq!(events, other_events);
        } else {
            assert!(
                game.must_come_last(action) || viewer == Viewer::Seat(seat),
                "{action:?} shows a secret"
            );
        }
    }

    fn compare_errors<G: Game>(playout: &mut Playout<G>, twin: &Course<G>, seat: Seat) {
        let listed = legal(&twin.game, seat);
        let mut actions = if listed.is_empty() {
            Vec::new()
        } else {
            vec![playout.pick(&listed)]
        };
        actions.push(playout.stray_action());
        for list in [&actions[actions.len() - 1..], &actions] {
            let error =
                |course: &Course<G>| course.try_out(seat, list.to_vec(), Author::Seat).err();
            assert_eq!(error(&playout.course), error(twin), "for {list:?}");
        }
    }
}
