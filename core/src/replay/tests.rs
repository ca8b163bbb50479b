//! Whatever can be recorded can be read.

use super::entry::{EntryReader, Op};
use super::record::Recorder;
use super::tokens;
use crate::games;
use crate::input::{Key, Pad, Press};
use crate::rng::Rng;

fn read(line: &str) -> Op {
    let tokens = tokens::lines(line).next().unwrap();
    EntryReader::new(games::ALL[0])
        .read(tokens)
        .unwrap_or_else(|error| panic!("{line}: {error}"))
        .op
}

#[test]
fn every_press_that_can_be_recorded_is_read_back() {
    let mut rng = Rng::for_rules(1);
    let rare = std::iter::repeat_with(|| char::from_u32(rng.below(0x11_0000) as u32)).flatten();
    let characters = ('\0'..'\u{3100}').chain(rare.take(2000));
    let presses = characters
        .flat_map(|it| [Press::Typed(it), Press::Edit(Key::Ctrl(it)), Press::Edit(Key::Char(it))]);
    for press in presses.filter(|&press| Recorder::can_record(press)) {
        assert_eq!(read(&format!("7 {}\n", Op::Press(press))), Op::Press(press));
    }
    for key in [Key::Ctrl('a'), Key::Enter, Key::WheelUp] {
        assert!(Recorder::can_record(Press::Edit(key)));
    }
    assert!(!Recorder::can_record(Press::Edit(Key::Pad(Pad::Start))));
}

#[test]
fn control_space_is_read_as_format_1_wrote_it() {
    assert_eq!(read("7 key ctrl- \n"), Op::Press(Press::Edit(Key::Ctrl(' '))));
}
