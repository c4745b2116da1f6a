//! The puzzle on the board: what to do, how it went, and the player's rating.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::buttons::PuzzleButton;
use crate::{
    app::{
        common::{ChangeMode, Mode, PuzzleRecord},
        modes::puzzle::{
            state::{Current, PuzzleRequest, Puzzles},
            wording::{About, Headline, Nothing, SourceLine, Task},
        },
        ui::{
            NoticeCard, Page, Panel, Type, icon,
            style::{MUTED, RIGHT, TEXT, WRONG},
            widgets::{
                ActionButton, CommonButton, PanelButton, announce, caption, growing_card,
                next_strip, paragraph, progress_bar, remark, swatch, tell, write, write_aloud,
                write_at_end,
            },
        },
    },
    language::tr,
    study::puzzles::{Hint, Origin, Phase, PuzzleRating, PuzzleSource, Solving, Verdict},
};

pub fn show_puzzle(
    mut panel: Panel,
    puzzles: Res<Puzzles>,
    record: Res<PuzzleRecord>,
    notice: NoticeCard,
) {
    let ui = &mut panel.root("puzzle");
    let footer = panel.keep_footer(ui);
    notice.show(ui, panel.layout.columns.last());
    let task = |_: &mut Panel, ui: &mut Ui| {
        growing_card(ui, |ui| match puzzles.solving() {
            Some(solving) => show_task(ui, solving),
            None => announce(&paragraph(
                ui,
                why_none(&puzzles, &record),
                Type::Body.regular(),
                TEXT,
            )),
        });
        show_reading(ui, &puzzles);
    };
    panel.flow(puzzles.solving().map(|it| &it.puzzle.id), task, |_, ui| {
        let rating = record.rating();
        show_rating(
            ui,
            rating,
            puzzles.current.as_ref().and_then(|it| it.rating_change),
        );
        let about = puzzles
            .current
            .iter()
            .flat_map(|it| small_print(it, &record));
        about
            .chain(rating.is_provisional.then_some(About::Provisional))
            .for_each(|it| caption(ui, it));
    });
    panel.row_at(ui, footer, buttons(puzzles.solving()));
}

fn show_task(ui: &mut Ui, solving: &Solving) {
    let (icon, color) = match solving.phase {
        Phase::Missed(..) => (icon::X_CIRCLE, WRONG),
        _ if solving.hint.is_some() => (icon::LIGHTBULB, MUTED),
        _ => (icon::CHECK_CIRCLE, RIGHT),
    };
    let (mut row, headline) = (next_strip(ui, 28.0), Headline::of(solving));
    let is_over = matches!(headline, Headline::Missed | Headline::Solved);
    if !is_over {
        swatch(ui, &mut row, solving.puzzle.solver());
    }
    let (headline, ink) = (headline.to_string(), if is_over { color } else { TEXT });
    write_aloud(ui, row, "headline", &headline, Type::Heading.strong(), ink);
    announce(&match &solving.feedback {
        Some(feedback) => remark(ui, icon, color, feedback),
        None => paragraph(
            ui,
            Task::of(solving.puzzle.origin),
            Type::Body.regular(),
            TEXT,
        ),
    });
    // They would give the solution away.
    let themes: Vec<_> = solving
        .puzzle
        .themes
        .iter()
        .map(|it| it.to_string())
        .collect();
    if matches!(solving.phase, Phase::Solved(_)) && !themes.is_empty() {
        caption(ui, themes.join(" · "));
    }
}

fn why_none(puzzles: &Puzzles, record: &PuzzleRecord) -> Nothing {
    match puzzles.selection.source {
        _ if puzzles.is_looking => Nothing::Yet,
        PuzzleSource::File(_) if puzzles.selection.theme.is_some() => Nothing::NoneOfTheme,
        PuzzleSource::File(_) => Nothing::NoneInFile,
        _ if record.open_mistakes().next().is_some() => Nothing::NoneDue,
        _ => Nothing::NoMistakes,
    }
}

fn show_reading(ui: &mut Ui, puzzles: &Puzzles) {
    if let Some(open) = puzzles.file.as_ref().filter(|it| it.is_reading()) {
        let file = open.read();
        caption(ui, SourceLine::of_file(&file, true));
        let bar = next_strip(ui, 8.0);
        progress_bar(ui, bar, file.share_read, TEXT);
    }
}

fn show_rating(ui: &mut Ui, rating: PuzzleRating, change: Option<i32>) {
    growing_card(ui, |ui| {
        let (mut row, points) = (next_strip(ui, 32.0), rating.points.to_string());
        tell(
            ui,
            row,
            "puzzle rating",
            &tr!("puzzles-rating-spoken", points),
        );
        if let Some(change) = change.filter(|&change| change != 0) {
            let (words, color) = match change {
                1.. => (format!("+{change}"), RIGHT),
                _ => (format!("−{}", -change), WRONG),
            };
            write_at_end(ui, &mut row, &words, Type::Body.strong(), color);
        }
        write_at_end(ui, &mut row, &points, Type::Heading.strong(), TEXT);
        write(
            ui,
            row,
            Align2::LEFT_CENTER,
            &tr!("puzzles-rating"),
            Type::Body.regular(),
            MUTED,
        );
    });
}

fn small_print(Current { solving, .. }: &Current, record: &PuzzleRecord) -> Vec<About> {
    let id = &solving.puzzle.id;
    let about = match solving.puzzle.origin {
        Origin::BuiltIn { rating } => About::Estimated(id.to_string(), rating),
        Origin::File { rating } => About::Rated(id.to_string(), rating),
        Origin::Mistake { .. } if solving.verdict.is_none() => About::Mistake,
        Origin::Mistake { .. } => {
            let open = record.open_mistakes().find(|(it, _)| it.id == *id);
            About::return_after(open.map(|(_, due)| due.saturating_sub(PuzzleRecord::now())))
        }
    };
    let was_helped = solving.verdict == Some(Verdict::Helped) && solving.puzzle.rating().is_some();
    [about]
        .into_iter()
        .chain(was_helped.then_some(About::Helped))
        .collect()
}

fn buttons(solving: Option<&Solving>) -> Vec<ActionButton> {
    let Some(solving) = solving else {
        return vec![
            PanelButton::new(PuzzleButton::Choose)
                .main()
                .opens(Page::Puzzles),
        ];
    };
    let choose = PanelButton::icon(PuzzleButton::Choose).opens(Page::Puzzles);
    let skip = PanelButton::icon(PuzzleButton::Skip).sends(PuzzleRequest::Next);
    let back_to = Mode::Puzzle;
    let analyse = PanelButton::icon(CommonButton::Analyse).sends(ChangeMode::Analyse { back_to });
    match solving.phase {
        Phase::Solved(_) => vec![
            choose,
            analyse,
            PanelButton::icon(CommonButton::TryAgain).sends(PuzzleRequest::TryAgain),
            PanelButton::new(PuzzleButton::Next)
                .main()
                .sends(PuzzleRequest::Next),
        ],
        Phase::Missed(..) => {
            let retry = PanelButton::new(CommonButton::TryAgain).main();
            vec![choose, analyse, skip, retry.sends(PuzzleRequest::TryAgain)]
        }
        _ => {
            let has_more = solving.phase == Phase::Trying && solving.hint != Some(Hint::Move);
            let hint = PanelButton::new(CommonButton::Hint).enabled(has_more);
            vec![choose, skip, hint.sends(PuzzleRequest::Hint)]
        }
    }
}
