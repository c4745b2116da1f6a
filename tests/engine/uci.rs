//! `arrocco uci`.

use crate::{
    PATIENCE,
    client::{Uci, field},
    exit_status,
};

const MATE_IN_TWO: &str = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = Uci::start().ask("uci", "uciok");
    assert!(lines[0].starts_with("id name Arrocco"));
    assert!(lines.contains(&"option name Level type spin default 10 min 1 max 10".into()));
    for name in ["Hash", "Threads", "MultiPV"] {
        assert!(
            lines
                .iter()
                .any(|line| line.starts_with(&format!("option name {name} type spin")))
        );
    }
}

#[test]
fn every_form_of_go_ends_in_a_move() {
    let mut uci = Uci::start();
    uci.send("position startpos moves e2e4 f7f6 d2d4 g7g5");
    for limits in [
        "",
        "depth 0",
        "nodes 0",
        "mate 1",
        "movetime 0",
        "wtime 1000 btime 1000 winc 10 binc 10 movestogo 1",
        "wtime -50 btime -50",
        "wtime 99999999999999999999 winc 99999999999999999999 depth 9999999999",
    ] {
        assert_eq!(uci.best(&format!("go {limits}")), "d1h5", "{limits}");
    }
    assert_eq!(uci.best("go searchmoves a2a3 e1e8 depth 3"), "a2a3");
}

#[test]
fn depth_nodes_and_mate_are_kept_to() {
    let mut uci = Uci::start();
    assert_eq!(field(&uci.last_report("go depth 5"), "depth"), "5");
    assert_eq!(field(&uci.last_report("go nodes 5000"), "nodes"), "5000");
    let report = uci.last_report(&format!("{MATE_IN_TWO}\ngo mate 2"));
    assert_eq!(
        (field(&report, "mate"), field(&report, "pv")),
        ("2", "a1a6")
    );
}

#[test]
fn an_infinite_search_answers_isready_and_moves_only_at_stop() {
    let mut uci = Uci::start();
    for position in ["position startpos", MATE_IN_TWO] {
        uci.ask(&format!("{position}\ngo infinite"), "info depth 8");
        assert!(uci.withholds_move());
        assert_eq!(uci.best("stop").len(), 4);
        uci.send("stop");
        assert!(uci.withholds_move());
    }
}

#[test]
fn pondering_gives_one_move_after_ponderhit_or_stop() {
    let mut uci = Uci::start();
    for ending in ["ponderhit", "stop"] {
        uci.ask(
            &format!("{MATE_IN_TWO}\ngo ponder depth 12"),
            "info depth 10",
        );
        assert!(uci.withholds_move());
        assert_eq!(uci.best(ending), "a1a6");
        assert!(uci.withholds_move());
    }
}

#[test]
fn a_position_without_a_legal_move_has_a_score_and_no_move() {
    let mut uci = Uci::start();
    let mated = uci.ask(
        "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3",
        "bestmove",
    );
    assert_eq!(mated, ["info depth 0 score mate 0", "bestmove (none)"]);
    let stalemated = uci.ask(
        "position fen k7/2Q5/8/8/8/8/8/7K b - - 0 1\ngo wtime 9 btime 9",
        "bestmove",
    );
    assert_eq!(stalemated, ["info depth 0 score cp 0", "bestmove (none)"]);
}

#[test]
fn bad_lines_are_remarked_on_and_change_nothing() {
    let mut uci = Uci::start();
    uci.send(MATE_IN_TWO);
    for line in [
        &b"\xff\xfe nonsense"[..],
        b"setoption",
        b"setoption name Colour value blue",
        b"setoption name Level value 11",
        b"setoption name Hash value -1",
        b"setoption name OwnBook value 2",
    ] {
        uci.send(line);
        let lines = uci.ask("isready\r", "readyok");
        assert!(
            lines.len() == 2 && lines[0].starts_with("info string ignored: "),
            "{lines:?}"
        );
    }
    assert_eq!(uci.best("go depth 12"), "a1a6");
}

#[test]
fn unknown_words_are_skipped_and_the_rest_is_obeyed() {
    let mut uci = Uci::start();
    assert_eq!(uci.ask("joho isready", "readyok"), ["readyok"]);
    let lines = uci.ask("go movetime 100 foo", "bestmove");
    assert!(lines[0].starts_with("info string ignored: "), "{lines:?}");
}

#[test]
fn a_refused_position_has_no_move_until_another_is_given() {
    let mut uci = Uci::start();
    for refused in ["", "fen 8/8/8/8/8/8/8/8 w", "startpos moves e2e4 e2e4"] {
        let lines = uci.ask(&format!("position {refused}\ngo depth 1"), "bestmove");
        assert!(lines[0].starts_with("info string ignored: "));
        assert_eq!(lines[1..], ["bestmove (none)"]);
        assert_eq!(uci.best(&format!("{MATE_IN_TWO}\ngo mate 2")), "a1a6");
    }
}

#[test]
fn positions_with_extra_material_are_searched() {
    let mut uci = Uci::start();
    for (position, ranks) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKQNR w KQkq - 0 1 moves e2e4",
            '7'..='8',
        ),
        (
            "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1",
            '1'..='8',
        ),
        (
            "4k3/pppppppp/pppppppp/8/8/PPPPPPPP/PPPPPPPP/4K3 b - - 0 1",
            '6'..='8',
        ),
    ] {
        let best = uci.best(&format!("position fen {position}\ngo depth 3"));
        assert!(ranks.contains(&best.chars().nth(1).unwrap()), "{best}");
    }
}

#[test]
fn several_lines_on_several_threads_start_with_different_moves() {
    let mut uci = Uci::start();
    uci.send("setoption name multipv value 3\nsetoption name Threads value 2\nsetoption name Hash value 1");
    let lines = uci.ask("go depth 6", "bestmove");
    let [first, second, third, answer] = lines.last_chunk().unwrap();
    assert_eq!(
        [first, second, third].map(|line| field(line, "multipv")),
        ["1", "2", "3"]
    );
    let [first, second, third] = [first, second, third].map(|line| field(line, "pv"));
    assert!(first != second && second != third && first != third);
    assert_eq!(field(answer, "bestmove"), first);
}

#[test]
fn a_low_level_keeps_to_its_own_limits_and_its_seed() {
    let mut uci = Uci::start();
    uci.send(
        "setoption name Level value 3\nsetoption name Seed value 5\nposition startpos moves h2h4",
    );
    let mut five_answers = || {
        uci.send("ucinewgame");
        [(); 5].map(|()| uci.best("go depth 99"))
    };
    assert_eq!(five_answers(), five_answers());
}

#[test]
fn a_rating_limits_the_nodes_only_while_it_is_switched_on() {
    let mut uci = Uci::start();
    uci.send("setoption name UCI_Elo value 1000\nposition startpos moves h2h4");
    let nodes = |uci: &mut Uci| -> u64 {
        field(&uci.last_report("go nodes 20000"), "nodes")
            .parse()
            .unwrap()
    };
    assert_eq!(nodes(&mut uci), 20_000);
    uci.send("setoption name UCI_LimitStrength value true");
    assert!(nodes(&mut uci) < 2_000);
}

#[test]
fn castling_is_the_king_onto_its_rook_only_in_chess960() {
    let mut uci = Uci::start();
    uci.send("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    assert_eq!(uci.best("go depth 1 searchmoves e1g1"), "e1g1");
    uci.send("setoption name UCI_Chess960 value true");
    assert_eq!(uci.best("go depth 1 searchmoves e1h1"), "e1h1");
    // The only mate is to castle with a king that stays put.
    uci.send("position fen 4rkr1/4p1p1/8/8/8/8/8/6KR w K - 0 1");
    assert_eq!(uci.best("go depth 4"), "g1h1");
}

#[test]
fn the_book_is_for_games_and_can_be_turned_off() {
    let mut uci = Uci::start();
    let timed = "go wtime 60000 btime 60000 depth 2";
    let book = "info string book move";
    let [remark, report, answer] = uci.ask(timed, "bestmove").try_into().unwrap();
    assert_eq!(remark, book);
    assert_eq!(field(&report, "score"), "cp");
    assert_eq!(field(&report, "pv"), field(&answer, "bestmove"));
    assert_ne!(uci.ask("go depth 2", "bestmove")[0], book);
    uci.send("setoption name OwnBook value false");
    assert_ne!(uci.ask(timed, "bestmove")[0], book);
}

#[test]
fn quit_or_the_end_of_input_ends_any_search() {
    for commands in [
        "go infinite\nquit",
        "go depth 99\nquit",
        "go infinite",
        "go depth 8",
    ] {
        let mut uci = Uci::start();
        uci.send(commands);
        uci.input = None;
        assert!(exit_status(&mut uci.process, PATIENCE).success());
        let lines = std::iter::from_fn(|| uci.output.recv_timeout(PATIENCE).ok());
        assert!(lines.last().unwrap().starts_with("bestmove"), "{commands}");
    }
}
