//! A day's food, water and sleep (GlossDex 23 and 38; HarnMaster II, Food and Water, and Sleep).

use crate::{
    character::{Belonging, Camp, Goods, Hardship},
    dice::Dice,
    encounter::{
        Because, Care, Diet, Event, Happening, Id, Regimen, Remark, RollKind, Special, State,
        Tactic,
    },
    rules::{
        Air, Attribute, Condition, ConditionKind, Hunger, LostHours, Material, Part, Pounds, Rain,
    },
    sequence::{
        figures::Scene,
        harm::shock,
        referee::{Referee, Step},
    },
    words::Name,
};

const THIRST: &str = "thirst";
/// HarnMaster II: the windforces that spoil sleep in the open, and that prevent it.
const WINDY: i32 = 2;
const STORM: i32 = 4;

pub fn day(referee: &mut Referee, who: Id) -> Step<()> {
    let one = &referee.now().fight[who];
    let pursuits = &one.sheet.pursuits;
    let camp = pursuits.camp;
    let is_at_ease = camp == Camp::default()
        && one.regimen.diet == Diet::Full
        && pursuits.hardship.days_dry == 0;
    if is_at_ease
        && !one
            .tactics
            .conditions
            .iter()
            .any(|condition| condition.is_bodily())
    {
        return Ok(());
    }
    referee.record_care(Care::Seen(who));
    eat(referee, who, camp);
    drink(referee, who, camp)?;
    sleep(referee, who, camp)
}

/// Takes one from their own load, or else from that of whoever of their side has most.
fn consume(referee: &mut Referee, who: Id, name: &Name) -> bool {
    let now = referee.now();
    let companions = now.all().filter(|each| {
        each.is_present() && each.side == now[who].side && each.sheet.count_of(name) > 0
    });
    let Some(bearer) = companions
        .max_by_key(|each| (each.id == who, each.sheet.count_of(name)))
        .map(|each| each.id)
    else {
        return false;
    };
    let one = Belonging {
        name: *name,
        count: 1,
        weight: Pounds::default(),
    };
    referee.record_happening(Happening::Lost(bearer, Goods::Gear(one)));
    true
}

fn set_condition(
    referee: &mut Referee,
    who: Id,
    kind: ConditionKind,
    condition: Option<Condition>,
) {
    let old = referee.now()[who]
        .tactics
        .conditions
        .iter()
        .copied()
        .find(|old| old.kind() == kind);
    if old != condition {
        referee.record_tactic(
            condition.map_or(Tactic::ConditionLifted(who, kind), |condition| {
                Tactic::Condition(Some(who), condition)
            }),
        );
    }
}

/// Malnutrition is then rolled as for any patient without food.
fn eat(referee: &mut Referee, who: Id, camp: Camp) {
    if camp.rations {
        let food = referee.now().tables.campaign().road.food;
        let diet = if consume(referee, who, &food) {
            Diet::Full
        } else {
            Diet::None
        };
        let regimen = referee.now()[who].regimen;
        if regimen.diet != diet {
            referee.record_care(Care::RegimenSet(who, Regimen { diet, ..regimen }));
        }
    }
    let now = referee.now();
    let is_hungry = now[who].regimen.diet != Diet::Full && now.options.hunger.on();
    let endurable = i32::from(now.tables.campaign().road.fasting_days_an_endurance)
        * now[who].score(Attribute::Endurance);
    if is_hungry
        && now[who].regimen.diet == Diet::None
        && i32::from(now[who].fasting) + 1 >= endurable
    {
        shock::die(referee, who, Because::Hunger);
    }
    set_condition(
        referee,
        who,
        ConditionKind::Hunger,
        is_hungry.then_some(Condition::Hunger(Hunger::Hungry)),
    );
}

/// Gold gives no dice for thirst, so the GM is told. HarnMaster II counts the weight that is lost.
fn drink(referee: &mut Referee, who: Id, camp: Camp) -> Step<()> {
    let water = referee.now().tables.campaign().road.water;
    let mut hardship = referee.now()[who].sheet.pursuits.hardship;
    if !camp.dry || consume(referee, who, &water) {
        if hardship.days_dry > 0 {
            referee.record_happening(Happening::Endured(
                who,
                Hardship {
                    days_dry: 0,
                    dehydration: 0,
                    ..hardship
                },
            ));
        }
        if referee.now()[who]
            .specials
            .iter()
            .any(|special| &*special.name == THIRST)
        {
            referee.record(Event::SpecialLifted(who, Name::lossy(THIRST)));
        }
        return Ok(());
    }
    hardship.days_dry = hardship.days_dry.saturating_add(1);
    referee.remark(who, Remark::Thirsty(hardship.days_dry));
    if referee.now().options.hunger.on() {
        hardship.dehydration = hardship.dehydration.saturating_add(referee.roll(
            who,
            RollKind::Exposure,
            Dice::one(2),
        )? as u16);
        let earlier = referee.now()[who]
            .specials
            .iter()
            .find(|special| &*special.name == THIRST)
            .map_or(0, |special| special.amount);
        let amount =
            earlier.saturating_sub(referee.roll(who, RollKind::Points, Dice::d6(2))? as i16);
        referee.record(Event::SpecialAdded(
            who,
            Special {
                name: Name::lossy(THIRST),
                amount,
                until: None,
            },
        ));
        dehydrate(referee, who, hardship.dehydration.into());
    } else if hardship.days_dry == referee.now().tables.campaign().road.days_to_die_of_thirst {
        referee.record(Event::Told(
            who,
            Name::lossy("thirst can kill from now on, as the GM judges"),
        ));
    }
    referee.record_happening(Happening::Endured(who, hardship));
    Ok(())
}

/// A coma comes at half of Endurance in percent, and death at one and a half.
fn dehydrate(referee: &mut Referee, who: Id, percent: i32) {
    let endurance = referee.now()[who].score(Attribute::Endurance);
    if 2 * percent >= 3 * endurance {
        shock::die(referee, who, Because::Thirst);
    } else if 2 * percent >= endurance {
        fall_into_coma(referee, who, Because::Thirst);
    }
}

pub(super) fn fall_into_coma(referee: &mut Referee, who: Id, because: Because) {
    referee.enter(who, State::Comatose, because);
    shock::faint(referee, who, Because::Consequence);
    referee.enter(who, State::Shock, Because::Consequence);
}

/// The penalty is for last night alone, and does not add up.
fn sleep(referee: &mut Referee, who: Id, camp: Camp) -> Step<()> {
    let is_short = camp.sleep.is_some() || camp.rough || camp.marching;
    let mut lost = 0;
    if is_short && referee.now().options.lost_sleep.on() {
        let need = sleep_needed(referee, who)?;
        // Nobody can sleep more than two hours beyond their need.
        let lain = camp.sleep.map_or(need + 2, i32::from).min(need + 2);
        lost = need - (lain - discomfort(referee.now(), who, camp)).max(0);
    }
    set_condition(
        referee,
        who,
        ConditionKind::Sleep,
        (lost > 0).then(|| Condition::Sleep(LostHours::clamped(lost))),
    );
    Ok(())
}

fn sleep_needed(referee: &mut Referee, who: Id) -> Step<i32> {
    let hardship = referee.now()[who].sheet.pursuits.hardship;
    if let Some(need) = hardship.sleep_needed {
        return Ok(need.into());
    }
    let need = referee.roll(
        who,
        RollKind::Duration,
        referee.now().tables.campaign().road.sleep.need,
    )?;
    referee.record_happening(Happening::Endured(
        who,
        Hardship {
            sleep_needed: Some(need.clamp(0, 24) as u8),
            ..hardship
        },
    ));
    Ok(need)
}

/// The hours of sleep that do no good.
fn discomfort(now: Scene, who: Id, camp: Camp) -> i32 {
    let hours = &now.tables.campaign().road.sleep;
    let sheet = &now[who].sheet;
    let worst_wound = now[who]
        .wounds
        .iter()
        .map(|wound| wound.points)
        .max()
        .unwrap_or(0);
    let of_weather = |condition: Condition| match condition {
        Condition::Air(Air::Freezing) => hours.freezing,
        Condition::Air(Air::Hot) => hours.hot,
        Condition::Wind(force) if force.get() >= STORM => 24,
        Condition::Wind(force) if force.get() >= WINDY => hours.wind,
        Condition::Rain(rain) if rain != Rain::None => hours.rain,
        _ => 0,
    };
    let has_blanket = sheet
        .belongings
        .iter()
        .any(|belonging| belonging.name.contains("blanket"));
    let ground = if has_blanket { 0 } else { hours.bare_ground };
    let in_the_open: i32 = now
        .conditions_of(who)
        .map(of_weather)
        .chain([ground])
        .map(i32::from)
        .sum();
    let supplements = &now.tables.supplements;
    let of_armour = sheet
        .pieces()
        .filter(|(.., piece)| piece.covers(Part::Thorax))
        .map(|(.., piece)| match piece.material.as_deref() {
            Some(Material::PLATE) => hours.plate,
            _ if supplements.metal.has_piece(piece) || supplements.rigid.has_piece(piece) => {
                hours.armour
            }
            _ => 0,
        });
    let armour = of_armour.max().filter(|_| camp.marching).unwrap_or(0);
    i32::from(worst_wound / hours.points_an_hour)
        + i32::from(armour)
        + if camp.rough { in_the_open } else { 0 }
}
