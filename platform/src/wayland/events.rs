//! What the compositor says, and whom it concerns.

use wayland_client::globals::GlobalListContents;
use wayland_client::protocol::{
    wl_buffer::WlBuffer,
    wl_callback::WlCallback,
    wl_compositor::WlCompositor,
    wl_output::WlOutput,
    wl_pointer::{self, WlPointer},
    wl_region::WlRegion,
    wl_registry::WlRegistry,
    wl_seat::{self, Capability, WlSeat},
    wl_shm::WlShm,
    wl_shm_pool::WlShmPool,
    wl_surface::WlSurface,
};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, WEnum, delegate_noop};
use wayland_protocols::xdg::shell::client::{
    xdg_surface::{self, XdgSurface},
    xdg_toplevel::{self, XdgToplevel},
    xdg_wm_base::{self, XdgWmBase},
};

use super::{outputs::Facts, screen::Screen};

#[derive(Default)]
pub struct State {
    pub outputs: Vec<(WlOutput, Facts)>,
    pub screens: Vec<Screen>,
    pub is_closed: bool,
}

/// Implements `Dispatch` for a kind of object and its data, without the long signature.
macro_rules! on_event {
    ($kind:ty, $tag:ty, |$state:pat, $proxy:pat, $event:pat, $data:pat, $queue:pat_param| $body:block) => {
        impl Dispatch<$kind, $tag> for State {
            fn event(
                $state: &mut Self,
                $proxy: &$kind,
                $event: <$kind as Proxy>::Event,
                $data: &$tag,
                _: &Connection,
                $queue: &QueueHandle<Self>,
            ) $body
        }
    };
}

delegate_noop!(State: WlCompositor);
delegate_noop!(State: WlRegion);
delegate_noop!(State: WlShmPool);
delegate_noop!(State: ignore WlShm);
delegate_noop!(State: ignore WlSurface);

on_event!(WlRegistry, GlobalListContents, |_, _, _, _, _| {});

on_event!(WlOutput, usize, |state, _, event, &output, _| {
    state.outputs[output].1.hear(event);
});

on_event!(WlCallback, usize, |state, _, _, &screen, _| {
    state.screens[screen].turns.hear_ready();
});

on_event!(WlBuffer, (usize, usize), |state, _, _, &(screen, buffer), _| {
    state.screens[screen].turns.hear_release(buffer);
});

on_event!(XdgWmBase, (), |_, shell, event, _, _| {
    if let xdg_wm_base::Event::Ping { serial } = event {
        shell.pong(serial);
    }
});

on_event!(XdgSurface, usize, |state, surface, event, &screen, _| {
    if let xdg_surface::Event::Configure { serial } = event {
        surface.ack_configure(serial);
        state.screens[screen].hear_configure();
    }
});

on_event!(XdgToplevel, usize, |state, _, event, &screen, _| {
    match event {
        xdg_toplevel::Event::Configure { width, height, .. } => {
            state.screens[screen].hear_size(width, height);
        }
        xdg_toplevel::Event::Close => state.is_closed = true,
        _ => {}
    }
});

// A pointer is wanted only so that its cursor can be hidden.
on_event!(WlSeat, (), |_, seat, event, _, queue| {
    if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(capabilities) } = event
        && capabilities.contains(Capability::Pointer)
    {
        seat.get_pointer(queue, ());
    }
});

on_event!(WlPointer, (), |_, pointer, event, _, _| {
    if let wl_pointer::Event::Enter { serial, .. } = event {
        pointer.set_cursor(serial, None, 0, 0);
    }
});
