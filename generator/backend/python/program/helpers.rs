//! The functions that an example defines for itself, where Python has no short way to say something.

use super::code::Code;
use super::printer::Printer;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Helper {
    pub name: &'static str,
    /// The line that imports a module which the function uses.
    import: Option<&'static str>,
    /// What the function uses from `typing`.
    typing: &'static [&'static str],
    pub definition: &'static str,
}

pub const ALL: [&Helper; 6] = [&ATTEMPT, &CIDR_SUBNET, &ENTRIES, &ONE, &TO_JSON, &TO_TEXT];

pub const ATTEMPT: Helper = Helper {
    name: "attempt",
    import: Some("from collections.abc import Callable"),
    typing: &["Any"],
    definition: "\
def attempt(compute: Callable[[], Any]) -> Any:
    try:
        return compute()
    except (AttributeError, LookupError, OSError, TypeError, ValueError):
        return None
",
};

pub const CIDR_SUBNET: Helper = Helper {
    name: "cidr_subnet",
    import: Some("import ipaddress"),
    typing: &[],
    definition: r#"def cidr_subnet(block: str, new_bits: int, number: int) -> str:
    network = ipaddress.ip_network(block, strict=False)
    start = network[number * (network.num_addresses >> new_bits)]
    return f"{start}/{network.prefixlen + new_bits}"
"#,
};

/// The keys and values of an untyped list or dict, in Terraform's order.
pub const ENTRIES: Helper = Helper {
    name: "entries",
    import: None,
    typing: &["Any"],
    definition: "\
def entries(items: Any) -> list[tuple[Any, Any]]:
    return sorted(items.items() if isinstance(items, dict) else enumerate(items or []))
",
};

pub const ONE: Helper = Helper {
    name: "one",
    import: None,
    typing: &["Any"],
    definition: "\
def one(items: Any) -> Any:
    (item,) = items or [None]
    return item
",
};

/// Pulumi's numbers are floats, and `json.dumps` would write a whole one with `.0`.
pub const TO_JSON: Helper = Helper {
    name: "to_json",
    import: Some("import json"),
    typing: &[],
    definition: r#"def to_json(value: object) -> str:
    def number(text: str) -> float:
        return int(text[:-2]) if text.endswith(".0") else float(text)

    value = json.loads(json.dumps(value), parse_float=number)
    return json.dumps(value, separators=(",", ":"), sort_keys=True, ensure_ascii=False)
"#,
};

/// An untyped value as Terraform spells it. `str` would give `True` and `1.0`.
pub const TO_TEXT: Helper = Helper {
    name: "to_text",
    import: None,
    typing: &[],
    definition: r#"def to_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
"#,
};

impl Printer<'_> {
    /// The name of `helper`, which the program will define.
    pub fn helper(&mut self, helper: &'static Helper) -> Code {
        self.imports.extend(helper.import);
        self.typing.extend(helper.typing);
        self.helpers.insert(helper);
        helper.name.into()
    }
}
