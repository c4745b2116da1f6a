use super::*;

fn errors(samples: &[Sample], epochs: u32) -> Vec<f64> {
    let (mut tuner, mut errors) = (Tuner::new(), Vec::new());
    samples.iter().for_each(|sample| tuner.add(sample));
    tuner.run(epochs, |error| errors.push(error));
    errors
}

#[test]
fn a_seed_repeats_its_game_and_samples_survive_as_text() {
    let samples = play_game(3, 500);
    assert!(!samples.is_empty());
    assert_eq!(samples, play_game(3, 500));
    for sample in samples {
        assert_eq!(sample.to_string().parse::<Sample>().unwrap(), sample);
    }
    assert!("8/8 | 0".parse::<Sample>().is_err());
}

#[test]
fn tuning_lowers_the_error() {
    let samples: Vec<_> = (0..10).flat_map(|seed| play_game(seed, 500)).collect();
    let errors = errors(&samples, 20);
    assert!(errors[19] < 0.9 * errors[0], "{errors:?}");
}
