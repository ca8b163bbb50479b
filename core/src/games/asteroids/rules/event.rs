//! What the rules report to the view and the sounds.

use super::alien::Alien;
use super::rock::Rock;
use super::ship::Ship;
use crate::geometry::Vec2;

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Auto-fire was switched on or off.
    AutoFire(bool),
    /// The engine started. It is repeated for as long as that runs.
    Thrust,
    Fired,
    Jumped {
        from: Ship,
        to: Vec2,
    },
    /// Repeated for as long as an alien is on the field.
    AlienSiren,
    AlienFired,
    /// There are no points if the alien's shot did it.
    RockDestroyed {
        rock: Rock,
        points: Option<u32>,
    },
    AlienDestroyed(Alien),
    ShipDestroyed(Ship),
    Respawned(Vec2),
    ExtraLife,
    Heartbeat {
        off_beat: bool,
    },
    LevelCleared,
    LevelStarted,
}
