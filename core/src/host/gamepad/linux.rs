//! Gamepads on Linux, through evdev, which needs no udev headers to build.

use std::collections::BTreeMap;
use std::mem::MaybeUninit;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::thread::{Builder, JoinHandle};

use evdev::{AbsoluteAxisCode, Device, EventSummary, InputEvent, KeyCode};
use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

use super::mapping::{Axis, EventSink, Mapping, RawEvent};
use crate::input::Pad;

const DEVICES: &str = "/dev/input";

/// The travel of each axis, by its code.
type Ranges = BTreeMap<u16, RangeInclusive<i32>>;

pub fn watch(send: EventSink) {
    if !std::path::Path::new(DEVICES).is_dir() {
        return;
    }
    let _ = Builder::new().spawn(move || -> std::io::Result<()> {
        // A new device becomes readable a moment after it appears, when its permissions change.
        let changes = inotify::init(CreateFlags::CLOEXEC)?;
        inotify::add_watch(&changes, DEVICES, WatchFlags::CREATE | WatchFlags::ATTRIB)?;
        let mut buffer = [MaybeUninit::uninit(); 1024];
        let mut changes = inotify::Reader::new(changes, &mut buffer);
        let mut readers: BTreeMap<PathBuf, JoinHandle<()>> = BTreeMap::new();
        loop {
            readers.retain(|_, reader| !reader.is_finished());
            for (path, device) in evdev::enumerate() {
                let is_gamepad =
                    device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
                if is_gamepad && !readers.contains_key(&path) {
                    let send = send.clone();
                    readers.insert(path, Builder::new().spawn(move || read(device, &send))?);
                }
            }
            changes.next()?;
        }
    });
}

/// Reads a gamepad until it is unplugged.
fn read(mut device: Device, send: &EventSink) {
    let axes = device.get_absinfo().into_iter().flatten();
    let ranges: Ranges =
        axes.map(|(axis, info)| (axis.0, info.minimum()..=info.maximum())).collect();
    let mut mapping = Mapping::default();
    let mut take = |raw_event| {
        for event in mapping.read(raw_event) {
            send(event);
        }
    };
    while let Ok(events) = device.fetch_events() {
        events.filter_map(|event| raw_event(event, &ranges)).for_each(&mut take);
    }
    take(RawEvent::Unplugged);
}

fn raw_event(event: InputEvent, ranges: &Ranges) -> Option<RawEvent> {
    match event.destructure() {
        EventSummary::AbsoluteAxis(_, code, value) => {
            let axis = match code {
                AbsoluteAxisCode::ABS_X => Axis::MoveX,
                AbsoluteAxisCode::ABS_Y => Axis::MoveY,
                AbsoluteAxisCode::ABS_RX => Axis::LookX,
                AbsoluteAxisCode::ABS_RY => Axis::LookY,
                AbsoluteAxisCode::ABS_HAT0X => Axis::HatX,
                AbsoluteAxisCode::ABS_HAT0Y => Axis::HatY,
                _ => return None,
            };
            let range = ranges.get(&code.0).filter(|range| range.start() < range.end())?;
            let [low, high] = [*range.start() as f32, *range.end() as f32];
            Some(RawEvent::Tilt(axis, 2.0 * (value as f32 - low) / (high - low) - 1.0))
        }
        EventSummary::Key(_, code, value) => {
            let pad = match code {
                KeyCode::BTN_SOUTH => Pad::South,
                KeyCode::BTN_EAST => Pad::East,
                // The driver of Xbox pads reports X, which is on the west, with this code.
                KeyCode::BTN_NORTH => Pad::West,
                KeyCode::BTN_WEST => Pad::North,
                KeyCode::BTN_TL => Pad::LeftShoulder,
                KeyCode::BTN_TR => Pad::RightShoulder,
                KeyCode::BTN_START => Pad::Start,
                KeyCode::BTN_DPAD_LEFT => Pad::MoveLeft,
                KeyCode::BTN_DPAD_RIGHT => Pad::MoveRight,
                KeyCode::BTN_DPAD_UP => Pad::MoveUp,
                KeyCode::BTN_DPAD_DOWN => Pad::MoveDown,
                _ => return None,
            };
            Some(RawEvent::Button(pad, value != 0))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    #[test]
    fn readings_are_scaled_to_each_pads_own_range() {
        let ranges = Ranges::from([
            (AbsoluteAxisCode::ABS_X.0, 0..=255),
            (AbsoluteAxisCode::ABS_RY.0, 7..=7),
        ]);
        let tilt = |axis: AbsoluteAxisCode, value| {
            raw_event(InputEvent::new(EventType::ABSOLUTE.0, axis.0, value), &ranges)
        };
        assert_eq!(tilt(AbsoluteAxisCode::ABS_X, 0), Some(RawEvent::Tilt(Axis::MoveX, -1.0)));
        assert_eq!(tilt(AbsoluteAxisCode::ABS_X, 255), Some(RawEvent::Tilt(Axis::MoveX, 1.0)));
        assert_eq!(tilt(AbsoluteAxisCode::ABS_RY, 7), None);
        let press = InputEvent::new(EventType::KEY.0, KeyCode::BTN_TL.0, 1);
        assert_eq!(raw_event(press, &ranges), Some(RawEvent::Button(Pad::LeftShoulder, true)));
    }
}
