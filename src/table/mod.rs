//! Tables. `state` holds the rules of a table, and decides what each input does. `actor` stores
//! each decision, tells the clients and sets the timer. `Tables` finds a table's actor.

mod actor;
mod arbiters;
mod audience;
mod balance;
mod command;
mod deadlines;
mod directory;
mod followers;
mod idle_time;
mod invitations;
mod listing;
mod loading;
mod rematch;
mod remote;
mod settings;
mod spectators;
mod state;
mod tables;
mod turn_updates;

pub use arbiters::Arbiters;
pub use command::{AddedBot, Command, TableRequest, Target};
pub use deadlines::{expire_regularly, time_out_slow_games};
pub use listing::Listing;
pub use rematch::request_rematch;
pub use remote::RemoteTables;
pub use settings::{new_settings, table_size};
pub use tables::{Tables, TablesSetup};
