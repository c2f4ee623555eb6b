//! What a database and a role must offer. Each check returns what is wrong, with its remedy.

use super::connection::Postgres;
use crate::store::error::StoreResult;

/// SQL_ASCII converts nothing, so it keeps any text.
pub fn wrong_encoding(db: &mut Postgres) -> StoreResult<Option<String>> {
    let sql = "SELECT name FROM current_setting('server_encoding') AS name
               WHERE name NOT IN ('UTF8', 'SQL_ASCII')";
    Ok(first_column(db, sql, None)?.pop().map(|encoding| {
        format!(
            "its encoding is {encoding}, which cannot hold every name. Make one with \
             `createdb --encoding UTF8 --template template0`, and move any games there with pg_dump"
        )
    }))
}

/// Looks only at those of `relations` that exist.
pub fn missing_grants(db: &mut Postgres, relations: &[&str]) -> StoreResult<Option<String>> {
    let sql = "SELECT name FROM unnest($1::text[]) AS name JOIN pg_class ON oid = to_regclass(name)
               WHERE NOT CASE relkind
                   WHEN 'S' THEN has_sequence_privilege(oid, 'USAGE, UPDATE')
                   WHEN 'v' THEN has_table_privilege(oid, 'SELECT')
                   ELSE has_table_privilege(oid, 'SELECT') AND has_table_privilege(oid, 'INSERT')
                       AND has_table_privilege(oid, 'UPDATE') AND has_table_privilege(oid, 'DELETE')
               END ORDER BY name";
    let names = first_column(db, sql, Some(relations))?;
    if names.is_empty() {
        return Ok(None);
    }
    Ok(Some(format!(
        "the role {} may not use {}. Connect as their owner, or grant it SELECT, INSERT, UPDATE \
         and DELETE on all tables, and USAGE on all sequences",
        role(db)?,
        names.join(", ")
    )))
}

pub fn cannot_migrate(db: &mut Postgres, relations: &[&str]) -> StoreResult<Option<String>> {
    let role = role(db)?;
    let sql = "SELECT DISTINCT relowner::regrole::text
               FROM unnest($1::text[]) AS name JOIN pg_class ON oid = to_regclass(name)
               WHERE NOT pg_has_role(relowner, 'USAGE')";
    if let Some(owner) = first_column(db, sql, Some(relations))?.pop() {
        return Ok(Some(format!(
            "its tables must be migrated, and the role {role} does not own them. Start once as \
             the role {owner}"
        )));
    }
    let sql = "SELECT quote_ident(current_database())
               WHERE has_schema_privilege(current_schema(), 'CREATE') IS NOT TRUE";
    Ok(first_column(db, sql, None)?.pop().map(|database| {
        format!(
            "the role {role} may not create tables in it. Run `ALTER DATABASE {database} OWNER TO \
             {role}`, or grant it USAGE and CREATE on a schema in its search_path"
        )
    }))
}

fn role(db: &mut Postgres) -> StoreResult<String> {
    Ok(first_column(db, "SELECT quote_ident(current_user)", None)?.concat())
}

fn first_column(db: &mut Postgres, sql: &str, names: Option<&[&str]>) -> StoreResult<Vec<String>> {
    let rows = match names {
        Some(names) => db.query_values(sql, &[&names])?,
        None => db.query_values(sql, &[])?,
    };
    rows.iter().map(|row| Ok(row.text(0)?.to_owned())).collect()
}
