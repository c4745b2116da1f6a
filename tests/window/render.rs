//! `arrocco render`, with no display. What it writes is decoded again.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    thread::sleep,
    time::Duration,
};

use image::{RgbImage, imageops::crop_imm};
use tempfile::TempDir;

use crate::{
    harness::ARROCCO,
    screen::{signal, turn},
};

/// From above, in a square picture, with rooks that move along the a-file and the h-file.
const GAME: &str = "[FEN \"4k2r/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra4 Rh5 *\n";
const SMALL: &str = "game.pgn --view top --size 240x240 --quality low";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("game.pgn"), GAME).unwrap();
        Self(folder)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(ARROCCO);
        command
            .arg("render")
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn render(&self, arguments: &str) {
        let _turn = turn();
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success() && output.stdout.is_empty(),
            "{output:?}"
        );
    }

    fn names(&self) -> Vec<String> {
        let files = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> = files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

/// Each as a viewer shows it, with its delay in hundredths of a second.
pub fn frames_of(path: &Path) -> Vec<(RgbImage, u16)> {
    let mut decoder = gif::DecodeOptions::new()
        .read_info(File::open(path).unwrap())
        .unwrap();
    let palette = decoder
        .global_palette()
        .unwrap()
        .as_chunks::<3>()
        .0
        .to_vec();
    let mut canvas = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(patch) = decoder.read_next_frame().unwrap() {
        assert!(
            patch.palette.is_none(),
            "a palette of its own would flicker"
        );
        let [left, top, width] = [patch.left, patch.top, patch.width].map(u32::from);
        for (place, &entry) in (0..)
            .zip(patch.buffer.iter())
            .filter(|&(_, &entry)| Some(entry) != patch.transparent)
        {
            canvas.put_pixel(
                left + place % width,
                top + place / width,
                palette[usize::from(entry)].into(),
            );
        }
        frames.push((canvas.clone(), patch.delay));
    }
    frames
}

/// The mean difference of a channel, in the left, middle and right thirds.
fn differences(a: &RgbImage, b: &RgbImage) -> [f32; 3] {
    [0, 1, 2].map(|third| {
        let width = a.width() / 3;
        let [a, b] =
            [a, b].map(|whole| crop_imm(whole, third * width, 0, width, whole.height()).to_image());
        let sum: u32 = a
            .iter()
            .zip(b.iter())
            .map(|(a, b)| u32::from(a.abs_diff(*b)))
            .sum();
        sum as f32 / a.len() as f32
    })
}

fn changed(a: &RgbImage, b: &RgbImage) -> [bool; 3] {
    differences(a, b).map(|difference| difference > 0.5)
}

#[test]
fn pictures_differ_only_where_a_piece_moved_and_a_gif_ends_on_the_same_one() {
    let folder = Folder::new();
    let [start, middle, end] = ["--ply 0", "--ply 1", ""].map(|ply| {
        folder.render(&format!("{SMALL} {ply} -o out.png"));
        image::open(folder.0.path().join("out.png"))
            .unwrap()
            .into_rgb8()
    });
    assert_eq!(start.dimensions(), (240, 240));
    assert_eq!(changed(&start, &middle), [true, false, false]);
    assert_eq!(changed(&start, &end), [true, false, true]);

    folder.render(&format!("{SMALL} --fps 20 -o out.gif"));
    let frames = frames_of(&folder.0.path().join("out.gif"));
    let (first, last) = (&frames[0].0, &frames[frames.len() - 1].0);
    for (frame, picture) in [(first, &start), (last, &end)] {
        let error = differences(frame, picture);
        assert!(error.iter().all(|&error| error < 3.0), "{error:?}");
    }
    assert_eq!(differences(first, last)[1], 0.0, "the still wood changed");
    // 0.7 s, two moves of 0.87 s with their pauses, and 1.5 s. A still stretch is one frame.
    assert_eq!(frames.iter().map(|(_, delay)| delay).sum::<u16>(), 395);
    assert!((10..25).contains(&frames.len()), "{}", frames.len());

    let once = fs::read(folder.0.path().join("out.gif")).unwrap();
    folder.render(&format!("{SMALL} --fps 20 -o out.gif"));
    assert!(
        once == fs::read(folder.0.path().join("out.gif")).unwrap(),
        "two runs differ"
    );
}

#[test]
fn an_mp4_has_every_frame_of_its_range() {
    let folder = Folder::new();
    folder.render(&format!(
        "{SMALL} --fps 10 --ply 1..2 --output=-odd:name.mp4"
    ));
    let bytes = decoded(
        &folder.path("-odd:name.mp4"),
        "-f rawvideo -pix_fmt rgb24 -",
    );
    let frames: Vec<_> = bytes
        .chunks(240 * 240 * 3)
        .map(|frame| RgbImage::from_raw(240, 240, frame.into()).unwrap())
        .collect();
    // 0.7 s, a move of 0.87 s with its pause, and 1.5 s.
    assert_eq!(frames.len(), 31);
    let [_, middle, right] = differences(&frames[0], &frames[30]);
    assert!(right > 3.0 * middle, "{middle} {right}");
}

fn decoded(film: &Path, options: &str) -> Vec<u8> {
    let mut decode = Command::new("ffmpeg");
    let decode = decode.arg("-i").arg(film).args(options.split(' '));
    decode
        .output()
        .expect("ffmpeg is installed by scripts/test")
        .stdout
}

#[test]
fn an_mp4_has_a_knock_where_each_move_lands() {
    let folder = Folder::new();
    folder.render(&format!("{SMALL} --fps 5 -o out.mp4"));
    let sound = decoded(&folder.path("out.mp4"), "-f s16le -ar 8000 -ac 1 -");
    let is_loud = |tenth: &[[u8; 2]]| {
        tenth
            .iter()
            .any(|&it| i16::from_le_bytes(it).unsigned_abs() > 4000)
    };
    let tenths = sound.as_chunks().0.chunks(800).enumerate();
    let loud: Vec<_> = tenths
        .filter(|(_, tenth)| is_loud(tenth))
        .map(|(at, _)| at)
        .collect();
    // They set off at 0.7 s and 1.57 s, and take 0.27 s.
    assert_eq!(loud, [9, 18]);
}

#[test]
fn captions_are_written_in_a_band_that_the_board_keeps_out_of() {
    let folder = Folder::new();
    let band_of = |comment: &str| {
        fs::write(folder.path("game.pgn"), format!("1. e4 {{{comment}}} *")).unwrap();
        folder.render("game.pgn --quality low --size 480x360 --captions -o out.png");
        let picture = image::open(folder.path("out.png")).unwrap().into_rgb8();
        [(0, 280), (290, 70)]
            .map(|(top, height)| crop_imm(&picture, 0, top, 480, height).to_image())
    };
    let ink = |band: &RgbImage| band.pixels().filter(|pixel| pixel[2] > 150).count();
    let [[scene, short], [same_scene, long]] =
        ["Bold", &"A longer remark. ".repeat(40)].map(band_of);
    assert!(scene == same_scene, "the words reached the board");
    assert!(
        ink(&short) > 10 && ink(&long) > 5 * ink(&short),
        "{} {}",
        ink(&short),
        ink(&long)
    );
}

fn complaint(output: &Output) -> (Option<i32>, String) {
    (
        output.status.code(),
        String::from_utf8_lossy(&output.stderr).into(),
    )
}

#[test]
fn what_cannot_be_made_is_refused_and_the_old_file_is_kept() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("old.mp4"), "old").unwrap();
    for (arguments, status, cause) in [
        ("-o old.avi", 2, ".png, .gif or .mp4"),
        ("--size 90000x10 -o old.mp4", 2, "8192"),
        ("--ply 2..1 -o old.mp4", 2, "rising range"),
        (
            "--ply 1..3 -o old.mp4",
            1,
            "ply 3 is past the end of the game, which has 2",
        ),
        ("--ply 5.. -o old.mp4", 1, "past the end"),
        ("--ply 0..1 -o new.png", 1, "one position"),
        ("--game 2 -o old.mp4", 1, "no game 2"),
        ("--size 301x200 -o old.mp4", 1, "even"),
        ("--close-up -o old.mp4", 1, "for a picture"),
        ("--theme glass -o old.mp4", 1, "no theme"),
        ("-o nowhere/new.png", 1, "folder does not exist"),
        ("-o old.mp4", 1, "ffmpeg"),
    ] {
        let output = folder
            .command(&format!("game.pgn {arguments}"))
            .env("PATH", "")
            .output();
        let (code, said) = complaint(&output.unwrap());
        assert!(
            code == Some(status) && said.contains(cause) && said.lines().count() == 1,
            "{arguments}: {said}"
        );
    }
    assert_eq!(folder.names(), ["game.pgn", "old.mp4"]);
    assert_eq!(fs::read(folder.0.path().join("old.mp4")).unwrap(), b"old");
}

#[test]
fn an_interrupt_leaves_no_half_written_file() {
    let _turn = turn();
    for name in ["old.gif", "old.mp4"] {
        let folder = Folder::new();
        fs::write(folder.0.path().join(name), "old").unwrap();
        let mut command = folder.command(&format!(
            "game.pgn --directed --fps 50 --size 800x600 -o {name}"
        ));
        let child = command.stderr(Stdio::piped()).spawn().unwrap();
        let draft_has_bytes = || {
            let partial = folder
                .names()
                .into_iter()
                .find(|name| name.starts_with('.'));
            partial.is_some_and(|partial| {
                fs::metadata(folder.0.path().join(partial)).is_ok_and(|file| file.len() > 0)
            })
        };
        assert!((0..9000).any(|_| {
            sleep(Duration::from_millis(10));
            draft_has_bytes()
        }));
        signal(&child, "INT");
        let (code, said) = complaint(&child.wait_with_output().unwrap());
        assert!(code == Some(1) && said.contains("interrupted"), "{said}");
        assert_eq!(folder.names(), ["game.pgn", name]);
        assert_eq!(fs::read(folder.0.path().join(name)).unwrap(), b"old");
    }
}

#[test]
fn an_ffmpeg_without_libx264_still_makes_a_film() {
    use std::os::unix::fs::PermissionsExt;

    let (_turn, folder, programs) = (turn(), Folder::new(), TempDir::new().unwrap());
    let lacking = programs.path().join("ffmpeg");
    let script =
        "#!/bin/sh\ncase \"$*\" in *libx264*) exit 1;; esac\nPATH=$REAL exec ffmpeg \"$@\"\n";
    fs::write(&lacking, script).unwrap();
    fs::set_permissions(&lacking, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = folder.command(&format!("{SMALL} --fps 5 --ply 1..2 -o new.mp4"));
    command.env("REAL", std::env::var("PATH").unwrap());
    let (status, said) = complaint(&command.env("PATH", programs.path()).output().unwrap());
    assert_eq!(status, Some(0), "{said}");
    let film = fs::read(folder.0.path().join("new.mp4")).unwrap();
    assert_eq!(&film[4..8], b"ftyp");
}
