//! What the monkey does.

use proptest::{
    prelude::RngExt,
    test_runner::{RngAlgorithm, TestRng},
};
use shakmaty::{CastlingMode, Chess, Move, Position, fen::Fen, san::San};

use crate::{
    harness::{Game, Probe},
    screen::Pixel,
};

const KEYS: &str = "Escape Return Return Tab Tab shift+Tab space Left Right Up Down Home End Prior Next \
    BackSpace question plus minus shift+Left shift+Up ctrl+z ctrl+f ctrl+c ctrl+v ctrl+o ctrl+s \
    y n h b c v x p q e 4";
const SIZES: [[u16; 2]; 6] = [
    [900, 700],
    [800, 600],
    [480, 700],
    [900, 300],
    [300, 300],
    [640, 480],
];
/// In software these take seconds for a frame, and the run would take days.
const TOO_SLOW: [&str; 2] = ["Medium", "High"];

pub struct Monkey {
    dice: TestRng,
    size: [u16; 2],
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4)),
            size: SIZES[0],
        }
    }

    pub fn act(&mut self, game: &Game, seen: &Probe) {
        match self.dice.random_range(0..100) {
            0..24 => self.press_a_button(game, seen),
            24..48 => self.make_a_move(game, seen),
            48..58 => {
                let button = self.pick(&["click 1", "click 1", "click 3", "click 4", "click 5"]);
                game.point(self.anywhere(seen), button.unwrap());
            }
            58..70 => {
                let button = self.pick(&[1, 1, 1, 2, 3]).unwrap();
                game.point(self.anywhere(seen), &format!("mousedown {button}"));
                // The piece or the camera may be held while something else happens.
                if self.dice.random_ratio(1, 4) {
                    self.act(game, seen);
                }
                game.point(self.anywhere(seen), &format!("mouseup {button}"));
            }
            70..93 => game.key(
                self.pick(&KEYS.split_whitespace().collect::<Vec<_>>())
                    .unwrap(),
            ),
            93..96 => {
                let size = self.pick(&SIZES).unwrap();
                self.resize(game, size);
            }
            _ => game
                .screen
                .xdotool("search --maxdepth 0 --name .* windowfocus"),
        }
    }

    /// Tries the page that is open in ways that leave it open.
    pub fn fidget(&mut self, game: &Game) {
        let keys = [
            "Tab",
            "shift+Tab",
            "Next",
            "Prior",
            "ctrl+c",
            "ctrl+f",
            "shift+Left",
        ];
        let chosen = [(); 3].map(|()| self.pick(&keys).unwrap());
        game.key(&chosen.join(" "));
    }

    pub fn restore_window(&mut self, game: &Game) {
        self.resize(game, SIZES[0]);
        game.until(|probe| probe.size == SIZES[0].map(f32::from));
        // One frame has the new size, and the next the panel's new zoom.
        game.catch_up();
    }

    fn resize(&mut self, game: &Game, size @ [width, height]: [u16; 2]) {
        self.size = size;
        let script = format!("windowsize {} {width} {height}", game.window());
        game.screen.xdotool(&script);
    }

    fn pick<T: Copy>(&mut self, among: &[T]) -> Option<T> {
        among
            .get(self.dice.random_range(0..among.len().max(1)))
            .copied()
    }

    /// Half the time on a square.
    fn anywhere(&mut self, seen: &Probe) -> Pixel {
        let square = shakmaty::Square::new(self.dice.random_range(0..64)).to_string();
        let pixel = self
            .size
            .map(|side| f32::from(self.dice.random_range(0..side)));
        let on_square = seen.squares.get(&square).filter(|_| self.dice.random());
        on_square.copied().unwrap_or(pixel)
    }

    fn press_a_button(&mut self, game: &Game, seen: &Probe) {
        let mut labels: Vec<&str> = seen.buttons.keys().map(String::as_str).collect();
        labels.retain(|label| !TOO_SLOW.contains(label));
        labels.sort_unstable();
        if let Some(label) = self.pick(&labels) {
            game.point(seen.buttons[label], "click 1");
        }
    }

    fn make_a_move(&mut self, game: &Game, seen: &Probe) {
        let fen: Fen = seen.fen.parse().unwrap();
        let position: Chess = fen
            .into_position(CastlingMode::Standard)
            .unwrap_or_default();
        let Some(chosen): Option<Move> = self.pick(&position.legal_moves()) else {
            return;
        };
        let pixels =
            [chosen.from().unwrap(), chosen.to()].map(|it| seen.squares.get(&it.to_string()));
        match (
            pixels,
            self.pick(&[["click 1"; 2], ["mousedown 1", "mouseup 1"]]),
        ) {
            ([Some(&from), Some(&to)], Some([take, put])) if self.dice.random_ratio(3, 4) => {
                game.point(from, take);
                game.point(to, put);
            }
            _ => {
                game.focus();
                let san = San::from_move(&position, chosen);
                game.screen
                    .xdotool(&format!("type --args 1 {san} key Return"));
            }
        }
    }
}
