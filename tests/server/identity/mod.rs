//! Who a connection is: link codes, signing out, and servers for members only.

mod devices;
mod guesses;
mod members;

use std::sync::Barrier;

use crate::support::*;

/// Its messages are not checked against release 1's schema, which has no `forbidden`.
pub fn members_only(flags: &[&str]) -> Server {
    let mut server = Server::with(&[&["--join-code", "Tuesday"], flags].concat());
    server.schemas = Schemas::CurrentOnly;
    server
}

impl Server {
    /// A new player who knows the join code of `members_only`.
    pub fn member(&self, name: &str) -> Client {
        let hello = json!({"name": name, "join_code": "tuesday"});
        self.connect(Transport::Tcp).hello(hello)
    }

    /// A new connection of the player who has this link code.
    #[track_caller]
    pub fn linked(&self, code: &str) -> Client {
        let hello = json!({"link_code": code});
        self.connect(Transport::WebSocket).hello(hello)
    }

    /// What a new connection gets for this `hello`.
    #[track_caller]
    pub fn answer_to(&self, hello: Value) -> String {
        self.connect(Transport::Tcp).answer_to(hello)
    }

    #[track_caller]
    pub fn knows(&self, token: &str) -> bool {
        self.answer_to(json!({"token": token})) == "welcome"
    }

    #[track_caller]
    pub fn assert_has_no_link(&self, code: &str) {
        let answer = self.answer_to(json!({"link_code": code}));
        assert_eq!(answer, "unknown_link_code");
    }
}

impl Client {
    /// `welcome`, or the reason of the error.
    #[track_caller]
    pub fn answer_to(&mut self, hello: Value) -> String {
        let reply = self.request("hello", hello);
        let answer = reply["reason"].as_str().or(reply["type"].as_str());
        answer.unwrap().to_owned()
    }

    #[track_caller]
    pub fn short_code(&mut self) -> String {
        self.link_code(json!({}))
    }

    #[track_caller]
    pub fn recovery_code(&mut self) -> String {
        self.link_code(json!({"lasting": true}))
    }

    #[track_caller]
    fn link_code(&mut self, fields: Value) -> String {
        let reply = self.ok("link", fields);
        reply["link_code"].as_str().unwrap().to_owned()
    }
}

/// Runs `act` for all clients at the same moment.
pub fn at_once<T: Send>(clients: &mut [Client], act: impl Fn(&mut Client) -> T + Sync) -> Vec<T> {
    let (barrier, act) = (&Barrier::new(clients.len()), &act);
    std::thread::scope(|scope| {
        let threads = clients.iter_mut().map(|client| {
            scope.spawn(move || {
                barrier.wait();
                act(client)
            })
        });
        let threads: Vec<_> = threads.collect();
        let results = threads.into_iter().map(|thread| thread.join().unwrap());
        results.collect()
    })
}

/// Two connections to each of `servers` race for each of several codes.
pub fn assert_a_race_has_one_winner(servers: [&Server; 2]) {
    let mut ada = servers[0].player("Ada");
    let mut racers = [0, 1, 0, 1].map(|index| servers[index].connect(Transport::Tcp));
    for _ in 0..6 {
        let hello = json!({"link_code": ada.short_code()});
        let mut answers = at_once(&mut racers, |racer| racer.answer_to(hello.clone()));
        answers.retain(|answer| answer != "unknown_link_code");
        assert_eq!(answers, ["welcome"]);
    }
}

/// Links 20 more devices to one player, while the first two stay in use.
pub fn assert_the_least_recently_used_token_ends(server: &Server) {
    let mut laptop = server.player("Ada");
    let code = laptop.recovery_code();
    let link = || {
        // Uses are told apart by their millisecond.
        let began = std::time::Instant::now();
        eventually("time has passed", || began.elapsed().as_millis() >= 2);
        server.linked(&code).token()
    };
    let mut tokens = vec![laptop.token(), link(), link(), link()];
    laptop.short_code();
    assert!(server.knows(&tokens[1]));
    tokens.extend((4..21).map(|_| link()));
    let ended: Vec<_> = (0..21).filter(|at| !server.knows(&tokens[*at])).collect();
    assert_eq!(ended, [2]);
}
