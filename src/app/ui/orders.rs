//! What the panels ask for, and the systems that pass it on.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{key_sheet::KeySheet, page::Page, showcase::Overlay};
use crate::{
    app::{
        common::{Activity, CameraCommand, ChangeMode, ModeChange, Notice, Preferences},
        files::{Dialog, OpenRequest, SaveRequest},
        modes::{
            editor::EditorRequest,
            lesson::LessonRequest,
            play::AssistanceRequest,
            review::{ReportRequest, ReviewRequest},
            showcase::ShowcaseRequest,
        },
        picking::Gesture,
        rules::{GameCommand, Look, PlayRequest},
        scene::ToggleFullscreen,
    },
    library::{GameExport, Source},
    storage::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Order>()
        .add_systems(PreUpdate, (carry_out, use_clipboard).before(ModeChange))
        .add_systems(
            PostUpdate,
            stay_awake_for_orders.after(bevy_egui::EguiPostUpdateSet::EndPass),
        );
}

#[derive(Message, Debug, Clone)]
pub enum Order {
    Open(Page),
    ChangeMode(ChangeMode),
    Play(PlayRequest),
    Assistance(AssistanceRequest),
    Review(ReviewRequest),
    Report(ReportRequest),
    Editor(EditorRequest),
    Lesson(LessonRequest),
    Show(ShowcaseRequest),
    Overlay(Overlay),
    ListKeys(bool),
    Say(String),
    Fullscreen,
    Quit,
    Look(Look),
    Camera(CameraCommand),
    Gesture(Gesture),
    Settings(Settings),
    Dialog(Dialog),
    Read(OpenRequest),
    Save(SaveRequest),
    Copy { what: &'static str, text: String },
    Paste,
}

impl Order {
    pub fn copy_pgn(export: GameExport) -> Self {
        match export.pgn() {
            Some(text) => Self::Copy { what: "game", text },
            None => Self::copy_fen(export),
        }
    }

    pub fn copy_fen(export: GameExport) -> Self {
        let (what, text) = ("position", export.fen);
        Self::Copy { what, text }
    }
}

fn carry_out(
    mut orders: MessageReader<Order>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    for order in orders.read().cloned() {
        match order {
            Order::Open(_) | Order::Copy { .. } | Order::Paste => {}
            Order::Fullscreen => _ = commands.write_message(ToggleFullscreen),
            Order::Quit => _ = commands.write_message(AppExit::Success),
            Order::Show(request) => _ = commands.write_message(request),
            Order::Overlay(overlay) => commands.insert_resource(overlay),
            Order::ListKeys(is_open) => commands.insert_resource(KeySheet { is_open }),
            Order::Say(words) => commands.insert_resource(Notice::saying(words)),
            Order::ChangeMode(change) => {
                commands.write_message(change);
                commands.insert_resource(Overlay::default());
            }
            Order::Play(request) => _ = commands.write_message(request),
            Order::Review(request) => _ = commands.write_message(request),
            Order::Assistance(request) => _ = commands.write_message(request),
            Order::Report(request) => _ = commands.write_message(request),
            Order::Lesson(request) => _ = commands.write_message(request),
            Order::Editor(request) => _ = commands.write_message(request),
            Order::Look(look) => _ = commands.write_message(GameCommand::Look(look)),
            Order::Camera(command) => _ = commands.write_message(command),
            Order::Gesture(gesture) => _ = commands.write_message(gesture),
            Order::Dialog(dialog) => _ = commands.write_message(dialog),
            Order::Read(request) => _ = commands.write_message(request),
            Order::Save(request) => _ = commands.write_message(request),
            Order::Settings(settings) => preferences.0 = settings,
        }
    }
}

fn use_clipboard(
    mut orders: MessageReader<Order>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<OpenRequest>,
) {
    for order in orders.read() {
        match order {
            Order::Copy { what, text } => {
                clipboard.set_text(text);
                *notice = Notice::saying(format!("The {what} is on the clipboard."));
            }
            Order::Paste => match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
                Some(text) => _ = requests.write(OpenRequest::Read(Source::of_clipboard(text))),
                None => *notice = Notice::saying("There is no text on the clipboard."),
            },
            _ => {}
        }
    }
}

fn stay_awake_for_orders(mut orders: MessageReader<Order>, mut activity: ResMut<Activity>) {
    activity.pending |= orders.read().count() > 0;
}
