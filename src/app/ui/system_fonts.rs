//! Borrows the system's fonts for scripts that the built-in ones lack, such as Chinese. They are
//! large, so one is read only when a letter on screen needs it.

use std::collections::BTreeSet;

use ab_glyph::{Font, FontRef};
use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{
        Context, FontData, FontDefinitions, FontFamily,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::{Database, FaceInfo, Style, Weight};

use super::{
    drawn_texts::for_each_text,
    typography::{self, strong_family},
};
use crate::{
    app::common::{BackgroundTask, Waker},
    platform::IS_BROWSER,
};

#[derive(Default)]
pub struct Search {
    /// Each letter is looked for once, whether or not any font has it.
    seen: BTreeSet<char>,
    task: Option<BackgroundTask<Vec<FontInsert>>>,
}

/// Runs after the panels have been drawn.
pub fn borrow_missing_letters(
    mut contexts: EguiContexts,
    waker: Res<Waker>,
    mut search: Local<Search>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if let Some(fonts) = BackgroundTask::collect(&mut search.task) {
        (fonts.into_iter().flatten()).for_each(|font| context.add_font(font));
        // They are in use from the next pass on.
        context.request_repaint();
    } else if search.task.is_none() {
        let mut missing = letters_on_screen(context);
        missing.retain(|&letter| search.seen.insert(letter) && !is_known(context, letter));
        if !missing.is_empty() {
            search.task = Some(BackgroundTask::start(&waker, move || fonts_for(missing)));
        }
    }
    Ok(())
}

/// For a context that shows only this text, and can wait.
pub fn borrow_fonts_for(context: &Context, text: &str) {
    let built_in = typography::fonts();
    let is_missing = |&letter: &char| letter.is_alphabetic() && !is_in(&built_in, letter);
    let mut missing: BTreeSet<_> = text.chars().collect();
    missing.retain(is_missing);
    if !IS_BROWSER && !missing.is_empty() {
        fonts_for(missing)
            .into_iter()
            .for_each(|font| context.add_font(font));
    }
}

/// Beyond ASCII.
fn letters_on_screen(context: &Context) -> BTreeSet<char> {
    let mut letters = BTreeSet::new();
    for_each_text(context, |shape, _, _| {
        let text = shape.galley.text();
        if !text.is_ascii() {
            letters.extend(
                text.chars()
                    .filter(|it| !it.is_ascii() && it.is_alphabetic()),
            );
        }
    });
    letters
}

fn is_known(context: &Context, letter: char) -> bool {
    context.fonts(|fonts| is_in(fonts.definitions(), letter))
}

fn is_in(fonts: &FontDefinitions, letter: char) -> bool {
    let mut faces = fonts.font_data.values();
    faces.any(|face| has_letter(&face.font, face.index, letter))
}

fn has_letter(file: &[u8], index: u32, letter: char) -> bool {
    FontRef::try_from_slice_and_index(file, index).is_ok_and(|font| font.glyph_id(letter).0 != 0)
}

fn fonts_for(mut letters: BTreeSet<char>) -> Vec<FontInsert> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let mut faces: Vec<_> = installed.faces().collect();
    faces.sort_by_key(|face| unlikeness(face));
    let mut fonts = Vec::new();
    for face in faces {
        let font = installed.with_face_data(face.id, |file, index| {
            let wanted = letters.len();
            letters.retain(|&letter| !has_letter(file, index, letter));
            (letters.len() < wanted).then(|| as_fallback(face, file))
        });
        fonts.extend(font.flatten());
        if letters.is_empty() {
            break;
        }
    }
    fonts
}

/// Least for an upright sans serif of the usual weight, like the panels' own.
fn unlikeness(face: &FaceInfo) -> impl Ord + use<> {
    let name = &face.post_script_name;
    (
        // Such a font has a box for every letter.
        name.contains("LastResort"),
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        !name.contains("Sans"),
        face.monospaced,
    )
}

fn as_fallback(face: &FaceInfo, file: &[u8]) -> FontInsert {
    let data = FontData {
        index: face.index,
        ..FontData::from_owned(file.to_vec())
    };
    let families = [FontFamily::Proportional, strong_family()].map(|family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    });
    FontInsert::new(&face.post_script_name, data, families.into())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// `scripts/test` installs a font that has them.
    #[test]
    fn chinese_japanese_and_korean_names_find_a_font_and_others_need_none() {
        let letters: BTreeSet<_> = "丁立人はぶ이창호".chars().collect();
        let fonts = fonts_for(letters.clone());
        for letter in letters {
            let has_it = |font: &FontInsert| has_letter(&font.data.font, font.data.index, letter);
            assert!(fonts.iter().any(has_it), "{letter}");
        }
        assert!(fonts_for(BTreeSet::new()).is_empty());
    }
}
