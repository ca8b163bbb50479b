//! Breakout as the arcade sees it.

use super::engine::Breakout;
use super::rules::{self, Rules, Scoring};
use super::{autopilot, controls, levels, sounds, view};
use crate::game::{
    Cabinet, Checksum, ContentKind, Game, Leaving, Library, Mode, Outcome, Setup, Signal, Started,
};
use crate::input::Input;
use crate::scene::{Scene, palette};
use crate::words::{self, Problem};

/// Breakout's entry in the list of games.
pub static CABINET: Cabinet = Cabinet {
    id: "breakout",
    name: "Breakout",
    color: palette::PINK,
    rules: 1,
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
    difficulties: rules::DIFFICULTIES,
    leaving: Leaving::Suspend,
    ..Mode::new("campaign", "Campaign", "Twenty pictures to break, with a new trick in each.")
};
const LEVEL_SETS: Mode = Mode {
    difficulties: rules::DIFFICULTIES,
    leaving: Leaving::Suspend,
    content: Some(&LEVEL_FILES),
    ..Mode::new("sets", "Level Sets", "Play levels made for LBreakout2 and LBreakoutHD.")
};

static LEVEL_FILES: ContentKind = ContentKind {
    option: "levels",
    help: "Play Breakout on this level set",
    library: Some(Library {
        heading: "LEVEL SETS",
        help: "List Breakout's level sets, with the number of levels in each",
        system_folders: &[
            "games/lbreakouthd/levels",
            "lbreakouthd/levels",
            "games/lbreakout2/levels",
            "lbreakout2/levels",
        ],
        home_folders: &[".lbreakouthd/levels", ".lgames/lbreakout2-levels"],
        advice: &[
            "No level sets are installed.",
            "",
            "Thousands of free levels come with LBreakoutHD.",
            "On Debian or Ubuntu:",
            "  sudo apt install lbreakouthd-data",
        ],
        count: levels::count,
        preview: view::preview,
    }),
};

fn start(setup: &Setup) -> Started {
    let (levels, rules) = match &setup.content {
        _ if setup.mode.id == CLASSIC.id => (levels::classic(), rules::CLASSIC),
        _ if setup.mode.id == CAMPAIGN.id => {
            (levels::set(levels::CAMPAIGN)?, Rules::of(setup.difficulty))
        }
        Some(content) => (levels::set(&content.text)?, Rules::of(setup.difficulty)),
        None => return Err(vec![Problem::new(1, "no level set was chosen")]),
    };
    let game = Breakout::new(levels, rules, setup.seed);
    Ok(Box::new(match &setup.resumed {
        Some(saved) => game.resumed(saved).map_err(|problem| vec![problem])?,
        None => game,
    }))
}

impl Game for Breakout {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        Breakout::tick(self, input, signals);
    }

    fn get_ready(&mut self, input: &Input) {
        self.steer(input);
    }

    fn draw(&self, scene: &mut Scene) {
        view::draw(self, scene);
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn epilogue(&self) -> Option<String> {
        let (level, levels) = (self.level + 1, self.levels.len());
        Some(match (self.rules.scoring, self.outcome?) {
            (Scoring::Streaks, Outcome::Won) => {
                format!("Speed bonus {}", words::grouped(self.time_bonus()))
            }
            (Scoring::Streaks, _) => match self.wall.left() {
                1 => "One brick left".to_owned(),
                bricks => format!("{bricks} bricks left"),
            },
            (_, Outcome::Won) => match self.levels_skipped {
                0 if self.score == 0 => "This set has nothing to break".to_owned(),
                0 => "Every level cleared".to_owned(),
                skipped => format!("Finished with {skipped} skipped"),
            },
            _ => format!("Level {level} of {levels}"),
        })
    }

    fn seconds(&self) -> Option<u32> {
        Some(Breakout::seconds(self))
    }

    fn at_rest(&self) -> bool {
        let stopped = self.outcome.is_some() || (self.is_live() && self.is_still());
        stopped && self.show.is_over()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(self)
    }

    fn check(&self, sum: &mut Checksum) {
        Breakout::check(self, sum);
    }

    fn suspend(&self) -> Option<String> {
        self.suspended()
    }
}
