//! Several nodes on real PostgreSQL and NATS servers. docs/cluster.md has the command.

mod across_nodes;
mod connecting;
mod copying;
mod deploys;
mod devices;
mod failovers;
mod failovers_under_play;
mod failures;
mod game_night;
mod killed_migration;
mod measurements;
mod proxy;
mod pruning;
mod quick;
mod rematch;
mod services;
mod silences;
mod standby;
mod startup;
mod tls;
mod tournaments;
mod upgrade;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use services::Services;

use crate::support::*;

/// The nodes stop before the services do.
pub struct Cluster {
    pub nodes: Vec<Server>,
    services: Services,
}

impl Cluster {
    pub fn of(nodes: usize, flags: &[&str]) -> Self {
        let services = Services::start(&[]);
        let (database, nats) = (services.database(), services.nats());
        let flags = [&["--db", &database, "--nats", &nats], flags].concat();
        Self {
            nodes: (0..nodes).map(|_| Server::with(&flags)).collect(),
            services,
        }
    }

    /// A started game that node 0 owns, with Ada and Bo connected to the nodes given.
    fn two_player_game(&self, settings: Value, [at_ada, at_bo]: [usize; 2]) -> (Client, Client) {
        let mut creator = self.nodes[0].player("Ada");
        let table = creator.create(settings);
        let mut ada = self.nodes[at_ada].returning(Transport::Tcp, &creator.token());
        let mut bo = self.nodes[at_bo].player_on(Transport::WebSocket, "Bo");
        ada.join(&table);
        bo.join(&table);
        ada.start();
        (ada, bo)
    }

    fn sql(&self, sql: &str) {
        let mut psql = copying::psql(&self.services.database());
        let output = psql.args(["--command", sql]).output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    }

    /// How many messages a node has sent to NATS, and how many it has been sent.
    fn messages_from_and_to(&self, node: usize) -> [u64; 2] {
        let log = self.nodes[node].log();
        let id = log
            .lines()
            .find_map(|line| line.split_once("this is node "))
            .unwrap()
            .1;
        let mut monitor = TcpStream::connect(("127.0.0.1", self.services.ports[2])).unwrap();
        monitor.write_all(b"GET /connz HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        monitor.read_to_string(&mut response).unwrap();
        let report: Value =
            serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
        let mut connections = report["connections"].as_array().unwrap().iter();
        let own = connections.find(|connection| connection["name"] == format!("parlor {id}"));
        ["in_msgs", "out_msgs"].map(|count| own.unwrap()[count].as_u64().unwrap())
    }
}

/// Sends a request until the answer is not `unavailable`, as the protocol tells clients to.
#[track_caller]
fn retry_while_unavailable(client: &mut Client, kind: &str, fields: Value) -> Value {
    let mut reply = Value::Null;
    eventually(&format!("{kind} is available"), || {
        reply = client.request(kind, fields.clone());
        reply["code"] != "unavailable"
    });
    reply
}

/// Plays the move that follows the state `seq`, whatever else is pushed meanwhile.
#[track_caller]
fn play_from(client: &mut Client, seq: u64) {
    let state = client.push_where("state", |state| state["seq"] == seq);
    let act = ActionPicker::new(seq).answer(&state);
    let mut reply = client.request("act", act.clone());
    if reply["code"] == "unavailable" {
        reply = retry_while_unavailable(client, "act", act);
        // An earlier try may have been stored, though its reply was lost.
        if reply["code"] == "stale" {
            return;
        }
    }
    assert_eq!(reply["seq"], seq + 1, "{reply}");
}

/// Tests of failures must not see a bot stand in.
const LONG_GRACE: [&str; 2] = ["--grace", "1h"];
const RETRY_DELAY: Duration = Duration::from_millis(20);
