summary: The sampler follows no seed, and takes none.
versions: [2.10.0]
operators:
  - op: log_normal_
    findings: distribution/*/seed
    input: x.log_normal() twice, each after mindspore.set_seed(1) and mindspore.manual_seed(1)
    actual: "such as 4.72, then 6.63"
    expected: "the same draw twice"
  - op: cauchy_
    findings: distribution/*/seed
    input: x.cauchy() twice, each after mindspore.set_seed(1) and mindspore.manual_seed(1)
    actual: "such as 0.40, then -3.02"
    expected: "the same draw twice"
