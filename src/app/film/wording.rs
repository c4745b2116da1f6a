//! The words of a game's title card, of its moves and of its result.

use shakmaty::{ByColor, Position};

use crate::{
    chess::{Game, Letters, NodeId, Opening, Outcome, PgnGame, side_name},
    library::Heading,
};

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct TitleCard {
    pub title: String,
    /// Empty if the title names them already.
    pub players: String,
    pub occasion: String,
    pub introduction: String,
    /// Empty for a game that has none.
    pub result: String,
}

impl TitleCard {
    pub fn of(record: &PgnGame) -> Self {
        let heading = Heading::of(&record.tags, "");
        let names =
            ByColor::new_with(
                |side| match &**side.fold_wb(&heading.white, &heading.black) {
                    "" => side_name(side),
                    name => name,
                },
            );
        let game = &record.game;
        let players = if game.next(Game::ROOT).is_none() && heading.white.is_empty() {
            format!("{} to move", side_name(game.position(Game::ROOT).turn()))
        } else {
            format!("{} – {}", names.white, names.black)
        };
        let (title, players) = match record.tag("Title") {
            Some(title) => (title.into(), players),
            None => (players, String::new()),
        };
        Self {
            title,
            players,
            occasion: occasion(record, &heading),
            introduction: game.notes(Game::ROOT).comment.clone(),
            result: result(record, names),
        }
    }
}

fn occasion(record: &PgnGame, heading: &Heading) -> String {
    let site = record
        .tag("Site")
        .filter(|site| !site.starts_with(['?', '-']) && !site.contains("://"));
    let year = heading.date.split('.').next();
    let event = Some(&*heading.event).filter(|_| record.tag("Title").is_none() || site.is_none());
    let variant = record.is_chess960().then_some("Chess960");
    let mut parts: Vec<_> = [variant, event, site, year].into_iter().flatten().collect();
    parts.retain(|part| !part.is_empty());
    // Old collections give the town as the event too.
    parts.dedup();
    let family = Opening::of(&record.game).and_then(|it| it.name.split(':').next());
    let halves = [&*parts.join(", "), family.unwrap_or_default()].map(String::from);
    Vec::from_iter(halves.into_iter().filter(|it| !it.is_empty())).join(" · ")
}

fn result(record: &PgnGame, names: ByColor<&str>) -> String {
    let on_board = Outcome::at(&record.game, record.game.end_of_main_line());
    let (score, winner) = match (record.result(), on_board.map(Outcome::score)) {
        ("1-0", _) | ("*", Some("1-0")) => ("1–0", names.white),
        ("0-1", _) | ("*", Some("0-1")) => ("0–1", names.black),
        ("*", None) => return String::new(),
        _ => return "½–½ · The game is drawn".into(),
    };
    if on_board.is_some_and(|outcome| outcome.winner.is_some()) {
        format!("{score} · {winner} wins by checkmate")
    } else {
        format!("{score} · {winner} wins")
    }
}

/// The move that leads to `node`, with its number.
pub fn numbered_move(game: &Game, node: NodeId, letters: Letters) -> Option<String> {
    let ply = game.ply(node)?;
    let before = game.position(ply.from);
    let dots = before.turn().fold_wb(".", "...");
    Some(format!(
        "{}{dots} {}",
        before.fullmoves(),
        letters.plain().spell(ply.san)
    ))
}
