//! Plays samples, holding the sound device only around them.
//!
//! Bevy's audio opens one stream for the whole run. That keeps the machine from sleeping, and stays
//! with headphones that have been unplugged.

use std::{
    num::NonZero,
    sync::mpsc::{Receiver, Sender, channel},
    time::Duration,
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

use crate::{app::common::SAMPLE_RATE, platform};

/// How long the device stays open after a sound has begun: longer than any of them.
pub const LINGER: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Speaker(Sender<Vec<f32>>);

impl Default for Speaker {
    /// Opening a device can take a frame's time, so it has a thread.
    fn default() -> Self {
        let (speaker, sounds) = channel();
        // With no thread the game is silent, as it is with no device.
        let _ = platform::spawn("speaker", move || {
            play_in_bursts(&sounds, LINGER, open_default_device)
        });
        Self(speaker)
    }
}

impl Speaker {
    /// Mono, at [`SAMPLE_RATE`].
    pub fn play(&self, samples: Vec<f32>) {
        // Without its thread the game is silent, and no worse.
        let _ = self.0.send(samples);
    }
}

/// Dropping what it returns closes the device.
fn open_default_device() -> Option<impl Fn(Vec<f32>)> {
    let device = DeviceSinkBuilder::from_default_device().ok()?;
    // A device that goes away is simply not the one that the next burst opens.
    let mut sink = device
        .with_error_callback(|_| {})
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    let rate = NonZero::new(SAMPLE_RATE)?;
    Some(move |samples| {
        sink.mixer()
            .add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples))
    })
}

fn play_in_bursts<Device: Fn(Vec<f32>)>(
    sounds: &Receiver<Vec<f32>>,
    linger: Duration,
    open: impl Fn() -> Option<Device>,
) {
    for first in sounds {
        let device = open();
        let burst =
            std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(linger).ok()));
        for samples in burst {
            if let Some(play) = &device {
                play(samples);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    struct Device(Sender<&'static str>);

    impl Device {
        fn report(&self) {
            self.0.send("played").unwrap();
        }
    }

    impl Drop for Device {
        fn drop(&mut self) {
            self.0.send("closed").unwrap();
        }
    }

    #[test]
    fn the_device_is_opened_for_a_sound_and_closed_after_it() {
        let ((speaker, sounds), (reporter, reports)) = (channel(), channel());
        thread::spawn(move || {
            play_in_bursts(&sounds, Duration::ZERO, || {
                reporter.send("opened").unwrap();
                let device = Device(reporter.clone());
                Some(move |_| Device::report(&device))
            });
        });
        for _ in 0..2 {
            assert!(reports.try_recv().is_err());
            speaker.send(vec![0.0]).unwrap();
            let heard = [(); 3].map(|()| reports.recv_timeout(Duration::from_secs(20)).unwrap());
            assert_eq!(heard, ["opened", "played", "closed"]);
        }
    }
}
