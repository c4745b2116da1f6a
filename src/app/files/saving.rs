//! Saves to a file of the player's choice, and asks before that replaces anything.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{opening::OpenRequest, sets::FileSystems, wording::FileNotice};
use crate::{
    app::{
        common::{Activity, BackgroundTask, Notice, Waker},
        film::{RenderRequest, Rendering},
        ui::{FileProgress, OpenPage, Page, Question, ReplaceConfirmed},
    },
    library::{ExistingFile, GameExport, NotSaved},
    options::Medium,
};

/// How often a rendering's progress is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .add_message::<SaveRequest>()
        .add_systems(
            Update,
            (
                replace_if_confirmed,
                handle_requests,
                collect_outcomes,
                publish_progress,
            )
                .chain()
                .in_set(FileSystems::Saving),
        );
}

#[derive(Debug, Clone)]
pub enum SaveContent {
    Text(Box<GameExport>),
    Film(Box<RenderRequest>),
}

impl SaveContent {
    async fn save(&self, path: &Path, rendering: &Rendering) -> Result<(), NotSaved> {
        match self {
            Self::Text(export) => export.save(path),
            Self::Film(request) => request
                .save(path, rendering)
                .await
                .map_err(|cause| NotSaved::of(path, cause)),
        }
    }

    /// `None` for a game or a position.
    fn medium(&self) -> Option<Medium> {
        match self {
            Self::Text(_) => None,
            Self::Film(request) => Some(request.medium),
        }
    }

    fn complete(&self, path: &Path) -> PathBuf {
        match self {
            Self::Text(_) => GameExport::complete(path),
            Self::Film(request) => request.complete(path),
        }
    }
}

#[derive(Message, Debug, Clone)]
pub enum SaveRequest {
    Typed(PathBuf, SaveContent),
    /// In a dialog, which has asked about replacing a file but knows nothing of the games in it.
    Chosen(PathBuf, SaveContent),
    /// Goes ahead with the save that was asked about.
    Replace,
    /// Gives up the picture or clip that is being made.
    Stop,
}

#[derive(Resource, Debug, Default)]
pub struct Saving {
    pub pending_replace: Option<PendingReplace>,
    /// Where the last save went, which the next is offered.
    pub last_folder: Option<PathBuf>,
    text: Option<BackgroundTask<Outcome>>,
    /// It takes long, and games can be saved meanwhile.
    film: Option<BackgroundTask<Outcome>>,
    rendering: Arc<Rendering>,
}

impl Saving {
    /// In percent, while a picture or clip is being made.
    pub fn share_rendered(&self) -> Option<u8> {
        self.film.as_ref().map(|_| self.rendering.percent())
    }
}

#[derive(Debug)]
pub struct PendingReplace {
    pub path: PathBuf,
    pub existing: ExistingFile,
    pub content: SaveContent,
}

#[derive(Debug)]
enum Outcome {
    Saved(PathBuf),
    Failed(NotSaved),
    WouldReplace(PendingReplace),
}

fn replace_if_confirmed(
    mut answers: MessageReader<ReplaceConfirmed>,
    mut requests: MessageWriter<SaveRequest>,
) {
    requests.write_batch(answers.read().map(|_| SaveRequest::Replace));
}

fn handle_requests(
    mut requests: MessageReader<SaveRequest>,
    waker: Res<Waker>,
    mut saving: ResMut<Saving>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read().cloned() {
        *notice = default();
        let (path, content, may_replace): (_, _, fn(ExistingFile) -> bool) =
            match (request, saving.pending_replace.take()) {
                (SaveRequest::Chosen(path, content), _) if path == content.complete(&path) => {
                    (path, content, |existing| existing == ExistingFile::Other)
                }
                (SaveRequest::Typed(path, content) | SaveRequest::Chosen(path, content), _) => {
                    (content.complete(&path), content, |_| false)
                }
                (SaveRequest::Replace, Some(pending)) => (pending.path, pending.content, |_| true),
                (SaveRequest::Replace, None) => continue,
                (SaveRequest::Stop, _) => {
                    saving.rendering.stop();
                    continue;
                }
            };
        let (saving, rendering) = (&mut *saving, Arc::<Rendering>::default());
        let slot = match content {
            SaveContent::Text(_) => &mut saving.text,
            SaveContent::Film(_) => {
                saving.rendering = rendering.clone();
                &mut saving.film
            }
        };
        *slot = Some(BackgroundTask::start_async(&waker, async move || {
            save_or_ask(path, content, may_replace, &rendering).await
        }));
    }
}

async fn save_or_ask(
    path: PathBuf,
    content: SaveContent,
    may_replace: fn(ExistingFile) -> bool,
    rendering: &Rendering,
) -> Outcome {
    if let Some(existing) = ExistingFile::of(&path).filter(|&existing| !may_replace(existing)) {
        return Outcome::WouldReplace(PendingReplace {
            path,
            existing,
            content,
        });
    }
    let saved = content.save(&path, rendering).await;
    saved.map_or_else(Outcome::Failed, |()| Outcome::Saved(path))
}

fn collect_outcomes(
    page: Res<Page>,
    mut saving: ResMut<Saving>,
    mut notice: ResMut<Notice>,
    mut pages: MessageWriter<OpenPage>,
    mut lists: MessageWriter<OpenRequest>,
) {
    let Saving { text, film, .. } = &mut *saving;
    for outcome in [text, film]
        .map(BackgroundTask::collect)
        .into_iter()
        .flatten()
        .flatten()
    {
        match outcome {
            Outcome::Saved(path) => {
                *notice = Notice::warning(FileNotice::Saved(path.clone()));
                saving.last_folder = path.parent().map(PathBuf::from);
                // A clip takes long, and by now the player may be typing on another page.
                if *page == Page::for_saving(Medium::of(&path)) {
                    pages.write(OpenPage(Page::Game));
                }
                lists.write(OpenRequest::Forget(path));
            }
            Outcome::Failed(failure) => *notice = Notice::warning(failure),
            Outcome::WouldReplace(pending) => {
                pages.write(OpenPage(Page::Question(Question::Replace {
                    path: pending.path.clone(),
                    existing: pending.existing,
                    medium: pending.content.medium(),
                })));
                saving.pending_replace = Some(pending);
            }
        }
    }
}

fn publish_progress(
    time: Res<Time<Real>>,
    saving: Res<Saving>,
    mut progress: ResMut<FileProgress>,
    mut activity: ResMut<Activity>,
) {
    progress.percent_rendered = saving.share_rendered();
    if saving.film.is_some() {
        activity.wake_at(time.elapsed() + PROGRESS_TICK);
    }
}
