//! `import-map`: a Foundry scene or a Universal VTT file, as a prepared encounter.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::print;
use crate::{store, words::count};

#[derive(Args)]
pub struct Import {
    file: PathBuf,
    /// The size of one of its squares, in place of what the file says
    #[arg(long, value_name = "N", value_parser = feet, allow_negative_numbers = true)]
    feet: Option<f64>,
    /// A new file to write, in place of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

fn feet(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|feet: &f64| feet.is_finite() && *feet > 0.0)
        .ok_or("expected a number of feet above 0")
}

impl Import {
    pub fn run(self) -> anyhow::Result<()> {
        let imported = store::import_map(&self.file, self.feet)?;
        match &self.out {
            Some(path) => imported.write(path)?,
            None => print([imported.written().trim_end()])?,
        }
        let map = &imported.map;
        let mut counts = vec![format!(
            "{}x{} hexes from {}",
            map.columns(),
            map.rows(),
            count(imported.segments, "segment")
        )];
        counts.extend(
            imported
                .counts()
                .into_iter()
                .map(|(barrier, edges)| count(edges, &barrier.to_string())),
        );
        // If standard error is gone, the map is written all the same.
        let _ = writeln!(io::stderr(), "{}: {}", imported.name, counts.join(", "));
        Ok(())
    }
}
