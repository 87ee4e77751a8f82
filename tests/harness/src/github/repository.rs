//! Git's objects and branches, in memory. Ids have the shape of git's, and are as opaque to a client.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hasher};

/// Each file's path and its blob's id.
pub type Tree = BTreeMap<String, String>;

pub struct Commit {
    pub tree: String,
    pub parents: Vec<String>,
}

#[derive(Default)]
pub struct Repository {
    pub blobs: HashMap<String, Vec<u8>>,
    pub trees: HashMap<String, Tree>,
    pub commits: HashMap<String, Commit>,
    /// Every commit that each branch has been at, oldest first.
    pub branches: BTreeMap<String, Vec<String>>,
}

fn id(content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    format!("{0:016x}{0:016x}{1:08x}", hasher.finish(), content.len())
}

impl Repository {
    pub fn add_blob(&mut self, content: Vec<u8>) -> String {
        let id = id(&content);
        self.blobs.insert(id.clone(), content);
        id
    }

    pub fn add_tree(&mut self, tree: Tree) -> String {
        let id = id(format!("tree {tree:?}").as_bytes());
        self.trees.insert(id.clone(), tree);
        id
    }

    pub fn add_commit(&mut self, commit: Commit) -> String {
        let id = id(format!("commit {}", self.commits.len()).as_bytes());
        self.commits.insert(id.clone(), commit);
        id
    }

    pub fn head(&self, branch: &str) -> Option<&str> {
        self.head_before(branch, 0)
    }

    pub fn head_before(&self, branch: &str, commits: usize) -> Option<&str> {
        self.branches.get(branch)?.iter().nth_back(commits).map(String::as_str)
    }

    pub fn move_branch(&mut self, branch: &str, commit: &str) {
        if self.head(branch) != Some(commit) {
            self.branches.entry(branch.to_owned()).or_default().push(commit.to_owned());
        }
    }

    pub fn descends_from(&self, commit: &str, ancestor: &str) -> bool {
        let first_parents = std::iter::successors(Some(commit), |id| self.commits[*id].parents.first().map(|id| &**id));
        first_parents.into_iter().any(|id| id == ancestor)
    }

    /// Returns the file's blob id and content.
    pub fn file(&self, commit: &str, path: &str) -> Option<(&str, &[u8])> {
        let blob = self.trees[&self.commits.get(commit)?.tree].get(path)?;
        Some((blob, &self.blobs[blob]))
    }

    pub fn commit_files(&mut self, branch: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> String {
        let head = self.head(branch).map(str::to_owned);
        let mut tree = head.as_ref().map(|head| self.trees[&self.commits[head].tree].clone()).unwrap_or_default();
        tree.extend(files.into_iter().map(|(path, content)| (path, self.add_blob(content))));
        let tree = self.add_tree(tree);
        let commit = self.add_commit(Commit { tree, parents: head.into_iter().collect() });
        self.move_branch(branch, &commit);
        commit
    }
}
