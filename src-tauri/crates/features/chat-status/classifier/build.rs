//! Compiles the patterns in `cues/` to static tables, so that classifying a reply needs no setup at run time.

#[path = "src/pattern.rs"]
#[expect(dead_code, reason = "the nodes are only printed here")]
mod pattern;

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::path::Path;
use std::str::Chars;
use std::{env, fs};

use pattern::{Node, fingerprint, is_han};

fn main() {
    println!("cargo::rerun-if-changed=cues");
    let cues = read_cues();
    // The first nodes are the cues themselves, in order of name.
    let mut compiler = Compiler { names: cues.keys().cloned().collect(), nodes: vec![Node::Start; cues.len()] };
    let mut code = String::new();
    for (index, (name, patterns)) in cues.iter().enumerate() {
        let choices = patterns.iter().map(|pattern| compiler.line(pattern)).collect();
        compiler.nodes[index] = compiler.group(choices, Node::OneOf);
        if name.starts_with(char::is_uppercase) {
            code += &format!("pub const {name}: Cue = Cue({index});\n");
        }
    }
    let (nodes, forms) = (compiler.nodes, read_forms());
    code += &format!("pub static NODES: [Node; {}] = {{ use Node::*; {nodes:?} }};\n", nodes.len());
    code += &format!("pub static SIMPLIFIED: [(char, char); {}] = {forms:?};\n", forms.len());
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("cues.rs"), code).unwrap();
}

fn lines(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    text.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with('#')).map(str::to_owned).collect()
}

/// Each cue's patterns, from every language.
fn read_cues() -> BTreeMap<String, Vec<String>> {
    let folders = ["cues/en", "cues/zh"].map(|folder| fs::read_dir(folder).unwrap());
    let mut files: Vec<_> = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();
    let mut cues = BTreeMap::<String, Vec<String>>::new();
    let mut name = String::new();
    for line in files.iter().flat_map(|file| lines(file)) {
        match line.strip_prefix(' ') {
            Some(pattern) => cues.entry(name.clone()).or_default().push(pattern.to_owned()),
            None => name = line,
        }
    }
    cues
}

fn read_forms() -> Vec<(char, char)> {
    let characters: Vec<char> = lines(Path::new("cues/forms.txt")).concat().chars().filter(|c| *c != ' ').collect();
    let forms: BTreeMap<char, char> = characters.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    forms.into_iter().collect()
}

struct Compiler {
    names: Vec<String>,
    nodes: Vec<Node>,
}

type Source<'a> = Peekable<Chars<'a>>;

impl Compiler {
    fn line(&mut self, pattern: &str) -> Node {
        self.choices(&mut pattern.chars().peekable(), None).unwrap_or_else(|error| panic!("{error} in: {pattern}"))
    }

    fn choices(&mut self, source: &mut Source, closer: Option<char>) -> Result<Node, String> {
        let (mut choices, mut steps) = (Vec::new(), Vec::new());
        loop {
            match source.next() {
                Some(' ') => {}
                next if next == closer || next == Some('|') => {
                    if steps.is_empty() {
                        return Err("an empty choice".into());
                    }
                    choices.push(self.group(std::mem::take(&mut steps), Node::Sequence));
                    if next == closer {
                        return Ok(self.group(choices, Node::OneOf));
                    }
                }
                Some(first) => steps.push(self.step(first, source)?),
                None => return Err("an open bracket".into()),
            }
        }
    }

    fn step(&mut self, first: char, source: &mut Source) -> Result<Node, String> {
        let goes_on = |c: &char| c.is_ascii_alphanumeric() || first == '@' && (*c == '_' || is_han(*c));
        let mut rest = || String::from_iter(std::iter::from_fn(|| source.next_if(goes_on)));
        Ok(match first {
            '^' => Node::Start,
            '$' => Node::End,
            '*' => Node::Anything,
            '_' => Node::AnyWord,
            '~' => Node::Gap(rest().parse().map_err(|_| "a gap without a length")?),
            '@' => {
                let name = rest();
                Node::Cue(self.names.binary_search(&name).map_err(|_| format!("the unknown cue {name}"))? as u16)
            }
            '(' => self.choices(source, Some(')'))?,
            '[' => {
                let inner = self.choices(source, Some(']'))?;
                Node::Optional(self.store(&[inner]))
            }
            '!' | '-' => {
                let next = source.next().ok_or("a negation of nothing")?;
                let inner = self.step(next, source)?;
                let inner = self.store(&[inner]);
                if first == '!' { Node::NotBefore(inner) } else { Node::NotAfter(inner) }
            }
            _ if first == '%' || first.is_ascii_alphanumeric() => {
                Node::Word(fingerprint(&format!("{first}{}", rest())))
            }
            _ if is_han(first) || matches!(first, ',' | ':') => Node::Word(fingerprint(&first.to_string())),
            _ => return Err(format!("a stray {first}")),
        })
    }

    fn group(&mut self, members: Vec<Node>, kind: fn(u16, u16) -> Node) -> Node {
        match members[..] {
            [only] => only,
            _ => kind(self.store(&members), self.nodes.len() as u16),
        }
    }

    fn store(&mut self, nodes: &[Node]) -> u16 {
        self.nodes.extend(nodes);
        u16::try_from(self.nodes.len()).expect("the cues outgrew their 16-bit indices") - nodes.len() as u16
    }
}
