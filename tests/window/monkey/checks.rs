//! What must hold whatever the monkey has done.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Display, Formatter},
    fs,
    path::{Path, PathBuf},
};

use shakmaty::fen::Fen;

use crate::harness::Probe;

/// One burst cannot take back a game that has come this far.
const THIRD_MOVE: &str = " 3. ";

#[track_caller]
pub fn assert_entities_equal_the_position(probe: &Probe) {
    let board = probe.fen.parse::<Fen>().unwrap().into_setup().board;
    let mut expected: Vec<_> = (board.into_iter())
        .map(|(square, piece)| format!("{square} {} {:?}", piece.color, piece.role).to_lowercase())
        .collect();
    let mut standing = Vec::new();
    for piece in &probe.pieces {
        let Some(square) = &piece.square else {
            continue;
        };
        standing.push(format!("{square} {} {}", piece.color, piece.role));
        let [file, rank] = [0, 1].map(|index| f32::from(square.as_bytes()[index] - b"a1"[index]));
        let [x, _, z] = piece.position;
        // A king that has lost topples over the rim of its base.
        let may_lie = piece.role == "king" && probe.result != "*";
        let leeway = if may_lie { 0.7 } else { 0.3 };
        let is_home = (x - (file - 3.5)).hypot(z - (3.5 - rank)) < leeway;
        assert!(
            is_home || probe.selected.as_ref() == Some(square),
            "{piece:?} in {}, {}",
            probe.fen,
            probe.result
        );
    }
    expected.sort();
    standing.sort();
    assert_eq!(standing, expected, "in {} mode", probe.mode);
}

/// The games that have been seen on disk, and whether each had got under way.
pub struct Ledger {
    data: PathBuf,
    games: BTreeMap<String, bool>,
}

impl Ledger {
    pub fn of(data: &Path) -> Self {
        Self {
            data: data.into(),
            games: BTreeMap::new(),
        }
    }

    fn files(&self, folder: &str, extension: &str) -> Vec<(String, String)> {
        let entries = fs::read_dir(self.data.join(folder))
            .into_iter()
            .flatten()
            .flatten();
        let read = |entry: fs::DirEntry| {
            let id = entry
                .file_name()
                .to_str()?
                .strip_suffix(extension)?
                .to_string();
            Some((id, fs::read_to_string(entry.path()).ok()?))
        };
        entries.filter_map(read).collect()
    }

    /// An autosave goes only after its game is in the library, so they are read in that order.
    pub fn assert_no_game_is_lost(&mut self) {
        let autosaves = self.files("autosave", ".toml");
        let library = self.files("library", ".pgn");
        let kept: BTreeSet<_> = autosaves.iter().chain(&library).map(|(id, _)| id).collect();
        for (id, is_under_way) in &self.games {
            assert!(!is_under_way || kept.contains(id), "the game {id} is lost");
        }
        for (id, text) in &autosaves {
            let stored: toml::Table = text.parse().unwrap();
            let is_played = stored["game"].get("inherited_plies").is_none();
            let pgn = stored["game"]["pgn"].as_str().unwrap();
            self.games
                .insert(id.clone(), is_played && pgn.contains(THIRD_MOVE));
        }
    }
}

impl Display for Ledger {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let long = self
            .games
            .values()
            .filter(|&&is_under_way| is_under_way)
            .count();
        write!(
            f,
            "{} games, {long} of them past their second move",
            self.games.len()
        )
    }
}
