//! `dotcade-serve` with a crowd on loopback: half in battles, a tenth watching one game, and the
//! rest playing Rush alone.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use dotcade_tests::{Home, Server};
use tokio::sync::watch;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{sleep, timeout};

use crate::light_client::LightClient;
use crate::process::{Meter, peak_memory};
use crate::table::{Table, median};

const CROWDS: [usize; 3] = [100, 300, 500];
/// From START to a battle's first ball.
const BATTLE_START: Duration = Duration::from_secs(4);
const SETTLE: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_secs(4);
const RIGHT: &[u8] = b"\x1b[C";
const ENTER: &[u8] = b"\r";
const PRESS: &[u8] = b"\x1b[<0;40;20M";
const QUIT: &[u8] = b"\x03";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Solo,
    Battler,
    Watcher,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Gathering,
    Starting,
    Playing,
    Leaving,
}

pub fn under_load(table: &mut Table, _: u64) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for crowd in CROWDS {
        LocalSet::new().block_on(&runtime, measure(crowd, table));
    }
}

async fn measure(crowd: usize, table: &mut Table) {
    let home = Home::default();
    let server = Server::start(&home, &["--max-connections", &crowd.to_string()]);
    let empty = peak_memory(&server.process);
    let (stage, _) = watch::channel(Stage::Gathering);
    let (mut counts, mut tasks) = (Vec::new(), Vec::new());
    for index in 0..crowd {
        let (role, command, first_screen) = match index * 10 / crowd {
            0..4 => (Role::Solo, "breakout", "HIGH SCORES"),
            4 => (Role::Watcher, "watch p0", "Waiting for"),
            _ => (Role::Battler, "battle", "START"),
        };
        let mut client = LightClient::connect(server.port, &format!("p{index}"), command).await;
        client.expect(first_screen).await;
        let writes = Rc::new(Cell::new(0));
        counts.push((role, Rc::clone(&writes)));
        let offset = SETTLE.mul_f64(index as f64 / crowd as f64 * 37.0 % 1.0) / 2;
        tasks.push(spawn_local(act(client, role, offset, stage.subscribe(), writes)));
    }
    stage.send_replace(Stage::Starting);
    sleep(BATTLE_START).await;
    stage.send_replace(Stage::Playing);
    sleep(SETTLE).await;

    let meter = Meter::start(&server.process);
    counts.iter().for_each(|(_, writes)| writes.set(0));
    sleep(WATCH).await;
    let (cost, row) = (meter.read(), format!("{crowd} at once"));
    let received = |wanted: Role| {
        let of_role = counts.iter().filter(|(role, _)| *role == wanted);
        median(of_role.map(|(_, writes)| writes.get() as f64 / cost.seconds)).unwrap()
    };
    let received = [Role::Solo, Role::Battler, Role::Watcher].map(received);
    stage.send_replace(Stage::Leaving);
    for task in tasks {
        task.await.unwrap();
    }

    let rates = frame_rates(&server.log());
    table.add(&row, "Frames a second, median", median(rates.iter().copied()).unwrap());
    table.add(&row, "Frames a second, worst", rates.into_iter().fold(f64::MAX, f64::min));
    for (column, rate) in ["alone", "in battle", "watching"].into_iter().zip(received) {
        table.add(&row, &format!("Changes received, {column}"), rate);
    }
    table.add(&row, "CPU each (% of a core)", cost.cpu / crowd as f64);
    table.add(&row, "Memory each (MiB)", (peak_memory(&server.process) - empty) / crowd as f64);
}

/// Plays one part. It is `offset` behind the stage, so that the crowd does not move as one.
async fn act(
    mut client: LightClient,
    role: Role,
    offset: Duration,
    mut stage: watch::Receiver<Stage>,
    writes: Rc<Cell<usize>>,
) {
    for next in [Stage::Starting, Stage::Playing, Stage::Leaving] {
        let drags = role != Role::Watcher && next == Stage::Leaving;
        let cue = async {
            let _ = stage.wait_for(|stage| *stage >= next).await;
            sleep(offset).await;
        };
        tokio::select! {
            () = client.run(drags, &writes) => return,
            () = cue => {}
        }
        let keys: &[&[u8]] = match (next, role) {
            (Stage::Starting, Role::Battler) => &[ENTER],
            (Stage::Starting, Role::Solo) => &[RIGHT, ENTER],
            (Stage::Playing, Role::Solo | Role::Battler) => &[PRESS],
            (Stage::Leaving, _) => &[QUIT],
            _ => &[],
        };
        client.send(&keys.concat()).await;
    }
    let _ = timeout(WATCH, client.run(false, &writes)).await;
}

/// The frame rate of each who played, as the log gave it when they left.
fn frame_rates(log: &str) -> Vec<f64> {
    let rate = |line: &str| line.split_once(" frames")?.0.rsplit(' ').next()?.parse().ok();
    log.lines().filter_map(rate).collect()
}
