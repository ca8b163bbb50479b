//! The window's icon.

use dotcade_core::scene::palette;

const ART: [&str; 16] = [
    " .............. ",
    "................",
    ".pppp.pppp.pppp.",
    ".pppp.pppp.pppp.",
    "................",
    ".yyyy......yyyy.",
    ".yyyy......yyyy.",
    "................",
    "........ww......",
    "........ww......",
    "................",
    "................",
    "...cccccccc.....",
    "...cccccccc.....",
    "................",
    " .............. ",
];
const SCALES: [usize; 4] = [1, 2, 3, 8];
const OPAQUE: u32 = 0xff00_0000;

/// The icon in several sizes, as `_NET_WM_ICON` has them: a width, a height and ARGB pixels.
pub fn images() -> Vec<u32> {
    let image = |scale: usize| {
        let side = ART.len() * scale;
        let pixels = (0..side * side)
            .map(move |at| color(ART[at / side / scale].as_bytes()[at % side / scale]));
        [side as u32; 2].into_iter().chain(pixels)
    };
    SCALES.into_iter().flat_map(image).collect()
}

fn color(mark: u8) -> u32 {
    let color = match mark {
        b'.' => palette::NIGHT,
        b'p' => palette::PINK,
        b'y' => palette::YELLOW,
        b'w' => palette::WHITE,
        b'c' => palette::CYAN,
        _ => return 0,
    };
    OPAQUE | color.to_hex()
}
