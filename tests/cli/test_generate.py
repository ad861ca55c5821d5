from tests.support.command import lunchrush, refusal


def test_a_seed_gives_one_kitchen_that_passes_check(tmp_path):
    path = tmp_path / "new.toml"
    for hash_seed in (1, 2):  # The second run would refuse to replace anything different.
        done = lunchrush("generate", "--seed", 7, "--chefs", 4, "--size", "15x9", "-o", path, PYTHONHASHSEED=hash_seed)
        assert done.returncode == 0, done.stderr
    done = lunchrush("check", path)
    assert done.returncode == 0 and f"{path}:" not in done.stderr


def test_another_file_is_replaced_only_by_force(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("# Mine.\n")
    assert "--force" in refusal(lunchrush("generate", "--seed", 1, "-o", path))
    assert path.read_text() == "# Mine.\n"
    assert lunchrush("generate", "--seed", 1, "-o", path, "--force").returncode == 0
    assert path.read_text().startswith("format = 1\n")


def test_a_bad_size_writes_nothing(tmp_path):
    path = tmp_path / "new.toml"
    assert "11 x 7 to 64 x 64" in refusal(lunchrush("generate", "--seed", 1, "--size", "5x5", "-o", path))
    assert lunchrush("generate", "--seed", 1, "--size", "big", "-o", path).returncode == 2
    assert not path.exists()


def test_a_cooking_kitchen_is_the_same_each_time_and_passes_check(tmp_path):
    path = tmp_path / "new.toml"
    for hash_seed in (1, 2):
        done = lunchrush("generate", "--seed", 7, "--cooking", "-o", path, PYTHONHASHSEED=hash_seed)
        assert done.returncode == 0, done.stderr
    assert "station = " in path.read_text()
    done = lunchrush("check", path)
    assert done.returncode == 0 and f"{path}:" not in done.stderr


def test_dishes_are_cooked_as_named_and_a_bad_list_writes_nothing(tmp_path):
    path = tmp_path / "new.toml"
    assert '"chips"' in refusal(lunchrush("generate", "--seed", 1, "--dishes", "chps", "-o", path))
    assert lunchrush("generate", "--seed", 1, "--dishes", ",", "-o", path).returncode == 2
    assert not path.exists()
    assert lunchrush("generate", "--seed", 1, "--dishes", "chips, lasagne", "-o", path).returncode == 0
    assert 'recipes = ["chips", "lasagne"]' in path.read_text()
