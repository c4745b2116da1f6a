//! Saving a picture of the position, or a clip of the moves that led to it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    buttons::FileButton,
    destination::{choose_destination, suggestion},
};
use crate::{
    app::{
        common::{BoardPolicy, Preferences},
        files::{
            save_job::SaveContent,
            saving::{SaveRequest, Saving},
        },
        film::RenderRequest,
        picking::Pen,
        pieces::ActiveSet,
        rules::ShownGame,
        scene::{ActiveQuality, Viewpoint},
        ui::{
            Page, Panel,
            widgets::{PanelButton, choice, choose, section},
        },
    },
    language::{Language, Letters, tr},
    options::{Medium, Plies, Size},
    platform::IS_BROWSER,
};

const SMALL: Size = Size {
    width: 640,
    height: 480,
};
const HD: Size = Size {
    width: 1280,
    height: 720,
};
const FULL_HD: Size = Size {
    width: 1920,
    height: 1080,
};
const ULTRA_HD: Size = Size {
    width: 3840,
    height: 2160,
};
const SIZES: [(FileButton, Size); 4] = [
    (FileButton::Small, SMALL),
    (FileButton::Hd, HD),
    (FileButton::FullHd, FULL_HD),
    (FileButton::UltraHd, ULTRA_HD),
];
const SPANS: [(FileButton, Span); 3] = [
    (FileButton::LastThree, Span::LastMoves),
    (FileButton::UpToHere, Span::UpToHere),
    (FileButton::All, Span::WholeGame),
];
/// Three moves by each side.
const LAST_PLIES: usize = 6;

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Choices {
    is_mp4: bool,
    /// `None` for the one that suits the medium.
    size: Option<Size>,
    span: Span,
    is_directed: bool,
    has_captions: bool,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
enum Span {
    #[default]
    LastMoves,
    UpToHere,
    WholeGame,
}

/// The board as it looks now.
#[derive(SystemParam)]
pub struct BoardLook<'w> {
    shown: ShownGame<'w>,
    policy: Res<'w, BoardPolicy>,
    pen: Res<'w, Pen>,
    viewpoint: Res<'w, Viewpoint>,
    preferences: Res<'w, Preferences>,
    quality: Res<'w, ActiveQuality>,
    set: Res<'w, ActiveSet>,
}

pub fn show_film(
    mut panel: Panel,
    page: Res<Page>,
    saving: Res<Saving>,
    board: BoardLook,
    mut choices: Local<Choices>,
) {
    let chosen = *choices;
    let medium = match *page {
        Page::Picture => Medium::Png,
        _ if chosen.is_mp4 => Medium::Mp4,
        _ => Medium::Gif,
    };
    let file = |panel: &mut Panel, ui: &mut Ui| {
        ui.add_space(4.0);
        if saving.share_rendered().is_some() {
            return panel.row(
                ui,
                [PanelButton::new(FileButton::Stop).sends(SaveRequest::Stop)],
            );
        }
        let extension = medium.extension();
        let suggested = || suggestion(&board.shown, &saving).with_extension(extension);
        let content = || Some(SaveContent::Film(Box::new(board.request(chosen, medium)?)));
        choose_destination(panel, ui, &tr!("save-path"), extension, suggested, content);
    };
    panel.sections(|_, ui| choices.show(ui, medium), file);
}

impl Choices {
    fn size(self, medium: Medium) -> Size {
        self.size.unwrap_or(match medium {
            Medium::Gif => SMALL,
            Medium::Mp4 => HD,
            Medium::Png => FULL_HD,
        })
    }

    fn show(&mut self, ui: &mut Ui, medium: Medium) {
        section(ui, tr!("film-size"));
        self.size = choice(ui, &self.size(medium), SIZES).or(self.size);
        if medium != Medium::Png {
            section(ui, tr!("film-moves"));
            choose(ui, &mut self.span, SPANS);
            if IS_BROWSER {
                section(ui, tr!("film-camera"));
            } else {
                section(ui, tr!("film-format-and-camera"));
                choose(
                    ui,
                    &mut self.is_mp4,
                    [(FileButton::Gif, false), (FileButton::Mp4, true)],
                );
            }
            choose(
                ui,
                &mut self.is_directed,
                [
                    (FileButton::StillCamera, false),
                    (FileButton::Directed, true),
                ],
            );
            let words = [(FileButton::NoWords, false), (FileButton::Captions, true)];
            choose(ui, &mut self.has_captions, words);
        }
    }
}

impl BoardLook<'_> {
    fn request(&self, chosen: Choices, medium: Medium) -> Option<RenderRequest> {
        let mut record = self.shown.record()?;
        let shown = self.shown.node_in(&record.game);
        // The film follows the main line, so that is made to pass through the position on the board.
        let line: Vec<_> = record.game.ancestry(shown).collect();
        line.iter().for_each(|&node| record.game.make_first(node));
        let noted: Vec<_> = record.game.notes(shown).drawings().collect();
        let by_hand = self
            .policy
            .drawings
            .iter()
            .copied()
            .chain(self.pen.drawings());
        let by_hand = by_hand.filter(|it| !noted.contains(it));
        by_hand.for_each(|drawing| record.game.notes_mut(shown).draw(drawing));

        let (here, is_clip) = (line.len() - 1, medium != Medium::Png);
        let plies = match chosen.span {
            _ if !is_clip => Plies::One(here),
            Span::LastMoves if here > 0 => {
                Plies::Range(here.saturating_sub(LAST_PLIES), Some(here))
            }
            Span::UpToHere if here > 0 => Plies::Range(0, Some(here)),
            _ => Plies::Range(0, None),
        };
        Some(RenderRequest {
            record,
            medium,
            plies,
            size: chosen.size(medium),
            view: self.viewpoint.view(),
            theme: self.preferences.theme.clone(),
            set: self.set.0,
            language: Language::spoken(),
            letters: Letters::spoken(),
            quality: is_clip.then_some(self.quality.0),
            is_directed: chosen.is_directed && is_clip,
            has_captions: chosen.has_captions && is_clip,
        })
    }
}
