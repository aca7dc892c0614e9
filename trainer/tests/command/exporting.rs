//! `export`.

use crate::{Folder, Run, TOY};

/// The toy model's first two words, and the two senses of `bank`.
const ROWS: [(&str, [f32; 2]); 4] =
    [("the", [0.1, 0.1]), ("bank", [1.0, 2.0]), ("bank:0", [3.0, 0.0]), ("bank:1", [0.0, 3.0])];

fn export(folder: &Folder, args: &[&str]) -> Run {
    folder.run_toy(&[&["export", "--senses", "--limit", "2"], args].concat())
}

#[test]
fn word2vec_text_has_a_count_and_then_a_line_for_each_vector() {
    let folder = Folder::new();
    let expected = "4 2\nthe 0.1 0.1\nbank 1 2\nbank:0 3 0\nbank:1 0 3\n";
    export(&folder, &["-o", "vectors.txt"]).notes("4 vectors");
    assert_eq!(folder.text("vectors.txt"), expected);
    assert_eq!(export(&folder, &["-o", "-"]).stdout(), expected);
    assert!(folder.run_toy(&["export", "-o", "-"]).stdout().starts_with("8 2\nthe "));
}

#[test]
fn word2vec_binary_has_little_endian_floats() {
    let folder = Folder::new();
    export(&folder, &["-o", "vectors.bin"]).stdout();
    let rows = ROWS.map(|(name, vector)| {
        [name.as_bytes(), b" ", vector.map(f32::to_le_bytes).as_flattened(), b"\n"].concat()
    });
    assert_eq!(folder.bytes("vectors.bin"), [b"4 2\n".into(), rows.concat()].concat());
}

#[test]
fn the_projector_gets_vectors_and_their_labels_row_by_row() {
    let folder = Folder::new();
    assert_eq!(
        export(&folder, &["--format", "projector", "-o", "out", "--json"]).json()["vectors"],
        4
    );
    assert_eq!(folder.text("out/vectors.tsv"), "0.1\t0.1\n1\t2\n3\t0\n0\t3\n");
    let metadata = folder.text("out/metadata.tsv");
    let lines: Vec<_> = metadata.lines().collect();
    assert_eq!((lines.len(), lines[4]), (5, "bank:1\tbank\t1: money\t40"));
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_permissions_and_a_link_stays_a_link() {
    let folder = Folder::new();
    let permissions = |name| folder.path(name).metadata().unwrap().permissions();
    export(&folder, &["-o", "new.txt"]).stdout();
    assert_eq!(permissions("new.txt"), permissions(TOY));

    folder.write("real.txt", "");
    std::os::unix::fs::symlink("real.txt", folder.path("link.txt")).unwrap();
    export(&folder, &["-o", "link.txt"]).stdout();
    assert_eq!(folder.text("real.txt"), folder.text("new.txt"));
}
