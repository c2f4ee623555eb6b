//! `link` and `sign_out_others`: letting another device be this player, and ending that.

use crate::net::Services;
use crate::protocol::request::Link;
use crate::protocol::{Done, ErrorReason, Failure, LinkKind, PlayerId, Reply, Token};

/// `token` is the connection's. One that has been signed out cannot let itself back in.
pub async fn link(
    services: &Services,
    player: PlayerId,
    token: Token,
    link: Link,
) -> Result<Reply, Failure> {
    services.links.spend(player)?;
    let kind = match link.lasting {
        Some(true) => LinkKind::Recovery,
        _ => LinkKind::Short,
    };
    let code = services.store.create_link(player, token, kind).await?;
    Ok(Reply::Ok(Done {
        link_code: Some(code.ok_or(ErrorReason::UnknownToken)?.in_groups().into()),
        ..Done::default()
    }))
}

/// `token` is the connection's, which stays.
pub async fn sign_out_others(
    services: &Services,
    player: PlayerId,
    token: Token,
) -> Result<Reply, Failure> {
    services.links.spend(player)?;
    if !services.store.sign_out_others(player, token).await? {
        return Err(ErrorReason::UnknownToken.into());
    }
    services.players.close_signed_out(player).await;
    Ok(Reply::Ok(Done::default()))
}
