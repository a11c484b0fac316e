use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{actor::Actor, convert, export};
use crate::{
    character::{Profile, Severity, Sheet},
    rules::{Aspect, Attribute, Skill, Sunsign, Tables},
    words::Name,
};

fn item(kind: &str, name: &str, figures: Value) -> Value {
    json!({"type": kind, "name": name, "system": figures})
}

fn skill(name: &str, ml: u8) -> Value {
    item("skill", name, json!({"masteryLevel": ml}))
}

fn weapon(name: &str, skill: &str) -> Value {
    item(
        "weapongear",
        name,
        json!({"assocSkill": skill, "weight": 2}),
    )
}

fn several(kind: &str, name: &str, quantity: u32) -> Value {
    item(kind, name, json!({"quantity": quantity, "weight": 0.5}))
}

fn with_gold(mut document: Value, flags: Value) -> Value {
    document["flags"] = json!({"hm-gold": flags});
    document
}

/// She has Strength 15.
fn orla(items: &[Value]) -> Value {
    let abilities = json!({"strength": {"base": 15}, "stamina": {"base": 9}});
    json!({"name": "Orla", "type": "character", "system": {"abilities": abilities}, "items": items})
}

fn beast(items: &[Value]) -> Value {
    let mut actor = orla(items);
    actor["type"] = json!("creature");
    actor
}

struct Imported {
    sheet: Sheet,
    account: Vec<String>,
}

impl Imported {
    /// Also checks that the roster would read the sheet back.
    fn of(actor: &Value) -> Self {
        let tables = Tables::built_in();
        let (sheet, account) = convert(Actor::new(actor), tables);
        let read_back = Profile::of(&sheet, tables).sheet(None, tables);
        assert_eq!(read_back.ok().as_ref(), Some(&sheet));
        let account = account.lines();
        Self { sheet, account }
    }

    fn weapons(&self) -> Vec<&str> {
        self.sheet.weapons.iter().map(|it| &*it.name).collect()
    }

    fn ml(&self, skill: &str) -> i32 {
        self.sheet.skills[&Skill(Name::lossy(skill))].get()
    }

    fn under(&self, heading: &str) -> &str {
        let mut lines = self.account.iter();
        let found = lines.find_map(|line| line.trim().strip_prefix(heading)?.strip_prefix(": "));
        found.unwrap_or_default()
    }
}

fn carrying(items: &[Value]) -> Imported {
    Imported::of(&orla(items))
}

#[test]
fn the_gold_modules_attributes_come_before_any_stand_in() {
    let flags = json!({"ability-endurance": 17, "ability-speed": "6", "ability-frame": 12});
    let orla = Imported::of(&with_gold(orla(&[]), flags));
    assert_eq!(orla.sheet.score(Attribute::Endurance).get(), 17);
    assert_eq!(orla.sheet.score(Attribute::Speed).get(), 6);
    assert_eq!(orla.under("skipped"), "stamina 9; frame 12");
    assert_eq!(carrying(&[]).sheet.score(Attribute::Endurance).get(), 9);
}

#[test]
fn a_beast_has_the_gold_modules_squeeze_and_tear() {
    let coils = item("weapongear", "Coils", json!({"blunt": -1}));
    let bite = item("weapongear", "Bite", json!({"piercing": 4}));
    let body = item("armorlocation", "Body", json!({"blunt": 3, "edged": 2}));
    let worm = Imported::of(&beast(&[
        with_gold(coils, json!({"squeeze-impact": 7, "tear-impact": -1})),
        bite,
        with_gold(body, json!({"squeeze": 4, "tear": 6})),
    ]));
    let impacts = |at: usize| Vec::from_iter(worm.sheet.weapons[at].impact.clone());
    assert_eq!(impacts(0), [(Aspect::Squeeze, 7)]);
    assert_eq!(impacts(1), [(Aspect::Tear, 4)]);
    let hide = worm.sheet.hide;
    assert_eq!((hide.blunt, hide.squeeze, hide.tear), (3, 4, 6));
}

#[test]
fn a_weapon_is_known_by_the_parts_of_its_name() {
    for (theirs, ours) in [
        ("Longbow (60)", "Longbow 60"),
        ("Shortbow (100 lb)", "Shortbow 100"),
        ("Stick (2ft) II", "Stick II"),
        ("Ball and Chain (spiked) III", "Ball & Chain III"),
        ("Kéltan (Main Gauche) II", "Keltan II"),
        ("Tabúri (Throwing Knife) I", "Taburi I"),
        ("Glaive/Bill", "Glaive VIII"),
        ("Maul", "Club/Maul IX"),
        ("Shield, Round", "Roundshield VII"),
        ("Knight Shield V", "Knight's Shield V"),
        ("Sling (Staff)", "Staff Sling"),
        ("Broadsword +3", "Broadsword IV"),
        ("hand axes", "Handaxe IV"),
    ] {
        let orla = carrying(&[weapon(theirs, "")]);
        assert_eq!(orla.weapons(), [ours], "{theirs}");
        assert!(orla.under("converted").contains(theirs), "{theirs}");
    }
}

#[test]
fn a_name_that_only_suggests_a_weapon_is_told_as_a_guess() {
    for (theirs, skill, ours) in [
        ("Isagra", "", "Isagara V"),
        ("Father's old broadsword", "", "Broadsword IV"),
        ("Biter", "Falchion (Sword)", "Falchion V"),
        ("Mace XII", "", "Mace V"),
        ("Longbow (70)", "", "Longbow 60"),
    ] {
        let orla = carrying(&[weapon(theirs, skill)]);
        assert_eq!(orla.weapons(), [ours], "{theirs}");
        assert!(orla.under("guessed").contains(theirs), "{theirs}");
    }
}

#[test]
fn bare_limbs_are_neither_listed_nor_skipped() {
    let limbs = ["Hand/Paw/Forearm II", "Foot/Leg/Knee", "Head/Gore/Bite I"];
    let orla = carrying(&limbs.map(|name| weapon(name, "Unarmed")));
    assert!(orla.weapons().is_empty());
    assert_eq!(orla.under("skipped"), "");
}

#[test]
fn a_cusp_is_read_with_foundrys_spelling() {
    let mut actor = orla(&[]);
    actor["system"]["sunsign"] = json!("Aralius-Feniri");
    let signs = Imported::of(&actor).sheet.sunsigns;
    assert_eq!(signs, [Sunsign::Aralius, Sunsign::Feneri]);
}

#[test]
fn a_bow_of_no_stated_pull_is_the_strongest_that_its_owner_can_draw() {
    // Combat 11: 5 × (15 + 8) is 115 lb, and 5 × (15 + 0) is 75.
    let archer = carrying(&[skill("Bow", 80), weapon("Longbow", "Bow")]);
    assert_eq!(archer.weapons(), ["Longbow 100"]);
    let novice = carrying(&[skill("Crossbow", 9), weapon("Crossbow", "Crossbow")]);
    assert_eq!(novice.weapons(), ["Crossbow 60"]);
}

#[test]
fn a_spear_that_is_entered_twice_is_counted_once() {
    let thrown = several("missilegear", "Spear (thrown)", 1);
    assert_eq!(
        carrying(std::slice::from_ref(&thrown)).weapons(),
        ["Spear V"]
    );
    for held in [0, 1] {
        let orla = carrying(&[thrown.clone(), several("weapongear", "Spear IV", held)]);
        assert_eq!(orla.weapons(), ["Spear IV"]);
        assert_eq!(orla.under("skipped"), "");
    }
}

#[test]
fn quantities_are_kept() {
    let orla = carrying(&[
        several("weapongear", "Javelin", 3),
        several("missilegear", "Arrow (Shortbow)", 7),
        several("miscgear", "Arrows", 5),
        several("miscgear", "Torch", 3),
    ]);
    assert_eq!(orla.weapons(), ["Javelin IV"; 3]);
    assert_eq!(orla.sheet.ammunition, 12);
    assert_eq!(orla.sheet.pack.to_string(), "1.5");
}

#[test]
fn what_a_sheet_has_no_room_for_is_named() {
    let orla = carrying(&[several("weapongear", "Taburi", 130)]);
    assert_eq!(orla.weapons().len(), 100);
    assert_eq!(orla.under("skipped"), "30 × Taburi (the sheet is full)");
}

#[test]
fn a_knife_comes_after_a_sword_whatever_its_skill_is_called() {
    let orla = carrying(&[weapon("Keltan", "Stabbing"), weapon("Broadsword", "Sword")]);
    assert_eq!(orla.weapons(), ["Broadsword IV", "Keltan II"]);
}

#[test]
fn a_bow_is_carried_however_it_is_filed_but_a_cloak_is_no_weapon() {
    for kind in ["miscgear", "missilegear"] {
        let orla = carrying(&[several(kind, "Shortbow (60)", 1)]);
        assert_eq!(orla.weapons(), ["Shortbow 60"]);
    }
    let baggage = ["Cloak", "Buckle", "Longbow string", "Bolt of cloth"];
    let orla = carrying(&baggage.map(|name| several("miscgear", name, 1)));
    assert!(orla.weapons().is_empty());
    assert_eq!(orla.sheet.pack.to_string(), "2");
}

#[test]
fn a_speciality_stands_only_for_a_weapon_that_is_carried() {
    let armed = |name| {
        let skills = [skill("Axe", 50), skill("Handaxe (Axe)", 90)];
        carrying(&[&skills[..], &[weapon(name, "Axe")]].concat())
    };
    let hatchet = armed("Hatchet");
    assert_eq!(hatchet.ml("Axes"), 50);
    assert_eq!(hatchet.under("skipped"), "Handaxe (Axe) 90 (Axes is 50)");
    let handaxe = armed("Handaxe");
    assert_eq!(handaxe.ml("Axes"), 90);
    assert_eq!(handaxe.sheet.specialities, [Name::lossy("Handaxe")]);
}

#[test]
fn one_skill_of_theirs_can_be_two_of_ours() {
    let orla = carrying(&[skill("Sword", 63), weapon("Falchion", "Sword")]);
    assert_eq!((orla.ml("Shortswords"), orla.ml("Longswords")), (63, 63));
}

#[test]
fn an_injury_keeps_its_place_and_its_penalty() {
    let figures = json!({"injuryLevel": 3, "severity": "S", "healRate": 4});
    let mut actor = orla(&[item("injury", "Left Upper Arm Slash", figures)]);
    actor["system"]["fatigue"] = json!(2);
    let health = Imported::of(&actor).sheet.health;
    let wound = health.wounds[0];
    assert_eq!(wound.location, "left upper arm".parse().unwrap());
    assert_eq!(
        (wound.aspect, wound.severity),
        (Aspect::Edge, Severity::Serious)
    );
    assert_eq!(wound.mending.prognosis, "H4".parse().ok());
    assert_eq!((wound.points, health.fatigue), (15, 10));

    let health = Imported::of(&with_gold(actor, json!({}))).sheet.health;
    assert_eq!((health.wounds[0].points, health.fatigue), (3, 2));
}

#[test]
fn talents_spells_and_piety_reach_the_sheet() {
    let orla = carrying(&[
        item(
            "psionic",
            "Farhearing",
            json!({"masteryLevel": 55, "fatigue": 2}),
        ),
        skill("Peleahn", 70),
        item(
            "spell",
            "Ember Dart",
            json!({"convocation": "Peleahn", "level": 2}),
        ),
        item(
            "skill",
            "Peoni",
            json!({"masteryLevel": 40, "ritual": {"piety": 25}}),
        ),
    ]);
    let powers = orla.sheet.powers.iter();
    let powers: Vec<_> = powers
        .map(|it| (&*it.name, it.ml.get(), it.fatigue))
        .collect();
    assert_eq!(powers, [("Farhearing", 55, 10), ("Ember Dart", 60, 0)]);
    assert_eq!(orla.ml("Ritual (Peoni)"), 40);
    assert_eq!(
        (orla.sheet.deity.as_deref(), orla.sheet.piety),
        (Some("Peoni"), 25)
    );
}

#[test]
fn an_item_of_any_type_is_named_in_the_account() {
    let kinds = "skill weapongear missilegear miscgear containergear armorgear injury psionic \
        spell invocation trait";
    for kind in kinds.split(' ') {
        for figures in [json!({}), json!({"isCarried": false}), json!(null)] {
            let orla = carrying(&[item(kind, "Whatnot", figures)]);
            assert!(orla.account.concat().contains("Whatnot"), "{kind}");
        }
    }
    let mut actor = orla(&[]);
    actor["effects"] = json!([{"label": "Blessed"}]);
    assert_eq!(Imported::of(&actor).under("skipped"), "Blessed (effect)");
}

#[test]
fn a_weight_is_found_on_either_page() {
    for (page, html, pounds) in [
        (
            "biography",
            "<td><b>Weight</b></td>\n<td>420 lbs</td>",
            "420",
        ),
        (
            "description",
            "<td>Weight:</td><td>&nbsp;1,200 lb</td>",
            "1200",
        ),
        ("biography", "<p>Weight: about 100 kg</p>", "220"),
        ("biography", "<td>Weight</td><td>2-3 tons</td>", "4000"),
        ("biography", "<td>Weight</td><td>0 lb</td>", "153"),
    ] {
        let mut actor = beast(&[]);
        actor["system"][page] = json!(html);
        assert_eq!(Imported::of(&actor).sheet.weight.to_string(), pounds);
    }
}

#[test]
fn a_pack_that_is_not_json_is_named_for_what_it_is() {
    let folder = TempDir::new().unwrap();
    for (file, content) in [
        ("packs/actors/CURRENT", "MANIFEST-000002\n"),
        ("packs/actors/000003.log", ""),
        ("000005.ldb", "\0\u{15}"),
        ("source/orla.yml", "name: Orla\n"),
    ] {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    for (path, format) in [
        ("packs", "LevelDB"),
        ("packs/actors", "LevelDB"),
        ("packs/actors/000003.log", "LevelDB"),
        ("000005.ldb", "LevelDB"),
        ("source", "YAML"),
        ("source/orla.yml", "YAML"),
    ] {
        let error = export::read(&folder.path().join(path))
            .unwrap_err()
            .to_string();
        assert!(
            error.contains(format) && error.contains("Export Data"),
            "{error}"
        );
    }
}

#[test]
fn a_folder_of_json_is_read_whole() {
    let folder = TempDir::new().unwrap();
    for file in ["a.json", "b.JSON", "notes.txt"] {
        fs::write(folder.path().join(file), orla(&[]).to_string()).unwrap();
    }
    assert_eq!(export::read(folder.path()).unwrap().len(), 2);
}
