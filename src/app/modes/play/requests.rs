//! What the panels ask of this mode.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::{Color as Side, Position};

use super::{attempts::Intentions, rating::PlayerRating, wording::PlayNotice};
use crate::{
    app::{
        common::{CameraCommand, Notice},
        rules::{
            CurrentMatch, GameCommand, Opponent, PlayRequest, Rival, Rules, SideChoice, angle_of,
        },
    },
    chess::{Act, Arbiter, Chess960, LeadIn, NodeId},
    engine::Strength,
    matches::Computer,
    platform::random_seed,
};

/// Where `Undo` goes: to just before an ending that was declared, or to a person's last turn.
pub fn undo_target(rules: &Rules, current_match: &CurrentMatch) -> Option<NodeId> {
    let withdrawn = rules.declared().map(|_| rules.live());
    withdrawn.or_else(|| current_match.last_human_turn(rules))
}

#[derive(SystemParam)]
pub struct MatchControl<'w> {
    rules: Res<'w, Rules>,
    current_match: ResMut<'w, CurrentMatch>,
    intentions: ResMut<'w, Intentions>,
    rating: ResMut<'w, PlayerRating>,
    commands: MessageWriter<'w, GameCommand>,
    camera: MessageWriter<'w, CameraCommand>,
}

pub fn handle_requests(
    mut requests: MessageReader<PlayRequest>,
    mut notice: ResMut<Notice>,
    mut control: MatchControl,
) {
    for request in requests.read() {
        *notice = default();
        if let (PlayRequest::Act(Act::DeclineDraw), Some(by)) = (request, control.rules.offer()) {
            *notice = Notice::saying(PlayNotice::DeclinedBy(control.current_match.name_of(!by)));
        }
        control.handle(request.clone());
    }
}

impl MatchControl<'_> {
    fn handle(&mut self, request: PlayRequest) {
        match request {
            PlayRequest::Act(act) => self.act(act),
            PlayRequest::Undo => {
                if let Some(node) = undo_target(&self.rules, &self.current_match) {
                    self.act(Act::TakeBackTo(node));
                }
            }
            PlayRequest::ClaimWithMove(claims) => self.intentions.claims_with_move = claims,
            PlayRequest::Rename(side, name) => self.current_match.rename(side, name),
            PlayRequest::Help(is_on) => self.current_match.has_help = is_on,
            PlayRequest::View(view) => {
                self.current_match.view = view;
                self.camera.write(CameraCommand::Angle(angle_of(view)));
            }
            PlayRequest::ComputerTakesBlack => {
                let opponent = self.current_match.opponent.clone();
                self.current_match.hand_over(Side::Black, opponent);
                self.follow_rating();
            }
            PlayRequest::UseBuiltIn(side) => {
                let built_in = self
                    .current_match
                    .opponent
                    .replaced_by(Computer::BuiltIn(Strength::FULL));
                self.current_match.hand_over(side, built_in);
                self.act(Act::Resume);
            }
            PlayRequest::RestartEngine(_) => self.act(Act::Resume),
            PlayRequest::Computer(opponent) => {
                let start = self.unplayed_game();
                self.current_match.start_against(opponent);
                self.set_up(start);
            }
            PlayRequest::Experience(experience) => {
                self.rating.begin_as(experience);
                let opponent = Opponent {
                    follows_rating: true,
                    ..self.current_match.opponent.clone()
                };
                self.handle(PlayRequest::Computer(opponent));
            }
            PlayRequest::TwoPlayers => self.two_players(),
            PlayRequest::PlayOn(lead_in, rival) => self.play_on(&lead_in, rival),
            PlayRequest::NewGame => self.next_game(false),
            PlayRequest::Rematch => self.next_game(true),
            PlayRequest::Start => self.current_match.is_choosing = false,
            PlayRequest::Terms(_)
            | PlayRequest::SwapColors
            | PlayRequest::Home
            | PlayRequest::Chess960(_)
                if !self.current_match.is_open(&self.rules) => {}
            PlayRequest::Home => {
                let start = self.unplayed_game();
                self.current_match.terms = default();
                if !self.current_match.is_between_people() {
                    self.current_match.start_match(default());
                }
                self.current_match.is_chosen = false;
                self.camera.write(CameraCommand::Seat(Side::White));
                self.set_up(start);
            }
            PlayRequest::Terms(terms) => {
                self.current_match.terms = terms;
                self.set_up(self.unplayed_game());
            }
            PlayRequest::Chess960(start) => self.set_up(game_from(start)),
            PlayRequest::SwapColors => {
                let start = self.unplayed_game();
                self.current_match.swap_colors();
                self.set_up(start);
            }
        }
    }

    fn act(&mut self, act: Act) {
        self.commands.write(GameCommand::Act(act));
    }

    /// Two people who have typed their names but not yet played keep them.
    fn two_players(&mut self) {
        let start = self.unplayed_game();
        let is_fresh =
            self.current_match.is_open(&self.rules) && self.current_match.games_before() == 0;
        if !(is_fresh && self.current_match.is_between_people()) {
            self.current_match.start_match(default());
            self.camera.write(CameraCommand::Seat(Side::White));
        }
        (self.current_match.is_chosen, self.current_match.is_choosing) = (true, true);
        self.set_up(start);
    }

    fn play_on(&mut self, lead_in: &LeadIn, rival: Rival) {
        let start = Arbiter::playing_on(lead_in, None);
        match rival {
            Rival::Person => self.current_match.start_match(default()),
            Rival::Computer => {
                let on_move = start.live_position().turn();
                let side = on_move.fold_wb(SideChoice::White, SideChoice::Black);
                let opponent = Opponent {
                    side,
                    ..self.current_match.opponent.clone()
                };
                self.current_match.start_against(opponent);
            }
        }
        self.set_up(start);
    }

    fn next_game(&mut self, swaps_colors: bool) {
        let takes_up_last = swaps_colors && !self.rules.is_over();
        let on_board = match self.current_match.last_match.take_if(|_| takes_up_last) {
            Some(last) => {
                *self.current_match = CurrentMatch::of(last.state);
                self.camera
                    .write(CameraCommand::Angle(angle_of(self.current_match.view)));
                last.arbiter
            }
            None => Arbiter::clone(&self.rules),
        };
        self.current_match.next_game(&on_board);
        self.current_match.is_chosen |= on_board.is_over();
        self.current_match.is_choosing = !swaps_colors;
        if swaps_colors {
            self.current_match.swap_colors();
        }
        // A rematch is played from the same position, so that each player has it from both sides.
        self.set_up(if swaps_colors {
            on_board
        } else {
            game_from(
                self.rules
                    .chess960()
                    .map(|_| Chess960::drawn_by(random_seed())),
            )
        });
    }

    /// Choosing the players or the terms for a position that has not been played keeps it.
    fn unplayed_game(&self) -> Arbiter {
        let is_open = self.current_match.is_open(&self.rules);
        let game = is_open.then(|| Arbiter::clone(&self.rules));
        game.unwrap_or_default()
    }

    fn follow_rating(&mut self) {
        self.current_match
            .keep_up_with(self.rating.now().opponent());
    }

    fn set_up(&mut self, start: Arbiter) {
        self.follow_rating();
        let arbiter = start.restarted(self.current_match.terms.time);
        self.commands.write(GameCommand::Replace(Box::new(arbiter)));
        self.camera
            .write_batch(self.current_match.lone_person().map(CameraCommand::Seat));
    }
}

fn game_from(start: Option<Chess960>) -> Arbiter {
    Arbiter::new(start.map(Chess960::position).unwrap_or_default(), None)
}
