//! A message of any type, waiting for its button or key to be pressed.

use std::sync::Arc;

use bevy::prelude::*;

#[derive(Clone)]
pub struct Outgoing(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl<M: Message + Clone> From<M> for Outgoing {
    fn from(message: M) -> Self {
        Self(Arc::new(move |commands| {
            _ = commands.write_message(message.clone())
        }))
    }
}

impl Outgoing {
    pub fn write(&self, commands: &mut Commands) {
        self.0(commands);
    }
}
