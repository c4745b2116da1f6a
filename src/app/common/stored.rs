//! A document that the window holds, and that is written whenever it changes.

use std::{ops::Deref, path::PathBuf};

use bevy::prelude::*;

use super::{Notice, NoticeItem, Waker};
use crate::storage::{Document, SaveNews, StoredFile};

#[derive(Debug, Default)]
pub struct Stored<T: Document> {
    value: T,
    /// `None` on a system with no home folder.
    file: Option<StoredFile<T>>,
}

impl<T: Document> Stored<T> {
    /// The player is told of a file that cannot be used.
    pub fn open(path: PathBuf, world: &mut World) -> Self {
        let waker = world.get_resource_or_init::<Waker>().clone();
        let (file, loaded) = StoredFile::open(path, move || waker.wake());
        let loaded = loaded.map_err(|problem| world.resource_mut::<Notice>().warn(problem));
        Self {
            value: loaded.unwrap_or_default(),
            file: Some(file),
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.value.clone();
        change(&mut self.value);
        if let Some(file) = self.file.as_ref().filter(|_| self.value != before) {
            file.save(self.value.clone());
        }
    }

    pub fn tell_of_saving<N: NoticeItem>(
        &self,
        notice: &mut ResMut<Notice>,
        words: fn(SaveNews) -> N,
    ) {
        match self.file.as_ref().and_then(StoredFile::news) {
            Some(news @ SaveNews::Failed(_)) => notice.warn(words(news)),
            Some(news) => **notice = Notice::saying(words(news)),
            None => {}
        }
    }
}

impl<T: Document> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
