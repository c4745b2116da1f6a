use std::{collections::HashSet, fs, path::Path, time::Duration};

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use shakmaty::{Position, san::SanPlus};
use tempfile::TempDir;

use super::{file::KEPT_IN_A_BAND, row::Rows, *};
use crate::{
    chess::{Game, after, after_all},
    engine::{Analyst, Request, StopSignal},
    storage::{Document, StoredFile},
    study::{GameReview, PositionEval},
};

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";
/// Either rook mates.
const BACK_RANK: &str =
    "back1,7k/1p3ppp/8/8/8/8/8/R2R2K1 b - - 0 1,b7b6 a1a8,600,80,90,10,mate backRankMate mateIn1,";
const FORK: &str =
    "fork1,r3k3/7p/8/3N4/8/8/4P3/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,80,90,10,fork,";
const DAY: Duration = Duration::from_secs(24 * 3600);

fn row(text: &str) -> Row {
    let mut rows = Rows::new(text.as_bytes()).unwrap();
    rows.next().unwrap().unwrap().unwrap()
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> (PuzzleFile, Result<(), String>) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    let mut file = PuzzleFile::new(path.clone(), 1);
    let ended = Reading::of(&path).and_then(|mut reading| {
        while let Some(batch) = reading.next_batch()? {
            file.take(batch);
        }
        file.check()
    });
    (file, ended.map_err(|error| error.to_string()))
}

fn packed(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), CompressionLevel::Fastest)
}

/// Plays a move in SAN, and lets the engine and the opponent have their say.
fn play(solving: &mut Solving, san: &str) {
    solving.reply();
    let legal = san
        .parse::<SanPlus>()
        .unwrap()
        .san
        .to_move(&solving.position());
    solving.play(legal.unwrap());
    let (game, stop) = (solving.line().game(), StopSignal::default());
    let last = game.end_of_main_line();
    let [before, after] = [game.parent(last).unwrap(), last].map(|node| {
        PositionEval::of(
            &Request::at(&game, node),
            &mut Analyst::new(),
            20_000,
            &stop,
        )
        .unwrap()
    });
    solving.weigh(Some([&before, &after]));
}

/// Of 2. g4, before a fool's mate.
fn mistake() -> Mistake {
    let (game, stop) = (Game::of("", "f3 e5 g4 Qh4#").0, StopSignal::default());
    let review = GameReview::of(&game, &mut Analyst::new(), 20_000, &stop, |_| {}).unwrap();
    assert!(Mistake::is_instructive(&review.moves[2]));
    Mistake::of(&game, &review.moves[2]).unwrap()
}

#[test]
fn the_built_in_puzzles_are_legal_distinct_and_cover_every_theme() {
    let rows = built_in();
    assert!(rows.len() >= 600);
    assert_eq!(rows.len() + 1, built_in::TEXT.lines().count());
    assert_eq!(
        HashSet::<_>::from_iter(rows.iter().map(|it| &it.id)).len(),
        rows.len()
    );
    for theme in Theme::ALL {
        assert!(
            rows.iter().filter(|it| it.themes.contains(theme)).count() >= 20,
            "{theme}"
        );
    }
    let mates = [Theme::MateInOne, Theme::MateInTwo, Theme::MateInThree];
    for puzzle in rows.iter().map(|it| it.built_in().unwrap()) {
        let mates_in = mates[puzzle.solution.len() / 2];
        let is_mate = after_all(
            &after(&puzzle.start, puzzle.intro.unwrap()),
            &puzzle.solution,
        )
        .is_checkmate();
        assert_eq!(puzzle.themes.contains(mates_in), is_mate, "{}", puzzle.id);
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let plain = format!("{HEADER}\n{BACK_RANK}\n{FORK}\n");
    let quoted = plain
        .lines()
        .map(|line| format!("\"{}\"\r\n", line.replace(',', "\",\"")));
    let numbered =
        (plain.lines().zip(["", "0", "1"])).map(|(line, index)| format!("{index},{line}\n"));
    let wide = plain.encode_utf16().flat_map(u16::to_le_bytes);
    // pzstd puts a frame to skip before each of its own.
    let skippable = [0x50, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 9];
    let (start, end) = plain.split_at(100);
    let forms: [(&str, Vec<u8>); 9] = [
        ("a.csv", plain.clone().into()),
        (
            "a.csv",
            format!("\u{feff}{BACK_RANK}\n\n,,,\n{FORK}").into(),
        ),
        ("a.csv", plain.replace(',', ";").into()),
        ("a.csv", plain.replace(',', "\t").replace('\n', "\r").into()),
        ("a.csv", quoted.collect::<String>().into()),
        ("a.csv", numbered.collect::<String>().into()),
        ("a.csv", [0xff, 0xfe].into_iter().chain(wide).collect()),
        ("a.csv.zst", packed(&plain)),
        (
            "a.csv (1).ZST",
            [&skippable[..], &packed(start), &skippable, &packed(end)].concat(),
        ),
    ];
    for (index, (name, bytes)) in forms.into_iter().enumerate() {
        let (file, ended) = read(name, bytes);
        assert!(is_puzzle_file(Path::new(name)));
        assert_eq!((ended, file.bad_rows), (Ok(()), 0), "form {index}");
        assert!(
            file.rows().eq([&row(BACK_RANK), &row(FORK)]),
            "form {index}"
        );
    }
}

#[test]
fn bad_rows_are_skipped_and_counted() {
    let spoiled = [
        ("d5c7", "d5c6"),
        (" c7a8", ""),
        ("r3k3", "r3k4"),
        ("900", "high"),
        ("900", "NaN"),
        (FORK, "\"stray"),
    ];
    let bad = spoiled
        .map(|(good, bad)| FORK.replace(good, bad))
        .join("\n");
    let (file, ended) = read("a.csv", format!("{BACK_RANK}\n{bad}\n{FORK}"));
    assert_eq!(
        (ended, file.good_rows, file.bad_rows),
        (Ok(()), 2, spoiled.len())
    );
    let (_, ended) = read("a.csv", format!("{HEADER}\n{bad}"));
    let expected = "a.csv: no puzzle could be read; in line 2, the move d5c6 is not legal";
    assert_eq!(ended, Err(expected.into()));
    assert_eq!(
        read("a.csv", HEADER).1,
        Err("a.csv: the file is empty".into())
    );
}

#[test]
fn a_large_file_is_sampled_from_end_to_end_and_a_cut_one_gives_what_it_has() {
    let count = 3 * KEPT_IN_A_BAND;
    let rows = (0..count).map(|index| FORK.replace("fork1", &index.to_string()) + "\n");
    let whole = packed(&rows.collect::<String>());
    let (file, _) = read("a.csv.zst", &whole);
    let is_late = |row: &&Row| row.id.0.parse::<usize>().unwrap() >= count / 2;
    assert_eq!(
        (file.good_rows, file.rows().count()),
        (count, KEPT_IN_A_BAND)
    );
    assert!(
        file.rows()
            .filter(is_late)
            .count()
            .abs_diff(KEPT_IN_A_BAND / 2)
            < 100
    );

    let (file, ended) = read("a.csv.zst", &whole[..whole.len() - 100]);
    assert!(file.good_rows > 0 && ended.unwrap_err().contains("cut short"));
}

#[test]
fn any_mate_is_right() {
    for mate in ["Ra8#", "Rd8#"] {
        let mut solving = Solving::new(row(BACK_RANK).of_file().unwrap());
        play(&mut solving, mate);
        assert_eq!(solving.verdict, Some(Verdict::Solved));
    }
}

#[test]
fn a_miss_has_its_reason_and_stands_after_a_second_try() {
    let mut solving = Solving::new(row(FORK).of_file().unwrap());
    play(&mut solving, "Nc7+");
    play(&mut solving, "Ne6");
    let reason = solving.feedback.as_ref().unwrap().to_string();
    assert!(
        reason.starts_with("Ne6 ") && reason.contains("win"),
        "{reason}"
    );
    solving.try_again();
    play(&mut solving, "Nxa8");
    assert_eq!(
        (solving.phase, solving.verdict),
        (Phase::Solved(None), Some(Verdict::Missed))
    );
}

#[test]
fn a_mistake_is_mended_by_any_sound_move_but_not_by_making_it_again() {
    let verdict = |san| {
        let mut solving = Solving::new(mistake().puzzle().unwrap());
        play(&mut solving, san);
        solving.verdict.unwrap()
    };
    assert_eq!(
        ["Nc3", "e4", "g4", "h3"].map(verdict),
        [
            Verdict::Solved,
            Verdict::Solved,
            Verdict::Missed,
            Verdict::Missed
        ]
    );
}

#[test]
fn a_mistake_returns_after_growing_intervals_until_it_is_solved_twice() {
    let (mut practice, puzzle) = (Practice::default(), mistake().puzzle().unwrap());
    assert_eq!(practice.keep([mistake(), mistake()]), 1);
    let (mut now, mut waits) = (DAY, Vec::new());
    for verdict in [
        Verdict::Missed,
        Verdict::Solved,
        Verdict::Helped,
        Verdict::Solved,
    ] {
        assert!(practice.due_mistakes(now).eq([puzzle.clone()]));
        practice.note(&puzzle, verdict, now);
        assert_eq!(practice.due_mistakes(now).count(), 0);
        if let Some((_, due)) = practice.open_mistakes().next() {
            waits.push(due - std::mem::replace(&mut now, due));
        }
    }
    assert_eq!(waits, [Duration::from_secs(600), DAY, 3 * DAY]);
    assert_eq!(practice.rating(), Practice::default().rating());
}

#[test]
fn the_rating_moves_only_at_a_first_try_without_a_hint_and_the_choice_follows_it() {
    let mut practice = Practice::default();
    let mut meet = |verdict| {
        let (before, row) = (
            practice.rating().points,
            practice.choose(built_in().iter(), 1).unwrap(),
        );
        assert!(i32::from(row.rating).abs_diff(before) < 100);
        practice.note(&row.built_in().unwrap(), verdict, DAY);
        practice.note(&row.built_in().unwrap(), Verdict::Solved, DAY);
        (practice.rating().points - before).signum()
    };
    assert_eq!(
        [Verdict::Solved, Verdict::Helped, Verdict::Missed].map(&mut meet),
        [1, 0, -1]
    );
}

#[test]
fn two_windows_keep_each_others_tries() {
    let [mut ours, mut theirs] = <[Practice; 2]>::default();
    ours.note(&row(FORK).of_file().unwrap(), Verdict::Solved, DAY);
    theirs.keep([mistake()]);
    theirs.note(&row(BACK_RANK).of_file().unwrap(), Verdict::Solved, DAY);
    let both = ours.merged(&Practice::default(), theirs.clone());
    theirs.note(&row(FORK).of_file().unwrap(), Verdict::Solved, DAY);
    assert_eq!(both, theirs);
    assert_eq!(both.open_mistakes().count(), 1);
}

#[test]
fn a_file_of_version_one_opens_whole() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/puzzles-v1.toml");
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("puzzles.toml");
    fs::copy(sample, &path).unwrap();
    let practice = StoredFile::<Practice>::open(path, || {}).1.unwrap();
    let (mistake, due) = practice.open_mistakes().next().unwrap();
    assert_eq!(
        (mistake.puzzle().unwrap().solution.len(), due.as_secs()),
        (1, 1_798_700_600)
    );
    assert!(practice.rating().points > Practice::default().rating().points);
}
