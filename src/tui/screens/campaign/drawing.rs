//! The campaign screen's panes.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, Clear, Padding},
};
use unicode_width::UnicodeWidthStr;

use super::{CampaignScreen, Focus, is_waiting};
use crate::{
    encounter::About,
    game::Game,
    report::{
        self,
        campaign::{Chapter, Member},
    },
    rules::Pence,
    tui::{
        panes::Size,
        screens::Context,
        text::{clip, draw_lines, fit, fit_name, flow, window, wrap},
        theme::{Border, Theme},
    },
    words::{capitalised, plain},
};

/// "30 Agrazhar 720".
const DATE_WIDTH: usize = 15;
/// A pane of no more rows has none to spare for headings.
const LOW_PANE: u16 = 14;

/// Draws the border, and gives what is inside it.
fn pane(frame: &mut Frame, area: Rect, block: Block) -> Rect {
    let block = block.padding(Padding::horizontal(1));
    let inner = block.inner(area);
    frame.render_widget(block, area);
    inner
}

fn wrapped(text: &str, width: u16, style: Style) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(&plain(text), width.into(), "  ")
        .into_iter()
        .map(move |line| Line::styled(line, style))
}

impl CampaignScreen {
    pub(super) fn draw_panes(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = context.theme;
        let party_height =
            (self.overview.members.len().max(1) + 3).min(usize::from(area.height) * 2 / 5) as u16;
        let [party, below] =
            Layout::vertical([Constraint::Length(party_height), Constraint::Fill(1)]).areas(area);
        let [lists, log] = match (context.game(), Size::of(area)) {
            (None, _) => [below, Rect::ZERO],
            (_, Size::Small) => {
                Layout::vertical([Constraint::Fill(1), Constraint::Length(5)]).areas(below)
            }
            (_, Size::Medium) => {
                Layout::vertical([Constraint::Fill(3), Constraint::Fill(2)]).areas(below)
            }
            (_, Size::Large) => {
                Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).areas(below)
            }
        };
        let [marked, dates] =
            Layout::horizontal([Constraint::Fill(2), Constraint::Fill(3)]).areas(lists);
        let agenda_height = (self.overview.agenda.len().max(1) + 2)
            .min(usize::from(dates.height).div_ceil(2)) as u16;
        let [agenda, chronicle] =
            Layout::vertical([Constraint::Length(agenda_height), Constraint::Fill(1)]).areas(dates);
        frame.render_widget(Clear, area);
        self.draw_party(frame, party, theme);
        self.draw_marked(frame, marked, theme);
        self.draw_agenda(frame, agenda, theme);
        self.draw_chronicle(frame, chronicle, theme);
        if let Some(game) = context.game() {
            draw_log(frame, log, game, theme);
        }
    }

    fn border(&self, pane: Focus) -> Border {
        if self.focus == pane {
            Border::Focused
        } else {
            Border::Plain
        }
    }

    fn draw_party(&mut self, frame: &mut Frame, area: Rect, theme: Theme) {
        let mut block = theme.pane(&self.overview.heading(), self.border(Focus::Party));
        if let Some(warning) = self.overview.warnings.first() {
            block = block.title_bottom(theme.caption(
                &clip(&plain(warning), usize::from(area.width) - 4),
                theme.harm(),
            ));
        }
        let inner = pane(frame, area, block);
        let members = &self.overview.members;
        if members.is_empty() {
            return draw_lines(
                frame,
                inner,
                [Line::styled(
                    "Nobody yet. Closing a fight puts its players in the roster.",
                    theme.faint(),
                )],
            );
        }
        let room = usize::from(inner.width);
        let widest = |width: fn(&Member) -> usize, least: usize| {
            members.iter().map(width).fold(least, usize::max)
        };
        let names = widest(|member| member.name.width(), 4).min(room / 5);
        let purses = widest(|member| member.purse.to_string().len(), 5);
        let figures = |purse: &str, piety: &str| format!("  {purse:>purses$}  {piety:>5}  ");
        let rest = room.saturating_sub(names + figures("", "").len());
        let wanted = widest(
            |member| member.orders.join("; ").width(),
            "Standing orders".len(),
        ) + 2;
        let healths = widest(|member| member.ills.as_deref().map_or(0, str::width), 6)
            .min(rest.saturating_sub(wanted).max(rest / 2));
        let orders = rest.saturating_sub(healths + 2);
        let headings = format!(
            "{}{}{}  Standing orders",
            fit("", names),
            figures("Purse", "Piety"),
            fit("Health", healths)
        );
        let row = |at: usize| {
            let member = &members[at];
            let piety = member
                .piety
                .map(|piety| piety.to_string())
                .unwrap_or_default();
            let spans = [
                Span::styled(fit_name(&member.name, names), theme.strong()),
                Span::styled(
                    figures(&member.purse.to_string(), &piety),
                    if member.purse < Pence::default() {
                        theme.harm()
                    } else {
                        Style::new()
                    },
                ),
                Span::styled(
                    fit(member.ills.as_deref().unwrap_or("well"), healths),
                    if member.ills.is_some() {
                        theme.caution()
                    } else {
                        theme.well()
                    },
                ),
                Span::raw(format!("  {}", fit(&member.orders.join("; "), orders))),
            ];
            let is_marked = at == self.party.cursor && self.focus == Focus::Party;
            Line::from_iter(spans.map(|span| {
                if is_marked {
                    span.patch_style(theme.cursor())
                } else {
                    span
                }
            }))
        };
        let [top, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
        let rows = window(members.len(), self.party.cursor, list.height.into());
        draw_lines(frame, top, [Line::styled(headings, theme.faint())]);
        draw_lines(frame, list, rows.clone().map(row));
        self.party.area = list;
        self.party.rows = rows;
    }

    fn draw_marked(&self, frame: &mut Frame, area: Rect, theme: Theme) {
        let member = self.member().ok();
        let title = member.map(|member| clip(&member.name, usize::from(area.width) - 4));
        let inner = pane(
            frame,
            area,
            theme.pane(&title.unwrap_or_default(), Border::Plain),
        );
        let Some(member) = member else { return };
        let ills = member
            .ills
            .iter()
            .flat_map(|ills| wrapped(&capitalised(ills), inner.width, theme.caution()));
        let affairs = member
            .affairs
            .iter()
            .flat_map(|line| wrapped(line, inner.width, Style::new()));
        let skills = member
            .skills
            .iter()
            .map(|skill| vec![Span::raw(skill.clone())])
            .collect();
        let skills = flow(
            skills,
            &Span::styled(" · ", theme.faint()),
            inner.width.into(),
        );
        let arms = member
            .arms
            .iter()
            .flat_map(|line| wrapped(line, inner.width, Style::new()));
        let history = self
            .overview
            .history(&member.name)
            .rev()
            .map(|chapter| Line::raw(clip(&chapter.title, inner.width.into())));
        let mut lines: Vec<Line> = ills.chain(affairs).collect();
        for (title, section) in [
            ("Skills", skills),
            ("Arms", arms.collect()),
            (
                "Was in",
                history.filter(|_| inner.height > LOW_PANE).collect(),
            ),
        ] {
            if !section.is_empty() && inner.height > LOW_PANE {
                lines.extend([Line::default(), Line::styled(title, theme.accent())]);
            }
            lines.extend(section);
        }
        draw_lines(frame, inner, lines);
    }

    fn draw_agenda(&self, frame: &mut Frame, area: Rect, theme: Theme) {
        let inner = pane(frame, area, theme.pane("Falls due", Border::Plain));
        let room = usize::from(inner.width).saturating_sub(DATE_WIDTH + 1);
        let lines = self.overview.agenda.iter().map(|due| {
            Line::from(vec![
                Span::styled(
                    format!("{} ", fit(&due.on.day(), DATE_WIDTH)),
                    theme.accent(),
                ),
                Span::raw(clip(&due.what, room)),
            ])
        });
        let nothing = if self.overview.date.is_some() {
            "Nothing."
        } else {
            "Nothing, without a date: d sets one."
        };
        draw_lines(
            frame,
            inner,
            lines.chain(
                self.overview
                    .agenda
                    .is_empty()
                    .then(|| Line::styled(nothing, theme.faint())),
            ),
        );
    }

    fn draw_chronicle(&mut self, frame: &mut Frame, area: Rect, theme: Theme) {
        let inner = pane(
            frame,
            area,
            theme.pane("Chronicle", self.border(Focus::Chronicle)),
        );
        let chapters = &self.overview.chronicle;
        let dates = if chapters.iter().any(|chapter| chapter.period.ends.is_some()) {
            DATE_WIDTH + 1
        } else {
            0
        };
        let room = usize::from(inner.width).saturating_sub(dates);
        let row = |at: usize| {
            let chapter: &Chapter = &chapters[at];
            let outline = format!(" {}", chapter.outline());
            // The title matters more, unless the outline warns that it is no longer closed.
            let is_crowded = chapter.title.width() + outline.width() > room;
            let outline = if is_crowded && chapter.is_closed {
                String::new()
            } else {
                clip(&outline, room * 2 / 3)
            };
            let spans = [
                Span::styled(fit(&chapter.day(), dates), theme.faint()),
                Span::raw(fit(&chapter.title, room.saturating_sub(outline.width()))),
                Span::styled(
                    outline,
                    if chapter.is_closed {
                        theme.faint()
                    } else {
                        theme.caution()
                    },
                ),
            ];
            let is_marked = at == self.chronicle.cursor && self.focus == Focus::Chronicle;
            Line::from_iter(spans.map(|span| {
                if is_marked {
                    span.patch_style(theme.cursor())
                } else {
                    span
                }
            }))
        };
        let rows = window(chapters.len(), self.chronicle.cursor, inner.height.into());
        let nothing = chapters
            .is_empty()
            .then(|| Line::styled("Nothing has been closed yet.", theme.faint()));
        draw_lines(frame, inner, rows.clone().map(row).chain(nothing));
        self.chronicle.area = inner;
        self.chronicle.rows = rows;
    }
}

/// The last of it, and the question that it has stopped at.
fn draw_log(frame: &mut Frame, area: Rect, game: &Game, theme: Theme) {
    let mut block = theme.pane("Log", Border::Plain);
    if is_waiting(game) {
        let prompt = match game.question().key.about {
            About::Choice(_) => "The wait has stopped early: Enter goes on".into(),
            _ => format!(
                "{}: Enter, or Esc to type it",
                report::title(game.now(), game.question())
            ),
        };
        block = block.title_bottom(
            theme.caption(&clip(&prompt, usize::from(area.width) - 4), theme.accent()),
        );
    }
    let inner = pane(frame, area, block);
    let passages = (0..game.turn_count())
        .rev()
        .flat_map(|turn| report::narrate(game, turn).into_iter().rev());
    let lines = passages.flat_map(|passage| {
        let style = if passage.tone.is_title() {
            theme.accent()
        } else {
            Style::new()
        };
        let lines: Vec<Line> = wrapped(&passage.text, inner.width, style).collect();
        lines.into_iter().rev()
    });
    let mut lines: Vec<Line> = lines.take(inner.height.into()).collect();
    lines.reverse();
    draw_lines(frame, inner, lines);
}
