//! A film's sound, mixed from its screenplay.

use std::{
    collections::VecDeque,
    io,
    io::{BufWriter, Write},
    time::Duration,
};

use crate::app::{
    common::SAMPLE_RATE,
    film::direction::Screenplay,
    scene::{Knocker, Theme},
};

/// Writes one channel of 16 bits, little end first, for as long as the film lasts.
pub fn record(
    screenplay: &Screenplay,
    theme: &Theme,
    length: Duration,
    file: impl Write,
) -> io::Result<()> {
    let index_of = |time: Duration| (time.as_secs_f64() * f64::from(SAMPLE_RATE)) as u64;
    let (mut file, mut knocker) = (BufWriter::new(file), Knocker::default());
    let mut cues = screenplay.sounds.iter().peekable();
    // Only what is still ringing is held, so memory does not grow with the film.
    let mut ringing = VecDeque::new();
    for index in 0..index_of(length) {
        while let Some(&(_, cue)) = cues.next_if(|(time, _)| index_of(*time) <= index) {
            let sound = knocker.sound(cue, theme);
            ringing.resize(sound.len().max(ringing.len()), 0.0);
            ringing
                .iter_mut()
                .zip(sound)
                .for_each(|(sum, sample)| *sum += sample);
        }
        let sample: f32 = ringing.pop_front().unwrap_or_default();
        file.write_all(&((sample * f32::from(i16::MAX)) as i16).to_le_bytes())?;
    }
    file.flush()
}
