use std::collections::HashMap;

/// Hands out each name once. Whoever asks first keeps the name; later ones get `_`, `_2`, `_3`.
#[derive(Debug, Default)]
pub struct Scope {
    /// Each name given out, and how many of its numbered forms were tried.
    taken: HashMap<String, usize>,
}

impl Scope {
    pub fn reserve(&mut self, name: &str) {
        self.taken.entry(name.to_owned()).or_default();
    }

    pub fn has(&self, name: &str) -> bool {
        self.taken.contains_key(name)
    }

    pub fn claim(&mut self, name: String) -> String {
        self.claim_with(name, &[])
    }

    /// Claims a name together with those that `suffixes` derive from it.
    pub fn claim_with(&mut self, name: String, suffixes: &[&str]) -> String {
        let derived = |name: &str| suffixes.iter().map(|end| [name, end].concat()).collect();
        let mut tries = self.taken.get(&name).copied().unwrap_or_default();
        loop {
            let candidate = match tries {
                0 => name.clone(),
                1 => format!("{name}_"),
                _ => format!("{name}_{tries}"),
            };
            let mut family: Vec<String> = derived(&candidate);
            if !self.has(&candidate) && !family.iter().any(|name| self.has(name)) {
                family.push(candidate.clone());
                self.taken.extend(family.into_iter().map(|name| (name, 0)));
                if tries > 0 {
                    self.taken.entry(name).and_modify(|count| *count = tries);
                }
                return candidate;
            }
            tries += 1;
        }
    }

    /// Claims a file's name, which must differ from the others in more than case.
    pub fn claim_file(&mut self, stem: String) -> String {
        let folded = stem.to_lowercase();
        let length = folded.len();
        stem + &self.claim(folded)[length..]
    }
}
