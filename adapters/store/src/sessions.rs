//! The admin sessions that have been signed out of, for every replica to see.

use crate::{Error, Store, days_ago, on_pool};

/// A session lasts less than a day.
const MEMORY_DAYS: u32 = 2;

impl Store {
    /// Notes that the session with this random `id` has ended.
    pub async fn end_session(&self, id: &[u8]) -> Result<(), Error> {
        let end = || async {
            on_pool!(self, |pool| {
                let mut transaction = pool.begin().await?;
                let old = sqlx::query("DELETE FROM ended_sessions WHERE day < $1");
                old.persistent(false)
                    .bind(days_ago(MEMORY_DAYS))
                    .execute(&mut *transaction)
                    .await?;
                let new = sqlx::query(
                    "INSERT INTO ended_sessions (id, day) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                );
                new.persistent(false).bind(id).bind(days_ago(0)).execute(&mut *transaction).await?;
                transaction.commit().await
            })
        };
        self.with_schema(end).await
    }

    /// Whether any replica has ended the session.
    pub async fn has_session_ended(&self, id: &[u8]) -> Result<bool, Error> {
        let find = || async {
            on_pool!(self, |pool| {
                let mut transaction = pool.begin().await?;
                let query = sqlx::query("SELECT day FROM ended_sessions WHERE id = $1");
                let found =
                    query.persistent(false).bind(id).fetch_optional(&mut *transaction).await?;
                transaction.commit().await.map(|()| found.is_some())
            })
        };
        self.with_schema(find).await
    }
}
