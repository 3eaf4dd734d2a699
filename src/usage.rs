//! `usage`: the admin report, and deleting counts.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use rollwright_store::{Filter, Store};

use crate::cli::{Format, Removal, UsageArguments};
use crate::config::Config;

/// Their users' ids are numbers.
const BUILT_IN: [&str; 2] = ["discord", "telegram"];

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
            let (platform, user_id) = (platform.trim().to_lowercase(), user_id.trim());
            check_user(&store, &platform, user_id).await?;
            let user = secret.hash_user(&platform, user_id);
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

/// A slip would delete nothing, and look like a user who has no counts.
async fn check_user(store: &Store, platform: &str, id: &str) -> Result<()> {
    if BUILT_IN.contains(&platform) {
        if !id.parse::<u64>().is_ok_and(|number| number.to_string() == id) {
            bail!("a user's id on {platform} is a number, such as 123456789, and not their name");
        }
        return Ok(());
    }
    let counted = store.platforms().await?;
    if !counted.iter().any(|known| known == platform) {
        let known: BTreeSet<_> = counted.iter().map(String::as_str).chain(BUILT_IN).collect();
        bail!(
            "there is no platform \"{platform}\"; give one of: {}",
            Vec::from_iter(known).join(", ")
        );
    }
    Ok(())
}
