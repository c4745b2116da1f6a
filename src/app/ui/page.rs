//! Which page the panel shows, and what turns it.

use bevy::prelude::*;

use super::orders::Order;
use crate::{
    app::{
        common::{GameSystems, ModeChange},
        files::{FileNews, GameLists, OpenRequest, SaveRequest},
        modes::showcase::ShowcaseRequest,
        rules::{GameCommand, PlayRequest, Rules},
    },
    chess::Act,
    options::Medium,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_systems(PreUpdate, turn_page.before(ModeChange))
        .add_systems(
            Update,
            (follow_files, drop_stale_question).in_set(GameSystems::Sync),
        );
}

#[derive(Resource, Debug, Default, Clone, PartialEq)]
pub enum Page {
    /// The mode's own page.
    #[default]
    Game,
    Menu,
    Settings,
    Terms,
    Engine,
    Glossary,
    Open,
    Dialect,
    Save,
    Picture,
    Clip,
    Tags,
    PlayOn,
    /// Whether to go ahead with something that cannot be taken back.
    Question(PlayRequest),
    /// Whether saving may replace a file.
    Replace,
    /// Whether to quit with a game that could not be saved.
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
            Self::Glossary => "glossary",
            Self::Open => "open",
            Self::Dialect => "dialect",
            Self::Save => "save",
            Self::Picture => "picture",
            Self::Clip => "clip",
            Self::Tags => "tags",
            Self::PlayOn => "play-on",
            Self::Question(_) => "question",
            Self::Replace => "replace",
            Self::Quit => "quit",
        }
    }

    pub fn is_question(&self) -> bool {
        matches!(self, Self::Question(_) | Self::Replace | Self::Quit)
    }
}

fn turn_page(
    mut orders: MessageReader<Order>,
    game_lists: Res<GameLists>,
    mut page: ResMut<Page>,
    mut commands: Commands,
) {
    for order in orders.read() {
        match order {
            Order::Open(opened) => page.clone_from(opened),
            Order::Play(_) | Order::ChangeMode(_) if *page != Page::Terms => *page = Page::Game,
            Order::Save(SaveRequest::Replace) => *page = Page::Game,
            _ => {}
        }
        match order {
            Order::Open(Page::Open) => {
                commands.write_message(OpenRequest::List(game_lists.listing));
                // The list hides the board.
                commands.write_message(GameCommand::Act(Act::Pause));
                commands.write_message(ShowcaseRequest::Pause(true));
            }
            // These are about the position that is on the board now.
            Order::Open(Page::PlayOn | Page::Save | Page::Picture | Page::Clip) => {
                _ = commands.write_message(ShowcaseRequest::Pause(true))
            }
            _ => {}
        }
    }
}

fn follow_files(mut news: MessageReader<FileNews>, mut page: ResMut<Page>) {
    for news in news.read() {
        *page = match news {
            // A clip takes long, and by now the player may be typing on another page.
            FileNews::Saved(medium) if *page != Page::for_saving(*medium) => continue,
            FileNews::Opened | FileNews::Saved(_) => Page::Game,
            FileNews::Listed => Page::Open,
            FileNews::NeedsDialect => Page::Dialect,
            FileNews::NeedsConsent => Page::Replace,
            FileNews::UnsavedAtExit => Page::Quit,
        };
    }
}

/// The computer or a flag can end the game while the question is open.
fn drop_stale_question(rules: Res<Rules>, mut page: ResMut<Page>, mut was_over: Local<bool>) {
    let has_just_ended = !std::mem::replace(&mut *was_over, rules.is_over()) && rules.is_over();
    if has_just_ended && matches!(*page, Page::Question(_)) {
        *page = Page::Game;
    }
}
