//! `hello`: becoming a player, or returning as one.

use std::time::Duration;

use crate::hub::Hub;
use crate::protocol::request::Hello;
use crate::protocol::{Code, Failure, Name, PlayerId, Timestamp, Token, VERSION, Welcome};
use crate::quota::Address;
use crate::store::Player;

/// A return is written down at most this often. It only keeps the player from being pruned.
const VISIT_PRECISION: Duration = Duration::from_secs(3600);

/// `current` is the token of an earlier `hello` on this connection.
pub async fn hello(
    hub: &Hub,
    hello: Hello,
    current: Option<Token>,
    address: Address,
) -> Result<Welcome, Failure> {
    let name = hello.name.as_deref().map(Name::new).transpose()?;
    let sent = hello.token.filter(|token| !token.trim().is_empty());
    let token = sent
        .map(|token| token.parse().map_err(|_| bad_token()))
        .transpose()?
        .or(current);
    let (player, token, tables) = match (token, name) {
        (Some(token), name) => {
            let player = come_back(hub, &token, name).await?;
            let sheets = hub.store.tables_held_by(player.id).await?;
            let tables = hub.lobby.describe(sheets).await?;
            (player, token, tables)
        }
        (None, Some(name)) => {
            hub.new_players.spend(address)?;
            let token = Token::random();
            let player = Player {
                id: PlayerId::random(),
                name,
                token_hash: token.hash(),
                seen_at: Timestamp::now(),
            };
            hub.store.save_player(player.clone()).await?;
            (player, token, Vec::new())
        }
        (None, None) => {
            return Err(Failure::bad_request(
                "hello needs a name, or a token to return with",
            ));
        }
    };
    Ok(Welcome {
        player: player.id,
        name: player.name,
        token,
        protocol: VERSION,
        tables,
        public_url: hub.config.public_url.clone(),
        tcp_port: hub.config.tcp_port,
    })
}

async fn come_back(hub: &Hub, token: &Token, name: Option<Name>) -> Result<Player, Failure> {
    let known = hub.store.find_player(token).await?.ok_or_else(bad_token)?;
    let player = Player {
        name: name.unwrap_or_else(|| known.name.clone()),
        seen_at: Timestamp::now(),
        ..known
    };
    if player.name != known.name {
        hub.store.save_player(player.clone()).await?;
    } else if known.seen_at < Timestamp::ago(VISIT_PRECISION) {
        hub.store.save_player(player.clone());
    }
    Ok(player)
}

fn bad_token() -> Failure {
    Failure::new(
        Code::BadToken,
        "no player has this token: check it, or come in with only a name",
    )
}
