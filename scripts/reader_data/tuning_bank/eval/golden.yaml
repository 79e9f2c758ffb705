# A bank needs a question. Tuning reads only the notes.
- id: bloom-001
  topic: 布隆过滤器
  difficulty: 1
  question: 布隆过滤器的查询结果可信吗？
  gold_chunks: [bloom-filter]
  rubric:
    - {point: 判定不存在的元素一定不存在, weight: 5}
    - {point: 判定存在的元素可能并不存在, weight: 5}
  followups: []
