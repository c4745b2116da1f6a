//! The choice of another engine to play against.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    desk::Desk,
    fields::path_field,
    menu::back_key,
    orders::Order,
    widgets::{PanelButton, buttons, caption, remembered},
};
use crate::{
    app::{
        files::{Dialog, EngineChosen},
        pieces::meshes::Section,
        rules::{Opponent, PlayRequest},
    },
    engine::Program,
    library::typed_path,
    matches::Computer,
};

pub const SECTIONS: [Section; 2] = [installed, any_file];

fn installed(ui: &mut Ui, desk: &mut Desk) {
    ui.heading("Another engine");
    caption(ui, "Any program that speaks UCI can be your opponent.");
    let installed = remembered(ui, "installed engines", (), Program::installed);
    let installed = installed.into_iter().map(Computer::External);
    let offered: Vec<_> = desk.engines.roster().custom().chain(installed).collect();
    for row in offered.chunks(2) {
        let row = row
            .iter()
            .map(|it| (PanelButton::new(it.to_string()), it.clone()));
        if let Some(computer) = buttons(ui, row) {
            play_against(computer, desk);
        }
    }
}

fn any_file(ui: &mut Ui, desk: &mut Desk) {
    let choose = PanelButton::new("Choose a program…").labelled("Choose a program");
    if let Some(order) = buttons(ui, [(choose, Order::Dialog(Dialog::Engine))]) {
        desk.order(order);
    }
    caption(ui, "Or type its path");
    if let Some(typed) = path_field(ui, "Use this engine", "/path/to/engine", String::new) {
        play_against(Computer::External(Program::at(&typed_path(&typed))), desk);
    }
    back_key(ui, desk);
}

pub fn take_choice_from_dialog(mut choices: MessageReader<EngineChosen>, mut desk: Desk) {
    for EngineChosen(program) in choices.read() {
        play_against(Computer::External(program.clone()), &mut desk);
    }
}

fn play_against(computer: Computer, desk: &mut Desk) {
    let opponent = Opponent {
        side: desk.current_match.opponent.side,
        computer,
    };
    desk.order(desk.with_care(PlayRequest::Computer(opponent)));
}
