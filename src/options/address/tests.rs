use super::*;
use crate::{
    chess::{PgnGame, to_fen},
    library::{LinkKind, link_to},
    options::View,
    storage::Quality,
};

const PAGE: &str = "https://example.org/chess/";

fn at(parameters: &str) -> Options {
    Options::at_address(&format!("{PAGE}{parameters}"))
}

#[test]
fn parameters_follow_either_sign_and_strangers_are_ignored() {
    for parameters in [
        "?black=level:3&clock=5+3&view=top&quality=low&theme=marble&probe&utm_source=x",
        "#black=level%3A3&clock=5%2B3&view=Top&quality=low&theme=marble&probe=&set=staunton",
        "?black=level:3&probe&clock=5+3#view=top&quality=low&theme=marble&language=en",
    ] {
        let options = at(parameters);
        assert!(options.left_out.is_empty(), "{parameters}");
        let (game, look) = (options.game.unwrap(), options.look);
        assert_eq!(game.terms.time, "5+3".parse().ok());
        assert_eq!(String::from(game.players.unwrap().black), "level:3");
        assert_eq!(
            (look.view, look.quality),
            (Some(View::Top), Some(Quality::Low))
        );
        assert_eq!(look.theme.as_deref(), Some("marble"));
        assert!(options.probe.is_some());
    }
    assert!(at("").game.is_none() && at("").probe.is_none());
}

#[test]
fn a_position_may_have_its_spaces_written_in_any_usual_way() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9";
    for space in ["+", "%20", "_"] {
        let game = at(&format!("?fen={}", fen.replace(' ', space)))
            .game
            .unwrap();
        assert_eq!(to_fen(game.start.live_position()), fen);
    }
}

#[test]
fn a_shared_game_arrives_whole_for_review_or_as_a_show() {
    let pgn = "[White \"Réti & <b>Co</b> #1\"]\n\n1. e4 {100% + a=b} f6 (1... e5) 2. Qh5+ *";
    let record = PgnGame::read_whole(pgn).unwrap().to_string();
    for kind in [LinkKind::Review, LinkKind::Show] {
        let options = Options::at_address(&link_to(PAGE, &record, kind).unwrap());
        let games = match (kind, options.start_mode) {
            (LinkKind::Review, Some(StartMode::File(games))) => games,
            (LinkKind::Show, Some(StartMode::Showcase(ShowcaseSource::Games(games, 0), _))) => {
                games
            }
            other => panic!("{other:?}"),
        };
        assert_eq!(games.open(0).unwrap().record.to_string(), record);
    }
    let too_long = "x".repeat(LONGEST_LINKED_GAME + 1);
    assert_eq!(link_to(PAGE, &too_long, LinkKind::Review), None);
}

#[test]
fn a_game_with_a_player_is_played_on_from_its_end() {
    let options = at("#pgn=1.e4+e5&black=level:1");
    assert!(options.start_mode.is_none());
    assert_eq!(options.game.unwrap().start.inherited_plies(), Some(2));
}

#[test]
fn each_bad_parameter_is_named_and_costs_no_other() {
    let overlong = format!("fen={}", "8/".repeat(5000));
    for (parameter, word) in [
        ("fen=hello", "position"),
        (&overlong, "too long"),
        ("pgn=1.e4+e4", "e4"),
        ("white=uci:/bin/sh", "level:10"),
        ("black=level:11", "black"),
        ("clock=-1", "5+3"),
        ("theme=../x", "marble"),
        ("quality=%ff", "medium"),
        ("lesson=<script>", "lesson"),
        ("language=tlh", "language"),
    ] {
        let options = at(&format!("?{parameter}&view=side"));
        let said: Vec<_> = options.left_out.iter().map(ToString::to_string).collect();
        assert!(said.len() == 1 && said[0].contains(word), "{said:?}");
        assert!(options.game.is_none() && options.look.view == Some(View::Side));
    }
}
