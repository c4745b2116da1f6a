//! What the player reads about engines: the levels' names, and what went wrong.

use std::fmt::{self, Display, Formatter};

use super::{EngineError, EngineFailure, Level, Strength};

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Level {}", self.number())
    }
}

impl Display for Strength {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "{level}: {}", level.name()),
            Self::Elo(elo) => write!(f, "Computer {elo}"),
        }
    }
}

impl Level {
    pub fn name(self) -> &'static str {
        self.title().0
    }

    pub fn description(self) -> &'static str {
        self.title().1
    }

    fn title(self) -> (&'static str, &'static str) {
        match self.number() {
            1 => (
                "Newcomer",
                "Knows the moves, but overlooks most threats and chances",
            ),
            2 => (
                "Beginner",
                "Develops its pieces, and often leaves them hanging",
            ),
            3 => (
                "Learner",
                "Often takes back, but seldom asks what you threaten",
            ),
            4 => ("Casual", "Takes what is near, and misses much from afar"),
            5 => ("Keen", "Spots simple tactics, when it stops to look"),
            6 => (
                "Steady",
                "Takes most of what you leave, and slips now and then",
            ),
            7 => (
                "Hobbyist",
                "Punishes loose play, and seldom gives a piece away",
            ),
            8 => (
                "Club",
                "Finds combinations, but now and then moves too fast",
            ),
            9 => ("Master", "Calculates deeply, and misses very little"),
            _ => ("Champion", "Full strength, in a few seconds a move"),
        }
    }
}

impl Display for EngineFailure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use EngineError::*;

        let engine = match &self.name {
            Some(name) => format!("The engine {name}"),
            None => "The engine".into(),
        };
        f.write_str(&match &self.error {
            NoLegalMove => format!("{engine} has no legal move, because the game is over."),
            IllegalMove(answer) => format!("{engine} answered with the illegal move {answer}."),
            Crashed => format!("{engine} crashed."),
            NotRunning => format!("{engine} has no thread to run on."),
            Missing => format!("{engine} was not found."),
            NotStarted(cause) => format!("{engine} cannot be run: {cause}."),
            NotUci => format!("{engine} does not answer as a UCI engine."),
            Silent => format!("{engine} has stopped answering."),
            Flooding => format!("{engine} floods its output."),
            Quit => format!("{engine} has quit unexpectedly."),
            QuitSaying(line) => format!("{engine} has quit unexpectedly, saying \"{line}\"."),
            NoEvaluation => format!("{engine} gives no evaluation."),
            Stopped => format!("{engine} was stopped."),
            NoChess960 => format!("{engine} does not play Chess960."),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_names_the_engine_if_it_has_a_name() {
        let told = |name: Option<&str>| {
            let (name, error) = (
                name.map(Into::into),
                EngineError::IllegalMove("e2e5".into()),
            );
            EngineFailure { name, error }.to_string()
        };
        assert_eq!(
            told(None),
            "The engine answered with the illegal move e2e5."
        );
        assert!(told(Some("fruit")).starts_with("The engine fruit answered "));
    }
}
