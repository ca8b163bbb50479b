//! One player's time in the arcade, from the menu to the farewell.

use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use dotcade::{Session, Size};
use dotcade_core::host::{Clock, Host};
use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::{mpsc, watch};
use tokio::task::block_in_place;
use tokio::time::{sleep, timeout};

use crate::arcade::{Arcade, log, raised};
use crate::protocol::{Input, Request};

/// A player may keep the server busy for one part in this many of the time, and then must wait.
const FAIR_SHARE: u32 = 5;
/// How far beyond a fair share a player may go first.
const FAIR_SHARE_SLACK: Duration = Duration::from_secs(1);
/// No farewell takes longer, so that a client that has stopped reading cannot hold up a shutdown.
pub const LONGEST_FAREWELL: Duration = Duration::from_secs(3);

/// Why a visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Vanished,
    Idle,
    Flooded,
    Backlog,
    Closing,
    Crashed,
}

impl Ending {
    /// What the player and the log are told.
    pub fn words(self) -> &'static str {
        match self {
            Self::Quit => "Thanks for playing.",
            Self::Vanished => "The connection closed.",
            Self::Idle => "You were idle for too long.",
            Self::Flooded => "Your terminal sent more than this arcade allows.",
            Self::Backlog => "There is more to send than this arcade allows. Try a smaller window.",
            Self::Closing => "The arcade is closing.",
            Self::Crashed => "The game ran into a fault. Sorry.",
        }
    }
}

type Sending = Pin<Box<dyn Future<Output = ()> + Send>>;

struct Visit {
    arcade: Arc<Arcade>,
    handle: Handle,
    channel: ChannelId,
    inputs: mpsc::Receiver<Input>,
    session: Session,
    host: Host,
    clock: Clock,
    /// The output that is on its way. While there is any, frames are dropped.
    sending: Option<Sending>,
}

/// Plays what was requested, hands the terminal back and closes the channel. Says why it ended,
/// and at how many frames a second it was played.
pub async fn visit(
    arcade: Arc<Arcade>,
    handle: Handle,
    request: Request,
    flooded: watch::Receiver<bool>,
) -> (Ending, Option<f32>) {
    let Request { channel, player, cabinet, size, look, inputs } = request;
    let (shell, host) = block_in_place(|| arcade.welcome(&player, cabinet));
    let session = Session::new(shell, Size::MIN, look);
    let mut visit = Visit {
        arcade,
        handle,
        channel,
        inputs,
        session,
        host,
        clock: Clock::start(),
        sending: None,
    };
    visit.take(Some(Input::Resize(size)));
    visit.send();

    let ending = visit.play(flooded).await;
    guarded(|| {
        match ending {
            Ending::Quit | Ending::Crashed | Ending::Closing => visit.session.shell().quit(),
            _ => visit.session.hang_up(),
        }
        visit.serve();
    });
    visit.host.troubles().iter().for_each(log);
    let _ = timeout(LONGEST_FAREWELL, visit.say_farewell(ending)).await;
    (ending, visit.session.frames_per_second())
}

/// Runs `work`, and says whether it got through without a panic.
fn guarded(work: impl FnOnce()) -> bool {
    panic::catch_unwind(AssertUnwindSafe(work)).is_ok()
}

async fn sent(sending: &mut Option<Sending>) {
    match sending {
        Some(output) => output.await,
        None => std::future::pending().await,
    }
    *sending = None;
}

impl Visit {
    async fn play(&mut self, mut flooded: watch::Receiver<bool>) -> Ending {
        let (mut scores, mut closing) =
            (self.arcade.scores.subscribe(), self.arcade.closing.subscribe());
        let (mut input, mut busy_until) = (None, Duration::ZERO);
        loop {
            let started = self.clock.now();
            if !guarded(|| self.step(input.take())) {
                return Ending::Crashed;
            }
            let now = self.clock.now();
            let idle_at = self.session.last_heard() + self.arcade.limits.idle_time();
            if self.session.shell().is_quitting() {
                return Ending::Quit;
            } else if now >= idle_at {
                return Ending::Idle;
            } else if self.session.output().len() > self.arcade.limits.queued_output_bytes() {
                self.session.output().clear();
                return Ending::Backlog;
            }
            self.send();

            busy_until = busy_until.max(started) + (now - started) * FAIR_SHARE;
            if busy_until > now + FAIR_SHARE_SLACK {
                sleep((busy_until - now - FAIR_SHARE_SLACK).min(FAIR_SHARE_SLACK)).await;
            }
            let wake = self.session.next_wake(now).map_or(idle_at, |wake| wake.min(idle_at));
            let mut alarm = std::pin::pin!(sleep(self.clock.until(wake)));
            loop {
                tokio::select! {
                    biased;
                    () = raised(&mut closing) => return Ending::Closing,
                    () = raised(&mut flooded) => return Ending::Flooded,
                    () = sent(&mut self.sending) => if !self.session.owes_frame() { continue },
                    received = self.inputs.recv() => match received {
                        None => return Ending::Vanished,
                        some => input = some,
                    },
                    _ = scores.changed() => self.session.shell().set_scores(scores.borrow().clone()),
                    () = &mut alarm => {}
                }
                break;
            }
        }
    }

    fn step(&mut self, input: Option<Input>) {
        self.take(input);
        self.serve();
        if self.sending.is_none() {
            self.session.draw(self.clock.now());
        } else {
            self.session.hold_back();
        }
    }

    fn take(&mut self, input: Option<Input>) {
        let (now, most) = (self.clock.now(), self.arcade.limits.max_size);
        let mut bytes = Vec::new();
        match input {
            Some(Input::Bytes(received)) => bytes = received,
            Some(Input::Resize(size)) if most.holds(size) => self.session.resize(now, size),
            Some(Input::Resize(size)) => {
                self.session.shell().warn(format!("This arcade draws at most {most}."));
                self.session.resize(
                    now,
                    Size::new(size.columns.min(most.columns), size.lines.min(most.lines)),
                );
            }
            None => {}
        }
        self.session.receive(now, &bytes);
    }

    fn serve(&mut self) {
        if self.session.shell().has_effects() {
            block_in_place(|| {
                self.host.serve(self.session.shell());
                self.arcade.announce_scores();
            });
        }
    }

    fn send(&mut self) {
        if self.sending.is_none() && !self.session.output().is_empty() {
            let (handle, channel, bytes) =
                (self.handle.clone(), self.channel, std::mem::take(self.session.output()));
            self.sending = Some(Box::pin(async move { _ = handle.data(channel, bytes).await }));
        }
    }

    async fn say_farewell(&mut self, ending: Ending) {
        let deadline = self.session.leave(self.clock.now());
        self.session.output().extend(format!("{}\r\n", ending.words()).bytes());
        loop {
            self.send();
            let waiting =
                self.sending.is_some() || !(self.session.has_left() || ending == Ending::Flooded);
            tokio::select! {
                () = sent(&mut self.sending), if waiting => {}
                received = self.inputs.recv(), if waiting => match received {
                    Some(Input::Bytes(bytes)) => _ = guarded(|| self.session.receive(self.clock.now(), &bytes)),
                    Some(Input::Resize(_)) => {}
                    None => break,
                },
                () = sleep(self.clock.until(deadline)), if waiting && self.sending.is_none() => break,
                else => break,
            }
        }
        self.inputs.close();
        let failed = !matches!(ending, Ending::Quit | Ending::Closing);
        let _ = self.handle.exit_status_request(self.channel, failed.into()).await;
        let _ = self.handle.eof(self.channel).await;
        let _ = self.handle.close(self.channel).await;
    }
}
