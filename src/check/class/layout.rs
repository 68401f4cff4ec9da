//! Which files are whose. In doubt, files get a row each, so that two students are never merged.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::entry::Entry;
use super::kind::{Kind, file_name};
use super::owners::{has_several_owners, is_one_students_work, personal_part};
use super::row::Row;
use super::systems::{self, Claim, canvas_upload, shared_length};

pub struct Student {
    /// Each file goes into it as it is marked.
    pub row: Row,
    /// Whether the row is a file's, with nothing to say whose it is.
    pub is_lone_file: bool,
    pub files: Vec<Upload>,
}

pub struct Upload {
    pub entry: Entry,
    /// As the student named it.
    pub name: String,
    pub kind: Kind,
    /// Whether a later attempt took its place.
    pub is_replaced: bool,
}

impl Upload {
    pub fn new(entry: Entry) -> Upload {
        let name = file_name(&entry.path).to_owned();
        Upload { kind: Kind::of(&name), name, entry, is_replaced: false }
    }
}

/// The students of a download. Their names leave out the first `root` bytes of every path.
pub fn students(entries: Vec<Entry>, root: usize) -> Vec<Student> {
    let paths: Vec<_> = entries.iter().map(|entry| &entry.path[root..]).collect();
    let mut by_id: BTreeMap<String, Vec<(Claim, &Entry)>> = BTreeMap::new();
    let mut others = Vec::new();
    for (claim, entry) in systems::claims(&paths).into_iter().zip(&entries) {
        match claim {
            Some(claim) => by_id.entry(claim.id.clone()).or_default().push((claim, entry)),
            None => others.push(entry),
        }
    }
    let mut students: Vec<_> = by_id.values().map(|files| enrolled(files)).collect();
    let root = root.max(shared_folder(&entries));
    if !students.is_empty() {
        // The folders that are left only hold those of the students.
        others.retain(|entry| !entry.is_folder());
    }
    let own_file = others.iter().find(|entry| !entry.is_folder());
    if let Some(file) =
        own_file.filter(|_| students.is_empty() && is_one_students_work(&others, root))
    {
        let mut student = of_folder(&others, &file.path[..root], 0);
        let Row { student: name, origin, .. } = &mut student.row;
        let folder = origin.rsplit('/').find(|part| personal_part(part).is_some());
        *name = folder.unwrap_or(file_name(origin)).trim_end_matches(".zip").into();
        students.push(student);
    } else {
        split_folder(&others, root, root, &mut students);
    }
    drop_extensions(students.iter_mut().filter(|it| it.is_lone_file).map(|it| &mut it.row.student));
    students
}

/// Whether a zip that stands among students' files holds a class, and not one student's work.
pub fn is_a_class(entries: &[Entry], root: usize) -> bool {
    let paths: Vec<_> = entries.iter().map(|entry| &entry.path[root..]).collect();
    systems::claims(&paths).iter().any(Option::is_some)
        || has_several_owners(&entries.iter().collect::<Vec<_>>(), root.max(shared_folder(entries)))
}

/// The students' names for files that were named one by one.
pub fn names_of_files(paths: &[&str]) -> Vec<String> {
    let mut names: Vec<String> = paths.iter().map(|path| file_name(path).into()).collect();
    if names.iter().collect::<HashSet<_>>().len() < names.len() {
        names = paths.iter().map(|&path| path.into()).collect();
    }
    drop_extensions(names.iter_mut());
    names
}

fn enrolled(files: &[(Claim, &Entry)]) -> Student {
    let first = &files[0].0;
    let latest = files.iter().map(|(claim, _)| claim.attempt).max().unwrap_or_default();
    let is_uploaded_again = |claim: &Claim| {
        let (name, count) = canvas_upload(claim.file);
        let uploads = files.iter().map(|(other, _)| canvas_upload(other.file));
        let counts: Vec<_> = uploads.filter(|other| other.0 == name).map(|other| other.1).collect();
        counts.contains(&0) && counts.iter().any(|&other| other > count)
    };
    let upload = |(claim, entry): &(Claim, &Entry)| Upload {
        entry: (*entry).clone(),
        name: if claim.file.is_empty() { "receipt" } else { claim.file }.into(),
        kind: if claim.file.is_empty() { Kind::Notes } else { Kind::of(claim.file) },
        is_replaced: claim.attempt < latest
            || (claim.id.starts_with("canvas") && is_uploaded_again(claim)),
    };
    let row = Row {
        student: first.student.into(),
        id: Some(first.id.clone()),
        origin: first.number.into(),
        is_late: files.iter().any(|(claim, _)| claim.is_late),
        files: Vec::new(),
    };
    let files = files.iter().filter(|(_, entry)| !entry.is_folder()).map(upload).collect();
    Student { row, is_lone_file: false, files }
}

/// The length of the folders that hold everything, with their last slash.
fn shared_folder(entries: &[Entry]) -> usize {
    let deepest = entries.iter().map(|entry| &entry.path).max_by_key(|path| path.len());
    let deepest = deepest.map_or("", String::as_str);
    // A folder on the way there says nothing, but an empty one beside it is a student.
    let apart =
        entries.iter().filter(|entry| !entry.is_folder() || !deepest.starts_with(&entry.path));
    let shared =
        apart.map(|entry| shared_length(deepest, &entry.path)).min().unwrap_or(deepest.len());
    deepest.as_bytes()[..shared].iter().rposition(|&byte| byte == b'/').map_or(0, |slash| slash + 1)
}

/// Makes a student of each file and folder in the folder whose path has `inside` bytes.
fn split_folder(entries: &[&Entry], inside: usize, root: usize, students: &mut Vec<Student>) {
    let mut folders: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
    for &entry in entries.iter().filter(|entry| entry.path.len() > inside) {
        match entry.path[inside..].find('/') {
            Some(slash) => folders.entry(&entry.path[..=inside + slash]).or_default().push(entry),
            None if is_the_teachers(entry) && entries.len() > 1 => {}
            None => students.push(of_file(entry, root)),
        }
    }
    for (folder, entries) in folders {
        if has_several_owners(&entries, folder.len()) {
            split_folder(&entries, folder.len(), root, students);
        } else {
            students.push(of_folder(&entries, folder, root));
        }
    }
}

fn is_the_teachers(entry: &Entry) -> bool {
    let stem = file_name(&entry.path).split('.').next().unwrap_or_default();
    ["readme", "license"].iter().any(|name| name.eq_ignore_ascii_case(stem))
}

fn of_file(entry: &Entry, root: usize) -> Student {
    let mut upload = Upload::new(entry.clone());
    // Its name is the student's, and says nothing of what it is for.
    if upload.kind == Kind::Notes {
        upload.kind = if upload.name.ends_with(".py") { Kind::Python } else { Kind::Answer };
    }
    Student { row: row_for(&entry.path, root), is_lone_file: true, files: vec![upload] }
}

fn of_folder(entries: &[&Entry], folder: &str, root: usize) -> Student {
    let files = entries.iter().filter(|entry| !entry.is_folder());
    let files = files.map(|&entry| Upload::new(entry.clone())).collect();
    Student { row: row_for(folder.trim_end_matches('/'), root), is_lone_file: false, files }
}

/// For a student who is known only by a path.
fn row_for(path: &str, root: usize) -> Row {
    Row { student: path[root..].into(), origin: path.into(), ..Row::default() }
}

/// `alice.txt` is Alice's, but keeps its extension beside an `alice.py`.
fn drop_extensions<'a>(names: impl Iterator<Item = &'a mut String>) {
    let stem_length = |name: &str| {
        name.rfind('.').filter(|&dot| dot > 0 && !name[dot..].contains('/')).unwrap_or(name.len())
    };
    let names: Vec<_> = names.collect();
    let mut counts: HashMap<String, usize> = HashMap::new();
    for name in &names {
        *counts.entry(name[..stem_length(name)].into()).or_default() += 1;
    }
    for name in names {
        let length = stem_length(name);
        if counts[&name[..length]] == 1 {
            name.truncate(length);
        }
    }
}
