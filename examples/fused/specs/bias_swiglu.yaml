# yaml-language-server: $schema=../../../docs/spec.schema.json
op: bias_swiglu
summary: A gated activation in one kernel, silu(gate + bias) * up.
kind: elementwise
args:
  gate: {dtypes: [float32, float64]}
  up: {}
  bias: {values: [0.5, -2.0], default: 0.0}
reference: fused.bias_swiglu
calls:
  torch: torch.ops.example.bias_swiglu(gate, up, bias)
mixed: []
examples:
  - {gate: [1], up: [2], expect: [1.4621171572600098]}
