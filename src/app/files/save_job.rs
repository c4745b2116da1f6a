//! One save, as it is done in the background.

use std::path::{Path, PathBuf};

use super::homes::{Home, Work};
use crate::{
    app::{
        film::{RenderRequest, Rendering},
        ui::Question,
    },
    chess::PgnGame,
    library::{CopyName, Dialect, ExistingFile, GameExport, GamePlace, NotSaved, Obstacle},
    options::Medium,
};

#[derive(Debug, Clone)]
pub enum SaveContent {
    Text(Box<GameExport>, Work),
    Film(Box<RenderRequest>),
}

impl SaveContent {
    pub fn complete(&self, path: &Path) -> PathBuf {
        match self {
            Self::Text(..) => GameExport::complete(path),
            Self::Film(request) => request.complete(path),
        }
    }

    /// `None` for a game or a position.
    fn medium(&self) -> Option<Medium> {
        match self {
            Self::Text(..) => None,
            Self::Film(request) => Some(request.medium),
        }
    }

    fn record(&self) -> Option<&PgnGame> {
        match self {
            Self::Text(export, _) => export.record.as_ref(),
            Self::Film(_) => None,
        }
    }
}

#[derive(Debug, Clone)]
pub enum Manner {
    /// With what may be replaced without a question.
    WholeFile(fn(ExistingFile) -> bool),
    AtTheEnd(Dialect),
    InPlace {
        place: GamePlace,
        despite_changes: bool,
    },
}

#[derive(Debug)]
pub struct SaveJob {
    pub path: PathBuf,
    pub content: SaveContent,
    pub manner: Manner,
}

#[derive(Debug)]
pub enum Outcome {
    Saved(Option<GamePlace>),
    Failed(NotSaved),
    Asks(Question),
}

impl SaveJob {
    pub async fn run(&self, rendering: &Rendering) -> Outcome {
        let path = &self.path;
        if let Manner::WholeFile(may_replace) = self.manner
            && let Some(existing) = ExistingFile::of(path).filter(|&it| !may_replace(it))
        {
            return Outcome::Asks(Question::Replace {
                path: path.clone(),
                existing,
                medium: self.content.medium(),
            });
        }
        let saved = match (&self.content, &self.manner, self.content.record()) {
            (SaveContent::Film(request), ..) => (request.save(path, rendering).await)
                .map(|()| None)
                .map_err(|cause| NotSaved::of(path, cause)),
            (
                _,
                Manner::InPlace {
                    place,
                    despite_changes,
                },
                Some(record),
            ) => place.save(record, *despite_changes).map(Some),
            (_, Manner::InPlace { .. }, None) => Err(NotSaved::ImpossiblePosition(path.clone())),
            (SaveContent::Text(export, _), Manner::AtTheEnd(dialect), _) => {
                export.add_to(path, *dialect)
            }
            (SaveContent::Text(export, _), Manner::WholeFile(_), _) => export.save(path),
        };
        match saved {
            Ok(place) => Outcome::Saved(place),
            Err(NotSaved::Hindered(path, Obstacle::FileChanged)) => {
                Outcome::Asks(Question::ChangedFile(path))
            }
            Err(failure) => Outcome::Failed(failure),
        }
    }

    /// After `Yes` to its question.
    pub fn confirmed(self) -> Self {
        let manner = match self.manner {
            Manner::InPlace { place, .. } => Manner::InPlace {
                place,
                despite_changes: true,
            },
            Manner::WholeFile(_) => Manner::WholeFile(|_| true),
            manner => manner,
        };
        Self { manner, ..self }
    }

    /// What is to be remembered of a game or a position that has been saved.
    pub fn home(&self, place: Option<GamePlace>) -> Option<(Work, Home, Option<CopyName>)> {
        let SaveContent::Text(_, work) = &self.content else {
            return None;
        };
        let name = matches!(self.manner, Manner::WholeFile(_)).then(|| self.path.clone());
        let copy = self.content.record().map(CopyName::of);
        Some((work.clone(), Home { name, place }, copy))
    }
}
