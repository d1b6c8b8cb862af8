//! The options of resources, functions and hooks.

use super::{Checked, Checker};
use crate::program::tree::{self, Fault, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{Expr, Form, Op, Options};

#[derive(Clone, Copy)]
enum Takes {
    Flag,
    /// A flag that is there or is not.
    Switch,
    Text,
    Texts,
    TextMap,
    Id,
    Value,
    Resource,
    /// A list or a map of them, each of which is a setting of its own.
    Resources,
    Aliases,
    Timeouts,
    Events,
    Hooks {
        are_for_errors: bool,
    },
}

/// What a program calls an option, and what the runtime does.
type Row = (&'static str, &'static str, Takes);
type Settings = Vec<(&'static str, Expr)>;

const RESOURCE: &[Row] = &[
    (
        "additionalSecretOutputs",
        "additional_secret_outputs",
        Takes::Texts,
    ),
    ("aliases", "alias", Takes::Aliases),
    ("customTimeouts", "custom_timeouts", Takes::Timeouts),
    ("deleteBeforeReplace", "delete_before_replace", Takes::Flag),
    ("deletedWith", "deleted_with", Takes::Resource),
    ("dependsOn", "depends_on", Takes::Resources),
    ("envVarMappings", "env_var_mappings", Takes::TextMap),
    ("hideDiffs", "hide_diffs", Takes::Texts),
    ("hooks", "", Takes::Events),
    ("ignoreChanges", "ignore_changes", Takes::Texts),
    ("import", "import", Takes::Id),
    ("parent", "parent", Takes::Resource),
    ("pluginDownloadURL", "plugin_download_url", Takes::Text),
    ("protect", "protect", Takes::Flag),
    ("provider", "provider", Takes::Resource),
    ("providers", "provider", Takes::Resources),
    ("replaceOnChanges", "replace_on_changes", Takes::Texts),
    ("replaceWith", "replace_with", Takes::Resources),
    ("replacementTrigger", "replacement_trigger", Takes::Value),
    ("retainOnDelete", "retain_on_delete", Takes::Flag),
    ("version", "version", Takes::Text),
];
const INVOKE: &[Row] = &[
    ("dependsOn", "depends_on", Takes::Resources),
    ("parent", "parent", Takes::Resource),
    ("pluginDownloadURL", "plugin_download_url", Takes::Text),
    ("provider", "provider", Takes::Resource),
    ("version", "version", Takes::Text),
];
const HOOK: &[Row] = &[
    ("ignoreErrors", "ignore_errors", Takes::Flag),
    ("onDryRun", "on_preview", Takes::Flag),
];
const ALIAS: &[Row] = &[
    ("name", "name", Takes::Text),
    ("noParent", "no_parent", Takes::Switch),
    ("parent", "parent", Takes::Resource),
    ("parentUrn", "parent_urn", Takes::Text),
    ("project", "project", Takes::Text),
    ("stack", "stack", Takes::Text),
    ("type", "token", Takes::Text),
];
const TIMEOUTS: &[Row] = &[
    ("create", "create", Takes::Text),
    ("delete", "delete", Takes::Text),
    ("read", "read", Takes::Text),
    ("update", "update", Takes::Text),
];
const ON_EVENT: Takes = Takes::Hooks {
    are_for_errors: false,
};
const EVENTS: &[Row] = &[
    ("afterCreate", "AfterCreate", ON_EVENT),
    ("afterDelete", "AfterDelete", ON_EVENT),
    ("afterUpdate", "AfterUpdate", ON_EVENT),
    ("beforeCreate", "BeforeCreate", ON_EVENT),
    ("beforeDelete", "BeforeDelete", ON_EVENT),
    ("beforeUpdate", "BeforeUpdate", ON_EVENT),
    (
        "onError",
        "on_error",
        Takes::Hooks {
            are_for_errors: true,
        },
    ),
];

type Entry = (tree::Expr, tree::Expr);

impl<'a> Checker<'a> {
    pub(super) fn options(
        &mut self,
        kind: Options,
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> Checked {
        let rows = match kind {
            Options::Resource => RESOURCE,
            Options::Invoke => INVOKE,
            Options::Hook => HOOK,
            Options::Alias => ALIAS,
            Options::Timeouts => TIMEOUTS,
        };
        let mut settings = self.settings(rows, entries)?;
        if let (Options::Resource | Options::Invoke, Some((_, component))) =
            (kind, &self.scope.instance)
            && !settings.iter().any(|(name, _)| *name == "parent")
        {
            settings.insert(0, ("parent", component.clone()));
        }
        let (names, values): (_, Vec<_>) = settings.into_iter().unzip();
        Ok(Op::Options(kind, names).plain(Ty::Nothing, values))
    }

    fn settings(
        &mut self,
        rows: &[Row],
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> Checked<Settings> {
        let settings = self.each(entries, |this, (key, value)| {
            let name = this.key(key)?;
            let Some((_, own, takes)) = rows.iter().find(|row| row.0.eq_ignore_ascii_case(name))
            else {
                let fault = Fault::new(&key.span, format!("unknown option `{name}`"));
                return Err(this.report(fault.suggest(name, rows.iter().map(|row| row.0))));
            };
            match value.kind {
                Kind::Null => Ok(Vec::new()),
                _ => this.option(own, *takes, value),
            }
        })?;
        Ok(settings.concat())
    }

    fn option(
        &mut self,
        name: &'static str,
        takes: Takes,
        source: &'a tree::Expr,
    ) -> Checked<Settings> {
        let value = match takes {
            Takes::Flag => self.at_hand(source, &Ty::Bool)?,
            Takes::Text => self.at_hand(source, &Ty::String)?,
            Takes::Texts => self.at_hand(source, &Ty::String.list())?,
            Takes::TextMap => self.at_hand(source, &Ty::String.map())?,
            Takes::Value => self.given(source, &Ty::Any)?,
            Takes::Id => match self.exactly(source, &Ty::String)? {
                id if id.is_plain() => id,
                id => id.in_form(Form::Output),
            },
            Takes::Resource => self.referent(source)?,
            Takes::Switch => match source.kind {
                Kind::Bool(true) => Op::Null.plain(Ty::Null, []),
                Kind::Bool(false) => return Ok(Vec::new()),
                _ => return Err(self.fault(&source.span, "expected `true` or `false`")),
            },
            Takes::Timeouts => {
                let entries = self.entries(source)?;
                self.options(Options::Timeouts, entries)?
            }
            Takes::Events => {
                let entries = self.entries(source)?;
                return self.settings(EVENTS, entries);
            }
            Takes::Resources | Takes::Aliases | Takes::Hooks { .. } => {
                return self.repeated(name, takes, source);
            }
        };
        let is_empty = matches!(value.op, Op::List | Op::Map) && value.operands.is_empty();
        Ok(Vec::from_iter(
            (!is_empty || matches!(takes, Takes::Value)).then_some((name, value)),
        ))
    }

    /// An option that is set once for each item of `source`.
    fn repeated(
        &mut self,
        name: &'static str,
        takes: Takes,
        source: &'a tree::Expr,
    ) -> Checked<Settings> {
        self.scope.comments.extend(source.comments.iter().cloned());
        let check = |this: &mut Self, source: &'a tree::Expr| {
            let items = match &source.kind {
                Kind::List(items) => items.iter().collect(),
                Kind::Object(entries) if name == "provider" => {
                    entries.iter().map(|it| &it.1).collect()
                }
                _ => vec![source],
            };
            let values = this.each(items, |this, item| match takes {
                Takes::Aliases => this.alias(item).map(|it| (name, it)),
                Takes::Hooks { are_for_errors } => this
                    .exactly(
                        item,
                        &Ty::Hook {
                            is_for_errors: are_for_errors,
                        },
                    )
                    .map(|it| (name, it)),
                _ if name == "depends_on" => this.dependency(item),
                _ => this.referent(item).map(|it| (name, it)),
            });
            values.map(|it| it.into_iter().collect())
        };
        match self.literal(source) {
            Some(literal) => self.inline(literal, check),
            None => check(self, source),
        }
    }

    fn alias(&mut self, source: &'a tree::Expr) -> Checked {
        if let Kind::Object(entries) = &source.kind {
            return self.options(Options::Alias, entries);
        }
        let urn = self.at_hand(source, &Ty::String)?;
        Ok(Op::Options(Options::Alias, vec!["urn"]).plain(Ty::Nothing, [urn]))
    }

    /// A resource, or all those of a range.
    fn dependency(&mut self, source: &'a tree::Expr) -> Checked<(&'static str, Expr)> {
        if let Some(stand_in) = self.stand_in(source, &Ty::Group) {
            return Ok(("depends_on", stand_in));
        }
        match self.infer(source)?.in_form(Form::Plain) {
            one if one.ty.is_resource() => Ok(("depends_on", one)),
            all if all.ty.item().unwrap_or(all.ty.present()).is_resource() => {
                Ok(("depends_on_all", all))
            }
            other => Err(self.mismatch(&source.span, "a resource", &other.ty)),
        }
    }

    /// A resource of any type.
    pub(super) fn referent(&mut self, source: &'a tree::Expr) -> Checked {
        if let Some(stand_in) = self.stand_in(source, &Ty::Group) {
            return Ok(stand_in);
        }
        let value = self.infer(source)?;
        let ty = value.ty.present().clone();
        if !ty.is_resource() {
            return Err(self.mismatch(&source.span, "a resource", &ty));
        }
        Ok(self.convert(value, &ty, &source.span)?.in_form(Form::Plain))
    }
}
