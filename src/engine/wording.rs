//! What the player reads about engines: the levels' names, and what went wrong.

use std::fmt::{self, Display, Formatter};

use super::{EngineError, EngineFailure, Level, Strength};
use crate::language::tr;

impl Display for Strength {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Level(level) => tr!(
                "level-with-name",
                number = level.number(),
                name = level.name()
            ),
            Self::Elo(elo) => tr!("level-rating", rating = elo.points()),
        })
    }
}

impl Level {
    pub fn name(self) -> String {
        self.title().0
    }

    pub fn description(self) -> String {
        self.title().1
    }

    fn title(self) -> (String, String) {
        match self.number() {
            1 => (tr!("level-1-name"), tr!("level-1-description")),
            2 => (tr!("level-2-name"), tr!("level-2-description")),
            3 => (tr!("level-3-name"), tr!("level-3-description")),
            4 => (tr!("level-4-name"), tr!("level-4-description")),
            5 => (tr!("level-5-name"), tr!("level-5-description")),
            6 => (tr!("level-6-name"), tr!("level-6-description")),
            7 => (tr!("level-7-name"), tr!("level-7-description")),
            8 => (tr!("level-8-name"), tr!("level-8-description")),
            9 => (tr!("level-9-name"), tr!("level-9-description")),
            _ => (tr!("level-10-name"), tr!("level-10-description")),
        }
    }
}

impl Display for EngineFailure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use EngineError::*;

        let engine = match &self.name {
            Some(name) => tr!("engine-named", name),
            None => tr!("engine-built-in"),
        };
        f.write_str(&match &self.error {
            NoLegalMove => tr!("engine-no-legal-move", engine),
            IllegalMove(answer) => tr!("engine-illegal-move", engine, answer),
            Crashed => tr!("engine-crashed", engine),
            NotRunning => tr!("engine-not-running", engine),
            Missing => tr!("engine-missing", engine),
            NotStarted(cause) => tr!("engine-not-started", engine, cause),
            NotUci => tr!("engine-not-uci", engine),
            Silent => tr!("engine-silent", engine),
            Flooding => tr!("engine-flooding", engine),
            Quit => tr!("engine-quit", engine),
            QuitSaying(line) => tr!("engine-quit-saying", engine, line),
            NoEvaluation => tr!("engine-no-evaluation", engine),
            Stopped => tr!("engine-stopped", engine),
            NoChess960 => tr!("engine-no-chess960", engine),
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
