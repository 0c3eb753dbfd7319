//! Reads what a script says about itself: its `//!` lines, and the map that its `about()` returns.
//! These hold what `rule!` holds for a rule in Rust.

use indexmap::IndexSet;
use kernel::{About, ByPlayer, Parameter, RuleSet, limits, names, text};
use rhai::{Array, Dynamic, Map};

use super::former_roles::FormerRole;
use crate::values::binding::{self, NO_GAME, RoleBinding};
use crate::values::call::Constant;
use crate::values::convert::{self, FromScript, Mismatch};
use crate::values::shown::display;

/// The function in which a script describes itself.
pub const FUNCTION: &str = "about";
const KEYS: [&str; 9] =
    ["game", "role", "roles", "parameters", "examples", "fills", "needs", "within", "assuming"];
const PARAMETER_KEYS: [&str; 4] = ["value", "range", "text", "by_player"];

/// All that a script has declared.
pub struct Declared {
    pub about: About,
    pub game: &'static str,
    pub roles: Vec<(&'static str, &'static RoleBinding)>,
    /// The roles as the script names them, former ones too.
    pub role_names: Vec<String>,
    pub constants: Vec<Constant>,
    pub examples: Vec<(String, String)>,
}

pub fn read(id: &'static str, source: &str, answer: &Dynamic) -> Result<Declared, String> {
    let fields = Fields::of(answer, "`about`", &KEYS)?;
    let game = fields.get::<String>("game")?.ok_or("`about` needs a `game`")?;
    let game = RuleSet::empty(&game).map_err(|error| error.to_string())?.game();
    let role_names = [fields.names("role")?, fields.names("roles")?].concat();
    let role_names = Vec::from_iter(role_names.iter().map(|name| text::slug(name)));
    let roles = find_roles(game, &role_names)?;

    let comment = source.lines().filter_map(|line| line.trim_start().strip_prefix("//!"));
    let mut about = About::new(id, &text::joined(comment, "\n"))
        .needs(intern_list(&fields.names("needs")?, text::slug)?)
        .assuming(intern_list(&fields.names("assuming")?, text::bare)?);
    if let Some(place) = fields.get::<String>("fills")?.map(|place| text::slug(&place)) {
        if !text::is_an_id(&place) {
            return Err(format!("`fills` must be written like an id; {}", text::AN_ID));
        }
        about = about.fills(intern(&place)?);
    } else if let Some(former) = role_names.iter().find_map(|name| FormerRole::find(game, name)) {
        about = about.fills(former.name);
    }
    if let Some(set) = fields.get::<String>("within")? {
        about = about.within(intern(&set)?);
    }
    let mut constants = Vec::new();
    for (name, declared) in fields.get::<Map>("parameters")?.unwrap_or_default() {
        let (parameter, is_list) = parameter(&name, &declared)
            .map_err(|cause| format!("the parameter `{}`: {cause}", text::excerpt(&name)))?;
        about = about.parameter(parameter);
        constants.push(Constant { name: name.into(), is_list });
    }
    let examples = fields.get::<Vec<(ExampleText, ExampleText)>>("examples")?.unwrap_or_default();
    let examples = examples.into_iter().map(|(given, expected)| (given.0, expected.0)).collect();
    Ok(Declared { about, game, roles, role_names, constants, examples })
}

/// A copy of `name` that lasts until the program ends.
fn intern(name: &str) -> Result<&'static str, String> {
    let length = limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS);
    length.and_then(|()| names::intern(name)).map_err(|error| error.to_string())
}

fn intern_list(
    list: &[String],
    tidy: fn(&str) -> String,
) -> Result<&'static [&'static str], String> {
    let list = list.iter().map(|name| intern(&tidy(name))).collect::<Result<Vec<_>, _>>()?;
    names::intern_list(&list).map_err(|error| error.to_string())
}

fn find_roles(
    game: &str,
    names: &[String],
) -> Result<Vec<(&'static str, &'static RoleBinding)>, String> {
    let known = binding::roles(game);
    let all = text::joined(known.iter().map(|(name, _)| name), ", ");
    if known.is_empty() {
        return Err(format!("{game} does not let scripts play any of its roles"));
    } else if names.is_empty() {
        return Err(format!("`about` needs a `role`; {game} has {all}"));
    }
    let mut present = IndexSet::new();
    for name in names {
        match FormerRole::find(game, name) {
            Some(former) => present.extend(former.successors.iter().copied()),
            None => present.extend([name.as_str()]),
        }
    }
    let find = |name| {
        let found = known.iter().copied().find(|(known, _)| *known == name);
        found.ok_or_else(|| format!("unknown role `{}`; {game} has {all}", text::excerpt(name)))
    };
    present.into_iter().map(find).collect()
}

/// Reads a parameter, which is declared as its default value or as a map. Also returns whether it
/// is a list.
fn parameter(name: &str, declared: &Dynamic) -> Result<(Parameter, bool), String> {
    if !text::is_an_id_for_code(&text::slug(name)) || name.contains(['-', ' ']) {
        return Err("a name is up to 60 letters, digits and `_`, and begins with a letter".into());
    }
    let fields = if declared.is_map() {
        Fields::of(declared, "it", &PARAMETER_KEYS)?
    } else {
        Fields(Map::from([("value".into(), declared.clone())]))
    };
    let meaning = fields.get("text")?.unwrap_or_else(|| format!("Its {}.", name.replace('_', " ")));
    let default = fields.0.get("value").ok_or("it needs a `value`")?;
    let (mut parameter, typed) = if let Ok(number) = default.as_int() {
        (Parameter::new::<i16>(name, &meaning, 0), number.to_string())
    } else if let Ok(flag) = default.as_bool() {
        (Parameter::new::<bool>(name, &meaning, flag), flag.to_string())
    } else if let Some(numbers) = default.read_lock::<Array>() {
        let typed = text::joined(numbers.iter().map(|number| display(NO_GAME, number)), ",");
        let is_by_player = fields.get("by_player")?.unwrap_or(false);
        let new =
            if is_by_player { Parameter::new::<ByPlayer> } else { Parameter::new::<Vec<i16>> };
        (new(name, &meaning, ""), typed)
    } else if default.is_string() || default.is_char() {
        (Parameter::new::<String>(name, &meaning, ""), default.to_string())
    } else {
        return Err("it must be a number, true or false, text, or an array of numbers".into());
    };
    if let Some(range) = fields.0.get("range") {
        let range = convert::range(range).filter(|_| default.is_int() || default.is_array());
        parameter =
            parameter.within(range.ok_or("`range` is for numbers, and is written `0..=10`")?);
    }
    parameter.default = parameter.read(&typed).map_err(|reason| format!("it {reason}"))?;
    Ok((parameter, default.is_array()))
}

/// A map whose keys are all known ones.
struct Fields(Map);

impl Fields {
    fn of(value: &Dynamic, what: &str, keys: &[&str]) -> Result<Self, String> {
        let map =
            Map::from_script(value).map_err(|_| format!("{what} must return a map: `#{{ … }}`"))?;
        match map.keys().find(|key| !keys.contains(&key.as_str())) {
            Some(key) => Err(format!(
                "{what} has no key `{}`; its keys are {}",
                text::excerpt(key),
                keys.join(", ")
            )),
            None => Ok(Self(map)),
        }
    }

    fn get<T: FromScript>(&self, key: &str) -> Result<Option<T>, String> {
        self.0.get(key).map(T::from_script).transpose().map_err(|mismatch| {
            format!(
                "`{key}` must be {}, not {}",
                mismatch.wanted,
                display(NO_GAME, &mismatch.found)
            )
        })
    }

    /// One name, or an array of them.
    fn names(&self, key: &str) -> Result<Vec<String>, String> {
        match self.get::<String>(key) {
            Ok(name) => Ok(Vec::from_iter(name)),
            Err(_) => Ok(self.get(key)?.unwrap_or_default()),
        }
    }
}

impl FromScript for Map {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        value.clone().try_cast().ok_or_else(|| Mismatch::new("a map", value))
    }
}

/// One half of an example, which may be written as text or as a number.
struct ExampleText(String);

impl FromScript for ExampleText {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let number = value.as_int().map(|number| number.to_string());
        number.or_else(|_| String::from_script(value)).map(Self)
    }
}
