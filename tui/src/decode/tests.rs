use std::time::Duration;

use dotcade_core::input::{Key, KeyEventKind, PointerPhase};
use dotcade_core::rng::Rng;

use super::event::pressed;
use super::{Capability, Decoder, TerminalEvent};

const SECOND: Duration = Duration::from_secs(1);

fn decode(bytes: &[u8]) -> Vec<TerminalEvent> {
    let mut decoder = Decoder::default();
    let mut events = decoder.decode(Duration::ZERO, bytes);
    events.extend(decoder.decode(SECOND, &[]));
    events
}

fn control(letter: char) -> TerminalEvent {
    TerminalEvent::key(Key::Ctrl(letter), KeyEventKind::Tap)
}

fn released(key: Key) -> TerminalEvent {
    TerminalEvent::key(key, KeyEventKind::Up)
}

fn types(key: char, kind: KeyEventKind, text: char) -> TerminalEvent {
    TerminalEvent::Key { key: Key::Char(key), kind, text: Some(text) }
}

fn examples() -> Vec<(&'static str, Vec<TerminalEvent>)> {
    use KeyEventKind::{Down, Tap};
    let pointer = |phase, x, y| TerminalEvent::Pointer { phase, x, y };
    vec![
        ("\x1b[D\x1bOC", vec![pressed(Key::Left), pressed(Key::Right)]),
        ("é李\r\n", vec![pressed(Key::Char('é')), pressed(Key::Char('李')), pressed(Key::Enter)]),
        ("\x1b[<0;21;5M", vec![pointer(PointerPhase::Press, 20, 4)]),
        ("\x1b[M@5%", vec![pointer(PointerPhase::Move, 20, 4)]),
        ("\x1b[<32;-40;9M", vec![pointer(PointerPhase::Move, 0, 8)]),
        ("\x1b\x1b[<0;1;1m", vec![pressed(Key::Escape), pointer(PointerPhase::Release, 0, 0)]),
        ("\x1b[1;1:3D", vec![released(Key::Left)]),
        ("\x1bOM\x1bOw", vec![pressed(Key::Enter), pressed(Key::End)]),
        ("\x1bOk\x1bOm\x1bOq", ['+', '-', '1'].map(|key| pressed(Key::Char(key))).into()),
        ("\x1b[13u\x1b[13;1:3u", vec![pressed(Key::Enter), released(Key::Enter)]),
        // Shift itself, Shift with A, and A under Caps Lock.
        ("\x1b[57441;2u\x1b[97:65;2;65u\x1b[97;65;65u", vec![pressed(Key::Char('A')); 2]),
        // The keypad's 1 under Num Lock, and a functional key that termina does not know.
        ("\x1b[57400;129;49u\x1b[57500u", vec![pressed(Key::Char('1'))]),
        // Russian, with and without the text.
        ("\x1b[1089::99;5u", vec![control('c')]),
        (
            "\x1b[1092::97u\x1b[1092:1060:97;2;1060u\x1b[1092::97;1:3u",
            vec![types('a', Down, 'ф'), types('a', Down, 'Ф'), released(Key::Char('a'))],
        ),
        // AZERTY's A, which is where the US layout has Q.
        ("\x1b[97::113;;97u", vec![pressed(Key::Char('a'))]),
        // German: Shift with ß, AltGr with Q, and E after a dead key.
        (
            "\x1b[223:63:45;2;63u\x1b[113;;64u\x1b[101;;233u",
            vec![types('?', Tap, '?'), types('@', Tap, '@'), types('é', Tap, 'é')],
        ),
        // An input method's text, which has no key.
        ("\x1b[0;;26446:23567u", vec![types('李', Tap, '李'), TerminalEvent::Pasted('小')]),
        ("\x1b[99;5u\x03", vec![control('c'); 2]),
        (
            "\x1b[12;40R\x1b[?7u",
            vec![
                TerminalEvent::CursorReport { column: 39 },
                TerminalEvent::Capability(Capability::Keyboard { releases: true, all_keys: false }),
            ],
        ),
        (
            "\x1b[?1016;2$y\x1b[?2026;0$y",
            vec![TerminalEvent::Capability(Capability::Mode { number: 1016, on: false })],
        ),
        (
            "\x1b[6;20;10t",
            vec![TerminalEvent::Capability(Capability::CellPixels { width: 10, height: 20 })],
        ),
        (
            "\x1b[200~q\x1b[Ap\x1b[201~",
            vec![TerminalEvent::Pasted('q'), TerminalEvent::Pasted('p')],
        ),
        ("\x1b]11;rgb:0/0/0\x07\x1bP>|quit\x1b\\\x1b[?62;4c\x1b[>1;2;3q\x1b[[A\x1bq", vec![]),
        ("\x1b]never ends\x03", vec![control('c')]),
    ]
}

#[test]
fn sequences_mean_the_same_wherever_they_are_split() {
    for (text, expected) in examples() {
        for split in 0..text.len() {
            let (first, rest) = text.as_bytes().split_at(split);
            let mut decoder = Decoder::default();
            let mut events = decoder.decode(Duration::ZERO, first);
            events.extend(decoder.decode(SECOND / 20, &[]));
            events.extend(decoder.decode(SECOND / 20, rest));
            assert_eq!(events, expected, "{text:?} at {split}");
        }
    }
}

#[test]
fn escape_alone_is_a_key_and_a_late_remainder_is_no_key() {
    assert_eq!(decode(b"\x1b"), [pressed(Key::Escape)]);
    let mut decoder = Decoder::default();
    decoder.decode(Duration::ZERO, b"\x1b");
    decoder.decode(SECOND / 5, &[]);
    assert_eq!(decoder.decode(SECOND / 2, b"[Ap"), [pressed(Key::Char('p'))]);
}

#[test]
fn an_endless_sequence_is_dropped_whole() {
    let endless = format!("\x1b[{}qp", "1;".repeat(100_000));
    assert_eq!(decode(endless.as_bytes()), [pressed(Key::Char('p'))]);
}

#[test]
fn keys_work_again_after_any_bytes() {
    const LIKELY: &[u8] = b"\x1b\x1b\x1b[[[;;;:<?-0123456789MmuR~ty$OP]\\";
    let mut rng = Rng::for_rules(1);
    let examples = examples();
    for _ in 0..20_000 {
        let mut noise = Vec::new();
        for _ in 0..rng.below(24) {
            let example = examples[rng.below(examples.len())].0.as_bytes();
            match rng.below(8) {
                0 => noise.push(rng.below(256) as u8),
                1 => noise.extend(&example[..rng.below(example.len())]),
                _ => noise.push(LIKELY[rng.below(LIKELY.len())]),
            }
        }
        let mut decoder = Decoder::default();
        decoder.decode(Duration::ZERO, &noise);
        decoder.decode(3 * SECOND, &[]);
        let events = decoder.decode(3 * SECOND, b"\x1b[A\x03");
        assert!(events.ends_with(&[pressed(Key::Up), control('c')]), "{noise:?}");
    }
}
