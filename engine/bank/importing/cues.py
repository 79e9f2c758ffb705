"""The words that hint at what a line is for. Each cue is in both languages, so they share its weight."""

import re

_CUES = {
    name: re.compile(pattern)
    for name, pattern in {
        "defines": r"^[^，]*(?<![不但于只])是|是一[种个]|是指|指的是|就是|(?<![立随])即(?![可使将时])"
        r"|称为|理解为|\b(?:is an?|is the|are|refers to|means)\b",
        "purpose": r"用于|用来|为了|目的|作用|旨在|负责|解决|\b(?:used (?:to|for)|lets|allows?|enables?"
        r"|purpose)\b",
        "cause": r"因为|由于|原因|导致|所以|因此|从而|造成|\b(?:because|since|so|therefore|causes?"
        r"|reasons?)\b",
        "effect": r"从而|避免|减少|保证|确保|提[高升]|防止|降低|实现|"
        r"\b(?:avoid|reduc|ensur|guarantee|prevent)",
        "acts": r"[把将先再]|然后|\b(?:then|into|each|every)\b",
        "means": r"通过|利用|采用|基于|[做方办]法|思路|\b(?:by|using|uses?|through|via|best|fix|solution)\b",
        "points back": r".(?:这[个些种一两]|上述)|\w (?:this|these)\b",
        "essence": r"核心|本质|关键|根本|主要|\b(?:main|key|core|essentially|primary)\b",
        "opposes": r"而|则|区别|不同|相比|\b(?:whereas|while|unlike|but|than|differences?)\b",
        "shares": r"都是|都属于|两[个种]|\bboth\b",
        "likens": r"类似|一样|相同|相似|像|类比|看作|\b(?:similar|like|analogy|think of)\b",
        "history": r"(?:jdk|java|python|linux|rfc|jep|jsr)\s?\d|\d{4} ?年|引入|最早|早期|诞生|提出|版本"
        r"|\b(?:introduced|proposed|version|originally|released|(?:19|20)\d\d)\b",
        "praises": r"最[^，后终大小早近]{0,6}的|重要|强大|经典|典型|广泛|常见|之一|复杂|简单|麻烦"
        r"|很多|非常|各种|\b(?:important|powerful|essential|fundamental|popular|common|classic|famous|simple"
        r"|confus\w+|great|many|various|several|very|one of the|among the)\b",
        "advice": r"建议|做法|注意|不要|推荐|应该|最好|如果.*需要|\b(?:should|recommend\w*|tips?"
        r"|best practices?)\b",
        "adds": r"^[^，]*[也还]|\b(?:also|too)\b",
        "personal": r"我们|你|东西|[了吧呢啊嘛]$|\b(?:we|our)\b|[！!]",
        "quotes": r"[“「《]",
        "example": r"比如|例如|为例|结果|输出|\b(?:examples?|output)\b",
        "aside": r"注意|实践|误区|场景|扩展|\b(?:usage|practices|pitfalls|mistakes|errors|use cases|setup"
        r"|requirements|notes?)\b",
        "code": r"\w\(|[=<>{]|\w\.\w+\.\w|(?<!\w)--?[a-z]",
        "figures": r"\d\d",
        "condition": r"如果|当[^前]|只[有要]|时，|\b(?:if|when|unless)\b",
        "negates": r"不[是会能]|没有|无法|\b(?:not|never|cannot|no)\b",
        "counts": r"[几两三四五六七八\d] ?[种个点类步条]|以下|如下|\b(?:two|three|four|five|following)\b",
        "reasons": r"原因|好处|优[势点]|缺点|弊端|\b(?:reasons|benefits|(?:dis)?advantages|pros|cons)\b",
        "ways": r"方[式法案]|办法|流程|步骤|过程|机制|\b(?:ways|steps|how|approach\w*|rules|types)\b",
        "sums up": r"总结|小结|结论|简单[来地点]*[说讲]|概括|总的来说|简而言之|[一两]句话|面试.{0,8}答"
        r"|可以这[样么]|综上|in short|summary|conclusion|tl;?dr|bottom line|takeaway"
        r"|short (?:answer|version)",
        "footnote": r"^\W*(?:note|tips?|ps|拓展一?下?|扩展|提示|修正|补充|另外|此外|不过|需要注意)",
        "concludes": r"^(?:因此|所以|也就是说|这样|于是|这?是因为|(?:so|therefore|thus)\b)",
        "turns": r"^(?:但|然而|(?:but|however)\b)",
        "labelled": r"^[^，,：:]{1,30}(?:：|: ).",
        "announces": r"[:：]$",
        "asks": r"[?？]$",
    }.items()
}
_ORNAMENT = re.compile(
    r"[也又]被?[称叫][为作做][^，]*$|别称|全名|名叫|较新|即 ?[A-Za-z /]+(?:，[^，]*)?$"
    r"|非常类似|很多问题$|an important|(?:stands|short) for[^,]*$"
    r"|^[^，]*(?:全称|名字|字面意思)[^，]*(?:，(?:简称|翻译).*)?$|，全称[^，]*$"
    r"|(?:看作|比喻|比作).*“|\d{4} ?年|^[^，]*(?:不是|不只|不要)[^，；：]*(?:，也不是[^，]*)?$"
)
SETS_A_SCENE = re.compile(
    r"^\W*(?:比如|例如|(?:[^。]{0,8}，)?举|假[设如]|以.{1,30}为例|for example|suppose|imagine|consider)", re.I
)
VERDICT = re.compile(
    r"(?:结论：|答案是)?(?:当然|肯定)?(?:不?(?:是|会|能|可以|行|一定|需要)的?|(?:yes|no)(?:,(?: \S+){1,4})?"
    r"|true|false|not \w+)[。.!！]",
    re.I,
)


def cues_in(line: str) -> list[str]:
    lowered = line.lower()  # far quicker than patterns that ignore case
    return [name for name, cue in _CUES.items() if cue.search(lowered)]


def is_ornament(claim: str) -> bool:
    """It gives only a name, a date, an image, or what the thing is not."""
    return bool(_ORNAMENT.search(claim))
