# The distinct calls of a program, without its weights or data. Replay: opconform run --workload FILE
schema: 1
framework: torch
origin:
  model: google/vit-base-patch16-224
  credit: Vision Transformer by Google (Dosovitskiy et al., 2020), under the Apache License 2.0, as implemented in transformers
  program: training_step.py
  version: 2.13.0+cpu
  device: cpu
complete: true
calls:
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - vit.embeddings.patch_embeddings.projection (modeling_vit.py:69)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 3, 224, 224], range: [-2.09, 2.59], mean: -0.0214, scale: 0.985}
  - {dtype: bfloat16, shape: [768, 3, 16, 16], grad: true, range: [-0.4, 0.388], mean: 0.000528, scale: 0.0514}
  - {dtype: bfloat16, shape: [768], grad: true, range: [-1.21, 1.35], mean: 0.00698, scale: 0.193}
  - [16, 16]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [2, 768, 14, 14]}]
- call: torch.cat
  count: 1
  where:
  - vit.embeddings (modeling_vit.py:147)
  backward: true
  args:
  - [{dtype: bfloat16, shape: [2, 1, 768], strides: [0, 768, 1], grad: true, range: [-0.55, 0.914], mean: 0.00169, scale: 0.0933}, {dtype: bfloat16, shape: [2, 196, 768], strides: [150528, 1, 196], grad: true, range: [-19.7, 21.3], mean: 0.0222, scale: 1.25}]
  kwargs: {dim: 1}
  results: [{dtype: bfloat16, shape: [2, 197, 768]}]
- call: torch.Tensor.add
  count: 1
  where:
  - vit.embeddings (modeling_vit.py:157)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 197, 768], grad: true, range: [-19.7, 21.3], mean: 0.00268, scale: 1.21}
  - {dtype: bfloat16, shape: [1, 197, 768], grad: true, range: [-1.05, 1.07], mean: 0.00027, scale: 0.142}
  results: [{dtype: bfloat16, shape: [2, 197, 768]}]
- call: torch.nn.functional.layer_norm
  count: 25
  where:
  - vit.layers.0.layernorm_before (modeling_vit.py:274)
  - vit.layers.0.layernorm_after (modeling_vit.py:281)
  - vit.layernorm (modeling_vit.py:384)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 197, 768], grad: true, range: [-1040.0, 1510.0], mean: 0.0991, scale: 15.3}
  - [768]
  kwargs:
    weight: {dtype: bfloat16, shape: [768], grad: true, range: [-0.146, 1.99], mean: 0.49, scale: 0.374}
    bias: {dtype: bfloat16, shape: [768], grad: true, range: [-0.863, 0.98], mean: -0.000166, scale: 0.102}
    eps: 1.0e-12
  results: [{dtype: bfloat16, shape: [2, 197, 768]}]
- call: torch.nn.functional.linear
  count: 48
  where:
  - vit.layers.0.attention.q_proj (modeling_vit.py:216)
  - vit.layers.0.attention.k_proj (modeling_vit.py:217)
  - vit.layers.0.attention.v_proj (modeling_vit.py:218)
  - vit.layers.0.attention.o_proj (modeling_vit.py:236)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 197, 768], grad: true, range: [-6.93, 5.53], mean: 0.00339, scale: 0.381}
  - {dtype: bfloat16, shape: [768, 768], grad: true, range: [-2.54, 1.78], mean: 7.31e-05, scale: 0.0813}
  - {dtype: bfloat16, shape: [768], grad: true, range: [-1.42, 1.25], mean: -0.000158, scale: 0.1}
  results: [{dtype: bfloat16, shape: [2, 197, 768]}]
- call: torch.nn.functional.scaled_dot_product_attention
  count: 12
  where:
  - vit.layers.0.attention (sdpa_attention.py:183)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 12, 197, 64], strides: [151296, 64, 768, 1], grad: true, range: [-9.5, 7.93], mean: 4.76e-05, scale: 1.06}
  - {dtype: bfloat16, shape: [2, 12, 197, 64], strides: [151296, 64, 768, 1], grad: true, range: [-9.0, 9.12], mean: -0.00271, scale: 1.05}
  - {dtype: bfloat16, shape: [2, 12, 197, 64], strides: [151296, 64, 768, 1], grad: true, range: [-10.1, 8.75], mean: -0.00366, scale: 0.938}
  kwargs: {attn_mask: null, dropout_p: 0.0, scale: 0.125, is_causal: false}
  results: [{dtype: bfloat16, shape: [2, 12, 197, 64]}]
- call: torch.Tensor.add
  count: 24
  where:
  - vit.layers.0 (modeling_vit.py:277)
  - vit.layers.0 (modeling_vit.py:284)
  - vit.layers.1 (modeling_vit.py:277)
  - vit.layers.1 (modeling_vit.py:284)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 197, 768], grad: true, range: [-410.0, 696.0], mean: 0.0038, scale: 3.02}
  - {dtype: bfloat16, shape: [2, 197, 768], grad: true, range: [-1040.0, 1500.0], mean: 0.0993, scale: 14.8}
  results: [{dtype: bfloat16, shape: [2, 197, 768]}]
- call: torch.nn.functional.linear
  count: 12
  where:
  - vit.layers.0.mlp.fc1 (modeling_vit.py:250)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 197, 768], grad: true, range: [-8.18, 12.2], mean: -0.00625, scale: 0.742}
  - {dtype: bfloat16, shape: [3072, 768], grad: true, range: [-2.31, 2.43], mean: 0.000432, scale: 0.0812}
  - {dtype: bfloat16, shape: [3072], grad: true, range: [-0.32, 0.503], mean: -0.0675, scale: 0.0369}
  results: [{dtype: bfloat16, shape: [2, 197, 3072]}]
- call: torch.nn.functional.gelu
  count: 12
  where:
  - vit.layers.0.mlp.activation_fn (activations.py:89)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 197, 3072], grad: true, range: [-36.7, 42.2], mean: -2.83, scale: 3.67}
  results: [{dtype: bfloat16, shape: [2, 197, 3072]}]
- call: torch.nn.functional.linear
  count: 12
  where:
  - vit.layers.0.mlp.fc2 (modeling_vit.py:252)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 197, 3072], grad: true, range: [-0.169, 42.2], mean: -0.0151, scale: 0.294}
  - {dtype: bfloat16, shape: [768, 3072], grad: true, range: [-2.25, 3.65], mean: -0.000216, scale: 0.0855}
  - {dtype: bfloat16, shape: [768], grad: true, range: [-3.26, 3.09], mean: -0.000112, scale: 0.127}
  results: [{dtype: bfloat16, shape: [2, 197, 768]}]
- call: torch.nn.functional.linear
  count: 1
  where:
  - classifier (modeling_vit.py:546)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 768], strides: [151296, 1], grad: true, range: [-3.4, 3.14], mean: -0.024, scale: 0.895}
  - {dtype: bfloat16, shape: [1000, 768], grad: true, range: [-0.159, 0.162], mean: 0.000115, scale: 0.0293}
  - {dtype: bfloat16, shape: [1000], grad: true, range: [-0.039, 0.0996], mean: 1.75e-06, scale: 0.0172}
  results: [{dtype: bfloat16, shape: [2, 1000]}]
- call: torch.nn.functional.cross_entropy
  count: 1
  where:
  - ViTForImageClassification (loss_utils.py:44)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 1000], grad: true, range: [-1.96, 3.0], mean: 0.00025, scale: 0.828}
  - {dtype: int64, shape: [2], range: [287, 711], mean: 499.0, scale: 212.0, pattern: distinct}
  kwargs: {weight: null, size_average: null, ignore_index: -100, reduce: null, reduction: mean, label_smoothing: 0.0}
  results: [{dtype: bfloat16, shape: []}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.zeros_like
  count: 222
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.zeros_like
  count: 96
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.zeros_like
  count: 24
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.zeros_like
  count: 24
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.zeros_like
  count: 24
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.add_
  count: 200
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: float32, shape: [], range: [0.0, 0.0]}
  - 1
  results: [{dtype: float32, shape: []}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [-0.55, 0.914], mean: 0.00169, scale: 0.0933}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1, 1, 768], range: [-0.03, 0.0241], mean: -1.12e-06, scale: 0.00835}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1, 1, 768], range: [-0.03, 0.0241], mean: -1.12e-06, scale: 0.00835}
  - {dtype: bfloat16, shape: [1, 1, 768], range: [-0.03, 0.0241], mean: -1.12e-06, scale: 0.00835}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [2.33e-13, 9.01e-07], mean: 6.97e-08, scale: 1.04e-07}
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [4.81e-07, 0.000949], mean: 0.000205, scale: 0.000166}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [1.52e-05, 0.03], mean: 0.00649, scale: 0.00525}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 1, 768], range: [-0.55, 0.914], mean: 0.00169, scale: 0.0933}
  - {dtype: bfloat16, shape: [1, 1, 768], range: [-0.003, 0.00241], mean: -1.28e-07, scale: 0.000835}
  - {dtype: bfloat16, shape: [1, 1, 768], range: [1.52e-05, 0.03], mean: 0.00649, scale: 0.00525}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1, 1, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [-1.05, 1.07], mean: 0.00027, scale: 0.142}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1, 197, 768], range: [-0.03, 0.0241], mean: 6.71e-06, scale: 0.000828}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1, 197, 768], range: [-0.03, 0.0241], mean: 6.71e-06, scale: 0.000828}
  - {dtype: bfloat16, shape: [1, 197, 768], range: [-0.03, 0.0241], mean: 6.71e-06, scale: 0.000828}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [0.0, 9.01e-07], mean: 6.87e-10, scale: 1.05e-08}
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [0.0, 0.000949], mean: 9.3e-06, scale: 2.45e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [0.0, 0.03], mean: 0.000294, scale: 0.000774}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1, 197, 768], range: [-1.05, 1.07], mean: 0.00027, scale: 0.142}
  - {dtype: bfloat16, shape: [1, 197, 768], range: [-0.003, 0.00241], mean: 6.72e-07, scale: 8.28e-05}
  - {dtype: bfloat16, shape: [1, 197, 768], range: [1.01e-08, 0.03], mean: 0.000294, scale: 0.000774}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1, 197, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [-0.4, 0.388], mean: 0.000528, scale: 0.0514}
  - 0.999999
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [-0.039, 0.0344], mean: 4.3e-06, scale: 0.00571}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [-0.039, 0.0344], mean: 4.3e-06, scale: 0.00571}
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [-0.039, 0.0344], mean: 4.3e-06, scale: 0.00571}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [3.4e-22, 1.52e-06], mean: 3.26e-08, scale: 5.06e-08}
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [1.85e-11, 0.00123], mean: 0.000141, scale: 0.000112}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [5.83e-10, 0.039], mean: 0.00447, scale: 0.00354}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [-0.4, 0.388], mean: 0.000528, scale: 0.0514}
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [-0.0039, 0.00344], mean: 4.33e-07, scale: 0.000571}
  - {dtype: bfloat16, shape: [768, 3, 16, 16], range: [1.06e-08, 0.039], mean: 0.00447, scale: 0.00354}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [768, 3, 16, 16]}]
- call: torch.Tensor.mul_
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [-1.21, 1.35], mean: 0.0603, scale: 0.196}
  - 0.999999
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.lerp_
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768], range: [-0.0771, 0.277], mean: 0.00212, scale: 0.017}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.mul_
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.addcmul_
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768], range: [-0.0771, 0.277], mean: 0.00212, scale: 0.017}
  - {dtype: bfloat16, shape: [768], range: [-0.0771, 0.277], mean: 0.00212, scale: 0.017}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.sqrt
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [1.24e-17, 7.67e-05], mean: 2.95e-07, scale: 2.61e-06}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.div
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [3.53e-09, 0.00878], mean: 0.000246, scale: 0.000484}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.add_
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [1.12e-07, 0.277], mean: 0.00778, scale: 0.0153}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.addcdiv_
  count: 111
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [-1.21, 1.35], mean: 0.0603, scale: 0.196}
  - {dtype: bfloat16, shape: [768], range: [-0.00772, 0.0277], mean: 0.000212, scale: 0.0017}
  - {dtype: bfloat16, shape: [768], range: [1.22e-07, 0.277], mean: 0.00778, scale: 0.0153}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.mul_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [-1.85, 1.78], mean: -0.000801, scale: 0.107}
  - 0.999999
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.lerp_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.0327, 0.0277], mean: -4.47e-06, scale: 0.000999}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.mul_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.addcmul_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.0327, 0.0277], mean: -4.47e-06, scale: 0.000999}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.0327, 0.0277], mean: -4.47e-06, scale: 0.000999}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.sqrt
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [1.5e-26, 1.07e-06], mean: 9.98e-10, scale: 8.74e-09}
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.div
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [1.23e-13, 0.00103], mean: 1.26e-05, scale: 2.89e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.add_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [3.87e-12, 0.0327], mean: 0.000398, scale: 0.000915}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.addcdiv_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [-1.85, 1.78], mean: -0.000801, scale: 0.107}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.00326, 0.00277], mean: -4.48e-07, scale: 9.98e-05}
  - {dtype: bfloat16, shape: [768, 768], range: [1.01e-08, 0.0327], mean: 0.000398, scale: 0.000915}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [-1.57, 1.37], mean: -0.00204, scale: 0.0775}
  - 0.999999
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.lerp_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.118, 0.189], mean: 4.88e-06, scale: 0.00112}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.addcmul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.118, 0.189], mean: 4.88e-06, scale: 0.00112}
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.118, 0.189], mean: 4.88e-06, scale: 0.00112}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.sqrt
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [2.99e-25, 3.6e-05], mean: 1.26e-09, scale: 1.48e-08}
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.div
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [5.48e-13, 0.00601], mean: 1.56e-05, scale: 3.19e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.add_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [1.73e-11, 0.19], mean: 0.000494, scale: 0.001}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.addcdiv_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [-1.57, 1.37], mean: -0.00204, scale: 0.0775}
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.0118, 0.0189], mean: 4.89e-07, scale: 0.000112}
  - {dtype: bfloat16, shape: [3072, 768], range: [1.01e-08, 0.19], mean: 0.000494, scale: 0.001}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [-0.234, 0.135], mean: -0.0691, scale: 0.0396}
  - 0.999999
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.lerp_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [3072], range: [-0.0397, 0.0441], mean: 0.000174, scale: 0.00402}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.addcmul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [3072], range: [-0.0397, 0.0441], mean: 0.000174, scale: 0.00402}
  - {dtype: bfloat16, shape: [3072], range: [-0.0397, 0.0441], mean: 0.000174, scale: 0.00402}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.sqrt
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [7.81e-17, 1.95e-06], mean: 1.62e-08, scale: 6.57e-08}
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.div
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [8.85e-09, 0.00139], mean: 7.42e-05, scale: 0.000103}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.add_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [2.8e-07, 0.0441], mean: 0.00234, scale: 0.00327}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.addcdiv_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [-0.234, 0.135], mean: -0.0691, scale: 0.0396}
  - {dtype: bfloat16, shape: [3072], range: [-0.00396, 0.00442], mean: 1.74e-05, scale: 0.000402}
  - {dtype: bfloat16, shape: [3072], range: [2.89e-07, 0.0441], mean: 0.00234, scale: 0.00327}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [-1.55, 3.21], mean: -0.000181, scale: 0.0652}
  - 0.999999
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.lerp_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.0629, 0.0756], mean: 4.59e-06, scale: 0.00122}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.addcmul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.0629, 0.0756], mean: 4.59e-06, scale: 0.00122}
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.0629, 0.0756], mean: 4.59e-06, scale: 0.00122}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.sqrt
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [7.6e-24, 5.72e-06], mean: 1.49e-09, scale: 1.41e-08}
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.div
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [2.76e-12, 0.00239], mean: 2.13e-05, scale: 3.22e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.add_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [8.74e-11, 0.0756], mean: 0.000672, scale: 0.00101}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.addcdiv_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [-1.55, 3.21], mean: -0.000181, scale: 0.0652}
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.00628, 0.00756], mean: 4.57e-07, scale: 0.000122}
  - {dtype: bfloat16, shape: [768, 3072], range: [1.02e-08, 0.0756], mean: 0.000672, scale: 0.00101}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [-0.159, 0.162], mean: 0.000115, scale: 0.0293}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1000, 768], range: [-1.57, 1.7], mean: 0.000236, scale: 0.0192}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1000, 768], range: [-1.57, 1.7], mean: 0.000236, scale: 0.0192}
  - {dtype: bfloat16, shape: [1000, 768], range: [-1.57, 1.7], mean: 0.000236, scale: 0.0192}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [3.12e-20, 0.00289], mean: 3.72e-07, scale: 1.26e-05}
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [1.77e-10, 0.0539], mean: 4.55e-05, scale: 0.000607}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [5.59e-09, 1.7], mean: 0.00144, scale: 0.0191}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 768], range: [-0.159, 0.162], mean: 0.000115, scale: 0.0293}
  - {dtype: bfloat16, shape: [1000, 768], range: [-0.157, 0.169], mean: 2.37e-05, scale: 0.00192}
  - {dtype: bfloat16, shape: [1000, 768], range: [1.56e-08, 1.7], mean: 0.00144, scale: 0.0191}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1000, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [-0.039, 0.0996], mean: 1.75e-06, scale: 0.0172}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1000], range: [-0.5, 0.0124], mean: 2.76e-06, scale: 0.0224}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1000], range: [-0.5, 0.0124], mean: 2.76e-06, scale: 0.0224}
  - {dtype: bfloat16, shape: [1000], range: [-0.5, 0.0124], mean: 2.76e-06, scale: 0.0224}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [9.27e-12, 0.000249], mean: 5.02e-07, scale: 1.11e-05}
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [3.04e-06, 0.0157], mean: 6.32e-05, scale: 0.000703}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [9.64e-05, 0.498], mean: 0.002, scale: 0.0222}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [-0.039, 0.0996], mean: 1.75e-06, scale: 0.0172}
  - {dtype: bfloat16, shape: [1000], range: [-0.05, 0.00124], mean: 1.73e-07, scale: 0.00224}
  - {dtype: bfloat16, shape: [1000], range: [9.64e-05, 0.498], mean: 0.002, scale: 0.0222}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1000]}]
