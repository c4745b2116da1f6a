//! Setting up a position by hand.

use bevy::prelude::*;
use shakmaty::{Piece, Position, Square};

use crate::{
    app::{
        common::{
            BoardPolicy, ChangeMode, GameSystems, Mode, ModeChange, Notice, Pointing, Remembered,
        },
        picking::Attempt,
        pieces::Arrangement,
        rules::{GameCommand, Rules},
    },
    chess::{Game, Lineup, PositionSetup, SetupChange},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>()
        .add_message::<EditorRequest>()
        .add_systems(PreUpdate, take_the_board.after(ModeChange))
        .add_systems(
            Update,
            (change_setup, publish_setup)
                .chain()
                .in_set(GameSystems::Decide)
                .run_if(in_state(Mode::Editor)),
        )
        .add_systems(OnExit(Mode::Editor), clear_the_board);
}

#[derive(Resource, Debug, Default)]
pub struct Editor {
    pub setup: PositionSetup,
    pub tool: Tool,
    /// Whether the position on the board has just taken the place of one that was set up by hand.
    pub has_displaced_work: bool,
    /// It outlasts the mode, so a draft that was left by mistake is one `Undo` away.
    earlier: Vec<PositionSetup>,
}

/// What a click on the board does.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Place(Piece),
    Remove,
}

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditorRequest {
    Change(SetupChange),
    Tool(Tool),
    Undo,
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn alter(&mut self, change: SetupChange) {
        let mut altered = self.setup.clone();
        altered.apply(change);
        self.adopt(altered);
    }

    fn adopt(&mut self, setup: PositionSetup) {
        if setup != self.setup {
            self.has_displaced_work = false;
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
        }
    }

    /// Placing a piece where the same one stands takes it away again.
    fn click(&self, square: Square) -> Option<SetupChange> {
        match self.tool {
            Tool::Move => None,
            Tool::Place(piece) if self.setup.board().piece_at(square) != Some(piece) => {
                Some(SetupChange::Put(square, piece))
            }
            Tool::Place(_) | Tool::Remove => Some(SetupChange::Remove(square)),
        }
    }
}

fn take_the_board(
    mut mode_changes: MessageReader<ChangeMode>,
    mode: Res<State<Mode>>,
    (rules, arrangement): (Res<Rules>, Res<Arrangement>),
    remembered: Res<Remembered>,
    mut editor: ResMut<Editor>,
    mut commands: MessageWriter<GameCommand>,
) {
    if matches!(mode_changes.read().last(), Some(ChangeMode::Editor)) && *mode != Mode::Editor {
        let shown = match &arrangement.0 {
            Some(drill) => PositionSetup::from(drill.board()),
            None => PositionSetup::from(rules.shown_position()),
        };
        let last_runs = remembered
            .editor_fen
            .as_deref()
            .and_then(PositionSetup::from_fen);
        let has_worked = editor.can_undo() || last_runs.is_some();
        if let Some(setup) = last_runs.filter(|_| !editor.can_undo()) {
            editor.setup = setup;
        }
        let displaces = has_worked && shown != editor.setup;
        editor.adopt(shown);
        editor.has_displaced_work = displaces;
        editor.tool = Tool::Move;
        // A game with no moves parks the match, and has no check or last move to mark.
        commands.write(GameCommand::ShowGame(Box::default(), Game::ROOT));
    }
}

fn change_setup(
    mut requests: MessageReader<EditorRequest>,
    mut attempts: MessageReader<Attempt>,
    mut editor: ResMut<Editor>,
    mut remembered: ResMut<Remembered>,
) {
    let before = editor.setup.clone();
    for &request in requests.read() {
        match request {
            EditorRequest::Change(change) => editor.alter(change),
            EditorRequest::Tool(tool) => editor.tool = tool,
            EditorRequest::Undo => {
                if let Some(earlier) = editor.earlier.pop() {
                    (editor.setup, editor.has_displaced_work) = (earlier, false);
                }
            }
        }
    }
    for &attempt in attempts.read() {
        let change = match attempt {
            Attempt::Select(square) => editor.click(square),
            Attempt::Move { from, to, .. } => Some(SetupChange::Shift(from, to)),
            Attempt::Discard(square) => Some(SetupChange::Remove(square)),
            Attempt::Withdraw => None,
        };
        change.into_iter().for_each(|change| editor.alter(change));
    }
    if editor.setup != before {
        remembered.editor_fen = Some(editor.setup.fen());
    }
}

fn publish_setup(
    editor: Res<Editor>,
    mut arrangement: ResMut<Arrangement>,
    mut policy: ResMut<BoardPolicy>,
    mut notice: ResMut<Notice>,
) {
    if !editor.is_changed() {
        // Whatever else is said, the player must still see why the position cannot be played.
        if notice.is_changed()
            && let Err(error) = editor.setup.position()
        {
            notice.squares = error.culprits();
            notice.add(error);
        }
        return;
    }
    arrangement.set_if_neq(Arrangement(Some(Lineup::set_out(editor.setup.board()))));
    policy.set_if_neq(BoardPolicy {
        pointing: match editor.tool {
            Tool::Move => Pointing::Anywhere,
            Tool::Place(_) | Tool::Remove => Pointing::Squares,
        },
        ..default()
    });
    *notice = match editor.setup.position() {
        Err(error) => Notice {
            squares: error.culprits(),
            ..Notice::saying(error)
        },
        Ok(position) if position.is_checkmate() => Notice::saying("This is checkmate already."),
        Ok(position) if position.is_stalemate() => Notice::saying("This is stalemate already."),
        Ok(_) => default(),
    };
}

fn clear_the_board(mut arrangement: ResMut<Arrangement>) {
    arrangement.0 = None;
}

#[cfg(test)]
mod tests {
    use shakmaty::{Color as Side, Square::*};

    use super::*;
    use crate::app::testing::{TestApp, aim_at, aim_through};

    fn editing(moves: &str) -> TestApp {
        let mut test = TestApp::after("", moves);
        test.send(ChangeMode::Editor);
        test
    }

    /// Also checks that the entities show it.
    fn board(test: &mut TestApp) -> String {
        test.settle();
        let pieces = test.pieces().into_iter();
        let shown: shakmaty::Board = pieces
            .map(|(_, piece, ..)| (piece.place.square().unwrap(), piece.role.of(piece.side)))
            .collect();
        assert_eq!(&shown, test.resource::<Editor>().setup.board());
        shown.to_string()
    }

    #[test]
    fn pieces_are_placed_moved_and_removed_with_no_regard_for_the_rules() {
        let mut test = editing("");
        test.send(EditorRequest::Change(SetupChange::Clear));
        test.send(EditorRequest::Tool(Tool::Place(Side::Black.rook())));
        [A1, B1, C1, D1, B1]
            .into_iter()
            .for_each(|square| test.click(square));
        assert_eq!(board(&mut test), "8/8/8/8/8/8/8/r1rr4");

        test.send(EditorRequest::Tool(Tool::Move));
        test.drag(A1, aim_at(H8));
        test.drag(C1, aim_through(&[], Vec3::X * 6.0));
        test.click(D1);
        test.click(H8);
        assert_eq!(board(&mut test), "7r/8/8/8/8/8/8/8");
        assert_eq!(
            test.resource::<Notice>().text.as_deref(),
            Some("White needs a king.")
        );
    }

    #[test]
    fn the_game_comes_back_with_its_captures_and_the_draft_is_an_undo_away() {
        let mut test = editing("e4 d5 exd5");
        test.send(EditorRequest::Change(SetupChange::Clear));
        test.send(ChangeMode::Back);
        assert_eq!(
            (test.moves().as_str(), test.pieces().len()),
            ("e4 d5 exd5", 32)
        );
        test.send(ChangeMode::Editor);
        test.send(EditorRequest::Undo);
        assert_eq!(board(&mut test), "8/8/8/8/8/8/8/8");
    }

    #[test]
    fn the_reason_why_a_position_is_illegal_outlasts_other_notices() {
        let mut test = editing("");
        test.send(EditorRequest::Change(SetupChange::Clear));
        test.app.insert_resource(Notice::saying("Copied.")).update();
        let said = test.resource::<Notice>().text.as_deref();
        assert_eq!(said, Some("Copied. White needs a king."));
    }

    #[test]
    fn the_last_runs_draft_is_an_undo_away() {
        let mut test = editing("");
        test.send(EditorRequest::Change(SetupChange::Remove(E1)));
        let left = Remembered(test.resource::<Remembered>().0.clone());
        let mut next_run = TestApp::after("", "e4");
        next_run.app.insert_resource(left);
        next_run.send(ChangeMode::Editor);
        assert!(next_run.resource::<Editor>().has_displaced_work);
        next_run.send(EditorRequest::Undo);
        assert_eq!(board(&mut next_run), board(&mut test));
    }
}
