//! The choice of the engine that analyses and reviews, and its own options.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui};

use super::buttons::ReviewButton;
use crate::{
    app::{
        common::Preferences,
        files::{Dialog, EngineChosen, EngineUse},
        modes::review::analysis::EngineOptions,
        ui::{
            Panel, edit_settings, icon,
            style::WRONG,
            widgets::{
                Named, PanelButton, announce, caption, choice_in_rows, keep_text, kept_text,
                path_field, remark, remembered, section, stepper_by, switch, text_field,
            },
        },
    },
    engine::{EngineOption, EngineSetup, OptionKind, Program},
    language::tr,
    library::typed_path,
};

pub fn show_engines(
    mut panel: Panel,
    (preferences, options): (Res<Preferences>, Res<EngineOptions>),
    mut shows_all: Local<bool>,
) {
    let setup = preferences.analyser();
    let current = setup.as_ref().map(|setup| setup.program.clone());
    let programs = |panel: &mut Panel, ui: &mut Ui| {
        let mut programs = remembered(ui, "installed engines", (), Program::installed);
        programs.extend(current.clone().filter(|it| !programs.contains(it)));
        let external = programs.into_iter().map(|it| (Named::after(&it), Some(it)));
        let offered = [(Named::like(&ReviewButton::BuiltIn), None)]
            .into_iter()
            .chain(external);
        if let Some(chosen) = choice_in_rows(ui, 2, &current, offered) {
            choose(panel, &preferences, chosen);
        }
        let Some(setup) = &setup else {
            return;
        };
        match &options.answer {
            None => caption(ui, tr!("analyser-asking")),
            Some(Err(error)) => announce(&remark(
                ui,
                icon::X_CIRCLE,
                WRONG,
                error.clone().of(Some(setup)),
            )),
            Some(Ok(all)) => show_options(panel, ui, (setup, &preferences), all, &mut shows_all),
        }
    };
    panel.sections(programs, |panel, ui| {
        section(ui, tr!("analyser-another"));
        let dialog = Dialog::Engine(EngineUse::Analysis);
        panel.row(
            ui,
            [PanelButton::new(ReviewButton::ChooseProgram).sends(dialog)],
        );
        if let Some(typed) = path_field(
            ui,
            ReviewButton::UseEngine,
            &tr!("choice-engine-example"),
            String::new,
        ) {
            choose(panel, &preferences, Some(Program::at(&typed_path(&typed))));
        }
    });
}

pub fn take_choice_from_dialog(
    mut choices: MessageReader<EngineChosen>,
    mut panel: Panel,
    preferences: Res<Preferences>,
) {
    for EngineChosen(program, _) in choices.read().filter(|it| it.1 == EngineUse::Analysis) {
        choose(&mut panel, &preferences, Some(program.clone()));
    }
}

fn choose(panel: &mut Panel, preferences: &Preferences, program: Option<Program>) {
    edit_settings(panel, preferences, |settings| {
        settings.analysis_engine = program.as_ref().map(path_of);
    });
}

fn path_of(program: &Program) -> String {
    program.path().to_string_lossy().into()
}

fn show_options(
    panel: &mut Panel,
    ui: &mut Ui,
    (setup, preferences): (&EngineSetup, &Preferences),
    all: &[EngineOption],
    shows_all: &mut bool,
) {
    caption(ui, tr!("analyser-options"));
    let (usual, rest) = all.split_at(all.partition_point(|it| it.usual_place().is_some()));
    let mut show = |ui: &mut Ui, option: &EngineOption| {
        let value = setup.values.get(&option.name).unwrap_or(&option.default);
        if let Some(value) = show_option(ui, option, value).filter(|new| new != value) {
            edit_settings(panel, preferences, |settings| {
                let values = settings.engine_options.entry(path_of(&setup.program));
                let values = values.or_default();
                values.insert(option.name.clone(), value);
                values.retain(|name, value| (name, &*value) != (&option.name, &option.default));
            });
        }
    };
    usual.iter().for_each(|option| show(ui, option));
    if !rest.is_empty() {
        switch(ui, ReviewButton::AllOptions, shows_all);
    }
    (rest.iter().filter(|_| *shows_all)).for_each(|option| show(ui, option));
}

/// Returns its new value.
fn show_option(ui: &mut Ui, option: &EngineOption, value: &str) -> Option<String> {
    let id = Named::after(&option.name);
    match &option.kind {
        OptionKind::Switch => {
            let mut is_on = value == "true";
            switch(ui, id, &mut is_on);
            (is_on != (value == "true")).then(|| is_on.to_string())
        }
        OptionKind::Number(range) => {
            let stride = match &*option.name {
                "Hash" => 16.0,
                "UCI_Elo" => 50.0,
                _ => 1.0,
            };
            let limits = *range.start() as f64..=*range.end() as f64;
            let number = stepper_by(
                ui,
                stride,
                id,
                value.parse().unwrap_or(*limits.start()),
                limits,
            )?;
            Some((number.round() as i64).to_string())
        }
        OptionKind::Choice(choices) => {
            caption(ui, &option.name);
            let choices = choices.iter().map(|it| (Named::after(it), it.as_str()));
            choice_in_rows(ui, 2, &value, choices).map(String::from)
        }
        // The engine starts again with each new value, so it is given only the finished one.
        OptionKind::Text => {
            caption(ui, &option.name);
            let kept = Id::new(("option", &option.name, value));
            let mut text = kept_text(ui, kept).unwrap_or_else(|| value.into());
            let field = text_field(ui, &id, "", &mut text);
            keep_text(ui, kept, &text);
            field.lost_focus().then(|| text.trim().into())
        }
    }
}
