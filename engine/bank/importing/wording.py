"""Telling a question, a label or clutter from its words."""

import re

from engine.text import HAN, width

_DECORATION = re.compile(
    r"^[^\w`\"“‘「《(（@.#$<\[=&-]+|[\u2600-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]+"
)
_NUMBER = re.compile(
    rf"^(?:第\s*\S{{1,3}}\s*[题问章节][、.．:：\s]*|[(（]\d+[)）]|[一二三四五六七八九十百]+[、.．]|#?\d+[、．)）]"
    rf"|\d+(?:\.\d+)*\.(?!\d)|\d+(?:\.\d+)+(?=\s|[{HAN}])|(?:Q|No\.?)\s?\d+[.:：、)]?)\s*"
)
QUESTION_PREFIX = re.compile(
    r"^(?:Q\d*|Question\s*\d*|问题?\s*\d*|题目|面试官|追问\s*\d*)\s*[:：]\s*", re.IGNORECASE
)
ANSWER_PREFIX = re.compile(r"^(?:A\d*|Ans(?:wer)?|(?:参考)?答案?|回答)\s*[:：]\s*", re.IGNORECASE)
_ASIDE = re.compile(
    r"\s*[(（](?:了解|非常重要|不?重要|必看|掌握|高频|常问|推荐|选[读看]|重点)[^)）]{0,4}[)）]\s*$"
)
_ASKS = re.compile(
    r"[?？]|什么|为何|如何|怎[么样]|哪|^是否|^能否|有何|吗|区别|异同|优缺点|说[说一下]|讲[讲一]|谈[谈一]|聊[聊一]|介绍一?下|简述"
    r"|^(?:请|解释|描述|列举)|^(?:what|why|how"
    r"|when(?= (?:to|is|are|do|does|should|would|can)\b)|where|which|who|can|could|does"
    r"|do(?! not)|is|are|should|explain|describe"
    r"|compare|define|tell|name|list|give)\b(?!-|$)|\bdifferences? between\b",
    re.IGNORECASE,
)
_TELLS = re.compile(
    r"(?:how|why|what|when|where) (?!(?:\w+ )?(?:is|are|was|do|does|did|can|could|should|would|will)\b"
    r"(?<!it is)(?<!you can)(?<!it does)(?<!to do)|happens)[^?？]*",
    re.IGNORECASE,
)
_CLUTTER = re.compile(
    r"(?:table of )?contents|toc|index|references?|further reading|see also|related(?: \w+)?|links?"
    r"|sources?|resources"
    r"|licen[cs]e|contribut\w+.*|sponsors?.*|acknowledge?ments?|disclaimer|about(?: me| the author)?"
    r"|changelog|hub|next steps|what's next\??|where to go from here\??"
    r"|how to (?:use|contribute|read)(?: this.*)?|translations?|目录|参考(?:资料|文[献章档]|链接|阅读)?"
    r"|[推相][荐关](?:阅读|文章|链接|专题|问题)"
    r"|[扩延拓][展伸]阅读|公众号.*|关于作者|致谢|赞助.*|后记|写在最?[前后]面?|前言|适合谁看|(?:建议)?阅读顺序|学习(?:重点|路线|建议)|.*知识星球.*",
    re.IGNORECASE,
)
_ADVERT = re.compile(
    r"关注.{0,8}公众号|公众号.{0,8}(?:回复|关注)|知识星球|扫码关注|加微信|求点赞|求\s*star|欢迎关注|转载请"
    r"|subscribe to (?:my|our)|buy me a|sponsored|follow me"
    r"|star (?:this|the) repo|back to top|回到顶部|返回目录",
    re.IGNORECASE,
)
_LANGUAGE_TAG = re.compile(r"\s*[(（](EN|ZH|CN|RU|UK|DE|FR|ES|PT|JA|KO|VI|TR|PL)[)）]$")
_KNOWN_LETTER = re.compile(f"[A-Za-z{HAN}]")
_OTHER_LETTER = re.compile("[\u0400-\u052f\u0590-\u06ff\u0900-\u0e7f\u3040-\u30ff\uac00-\ud7af]")
_BETWEEN_LANGUAGES = re.compile(r" [/|] | \((?=[^()]*\)$)(?![ -~]*$)")
_LONGEST_QUESTION = 400


def title_of(heading: str) -> str:
    """Without emoji, numbering, `Q:` and its translation into another script."""
    names = [name for name in _BETWEEN_LANGUAGES.split(heading) if not _OTHER_LETTER.search(name)]
    is_bilingual = _OTHER_LETTER.search(heading) and names and not language_tag(heading)
    text = _DECORATION.sub("", " / ".join(names) if is_bilingual else heading).strip()
    text = _DECORATION.sub("", QUESTION_PREFIX.sub("", _NUMBER.sub("", text)))
    return _ASIDE.sub("", _LANGUAGE_TAG.sub("", text)).strip()


def is_numbered(text: str) -> bool:
    return bool(_NUMBER.match(text))


def asks(title: str) -> bool:
    return bool(_ASKS.search(title)) and width(title) <= _LONGEST_QUESTION


def tells(title: str) -> bool:
    """It starts like a question, but is in the word order of an answer."""
    return bool(_TELLS.fullmatch(title))


def ends_as_question(text: str) -> bool:
    return text.endswith(("?", "？")) and width(text) <= _LONGEST_QUESTION


def is_clutter(title: str) -> bool:
    return bool(_CLUTTER.fullmatch(title.rstrip(":：")))


def is_advert(text: str) -> bool:
    return bool(_ADVERT.search(text))


def language_tag(heading: str) -> str:
    return tag[1] if (tag := _LANGUAGE_TAG.search(heading)) else ""


def opens_in_english(question: str) -> bool:
    return bool(re.match(r"(?:What|Why|How|When|Which|Explain) [a-z]+ ", question))


def is_foreign(text: str) -> bool:
    """Neither Chinese nor English, as far as its script tells."""
    other = len(_OTHER_LETTER.findall(text))
    return other > 0 and 3 * other > len(_KNOWN_LETTER.findall(text))
