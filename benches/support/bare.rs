use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    text::Line,
    widgets::{Block, Paragraph},
};

const TEXT: &str = "The quick brown fox jumps over the lazy dog, and the five boxing wizards jump quickly after it. ";

/// Six panes full of text. One of them scrolls from frame to frame, as a log does.
pub fn draw(frame: &mut Frame, nth: usize) {
    let rows = Layout::vertical([Constraint::Fill(1); 2]).areas::<2>(frame.area());
    let panes = rows
        .into_iter()
        .flat_map(|row| Layout::horizontal([Constraint::Fill(1); 3]).areas::<3>(row));
    for (pane, area) in panes.enumerate() {
        let scrolled = if pane == 4 { nth } else { 0 };
        let lines: Vec<Line> = (0..usize::from(area.height))
            .map(|row| Line::raw(&TEXT[(row + scrolled) % 40..]))
            .collect();
        frame.render_widget(
            Paragraph::new(lines).block(Block::bordered().title("Pane")),
            area,
        );
    }
}
