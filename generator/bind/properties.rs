//! Properties, with their constants and defaults.

use serde_json::Value;

use super::{Binder, Place, text};
use crate::ir::{Constant, Property, Record, Scalar, Type, TypeKind};
use crate::spec::{self, Entries};

impl Binder<'_> {
    pub(super) fn record(&mut self, place: Place, spec: spec::Object) -> Record {
        let keys = ["properties", "required"];
        Record {
            description: text(spec.description),
            properties: self.properties(place, keys, spec.properties, &spec.required),
        }
    }

    /// Binds the properties and the required list that `owner` holds under these two keys.
    pub(super) fn properties(
        &mut self,
        owner: Place,
        [properties_key, required_key]: [&str; 2],
        specs: Entries<spec::Property>,
        required: &[String],
    ) -> Vec<Property> {
        let mut is_required = vec![false; specs.len()];
        for (index, name) in required.iter().enumerate() {
            if let Some(position) = specs.position(name) {
                is_required[position] = true;
                continue;
            }
            let searchable = self.spend_suggestion();
            let message = format!("the required property `{name}` is not declared");
            self.error(owner.key(required_key).index(index), message)
                .suggest(name, specs.keys().take_while(|_| searchable));
        }
        let place = owner.key(properties_key);
        specs
            .into_iter()
            .zip(is_required)
            .map(|((name, spec), required)| self.property(place, name, spec, required))
            .collect()
    }

    fn property(
        &mut self,
        list: Place,
        name: String,
        spec: spec::Property,
        required: bool,
    ) -> Property {
        let place = list.key(&name);
        // A host takes the keys of another system, which has never heard of Pulumi's rule.
        if name == "pulumi" && self.additions.host.is_none() {
            self.error(place, "the property name `pulumi` is reserved");
        }
        let ty = self.ty(place, &spec);
        let mut constant = |key, value: Option<Box<Value>>| {
            let value = value?;
            let fitted = self.fit(&value, &ty);
            if fitted.is_none() {
                self.error(place.key(key), misfit(key, &name, &value, &ty));
            }
            fitted
        };
        Property {
            constant: constant("const", spec.constant),
            default: constant("default", spec.default),
            environment: spec
                .default_info
                .map(|info| info.environment)
                .unwrap_or_default(),
            description: text(spec.description),
            deprecation: text(spec.deprecation_message),
            secret: spec.secret,
            replace_on_changes: spec.replace_on_changes,
            will_replace_on_changes: spec.will_replace_on_changes,
            omittable: spec.omittable,
            original_name: spec.original_name,
            was_set: spec.was_set,
            required,
            name,
            ty,
        }
    }

    fn fit(&self, value: &Value, ty: &Type) -> Option<Constant> {
        match &ty.kind {
            TypeKind::Scalar(scalar) => constant(value, *scalar),
            TypeKind::Enum(id) => constant(value, self.enum_scalars[*id]),
            TypeKind::Union(union) => union
                .fallback
                .and_then(|scalar| constant(value, scalar))
                .or_else(|| {
                    union
                        .members
                        .iter()
                        .find_map(|member| self.fit(value, member))
                }),
            // The type may well be an enum, in a package that was not given.
            TypeKind::Unresolved(_) => [
                Scalar::Boolean,
                Scalar::Integer,
                Scalar::Number,
                Scalar::String,
            ]
            .into_iter()
            .find_map(|scalar| constant(value, scalar)),
            _ => None,
        }
    }
}

pub fn constant(value: &Value, scalar: Scalar) -> Option<Constant> {
    match scalar {
        Scalar::Boolean => value.as_bool().map(Constant::Boolean),
        Scalar::Number => value.as_f64().map(Constant::Number),
        Scalar::String => value.as_str().map(|text| Constant::String(text.to_owned())),
        Scalar::Integer => {
            let whole = value
                .as_f64()
                .filter(|n| n.fract() == 0.0 && n.abs() < i64::MAX as f64);
            value
                .as_i64()
                .or(whole.map(|n| n as i64))
                .map(Constant::Integer)
        }
    }
}

fn misfit(key: &str, property: &str, value: &Value, ty: &Type) -> String {
    let cause = match &ty.kind {
        TypeKind::Scalar(scalar) => format!("{value} is not of type {scalar}"),
        TypeKind::Enum(_) => format!("{value} is not of the enum's type"),
        TypeKind::Union(_) => format!("{value} fits no scalar member of the union"),
        TypeKind::Object(_) => "an object type cannot have one".to_owned(),
        _ => "only a boolean, integer, number or string can have one".to_owned(),
    };
    format!("invalid {key} for `{property}`: {cause}")
}
