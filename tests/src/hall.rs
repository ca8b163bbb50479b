//! Several shells that share a lobby and score tables, in virtual time.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::time::Duration;

use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::lobby::{Lobby, Ticket};
use dotcade_core::shell::{Launch, StartScreen};

use crate::arcade::{Arcade, cabinet};
use crate::machine::Machine;

/// No player's clock gets further ahead of another's than about this.
const STEP: Duration = Duration::from_millis(50);
/// No battle lasts this long.
const PATIENCE: Duration = Duration::from_secs(900);
/// The ball is caught this far from the paddle's middle, so that it does not go straight up.
const CATCH_OFFSET: f32 = 9.0;

struct Connection {
    arcade: Arcade,
    opened_at: Duration,
    follows_ball: bool,
}

/// A server's players, by name. A second connection of one is called `name/2`.
#[derive(Default)]
pub struct Hall {
    /// Where they meet.
    pub lobby: Arc<Lobby>,
    /// The server's files.
    pub machine: Machine,
    /// The virtual time.
    pub now: Duration,
    /// What their games start from.
    pub seed: u64,
    connections: BTreeMap<String, Connection>,
}

impl Hall {
    /// A hall with these players, all on this screen.
    pub fn with(names: &[&str], start_screen: &StartScreen) -> Self {
        let mut hall = Self::default();
        for name in names {
            hall.connect(name, start_screen.clone());
        }
        hall
    }

    /// Connects a player, with the key that goes with their name.
    pub fn connect(&mut self, connection: &str, start_screen: StartScreen) -> &mut Arcade {
        let name = connection.split('/').next().unwrap();
        let (lobby, key) = (Arc::clone(&self.lobby), Some(name.to_owned()));
        let launch = Launch {
            start_screen,
            login_name: name.to_owned(),
            has_speaker: false,
            ticket: Ticket { lobby, key, issued_at: self.now, ..Ticket::default() },
            ..Launch::new(games::ALL, Setup::new(cabinet("breakout"), self.seed))
        };
        let arcade = Arcade::on(self.machine.serving(name), launch);
        let opened = Connection { arcade, opened_at: self.now, follows_ball: false };
        self.connections.insert(connection.to_owned(), opened);
        &mut self.wait(0.1)[connection]
    }

    /// Closes a connection, as a player who quits does.
    pub fn quit(&mut self, connection: &str) -> &mut Self {
        self.connections.remove(connection).unwrap().arcade.quit();
        self
    }

    /// Has a connection stop answering, as the server finds when a link stalls.
    pub fn stall(&mut self, connection: &str) -> &mut Self {
        self[connection].shell.roll_back();
        self
    }

    /// Sets whether a player keeps the paddle under the ball while time passes.
    pub fn follow_ball(&mut self, connection: &str, follows: bool) -> &mut Self {
        self.connections.get_mut(connection).unwrap().follows_ball = follows;
        self
    }

    /// Lets time pass for everyone.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.now += STEP;
            self.machine.sleep(STEP);
            for Connection { arcade, opened_at, follows_ball } in self.connections.values_mut() {
                if *follows_ball && arcade.shell.is_playing() {
                    let x = arcade.ball().map_or(0.0, |ball| ball.x);
                    arcade.press_at(x + CATCH_OFFSET);
                }
                arcade.wait((self.now - *opened_at).saturating_sub(arcade.now).as_secs_f64());
            }
        }
        self
    }

    /// Lets time pass until a player's screen says `words`, and returns that player.
    #[track_caller]
    pub fn wait_for(&mut self, connection: &str, words: &str) -> &mut Arcade {
        let deadline = self.now + PATIENCE;
        while !self[connection].shows(words) {
            assert!(self.now < deadline, "no {words:?} in {:?}", self[connection].words());
            self.wait(0.25);
        }
        &mut self[connection]
    }
}

impl Index<&str> for Hall {
    type Output = Arcade;

    fn index(&self, connection: &str) -> &Arcade {
        &self.connections[connection].arcade
    }
}

impl IndexMut<&str> for Hall {
    fn index_mut(&mut self, connection: &str) -> &mut Arcade {
        &mut self.connections.get_mut(connection).unwrap().arcade
    }
}
