//! A private sound server whose only output is a recording.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use dotcade_core::sound::SAMPLES_PER_SECOND;

use crate::programs::{Child, Home, RunResult, wait_until};

const FRAME_BYTES: usize = size_of::<[f32; 2]>();
/// A null sink, and a session manager that picks a default device but looks for no hardware.
const PIPEWIRE_SETTINGS: [(&str, &str); 3] = [
    (
        "pipewire/pipewire.conf.d/null.conf",
        r#"context.objects = [ { factory = adapter args = {
            factory.name = support.null-audio-sink node.name = "null" media.class = Audio/Sink
            audio.position = [ FL FR ]
        } } ]"#,
    ),
    (
        "wireplumber/main.lua.d/90-enable-all.lua",
        "load_module('metadata') device_defaults.enable()",
    ),
    ("wireplumber/bluetooth.lua.d/90-enable-all.lua", ""),
];

/// PulseAudio or PipeWire with a null sink, and `parec` listening to that. One that is started in
/// the same home as an earlier one has the same sockets.
pub struct SoundServer {
    /// The value of `PULSE_SERVER`.
    pub address: String,
    /// The server.
    pub process: Child,
    recording: PathBuf,
    helpers: Vec<Child>,
}

impl SoundServer {
    /// The value of `PULSE_SERVER` for a server in `home`, whether or not one is running.
    pub fn address_in(home: &Home) -> String {
        format!("unix:{}", home.path("pulse/native").display())
    }

    /// Starts PulseAudio, with its socket in `home`, and waits until it is recording.
    pub fn start(home: &Home) -> Self {
        let mut server = command(home, "pulseaudio");
        server.args([
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
        ]);
        server.arg(format!(
            "--load=module-null-sink format=float32le channels=2 rate={SAMPLES_PER_SECOND}"
        ));
        server.arg("--load=module-native-protocol-unix auth-anonymous=1");
        Self::record(home, Child::spawn(&mut server), Vec::new())
    }

    /// The same with PipeWire. Its own protocol is served too, with `home` as `XDG_RUNTIME_DIR`.
    pub fn start_pipewire(home: &Home) -> Self {
        for (name, settings) in PIPEWIRE_SETTINGS {
            let path = home.path(".config").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, settings).unwrap();
        }
        let process = Child::spawn(&mut command(home, "pipewire"));
        wait_until("PipeWire", || {
            RunResult::of(command(home, "pw-cli").args(["info", "0"]), "").success.then_some(())
        });
        let session = Child::spawn(&mut command(home, "wireplumber"));
        let pulse = Child::spawn(&mut command(home, "pipewire-pulse"));
        Self::record(home, process, vec![session, pulse])
    }

    fn record(home: &Home, process: Child, mut helpers: Vec<Child>) -> Self {
        let (address, recording) = (Self::address_in(home), home.path("recording"));
        wait_until("the null sink", || {
            let mut list = command(home, "pactl");
            list.args(["--server", &address, "list", "short", "sinks"]);
            RunResult::of(&mut list, "").out.contains("\tnull\t").then_some(())
        });
        let mut parec = command(home, "parec");
        parec.args(["--server", &address, "--device=null.monitor", "--format=float32le"]);
        parec.args(["--channels=2", "--latency-msec=5", &format!("--rate={SAMPLES_PER_SECOND}")]);
        helpers.push(Child::spawn(parec.stdout(File::create(&recording).unwrap())));
        let server = Self { address, process, recording, helpers };
        wait_until("the recording", || (server.recorded() > 0).then_some(()));
        server
    }

    /// Stops the server as its service manager would.
    pub fn stop(mut self) {
        self.process.signal(rustix::process::Signal::TERM);
        self.process.exit();
        self.helpers.clear();
    }

    /// How many frames have been recorded.
    pub fn recorded(&self) -> usize {
        fs::metadata(&self.recording).unwrap().len() as usize / FRAME_BYTES
    }

    /// The left and right samples that have been recorded, from this frame on.
    pub fn frames_from(&self, start: usize) -> Vec<[f32; 2]> {
        let bytes = fs::read(&self.recording).unwrap();
        let (samples, _) = bytes[start * FRAME_BYTES..].as_chunks();
        samples.as_chunks().0.iter().map(|frame| frame.map(f32::from_le_bytes)).collect()
    }

    /// The same in mono.
    pub fn samples_from(&self, start: usize) -> Vec<f32> {
        self.frames_from(start).into_iter().map(|[left, right]| left.midpoint(right)).collect()
    }
}

/// A command that finds no sockets but those in `home`.
fn command(home: &Home, program: &str) -> Command {
    let mut command = home.command(program);
    let no_bus = format!("unix:path={}", home.path("no-bus").display());
    command.env("DBUS_SESSION_BUS_ADDRESS", &no_bus).env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus);
    command.env("XDG_RUNTIME_DIR", home.path("")).stdout(Stdio::null()).stderr(Stdio::null());
    command
}
