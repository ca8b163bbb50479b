//! What the real `dotcade` sends to a real sound server.
#![cfg(target_os = "linux")]

use std::time::Duration;

use dotcade_core::games;
use dotcade_core::sound::SAMPLES_PER_SECOND;
use dotcade_tests::{Home, Pty, SoundServer};
use rustix::process::Signal;

const SECOND: usize = SAMPLES_PER_SECOND as usize;
const AUDIBLE: f32 = 0.01;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn play(home: &Home, server: &SoundServer, arguments: &[&str], variables: &[(&str, &str)]) -> Pty {
    let mut command = home.dotcade("dotcade", arguments);
    Pty::spawn(command.env("PULSE_SERVER", &server.address).envs(variables.iter().copied()))
}

/// Runs the terminal until this many more samples have been recorded, and returns them.
fn listen(pty: &mut Pty, server: &SoundServer, samples: usize) -> Vec<f32> {
    let start = server.recorded();
    pty.until("sound", |_| (server.recorded() >= start + samples).then_some(()));
    server.samples_from(start)
}

#[test]
#[ignore = "needs PulseAudio"]
fn effects_arrive_with_the_music_off_and_nothing_clips() {
    let home = Home::default();
    let server = SoundServer::start(&home);
    let mut pty = play(&home, &server, &["--seed", "1"], &[]);
    pty.click("Music on").expect("Music off").click("PLAY").expect("Press and drag");
    pty.until("silence", |_| {
        (peak(&server.samples_from(server.recorded().saturating_sub(SECOND))) == 0.0).then_some(())
    });
    let game = listen(pty.send("\x1b[<0;26;20M\x1b[<32;80;20M"), &server, 6 * SECOND);
    let loud: Vec<bool> = game.chunks(SECOND / 20).map(|chunk| peak(chunk) > AUDIBLE).collect();
    let sounds = loud.chunk_by(|a, b| a == b).filter(|run| run[0]).count();
    assert!(sounds >= 3, "a serve, a brick and a loss, but {sounds} sounds");
    assert!(peak(&game) < 0.95);
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_music_crosses_its_seam_without_a_gap() {
    let home = Home::default();
    let server = SoundServer::start(&home);
    let music = games::ALL[0].music;
    let seam = music.samples_per_loop();
    let cues_played = listen(&mut play(&home, &server, &[], &[]), &server, seam + 8 * SECOND);
    assert!(peak(&cues_played) < 0.95);
    let across_seam: Vec<f32> =
        music.samples().skip(seam - SECOND / 40).take(SECOND / 20).collect();
    let is_seam = |part: &[f32]| part.iter().zip(&across_seam).all(|(a, b)| (a - b).abs() < 1e-3);
    assert!(
        cues_played.windows(across_seam.len()).any(is_seam),
        "the seam arrives sample for sample"
    );
}

#[test]
#[ignore = "needs PulseAudio"]
fn mute_and_ssh_are_silent() {
    let home = Home::default();
    let server = SoundServer::start(&home);
    for (arguments, variables) in
        [(&["--demo", "--mute"][..], &[][..]), (&["--demo"], &[("SSH_CONNECTION", "x")])]
    {
        let mut pty = play(&home, &server, arguments, variables);
        assert_eq!(peak(&listen(pty.expect("DEMO"), &server, 3 * SECOND)), 0.0);
    }
}

#[test]
#[ignore = "needs PulseAudio, and ALSA's library with its PulseAudio plugin"]
fn without_a_pulse_socket_alsa_plays() {
    let home = Home::default();
    let server = SoundServer::start(&home);
    let settings = format!("pcm.default {{ type pulse; server \"{}\" }}", server.address);
    std::fs::write(home.path("alsa.conf"), settings).unwrap();
    let mut pty =
        Pty::spawn(home.dotcade("dotcade", &[]).env("ALSA_CONFIG_PATH", home.path("alsa.conf")));
    pty.until("music", |_| (peak(&server.samples_from(0)) > 0.1).then_some(()));
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_frozen_or_dying_server_is_only_silence() {
    for (signal, before_the_start) in
        [(Signal::STOP, true), (Signal::STOP, false), (Signal::KILL, false)]
    {
        let home = Home::default();
        let server = SoundServer::start(&home);
        if before_the_start {
            server.process.signal(signal);
        }
        let mut pty = play(&home, &server, &["--demo"], &[]);
        pty.expect("DEMO").watch(Duration::from_millis(500));
        server.process.signal(signal);
        assert!(pty.expect("0:03").send("\x03").exit().success());
        assert_eq!(pty.terminal.text().trim(), "");
    }
}
