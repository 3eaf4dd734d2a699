//! The `rollwright` binary.

// A webhook command takes about a tenth less CPU than with glibc's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    rollwright::run(rollwright::core::Bot::builder())
}
