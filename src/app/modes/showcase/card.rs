//! The words of a game's title card and of its result.

use shakmaty::{Color as Side, Position};

use crate::{
    chess::{Game, Outcome, PgnGame, side_name},
    library::Heading,
};

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Card {
    pub title: String,
    /// Empty if the title names them already.
    pub players: String,
    pub occasion: String,
    pub introduction: String,
    /// Empty for a game that has none.
    pub result: String,
}

impl Card {
    pub fn of(record: &PgnGame) -> Self {
        let heading = Heading::of(&record.tags, "");
        let name = |side: Side| match &**side.fold_wb(&heading.white, &heading.black) {
            "" => side_name(side).to_owned(),
            name => name.into(),
        };
        let players = format!("{} – {}", name(Side::White), name(Side::Black));
        let is_position = record.game.next(Game::ROOT).is_none() && heading.white.is_empty();
        let players = if is_position {
            format!(
                "{} to move",
                side_name(record.game.position(Game::ROOT).turn())
            )
        } else {
            players
        };
        let title = record.tag("Title").map(String::from);
        let site = record
            .tag("Site")
            .filter(|site| !site.starts_with(['?', '-']) && !site.contains("://"));
        let year = heading.date.split('.').next();
        let event = Some(&*heading.event).filter(|_| title.is_none() || site.is_none());
        let mut occasion: Vec<_> = [event, site, year]
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect();
        // Old collections give the town as the event too.
        occasion.dedup();

        let game = &record.game;
        let on_board = Outcome::at(game, game.end_of_main_line());
        let is_mate = on_board.is_some_and(|outcome| outcome.winner.is_some());
        let win = |side| {
            format!(
                "{} wins{}",
                name(side),
                if is_mate { " by checkmate" } else { "" }
            )
        };
        let result = match (record.result(), on_board.map(Outcome::score)) {
            ("1-0", _) | ("*", Some("1-0")) => format!("1–0 · {}", win(Side::White)),
            ("0-1", _) | ("*", Some("0-1")) => format!("0–1 · {}", win(Side::Black)),
            ("*", None) => String::new(),
            _ => "½–½ · The game is drawn".into(),
        };
        Self {
            players: if title.is_some() {
                players.clone()
            } else {
                String::new()
            },
            title: title.unwrap_or(players),
            occasion: occasion.join(", "),
            introduction: game.notes(Game::ROOT).comment.clone(),
            result,
        }
    }
}
