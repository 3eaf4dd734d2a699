//! Rebuilds the crate when a migration is added, which `sqlx::migrate!` cannot notice itself.

fn main() {
    println!("cargo::rerun-if-changed=postgres");
    println!("cargo::rerun-if-changed=sqlite");
}
