//! OpenSSH on loopback, with scratch keys.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::programs::{Child, Home, RunResult, wait_until};

/// Makes a key pair in `home`, and returns the path of the private key.
pub fn make_key(home: &Home, name: &str) -> PathBuf {
    RunResult::of(
        home.command("ssh-keygen").args(["-q", "-t", "ed25519", "-N", "", "-f", name]),
        "",
    )
    .output();
    home.path(name)
}

/// The start of an `ssh` command to `port` on loopback, which reads none of the machine's settings.
pub fn ssh(home: &Home, port: u16, key: Option<&Path>) -> Command {
    let mut ssh = home.command("ssh");
    ssh.args(["-F", "none", "-p", &port.to_string(), "-i"])
        .arg(key.unwrap_or(Path::new("/dev/null")));
    let options = [
        "StrictHostKeyChecking=no",
        "UserKnownHostsFile=/dev/null",
        "IdentitiesOnly=yes",
        "LogLevel=ERROR",
    ];
    ssh.args(options.iter().flat_map(|option| ["-o", option]));
    ssh.args(key.is_none().then_some("-oPubkeyAuthentication=no")).arg("127.0.0.1");
    ssh
}

/// An OpenSSH server that admits one scratch key, as the user who runs the test.
pub struct Sshd {
    /// Its port on loopback.
    pub port: u16,
    /// The key that it admits.
    pub key: PathBuf,
    _server: Child,
}

impl Sshd {
    /// Starts one, with its files in `home`.
    pub fn start(home: &Home) -> Self {
        let port =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
        let (key, mut sshd) = (make_key(home, "player"), home.command("/usr/sbin/sshd"));
        sshd.args(["-D", "-e", "-f", "/dev/null", "-h"]).arg(make_key(home, "host"));
        let options = [
            format!("ListenAddress=127.0.0.1:{port}"),
            format!("AuthorizedKeysFile={}.pub", key.display()),
            format!("SetEnv=HOME={} LANG=C.UTF-8", home.path("").display()),
        ];
        let fixed = ["PidFile=none", "StrictModes=no", "PasswordAuthentication=no", "UsePAM=yes"];
        sshd.args(
            options.iter().map(String::as_str).chain(fixed).flat_map(|option| ["-o", option]),
        );
        let server = Child::spawn(sshd.stderr(Stdio::null()));
        wait_until("sshd to listen", || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok());
        Self { port, key, _server: server }
    }
}
