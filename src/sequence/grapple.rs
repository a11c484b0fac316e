//! Holds, and what can be done with them (Combat 22-24).

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Aim, Blow, Choice, Force, Grip, Grope, Menu, Need, Offer, Referee, Restriction, Scene, Step,
    effects, grope, shock, strike, supplement,
};
use crate::{
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Attack, AttackKind, Cause, Event, Grab, Hold, Id, Incident, RollKind,
        Slot, Swing, TargetNumber, Topic,
    },
    rules::{
        Aspect, Attribute, Body, DefenceKind, Handhold, Location, Matrix, Outcome, Part, Skill,
        Technique, WeaponKind, Zone,
    },
    words::{Word, vocabulary},
};

vocabulary! {
    pub enum Exploit as "use of a hold" {
        Squeeze = "squeeze",
        Throw = "throw",
        Take = "take",
        PressurePoint = "pressure point",
        BreakFree = "break free",
        Strike = "strike",
        Maintain = "maintain",
        Release = "release",
    }
}

/// Something done with the hold between two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Struggle(pub Exploit, pub Id);

pub fn struggle(
    referee: &mut Referee,
    who: Id,
    Struggle(exploit, foe): Struggle,
) -> Step<Vec<Advantage>> {
    let hold = referee.now().hold(who, foe);
    let needs = [Need::Conscious(who), Need::Present(foe)];
    let earned = referee.during(&needs, |referee| match (exploit, hold) {
        (Exploit::BreakFree, _) => break_free(referee, who, foe).map(|()| Vec::new()),
        (Exploit::Squeeze, Some(hold)) => wrestle(referee, hold, Matrix::Squeeze),
        (Exploit::Throw, Some(hold)) => wrestle(referee, hold, Matrix::Throw),
        (Exploit::Take, Some(hold)) => take(referee, hold).map(|()| Vec::new()),
        (Exploit::PressurePoint, Some(hold)) => pressure_point(referee, hold),
        (Exploit::Release, Some(_)) => Ok(release(referee, who, foe)),
        _ => {
            referee.tell_of(who, Incident::KeepsHold, foe);
            Ok(Vec::new())
        }
    })?;
    Ok(earned.unwrap_or_default())
}

fn release(referee: &mut Referee, holder: Id, held: Id) -> Vec<Advantage> {
    if referee.now().hold(holder, held).is_some() {
        referee.record(Event::Released { holder, held });
    }
    Vec::new()
}

fn let_go_both(referee: &mut Referee, one: Id, other: Id) {
    release(referee, one, other);
    release(referee, other, one);
}

/// The helpless make no effort, and fail critically.
fn contest(
    referee: &mut Referee,
    who: Id,
    foe: Id,
    kinds: [RollKind; 2],
    target: impl Fn(Scene, Id, Id) -> TargetNumber,
) -> Step<(Level, Level)> {
    let mine = referee.test(who, kinds[0], |now| target(now, who, foe))?;
    let resists = referee.now()[foe].can_defend();
    Ok((
        mine,
        if resists {
            referee.test(foe, kinds[1], |now| target(now, foe, who))?
        } else {
            Level::CriticalFailure
        },
    ))
}

/// The hold breaks if its holder has the lower success.
fn break_free(referee: &mut Referee, who: Id, holder: Id) -> Step<()> {
    let (mine, theirs) = contest(
        referee,
        who,
        holder,
        [RollKind::Struggle; 2],
        |now, who, foe| now.wrestling(who, foe),
    )?;
    if mine > theirs {
        release(referee, holder, who);
    } else {
        referee.tell_of(who, Incident::FailsToBreak, holder);
    }
    Ok(())
}

/// A tug of war for what is held: three times Strength with one hand, five with two.
pub fn tug(
    referee: &mut Referee,
    taker: Id,
    both_hands: bool,
    owner: Id,
    slot: Slot,
) -> Step<Ordering> {
    let tugging = |now: Scene, who: Id, _| {
        let both_hands = if who == taker {
            both_hands
        } else {
            now.grip(who, Armament::Weapon(slot)) == Grip::Both
        };
        let is_tied = who == owner && now.weapon(owner, Armament::Weapon(slot)).tied;
        let multiple = if both_hands { 5 } else { 3 } + u8::from(is_tied);
        now.with_special_penalties(
            who,
            now.with_penalty(who, now.multiple(who, Attribute::Strength, multiple)),
        )
    };
    contest(referee, taker, owner, [RollKind::Struggle; 2], tugging)
        .map(|(mine, theirs)| mine.cmp(&theirs))
}

fn take(referee: &mut Referee, Hold { holder, held, grab }: Hold) -> Step<()> {
    let Some(slot) = referee.now().held_gear(held, grab.on) else {
        return Ok(());
    };
    let result = tug(referee, holder, grab.both_hands, held, slot)?;
    if result == Ordering::Equal {
        referee.tell_of(holder, Incident::TugTies, held);
        return Ok(());
    }
    release(referee, holder, held);
    let free_hand = referee.now().free_hands(holder).next();
    if let Some(hand) = free_hand.filter(|_| result == Ordering::Greater) {
        grope::handle(
            referee,
            holder,
            Grope::PickUp {
                from: held,
                slot,
                hand,
            },
        );
    }
    Ok(())
}

/// The Grapple Squeeze and Throw matrices.
fn wrestle(
    referee: &mut Referee,
    Hold { holder, held, grab }: Hold,
    matrix: Matrix,
) -> Step<Vec<Advantage>> {
    referee.record(Event::Struggled {
        who: holder,
        foe: held,
        matrix,
    });
    let wrestling = |now: Scene, who, foe| now.wrestling(who, foe);
    let (mine, theirs) = if matrix == Matrix::Throw || referee.now().can_resist_squeeze() {
        contest(
            referee,
            holder,
            held,
            [RollKind::Attack, RollKind::Defence],
            wrestling,
        )?
    } else {
        (
            referee.test(holder, RollKind::Attack, |now| wrestling(now, holder, held))?,
            Level::CriticalFailure,
        )
    };
    let half_strength = ((referee.now()[holder].score(Attribute::Strength) + 1) / 2) as i16;
    let blow = |aspect, aim, dice: u8| Blow {
        by: Some(holder),
        weapon: half_strength,
        ..Blow::new(held, aspect, aim, Force::Dice(Dice::d6(dice.max(1))))
    };
    let advantage = |who, over| {
        vec![Advantage {
            who,
            over,
            failed: None,
        }]
    };
    match referee.read(matrix, DefenceKind::Opposed, mine, Some(theirs)) {
        Outcome::Strike(_, dice) => {
            let aim = Aim::At(referee.now().gripped(held, grab.on));
            strike::deliver(
                referee,
                &[Blow {
                    halved: !grab.both_hands,
                    ..blow(Aspect::Squeeze, aim, dice)
                }],
            )
        }
        Outcome::Thrown(dice) => {
            let_go_both(referee, holder, held);
            shock::fall(referee, held);
            if dice > 0 && referee.agrees(holder, Topic::Hard, true)? {
                strike::deliver(referee, &[blow(Aspect::Blunt, Aim::Zone(Zone::Mid), dice)])
            } else {
                Ok(advantage(holder, held))
            }
        }
        outcome => {
            let_go_both(referee, holder, held);
            Ok(if matches!(outcome, Outcome::Advantage(_)) {
                advantage(held, holder)
            } else {
                Vec::new()
            })
        }
    }
}

/// Combat 24: a shock roll from a vital spot, a stumble from a leg, and a fumble from an arm.
fn pressure_point(
    referee: &mut Referee,
    Hold { holder, held, grab }: Hold,
) -> Step<Vec<Advantage>> {
    referee.tell_of(holder, Incident::PressesNerve, held);
    let (failed, kind) = match (grab.on, referee.now().held_gear(held, grab.on)) {
        (Handhold::Head | Handhold::Body, _) => {
            (shock::shock_roll(referee, held, 0)?, RollKind::Shock)
        }
        (Handhold::Leg, _) => (effects::stumble(referee, held, false)?, RollKind::Stumble),
        (_, Some(slot)) => (
            effects::fumble(referee, held, slot, false)?,
            RollKind::Fumble,
        ),
        (_, None) => return Ok(Vec::new()),
    };
    Ok(failed
        .then_some(Advantage {
            who: holder,
            over: held,
            failed: Some(kind),
        })
        .into_iter()
        .collect())
}

/// Combat 23: a holder who is hurt tests Condition to keep the hold.
pub fn keep_holds(referee: &mut Referee, holder: Id) -> Step<()> {
    let held: Vec<Id> = referee
        .now()
        .holds
        .iter()
        .filter(|hold| hold.holder == holder)
        .map(|hold| hold.held)
        .collect();
    for held in held {
        let is_kept = match supplement::keep_hold(referee, holder)? {
            Some(is_kept) => is_kept,
            None => referee
                .test(holder, RollKind::Hold, |now| now.condition(holder))?
                .succeeded(),
        };
        if is_kept {
            referee.tell_of(holder, Incident::KeepsHold, held);
        } else {
            release(referee, holder, held);
        }
    }
    Ok(())
}

/// An attack with no weapon to it.
pub fn bodily(target: Id, manner: AttackKind) -> Attack {
    Attack {
        target,
        swing: Swing {
            means: Armament::Headbutt,
            aspect: Aspect::Blunt,
            zone: Zone::Mid,
            manner,
        },
    }
}

impl Scene<'_> {
    pub(super) fn hold(self, holder: Id, held: Id) -> Option<Hold> {
        self.holds
            .iter()
            .copied()
            .find(|hold| (hold.holder, hold.held) == (holder, held))
    }

    /// Combat 24: without a style, where styles are in play, it is ten less.
    pub(super) fn unarmed(self, who: Id) -> TargetNumber {
        let lacks_style = self.options.unarmed_styles.on() && self[who].sheet.style.is_none();
        self.skill(who, Skill::unarmed())
            .less(Cause::NoStyle, if lacks_style { 10 } else { 0 })
    }

    /// Combat 22: a creature with a Squeeze ML grapples with that.
    pub(super) fn grappling(self, who: Id) -> TargetNumber {
        if self[who].sheet.skills.contains_key(Skill::squeeze()) {
            self.skill(who, Skill::squeeze())
        } else {
            self.unarmed(who)
        }
    }

    pub(super) fn knows_technique(self, who: Id, technique: Technique) -> bool {
        self.options.unarmed_styles.on()
            && self[who]
                .sheet
                .style
                .is_some_and(|style| style.teaches(technique))
    }

    /// Combat 23: the better of Unarmed and five times Strength, less 20 for a hold with one hand.
    fn wrestling(self, who: Id, foe: Id) -> TargetNumber {
        let (skill, strength) = (
            self.grappling(who),
            self.attribute(who, Attribute::Strength),
        );
        let one_handed = self
            .hold(who, foe)
            .is_some_and(|hold| !hold.grab.both_hands);
        self.physical(
            who,
            self.with_being_held(
                who,
                if skill.sum() >= strength.sum() {
                    skill
                } else {
                    strength
                },
            )
            .less(Cause::OneHand, if one_handed { 20 } else { 0 }),
        )
    }

    /// The weapon that a hold on a weapon has hold of.
    fn held_gear(self, held: Id, on: Handhold) -> Option<Slot> {
        let mut in_hand = self.hands(held).filter_map(|hand| self[held].in_hand(hand));
        in_hand
            .find(|(_, weapon)| (weapon.kind == WeaponKind::Shield) == (on == Handhold::Shield))
            .map(|(slot, _)| slot)
    }

    fn gripped(self, held: Id, on: Handhold) -> Location {
        let part = match on {
            Handhold::Head => Part::Neck,
            Handhold::Arm => Part::Forearm,
            Handhold::Weapon | Handhold::Shield => Part::Hand,
            Handhold::Leg => Part::Calf,
            Handhold::Body => Part::Thorax,
        };
        Location::new(
            if self[held].sheet.has(part, self.tables) {
                part
            } else {
                Part::Thorax
            },
            self[held].sheet.hand.leading(),
        )
    }

    /// Every grab, the likeliest first. A beast needs no free hand: it has jaws or coils.
    pub(super) fn grabs(self, who: Id, foe: Id) -> Vec<(Grab, Option<Restriction>)> {
        let hands = if self[who].sheet.body == Body::Humanoid {
            self.free_hands(who).count()
        } else {
            2
        };
        let places = Handhold::ALL
            .iter()
            .filter(|&&on| !on.is_on_gear() || self.held_gear(foe, on).is_some());
        let grabs = [true, false]
            .into_iter()
            .flat_map(|both_hands| places.clone().map(move |&on| Grab { on, both_hands }));
        grabs
            .map(|grab| {
                (
                    grab,
                    (hands <= usize::from(grab.both_hands)).then_some(Restriction::HandsFull),
                )
            })
            .collect()
    }

    pub(super) fn grab_menu(self, who: Id, foe: Id) -> Menu {
        Menu::of(
            self.grabs(who, foe)
                .into_iter()
                .map(|(grab, restriction)| Offer {
                    target: Some(
                        self.attack_target(&self.bout(who, bodily(foe, AttackKind::Seize(grab)))),
                    ),
                    ..Offer::new(Choice::Grab(grab)).unless(restriction)
                }),
        )
    }

    /// Combat 23. The helpless are squeezed only on purpose.
    pub(super) fn exploits(self, who: Id) -> Menu {
        let mut foes: Vec<Id> = self
            .holds_of(who)
            .map(|hold| {
                if hold.holder == who {
                    hold.held
                } else {
                    hold.holder
                }
            })
            .collect();
        foes.sort();
        foes.dedup();
        let offers = foes.into_iter().flat_map(|foe| {
            let (mine, theirs) = (self.hold(who, foe), self.hold(foe, who));
            let on_weapon = mine.is_some_and(|hold| hold.grab.on.is_on_gear());
            let applies = move |exploit: &Exploit| match exploit {
                Exploit::Squeeze | Exploit::Throw => mine.is_some() && !on_weapon,
                Exploit::Take => {
                    on_weapon
                        && mine.is_some_and(|hold| self.held_gear(foe, hold.grab.on).is_some())
                }
                Exploit::PressurePoint => {
                    mine.is_some() && self.knows_technique(who, Technique::PressurePoint)
                }
                Exploit::BreakFree => theirs.is_some(),
                Exploit::Strike => true,
                Exploit::Maintain | Exploit::Release => mine.is_some(),
            };
            Exploit::ALL
                .iter()
                .copied()
                .filter(applies)
                .map(move |exploit| Offer {
                    target: matches!(
                        exploit,
                        Exploit::Squeeze | Exploit::Throw | Exploit::BreakFree
                    )
                    .then(|| self.wrestling(who, foe)),
                    ..Offer::new(Choice::Struggle(Struggle(exploit, foe)))
                })
        });
        let mut menu = Menu::of(offers);
        let lets_go = |choice: &Choice| match *choice {
            Choice::Struggle(Struggle(Exploit::Release, foe)) => !self[foe].is_able(),
            _ => false,
        };
        let has_no_use = |choice: &Choice| match *choice {
            Choice::Struggle(Struggle(Exploit::Strike, foe)) => self.hold(foe, who).is_none(),
            _ => false,
        };
        let release = |choice: &Choice| {
            lets_go(choice)
                || (menu.default.as_ref().is_some_and(has_no_use)
                    && matches!(choice, Choice::Struggle(Struggle(Exploit::Release, _))))
        };
        menu.default = menu
            .offers
            .iter()
            .map(|offer| offer.choice)
            .find(release)
            .or(menu.default);
        menu
    }
}
