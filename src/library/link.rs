//! A link that holds a whole game.

use url::form_urlencoded::byte_serialize;

/// In bytes of PGN. Written out, that is within what every browser takes as an address.
pub const LONGEST_LINKED_GAME: usize = 100_000;

/// What a link does with its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    Review,
    Show,
}

/// The game follows `#`, which a browser sends to no server. `None` if it is too long.
pub fn link_to(page: &str, pgn: &str, kind: LinkKind) -> Option<String> {
    let mode = match kind {
        LinkKind::Review => "",
        LinkKind::Show => "showcase&",
    };
    // A messenger would take a star at the end for punctuation.
    let game = byte_serialize(pgn.as_bytes())
        .collect::<String>()
        .replace('*', "%2A");
    (pgn.len() <= LONGEST_LINKED_GAME).then(|| format!("{page}#{mode}pgn={game}"))
}
