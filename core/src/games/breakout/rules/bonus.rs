//! The 29 bonuses.

use serde::{Deserialize, Serialize};

/// A timed power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    GoldShower,
    Sticky,
    Energy,
    Net,
    Gun,
    Slow,
    Explosive,
    HelpfulMagnet,
    Frozen,
    Fast,
    Darkness,
    Chaos,
    Ghost,
    HarmfulMagnet,
    Weak,
}

impl Effect {
    pub fn seconds(self) -> u32 {
        match self {
            Self::Frozen => 1,
            Self::Energy | Self::Gun => 5,
            Self::Net | Self::Chaos | Self::Explosive | Self::Weak => 10,
            Self::GoldShower
            | Self::Sticky
            | Self::Slow
            | Self::Fast
            | Self::Darkness
            | Self::Ghost
            | Self::HelpfulMagnet
            | Self::HarmfulMagnet => 20,
        }
    }

    /// Whether starting this effect cancels `other`.
    pub fn cancels(self, other: Self) -> bool {
        const EXCLUSIVE_GROUPS: [&[Effect]; 3] = [
            &[Effect::Energy, Effect::Explosive, Effect::Weak],
            &[Effect::Slow, Effect::Fast],
            &[Effect::HelpfulMagnet, Effect::HarmfulMagnet],
        ];
        self != other
            && EXCLUSIVE_GROUPS.iter().any(|group| group.contains(&self) && group.contains(&other))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bonus {
    Points(u16),
    Timed(Effect),
    Wider,
    Narrower,
    Life,
    Ball,
    /// Any other bonus.
    Random,
    /// Every helpful bonus that is falling, twice.
    Joker,
    /// Ends every effect.
    Stop,
    /// Prolongs every effect.
    Time,
}

/// Each bonus with its character in a level file, in the order of the help screen.
pub const ALL: [(char, Bonus); 29] = [
    ('0', Bonus::Points(200)),
    ('1', Bonus::Points(500)),
    ('2', Bonus::Points(1000)),
    ('3', Bonus::Points(2000)),
    ('4', Bonus::Points(5000)),
    ('5', Bonus::Points(10_000)),
    ('g', Bonus::Timed(Effect::GoldShower)),
    ('+', Bonus::Wider),
    ('l', Bonus::Life),
    ('b', Bonus::Ball),
    ('s', Bonus::Timed(Effect::Sticky)),
    ('m', Bonus::Timed(Effect::Energy)),
    ('*', Bonus::Timed(Effect::Explosive)),
    ('p', Bonus::Timed(Effect::Gun)),
    ('w', Bonus::Timed(Effect::Net)),
    ('<', Bonus::Timed(Effect::Slow)),
    ('}', Bonus::Timed(Effect::HelpfulMagnet)),
    ('&', Bonus::Time),
    ('j', Bonus::Joker),
    ('-', Bonus::Narrower),
    ('f', Bonus::Timed(Effect::Frozen)),
    ('>', Bonus::Timed(Effect::Fast)),
    ('d', Bonus::Timed(Effect::Darkness)),
    ('c', Bonus::Timed(Effect::Chaos)),
    ('~', Bonus::Timed(Effect::Ghost)),
    ('W', Bonus::Timed(Effect::Weak)),
    ('{', Bonus::Timed(Effect::HarmfulMagnet)),
    ('!', Bonus::Stop),
    ('?', Bonus::Random),
];

impl Bonus {
    /// The bonus that this character stands for in a level file.
    pub fn of(character: char) -> Option<Self> {
        ALL.iter().find(|(known, _)| *known == character).map(|(_, bonus)| *bonus)
    }

    pub fn is_harmful(self) -> bool {
        use Effect::{Chaos, Darkness, Fast, Frozen, Ghost, HarmfulMagnet, Weak};
        matches!(
            self,
            Self::Narrower
                | Self::Stop
                | Self::Timed(Frozen | Fast | Darkness | Chaos | Ghost | HarmfulMagnet | Weak)
        )
    }
}
