//! The forecast as it fills in. It goes on when this screen is closed, and shows in brief over the log.

use std::{num::NonZeroU32, sync::Arc};

use ratatui::{
    Frame,
    layout::{Position, Rect},
};

use super::{Context, Entry, Flow, Outcome, Pager, Screen};
use crate::{
    command::View,
    dice::Seed,
    encounter::Encounter,
    forecast::Background,
    game::{Game, Moment},
    report,
    tui::keys::{self, Binding, Hint, bindings},
    words::Keystroke,
};

#[derive(Clone, Copy)]
enum Intent {
    Back,
    Cancel,
}

const KEYS: &[Binding<Intent>] = bindings! {
    Esc | Enter | 'F' => Intent::Back, "back", "Back to the fight, and let it go on";
    'x' => Intent::Cancel, "cancel", "Stop it, and put it away";
};

pub const ENTRY: Entry = Entry {
    title: "Forecast",
    keys: || keys::hints(KEYS),
    open: Some(open),
};

fn open(view: View, context: &mut Context) -> Option<Box<dyn Screen>> {
    let View::Forecast(runs) = view else {
        return None;
    };
    context.game()?;
    Outlook::ask(context, runs);
    Some(Box::new(ForecastScreen::default()))
}

/// A forecast, with the fight as it stood when it was asked for.
pub struct Outlook {
    fight: Encounter,
    asked_at: (Moment, usize),
    background: Background,
}

impl Outlook {
    /// Starts one, unless the last is still of this very moment.
    pub fn ask(context: &mut Context, runs: NonZeroU32) {
        let Some(game) = context.tracker.as_ref().map(|tracker| tracker.game()) else {
            return;
        };
        if !context
            .outlook
            .as_ref()
            .is_some_and(|outlook| outlook.is_current(game) && outlook.background.runs == runs)
        {
            let waker = Arc::clone(&context.waker);
            let seed = context.seed.unwrap_or_else(Seed::random);
            let background = Background::start(game.start(), runs, seed, move || waker());
            context.outlook = Some(Self {
                fight: game.now().fight.clone(),
                asked_at: (game.moment(), game.moves()),
                background,
            });
        }
    }

    fn is_current(&self, game: &Game) -> bool {
        self.asked_at == (game.moment(), game.moves())
    }

    pub fn in_brief(&self, game: &Game) -> String {
        let tally = self.background.tally();
        if tally.runs == 0 {
            return "Forecast…".into();
        }
        let when = if self.is_current(game) {
            "Forecast".into()
        } else {
            format!("From round {}", self.fight.round)
        };
        let more = if tally.runs < self.background.runs.get() {
            "…"
        } else {
            ""
        };
        format!(
            "{when}: {}{more}",
            report::forecast_in_brief(&self.fight, &tally)
        )
    }
}

pub struct ForecastScreen(Pager);

impl Default for ForecastScreen {
    fn default() -> Self {
        Self(Pager::new("Forecast", Vec::new()))
    }
}

impl Screen for ForecastScreen {
    fn entry(&self) -> &'static Entry {
        &ENTRY
    }

    fn refresh(&mut self, context: &mut Context) {
        let Some(Outlook {
            fight, background, ..
        }) = &context.outlook
        else {
            return;
        };
        let tally = background.tally();
        let done = u64::from(tally.runs) * 100 / u64::from(background.runs.get());
        let title = if done < 100 {
            format!("Forecast · {done}% done")
        } else {
            "Forecast".into()
        };
        self.0.rewrite(
            title,
            if tally.runs == 0 {
                vec!["Fighting…".into()]
            } else {
                report::forecast(fight, &tally)
            },
        );
    }

    fn key(&mut self, key: Keystroke, context: &mut Context) -> Outcome {
        match keys::intent(KEYS, key) {
            Some(Intent::Cancel) => context.outlook = None,
            Some(Intent::Back) => {}
            None => return self.0.key(key, context),
        }
        Ok(Flow::Close)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        self.0.draw(frame, area, context);
    }

    fn scroll(&mut self, at: Position, by: isize, context: &Context) {
        self.0.scroll(at, by, context);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        keys::hints(KEYS)
            .into_iter()
            .chain([Hint::new("↑↓ PgUp PgDn", "scroll", "Scroll")])
            .collect()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
