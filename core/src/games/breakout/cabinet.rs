//! Breakout as the arcade sees it.

use super::autopilot::{self, Plan};
use super::engine::Breakout;
use super::rules::{self, Rules, Scoring};
use super::view::{self, Show};
use super::{controls, levels, sounds};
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
        first_choices: &["LBreakoutHD", "LBreakout2"],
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
    let game = match &setup.resumed {
        Some(saved) => game.resumed(saved)?,
        None => game,
    };
    Ok(Box::new(Machine { game, show: Show::new(setup.seed), plan: None }))
}

/// The engine, the show that answers its events, and the autopilot's plan.
#[derive(Clone, Debug)]
struct Machine {
    game: Breakout,
    show: Show,
    plan: Option<Plan>,
}

impl Game for Machine {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        let events = self.game.tick(input);
        self.show.tick(&self.game, &events, signals);
    }

    fn get_ready(&mut self, input: &Input) {
        self.game.steer(input);
    }

    fn draw(&self, scene: &mut Scene) {
        view::draw(&self.game, &self.show, scene);
    }

    fn score(&self) -> u32 {
        self.game.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome
    }

    fn epilogue(&self) -> Option<String> {
        let (level, levels) = (self.game.level + 1, self.game.levels.len());
        Some(match (self.game.rules.scoring, self.game.outcome?) {
            (Scoring::Streaks, Outcome::Won) => {
                format!("Speed bonus {}", words::grouped(self.game.time_bonus()))
            }
            (Scoring::Streaks, _) => match self.game.wall.left() {
                1 => "One brick left".to_owned(),
                bricks => format!("{bricks} bricks left"),
            },
            (_, Outcome::Won) => match self.game.levels_skipped {
                0 if self.game.score == 0 => "This set has nothing to break".to_owned(),
                0 => "Every level cleared".to_owned(),
                skipped => format!("Finished with {skipped} skipped"),
            },
            _ => format!("Level {level} of {levels}"),
        })
    }

    fn seconds(&self) -> Option<u32> {
        Some(self.game.seconds())
    }

    fn at_rest(&self) -> bool {
        let stopped = self.game.outcome.is_some() || (self.game.is_live() && self.game.is_still());
        stopped && self.show.is_over()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(&self.game, &mut self.plan)
    }

    fn check(&self, sum: &mut Checksum) {
        self.game.check(sum);
    }

    fn suspend(&self) -> Option<String> {
        self.game.suspended()
    }
}
