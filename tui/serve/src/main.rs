//! `dotcade-serve`: the arcade behind an SSH server.

/// Sessions move between threads, where the system's allocator makes them wait on each other's locks.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    dotcade_serve::main()
}
