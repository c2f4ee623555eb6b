//! `hello`: becoming a player, or returning as one.

use std::time::Duration;

use crate::limits::Address;
use crate::net::Services;
use crate::protocol::request::Hello;
use crate::protocol::{ErrorReason, Failure, Name, PlayerId, Timestamp, Token, VERSION, Welcome};
use crate::store::Player;

/// A player's `seen_at` is stored at most this often. It only keeps the player from being pruned.
const SEEN_AT_PRECISION: Duration = Duration::from_secs(3600);

/// `current` is the token of an earlier `hello` on this connection.
pub async fn welcome(
    services: &Services,
    hello: Hello,
    current: Option<Token>,
    address: Address,
) -> Result<Welcome, Failure> {
    let name = hello.name.as_deref().map(Name::new).transpose()?;
    let sent = hello.token.filter(|token| !token.trim().is_empty());
    let token = sent
        .map(|token| token.parse().map_err(|_| unknown_token()))
        .transpose()?
        .or(current);
    let (player, token, tables) = match (token, name) {
        (Some(token), name) => {
            let player = resume_player(services, &token, name).await?;
            let metas = services.store.tables_held_by(player.id).await?;
            let tables = services.lobby.describe(metas).await?;
            (player, token, tables)
        }
        (None, Some(name)) => {
            services.new_players.spend(address)?;
            let token = Token::random();
            let player = Player {
                id: PlayerId::random(),
                name,
                token_hash: token.hash(),
                seen_at: Timestamp::now(),
            };
            services.store.save_player(player.clone()).await?;
            (player, token, Vec::new())
        }
        (None, None) => {
            return Err(ErrorReason::NameNeeded.into());
        }
    };
    Ok(Welcome {
        player: player.id,
        name: player.name,
        token,
        protocol: VERSION,
        tables,
        public_url: services.config.public_url.clone(),
        tcp_port: services.config.tcp_port,
        members_only: false,
    })
}

async fn resume_player(
    services: &Services,
    token: &Token,
    name: Option<Name>,
) -> Result<Player, Failure> {
    let known = services
        .store
        .find_player(token)
        .await?
        .ok_or_else(unknown_token)?;
    let player = Player {
        name: name.unwrap_or_else(|| known.name.clone()),
        seen_at: Timestamp::now(),
        ..known
    };
    if player.name != known.name {
        services.store.save_player(player.clone()).await?;
    } else if known.seen_at < Timestamp::ago(SEEN_AT_PRECISION) {
        services.store.save_player(player.clone());
    }
    Ok(player)
}

fn unknown_token() -> Failure {
    ErrorReason::UnknownToken.into()
}
