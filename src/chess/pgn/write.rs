//! Writes PGN in the standard's export format. Comments are not wrapped, so that their own line
//! breaks are the only ones in them.

use std::fmt::{self, Display, Formatter, Write};

use shakmaty::{Color, Position};

use super::{
    PgnGame,
    characters::push_number,
    comment::{read_clock, write_clock, write_words},
    tag::ROSTER,
    variant::CHESS960,
};
use crate::{
    chess::{Game, NodeId},
    language::Letters,
};

const LONGEST_LINE: usize = 79;
/// Room for the tags or the moves of most games.
const USUAL_LENGTH: usize = 1000;

impl Display for PgnGame {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.written_in(Letters::En).fmt(f)
    }
}

impl PgnGame {
    pub fn written_in(&self, letters: Letters) -> impl Display {
        fmt::from_fn(move |f| {
            let mut tags = String::with_capacity(USUAL_LENGTH);
            for (name, value) in self.tags_with_roster() {
                write_tag(name, value, &mut tags);
            }
            for (name, value) in self.position_tags() {
                write_tag(name, &value, &mut tags);
            }
            writeln!(
                f,
                "{tags}\n{}",
                movetext(&self.game, letters, self.result())
            )
        })
    }

    /// The tags in their order, with each required one that is missing put after its predecessor.
    fn tags_with_roster(&self) -> Vec<(&str, &str)> {
        let mut tags: Vec<_> = (self.tags.iter())
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .collect();
        let mut next = 0;
        for required in ROSTER {
            let place = tags.iter().position(|&(name, _)| name == required.0);
            if place.is_none() {
                tags.insert(next, required);
            }
            next = place.unwrap_or(next) + 1;
        }
        // Other programs know fewer spellings, and need the tag even where the FEN would tell.
        if self.is_chess960() {
            tags.retain(|(name, _)| !name.eq_ignore_ascii_case("Variant"));
            tags.push(("Variant", CHESS960));
        }
        tags
    }
}

/// A tag's value is one line, so a line break in it becomes a space.
fn write_tag(name: &str, value: &str, out: &mut String) {
    out.extend(["[", name, " \""]);
    for c in value.chars() {
        if matches!(c, '"' | '\\') {
            out.push('\\');
        }
        out.push(if c.is_control() { ' ' } else { c });
    }
    out.push_str("\"]\n");
}

/// What is left to write. A stack of these stands in for recursion, which deep variations would
/// overflow.
enum Task {
    /// Everything that follows this node.
    Continue(NodeId),
    Variation(NodeId),
    Close,
}

pub fn movetext(game: &Game, letters: Letters, result: &str) -> String {
    let mut writer = Writer {
        game,
        letters,
        page: Page {
            text: String::with_capacity(USUAL_LENGTH),
            ..Page::default()
        },
        needs_number: true,
    };
    writer.notes_after(Game::ROOT);
    let mut tasks = vec![Task::Continue(Game::ROOT)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Continue(node) => {
                if let [main, variations @ ..] = game.children(node) {
                    writer.ply(*main);
                    tasks.push(Task::Continue(*main));
                    tasks.extend(variations.iter().rev().copied().map(Task::Variation));
                }
            }
            Task::Variation(node) => {
                writer.page.open_bracket();
                writer.needs_number = true;
                writer.ply(node);
                tasks.extend([Task::Close, Task::Continue(node)]);
            }
            Task::Close => {
                writer.page.text.push(')');
                writer.needs_number = true;
            }
        }
    }
    writer.page.word().push_str(result);
    writer.page.finish()
}

struct Writer<'a> {
    game: &'a Game,
    letters: Letters,
    page: Page,
    /// Black's move needs its number wherever White's is not just before it.
    needs_number: bool,
}

impl Writer<'_> {
    fn ply(&mut self, node: NodeId) {
        let Some(ply) = self.game.ply(node) else {
            return;
        };
        let (before, lead) = (self.game.position(ply.from), &self.game.notes(node).lead);
        self.lead(lead);
        if self.needs_number || before.turn() == Color::White {
            let word = self.page.word();
            push_number(before.fullmoves().get().into(), word);
            word.push_str(before.turn().fold_wb(".", "..."));
        }
        match self.letters {
            Letters::En => ply.san.append_to_string(self.page.word()),
            letters => self.page.word().push_str(&letters.spell(ply.san)),
        }
        self.needs_number = false;
        self.notes_after(node);
    }

    fn lead(&mut self, words: &str) {
        if words.is_empty() {
            return;
        }
        // An empty comment parts these words from the last move. A move number would too, but
        // some programs take no comment after one.
        if !self.page.text.ends_with(['(', ')']) {
            self.page.word().push_str("{}");
        }
        let out = self.page.word();
        out.push('{');
        write_words(words, out);
        out.push('}');
        self.needs_number = true;
    }

    fn notes_after(&mut self, node: NodeId) {
        let notes = self.game.notes(node);
        // Before the first move, the standard has no place for a mark.
        for nag in notes.nags.iter().filter(|_| node != Game::ROOT) {
            let _ = write!(self.page.word(), "${}", nag.0);
        }
        let is_among_commands = |left| {
            let mut clocks = notes
                .commands
                .iter()
                .filter(|command| command.name == "clk");
            clocks.any(|command| read_clock(&command.value) == Some(left))
        };
        let time_left = self.game.ply(node).and_then(|ply| ply.time_left);
        if time_left.is_none() && notes.commands.is_empty() && notes.comment.is_empty() {
            return;
        }
        let out = self.page.word();
        out.push('{');
        if let Some(left) = time_left.filter(|&left| !is_among_commands(left)) {
            write_clock(left, out);
            out.push(' ');
        }
        for command in &notes.commands {
            let gap = if command.value.is_empty() { "" } else { " " };
            out.extend(["[%", &command.name, gap, &command.value, "] "]);
        }
        if notes.comment.is_empty() {
            out.pop();
        }
        write_words(&notes.comment, out);
        out.push('}');
        self.needs_number = true;
    }
}

/// Words in lines. A word moves to the next line once it is complete and proves too long.
#[derive(Default)]
struct Page {
    text: String,
    line_start: usize,
    word_start: usize,
    is_after_bracket: bool,
}

impl Page {
    /// Starts a word, to be appended to the text that is returned.
    fn word(&mut self) -> &mut String {
        if !std::mem::take(&mut self.is_after_bracket) && !self.text.is_empty() {
            self.wrap();
            self.text.push(' ');
            self.word_start = self.text.len();
        }
        &mut self.text
    }

    fn open_bracket(&mut self) {
        self.word().push('(');
        self.is_after_bracket = true;
    }

    fn wrap(&mut self) {
        if self.text.len() - self.line_start > LONGEST_LINE && self.word_start > self.line_start {
            self.text
                .replace_range(self.word_start - 1..self.word_start, "\n");
            self.line_start = self.word_start;
        }
    }

    fn finish(mut self) -> String {
        self.wrap();
        self.text
    }
}
