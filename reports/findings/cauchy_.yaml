op: cauchy_
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: A tensor without axes raises.
    input: x.cauchy() with x of shape []
    actual: "ValueError: the length of 'size' must be greater than 0"
    expected: "one draw"
  - framework: mindspore
    versions: [2.10.0]
    findings: distribution/*/dependence
    summary: Each call starts at a random place in one short cycle, so now and then its draws depend on another call's.
    input: x.cauchy() 400 times, with x of shape [100000] in float32
    actual: "about five pairs of calls share a run of thousands of draws, such as 74,807"
    expected: "no two calls share a run of draws"
