//! Converts between the store's parameters and rows, and those of tokio-postgres.

use bytes::BytesMut;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};

use crate::store::database::{Cell, Param, Row};
use crate::store::error::{StoreError, StoreResult};

/// A parameter of any type that PostgreSQL takes, such as an array.
pub type Value<'a> = &'a (dyn ToSql + Sync);

pub fn to_row(row: &tokio_postgres::Row) -> StoreResult<Row> {
    let cell = |(index, column): (usize, &tokio_postgres::Column)| {
        let cell = match *column.type_() {
            Type::INT8 => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Int)),
            Type::FLOAT8 => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Real)),
            Type::BYTEA => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Blob)),
            _ => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Text)),
        };
        Ok(cell
            .map_err(|error| StoreError::Unreadable(error.to_string()))?
            .unwrap_or(Cell::Null))
    };
    row.columns()
        .iter()
        .enumerate()
        .map(cell)
        .collect::<StoreResult<_>>()
        .map(Row)
}

impl ToSql for Param<'_> {
    fn to_sql(
        &self,
        kind: &Type,
        out: &mut BytesMut,
    ) -> Result<IsNull, Box<dyn std::error::Error + Sync + Send>> {
        match self {
            Self::Int(value) | Self::MaybeInt(Some(value)) => value.to_sql_checked(kind, out),
            // A copy between the engines writes it to columns of any type.
            Self::MaybeInt(None) => Ok(IsNull::Yes),
            Self::Real(value) => value.to_sql_checked(kind, out),
            Self::Text(value) => value.to_sql_checked(kind, out),
            Self::Blob(value) => value.to_sql_checked(kind, out),
        }
    }

    /// Each variant checks for itself.
    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

pub fn to_values<'a>(params: &'a [Param]) -> Vec<Value<'a>> {
    params.iter().map(|param| param as Value).collect()
}
