//! A match with no shell around it.

use std::time::Duration;

use super::{CheckpointId, Driver, Match, Phase, Recording};
use crate::game::Setup;
use crate::games;
use crate::input::{Controller, Point, Press};
use crate::replay::Playback;
use crate::replay::journal::GameId;

const FRAME: Duration = Duration::from_millis(10);

/// Classic, served at `now`.
fn served(now: Duration) -> Match {
    let mut game_match = Match::start(
        GameId(1),
        Setup::new(games::ALL[0], 1),
        Driver::Player,
        Recording { journal: true, replay: true },
    )
    .unwrap();
    let mut controller = Controller::default();
    controller.press(Press::Click(Point { x: 200, y: 400 }));
    game_match.advance(now, &mut controller, true);
    game_match
}

fn run(game_match: &mut Match, from: Duration, frames: u32) {
    for frame in 0..=frames {
        game_match.advance(from + FRAME * frame, &mut Controller::default(), false);
    }
}

#[test]
fn a_paused_match_goes_on_in_another_thread_on_another_clock() {
    let play = |resumed_at: Duration| {
        let start = Duration::from_secs(500);
        let mut game_match = served(start);
        run(&mut game_match, start, 50);
        game_match.pause();
        let resume = move || {
            game_match.resume();
            run(&mut game_match, resumed_at, 200);
            game_match.finish().unwrap().replay.unwrap()
        };
        std::thread::spawn(resume).join().unwrap()
    };
    assert_eq!(play(Duration::ZERO), play(Duration::from_secs(9000)));
}

#[test]
fn rolling_back_restores_the_confirmed_state_and_its_recording() {
    let mut game_match = served(Duration::ZERO);
    run(&mut game_match, Duration::ZERO, 50);
    let (seen, id) = (game_match.game().checksum(), CheckpointId::default());
    game_match.checkpoint(id);
    run(&mut game_match, FRAME * 50, 50);
    game_match.checkpoint(id.next());
    game_match.confirm(id);

    assert!(game_match.roll_back());
    assert_eq!((game_match.phase(), game_match.game().checksum()), (Phase::Paused, seen));
    let replay = game_match.finish().unwrap().replay.unwrap();
    assert!(replay.ends_with(&format!("end {seen:08x}\n")));
    Playback::open(&replay, games::ALL).unwrap();
}

#[test]
fn a_match_has_one_result_and_cannot_be_rolled_back_after_it() {
    let mut game_match = served(Duration::ZERO);
    run(&mut game_match, Duration::ZERO, 6000);
    assert_eq!(game_match.phase(), Phase::Over);
    assert_eq!(game_match.finish().map(|result| result.has_score), Some(true));
    assert_eq!((game_match.finish(), game_match.roll_back()), (None, false));
}
