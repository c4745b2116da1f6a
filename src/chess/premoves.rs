//! Moves that are queued while the opponent thinks.

use shakmaty::{
    Bitboard, Board, CastlingSide, Chess, Color, Move, Position, Role, Square, attacks,
};

use super::legal_moves_between;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Premove {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Premove {
    pub fn legal_in(self, position: &Chess) -> Option<Move> {
        let mut legal = legal_moves_between(position, self.from, self.to).into_iter();
        legal.find(|legal| legal.promotion() == self.promotion)
    }
}

/// Where a queue would take one side's pieces. On the table they stay put until their moves are
/// played, so each is known by the square on which it stands now.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Premoves {
    side: Color,
    /// Once the queue has been played, and with no reply.
    board: Board,
    /// Each piece's square now, and its square then.
    ways: Vec<(Square, Square)>,
    /// The rooks that could still castle then.
    castling_rooks: Bitboard,
}

impl Premoves {
    pub fn of(position: &Chess, side: Color, queue: &[Premove]) -> Self {
        let own = position.board().by_color(side);
        let mut plan = Self {
            side,
            board: position.board().clone(),
            ways: own.into_iter().map(|square| (square, square)).collect(),
            castling_rooks: position.castles().castling_rights() & own,
        };
        queue.iter().for_each(|&premove| plan.add(premove));
        plan
    }

    fn add(
        &mut self,
        Premove {
            from,
            to,
            promotion,
        }: Premove,
    ) {
        let Some(role) = self.board.role_at(from) else {
            return;
        };
        match self.rook_to_castle_with(from, to) {
            Some(rook) => {
                let wing = CastlingSide::from_king_side(rook > from);
                self.shift(&[
                    (from, wing.king_to(self.side), Role::King),
                    (rook, wing.rook_to(self.side), Role::Rook),
                ]);
            }
            None => self.shift(&[(from, to, promotion.unwrap_or(role))]),
        }
        self.castling_rooks &= match role {
            Role::King => Bitboard::EMPTY,
            _ => !(Bitboard::from(from) | to),
        };
    }

    /// All at once, since a king and its rook may swap squares.
    fn shift(&mut self, steps: &[(Square, Square, Role)]) {
        let step_from = |square| steps.iter().find(|step| step.0 == square);
        // A move onto a piece of one's own is a recapture, so that piece will be gone.
        let is_kept = |then| step_from(then).is_some() || steps.iter().all(|step| step.1 != then);
        self.ways.retain(|&(_, then)| is_kept(then));
        for (_, then) in &mut self.ways {
            *then = step_from(*then).map_or(*then, |step| step.1);
        }
        steps
            .iter()
            .for_each(|step| self.board.discard_piece_at(step.0));
        (steps.iter()).for_each(|&(_, to, role)| self.board.set_piece_at(to, role.of(self.side)));
    }

    fn rook_to_castle_with(&self, from: Square, to: Square) -> Option<Square> {
        let is_meant = |&rook: &Square| {
            let landing = CastlingSide::from_king_side(rook > from).king_to(self.side);
            to == rook || to == landing && from.distance(to) > 1
        };
        let rooks = self.castling_rooks.into_iter().find(is_meant);
        rooks.filter(|_| self.board.role_at(from) == Some(Role::King))
    }

    pub fn side(&self) -> Color {
        self.side
    }

    /// The piece that a click on `square` means: one that is bound for it, or else what stands there.
    pub fn piece_meant_by(&self, square: Square) -> Square {
        let way = self.ways.iter().find(|&&(_, then)| then == square);
        way.map_or(square, |&(now, _)| now)
    }

    /// The next move of the piece that stands on `piece`, if a reply could make way for it. A pawn
    /// becomes a queen unless it is told otherwise.
    pub fn next(&self, piece: Square, to: Square, promotion: Option<Role>) -> Option<Premove> {
        let &(_, from) = self.ways.iter().find(|&&(now, _)| now == piece)?;
        let mover = self.board.piece_at(from)?;
        let is_pawn = mover.role == Role::Pawn;
        let advance = |square: Square| self.side.relative_rank(square.rank()) as i32;
        let is_push = to.file() == from.file()
            && matches!(
                (advance(from), advance(to) - advance(from)),
                (_, 1) | (1, 2)
            );
        let could_be_legal = attacks::attacks(from, mover, Bitboard::EMPTY).contains(to)
            || is_pawn && is_push
            || self.rook_to_castle_with(from, to).is_some();
        let promotes = is_pawn && to.rank() == (!self.side).backrank();
        could_be_legal.then(|| Premove {
            from,
            to,
            promotion: promotes.then(|| promotion.unwrap_or(Role::Queen)),
        })
    }

    /// Whether that piece would guard `square` then.
    pub fn guards(&self, piece: Square, square: Square) -> bool {
        let mut ways = self.ways.iter();
        ways.any(|&(now, then)| now == piece && self.board.attacks_from(then).contains(square))
    }

    /// Whether one of the side's pieces would stand on `square`.
    pub fn is_occupied_then(&self, square: Square) -> bool {
        self.board.color_at(square) == Some(self.side)
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use super::*;
    use crate::chess::parse_fen;

    /// Each move is given by the square on which its piece stands now.
    fn queued(moves: &[(Square, Square)]) -> Option<Premoves> {
        let position = parse_fen("4k3/1P6/8/8/8/8/4P3/4K1NR b K - 0 1").unwrap();
        let plan = |queue: &[Premove]| Premoves::of(&position, Color::White, queue);
        let mut queue = Vec::new();
        for &(piece, to) in moves {
            queue.push(plan(&queue).next(piece, to, Some(Role::Knight))?);
        }
        Some(plan(&queue))
    }

    #[test]
    fn each_move_starts_where_the_ones_before_it_end() {
        let plan = queued(&[(E2, E4), (G1, E2), (E1, G1), (H1, F7), (B7, B8), (B7, D7)]).unwrap();
        assert_eq!(plan.board.to_string(), "4k3/3N1R2/8/8/4P3/8/4N3/6K1");
        assert_eq!(
            [E4, E2, G1, F7, A1].map(|it| plan.piece_meant_by(it)),
            [E2, G1, E1, H1, A1]
        );
    }

    #[test]
    fn what_no_reply_could_make_legal_is_refused() {
        for moves in [
            &[(E2, E3), (E2, E5)][..],
            &[(H1, H2), (H1, H1), (E1, G1)],
            &[(G1, E2), (E2, E4)],
            &[(G1, G3)],
        ] {
            assert_eq!(queued(moves), None, "{moves:?}");
        }
    }
}
