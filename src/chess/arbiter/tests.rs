use Color::{Black, White};

use super::*;
use crate::chess::{PgnGame, parse_fen};

const SECOND: Duration = Duration::from_secs(1);

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../tests/cases/", $name))
    };
}

impl Arbiter {
    /// Plays moves in SAN, each after `thought`.
    pub fn play_all(&mut self, moves: &str, thought: Duration) {
        for san in moves.split_whitespace() {
            self.let_pass(thought);
            let parsed: shakmaty::san::SanPlus = san.parse().unwrap();
            assert!(self.apply(Act::Play(
                parsed.san.to_move(self.live_position()).expect(san)
            )));
        }
    }
}

fn timed(start: Chess, moves: &str) -> Arbiter {
    let mut arbiter = Arbiter::new(start, Some("1+2".parse().unwrap()));
    arbiter.play_all(moves, 5 * SECOND);
    arbiter
}

fn seconds_left(arbiter: &Arbiter) -> (u64, u64) {
    let left = arbiter.clock().unwrap().left;
    (left.white.as_secs(), left.black.as_secs())
}

fn ending(arbiter: &Arbiter) -> Option<(&'static str, &'static str)> {
    arbiter
        .outcome()
        .map(|outcome| (outcome.score(), outcome.termination.key()))
}

#[test]
fn recorded_games_end_as_the_laws_say() {
    for (pgn, claim, result) in [
        (sample!("rep-castling-lost.pgn"), None, None),
        (sample!("rep-ep-legal.pgn"), None, None),
        (sample!("rep-left-behind.pgn"), None, None),
        (
            sample!("rep-ep-no-capturer.pgn"),
            Some(Claim::Threefold),
            None,
        ),
        (sample!("rep-from-fen.pgn"), Some(Claim::Threefold), None),
        (
            sample!("mate-on-ply-100.pgn"),
            None,
            Some(("1-0", "checkmate")),
        ),
    ] {
        let game = PgnGame::read_whole(pgn).unwrap().game;
        let arbiter = Arbiter::resuming(game, None, None, None);
        assert_eq!(
            (arbiter.claim(), ending(&arbiter)),
            (claim, result),
            "{pgn}"
        );
    }
}

#[test]
fn a_flag_fall_loses_only_where_the_opponent_could_mate() {
    for (fen, score) in [
        (sample!("flag-vs-bare-king.fen"), "1/2-1/2"),
        (sample!("flag-bishop-vs-pawn.fen"), "0-1"),
    ] {
        let outcome = Outcome::of(Termination::Timeout(White), &parse_fen(fen).unwrap());
        assert_eq!(outcome.score(), score, "{fen}");
    }
}

#[test]
fn a_flag_fall_draws_where_the_only_move_takes_the_opponents_last_piece() {
    let mut arbiter = timed(parse_fen("1q5k/8/8/8/8/8/7P/K7 b").unwrap(), "Qb2");
    assert!(arbiter.let_pass(60 * SECOND));
    assert_eq!(ending(&arbiter), Some(("1/2-1/2", "timeout")));
}

#[test]
fn the_first_move_starts_the_other_clock() {
    let mut arbiter = timed(Chess::default(), "");
    assert!(!arbiter.let_pass(600 * SECOND));
    arbiter.play_all("e4", SECOND);
    arbiter.let_pass(10 * SECOND);
    assert_eq!(seconds_left(&arbiter), (60, 50));
}

#[test]
fn a_paused_game_takes_neither_time_nor_moves() {
    let mut arbiter = timed(Chess::default(), "e4");
    arbiter.apply(Act::Pause);
    arbiter.let_pass(600 * SECOND);
    assert!(!arbiter.apply(Act::Play(arbiter.live_position().legal_moves()[0])));
    arbiter.apply(Act::Resume);
    arbiter.let_pass(SECOND);
    assert_eq!(seconds_left(&arbiter), (60, 59));
}

#[test]
fn a_take_back_restores_both_clocks_even_after_a_flag_fall() {
    let mut arbiter = timed(Chess::default(), "e4 e5 Nf3");
    let (node, then) = (arbiter.live(), seconds_left(&arbiter));
    assert_eq!(then, (57, 57));
    arbiter.play_all("Nc6 Bb5", 20 * SECOND);
    arbiter.let_pass(600 * SECOND);
    assert_eq!(ending(&arbiter), Some(("1-0", "timeout")));
    arbiter.apply(Act::TakeBackTo(node));
    assert_eq!((ending(&arbiter), seconds_left(&arbiter)), (None, then));
}

#[test]
fn the_clock_stops_when_the_game_ends() {
    let mut arbiter = timed(Chess::default(), "f3 e5 g4 Qh4");
    assert!(!arbiter.let_pass(600 * SECOND));
    assert_eq!(ending(&arbiter), Some(("0-1", "checkmate")));
}

#[test]
fn a_draw_is_offered_once_both_have_moved_and_stands_until_the_opponent_moves() {
    let mut arbiter = timed(Chess::default(), "e4");
    assert!(!arbiter.apply(Act::OfferDraw(White)));
    arbiter.play_all("e5", SECOND);
    assert!(arbiter.apply(Act::OfferDraw(White)));
    arbiter.play_all("Nf3", SECOND);
    assert_eq!(arbiter.offer(), Some(White));
    arbiter.play_all("Nc6", SECOND);
    assert!(!arbiter.apply(Act::AcceptDraw));
}

#[test]
fn an_offer_can_be_declined_or_accepted() {
    let mut arbiter = timed(Chess::default(), "e4 e5");
    for act in [Act::OfferDraw(Black), Act::DeclineDraw, Act::AcceptDraw] {
        arbiter.apply(act);
    }
    assert_eq!(ending(&arbiter), None);
    for act in [Act::OfferDraw(Black), Act::AcceptDraw] {
        arbiter.apply(act);
    }
    assert_eq!(ending(&arbiter), Some(("1/2-1/2", "agreement")));
}

#[test]
fn a_claim_ends_the_game_under_its_own_name_and_a_false_one_does_nothing() {
    for (fen, moves, expected) in [
        (
            "4k3/8/8/8/8/8/8/R3K3 w",
            "Ra2 Kd8 Ra1 Ke8 Ra2 Kd8 Ra1 Ke8",
            Some("threefold"),
        ),
        (
            "6k1/6p1/8/7Q/8/8/qr6/7K w",
            "Qe8 Kh7 Qh5 Kg8 Qe8 Kh7 Qh5 Kg8",
            Some("perpetual-check"),
        ),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 100 90", "", Some("fifty-moves")),
        ("7k/8/8/8/8/8/8/KNN5 b", "", Some("two-knights")),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 99 90", "", None),
    ] {
        let mut arbiter = timed(parse_fen(fen).unwrap(), moves);
        arbiter.apply(Act::ClaimDraw);
        assert_eq!(ending(&arbiter), expected.map(|name| ("1/2-1/2", name)));
    }
}

#[test]
fn touching_a_piece_gives_up_the_claim_for_that_move() {
    let mut arbiter = timed(Chess::default(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_eq!(arbiter.claim(), Some(Claim::Threefold));
    arbiter.apply(Act::Touch(Square::G1));
    assert_eq!((arbiter.allows_claim(), arbiter.claim()), (false, None));
    assert!(!arbiter.apply(Act::ClaimDraw));
    arbiter.play_all("Nf3", SECOND);
    assert_eq!(arbiter.claim(), Some(Claim::Threefold));
}

#[test]
fn a_claim_with_a_move_outlasts_the_touch_that_the_move_needs() {
    let mut arbiter = timed(Chess::default(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let announced = arbiter.claiming_moves();
    arbiter.apply(Act::Touch(Square::F6));
    assert_eq!(arbiter.claiming_moves(), announced);
    assert!(arbiter.apply(Act::Play(announced[0])) && arbiter.apply(Act::ClaimDraw));
}
