//! Saving a picture of the position, or a clip of the moves that led to it.

use std::path::PathBuf;

use bevy_egui::egui::{Id, Ui};

use super::{
    desk::Desk,
    fields::path_field,
    menu::back_key,
    orders::Order,
    page::Page,
    save::suggestion,
    widgets::{PanelButton, buttons, caption, choice},
};
use crate::{
    app::{
        files::{Dialog, SaveContent, SaveRequest},
        film::RenderRequest,
        pieces::meshes::Section,
    },
    chess::Game,
    library::typed_path,
    options::{Medium, Plies, Size},
};

pub const SECTIONS: [Section; 2] = [file, choices];

#[derive(Debug, Default, Clone, Copy, PartialEq)]
struct Choices {
    is_mp4: bool,
    /// In [`SIZES`].
    size: Option<usize>,
    span: Span,
    is_directed: bool,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
enum Span {
    #[default]
    LastMoves,
    UpToHere,
    WholeGame,
}

const SIZES: [(&str, Size); 4] = [
    (
        "Small",
        Size {
            width: 640,
            height: 480,
        },
    ),
    (
        "HD",
        Size {
            width: 1280,
            height: 720,
        },
    ),
    (
        "Full HD",
        Size {
            width: 1920,
            height: 1080,
        },
    ),
    (
        "4K",
        Size {
            width: 3840,
            height: 2160,
        },
    ),
];
/// Three moves by each side.
const LAST_PLIES: usize = 6;

impl Choices {
    fn of(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    fn medium(self, desk: &Desk) -> Medium {
        match (&*desk.page, self.is_mp4) {
            (Page::Picture, _) => Medium::Png,
            (_, true) => Medium::Mp4,
            (_, false) => Medium::Gif,
        }
    }

    fn size(self, desk: &Desk) -> usize {
        self.size.unwrap_or(match self.medium(desk) {
            Medium::Gif => 0,
            Medium::Mp4 => 1,
            Medium::Png => 2,
        })
    }
}

fn file(ui: &mut Ui, desk: &mut Desk) {
    let chosen = Choices::of(ui);
    ui.heading(if *desk.page == Page::Picture {
        "Save picture"
    } else {
        "Save clip"
    });
    if desk.saving.share_rendered().is_some() {
        if let Some(order) = buttons(
            ui,
            [(PanelButton::new("Stop"), Order::Save(SaveRequest::Stop))],
        ) {
            desk.order(order);
        }
        return;
    }
    let extension = chosen.medium(desk).extension();
    let suggested = |desk: &Desk| -> PathBuf { suggestion(desk).with_extension(extension) };
    if buttons(
        ui,
        [(
            PanelButton::new("Choose where…").labelled("Choose where"),
            (),
        )],
    )
    .is_some()
        && let Some(content) = content(chosen, desk)
    {
        desk.order(Order::Dialog(Dialog::Save(suggested(desk), content)));
    }
    caption(ui, "Or type a path");
    let typed = path_field(ui, "Save", &format!("name.{extension}"), || {
        suggested(desk).display().to_string()
    });
    if let Some((typed, content)) = typed.and_then(|typed| Some((typed, content(chosen, desk)?))) {
        desk.order(Order::Save(SaveRequest::Typed(typed_path(&typed), content)));
    }
}

fn choices(ui: &mut Ui, desk: &mut Desk) {
    let mut chosen = Choices::of(ui);
    caption(ui, "Size");
    let sizes = SIZES
        .iter()
        .enumerate()
        .map(|(index, (name, _))| (PanelButton::new(*name), index));
    chosen.size = choice(ui, &chosen.size(desk), sizes).or(chosen.size);
    if *desk.page == Page::Clip {
        caption(ui, "Moves");
        let spans = [
            ("Last three", Span::LastMoves),
            ("Up to here", Span::UpToHere),
            ("All", Span::WholeGame),
        ];
        chosen.span = choice(
            ui,
            &chosen.span,
            spans.map(|(name, span)| (PanelButton::new(name), span)),
        )
        .unwrap_or(chosen.span);
        caption(ui, "Format and camera");
        for (value, [off, on]) in [
            (&mut chosen.is_mp4, ["GIF", "MP4"]),
            (&mut chosen.is_directed, ["Still camera", "Directed"]),
        ] {
            *value = choice(
                ui,
                value,
                [(PanelButton::new(off), false), (PanelButton::new(on), true)],
            )
            .unwrap_or(*value);
        }
    }
    ui.data_mut(|data| data.insert_temp(Id::NULL, chosen));
    back_key(ui, desk);
}

fn content(chosen: Choices, desk: &Desk) -> Option<SaveContent> {
    let mut record = desk.record()?;
    let shown = desk.shown_in(&record.game);
    // The film follows the main line, so that is made to pass through the position on the board.
    let line: Vec<_> = record.game.ancestry(shown).collect();
    line.iter().for_each(|&node| record.game.make_first(node));
    let noted: Vec<_> = record.game.notes(shown).drawings().collect();
    let by_hand = desk
        .policy
        .drawings
        .iter()
        .filter(|drawing| !noted.contains(drawing));
    by_hand.for_each(|&drawing| record.game.notes_mut(shown).draw(drawing));

    let (here, medium) = (line.len() - 1, chosen.medium(desk));
    let plies = match chosen.span {
        _ if medium == Medium::Png => Plies::One(here),
        Span::LastMoves if shown != Game::ROOT => {
            Plies::Range(here.saturating_sub(LAST_PLIES), Some(here))
        }
        Span::UpToHere if shown != Game::ROOT => Plies::Range(0, Some(here)),
        _ => Plies::Range(0, None),
    };
    Some(SaveContent::Film(Box::new(RenderRequest {
        record,
        medium,
        plies,
        size: SIZES[chosen.size(desk)].1,
        view: desk.viewpoint.view(),
        theme: desk.preferences.theme.clone(),
        quality: (medium != Medium::Png).then_some(desk.quality.0),
        is_directed: chosen.is_directed && medium != Medium::Png,
    })))
}
