//! Saves to a file of the player's choice, and asks before that replaces anything.

use std::{io, path::PathBuf};

use bevy::prelude::*;

use super::FileNews;
use crate::{
    app::{
        contracts::{Notice, Step},
        errand::Errand,
        pacing::Waker,
    },
    library::{Occupant, Parcel},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .add_message::<SaveRequest>()
        .add_systems(
            Update,
            (grant_requests, collect_outcome).in_set(Step::Input),
        );
}

#[derive(Message, Debug, Clone)]
pub enum SaveRequest {
    Typed(PathBuf, Box<Parcel>),
    /// In a dialog, which has asked about replacing a file but knows nothing of the games in it.
    Chosen(PathBuf, Box<Parcel>),
    /// Goes ahead with the save that is in doubt.
    Replace,
}

#[derive(Resource, Debug, Default)]
pub struct Saving {
    pub in_doubt: Option<Doubt>,
    /// Where the last save went, which the next is offered.
    pub last_folder: Option<PathBuf>,
    errand: Option<Errand<Outcome>>,
}

#[derive(Debug)]
pub struct Doubt {
    pub path: PathBuf,
    pub occupant: Occupant,
    parcel: Box<Parcel>,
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
) {
    for request in requests.read().cloned() {
        let (path, parcel, may_replace): (_, _, fn(Occupant) -> bool) =
            match (request, saving.in_doubt.take()) {
                (SaveRequest::Chosen(path, parcel), _) if path == Parcel::complete(&path) => {
                    (path, parcel, |occupant| occupant == Occupant::File)
                }
                (SaveRequest::Typed(path, parcel) | SaveRequest::Chosen(path, parcel), _) => {
                    (Parcel::complete(&path), parcel, |_| false)
                }
                (SaveRequest::Replace, Some(doubt)) => (doubt.path, doubt.parcel, |_| true),
                (SaveRequest::Replace, None) => continue,
            };
        saving.errand = Some(Errand::start(&waker, move || match Occupant::of(&path) {
            Some(occupant) if !may_replace(occupant) => Outcome::InDoubt(Doubt {
                path,
                occupant,
                parcel,
            }),
            _ => Outcome::Tried(path.clone(), parcel.save(&path)),
        }));
    }
}

fn collect_outcome(
    mut saving: ResMut<Saving>,
    mut notice: ResMut<Notice>,
    mut news: MessageWriter<FileNews>,
) {
    match Errand::collect(&mut saving.errand) {
        Some(Outcome::Tried(path, Ok(()))) => {
            *notice = Notice::saying(format!("Saved as {}", path.display()));
            saving.last_folder = path.parent().map(PathBuf::from);
            news.write(FileNews::Done);
        }
        Some(Outcome::Tried(path, Err(cause))) => {
            *notice = Notice::saying(format!("{} cannot be saved: {cause}.", path.display()));
        }
        Some(Outcome::InDoubt(doubt)) => {
            saving.in_doubt = Some(doubt);
            news.write(FileNews::NeedsConsent);
        }
        None => {}
    }
}
