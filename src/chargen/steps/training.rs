//! Automatic, family, occupational and militia skills, and the years that they take (Character Generation 13-16).

use super::{
    birth::Birth,
    design::dormant,
    family::Family,
    lessons::{self, Taught},
    making::{Given, Making},
};
use crate::{
    character::{Count, Power},
    chargen::{
        interview::{Offer, Reply, Roll, Standing, Step, unnoted},
        switches::Switch,
        tables::{Access, Calling, Class, Culture, FAITH, Kind, Level, Occupation, TRAINING},
    },
    rules::{Skill, SkillGroup},
    words::{Name, count},
};

const MILITIA: &str = "Militia";
/// GlossDex 8: Condition's multiple of the skill base.
const WAYS_OF_LIFE: [(&str, i32); 3] = [("ordinary", 5), ("sedentary", 4), ("active", 6)];

/// What was learnt by the age of 14.
pub struct Childhood {
    trade: Option<&'static Occupation>,
    of_trade: Vec<Taught>,
    of_tribe: Vec<Taught>,
}

pub struct Career {
    pub occupation: &'static Occupation,
    pub years: i32,
    /// Each skill that was trained, and the weapon that it was trained on.
    pub trained: Vec<(Skill, Option<&'static Name>)>,
}

/// Character Generation 13.
pub fn automatic_skills(making: &mut Making, birth: &Birth, family: &Family) -> Reply<()> {
    let automatic = making.tables.skills.iter().filter(|row| row.automatic);
    for row in
        automatic.filter(|row| !matches!(row.group, SkillGroup::Language | SkillGroup::Ritual))
    {
        making.raise(&row.name, Level::OPENING);
    }
    for (switch, skill) in [
        (Switch::Spirit, Skill::spirit()),
        (Switch::Cookery, Skill::cookery()),
        (Switch::Acrobatics, Skill::acrobatics()),
    ] {
        if making.has(switch) {
            making.raise(skill, Level::OPENING);
        }
    }
    if let Some(church) = lessons::own_church(making) {
        making.raise(&lessons::ritual(making, Some(church)), Level::OPENING);
    }
    let second = making
        .sheet
        .background
        .second_deity
        .as_ref()
        .and_then(|noted| FAITH.church(noted.split(',').next()?));
    if second.is_some() {
        making.raise(&lessons::ritual(making, second), Level::OPENING);
    }
    if making.has(Switch::WayOfLife) {
        let multiple = |way: &&str| {
            WAYS_OF_LIFE
                .iter()
                .find(|(each, _)| each == way)
                .map_or(0, |&(_, multiple)| multiple)
        };
        let offers = WAYS_OF_LIFE.map(|(way, _)| Offer::new(way, Standing::Open));
        let way = making.ask.choose(Step::WayOfLife, offers.into(), |way| {
            format!("Condition at SB{}", multiple(way))
        })?;
        making.set_halves(Skill::condition(), 2 * multiple(&way));
    }
    native_tongue(making, birth, family)?;
    if making.has(Switch::Talents) && !making.is_design() {
        let talents = listed(making.ask.write(Step::Talents)?);
        making
            .sheet
            .powers
            .extend(talents.into_iter().map(|power| Power {
                talent: true,
                ..power
            }));
    }
    Ok(())
}

fn listed(text: Option<Name>) -> Vec<Power> {
    let names = text
        .iter()
        .flat_map(|text| text.split(','))
        .filter_map(|name| name.parse().ok());
    names.map(dormant).collect()
}

/// Skills 7. The book names no tongue of elves, dwarves or gargun.
fn native_tongue(making: &mut Making, birth: &Birth, family: &Family) -> Reply<()> {
    let usual = if birth.culture == Culture::Viking {
        "Ivinian"
    } else {
        "Harnic"
    };
    let is_usual = |language: &Name| birth.species.kind == Kind::Human && **language == *usual;
    let offers = TRAINING
        .languages
        .iter()
        .flatten()
        .map(|language| Offer::new(language, Standing::usual_if(is_usual(language))));
    let language = making.ask.suggest(Step::NativeTongue, offers.collect())?;
    let skill = language.map_or_else(
        || *Skill::native_tongue(),
        |language| Skill::native_tongue().of_variety(&language),
    );

    let multiples = &TRAINING.native_tongue;
    let is_lettered = || {
        trades(family, birth)
            .iter()
            .any(|trade| trade.teaches(Skill::scripts()))
    };
    let multiple = match family.parent.class {
        _ if family.parent.is_scholar => multiples.scholar,
        Class::Priestly | Class::Nobility => multiples.lettered,
        Class::Guildsman if is_lettered() => multiples.lettered,
        Class::Guildsman => multiples.guildsman,
        Class::Unfree | Class::Freeman | Class::Military => multiples.common,
    };
    making.raise(&skill, Level::times(multiple));
    Ok(())
}

fn trades(family: &Family, birth: &Birth) -> Vec<&'static Occupation> {
    let among_vikings = family
        .parent
        .among_vikings
        .iter()
        .filter(|_| birth.culture == Culture::Viking);
    family
        .parent
        .teaches
        .iter()
        .chain(among_vikings)
        .filter_map(|name| TRAINING.occupation(name))
        .collect()
}

/// Character Generation 15.
pub fn family_skills(making: &mut Making, birth: &Birth, family: &Family) -> Reply<Childhood> {
    let trades = trades(family, birth);
    let trade = match trades[..] {
        [] => None,
        [only] => Some(only),
        _ => {
            let offers = trades
                .into_iter()
                .map(|trade| Offer::new(trade, Standing::Open));
            Some(
                making
                    .ask
                    .choose(Step::FamilyTrade, offers.collect(), |trade| syllabus(trade))?,
            )
        }
    };
    let of_trade = match trade {
        Some(trade) => lessons::of_occupation(making, birth, trade, Step::FamilySkill)?,
        None => Vec::new(),
    };
    let of_tribe = lessons::of_tribe(making, birth)?;
    for taught in of_trade.iter().chain(&of_tribe) {
        lessons::learn(making, &taught.skill, taught.child);
    }
    if making.has(Switch::Pregame) {
        making.sheet.background.pregame = making.ask.write(Step::Pregame)?;
    }
    Ok(Childhood {
        trade,
        of_trade,
        of_tribe,
    })
}

fn syllabus(occupation: &Occupation) -> String {
    let mut subjects: Vec<String> = occupation
        .lessons
        .iter()
        .map(|lesson| lesson.subject.to_string())
        .collect();
    subjects.dedup();
    subjects.join(", ")
}

/// Character Generation 14. Access is advice: the GM allows an apprenticeship or not.
fn occupation(
    making: &mut Making,
    family_trade: Option<&Occupation>,
) -> Reply<&'static Occupation> {
    let offers = TRAINING
        .occupations
        .iter()
        .map(|occupation| Offer::up_to(occupation.to, occupation));
    let note = |occupation: &&Occupation| {
        let access = match occupation.access {
            _ if family_trade.is_some_and(|trade| trade.name == occupation.name) => "the family's",
            Access::Open => "open",
            Access::Guild => "guilded",
            Access::Restricted => "restricted",
            Access::Birth => "by birth",
        };
        format!(
            "{access}, {}: {}",
            count(occupation.years, "year"),
            syllabus(occupation)
        )
    };
    Ok(making
        .ask
        .look_up(Step::Occupation, Roll::percentile(), offers.collect(), note)?
        .value)
}

/// With nobody there to allow an exception, a trade that is closed to them is rolled again.
fn likely_occupation(
    making: &mut Making,
    birth: &Birth,
    family_trade: Option<&Occupation>,
) -> Reply<&'static Occupation> {
    loop {
        let occupation = occupation(making, family_trade)?;
        let is_open = match occupation.access {
            _ if family_trade.is_some_and(|trade| trade.name == occupation.name) => true,
            Access::Open => true,
            Access::Guild | Access::Restricted => birth.culture != Culture::Tribal,
            Access::Birth => false,
        };
        if is_open || making.ask.is_attended() {
            return Ok(occupation);
        }
    }
}

/// Character Generation 16. Whoever keeps to the family's trade goes on with the skills chosen as a child.
pub fn occupational_skills(
    making: &mut Making,
    given: &Given,
    birth: &Birth,
    childhood: Childhood,
) -> Reply<Career> {
    let occupation = given
        .occupation
        .map_or_else(|| likely_occupation(making, birth, childhood.trade), Ok)?;
    making.sheet.background.occupation = Some(occupation.name);
    let is_familys = childhood
        .trade
        .is_some_and(|trade| trade.name == occupation.name);
    let has_no_church =
        occupation.calling == Calling::Clergy && lessons::own_church(making).is_none();
    let of_trade = if is_familys && !has_no_church {
        childhood.of_trade.clone()
    } else {
        lessons::of_occupation(making, birth, occupation, Step::TradeSkill)?
    };
    for taught in &of_trade {
        let is_language = making
            .tables
            .skill_row(&taught.skill)
            .is_some_and(|row| row.group == SkillGroup::Language);
        let was_familys = childhood
            .of_trade
            .iter()
            .any(|earlier| earlier.skill == taught.skill);
        let footsteps = match (is_language, is_familys, was_familys) {
            (false, true, _) => 1,
            (false, false, false) => -1,
            _ => 0,
        };
        let level = taught
            .apprentice
            .plus_halves(making.under(Switch::Footsteps, footsteps));
        lessons::learn(making, &taught.skill, level);
    }
    for taught in &childhood.of_tribe {
        lessons::learn(making, &taught.skill, taught.apprentice);
    }
    if occupation.calling == Calling::Magic {
        let spells = listed(making.ask.write(Step::Spells)?);
        making.sheet.powers.extend(spells);
    }
    // A fighter carries the weapons of the trade, and not the tribe's as well.
    let of_tribe = childhood
        .of_tribe
        .into_iter()
        .filter(|_| occupation.kits.is_empty());
    let trained = of_trade
        .into_iter()
        .chain(of_tribe)
        .map(|taught| (taught.skill, taught.weapon));
    Ok(Career {
        occupation,
        years: occupation.years,
        trained: trained.collect(),
    })
}

/// Character Generation 16. Which trades are settled enough is advice too.
pub fn militia(making: &mut Making, birth: &Birth, career: &mut Career) -> Reply<()> {
    let Some(militia) = TRAINING
        .occupation(MILITIA)
        .filter(|militia| militia.name != career.occupation.name)
    else {
        return Ok(());
    };
    let is_advised = career.occupation.militia && birth.culture != Culture::Tribal;
    let offers = vec![
        Offer::new("no", Standing::Usual),
        Offer::new("yes", Standing::usual_if(is_advised)),
    ];
    let note = |&answer: &&str| {
        if answer == "yes" && !is_advised {
            "unusual in this way of life".into()
        } else {
            unnoted(&answer)
        }
    };
    if making.ask.choose(Step::Militia, offers, note)? == "no" {
        return Ok(());
    }
    for taught in lessons::of_occupation(making, birth, militia, Step::MilitiaSkill)? {
        making.raise(&taught.skill, taught.apprentice);
        career.trained.push((taught.skill, taught.weapon));
    }
    Ok(())
}

/// Character Generation 15.
pub fn age(making: &mut Making, career: &Career) -> Reply<()> {
    let usual = (TRAINING.apprenticed_at + career.years).max(TRAINING.grown_at);
    let age = making
        .ask
        .figure(Step::Age, 1..=9_999, Some(usual))?
        .unwrap_or(usual);
    making.sheet.background.age = Some(Count::clamped(age));
    let year = making.ask.figure(Step::Year, age..=9_999, None)?;
    making.sheet.background.year = year.map(|year| Count::clamped(year - age));
    Ok(())
}
