"""Levels are sorted into modes without being parsed, where that is safe."""

from game.content.loading.loader import Content
from game.files import data_folder


def test_a_level_is_listed_under_its_mode_however_that_is_written(home):
    pizza = (data_folder() / "levels/pizza.toml").read_text(encoding="utf-8")
    (home / "levels").mkdir()
    for name, text in (("quoted", pizza.replace("mode =", '"mode" =')), ("broken", "[")):
        (home / f"levels/{name}.toml").write_text(text, encoding="utf-8")
    content = Content.load()
    for file in content.level_files():
        assert file.id in content.ids_in_mode(file.draft.mode if file.draft else "kitchen")
    assert "quoted" in content.ids_in_mode("pizza")
