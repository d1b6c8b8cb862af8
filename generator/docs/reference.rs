use percent_encoding::percent_decode_str;

/// The target of a `{{% ref %}}`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DocRef {
    pub kind: DocKind,
    /// Empty for the provider.
    pub token: String,
    pub property: Option<String>,
    /// The property is one of a resource's or function's inputs.
    pub is_input: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DocKind {
    Provider,
    Resource,
    Function,
    Type,
}

impl DocRef {
    /// Reads `#/resources/TOKEN/properties/NAME` and its kin, in this package or another.
    pub(super) fn parse(target: &str) -> Option<Self> {
        let decode = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        let (_, path) = target.split_once("#/")?;
        let (table, rest) = path.split_once('/').unwrap_or((path, ""));
        let (kind, rest) = match table {
            "provider" => (DocKind::Provider, &path[table.len()..]),
            "resources" => (DocKind::Resource, rest),
            "functions" => (DocKind::Function, rest),
            "types" => (DocKind::Type, rest),
            _ => return None,
        };
        let lists = [
            ("/inputs/properties/", true),
            ("/outputs/properties/", false),
            ("/inputProperties/", true),
            ("/properties/", false),
        ];
        let member = lists.into_iter().find_map(|(list, is_input)| {
            let (token, property) = rest.split_once(list)?;
            Some((token, Some(decode(property)), is_input))
        });
        let (token, property, is_input) = member.unwrap_or((rest, None, false));
        Some(Self {
            kind,
            token: decode(token),
            property,
            is_input,
        })
    }

    pub(super) fn plain_name(&self) -> &str {
        match (&self.property, self.kind) {
            (Some(property), _) => property,
            (None, DocKind::Provider) => "Provider",
            (None, _) => self.token.rsplit(':').next().unwrap_or_default(),
        }
    }
}
