//! A private PulseAudio server whose only output is a recording.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;

use dotcade_core::sound::SAMPLES_PER_SECOND;

use crate::programs::{Child, Home, wait_until};

/// PulseAudio with a null sink, and `parec` listening to that.
pub struct SoundServer {
    /// The value of `PULSE_SERVER`.
    pub address: String,
    /// The server.
    pub process: Child,
    recording: PathBuf,
    _recorder: Child,
}

impl SoundServer {
    /// Starts one, with its socket in `home`, and waits until it is recording.
    pub fn start(home: &Home) -> Self {
        let (socket, recording) = (home.path("pulse-socket"), home.path("recording"));
        let mut server = home.command("pulseaudio");
        server.args([
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
        ]);
        server.arg(format!(
            "--load=module-null-sink format=float32le channels=1 rate={SAMPLES_PER_SECOND}"
        ));
        server.arg(format!(
            "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));
        let process =
            Child::spawn(server.env("XDG_RUNTIME_DIR", home.path("")).stderr(Stdio::null()));
        wait_until("PulseAudio's socket", || socket.exists().then_some(()));

        let address = format!("unix:{}", socket.display());
        let mut parec = home.command("parec");
        parec.args([
            "--server",
            &address,
            "--device=null.monitor",
            "--format=float32le",
            "--channels=1",
        ]);
        parec.args(["--latency-msec=5", &format!("--rate={SAMPLES_PER_SECOND}")]);
        let recorder =
            Child::spawn(parec.stdout(File::create(&recording).unwrap()).stderr(Stdio::null()));
        let server = Self { address, process, recording, _recorder: recorder };
        wait_until("the recording", || (server.recorded() > 0).then_some(()));
        server
    }

    /// How many samples have been recorded.
    pub fn recorded(&self) -> usize {
        fs::metadata(&self.recording).unwrap().len() as usize / size_of::<f32>()
    }

    /// The samples that have been recorded, from this one on.
    pub fn samples_from(&self, start: usize) -> Vec<f32> {
        let bytes = fs::read(&self.recording).unwrap();
        bytes.as_chunks().0[start..].iter().map(|&sample| f32::from_le_bytes(sample)).collect()
    }
}
