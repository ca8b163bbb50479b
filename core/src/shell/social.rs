//! The shell's side of the conversation with its lobby.

use std::time::Duration;

use super::context::Context;
use super::router::Shell;
use super::screen::Screen;
use super::screens;
use crate::lobby::{Activity, Connection, Engagement, Frame, LobbyRequest, Presence, Ticket};
use crate::matches::{Match, Phase};
use crate::scene::Scene;
use crate::scores::{self, TableId};

pub(super) struct LobbyLink {
    connection: Connection,
    /// What the lobby was last told.
    presence: Presence,
    exchanged_at: Duration,
    /// Whether the screen may have changed since the presence was worked out.
    pub is_presence_stale: bool,
    /// Whether the game has moved since its picture was published.
    pub is_frame_stale: bool,
}

impl LobbyLink {
    pub fn new(ticket: Ticket) -> Self {
        Self {
            connection: Connection::open(ticket),
            presence: Presence::default(),
            exchanged_at: Duration::ZERO,
            is_presence_stale: true,
            is_frame_stale: true,
        }
    }
}

impl Shell {
    /// When a screen next needs to hear from the lobby, whether or not it has news.
    pub(super) fn next_lobby_poll(&self) -> Option<Duration> {
        let screens = [&*self.root, self.top()];
        let interval = screens.into_iter().filter_map(Screen::poll_interval).min()?;
        // On a fixed beat, a wake that comes late does not put off all the later ones.
        let beats = self.lobby.exchanged_at.as_nanos() / interval.as_nanos() + 1;
        Some(Duration::from_nanos((beats * interval.as_nanos()) as u64))
    }

    /// Sends and hears whatever is due. It takes the lobby's lock only if there is something.
    pub(super) fn sync_lobby(&mut self) {
        let mut is_due = self.lobby.connection.has_news()
            || self.next_lobby_poll().is_some_and(|poll| poll <= self.context.now);
        if is_due {
            self.root.before_lobby(&mut self.context);
        }
        loop {
            self.tell_lobby();
            if !std::mem::take(&mut is_due) && self.context.lobby_requests.is_empty() {
                return;
            }
            self.exchange();
        }
    }

    fn tell_lobby(&mut self) {
        if std::mem::take(&mut self.lobby.is_presence_stale) {
            let presence = self.presence();
            if presence != self.lobby.presence {
                (self.lobby.presence, self.lobby.is_frame_stale) = (presence.clone(), true);
                self.context.lobby_requests.insert(0, LobbyRequest::SetPresence(presence));
            }
        }
        if self.context.lobby.watchers > 0
            && std::mem::take(&mut self.lobby.is_frame_stale)
            && let Some(game_match) = self.root.game_match()
        {
            let frame = frame_of(game_match, &self.context);
            self.context.lobby_requests.push(LobbyRequest::Publish(frame));
        }
    }

    fn exchange(&mut self) {
        let Self { lobby, context, .. } = self;
        let requests = std::mem::take(&mut context.lobby_requests);
        let mut view = lobby.connection.exchange(context.now, requests);
        // Attacks that no screen has taken yet must not be lost.
        view.attacks.splice(..0, context.lobby.attacks.drain(..));
        lobby.is_frame_stale |= view.watchers != context.lobby.watchers;
        lobby.is_presence_stale |= view.watched.is_some() != context.lobby.watched.is_some();
        (lobby.exchanged_at, context.lobby) = (context.now, view);
        self.needs_redraw = true;

        let transition = self.root.on_lobby(&mut self.context);
        self.apply(transition);
        if let Some(top) = self.stack.last_mut() {
            let transition = top.on_lobby(&mut self.context);
            self.apply(transition);
        }
        self.after_change(false);
    }

    fn presence(&self) -> Presence {
        let context = &self.context;
        let played = self.root.game_match().filter(|it| it.is_interactive());
        let activity =
            self.top().activity().or(self.root.activity()).unwrap_or_else(|| match played {
                Some(game_match) => Activity::Playing {
                    game: TableId::of(game_match.setup()).game_name(context.config.cabinets),
                    is_watchable: !context.settings.refuses_watchers
                        && !game_match.game().takes_text(),
                },
                None => Activity::Browsing,
            });
        let name = scores::marked_name(&context.player_name(), context.config.is_guest);
        Presence { name, activity, wins: context.progress.battles_won }
    }
}

fn frame_of(game_match: &Match, context: &Context) -> Frame {
    let mut scene = Scene { keymap: context.keymap().clone(), ..Scene::default() };
    game_match.game().draw(&mut scene);
    scene.buttons.clear();
    if let Engagement::Battle(battle) = &context.lobby.engagement {
        screens::draw_rivals(battle, battle.own, &mut scene);
    }
    let caption = match game_match.phase() {
        Phase::Running => None,
        Phase::Paused => Some("PAUSED"),
        Phase::Over => Some("THE END"),
    };
    Frame { scene, caption }
}
