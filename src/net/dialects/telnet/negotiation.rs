//! Agrees on telnet's options. As RFC 854 asks, a request for a change is accepted or refused, and
//! an answer or a request for what already holds gets no reply, so the two sides cannot loop.

use crate::net::dialects::Out;
use crate::net::transport::Signal;
use crate::net::transport::telnet_codes::{
    BINARY, DO, DONT, ECHO, IAC, SUPPRESS_GO_AHEAD, TIMING_MARK, WILL, WINDOW_SIZE, WONT,
};

/// From one line to the next. It is enough to refuse every option in both directions.
const MAX_ANSWERS: usize = 512;

#[derive(Clone, Copy, Default, PartialEq)]
enum Stand {
    #[default]
    Off,
    /// The server has asked, and the client has not answered.
    Asked,
    On,
}

/// It writes nothing before `send`, because a client that has not shown its dialect may be a bot.
#[derive(Default)]
pub struct Negotiation {
    /// What the server does.
    echo: Stand,
    suppress_go_ahead: Stand,
    /// What the client does.
    binary: Stand,
    window_size: Stand,
    has_offered_echo: bool,
    has_asked_for_binary: bool,
    answers: usize,
    unsent: Vec<u8>,
}

impl Negotiation {
    /// Whether the server shows what is typed.
    pub fn echoes(&self) -> bool {
        self.echo == Stand::On
    }

    /// Asks telnet for its window's size, now and whenever it changes.
    pub fn ask_for_size(&mut self) {
        self.ask(DO, WINDOW_SIZE);
    }

    /// Asks telnet, once, to send each key at once and unchanged, and to leave showing it to the
    /// server.
    pub fn offer_echo(&mut self) {
        if !std::mem::replace(&mut self.has_offered_echo, true) {
            self.ask(WILL, ECHO);
            self.ask(WILL, SUPPRESS_GO_AHEAD);
            self.ask_for_binary();
        }
    }

    pub fn read(&mut self, signals: &[Signal]) {
        for signal in signals {
            match *signal {
                Signal::Option { verb, option } => self.on_option(verb, option),
                Signal::MistakenLetter => self.ask_for_binary(),
            }
        }
    }

    pub fn on_line(&mut self) {
        self.answers = 0;
    }

    pub fn send(&mut self, out: &mut Out) {
        out.send_raw(&std::mem::take(&mut self.unsent));
    }

    /// A refusal is final.
    fn ask_for_binary(&mut self) {
        if !std::mem::replace(&mut self.has_asked_for_binary, true) {
            self.ask(DO, BINARY);
        }
    }

    fn ask(&mut self, verb: u8, option: u8) {
        if let Some(stand @ Stand::Off) = self.stand(verb, option) {
            *stand = Stand::Asked;
            self.unsent.extend([IAC, verb, option]);
        }
    }

    /// `yes` is the verb by which the server agrees. `None` if it would not.
    fn stand(&mut self, yes: u8, option: u8) -> Option<&mut Stand> {
        match (yes, option) {
            // Either alone would leave telnet showing each key twice, or unable to edit a line.
            (WILL, ECHO) if self.has_offered_echo => Some(&mut self.echo),
            (WILL, SUPPRESS_GO_AHEAD) if self.has_offered_echo => Some(&mut self.suppress_go_ahead),
            (DO, BINARY) => Some(&mut self.binary),
            (DO, WINDOW_SIZE) => Some(&mut self.window_size),
            _ => None,
        }
    }

    fn on_option(&mut self, verb: u8, option: u8) {
        let (yes, no) = match verb {
            DO | DONT => (WILL, WONT),
            _ => (DO, DONT),
        };
        let wanted = match verb {
            DO | WILL => Stand::On,
            _ => Stand::Off,
        };
        let before = (self.stand(yes, option)).map(|stand| std::mem::replace(stand, wanted));
        let answer = match (before, wanted) {
            // Telnet shows nothing more until this is answered. It is never on, and may be repeated.
            _ if (verb, option) == (DO, TIMING_MARK) => yes,
            (Some(Stand::Off), Stand::On) => yes,
            (Some(Stand::On), Stand::Off) | (None, Stand::On) => no,
            _ => return,
        };
        if self.answers < MAX_ANSWERS {
            self.answers += 1;
            self.unsent.extend([IAC, answer, option]);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn answer(negotiation: &mut Negotiation, verb: u8, option: u8) -> Vec<u8> {
        negotiation.read(&[Signal::Option { verb, option }]);
        std::mem::take(&mut negotiation.unsent)
    }

    fn offering() -> Negotiation {
        let mut negotiation = Negotiation::default();
        negotiation.ask_for_size();
        negotiation.offer_echo();
        negotiation.unsent.clear();
        negotiation
    }

    #[test]
    fn echo_is_refused_until_it_is_offered_and_can_then_be_switched() {
        let refused = answer(&mut Negotiation::default(), DO, ECHO);
        assert_eq!(refused, [IAC, WONT, ECHO]);
        let mut negotiation = offering();
        for (verb, expected, echoes) in [
            (DO, &[][..], true),
            (DO, &[], true),
            (DONT, &[IAC, WONT, ECHO], false),
            (DONT, &[], false),
            (DO, &[IAC, WILL, ECHO], true),
        ] {
            assert_eq!(answer(&mut negotiation, verb, ECHO), expected);
            assert_eq!(negotiation.echoes(), echoes);
        }
    }

    proptest! {
        /// The client breaks the rules: it confirms every answer, as if it were a request.
        #[test]
        fn a_client_that_confirms_every_answer_causes_no_loop(
            requests in prop::collection::vec((WILL..=DONT, 0..=WINDOW_SIZE), 0..100),
        ) {
            let mut negotiation = offering();
            for (verb, option) in requests {
                if let [IAC, reply, _] = answer(&mut negotiation, verb, option)[..]
                    && option != TIMING_MARK
                {
                    let confirmation = match reply {
                        WILL => DO,
                        WONT => DONT,
                        DO => WILL,
                        _ => WONT,
                    };
                    prop_assert_eq!(answer(&mut negotiation, confirmation, option), [0; 0]);
                }
            }
        }
    }
}
