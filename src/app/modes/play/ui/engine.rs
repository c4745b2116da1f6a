//! The choice of another engine to play against.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::PlayButton;
use crate::{
    app::{
        engine_plugin::Engines,
        files::{Dialog, EngineChosen, EngineUse},
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            Outgoing, Panel, ask_first,
            widgets::{Named, PanelButton, caption, path_field, remembered},
        },
    },
    engine::Program,
    language::tr,
    library::typed_path,
    matches::Computer,
};

pub fn show_engines(
    mut panel: Panel,
    engines: Res<Engines>,
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
) {
    let against = |computer| play_against(computer, &rules, &current_match);
    let installed = |panel: &mut Panel, ui: &mut Ui| {
        caption(ui, tr!("choice-any-engine"));
        let installed = remembered(ui, "installed engines", (), Program::installed);
        let installed = installed.into_iter().map(Computer::External);
        let offered: Vec<_> = engines.roster().custom().chain(installed).collect();
        for row in offered.chunks(2) {
            panel.row(
                ui,
                row.iter()
                    .map(|it| PanelButton::new(Named::after(it)).sends(against(it.clone()))),
            );
        }
    };
    panel.sections(installed, |panel, ui| {
        panel.row(
            ui,
            [PanelButton::new(PlayButton::ChooseProgram)
                .main()
                .sends(Dialog::Engine(EngineUse::Opponent))],
        );
        caption(ui, tr!("choice-engine-path"));
        if let Some(typed) = path_field(
            ui,
            PlayButton::UseEngine,
            &tr!("choice-engine-example"),
            String::new,
        ) {
            panel.send(against(Computer::External(Program::at(&typed_path(
                &typed,
            )))));
        }
    });
}

/// The player may have gone to any page or mode while the dialog was open.
pub fn take_choice_from_dialog(
    mut choices: MessageReader<EngineChosen>,
    mut panel: Panel,
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
) {
    for EngineChosen(program, _) in choices.read().filter(|it| it.1 == EngineUse::Opponent) {
        panel.send(play_against(
            Computer::External(program.clone()),
            &rules,
            &current_match,
        ));
    }
}

fn play_against(computer: Computer, rules: &Rules, current_match: &CurrentMatch) -> Outgoing {
    ask_first(
        PlayRequest::Computer(current_match.opponent.replaced_by(computer)),
        rules,
        current_match,
    )
}
