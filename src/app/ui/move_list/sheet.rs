//! Lays a game out as a score sheet: the main line in two columns, with comments and variations
//! flowing between its rows. It is done once for each change, so that a frame draws only what it sees.

use shakmaty::{Color as Side, Position};

use crate::{
    chess::{Game, NodeId},
    language::translation_of,
};

const NUMBER_WIDTH: f32 = 44.0;
const INDENT: f32 = 10.0;
/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 6;
const MOVE_HEIGHT: f32 = 28.0;
const COMMENT_HEIGHT: f32 = 20.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    Number(u32),
    MainMove(NodeId),
    /// With its number, if it needs one.
    VariationMove(NodeId, bool),
    Words(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    pub left: f32,
    pub width: f32,
    pub item: Item,
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub top: f32,
    pub height: f32,
    /// How many variations it is inside.
    pub depth: usize,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
}

/// Where the line that marks a variation of some depth is drawn.
pub fn margin(depth: usize) -> f32 {
    INDENT * depth.min(DEEPEST_INDENT) as f32
}

impl Sheet {
    /// No move is drawn smaller than `least_move` either way.
    pub fn of(game: &Game, width: f32, least_move: f32, measure: impl Fn(&Item) -> f32) -> Self {
        let mut pen = Pen {
            game,
            width,
            least_move,
            measure: &measure,
            sheet: Self::default(),
            x: None,
        };
        pen.words(&game.notes(Game::ROOT).comment, 0);
        pen.line_after(Game::ROOT, 0, true);
        pen.sheet
    }

    pub fn height(&self) -> f32 {
        self.rows.last().map_or(0.0, |row| row.top + row.height)
    }

    pub fn row_of(&self, node: NodeId) -> Option<&Row> {
        let is_it = |cell: &Cell| matches!(cell.item, Item::MainMove(it) | Item::VariationMove(it, _) if it == node);
        self.rows.iter().find(|row| row.cells.iter().any(is_it))
    }
}

struct Pen<'a> {
    game: &'a Game,
    width: f32,
    least_move: f32,
    measure: &'a dyn Fn(&Item) -> f32,
    sheet: Sheet,
    /// `None` when the next thing starts a row.
    x: Option<f32>,
}

impl Pen<'_> {
    fn line_after(&mut self, mut node: NodeId, depth: usize, mut needs_number: bool) {
        while let [main, variations @ ..] = self.game.children(node) {
            needs_number = self.ply(*main, depth, needs_number) || !variations.is_empty();
            for &variation in variations {
                self.x = None;
                let needs_number = self.ply(variation, depth + 1, true);
                self.line_after(variation, depth + 1, needs_number);
                self.x = None;
            }
            node = *main;
        }
    }

    /// Returns whether words followed the move.
    fn ply(&mut self, node: NodeId, depth: usize, needs_number: bool) -> bool {
        let (notes, Some(from)) = (self.game.notes(node), self.game.parent(node)) else {
            return false;
        };
        let before = self.game.position(from);
        self.words(&notes.lead, depth);
        if depth > 0 {
            let is_numbered = needs_number || before.turn() == Side::White;
            self.flow(Item::VariationMove(node, is_numbered), depth);
        } else {
            if self.x.is_none() || before.turn() == Side::White {
                self.start_row(0);
                self.put(0.0, NUMBER_WIDTH, Item::Number(before.fullmoves().get()));
            }
            let half = (self.width - NUMBER_WIDTH) / 2.0;
            self.put(
                NUMBER_WIDTH + before.turn().fold_wb(0.0, half),
                half,
                Item::MainMove(node),
            );
        }
        self.words(&notes.comment, depth);
        !notes.comment.is_empty()
    }

    /// In the main line they have rows of their own.
    fn words(&mut self, text: &str, depth: usize) {
        let stands_apart = depth == 0 && !text.is_empty();
        self.x.take_if(|_| stands_apart);
        for word in translation_of("famous", text).split_whitespace() {
            let letters: Vec<char> = word.chars().chain([' ']).collect();
            // A word as long as a web address is broken wherever it must be.
            let is_too_long =
                (self.measure)(&Item::Words(word.into())) > self.width - margin(depth) - INDENT;
            for piece in letters.chunks(if is_too_long { 4 } else { letters.len() }) {
                self.flow(Item::Words(piece.iter().collect()), depth);
            }
        }
        self.x.take_if(|_| stands_apart);
    }

    fn flow(&mut self, item: Item, depth: usize) {
        let least = if matches!(item, Item::Words(_)) {
            0.0
        } else {
            self.least_move
        };
        let width = (self.measure)(&item).max(least);
        if self.x.is_none_or(|x| x + width > self.width) {
            self.start_row(depth);
        }
        self.put(self.x.unwrap_or_default(), width, item);
    }

    fn start_row(&mut self, depth: usize) {
        let top = self.sheet.height();
        self.sheet.rows.push(Row {
            top,
            depth,
            ..Row::default()
        });
        self.x = Some(margin(depth) + INDENT / 2.0);
    }

    fn put(&mut self, left: f32, width: f32, item: Item) {
        let Some(row) = self.sheet.rows.last_mut() else {
            return;
        };
        row.height = row.height.max(match item {
            Item::Number(_) | Item::MainMove(_) | Item::VariationMove(..) => {
                MOVE_HEIGHT.max(self.least_move)
            }
            Item::Words(_) => COMMENT_HEIGHT,
        });
        self.x = Some(left + width);
        match (row.cells.last_mut(), item) {
            (
                Some(Cell {
                    item: Item::Words(run),
                    width: so_far,
                    ..
                }),
                Item::Words(more),
            ) => {
                run.push_str(&more);
                *so_far += width;
            }
            (_, item) => row.cells.push(Cell { left, width, item }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Opened;

    /// Each letter is ten wide and a move fifty.
    fn rows(text: &str) -> Vec<String> {
        let game = Opened::of(text).record.game;
        let sheet = Sheet::of(&game, 200.0, 0.0, |item| match item {
            Item::Words(words) => 10.0 * words.len() as f32,
            _ => 50.0,
        });
        let written = |cell: &Cell| {
            assert!(cell.left + cell.width <= 200.0, "{cell:?}");
            match cell.item {
                Item::Number(number) => format!("{number}."),
                Item::VariationMove(node, true) => format!("#{}", game.ply(node).unwrap().san),
                Item::MainMove(node) | Item::VariationMove(node, _) => {
                    game.ply(node).unwrap().san.to_string()
                }
                Item::Words(ref words) => words.trim().into(),
            }
        };
        let row = |row: &Row| {
            ">".repeat(row.depth) + &row.cells.iter().map(written).collect::<Vec<_>>().join(" ")
        };
        sheet.rows.iter().map(row).collect()
    }

    #[test]
    fn comments_and_variations_interrupt_the_columns() {
        assert_eq!(
            rows(
                "{Why not?} 1. e4 {The best, by any test} e5 ({Or} 1... c5 2. Nf3 (2. c3) d6 3. d4) 2. Nf3 Nc6 *"
            ),
            [
                "Why not?",
                "1. e4",
                "The best, by any",
                "test",
                "1. e5",
                ">Or #c5 #Nf3",
                ">>#c3",
                ">#d6 #d4",
                "2. Nf3 Nc6"
            ]
        );
    }

    #[test]
    fn a_word_wider_than_the_sheet_is_broken() {
        let long = "x".repeat(40);
        assert_eq!(rows(&format!("1. e4 {{{long}}} *"))[1..].concat(), long);
    }
}
