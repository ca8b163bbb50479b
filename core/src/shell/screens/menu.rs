//! The main menu.

use super::difficulty::DifficultyScreen;
use super::high_scores::HighScoresScreen;
use super::library::LibraryScreen;
use super::resume::ResumeScreen;
use super::settings::SettingsScreen;
use super::toggles::Footer;
use super::{page, start};
use crate::game::Setup;
use crate::geometry::{Rect, WORLD, vec2};
use crate::input::Key;
use crate::replay::journal::GameId;
use crate::scene::{Backdrop, COLUMNS, Fit, Geometry, LINE_HEIGHT, Line, Scene, column_x, palette};
use crate::shell::context::Context;
use crate::shell::screen::{Screen, Transition};
use crate::sound::cues;
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Direction, Focus, UiEvent};

const TITLE_HEIGHT: f32 = 57.0;
const GAMES_LINE: usize = 4;
const MODES_LINE: usize = 6;
/// The column of buttons is centred just above this line.
const BUTTONS_MIDDLE_LINE: usize = 12;
const DESCRIPTION_LINE: usize = 16;
const BUTTON_COLUMN: usize = 38;
const BUTTON_COLUMNS: usize = 19;
const SMALL_BUTTON_COLUMNS: usize = 6;
const POSTER: Rect = Rect::new(column_x(3), 7.5 * LINE_HEIGHT, 320.0, 8.0 * LINE_HEIGHT);
const POSTER_MARGIN: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    SelectGame(usize),
    SelectMode(usize),
    Play,
    Resume,
    ListSaves,
    HighScores,
    Settings,
    Exit,
    Footer(Footer),
}

pub struct MenuScreen {
    focus: Focus<Command>,
}

impl MenuScreen {
    pub fn new() -> Self {
        Self { focus: Focus::new(Command::Play) }
    }

    /// The menu with RESUME focused, for a player who has just saved a game.
    pub fn on_resume() -> Self {
        Self { focus: Focus::new(Command::Resume) }
    }

    fn execute(&mut self, command: Command, context: &mut Context) -> Transition {
        match command {
            Command::SelectGame(index) => {
                context.select(Setup::new(context.config.cabinets[index], context.selection.seed));
                // The other buttons differ from game to game.
                let focused = self.focus.focused;
                if !matches!(
                    focused,
                    Command::SelectGame(_)
                        | Command::HighScores
                        | Command::Settings
                        | Command::Exit
                ) {
                    self.focus.focused = Command::Play;
                }
                Transition::Stay
            }
            Command::SelectMode(index) => {
                let mode = &context.cabinet().modes[index];
                context.selection = context.selection.clone().in_mode(mode);
                Transition::Stay
            }
            Command::Play => play(context),
            Command::Resume | Command::ListSaves => match obvious_save(context) {
                Some(id) if command == Command::Resume => start::resume_game(id, context),
                _ => Transition::push(ResumeScreen::new(context)),
            },
            Command::HighScores => Transition::push(HighScoresScreen::new(context)),
            Command::Settings => Transition::push(SettingsScreen::new(context)),
            Command::Exit => Transition::Quit,
            Command::Footer(button) => button.execute(context),
        }
    }

    fn description(&self, context: &Context) -> String {
        match (self.focus.focused, &context.saves_of_selection()[..]) {
            (Command::Resume, [only]) => {
                return format!("Go on with {}", only.table.name(context.config.cabinets));
            }
            (Command::Resume, [_, ..]) => {
                return "Choose an unfinished game to go on with.".to_owned();
            }
            (Command::ListSaves, [_, ..]) => return "See the saved game, or delete it.".to_owned(),
            _ => {}
        }
        match context.command_line_content() {
            Some(content) => format!("PLAY starts {}.", content.name),
            None => context.selection.mode.description.to_owned(),
        }
    }
}

impl Screen for MenuScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let buttons = buttons(context);
        if let Some(Direction::Horizontal(step)) = event.direction()
            && !self.focus.has_neighbours(&buttons)
        {
            let games = context.config.cabinets.len().max(1) as isize;
            let next = (selected_game(context) as isize + step).rem_euclid(games) as usize;
            context.play_cue(cues::BUTTON);
            return self.execute(Command::SelectGame(next), context);
        }
        match context.pressed_button(event, &mut self.focus, &buttons) {
            Some(Command::SelectGame(_) | Command::SelectMode(_))
                if event.pressed_key() == Some(Key::Enter) =>
            {
                play(context)
            }
            Some(command) => self.execute(command, context),
            None => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        scene.fit = Fit::Text;
        scene.backdrop = Backdrop::Horizon;
        let centre = vec2(WORLD.centre().x, 2.0 * LINE_HEIGHT);
        scene.title(centre, TITLE_HEIGHT, "DOTCADE", [palette::PINK, palette::CYAN]);
        scene.add(Geometry::Panel(POSTER), palette::FAINT);
        (context.cabinet().poster)(POSTER.expand(-POSTER_MARGIN), scene);
        let description = self.description(context);
        let description = Line::new(text::truncate(&description, COLUMNS), palette::TEXT);
        scene.centred_text(DESCRIPTION_LINE, description);
        page::draw_notice(context, scene);
        self.focus.draw(&buttons(context), scene);
    }

    fn on_reveal(&mut self, _context: &mut Context) {
        *self = Self::new();
    }
}

fn buttons(context: &Context) -> Buttons<Command> {
    let mut buttons = context.buttons();
    let games = context.config.cabinets.iter().map(|cabinet| cabinet.name.to_uppercase());
    let games: Vec<String> = games.collect();
    buttons.add_tabs(GAMES_LINE, &games, selected_game(context), Command::SelectGame);

    let modes = context.cabinet().modes;
    if modes.len() > 1 {
        let names: Vec<&str> = modes.iter().map(|mode| mode.name).collect();
        let selected = modes.iter().position(|mode| mode.id == context.selection.mode.id);
        buttons.add_tabs(MODES_LINE, &names, selected.unwrap_or(0), Command::SelectMode);
    }

    let mut column = vec![(Command::Play, "PLAY")];
    if !context.saves_of_selection().is_empty() {
        column.push((Command::Resume, "RESUME"));
    }
    column.extend([(Command::HighScores, "HIGH SCORES"), (Command::Settings, "SETTINGS")]);
    let lines = (BUTTONS_MIDDLE_LINE - column.len()..).step_by(2);
    for ((command, label), line) in column.into_iter().zip(lines) {
        let beside = match command {
            // When RESUME skips the list, there must be another way to it.
            Command::Resume if obvious_save(context).is_some() => Some((Command::ListSaves, "...")),
            Command::Settings => Some((Command::Exit, "EXIT")),
            _ => None,
        };
        let columns = BUTTON_COLUMNS - beside.map_or(0, |_| SMALL_BUTTON_COLUMNS + 1);
        buttons.add(BUTTON_COLUMN, line, ButtonSpec::push(command, label, columns));
        // It is a row of its own to the arrow keys, so that Left and Right still change the game.
        if let Some((command, label)) = beside {
            let small = ButtonSpec::push(command, label, SMALL_BUTTON_COLUMNS);
            buttons.add(BUTTON_COLUMN + columns + 1, line, small);
        }
    }
    buttons.add_row(page::FOOTER_LINE, 1, Footer::buttons(context, Command::Footer));
    buttons
}

fn selected_game(context: &Context) -> usize {
    let mut cabinets = context.config.cabinets.iter();
    cabinets.position(|cabinet| cabinet.id == context.cabinet().id).unwrap_or(0)
}

/// Asks for whatever the selected mode still needs, and then starts it.
fn play(context: &mut Context) -> Transition {
    context.selection.content = context.command_line_content().cloned();
    if context.selection.content.is_none()
        && let Some(screen) = LibraryScreen::open(context)
    {
        return Transition::push(screen);
    }
    DifficultyScreen::open(context).map_or_else(|| start::play_selection(context), Transition::push)
}

/// The only saved game, unless it is of another file than the command line's.
fn obvious_save(context: &Context) -> Option<GameId> {
    let wanted = context.config.initial.content.as_ref().map(|content| &content.name);
    match context.saves_of_selection()[..] {
        [only] if wanted.is_none() || only.table.content.as_ref() == wanted => Some(only.id),
        _ => None,
    }
}
