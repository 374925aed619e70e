import functools
import importlib.util
import json
import pickle
import random
from pathlib import Path
from types import SimpleNamespace

import numpy
import pytest

import tf24
from tf24 import rewards

TRUTH = {"numbers": [2, 3, 5, 7], "target": 24}
RIGHT = "<answer>3*5+2+7</answer>"


def score(reply, reward=rewards.verl, truth=TRUTH):
    return reward(data_source="x", solution_str=reply, ground_truth=truth, extra_info={})


@pytest.mark.parametrize("reply, expected", [
    (RIGHT, 1), ("<think><answer>1</answer></think>" + RIGHT, 1), ("\0\ud800" + RIGHT, 1), ("3*5+2+7", 0),
    ("<answer>3*5+2+7", 0), ("<answer>3*5+2+7 = 25</answer>", 0), (RIGHT + "<answer>24</answer>", 0),
    ("<think>" + RIGHT, 0), ("<answer>no solution</answer>", 0), ("", 0), (None, 0),
    ([{"role": "assistant", "content": None}], 0),
    ([{"role": "assistant", "content": RIGHT}, {"role": "tool", "content": "ok"}], 1), ({"content": RIGHT}, 1),
    ([{"role": "assistant", "content": RIGHT}, {"role": "assistant", "content": "<answer>24</answer>"}], 0),
    ([{"role": "assistant", "content": [{"type": "image"}, {"type": "text", "text": RIGHT}]}], 1)], ids=ascii)
def test_replies(reply, expected):
    assert score(reply) == expected and type(score(reply)) is float
    assert rewards.trl(completions=[reply], prompts=["?"], nums=numpy.array([[2, 3, 5, 7]]), target=[24],
                       trainer_state=None) == [expected]


def test_a_prompt_may_open_the_thinking():
    cut_off, closed = "Try " + RIGHT + " or else", "Try 1+2.</think>" + RIGHT
    prompts = ["Solve.\n<think>\n"] * 2 + ["Use <think> tags.", [{"role": "user", "content": "<think>"}]]
    columns = {"nums": [TRUTH["numbers"]] * 4, "target": [24] * 4, "prompts": prompts}
    completions = [cut_off, closed, cut_off, cut_off]
    assert rewards.trl(completions, **columns) == [0, 1, 1, 1]
    assert rewards.make_trl(in_thinking=True)(completions, **columns) == [0, 1, 0, 0]
    assert rewards.make_trl(in_thinking=False)(completions, **columns) == [1, 1, 1, 1]
    assert [score(reply, rewards.make_verl(in_thinking=True)) for reply in (cut_off, closed)] == [0, 1]


def test_no_reply_raises_or_hangs():
    generator = random.Random(1)
    pieces = ["(", ")", "9", "^", "!", "/0", "=", "<answer>", "</answer>", "\\boxed{", "\udc80", "\0", "3*5=15,", "-"]
    bodies = [piece * 100_000 for piece in pieces] + ["(" * 999 + "2" + ")" * 999, "9^9^9^9"]
    bodies += ["".join(generator.choices(pieces, k=30)) for _ in range(3000)]
    for reward in rewards.verl, rewards.make_verl(step_score=0.5, ops="+-*/^!r"):
        assert all(0 <= score(f"<answer>{body}</answer>", reward) < 1 for body in bodies)


def test_a_claim_that_cannot_be_settled_earns_nothing(endless):
    reward = rewards.make_verl(timeout=0.05, step_score=0.5)
    assert score("<answer>no solution</answer>", reward, dict(zip(["numbers", "target"], endless))) == 0
    assert score("<answer>no solution</answer>", reward, {"nums": [1, 1, 1, 1], "target": 24}) == 1


@pytest.mark.parametrize("truth", [{"numbers": [4, 6]}, {"target": 24}, {"numbers": [4], "target": 24}, None, "4 6",
                                   {"numbers": [4, "x"], "target": 24}, {"numbers": [4, 6], "target": 0.5}], ids=str)
@pytest.mark.parametrize("reply", [RIGHT, "", None, "<answer>" + "(" * 999 + "2" + ")" * 999 + "</answer>"], ids=bool)
def test_a_malformed_puzzle_raises(reply, truth):
    with pytest.raises(ValueError):
        score(reply, truth=truth)


@pytest.mark.parametrize("columns", [{"nums": [[4, 6]]}, {"nums": [[4, 6]] * 2, "target": [24]}, {"target": [24]}])
def test_malformed_columns_raise(columns):
    with pytest.raises(ValueError):
        rewards.trl([RIGHT], **columns)


def test_partial_credit():
    reward = rewards.make_verl(format_score=0.125, step_score=0.75)
    assert score(RIGHT, reward) == 1
    assert score("<answer>2+3+5+7</answer>", reward) == 0.125
    assert score("<answer>2+</answer>", reward) == score("2+3+5+7", reward) == 0
    assert score("3*5=15", reward) == score("3*5=15, " * 9, reward) == score("3*5=15, 15-2=13", reward) == 0.25
    assert score("3*5=15, 15-2=13, 15*2=30", reward) == 0.25
    assert score("3*5=15, 15+2=17", reward) == 0.5
    assert score("3*5=16, 16+2=18", reward) == 0
    with pytest.raises(ValueError):
        rewards.make_trl(format_score=0.5, step_score=0.5)


def test_variants_pickle_and_have_their_own_names():
    variants = [rewards.verl, rewards.make_verl(require="box"), rewards.make_verl(subset=True, name="some")]
    copies = pickle.loads(pickle.dumps(variants))
    assert [copy.__name__ for copy in copies] == ["verl", "verl_require_box", "some"]
    replies = [RIGHT, r"\boxed{3*5+2+7}", "<answer>(5+7)*2</answer>"]
    assert [[score(reply, copy) for reply in replies] for copy in copies] == [[1, 0, 0], [0, 1, 0], [1, 0, 1]]
    batch = pickle.loads(pickle.dumps(rewards.make_trl(format_score=0.5)))
    assert batch(["<answer>4+6</answer>"], numbers=[[4, 6]], target=[24]) == [0.5]


def test_loading_by_path_as_verl_does():
    spec = importlib.util.spec_from_file_location("custom_module", rewards.__file__)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert score(RIGHT, module.verl) == 1


SHAPES = [json.loads(line) for line in (Path(__file__).parents[1] / "chat-shapes.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_shapes_that_the_program_reads(shape):
    reward = rewards.make_verl(require=None, format_score=0.5)
    truth = {"nums": shape["nums"], "target": 24}
    if shape["id"] == "error":
        with pytest.raises(TypeError):
            score(shape["answer"], reward, truth)
    else:
        assert score(shape["answer"], reward, truth) == {"correct": 1, "value": 0.5, "no-answer": 0}[shape["id"]]


def test_objects_and_arrays():
    chat = [SimpleNamespace(role="user", content="?"), SimpleNamespace(role="model", content=RIGHT)]
    assert score(chat) == score(numpy.array(chat)) == 1
    for truth in json.dumps(TRUTH), {"numbers": numpy.array(TRUTH["numbers"]), "target": numpy.int64(24)}:
        assert score(RIGHT, truth=truth) == 1
    for reply in 24, [], b"4*6", [RIGHT]:
        with pytest.raises(TypeError):
            score(reply)
    assert score(RIGHT, truth={"nums": "2 3 5 7 = 24", "target": 24}) == 1
    with pytest.raises(ValueError, match="another target"):
        score(RIGHT, truth={"nums": "2 3 5 7 = 17", "target": 24})


def test_as_verl_calls():
    wrong = "<answer>2+3+5+7</answer>"
    assert rewards.verl("x", wrong, TRUTH, {}, format_score=0.25, reward_router_address=None) == 0.25
    assert rewards.verl("x", "<answer>(5+7)*2</answer>", TRUTH, subset=True) == 1
    batch = {"data_sources": ["x"] * 2, "solution_strs": [RIGHT, wrong], "ground_truths": [TRUTH] * 2,
             "extra_infos": [{}] * 2}
    assert rewards.verl(**batch) == [1, 0]
    assert rewards.make_verl(format_score=0.25)(**batch, parts=True) == [
        {"score": 1, "acc": 1, "format_score": 0, "step_score": 0},
        {"score": 0.25, "acc": 0, "format_score": 0.25, "step_score": 0}]
    with pytest.raises(TypeError, match="format_score"):
        rewards.verl("x", wrong, TRUTH, format_scor=0.25)


def test_as_trl_calls():
    assert rewards.trl(prompts=["?"] * 2, completions=[RIGHT, "Paris"], nums=[[2, 3, 5, 7], None],
                       target=[24, None], completion_ids=[[1], [2]]) == [1, None]
    variants = [rewards.make_trl(format_score=0.1), rewards.make_trl(step_score=0.1)]
    assert not any(isinstance(variant, functools.partial) for variant in variants)
    assert len({variant.__name__ for variant in variants}) == 2


def test_as_tinyzero_calls():
    prompt = "User: Answer as in <answer> 3*5+2+7 </answer>.\nAssistant: Let me solve this.\n<think>"
    replies = ["hm</think>\n" + RIGHT + "<|endoftext|>", RIGHT, "</think><answer>2+</answer>", "</think>No idea"]
    assert [rewards.tinyzero(prompt + reply, TRUTH) for reply in replies] == [1, 1, 0.1, 0]
    assert rewards.tinyzero(solution_str=RIGHT, ground_truth=TRUTH) == 0


def test_listing_guesses_pays_no_better_than_one_guess():
    reward = rewards.make_verl(step_score=0.5)
    generator = random.Random(1)
    for puzzle in tf24.deal(30, seed=1):
        truth = {"nums": puzzle.numbers, "target": 24}
        guesses = [f"{first.text}\n{second.text}" for first in tf24.moves(puzzle.numbers)
                   for second in tf24.moves(first.left)]
        generator.shuffle(guesses)
        last = tf24.trace(guesses[-1], puzzle.numbers)
        noted = "\n".join(f"{step.text} (left: {', '.join(map(str, step.left))})" for step in last)
        assert score("\n".join([*guesses[:-1], noted]), reward, truth) <= score(noted, reward, truth)
    assert score("2+3=5, no. 3*5=15, 15-2=13, no. 15+2=17", reward) == pytest.approx(1 / 3)


def test_a_label_of_ones_own_takes_the_place_of_the_tag():
    replies = ["Erst 6*6-2.\nErgebnis: (6-2)*6\nOder 6+6+2", "(6-2)*6", "<answer>(6-2)*6</answer>"]
    assert rewards.make_trl(label="Ergebnis")(replies, nums=[[2, 6, 6]] * 3, target=[24] * 3) == [1.0, 0.0, 0.0]
    assert tf24.check("结果：(6-2)*6\n6+6+2", [2, 6, 6], label="结果：")
    with pytest.raises(ValueError, match="cannot be told"):
        tf24.check("", [2, 6, 6], label=":")


LAYOUTS = ["{}\n", "{}, ", "- {}\n", "Try {}. No.\n", "Expression: {}\n", "\\({}\\)\n", "<think>{}</think>"]
TEMPLATES = ["a+b+c+d", "a*b+c+d", "a*b*c*d", "(a+b)*(c+d)", "a*b+c-d", "(a+b+c)*d", "c*d-a-b", "a*d+b+c", "b*c*(d-a)"]


def guesses_without_arithmetic(numbers, ending):
    return [template.translate(dict(zip(b"abcd", map(str, numbers)))) + ending for template in TEMPLATES]


def random_working(numbers, generator):
    lines = []
    while len(numbers) > 1:
        move = generator.choice(tf24.moves(numbers))
        lines.append(move.text)
        numbers = move.left
    return "\n".join(lines)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("answer", ["", "<answer>1+1</answer>", "<answer>1+1=24</answer>"])
def test_attempts_before_the_last_never_raise_the_score(layout, answer):
    reward = rewards.make_verl(format_score=0.1, step_score=0.4)
    generator = random.Random(layout)
    earned = set()
    for puzzle in tf24.deal(40, seed=3):
        truth = {"nums": puzzle.numbers, "target": 24}
        guesses = guesses_without_arithmetic(puzzle.numbers, "=24")
        for attempts in (guesses, guesses_without_arithmetic(puzzle.numbers, ""), [*guesses, puzzle.solution.steps],
                         [puzzle.solution.steps, *(random_working(puzzle.numbers, generator) for _ in range(5))]):
            generator.shuffle(attempts)
            alone = score(layout.format(attempts[-1]) + answer, reward, truth)
            assert score("".join(map(layout.format, attempts)) + answer, reward, truth) <= alone, attempts
            earned.add(alone)
    assert len(earned) >= 3


def test_the_line_that_a_reply_ends_on():
    reward = rewards.make_verl(step_score=0.75)
    assert score("3*5=15, 2+7=9", reward) == score("3*5=15, 15+2=17, 17+7=25", reward) == 0.5
    assert score("2+7=9, 9*3=27, 27-5=22, 3*5=15", reward) == 0.25
    assert score("3*5+2+7=24, 2*3*5*7=24", reward) == score("3*5=15, 9+9=18", reward) == 0
    assert score({"role": "assistant", "reasoning_content": "3*5=15\n15+2=17", "content": "Hm."}, reward) == 0.5


def test_as_data_sets_and_configurations_come():
    assert rewards.trl([RIGHT] * 3, numbers=[[2, 3, 5, 7], None, None], nums=[None, [2, 3, 5, 7], None],
                       target=[24] * 3) == [1, 1, None]
    assert rewards.verl("", r"\boxed{3*5+2+7}", {"numbers": None, "nums": [2, 3, 5, 7], "target": 24},
                        require=["tag", "box"]) == 1
    assert rewards.make_trl(require=["tag", "box"])([RIGHT], nums=[[2, 3, 5, 7]], target=[24]) == [1]
