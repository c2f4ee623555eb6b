//! Shortcuts for starting and playing games.

use super::races::lost_a_race;
use super::{ActionPicker, Client, Server, Transport, Value, json};

impl Server {
    /// A game that has started, with the same player in every seat.
    pub fn solo_game(&self, settings: Value) -> Client {
        let mut host = self.player("Ada");
        host.start_solo_game(settings);
        host
    }

    /// A new connection of the same player, in the same seats.
    pub fn rejoin(&self, transport: Transport, earlier: &Client) -> Client {
        let mut client = self.returning(transport, &earlier.token());
        client.join(&earlier.table);
        client
    }

    /// The `table` push and the `state` push that a new spectator of a started game gets.
    pub fn watch_briefly(&self, spectator: &Client, table: &str) -> (Value, Value) {
        let mut spectator = self.returning(Transport::Tcp, &spectator.token());
        spectator.watch(table);
        (spectator.push("table"), spectator.push("state"))
    }

    /// Plays a whole game, to show that the server still works. Returns the table.
    pub fn play_a_game(&self) -> String {
        let mut player = self.solo_game(super::santorini());
        player.play_to_the_end(1);
        player.table
    }
}

impl Client {
    pub fn start_solo_game(&mut self, settings: Value) {
        let seats = settings["seats"].as_u64().unwrap();
        self.create(settings);
        for seat in 0..seats {
            self.ok("join", json!({"seat": seat}));
        }
        self.pushes.clear();
        self.start();
    }

    /// The next state from `seq` on in which this client may act, or the last of the game.
    #[track_caller]
    pub fn turn_from(&mut self, seq: u64) -> Value {
        loop {
            let state = self.turn();
            if state["seq"].as_u64().unwrap() >= seq {
                return state;
            }
        }
    }

    /// Answers `state` with a random legal action, and returns the next state to answer.
    /// A refusal fails the test, unless the clock or another seat moved first.
    #[track_caller]
    pub fn play_one_move(&mut self, state: &Value, picker: &mut ActionPicker) -> Value {
        let act = picker.answer(state);
        let reply = self.request("act", act.clone());
        if reply["type"] == "ok" {
            return self.turn_from(reply["seq"].as_u64().unwrap());
        }
        assert!(
            lost_a_race(state, &act["action"], &reply, &self.pushes),
            "{act} was legal, and got {reply}"
        );
        self.turn_from(state["seq"].as_u64().unwrap() + 1)
    }

    /// Plays legal actions at random, and returns the last state.
    #[track_caller]
    pub fn play_to_the_end(&mut self, seed: u64) -> Value {
        let (mut picker, mut state) = (ActionPicker::new(seed), self.turn());
        while state["result"].is_null() {
            state = self.play_one_move(&state, &mut picker);
        }
        state
    }

    /// Makes some moves at random, and returns the state that the next would answer.
    #[track_caller]
    pub fn play_moves(&mut self, moves: usize) -> Value {
        let (mut picker, mut state) = (ActionPicker::new(7), self.turn());
        for _ in 0..moves {
            let reply = self.ok("act", picker.answer(&state));
            state = self.turn_from(reply["seq"].as_u64().unwrap());
        }
        state
    }
}
