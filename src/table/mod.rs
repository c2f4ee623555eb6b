//! Tables. `state` holds the rules of a table, and decides what each input does. `actor` stores
//! each decision, tells the clients and sets the timer. `Tables` finds a table's actor.

mod actor;
mod audience;
mod command;
mod directory;
mod followers;
mod listing;
mod rematch;
mod remote;
mod spectators;
mod state;
mod tables;

pub use command::{Command, TableRequest};
pub use listing::Listing;
pub use rematch::request_rematch;
pub use remote::RemoteTables;
pub use tables::{Tables, TablesSetup};
