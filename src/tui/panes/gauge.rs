//! Bars of fatigue, injury and bloodloss. Each has a shade of its own, so they read without colour.

use ratatui::{style::Style, text::Span};

use crate::{report::glance::Hurt, tui::Theme};

const EMPTY: &str = "·";
const INJURY: &str = "█";
const SLIVER: &str = "▎";

/// Fatigue, injury and bloodloss: the share of each, its shade and its style.
pub fn parts(hurt: &Hurt, theme: Theme) -> [(f32, &'static str, Style); 3] {
    [
        (hurt.fatigue, "░", theme.fatigue()),
        (hurt.injury, INJURY, theme.caution()),
        (hurt.bloodloss, "▒", theme.harm()),
    ]
}

/// The parts end to end. Anything at all takes a cell, and where they overflow the longest gives way.
pub fn bar(parts: &[(f32, &'static str, Style)], width: usize, theme: Theme) -> Vec<Span<'static>> {
    let cells_for = |share: f32| {
        if share > 0.0 {
            ((share * width as f32).round() as usize).clamp(1, width.max(1))
        } else {
            0
        }
    };
    let mut cells: Vec<usize> = parts.iter().map(|&(share, ..)| cells_for(share)).collect();
    while cells.iter().sum::<usize>() > width
        && let Some(longest) = cells.iter_mut().max()
    {
        *longest -= 1;
    }
    let filled = parts
        .iter()
        .zip(&cells)
        .map(|(&(share, shade, style), &cells)| {
            let is_a_scratch = shade == INJURY && share * (width as f32) < 0.5;
            Span::styled(
                if is_a_scratch { SLIVER } else { shade }.repeat(cells),
                style,
            )
        });
    let rest = Span::styled(
        EMPTY.repeat(width - cells.iter().sum::<usize>()),
        theme.faint(),
    );
    filled.chain([rest]).collect()
}

pub fn legend(theme: Theme) -> Vec<Span<'static>> {
    let nothing = Hurt {
        fatigue: 0.0,
        injury: 0.0,
        bloodloss: 0.0,
    };
    let named = parts(&nothing, theme)
        .into_iter()
        .zip([" fatigue ", " injury ", " bloodloss "]);
    let key = named.flat_map(|((_, shade, style), name)| {
        [Span::styled(shade, style.not_dim()), Span::raw(name)]
    });
    [Span::raw(" ")].into_iter().chain(key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(fatigue: f32, injury: f32, bloodloss: f32) -> String {
        let theme = Theme::default();
        let spans = bar(
            &parts(
                &Hurt {
                    fatigue,
                    injury,
                    bloodloss,
                },
                theme,
            ),
            8,
            theme,
        );
        spans.iter().map(|span| &*span.content).collect()
    }

    #[test]
    fn a_scratch_shows_and_nothing_overflows() {
        assert_eq!(drawn(0.0, 0.0, 0.0), "········");
        assert_eq!(drawn(0.01, 0.25, 0.01), "░██▒····");
        assert_eq!(drawn(0.0, 0.02, 0.0), "▎·······");
        assert_eq!(drawn(0.1, 3.0, 0.1), "░██████▒");
    }
}
