"""The columns of a gold set, under the names that people give them."""

from engine.sheets import column_key

_NAMES = {
    "id": "case_id id qid query_id question_id _id 编号 用例编号 用例id",
    "question": "question query 问题 查询 题目",
    "docs": "expected_doc_ids expected_docs gold_doc_ids gold_docs doc_ids 文档id 期望文档 期望文档id",
    "chunks": "expected_chunk_ids expected_chunks gold_chunk_ids gold_chunks chunk_ids 分块id 期望分块",
    "quotes": "expected_quotes expected_passages gold_quotes quotes 原文 原文片段 引文",
    "terms": "expected_terms terms 领域词 术语",
    "synonyms": "expected_synonyms synonyms 同义词",
    "tags": "tags 标签",
    "type": "question_type case_type type 类型 问题类型",
    "topic": "domain topic 领域 业务域 主题",
    "tier": "tier 分层 层级",
    # These describe a case, and play no part in measuring.
    "": "difficulty notes rubric followups lang track same_as draft labelled_by 难度 备注",
}
ANSWER_FIELDS = {
    "answer": "expected_answer 标准答案 答案",
    "points": "expected_points answer_points 答案要点 要点",
    "must_state": "must_state must_mention 必须说明",
    "red_flags": "red_flags red_flag 危险信号",
    "must_not_invent": "must_not_invent forbidden_claims forbidden 不得编造",
    "forbidden_text": "forbidden_text 禁止出现",
    "must_admit_missing": "must_admit_missing 必须承认缺失",
    "answerability": "answerability answerable 可答性 是否可答",
    "must_cite": "must_cite requires_citation 必须引用",
    "lines": "expected_lines lines 行号",
    "pages": "expected_pages pages 页码",
    "risks": "risk_tags risks risk 风险标签 风险",
    "source_group": "source_group 来源分组",
}
_NAMES |= ANSWER_FIELDS

KNOWN_NAMES = [name for names in _NAMES.values() for name in names.split()]


_FIELDS = {column_key(name): field for field, names in _NAMES.items() for name in names.split()}


def field_of(name: str) -> str | None:
    """Empty for a known column that is not used; None for an unknown one."""
    return _FIELDS.get(column_key(name))


def is_header(cells: list[str]) -> bool:
    fields = [field_of(cell) for cell in cells]
    return "question" in fields and len(fields) - fields.count(None) > 1
