//! What the marked row of the home screen would open.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Line,
    widgets::Padding,
};

use super::Row;
use crate::{
    encounter::Encounter,
    game::Game,
    report::{self, glance::Labels},
    sequence::Scene,
    store::{DataFolder, Document, Origin},
    tracker,
    tui::{
        panes::{self, Look},
        screens::Context,
        text::{clip, draw_lines, wrap},
        theme::Border,
    },
    words::plain,
};

/// A longer save would hold up the cursor.
const LONGEST_SAVE: u64 = 2_000_000;
/// Of a save, so many of the last passages are shown.
const LATEST: usize = 12;

pub struct Preview {
    title: String,
    paragraphs: Vec<String>,
    fight: Option<Encounter>,
}

impl Preview {
    pub(super) fn of(row: &Row, data: &DataFolder) -> Self {
        let about = |title: &str, text: &str| Self {
            title: title.into(),
            paragraphs: vec![text.into()],
            fight: None,
        };
        match row {
            Row::Save(save)
                if save
                    .path
                    .metadata()
                    .is_ok_and(|file| file.len() > LONGEST_SAVE) =>
            {
                about(&save.title(), "A long fight. Enter resumes it.")
            }
            Row::Save(save) => about(&save.title(), "Enter resumes it.")
                .with_fight(&Origin::File(save.path.clone()), data),
            Row::Example(example) => about(example.title, &format!("{}.", example.blurb))
                .with_fight(&Origin::Example(example), data),
            Row::Heading(_) | Row::New => about(
                "New encounter",
                "Name it, choose its rules, and add combatants from the roster or the stock, or roll them up.",
            ),
            Row::Make => about(
                "New character",
                "Make a player's character by the book, by dice or by points. G rolls up a whole NPC at once.",
            ),
            Row::Draft(draft) => about(&draft.name, "Enter goes on making this character."),
            Row::Downtime => about(
                "Downtime",
                "Let days or months pass for the whole roster, so that wounds heal or fester between fights.",
            ),
            Row::Campaign => about(
                "Campaign",
                "The date, who is hurt and until when, practice, purses and piety, what falls due, and the chronicle of closed fights.",
            ),
            Row::Roster => {
                let mut preview = about(
                    "Roster",
                    "Your characters, with their wounds and gear: enter them, roll them up or import them.",
                );
                preview.paragraphs.extend(
                    data.roster()
                        .sheets()
                        .map(|sheet| report::listed_name(sheet)),
                );
                preview
            }
        }
    }

    fn with_fight(mut self, origin: &Origin, data: &DataFolder) -> Self {
        let resumed = |record| tracker::resume(origin, record, data);
        match origin.read(data) {
            Ok(Document::Prepared(_, setup)) => self.fight = Some(Encounter::new(&setup)),
            Ok(Document::Saved(record)) => match resumed(*record) {
                Ok((game, _)) => self.tell_of(&game),
                Err(error) => self.paragraphs = vec![error.message],
            },
            Err(error) => self.paragraphs = vec![error.message],
        }
        self
    }

    /// The question that it stands at, then what led up to that, the latest first.
    fn tell_of(&mut self, game: &Game) {
        let passages = (0..game.turn_count())
            .rev()
            .flat_map(|turn| report::narrate(game, turn).into_iter().rev());
        let told = passages
            .filter(|passage| !passage.tone.is_title())
            .take(LATEST)
            .map(|passage| passage.text);
        let mut standing = vec![
            report::stage(game.now()),
            report::title(game.now(), game.question()),
        ];
        standing.dedup();
        let standing = standing.join(" · ");
        self.paragraphs = [standing].into_iter().chain(told).collect();
        self.fight = Some(game.now().fight.clone());
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = context.theme;
        let width = usize::from(area.width).saturating_sub(4);
        let style = |at: usize| if at == 0 { Style::new() } else { theme.faint() };
        let wrapped = self.paragraphs.iter().enumerate().flat_map(|(at, text)| {
            wrap(&plain(text), width, "")
                .into_iter()
                .map(move |line| Line::styled(line, style(at)))
        });
        let lines: Vec<Line> = wrapped.collect();

        let labels = Labels::default();
        let look = self.fight.as_ref().map(|fight| Look {
            now: Scene {
                fight,
                tables: context.data.tables(),
            },
            labels: &labels,
            theme,
        });
        let sides = look
            .map_or(0, |look| panes::sides::height(look, area.width))
            .min(area.height - 4);
        let rows = [
            Constraint::Length(
                area.height
                    .min(lines.len() as u16 + 2)
                    .min(area.height - sides),
            ),
            Constraint::Length(sides),
        ];
        let [top, below] = Layout::vertical(rows).areas(area);
        let block = theme
            .pane(&clip(&self.title, width), Border::Plain)
            .padding(Padding::horizontal(1));
        draw_lines(frame, block.inner(top), lines);
        frame.render_widget(block, top);
        if let Some(look) = look {
            panes::sides::draw(frame, below, look);
        }
    }
}
