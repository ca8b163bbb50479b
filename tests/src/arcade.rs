//! A shell played in virtual time, in the player's words.

use std::sync::Arc;
use std::time::Duration;

use dotcade::Size;
use dotcade_core::game::{Cabinet, Listing, Setup};
use dotcade_core::games;
use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::input::{Event, Key, Pad, PointerPhase, Stroke};
use dotcade_core::profile::Profile;
use dotcade_core::replay::Playback;
use dotcade_core::scene::{Form, Line, Scene, palette};
use dotcade_core::scores::{Score, Scores};
use dotcade_core::shell::{Effect, Launch, Opening, Shell};
use dotcade_core::sound::Cue;

use crate::snapshot;

const SEED: u64 = 1;
const DATE: &str = "2027-01-31";
/// How long a finger stays on a key.
const TAP_SECONDS: f64 = 0.05;
/// Where a hand rests when only its x matters.
const HAND_Y: f32 = 400.0;

/// The game with this id.
pub fn cabinet(id: &str) -> &'static Cabinet {
    games::ALL.iter().find(|cabinet| cabinet.id == id).expect("a game of that id")
}

/// A shell, with a host that keeps everything in memory.
///
/// ```
/// # use dotcade_tests::Arcade;
/// let mut arcade = Arcade::menu("breakout");
/// arcade.click("PLAY").press_at(200.0).wait(1.5);
/// assert!(arcade.ball().is_some());
/// ```
pub struct Arcade {
    /// The shell.
    pub shell: Shell,
    /// The virtual time.
    pub now: Duration,
    /// The scores that were saved.
    pub scores: Scores,
    /// The profile as it was stored.
    pub profile: Profile,
    /// The latest replay.
    pub replay: Option<String>,
    /// The effects that were played.
    pub heard: Vec<Cue>,
    /// The paragraphs that were printed.
    pub printed: Vec<String>,
    /// The files that a picker is offered.
    pub library: Vec<Listing>,
    hand: Vec2,
}

impl Arcade {
    /// A newcomer at the menu of the game with this id.
    pub fn menu(game: &str) -> Self {
        Self::open(Setup::new(cabinet(game), SEED), Opening::Menu)
    }

    /// A newcomer who has clicked PLAY on that menu.
    pub fn playing(game: &str) -> Self {
        let mut arcade = Self::menu(game);
        arcade.click("PLAY");
        arcade
    }

    /// The autopilot playing the game with this id.
    pub fn demo(game: &str) -> Self {
        Self::open(Setup::new(cabinet(game), SEED), Opening::Demo)
    }

    /// The same with no recording, which would grow for as long as it played.
    pub fn unrecorded_demo(game: &str) -> Self {
        let launch = Launch::new(games::ALL, Setup::new(cabinet(game), SEED));
        Self { shell: Shell::new(Launch { opening: Opening::Demo, ..launch }), ..Self::menu(game) }
    }

    /// A replay, playing.
    pub fn replaying(text: &str) -> Self {
        let playback =
            Playback::open(text, games::ALL).unwrap_or_else(|problem| panic!("{problem}"));
        Self::open(playback.replay().setup.clone(), Opening::Replay(playback))
    }

    /// A newcomer who has chosen `setup`.
    pub fn open(setup: Setup, opening: Opening) -> Self {
        Self::launch(Launch { opening, ..Launch::new(games::ALL, setup) })
    }

    /// Whatever `launch` says, with recording on.
    pub fn launch(launch: Launch) -> Self {
        let mut arcade = Self {
            scores: Scores::clone(&launch.scores),
            profile: launch.profile.clone(),
            shell: Shell::new(Launch { record: true, ..launch }),
            now: Duration::ZERO,
            replay: None,
            heard: Vec::new(),
            printed: Vec::new(),
            library: Vec::new(),
            hand: Vec2::ZERO,
        };
        arcade.serve();
        arcade
    }

    /// Quits, and starts the program again with all that was stored.
    pub fn come_back(&mut self) -> &mut Self {
        self.quit();
        let launch = Launch::new(games::ALL, Setup::new(self.shell.cabinet(), SEED));
        let (profile, scores) = (self.profile.clone(), Arc::new(self.scores.clone()));
        let entropy = self.now.as_nanos() as u64;
        let library = std::mem::take(&mut self.library);
        *self = Self { library, ..Self::launch(Launch { profile, scores, entropy, ..launch }) };
        self
    }

    /// Closes the program.
    pub fn quit(&mut self) -> &mut Self {
        self.shell.quit();
        self.serve()
    }

    /// Does one thing.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.shell.handle(self.now, event);
        self.shell.advance(self.now);
        self.serve()
    }

    /// Lets time pass.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now += Duration::from_secs_f64(seconds);
        self.shell.run_until(self.now);
        self.serve()
    }

    /// Lets time pass until the screen says `words`, for at most this many seconds.
    pub fn wait_for(&mut self, words: &str, seconds: f64) -> &mut Self {
        let deadline = self.now + Duration::from_secs_f64(seconds);
        while !self.shows(words) {
            assert!(self.now < deadline, "no {words:?} in {:?}", self.words());
            self.wait(0.25);
        }
        self
    }

    /// Taps the key with this name, such as `Enter` or `p`.
    pub fn key(&mut self, name: &str) -> &mut Self {
        self.hold(name, TAP_SECONDS)
    }

    /// Holds the key with this name.
    pub fn hold(&mut self, name: &str, seconds: f64) -> &mut Self {
        let key = Key::named(name).expect("a key of that name");
        self.send(Event::key(key, Stroke::Down)).wait(seconds).send(Event::key(key, Stroke::Up))
    }

    /// Strikes a key once, as a terminal that reports no releases tells of it. No time passes.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.send(Event::key(key, Stroke::Tap))
    }

    /// Holds a gamepad's button or stick this far, and lets go.
    pub fn push(&mut self, pad: Pad, percent: u8, seconds: f64) -> &mut Self {
        self.send(Event::Pad(pad, percent)).wait(seconds).send(Event::Pad(pad, 0))
    }

    /// Types characters.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.tap(Key::Char(character)).wait(2.0 * TAP_SECONDS);
        }
        self
    }

    /// The middle of the button whose label starts with `label`.
    pub fn button(&self, label: &str) -> Vec2 {
        let buttons = self.scene().buttons;
        let button = buttons.iter().find(|button| button.label.starts_with(label));
        button.unwrap_or_else(|| panic!("no button {label:?} in {:?}", self.words())).rect.centre()
    }

    /// Clicks the button whose label starts with `label`.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.button(label))
    }

    /// Clicks a place.
    pub fn click_at(&mut self, place: Vec2) -> &mut Self {
        self.point(PointerPhase::Press, place).release()
    }

    /// Does something with the pointer.
    pub fn point(&mut self, phase: PointerPhase, place: Vec2) -> &mut Self {
        self.hand = place;
        self.send(Event::Pointer(phase, place))
    }

    /// Presses the pointer's button at this x, and keeps it down.
    pub fn press_at(&mut self, x: f32) -> &mut Self {
        self.point(PointerPhase::Press, vec2(x, HAND_Y))
    }

    /// Moves the pointer to this x.
    pub fn move_to(&mut self, x: f32) -> &mut Self {
        self.point(PointerPhase::Move, vec2(x, HAND_Y)).wait(0.02)
    }

    /// Lets go of the pointer's button.
    pub fn release(&mut self) -> &mut Self {
        self.point(PointerPhase::Release, self.hand).wait(0.02)
    }

    /// Checks the screen against the snapshots of this name, in braille at 80x24 and in pixels.
    pub fn snapshot(&mut self, name: &str) -> &mut Self {
        snapshot::check_snapshot(name, &self.scene(), &[Size::USUAL]);
        self
    }

    /// The picture.
    pub fn scene(&self) -> Scene {
        self.shell.scene()
    }

    /// Every title, label, line of text and button.
    pub fn words(&self) -> Vec<String> {
        let scene = self.scene();
        let lettering = scene.shapes.iter().filter_map(|shape| match &shape.form {
            Form::Title { text, .. } | Form::Label { text, .. } => Some(text.clone()),
            _ => None,
        });
        let paragraphs = scene.page.iter().flat_map(|page| &page.paragraphs);
        let lines = scene.texts.iter().flat_map(|text| &text.lines).chain(paragraphs);
        let lines = lines.map(|line: &Line| line.spans.iter().map(|span| span.text()).collect());
        lettering
            .chain(lines)
            .chain(scene.buttons.iter().map(|button| button.label.clone()))
            .collect()
    }

    /// Whether the screen says `words` anywhere.
    pub fn shows(&self, words: &str) -> bool {
        self.words().iter().any(|shown| shown.contains(words))
    }

    /// Fails unless the screen says `words`.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "no {words:?} in {:?}", self.words());
        self
    }

    /// Where Breakout's ball is drawn.
    pub fn ball(&self) -> Option<Vec2> {
        ball_in(&self.scene())
    }

    /// Where the middle of Breakout's paddle is drawn.
    pub fn paddle(&self) -> f32 {
        let paddle = self.scene().shapes.into_iter().find_map(|shape| match shape.form {
            Form::Bar(rect) if shape.color == palette::CYAN => Some(rect.centre().x),
            _ => None,
        });
        paddle.expect("a paddle")
    }

    fn serve(&mut self) -> &mut Self {
        for effect in self.shell.take_effects() {
            match effect {
                Effect::Sound(cue) => self.heard.push(cue),
                Effect::SaveScore(score) => {
                    self.scores.file([Score { date: DATE.into(), ..score }]);
                    self.shell.set_scores(Arc::new(self.scores.clone()));
                }
                Effect::LoadScores => self.shell.set_scores(Arc::new(self.scores.clone())),
                Effect::Keep(change) => self.profile.apply(change),
                Effect::SaveReplay(text) => self.replay = Some(text),
                Effect::ListLibrary(kind) => {
                    let folder = format!("~/.local/share/dotcade/{}", kind.option);
                    self.shell.set_library(self.library.clone().into(), Some(folder));
                }
                Effect::Print(paragraph) => self.printed.push(paragraph),
            }
        }
        self
    }
}

pub(crate) fn ball_in(scene: &Scene) -> Option<Vec2> {
    scene.shapes.iter().find_map(|shape| match shape.form {
        Form::Disc { centre, .. } if shape.color == palette::WHITE => Some(centre),
        _ => None,
    })
}
