//! Every command, declared once. The palette, the help, completion and the manual come from here.

use std::num::NonZeroU32;

use super::{
    Command, Mistake, Overwrite, View,
    args::Args,
    battlefield,
    campaign::{self, religion, road, skills, smithing, tasks, trade},
    care,
    completion::Takes,
    corrections, deeds, map, rulings, several, staging, wounds,
};
use crate::{
    character::AilmentKind,
    encounter::{Event, Place, State, Verdict},
    forecast::{MOST_RUNS, USUAL_RUNS},
    report::{Excerpt, Format},
    rules::Remedy,
    sequence::{AftermathChoice, Choice, Delegation, Ruling},
    words::{NoMatch, find, plain, vocabulary},
};

const LONGEST_NOTE: usize = 2_000;

vocabulary! {
    pub enum Group as "group" {
        Play = "Play",
        Dice = "Dice",
        Harm = "Wounds and states",
        Care = "Aftermath", Campaign = "Between fights",
        Position = "Position and weapons",
        Map = "The map",
        Order = "Order of play",
        People = "Combatants",
        Running = "Pace and the other side", Rules = "Rules",
        Review = "Review",
        Supplements = "Supplements",
        Files = "Files",
    }
}

pub struct Spec {
    pub group: Group,
    /// The name, then the arguments.
    pub usage: &'static str,
    pub help: &'static str,
    /// A line for the ambush example. The tests run it.
    pub example: &'static str,
    pub(super) takes: &'static [Takes],
    parse: fn(&mut Args) -> Result<Command, Mistake>,
}

macro_rules! commands {
    ($($group:ident $usage:literal, $help:literal, $example:literal, [$($takes:ident),*], $parse:expr;)+) => {
        &[$(Spec { group: Group::$group, usage: $usage, help: $help, example: $example, takes: &[$(Takes::$takes),*], parse: $parse }),+]
    };
}

impl Spec {
    pub const ALL: &[Spec] = commands! {
        Play "undo [N]", "Take back the last entry", "undo", [], |args| Ok(Command::Undo(times(args)?));
        Play "redo [N]", "Put back what was undone", "redo", [], |args| Ok(Command::Redo(times(args)?));
        Play "rewind ROUND", "Go back to the start of a round; one redo returns", "rewind 1", [], rewind;
        Play "auto [all]", "Play this NPC's turn, or all NPCs until a player is needed", "auto", [], auto;
        Play "force ANSWER", "Give an answer that the rules would not offer, or a command that they would refuse between fights", "force attack", [], force;
        Play "note TEXT", "Write in the log", "note The ford is knee-deep", [], note;
        Play "help", "List the commands", "help", [], |args| { args.rest(); Ok(Command::Show(View::Commands)) };
        Play "quit", "Save and leave", "quit", [], |_| Ok(Command::Quit);

        Dice "mod [WHO] ±N [NAME]", "Add a named modifier to this or their next test", "mod aldric +10 high ground", [People, Sides], rulings::modifiers::modifier;
        Dice "special WHO ±N [NAME] [for N rounds]", "Give a special penalty or bonus", "special party -10 mud for 3 rounds", [People, Sides], rulings::modifiers::special;
        Dice "lift WHO [NAME]", "End a special penalty", "lift party mud", [People, Sides], rulings::modifiers::lift;
        Dice "fix [WHO] [ROLL] VALUE", "Correct the latest such die, and keep the rest", "fix gar3 tie 99", [People, Rolls], corrections::fix;
        Dice "reroll [WHO] [ROLL]", "Roll the latest such die again", "reroll gar3 tie", [People, Rolls], corrections::reroll;
        Dice "location PLACE", "Choose where this or the last blow lands", "location left knee", [Places], corrections::location;
        Dice "impact N", "Choose the whole impact of this or the last blow", "impact 14", [], corrections::impact;
        Dice "test WHO SKILL [±N | vs WHO SKILL]", "Test any skill or attribute, or two against each other", "test gar1 awareness -10", [People, Sides, Skills], rulings::modifiers::test;
        Dice "roll DICE", "Roll any dice", "roll 3d6+2", [], |args| Ok(Command::Rule(Ruling::Roll(args.text("dice, such as 3d6")?.parse()?)));
        Dice "dice WHO ask|auto", "Ask for someone's dice, or roll them at once; \"dice quick\" ends the aftermath's own dice", "dice party auto", [People, Sides], rulings::people::dice;

        Harm "blow WHO ASPECT IMPACT [ZONE|PLACE]", "Deal a free blow: a trap, a fall, a spell", "blow gar2 fire 2d6+3 high", [People, Sides, Aspects, Places], |args| several::for_each(args, wounds::blow);
        Harm "wound WHO PLACE ASPECT IP [bleeding N]", "Add a wound; or WHO NUMBER and what changes", "wound torvald left hip edge 12 bleeding 1", [People, Places, Aspects], wounds::wound;
        Harm "heal WHO [NUMBER|AILMENT|all]", "Remove a wound or an ailment", "heal torvald 1", [People, Sides], |args| several::for_each_who(args, |each| each.injury() > 0, wounds::heal);
        Harm "fatigue WHO [±]N", "Set or change fatigue", "fatigue maelis +5", [People, Sides], |args| several::for_each(args, wounds::fatigue);
        Harm "bloodloss WHO [±]N", "Set or change bloodloss", "bloodloss maelis 3", [People, Sides], |args| several::for_each(args, wounds::bloodloss);
        Harm "set WHO STATE [for N rounds]", "Make someone prone, stunned, dead, close and so on", "set gar4 prone", [People, Sides, States], rulings::states::set_state;
        Harm "unset WHO STATE", "End a state", "unset gar4 prone", [People, Sides, States], rulings::states::unset_state;
        Harm "check WHO ROLL", "Call for shock [N], stumble, fumble, unhorsing, morale, strain, aural, prayer, command STEED, snatch RIVAL, reaction, luck, hook, cold or travel HOURS", "check gar4 shock 1", [People, Sides], |args| several::for_each(args, battlefield::check);
        Harm "fall WHO FEET [SURFACE] [grabbing] [onto WHO]", "A fall onto water, mud, or soft, normal, hard or rocky ground, or onto someone", "fall gar3 8 soft", [People, Sides], |args| several::for_each(args, battlefield::fall);
        Harm "swim WHO [DIFFICULTY]", "A minute in deep water, from 0 (calm) to 4", "swim gar3", [People, Sides], |args| several::for_each(args, battlefield::swim);
        Harm "jump WHO [GAIT] [high FEET] [wide FEET]", "Put a steed at an obstacle", "jump aldric canter", [People], battlefield::jump;
        Harm "situation WHO HOW", "For morale: dire, desperate, normal, good or very good", "situation gargun desperate", [People, Sides], battlefield::situation;
        Harm "kill WHO", "Kill someone outright", "kill gar5", [People, Sides], |args| put_in(args, State::Dead);
        Harm "revive WHO", "Bring back the dead, the fallen or the departed", "revive gar5", [People, Sides], rulings::states::revive;

        Care "triage", "Play on, round by round, while anyone bleeds", "triage", [], |args| care::errand(args, Choice::Triage, "nobody is bleeding");
        Care "treat [WHO [NUMBER]] [by HEALER] [supplies ±N]", "Treat a wound, a patient, a side or all", "treat torvald 1 by ysolde supplies +10", [People, Sides], care::treat;
        Care "cauterise WHO NUMBER [by HEALER]", "Sear an open wound that has been treated", "cauterise torvald 1", [People], |args| care::apply(args, Remedy::Cautery);
        Care "amputate WHO NUMBER [by HEALER]", "Take off a limb, with its wound and infection", "amputate torvald 2", [People], |args| care::apply(args, Remedy::Amputation);
        Care "nurse WHO [by HEALER|best|nobody] [rest HOURS] [medicine ±N] [food full|half|none]", "Say how someone is looked after", "nurse party rest 8 food half", [People, Sides], care::nurse;
        Care "disease WHO NAME [RATE [CONTAGION]]", "Give a disease; with a contagion index, or by a name from \"table diseases\", expose to it", "disease party marsh fever H4 C3", [People, Sides], |args| care::expose(args, AilmentKind::Disease);
        Care "poison WHO [NAME] [RATE] [every SPAN]", "Poison someone; without a rate, it is rolled", "poison gar1 hemlock H3 every 10 minutes", [People, Sides], |args| care::expose(args, AilmentKind::Poison);
        Care "cure WHO [NUMBER|AILMENT|shock|blood] [by CLERIC]", "The invocation of Cure; with no cleric, it simply works", "cure torvald 1", [People], care::cure;
        Care "bonus WHO [NUMBER|AILMENT|shock|blood] [times N]", "Award bonus healing rolls", "bonus torvald 1 times 2", [People], care::bonus;
        Care "ward", "Every patient's wounds, and how they are healing", "ward", [], |_| Ok(Command::Show(View::Ward));
        Care "wait SPAN|until DATE", "Let minutes, hours, watches, days, months or years pass", "wait 30 days", [], care::wait;
        Care "develop [WHO [SKILL]]", "Development rolls for the skills used; or award one", "develop aldric longswords", [People, Sides, Skills], care::develop;
        Care "repair [WHO [THING]]", "List damaged gear with its cost and time, or repair it", "repair", [People, Sides, Gear], care::repair;
        Care "close", "Show what would go to the roster, then write it", "close", [], |args| care::errand(args, Choice::Errand(AftermathChoice::Close), "");

        Campaign "date [DAY MONTH YEAR [TIME]]", "Set the date, which waiting then moves", "date 25 Nuzyael 720", [Months], campaign::date;
        Campaign "campaign [--json]", "The date, the party, what falls due, and the chronicle", "campaign", [], campaign::show;
        Campaign "practise WHO SKILL... [hard]|nothing", "A standing order for the monthly points", "practise aldric longswords, riding", [People, Sides, Skills], |args| several::for_each(args, skills::practise);
        Campaign "train WHO SKILL|nothing [with WHO|ml N] [hours N] [work N]", "A standing order for so many hours a month with a teacher", "train torvald axes hours 20", [People, Sides, Skills], |args| several::for_each(args, skills::train);
        Campaign "learn WHO SKILL [with WHO|ml N]", "Open a skill, in the months that it takes", "learn maelis weaponcraft", [People, Sides, Skills], |args| several::for_each(args, skills::learn);
        Campaign "earn WHO SUM [for WHAT]", "Put money in a purse", "earn party £5 for the bounty", [People, Sides], |args| several::for_each(args, trade::earn);
        Campaign "pay WHO SUM|fees [to WHO] [for WHAT]", "Take money from a purse, or settle with a physician", "pay aldric 30d to maelis", [People, Sides], trade::pay;
        Campaign "buy WHO [N] THING [quality N] [size N] [for SUM] [haggle PERCENT [against SB]]", "Buy a weapon, armour, clothes or gear", "buy maelis 3 torches", [People, Sides, Wares], |args| several::for_each(args, trade::buy);
        Campaign "sell WHO [N] THING [for SUM]", "Sell at the trade-in price, or for so much", "sell maelis torch", [People, Wares], trade::sell;
        Campaign "make WHO THING [by WHO|ml N|stars N] [with HELPER...] [rush PERCENT] [improving ASPECT] [size N] [hours N] [for SUM]", "Have a smith make a weapon or armour", "make aldric broadsword stars 3 with apprentice", [People, Wares], smithing::make;
        Campaign "mend WHO [THING] [by WHO|ml N|stars N] [for SUM]", "Pay a smith to repair; a major repair may cost quality", "mend aldric", [People, Gear], smithing::mend;
        Campaign "patch WHO PIECE chance N [by WHO]", "Repair armour in the field; N is the chance in 20 that the blow had to damage it", "patch aldric mail chance 2", [People, Gear], smithing::patch;
        Campaign "neglect WHO", "Let weapons and armour go uncared for", "neglect torvald", [People, Sides], |args| several::for_each(args, smithing::neglect);
        Campaign "polish WHO", "Look after them again", "polish torvald", [People, Sides], |args| several::for_each(args, smithing::polish);
        Campaign "worship WHO OBSERVANCE [once]|nothing", "Earn piety, as a standing order where it can be one", "worship ysolde daily mass", [People, Sides, Observances], |args| several::for_each(args, religion::worship);
        Campaign "piety WHO ±N", "Award piety, or take it away", "piety ysolde +30", [People, Sides], |args| several::for_each(args, religion::piety);
        Campaign "advance WHO", "Apply for the next circle of a church", "advance ysolde", [People], religion::advance;
        Campaign "invoke WHO INVOCATION [on WHO]", "Invoke at leisure, for its piety", "invoke ysolde communion", [People, Invocations], religion::invoke;
        Campaign "trait WHO TRAIT [casual]", "Roll whether someone acts on a personality trait", "trait torvald reckless", [People, Sides, Leanings], |args| several::for_each(args, religion::act_on_trait);
        Campaign "camp WHO [rations] [dry] [rough] [marching] [sleep HOURS]|none", "Live on the food or water that is carried, in the open, or on the march", "camp party rations rough", [People, Sides, Camps], |args| several::for_each(args, road::camp);
        Campaign "carouse WHO [N] DRINK", "Drink so many ales, beers, ciders, meads, wines or brandies", "carouse torvald 3 ale", [People, Sides], |args| several::for_each(args, road::carouse);
        Campaign "light WHO SOURCE", "Light a torch, a candle, a lantern or a camp fire", "light maelis torch", [People], road::light;
        Campaign "unfamiliar WHO [species]", "Ride a new steed, or one of a new species, at a penalty for a month", "unfamiliar aldric", [People, Sides], |args| several::for_each(args, road::new_steed);
        Campaign "cancel WHO [NUMBER]", "Strike off something that falls due", "cancel aldric 1", [People], campaign::cancel;
        Campaign "task [WHO NAME [WORD...] [NUMBER] [with WHO]]", "Climb, jump, swim, forage and so on; alone, it lists them", "task maelis climb hard gear", [People, Sides, Tasks, Skills], tasks::task;
        Position "engage WHO FOE...", "Put combatants next to each other", "engage torvald gar1 gar2", [People], rulings::engagement::engage;
        Position "part WHO [FOE]", "Separate two, or one from all", "part torvald gar2", [People, Sides], |args| several::for_each(args, rulings::engagement::part);
        Position "outnumber WHO N|auto", "Say how many foes someone faces", "outnumber torvald 3", [People], rulings::engagement::outnumber;
        Position "range WHO FOE HEXES", "Say how far apart two combatants or sides are", "range maelis gar6 12", [People, Sides], battlefield::range;
        Position "seat WHO STEED|none", "Put a rider in the saddle, or on foot, at no cost", "seat maelis palfrey", [People], battlefield::seat;
        Position "hold WHO FOE [PLACE [one]|none]", "Give a hold, with both hands or one; or end it", "hold torvald gar1 arm one", [People], battlefield::hold;
        Position "wield WHO WEAPON [left|right]", "Put a weapon in hand at no cost", "wield torvald knife left", [People, Weapons], rulings::gear::wield;
        Position "stow WHO WEAPON", "Put a weapon away at no cost", "stow torvald knife", [People, Weapons], |args| rulings::gear::put_down(args, Place::Stowed);
        Position "drop WHO WEAPON", "Let a weapon fall", "drop maelis buckler", [People, Weapons], |args| rulings::gear::put_down(args, Place::Ground);

        Map "map [new COLUMNS ROWS | load FILE | off]", "Print the map; start one, or take it from a file; or drop it and keep the ranges", "map new 20 12", [], map::rulings::map;
        Map "place WHO HEX [FACING]", "Put someone in any free hex, or a side around one", "place aldric 0505", [People, Sides], map::rulings::place;
        Map "room HEX HEX [NAME]", "Wall in the hexes from one corner to the other", "room 0303 0806 Mill", [], map::rulings::room;
        Map "terrain HEX...|EDGE... KIND", "Change the ground, or what is on an edge; HEX to HEX is a block", "terrain 0805-0905 door", [Terrain], map::rulings::terrain;
        Map "door EDGE|HEX open|shut|lock", "Swing or lock a door, at no cost", "door 0805 open", [], map::rulings::door;

        Order "surprise WHO", "Take away the next turn of someone, or of a side", "surprise gargun", [People, Sides], |args| put_in(args, State::Surprised);
        Order "order WHO before OTHER", "Reorder this round; between equals, for good", "order gar6 before gar1", [People], rulings::turns::order;
        Order "delay [after WHO]", "Put off this turn, to the end of the round or until after someone", "delay after torvald", [People], rulings::turns::delay;
        Order "turn WHO", "Hand over the turn", "turn ysolde", [People], rulings::turns::hand_over;
        Order "end", "End the fight now; it can be carried on", "end", [], |_| rulings::facts([Event::Decided(Verdict::Halted)]);

        People "add [N|DICE] NAME [to SIDE] [in N rounds]", "Bring in from the roster or the stock; \"roster\" is all but its NPCs", "add 2 wolf to Gargun", [Characters, Sides], rulings::people::add;
        People "npc [N|DICE] [LEVEL] [SPECIES] OCCUPATION [to SIDE] [in N rounds]", "Roll up NPCs and bring them in", "npc 3 veteran brigand to Outlaws", [Folk, Sides], rulings::people::roll_up;
        People "remove WHO", "Take someone out of the fight", "remove wolf 2", [People, Sides], |args| put_in(args, State::Removed);
        People "side WHO SIDE", "Change sides, or form a new one", "side gar6 Party", [People, Sides], rulings::people::change_side;
        People "player WHO [yes|no]", "Mark as a player's character, or as an NPC", "player gar6 yes", [People, Sides], rulings::people::player;
        People "show [WHO]", "The whole sheet, with numbered wounds", "show aldric", [People], |args| Ok(Command::Show(View::Sheet(args.person_or_subject()?)));
        People "edit WHO [FIELD VALUE; ...]", "Change a sheet in mid-fight", "edit aldric str 15; weapon Mace", [People, Fields, Skills, Gear], rulings::gear::edit;
        People "keep WHO [replace]", "Copy a sheet to the roster", "keep torvald", [People], keep;
        People "refresh", "Before the fight begins, take the sheets and wounds that the roster has now", "refresh", [], |_| Ok(Command::Refresh);
        People "create NAME", "Start a character in the roster", "create Brother Odo", [], |args| Ok(Command::Create(args.text("a name")?.parse()?));
        People "roster [NAME FIELD VALUE; ...]", "List the roster, or change a sheet in it; NAME heal clears its wounds and death", "roster odo Staves 55; weapon Staff", [Characters, Fields, Skills, Gear], roster;

        Running "pace [brisk|full]", "Stop only where a player is needed, or at every question", "pace full", [Paces], staging::pace;
        Running "orders WHO ORDER", "attack NAME, guard NAME, shoot [NAME], hold, flee at INJURY, ask or none", "orders gargun attack aldric, flee at 20", [People, Sides, Orders], staging::orders;
        Running "arrive WHO [in N rounds]", "Bring in reserves now, or hold someone back until then", "arrive gar4 in 3 rounds", [People, Sides], staging::arrive;
        Running "hide WHO", "Keep someone from the players' view until they act", "hide gar2,gar3", [People, Sides], staging::hide;
        Running "reveal WHO", "Show them to the players", "reveal gar2", [People, Sides], staging::reveal;
        Running "alias WHO [NAME]", "Give the name that the players know someone by, or drop it", "alias chief Big one", [People, Sides], staging::alias;
        Running "remind in N rounds TEXT", "Be told something as that round begins; \"remind none\" drops them all", "remind in 3 rounds The tide turns", [], staging::remind;
        Running "drag WHO", "Spend this turn dragging a friend out of the melee", "drag torvald", [People], |args| deeds::command(args, deeds::drag);
        Running "give THING to WHO", "Spend this turn handing over a weapon, or anything else", "give rope to maelis", [People, Weapons], |args| deeds::command(args, deeds::give);
        Running "drink [WHAT]", "Spend this turn drinking", "drink brandy", [], |args| deeds::command(args, deeds::drink);
        Rules "option [NAME VALUE]", "List the rule options, or change one", "option encumbrance x2", [Options], rulings::options::option;
        Rules "preset [save] NAME", "Take a preset, or keep these options as one", "preset save House", [Presets], rulings::options::preset;
        Rules "table NAME", "Show a rule table", "table injury", [Charts], |args| Ok(Command::Show(View::Chart(args.word()?)));

        Review "status", "Everyone's fatigue, injury and bloodloss", "status", [], |_| Ok(Command::Show(View::Status));
        Review "log [ROUND] [WHO]", "Review the log", "log 1 aldric", [People], log;
        Review "why", "Every die and modifier of the last exchange", "why", [], |_| Ok(Command::Show(View::Why));
        Review "odds", "The exact chances of each defence, or of each aspect and zone", "odds", [], |_| Ok(Command::Show(View::Odds));
        Review "forecast [RUNS]", "Fight it out many times from here", "forecast 100", [], forecast;
        Review "summary", "Blows given and taken, and wounds", "summary", [], |_| Ok(Command::Show(View::Summary));
        Review "export FORMAT [FILE]", "Write the log as text, markdown, html or json; or the players' recap or recap-html", "export markdown", [Formats], export;

        Supplements "condition [[WHO] NAME VALUE]", "List or set light, wind, rain, fog, air, drink, sleep, hunger or arrows, for the field or for someone; \"field\" ends their own", "condition light moonless", [People, Sides, Conditions], battlefield::condition;
        Supplements "interrupt WHO", "Break off an action that takes several counts or phases", "interrupt aldric", [People], battlefield::interrupt;
        Supplements "psionic WHO NUMBER|AILMENT by HEALER", "Raise a healing rate with the talent of Healing", "psionic torvald 1 by ysolde", [People], care::quicken;

        Files "save [PATH]", "Say where this fight is saved, or save it in another folder or file from now on", "save", [], |args| Ok(Command::Save(optional(args).map(Into::into)));
        Files "rename NAME", "Rename this fight", "rename The ford", [], |args| Ok(Command::Rename(args.text("a name")?.parse()?));
        Files "copy [NAME]", "Keep a copy of this fight as it stands", "copy Spare", [], |args| Ok(Command::Copy(optional(args).map(|name| name.parse()).transpose()?));
        Files "delete SAVE", "Move another save to the bin", "delete Spare", [], |args| Ok(Command::Delete(args.text("a save")?));
        Files "restore SAVE", "Bring a save back from the bin", "restore Spare", [], |args| Ok(Command::Restore(args.text("a save")?));
        Files "import FILE", "Read Foundry VTT actors into the roster", "import actors.db", [], |args| Ok(Command::Import(args.text("a file")?.into()));
    };

    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    /// Whether completing it means reading the roster.
    pub fn takes_characters(&self) -> bool {
        self.takes
            .iter()
            .any(|takes| matches!(takes, Takes::Characters))
    }

    pub fn named(word: &str) -> Option<&'static Self> {
        let word = match word {
            "?" => "help",
            "options" => "option",
            "exit" => "quit",
            "cauterize" => "cauterise",
            "practice" => "practise",
            word => word,
        };
        Self::ALL
            .iter()
            .find(|spec| spec.name().eq_ignore_ascii_case(word))
    }

    /// A command that came later never takes an abbreviation from one that was there before it.
    pub(super) fn typed(word: &str) -> Result<&'static Self, NoMatch> {
        let all = Self::ALL.iter().map(|spec| (spec.name(), spec));
        let earlier = all.clone().filter(|(_, spec)| !spec.gives_way());
        let before_campaigns = all
            .clone()
            .filter(|(_, spec)| spec.group != Group::Campaign);
        let before_maps = before_campaigns
            .clone()
            .filter(|(_, spec)| spec.group != Group::Map);
        find("command", word, earlier)
            .or_else(|_| find("command", word, before_maps))
            .or_else(|_| find("command", word, before_campaigns))
            .or_else(|_| find("command", word, all))
    }

    /// Whether a line that starts with its name is first tried as an answer, as it was before there was such a command.
    pub(super) fn gives_way(&self) -> bool {
        matches!(self.group, Group::Running | Group::Map | Group::Campaign)
    }

    pub(super) fn parse(&self, args: &mut Args) -> Result<Command, Mistake> {
        let parsed = (self.parse)(args).and_then(|command| args.finish().map(|()| command));
        parsed.map_err(|Mistake(why)| {
            Mistake(if why.contains("expect") {
                format!("{why} ({})", self.usage)
            } else {
                why
            })
        })
    }
}

fn times(args: &mut Args) -> Result<u16, Mistake> {
    match () {
        () if args.is_empty() => Ok(1),
        () if args.keyword("all") => Ok(u16::MAX),
        () => args.number("\"all\", or a count", 1, u16::MAX.into()),
    }
}

fn force(args: &mut Args) -> Result<Command, Mistake> {
    let text = args.text("an answer")?;
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let can_be_forced = |spec: &&Spec| spec.group == Group::Campaign || spec.name() == "cure";
    match Spec::named(first).filter(can_be_forced) {
        Some(spec) if !super::offers(args.game, first) => {
            let mut forced = Args::new(rest, args.game);
            forced.is_forced = true;
            spec.parse(&mut forced)
        }
        _ => Ok(Command::Answer { text, forced: true }),
    }
}

fn optional(args: &mut Args) -> Option<String> {
    (!args.is_empty()).then(|| args.rest())
}

fn rewind(args: &mut Args) -> Result<Command, Mistake> {
    args.keyword("round");
    let last = i32::try_from(args.now().round.max(1)).unwrap_or(i32::MAX);
    Ok(Command::Rewind {
        round: args.number("a round", 1, last)?,
    })
}

fn auto(args: &mut Args) -> Result<Command, Mistake> {
    Ok(Command::Delegate(if args.keyword("all") {
        Delegation::UntilPlayer
    } else {
        Delegation::Turn
    }))
}

fn note(args: &mut Args) -> Result<Command, Mistake> {
    let text = plain(&args.text("some text")?);
    if text.chars().count() > LONGEST_NOTE {
        return Err(Mistake(format!(
            "a note can have at most {LONGEST_NOTE} characters"
        )));
    }
    rulings::facts([Event::Noted(text)])
}

fn put_in(args: &mut Args, state: State) -> Result<Command, Mistake> {
    let who = args.people()?;
    rulings::states::impose(args.now(), who, state)
}

fn keep(args: &mut Args) -> Result<Command, Mistake> {
    Ok(Command::Keep {
        who: args.person()?,
        overwrite: if args.keyword("replace") {
            Overwrite::Allowed
        } else {
            Overwrite::Refused
        },
    })
}

fn roster(args: &mut Args) -> Result<Command, Mistake> {
    Ok(optional(args).map_or(Command::Show(View::Roster), Command::AmendRoster))
}

fn log(args: &mut Args) -> Result<Command, Mistake> {
    args.keyword("round");
    let round = args.maybe_number();
    Ok(Command::Show(View::Log(Excerpt {
        round,
        who: if args.is_empty() {
            None
        } else {
            Some(args.person()?)
        },
    })))
}

fn export(args: &mut Args) -> Result<Command, Mistake> {
    Ok(Command::Export(
        args.phrase("a format", Format::named)?,
        optional(args).map(Into::into),
    ))
}

fn forecast(args: &mut Args) -> Result<Command, Mistake> {
    let runs = if args.is_empty() {
        None
    } else {
        NonZeroU32::new(args.number("a number of runs", 1, MOST_RUNS as i32)?)
    };
    Ok(Command::Show(View::Forecast(runs.unwrap_or(USUAL_RUNS))))
}
