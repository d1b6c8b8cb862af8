//! Gives each block's object type a token.
//!
//! The bridge names a type by joining the names that lead to it, so two blocks can arrive at one
//! name. Its schema then describes the later block alone. But it reads and writes values by the
//! Terraform schema, so an SDK is free to give the earlier block a type of its own.

use std::collections::HashSet;
use std::iter::successors;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use indexmap::map::Entry;

use crate::frontend::Purpose;
use crate::spec::{Entries, NamedType, Property};

/// Keeps the order of arrival, which is so near the reverse of the tokens' that sorting costs little.
type ByToken = IndexMap<String, NamedType, RandomState>;

/// The object types of one package. Blocks come latest first, so the first to ask for a name has it.
pub struct Declared<'a> {
    package: &'a str,
    purpose: Purpose,
    /// The tokens that the bridge gives.
    bridged: ByToken,
    /// The tokens that we make up.
    numbered: ByToken,
    /// Tokens that may not be made up, since a block that is still to come has them.
    reserved: HashSet<String>,
    /// The names of blocks that were left with a type that cannot describe them.
    pub misfits: Vec<String>,
}

impl<'a> Declared<'a> {
    pub fn new(package: &'a str, purpose: Purpose, reserved: HashSet<String>) -> Self {
        Self {
            package,
            purpose,
            bridged: ByToken::default(),
            numbered: ByToken::default(),
            reserved,
            misfits: Vec::new(),
        }
    }

    /// Returns the token of a type that serves for `block`: `name`, or else `nameV2` and so on.
    pub fn declare(&mut self, module: &str, name: &str, block: NamedType) -> &str {
        let spell = |name: &str| [self.package, ":", module, "/", name, ":", name].concat();
        let entry = self.bridged.entry(spell(name));
        let index = entry.index();
        match entry {
            Entry::Vacant(place) => _ = place.insert(block),
            Entry::Occupied(ty) if serves_for(ty.get(), &block) => {}
            _ if self.purpose == Purpose::Schema => self.misfits.push(name.to_owned()),
            _ => {
                let token = (2..)
                    .map(|number| spell(&format!("{name}V{number}")))
                    .filter(|token| {
                        !self.reserved.contains(token) && !self.bridged.contains_key(token)
                    })
                    .find(|token| {
                        self.numbered
                            .get(token)
                            .is_none_or(|ty| serves_for(ty, &block))
                    })
                    .expect("numbers outlast blocks");
                let entry = self.numbered.entry(token);
                let index = entry.index();
                entry.or_insert(block);
                return token_at(&self.numbered, index);
            }
        }
        token_at(&self.bridged, index)
    }

    /// Fails with the tokens to reserve, if one that was made up turned out to be a block's own.
    pub fn finish(self) -> Result<Entries<NamedType>, HashSet<String>> {
        if self
            .numbered
            .keys()
            .any(|token| self.bridged.contains_key(token))
        {
            return Err(self.bridged.into_keys().collect());
        }
        Ok(self.bridged.into_iter().chain(self.numbered).collect())
    }
}

fn token_at(types: &ByToken, index: usize) -> &str {
    types.get_index(index).expect("the index is an entry's").0
}

/// Whether every value of `block` can be written and read as a `ty`, and `ty` has no other property:
/// the bridge would drop that one's value in silence.
fn serves_for(ty: &NamedType, block: &NamedType) -> bool {
    let is_held = |(name, wanted): (&str, &Property)| {
        ty.properties
            .get(name)
            .is_some_and(|held| levels(held).eq(levels(wanted)) && (held.secret || !wanted.secret))
    };
    let can_be_given = |(name, held): (&str, &Property)| {
        let wanted = block.properties.get(name);
        wanted.is_some_and(|wanted| held.omittable || !wanted.omittable)
    };
    block.properties.iter().all(is_held) && ty.properties.iter().all(can_be_given)
}

/// A type, its element's, and so on.
fn levels(ty: &Property) -> impl Iterator<Item = (&Option<String>, &Option<String>)> {
    successors(Some(ty), |ty| {
        ty.items.as_deref().or(ty.additional_properties.as_deref())
    })
    .map(|ty| (&ty.kind, &ty.reference))
}
