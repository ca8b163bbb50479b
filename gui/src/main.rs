//! `dotcade-gui`: the arcade in a window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    dotcade_gui::main()
}
