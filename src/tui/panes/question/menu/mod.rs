//! Choosing from a menu: the cursor and the keys.

mod drawing;

use ratatui::layout::{Position, Rect};

use crate::{
    command::{Mistake, starts_with_dice},
    encounter::Id,
    game::Game,
    report,
    sequence::{Answer, Choice, Menu, Prompt, Scene},
    tui::{
        keys::{self, Hint, MOVES},
        text::{cycle, step, window},
    },
    words::Keystroke,
};

/// More rows than a list ever shows.
const NEARBY: usize = 10;

pub struct Choosing {
    /// Whose choice it is.
    who: Option<Id>,
    /// Whether the choices are picked by number, having no keys.
    is_numbered: bool,
    /// One choice for each row: the variant that is showing.
    rows: Vec<Choice>,
    /// Nothing while a menu without a default has not been touched.
    cursor: Option<usize>,
    spots: Vec<(Rect, usize)>,
}

impl Choosing {
    pub fn new(now: Scene, who: Option<Id>, menu: &Menu, marked: Option<Choice>) -> Self {
        let is_numbered = menu
            .offers
            .iter()
            .take(NEARBY)
            .all(|offer| report::line(now, who, menu, offer).key.is_none());
        let mut rows: Vec<Choice> = menu.open().map(|offer| offer.choice).collect();
        if !is_numbered {
            let lines = report::lines(now, who, menu);
            let is_shown = |line: &report::Line| {
                line.key.is_none()
                    || report::bare_variant(&lines, menu, line.key) == Some(line.offer.choice)
            };
            rows.retain(|&row| {
                lines
                    .iter()
                    .any(|line| line.offer.choice == row && is_shown(line))
            });
        }
        Self {
            who,
            is_numbered,
            cursor: rows.iter().position(|&choice| marked == Some(choice)),
            rows,
            spots: Vec::new(),
        }
    }

    pub fn marked(&self) -> Option<Choice> {
        self.cursor.map(|cursor| self.rows[cursor])
    }

    /// Draws with the typed choice marked, and leaves the mark where it was for when the line is cleared.
    pub fn marking<Drawn>(
        &mut self,
        typed: Option<Answer>,
        draw: impl FnOnce(&mut Self) -> Drawn,
    ) -> Drawn {
        let own = self.cursor;
        let row = self
            .rows
            .iter()
            .position(|&row| typed == Some(Answer::Chose(row)));
        self.cursor = row.or(own);
        let drawn = draw(self);
        self.cursor = own;
        drawn
    }

    pub fn is_numbered(&self) -> bool {
        self.is_numbered
    }

    /// For a key and any dice, such as "b 37" or "b37", the variant that its row shows, and the dice.
    pub fn shown_for<'a>(&self, game: &Game, text: &'a str) -> Option<(Choice, &'a str)> {
        let Prompt::Menu(menu) = &game.question().prompt else {
            return None;
        };
        let mut letters = text.chars();
        let key = letters.next()?;
        let dice = letters.as_str();
        let is_digits = dice.trim_start().starts_with(|c: char| c.is_ascii_digit());
        // After an action, a number may be a range or a name.
        let is_bare = dice.is_empty()
            || !self.is_grid() && starts_with_dice(dice) && (is_digits || dice.starts_with(' '));
        let lines = self.lines_of(game, menu);
        let line = lines.iter().find(|line| {
            is_bare && line.key == Some(key) && self.rows.contains(&line.offer.choice)
        })?;
        Some((line.offer.choice, dice.trim_start()))
    }

    /// A numbered list may be of hundreds, so only the choices near the cursor are put into words.
    fn lines_of<'a>(&self, game: &Game, menu: &'a Menu) -> Vec<report::Line<'a>> {
        if !self.is_numbered {
            let mut lines = report::lines(game.now(), self.who, menu);
            for line in &mut lines {
                if let Some(label) =
                    report::as_ordered(game.now().fight, self.who, menu, line.offer.choice)
                {
                    line.label = label.into();
                }
            }
            return lines;
        }
        let near = window(self.rows.len(), self.cursor.unwrap_or(0), NEARBY);
        let offers = menu.open().skip(near.start).take(near.len());
        offers
            .map(|offer| report::line(game.now(), self.who, menu, offer))
            .collect()
    }

    fn is_grid(&self) -> bool {
        !self.is_numbered
            && self
                .rows
                .iter()
                .any(|row| matches!(row, Choice::Action(_) | Choice::Begin | Choice::Errand(_)))
    }

    pub fn lines(&self) -> usize {
        if self.is_grid() { 0 } else { self.rows.len() }
    }

    pub fn step(&mut self, by: isize) {
        self.cursor = Some(
            self.cursor
                .map_or(0, |cursor| step(cursor, by, self.rows.len())),
        );
    }

    pub fn click(&mut self, at: Position) {
        self.cursor = self
            .spots
            .iter()
            .find(|(area, _)| area.contains(at))
            .map(|&(_, row)| row)
            .or(self.cursor);
    }

    pub fn key(
        &mut self,
        key: Keystroke,
        game: &Game,
        menu: &Menu,
    ) -> Result<Option<Answer>, Mistake> {
        let lines = self.lines_of(game, menu);
        let chose = |choice| Ok(Some(Answer::Chose(choice)));
        let key_of = |choice| {
            lines
                .iter()
                .find(|line| line.offer.choice == choice)
                .and_then(|line| line.key)
        };
        let sideways = if key == Keystroke::Left { -1 } else { 1 };
        match (key, key.typed(), keys::intent(MOVES, key), self.cursor) {
            (Keystroke::Enter, .., Some(cursor)) => return chose(self.rows[cursor]),
            (Keystroke::Enter, .., None) => {
                return Err(Mistake(
                    "there is no default here; press the key beside a choice".into(),
                ));
            }
            (Keystroke::Left | Keystroke::Right, ..) if self.is_grid() => self.step(sideways),
            (Keystroke::Left | Keystroke::Right, .., Some(cursor)) => {
                let row = self.rows[cursor];
                let variants = lines
                    .iter()
                    .filter(|line| line.key.is_some() && line.key == key_of(row))
                    .map(|line| line.offer.choice);
                self.rows[cursor] = cycle(&variants.collect::<Vec<_>>(), row, sideways);
            }
            (_, _, Some(by), _) => self.step(by),

            (_, Some(letter), ..) => {
                let numbered = letter
                    .to_digit(10)
                    .and_then(|number| self.rows.get(number.checked_sub(1)? as usize))
                    .filter(|&&row| key_of(row).is_none());
                let shown = self
                    .rows
                    .iter()
                    .find(|&&row| key_of(row) == Some(letter))
                    .or(numbered)
                    .copied();
                // A barred choice is tried too, so that the GM hears why not.
                let barred = || {
                    lines
                        .iter()
                        .find(|line| line.key == Some(letter))
                        .map(|line| line.offer.choice)
                };
                return shown.or_else(barred).map_or_else(
                    || {
                        Err(Mistake(format!(
                            "\"{letter}\" does nothing here; ? lists the keys"
                        )))
                    },
                    chose,
                );
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn hints(&self, game: &Game, menu: &Menu) -> Vec<Hint> {
        let lines = self.lines_of(game, menu);
        let line = |choice: &Choice| lines.iter().find(|line| line.offer.choice == *choice);
        let marked = self.cursor.and_then(|cursor| line(&self.rows[cursor]));
        let word = |line: &report::Line| {
            if line.key.is_some() {
                line.label.to_lowercase()
            } else {
                "choose".into()
            }
        };
        let mut hints: Vec<Hint> = marked
            .map(|line| Hint::new([Keystroke::Enter], word(line), &*line.label))
            .into_iter()
            .collect();
        hints.extend(
            self.rows
                .iter()
                .filter(|_| !self.is_numbered)
                .filter_map(line)
                .filter_map(|line| Some(Hint::new([Keystroke::Char(line.key?)], "", &*line.label))),
        );
        hints.extend(
            lines
                .iter()
                .any(|line| line.key.is_none())
                .then(|| Hint::new("1-9", "", "Take that choice")),
        );
        hints.push(Hint::new(
            [Keystroke::Up, Keystroke::Down],
            "",
            "Move the mark",
        ));
        hints.extend(
            lines
                .iter()
                .any(|line| line.key.is_some() && !line.variant.is_empty())
                .then(|| {
                    Hint::new(
                        [Keystroke::Left, Keystroke::Right],
                        "",
                        "Another weapon or aim for the marked defence",
                    )
                }),
        );
        hints
    }
}
