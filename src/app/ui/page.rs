//! Which page the panel shows, and what turns it.

use std::path::PathBuf;

use bevy::prelude::*;
use shakmaty::Color as Side;

use super::outgoing::Outgoing;
use crate::{
    app::{
        common::{ChangeMode, FallAsleep, GameSystems, stay_awake_for},
        picking::TakePen,
        rules::{PlayRequest, Rules},
    },
    chess::Act,
    library::{ExistingFile, GameExport},
    options::Medium,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_message::<OpenPage>()
        .add_message::<FileAnswer>()
        .add_message::<SaveAgain>()
        .add_systems(
            Update,
            (
                turn_page.in_set(GameSystems::Input),
                drop_stale_question.in_set(GameSystems::React),
            ),
        )
        .add_systems(Last, stay_awake_for::<OpenPage>.before(FallAsleep));
}

#[derive(Message, Debug, Clone)]
pub struct OpenPage(pub Page);

/// To a question about a file that is being saved.
#[derive(Message, Debug, Clone, Copy)]
pub enum FileAnswer {
    GoAhead,
    AddToEnd,
}

/// Saves the game where it came from or was last saved, or else asks where.
#[derive(Message, Debug, Clone, Copy)]
pub struct SaveAgain;

/// It carries data and spans the modes, which `SubStates` cannot.
#[derive(Resource, Debug, Default, Clone, PartialEq)]
pub enum Page {
    /// The mode's own page.
    #[default]
    Game,
    Menu,
    Settings,
    Terms,
    Engine,
    /// The engine that analyses, and its options.
    Analyser,
    Puzzles,
    Rating,
    Glossary,
    Open,
    Dialect,
    Save,
    Picture,
    Clip,
    Tags,
    PlayOn,
    Question(Question),
}

/// Whether to go ahead with something that cannot be taken back.
#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    Resign(Side),
    TakeBack,
    AbandonGame(PlayRequest),
    NewMatch(PlayRequest),
    /// The medium is `None` for a game or a position.
    Replace {
        path: PathBuf,
        existing: ExistingFile,
        medium: Option<Medium>,
    },
    /// Whether to save into this file, which someone else has changed.
    ChangedFile(PathBuf),
    /// With a game that could not be saved.
    Quit,
}

impl Page {
    pub fn for_saving(medium: Option<Medium>) -> Self {
        match medium {
            None => Self::Save,
            Some(Medium::Png) => Self::Picture,
            Some(Medium::Gif | Medium::Mp4) => Self::Clip,
        }
    }

    /// The name that scripts know it by.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Menu => "menu",
            Self::Settings => "settings",
            Self::Terms => "terms",
            Self::Engine => "engine",
            Self::Analyser => "analyser",
            Self::Puzzles => "puzzles",
            Self::Rating => "rating",
            Self::Glossary => "glossary",
            Self::Open => "open",
            Self::Dialect => "dialect",
            Self::Save => "save",
            Self::Picture => "picture",
            Self::Clip => "clip",
            Self::Tags => "tags",
            Self::PlayOn => "play-on",
            Self::Question(Question::Replace { .. }) => "replace",
            Self::Question(Question::ChangedFile(_)) => "changed-file",
            Self::Question(Question::Quit) => "quit",
            Self::Question(_) => "question",
        }
    }

    pub fn is_question(&self) -> bool {
        matches!(self, Self::Question(_))
    }

    /// Whether the mode's own page is in the panel, or would be but for a question.
    pub fn is_the_modes(&self) -> bool {
        matches!(self, Self::Game | Self::Question(_))
    }
}

impl Question {
    pub fn yes(&self) -> Outgoing {
        match self {
            Self::Resign(side) => PlayRequest::Act(Act::Resign(*side)).into(),
            Self::TakeBack => PlayRequest::Undo.into(),
            Self::AbandonGame(request) | Self::NewMatch(request) => request.clone().into(),
            Self::Replace { .. } | Self::ChangedFile(_) => FileAnswer::GoAhead.into(),
            Self::Quit => AppExit::Success.into(),
        }
    }

    /// A game can be added to a file that it would replace.
    pub fn offers_adding(&self) -> bool {
        matches!(self, Self::Replace { path, medium: None, .. } if GameExport::holds_games(path))
    }

    pub fn no(&self) -> Outgoing {
        let page = match self {
            Self::Replace { medium, .. } => Page::for_saving(*medium),
            Self::Quit => Page::Save,
            _ => Page::Game,
        };
        OpenPage(page).into()
    }
}

/// A run condition.
pub fn on_page(wanted: Page) -> impl Fn(Res<Page>) -> bool + Clone {
    move |page| *page == wanted
}

/// A page closes once what it offered has been asked for. The match's terms are set one by one.
fn turn_page(
    mut changes: MessageReader<ChangeMode>,
    mut requests: MessageReader<PlayRequest>,
    mut answers: MessageReader<FileAnswer>,
    mut pens: MessageReader<TakePen>,
    mut opened: MessageReader<OpenPage>,
    mut page: ResMut<Page>,
) {
    let is_final = |request: &&PlayRequest| !matches!(request, PlayRequest::View(_));
    let has_requests = requests.read().filter(is_final).count() > 0 && *page != Page::Terms;
    if changes.read().count() + answers.read().count() + pens.read().count() > 0 || has_requests {
        *page = Page::Game;
    }
    if let Some(OpenPage(opened)) = opened.read().last() {
        page.clone_from(opened);
    }
}

/// The computer or a flag can end the game while the question is open.
fn drop_stale_question(rules: Res<Rules>, mut page: ResMut<Page>, mut was_over: Local<bool>) {
    let has_just_ended = !std::mem::replace(&mut *was_over, rules.is_over()) && rules.is_over();
    let is_about_play = !matches!(
        *page,
        Page::Question(Question::Replace { .. } | Question::ChangedFile(_) | Question::Quit)
    );
    if has_just_ended && page.is_question() && is_about_play {
        *page = Page::Game;
    }
}
