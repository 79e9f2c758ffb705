"""Markdown as blocks."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec.structs import replace

from engine.bank.importing import wording
from engine.bank.importing.blocks import INLINE_LEVEL, Block, Document, unwrapped, without_controls
from engine.bank.notes import split_front_matter
from engine.bank.yaml_fields import Source

_parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_WIKILINK = re.compile(r"(!?)\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_DIRECTIVE = re.compile(
    r"^(?::::.*|\[!\w+\][+-]?|\[+toc\]+|\{[%{].*[%}]\}|@include.*|--8<--.*|(?:#[^\s#]+\s*)+)$", re.I | re.M
)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|<(script|style)\b(?:(?!<\1).)*?</\1>", re.DOTALL)
_SUMMARY = re.compile(r"<summary[^>]*>(.*?)(</summary>|\Z)", re.DOTALL | re.IGNORECASE)
_HTML_HEADING = re.compile(r"<h([1-6])[^<>]*>((?:(?!<h[1-6]).)*?)</h\1>", re.DOTALL | re.IGNORECASE)
# Only real tags, so that List<T> survives.
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|br|hr|h[1-6]|ul|ol|li|div|img|span|font|code|pre|sub|sup|kbd|mark|center|strong"
    r"|small|table"
    r"|thead|tbody|t[rdh]|details|summary|blockquote)(?:\s[^<>]*)?/?>"
)
_YAML_LINE = re.compile(r"^[a-z_]+:(?: |$)", re.MULTILINE)
_LINK_FIRST = re.compile(r"\[[^\]]+\]\((?!http)[^)]*\)\s*[：:]")  # an entry in an index of other notes
_FRONT_KEYS = ("title", "topic", "category", "categories", "difficulty", "level", "question")

# Private-use characters stand for the edges of bold text while a paragraph is taken apart.
_BOLD_ON, _BOLD_OFF = "\ue000", "\ue001"
_BOLD = re.compile(f"{_BOLD_ON}(.*?){_BOLD_OFF}", re.DOTALL)
_LOOSE_BOLD = re.compile(r"\*\*(?=\S)([^*\n]+?)\s?\*\*")  # CommonMark misses these beside Chinese punctuation
_LEFT_AS_TEXT = re.compile(r"~~[^~\n]+~~|<img src=[^<>]*>")  # the same, or typed with curly quotes


def read_markdown(text: str, source: Source) -> Document:
    fields, start = split_front_matter(text, source)
    front = {key: values[0] for key in _FRONT_KEYS if fields and (values := fields.texts(key))}
    return Document(list(markdown_blocks(text[start:], text.count("\n", 0, start) + 1)), front)


def _inline(token: Token) -> tuple[str, bool]:
    """The words, and whether there are any outside links."""
    parts, in_link, is_struck, has_own = [], 0, False, False
    for child in token.children or ():
        in_link += {"link_open": 1, "link_close": -1}.get(child.type, 0)
        is_struck = {"s_open": True, "s_close": False}.get(child.type, is_struck)
        match child.type:
            case _ if is_struck:
                pass  # the author has taken it back
            case "text":
                words = _LOOSE_BOLD.sub(rf"{_BOLD_ON}\1{_BOLD_OFF}", child.content).replace("**", "")
                words = _LEFT_AS_TEXT.sub("", words)
                parts.append(_WIKILINK.sub(lambda link: "" if link[1] else link[2], words))
                has_own |= not in_link and bool(re.search(r"[^\W\d]", _WIKILINK.sub("", words)))
            case "code_inline":
                parts.append(f"`{child.content}`")
                has_own |= not in_link
            case "html_inline":
                parts.append(
                    "\n" if child.content.startswith("<br") else _TAG.sub("", _COMMENT.sub("", child.content))
                )
            case _:
                marks = {
                    "strong_open": _BOLD_ON,
                    "strong_close": _BOLD_OFF,
                    "softbreak": "\n",
                    "hardbreak": "\n",
                }
                parts.append(marks.get(child.type, ""))
    return _DIRECTIVE.sub("", "".join(parts)).strip(), has_own


def _plain(marked: str) -> str:
    return unwrapped(marked.replace(_BOLD_ON, "").replace(_BOLD_OFF, ""))


def _paragraph(marked: str, block: Block, *, heads_item: bool) -> Iterator[Block]:
    """A paragraph can hold questions of its own: in bold, after `Q:`, or at the head of a list item."""
    pending: list[str] = []

    def flush() -> Iterator[Block]:
        joined = "\n".join(pending)
        pending.clear()
        if text := wording.ANSWER_PREFIX.sub("", _plain(joined)):
            yield replace(block, text=text, bold=tuple(map(_plain, _BOLD.findall(joined))))

    lines = marked.split("\n")
    while lines:
        line = lines.pop(0)
        bold = _BOLD.match(line.lstrip("0123456789.、 "))
        question, rest, is_marked = "", "", bool(wording.QUESTION_PREFIX.match(_plain(line)))
        if is_marked:
            # It runs to its `A:`, if that is in this paragraph.
            own = takewhile(lambda one: not wording.QUESTION_PREFIX.match(one), map(_plain, lines))
            more = next((at for at, one in enumerate(own) if wording.ANSWER_PREFIX.match(one)), 0)
            whole, lines = _plain("\n".join([line, *lines[:more]])), lines[more:]
            question, rest = [*re.split(r"(?<=[?？。\s])(?:A|答)[:：]", whole, maxsplit=1), ""][:2]
        elif bold and not pending:
            title, after = wording.title_of(_plain(bold[1])), line.partition(_BOLD_OFF)[2]
            is_alone = not after.strip(" ?？")
            if wording.ends_as_question(title + after.strip() * is_alone) or (
                is_alone and wording.asks(title) and not title.endswith((":", "：", "。")) and len(title) > 7
            ):
                question, rest = _plain(bold[1] + after * is_alone), after * (not is_alone)
        elif heads_item and not pending and wording.ends_as_question(_plain(line)):
            question = _plain(line)
        if (
            bold
            and not question
            and re.match(r"[:：]\s*\S", line.partition(_BOLD_OFF)[2])
            and block.kind != "item"
        ):
            # "**Label**: words" is a list item in all but its bullet.
            yield from flush()
            block = replace(block, kind="item", level=0)
        elif bold and not question and block.kind == "item" and not block.level:
            yield from flush()
        if question:
            yield from flush()
            is_question = is_marked or not wording.tells(question)
            yield Block("heading", question.strip(), block.place, INLINE_LEVEL, is_question=is_question)
            block, heads_item = replace(block, kind="paragraph", level=0), False
        pending += [rest] if question else [line]
    yield from flush()


def _html(content: str, line: int) -> Iterator[Block]:
    pieces = _SUMMARY.split(_COMMENT.sub("", content))
    for number, piece in enumerate(pieces):
        if number % 3 == 1:
            title = _plain(
                _inline(_parser.parseInline(html.unescape(_TAG.sub("", piece)).strip(" \n#"))[0])[0]
            )
            if wording.asks(wording.title_of(title)) or wording.is_numbered(title):
                yield Block("heading", title, line, INLINE_LEVEL, is_question=True)
        elif number % 3 == 0:
            marked = _HTML_HEADING.sub(
                lambda found: f"\n\n{'#' * int(found[1])} {found[2].strip()}\n\n", piece
            )
            marked = re.sub(r"</?(?:b|strong)>", "**", re.sub(r"</?code>", "`", marked)).replace(
                "<li>", "\n- "
            )
            if "<img" in marked:
                yield Block("picture", "", line)
            # A tag that is left is text, or this would come back here for ever.
            inner = dedent(_TAG.sub(lambda tag: "\n" * tag[0].startswith(("</p", "<br")), marked).strip("\n"))
            yield from markdown_blocks(
                inner.replace("<", "\\<") if inner.lstrip().startswith("<") else inner, line, nested=True
            )


def _has_more_in_item(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at + 2].type != "list_item_close" or "\n" in tokens[at].content


def markdown_blocks(text: str, first_line: int, *, nested: bool = False) -> Iterator[Block]:
    tokens = _parser.parse(without_controls(text))
    depth, quotes, cells = 0, 0, list[str]()
    for at, token in enumerate(tokens):
        line = first_line + (token.map[0] if token.map else 0)
        depth += {"list_item_open": 1, "list_item_close": -1}.get(token.type, 0)
        quotes += {"blockquote_open": 1, "blockquote_close": -1}.get(token.type, 0)
        opener = tokens[at - 1]
        if token.type in ("fence", "code_block"):
            yield Block("code", token.content.rstrip(), line)
        elif token.type == "html_block" and not nested:
            yield from _html(token.content, line)
        elif token.type == "tr_close":
            yield Block("row", " | ".join(cells), line, cells=tuple(cells))
            cells = []
        elif token.type == "inline":
            marked, has_own_words = _inline(token)
            if len(_YAML_LINE.findall(token.content)) > 1 + token.content.count("\n") / 2:
                continue  # front matter that has slipped into the text
            if opener.type == "heading_open":
                yield Block("heading", _plain(marked), line, int(opener.tag[1]))
            elif opener.type in ("th_open", "td_open"):
                cells.append(_plain(marked))
            elif not _plain(marked):
                yield from [Block("picture", "", line)] * ("![" in token.content)
            elif has_own_words and not wording.is_advert(marked) and not _LINK_FIRST.match(token.content):
                is_item = tokens[at - 2].type == "list_item_open"
                block = Block("paragraph", "", line, is_quoted=quotes > 0)
                if is_item:
                    block = replace(block, kind="item", level=depth, number=int(tokens[at - 2].info or 0))
                yield from _paragraph(marked, block, heads_item=is_item and _has_more_in_item(tokens, at))
