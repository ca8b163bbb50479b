//! Connects Breakout to the shell.

use super::autopilot::{self, Plan};
use super::rules::State;
use super::rules::tuning::{self, Scoring, Tuning};
use super::view::{self, Effects};
use super::{controls, levels, sounds};
use crate::diagnostic::Diagnostic;
use crate::game::{
    Cabinet, Checksum, ContentKind, Game, Library, Mode, Outcome, Setup, Signal, StartResult,
};
use crate::input::Input;
use crate::scene::{Scene, palette};
use crate::text;

/// Breakout's entry in the list of games.
pub static CABINET: Cabinet = Cabinet {
    id: "breakout",
    name: "Breakout",
    color: palette::PINK,
    rules: tuning::VERSIONS.latest(),
    modes: &[CLASSIC, CAMPAIGN, LEVEL_SETS],
    controls: controls::CONTROLS,
    pointer_help: "Mouse: press to serve, and drag to move the paddle.",
    guide: view::GUIDE,
    poster: view::poster,
    music: &sounds::MUSIC,
    line_by_line: false,
    start,
};

const CLASSIC: Mode =
    Mode::new("classic", "Classic", "Eighty bricks and one ball. Aim with the paddle's ends.");
const CAMPAIGN: Mode = Mode {
    difficulties: tuning::DIFFICULTIES,
    keeps_game_on_restart: true,
    ..Mode::new("campaign", "Campaign", "Twenty pictures to break, with a new trick in each.")
};
const LEVEL_SETS: Mode = Mode {
    difficulties: tuning::DIFFICULTIES,
    keeps_game_on_restart: true,
    content: Some(&LEVEL_FILES),
    ..Mode::new("sets", "Level Sets", "Play levels made for LBreakout2 and LBreakoutHD.")
};

static LEVEL_FILES: ContentKind = ContentKind {
    option: "levels",
    help: "Play Breakout on this level set",
    library: Some(Library {
        heading: "LEVEL SETS",
        defaults: &["LBreakoutHD", "LBreakout2"],
        help: "List Breakout's level sets, with the number of levels in each",
        system_folders: &[
            "games/lbreakouthd/levels",
            "lbreakouthd/levels",
            "games/lbreakout2/levels",
            "lbreakout2/levels",
        ],
        home_folders: &[".lbreakouthd/levels", ".lgames/lbreakout2-levels"],
        install_hint: &[
            "No level sets are installed.",
            "",
            "Thousands of free levels come with LBreakoutHD.",
            "On Debian or Ubuntu:",
            "  sudo apt install lbreakouthd-data",
        ],
        count: |content| Ok(levels::of_file(content)?.len()),
        preview: view::preview,
    }),
};

fn start(setup: &Setup) -> StartResult {
    let levels = match &setup.content {
        _ if setup.mode.id == CLASSIC.id => levels::classic(),
        _ if setup.mode.id == CAMPAIGN.id => levels::set(levels::CAMPAIGN)?,
        Some(content) => levels::of_file(content)?,
        None => return Err(vec![Diagnostic::new(1, "no level set was chosen")]),
    };
    let mut state = State::new(levels, Tuning::of(setup), setup.seed);
    if let Some(saved) = &setup.saved_state {
        state = state.load(saved)?;
    }
    Ok(Box::new(Breakout {
        state,
        effects: Effects::new(setup.seed, setup.mode.id == CLASSIC.id),
        plan: None,
    }))
}

#[derive(Clone, Debug)]
struct Breakout {
    state: State,
    effects: Effects,
    plan: Option<Plan>,
}

impl Game for Breakout {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        let events = self.state.tick(input);
        signals.extend(sounds::cues(&events, self.effects.is_over_budget()).map(Signal::Sound));
        self.effects.tick(&self.state, &events);
    }

    fn countdown_tick(&mut self, input: &Input) {
        self.state.steer(input);
    }

    fn draw(&self, scene: &mut Scene) {
        view::draw(&self.state, &self.effects, scene);
    }

    fn score(&self) -> u32 {
        self.state.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    fn summary(&self) -> Option<String> {
        let (level, levels) = (self.state.level + 1, self.state.levels.len());
        Some(match (self.state.tuning.scoring, self.state.outcome?) {
            (Scoring::Streaks, Outcome::Won) => {
                format!("Speed bonus {}", text::with_commas(self.state.time_bonus()))
            }
            (Scoring::Streaks, _) => match self.state.wall.left() {
                1 => "One brick left".to_owned(),
                bricks => format!("{bricks} bricks left"),
            },
            (_, Outcome::Won) => match self.state.levels_skipped {
                0 if self.state.score == 0 => "This set has nothing to break".to_owned(),
                0 => "Every level cleared".to_owned(),
                skipped => format!("Finished with {skipped} skipped"),
            },
            _ => format!("Level {level} of {levels}"),
        })
    }

    fn seconds(&self) -> Option<u32> {
        Some(self.state.seconds())
    }

    fn at_rest(&self) -> bool {
        let stopped =
            self.state.outcome.is_some() || (self.state.is_live() && self.state.is_still());
        stopped && self.effects.are_over()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(&self.state, &mut self.plan)
    }

    fn check(&self, sum: &mut Checksum) {
        self.state.check(sum);
    }

    fn needs_drag(&self) -> bool {
        self.state.is_live() && !self.state.is_still()
    }

    fn has_begun(&self) -> bool {
        self.state.ticks > 0
    }

    fn progress(&self) -> String {
        match self.state.levels.len() {
            1 => text::pluralize(self.state.wall.left() as u32, "brick"),
            levels => format!("Level {}/{levels}", self.state.level + 1),
        }
    }
}
