//! How another platform's programs are run here.

use std::fmt;
use std::path::PathBuf;
use std::process::Command;

use dotcade_tests::Home;

/// Where Debian's `libc6-arm64-cross` puts its libraries.
const ARM_LIBRARIES: &str = "/usr/aarch64-linux-gnu";

/// A platform, and the folder of its programs.
pub enum Platform {
    Windows(PathBuf),
    Arm(PathBuf),
}

impl Platform {
    /// The command that runs one of Dotcade's programs, with its data where [`Home`] keeps it.
    pub fn dotcade(&self, home: &Home, program: &str, arguments: &[&str]) -> Command {
        let mut command;
        match self {
            Self::Windows(folder) => {
                command = home.command("wine");
                command.envs(std::env::vars().filter(|(name, _)| name.starts_with("WINE")));
                command.arg(folder.join(program).with_extension("exe"));
            }
            Self::Arm(folder) => {
                command = home.command("qemu-aarch64");
                command.args(["-L", ARM_LIBRARIES]).arg(folder.join(program));
            }
        }
        command.args(arguments).args(["--data-dir", "data"]);
        command
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Windows(_) => "Windows",
            Self::Arm(_) => "ARM Linux",
        })
    }
}
