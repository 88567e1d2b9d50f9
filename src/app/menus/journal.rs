//! The journal: the goals, what each survivor has said, and the latest notices.

use std::cell::Cell;
use std::rc::Rc;

use last_harvest_platform::Button;

use crate::app::menu::{Item, Layout, Manner, Menu, Room, button};
use crate::app::shell::{Page, Shell};
use crate::audio::Cue;
use crate::content::Content;
use crate::content::story::passage::{Paragraph, Voice};
use crate::content::story::topics::{BYE, UNKNOWN, USUAL};
use crate::raster::Colour;
use crate::sim::story::{Heard, Memory};
use crate::ui::journal::{self, Entry};
use crate::ui::theme::{ASH, BONE, GOLD, LEAF, MIST, STRAW};
use crate::ui::{Painter, Rect, Value, sheet};

/// The row whose pages were last turned, and how many times.
#[derive(Clone, Default)]
pub struct Journal(Rc<Cell<(usize, isize)>>);

#[derive(Clone, Copy)]
enum Part<'a> {
    Goals,
    /// By a survivor with this id or, with none, by triggers.
    Said(&'a str),
    Notices,
}

fn memory(shell: &Shell) -> Option<&Memory> {
    shell.session.night.mission.as_ref().map(|mission| &mission.memory)
}

fn parts(shell: &Shell) -> Vec<Part<'_>> {
    let mut speakers = Vec::new();
    for Heard { person, .. } in memory(shell).iter().flat_map(|memory| &memory.heard) {
        if !speakers.contains(&person) {
            // What was only seen comes after those who spoke.
            speakers.insert(speakers.iter().take_while(|it| !it.is_empty()).count(), person);
        }
    }
    [Part::Goals]
        .into_iter()
        .chain(speakers.into_iter().map(|id| Part::Said(id)))
        .chain([Part::Notices])
        .collect()
}

fn name_of<'a>(content: &'a Content, id: &'a str) -> &'a str {
    content.story.people.id(id).map_or(id, |id| &content.story.people[id].name)
}

impl Part<'_> {
    fn title<'a>(&'a self, content: &'a Content) -> &'a str {
        match self {
            Self::Goals => "Goals",
            Self::Said("") => "Seen",
            Self::Said(id) => name_of(content, id),
            Self::Notices => "Notices",
        }
    }

    /// The latest comes first.
    fn entries(self, content: &Content, memory: &Memory) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut add = |text: &str, colour: Colour, is_heading| {
            entries.push(Entry { text: text.into(), colour, is_heading })
        };
        match self {
            Self::Goals => {
                for (is_done, heading, colour) in [(false, "To do", BONE), (true, "Done", MIST)] {
                    let mut quests =
                        memory.quests.iter().rev().filter(|it| it.is_done == is_done).peekable();
                    if quests.peek().is_some() {
                        add(heading, if is_done { LEAF } else { GOLD }, true);
                    }
                    quests.for_each(|quest| add(&format!("- {}", quest.text), colour, false));
                }
            }
            Self::Notices => {
                memory.notices.iter().rev().for_each(|notice| add(notice, BONE, false))
            }
            Self::Said(id) => {
                let is_kept =
                    |it: &&Heard| it.person == id && ![BYE, UNKNOWN].contains(&&*it.topic);
                for heard in memory.heard.iter().rev().filter(is_kept) {
                    entries.extend(transcript(content, memory, heard));
                }
            }
        }
        if entries.is_empty() {
            entries.push(Entry { text: "Nothing yet.".into(), colour: MIST, is_heading: false });
        }
        entries
    }
}

fn transcript(content: &Content, memory: &Memory, heard: &Heard) -> Vec<Entry> {
    // A scene that a trigger began has a topic that only its maker knows.
    let is_known = USUAL.contains(&&*heard.topic) || memory.topics.contains(&heard.topic);
    let topic = content.story.topics.get(&heard.topic).filter(|_| is_known);
    let heading = topic.map(|it| Entry { text: it.label.clone(), colour: GOLD, is_heading: true });
    let (mut entries, mut last_to_speak) = (Vec::from_iter(heading), Voice::Speaker);
    for &Paragraph { voice, ref text } in &heard.paragraphs {
        let (name, colour) = match voice {
            Voice::Speaker => (name_of(content, &heard.person), BONE),
            Voice::Second => (name_of(content, &heard.second), ASH),
            Voice::Player => ("You", ASH),
            Voice::Narration => ("", STRAW),
        };
        let is_named = !name.is_empty() && std::mem::replace(&mut last_to_speak, voice) != voice;
        let text = if is_named { format!("{name}: {text}") } else { text.clone() };
        entries.push(Entry { text, colour, is_heading: entries.is_empty() });
    }
    entries
}

impl Journal {
    fn turn(&self, row: usize, by: isize) {
        let (turned_row, turns) = self.0.get();
        self.0.set((row, by + if turned_row == row { turns } else { 0 }));
    }

    /// The page that a row is open at, and how many it has.
    fn open_at(&self, shell: &Shell, row: usize, entries: &[Entry]) -> (usize, usize) {
        let area = sheet::under_heading(self.layout(shell.room()).showcase.unwrap_or_default());
        let (count, (turned_row, turns)) =
            (journal::pages(entries, area, shell.ruler(), None), self.0.get());
        (if turned_row == row { turns.rem_euclid(count as isize) as usize } else { 0 }, count)
    }
}

impl Menu for Journal {
    fn name(&self) -> &'static str {
        "journal"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Journal")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let [left, right] = [Button::Left, Button::Right].map(|it| shell.cap(it));
        let note = if shell.is_by_touch() {
            "Tap again to turn the page.".into()
        } else {
            format!("{left}{right} Turn the page")
        };
        let row = |(index, part): (usize, &Part)| {
            let journal = self.clone();
            let turn = move |_: &mut Shell| journal.turn(index, 1);
            button(part.title(&shell.assets.content), turn)
                .value(Value::Text(String::new()))
                .note(note.clone())
        };
        parts(shell).iter().enumerate().map(row).collect()
    }

    fn manner(&self) -> Manner {
        Manner::LooksFirst
    }

    fn layout(&self, room: Room) -> Layout {
        Layout { dim: Layout::WIDE.dim, ..room.split_at(0.27) }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        let Some((part, memory)) = parts(shell).get(focus).copied().zip(memory(shell)) else {
            return;
        };
        let (content, ruler) = (&shell.assets.content, shell.ruler());
        if !shell.is_one_screen() {
            painter.backdrop(Layout::WIDE.dim);
        }
        let entries = part.entries(content, memory);
        let (page, count) = self.open_at(shell, focus, &entries);
        let title = part.title(content);
        let heading =
            if count > 1 { format!("{title}, page {} of {count}", page + 1) } else { title.into() };
        let area = sheet::headed(painter, rect, &heading);
        journal::pages(&entries, area, ruler, Some((page, painter)));
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        let (Page::Menu(open), Button::Left | Button::Right) = (&shell.page, button) else {
            return false;
        };
        self.turn(open.list.focus, if button == Button::Left { -1 } else { 1 });
        shell.play(Cue::MenuMove);
        true
    }
}
