//! The arcade's one typeface: neon tubes bent on a small grid, good at any size.
//!
//! Capitals run from y = 0 to the baseline at 6, small letters from 2, and descenders to 8. Every
//! glyph lies between x = 0 and 4.

/// The height of a capital, in grid steps.
pub const CAP_HEIGHT: i32 = 6;
/// The width of a glyph, in grid steps.
pub const GLYPH_WIDTH: i32 = 4;
/// The distance from one letter of a title to the next, in grid steps.
pub const ADVANCE: i32 = 6;

/// A point of the grid: x, then y.
pub type GridPoint = [i32; 2];

/// The line segments of `character`, if the typeface has it.
pub fn strokes(character: char) -> Option<impl Iterator<Item = [GridPoint; 2]>> {
    polylines(character).map(segments)
}

/// The line segments of polylines that are written as the typeface's are: one to a word, with a
/// pair of digits for each point.
pub fn segments(polylines: &'static str) -> impl Iterator<Item = [GridPoint; 2]> {
    let point = |digits: &[u8]| [digits[0], digits[1]].map(|digit| i32::from(digit - b'0'));
    polylines.split_whitespace().flat_map(move |polyline| {
        polyline.as_bytes().windows(4).step_by(2).map(move |ends| [point(ends), point(&ends[2..])])
    })
}

/// The width of a title of this many letters, in grid steps.
pub fn title_width(letters: usize) -> i32 {
    (letters as i32 - 1) * ADVANCE + GLYPH_WIDTH
}

fn polylines(character: char) -> Option<&'static str> {
    Some(match character {
        ' ' => "",
        'A' => "060110304146 0444",
        'B' => "06003041423303 3344453606",
        'C' => "4130100105163645",
        'D' => "06003041453606",
        'E' => "40000646 0333",
        'F' => "400006 0333",
        'G' => "41301001051636454323",
        'H' => "0006 4046 0343",
        'I' => "0040 2026 0646",
        'J' => "4045361605",
        'K' => "0006 40412303 234546",
        'L' => "000646",
        'M' => "0600234046",
        'N' => "0600 0145 4046",
        'O' => "100105163645413010",
        'P' => "06003041433404",
        'Q' => "100105163645413010 2447",
        'R' => "06003041423303 234546",
        'S' => "413010010213334445361605",
        'T' => "0040 2026",
        'U' => "000516364540",
        'V' => "0004264440",
        'W' => "0006234640",
        'X' => "00014546 40410506",
        'Y' => "0001234140 2326",
        'Z' => "004041050646",
        '0' => "100105163645413010 2323",
        '1' => "012026 0646",
        '2' => "0110304142050646",
        '3' => "01103041423323 334445361605",
        '4' => "00031444 4046",
        '5' => "400003334445361605",
        '6' => "30100105163645443303",
        '7' => "0040412426",
        '8' => "13020110304142331304051636454433",
        '9' => "16364541301001021343",
        'a' => "12324346 4414051646",
        'b' => "00063645433202",
        'c' => "421203051646",
        'd' => "40461605031242",
        'e' => "044443321203051636",
        'f' => "40302126 0343",
        'g' => "461605031242473818",
        'h' => "0006 02324346",
        'i' => "2020 122226 1636",
        'j' => "2020 1222271808",
        'k' => "0006 422404 2446",
        'l' => "1020253646",
        'm' => "0602324346 2226",
        'n' => "0602324346",
        'o' => "120305163645433212",
        'p' => "08023243453606",
        'q' => "48421203051646",
        'r' => "0206 042242",
        's' => "4212031434453606",
        't' => "20253646 0242",
        'u' => "0205164642",
        'v' => "0204264442",
        'w' => "02051625364542 2325",
        'x' => "0246 4206",
        'y' => "02051646 42473818",
        'z' => "02420646",
        '.' => "2626",
        ',' => "2617",
        ':' => "2222 2525",
        ';' => "2222 252617",
        '!' => "2024 2626",
        '?' => "01103041422324 2626",
        '\'' => "2021",
        '"' => "0001 4041",
        '-' => "0343",
        '+' => "0343 2125",
        '=' => "0242 0444",
        '_' => "0747",
        '/' => "4006",
        '\\' => "0046",
        '|' => "2027",
        '(' => "40222446",
        ')' => "00222406",
        '[' => "40202646",
        ']' => "00202606",
        '<' => "410345",
        '>' => "014305",
        '*' => "2125 0244 0442",
        '%' => "4006 0001 4546",
        '^' => "022042",
        '~' => "03123443",
        '×' => "0245 4205",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_is_drawn_within_the_grid() {
        for character in ('A'..='Z').chain('a'..='z').chain('0'..='9') {
            let points: Vec<GridPoint> = strokes(character).unwrap().flatten().collect();
            assert!(!points.is_empty(), "{character}");
            assert!(points.iter().all(|&[x, y]| x <= GLYPH_WIDTH && y <= 8), "{character}");
        }
    }
}
