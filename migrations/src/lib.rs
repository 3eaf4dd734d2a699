//! Rollwright's database migrations, embedded. Never edit one that has been released.

use sqlx::migrate::Migrator;

/// The migrations for Postgres.
pub fn postgres() -> Migrator {
    tolerant(sqlx::migrate!("./postgres"))
}

/// The migrations for SQLite.
pub fn sqlite() -> Migrator {
    tolerant(sqlx::migrate!("./sqlite"))
}

/// During a rolling upgrade, an older replica finds migrations that it does not know.
fn tolerant(mut migrator: Migrator) -> Migrator {
    migrator.set_ignore_missing(true);
    migrator
}
