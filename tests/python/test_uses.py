"""The uses of a word, as records."""

import pandas as pd
import pytest

import polyseme

BIOLOGY = "Each cell has a nucleus and a membrane.\nBlood cells carry oxygen through the body.\n"
PRISON = "The guard locked the prisoner in his cell.\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "biology.txt").write_text(BIOLOGY)
    (tmp_path / "prison.md").write_text(PRISON)
    return tmp_path


def test_a_folder_gives_the_commands_groups_as_a_data_frame(model, command, folder):
    found = model.uses("cell", folder)
    assert [found.grouped] == command("uses", "cell", folder)
    frame = pd.DataFrame(found).sort_values(["file", "line"])
    assert list(zip(frame["form"], frame["line"], strict=True)) == [
        ("cell", 1),
        ("cells", 2),
        ("cell", 1),
    ]
    first, second, third = frame["label"]
    assert third not in (first, second)


def test_paths_and_documents_mix(model, folder):
    found = model.uses("cell", [folder / "biology.txt", {"name": "b", "text": PRISON}], exact=True)
    assert sorted(use["left"] for use in found) == ["Each ", PRISON[:-6]]
    assert model.uses("zebra", folder) == []


def test_a_tables_columns_come_along_under_their_own_names(model, tmp_path):
    table = pd.DataFrame({"text": [PRISON, "No such word"], "birthYear": [1990, 1], "label": "x"})
    table.to_csv(tmp_path / "rows.csv", index=False)
    for documents in (table, tmp_path / "rows.csv"):
        [use] = model.uses("cell", documents)
        assert (use["birthYear"], use["column_label"]) == ("1990", "x")


def test_a_file_in_another_encoding_is_named_and_can_be_read(model, tmp_path):
    path = tmp_path / "old.txt"
    path.write_bytes("Émile left the cell".encode("cp1252"))
    with pytest.raises(polyseme.BadFileError, match=r"old\.txt"):
        model.uses("cell", path)
    assert model.uses("cell", path, encoding="windows-1252")[0]["left"] == "Émile left the "


def test_a_text_is_not_taken_for_a_path(model):
    with pytest.raises(polyseme.MissingFileError, match='"text"'):
        model.uses("cell", [PRISON * 200])
    with pytest.raises(polyseme.BadOptionError, match=r"documents\[0\]"):
        model.uses("cell", [{"name": "a", "body": PRISON}])


def test_a_bad_file_among_others_is_named_and_passed_over(model, folder):
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4")
    with pytest.warns(UserWarning, match=r"broken\.pdf"):
        assert len(model.uses("cell", folder)) == 3


def test_a_file_with_one_bad_row_is_not_counted_and_the_result_names_it(model, folder):
    (folder / "rows.jsonl").write_text('{"text": "A cell."}\nbroken\n')
    with pytest.warns(UserWarning, match=r"rows\.jsonl"):
        found = model.uses("cell", folder)
    with pytest.warns(UserWarning, match=r"rows\.jsonl"):
        widget = polyseme.Uses(model, word="cell", documents=folder)
    for records in (found, widget.records):
        [unread] = records.unread
        assert (len(records), unread["file"]) == (3, str(folder / "rows.jsonl"))
        assert unread["cause"].startswith("line 2: expected one JSON object")
    assert "rows.jsonl" in found._repr_html_()
