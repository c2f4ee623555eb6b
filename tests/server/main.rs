//! Black-box tests: the real binary, on real sockets and a real database.

mod arena;
mod errors;
mod inspect;
mod playing;
mod seating;
mod support;
