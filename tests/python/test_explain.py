from xml.etree import ElementTree

import pytest

import hanoi

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("topic", ["recursion", "iterative", "binary", "recurrence"])
def test_every_topic_has_text_and_markdown(topic):
    lesson = hanoi.explain(topic, 3)
    assert lesson == hanoi.Puzzle(3).explain(topic) != hanoi.explain(topic, 4)
    assert lesson.title in str(lesson) == lesson.to_text()
    assert lesson._repr_markdown_() == lesson.to_markdown()
    assert lesson.to_markdown().startswith("#")


def test_a_lesson_is_about_the_puzzle_asked_for():
    assert str(2**64 - 1) in str(hanoi.explain("recurrence", 64)).replace(",", "")
    assert "√3" in str(hanoi.explain("recurrence", rules="cyclic"))
    assert r"\sqrt" in hanoi.explain("recurrence", rules="cyclic", goal="B").to_markdown()


@pytest.mark.parametrize("figure", ["position", "animation", "tree", "graph"])
def test_every_figure_is_svg_with_a_title(figure):
    picture = hanoi.draw(figure, 3)
    assert picture == hanoi.Puzzle(3).draw(figure) != hanoi.draw(figure, 2)
    assert picture.svg == str(picture) == picture._repr_svg_()
    assert ElementTree.fromstring(picture.svg).findtext(f"{SVG}title") == picture.title


def test_positions_and_short_solutions_draw_themselves():
    for value in (hanoi.Position("AAC"), hanoi.solve(3), hanoi.solve(12)[100:110]):
        assert value._repr_svg_() == value.draw().svg
        assert ElementTree.fromstring(value._repr_svg_()).tag == f"{SVG}svg"


def test_a_notebook_falls_back_on_the_repr_for_what_is_too_large():
    solution = hanoi.solve(100_000)
    for value in (solution, solution.puzzle.start):
        assert value._repr_svg_() is None
        with pytest.raises(hanoi.LimitError):
            value.draw()


def test_a_picture_is_saved_to_a_path(tmp_path):
    picture = hanoi.draw("tree")
    picture.save(tmp_path / "tree.svg")
    with pytest.warns(UserWarning, match="is SVG"):
        picture.save(str(tmp_path / "tree.png"))
    assert {path.read_text("utf-8") for path in tmp_path.iterdir()} == {picture.svg}
    with pytest.raises(FileNotFoundError):
        picture.save(tmp_path / "missing" / "tree.svg")


def test_a_report_shows_its_board_and_keeps_the_answer_as_text():
    report = hanoi.Puzzle(3).check("A->C")
    assert hanoi.Position("AAC").draw().svg in report._repr_html_()
    hostile = hanoi.Puzzle(3).check("<b>1 3", strict="pairs")
    assert "<b>" in str(hostile) and "<b>" not in hostile._repr_html_()
    assert "<svg" not in hanoi.Puzzle(65).check("A->C")._repr_html_()
