//! Saves to a file of the player's choice, and asks before that replaces anything.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{FileNews, OpenRequest};
use crate::{
    app::{
        contracts::{Activity, Notice, Now, Step},
        errand::Errand,
        export::{Footage, Rendering},
        pacing::Waker,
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
            (grant_requests, collect_outcomes)
                .chain()
                .in_set(Step::Input),
        );
}

#[derive(Debug, Clone)]
pub enum Cargo {
    Text(Box<Parcel>),
    Footage(Box<Footage>),
}

impl Cargo {
    fn complete(&self, path: &Path) -> PathBuf {
        match self {
            Self::Text(_) => Parcel::complete(path),
            Self::Footage(footage) => footage.complete(path),
        }
    }
}

#[derive(Message, Debug, Clone)]
pub enum SaveRequest {
    Typed(PathBuf, Cargo),
    /// In a dialog, which has asked about replacing a file but knows nothing of the games in it.
    Chosen(PathBuf, Cargo),
    /// Goes ahead with the save that is in doubt.
    Replace,
    /// Gives up the picture or clip that is being made.
    Stop,
}

#[derive(Resource, Debug, Default)]
pub struct Saving {
    pub in_doubt: Option<Doubt>,
    /// Where the last save went, which the next is offered.
    pub last_folder: Option<PathBuf>,
    text: Option<Errand<Outcome>>,
    /// It takes long, and games can be saved meanwhile.
    footage: Option<Errand<Outcome>>,
    rendering: Arc<Rendering>,
}

impl Saving {
    /// In percent, while a picture or clip is being made.
    pub fn share_rendered(&self) -> Option<u8> {
        self.footage.as_ref().map(|_| self.rendering.percent())
    }
}

#[derive(Debug)]
pub struct Doubt {
    pub path: PathBuf,
    pub occupant: Occupant,
    pub cargo: Cargo,
}

#[derive(Debug)]
enum Outcome {
    Tried(PathBuf, io::Result<()>),
    InDoubt(Doubt),
}

fn grant_requests(
    mut requests: MessageReader<SaveRequest>,
    waker: Res<Waker>,
    mut saving: ResMut<Saving>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read().cloned() {
        *notice = default();
        let (path, cargo, may_replace): (_, _, fn(Occupant) -> bool) =
            match (request, saving.in_doubt.take()) {
                (SaveRequest::Chosen(path, cargo), _) if path == cargo.complete(&path) => {
                    (path, cargo, |occupant| occupant == Occupant::File)
                }
                (SaveRequest::Typed(path, cargo) | SaveRequest::Chosen(path, cargo), _) => {
                    (cargo.complete(&path), cargo, |_| false)
                }
                (SaveRequest::Replace, Some(doubt)) => (doubt.path, doubt.cargo, |_| true),
                (SaveRequest::Replace, None) => continue,
                (SaveRequest::Stop, _) => {
                    saving.rendering.stop();
                    continue;
                }
            };
        let (saving, rendering) = (&mut *saving, Arc::<Rendering>::default());
        let slot = match cargo {
            Cargo::Text(_) => &mut saving.text,
            Cargo::Footage(_) => {
                saving.rendering = rendering.clone();
                &mut saving.footage
            }
        };
        *slot = Some(Errand::start(&waker, move || {
            match (Occupant::of(&path), cargo) {
                (Some(occupant), cargo) if !may_replace(occupant) => Outcome::InDoubt(Doubt {
                    path,
                    occupant,
                    cargo,
                }),
                (_, Cargo::Text(parcel)) => Outcome::Tried(path.clone(), parcel.save(&path)),
                (_, Cargo::Footage(footage)) => {
                    Outcome::Tried(path.clone(), footage.save(&path, &rendering))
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
        Errand::collect(&mut saving.text),
        Errand::collect(&mut saving.footage),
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
            Outcome::InDoubt(doubt) => {
                saving.in_doubt = Some(doubt);
                news.write(FileNews::NeedsConsent);
            }
        }
    }
    if saving.footage.is_some() {
        activity.wake_at(**now + PROGRESS_TICK);
    }
}
