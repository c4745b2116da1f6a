use std::time::Duration;

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use shakmaty::Position;

use super::*;
use crate::chess::{Command, Nag, NodeId, Notes, parse_fen};

const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
    "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 30",
    "1n2k1n1/8/8/8/8/Q6Q/8/1N2K2Q b - - 7 9",
];

/// Any characters, with more than their share of those that mean something in a file.
const WORDS: &str = r#"(|||||(\PC|[{}\[\]%&#;"\\> \n\r\t\x00]|\[%clk 0:00:01\]|&#65;|\n\[Event "x"\]\n|\n\n1\. e4|1-0){1,8})"#;
const NOISE: &str = r#"(?s)(.|[\[\]{}()"\\;%$=+:/\n -]|[a-hNBRQKOxT0-9.]{1,4}|[½…♘–\u{fffd}]|1\. e4 |e5 |\[Event |\[FEN "|k7/8/8/8/8/8/7P/K7|1-0|O-O){0,40}"#;

#[derive(Debug, Clone)]
struct Growth {
    /// `None` continues from the last move.
    from: Option<Index>,
    choice: Index,
    tenths_left: Option<u32>,
    notes: Notes,
}

fn growth() -> impl Strategy<Value = Growth> {
    let command =
        ("(eval|csl)", "[-#0-9a-z,.]{0,6}").prop_map(|(name, value)| Command { name, value });
    let notes = (
        WORDS,
        vec(any::<u8>().prop_map(Nag), 0..2),
        WORDS,
        vec(command, 0..2),
    )
        .prop_map(|(lead, nags, comment, commands)| Notes {
            lead,
            nags,
            comment,
            commands,
        });
    (
        prop::option::weighted(0.3, any::<Index>()),
        any::<Index>(),
        any::<Option<u32>>(),
        notes,
    )
        .prop_map(|(from, choice, tenths_left, notes)| Growth {
            from,
            choice,
            tenths_left,
            notes,
        })
}

fn grown(start: &str, growths: Vec<Growth>) -> Game {
    let mut game = Game::new(parse_fen(start).unwrap());
    let mut nodes = vec![Game::ROOT];
    for growth in growths {
        let from = nodes[growth
            .from
            .map_or(nodes.len() - 1, |from| from.index(nodes.len()))];
        let moves = game.position(from).legal_moves();
        let node = match moves.get(growth.choice.index(moves.len() + 1)) {
            Some(&legal) => Ok(game.branch(from, legal)),
            None => game.pass(from),
        };
        let Ok(node) = node else { continue };
        if let Some(tenths) = growth.tenths_left {
            game.note_time_left(node, Duration::from_millis(100) * tenths);
        }
        *game.notes_mut(node) = growth.notes;
        nodes.push(node);
    }
    game
}

/// All that the tree holds from `node` on, in an order that does not depend on its ids.
fn contents(game: &Game, node: NodeId) -> Vec<String> {
    let ply = game.ply(node).map(|ply| (ply.played, ply.time_left));
    let (fen, children) = (to_fen(game.position(node)), game.children(node));
    let own = format!("{fen} {ply:?} {:?} {}", game.notes(node), children.len());
    let below = children.iter().flat_map(|&child| contents(game, child));
    std::iter::once(own).chain(below).collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_position_is_read_from_its_fen_alone(
        start in prop::sample::select(&STARTS[..]),
        choices in vec(any::<Index>(), 0..80),
    ) {
        let mut position = parse_fen(start).unwrap();
        for choice in choices {
            let moves = position.legal_moves();
            if !moves.is_empty() {
                position.play_unchecked(*choice.get(&moves));
            }
            let fen = to_fen(&position);
            prop_assert_eq!(to_fen(reading(&fen).pgn.game.position(Game::ROOT)), fen);
        }
    }

    #[test]
    fn a_tree_is_read_as_it_was_written_in_every_language(
        start in prop::sample::select(&STARTS[..]),
        name in r#"(\PC|["\\\[\]”]){0,8}"#,
        opening_words in WORDS,
        growths in vec(growth(), 0..30),
    ) {
        let mut game = grown(start, growths);
        game.notes_mut(Game::ROOT).comment = opening_words;
        let pgn = PgnGame { tags: vec![("White".into(), name)], game };
        for letters in Letters::ALL {
            let texts = texts(pgn.written_in(letters).to_string());
            prop_assert_eq!(texts.len(), 1);
            let read = texts[0].read(Some(letters)).unwrap().pgn;
            prop_assert_eq!(read.tag("White"), pgn.tag("White"));
            prop_assert_eq!(contents(&read.game, Game::ROOT), contents(&pgn.game, Game::ROOT));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn no_bytes_make_the_reader_panic(
        bytes in prop_oneof![1 => vec(any::<u8>(), 0..200), 9 => NOISE.prop_map(String::into_bytes)],
    ) {
        for text in GameTexts::new(decoded(&bytes[..], None)).flatten() {
            match text.read(None) {
                Ok(read) => prop_assert!(PgnGame::read_whole(&read.pgn.to_string()).is_ok()),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
