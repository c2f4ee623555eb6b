use super::messages::{Game, Message, Player, Response};
use crate::support::{Connection, Server, Value, json};

pub struct ClassicClient {
    pub connection: Connection,
    pub id: u8,
    game: Option<Game>,
    /// How many `game` messages have come.
    pub games_received: usize,
    last_was_a_game: bool,
}

impl ClassicClient {
    pub fn tcp(server: &Server) -> Self {
        Self::on(Connection::tcp(server.tcp_port))
    }

    pub fn websocket(server: &Server) -> Self {
        Self::on(Connection::websocket(server.classic_port, "/"))
    }

    pub fn on(connection: Connection) -> Self {
        Self {
            connection,
            id: u8::MAX,
            game: None,
            games_received: 0,
            last_was_a_game: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.game.as_ref().expect("no game has come yet")
    }

    pub fn me(&self) -> &Player {
        self.game().player(self.id)
    }

    pub fn send(&mut self, model: &str, attributes: Value) {
        let message = json!({"model": model, "attributes": attributes});
        self.connection.send(&message.to_string());
    }

    pub fn control(&mut self, command: &str) {
        self.send("control", json!({"command": command}));
    }

    pub fn send_array(&mut self, array: Value) {
        self.send("client-response", json!({"response": array}));
    }

    /// Sends bare arrays in one write to a WebSocket, so that they arrive together.
    pub fn send_together(&mut self, arrays: &[Value]) {
        let Connection::WebSocket(socket) = &mut self.connection else {
            panic!("this is not a WebSocket");
        };
        for array in arrays {
            socket.write(array.to_string().into()).unwrap();
        }
        socket.flush().unwrap();
    }

    /// `None` once the connection has closed, and `Some(None)` for a `game`.
    #[track_caller]
    fn try_receive(&mut self) -> Option<Option<Response>> {
        let mut line = self.connection.receive()?;
        // A client that is slow to speak on TCP is first greeted as a person.
        while !line.starts_with('{') && self.game.is_none() {
            line = self.connection.receive()?;
        }
        let follows_a_game = std::mem::take(&mut self.last_was_a_game);
        match serde_json::from_str(&line).unwrap() {
            Message::Game(game) => {
                game.check();
                (self.game, self.last_was_a_game) = (Some(*game), true);
                self.games_received += 1;
                Some(None)
            }
            Message::Response(response) => {
                response.check();
                let needs_a_game = response.code == 1 || response.is_request();
                assert!(follows_a_game || !needs_a_game, "{response:?}");
                Some(Some(response))
            }
        }
    }

    #[track_caller]
    fn receive(&mut self) -> Option<Response> {
        self.try_receive().expect("the connection closed")
    }

    #[track_caller]
    pub fn response(&mut self) -> Response {
        loop {
            if let Some(response) = self.receive() {
                return response;
            }
        }
    }

    /// The next response must have this code. Returns its `additional_info`.
    #[track_caller]
    pub fn expect(&mut self, code: i16) -> String {
        let response = self.response();
        assert_eq!(response.code, code, "{response:?}");
        response.additional_info
    }

    /// The next request, or `None` at the end of the game or the connection. No error may come.
    #[track_caller]
    pub fn try_request(&mut self) -> Option<Response> {
        loop {
            match self.try_receive()? {
                Some(response) if response.is_request() => return Some(response),
                Some(response) => assert_eq!(response.code, 0, "{response:?}"),
                None if self.game().is_over() => return None,
                None => {}
            }
        }
    }

    /// Reads on until a `game` passes `test`, whatever responses come.
    #[track_caller]
    pub fn game_where(&mut self, test: impl Fn(&Game) -> bool) -> &Game {
        while !self.game.as_ref().is_some_and(&test) {
            self.receive();
        }
        self.game()
    }

    /// The same, for a watcher, which must get nothing but `game` messages.
    #[track_caller]
    pub fn watch_until(&mut self, test: impl Fn(&Game) -> bool) -> &Game {
        while !self.game.as_ref().is_some_and(&test) {
            let response = self.receive();
            assert!(response.is_none(), "{response:?}");
        }
        self.game()
    }

    #[track_caller]
    pub fn join(&mut self, name: &str) -> u8 {
        self.join_with(json!({"name": name, "id": -1}))
    }

    #[track_caller]
    pub fn join_at(&mut self, name: &str, table: &str) -> u8 {
        self.join_with(json!({"name": name, "id": -1, "table": table}))
    }

    #[track_caller]
    pub fn join_with(&mut self, attributes: Value) -> u8 {
        self.send("join", attributes);
        self.welcome()
    }

    /// Reads `game`, Id_Ack and `game`.
    #[track_caller]
    pub fn welcome(&mut self) -> u8 {
        self.id = self.expect(1).parse().unwrap();
        assert!(self.receive().is_none(), "a game follows Id_Ack");
        self.id
    }

    /// Answers every request, and returns the last `game`.
    #[track_caller]
    pub fn play_to_the_end(&mut self, strategy: fn(&Self, &Response) -> Value) -> &Game {
        while let Some(request) = self.try_request() {
            self.send_array(strategy(self, &request));
        }
        self.game()
    }
}
