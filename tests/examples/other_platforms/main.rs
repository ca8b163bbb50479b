//! Plays the Windows build under Wine and the ARM Linux build under QEMU. `.ci/release` runs it,
//! with the folder of each build as its arguments.

#[cfg(target_os = "linux")]
mod checks;
#[cfg(target_os = "linux")]
mod platform;

#[cfg(target_os = "linux")]
fn main() {
    use platform::Platform;

    let folders: Vec<std::path::PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [windows, arm] = folders.try_into().expect("run this through .ci/release");
    let (windows, arm) = (Platform::Windows(windows), Platform::Arm(arm));
    for platform in [&windows, &arm] {
        checks::replays_give_the_same_bytes(platform);
        checks::plain_text_plays(platform);
        checks::the_server_plays(platform);
    }
    checks::the_window_plays(&windows);
}

#[cfg(not(target_os = "linux"))]
fn main() {
    panic!("this needs Linux");
}
