//! Black-box tests: the real binary, on real sockets and a real database.

mod arena;
mod bot_kit;
mod errors;
mod inspect;
mod lobby;
mod playing;
mod seating;
mod support;
mod telnet;
