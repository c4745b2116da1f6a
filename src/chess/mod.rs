//! The game of chess, with no picture of it. Move legality is shakmaty's.

mod arbiter;
mod chess960;
mod claim;
mod clock;
mod dead;
mod drawing;
mod edit;
mod fen;
mod game;
mod lead_in;
mod lineup;
mod material;
mod names;
mod notes;
mod opening;
mod outcome;
mod packed_line;
mod pgn;
mod piece_at;
mod premoves;
mod refusal;
mod san;
mod setup;
mod speech;
mod successor;
mod touch;

pub use arbiter::{Act, Arbiter};
pub use chess960::{Chess960, is_chess960};
pub use claim::{Claim, claiming_moves};
pub use clock::{BonusKind, Clock, TimeControl, clock_face};
pub use drawing::{Drawing, DrawingColor};
pub use edit::{Edit, start_of_variation};
pub use fen::{FenError, parse_fen, parse_fen_as, to_fen, to_unmistakable_fen};
pub use game::{Game, NodeId};
pub use lead_in::LeadIn;
pub use lineup::{Lineup, PieceId, Place, Placement, TraySlot, taken_square};
pub use material::{material_lead, piece_value};
pub use names::{role_name, role_word, side_name, side_word};
pub use notes::{Command, Nag, Notes};
pub use opening::Opening;
pub use outcome::{Outcome, Termination};
pub use packed_line::PackedLine;
pub use pgn::{
    FileFault, GameText, GameTexts, PgnError, PgnGame, Remark, TypedMove, TypingError, decoded,
    encoding_named,
};
pub use piece_at::PieceAt;
pub use premoves::{Premove, Premoves};
pub use refusal::{
    PawnRefusal, Refusal, goes_between, landing_square, legal_moves_between, target_square,
    why_illegal, why_no_castling, why_stuck,
};
pub use san::play_and_name;
pub use setup::{PositionSetup, SetupChange, SetupError};
pub use speech::spoken_move;
pub use successor::{after, after_all};
pub use touch::{Obligation, TouchReminder};
