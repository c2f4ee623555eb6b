//! Telnet's options and its Synch.

use std::io::Read;

use socket2::SockRef;

use super::Terminal;
use crate::support::Server;

const IAC: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WONT: u8 = 252;
const WILL: u8 = 251;
const DATA_MARK: u8 = 242;
const TERMINAL_TYPE: u8 = 24;

impl Terminal {
    /// Sends `bytes`, and returns the negotiation that answers them.
    fn negotiate(&mut self, bytes: &[u8]) -> Vec<u8> {
        assert_eq!(self.ask_raw(bytes), "");
        self.negotiation.replace(Vec::new()).unwrap()
    }
}

fn negotiating(server: &Server) -> Terminal {
    let mut ada = Terminal::named(server, "Ada");
    ada.ask("");
    ada.negotiation = Some(Vec::new());
    ada
}

#[test]
fn every_unknown_option_is_refused_and_a_refusal_gets_no_answer() {
    let server = Server::start();
    let mut ada = negotiating(&server);
    let unknown = (0..=u8::MAX).filter(|option| ![0, 6, 31].contains(option));
    let for_all = |verb| Vec::from_iter(unknown.clone().flat_map(|option| [IAC, verb, option]));
    assert_eq!(ada.negotiate(&for_all(DO)), for_all(WONT));
    assert_eq!(ada.negotiate(&for_all(WILL)), for_all(DONT));
    assert_eq!(
        ada.negotiate(&[for_all(DONT), for_all(WONT)].concat()),
        [0; 0]
    );
    assert_eq!(
        ada.negotiate(&[IAC, WILL, 31, IAC, WILL, 31]),
        [IAC, DO, 31]
    );
}

#[test]
fn a_flood_of_requests_gets_a_bounded_answer() {
    let server = Server::start();
    let mut ada = negotiating(&server);
    for request in [[IAC, DO, TERMINAL_TYPE], [IAC, DO, 6]] {
        assert_eq!(ada.negotiate(&request.repeat(30_000)).len(), 512 * 3);
    }
}

#[test]
fn a_request_before_the_first_line_is_answered_after_the_greeting() {
    let server = Server::start();
    let mut ada = Terminal::connect(&server);
    ada.send([IAC, DO, TERMINAL_TYPE]);
    ada.read_until("What is your name?");
    let mut answer = [0; 3];
    ada.socket.read_exact(&mut answer).unwrap();
    assert_eq!(answer, [IAC, WONT, TERMINAL_TYPE]);
}

#[test]
fn a_program_gets_no_negotiation() {
    let server = Server::start();
    for line in [r#"{"type":"ping"}"#, r#"{"model":"dance"}"#] {
        let mut program = Terminal::connect(&server);
        let request = [
            &[IAC, DO, TERMINAL_TYPE, IAC, DO, 6],
            line.as_bytes(),
            b"\n",
        ]
        .concat();
        program.send(request.repeat(2));
        (program.socket.get_ref().shutdown(std::net::Shutdown::Write)).unwrap();
        let mut answers = String::new();
        program.socket.read_to_string(&mut answers).unwrap();
        assert_eq!(
            answers.lines().filter(|line| line.starts_with('{')).count(),
            2
        );
    }
}

/// Clients differ in which byte they make urgent. The server is stopped meanwhile, so that all
/// arrives before its first read, and nothing comes later to wake it.
#[test]
fn a_synch_leaves_the_line_whole() {
    let server = Server::start();
    let mut ada = negotiating(&server);
    for (urgent, rest) in [(&[IAC][..], &[DATA_MARK][..]), (&[IAC, DATA_MARK], &[])] {
        server.signal("STOP");
        ada.send("si");
        let socket = SockRef::from(ada.socket.get_ref());
        socket.send_out_of_band(urgent).unwrap();
        ada.send([rest, b"ze\r\n"].concat());
        server.signal("CONT");
        assert_eq!(
            ada.line().unwrap(),
            "The screen has 80 columns and 24 rows."
        );
    }
}

#[test]
fn a_subnegotiation_that_never_ends_takes_one_line() {
    let server = Server::start();
    let mut ada = negotiating(&server);
    assert_eq!(ada.negotiate(b"\xff\xfa\x18\0xterm\r\n"), [0; 0]);
    ada.expect("size", "80 columns");
}
