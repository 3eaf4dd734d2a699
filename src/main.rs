//! The `rollwright` binary.

fn main() -> std::process::ExitCode {
    rollwright::run(rollwright::core::Bot::builder())
}
