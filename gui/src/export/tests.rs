use std::time::Duration;

use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::scene::{Backdrop, Scene};
use dotcade_core::shell::{Launch, Shell, StartScreen};

use super::animation::Animation;
use super::palette::distance;
use super::patch::Patcher;
use crate::render::{Frame, HEIGHT, WIDTH};

const FRAME_TIME: Duration = Duration::from_millis(20);

/// Exports `scenes`, each shown for `each`.
fn encode(scenes: &[Scene], each: Duration) -> Vec<u8> {
    let mut file = Vec::new();
    let mut animation = Animation::begin(&mut file, 1).unwrap();
    let (mut frame, mut patcher) = (Frame::default(), Patcher::default());
    for (index, scene) in (0..).zip(scenes) {
        let damage = frame.draw(scene);
        if let Some(patch) = patcher.patch(frame.pixels(), &damage) {
            animation.add(each * index, patch).unwrap();
        }
    }
    animation.finish(each * scenes.len() as u32).unwrap();
    file
}

/// Each picture that a viewer sees, with its delay.
fn decode(file: &[u8]) -> Vec<(Vec<u32>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let (mut canvas, mut pictures) = (vec![0x00ff_00ff; WIDTH * HEIGHT], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &[r, g, b, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                canvas[(top + index / width) * WIDTH + left + index % width] =
                    u32::from_be_bytes([0, r, g, b]);
            }
        }
        pictures.push((canvas.clone(), frame.delay));
    }
    pictures
}

/// The mean and the greatest distance of `picture` from the true one of `scene`.
fn errors(picture: &[u32], scene: &Scene) -> (f64, u32) {
    let mut frame = Frame::default();
    frame.draw(scene);
    let distances = picture.iter().zip(frame.pixels()).map(|(&a, &b)| distance(a, b));
    let sum: f64 = distances.clone().map(f64::from).sum();
    (sum / picture.len() as f64, distances.max().unwrap())
}

fn demo(setup: Setup, frames: u32) -> Vec<Scene> {
    let launch = Launch { start_screen: StartScreen::Demo, ..Launch::new(games::ALL, setup) };
    let mut shell = Shell::new(launch);
    let scene_at = |index| {
        shell.run_until(Duration::from_secs(5) + FRAME_TIME * index);
        shell.scene()
    };
    (0..frames).map(scene_at).collect()
}

#[test]
fn every_frame_of_every_game_is_close_to_the_true_picture() {
    for cabinet in games::ALL {
        let scenes = demo(Setup::new(cabinet, 1), 20);
        let mut index = 0;
        for (picture, delay) in decode(&encode(&scenes, FRAME_TIME)) {
            let (mean, _) = errors(&picture, &scenes[index]);
            assert!(mean < 12.0, "{}, frame {index}: {mean}", cabinet.id);
            index += usize::from(delay / 2);
        }
        assert_eq!(index, scenes.len());
    }
}

#[test]
fn a_new_backdrop_is_close_at_once_and_then_settles() {
    let scene = demo(Setup::new(games::ALL[0], 1), 1).remove(0);
    let [before, after] =
        [Backdrop::City, Backdrop::Horizon].map(|backdrop| Scene { backdrop, ..scene.clone() });
    let scenes = [vec![before], vec![after.clone(); 15]].concat();
    let pictures = decode(&encode(&scenes, FRAME_TIME));
    assert!(errors(&pictures[1].0, &after).0 < 4.0);
    assert!(errors(&pictures.last().unwrap().0, &after).1 <= 2);
}

#[test]
fn a_still_picture_adds_only_to_its_delay() {
    let still = |frames| encode(&vec![Scene::default(); frames], FRAME_TIME);
    assert_eq!(still(500).len(), still(50).len());
}

#[test]
fn a_wait_too_long_for_one_delay_is_split() {
    let pictures = decode(&encode(&[Scene::default()], Duration::from_secs(1500)));
    assert_eq!(pictures.iter().map(|(_, delay)| u32::from(*delay)).sum::<u32>(), 150_000);
    assert!(pictures.iter().all(|(picture, _)| *picture == pictures[0].0));
}
