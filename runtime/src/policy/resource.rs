//! A resource, as a rule sees it.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::probe::{self, Holds, Probe};
use super::{Check, Property};
use crate::sdk::{Blank, Data, Field, Inspected, IntoNode, Ty};
use crate::{Error, Output, Result, Value};

/// A resource's names and options. [`Inputs`] and [`Outputs`] dereference to it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ResourceInfo {
    /// The resource's URN.
    pub urn: String,
    /// The resource's type, in the form `package:module:Name`.
    pub token: String,
    /// The resource's logical name.
    pub name: String,
    /// The URN of the resource's parent, which is the stack if the program named none.
    pub parent: Option<String>,
    /// Whether the engine refuses to delete the resource.
    pub protect: bool,
    /// Whether a replacement deletes the old resource first, if the program has said.
    pub delete_before_replace: Option<bool>,
    /// The paths of the properties whose change is ignored.
    pub ignore_changes: Vec<String>,
    /// The wire names of the outputs that the engine keeps secret.
    pub additional_secret_outputs: Vec<String>,
    /// How long each of the provider's operations may take.
    pub custom_timeouts: Timeouts,
}

/// The time limits that a program has set for a resource.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timeouts {
    /// The time limit for creating the resource.
    pub create: Option<Duration>,
    /// The time limit for updating the resource.
    pub update: Option<Duration>,
    /// The time limit for deleting the resource.
    pub delete: Option<Duration>,
    /// The time limit for reading the resource.
    pub read: Option<Duration>,
}

/// All that the engine says of a resource.
#[derive(Clone, Default)]
pub(super) struct Subject {
    pub info: ResourceInfo,
    /// The resource's inputs, or its outputs for a stack's rule.
    pub properties: Value,
    pub provider: Option<Arc<Subject>>,
    pub dependencies: Vec<String>,
    pub property_dependencies: BTreeMap<String, Vec<String>>,
}

impl Subject {
    pub fn is_provider(&self) -> bool {
        self.info.token.starts_with("pulumi:providers:")
    }

    /// This provider with the setting `field` parsed, if that is a list or an object in JSON text.
    /// A stack's config and most languages' SDKs send such a setting as text.
    fn with_parsed(&self, field: &Field) -> Option<Self> {
        let (ty, given) = ((field.ty)(), &self.properties[field.wire]);
        if !self.is_provider() || !matches!(ty, Ty::Array(_) | Ty::Map(_) | Ty::Object(_)) {
            return None;
        }
        let mut parsed = ty.parse(given.reveal().as_str()?).ok()?;
        if given.has_secret() {
            parsed = Value::secret(parsed);
        }
        let mut settings = self.properties.as_object()?.clone();
        settings.insert(field.wire.to_owned(), parsed);
        Some(Self {
            properties: Value::Object(settings),
            ..self.clone()
        })
    }
}

/// A resource in one run of a rule.
#[derive(Clone)]
pub(super) struct View {
    pub subject: Arc<Subject>,
    pub check: Rc<Check>,
    pub role: Role,
}

/// Whose properties a [`View`] has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// The inputs of the resource that the rule runs for. Only these can be remediated.
    Inputs,
    /// Those inputs, where a new value might not take effect, for the reason given.
    FixedInputs(&'static str),
    ProviderInputs,
    Outputs,
}

impl View {
    fn provider(&self) -> Option<Inputs> {
        Some(Inputs::new(Self {
            subject: self.subject.provider.clone()?,
            check: self.check.clone(),
            role: Role::ProviderInputs,
        }))
    }

    fn is_a<R: Inspected>(&self) -> bool {
        R::TYPE.is_known_as(&self.subject.info.token)
    }

    /// Whether this is a component that was registered without its inputs, as Go's
    /// `RegisterComponentResource` does. Only a missing required input shows that.
    fn withholds_inputs<R: Inspected>(&self) -> bool {
        let requires_one = || {
            let fields = R::Args::blank().into_node().fields().unwrap_or_default();
            fields.iter().any(|field| field.required)
        };
        let given = self.subject.properties.as_object();
        R::TYPE.is_component() && given.is_none_or(BTreeMap::is_empty) && requires_one()
    }

    fn whole(&self) -> Property<Value> {
        Property::whole(self.clone())
    }
}

/// A resource with its inputs, as its provider has checked them. `R` is its type in an SDK, and the
/// plain `Inputs` is a resource of any type.
pub struct Inputs<R = Value>(View, PhantomData<R>);

impl<R> Inputs<R> {
    pub(super) fn new(view: View) -> Self {
        Self(view, PhantomData)
    }

    pub(super) fn cast<Other>(&self) -> Inputs<Other> {
        Inputs::new(self.0.clone())
    }

    /// Returns the resource's provider, with its settings as its inputs. Its options are not told.
    pub fn provider(&self) -> Option<Inputs> {
        self.0.provider()
    }
}

impl<R: Inspected> Inputs<R> {
    /// Reads the input that `setter` sets, as in `server.get(ServerArgs::zone)`.
    ///
    /// # Errors
    ///
    /// Those of [`Property::value`].
    pub fn get<T: Data, B: IntoNode>(
        &self,
        setter: impl FnOnce(R::Args, Probe<T>) -> B,
    ) -> Result<Option<T>> {
        self.at(setter).value()
    }

    /// Selects the input that `setter` sets, to read a part of it or to remediate it.
    pub fn at<T, B: IntoNode>(&self, setter: impl FnOnce(R::Args, Probe<T>) -> B) -> Property<T> {
        let (mut view, field) = (self.0.clone(), probe::field_of(setter));
        if let Some(subject) = field.and_then(|field| view.subject.with_parsed(field)) {
            view.subject = Arc::new(subject);
        }
        if view.withholds_inputs::<R>() {
            let why = "this component's provider does not tell Pulumi its inputs";
            view.check.fail(Error::new(why));
        }
        if R::TYPE.is_component() {
            view.role = Role::FixedInputs("a component's code has its inputs before a rule does");
        } else if view.subject.info.token != R::TYPE.token() {
            view.role = Role::FixedInputs("the resource's type is only an alias of the rule's");
        }
        Property::whole(view).of_field(field)
    }
}

impl Inputs {
    /// Returns the resource with typed inputs, if it is of an SDK's type `R`.
    pub fn of<R: Inspected>(&self) -> Option<Inputs<R>> {
        self.0.is_a::<R>().then(|| self.cast())
    }

    /// Selects an input by its wire name, which nothing checks, to read it as a `T`.
    pub fn by_name<T>(&self, name: &str) -> Property<T> {
        self.0.whole().by_name(name)
    }
}

/// A resource with its outputs, for a stack's rule. `R` is its type in an SDK, and the plain
/// `Outputs` is a resource of any type.
///
/// A preview leaves out the outputs that the provider cannot foresee, so there an absent property is
/// unknown.
pub struct Outputs<R = Value>(View, PhantomData<R>);

impl<R> Outputs<R> {
    pub(super) fn new(view: View) -> Self {
        Self(view, PhantomData)
    }

    /// Returns the resource's provider, with its settings as its inputs. Its options are not told.
    pub fn provider(&self) -> Option<Inputs> {
        self.0.provider()
    }

    /// Returns the URNs of the resources that this one depends on.
    pub fn dependencies(&self) -> &[String] {
        &self.0.subject.dependencies
    }

    /// Returns the URNs of the resources that each input came from, by the input's wire name.
    pub fn property_dependencies(&self) -> &BTreeMap<String, Vec<String>> {
        &self.0.subject.property_dependencies
    }
}

impl<R: Inspected> Outputs<R> {
    /// Reads the output that `getter` gives, as in `server.get(Server::zone)`.
    ///
    /// # Errors
    ///
    /// Those of [`Property::value`].
    pub fn get<T: Data, Held, M>(
        &self,
        getter: impl FnOnce(&R) -> Output<Held>,
    ) -> Result<Option<T>>
    where
        Held: Holds<T, M> + Clone + Send + Sync + 'static,
    {
        self.at(getter).value()
    }

    /// Selects the output that `getter` gives, to read a part of it.
    pub fn at<T, Held, M>(&self, getter: impl FnOnce(&R) -> Output<Held>) -> Property<T>
    where
        Held: Holds<T, M> + Clone + Send + Sync + 'static,
    {
        let name = probe::output_of(getter);
        let is_secret = (name.as_deref()).is_some_and(|name| R::TYPE.is_secret_output(name));
        self.0.whole().declared(name, is_secret)
    }
}

impl Outputs {
    /// Returns the resource with typed outputs, if it is of an SDK's type `R`.
    pub fn of<R: Inspected>(&self) -> Option<Outputs<R>> {
        self.0.is_a::<R>().then(|| Outputs::new(self.0.clone()))
    }

    /// Selects an output by its wire name, which nothing checks, to read it as a `T`.
    pub fn by_name<T>(&self, name: &str) -> Property<T> {
        self.0.whole().by_name(name)
    }
}

macro_rules! views {
    ($($view:ident)*) => {$(
        impl<R> Deref for $view<R> {
            type Target = ResourceInfo;

            fn deref(&self) -> &ResourceInfo {
                &self.0.subject.info
            }
        }

        impl<R> Clone for $view<R> {
            fn clone(&self) -> Self {
                Self::new(self.0.clone())
            }
        }

        /// Shows no property, since only the schema knows that some are secret.
        impl<R> fmt::Debug for $view<R> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.debug_tuple(stringify!($view)).field(&self.urn).finish()
            }
        }
    )*};
}

views!(Inputs Outputs);
