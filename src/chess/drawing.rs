//! Arrows and rings on the board, as the `%cal` and `%csl` commands of a comment give them.

use shakmaty::{Move, Square};

use super::{Notes, notes::Command, target_square};

const ARROWS: &str = "cal";
const RINGS: &str = "csl";

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DrawingColor {
    #[default]
    Green,
    Red,
    Yellow,
    Blue,
}

impl DrawingColor {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    fn letter(self) -> char {
        ['G', 'R', 'Y', 'B'][self as usize]
    }
}

/// An arrow, or a ring if both its ends are on one square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drawing {
    pub from: Square,
    pub to: Square,
    pub color: DrawingColor,
}

impl Drawing {
    pub fn of_move(legal: Move, color: DrawingColor) -> Self {
        let to = target_square(legal);
        let from = legal.from().unwrap_or(to);
        Self { from, to, color }
    }

    /// The same stroke again rubs a drawing out, and one in another colour takes its place.
    pub fn toggle_in(self, drawings: &mut Vec<Self>) {
        let was_there = drawings.contains(&self);
        drawings.retain(|old| !old.lies_on(self));
        drawings.extend((!was_there).then_some(self));
    }

    fn lies_on(self, other: Self) -> bool {
        (self.from, self.to) == (other.from, other.to)
    }

    /// Such as `Ge2e4` or `Rd5`.
    fn parse(word: &str) -> Option<Self> {
        let (color, squares) = DrawingColor::ALL
            .into_iter()
            .find_map(|color| Some((color, word.strip_prefix(color.letter())?)))?;
        let (from, to) = squares.split_at_checked(2)?;
        let to = if to.is_empty() { from } else { to };
        Some(Self {
            from: from.parse().ok()?,
            to: to.parse().ok()?,
            color,
        })
    }
}

impl Notes {
    /// What cannot be understood is not drawn, and stays in the notes.
    pub fn drawings(&self) -> impl Iterator<Item = Drawing> + '_ {
        let lists = self
            .commands
            .iter()
            .filter(|command| [ARROWS, RINGS].contains(&command.name.as_str()));
        lists.flat_map(|list| {
            list.value
                .split(',')
                .map(str::trim)
                .filter_map(Drawing::parse)
        })
    }

    /// One command lists all the arrows, and another all the rings.
    pub fn draw(&mut self, Drawing { from, to, color }: Drawing) {
        let (name, end) = if from == to {
            (RINGS, String::new())
        } else {
            (ARROWS, to.to_string())
        };
        let (name, value) = (name.into(), format!("{}{from}{end}", color.letter()));
        let lists = self.commands.iter_mut();
        match lists
            .filter(|it| !it.value.is_empty())
            .find(|it| it.name == name)
        {
            Some(list) => list.value = format!("{},{value}", list.value),
            None => self.commands.push(Command { name, value }),
        }
    }

    /// As [`Drawing::toggle_in`] does.
    pub fn toggle(&mut self, drawing: Drawing) {
        let was_there = self.drawings().any(|old| old == drawing);
        let stays = |word: &&str| Drawing::parse(word.trim()).is_none_or(|it| !it.lies_on(drawing));
        self.commands.retain_mut(|list| {
            let is_drawn = [ARROWS, RINGS].contains(&list.name.as_str());
            if is_drawn {
                list.value = Vec::from_iter(list.value.split(',').filter(stays)).join(",");
            }
            !is_drawn || !list.value.is_empty()
        });
        if !was_there {
            self.draw(drawing);
        }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use super::*;
    use crate::chess::{Game, PgnGame};

    #[test]
    fn drawings_are_read_from_commands_and_written_to_them() {
        let record =
            PgnGame::read_whole("{[%cal Ge2e4, Rz9a1,Bé] [%csl Yd5] [%eval Ga1]} *").unwrap();
        let expected = [
            (E2, E4, DrawingColor::Green),
            (D5, D5, DrawingColor::Yellow),
        ]
        .map(|(from, to, color)| Drawing { from, to, color });
        assert!(record.game.notes(Game::ROOT).drawings().eq(expected));
        let mut notes = Notes::default();
        expected.into_iter().for_each(|drawing| notes.draw(drawing));
        assert!(notes.drawings().eq(expected));
    }

    #[test]
    fn a_stroke_adds_recolours_or_rubs_out_and_leaves_what_it_does_not_know() {
        let (name, value) = (ARROWS.into(), "Xa1a2".into());
        let mut notes = Notes::default();
        notes.commands.push(Command { name, value });
        for word in ["Ge2e4", "Rd5", "Bg1f3", "Re2e4", "Rd5", "Yh8"] {
            notes.toggle(Drawing::parse(word).unwrap());
        }
        let lists: Vec<_> = notes
            .commands
            .iter()
            .map(|it| (&*it.name, &*it.value))
            .collect();
        assert_eq!(lists, [("cal", "Xa1a2,Bg1f3,Re2e4"), ("csl", "Yh8")]);
    }
}
