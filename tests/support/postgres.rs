//! A real Postgres cluster that lasts for one test.

use std::process::{Command, Stdio};

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

pub(crate) struct Postgres {
    pub port: u16,
    directory: TempDir,
}

impl Postgres {
    pub(crate) async fn start() -> Self {
        // Under root the server runs as another user, who may have no way into `TMPDIR`.
        let cluster =
            Self { port: super::spare_port(), directory: TempDir::new_in("/tmp").unwrap() };
        cluster.revive().await;
        cluster
    }

    pub(crate) fn url(&self) -> String {
        format!("postgres://dice:dice@127.0.0.1:{}/postgres", self.port)
    }

    pub(crate) async fn kill(&self) {
        self.run("kill").await;
    }

    pub(crate) async fn revive(&self) {
        self.run("start").await;
    }

    /// The first column of each row, which must be text.
    pub(crate) async fn query(&self, sql: &str) -> Vec<String> {
        let mut connection = PgConnection::connect(&self.url()).await.unwrap();
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap()
    }

    /// Every row of every table.
    pub(crate) async fn dump(&self) -> String {
        let mut dump = String::new();
        for table in
            self.query("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'").await
        {
            dump += &self.query(&format!("SELECT t::text FROM {table} t")).await.join("\n");
        }
        dump
    }

    async fn run(&self, action: &str) {
        let status = tokio::process::Command::from(self.script(action)).status().await.unwrap();
        assert!(status.success(), "scripts/postgres {action} failed");
    }

    fn script(&self, action: &str) -> Command {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres"));
        script.arg(action).arg(self.directory.path()).arg(self.port.to_string());
        script
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        drop(self.script("kill").stderr(Stdio::null()).status());
    }
}

/// PgBouncer in transaction mode. All its clients share four connections, in turn.
pub(crate) struct Bouncer {
    pub url: String,
    _process: tokio::process::Child,
}

impl Bouncer {
    pub(crate) async fn start(postgres: &Postgres) -> Self {
        let (port, settings) = (super::spare_port(), postgres.directory.path().join("bouncer.ini"));
        let users = settings.with_file_name("users.txt");
        let lines = format!(
            "[databases]\npostgres = host=127.0.0.1 port={} user=dice password=dice\n[pgbouncer]\n\
            listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = {}\n\
            pool_mode = transaction\ndefault_pool_size = 4\nmin_pool_size = 4\nserver_round_robin = 1\n",
            postgres.port,
            users.display()
        );
        std::fs::write(&users, r#""dice" "dice""#).unwrap();
        std::fs::write(&settings, lines).unwrap();
        let mut script = tokio::process::Command::from(postgres.script("bounce"));
        let process = script.stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
        super::eventually(async || tokio::net::TcpStream::connect(("127.0.0.1", port)).await.ok())
            .await;
        Self { url: format!("postgres://dice:dice@127.0.0.1:{port}/postgres"), _process: process }
    }
}
