//! Playing on a server, for the tests that need a score.

use std::time::{Duration, Instant};

use dotcade_tests::{Pty, TIMEOUT};

pub const PRESS: &str = "\x1b[<0;26;20M";

/// Plays Classic from the menu, and loses.
pub fn lose(player: &mut Pty) -> &mut Pty {
    player
        .click("PLAY")
        .expect("Press and drag")
        .send(PRESS)
        .until("ball", |terminal| terminal.ball());
    let deadline = Instant::now() + TIMEOUT;
    while !player.terminal.shows("RETRY") {
        assert!(Instant::now() < deadline, "{}", player.terminal.text());
        // On a machine that is busy enough, the test itself can look like a stalled link.
        if player.terminal.shows("CONTINUE") {
            player.click("CONTINUE");
        }
        assert!(player.child.0.try_wait().unwrap().is_none(), "{}", player.terminal.text());
        let ball = player.terminal.ball().map_or(0, |(column, _)| column);
        player
            .send(format!("\x1b[<32;{};20M", if ball < 40 { 80 } else { 1 }))
            .watch(Duration::from_millis(50));
    }
    player.send("\x1b[<0;1;1m")
}
