//! Saves to a file of the player's choice, and asks before that replaces anything.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{FileNews, opening::OpenRequest};
use crate::{
    app::{
        common::{Activity, BackgroundTask, GameSystems, Notice, Now, Waker},
        film::{RenderRequest, Rendering},
    },
    library::{Occupant, Parcel},
    options::Medium,
};

/// How often a rendering's progress is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .add_message::<SaveRequest>()
        .add_systems(
            Update,
            (handle_requests, collect_outcomes)
                .chain()
                .in_set(GameSystems::Input),
        );
}

#[derive(Debug, Clone)]
pub enum SaveContent {
    Text(Box<Parcel>),
    RenderRequest(Box<RenderRequest>),
}

impl SaveContent {
    fn complete(&self, path: &Path) -> PathBuf {
        match self {
            Self::Text(_) => Parcel::complete(path),
            Self::RenderRequest(render_request) => render_request.complete(path),
        }
    }
}

#[derive(Message, Debug, Clone)]
pub enum SaveRequest {
    Typed(PathBuf, SaveContent),
    /// In a dialog, which has asked about replacing a file but knows nothing of the games in it.
    Chosen(PathBuf, SaveContent),
    /// Goes ahead with the save that is in doubt.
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
    render_request: Option<BackgroundTask<Outcome>>,
    rendering: Arc<Rendering>,
}

impl Saving {
    /// In percent, while a picture or clip is being made.
    pub fn share_rendered(&self) -> Option<u8> {
        self.render_request
            .as_ref()
            .map(|_| self.rendering.percent())
    }
}

#[derive(Debug)]
pub struct PendingReplace {
    pub path: PathBuf,
    pub occupant: Occupant,
    pub content: SaveContent,
}

#[derive(Debug)]
enum Outcome {
    Tried(PathBuf, io::Result<()>),
    WouldReplace(PendingReplace),
}

fn handle_requests(
    mut requests: MessageReader<SaveRequest>,
    waker: Res<Waker>,
    mut saving: ResMut<Saving>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read().cloned() {
        *notice = default();
        let (path, content, may_replace): (_, _, fn(Occupant) -> bool) =
            match (request, saving.pending_replace.take()) {
                (SaveRequest::Chosen(path, content), _) if path == content.complete(&path) => {
                    (path, content, |occupant| occupant == Occupant::File)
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
            SaveContent::RenderRequest(_) => {
                saving.rendering = rendering.clone();
                &mut saving.render_request
            }
        };
        *slot = Some(BackgroundTask::start(&waker, move || {
            match (Occupant::of(&path), content) {
                (Some(occupant), content) if !may_replace(occupant) => {
                    Outcome::WouldReplace(PendingReplace {
                        path,
                        occupant,
                        content,
                    })
                }
                (_, SaveContent::Text(parcel)) => Outcome::Tried(path.clone(), parcel.save(&path)),
                (_, SaveContent::RenderRequest(render_request)) => {
                    Outcome::Tried(path.clone(), render_request.save(&path, &rendering))
                }
            }
        }));
    }
}

fn collect_outcomes(
    now: Res<Now>,
    mut saving: ResMut<Saving>,
    mut notice: ResMut<Notice>,
    mut activity: ResMut<Activity>,
    mut news: MessageWriter<FileNews>,
    mut lists: MessageWriter<OpenRequest>,
) {
    for outcome in [
        BackgroundTask::collect(&mut saving.text),
        BackgroundTask::collect(&mut saving.render_request),
    ]
    .into_iter()
    .flatten()
    .flatten()
    {
        match outcome {
            Outcome::Tried(path, Ok(())) => {
                *notice = default();
                notice.warn(format!("Saved as {}", path.display()));
                saving.last_folder = path.parent().map(PathBuf::from);
                news.write(FileNews::Saved(Medium::of(&path)));
                lists.write(OpenRequest::Forget(path));
            }
            Outcome::Tried(path, Err(cause)) => {
                *notice = default();
                notice.warn(format!("{} was not saved: {cause}.", path.display()));
            }
            Outcome::WouldReplace(pending) => {
                saving.pending_replace = Some(pending);
                news.write(FileNews::NeedsConsent);
            }
        }
    }
    if saving.render_request.is_some() {
        activity.wake_at(**now + PROGRESS_TICK);
    }
}
