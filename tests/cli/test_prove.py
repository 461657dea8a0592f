import json

from click.testing import CliRunner

from editor.cli import main


def sleightline(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


def replay(path, counterexample):
    return sleightline("run", path, *(f"--set={key}={value}" for key, value in counterexample.items()))


def test_a_refutation_names_the_line_and_replays(tmp_path):
    path = tmp_path / "cut.method"
    path.write_text("start deck: AS 2H 3C\nCut\nexpect [top of deck] is 2H\n")
    result = sleightline("prove", path)
    assert result.exit_code == 1
    assert "Refuted. It fails when at is 2: 1 of 2 performances." in result.stdout
    assert f"{path}, line 3: When at is 2" in result.stderr
    counterexample = json.loads(sleightline("prove", path, "--json").stdout)["counterexample"]
    assert replay(path, counterexample).exit_code == 1


def test_a_sample_is_never_called_proved(tmp_path):
    path = tmp_path / "shuffle.method"
    path.write_text("start deck: any 26^, any 26\nOverhand Shuffle\nexpect count[deck] is 52\n")
    result = sleightline("prove", path, "--samples", 30, "--seed", 4)
    assert result.exit_code == 0
    assert result.stdout.startswith(
        "Sampled. The claim holds in 30 performances drawn at random, with seed 4."
    )
    assert "proved" not in result.stdout.lower()


def test_a_rare_order_of_the_cards_replays(tmp_path):
    path = tmp_path / "aces.method"
    path.write_text("start deck: any 52\nexpect value[top 4 of deck] > 4\n")
    counterexample = json.loads(sleightline("prove", path, "--json").stdout)["counterexample"]
    assert {card[0] for card in counterexample["start.cards"].split(",")[:4]} == {"A"}
    assert replay(path, counterexample).exit_code == 1
    refused = replay(path, {"start.cards": "AS*52"})
    assert refused.exit_code != 0 and "Card 2 of start.cards cannot be AS" in refused.stderr


def test_a_start_that_is_given_keeps_its_cards_unspecified(tmp_path):
    path = tmp_path / "top.method"
    path.write_text("start deck: Mnemonica\nexpect [top of deck] is not AS\n")
    assert sleightline("prove", path).exit_code == 0
    result = sleightline("odds", path, "--start", "any 52", "--json")
    assert json.loads(result.stdout) == {"exact": True, "chance": "51/52"}


def test_odds_gives_each_claim_and_what_it_assumes(tmp_path):
    path = tmp_path / "bet.method"
    path.write_text("start deck: any 52\nexpect red[top of deck] is 1\nexpect value[top of deck] is 1\n")
    result = sleightline("odds", path)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[:4] == [
        "Works 3.8% of the time, 1 in 26.",
        "The exact chance is 1/26.",
        "  Line 2 holds 50% of the time: there is one red card in the top card of the deck",
        "  Line 3 holds 7.7% of the time: the value of the top card of the deck is one",
    ]
    assert "This assumes" in result.stdout


def test_odds_that_cannot_be_exact_come_with_an_interval(tmp_path):
    path = tmp_path / "half.method"
    lines = "Overhand Shuffle\nchoose n from 1..4\nexpect n is 1"
    path.write_text(f"start deck: any 26^, any 26\n{lines}\n")
    report = json.loads(sleightline("odds", path, "--json", "--samples", 200).stdout)
    assert (report["exact"], report["trials"]) == (False, 200)
    assert 0.1 < report["interval"][0] < 1 / 4 < report["interval"][1] < 0.4


def test_a_file_that_cannot_be_read_exits_with_2(tmp_path):
    path = tmp_path / "typo.method"
    path.write_text("start deck: any 4\nElmsly Count\n")
    result = sleightline("prove", path)
    assert result.exit_code == 2
    assert "line 2" in result.stderr and "Elmsley Count" in result.stderr


def test_each_reference_case_gets_the_verdict_in_its_name(shared):
    for path in sorted((shared / "cases").glob("*.method")):
        result = sleightline("prove", path, "--json")
        report = json.loads(result.stdout)
        if path.name.startswith("refuted-"):
            assert (report["verdict"], result.exit_code) == ("refuted", 1), path.name
            assert replay(path, report["counterexample"]).exit_code == 1, path.name
        else:
            assert (report["verdict"], report["counterexample"], result.exit_code) == ("proved", None, 0), (
                path.name
            )
