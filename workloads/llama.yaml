# The distinct calls of a program, without its weights or data. Replay: opconform run --workload FILE
schema: 1
framework: torch
origin:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  credit: SmolLM2 by Hugging Face (Ben Allal et al., 2025), under the Apache License 2.0, as implemented in transformers
  program: training_step.py
  version: 2.13.0+cpu
  device: cpu
complete: true
calls:
- call: torch.arange
  count: 1
  where:
  - modeling_llama.py:106
  args:
  - 0
  - 64
  - 2
  kwargs: {dtype: float32}
  results: [{dtype: float32, shape: [32]}]
- call: torch.Tensor.div
  count: 1
  where:
  - modeling_llama.py:106
  args:
  - {dtype: float32, shape: [32], range: [0.0, 62.0], mean: 31.0, scale: 18.4}
  - 64
  results: [{dtype: float32, shape: [32]}]
- call: torch.Tensor.__rpow__
  count: 1
  where:
  - modeling_llama.py:106
  args:
  - {dtype: float32, shape: [32], range: [0.0, 0.968], mean: 0.484, scale: 0.288}
  - 100000
  results: [{dtype: float32, shape: [32]}]
- call: torch.Tensor.__rdiv__
  count: 1
  where:
  - modeling_llama.py:106
  args:
  - {dtype: float32, shape: [32], range: [1.0, 69700.0], mean: 7220.0, scale: 15600.0}
  - 1.0
  results: [{dtype: float32, shape: [32]}]
- call: torch.nn.functional.embedding
  count: 1
  where:
  - model.embed_tokens (modeling_llama.py:372)
  backward: true
  args:
  - {dtype: int64, shape: [1, 512], range: [18, 41378], mean: 3370.0, scale: 6360.0}
  - {dtype: bfloat16, shape: [49152, 576], grad: true, range: [-1.96, 1.87], mean: -0.000108, scale: 0.138}
  kwargs: {padding_idx: 2, max_norm: null, norm_type: 2.0, scale_grad_by_freq: false, sparse: false}
  results: [{dtype: bfloat16, shape: [1, 512, 576]}]
- call: torch.arange
  count: 1
  where:
  - model (modeling_llama.py:379)
  args:
  - 512
  kwargs: {device: cpu}
  results: [{dtype: int64, shape: [512]}]
- call: torch.Tensor.add
  count: 1
  where:
  - model (modeling_llama.py:379)
  args:
  - {dtype: int64, shape: [512], range: [0, 511], mean: 256.0, scale: 147.0, pattern: distinct}
  - 0
  results: [{dtype: int64, shape: [512]}]
- call: torch.Tensor.sub
  count: 1
  where:
  - model (masking_utils.py:755)
  args:
  - {dtype: int64, shape: [1, 1], range: [0, 0]}
  - 1
  results: [{dtype: int64, shape: [1, 1]}]
- call: torch.diff
  count: 1
  where:
  - model (masking_utils.py:756)
  args:
  - {dtype: int64, shape: [1, 512], range: [0, 511], mean: 256.0, scale: 147.0, pattern: distinct}
  kwargs:
    prepend: {dtype: int64, shape: [1, 1], range: [-1, -1]}
    dim: -1
  results: [{dtype: int64, shape: [1, 512]}]
- call: torch.Tensor.ne
  count: 1
  where:
  - model (masking_utils.py:757)
  args:
  - {dtype: int64, shape: [1, 512], range: [1, 1]}
  - 1
  results: [{dtype: bool, shape: [1, 512]}]
- call: torch.Tensor.cumsum
  count: 1
  where:
  - model (masking_utils.py:757)
  args:
  - {dtype: bool, shape: [1, 512], mean: 0.0}
  - -1
  results: [{dtype: int64, shape: [1, 512]}]
- call: torch.Tensor.__eq__
  count: 1
  where:
  - model (masking_utils.py:760)
  args:
  - {dtype: int64, shape: [1], range: [0, 0]}
  - 0
  results: [{dtype: bool, shape: [1]}]
- call: torch.Tensor.all
  count: 1
  where:
  - model (masking_utils.py:760)
  args:
  - {dtype: bool, shape: [1], mean: 1.0}
  results: [{dtype: bool, shape: []}]
- call: torch.Tensor.float
  count: 1
  where:
  - model.rotary_emb (modeling_llama.py:111)
  args:
  - {dtype: int64, shape: [1, 512, 1], range: [0, 511], mean: 256.0, scale: 147.0, pattern: distinct}
  results: [{dtype: float32, shape: [1, 512, 1]}]
- call: torch.Tensor.mul
  count: 1
  where:
  - model.rotary_emb (modeling_llama.py:111)
  args:
  - {dtype: float32, shape: [1, 512, 1], range: [0.0, 511.0], mean: 256.0, scale: 147.0}
  - {dtype: float32, shape: [32], range: [1.44e-05, 1.0], mean: 0.103, scale: 0.224}
  results: [{dtype: float32, shape: [1, 512, 32]}]
- call: torch.cat
  count: 1
  where:
  - model.rotary_emb (modeling_llama.py:112)
  args:
  - [{dtype: float32, shape: [1, 512, 32], range: [0.0, 511.0], mean: 26.4, scale: 67.8}, {dtype: float32, shape: [1, 512, 32], range: [0.0, 511.0], mean: 26.4, scale: 67.8}]
  kwargs: {dim: -1}
  results: [{dtype: float32, shape: [1, 512, 64]}]
- call: torch.Tensor.cos
  count: 1
  where:
  - model.rotary_emb (modeling_llama.py:113)
  args:
  - {dtype: float32, shape: [1, 512, 64], range: [0.0, 511.0], mean: 26.3, scale: 67.5}
  results: [{dtype: float32, shape: [1, 512, 64]}]
- call: torch.Tensor.mul
  count: 2
  where:
  - model.rotary_emb (modeling_llama.py:113)
  - model.rotary_emb (modeling_llama.py:114)
  args:
  - {dtype: float32, shape: [1, 512, 64], range: [-1.0, 1.0], mean: 0.311, scale: 0.635}
  - 1.0
  results: [{dtype: float32, shape: [1, 512, 64]}]
- call: torch.Tensor.sin
  count: 1
  where:
  - model.rotary_emb (modeling_llama.py:114)
  args:
  - {dtype: float32, shape: [1, 512, 64], range: [0.0, 511.0], mean: 26.3, scale: 67.5}
  results: [{dtype: float32, shape: [1, 512, 64]}]
- call: torch.Tensor.to
  count: 2
  where:
  - model.rotary_emb (modeling_llama.py:116)
  args:
  - {dtype: float32, shape: [1, 512, 64], range: [-1.0, 1.0], mean: 0.311, scale: 0.635}
  kwargs: {dtype: bfloat16}
  results: [{dtype: bfloat16, shape: [1, 512, 64]}]
- call: torch.Tensor.to
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:64)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:64)
  - model.norm (modeling_llama.py:64)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-812.0, 24800.0], mean: 0.153, scale: 17.1}
  - float32
  results: [{dtype: float32, shape: [1, 512, 576]}]
- call: torch.Tensor.pow
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:65)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:65)
  - model.norm (modeling_llama.py:65)
  backward: true
  args:
  - {dtype: float32, shape: [1, 512, 576], grad: true, range: [-812.0, 24800.0], mean: 0.153, scale: 17.1}
  - 2
  results: [{dtype: float32, shape: [1, 512, 576]}]
- call: torch.Tensor.mean
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:65)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:65)
  - model.norm (modeling_llama.py:65)
  backward: true
  args:
  - {dtype: float32, shape: [1, 512, 576], grad: true, range: [0.0, 616000000.0], mean: 295.0, scale: 19800.0}
  - -1
  kwargs: {keepdim: true}
  results: [{dtype: float32, shape: [1, 512, 1]}]
- call: torch.Tensor.add
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:66)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:66)
  - model.norm (modeling_llama.py:66)
  backward: true
  args:
  - {dtype: float32, shape: [1, 512, 1], grad: true, range: [0.00696, 1080000.0], mean: 1370.0, scale: 35700.0}
  - 1.0e-05
  results: [{dtype: float32, shape: [1, 512, 1]}]
- call: torch.rsqrt
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:66)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:66)
  - model.norm (modeling_llama.py:66)
  backward: true
  args:
  - {dtype: float32, shape: [1, 512, 1], grad: true, range: [0.00697, 1080000.0], mean: 1370.0, scale: 35700.0}
  results: [{dtype: float32, shape: [1, 512, 1]}]
- call: torch.Tensor.mul
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:66)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:66)
  - model.norm (modeling_llama.py:66)
  backward: true
  args:
  - {dtype: float32, shape: [1, 512, 576], grad: true, range: [-812.0, 24800.0], mean: 0.153, scale: 17.1}
  - {dtype: float32, shape: [1, 512, 1], grad: true, range: [0.000961, 11.9], mean: 0.419, scale: 1.39}
  results: [{dtype: float32, shape: [1, 512, 576]}]
- call: torch.Tensor.to
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:67)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:67)
  - model.norm (modeling_llama.py:67)
  backward: true
  args:
  - {dtype: float32, shape: [1, 512, 576], grad: true, range: [-19.7, 23.8], mean: 0.00353, scale: 1.0}
  - bfloat16
  results: [{dtype: bfloat16, shape: [1, 512, 576]}]
- call: torch.Tensor.mul
  count: 61
  where:
  - model.layers.0.input_layernorm (modeling_llama.py:67)
  - model.layers.0.post_attention_layernorm (modeling_llama.py:67)
  - model.norm (modeling_llama.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [576], grad: true, range: [-2.12, 3.34], mean: 0.293, scale: 0.225}
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-19.7, 23.8], mean: 0.00353, scale: 1.0}
  results: [{dtype: bfloat16, shape: [1, 512, 576]}]
- call: torch.nn.functional.linear
  count: 60
  where:
  - model.layers.0.self_attn.q_proj (modeling_llama.py:244)
  - model.layers.0.self_attn.o_proj (modeling_llama.py:270)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-11.3, 11.0], mean: -0.0026, scale: 0.335}
  - {dtype: bfloat16, shape: [576, 576], grad: true, range: [-4.78, 5.25], mean: 0.000139, scale: 0.19}
  - null
  results: [{dtype: bfloat16, shape: [1, 512, 576]}]
- call: torch.nn.functional.linear
  count: 60
  where:
  - model.layers.0.self_attn.k_proj (modeling_llama.py:245)
  - model.layers.0.self_attn.v_proj (modeling_llama.py:246)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-11.3, 7.68], mean: -0.00331, scale: 0.314}
  - {dtype: bfloat16, shape: [192, 576], grad: true, range: [-4.96, 4.65], mean: 0.000143, scale: 0.204}
  - null
  results: [{dtype: bfloat16, shape: [1, 512, 192]}]
- call: torch.Tensor.mul
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:147)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 9, 512, 64], strides: [294912, 64, 576, 1], grad: true, range: [-15.6, 12.6], mean: -0.0822, scale: 1.48}
  - {dtype: bfloat16, shape: [1, 1, 512, 64], range: [-1.0, 1.0], mean: 0.483, scale: 0.692}
  results: [{dtype: bfloat16, shape: [1, 9, 512, 64]}]
- call: torch.Tensor.neg
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:123)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 9, 512, 32], strides: [294912, 64, 576, 1], grad: true, range: [-13.5, 11.8], mean: -0.0678, scale: 1.45}
  results: [{dtype: bfloat16, shape: [1, 9, 512, 32]}]
- call: torch.cat
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:123)
  backward: true
  args:
  - [{dtype: bfloat16, shape: [1, 9, 512, 32], strides: [147456, 32, 288, 1], grad: true, range: [-11.8, 13.5], mean: 0.0678, scale: 1.45}, {dtype: bfloat16, shape: [1, 9, 512, 32], strides: [294912, 64, 576, 1], grad: true, range: [-15.6, 12.6], mean: -0.101, scale: 1.52}]
  kwargs: {dim: -1}
  results: [{dtype: bfloat16, shape: [1, 9, 512, 64]}]
- call: torch.Tensor.mul
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:147)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 9, 512, 64], grad: true, range: [-15.6, 13.5], mean: -0.00733, scale: 1.5}
  - {dtype: bfloat16, shape: [1, 1, 512, 64], range: [-1.0, 1.0], mean: 0.139, scale: 0.518}
  results: [{dtype: bfloat16, shape: [1, 9, 512, 64]}]
- call: torch.Tensor.add
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:147)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 9, 512, 64], strides: [294912, 64, 576, 1], grad: true, range: [-15.6, 12.5], mean: -0.0691, scale: 1.32}
  - {dtype: bfloat16, shape: [1, 9, 512, 64], grad: true, range: [-7.03, 7.46], mean: -0.00912, scale: 0.661}
  results: [{dtype: bfloat16, shape: [1, 9, 512, 64]}]
- call: torch.Tensor.mul
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:148)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 3, 512, 64], strides: [98304, 64, 192, 1], grad: true, range: [-15.6, 15.7], mean: 0.0218, scale: 1.93}
  - {dtype: bfloat16, shape: [1, 1, 512, 64], range: [-1.0, 1.0], mean: 0.483, scale: 0.692}
  results: [{dtype: bfloat16, shape: [1, 3, 512, 64]}]
- call: torch.Tensor.neg
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:123)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 3, 512, 32], strides: [98304, 64, 192, 1], grad: true, range: [-11.8, 15.7], mean: 0.0852, scale: 1.96}
  results: [{dtype: bfloat16, shape: [1, 3, 512, 32]}]
- call: torch.cat
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:123)
  backward: true
  args:
  - [{dtype: bfloat16, shape: [1, 3, 512, 32], strides: [49152, 32, 96, 1], grad: true, range: [-15.7, 11.8], mean: -0.0852, scale: 1.96}, {dtype: bfloat16, shape: [1, 3, 512, 32], strides: [98304, 64, 192, 1], grad: true, range: [-15.6, 10.8], mean: -0.0466, scale: 1.9}]
  kwargs: {dim: -1}
  results: [{dtype: bfloat16, shape: [1, 3, 512, 64]}]
- call: torch.Tensor.mul
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:148)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 3, 512, 64], grad: true, range: [-15.7, 11.8], mean: -0.0714, scale: 1.93}
  - {dtype: bfloat16, shape: [1, 1, 512, 64], range: [-1.0, 1.0], mean: 0.139, scale: 0.518}
  results: [{dtype: bfloat16, shape: [1, 3, 512, 64]}]
- call: torch.Tensor.add
  count: 30
  where:
  - model.layers.0.self_attn (modeling_llama.py:148)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 3, 512, 64], strides: [98304, 64, 192, 1], grad: true, range: [-15.6, 15.7], mean: 0.0228, scale: 1.78}
  - {dtype: bfloat16, shape: [1, 3, 512, 64], grad: true, range: [-7.28, 7.18], mean: -0.00895, scale: 0.749}
  results: [{dtype: bfloat16, shape: [1, 3, 512, 64]}]
- call: torch.nn.functional.scaled_dot_product_attention
  count: 30
  where:
  - model.layers.0.self_attn (sdpa_attention.py:183)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 9, 512, 64], strides: [294912, 64, 576, 1], grad: true, range: [-21.6, 19.3], mean: -0.0103, scale: 1.86}
  - {dtype: bfloat16, shape: [1, 3, 512, 64], strides: [98304, 64, 192, 1], grad: true, range: [-22.8, 20.5], mean: -0.0431, scale: 2.17}
  - {dtype: bfloat16, shape: [1, 3, 512, 64], strides: [98304, 64, 192, 1], grad: true, range: [-10.5, 14.6], mean: -0.0017, scale: 0.898}
  kwargs: {attn_mask: null, dropout_p: 0.0, scale: 0.125, is_causal: true, enable_gqa: true}
  results: [{dtype: bfloat16, shape: [1, 9, 512, 64]}]
- call: torch.Tensor.add
  count: 60
  where:
  - model.layers.0 (modeling_llama.py:308)
  - model.layers.0 (modeling_llama.py:314)
  - model.layers.1 (modeling_llama.py:308)
  - model.layers.1 (modeling_llama.py:314)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-812.0, 24800.0], mean: 0.126, scale: 16.5}
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-15300.0, 24800.0], mean: 0.0296, scale: 5.12}
  results: [{dtype: bfloat16, shape: [1, 512, 576]}]
- call: torch.nn.functional.linear
  count: 60
  where:
  - model.layers.0.mlp.gate_proj (modeling_llama.py:164)
  - model.layers.0.mlp.up_proj (modeling_llama.py:164)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-3.35, 32.0], mean: -0.00203, scale: 0.169}
  - {dtype: bfloat16, shape: [1536, 576], grad: true, range: [-9.25, 9.12], mean: -0.000123, scale: 0.192}
  - null
  results: [{dtype: bfloat16, shape: [1, 512, 1536]}]
- call: torch.nn.functional.silu
  count: 30
  where:
  - model.layers.0.mlp.act_fn (activations.py:103)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 1536], grad: true, range: [-33.2, 50.0], mean: -0.237, scale: 0.946}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [1, 512, 1536]}]
- call: torch.Tensor.mul
  count: 30
  where:
  - model.layers.0.mlp (modeling_llama.py:164)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 1536], grad: true, range: [-0.279, 50.0], mean: 0.0485, scale: 0.593}
  - {dtype: bfloat16, shape: [1, 512, 1536], grad: true, range: [-51.2, 78.5], mean: 0.00414, scale: 0.773}
  results: [{dtype: bfloat16, shape: [1, 512, 1536]}]
- call: torch.nn.functional.linear
  count: 30
  where:
  - model.layers.0.mlp.down_proj (modeling_llama.py:164)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 1536], grad: true, range: [-266.0, 3100.0], mean: 0.000929, scale: 0.738}
  - {dtype: bfloat16, shape: [576, 1536], grad: true, range: [-5.78, 6.06], mean: -0.000177, scale: 0.191}
  - null
  results: [{dtype: bfloat16, shape: [1, 512, 576]}]
- call: torch.nn.functional.linear
  count: 1
  where:
  - lm_head (modeling_llama.py:471)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 576], grad: true, range: [-31.1, 54.2], mean: 0.029, scale: 2.18}
  - {dtype: bfloat16, shape: [49152, 576], grad: true, range: [-1.96, 1.87], mean: -0.000108, scale: 0.138}
  - null
  results: [{dtype: bfloat16, shape: [1, 512, 49152]}]
- call: torch.Tensor.float
  count: 1
  where:
  - LlamaForCausalLM (loss_utils.py:63)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 512, 49152], grad: true, range: [-28.7, 42.5], mean: 7.84, scale: 5.72}
  results: [{dtype: float32, shape: [1, 512, 49152]}]
- call: torch.nn.functional.pad
  count: 1
  where:
  - LlamaForCausalLM (loss_utils.py:67)
  args:
  - {dtype: int64, shape: [1, 512], range: [18, 41378], mean: 3370.0, scale: 6360.0}
  - [0, 1]
  kwargs: {mode: constant, value: -100}
  results: [{dtype: int64, shape: [1, 513]}]
- call: torch.nn.functional.cross_entropy
  count: 1
  where:
  - LlamaForCausalLM (loss_utils.py:44)
  backward: true
  args:
  - {dtype: float32, shape: [512, 49152], grad: true, range: [-28.7, 42.5], mean: 7.84, scale: 5.72}
  - {dtype: int64, shape: [512], range: [18, 41378], mean: 3320.0, scale: 6240.0, fill: -100, fill_share: 0.00195}
  kwargs: {weight: null, size_average: null, ignore_index: -100, reduce: null, reduction: mean, label_smoothing: 0.0}
  results: [{dtype: float32, shape: []}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.zeros_like
  count: 120
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.zeros_like
  count: 120
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.zeros_like
  count: 120
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.zeros_like
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.zeros_like
  count: 122
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.add_
  count: 272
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
  - {dtype: bfloat16, shape: [49152, 576], range: [-1.96, 1.87], mean: -0.000108, scale: 0.138}
  - 0.999999
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [49152, 576], range: [-0.341, 0.208], mean: 8.86e-08, scale: 0.000336}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [49152, 576], range: [-0.341, 0.208], mean: 8.86e-08, scale: 0.000336}
  - {dtype: bfloat16, shape: [49152, 576], range: [-0.341, 0.208], mean: 8.86e-08, scale: 0.000336}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576], range: [0.0, 0.000116], mean: 1.13e-10, scale: 1.02e-08}
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576], range: [0.0, 0.0108], mean: 4.59e-07, scale: 1.06e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576], range: [0.0, 0.341], mean: 1.45e-05, scale: 0.000335}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [49152, 576], range: [-1.96, 1.87], mean: -0.000108, scale: 0.138}
  - {dtype: bfloat16, shape: [49152, 576], range: [-0.0341, 0.0208], mean: 8.54e-09, scale: 3.36e-05}
  - {dtype: bfloat16, shape: [49152, 576], range: [1.01e-08, 0.341], mean: 1.45e-05, scale: 0.000335}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [49152, 576]}]
- call: torch.Tensor.mul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [-4.78, 5.25], mean: -0.000704, scale: 0.192}
  - 0.999999
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.lerp_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [576, 576], range: [-0.0473, 0.0605], mean: -4.77e-06, scale: 0.000464}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.mul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.addcmul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [576, 576], range: [-0.0473, 0.0605], mean: -4.77e-06, scale: 0.000464}
  - {dtype: bfloat16, shape: [576, 576], range: [-0.0473, 0.0605], mean: -4.77e-06, scale: 0.000464}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.sqrt
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [2.37e-26, 3.66e-06], mean: 2.15e-10, scale: 8.32e-09}
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.div
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [1.54e-13, 0.00191], mean: 4.02e-06, scale: 1.41e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.add_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [4.87e-12, 0.0605], mean: 0.000127, scale: 0.000446}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.addcdiv_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 576], range: [-4.78, 5.25], mean: -0.000704, scale: 0.192}
  - {dtype: bfloat16, shape: [576, 576], range: [-0.00473, 0.00604], mean: -4.77e-07, scale: 4.63e-05}
  - {dtype: bfloat16, shape: [576, 576], range: [1.01e-08, 0.0605], mean: 0.000127, scale: 0.000446}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [576, 576]}]
- call: torch.Tensor.mul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [-4.96, 4.65], mean: -0.000664, scale: 0.244}
  - 0.999999
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.lerp_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [192, 576], range: [-0.127, 0.0898], mean: -3.84e-06, scale: 0.00115}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.mul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.addcmul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [192, 576], range: [-0.127, 0.0898], mean: -3.84e-06, scale: 0.00115}
  - {dtype: bfloat16, shape: [192, 576], range: [-0.127, 0.0898], mean: -3.84e-06, scale: 0.00115}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.sqrt
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [1.74e-24, 1.63e-05], mean: 1.33e-09, scale: 6.19e-08}
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.div
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [1.32e-12, 0.00402], mean: 7.1e-06, scale: 3.57e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.add_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [4.17e-11, 0.126], mean: 0.000224, scale: 0.00112}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.addcdiv_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [192, 576], range: [-4.96, 4.65], mean: -0.000664, scale: 0.244}
  - {dtype: bfloat16, shape: [192, 576], range: [-0.0128, 0.00897], mean: -3.86e-07, scale: 0.000115}
  - {dtype: bfloat16, shape: [192, 576], range: [1.01e-08, 0.126], mean: 0.000224, scale: 0.00112}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [192, 576]}]
- call: torch.Tensor.mul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [-2.4, 3.25], mean: 0.00106, scale: 0.186}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.lerp_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1536, 576], range: [-0.0132, 0.0115], mean: -3.53e-07, scale: 0.000147}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.mul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.addcmul_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1536, 576], range: [-0.0132, 0.0115], mean: -3.53e-07, scale: 0.000147}
  - {dtype: bfloat16, shape: [1536, 576], range: [-0.0132, 0.0115], mean: -3.53e-07, scale: 0.000147}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.sqrt
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [1.61e-23, 1.75e-07], mean: 2.18e-11, scale: 2.43e-10}
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.div
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [4.01e-12, 0.000417], mean: 2.93e-06, scale: 3.63e-06}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.add_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [1.27e-10, 0.0131], mean: 9.27e-05, scale: 0.000114}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.addcdiv_
  count: 60
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 576], range: [-2.4, 3.25], mean: 0.00106, scale: 0.186}
  - {dtype: bfloat16, shape: [1536, 576], range: [-0.00132, 0.00115], mean: -3.55e-08, scale: 1.47e-05}
  - {dtype: bfloat16, shape: [1536, 576], range: [1.02e-08, 0.0131], mean: 9.27e-05, scale: 0.000114}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1536, 576]}]
- call: torch.Tensor.mul_
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [-4.37, 5.0], mean: -0.000845, scale: 0.186}
  - 0.999999
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.lerp_
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [576, 1536], range: [-0.0162, 0.0152], mean: -8.53e-07, scale: 0.000204}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.mul_
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.addcmul_
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [576, 1536], range: [-0.0162, 0.0152], mean: -8.53e-07, scale: 0.000204}
  - {dtype: bfloat16, shape: [576, 1536], range: [-0.0162, 0.0152], mean: -8.53e-07, scale: 0.000204}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.sqrt
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [5.43e-24, 2.64e-07], mean: 4.17e-11, scale: 6.78e-10}
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.div
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [2.34e-12, 0.000514], mean: 3.42e-06, scale: 5.47e-06}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.add_
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [7.37e-11, 0.0162], mean: 0.000108, scale: 0.000173}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.addcdiv_
  count: 30
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576, 1536], range: [-4.37, 5.0], mean: -0.000845, scale: 0.186}
  - {dtype: bfloat16, shape: [576, 1536], range: [-0.00162, 0.00152], mean: -8.55e-08, scale: 2.04e-05}
  - {dtype: bfloat16, shape: [576, 1536], range: [1.01e-08, 0.0162], mean: 0.000108, scale: 0.000173}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [576, 1536]}]
- call: torch.Tensor.mul_
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [-0.304, 0.371], mean: 0.0996, scale: 0.0889}
  - 0.999999
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.lerp_
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [576], range: [-0.47, 0.152], mean: 0.000642, scale: 0.0197}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.mul_
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.addcmul_
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [576], range: [-0.47, 0.152], mean: 0.000642, scale: 0.0197}
  - {dtype: bfloat16, shape: [576], range: [-0.47, 0.152], mean: 0.000642, scale: 0.0197}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.sqrt
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [3.73e-16, 0.000221], mean: 3.89e-07, scale: 5.62e-06}
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.div
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [1.94e-08, 0.0148], mean: 0.000333, scale: 0.000527}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.add_
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [6.11e-07, 0.47], mean: 0.0105, scale: 0.0166}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [576]}]
- call: torch.Tensor.addcdiv_
  count: 61
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [576], range: [-0.304, 0.371], mean: 0.0996, scale: 0.0889}
  - {dtype: bfloat16, shape: [576], range: [-0.0471, 0.0152], mean: 6.43e-05, scale: 0.00197}
  - {dtype: bfloat16, shape: [576], range: [6.23e-07, 0.47], mean: 0.0105, scale: 0.0166}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [576]}]
