//! The baseline of the benchmarks: the least ratatui program that draws bordered panes full of text.

#[path = "../benches/support/bare.rs"]
mod bare;

fn main() -> std::io::Result<()> {
    let mut terminal = ratatui::init();
    terminal.draw(|frame| bare::draw(frame, 0))?;
    crossterm::event::read()?;
    ratatui::restore();
    Ok(())
}
