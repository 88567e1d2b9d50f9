//! What the page in `site/editor` calls. It owns the storage, the file chooser and the speaker.
#![cfg(target_family = "wasm")]

mod host;
mod probe;

use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner, egui};
use last_harvest::editor::window::Editor;
use wasm_bindgen::prelude::*;

use self::host::{Browser, Page, Replies};
use self::probe::Probe;

struct App(Editor);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

#[wasm_bindgen]
pub struct Running {
    runner: WebRunner,
    context: egui::Context,
    replies: Replies,
    probe: Probe,
}

#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    page: Page,
    by_touch: bool,
) -> Result<Running, JsValue> {
    console_log::init_with_level(log::Level::Warn).ok();
    let (runner, replies) = (WebRunner::new(), Replies::default());
    let host = Box::new(Browser { page, replies: replies.clone() });
    let (sender, receiver) = std::sync::mpsc::channel();
    let make: eframe::AppCreator = Box::new(move |creation| {
        sender.send(creation.egui_ctx.clone())?;
        Ok(Box::new(App(Editor::new(host, by_touch))))
    });
    runner.start(canvas, WebOptions { dithering: false, ..WebOptions::default() }, make).await?;
    let context = receiver.try_recv().map_err(JsError::from)?;
    Ok(Running { runner, context, replies, probe: Probe::default() })
}

#[wasm_bindgen]
impl Running {
    /// A reply to an order, as JSON.
    pub fn hear(&self, reply: &str) -> Result<(), JsError> {
        self.replies.borrow_mut().push_back(serde_json::from_str(reply)?);
        self.context.request_repaint();
        Ok(())
    }

    /// Orders any drafts that are due, and gives whether there is unsaved work.
    #[wasm_bindgen(js_name = prepareToLeave)]
    pub fn prepare_to_leave(&self) -> bool {
        self.runner.app_mut::<App>().is_some_and(|mut app| {
            app.0.keep_drafts();
            !app.0.workspace().unsaved().is_empty()
        })
    }

    /// For tests. From the next frame on, `describe` has something to say.
    pub fn probe(&self) {
        self.context.enable_accesskit();
        self.context.add_plugin(self.probe.clone());
        self.context.request_repaint();
    }

    pub fn describe(&self) -> String {
        self.probe.seen()
    }
}
