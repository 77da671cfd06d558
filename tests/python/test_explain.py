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
