//! Drives tables with random requests, absences, outages and restarts, and checks after each input
//! what must always hold. A new request belongs in `random_request`.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::client::{ClientId, Membership};
use crate::games::catan::Catan;
use crate::games::chance::FastChance;
use crate::games::{Chance, SeatSet};
use crate::protocol::Status;
use crate::table::state::Role;

const SEEDS: u64 = 150;
const INPUTS_PER_SEED: usize = 250;

struct Model {
    chance: FastChance,
    connections: Vec<Client>,
    table: TestTable,
    /// The table that `table` is the rematch of.
    previous: Option<TestTable>,
    /// The result that each connection was last sent.
    results_seen: HashMap<ClientId, Value>,
    /// For each player, the seats whose hands they were shown in this game.
    seats_seen: HashMap<PlayerId, SeatSet>,
    /// What has come up, to show that the run reaches the cases that it is about.
    reached: BTreeSet<String>,
}

impl Model {
    fn new(seed: u64) -> Self {
        let mut chance = FastChance::new(seed);
        let connections = Vec::from(["Ada", "Ada", "Cy", "Di"].map(person));
        let mut settings = Settings {
            seed: Some(seed),
            rated: chance.below(4) == 0,
            absent: [Absent::StandIn, Absent::Wait][chance.index(2)],
            ..settings([None, Some(30), Some(600), Some(3_600)][chance.index(4)])
        };
        settings.undo = !settings.rated && chance.below(4) > 0;
        if seed.is_multiple_of(3) {
            (settings.game, settings.options) = (Catan::ID, Json::of(&json!({"points_to_win": 3})));
        }
        let mut seats = 2 + chance.index(3);
        if seed % 6 == 1 {
            let Settings { game, options, .. } = real_game("santorini", None);
            (settings.game, settings.options, seats) = (game, options, 2);
        }
        let table = match chance.below(3) {
            0 if !settings.rated => TestTable::created(&connections[0], seats, settings),
            _ => TestTable::started(&Vec::from_iter(&connections[..seats]), settings),
        };
        Self {
            chance,
            connections,
            table,
            previous: None,
            results_seen: HashMap::new(),
            seats_seen: HashMap::new(),
            reached: BTreeSet::new(),
        }
    }

    fn any_seat(&mut self) -> Seat {
        Seat::new(self.chance.index(4))
    }

    fn random_request(&mut self) -> TableRequest {
        let (seat, some_seat) = (
            self.any_seat(),
            Some(self.any_seat()).filter(|_| self.chance.below(2) == 0),
        );
        let player = self.connections[self.chance.index(self.connections.len())].player();
        let target = some_seat.map_or(Target::Player(player), Target::Seat);
        match self.chance.below(36) {
            0..=7 => TableRequest::Join {
                seat: some_seat,
                name: None,
            },
            8 | 9 => TableRequest::Watch,
            10 => TableRequest::Unwatch,
            11 if self.chance.below(2) == 0 => TableRequest::Leave(some_seat),
            11 => TableRequest::Resign(some_seat),
            12 => add_bot(Level::Easy),
            13 => TableRequest::Remove(target),
            14 => TableRequest::Start,
            15 | 16 => TableRequest::StandIn(seat),
            17 => say("Hi"),
            18 => TableRequest::Rename,
            19 if self.chance.below(4) == 0 => TableRequest::Abort,
            19 => TableRequest::Rematch,
            20 => TableRequest::OfferRematch,
            21 if self.chance.below(2) == 0 => TableRequest::CancelRematch,
            24 if self.chance.below(3) == 0 => TableRequest::Ban(target),
            24 | 25 => TableRequest::Pause,
            26..=28 => TableRequest::Unpause,
            29..=31 => TableRequest::GiveSeat { seat, player },
            32 | 33 => TableRequest::Undo {
                seat: some_seat,
                seq: None,
            },
            34 | 35 => {
                let changes = [
                    json!({"locked": true}),
                    json!({"locked": false}),
                    json!({"seats": 2 + self.chance.below(3)}),
                    json!({"clock": {"turn_s": 3_600}, "undo": true}),
                    json!({"clock": null}),
                ];
                self.table
                    .configure(changes[self.chance.index(changes.len())].clone())
            }
            _ => TableRequest::AcceptRematch,
        }
    }

    /// A legal action by somebody who plays a seat that may act.
    fn random_move(&mut self) -> Option<(Recipient, TableRequest)> {
        let state = &self.table.state;
        let log = state
            .running_log()
            .filter(|_| state.controls.pause.is_none());
        let game = log?.game();
        let movers = state.presence.seated().flat_map(|recipient| {
            let seats = state
                .presence
                .seats_of(&recipient)
                .intersection(game.to_act());
            seats.iter().map(move |seat| (recipient.clone(), seat))
        });
        let movers: Vec<_> = movers.collect();
        let (mover, seat) = movers.get(self.chance.index(movers.len()))?.clone();
        let mut legal: Vec<Json> = game.legal(seat).parse().unwrap();
        let action = legal.swap_remove(self.chance.index(legal.len()));
        let act = Act::new(state.id(), seat, state.running_log()?.seq(), &[action]);
        Some((mover, TableRequest::Act(act)))
    }

    fn step(&mut self) {
        let index = self.chance.index(self.connections.len());
        let client = self.connections[index].clone();
        self.table.store_is_down = self.chance.below(30) == 0;
        match self.chance.below(40) {
            0 | 1 => self.undo_as_promised(),
            2..=19 => {
                if let Some((mover, act)) = self.random_move() {
                    let answer = self.send(mover, act);
                    assert!(answer.is_ok() || self.table.store_is_down, "{answer:?}");
                }
            }
            20..=31 => {
                let request = self.random_request();
                let _ = self.send(Recipient::Person(client), request);
            }
            32 | 33 => {
                self.table.disconnect(&client);
                self.connections[index] = second_connection(&client);
            }
            34 => self.connections.push(second_connection(&client)),
            35 if self.chance.below(4) == 0 => self.restart(),
            _ => {
                self.table.store_is_down = false;
                self.table
                    .wait([5, 35, 70, 700, 4_000][self.chance.index(5)]);
            }
        }
        self.check_pushes();
        self.check_that_somebody_is_awaited();
        self.check_the_hosts_orders();
        if self.table.is_unloaded {
            self.reached.insert("unloaded".to_owned());
            self.restart();
        }
        self.follow_rematch();
    }

    /// An undo works exactly when `can_undo` says so, and never takes a draw of chance back.
    fn undo_as_promised(&mut self) {
        let state = &self.table.state;
        let can_undo = super::super::requests::undo::seats_that_can(state).unwrap_or_default();
        let people: Vec<_> = state.presence.seated_people().cloned().collect();
        let Some(client) = people.get(self.chance.index(people.len())) else {
            return;
        };
        let is_promised = !(state.presence.seats_connected_by(client))
            .intersection(can_undo)
            .is_empty();
        let chance_events = |table: &TestTable| {
            let events = table
                .state
                .log
                .as_ref()?
                .game()
                .all_events(crate::games::Viewer::Hindsight);
            Some(
                ["rolled", "stole", "bought_card"]
                    .map(|event| events.text().matches(event).count()),
            )
        };
        let before = chance_events(&self.table);
        let answer = self.send(Recipient::Person(client.clone()), undo(None));
        assert_eq!(
            answer.is_ok(),
            is_promised && !self.table.store_is_down,
            "{answer:?}"
        );
        assert_eq!(chance_events(&self.table), before);
    }

    /// No banned player is here, nothing runs in a pause, and a slow clock is what is stored.
    fn check_the_hosts_orders(&self) {
        let (state, controls) = (&self.table.state, &self.table.stored.controls);
        assert!(
            state
                .people()
                .all(|client| !controls.banned.contains(&client.player()))
        );
        assert!(
            controls
                .banned
                .iter()
                .all(|player| !state.seats.is_host(*player))
        );
        if controls.pause.is_some() {
            assert!(state.presence.bot_seats().is_empty() && state.clock.deadline().is_none());
        } else if state.settings.is_slow() && state.status() == Status::Playing {
            assert_eq!(
                state.clock.time_left(self.table.now.instant),
                self.table.stored_time_left()
            );
        }
    }

    /// A refusal changes nothing, and tells nobody anything.
    fn send(&mut self, sender: Recipient, request: TableRequest) -> Answer {
        let snapshot =
            |table: &TestTable| (table.stored.clone(), table.journal.len(), table.info());
        let before = snapshot(&self.table);
        let answer = self.table.input(Input::Request(sender, request));
        if answer.is_err() {
            assert_eq!(snapshot(&self.table), before, "{answer:?}");
            assert!(self.table.sent.is_empty(), "{answer:?}");
        }
        answer
    }

    /// What is stored must give the same game. Half of the time its people come back as from
    /// another node.
    fn restart(&mut self) {
        let first_state = |state: &TableState| {
            let log = state.log.as_ref()?;
            let history = log.game().all_events(crate::games::Viewer::Hindsight);
            Some((
                (log.seq(), log.entries()),
                super::super::requests::undo::seats_that_can(state),
                log.game().view(crate::games::Viewer::Hindsight),
                history,
                log.notes().all().to_vec(),
                log.notes().played_for().to_vec(),
            ))
        };
        let state = &self.table.state;
        let before = (first_state(state), state.stand_ins(), state.status());
        let people = state
            .people()
            .map(|client| (client.clone(), state.role_of(client)));
        let people: Vec<_> = people.collect();
        self.table.load_again();
        let state = &self.table.state;
        assert_eq!(
            (first_state(state), state.stand_ins(), state.status()),
            before
        );
        if self.chance.below(2) == 0 {
            for (client, role) in people {
                let membership = Membership {
                    seen: None,
                    seated: role == Some(Role::Seated),
                    finished: false,
                };
                self.table
                    .input(Input::Readmit(client, membership))
                    .unwrap();
                self.check_pushes();
            }
        }
    }

    /// Goes on at a new rematch, and back at the finished table if that is called off.
    fn follow_rematch(&mut self) {
        if let Some(meta) = self.table.new_tables.pop() {
            self.previous = Some(std::mem::replace(
                &mut self.table,
                TestTable::from_stored(meta),
            ));
        } else if let Some((to, ended @ TableRequest::RematchEnded { .. })) =
            self.table.notifications.pop()
        {
            self.table = match self.previous.take() {
                Some(previous) => previous,
                None => return,
            };
            assert_eq!(to, self.table.stored.table);
            self.table.store_is_down = false;
            self.table.ok(&person("Server"), ended);
            assert_eq!(self.table.stored.rematch, None);
            self.reached.insert("rematch called off".to_owned());
        } else {
            return;
        }
        self.results_seen.clear();
        self.seats_seen.clear();
        self.table.sent.clear();
        self.table.load_again();
    }

    fn check_pushes(&mut self) {
        let stored = json!(self.table.stored.result());
        for (recipient, push) in std::mem::take(&mut self.table.sent) {
            if push["type"] == "state" {
                self.check_secrets(&recipient, &push);
            }
            let notes = push["notes"]
                .as_array()
                .into_iter()
                .flatten()
                .chain([&push]);
            self.reached
                .extend(notes.filter_map(|note| Some(note["note"].as_str()?.to_owned())));
            if let Some((client, result)) = recipient.person().zip(push.get("result")) {
                assert!(
                    result.is_null() || *result == stored,
                    "{result} is not {stored}"
                );
                self.results_seen.insert(client.id(), result.clone());
            }
        }
        let Some(result) = self.table.stored.result() else {
            if self.table.state.status() == Status::Playing
                && self.table.stored.rematch_of.is_some()
            {
                self.reached.insert("rematch started".to_owned());
            }
            return;
        };
        for client in self.table.state.people() {
            assert_eq!(self.results_seen[&client.id()], stored);
        }
        let seats = &self.table.stored.seats;
        let place = |seat: Seat| result.places[seat.index()].unwrap();
        let last_of_those_who_stayed = seats.taken().minus(result.forfeits).iter().map(place).max();
        assert!(seats.resigned().minus(result.forfeits).is_empty());
        assert!(
            result
                .forfeits
                .iter()
                .all(|seat| Some(place(seat)) > last_of_those_who_stayed)
        );
        if !result.reason.is_called_off() {
            let first: SeatSet = seats
                .taken()
                .iter()
                .filter(|seat| place(*seat) == 1)
                .collect();
            assert!(first == result.winners && first.intersection(result.forfeits).is_empty());
        }
        self.reached
            .insert(stored["reason"].as_str().unwrap().to_owned());
    }

    /// A state is for a seat that its recipient plays, and has no other seat's cards.
    fn check_secrets(&mut self, recipient: &Recipient, state: &Value) {
        let seat: Option<Seat> = serde_json::from_value(state["seat"].clone()).unwrap();
        match (recipient, seat) {
            (Recipient::Bot(own), _) => assert_eq!(seat, Some(*own)),
            (Recipient::Person(client), Some(seat)) => {
                // Only the seats that a player had at the start, as in pass and play, can be several.
                let seen = self.seats_seen.entry(client.player());
                let own = self.table.stored.seats.seats_of(client.player());
                assert!(seen.or_insert(own).contains(seat));
                assert!(
                    self.table
                        .stored
                        .seats
                        .seats_of(client.player())
                        .contains(seat)
                );
                assert!(
                    self.table
                        .state
                        .presence
                        .seats_connected_by(client)
                        .contains(seat)
                );
            }
            (Recipient::Person(_), None) => assert_eq!(state["legal"], json!([])),
        }
        let players = state["view"]["players"]
            .as_array()
            .filter(|_| state["result"].is_null());
        for player in players.into_iter().flatten() {
            assert_eq!(
                player["hand"].is_object(),
                player["seat"] == state["seat"],
                "{state}"
            );
            self.reached.insert("hands".to_owned());
        }
    }

    /// Each seat that a running game waits for has somebody to play it, or soon can have.
    fn check_that_somebody_is_awaited(&self) {
        let state = &self.table.state;
        let Some(log) = state
            .running_log()
            .filter(|_| !state.is_paused() && !self.table.is_unloaded)
            .filter(|_| state.controls.pause.is_none())
        else {
            return;
        };
        let played = state
            .presence
            .connected_seats()
            .union(state.presence.bot_seats());
        for seat in log.game().due().minus(played).iter() {
            let host_is_here = state
                .people()
                .any(|client| state.seats.is_host(client.player()));
            let host_can_call = state.settings.absent == Absent::Wait
                && (host_is_here
                    || super::super::requests::host::replacement_for_absent_host(state).is_some());
            let stand_in_is_due = super::super::requests::stand_in::due_at(state, seat).is_some();
            assert!(
                state.clock.deadline().is_some() || stand_in_is_due || host_can_call,
                "{}",
                self.table.info()
            );
        }
    }
}

#[test]
fn whatever_people_do_a_table_has_one_result_keeps_its_secrets_and_goes_on() {
    let mut reached = BTreeSet::new();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut model = Model::new(seed);
        model.check_pushes();
        (0..INPUTS_PER_SEED).for_each(|_| model.step());
        reached.append(&mut model.reached);
    }
    let wanted = [
        "aborted",
        "banned",
        "forfeited",
        "paused",
        "seat_given",
        "undone",
        "unpaused",
        "goal",
        "hands",
        "rematch called off",
        "rematch started",
        "resignation",
        "resigned",
        "returned",
        "stand_in",
        "timed_out",
        "unloaded",
    ];
    assert_eq!(
        Vec::from_iter(wanted.into_iter().filter(|case| !reached.contains(*case))),
        [""; 0]
    );
}
