import gzip
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import reasoner as r
from reasoner.formats import files

BIF = """network unknown { }  // a comment with a brace {
variable a { type discrete [ 2 ] { yes, no }; }
variable "b c" { type discrete [ 2 ] { yes, no }; property "}" ; }
probability ( a ) { table 0.5, 0.5; }
probability ( "b c" | a ) { (yes) 0.1, 0.9; (no) 0.3, 0.7; }
"""


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("text", [BIF, "\ufeff" + BIF.replace("\n", "\r\n"), BIF.replace(" | a", " a")])
def test_bif(text, pack, tmp_path):
    (tmp_path / "net").write_bytes(pack(text.encode()))
    assert r.read_graph(tmp_path / "net").edges == (("a", "->", "b c"),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            BIF.replace("| a", "| A").encode(),
            "line 5, column 1: 'A' is not among the nodes. Did you mean 'a'",
        ),
        (BIF[:-5].encode(), "never closed"),
        (BIF[: BIF.rindex("probability")].encode(), "no probability block for 'b c'"),
        (gzip.compress(BIF.encode())[:-9], "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary file"),
        (b"", "no node"),
    ],
)
def test_a_bad_file_is_named(content, message, tmp_path):
    (tmp_path / "net").write_bytes(content)
    with pytest.raises(r.InputError, match=f"net.*{message}"):
        r.read_graph(tmp_path / "net")


def test_a_mistyped_name_gets_a_suggestion(tmp_path):
    (tmp_path / "alarm.bif").touch()
    with pytest.raises(r.InputError, match=r"Did you mean 'alarm\.bif'"):
        r.read_graph(tmp_path / "alram.bif")


def test_the_limit_is_on_the_unpacked_size(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10**6)
    (tmp_path / "blanks.gz").write_bytes(gzip.compress(b" " * 10**7))
    with pytest.raises(r.InputError, match="limit of 1 MB"):
        r.read_graph(tmp_path / "blanks.gz")


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "answer.json").mkdir()
    with pytest.raises(r.InputError, match="cannot be written"):
        r.prove("a _||_ b").save(tmp_path / "answer.json")
    assert [path.name for path in tmp_path.iterdir()] == ["answer.json"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, e) for text in ("ÄÖ -> année", "âge -> é", '"a\xa0b" -> c') for e in ("cp1252", "utf-8")),
        *(
            (text, e)
            for text in ("Y→z", "X ↔ b", '"a\u200db" -> c')
            for e in ("utf-8", "utf-8-sig", "utf-16")
        ),
    ],
)
def test_encodings(text, encoding, tmp_path):
    (tmp_path / "g").write_bytes(text.encode(encoding))
    assert r.read_graph(tmp_path / "g") == r.Graph.parse(text)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the system has no named pipes")
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "answer.json")
    answer = r.prove("a _||_ b")
    with ThreadPoolExecutor() as pool:
        read = pool.submit(pipe.read_text)
        answer.save(pipe)
        assert read.result() == answer.to_json() + "\n" and pipe.is_fifo()


@pytest.mark.parametrize("text", ["[a][b|a]", "y ~ x + z", "from,to\na,b"])
def test_a_graph_that_is_taken_for_a_path_gets_a_hint(text):
    with pytest.raises(r.InputError, match="An argument is a graph's text only if"):
        r.inspect(text)


def test_a_message_spells_out_the_control_characters_that_it_quotes():
    with pytest.raises(r.InputError, match=r'--count "n\\x1b"'):
        r.fit("a; b", data="a;b;n\x1b\n0;x;20\n0;y;3\n1;x;7\n1;y;9\n")
