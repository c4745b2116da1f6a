//! Loads the settings, lays the command line's over them, and saves what the player changes.

use std::path::PathBuf;

use bevy::prelude::*;

use super::wording::FileNotice;
use crate::{
    app::common::{Notice, Preferences, StoreSystems, Waker},
    language::Language,
    options::Options,
    storage::{PieceSet, Quality, Settings, StoredFile, settings_path},
};

pub struct PreferencesPlugin {
    path: Option<PathBuf>,
    flags: Flags,
}

/// What the command line asked for. It lasts for this run, and is never saved.
#[derive(Debug, Clone, Default)]
struct Flags {
    theme: Option<String>,
    set: Option<PieceSet>,
    quality: Option<Quality>,
    language: Option<String>,
}

impl PreferencesPlugin {
    pub fn new(options: &Options) -> Self {
        Self {
            path: settings_path(options.data_dir.as_deref()),
            flags: Flags {
                theme: options.look.theme.clone(),
                set: options.look.set,
                quality: options.look.quality,
                language: options.look.language.map(Language::tag).map(String::from),
            },
        }
    }
}

impl Plugin for PreferencesPlugin {
    fn build(&self, app: &mut App) {
        let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
        let open = |path| StoredFile::<Settings>::open(path, move || waker.wake());
        let (file, loaded) = self.path.clone().map(open).unzip();
        let saved = loaded.transpose().unwrap_or_else(|problem| {
            app.world_mut()
                .resource_mut::<Notice>()
                .warn(FileNotice::SettingsNotUsed(problem));
            None
        });
        let store = Store {
            file,
            saved: saved.unwrap_or_default(),
            flags: self.flags.clone(),
        };
        app.insert_resource(Preferences(store.in_force()))
            .insert_resource(store)
            .add_systems(
                Update,
                (
                    save_changes.run_if(resource_changed::<Preferences>),
                    tell_of_saving,
                )
                    .chain()
                    .in_set(StoreSystems::Settings),
            );
    }
}

#[derive(Resource)]
struct Store {
    /// `None` on a system with no home folder.
    file: Option<StoredFile<Settings>>,
    saved: Settings,
    flags: Flags,
}

impl Store {
    fn in_force(&self) -> Settings {
        let mut settings = self.saved.clone();
        settings.theme = self.flags.theme.clone().unwrap_or(settings.theme);
        settings.set = self.flags.set.or(settings.set);
        settings.quality = self.flags.quality.or(settings.quality);
        settings.language = self.flags.language.clone().or(settings.language);
        settings
    }

    /// Saves `wanted`, except for what only a flag asked for. Changing a setting ends its flag.
    fn save(&mut self, wanted: &Settings) {
        self.flags.theme.take_if(|theme| *theme != wanted.theme);
        self.flags.set.take_if(|set| Some(*set) != wanted.set);
        self.flags
            .quality
            .take_if(|quality| Some(*quality) != wanted.quality);
        (self.flags.language).take_if(|tag| Some(&*tag) != wanted.language.as_ref());
        let mut settings = wanted.clone();
        if self.flags.theme.is_some() {
            settings.theme = self.saved.theme.clone();
        }
        if self.flags.set.is_some() {
            settings.set = self.saved.set;
        }
        if self.flags.quality.is_some() {
            settings.quality = self.saved.quality;
        }
        if self.flags.language.is_some() {
            settings.language = self.saved.language.clone();
        }
        self.saved = settings;

        if let Some(file) = &self.file {
            file.save(self.saved.clone());
        }
    }
}

fn save_changes(preferences: Res<Preferences>, mut store: ResMut<Store>) {
    if store.in_force() != preferences.0 {
        store.save(&preferences);
    }
}

fn tell_of_saving(store: Res<Store>, mut notice: ResMut<Notice>) {
    if let Some(news) = store.file.as_ref().and_then(|file| file.news()) {
        *notice = Notice::saying(FileNotice::Settings(news));
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::app::common;

    fn start(folder: &TempDir, flags: Flags) -> App {
        let path = settings_path(Some(folder.path()));
        let mut app = App::new();
        app.add_plugins((common::plugin, PreferencesPlugin { path, flags }))
            .update();
        app
    }

    fn next_start(folder: &TempDir) -> Settings {
        start(folder, default())
            .world()
            .resource::<Preferences>()
            .0
            .clone()
    }

    #[test]
    fn a_change_is_saved_and_a_flag_is_not() {
        let folder = TempDir::new().unwrap();
        let flags = Flags {
            theme: Some("marble".into()),
            set: Some(PieceSet::Modern),
            quality: Some(Quality::High),
            language: Some("it".into()),
        };
        let mut app = start(&folder, flags);
        let mut preferences = app.world_mut().resource_mut::<Preferences>();
        assert_eq!(
            (&*preferences.theme, preferences.language().tag()),
            ("marble", "it")
        );
        preferences.quality = Some(Quality::Medium);
        app.update();
        drop(app);
        let expected = Settings {
            quality: Some(Quality::Medium),
            ..default()
        };
        assert_eq!(next_start(&folder), expected);
    }

    #[test]
    fn a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
        let folder = TempDir::new().unwrap();
        let mut app = start(&folder, default());
        std::fs::create_dir(folder.path().join("settings.toml")).unwrap();
        app.world_mut().resource_mut::<Preferences>().marks = false;
        app.update();
        let file = app.world().resource::<Store>().file.as_ref();
        assert!(file.unwrap().flush().is_err());
        app.update();
        let notice = app.world().resource::<Notice>().text();
        assert!(notice.unwrap().contains("not saved"));
        assert!(!app.world().resource::<Preferences>().marks);
    }
}
