//! The options of resources, functions and hooks.

use super::{Checked, Checker, SourceEntry};
use crate::program::tree::{self, Fault, Kind};
use crate::program::ty::Ty;
use crate::program::typed::{
    Alias, AliasPart, CommonOption, Expr, Form, HookEvent, HookOption, Operation, ResourceOption,
    Timeout,
};

/// An option's name in a program, and the check of its value, which may set it any number of times.
type Row<O> = (
    &'static str,
    for<'a> fn(&mut Checker<'a>, &'a tree::Expr) -> Checked<Vec<O>>,
);

#[rustfmt::skip]
const RESOURCE: &[Row<ResourceOption>] = {
    use {CommonOption::*, ResourceOption::*};
    &[
        ("additionalSecretOutputs", |this, value| this.texts(value, AdditionalSecretOutputs)),
        ("aliases", |this, value| this.repeated(value, Checker::alias)),
        ("customTimeouts", |this, value| this.timeouts(value)),
        ("deleteBeforeReplace", |this, value| this.flag(value, DeleteBeforeReplace)),
        ("deletedWith", |this, value| this.one_resource(value, DeletedWith)),
        ("dependsOn", |this, value| this.repeated(value, Checker::dependency)),
        ("envVarMappings", |this, value| this.option(value, &Ty::String.map(), EnvVarMappings)),
        ("hideDiffs", |this, value| this.texts(value, HideDiffs)),
        ("hooks", |this, value| this.nested_options(value, HOOKS)),
        ("ignoreChanges", |this, value| this.texts(value, IgnoreChanges)),
        ("import", |this, value| Ok(vec![Import(this.exactly(value, &Ty::String)?.gathered())])),
        ("parent", |this, value| this.one_resource(value, Parent)),
        ("pluginDownloadURL", |this, value| this.text(value, PluginDownloadUrl)),
        ("protect", |this, value| this.flag(value, Protect)),
        ("provider", |this, value| this.one_resource(value, Provider)),
        ("providers", |this, value| this.providers(value)),
        ("replaceOnChanges", |this, value| this.texts(value, ReplaceOnChanges)),
        ("replaceWith", |this, value| this.repeated(value, Checker::replace_with)),
        ("replacementTrigger", |this, value| {
            Ok(vec![ReplacementTrigger(this.given(value, &Ty::Any)?)])
        }),
        ("retainOnDelete", |this, value| this.flag(value, RetainOnDelete)),
        ("version", |this, value| this.text(value, Version)),
    ]
};

#[rustfmt::skip]
const INVOKE: &[Row<CommonOption>] = &[
    ("dependsOn", |this, value| this.repeated(value, Checker::dependency)),
    ("parent", |this, value| this.one_resource(value, CommonOption::Parent)),
    ("pluginDownloadURL", |this, value| this.text(value, CommonOption::PluginDownloadUrl)),
    ("provider", |this, value| this.one_resource(value, CommonOption::Provider)),
    ("version", |this, value| this.text(value, CommonOption::Version)),
];

#[rustfmt::skip]
const HOOK: &[Row<HookOption>] = &[
    ("ignoreErrors", |this, value| this.flag(value, HookOption::IgnoreErrors)),
    ("onDryRun", |this, value| this.flag(value, HookOption::OnDryRun)),
];

#[rustfmt::skip]
const ALIAS: &[Row<AliasPart>] = &[
    ("name", |this, value| this.text(value, AliasPart::Name)),
    ("noParent", |this, value| this.no_parent(value)),
    ("parent", |this, value| this.one_resource(value, AliasPart::Parent)),
    ("parentUrn", |this, value| this.text(value, AliasPart::ParentUrn)),
    ("project", |this, value| this.text(value, AliasPart::Project)),
    ("stack", |this, value| this.text(value, AliasPart::Stack)),
    ("type", |this, value| this.text(value, AliasPart::Type)),
];

#[rustfmt::skip]
const TIMEOUTS: &[Row<Timeout>] = &[
    ("create", |this, value| this.timeout(value, Operation::Create)),
    ("delete", |this, value| this.timeout(value, Operation::Delete)),
    ("read", |this, value| this.timeout(value, Operation::Read)),
    ("update", |this, value| this.timeout(value, Operation::Update)),
];

/// The keys of a resource's option `hooks`.
#[rustfmt::skip]
const HOOKS: &[Row<ResourceOption>] = &[
    ("afterCreate", |this, value| this.hooks(value, HookEvent::AfterCreate)),
    ("afterDelete", |this, value| this.hooks(value, HookEvent::AfterDelete)),
    ("afterUpdate", |this, value| this.hooks(value, HookEvent::AfterUpdate)),
    ("beforeCreate", |this, value| this.hooks(value, HookEvent::BeforeCreate)),
    ("beforeDelete", |this, value| this.hooks(value, HookEvent::BeforeDelete)),
    ("beforeUpdate", |this, value| this.hooks(value, HookEvent::BeforeUpdate)),
    ("onError", |this, value| this.repeated(value, Checker::error_hook)),
];

impl<'a> Checker<'a> {
    pub(super) fn resource_options(
        &mut self,
        entries: impl IntoIterator<Item = &'a SourceEntry>,
    ) -> Checked<Vec<ResourceOption>> {
        let options = self.options(entries, RESOURCE)?;
        Ok(self.with_default_parent(options, |option| {
            matches!(option, ResourceOption::Common(CommonOption::Parent(_)))
        }))
    }

    pub(super) fn invoke_options(
        &mut self,
        entries: &'a [SourceEntry],
    ) -> Checked<Vec<CommonOption>> {
        let options = self.options(entries, INVOKE)?;
        Ok(self.with_default_parent(options, |option| matches!(option, CommonOption::Parent(_))))
    }

    pub(super) fn hook_options(
        &mut self,
        entries: impl IntoIterator<Item = &'a SourceEntry>,
    ) -> Checked<Vec<HookOption>> {
        self.options(entries, HOOK)
    }

    /// Makes a component's instance the parent, unless an option names another.
    fn with_default_parent<O: From<CommonOption>>(
        &self,
        mut options: Vec<O>,
        is_parent: fn(&O) -> bool,
    ) -> Vec<O> {
        if let Some(instance) = &self.scope.instance
            && !options.iter().any(is_parent)
        {
            options.insert(0, CommonOption::Parent(instance.resource.clone()).into());
        }
        options
    }

    /// Checks each entry by the one of `rows` that has its name. A null sets nothing.
    fn options<O>(
        &mut self,
        entries: impl IntoIterator<Item = &'a SourceEntry>,
        rows: &[Row<O>],
    ) -> Checked<Vec<O>> {
        let options = self.each(entries, |this, (key, value)| {
            let name = this.key(key)?;
            let row = (rows.iter()).find(|(known, _)| known.eq_ignore_ascii_case(name));
            let Some((_, check)) = row else {
                let fault = Fault::new(&key.span, format!("unknown option `{name}`"));
                return Err(this.report(fault.suggest(name, rows.iter().map(|(known, _)| *known))));
            };
            match value.kind {
                Kind::Null => Ok(Vec::new()),
                _ => check(this, value),
            }
        })?;
        Ok(options.into_iter().flatten().collect())
    }

    /// The options inside `source`, which must be an object that is written out.
    fn nested_options<O>(&mut self, source: &'a tree::Expr, rows: &[Row<O>]) -> Checked<Vec<O>> {
        let entries = self.entries(source)?;
        self.options(entries, rows)
    }

    /// An option whose value is a plain `ty`, as `make` builds it. An empty list or map sets
    /// nothing.
    fn option<O>(
        &mut self,
        source: &'a tree::Expr,
        ty: &Ty,
        make: impl FnOnce(Expr) -> O,
    ) -> Checked<Vec<O>> {
        let value = self.plain(source, ty)?;
        let is_set = !value.is_empty_collection();
        Ok(Vec::from_iter(is_set.then(|| make(value))))
    }

    fn flag<O>(&mut self, source: &'a tree::Expr, make: fn(Expr) -> O) -> Checked<Vec<O>> {
        self.option(source, &Ty::Bool, make)
    }

    fn text<P, O: From<P>>(
        &mut self,
        source: &'a tree::Expr,
        make: fn(Expr) -> P,
    ) -> Checked<Vec<O>> {
        self.option(source, &Ty::String, |text| make(text).into())
    }

    fn texts<O>(&mut self, source: &'a tree::Expr, make: fn(Expr) -> O) -> Checked<Vec<O>> {
        self.option(source, &Ty::String.list(), make)
    }

    fn one_resource<P, O: From<P>>(
        &mut self,
        source: &'a tree::Expr,
        make: fn(Expr) -> P,
    ) -> Checked<Vec<O>> {
        Ok(vec![make(self.any_resource(source)?).into()])
    }

    fn timeouts(&mut self, source: &'a tree::Expr) -> Checked<Vec<ResourceOption>> {
        let timeouts = self.nested_options(source, TIMEOUTS)?;
        Ok(vec![ResourceOption::CustomTimeouts(timeouts)])
    }

    fn timeout(&mut self, source: &'a tree::Expr, operation: Operation) -> Checked<Vec<Timeout>> {
        self.option(source, &Ty::String, |duration| Timeout {
            operation,
            duration,
        })
    }

    fn no_parent(&mut self, source: &'a tree::Expr) -> Checked<Vec<AliasPart>> {
        match source.kind {
            Kind::Bool(flag) => Ok(Vec::from_iter(flag.then_some(AliasPart::NoParent))),
            _ => Err(self.fault(&source.span, "expected `true` or `false`")),
        }
    }

    /// An option for each item of a list, or for a value that stands alone.
    fn repeated<O>(
        &mut self,
        source: &'a tree::Expr,
        check: impl FnMut(&mut Self, &'a tree::Expr) -> Checked<O>,
    ) -> Checked<Vec<O>> {
        self.written_out(source, |this, source| this.each(listed(source), check))
    }

    /// The option `providers`, which takes a list, or a map whose keys are ignored.
    fn providers(&mut self, source: &'a tree::Expr) -> Checked<Vec<ResourceOption>> {
        self.written_out(source, |this, source| {
            let providers = match &source.kind {
                Kind::Object(entries) => entries.iter().map(|(_, value)| value).collect(),
                _ => Vec::from_iter(listed(source)),
            };
            this.each(providers, |this, provider| {
                Ok(CommonOption::Provider(this.any_resource(provider)?).into())
            })
        })
    }

    /// Runs `check` on `source`, or on the list or object that `source` names.
    fn written_out<T>(
        &mut self,
        source: &'a tree::Expr,
        check: impl FnOnce(&mut Self, &'a tree::Expr) -> T,
    ) -> T {
        self.scope.comments.extend(source.comments.iter().cloned());
        match self.literal(source) {
            Some(literal) => self.inline(literal, check),
            None => check(self, source),
        }
    }

    fn hooks(&mut self, source: &'a tree::Expr, event: HookEvent) -> Checked<Vec<ResourceOption>> {
        let ty = Ty::Hook {
            is_for_errors: false,
        };
        self.repeated(source, |this, hook| {
            let hook = this.exactly(hook, &ty)?;
            Ok(ResourceOption::Hook { event, hook })
        })
    }

    fn error_hook(&mut self, source: &'a tree::Expr) -> Checked<ResourceOption> {
        let ty = Ty::Hook {
            is_for_errors: true,
        };
        self.exactly(source, &ty).map(ResourceOption::ErrorHook)
    }

    fn replace_with(&mut self, source: &'a tree::Expr) -> Checked<ResourceOption> {
        self.any_resource(source).map(ResourceOption::ReplaceWith)
    }

    fn alias(&mut self, source: &'a tree::Expr) -> Checked<ResourceOption> {
        Ok(ResourceOption::Alias(match &source.kind {
            Kind::Object(entries) => Alias::Parts(self.options(entries, ALIAS)?),
            _ => Alias::Urn(self.plain(source, &Ty::String)?),
        }))
    }

    /// One item of `dependsOn`: a resource, or all the resources of a range.
    fn dependency<O: From<CommonOption>>(&mut self, source: &'a tree::Expr) -> Checked<O> {
        let value = match self.stand_in(source, &Ty::Group) {
            Some(stand_in) => stand_in,
            None => self.infer(source)?.in_form(Form::Plain),
        };
        let value = self.retyped_if_hole(value, &Ty::Group);
        if value.ty.is_resource() {
            Ok(CommonOption::DependsOn(value).into())
        } else if value.ty.item().unwrap_or(value.ty.present()).is_resource() {
            Ok(CommonOption::DependsOnAll(value).into())
        } else {
            Err(self.mismatch(&source.span, "a resource", &value.ty))
        }
    }

    /// The plain value of `source`, which must be a resource of some type.
    pub(super) fn any_resource(&mut self, source: &'a tree::Expr) -> Checked {
        if let Some(stand_in) = self.stand_in(source, &Ty::Group) {
            return Ok(stand_in);
        }
        let value = self.infer(source)?;
        let value = self.retyped_if_hole(value, &Ty::Group);
        let ty = value.ty.present().clone();
        if !ty.is_resource() {
            return Err(self.mismatch(&source.span, "a resource", &ty));
        }
        Ok(self.convert(value, &ty, &source.span)?.in_form(Form::Plain))
    }
}

/// The items of a list, or else the value itself.
fn listed(source: &tree::Expr) -> &[tree::Expr] {
    match &source.kind {
        Kind::List(items) => items,
        _ => std::slice::from_ref(source),
    }
}
