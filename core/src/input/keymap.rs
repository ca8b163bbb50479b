//! A game's controls, with the keys that the player has rebound.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::binding::{Action, Control};
use super::event::{Key, Pad};

const PADS: [(Pad, &str); 15] = [
    (Pad::MoveLeft, "L stick left"),
    (Pad::MoveRight, "L stick right"),
    (Pad::MoveUp, "L stick up"),
    (Pad::MoveDown, "L stick down"),
    (Pad::LookLeft, "R stick left"),
    (Pad::LookRight, "R stick right"),
    (Pad::LookUp, "R stick up"),
    (Pad::LookDown, "R stick down"),
    (Pad::LeftShoulder, "Pad LB"),
    (Pad::RightShoulder, "Pad RB"),
    (Pad::South, "Pad A"),
    (Pad::East, "Pad B"),
    (Pad::West, "Pad X"),
    (Pad::North, "Pad Y"),
    (Pad::Start, "Pad Start"),
];

/// The keys of each slot that differs from its default. A slot is named by its action, after a `-`
/// for the negative side of an axis.
pub type CustomKeys = BTreeMap<String, Vec<Key>>;

impl Key {
    /// Its name, which unlike its display tells every part of a gamepad from every other key.
    pub fn full_name(self) -> String {
        let pad = PADS.iter().find(|(pad, _)| self == Self::Pad(*pad));
        pad.map_or_else(|| self.to_string(), |(_, name)| (*name).to_owned())
    }

    /// Whether it is part of a gamepad.
    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// Whether a player may bind it. The others always pause, show help, cancel or leave.
    pub fn is_bindable(self) -> bool {
        let is_reserved = matches!(
            self,
            Self::Char('p' | '?') | Self::Escape | Self::Ctrl(_) | Self::Pad(Pad::Start)
        );
        !is_reserved && Self::from_full_name(&self.full_name()) == Some(self)
    }

    fn from_full_name(name: &str) -> Option<Self> {
        let pad = PADS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
        pad.map(|&(pad, _)| Self::Pad(pad)).or_else(|| Self::named(name.trim()))
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.full_name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_full_name(&name)
            .ok_or_else(|| de::Error::custom(format!("no key is called `{name}`")))
    }
}

/// Something that keys are bound to: a control, or one side of an axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// What it does.
    pub label: String,
    /// Its keys and gamepad buttons.
    pub keys: Vec<Key>,
    name: String,
    defaults: &'static [Key],
}

/// The controls of one game, as the player has bound them. Clones are cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    defaults: &'static [Control<'static>],
    /// For each control, any negative side and then its positive one.
    slots: Arc<[Slot]>,
}

impl Keymap {
    /// `defaults`, with any keys from `custom` in their place.
    pub fn new(defaults: &'static [Control<'static>], custom: Option<&CustomKeys>) -> Self {
        let slot = |name: String, label: String, defaults: &'static [Key]| {
            let stored = custom.and_then(|custom| custom.get(&name));
            let mut keys = stored.map_or(defaults, Vec::as_slice).to_vec();
            keys.retain(|key| key.is_bindable() || defaults.contains(key));
            Slot { label, keys, name, defaults }
        };
        let mut slots = Vec::new();
        for control in defaults {
            let Action(name) = control.action;
            let [negative, positive] = control.slot_labels();
            if !control.opposite_keys.is_empty() {
                slots.push(slot(format!("-{name}"), negative, control.opposite_keys));
            }
            slots.push(slot(name.to_owned(), positive, control.keys));
        }
        Self { defaults, slots: slots.into() }
    }

    /// Every control, with its keys.
    pub fn controls(&self) -> impl Iterator<Item = Control<'_>> {
        let mut slots = self.slots.iter().map(|slot| &slot.keys[..]);
        self.defaults.iter().map(move |default| {
            let opposite_keys = if default.opposite_keys.is_empty() { None } else { slots.next() };
            let (keys, opposite_keys) = (slots.next().unwrap_or(&[]), opposite_keys.unwrap_or(&[]));
            Control { keys, opposite_keys, ..*default }
        })
    }

    /// The control that `key` is bound to.
    pub fn control_for(&self, key: Key) -> Option<Control<'_>> {
        self.controls().find(|control| control.binds(key))
    }

    /// The first keyboard key for `action`, for a hint: `Space`, or `Left/Right` for an axis.
    pub fn hint(&self, action: Action) -> String {
        let control = self.controls().find(|control| control.action == action);
        let sides = control.into_iter().flat_map(|control| [control.opposite_keys, control.keys]);
        let keys = sides.filter_map(|keys| keys.iter().find(|key| !key.is_pad()));
        keys.map(Key::to_string).collect::<Vec<_>>().join("/")
    }

    /// The keys that steer `actions`, for a hint: `the arrows` if they are, or else `A/D W/S`.
    pub fn steering_hint(&self, actions: &[Action]) -> String {
        let hints: Vec<String> = actions.iter().map(|&action| self.hint(action)).collect();
        let is_arrow = |name| ["Left", "Right", "Up", "Down"].contains(&name);
        if hints.iter().flat_map(|hint| hint.split('/')).all(is_arrow) {
            return "the arrows".to_owned();
        }
        hints.join(" ")
    }

    /// Everything that keys can be bound to.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Makes `key` the only one of its device for the slot at `index`. Returns the keys to store,
    /// and the slot that had `key` before. If that was its last, it gets the ones that were replaced.
    pub fn rebind(&self, index: usize, key: Key) -> (CustomKeys, Option<usize>) {
        let mut slots = self.slots.to_vec();
        let is_same_device = |other: &mut Key| other.is_pad() == key.is_pad();
        let replaced: Vec<Key> = slots[index].keys.extract_if(.., is_same_device).collect();
        let previous = slots.iter().position(|slot| slot.keys.contains(&key));
        if let Some(keys) = previous.map(|previous| &mut slots[previous].keys) {
            keys.retain(|&other| other != key);
            if !keys.iter_mut().any(is_same_device) {
                keys.extend(replaced.into_iter().filter(|key| key.is_bindable()));
            }
        }
        slots[index].keys.push(key);
        let changed = slots.into_iter().filter(|slot| slot.keys != slot.defaults);
        (changed.map(|slot| (slot.name, slot.keys)).collect(), previous)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;
    use crate::rng::Rng;

    #[test]
    fn however_keys_are_rebound_pause_stays_free_and_no_key_does_two_things() {
        let (mut rng, pads) = (Rng::for_rules(1), PADS.map(|(pad, _)| Key::Pad(pad)));
        let letters = "asdwqepx ?".chars().map(Key::Char);
        let keys: Vec<Key> = letters.chain(pads).chain([Key::Left, Key::Up, Key::Escape]).collect();
        for game in games::ALL.iter().filter(|game| !game.line_by_line) {
            let mut keymap = Keymap::new(game.controls, None);
            for _ in 0..500 {
                let (index, key) = (rng.below(keymap.slots().len()), keys[rng.below(keys.len())]);
                if !key.is_bindable() {
                    continue;
                }
                let stored = serde_json::to_string(&keymap.rebind(index, key).0).unwrap();
                keymap = Keymap::new(game.controls, Some(&serde_json::from_str(&stored).unwrap()));
                let holders =
                    |key| keymap.slots().iter().filter(|it| it.keys.contains(&key)).count();
                assert!(keymap.slots()[index].keys.contains(&key));
                assert!(keys.iter().all(|&key| holders(key) <= 1), "{stored}");
                assert_eq!([Key::Char('p'), Key::Pad(Pad::Start)].map(holders), [0, 0]);
            }
        }
    }

    #[test]
    fn a_stored_binding_cannot_take_the_pause_key() {
        let custom = serde_json::from_str(r#"{"serve": ["p", " PAD start "]}"#).unwrap();
        let keymap = Keymap::new(games::ALL[0].controls, Some(&custom));
        assert!(keymap.control_for(Key::Char('p')).is_none());
    }
}
