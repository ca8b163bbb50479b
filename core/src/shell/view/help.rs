//! Help: the controls, made from a game's table, and then the game's own pages.

use super::layout;
use crate::input::{Control, Key};
use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};
use crate::shell::state::Shell;
use crate::words;

const FIRST_LINE: usize = 3;
const LAST_LINE: usize = 16;

pub fn draw(shell: &Shell, page: usize, scene: &mut Scene) {
    let guide = shell.cabinet().guide;
    match page.checked_sub(1).and_then(|index| guide.get(index)) {
        Some(guide_page) => {
            layout::page(shell, guide_page.heading, scene);
            (guide_page.draw)(scene);
        }
        None => {
            layout::page(shell, "CONTROLS", scene);
            draw_controls(shell, scene);
        }
    }
    layout::page_number(page, 1 + guide.len(), scene);
}

fn draw_controls(shell: &Shell, scene: &mut Scene) {
    let cabinet = shell.cabinet();
    let row =
        |control: &Control| [control.help.to_owned(), keys(control, false), keys(control, true)];
    let mut rows: Vec<[String; 3]> = cabinet.controls.iter().map(row).collect();

    let free = |key: &Key| !cabinet.controls.iter().any(|control| control.binds(*key));
    let typed = cabinet.line_by_line;
    let pause_keys = [Key::Char('p'), Key::Backspace, Key::Escape].into_iter().filter(free);
    let pause_keys = pause_keys.filter(|&key| !typed || key == Key::Escape);
    let pause_keys: Vec<String> = pause_keys.map(|key| key.to_string()).collect();
    rows.push(["Pause".into(), pause_keys.join("  "), if typed { "" } else { "Start" }.into()]);
    if !typed {
        let (help, keys) = if shell.speaker { ("Help, mute", "?  M") } else { ("Help", "?") };
        rows.push([help.into(), keys.into(), String::new()]);
    }
    rows.insert(0, ["", "KEYS", if typed { "" } else { "GAMEPAD" }].map(String::from));

    let widths = [0, 1].map(|cell| rows.iter().map(|row| words::width(&row[cell]) + 3).max());
    let line = |(index, [help, keys, pad]): (usize, &[String; 3])| {
        let keys_color = if index == 0 { palette::DIM } else { palette::CYAN };
        Line::new(words::padded(help, widths[0].unwrap_or(0)), palette::TEXT)
            .and(words::padded(keys, widths[1].unwrap_or(0)), keys_color)
            .and(pad, palette::DIM)
    };
    let lines: Vec<Line> = rows.iter().enumerate().map(line).collect();
    let spare = (LAST_LINE - FIRST_LINE).saturating_sub(lines.len() + 1);
    let first_line = FIRST_LINE + spare / 2;
    let pointer_line = (first_line + lines.len() + 1).min(LAST_LINE);
    scene.texts.push(Text::block(COLUMNS / 2, first_line, Align::Centre, lines));
    scene.say(pointer_line, Line::new(cabinet.pointer_help, palette::YELLOW));
}

/// The keys of a control on the keyboard or on the gamepad, with opposites paired: `A/D`.
fn keys(control: &Control, on_pad: bool) -> String {
    let mut names: Vec<String> = Vec::new();
    for (index, key) in control.keys.iter().enumerate() {
        let name = match control.opposite_keys.get(index).map(Key::to_string) {
            Some(opposite) if opposite != key.to_string() => format!("{opposite}/{key}"),
            _ => key.to_string(),
        };
        if matches!(key, Key::Pad(_)) == on_pad && !names.contains(&name) {
            names.push(name);
        }
    }
    names.join("  ")
}
