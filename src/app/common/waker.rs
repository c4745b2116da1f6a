//! Wakes the sleeping loop from another thread.

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

/// Wakes the loop from any thread. Without a window it does nothing.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>();
        Self(proxy.map(|proxy| EventLoopProxy::clone(proxy)))
    }
}

impl Waker {
    pub fn wake(&self) {
        self.send(WinitUserEvent::WakeUp);
    }

    /// The render thread shares the X11 connection. A click that arrives while it presents a frame
    /// is read off the socket by that thread and queued, where a sleeping loop would never find it.
    /// This event makes the loop look, and since no window is new it does nothing else.
    pub(super) fn check_for_input(&self) {
        self.send(WinitUserEvent::WindowAdded);
    }

    fn send(&self, event: WinitUserEvent) {
        if let Some(proxy) = &self.0 {
            // This fails only once the loop has ended.
            let _ = proxy.send_event(event);
        }
    }
}
