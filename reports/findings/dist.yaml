op: dist
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/complex64/nan, output/complex128/nan]
    summary: A complex operand with an infinite part gives NaN, where the distance is infinite.
    input: "torch.dist(x, y, 2) with x = [[[0.56905+0.8377718j, 0.9493154+1.133491j, -1.6534674+0.6238945j, -1.3388238-2.652432j, -0.0075520915-0.28267977j]]] (complex64), y = [[[1.2652596+2.7535424j, -inf+infj, 2.3536472-1.1816019j, 2.7544618+0.06409418j, -1.6348394-0.002031791j]]] (complex64)"
    actual: "nan"
    expected: "inf"
