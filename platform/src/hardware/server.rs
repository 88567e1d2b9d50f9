//! The hardware thread, and the frame's side of it. Drivers may sleep, and a frame must not.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Hardware;
use crate::{Event, Wishes};

const MOST_WAITING: usize = 8;
/// Between looks at the lid.
const GLANCE: Duration = Duration::from_millis(200);
/// Between looks at the battery, and for new pads.
const ROUND: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Order {
    wishes: Wishes,
    has_woken: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct News {
    battery: Option<Event>,
    is_lid_closed: Option<bool>,
}

/// Dropping it, in a panic too, waits for all to be put back.
pub struct Granter {
    orders: Option<SyncSender<Order>>,
    /// The last order sent, without what happens only once.
    standing: Option<Order>,
    has_woken: bool,
    inbox: Receiver<News>,
    news: News,
    thread: Option<JoinHandle<()>>,
}

impl Granter {
    pub(super) fn start(hardware: Hardware) -> Self {
        let ((orders, to_serve), (outbox, inbox)) =
            (mpsc::sync_channel(MOST_WAITING), mpsc::sync_channel(MOST_WAITING));
        let mut granter = Self::new(orders, inbox);
        granter.news.is_lid_closed = hardware.is_lid_closed();
        let thread = thread::Builder::new().name("hardware".into());
        let thread = thread.spawn(move || serve(hardware, &to_serve, &outbox));
        granter.thread = thread
            .inspect_err(|error| log::warn!("no backlights, rumble or battery: {error}"))
            .ok();
        granter
    }

    fn new(orders: SyncSender<Order>, inbox: Receiver<News>) -> Self {
        let (orders, news) = (Some(orders), News::default());
        Self { orders, standing: None, has_woken: false, inbox, news, thread: None }
    }

    /// Never blocks or allocates. If the thread is behind, a change waits for a later frame.
    pub fn grant(&mut self, wishes: Wishes) {
        let order = Order { wishes, has_woken: self.has_woken };
        if self.standing != Some(order)
            && self.orders.as_ref().is_some_and(|sender| sender.try_send(order).is_ok())
        {
            let wishes = Wishes { rumble: 0.0, ..wishes };
            (self.standing, self.has_woken) = (Some(Order { wishes, has_woken: false }), false);
        }
    }

    /// Has the next `grant` set everything again, and look at everything again.
    pub fn wake(&mut self) {
        self.has_woken = true;
    }

    pub fn read(&mut self, events: &mut Vec<Event>) {
        for news in self.inbox.try_iter() {
            events.extend(news.battery.filter(|_| news.battery != self.news.battery));
            self.news = news;
        }
    }

    /// As of the last `read`. `None` without a `lid_flag`.
    pub fn is_lid_closed(&self) -> Option<bool> {
        self.news.is_lid_closed
    }
}

impl Drop for Granter {
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn serve(mut hardware: Hardware, orders: &Receiver<Order>, outbox: &SyncSender<News>) {
    hardware.motors.stop_stray_motor();
    let (mut news, mut told, mut motors) = (News::default(), None, Vec::new());
    let (mut next_glance, mut next_round) = (Instant::now(), Instant::now());
    loop {
        let now = Instant::now();
        let pulse_end = hardware.motors.end_pulse(now);
        if now >= next_round {
            next_round = now + ROUND;
            news.battery = hardware.battery.as_ref().and_then(|it| it.event()).or(news.battery);
            hardware.motors.look_for_pads();
            let found = hardware.motors.names();
            let added = found.iter().filter(|&name| !motors.contains(name));
            added.for_each(|name| log::info!("rumble: {name}"));
            motors = found;
        }
        if now >= next_glance {
            next_glance = now + if hardware.lid_flag.is_some() { GLANCE } else { ROUND };
            news.is_lid_closed = hardware.is_lid_closed();
        }
        if told != Some(news) && outbox.try_send(news).is_ok() {
            told = Some(news);
        }
        let due = pulse_end.unwrap_or(next_round).min(next_round).min(next_glance);
        match orders.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Ok(order) => {
                if order.has_woken {
                    (next_glance, next_round) = (now, now);
                }
                obey(&mut hardware, order);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn obey(hardware: &mut Hardware, Order { wishes, has_woken }: Order) {
    let wanted = wishes.brightness.into_iter().zip([true, !wishes.one_screen]);
    for (light, (level, is_lit)) in hardware.backlights.iter_mut().zip(wanted) {
        match light {
            Some(light) if has_woken => light.set_again(level, is_lit),
            Some(light) => light.set(level, is_lit),
            None => {}
        }
    }
    if has_woken {
        hardware.motors.reopen_pads();
    }
    hardware.motors.pulse(wishes.rumble, Instant::now());
}

#[test]
fn only_changes_pulses_and_wakings_are_sent_and_a_stuck_driver_loses_no_change() {
    let (sender, orders) = mpsc::sync_channel(2);
    let mut granter = Granter::new(sender, mpsc::sync_channel(1).1);
    let sent = || Vec::from_iter(orders.try_iter().map(|order| (order.wishes, order.has_woken)));
    let pulse = Wishes { rumble: 0.5, ..Wishes::default() };
    let dark = Wishes { one_screen: true, ..Wishes::default() };
    for wishes in [pulse, Wishes::default(), pulse, dark, dark] {
        granter.grant(wishes);
    }
    granter.wake();
    granter.grant(dark);
    assert_eq!(sent(), [(pulse, false); 2]);
    granter.grant(dark);
    granter.grant(dark);
    assert_eq!(sent(), [(dark, true)]);
}
