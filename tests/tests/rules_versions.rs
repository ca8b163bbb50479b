//! A game whose rules have changed goes on playing what was stored under the old ones.

use dotcade_core::game::{
    Cabinet, Checksum, Game, Mode, Outcome, RulesTable, Setup, Signal, StartResult,
};
use dotcade_core::games;
use dotcade_core::input::{Action, Control, Input, Key};
use dotcade_core::replay::Playback;
use dotcade_core::scene::{Line, Scene};
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_tests::{Arcade, Machine};

const TAP: Action = Action("tap");

#[derive(Debug)]
struct Rules {
    points_per_tap: u32,
    taps_to_win: u32,
}

static RULES: RulesTable<Rules> = RulesTable {
    first: Rules { points_per_tap: 1, taps_to_win: 3 },
    later: &[Rules { points_per_tap: 10, taps_to_win: 4 }],
};

#[derive(Clone)]
struct Tapper {
    rules: &'static Rules,
    taps: u32,
}

impl Game for Tapper {
    fn tick(&mut self, input: &Input, _signals: &mut Vec<Signal>) {
        self.taps += u32::from(input.pressed(TAP));
    }

    fn draw(&self, scene: &mut Scene) {
        scene.status(Line::score(self.score()), Line::default());
    }

    fn score(&self) -> u32 {
        self.taps * self.rules.points_per_tap
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.taps == self.rules.taps_to_win).then_some(Outcome::Won)
    }

    fn at_rest(&self) -> bool {
        true
    }

    fn autopilot(&mut self) -> Input {
        Input::default()
    }

    fn check(&self, sum: &mut Checksum) {
        sum.count(self.taps);
    }
}

fn start(setup: &Setup) -> StartResult {
    Ok(Box::new(Tapper { rules: RULES.row(setup.rules), taps: 0 }))
}

/// The list of games in a program whose latest rules are `rules`.
fn release(rules: u32, new_tables_at: &'static [u32]) -> &'static [&'static Cabinet] {
    const CONTROLS: &[Control] = &[Control::press(TAP, "Tap", &[Key::Char(' ')])];
    let mode = Mode { new_tables_at, ..Mode::new("classic", "Classic", "") };
    let modes = vec![mode].leak();
    let cabinet = Cabinet {
        id: "tapper",
        name: "Tapper",
        rules,
        modes,
        controls: CONTROLS,
        start,
        ..*games::ALL[0]
    };
    vec![&*Box::leak(Box::new(cabinet))].leak()
}

fn run(cabinets: &'static [&'static Cabinet], machine: &Machine) -> Arcade {
    let launch = Launch::new(cabinets, Setup::new(cabinets[0], 1));
    Arcade::on(machine.clone(), launch)
}

fn win(arcade: &mut Arcade) -> &mut Arcade {
    arcade.play_until_over(|arcade| _ = arcade.key("Space")).expect("YOU WIN").wait(1.0)
}

#[test]
fn a_saved_game_keeps_its_rules_and_a_new_one_gets_the_latest() {
    let machine = Machine::default();
    run(release(1, &[]), &machine).click("PLAY").key("Space").quit();

    let mut arcade = run(release(RULES.latest(), &[]), &machine);
    win(arcade.click("RESUME")).expect("SCORE 3 ");
    win(arcade.click("RETRY")).expect("SCORE 40 ");
    let scores: Vec<_> =
        arcade.scores.all().iter().map(|score| (score.score, score.rules)).collect();
    assert_eq!((scores, arcade.scores.tables().count()), (vec![(40, 2), (3, 1)], 1));
}

#[test]
fn a_replay_plays_under_the_rules_that_it_was_recorded_with() {
    let latest = release(RULES.latest(), &[]);
    for (recorded_by, result) in [(release(1, &[]), "SCORE 3 "), (latest, "SCORE 40 ")] {
        let machine = Machine::default();
        win(run(recorded_by, &machine).click("PLAY"));
        let start_screen =
            StartScreen::Replay(Playback::open(&machine.replay().unwrap(), latest).unwrap().into());
        let launch = Launch { start_screen, ..Launch::new(latest, Setup::new(latest[0], 1)) };
        Arcade::launch(launch).wait(9.0).expect(result).click("RETRY").wait(9.0).expect(result);
    }
}

#[test]
fn tables_are_split_only_where_the_mode_says_so_and_old_ones_stay_visible() {
    let machine = Machine::default();
    win(run(release(1, &[]), &machine).click("PLAY"));
    let mut arcade = run(release(RULES.latest(), &[2]), &machine);
    win(arcade.click("PLAY")).click("SCORES").expect("1 of 2").expect("  40 ");
    assert!(!arcade.shows("(rules"));
    arcade.key("Right").expect("Tapper: Classic (rules 1)").expect("  3 ");
}

#[test]
fn an_older_program_refuses_a_newer_game_and_keeps_it() {
    let (machine, older) = (Machine::default(), release(1, &[]));
    run(release(RULES.latest(), &[]), &machine).click("PLAY").key("Space").quit();
    let error = Playback::open(&machine.replay().unwrap(), older).unwrap_err();
    assert_eq!(error.to_string(), "line 3: this replay is from a newer version of Tapper");
    run(older, &machine).expect("A saved game cannot be read").quit();
    win(run(release(RULES.latest(), &[]), &machine).click("RESUME")).expect("SCORE 40 ");
}
