//! The page, as the editor's host.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use last_harvest::editor::store::{Host, Order, Reply};
use wasm_bindgen::prelude::*;

pub type Replies = Rc<RefCell<VecDeque<Reply>>>;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "export interface Page {
    order(json: string): void;
    roomForSound(): number;
    playSound(left: Float32Array, right: Float32Array): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    #[wasm_bindgen(method)]
    fn order(this: &Page, json: &str);

    #[wasm_bindgen(method, js_name = roomForSound)]
    fn room_for_sound(this: &Page) -> usize;

    #[wasm_bindgen(method, js_name = playSound)]
    fn play_sound(this: &Page, left: &[f32], right: &[f32]);
}

pub struct Browser {
    pub page: Page,
    pub replies: Replies,
}

impl Host for Browser {
    fn order(&mut self, order: Order) {
        self.page.order(&serde_json::to_string(&order).expect("an order is only strings"));
    }

    fn reply(&mut self) -> Option<Reply> {
        self.replies.borrow_mut().pop_front()
    }

    fn sound(&mut self, mix: &mut dyn FnMut(&mut [[i16; 2]])) {
        let mut sound = vec![[0; 2]; self.page.room_for_sound()];
        mix(&mut sound);
        let side =
            |side: usize| Vec::from_iter(sound.iter().map(|it| f32::from(it[side]) / 32768.0));
        self.page.play_sound(&side(0), &side(1));
    }
}
