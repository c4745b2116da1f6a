//! Saves to a file of the player's choice, and asks before that replaces anything.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    game_lists::GameLists,
    homes::{Homes, ShownWork},
    opening::OpenRequest,
    save_job::{Manner, Outcome, SaveContent, SaveJob},
    sets::FileSystems,
    wording::FileNotice,
};
use crate::{
    app::{
        common::{Activity, BackgroundTask, Notice, Waker},
        film::Rendering,
        rules::ShownGame,
        ui::{FileAnswer, FileProgress, OpenPage, Page, SaveAgain},
    },
    library::ExistingFile,
    options::Medium,
};

/// How often a rendering's progress is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        collect_outcomes,
        handle_requests,
        save_again,
        publish_progress,
    );
    app.init_resource::<Saving>()
        .init_resource::<Homes>()
        .add_message::<SaveRequest>()
        .add_systems(Update, systems.chain().in_set(FileSystems::Saving));
}

#[derive(Message, Debug, Clone)]
pub enum SaveRequest {
    Typed(PathBuf, SaveContent),
    /// In a dialog, which has asked about replacing a file but knows nothing of the games in it.
    Chosen(PathBuf, SaveContent),
    AddTo(PathBuf, SaveContent),
    /// Gives up the picture or clip that is being made.
    Stop,
}

#[derive(Resource, Debug, Default)]
pub struct Saving {
    /// The save that a question is about.
    pub asked_about: Option<SaveJob>,
    /// Where the last save went, which the next is offered.
    pub last_folder: Option<PathBuf>,
    text: Option<BackgroundTask<(SaveJob, Outcome)>>,
    /// It takes long, and games can be saved meanwhile.
    film: Option<BackgroundTask<(SaveJob, Outcome)>>,
    rendering: Arc<Rendering>,
}

impl Saving {
    /// In percent, while a picture or clip is being made.
    pub fn share_rendered(&self) -> Option<u8> {
        self.film.as_ref().map(|_| self.rendering.percent())
    }

    fn start(&mut self, job: SaveJob, waker: &Waker) {
        let rendering = Arc::<Rendering>::default();
        let slot = match job.content {
            SaveContent::Text(..) => &mut self.text,
            SaveContent::Film(_) => {
                self.rendering = rendering.clone();
                &mut self.film
            }
        };
        *slot = Some(BackgroundTask::start_async(waker, async move || {
            let outcome = job.run(&rendering).await;
            (job, outcome)
        }));
    }
}

fn handle_requests(
    mut requests: MessageReader<SaveRequest>,
    mut answers: MessageReader<FileAnswer>,
    (waker, lists): (Res<Waker>, Res<GameLists>),
    mut saving: ResMut<Saving>,
    mut notice: ResMut<Notice>,
) {
    let added = |path: PathBuf, content| SaveJob {
        manner: Manner::AtTheEnd(lists.dialect_of(&path)),
        path,
        content,
    };
    let whole = |path, content, may_replace| SaveJob {
        path,
        content,
        manner: Manner::WholeFile(may_replace),
    };
    let mut jobs = Vec::from_iter(answers.read().filter_map(|answer| {
        let job = saving.asked_about.take()?;
        Some(match answer {
            FileAnswer::GoAhead => job.confirmed(),
            FileAnswer::AddToEnd => added(job.path, job.content),
        })
    }));
    for request in requests.read().cloned() {
        jobs.push(match request {
            SaveRequest::Chosen(path, content) if path == content.complete(&path) => {
                whole(path, content, |existing| existing == ExistingFile::Other)
            }
            SaveRequest::Typed(path, content) | SaveRequest::Chosen(path, content) => {
                whole(content.complete(&path), content, |_| false)
            }
            SaveRequest::AddTo(path, content) => added(path, content),
            SaveRequest::Stop => {
                saving.rendering.stop();
                continue;
            }
        });
    }
    for job in jobs {
        (*notice, saving.asked_about) = default();
        saving.start(job, &waker);
    }
}

/// It waits for a save that is under way, which changes what the file holds.
fn save_again(
    mut requests: MessageReader<SaveAgain>,
    (shown, work): (ShownGame, ShownWork),
    waker: Res<Waker>,
    mut saving: ResMut<Saving>,
    mut pages: MessageWriter<OpenPage>,
    mut is_wanted: Local<bool>,
) {
    *is_wanted |= requests.read().count() > 0;
    if saving.text.is_some() || !std::mem::take(&mut *is_wanted) {
        return;
    }
    let Some(place) = work.home().place else {
        pages.write(OpenPage(Page::Save));
        return;
    };
    let job = SaveJob {
        path: place.path.clone(),
        content: SaveContent::Text(Box::new(shown.export(default())), work.work()),
        manner: Manner::InPlace {
            place,
            despite_changes: false,
        },
    };
    saving.start(job, &waker);
}

fn collect_outcomes(
    page: Res<Page>,
    (mut saving, mut homes): (ResMut<Saving>, ResMut<Homes>),
    mut notice: ResMut<Notice>,
    mut pages: MessageWriter<OpenPage>,
    mut lists: MessageWriter<OpenRequest>,
) {
    let Saving { text, film, .. } = &mut *saving;
    let ended = [text, film].map(BackgroundTask::collect);
    for (job, outcome) in ended.into_iter().flatten().flatten() {
        let path = job.path.clone();
        match outcome {
            Outcome::Saved(place) => {
                let among_others = place.as_ref().map(|it| it.index + 1);
                let (news, request) = match (&job.manner, among_others) {
                    (Manner::WholeFile(_), _) => (
                        FileNotice::Saved(path.clone()),
                        OpenRequest::Forget(path.clone()),
                    ),
                    (_, Some(number)) => (
                        FileNotice::SavedAsGame(number, path.clone()),
                        OpenRequest::Refresh(path.clone()),
                    ),
                    (_, None) => (
                        FileNotice::Added(path.clone()),
                        OpenRequest::Refresh(path.clone()),
                    ),
                };
                *notice = Notice::warning(news);
                lists.write(request);
                saving.last_folder = path.parent().map(PathBuf::from);
                if let Some((work, home, copy)) = job.home(place) {
                    homes.note(work, home, copy);
                }
                // A clip takes long, and by now the player may be typing on another page.
                if *page == Page::for_saving(Medium::of(&path)) {
                    pages.write(OpenPage(Page::Game));
                }
            }
            Outcome::Failed(failure) => *notice = Notice::warning(failure),
            Outcome::Asks(question) => {
                pages.write(OpenPage(Page::Question(question)));
                saving.asked_about = Some(job);
            }
        }
    }
}

fn publish_progress(
    time: Res<Time<Real>>,
    saving: Res<Saving>,
    work: ShownWork,
    mut progress: ResMut<FileProgress>,
    mut activity: ResMut<Activity>,
) {
    progress.percent_rendered = saving.share_rendered();
    progress.can_save_again = work.home().place.is_some();
    if saving.film.is_some() {
        activity.wake_at(time.elapsed() + PROGRESS_TICK);
    }
}
