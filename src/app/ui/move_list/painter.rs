//! How each thing on the score sheet is spelled and drawn.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, vec2};
use shakmaty::{Color as Side, Position, Role, san::San};

use super::sheet::Item;
use crate::{
    app::ui::{
        style::{CHOSEN, COMMENT, HOVERED, MUTED, ROUNDING, TEXT, color_of},
        typography::Type,
        widgets::{Named, clicked, paint_figurine, tell},
    },
    chess::{Game, Nag, NodeId, spoken_move},
    language::Letters,
    study::{GameReview, Judgement},
};

const MAIN_SIZE: f32 = Type::Body.size();
const SMALL_SIZE: f32 = Type::Small.size();
const FIGURINE_WIDTH: f32 = 16.0;
/// On each side of a move in a variation.
const PADDING: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct MovePainter<'a> {
    pub game: &'a Game,
    pub letters: Letters,
    pub shown: NodeId,
    pub report: Option<&'a GameReview>,
}

/// A move as it is printed.
#[derive(Default)]
struct Spelling {
    number: String,
    figurine: Option<Role>,
    text: String,
}

impl Spelling {
    /// Returns where it ends.
    fn paint(&self, ui: &Ui, rect: Rect, item: &Item, color: Color32, faint: Color32) -> f32 {
        let (size, padding) = match item {
            Item::MainMove(_) => (MAIN_SIZE, 9.0),
            _ => (SMALL_SIZE, PADDING),
        };
        let painter = ui.painter_at(rect.expand(1.0));
        let write = |pen, text: &str, color| {
            let font = FontId::proportional(size);
            painter
                .text(pen, Align2::LEFT_CENTER, text, font, color)
                .right()
        };
        let mut pen = rect.left_center() + vec2(padding, 0.0);
        if matches!(item, Item::VariationMove(_, true)) {
            pen.x = write(pen, &self.number, faint);
        }
        if let Some(role) = self.figurine {
            let picture =
                Rect::from_center_size(pen + vec2(7.0, -1.0), [size * 4.0 / 3.0; 2].into());
            paint_figurine(ui, picture, role.of(Side::White), Color32::WHITE);
            pen.x += FIGURINE_WIDTH;
        }
        write(pen, &self.text, color)
    }
}

/// The panel's fonts lack the rarer signs of chess books.
pub fn sign_of(nag: Nag) -> String {
    match nag.symbol() {
        Some("⩲") => "+=".into(),
        Some("⩱") => "=+".into(),
        Some("⨀") => "zz".into(),
        Some("⟳") => "↻".into(),
        Some("⌓") => "≥".into(),
        Some(symbol) => symbol.into(),
        None => format!("${}", nag.0),
    }
}

fn width_of(ui: &Ui, text: &str, size: f32) -> f32 {
    let font = FontId::proportional(size);
    ui.fonts_mut(|fonts| {
        text.chars()
            .map(|letter| fonts.glyph_width(&font, letter))
            .sum()
    })
}

impl MovePainter<'_> {
    fn judgement(self, node: NodeId) -> Option<Judgement> {
        self.report?.move_to(node)?.judgement()
    }

    fn spell(self, node: NodeId) -> Spelling {
        let Some(ply) = self.game.ply(node) else {
            return Spelling::default();
        };
        let mut text = self.letters.spell(ply.san);
        let figurine = match ply.san.san {
            San::Normal { role, .. } if role != Role::Pawn && self.letters == Letters::Figurine => {
                text.remove(0);
                Some(role)
            }
            _ => None,
        };
        let nags = &self.game.notes(node).nags;
        let judged = self.judgement(node).map(Judgement::nag);
        let judged = judged.filter(|_| !nags.iter().any(|nag| nag.is_about_the_move()));
        for &nag in judged.iter().chain(nags) {
            let sign = sign_of(nag);
            text += if sign.starts_with(['!', '?']) {
                ""
            } else {
                " "
            };
            text += &sign;
        }
        let before = self.game.position(ply.from);
        let number = format!(
            "{}{}",
            before.fullmoves(),
            before.turn().fold_wb(".", "...")
        );
        Spelling {
            number,
            figurine,
            text,
        }
    }

    pub fn measure(self, ui: &Ui, item: &Item) -> f32 {
        match *item {
            Item::Words(ref words) => width_of(ui, words, SMALL_SIZE),
            Item::VariationMove(node, is_numbered) => {
                let Spelling {
                    number,
                    figurine,
                    text,
                } = self.spell(node);
                let number = if is_numbered {
                    width_of(ui, &number, SMALL_SIZE)
                } else {
                    0.0
                };
                2.0 * PADDING
                    + number
                    + figurine.map_or(0.0, |_| FIGURINE_WIDTH)
                    + width_of(ui, &text, SMALL_SIZE)
            }
            Item::Number(_) | Item::MainMove(_) => 0.0,
        }
    }

    /// Returns the move, if one was clicked.
    pub fn draw(self, ui: &Ui, rect: Rect, item: &Item) -> Option<NodeId> {
        let small = FontId::proportional(SMALL_SIZE);
        match *item {
            Item::Number(number) => {
                let at = rect.right_center() - vec2(10.0, 0.0);
                ui.painter()
                    .text(at, Align2::RIGHT_CENTER, format!("{number}."), small, MUTED);
                None
            }
            Item::Words(ref words) => {
                tell(
                    ui,
                    rect,
                    ("comment", rect.min.x as i32, rect.min.y as i32),
                    words,
                );
                ui.painter().text(
                    rect.left_center(),
                    Align2::LEFT_CENTER,
                    words,
                    small,
                    COMMENT,
                );
                None
            }
            Item::MainMove(node) | Item::VariationMove(node, _) => {
                self.button(ui, rect, node, item).then_some(node)
            }
        }
    }

    fn button(self, ui: &Ui, rect: Rect, node: NodeId, item: &Item) -> bool {
        let is_main = matches!(item, Item::MainMove(_));
        // The arrow keys reach the main line, so Tab need not.
        let sense = if is_main {
            Sense::CLICK
        } else {
            Sense::click()
        };
        let response = ui.interact(rect, ui.id().with(node), sense);
        ui.ctx().accesskit_node_builder(response.id, |it| {
            if let Some(spoken) = spoken_move(self.game, node) {
                it.set_description(spoken.to_string());
            }
        });
        let usual = self.judgement(node).map_or(TEXT, color_of);
        let (fill, color, faint) = match (node == self.shown, response.hovered()) {
            (true, _) => (CHOSEN, TEXT, TEXT),
            (false, true) => (HOVERED, usual, MUTED),
            (false, false) => (Color32::TRANSPARENT, usual, MUTED),
        };
        let painter = ui.painter_at(rect.expand(1.0));
        painter.rect_filled(rect.shrink2(vec2(0.0, 1.0)), ROUNDING, fill);

        let spelling = self.spell(node);
        let end = spelling.paint(ui, rect, item, color, faint);
        if let Some(evaluation) = self.evaluation(node).filter(|_| is_main)
            && end + width_of(ui, evaluation, SMALL_SIZE) + 12.0 < rect.right()
        {
            let (at, font) = (
                rect.right_center() - vec2(7.0, 0.0),
                FontId::proportional(SMALL_SIZE),
            );
            painter.text(at, Align2::RIGHT_CENTER, evaluation, font, faint);
        }
        let name = || {
            let san = self
                .game
                .ply(node)
                .map(|ply| Letters::spoken().spell(ply.san));
            let name = format!("{} {}", spelling.number, san.unwrap_or_default());
            if is_main { name } else { format!("({name})") }
        };
        clicked(ui, &response, &Named::by(name))
    }

    /// Without the depth that some programs add after a comma.
    fn evaluation(&self, node: NodeId) -> Option<&str> {
        let mut commands = self.game.notes(node).commands.iter();
        commands
            .find(|command| command.name == "eval")?
            .value
            .split(',')
            .next()
    }
}
