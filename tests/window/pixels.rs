//! Whether the picture can be read, for each theme and set, measured on what `render` draws.

use image::RgbImage;

use crate::render::Folder;

const THEMES: [&str; 3] = ["wood", "marble", "tournament"];
const SETS: [&str; 3] = ["staunton", "club", "modern"];
/// Each also with its colours swapped. What differs between those two is a piece.
const BACK_RANKS: [&str; 2] = [
    "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR",
    "RNBQKBNR/8/8/8/8/8/8/rnbqkbnr",
];
const PAWNS: [&str; 2] = [
    "8/pppppppp/8/7k/K7/8/PPPPPPPP/8",
    "8/PPPPPPPP/8/7k/K7/8/pppppppp/8",
];
const WIDTH: usize = 1120;
const HEIGHT: usize = 840;
/// Of CIE lightness, which runs to 100.
const FROM_A_SQUARE: f32 = 10.0;
const FROM_ANOTHER_PIECE: f32 = 7.0;
const LONE: f32 = 30.0;

fn picture(arguments: &str) -> RgbImage {
    let folder = Folder::new();
    folder.render(&format!("{arguments} -o out.png"));
    image::open(folder.path("out.png")).unwrap().into_rgb8()
}

fn lightness(picture: &RgbImage) -> Vec<f32> {
    let of = |pixel: &image::Rgb<u8>| {
        let [red, green, blue] = pixel.0.map(|level| (f32::from(level) / 255.0).powf(2.2));
        116.0
            * (0.2126 * red + 0.7152 * green + 0.0722 * blue)
                .max(0.0027)
                .cbrt()
            - 16.0
    };
    picture.pixels().map(of).collect()
}

fn board(placement: &str, theme: &str, set: &str) -> Vec<f32> {
    let look = format!("--theme {theme} --set {set} --quality low --size {WIDTH}x{HEIGHT}");
    lightness(&picture(&format!("--fen {placement} {look}")))
}

fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values[(share * values.len() as f32) as usize]
}

/// Pixels that are much lighter than all eight neighbours, or much darker.
fn lone_pixels(lightness: &[f32], width: usize) -> Vec<(usize, usize)> {
    let is_lone = |&place: &usize| {
        let around = [1, width - 1, width, width + 1].map(|step| [place - step, place + step]);
        let steps = around
            .as_flattened()
            .iter()
            .map(|&other| lightness[place] - lightness[other]);
        steps.clone().all(|step| step > LONE) || steps.clone().all(|step| step < -LONE)
    };
    let inner = width + 1..lightness.len() - width - 1;
    inner
        .filter(is_lone)
        .map(|place| (place % width, place / width))
        .collect()
}

#[test]
fn pieces_stand_out_from_the_squares_and_from_each_other_in_every_theme_and_set() {
    for set in SETS {
        let [on_back_rank, on_pawn] = [BACK_RANKS, PAWNS].map(|both| {
            let [usual, swapped] = both.map(|placement| board(placement, "tournament", set));
            let differs = |(usual, swapped): (&f32, f32)| (usual - swapped).abs() > 35.0;
            usual.iter().zip(swapped).map(differs).collect::<Vec<_>>()
        });
        for theme in THEMES {
            let [back_ranks, pawns] = [BACK_RANKS[0], PAWNS[0]].map(|it| board(it, theme, set));
            // The middle of an empty rank, with as much of one colour as of the other.
            let rank = &back_ranks[WIDTH * (HEIGHT / 2 + 14)..][WIDTH / 4..3 * WIDTH / 4];
            let [dark, light] = [0.25, 0.75].map(|share| quantile(rank.iter().copied(), share));
            let halves = [
                ("White", WIDTH * HEIGHT / 2..WIDTH * HEIGHT),
                ("Black", 0..WIDTH * HEIGHT / 2),
            ];
            for (side, half) in halves {
                let place = format!("{side} of {set} in {theme}");
                for (pieces, is_on) in [(&back_ranks, &on_back_rank), (&pawns, &on_pawn)] {
                    let usual = quantile(
                        half.clone().filter(|&at| is_on[at]).map(|at| pieces[at]),
                        0.5,
                    );
                    let apart = if side == "White" {
                        usual - light
                    } else {
                        dark - usual
                    };
                    assert!(
                        apart > FROM_A_SQUARE,
                        "{place}: {usual} on {dark} and {light}"
                    );
                }
                // Where one of the two stands in front of the other.
                let overlap = half.filter(|&at| on_back_rank[at] && on_pawn[at]);
                let steps: Vec<_> = overlap
                    .map(|at| (back_ranks[at] - pawns[at]).abs())
                    .collect();
                let mean = steps.iter().sum::<f32>() / steps.len() as f32;
                assert!(
                    steps.len() < 20 || mean > FROM_ANOTHER_PIECE,
                    "{place}: {mean}"
                );
            }
            for lightness in [back_ranks, pawns] {
                assert_eq!(lone_pixels(&lightness, WIDTH), [], "{set} in {theme}");
            }
        }
    }
}

#[test]
fn a_close_shot_has_no_stray_dots() {
    let opera = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/showcase/01-opera.pgn");
    for (ply, (theme, set)) in (25..).zip(THEMES.into_iter().zip(SETS)) {
        let quality = if theme == "wood" { "high" } else { "medium" };
        let look = format!("--theme {theme} --set {set} --quality {quality} --size 480x270");
        let close = lightness(&picture(&format!("{opera} --ply {ply} --close-up {look}")));
        assert_eq!(lone_pixels(&close, 480), [], "{theme}");
        let [darkest, lightest] = [0.02, 0.99].map(|share| quantile(close.iter().copied(), share));
        assert!(
            darkest < 15.0 && lightest > 75.0,
            "{theme}: {darkest} to {lightest}"
        );
    }
}
