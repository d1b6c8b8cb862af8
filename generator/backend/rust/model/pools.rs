//! Joins the files of a large SDK, by the leading words of their names.
//!
//! Each file costs time to write and to index, and a block on disk. Going by words keeps a
//! definition in the same file across most versions of a schema.

use std::cmp::Reverse;

use super::names;

/// The most that a pool holds, as [`size`](super::budget::size) counts. It is about 4,000 lines.
const MAX_SIZE: usize = 400;

/// What each pool's name starts with. No public module has such a name, and an overlay's file has
/// no cause to.
const PREFIX: &str = "_gen";

/// What a small SDK would give a file of its own. It is never divided.
pub struct Piece<'a, T> {
    words: Vec<&'a str>,
    size: usize,
    content: &'a [T],
}

impl<'a, T> Piece<'a, T> {
    /// `get_bucket` goes with `bucket`. The name of the `group` is left out, since each of its
    /// pools starts with that.
    pub fn new(file: &'a str, group: Option<&str>, size: usize, content: &'a [T]) -> Self {
        let mut words = file.split('_').filter(|word| !word.is_empty()).peekable();
        words.next_if_eq(&"get");
        words.next_if(|word| Some(*word) == group);
        Self {
            words: words.collect(),
            size,
            content,
        }
    }
}

/// The name and the content of each file that the pieces of one module and one `group` go into.
pub fn pools<T: Clone>(group: Option<&str>, mut pieces: Vec<Piece<T>>) -> Vec<(String, Vec<T>)> {
    pieces.sort_by(|a, b| a.words.cmp(&b.words));
    let name = group.map_or(PREFIX.to_owned(), |group| format!("{PREFIX}_{group}"));
    let mut pools = Vec::new();
    divide(&name, &pieces, 0, &mut pools);
    pools
}

/// Pools pieces that share their first `depth` words. While they are too large, the largest run
/// that shares one more word moves out.
fn divide<T: Clone>(
    name: &str,
    pieces: &[Piece<T>],
    depth: usize,
    pools: &mut Vec<(String, Vec<T>)>,
) {
    let size = |run: &[Piece<T>]| run.iter().map(|piece| piece.size).sum::<usize>();
    let mut runs = Vec::from_iter(pieces.chunk_by(|a, b| a.words.get(depth) == b.words.get(depth)));
    runs.sort_by_cached_key(|run| Reverse(size(run)));
    let (mut left, mut kept) = (size(pieces), Vec::new());
    for run in runs {
        match run[0].words.get(depth) {
            Some(word) if left > MAX_SIZE => {
                left -= size(run);
                divide(&format!("{name}_{word}"), run, depth + 1, pools);
            }
            _ => kept.extend(run),
        }
    }
    if !kept.is_empty() {
        kept.sort_by_key(|piece| &piece.words);
        let content = kept.iter().flat_map(|piece| piece.content).cloned();
        pools.push((names::folder(name), content.collect()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pool as `name: files`, for files whose sizes are in tenths of the limit.
    fn pooled(group: Option<&str>, files: &[(&str, usize)]) -> Vec<String> {
        let pieces = files.iter().map(|(file, tenths)| {
            let size = tenths * MAX_SIZE / 10;
            Piece::new(file, group, size, std::slice::from_ref(file))
        });
        let describe = |(name, files): (_, Vec<_>)| format!("{name}: {}", files.join(" "));
        let pools = pools(group, pieces.collect());
        let mut pools = Vec::from_iter(pools.into_iter().map(describe));
        pools.sort();
        pools
    }

    #[test]
    fn what_fits_shares_one_file_in_the_order_of_its_words() {
        let files = [("bucket", 2), ("cache", 5), ("get_bucket", 3)];
        assert_eq!(pooled(None, &files), ["_gen: bucket get_bucket cache"]);
    }

    #[test]
    fn the_largest_runs_move_out_until_the_rest_fits() {
        let files = [
            ("s3_access", 3),
            ("s3_bucket", 6),
            ("s3_bucket_acl", 2),
            ("s3_bucket_policy", 3),
            ("s3_object", 6),
        ];
        assert_eq!(
            pooled(Some("s3"), &files),
            [
                "_gen_s3: s3_access s3_object",
                "_gen_s3_bucket: s3_bucket s3_bucket_acl",
                "_gen_s3_bucket_policy: s3_bucket_policy",
            ]
        );
    }

    #[test]
    fn a_piece_that_is_too_large_is_alone_and_whole() {
        let files = [("web_acl", 30), ("zone", 1)];
        assert_eq!(
            pooled(None, &files),
            ["_gen: zone", "_gen_web_acl: web_acl"]
        );
    }
}
