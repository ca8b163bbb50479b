//! Output through rodio, on the platforms where that needs nothing installed.

use rodio::{DeviceSinkBuilder, Player};

use super::mixer::{Mixer, Mono};

/// Plays until the mix ends.
pub fn play(mixer: Mixer) {
    // By default rodio prints both errors and its own closing, which would land on the game.
    let sink = DeviceSinkBuilder::from_default_device()
        .and_then(|device| device.with_error_callback(|_| {}).open_sink_or_fallback());
    if let Ok(mut sink) = sink {
        sink.log_on_drop(false);
        let player = Player::connect_new(sink.mixer());
        player.append(Mono(mixer));
        player.sleep_until_end();
    }
}
