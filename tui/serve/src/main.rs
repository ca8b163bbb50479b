//! `dotcade-serve`: the arcade behind an SSH server.

fn main() -> std::process::ExitCode {
    dotcade_serve::main()
}
