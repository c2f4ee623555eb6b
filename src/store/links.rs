//! Link codes. A player has at most one of each kind, and only its hash is stored.

use super::database::Param::{self, Blob, Int, MaybeInt, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::players::{self, Player};
use super::tokens;
use crate::protocol::{LinkCode, LinkKind, PlayerId, Timestamp, Token};

const SHORT_CODE_MILLIS: i64 = 10 * 60 * 1000;

fn lasting(kind: LinkKind) -> Param<'static> {
    Int((kind == LinkKind::Recovery).into())
}

/// Replaces the player's code of this kind. Returns `None` if the asking token has ended.
pub fn create(
    db: &mut dyn Sql,
    player: PlayerId,
    asking: &Token,
    kind: LinkKind,
    now: Timestamp,
) -> StoreResult<Option<LinkCode>> {
    if !tokens::mark_used(db, player, asking, now)? {
        return Ok(None);
    }
    delete(db, player, kind)?;
    let expires_at = MaybeInt((kind == LinkKind::Short).then_some(now.0 + SHORT_CODE_MILLIS));
    let sql = "INSERT INTO link_codes (hash, player, lasting, expires_at) VALUES ($1, $2, $3, $4)
               ON CONFLICT (hash) DO NOTHING";
    // Another player may have the same short code.
    loop {
        let code = LinkCode::random(kind);
        let (hash, player) = (code.hash(), Text(player.as_str()));
        if db.execute(sql, &[Blob(&hash), player, lasting(kind), expires_at])? > 0 {
            return Ok(Some(code));
        }
    }
}

pub fn find_owner(
    db: &mut dyn Sql,
    code: &LinkCode,
    now: Timestamp,
) -> StoreResult<Option<Player>> {
    let sql = "SELECT id, name, seen_at FROM link_codes JOIN players ON id = player
               WHERE hash = $1 AND (expires_at IS NULL OR expires_at > $2)";
    let row = db.query_one(sql, &[Blob(&code.hash()), Int(now.0)])?;
    row.as_ref().map(Player::from_row).transpose()
}

/// Gives the code's player a new token. Returns `None` if the code is no longer that player's.
pub fn redeem(
    db: &mut dyn Sql,
    player: PlayerId,
    code: &LinkCode,
    now: Timestamp,
) -> StoreResult<Option<Token>> {
    // The code is read again under this lock, because another node may have just used it.
    players::mark_seen(db, player, now)?;
    if find_owner(db, code, now)?.is_none_or(|owner| owner.id != player) {
        return Ok(None);
    }
    if code.kind() == LinkKind::Short {
        delete(db, player, LinkKind::Short)?;
    }
    let token = Token::random();
    tokens::make_room(db, player)?;
    tokens::insert(db, player, &token, now)?;
    Ok(Some(token))
}

/// Ends the player's other tokens, and the short code, which could become one. Returns false, and
/// ends nothing, if `kept` has ended itself.
pub fn sign_out_others(
    db: &mut dyn Sql,
    player: PlayerId,
    kept: &Token,
    now: Timestamp,
) -> StoreResult<bool> {
    if !tokens::mark_used(db, player, kept, now)? {
        return Ok(false);
    }
    delete(db, player, LinkKind::Short)?;
    tokens::delete_others(db, player, kept)?;
    Ok(true)
}

fn delete(db: &mut dyn Sql, player: PlayerId, kind: LinkKind) -> StoreResult<()> {
    let sql = "DELETE FROM link_codes WHERE player = $1 AND lasting = $2";
    db.execute(sql, &[Text(player.as_str()), lasting(kind)])
        .map(drop)
}
