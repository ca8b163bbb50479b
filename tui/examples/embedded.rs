//! Plays Breakout with the mouse, in a bordered pane of an ordinary ratatui application.
//!
//! `cargo run --example embedded`, in a terminal of at least 80x24.

use std::io::{self, stdout};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use dotcade::{RenderMode, SceneWidget, Size};
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::geometry::vec2;
use dotcade_core::input::{Event, Key, KeyEventKind, PointerPhase};
use dotcade_core::shell::{Launch, Reply, Request, RequestHandler, Shell, StartScreen};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Block, Paragraph};

static GAMES: [&dotcade_core::game::Cabinet; 1] = [&games::breakout::CABINET];
const SIDEBAR_COLUMNS: u16 = 16;
/// How long to wait for input while nothing moves.
const IDLE_WAIT: Duration = Duration::from_secs(60);

/// This application has no sound and stores nothing.
struct IgnoreRequests;

impl RequestHandler for IgnoreRequests {
    fn handle(&mut self, _requests: Vec<Request>) -> Vec<Reply> {
        Vec::new()
    }
}

struct App {
    shell: Shell,
    widget: SceneWidget,
    /// Where the game was last drawn.
    pane: Rect,
}

impl App {
    fn new(mode: RenderMode) -> Self {
        let launch = Launch::new(&GAMES, Setup::new(GAMES[0], 1));
        let launch = Launch { start_screen: StartScreen::Play, has_speaker: false, ..launch };
        Self { shell: Shell::new(launch), widget: SceneWidget::new(mode), pane: Rect::ZERO }
    }

    fn draw(&mut self, frame: &mut Frame) {
        let columns = [Constraint::Fill(1), Constraint::Length(SIDEBAR_COLUMNS)];
        let [main, sidebar] = Layout::horizontal(columns).areas(frame.area());
        let border = Block::bordered().title(" Breakout ");
        self.pane = border.inner(main);
        frame.render_widget(border, main);
        self.widget.layout(&self.shell.scene(), Size::new(self.pane.width, self.pane.height));
        frame.render_widget(&self.widget, self.pane);

        let score = self.shell.current_match().map_or(0, |current| current.game().score());
        let notes = Paragraph::new(format!("Score: {score}\n\nDrag to play\nQ quits"));
        frame.render_widget(notes.block(Block::bordered().title(" Notes ")), sidebar);
    }

    fn handle_mouse(&mut self, now: Duration, mouse: MouseEvent) {
        let phase = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => PointerPhase::Press,
            MouseEventKind::Up(MouseButton::Left) => PointerPhase::Release,
            MouseEventKind::Drag(_) | MouseEventKind::Moved => PointerPhase::Move,
            _ => return,
        };
        let cell = vec2(mouse.column.into(), mouse.row.into());
        let corner = vec2(self.pane.x.into(), self.pane.y.into());
        self.shell.handle(now, Event::Pointer(phase, self.widget.to_world(cell - corner + 0.5)));
    }

    fn handle_key(&mut self, now: Duration, code: KeyCode) {
        let key = match code {
            KeyCode::Char('q') => return self.shell.quit(),
            KeyCode::Char(character) => Key::Char(character),
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter => Key::Enter,
            _ => return,
        };
        self.shell.handle(now, Event::key(key, KeyEventKind::Tap));
    }

    fn run(&mut self, terminal: &mut ratatui::DefaultTerminal) -> io::Result<()> {
        let start = Instant::now();
        while !self.shell.is_quitting() {
            terminal.draw(|frame| self.draw(frame))?;
            let wake = self.shell.next_wake();
            if event::poll(wake.map_or(IDLE_WAIT, |wake| wake.saturating_sub(start.elapsed())))? {
                match event::read()? {
                    event::Event::Mouse(mouse) => self.handle_mouse(start.elapsed(), mouse),
                    event::Event::Key(key) if !key.is_release() => {
                        self.handle_key(start.elapsed(), key.code)
                    }
                    _ => {}
                }
            }
            self.shell.advance(start.elapsed());
            self.shell.sync(&mut IgnoreRequests);
        }
        Ok(())
    }
}

fn main() -> io::Result<()> {
    let mut app = App::new(RenderMode::from_env(|name| std::env::var(name).ok()));
    ratatui::run(|terminal| {
        crossterm::execute!(stdout(), event::EnableMouseCapture)?;
        let result = app.run(terminal);
        crossterm::execute!(stdout(), event::DisableMouseCapture).and(result)
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;
    use ratatui::style::Color;

    use super::*;

    const PADDLE: Color = Color::Indexed(87);

    #[test]
    fn the_game_stays_in_its_pane_and_the_paddle_follows_the_mouse() {
        let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut app = App::new(RenderMode::BEST);
        terminal.draw(|frame| app.draw(frame)).unwrap();
        assert!(terminal.backend().to_string().contains("Press and drag to play"));

        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        app.handle_mouse(Duration::ZERO, MouseEvent { kind, column: 16, row: 18, modifiers });
        app.shell.run_until(Duration::from_secs(2));
        let buffer = terminal.draw(|frame| app.draw(frame)).unwrap().buffer.clone();

        let paddle: Vec<u16> = (app.pane.positions())
            .filter(|&cell| buffer[cell].fg == PADDLE)
            .map(|cell| cell.x)
            .collect();
        assert_eq!(paddle[0].midpoint(paddle[paddle.len() - 1]), 16);
        assert!((1..23).all(|y| [0, 63, 64, 79].map(|x| buffer[(x, y)].symbol()) == ["│"; 4]));
        assert!(terminal.backend().to_string().contains("Score: 10"));
    }
}
