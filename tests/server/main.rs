//! Black-box tests: the real binary, on real sockets and a real database.

mod admin;
mod arena;
mod bot_kit;
mod classic;
mod cluster;
mod durability;
mod errors;
mod formats;
mod inspect;
mod kills;
mod limits;
mod load;
mod lobby;
mod measurements;
mod misbehaving;
mod notes;
mod operations;
mod playing;
mod presence;
mod refused_databases;
mod rematch;
mod schema;
mod seating;
mod support;
mod telnet;
mod upgrade;
