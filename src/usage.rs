//! `usage`: the admin report, and deleting counts.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use rollwright_store::Filter;

use crate::cli::{Format, Removal, UsageArguments};
use crate::config::Config;

pub(crate) async fn run(arguments: UsageArguments, config: Config) -> Result<ExitCode> {
    let store =
        config.open_store()?.context("DATABASE_URL is off, so nothing has been recorded")?;
    store.migrate().await.context(config.database_name())?;
    let output = match arguments.removal {
        Some(Removal::Prune { older_than }) => {
            format!("Deleted {} row(s).\n", store.prune(older_than).await?)
        }
        Some(Removal::Forget { platform, user_id }) => {
            let secret = config
                .existing_secret()?
                .context("ROLLWRIGHT_SECRET is needed to find a user's rows")?;
            let user = secret.hash_user(&platform.to_lowercase(), user_id.trim());
            format!("Deleted {} row(s).\n", store.forget(user).await?)
        }
        None => {
            let report = store
                .report(Filter::new(
                    arguments.days,
                    arguments.platform.map(|name| name.to_lowercase()),
                ))
                .await?;
            match if arguments.json { Format::Json } else { arguments.format } {
                Format::Table => report.to_string(),
                Format::Json => report.to_json() + "\n",
                Format::Csv => report.to_csv(),
            }
        }
    };
    store.close().await;
    io::stdout().write_all(output.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
