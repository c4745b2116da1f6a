//! The words of a game's title card, of its moves and of its result.

use shakmaty::{ByColor, Color as Side, Position};

use crate::{
    app::rules::PlayerName,
    chess::{Game, NodeId, Opening, Outcome, PgnGame},
    language::{Letters, tr, translation_of},
    library::Heading,
};

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct TitleCard {
    pub title: String,
    /// Empty if the title names them already, or they have no names.
    pub players: String,
    pub occasion: String,
    pub introduction: String,
    /// Empty for a game that has none.
    pub result: String,
}

impl TitleCard {
    pub fn of(record: &PgnGame) -> Self {
        let heading = Heading::of(&record.tags, "");
        let names = ByColor::new_with(|side| heading.name_or_side(side));
        let game = &record.game;
        let is_position = game.next(Game::ROOT).is_none();
        let has_no_names = heading.white.is_empty() && heading.black.is_empty();
        let players = if is_position && has_no_names {
            tr!("side-to-move", side = game.position(Game::ROOT).turn())
        } else {
            format!("{} – {}", names.white, names.black)
        };
        let (title, players) = match record.tag("Title") {
            Some(title) if has_no_names && !is_position => (famous(title), String::new()),
            Some(title) => (famous(title), players),
            None => (players, String::new()),
        };
        Self {
            title,
            players,
            occasion: occasion(record, &heading),
            introduction: famous(&game.notes(Game::ROOT).comment),
            result: result(record, &heading),
        }
    }
}

/// Words that a built-in game has are translated, in whichever game they come.
fn famous(english: &str) -> String {
    translation_of("famous", english)
}

fn occasion(record: &PgnGame, heading: &Heading) -> String {
    let site = record
        .tag("Site")
        .filter(|site| !site.starts_with(['?', '-']) && !site.contains("://"));
    let year = heading.date.split('.').next();
    let event = Some(&*heading.event).filter(|&event| {
        (record.tag("Title")).is_none_or(|title| site.is_none() && event != title.trim())
    });
    let variant = record.is_chess960().then(|| tr!("play-button-chess960"));
    let told = [event, site, year].into_iter().flatten().map(famous);
    let mut parts: Vec<_> = variant.into_iter().chain(told).collect();
    parts.retain(|part| !part.is_empty());
    // Old collections give the town as the event too.
    parts.dedup();
    let opening = Opening::of(&record.game).map(Opening::translated_name);
    let family = opening.as_ref().and_then(|name| name.split(':').next());
    let halves = [&*parts.join(", "), family.unwrap_or_default()].map(String::from);
    Vec::from_iter(halves.into_iter().filter(|it| !it.is_empty())).join(" · ")
}

fn result(record: &PgnGame, heading: &Heading) -> String {
    let on_board = Outcome::at(&record.game, record.game.end_of_main_line());
    let (score, winner) = match (record.result(), on_board.map(Outcome::score)) {
        ("1-0", _) | ("*", Some("1-0")) => ("1–0", Side::White),
        ("0-1", _) | ("*", Some("0-1")) => ("0–1", Side::Black),
        ("*", None) => return String::new(),
        _ => return tr!("result-drawn"),
    };
    let winner = match heading.name(winner) {
        name if name.is_empty() => PlayerName::Side(winner),
        name => PlayerName::Person(name),
    };
    if on_board.is_some_and(|outcome| outcome.winner.is_some()) {
        tr!("result-checkmate", score, winner)
    } else {
        tr!("result-wins", score, winner)
    }
}

/// The move that leads to `node`, with its number.
pub fn numbered_move(game: &Game, node: NodeId) -> Option<String> {
    let ply = game.ply(node)?;
    let before = game.position(ply.from);
    let dots = before.turn().fold_wb(".", "...");
    Some(format!(
        "{}{dots} {}",
        before.fullmoves(),
        Letters::spoken().spell(ply.san)
    ))
}
