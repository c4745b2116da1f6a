//! The options that the chosen engine has, which only it can tell.

use bevy::prelude::*;

use crate::{
    app::common::{BackgroundTask, Preferences, Waker},
    engine::{EngineError, EngineOption, External, Program},
};

type Answer = Result<Vec<EngineOption>, EngineError>;

#[derive(Resource, Debug, Default)]
pub struct EngineOptions {
    program: Option<Program>,
    task: Option<BackgroundTask<Answer>>,
    /// `None` until the program has answered.
    pub answer: Option<Answer>,
}

pub fn ask_for_options(
    preferences: Res<Preferences>,
    waker: Res<Waker>,
    mut options: ResMut<EngineOptions>,
) {
    let program = preferences.analyser().map(|setup| setup.program);
    if options.program != program {
        let ask = |program| {
            BackgroundTask::stoppable(&waker, move |stop| External::new(program).options(&stop))
        };
        *options = EngineOptions {
            task: program.clone().map(ask),
            program,
            answer: None,
        };
    }
    if let Some(answer) = BackgroundTask::collect(&mut options.task) {
        options.answer = Some(answer.unwrap_or(Err(EngineError::Crashed)));
    }
}
