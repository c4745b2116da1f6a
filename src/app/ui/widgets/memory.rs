//! What a widget keeps from one pass to the next.

use bevy_egui::egui::{Id, Ui};

/// A value that is worked out again only when what it depends on changes.
pub fn remembered<K, V>(ui: &Ui, name: &str, key: K, work: impl FnOnce() -> V) -> V
where
    K: PartialEq + Clone + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    let id = Id::new(name);
    let known = ui.data(|data| data.get_temp::<(K, V)>(id));
    known.filter(|(old, _)| *old == key).map_or_else(
        || {
            let value = work();
            ui.data_mut(|data| data.insert_temp(id, (key, value.clone())));
            value
        },
        |(_, value)| value,
    )
}

/// What a field held in the last pass, unless it has been off the screen since.
pub fn kept_text(ui: &Ui, id: Id) -> Option<String> {
    let (last_seen, text) = ui.data(|data| data.get_temp::<(u64, String)>(id))?;
    (last_seen + 1 >= ui.ctx().cumulative_pass_nr()).then_some(text)
}

pub fn keep_text(ui: &Ui, id: Id, text: &str) {
    let kept = (ui.ctx().cumulative_pass_nr(), text.to_owned());
    ui.data_mut(|data| data.insert_temp(id, kept));
}
