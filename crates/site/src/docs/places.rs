//! Where the repository's files are in the site, and so where links lead.

/// The path in the site of a file of the repository, if it is there.
pub(super) fn in_site(path: &str) -> Option<String> {
    let path = match path {
        "README.md" => "docs/README.md",
        "CHANGELOG.md" => "docs/changelog.md",
        _ if path.starts_with("docs/") && !path.contains("/.") => path,
        _ => return None,
    };
    Some(match (path.strip_suffix("/README.md"), path.strip_suffix(".md")) {
        (Some(folder), _) => format!("{folder}/index.html"),
        (None, Some(stem)) => format!("{stem}.html"),
        (None, None) => path.into(),
    })
}

/// A link in the repository's file at `path`, for its page at `place`. None if it leads to a file
/// that the site does not hold, such as source code.
pub(super) fn relink(link: &str, path: &str, place: &str) -> Option<String> {
    let (file, section) = link.split_at(link.find('#').unwrap_or(link.len()));
    if file.is_empty() || file.contains(':') {
        return Some(link.into());
    }
    let mut target = folders(path);
    for step in file.split('/') {
        match step {
            "." => {}
            ".." => _ = target.pop()?,
            name => target.push(name),
        }
    }
    Some(relative(place, &in_site(&target.join("/"))?) + section)
}

/// The link from one of the site's files to another.
pub(super) fn relative(from: &str, to: &str) -> String {
    let from = folders(from);
    let shared = from.iter().zip(folders(to)).take_while(|(a, b)| *a == b).count();
    let rest: Vec<&str> = to.split('/').skip(shared).collect();
    "../".repeat(from.len() - shared) + &rest.join("/")
}

fn folders(path: &str) -> Vec<&str> {
    let mut steps: Vec<&str> = path.split('/').collect();
    steps.pop();
    steps
}
