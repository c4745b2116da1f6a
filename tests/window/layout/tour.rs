//! A way past every page, each with something on it.

use std::{fs, path::Path};

use crate::harness::Game;

const LONG_GAME: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bg4 \
    f3 Be6 Nc3 Bd6 Be3 b6 a4 O-O-O a5 Kb7 e5 Be7 ";

const LONGEST_TITLE: &str = "Fifty moves, agreement and the clock";

type Look<'a> = &'a mut dyn FnMut(&str);

/// Calls `look` with the name of each page while it is open.
pub fn take(game: &Game, home: &Path, mut look: impl FnMut(&str)) {
    game.settled();
    look("home");
    against_the_computer(game, &mut look);
    between_friends(game, &mut look);
    from_the_menu(game, &mut look);
    in_a_file(game, home, &mut look);
    among_the_puzzles(game, &mut look);
    in_the_course(game, &mut look);
    game.reach("Menu");
    game.press_in_motion("Watch");
    game.press_in_motion("Pause");
    game.until(|probe| probe.buttons.contains_key("Resume"));
    look("showcase");
}

fn visit(game: &Game, look: Look, page: &str, labels: &[&str]) {
    labels.iter().for_each(|label| game.reach(label));
    look(page);
}

fn type_moves(game: &Game, moves: &str) {
    let count = game.settled().moves.len() + moves.split_whitespace().count();
    game.type_in(moves);
    game.until(|probe| probe.moves.len() >= count && !probe.thinking);
}

fn against_the_computer(game: &Game, look: Look) {
    game.play("e2e4");
    look("first-move");
    visit(game, look, "question", &["Menu", "Computer"]);
    visit(game, look, "new-game", &["Yes"]);
    visit(game, look, "engine", &["Other engine"]);
    visit(game, look, "chess960", &["Back", "Chess960"]);
    for label in ["Chess960", "I am new to chess"] {
        game.reach(label);
    }
    type_moves(game, "d4 ");
    visit(game, look, "rated-end", &["Resign", "Yes"]);
    visit(game, look, "rating", &["Menu", "Your rating"]);
    visit(game, look, "at-my-level", &["Back", "New game"]);
    game.reach("Start");
    type_moves(game, "d4 ");
    visit(game, look, "game", &["Hint"]);
}

fn between_friends(game: &Game, look: Look) {
    for label in ["Menu", "Two players", "Yes", "Name (White)"] {
        game.reach(label);
    }
    game.type_in("Francesca\n");
    visit(game, look, "two-players", &["30+0", "Best of 3"]);
    visit(game, look, "terms", &["Clock and players"]);
    game.reach("Back");
    game.reach("Start");
    type_moves(game, LONG_GAME);
    look("long-game");
    visit(game, look, "draw-offer", &["Offer draw (Black)"]);
    visit(
        game,
        look,
        "end-of-game",
        &["Decline", "Resign (Black)", "Yes"],
    );
    game.reach("Rematch");
    type_moves(game, "f3 e5 g4 ");
    visit(game, look, "paused", &["Pause"]);
    game.reach("Resume");
    type_moves(game, "Qh4 ");
    look("end-of-match");
}

fn from_the_menu(game: &Game, look: Look) {
    visit(game, look, "menu", &["Menu"]);
    visit(game, look, "settings", &["Settings"]);
    visit(game, look, "keys", &["Menu", "Keys and gestures"]);
    visit(game, look, "save", &["Close", "Save as"]);
    visit(game, look, "picture", &["Menu", "Save picture"]);
    visit(game, look, "clip", &["Menu", "Save clip"]);
    visit(
        game,
        look,
        "editor",
        &["Menu", "Set up a position", "Start position"],
    );
    visit(game, look, "play-on", &["Play from here"]);
}

fn in_a_file(game: &Game, home: &Path, look: Look) {
    let names = ["Bianchi", "Conti", "Ferrari", "Greco", "Marino"];
    let one = |round: usize| {
        let (white, black) = (names[round % 5], names[(round + 2) % 5]);
        let (elo, result) = (1500 + 37 * round, ["1-0", "1/2-1/2", "0-1"][round % 3]);
        format!(
            "[Event \"Club\"]\n[Date \"2026.03.{round:02}\"]\n[Round \"{round}\"]\n[White \"{white}\"]\n\
             [Black \"{black}\"]\n[Result \"{result}\"]\n[WhiteElo \"{elo}\"]\n[BlackElo \"1720\"]\n[ECO \"C23\"]\n\n\
             1. e4 e5 2. Bc4 Nc6 3. Qh5 {{Too early, but it has a threat.}} Nf6 (3... g6 4. Qf3) 4. Qf3 {result}\n\n"
        )
    };
    let file = home.join("club.pgn");
    fs::write(&file, (1..=24).map(one).collect::<String>()).unwrap();
    game.reach("Menu");
    game.reach("Open");
    game.until(|probe| probe.buttons.contains_key("Path"));
    game.type_in(&format!("{}\n", file.display()));
    visit(game, look, "review", &["Game 2", "Good move"]);
    visit(game, look, "tags", &["Tags"]);
    visit(game, look, "games", &["Back", "Games"]);
    visit(game, look, "dialect", &["Read as"]);
    visit(game, look, "report", &["Back", "Review", "Next mistake"]);
    game.reach("Analyse");
    game.until(|probe| {
        probe
            .analysis
            .as_ref()
            .is_some_and(|it| it.lines.len() == 3)
    });
    visit(game, look, "analysis", &["Show the threat"]);
    visit(game, look, "analyser", &["Engine for analysis"]);
}

fn among_the_puzzles(game: &Game, look: Look) {
    visit(
        game,
        look,
        "puzzles",
        &["Menu", "Puzzles", "Choose puzzles"],
    );
    visit(game, look, "puzzle", &["Mate in one", "Hint"]);
    game.reach("Hint");
    let arrow = game
        .until(|probe| probe.drawings.iter().any(|it| it[..2] != it[2..]))
        .drawings
        .remove(0);
    game.click(&arrow);
    look("puzzle-solved");
}

fn in_the_course(game: &Game, look: Look) {
    visit(game, look, "course", &["Menu", "Learn"]);
    visit(game, look, "lesson", &["The rook", "Hint"]);
    for squares in ["d4d7", "d7g7", "g7g2"] {
        game.click(squares);
        game.until(|probe| probe.on(&squares[2..]).is_some());
    }
    look("solved");
    visit(game, look, "glossary", &["Glossary"]);
    for label in ["Back", "Back", "Chapter 6", LONGEST_TITLE] {
        game.reach(label);
    }
    while game.settled().lesson.unwrap().answers.is_empty() {
        game.key("Right");
        game.catch_up();
    }
    look("question-in-lesson");
}
