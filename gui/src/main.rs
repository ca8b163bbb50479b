//! `dotcade-gui`: the arcade in a window.

fn main() -> std::process::ExitCode {
    dotcade_gui::main()
}
