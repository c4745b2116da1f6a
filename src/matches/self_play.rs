//! A game of the computer against itself, played out at once for the showcase.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Move, Position};

use super::{Match, Player, Terms, record};
use crate::{
    chess::{Act, Arbiter, PackedLine, PgnGame},
    engine::{BuiltIn, Engine, Level, Request, StopSignal},
    platform::{Computation, StopFlag},
};

/// Strong enough to make sense, quick enough not to be waited for, and unequal so that games are won.
const LEVELS: [u8; 2] = [6, 4];
/// After this many plies an audience has had enough.
const LONGEST_GAME: usize = 200;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct SelfPlay {
    pub seed: u64,
}

impl SelfPlay {
    fn levels(self) -> ByColor<Level> {
        ByColor::new_with(|side| {
            let number = LEVELS[usize::from(side.is_white() == self.seed.is_multiple_of(2))];
            Level::new(number).unwrap_or_default()
        })
    }
}

impl Computation for SelfPlay {
    const NAME: &str = "self-play";
    type Output = SelfPlayed;
    type Progress = ();

    fn compute(self, stop: StopFlag, _: &mut dyn FnMut(())) -> SelfPlayed {
        let stop = StopSignal::raised_by(stop);
        let engine =
            |level: Level| BuiltIn::new(level.into(), self.seed ^ u64::from(level.number()));
        let mut engines = self.levels().map(engine);
        let (mut arbiter, mut moves) = (Arbiter::default(), Vec::new());
        while !arbiter.is_over() && moves.len() < LONGEST_GAME && !stop.is_raised() {
            let request = Request::new(Chess::new(), moves.clone());
            let Ok(chosen) = engines
                .get_mut(request.position().turn())
                .choose(&request, &stop)
            else {
                break;
            };
            moves.push(chosen);
            play_and_claim(&mut arbiter, chosen);
        }
        SelfPlayed(self, PackedLine::new(&Chess::new(), &moves))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SelfPlayed(SelfPlay, PackedLine);

impl SelfPlayed {
    pub fn record(&self) -> Option<PgnGame> {
        let mut arbiter = Arbiter::default();
        for played in self.1.lead_in()?.moves {
            play_and_claim(&mut arbiter, played);
        }
        let players = self.0.levels().map(Player::from);
        let mut played = record(&Match::new(players, Terms::default()), &arbiter);
        played.tags.retain(|(name, _)| name != "Event");
        played
            .tags
            .push(("Title".into(), "The computer plays itself".into()));
        Some(played)
    }
}

fn play_and_claim(arbiter: &mut Arbiter, played: Move) {
    arbiter.apply(Act::Play(played));
    arbiter.apply(Act::ClaimDraw);
}
