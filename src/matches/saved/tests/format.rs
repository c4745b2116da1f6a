//! Autosaves that are old, new or damaged.

use super::*;
use crate::matches::SharedView;

const SAMPLE: &str = include_str!("../../../../tests/samples/autosave-v1.toml");
const SAMPLE_NAME: &str = "autosave/2026-03-14-193005-5f3a9c1e.toml";

fn with_autosave(contents: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("autosave")).unwrap();
    fs::write(folder.path().join(SAMPLE_NAME), contents).unwrap();
    folder
}

#[test]
fn version_1_opens_whole_and_is_written_the_same() {
    let folder = with_autosave(SAMPLE.as_bytes());
    let saved = restart(&folder).resumed.unwrap();
    let (state, arbiter) = (&saved.state, &saved.arbiter);
    assert_eq!(state.seats.white.name, "Zoë \"Z\"");
    assert_eq!(Color::ALL.map(|side| state.score(side, None)), ["½", "1½"]);
    assert_eq!(
        (state.view, state.terms.touch_move),
        (SharedView::Turning, true)
    );
    assert_eq!(state.terms.time.unwrap().to_string(), "10/5 d3");
    assert_eq!(
        arbiter.clock().unwrap().left.black,
        Duration::from_millis(287_654)
    );
    assert_eq!(
        (plies(&saved), arbiter.offer(), arbiter.is_paused()),
        (3, Some(Color::White), true)
    );

    assert_eq!(
        arbiter.obligation().moves.len(),
        2,
        "the knight was touched"
    );

    // The name of the opening is all that is added.
    let opening = "[ECO \"B27\"]\n[Opening \"Sicilian Defense\"]\n";
    store(&folder).keep(&saved).unwrap();
    let parsed = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_eq!(
        parsed(&fs::read_to_string(folder.path().join(SAMPLE_NAME)).unwrap()),
        parsed(&SAMPLE.replace("[Delay \"3\"]\n", &format!("[Delay \"3\"]\n{opening}")))
    );
}

#[test]
fn a_truncated_or_garbled_autosave_is_set_aside_whole() {
    let whole = SAMPLE.trim_end();
    let truncated = (0..whole.len()).map(|length| whole.as_bytes()[..length].to_vec());
    let garbled = [
        ("Nf3", "Nf4"),
        ("human", "hum4n"),
        ("5f3a", "5f3b"),
        ("287654", "-1"),
        ("\"2026-03-14-", "\"../"),
    ];
    for damaged in
        truncated.chain(garbled.map(|(good, bad)| SAMPLE.replace(good, bad).into_bytes()))
    {
        let folder = with_autosave(&damaged);
        let found = restart(&folder);
        assert!(
            found.resumed.is_none(),
            "{}",
            String::from_utf8_lossy(&damaged)
        );
        assert!(found.problems[0].to_string().contains("damaged"));
        assert_eq!(
            fs::read(folder.path().join(format!("{SAMPLE_NAME}.damaged-1"))).unwrap(),
            damaged
        );
    }
}

#[test]
fn an_autosave_from_a_newer_version_is_left_untouched() {
    let newer = SAMPLE.replace("version = 1", "version = 2");
    let folder = with_autosave(newer.as_bytes());
    let found = restart(&folder);
    assert!(found.resumed.is_none() && found.problems[0].to_string().contains("newer"));
    assert_eq!(
        fs::read_to_string(folder.path().join(SAMPLE_NAME)).unwrap(),
        newer
    );
}

#[test]
fn a_game_that_was_taken_up_is_resumed_with_its_clock_still_to_start() {
    let sample = include_str!("../../../../tests/samples/autosave-v1-taken-up.toml");
    let folder = with_autosave(sample.as_bytes());
    let saved = restart(&folder).resumed.unwrap();
    assert_eq!(
        (saved.arbiter.inherited_plies(), plies(&saved)),
        (Some(3), 0)
    );
    assert!(!saved.arbiter.is_paused() && saved.arbiter.on_the_clock().is_none());
    store(&folder).keep(&saved).unwrap();
    assert_eq!(
        restart(&folder).resumed.unwrap().arbiter.inherited_plies(),
        Some(3)
    );
}
