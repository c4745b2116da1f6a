//! What a show says at an instant. The showcase and a film both ask this.

use super::wording::{TitleCard, numbered_move};
use crate::{
    chess::{Game, NodeId},
    language::translation_of,
};

#[derive(Debug, Default, Clone, PartialEq)]
pub struct Words {
    /// The title, the players and the occasion, and the share of the picture that is left to them.
    pub card: Option<([String; 3], f32)>,
    /// The band's first line.
    pub heading: String,
    pub caption: String,
    /// What the band has in the caption's place while there is none.
    pub aside: String,
}

/// How far a show has got.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub node: NodeId,
    /// No move has been played yet.
    pub is_opening: bool,
    /// So the caption gives nothing away.
    pub has_landed: bool,
    pub is_over: bool,
    /// Of the camera's shot.
    pub headroom: f32,
}

impl Words {
    pub fn at(moment: Moment, card: &TitleCard, game: &Game) -> Self {
        let TitleCard {
            title,
            players,
            occasion,
            introduction,
            result,
        } = card.clone();
        let joined = |parts: [&str; 2]| {
            let said: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            said.join("  ·  ")
        };
        match moment {
            Moment {
                is_opening: true,
                headroom,
                ..
            } if headroom > 0.0 => Self {
                card: Some(([title, players, occasion], headroom)),
                caption: introduction,
                ..Self::default()
            },
            Moment {
                is_opening: true, ..
            } => Self {
                aside: joined([&players, &occasion]),
                heading: title,
                caption: introduction,
                card: None,
            },
            Moment {
                node,
                has_landed,
                is_over,
                ..
            } => {
                let played = numbered_move(game, node).unwrap_or_default();
                let caption =
                    has_landed.then(|| translation_of("famous", &game.notes(node).comment));
                Self {
                    heading: joined([&played, if is_over { &result } else { "" }]),
                    caption: caption.unwrap_or_default(),
                    aside: joined([&title, &players]),
                    card: None,
                }
            }
        }
    }

    /// In the order in which they are read.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        let card = self.card.iter().flat_map(|(lines, _)| lines);
        card.chain([&self.heading, &self.caption])
            .map(String::as_str)
            .filter(|it| !it.is_empty())
    }
}
