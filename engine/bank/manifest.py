"""Read bank.yaml: a bank's name, its search settings and its own words."""

import re

from msgspec import Struct
from msgspec.structs import replace
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from engine.bank.layout import BUNDLED_ID, BUNDLED_ROOT, Layout
from engine.bank.yaml_fields import Fields, Findings, Source, line_of
from engine.errors import UserError
from engine.search.options import SearchChanges, Vocabulary, parse_search_setting

_SEPARATOR = re.compile("[,，、|]")


class Manifest(Struct, frozen=True):
    id: str = ""
    title: str = ""
    search: SearchChanges = {}
    vocabulary: Vocabulary | None = None


def manifest_of(layout: Layout, findings: Findings) -> Manifest:
    """With the bank's id, whether or not it has a bank.yaml that gives one."""
    manifest = read_manifest(Source(layout.manifest[0], findings)) if layout.manifest else Manifest()
    default_id = BUNDLED_ID if layout.root == BUNDLED_ROOT else layout.root.name
    return replace(manifest, id=manifest.id or default_id)


def read_manifest(source: Source) -> Manifest:
    for node in source.parse(source.read()):
        if not isinstance(node, MappingNode):
            source.error(line_of(node), "expected fields such as 'id:', 'search:', 'terms:' or 'synonyms:'")
        fields = Fields(node, source)
        fields.check_keys((), ("id", "title", "search", "terms", "synonyms"))
        terms = tuple(term for item in fields.items("terms") for term in _phrases(item, source))
        synonyms = tuple(_group(item, source) for item in fields.items("synonyms"))
        vocabulary = Vocabulary(terms, synonyms) if "terms" in fields or "synonyms" in fields else None
        return Manifest(fields.text("id"), fields.text("title"), _search(fields), vocabulary)
    return Manifest()


def _search(manifest: Fields) -> SearchChanges:
    changes: SearchChanges = {}
    for node in manifest.items("search"):
        if not isinstance(node, MappingNode):
            manifest.error("search", "'search' must hold settings, such as 'fusion: rrf'")
        fields = Fields(node, manifest.source)
        for key in fields:
            try:
                changes[key] = parse_search_setting(
                    key, fields.keyword(key) if key == "fusion" else fields.text(key)
                )
            except UserError as error:
                fields.error(key, str(error))
    return changes


def _phrases(node: Node, source: Source) -> list[str]:
    """A list, or text with commas. YAML does not split at a Chinese comma, so that is done here."""
    items = node.value if isinstance(node, SequenceNode) else [node]
    if not all(isinstance(item, ScalarNode) for item in items):
        source.error(line_of(node), "expected phrases, as in '- [memory leak, 内存泄漏]'")
        return []
    phrases = (part.strip() for item in items for part in _SEPARATOR.split(item.value))
    return list(dict.fromkeys(filter(None, phrases)))


def _group(node: Node, source: Source) -> tuple[str, ...]:
    phrases = _phrases(node, source)
    if len(phrases) == 1:
        source.error(line_of(node), f"'{phrases[0]}' has no synonym; write each group as '- [one, another]'")
    return tuple(phrases)
