//! What the game is being used for. Each mode is a state with a folder, which holds its data, its
//! entering and leaving, its panel and its shortcuts. No mode imports another.

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((changing::plugin, play::plugin, review::plugin, editor::plugin, showcase::plugin, lesson::plugin));
}
