//! Carries a `rematch` request to the two tables that it concerns: the finished one, and the new.
//!
//! It runs on the client's own node, because a client of another node is known there at one table only.

use std::sync::Arc;

use super::{Command, TableRequest, Tables};
use crate::client::Responder;
use crate::protocol::request::Rematch;
use crate::protocol::{Done, Reply};
use crate::store::StoredRematch;

pub async fn request_rematch(tables: Arc<Tables>, responder: Responder, request: Rematch) {
    let finished = request.table;
    let existing = match tables.store.find_rematch(finished).await {
        Err(error) => return responder.refuse(error),
        Ok(StoredRematch::None) => None,
        Ok(StoredRematch::Exists(rematch)) => Some(rematch),
        // The finished table has not heard yet, or the server stopped before it did.
        Ok(StoredRematch::Gone(rematch)) => {
            tables.notify(finished, TableRequest::RematchEnded { rematch, by: None });
            None
        }
    };
    if request.cancel == Some(true) {
        return match existing {
            Some(rematch) => tables.send(
                rematch,
                Command::Request(responder, TableRequest::CancelRematch),
            ),
            None => responder.reply(Reply::Ok(Done::default())),
        };
    }
    if request.sit != Some(true) {
        return tables.send(finished, Command::Request(responder, TableRequest::Rematch));
    }
    let (client, own_tables) = (responder.client().clone(), tables.clone());
    let then_accept = Responder::on_behalf_of(client, move |reply| match reply {
        Reply::Ok(Done {
            table: Some(rematch),
            ..
        }) => {
            own_tables.send(
                rematch,
                Command::Request(responder, TableRequest::AcceptRematch),
            );
        }
        refusal => responder.reply(refusal),
    });
    tables.send(
        finished,
        Command::Request(then_accept, TableRequest::OfferRematch),
    );
}
