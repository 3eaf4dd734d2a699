//! What outlives the process: the secret, and the database of counts.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail};
use rollwright_core::Secret;
use rollwright_store::Store;

use crate::config::{Config, Database};

const DATABASE_FILE: &str = "usage.sqlite";

impl Config {
    /// The setting that chose the database, with its path if it is a file.
    pub(crate) fn database_name(&self) -> String {
        match (&self.database, self.directory()) {
            (Database::InDataDirectory, Ok(directory)) => {
                format!("ROLLWRIGHT_DATA_DIR: {}", directory.join(DATABASE_FILE).display())
            }
            (Database::Url(url), _) if url.starts_with("sqlite:") => format!("DATABASE_URL: {url}"),
            _ => "DATABASE_URL".into(),
        }
    }

    /// `None` if nothing is to be recorded.
    pub(crate) fn open_store(&self) -> Result<Option<Store>> {
        Ok(match &self.database {
            Database::Off => None,
            Database::InDataDirectory => {
                Some(Store::open_file(&self.made_directory()?.join(DATABASE_FILE)))
            }
            Database::Url(url) => {
                Some(Store::open(url, self.certificate_file.as_deref()).context("DATABASE_URL")?)
            }
        })
    }

    /// The configured secret, or the one in the data directory if it has been made.
    pub(crate) fn existing_secret(&self) -> Result<Option<Secret>> {
        if self.secret.is_some() {
            return Ok(self.secret.clone());
        } else if matches!(&self.database, Database::Url(url) if url.starts_with("postgres")) {
            bail!(
                "ROLLWRIGHT_SECRET must be set with Postgres, since replicas have to agree on it. Make one with: openssl rand -hex 32"
            );
        }
        let path = self.directory()?.join("secret");
        let damaged = || {
            format!(
                "{} is not a usable secret. Restore it, or set ROLLWRIGHT_SECRET",
                path.display()
            )
        };
        match fs::read_to_string(&path) {
            Ok(secret) => Secret::new(secret.trim()).with_context(damaged).map(Some),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error).with_context(damaged),
        }
    }

    /// Makes the secret if there is none yet.
    pub(crate) fn secret(&self) -> Result<Secret> {
        if self.existing_secret()?.is_none() {
            let directory = self.made_directory()?;
            write_secret(&directory).with_context(|| {
                format!("ROLLWRIGHT_DATA_DIR: could not write to {}", directory.display())
            })?;
        }
        self.existing_secret()?.context("the secret vanished from ROLLWRIGHT_DATA_DIR")
    }

    /// The data directory as a file to lock, if there is one and this system can open it.
    pub(crate) fn directory_file(&self) -> Option<fs::File> {
        fs::File::open(self.directory().ok()?).ok()
    }

    fn directory(&self) -> Result<PathBuf> {
        let default = || Some(dirs::data_dir()?.join("rollwright"));
        self.data_directory
            .clone()
            .or_else(default)
            .context("ROLLWRIGHT_DATA_DIR must be set: this user has no data directory")
    }

    fn made_directory(&self) -> Result<PathBuf> {
        let (directory, mut builder) = (self.directory()?, fs::DirBuilder::new());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(&directory);
        made.with_context(|| {
            format!("ROLLWRIGHT_DATA_DIR: could not make {}", directory.display())
        })?;
        Ok(directory)
    }
}

/// The file has mode 0600 and appears whole. If two processes race, the first one's stays.
fn write_secret(directory: &Path) -> io::Result<()> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    let mut file = tempfile::NamedTempFile::new_in(directory)?;
    writeln!(file, "{}", hex::encode(bytes))?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(directory.join("secret")) {
        Err(refused) if refused.error.kind() != ErrorKind::AlreadyExists => Err(refused.error),
        _ => Ok(()),
    }
}
