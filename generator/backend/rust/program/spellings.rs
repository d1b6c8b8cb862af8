//! The model's names for the properties of a list, kept since each lookup settles all of them anew.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::backend::rust::model::Model;
use crate::ir::List;

#[derive(Default)]
pub struct Spellings {
    setters: Known,
    getters: Known,
}

type Known = Mutex<HashMap<List, Arc<[String]>>>;

impl Spellings {
    pub fn setter(&self, model: &Model, list: List, position: usize) -> String {
        names(&self.setters, list, || model.setter_names(list))[position].clone()
    }

    pub fn getter(&self, model: &Model, list: List, position: usize) -> String {
        names(&self.getters, list, || model.getter_names(list))[position].clone()
    }
}

fn names(known: &Known, list: List, settle: impl FnOnce() -> Vec<String>) -> Arc<[String]> {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry(list).or_insert_with(|| settle().into()).clone()
}
