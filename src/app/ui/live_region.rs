//! AccessKit cannot reach a browser's screen reader, so what it would announce goes to the page.

use bevy::prelude::*;
use bevy_egui::{EguiOutput, EguiPostUpdateSet};

use crate::{app::platform::announce_in_page, platform::IS_BROWSER};

pub(super) fn plugin(app: &mut App) {
    if IS_BROWSER {
        app.add_systems(
            PostUpdate,
            announce_changes.after(EguiPostUpdateSet::ProcessOutput),
        );
    }
}

fn announce_changes(output: Single<&EguiOutput>, mut said: Local<Vec<String>>) {
    let Some(tree) = &output.platform_output.accesskit_update else {
        return;
    };
    let before = std::mem::take(&mut *said);
    let nodes = tree.nodes.iter().map(|(_, node)| node);
    let mut live: Vec<_> = nodes.filter(|node| node.live().is_some()).collect();
    // From the top down, so that a heading comes before its words.
    live.sort_by_key(|node| node.bounds().map(|rect| rect.y0 as i32));
    for node in live {
        let words = node.value().or(node.label()).unwrap_or_default();
        if !words.is_empty() && !before.iter().any(|earlier| earlier == words) {
            announce_in_page(words);
        }
        said.push(words.into());
    }
}
