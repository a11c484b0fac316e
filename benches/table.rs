//! `cargo bench --bench table`: prints the table of docs/performance.md. Each figure is measured beside its baseline.

#[path = "support/process.rs"]
mod process;
mod support;

use std::{
    num::NonZeroU32,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use harn_tracker::bench::{self, Bench, Keystroke, Throws};
use process::Process;
use rayon::prelude::*;

const TRACKER: &str = env!("CARGO_BIN_EXE_harn-tracker");
const SAMPLES: usize = 31;
const RUNS: NonZeroU32 = NonZeroU32::new(10_000).unwrap();
/// The tape is too slow for all of them, so its time is scaled up from this many.
const TAPED_RUNS: u32 = 500;
const FORECASTS: usize = 3;
const AMBUSHES: u64 = 20;
/// Fewer than any character takes.
const CHARACTER_KEYS: usize = 51;
const MAP_KEYS: usize = 400;

/// The median of each figure, sampled turn about so that a busy moment falls on all alike.
fn medians<const N: usize>(
    samples: usize,
    mut sample: impl FnMut() -> anyhow::Result<[Duration; N]>,
) -> anyhow::Result<[Duration; N]> {
    let samples: Vec<[Duration; N]> = (0..samples).map(|_| sample()).collect::<Result<_, _>>()?;
    Ok(std::array::from_fn(|at| {
        let mut times: Vec<Duration> = samples.iter().map(|sample| sample[at]).collect();
        times.sort();
        times[times.len() / 2]
    }))
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

fn at_most(work: &str, ours: Duration, baseline: &str, theirs: Duration, reach: f64) {
    let ratio = ours.as_secs_f64() / theirs.as_secs_f64();
    println!(
        "| {work} | {ours:.2?} | {baseline}, {theirs:.2?} | {ratio:.2}x | at most {reach}x: {} |",
        verdict(ratio <= reach)
    );
}

fn at_least(work: &str, ours: Duration, baseline: &str, theirs: Duration, reach: f64) {
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    println!(
        "| {work} | {ours:.2?} | {baseline}, {theirs:.2?} | {ratio:.2}x as fast | at least {reach}x: {} |",
        verdict(ratio >= reach)
    );
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

fn keys(bench: &Bench) -> anyhow::Result<()> {
    let mut display = support::display(140, 40)?;
    let open = |combatants, history| bench.open(&bench.save(combatants, history)?);
    let mut short = open(11, 1)?;
    let mut long = open(11, 100)?;
    let mut crowd = open(300, 1)?;
    let [bare, key, undo, long_key, long_undo, crowd_key] = medians(SAMPLES, || {
        let mut both = |screen: &mut bench::Screen| {
            let times = support::enter_and_undo(screen, &mut display);
            // One fight's last save must not slow the next one's keys.
            screen.wait_for_save();
            times
        };
        let [key, undo] = both(&mut short)?;
        let [long_key, long_undo] = both(&mut long)?;
        let [crowd_key, _] = both(&mut crowd)?;
        Ok([
            support::bare_redraw(&mut display)?,
            key,
            undo,
            long_key,
            long_undo,
            crowd_key,
        ])
    })?;
    at_most(
        "Key to frame at 140x40, the ambush in round 10, autosave on",
        key,
        "bare redraw",
        bare,
        2.0,
    );
    at_most(
        "The same with 100x the history",
        long_key,
        "short fight",
        key,
        1.5,
    );
    at_most(
        "Undo with 100x the history",
        long_undo,
        "short fight",
        undo,
        1.5,
    );
    at_most(
        "Key to frame with 300 combatants",
        crowd_key,
        "bare redraw",
        bare,
        2.0,
    );

    let mut display = support::display(200, 50)?;
    let [bare, key, crowd_key] = medians(SAMPLES, || {
        let [key, _] = support::enter_and_undo(&mut short, &mut display)?;
        short.wait_for_save();
        let [crowd_key, _] = support::enter_and_undo(&mut crowd, &mut display)?;
        crowd.wait_for_save();
        Ok([support::bare_redraw(&mut display)?, key, crowd_key])
    })?;
    at_most("Key to frame at 200x50", key, "bare redraw", bare, 2.0);
    at_most(
        "The same with 300 combatants",
        crowd_key,
        "bare redraw",
        bare,
        2.0,
    );
    Ok(())
}

fn pace(bench: &Bench) -> anyhow::Result<()> {
    let mut display = support::display(200, 50)?;
    let mut screen = bench.open_among_npcs()?;
    let [stop] = medians(SAMPLES, || {
        let time = timed(|| {
            screen.press(Keystroke::Enter);
            display.draw(|frame| screen.draw(frame)).is_ok()
        });
        screen.press(Keystroke::Char('u'));
        screen.wait_for_save();
        Ok([time])
    })?;
    println!(
        "| A brisk stop after thirty NPCs' turns, at 200x50 | {stop:.2?} | | | within 16 ms: {} |",
        verdict(stop <= Duration::from_millis(16))
    );

    for (throws, how) in [
        (Throws::MainRolls, "main rolls typed"),
        (Throws::EveryDie, "every die typed as it is asked for"),
        (
            Throws::EveryDieAndASpare,
            "every die typed, and a spare d100 with each failed defence",
        ),
    ] {
        let effort = bench.effort_at_the_table(AMBUSHES, throws)?;
        let [stops, keys] =
            [effort.stops, effort.keys].map(|total| f64::from(total) / f64::from(effort.rounds));
        println!(
            "| A round of the ambush, {how} | {stops:.1} stops and {keys:.1} keys | worst of {} rounds, {} stops | | at most 11 and 45: {} |",
            effort.rounds,
            effort.most_stops,
            verdict(stops <= 11.0 && keys <= 45.0)
        );
    }
    Ok(())
}

fn starts(bare: &Path) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let bench = Bench::new(folder.path())?;
    let usual = bench.save(11, 1)?;
    let long = bench.save(11, 10)?;
    for copy in 2..200 {
        std::fs::copy(&usual, usual.with_file_name(format!("copy-{copy}.ron")))?;
    }
    let start = |program: &Path, arguments: &[&Path], sign| {
        Process::start(program, arguments, folder.path(), sign).map(|(_, time)| time)
    };
    let resume = |save| start(Path::new(TRACKER), &[Path::new("open"), save], "Resumed");
    let [
        bare,
        home,
        usual_resume,
        usual_parse,
        long_resume,
        long_parse,
    ] = medians(SAMPLES, || {
        let parse = |save| timed(|| bench::parse(save));
        Ok([
            start(bare, &[], "Pane")?,
            start(Path::new(TRACKER), &[], "Encounters")?,
            resume(&usual)?,
            parse(&usual),
            resume(&long)?,
            parse(&long),
        ])
    })?;
    at_most(
        "Start to first frame, home with 200 saves",
        home,
        "bare program",
        bare,
        3.0,
    );
    for (save, resume, parse) in [
        (&usual, usual_resume, usual_parse),
        (&long, long_resume, long_parse),
    ] {
        at_most(
            &format!("Resume a save of {} kB", save.metadata()?.len() / 1_000),
            resume,
            "bare start and parsing",
            bare + parse,
            1.5,
        );
    }

    let (mut fight, _) = Process::start(
        Path::new(TRACKER),
        &[Path::new("open"), &usual],
        folder.path(),
        "Resumed",
    )?;
    fight.press(&"\r".repeat(support::KEYS as usize))?;
    thread::sleep(Duration::from_secs(1));
    let before = (fight.written(), fight.ticks()?);
    thread::sleep(Duration::from_secs(3));
    let bytes = fight.written() - before.0;
    let ticks = fight.ticks()? - before.1;
    let megabytes = process::peak_megabytes(fight.id()?)?;
    println!(
        "| Peak resident memory in the ambush | {megabytes:.1} MB | | | under 15 MB: {} |",
        verdict(megabytes < 15.0)
    );
    println!(
        "| Waiting for 3 s | {bytes} bytes drawn, {ticks} CPU ticks | | | none: {} |",
        verdict((bytes, ticks) == (0, 0))
    );
    Ok(())
}

fn forecasts(folder: &Path) -> anyhow::Result<()> {
    let on = |threads, work: &(dyn Fn(&Bench) -> u32 + Sync)| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()?;
        pool.install(|| Bench::new(folder).map(|bench| timed(|| work(&bench))))
    };
    let through_tape = |_: &Bench| {
        let runs = (0..TAPED_RUNS).into_par_iter();
        runs.map_init(
            || Bench::new(folder).ok(),
            |bench, run| {
                bench
                    .as_ref()
                    .map_or(0, |bench| bench.play_through_tape(run.into()))
            },
        )
        .sum()
    };
    let forecast = |bench: &Bench| bench.forecast(RUNS);
    let half = (RUNS.get() / 2).to_string();
    let halves = || {
        process::side_by_side(
            Path::new(TRACKER),
            &["simulate", "ambush", "--runs", &half],
            folder,
        )
    };
    let [two, one, apart] = medians(FORECASTS, || {
        Ok([on(2, &forecast)?, on(1, &forecast)?, halves()?])
    })?;
    let tape = on(2, &through_tape)? * (RUNS.get() / TAPED_RUNS);
    at_least(
        "Forecast of 10,000 ambushes on two cores",
        two,
        "through the tape on two cores",
        tape,
        8.0,
    );
    at_least("The same", two, "one core", one, 1.7);
    // Two programs share nothing, so this is as much as the machine's second core gives.
    let gain = one.div_duration_f64(apart);
    println!(
        "| Two programs with 5,000 each | {apart:.2?} | one core, {one:.2?} | {gain:.2}x as fast | |"
    );
    let peak = |runs| {
        process::peak_of_run(
            Path::new(TRACKER),
            &["simulate", "ambush", "--runs", runs],
            folder,
        )
    };
    let few = peak("1000")?;
    let many = peak("10000")?;
    println!(
        "| Peak memory of 10,000 runs | {many:.1} MB | 1,000 runs, {few:.1} MB | {:.2}x | flat: {} |",
        many / few,
        verdict(many < 1.1 * few)
    );
    Ok(())
}

/// What one fight of a forecast costs, in millions, by valgrind's count. Unlike a time, it is the same on a busy machine.
fn instructions(encounter: &Path, folder: &Path) -> anyhow::Result<f64> {
    let count = |runs: u32| -> anyhow::Result<u64> {
        let output = std::process::Command::new("valgrind")
            .args([
                "--tool=cachegrind",
                "--cache-sim=no",
                "--cachegrind-out-file=/dev/null",
                TRACKER,
            ])
            .arg("simulate")
            .arg(encounter)
            .args(["--seed", "1", "--runs", &runs.to_string()])
            .env("HARN_TRACKER_DIR", folder)
            .env("RAYON_NUM_THREADS", "1")
            .output()
            .context("valgrind must be installed")?;
        let report = String::from_utf8_lossy(&output.stderr);
        let (_, refs) = report
            .split_once("refs:")
            .context("valgrind gave no count")?;
        Ok(refs
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .replace(',', "")
            .parse()?)
    };
    Ok((count(201)? - count(1)?) as f64 / 200e6)
}

fn counted_forecasts(folder: &Path) -> anyhow::Result<()> {
    let ambush = instructions(Path::new("ambush"), folder)?;
    println!(
        "| Instructions for one ambush of a forecast | {ambush:.2} million | | | at most 1.5 million: {} |",
        verdict(ambush <= 1.5)
    );

    let inn = include_str!("../tests/inn.ron");
    let (start, end) = inn
        .find("map:")
        .zip(inn.find("sides:"))
        .context("the inn has no map")?;
    let mut bare = [&inn[..start], &inn[end..]].concat();
    while let Some(at) = bare.find(", at: ") {
        bare.replace_range(at..at + r#", at: "0000""#.len(), "");
    }
    let [mapped, bare] = [("mapped.ron", inn), ("bare.ron", &bare)].map(|(name, text)| {
        std::fs::write(folder.join(name), text)?;
        instructions(&folder.join(name), folder)
    });
    let (mapped, bare) = (mapped?, bare?);
    println!(
        "| The same for the inn, on its map | {mapped:.2} million | with no map, {bare:.2} million | {:.2}x | at most 3x: {} |",
        mapped / bare,
        verdict(mapped <= 3.0 * bare)
    );
    Ok(())
}

fn maps(folder: &Path) -> anyhow::Result<()> {
    let bench = Bench::new(folder)?;
    let mut display = support::display(200, 50)?;
    for (round, stage) in [(1, "far apart"), (4, "in the melee")] {
        let mut screen = bench.open_on_a_great_map(round)?;
        display.draw(|frame| screen.draw(frame))?;
        let mut times: Vec<Duration> = (0..MAP_KEYS)
            .map(|_| {
                screen.wait_for_save();
                timed(|| {
                    screen.press(Keystroke::Enter);
                    display.draw(|frame| screen.draw(frame)).is_ok()
                })
            })
            .collect();
        times.sort();
        let (median, slowest) = (times[MAP_KEYS / 2], times[MAP_KEYS - 1]);
        println!(
            "| A key on 99x99 hexes with 300 combatants, {stage} | {median:.2?} | slowest of {MAP_KEYS}, {slowest:.2?} | | within 16 ms: {} |",
            verdict(slowest <= Duration::from_millis(16))
        );
    }
    let scene = folder.join("scene.json");
    bench::write_scene(&scene, 50_000)?;
    let [import] = medians(FORECASTS, || Ok([timed(|| bench::import_map(&scene))]))?;
    println!(
        "| Importing a map of 99x99 with 50,000 segments | {import:.2?} | | | within 1 s: {} |",
        verdict(import < Duration::from_secs(1))
    );
    Ok(())
}

fn characters(folder: &Path) -> anyhow::Result<()> {
    let bench = Bench::new(folder)?;
    let [crowd] = medians(FORECASTS, || Ok([timed(|| bench.generate(10_000))]))?;
    println!(
        "| 10,000 whole characters | {crowd:.2?} | | | within 1 s: {} |",
        verdict(crowd < Duration::from_secs(1))
    );
    let mut display = support::display(200, 50)?;
    let mut screen = bench.begin_a_character()?;
    let mut times = Vec::new();
    for _ in 0..CHARACTER_KEYS {
        times.push(timed(|| {
            screen.press(Keystroke::Enter);
            display.draw(|frame| screen.draw(frame)).is_ok()
        }));
    }
    times.sort();
    let (median, slowest) = (times[CHARACTER_KEYS / 2], times[CHARACTER_KEYS - 1]);
    println!(
        "| An answer in making a character, at 200x50, with its file synced | {median:.2?} | slowest of {CHARACTER_KEYS}, {slowest:.2?} | | within 16 ms: {} |",
        verdict(slowest <= Duration::from_millis(16))
    );
    Ok(())
}

fn campaign(bench: &Bench) -> anyhow::Result<()> {
    let [one, ten] = medians(5, || {
        Ok([1, 10].map(|years| timed(|| bench.live(50, years))))
    })?;
    let [short, long] = [1, 10].map(|years| bench.live(50, years));
    anyhow::ensure!(long.days() == 3_600, "the wait stopped early");
    println!(
        "| Ten years of standing orders for fifty characters | {ten:.2?} | | | within 1 s: {} |",
        verdict(ten <= Duration::from_secs(1))
    );
    at_most("The same", ten, "one year", one, 10.0);
    let [short, long] =
        [bench.size_of(&short)?, bench.size_of(&long)?].map(|bytes| bytes as f64 / 1e6);
    let ratio = long / short;
    println!(
        "| Its save | {long:.1} MB | one year, {short:.1} MB | {ratio:.2}x | at most 10x: {} |",
        verdict(ratio <= 10.0)
    );
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let built = std::process::Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--example", "bare"])
        .status()?;
    anyhow::ensure!(built.success(), "the bare program did not build");
    let bare = Path::new(TRACKER)
        .parent()
        .context("no target folder")?
        .join("examples/bare");

    println!("| Work | Measured | Baseline | Ratio | Reach |\n| --- | --- | --- | --- | --- |");
    let folder = tempfile::tempdir()?;
    keys(&Bench::new(folder.path())?)?;
    pace(&Bench::new(folder.path())?)?;
    starts(&bare)?;
    maps(tempfile::tempdir()?.path())?;
    characters(tempfile::tempdir()?.path())?;
    campaign(&Bench::new(folder.path())?)?;
    counted_forecasts(tempfile::tempdir()?.path())?;
    forecasts(tempfile::tempdir()?.path())
}
