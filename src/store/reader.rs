//! The thread that runs queries, so that they hold up neither an arbiter nor a commit.

use std::sync::mpsc::{self, Receiver, Sender};

use tokio::sync::oneshot;

use super::database::Sql;

type Task = Box<dyn FnOnce(&mut dyn Sql) + Send>;

pub enum Query {
    Run(Task),
    /// The sender is dropped once the connection is closed.
    Close(oneshot::Sender<()>),
}

pub fn start(db: Box<dyn Sql>) -> std::io::Result<Sender<Query>> {
    let (sender, queries) = mpsc::channel();
    let thread = std::thread::Builder::new().name("store-reader".to_owned());
    thread.spawn(move || run(db, &queries))?;
    Ok(sender)
}

fn run(mut db: Box<dyn Sql>, queries: &Receiver<Query>) {
    for query in queries {
        match query {
            Query::Run(task) => task(db.as_mut()),
            Query::Close(done) => return drop((db, done)),
        }
    }
}
