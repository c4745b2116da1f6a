use std::{fs, path::Path};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use shakmaty::{ByColor, Chess, Color, Position};

use super::*;
use crate::{
    chess::{Act, Arbiter, Chess960, Game, Termination},
    engine::{BuiltIn, Elo, Engine, Request, StopSignal},
    matches::{Match, Player, Terms},
    storage::{Document, StoredFile},
};

const ANSWERS: [Experience; 3] = [Experience::New, Experience::Casual, Experience::Club];
const GAMES_TO_SETTLE: usize = 15;

fn against_1000() -> Match {
    let black = Player::from(Elo::nearest(1000.0));
    let white = Player::Human;
    Match::new(ByColor { white, black }, Terms::default())
}

fn resigned(game: Game, loser: Color) -> Arbiter {
    Arbiter::resuming(game, Some(Termination::Resignation(loser)), None, None)
}

fn won() -> PlayedGame {
    PlayedGame::of(
        &against_1000(),
        &resigned(Game::of("", "e4").0, Color::Black),
    )
    .unwrap()
}

fn points(history: &History) -> Vec<i32> {
    history.ratings().into_iter().map(Rating::points).collect()
}

#[test]
fn only_an_unaided_game_from_a_starting_position_is_rated() {
    let rated = |state: &Match, fen: &str, moves| {
        let arbiter = resigned(Game::of(fen, moves).0, Color::White);
        PlayedGame::of(state, &arbiter).map(|game| game.is_rated)
    };
    let (state, shuffled) = (
        against_1000(),
        crate::chess::to_fen(&Chess960::LAST.position()),
    );
    assert_eq!(rated(&state, "", "e4"), Some(true));
    assert_eq!(rated(&state, &shuffled, "e4"), Some(true));
    assert_eq!(rated(&state, "4k3/8/8/8/8/8/4P3/Q3K3 w", "e4"), Some(false));
    assert_eq!(rated(&state, "", ""), None);
    assert_eq!(rated(&Match::default(), "", "e4"), None);
    let is_unaided = false;
    assert_eq!(
        rated(
            &Match {
                is_unaided,
                ..state
            },
            "",
            "e4"
        ),
        Some(false)
    );
}

#[test]
fn two_windows_keep_each_others_games_and_count_none_twice() {
    let (mut ours, mut stored, shared) = (History::default(), History::default(), won());
    stored.begin_as(Experience::Casual);
    for history in [&mut ours, &mut stored] {
        history.add(shared.clone());
        history.add(shared.clone());
        history.add(won());
    }
    ours.note_accuracy(&shared.id, 80);
    let merged = ours.merged(&History::default(), stored);
    let accuracies: Vec<_> = merged.games().iter().map(|game| game.accuracy).collect();
    assert_eq!(accuracies, [Some(80), None, None]);
    assert!(points(&merged)[0] == 1000 && points(&merged).is_sorted_by(|a, b| a < b));
}

#[test]
fn version_1_opens_whole_and_is_written_back_whole() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("rating.toml");
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/rating-v1.toml");
    fs::copy(sample, &path).unwrap();
    let (file, history) = StoredFile::<History>::open(path.clone(), || {});
    let mut history = history.unwrap();
    assert_eq!(points(&history), [1000, 1198, 1198]);
    let first = &history.games()[0];
    assert_eq!((first.side(), first.accuracy), (Color::Black, Some(97)));
    assert_eq!(first.record().unwrap().result(), "0-1");

    history.add(won());
    file.save(history.clone());
    drop(file);
    assert_eq!(StoredFile::<History>::open(path, || {}).1.unwrap(), history);
}

/// Of `runs` players who always meet the computer at their level: the share that is rated within 150
/// after 15 games, and the score of all in the 15 games after those.
fn follow(
    answer: Experience,
    strength: Elo,
    runs: usize,
    mut play: impl FnMut(Elo) -> GameResult,
) -> [f64; 2] {
    let (mut close, mut score) = (0.0, 0.0);
    for _ in 0..runs {
        let mut rating = Rating::from(answer);
        for game in 1..=2 * GAMES_TO_SETTLE {
            let result = play(rating.opponent());
            rating = rating.after(rating.opponent(), result);
            if game == GAMES_TO_SETTLE {
                close += f64::from(rating.points().abs_diff(strength.points().into()) <= 150);
            } else if game > GAMES_TO_SETTLE {
                score += match result {
                    GameResult::Win => 1.0,
                    GameResult::Draw => 0.5,
                    GameResult::Loss => 0.0,
                };
            }
        }
    }
    [close / runs as f64, score / (runs * GAMES_TO_SETTLE) as f64]
}

#[test]
fn most_players_are_found_in_fifteen_games_whatever_they_answer() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for answer in ANSWERS {
        for strength in [700.0, 1200.0, 1800.0] {
            let by_lot = |opponent: Elo| {
                let odds = 10f64.powf((strength - f64::from(opponent.points())) / 400.0);
                let wins = random.random_bool(odds / (1.0 + odds));
                if wins {
                    GameResult::Win
                } else {
                    GameResult::Loss
                }
            };
            let [close, score] = follow(answer, Elo::nearest(strength), 400, by_lot);
            assert!(close > 0.7, "{answer:?} {strength}: {close}");
            assert!(
                (0.4..0.6).contains(&score),
                "{answer:?} {strength}: {score}"
            );
        }
    }
}

#[test]
#[ignore = "a measurement, which takes minutes"]
fn the_engine_as_a_player_is_found_in_fifteen_games() {
    let (mut seed, mut holds) = (0, true);
    for strength in [700.0, 1200.0, 1700.0].map(Elo::nearest) {
        for answer in ANSWERS {
            let [close, score] = follow(answer, strength, 10, |opponent| {
                seed += 2;
                engine_game(strength, opponent, seed)
            });
            println!("{strength}, answering {answer:?}: {close:.2} within 150, then {score:.2}");
            holds &= close > 0.5 && (0.4..=0.6).contains(&score);
        }
    }
    assert!(holds);
}

fn engine_game(own: Elo, opponent: Elo, seed: u64) -> GameResult {
    let side = Color::from_white(seed.is_multiple_of(4));
    let mut engines = ByColor::new_with(|color| match color == side {
        true => BuiltIn::new(own.into(), seed),
        false => BuiltIn::new(opponent.into(), seed + 1),
    });
    let (mut arbiter, stop) = (Arbiter::new(Chess::new(), None), StopSignal::default());
    while !arbiter.is_over() {
        let request = Request::at(arbiter.game(), arbiter.live());
        let engine = engines.get_mut(request.position().turn());
        arbiter.apply(Act::Play(engine.choose(&request, &stop).unwrap()));
        arbiter.apply(Act::ClaimDraw);
    }
    match arbiter.outcome().unwrap().winner {
        None => GameResult::Draw,
        Some(winner) if winner == side => GameResult::Win,
        Some(_) => GameResult::Loss,
    }
}
