//! `dotcade-gui` under Xvfb, beside `lbreakout2` and a bare minifb loop.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use dotcade_gui::{HEIGHT, WIDTH};
use dotcade_tests::{Child, Desktop, Home};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::process::{Meter, milliseconds, peak_memory};
use crate::table::Table;

/// The argument that makes this program the bare loop.
pub const BARE_BLIT: &str = "bare-blit-loop";
const WATCH: Duration = Duration::from_secs(2);
const SETTLE: Duration = Duration::from_millis(300);

/// Sends one unchanging picture 60 times a second.
pub fn bare_blit_loop() {
    let mut window =
        minifb::Window::new("Bare", WIDTH, HEIGHT, minifb::WindowOptions::default()).unwrap();
    window.set_target_fps(60);
    let pixels = vec![0x30_2060; WIDTH * HEIGHT];
    while window.is_open() {
        window.update_with_buffer(&pixels, WIDTH, HEIGHT).unwrap();
    }
}

pub fn cpu(process: &Child) -> f64 {
    sleep(SETTLE);
    let meter = Meter::start(process);
    sleep(WATCH);
    meter.read().cpu
}

/// How long `command` takes to light the middle of an empty screen.
fn start_time(desktop: &Desktop, command: &mut Command) -> f64 {
    let (connection, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let is_dark = || {
        let root = connection.setup().roots[screen].root;
        let image = connection.get_image(ImageFormat::Z_PIXMAP, root, 200, 300, 400, 1, 0xff_ffff);
        image.unwrap().reply().unwrap().data.iter().all(|&byte| byte == 0)
    };
    while !is_dark() {
        sleep(Duration::from_millis(1));
    }
    let (start, _process) =
        (Instant::now(), Child::spawn(command.env("DISPLAY", &desktop.display)));
    while is_dark() {
        sleep(Duration::from_millis(1));
    }
    milliseconds(start.elapsed())
}

pub fn beside_peer(table: &mut Table, seed: u64) {
    let (home, desktop) = (Home::default(), Desktop::start(1280, 960));
    let ours = |scale| {
        home.dotcade("dotcade-gui", &["--mute", "--scale", scale, "--seed", &seed.to_string()])
    };
    let mut peer = home.command("/usr/games/lbreakout2");
    peer.env("SDL_AUDIODRIVER", "none").stdout(Stdio::null()).stderr(Stdio::null());
    let click = "sleep 0.3 mousedown 1 sleep 0.1 mouseup 1";
    let our_serve = "key Return sleep 0.1 key space".to_owned();
    let peers_serve =
        format!("mousemove 180 270 {click} mousemove 180 280 {click} sleep 2.5 {click} {click}");
    let contestants = [
        ("Dotcade", ours("1"), &our_serve),
        ("lbreakout2", peer, &peers_serve),
        ("Dotcade, scale 2", ours("2"), &our_serve),
    ];
    for (who, mut command, serve) in contestants {
        table.add("Start to first frame (ms)", who, start_time(&desktop, &mut command));
        let (game, _) = desktop.open(&mut command);
        table.add("CPU on the menu (% of a core)", who, cpu(&game));
        desktop.xdotool(serve);
        table.add("CPU in play (% of a core)", who, cpu(&game));
        table.add("Memory (MiB)", who, peak_memory(&game));
    }
    let (bare, _) = desktop.open(home.command(std::env::current_exe().unwrap()).arg(BARE_BLIT));
    table.add("CPU in play (% of a core)", "Bare blit loop", cpu(&bare));
    table.add("Memory (MiB)", "Bare blit loop", peak_memory(&bare));
}
