//! `dotcade`: the arcade in a terminal.

fn main() -> std::process::ExitCode {
    dotcade::main()
}
