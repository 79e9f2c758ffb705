from pathlib import PurePath

import pytest

from engine.bank.importing.blocks import Document
from engine.bank.importing.drafts import draft_file
from engine.bank.importing.markdown import markdown_blocks
from engine.bank.importing.rubrics import draft_rubric
from engine.bank.importing.sentences import as_claim
from engine.bank.importing.titles import explain


def imported(text, **front):
    document = Document(list(markdown_blocks(text, 1)), front)
    return draft_file(document, PurePath("notes/bread.md"), lambda *_: None, lambda *_: False)


def drafted(text):
    return {draft.text: draft.item["rubric"] for draft in imported(text).drafts}


def points(question, answer):
    (rubric,) = drafted(f"## {question}\n\n{answer}\n").values()
    return [one["point"] for one in rubric]


@pytest.mark.parametrize(
    ("sentence", "claim"),
    [
        ("1、酵母会把糖分解成二氧化碳。", "酵母会把糖分解成二氧化碳"),
        ("简单来说，盐可以收紧面筋，如下图所示：", "盐可以收紧面筋"),
        ("You can slow the dough down in a fridge, as below.", "You can slow the dough down in a fridge"),
        ("当面团的体积变成原来两倍的时候，", ""),
        ("常见的整形方法有三种。", ""),
        ("我们之前提到过，盐会让酵母细胞脱水。", "盐会让酵母细胞脱水"),
        ("配方不会被别的面包师访问到。", "配方不会被别的面包师访问到"),
        ("This is why the crust turns brown.", ""),
        ("在以下 2 种情况下，面团完全不会发酵起来。", ""),
        ("冷藏可以让面团的风味变得更好，但是如下图所示，时间太长会发酸。", ""),
    ],
)
def test_a_claim_is_a_whole_statement_without_talk(sentence, claim):
    assert as_claim(sentence) == claim


def test_a_pronoun_gets_its_subject_back():
    answer = "It is a stiff preferment from Italy. It gives the loaf a nutty flavour and an open crumb."
    assert points("What is a biga?", answer) == [
        "A biga is a stiff preferment from Italy",
        "A biga gives the loaf a nutty flavour and an open crumb",
    ]


def test_a_lone_sentence_is_split_into_halves_that_stand_alone():
    assert points("什么是汤种？", "汤种是一种加热糊化过的面糊，可以让面包保持柔软湿润。") == [
        "汤种是一种加热糊化过的面糊",
        "汤种可以让面包保持柔软湿润",
    ]


@pytest.mark.parametrize("entry", ["- **{}**：{}。", "**{n}. {}**\n\n{}。\n", "### {}\n\n{}。\n"])
def test_every_entry_of_an_enumeration_is_a_point_and_its_preamble_is_none(entry):
    kinds = {"直接法": "所有材料一次混合完成", "中种法": "先发酵一部分面团", "冷藏法": "在低温下缓慢发酵一夜"}
    listed = "\n".join(entry.format(*kind, n=n) for n, kind in enumerate(kinds.items(), 1))
    answer = f"发酵是让面团膨胀的过程。常见的方法有三种：\n\n{listed}"
    assert points("发酵方法有哪些？", answer) == [f"{name}：{said}" for name, said in kinds.items()]


def test_the_names_of_a_long_list_are_grouped_so_that_none_is_lost():
    grains = ["Wheat", "Rye", "Spelt", "Barley", "Oats", "Millet", "Teff"]
    listed = "\n".join(f"- {grain}: grows well in poor soil" for grain in grains)
    said = " ".join(points("What are the grains used in bread?", listed))
    assert all(grain in said for grain in grains)
    assert "soil" not in said


def test_a_contrast_covers_both_sides():
    table = (
        "| Aspect | Poolish | Biga |\n|-|-|-|\n| Water | as much as flour | half |\n| Taste | mild | nutty |"
    )
    assert points("What is the difference between poolish and biga?", table) == [
        "Water — Poolish: as much as flour; Biga: half",
        "Taste — Poolish: mild; Biga: nutty",
    ]
    prose = (
        "Poolish is a liquid preferment with equal flour and water. Poolish makes the dough easy to stretch."
        "\n\nBiga is a stiff preferment that strengthens weak flour."
    )
    said = points("What is the difference between poolish and biga?", prose)
    assert {point.split()[0] for point in said} == {"Poolish", "Biga"}


def test_a_rhetorical_question_is_part_of_the_answer():
    answer = "盐会让面团发酵变慢。\n\n**为什么呢？**\n\n这是因为盐会让酵母细胞脱水，降低酵母的活性。"
    assert "盐会让酵母细胞脱水，降低酵母的活性" in points("盐对发酵有什么作用？", answer)


def test_a_question_about_code_is_put_with_its_code():
    answer = "The code prints nothing at all. The loop never runs, because the range is empty."
    (question,) = drafted(f"## What does this code print?\n\n```\nfor _ in range(0): print(1)\n```\n{answer}")
    assert "range(0)" in question


def test_only_a_heading_that_names_a_subject_is_asked_about():
    said = "老面是上一次留下的发酵面团。老面可以给新面团带来酵母和酸味。"
    assert list(drafted(f"# 面团\n## 老面\n{said}\n## 先从老面说起\n{said}")) == ["请解释：老面（面团）"]


@pytest.mark.parametrize(
    ("question", "answer", "second"),
    [
        (
            "What is proofing?",
            "A dough is proofed when it rests after shaping. It makes the crumb light.",
            "It",
        ),
        ("什么是汤种？", "汤种的含水量是普通面团的好几倍。它能让面包在几天内保持柔软。", "它"),
    ],
)
def test_a_pronoun_is_never_given_a_subject_that_the_question_does_not_name(question, answer, second):
    assert points(question, answer)[1].startswith(second)


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        (
            "What is a banneton?",
            "A banneton is a cane basket used to hold dough while it rises.",
            [(4, "A banneton is a cane basket"), (6, "A banneton is used to hold dough while it rises")],
        ),
        (
            "Can dough be frozen?",
            "Yes. Shaped dough keeps for a month but rises more slowly.",
            [(4, "The answer: Yes"), (6, "Shaped dough keeps for a month but rises more slowly")],
        ),
        (
            "Why score a loaf?",
            "Scoring gives the steam a weak place to escape, which keeps the crust from bursting.",
            [
                (6, "Scoring gives the steam a weak place to escape"),
                (4, "This keeps the crust from bursting"),
            ],
        ),
    ],
)
def test_a_lone_sentence_is_never_a_point_twice_and_its_gist_passes(question, answer, expected):
    (rubric,) = drafted(f"## {question}\n\n{answer}\n").values()
    assert [(one["weight"], one["point"]) for one in rubric] == expected


def test_a_long_comparison_keeps_every_side_of_a_row_even_if_the_question_names_none():
    rows = "".join(f"| Trait {n} | wet {n} | dry {n} |\n" for n in "abcdefg")
    said = points("How do the two preferments differ?", f"| Feature | Poolish | Biga |\n|-|-|-|\n{rows}")
    assert all("Poolish: wet" in point and "Biga: dry" in point for point in said)


def test_bare_names_of_nothing_in_particular_are_skipped():
    found = imported("## 面团为什么会塌？\n\n- 温度\n- 时间\n- 面粉\n")
    assert (found.drafts, [one.why for one in found.skipped]) == ([], ["no_claims"])


def test_labels_and_the_figures_of_an_example_are_no_part_of_a_point():
    answer = (
        "English Summary: Hydration is the weight of water relative to flour. More water opens the crumb."
        "\n\nSuppose a baker has 500 g of flour. Hydration is then 70 percent with 350 g of water."
    )
    assert points("What is hydration?", answer) == [
        "Hydration is the weight of water relative to flour",
        "More water opens the crumb",
    ]


def test_a_doubtful_rubric_is_kept_for_a_written_question_and_not_for_a_mere_section():
    text = "".join(f"## 第{n}天\n先看一下天气。\n" for n in "一二三")
    text += "## 怎么判断发酵完成？\n很多配方都会给出一个大概的时间。厨房的温度每天都会有一些变化。\n"
    assert [one.text[:8] for one in imported(text, title="烘焙日记").drafts] == ["怎么判断发酵完成"]
    assert imported(text.replace("怎么判断发酵完成？", "发酵时间"), title="烘焙日记").drafts == []


@pytest.mark.parametrize("title", ["Starters / Закваски", "Закваски rye | Starters", "Starters (закваски)"])
def test_a_topic_leaves_out_the_translation_of_a_title(title):
    answer = "A levain is a portion of starter built for one bake. A levain is used up entirely."
    (draft,) = imported(f"## What is a levain?\n{answer}", title=title, topic="Bread").drafts
    assert draft.item["topic"] == "Bread/Starters"


def weighted(question, answer):
    (rubric,) = drafted(f"## {question}\n\n{answer}\n").values()
    return {one["point"]: one["weight"] for one in rubric}


def test_praise_is_no_definition_and_a_tangent_weighs_little():
    answer = (
        "Autolyse is one of the most important techniques in baking. "
        "It is a rest that lets the flour absorb water before any salt goes in. Calvel described it in 1974."
    )
    rubric = weighted("What is autolyse?", answer)
    assert sum(weight for point, weight in rubric.items() if "important" in point or "1974" in point) <= 2
    assert any("absorb water" in point and weight >= 6 for point, weight in rubric.items())


@pytest.mark.parametrize(
    ("question", "pros", "cons"),
    [
        ("What are the pros and cons of rye?", "Advantages", "Drawbacks"),
        ("黑麦有什么优缺点？", "好处", "不足"),
    ],
)
def test_pros_and_cons_are_both_kept_and_each_says_which_it_is(question, pros, cons):
    lists = ("- Keeps moist for days\n- Has a deep flavour", "- Forms a weak gluten\n- Sticks to the hands")
    said = points(question, f"{pros}:\n\n{lists[0]}\n\n{cons}:\n\n{lists[1]}")
    assert [point.startswith(pros) for point in said] == [True, True, False, False]
    assert all(point.startswith(cons) for point in said[2:])


def test_two_definitions_in_one_question_are_both_kept_and_weigh_the_same():
    answer = (
        "发酵通常要分成前后两个阶段来做。\n\n基础发酵是整块面团搅拌之后的第一次膨胀。\n\n"
        "最终醒发是整形之后入炉之前的最后一次膨胀。"
    )
    rubric = weighted("什么是基础发酵？什么是最终醒发？", answer)
    assert [(point[:4], weight) for point, weight in rubric.items()] == [("基础发酵", 5), ("最终醒发", 5)]


def test_short_phrases_are_points_in_a_list_of_reasons():
    reasons = ["酵母已经失活", "室内温度太低", "盐直接碰到了酵母"]
    assert (
        points("面团为什么发不起来？", "".join(f"{n}. {one}\n" for n, one in enumerate(reasons, 1)))
        == reasons
    )


def test_the_ways_to_do_something_are_asked_for_by_name_when_each_has_an_essay():
    essay = "Bakers have argued about it for years. " * 5
    answer = "".join(f"### {n}. {way}\n{essay}\n" for n, way in enumerate(("Dutch oven", "Lava rocks"), 1))
    assert draft_rubric("How do you steam an oven?", list(markdown_blocks(answer, 1))).points == [
        "Ways to steam an oven include: Dutch oven",
        "Ways to steam an oven include: Lava rocks",
    ]


def test_a_sentence_that_leans_on_another_comes_only_after_it():
    answer = "Salt draws water out of the yeast cells. This slows fermentation and makes the rise more even."
    assert points("What does salt do to yeast?", answer) == [
        "Salt draws water out of the yeast cells",
        "This slows fermentation and makes the rise more even",
    ]


@pytest.mark.parametrize(
    "question",
    ["Tell me about a time you ruined a batch.", "你们项目里是怎么控制温度的？", "Write a recipe scaler."],
)
def test_a_question_for_ones_own_story_or_for_a_program_is_skipped(question):
    found = imported(
        f"Q: {question}\nA: The night shift left the proofer on. The dough rose twice as fast.\n"
    )
    assert (found.drafts, [one.why for one in found.skipped]) == ([], ["no_claims"])


def test_a_section_that_is_filled_in_like_a_form_is_drafted():
    form = "## {}\n\n**Mechanism**: {}.\n\n**Best for**: {}.\n\n"
    note = "# Mixing\n\n" + form.format(
        "Kneading", "Press and turn the dough until it is smooth", "Stiff doughs with little water"
    )
    note += form.format(
        "Folding", "Lift one edge over the middle every half hour", "Wet doughs that stick to the hands"
    )
    assert list(drafted(note)) == ["Explain Kneading (Mixing).", "Explain Folding (Mixing)."]


def test_a_note_of_sections_gets_a_question_or_is_listed():
    prose = (
        "# Baking\n\n## Oven spring\n\nHeat makes the gas in the dough expand, so the loaf grows in the oven."
        " Steam keeps the crust soft for long enough to let it grow.\n"
    )
    assert list(drafted(prose)) == ["Explain Oven spring (Baking)."]
    left_out = imported("# Baking\n\n## Oven spring\n\nSee the book.\n")
    assert (left_out.drafts, [one.question for one in left_out.skipped]) == (
        [],
        ["Explain Oven spring (Baking)."],
    )


def test_a_question_that_points_at_its_note_is_given_the_title():
    text = "# 天然酵母\n\n## 面包房用了哪一种\n\n"
    text += "面包房大多使用液态酵种，因为它容易搅拌。液态酵种每天需要喂养一次。\n"
    assert list(drafted(text)) == ["面包房用了哪一种（天然酵母）"]


def test_a_list_of_faults_that_is_a_little_too_long_is_kept_whole():
    faults = [
        "The yeast is dead",
        "The room is too cold",
        "The salt touched the yeast",
        "The flour is too weak",
        "The water was too hot",
        "The dough is too dry",
    ]
    said = points("Why does a dough fail to rise?", "".join(f"- {fault}.\n" for fault in faults))
    assert all(fault in " ".join(said) for fault in faults)


def test_entries_that_share_most_of_their_words_are_no_repeats():
    answer = "上火可以让面包的顶部更快上色和定型。\n\n下火和上火相反，可以让面包的底部更快上色和定型。"
    assert [point[:2] for point in points("什么是上火？什么是下火？", answer)] == ["上火", "下火"]


@pytest.mark.parametrize(
    ("title", "question"),
    [
        ("Design a proofing box", "Design a proofing box."),
        ("steam: on vs steam: off", "Explain steam: on vs steam: off."),
        ("Autolyse: a rest before kneading", "Explain Autolyse."),
    ],
)
def test_a_heading_is_put_whole_unless_its_end_gives_the_answer_away(title, question):
    assert explain(title, [], []) == question


def test_a_heading_that_repeats_a_part_of_its_question_is_a_part_of_the_answer():
    answer = (
        "### 汤种和中种的共同点\n\n汤种和中种都需要提前一天制作。\n\n"
        "### 汤种和中种的区别\n\n汤种靠加热糊化让面包变软，而中种靠酵母发酵增加风味。"
    )
    said = " ".join(points("汤种和中种有什么共同点和区别？", answer))
    assert "提前一天" in said
    assert "糊化" in said


def test_a_row_of_short_cells_keeps_them_all():
    table = "| Flour | Gluten | Colour |\n|-|-|-|\n| Wheat | high | pale |\n| Rye | low | dark |"
    assert points("What are the kinds of flour?", table) == [
        "Wheat: Gluten: high; Colour: pale",
        "Rye: Gluten: low; Colour: dark",
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "When the dough has doubled in size the oven is turned on",
        "The baker follows the dough and not the clock",
        "Yeast dies above 60 degrees",
    ],
)
def test_a_plain_english_statement_is_not_taken_for_talk_or_for_half_a_sentence(sentence):
    assert as_claim(sentence + ".") == sentence
