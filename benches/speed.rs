//! `cargo bench --bench speed`: the work that is done within the program, for tuning with criterion.

mod support;

use std::{num::NonZeroU32, time::Duration};

use criterion::Criterion;
use harn_tracker::bench::{self, Bench};

const RUNS: NonZeroU32 = NonZeroU32::new(100).unwrap();

fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut display = support::display(140, 40)?;
    let bench = Bench::new(folder.path())?;
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();

    criterion.bench_function("bare redraw", |bencher| {
        bencher.iter_custom(|times| {
            (0..times)
                .flat_map(|_| support::bare_redraw(&mut display))
                .sum()
        })
    });
    for (name, combatants, history) in [
        ("ambush", 11, 1),
        ("100x history", 11, 100),
        ("300 combatants", 300, 1),
    ] {
        let mut screen = bench.open(&bench.save(combatants, history)?)?;
        for (at, key) in ["key", "undo"].into_iter().enumerate() {
            criterion.bench_function(&format!("{key}, {name}"), |bencher| {
                bencher.iter_custom(|times| {
                    (0..times)
                        .flat_map(|_| support::enter_and_undo(&mut screen, &mut display))
                        .map(|times| times[at])
                        .sum::<Duration>()
                })
            });
        }
    }
    let save = bench.save(11, 1)?;
    criterion.bench_function("parse a save", |bencher| {
        bencher.iter(|| bench::parse(&save))
    });
    criterion.bench_function("resume a save", |bencher| {
        bencher.iter(|| bench.open(&save))
    });
    criterion.bench_function("forecast 100 runs", |bencher| {
        bencher.iter(|| bench.forecast(RUNS))
    });
    criterion.bench_function("one fight through the tape", |bencher| {
        bencher.iter(|| bench.play_through_tape(1))
    });
    anyhow::ensure!(bench.convalesce(50) >= 360, "the year did not pass");
    criterion.bench_function("a year for fifty patients", |bencher| {
        bencher.iter(|| bench.convalesce(50))
    });
    criterion.final_summary();
    Ok(())
}
