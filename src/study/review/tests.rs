use super::*;
use crate::{chess::PgnGame, engine::Analyst, study::Subject};

fn reviewed(pgn: &str) -> (PgnGame, GameReview) {
    let record = PgnGame::read_whole(pgn).unwrap();
    let stop = StopSignal::default();
    let review = GameReview::of(&record.game, &mut Analyst::new(), 20_000, &stop, |_| {});
    (record, review.unwrap())
}

#[test]
fn the_move_that_allows_mate_is_a_blunder_and_the_mate_is_no_fault() {
    let (record, review) = reviewed("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    let fault = review.moves[5].fault.clone().unwrap();
    assert_eq!(fault.judgement, Judgement::Blunder);
    let criticism = fault.told_of(Subject::Move(review.moves[5].san));
    assert_eq!(criticism.to_string(), "Nf6 allows mate in one, by Qxf7#.");
    assert_eq!(review.moves[6].fault, None);
    assert!(review.accuracy.white > review.accuracy.black + 20.0);
    assert!(review.fits(&record.game));
    assert!(!review.fits(&Game::of("", "d4 d5 c4 c6 Nf3 Nf6 Nc3").0));
}

#[test]
fn annotating_keeps_what_was_there_and_is_the_same_done_twice() {
    let (mut record, review) = reviewed("1. f3 e5 2. g4!? { Bold. [%clk 0:01:00] } Qh4# 0-1");
    review.annotate(&mut record);
    let once = record.to_string();
    let text = once.replace('\n', " ");
    for part in [
        "g4 $5",
        "Bold. Blunder. Allows mate in one",
        "[%eval #-1]",
        "[%clk 0:01:00]",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let (mut again, review) = reviewed(&once);
    review.annotate(&mut again);
    assert_eq!(again.to_string(), once);
}

#[test]
fn null_moves_and_games_with_no_moves_are_reviewed() {
    assert_eq!(reviewed("1. e4 -- 2. d4 *").1.moves[1].fault, None);
    assert!(
        reviewed("[FEN \"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\"]\n\n*")
            .1
            .moves
            .is_empty()
    );
}

#[test]
fn a_raised_signal_ends_the_review() {
    let stop = StopSignal::default();
    let (game, _) = Game::of("", "e4 e5");
    let review = GameReview::of(&game, &mut Analyst::new(), 1000, &stop, |_| stop.raise());
    assert_eq!(review.err(), Some(EngineError::Stopped));
}
