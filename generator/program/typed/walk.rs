//! The children of an expression, and the searches that are built on them.

use super::{
    Action, Alias, AliasPart, Apply, Args, Argument, AttributeValue, Binding, Builtin,
    CommonOption, ComponentArgument, Entry, Expr, ExprKind, For, Hook, HookOption, Registration,
    Resource, ResourceOption, Timeout, Utility, VariableId, Yield,
};

/// Defines a module whose function `expr` gives each child of an expression to a visitor.
///
/// The one text serves shared and mutable references. No match in it has a catch-all, so a new
/// variant cannot be missed.
macro_rules! traversal {
    ($module:ident $(, $mut:tt)?) => {
        mod $module {
            use super::*;

            type Visit<'v, 'e> = &'v mut dyn FnMut(&'e $($mut)? Expr);

            pub fn expr<'e>(parent: &'e $($mut)? Expr, visit: Visit<'_, 'e>) {
                use ExprKind as Kind;
                match &$($mut)? parent.kind {
                    Kind::Null
                    | Kind::Bool(_)
                    | Kind::Int(_)
                    | Kind::Number(_)
                    | Kind::Text(_)
                    | Kind::Variant { .. }
                    | Kind::Variable(_)
                    | Kind::Hole { .. }
                    | Kind::Setting(_) => {}
                    Kind::Field { object: child, .. }
                    | Kind::Attribute { object: child, .. }
                    | Kind::Property { owner: child, .. }
                    | Kind::Not { operand: child }
                    | Kind::Negate { operand: child }
                    | Kind::IsNull { value: child }
                    | Kind::Unwrap { optional: child }
                    | Kind::Convert { value: child }
                    | Kind::Cast { output: child }
                    | Kind::NonNull { output: child }
                    | Kind::AsIs { input: child }
                    | Kind::Untyped { input: child }
                    | Kind::InForm { value: child }
                    | Kind::Attempt { value: child } => visit(child),
                    Kind::Index { collection: first, key: second }
                    | Kind::Lookup { collection: first, key: second }
                    | Kind::OutputItem { collection: first, key: second }
                    | Kind::Binary { left: first, right: second, .. }
                    | Kind::IfPresent { optional: first, body: second, .. }
                    | Kind::Coalesce { optional: first, fallback: second }
                    | Kind::Recover { output: first, fallback: second, .. } => {
                        visit(first);
                        visit(second);
                    }
                    Kind::If { condition, then, otherwise } => {
                        visit(condition);
                        visit(then);
                        visit(otherwise);
                    }
                    Kind::Template { parts: children } | Kind::List { items: children } => {
                        all(children, visit);
                    }
                    Kind::Map { entries } => {
                        for Entry { key, value } in entries {
                            visit(key);
                            visit(value);
                        }
                    }
                    Kind::Apply(Apply { first, others, body }) => {
                        visit(&$($mut)? first.output);
                        for Binding { output, .. } in others {
                            visit(output);
                        }
                        visit(body);
                    }
                    Kind::For(For { collection, yields, condition, .. }) => {
                        visit(collection);
                        yielded(yields, visit);
                        if let Some(condition) = condition {
                            visit(condition);
                        }
                    }
                    Kind::Args(given) => args(given, visit),
                    Kind::Struct { values, .. } => {
                        for AttributeValue { value, .. } in values {
                            visit(value);
                        }
                    }
                    Kind::Builtin(call) => builtin(call, visit),
                    Kind::Resource(registered) => resource(registered, visit),
                    Kind::Invoke { args: given, options, .. } => {
                        args(given, visit);
                        for option in options {
                            common_option(option, visit);
                        }
                    }
                    Kind::Method { receiver, args: given, .. } => {
                        visit(receiver);
                        args(given, visit);
                    }
                    Kind::Exists { id, state, options, .. } => {
                        visit(id);
                        args(state, visit);
                        resource_options(options, visit);
                    }
                    Kind::Hook(Hook { name, options, program, arguments, .. }) => {
                        visit(name);
                        for HookOption::IgnoreErrors(flag) | HookOption::OnDryRun(flag) in options {
                            visit(flag);
                        }
                        visit(program);
                        all(arguments, visit);
                    }
                }
            }

            pub fn resource<'e>(parent: &'e $($mut)? Resource, visit: Visit<'_, 'e>) {
                let Resource { name, registration: how, options } = parent;
                visit(name);
                registration(how, visit);
                resource_options(options, visit);
            }

            pub fn yielded<'e>(parent: &'e $($mut)? Yield, visit: Visit<'_, 'e>) {
                match parent {
                    Yield::Item(item) => visit(item),
                    Yield::Entry(Entry { key, value }) | Yield::Group(Entry { key, value }) => {
                        visit(value);
                        visit(key);
                    }
                }
            }

            fn all<'e>(
                children: impl IntoIterator<Item = &'e $($mut)? Expr>,
                visit: Visit<'_, 'e>,
            ) {
                children.into_iter().for_each(visit);
            }

            fn args<'e>(Args { arguments, .. }: &'e $($mut)? Args, visit: Visit<'_, 'e>) {
                for Argument { value, .. } in arguments {
                    visit(value);
                }
            }

            fn builtin<'e>(call: &'e $($mut)? Builtin, visit: Visit<'_, 'e>) {
                match call {
                    Builtin::Organization
                    | Builtin::Project
                    | Builtin::Stack
                    | Builtin::RootDirectory
                    | Builtin::WorkingDirectory
                    | Builtin::FollowYaml
                    | Builtin::Defer => {}
                    Builtin::RequireVersion { range: child }
                    | Builtin::Secret { value: child }
                    | Builtin::Unsecret { output: child }
                    | Builtin::ToJson { input: child, .. }
                    | Builtin::Length { value: child }
                    | Builtin::Values { collection: child }
                    | Builtin::Splat { value: child }
                    | Builtin::SingleOrNone { list: child }
                    | Builtin::ExtremeOf { list: child, .. }
                    | Builtin::OptionalInput { input: child }
                    | Builtin::WholeInput { input: child }
                    | Builtin::CastInput { value: child }
                    | Builtin::WithoutDefault { value: child }
                    | Builtin::WithDefaults { output: child }
                    | Builtin::WaitInHook { output: child }
                    | Builtin::ReadFile { path: child }
                    | Builtin::FileBase64 { path: child }
                    | Builtin::FileBase64Sha256 { path: child }
                    | Builtin::ToBase64 { text: child }
                    | Builtin::FromBase64 { text: child }
                    | Builtin::Sha1 { text: child }
                    | Builtin::FileAsset { path: child }
                    | Builtin::TextAsset { text: child }
                    | Builtin::RemoteAsset { uri: child }
                    | Builtin::FileArchive { path: child }
                    | Builtin::RemoteArchive { uri: child }
                    | Builtin::AssetArchive { contents: child }
                    | Builtin::ResourceName { resource: child }
                    | Builtin::ResourceType { resource: child }
                    | Builtin::Deferred { placeholder: child } => visit(child),
                    Builtin::Join { separator: first, list: second }
                    | Builtin::Split { separator: first, text: second }
                    | Builtin::Range { start: first, end: second }
                    | Builtin::Element { list: first, index: second }
                    | Builtin::PartOrOutput { owner: first, key: second }
                    | Builtin::StackOutput { stack: first, name: second }
                    | Builtin::Resolve { placeholder: first, value: second } => {
                        visit(first);
                        visit(second);
                    }
                    Builtin::Utility(call) => utility(call, visit),
                    Builtin::Extreme { first, others, .. } => {
                        visit(first);
                        all(others, visit);
                    }
                }
            }

            fn utility<'e>(call: &'e $($mut)? Utility, visit: Visit<'_, 'e>) {
                match call {
                    Utility::Tidy { text: child, .. }
                    | Utility::TrimCharacters { text: child, .. }
                    | Utility::Substring { text: child, .. }
                    | Utility::Padded { number: child, .. }
                    | Utility::FromJson { text: child }
                    | Utility::InHome { path: child }
                    | Utility::Reverse { list: child }
                    | Utility::SortedSet { list: child } => visit(child),
                    Utility::Strip { text: first, affix: second, .. }
                    | Utility::Host { block: first, number: second }
                    | Utility::Contains { list: first, item: second } => {
                        visit(first);
                        visit(second);
                    }
                    Utility::Replace { text: first, old: second, new: third }
                    | Utility::Subnet { block: first, new_bits: second, number: third } => {
                        visit(first);
                        visit(second);
                        visit(third);
                    }
                    Utility::Concat { lists: children } | Utility::Merge { maps: children } => {
                        all(children, visit);
                    }
                }
            }

            fn registration<'e>(how: &'e $($mut)? Registration, visit: Visit<'_, 'e>) {
                match how {
                    Registration::Create { args: given } => args(given, visit),
                    Registration::CreateFrom { properties, .. } => visit(properties),
                    Registration::Read { id, state } => {
                        visit(id);
                        args(state, visit);
                    }
                    Registration::Component { arguments, .. } => {
                        for ComponentArgument { value, .. } in arguments {
                            visit(value);
                        }
                    }
                    Registration::Group { inputs: child, .. }
                    | Registration::Untyped { inputs: child, .. }
                    | Registration::StackReference { stack: child } => visit(child),
                }
            }

            fn common_option<'e>(option: &'e $($mut)? CommonOption, visit: Visit<'_, 'e>) {
                match option {
                    CommonOption::DependsOn(value)
                    | CommonOption::DependsOnAll(value)
                    | CommonOption::Parent(value)
                    | CommonOption::PluginDownloadUrl(value)
                    | CommonOption::Provider(value)
                    | CommonOption::Version(value) => visit(value),
                }
            }

            fn resource_options<'e>(options: &'e $($mut)? [ResourceOption], visit: Visit<'_, 'e>) {
                for option in options {
                    match option {
                        ResourceOption::Common(option) => common_option(option, visit),
                        ResourceOption::Alias(Alias::Parts(parts)) => alias_parts(parts, visit),
                        ResourceOption::CustomTimeouts(timeouts) => {
                            for Timeout { duration, .. } in timeouts {
                                visit(duration);
                            }
                        }
                        ResourceOption::AdditionalSecretOutputs(value)
                        | ResourceOption::Alias(Alias::Urn(value))
                        | ResourceOption::DeleteBeforeReplace(value)
                        | ResourceOption::DeletedWith(value)
                        | ResourceOption::EnvVarMappings(value)
                        | ResourceOption::ErrorHook(value)
                        | ResourceOption::HideDiffs(value)
                        | ResourceOption::Hook { hook: value, .. }
                        | ResourceOption::IgnoreChanges(value)
                        | ResourceOption::Import(value)
                        | ResourceOption::Protect(value)
                        | ResourceOption::ReplaceOnChanges(value)
                        | ResourceOption::ReplaceWith(value)
                        | ResourceOption::ReplacementTrigger(value)
                        | ResourceOption::RetainOnDelete(value) => visit(value),
                    }
                }
            }

            fn alias_parts<'e>(parts: &'e $($mut)? [AliasPart], visit: Visit<'_, 'e>) {
                for part in parts {
                    match part {
                        AliasPart::NoParent => {}
                        AliasPart::Name(value)
                        | AliasPart::Parent(value)
                        | AliasPart::ParentUrn(value)
                        | AliasPart::Project(value)
                        | AliasPart::Stack(value)
                        | AliasPart::Type(value) => visit(value),
                    }
                }
            }
        }
    };
}

traversal!(shared);
traversal!(mutable, mut);

impl Action {
    /// The outermost expressions of the statement.
    pub fn children(&self) -> Vec<&Expr> {
        match self {
            Self::Let { value, .. } | Self::Export { value, .. } => vec![value],
            Self::Repeat(repeat) => {
                [vec![repeat.range.value()], repeat.resource.children()].concat()
            }
            Self::StandIn { .. } => Vec::new(),
        }
    }
}

impl Resource {
    /// The expressions directly inside the resource: its name, its values and those of its options.
    pub fn children(&self) -> Vec<&Expr> {
        let mut children = Vec::new();
        shared::resource(self, &mut |child| children.push(child));
        children
    }
}

impl Yield {
    /// The list's item, or the value and the key of the map's entry.
    pub fn children(&self) -> Vec<&Expr> {
        let mut children = Vec::new();
        shared::yielded(self, &mut |child| children.push(child));
        children
    }
}

impl Expr {
    /// The expressions directly inside this one, with those in its args and options.
    pub fn children(&self) -> Vec<&Self> {
        let mut children = Vec::new();
        shared::expr(self, &mut |child| children.push(child));
        children
    }

    pub fn children_mut(&mut self) -> Vec<&mut Self> {
        let mut children = Vec::new();
        mutable::expr(self, &mut |child| children.push(child));
        children
    }

    /// Whether `test` holds for this expression, or for any inside it.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.any(test))
    }

    pub fn uses(&self, variable: VariableId) -> bool {
        self.any(&|part| part.is_variable(variable))
    }

    /// Whether this very expression gives `variable` its value, for a child to read.
    pub fn binds(&self, variable: VariableId) -> bool {
        match &self.kind {
            ExprKind::Apply(apply) => apply.bindings().any(|bound| bound.variable == variable),
            ExprKind::For(For { each, .. }) => each.key == variable || each.value == variable,
            ExprKind::IfPresent {
                variable: bound, ..
            }
            | ExprKind::Recover { error: bound, .. }
            | ExprKind::Hook(Hook { args: bound, .. }) => *bound == variable,
            _ => false,
        }
    }

    /// Each read of a variable that gets its value outside this expression, with that variable.
    pub fn free_variables(&self) -> Vec<(VariableId, &Self)> {
        if let Some(variable) = self.as_variable() {
            return vec![(variable, self)];
        }
        let reads = self.children().into_iter().flat_map(Self::free_variables);
        reads.filter(|(read, _)| !self.binds(*read)).collect()
    }
}
