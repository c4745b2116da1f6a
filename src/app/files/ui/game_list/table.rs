//! The rows and columns of a list of games.

use bevy_egui::egui::{Align2, Color32, Id, Rect, Sense, Ui, vec2};
use shakmaty::Color as Side;

use crate::{
    app::{
        files::ui::buttons::FileButton,
        ui::{
            Type, icon,
            style::{CARD, CHOSEN, GAP, HOVERED, MUTED, ROUNDING, TEXT},
            widgets::{ButtonId, clicked, next_strip, paint_icon, touchable, width_of, write},
        },
    },
    language::tr,
    library::{Column, Heading, Sorting},
};

/// In less, a game has two lines.
const ONE_LINE_WIDTH: f32 = 860.0;
/// In less, it has three.
const TWO_LINES_WIDTH: f32 = 470.0;
const LINE_HEIGHT: f32 = 20.0;
const ARROW_WIDTH: f32 = 12.0;

/// A column's least width, and its share of what is left over.
type Cell = (Column, f32, f32);
const WHITE: Cell = (Column::Name(Side::White), 60.0, 3.0);
const WHITE_RATING: Cell = (Column::Rating(Side::White), 48.0, 0.0);
const BLACK: Cell = (Column::Name(Side::Black), 60.0, 3.0);
const BLACK_RATING: Cell = (Column::Rating(Side::Black), 48.0, 0.0);
const RESULT: Cell = (Column::Result, 64.0, 0.0);
const EVENT: Cell = (Column::Event, 72.0, 2.0);
const DATE: Cell = (Column::Date, 84.0, 0.0);
const OPENING: Cell = (Column::Opening, 72.0, 2.0);
/// With no heading over it, a round says what it is.
const NAMED_ROUND: Cell = (Column::Round, 84.0, 0.0);

const ONE_LINE: &[&[Cell]] = &[&[
    (Column::Number, 52.0, 0.0),
    WHITE,
    WHITE_RATING,
    BLACK,
    BLACK_RATING,
    RESULT,
    EVENT,
    (Column::Round, 60.0, 0.0),
    DATE,
    OPENING,
]];
const TWO_LINES: &[&[Cell]] = &[
    &[WHITE, WHITE_RATING, RESULT, EVENT, DATE],
    &[
        BLACK,
        BLACK_RATING,
        (Column::Opening, 136.0, 2.0),
        NAMED_ROUND,
    ],
];
const THREE_LINES: &[&[Cell]] = &[
    &[WHITE, WHITE_RATING, (Column::Result, 84.0, 0.0)],
    &[BLACK, BLACK_RATING, NAMED_ROUND],
    &[EVENT, OPENING, DATE],
];

#[derive(Debug, Clone, Copy)]
pub struct Table {
    lines: &'static [&'static [Cell]],
}

pub struct Row<'a> {
    pub index: usize,
    pub heading: &'a Heading,
    pub is_edited: bool,
    pub is_open: bool,
    pub is_striped: bool,
}

impl Table {
    pub fn of_width(width: f32) -> Self {
        let lines = match width {
            ONE_LINE_WIDTH.. => ONE_LINE,
            TWO_LINES_WIDTH.. => TWO_LINES,
            _ => THREE_LINES,
        };
        Self { lines }
    }

    pub fn row_height(self, ui: &Ui) -> f32 {
        touchable(ui, LINE_HEIGHT * self.lines.len() as f32 + 12.0)
    }

    pub fn has_one_line(self) -> bool {
        self.lines.len() == 1
    }

    pub fn columns() -> impl Iterator<Item = Column> {
        ONE_LINE[0].iter().map(|cell| cell.0)
    }

    fn cells(self, rect: Rect) -> impl Iterator<Item = (Column, Rect)> {
        let height = rect.height() / self.lines.len() as f32;
        self.lines
            .iter()
            .enumerate()
            .flat_map(move |(index, line)| {
                let spare = rect.width() - line.iter().map(|cell| cell.1).sum::<f32>();
                let shares: f32 = line.iter().map(|cell| cell.2).sum();
                let corner = rect.min + vec2(0.0, height * index as f32);
                line.iter()
                    .scan(corner, move |corner, &(column, least, share)| {
                        let cell = Rect::from_min_size(
                            *corner,
                            vec2(least + spare * share / shares, height),
                        );
                        *corner = cell.right_top();
                        Some((column, cell))
                    })
            })
    }

    /// A text runs on into the empty cells after it.
    fn filled_cells(self, rect: Rect, row: &Row) -> Vec<(Column, Rect, String)> {
        let mut filled: Vec<(Column, Rect, String)> = Vec::new();
        for (column, cell) in self.cells(rect) {
            let text = match row.text(column) {
                round if column == Column::Round && !self.has_one_line() && !round.is_empty() => {
                    tr!("list-round", round)
                }
                text => text,
            };
            match filled.last_mut() {
                Some((_, before, _)) if text.is_empty() && cell.left() > rect.left() => {
                    before.max.x = cell.right();
                }
                _ => filled.push((column, cell, text)),
            }
        }
        filled
    }

    /// For a table of one line. Returns the column that was clicked.
    pub fn show_head(self, ui: &Ui, rect: Rect, sorting: Sorting) -> Option<Column> {
        let mut chosen = None;
        for (column, cell) in self.cells(rect.shrink2(vec2(GAP, 0.0))) {
            let (id, is_current) = (FileButton::Sort(column), sorting.column == column);
            let response = ui.interact(cell, Id::new(("sort", column)), Sense::click());
            let ink = if is_current || response.hovered() {
                TEXT
            } else {
                MUTED
            };
            let words = write(
                ui,
                cell,
                Align2::LEFT_CENTER,
                &id.text(),
                Type::Small.strong(),
                ink,
            );
            if is_current {
                let arrow = if sorting.is_descending {
                    icon::CARET_DOWN
                } else {
                    icon::CARET_UP
                };
                let place = words
                    .with_min_x(words.right() + 2.0)
                    .with_max_x(words.right() + 2.0 + ARROW_WIDTH);
                paint_icon(ui, place, arrow, Type::Small, ink);
            }
            chosen = clicked(ui, &response, &id).then_some(column).or(chosen);
        }
        chosen
    }

    /// Returns whether it was clicked.
    pub fn show_row(self, ui: &mut Ui, row: &Row) -> bool {
        let rect = next_strip(ui, self.row_height(ui));
        let response = ui.interact(rect, Id::new(("game", row.index)), Sense::click());
        let fill = match (response.hovered(), row.is_striped) {
            _ if row.is_open => CHOSEN,
            (true, _) => HOVERED,
            (false, true) => CARD,
            (false, false) => Color32::TRANSPARENT,
        };
        ui.painter().rect_filled(rect, ROUNDING, fill);
        let (mut spoken, mut needs_pencil) = (Vec::new(), row.is_edited);
        for (column, mut cell, text) in self.filled_cells(rect.shrink2(vec2(GAP, 6.0)), row) {
            let is_main = matches!(column, Column::Name(_) | Column::Result);
            let ink = if is_main || row.is_open { TEXT } else { MUTED };
            cell.max.x -= 4.0;
            if std::mem::take(&mut needs_pencil) {
                let width = width_of(ui, &text, Type::Small.regular()) + 2.0;
                let pencil;
                (cell, pencil) =
                    cell.split_left_right_at_x((cell.left() + width).min(cell.right() - 16.0));
                paint_icon(
                    ui,
                    pencil.with_max_x(pencil.left() + 16.0),
                    icon::PENCIL_SIMPLE,
                    Type::Body,
                    TEXT,
                );
                spoken.push(tr!("list-edited"));
            }
            if !text.is_empty() {
                write(
                    ui,
                    cell,
                    Align2::LEFT_CENTER,
                    &text,
                    Type::Small.regular(),
                    ink,
                );
                spoken.push(text);
            }
        }
        (ui.ctx())
            .accesskit_node_builder(response.id, |node| node.set_description(spoken.join(", ")));
        clicked(ui, &response, &FileButton::Game(row.index + 1))
    }
}

impl Row<'_> {
    fn text(&self, column: Column) -> String {
        match column {
            Column::Number => (self.index + 1).to_string(),
            Column::Rating(side) => self
                .heading
                .ratings
                .get(side)
                .map(|it| it.to_string())
                .unwrap_or_default(),
            _ => self.heading.words(column),
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;

    #[test]
    fn a_title_has_the_room_of_the_names_that_are_missing() {
        let tags = [("Title", "Légal's mate"), ("Result", "1-0")];
        let row = Row {
            index: 0,
            heading: &Heading::of(&tags.map(|(tag, value)| (tag.into(), value.into())), ""),
            is_edited: false,
            is_open: false,
            is_striped: false,
        };
        for width in [340.0, 600.0, 900.0] {
            let rect = Rect::from_min_size(Pos2::ZERO, vec2(width, 60.0));
            let cells = Table::of_width(width).filled_cells(rect, &row);
            let cell_of = |text| cells.iter().find(|cell| cell.2 == text).unwrap().1;
            assert_eq!(cell_of("Légal's mate").right(), cell_of("1–0").left());
            assert_eq!(cell_of("1–0").right().round(), width);
        }
    }
}
