//! What is on the canvas, for a test to find its way by.

use std::sync::Arc;

use eframe::egui::mutex::Mutex;
use eframe::egui::{Context, FullOutput, Plugin};
use serde_json::{Value, json};

#[derive(Clone, Default)]
pub struct Probe(Arc<Mutex<Vec<Value>>>);

impl Probe {
    /// As JSON: each enabled widget's name, and its left, top, right and bottom in points.
    pub fn seen(&self) -> String {
        Value::from(self.0.lock().clone()).to_string()
    }
}

impl Plugin for Probe {
    fn debug_name(&self) -> &'static str {
        "probe"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let widgets = nodes.filter(|(_, node)| !node.is_disabled()).filter_map(|(_, node)| {
            let (name, at) = (node.label().or(node.value())?, node.bounds()?);
            Some(json!({ "name": name, "box": [at.x0, at.y0, at.x1, at.y1] }))
        });
        *self.0.lock() = widgets.collect();
    }
}
