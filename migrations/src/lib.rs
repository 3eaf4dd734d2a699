//! Rollwright's database migrations, embedded. Never edit one that has been released.
//!
//! They are listed by hand: sqlx's `migrate!` would build sqlx and SQLite a second time.

use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// The migrations for Postgres.
pub fn postgres() -> Migrator {
    migrator(&[
        ("usage", include_str!("../postgres/0001_usage.sql")),
        ("days", include_str!("../postgres/0002_days.sql")),
    ])
}

/// The migrations for SQLite.
pub fn sqlite() -> Migrator {
    migrator(&[
        ("usage", include_str!("../sqlite/0001_usage.sql")),
        ("days", include_str!("../sqlite/0002_days.sql")),
    ])
}

/// Numbers the named scripts from 1.
fn migrator(scripts: &[(&'static str, &'static str)]) -> Migrator {
    let migrations = (1..).zip(scripts).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // During a rolling upgrade, an older replica finds migrations that it does not know.
    migrator.set_ignore_missing(true);
    migrator
}
