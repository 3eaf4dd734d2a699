//! Why the database did not do as asked.

use sqlx::migrate::MigrateError;

/// Why the database did not do as asked. No message holds a password.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The address cannot be read.
    #[error("the address must be postgres://USER:PASSWORD@HOST:PORT/DATABASE or sqlite:PATH")]
    BadUrl,
    /// The password has a character that ends its part of the address.
    #[error("the password has a #, / or ? in it; write these as %23, %2F and %3F")]
    UnescapedPassword,
    /// Waiting will not help: the login, the database or its schema is wrong.
    #[error("the database refused: {0}")]
    Refused(String),
    /// It may work later.
    #[error("the database is unreachable: {0}")]
    Unreachable(String),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let sqlx::Error::Database(error) = error else { return without_an_answer(&error) };
        let (code, message) = (error.code().unwrap_or_default(), error.message());
        if code.len() == 5 {
            // Postgres: a refused login, an unknown database or schema, a missing privilege.
            let is_lasting = code.starts_with("28")
                || matches!(&*code, "3D000" | "3F000" | "42501")
                || (code == "08P01" && BOUNCED.iter().any(|words| message.contains(words)));
            return if is_lasting {
                Self::Refused(message.into())
            } else {
                Self::Unreachable(message.into())
            };
        }
        match code.parse().map(|extended: u32| extended & 0xFF) {
            Ok(SQLITE_READ_ONLY | SQLITE_CANNOT_OPEN) => Self::Refused(format!(
                "{message}; this user must be able to write to the file and its folder"
            )),
            Ok(SQLITE_CORRUPT | SQLITE_NOT_A_DATABASE) => Self::Refused(format!(
                "{message}; the file is damaged, so restore it, or move it away to start anew"
            )),
            _ => Self::Unreachable(message.into()),
        }
    }
}

/// PgBouncer has one code for all its errors. These words are in those that last.
const BOUNCED: [&str; 4] =
    ["authentication failed", "no such database", "no such user", "does not exist"];

const SQLITE_READ_ONLY: u32 = 8;
const SQLITE_CORRUPT: u32 = 11;
const SQLITE_CANNOT_OPEN: u32 = 14;
const SQLITE_NOT_A_DATABASE: u32 = 26;

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}

fn without_an_answer(error: &sqlx::Error) -> Error {
    match error {
        sqlx::Error::PoolTimedOut => Error::Unreachable("no connection could be made".into()),
        sqlx::Error::Io(cause) if cause.to_string().contains("certificate") => Error::Unreachable(
            format!("TLS failed ({cause}); a private issuer's certificate goes in SSL_CERT_FILE"),
        ),
        sqlx::Error::Configuration(_) | sqlx::Error::Tls(_) => Error::Refused(error.to_string()),
        _ => Error::Unreachable(error.to_string()),
    }
}

/// Whether a table is missing, as in a database that has come back empty.
pub(crate) fn lacks_schema(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| {
        error.code().is_some_and(|code| code == "42P01")
            || error.message().starts_with("no such table")
    })
}
