//! A game of Catan that goes on for as long as a test likes.

use super::{Client, Schemas, Server, Value, json};

const OFFERS_PER_TURN: usize = 10;

/// One player has both seats, and does nothing but roll, make offers and end the turn.
pub struct LongGame {
    pub player: Client,
    /// All that seat 0 has been told of.
    pub events: Vec<Value>,
    /// The state of the seat that must act.
    state: Value,
}

impl LongGame {
    pub fn start(server: &Server) -> Self {
        let mut player = server.player("Ada");
        player.schemas = Schemas::Unchecked;
        let options = json!({"max_turns": 5000, "discard_limit": 20});
        player.start_solo_game(json!({"game": "catan", "seats": 2, "options": options}));
        let (events, state) = Default::default();
        let mut game = Self {
            player,
            events,
            state,
        };
        game.read_states();
        game
    }

    pub fn with_events(server: &Server, count: usize) -> Self {
        let mut game = Self::start(server);
        while game.events.len() < count {
            game.play_a_move();
        }
        game
    }

    pub fn table(&self) -> String {
        self.player.table.clone()
    }

    pub fn seat_on_turn(&self) -> Value {
        self.state["seat"].clone()
    }

    pub fn is_over(&self) -> bool {
        !self.state["result"].is_null()
    }

    /// Returns the new `seq`.
    pub fn play_a_move(&mut self) -> u64 {
        let (view, seat) = (&self.state["view"], &self.state["seat"]);
        let actions = match view["phase"].as_str().unwrap() {
            "roll" => vec![json!({"do": "roll"})],
            "main" => {
                let hand = view["players"][seat.as_u64().unwrap() as usize]["hand"].as_object();
                let held = hand.unwrap().iter().find(|(_, count)| **count != 0);
                let offer = held.map(|(give, _)| {
                    let get = if give == "ore" { "wool" } else { "ore" };
                    json!({"do": "offer", "give": {give: 1}, "get": {get: 1}})
                });
                let offers = offer.into_iter().cycle().take(OFFERS_PER_TURN);
                offers.chain([json!({"do": "end_turn"})]).collect()
            }
            _ => vec![self.state["legal"][0].clone()],
        };
        let act = json!({"seat": seat, "actions": actions});
        let reply = self.player.ok("act", act);
        self.read_states();
        reply["seq"].as_u64().unwrap()
    }

    pub fn resign(&mut self) {
        self.player.ok("resign", json!({"seat": 0}));
    }

    fn read_states(&mut self) {
        let states = [(); 2].map(|()| self.player.push("state"));
        self.player.pushes.clear();
        self.events
            .extend_from_slice(states[0]["events"].as_array().unwrap());
        let due = states[0]["due"][0].as_u64().unwrap_or(0);
        self.state = states[due as usize].clone();
    }
}
