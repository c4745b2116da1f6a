//! The position from which a recorded game is played on, with the moves that led to it.

use shakmaty::{Chess, Move};

use super::{Game, NodeId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LeadIn {
    pub start: Chess,
    pub moves: Vec<Move>,
}

impl LeadIn {
    /// A played game holds no null move, so what came before the last one is left out.
    pub fn to(game: &Game, node: NodeId) -> Self {
        let (mut first, mut moves) = (node, Vec::new());
        while let Some((from, played)) = game
            .ply(first)
            .and_then(|ply| Some((ply.from, ply.played?)))
        {
            moves.push(played);
            first = from;
        }
        moves.reverse();
        let start = game.position(first).clone();
        Self { start, moves }
    }

    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start.clone());
        (self.moves.iter()).fold(Game::ROOT, |node, &legal| game.branch(node, legal));
        game
    }
}

impl From<Chess> for LeadIn {
    fn from(start: Chess) -> Self {
        let moves = Vec::new();
        Self { start, moves }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;

    #[test]
    fn it_keeps_the_moves_since_the_last_null_move() {
        let (mut recorded, e4) = Game::of("", "e4");
        let passed = recorded.pass(e4).unwrap();
        let any = recorded.position(passed).legal_moves()[0];
        let last = recorded.play(passed, any).unwrap();

        let game = LeadIn::to(&recorded, last).game();
        assert_eq!(game.position(Game::ROOT), recorded.position(passed));
        assert_eq!(
            game.position(game.end_of_main_line()),
            recorded.position(last)
        );
        let game = LeadIn::to(&recorded, e4).game();
        assert_eq!(game.line(game.end_of_main_line()).len(), 1);
    }
}
