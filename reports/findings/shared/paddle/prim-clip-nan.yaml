summary: Under decomposition (prim), clip turns a NaN into a bound.
versions: [3.3.1]
operators:
  - op: clip
    findings: output/float32/nan
    when: prim
    detail: In prim mode a NaN in x becomes a bound. Eager mode keeps it.
    input: paddle.clip([nan], min=1, max=4) in float32
    actual: "4"
    expected: "nan"
  - op: corrcoef
    findings: output/float32/nan
    when: prim
    detail: The decomposition turns NaN into a correlation of 1.
    input: paddle.linalg.corrcoef([[nan, 1, 2], [1, 2, 4]]) in float32, in prim mode
    actual: "[[1, 1], [1, 1]]"
    expected: "[[nan, nan], [nan, 1]]"
  - op: cosine_embedding_loss
    findings: output/float32/nan
    when: prim
    detail: Under decomposition, NaN becomes the largest float32 where the label is -1.
    input: cosine_embedding_loss(x=[[nan, 4]], y=[[1, 0]], target=[-1]) in float32, in mode prim
    actual: "3.4028235e+38"
    expected: "nan"
  - op: triplet_margin_loss
    findings: output/float32/nan
    when: prim
    detail: Under decomposition, NaN becomes the largest float32.
    input: triplet_margin_loss(anchor=[[0]], positive=[[nan]], negative=[[1]]) in float32, in mode prim
    actual: "3.4028235e+38"
    expected: "nan"
