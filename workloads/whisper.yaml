# The distinct calls of a program, without its weights or data. Replay: opconform run --workload FILE
schema: 1
framework: torch
origin:
  model: openai/whisper-tiny
  credit: Whisper by OpenAI (Radford et al., 2022), under the Apache License 2.0, as implemented in transformers
  program: training_step.py
  version: 2.13.0+cpu
  device: cpu
complete: true
calls:
- call: torch.arange
  count: 1
  where:
  - modeling_whisper.py:64
  args:
  - 192
  results: [{dtype: int64, shape: [192]}]
- call: torch.Tensor.mul
  count: 1
  where:
  - modeling_whisper.py:64
  args:
  - {dtype: int64, shape: [192], range: [0, 191], mean: 95.5, scale: 55.4, pattern: distinct}
  - -0.048221677340189444
  results: [{dtype: float32, shape: [192]}]
- call: torch.exp
  count: 1
  where:
  - modeling_whisper.py:64
  args:
  - {dtype: float32, shape: [192], range: [-9.21, -0.0], mean: -4.61, scale: 2.67}
  results: [{dtype: float32, shape: [192]}]
- call: torch.arange
  count: 1
  where:
  - modeling_whisper.py:65
  args:
  - 1500
  results: [{dtype: int64, shape: [1500]}]
- call: torch.Tensor.mul
  count: 1
  where:
  - modeling_whisper.py:65
  args:
  - {dtype: int64, shape: [1500, 1], range: [0, 1499], mean: 750.0, scale: 433.0, pattern: distinct}
  - {dtype: float32, shape: [1, 192], range: [0.0001, 1.0], mean: 0.111, scale: 0.21}
  results: [{dtype: float32, shape: [1500, 192]}]
- call: torch.Tensor.sin
  count: 1
  where:
  - modeling_whisper.py:66
  args:
  - {dtype: float32, shape: [1500, 192], range: [0.0, 1490.0], mean: 83.0, scale: 188.0}
  results: [{dtype: float32, shape: [1500, 192]}]
- call: torch.Tensor.cos
  count: 1
  where:
  - modeling_whisper.py:66
  args:
  - {dtype: float32, shape: [1500, 192], range: [0.0, 1490.0], mean: 83.0, scale: 188.0}
  results: [{dtype: float32, shape: [1500, 192]}]
- call: torch.cat
  count: 1
  where:
  - modeling_whisper.py:66
  args:
  - [{dtype: float32, shape: [1500, 192], range: [-1.0, 1.0], mean: 0.162, scale: 0.617}, {dtype: float32, shape: [1500, 192], range: [-1.0, 1.0], mean: 0.254, scale: 0.726}]
  kwargs: {dim: 1}
  results: [{dtype: float32, shape: [1500, 384]}]
- call: torch.Tensor.new_zeros
  count: 1
  where:
  - WhisperForConditionalGeneration (modeling_whisper.py:74)
  args:
  - {dtype: int64, shape: [1, 64]}
  - [1, 64]
  results: [{dtype: int64, shape: [1, 64]}]
- call: torch.Tensor.clone
  count: 1
  where:
  - WhisperForConditionalGeneration (modeling_whisper.py:75)
  args:
  - {dtype: int64, shape: [1, 63], range: [9, 50363], mean: 6010.0, scale: 10500.0}
  results: [{dtype: int64, shape: [1, 63]}]
- call: torch.Tensor.__setitem__
  count: 1
  where:
  - WhisperForConditionalGeneration (modeling_whisper.py:75)
  args:
  - {dtype: int64, shape: [1, 64]}
  - [{slice: [null, null, null]}, {slice: [1, null, null]}]
  - {dtype: int64, shape: [1, 63], range: [9, 50363], mean: 6010.0, scale: 10500.0}
- call: torch.Tensor.__setitem__
  count: 1
  where:
  - WhisperForConditionalGeneration (modeling_whisper.py:76)
  args:
  - {dtype: int64, shape: [1, 64]}
  - [{slice: [null, null, null]}, 0]
  - 50258
- call: torch.Tensor.__eq__
  count: 1
  where:
  - WhisperForConditionalGeneration (modeling_whisper.py:81)
  args:
  - {dtype: int64, shape: [1, 64], range: [9, 50363], mean: 6710.0, scale: 11800.0}
  - -100
  results: [{dtype: bool, shape: [1, 64]}]
- call: torch.Tensor.masked_fill_
  count: 1
  where:
  - WhisperForConditionalGeneration (modeling_whisper.py:81)
  args:
  - {dtype: int64, shape: [1, 64], range: [9, 50363], mean: 6710.0, scale: 11800.0}
  - {dtype: bool, shape: [1, 64], mean: 0.0}
  - 50257
  results: [{dtype: int64, shape: [1, 64]}]
- call: torch.nn.functional.conv1d
  count: 1
  where:
  - model.encoder.conv1 (modeling_whisper.py:617)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 80, 3000], range: [-0.656, 1.34], mean: -0.584, scale: 0.289}
  - {dtype: bfloat16, shape: [384, 80, 3], grad: true, range: [-0.439, 0.535], mean: 0.00104, scale: 0.0559}
  - {dtype: bfloat16, shape: [384], grad: true, range: [-6.25, 1.07], mean: -0.344, scale: 0.861}
  - [1]
  - [1]
  - [1]
  - 1
  results: [{dtype: bfloat16, shape: [1, 384, 3000]}]
- call: torch.nn.functional.gelu
  count: 1
  where:
  - model.encoder (modeling_whisper.py:617)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 384, 3000], grad: true, range: [-10.0, 10.0], mean: -0.459, scale: 1.22}
  results: [{dtype: bfloat16, shape: [1, 384, 3000]}]
- call: torch.nn.functional.conv1d
  count: 1
  where:
  - model.encoder.conv2 (modeling_whisper.py:618)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 384, 3000], grad: true, range: [-0.169, 10.0], mean: 0.00883, scale: 0.269}
  - {dtype: bfloat16, shape: [384, 384, 3], grad: true, range: [-0.875, 0.593], mean: -0.00298, scale: 0.0367}
  - {dtype: bfloat16, shape: [384], grad: true, range: [-4.75, 6.5], mean: -0.613, scale: 1.55}
  - [2]
  - [1]
  - [1]
  - 1
  results: [{dtype: bfloat16, shape: [1, 384, 1500]}]
- call: torch.nn.functional.gelu
  count: 1
  where:
  - model.encoder (modeling_whisper.py:618)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 384, 1500], grad: true, range: [-15.3, 4.06], mean: -0.764, scale: 1.38}
  results: [{dtype: bfloat16, shape: [1, 384, 1500]}]
- call: torch.arange
  count: 1
  where:
  - model.encoder (modeling_whisper.py:621)
  args:
  - 1500
  kwargs: {device: cpu}
  results: [{dtype: int64, shape: [1500]}]
- call: torch.nn.functional.embedding
  count: 1
  where:
  - model.encoder.embed_positions (modeling_whisper.py:623)
  backward: true
  args:
  - {dtype: int64, shape: [1500], range: [0, 1499], mean: 750.0, scale: 433.0, pattern: distinct}
  - {dtype: bfloat16, shape: [1500, 384], grad: true, range: [-1.0, 1.0], mean: 0.206, scale: 0.674}
  kwargs: {padding_idx: null, max_norm: null, norm_type: 2.0, scale_grad_by_freq: false, sparse: false}
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.add
  count: 1
  where:
  - model.encoder (modeling_whisper.py:623)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 384], strides: [576000, 1, 1500], grad: true, range: [-0.169, 4.06], mean: 0.0683, scale: 0.37}
  - {dtype: bfloat16, shape: [1500, 384], grad: true, range: [-1.0, 1.0], mean: 0.206, scale: 0.674}
  results: [{dtype: bfloat16, shape: [1, 1500, 384]}]
- call: torch.nn.functional.layer_norm
  count: 9
  where:
  - model.encoder.layers.0.self_attn_layer_norm (modeling_whisper.py:396)
  - model.encoder.layers.0.final_layer_norm (modeling_whisper.py:406)
  - model.encoder.layer_norm (modeling_whisper.py:641)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 384], strides: [576000, 1, 1500], grad: true, range: [-109.0, 268.0], mean: 0.371, scale: 0.931}
  - [384]
  kwargs:
    weight: {dtype: bfloat16, shape: [384], grad: true, range: [-1.25, 16.1], mean: 2.93, scale: 3.07}
    bias: {dtype: bfloat16, shape: [384], grad: true, range: [-13.2, 13.0], mean: -0.0224, scale: 1.73}
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [1, 1500, 384]}]
- call: torch.nn.functional.linear
  count: 16
  where:
  - model.encoder.layers.0.self_attn.q_proj (modeling_whisper.py:312)
  - model.encoder.layers.0.self_attn.v_proj (modeling_whisper.py:337)
  - model.encoder.layers.0.self_attn.out_proj (modeling_whisper.py:358)
  - model.decoder.layers.0.encoder_attn.v_proj (modeling_whisper.py:337)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 384], grad: true, range: [-18.8, 34.0], mean: 0.0218, scale: 1.25}
  - {dtype: bfloat16, shape: [384, 384], grad: true, range: [-0.375, 0.435], mean: -1.72e-05, scale: 0.0278}
  - {dtype: bfloat16, shape: [384], grad: true, range: [-6.46, 7.31], mean: 0.00732, scale: 0.43}
  results: [{dtype: bfloat16, shape: [1, 1500, 384]}]
- call: torch.Tensor.mul
  count: 4
  where:
  - model.encoder.layers.0.self_attn (modeling_whisper.py:312)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 384], grad: true, range: [-8.56, 9.43], mean: -0.0109, scale: 1.29}
  - 0.125
  results: [{dtype: bfloat16, shape: [1, 1500, 384]}]
- call: torch.Tensor.contiguous
  count: 20
  where:
  - model.encoder.layers.0.self_attn (modeling_whisper.py:312)
  - model.encoder.layers.0.self_attn (modeling_whisper.py:336)
  - model.encoder.layers.0.self_attn (modeling_whisper.py:337)
  - model.decoder.layers.0.encoder_attn (modeling_whisper.py:336)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 6, 1500, 64], strides: [576000, 64, 384, 1], grad: true, range: [-9.12, 13.2], mean: 0.00573, scale: 0.836}
  results: [{dtype: bfloat16, shape: [1, 6, 1500, 64]}]
- call: torch.nn.functional.linear
  count: 8
  where:
  - model.encoder.layers.0.self_attn.k_proj (modeling_whisper.py:336)
  - model.decoder.layers.0.encoder_attn.k_proj (modeling_whisper.py:336)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 384], grad: true, range: [-18.8, 34.0], mean: 0.036, scale: 1.36}
  - {dtype: bfloat16, shape: [384, 384], grad: true, range: [-0.574, 0.64], mean: -0.000139, scale: 0.0292}
  - null
  results: [{dtype: bfloat16, shape: [1, 1500, 384]}]
- call: torch.nn.functional.scaled_dot_product_attention
  count: 4
  where:
  - model.encoder.layers.0.self_attn (sdpa_attention.py:183)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 6, 1500, 64], grad: true, range: [-1.07, 1.17], mean: 0.000412, scale: 0.161}
  - {dtype: bfloat16, shape: [1, 6, 1500, 64], grad: true, range: [-9.12, 8.87], mean: 0.0151, scale: 1.39}
  - {dtype: bfloat16, shape: [1, 6, 1500, 64], grad: true, range: [-5.4, 13.2], mean: 0.00233, scale: 0.711}
  kwargs: {attn_mask: null, dropout_p: 0.0, scale: 1.0, is_causal: false}
  results: [{dtype: bfloat16, shape: [1, 6, 1500, 64]}]
- call: torch.Tensor.contiguous
  count: 4
  where:
  - model.encoder.layers.0.self_attn (sdpa_attention.py:196)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 6, 64], strides: [576000, 64, 96000, 1], grad: true, range: [-5.21, 7.68], mean: -0.00518, scale: 0.598}
  results: [{dtype: bfloat16, shape: [1, 1500, 6, 64]}]
- call: torch.Tensor.add
  count: 8
  where:
  - model.encoder.layers.0 (modeling_whisper.py:403)
  - model.encoder.layers.0 (modeling_whisper.py:411)
  - model.encoder.layers.1 (modeling_whisper.py:403)
  - model.encoder.layers.1 (modeling_whisper.py:411)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 384], strides: [576000, 1, 1500], grad: true, range: [-30.3, 258.0], mean: 0.373, scale: 0.694}
  - {dtype: bfloat16, shape: [1, 1500, 384], grad: true, range: [-100.0, 241.0], mean: 0.0108, scale: 0.698}
  results: [{dtype: bfloat16, shape: [1, 1500, 384]}]
- call: torch.nn.functional.linear
  count: 4
  where:
  - model.encoder.layers.0.fc1 (modeling_whisper.py:407)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 384], grad: true, range: [-76.0, 64.5], mean: -0.11, scale: 4.64}
  - {dtype: bfloat16, shape: [1536, 384], grad: true, range: [-0.445, 0.421], mean: 3.34e-06, scale: 0.0279}
  - {dtype: bfloat16, shape: [1536], grad: true, range: [-10.3, 0.449], mean: -2.26, scale: 1.01}
  results: [{dtype: bfloat16, shape: [1, 1500, 1536]}]
- call: torch.nn.functional.gelu
  count: 4
  where:
  - model.encoder.layers.0.activation_fn (activations.py:89)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 1536], grad: true, range: [-147.0, 270.0], mean: -5.35, scale: 7.25}
  results: [{dtype: bfloat16, shape: [1, 1500, 1536]}]
- call: torch.nn.functional.linear
  count: 4
  where:
  - model.encoder.layers.0.fc2 (modeling_whisper.py:409)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 1500, 1536], grad: true, range: [-0.169, 270.0], mean: -0.0119, scale: 0.643}
  - {dtype: bfloat16, shape: [384, 1536], grad: true, range: [-0.347, 0.431], mean: 0.000126, scale: 0.0311}
  - {dtype: bfloat16, shape: [384], grad: true, range: [-4.62, 10.6], mean: -0.00689, scale: 0.798}
  results: [{dtype: bfloat16, shape: [1, 1500, 384]}]
- call: torch.nn.functional.embedding
  count: 1
  where:
  - model.decoder.embed_tokens (modeling_whisper.py:737)
  backward: true
  args:
  - {dtype: int64, shape: [1, 64], range: [9, 50363], mean: 6710.0, scale: 11800.0}
  - {dtype: bfloat16, shape: [51865, 384], grad: true, range: [-0.246, 0.289], mean: 0.0156, scale: 0.0233}
  kwargs: {padding_idx: 50257, max_norm: null, norm_type: 2.0, scale_grad_by_freq: false, sparse: false}
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.arange
  count: 1
  where:
  - model.decoder (modeling_whisper.py:779)
  args:
  - 64
  kwargs: {device: cpu}
  results: [{dtype: int64, shape: [64]}]
- call: torch.Tensor.add
  count: 1
  where:
  - model.decoder (modeling_whisper.py:779)
  args:
  - {dtype: int64, shape: [64], range: [0, 63], mean: 31.5, scale: 18.4, pattern: distinct}
  - 0
  results: [{dtype: int64, shape: [64]}]
- call: torch.Tensor.repeat
  count: 1
  where:
  - model.decoder (modeling_whisper.py:780)
  args:
  - {dtype: int64, shape: [1, 64], range: [0, 63], mean: 31.5, scale: 18.4, pattern: distinct}
  - 1
  - 1
  results: [{dtype: int64, shape: [1, 64]}]
- call: torch.Tensor.__getitem__
  count: 1
  where:
  - model.decoder.embed_positions (modeling_whisper.py:214)
  backward: true
  args:
  - {dtype: bfloat16, shape: [448, 384], grad: true, range: [-0.431, 0.345], mean: 0.000375, scale: 0.0129}
  - [{dtype: int64, shape: [1, 64], range: [0, 63], mean: 31.5, scale: 18.4, pattern: distinct}]
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.Tensor.add
  count: 13
  where:
  - model.decoder (modeling_whisper.py:788)
  - model.decoder.layers.0 (modeling_whisper.py:485)
  - model.decoder.layers.0 (modeling_whisper.py:499)
  - model.decoder.layers.0 (modeling_whisper.py:508)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-15.6, 2.9], mean: 0.00642, scale: 0.299}
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-14.7, 11.0], mean: -0.00212, scale: 0.284}
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.Tensor.sub
  count: 1
  where:
  - model.decoder (masking_utils.py:755)
  args:
  - {dtype: int64, shape: [1, 1], range: [0, 0]}
  - 1
  results: [{dtype: int64, shape: [1, 1]}]
- call: torch.diff
  count: 1
  where:
  - model.decoder (masking_utils.py:756)
  args:
  - {dtype: int64, shape: [1, 64], range: [0, 63], mean: 31.5, scale: 18.4, pattern: distinct}
  kwargs:
    prepend: {dtype: int64, shape: [1, 1], range: [-1, -1]}
    dim: -1
  results: [{dtype: int64, shape: [1, 64]}]
- call: torch.Tensor.ne
  count: 1
  where:
  - model.decoder (masking_utils.py:757)
  args:
  - {dtype: int64, shape: [1, 64], range: [1, 1]}
  - 1
  results: [{dtype: bool, shape: [1, 64]}]
- call: torch.Tensor.cumsum
  count: 1
  where:
  - model.decoder (masking_utils.py:757)
  args:
  - {dtype: bool, shape: [1, 64], mean: 0.0}
  - -1
  results: [{dtype: int64, shape: [1, 64]}]
- call: torch.Tensor.__eq__
  count: 1
  where:
  - model.decoder (masking_utils.py:760)
  args:
  - {dtype: int64, shape: [1], range: [0, 0]}
  - 0
  results: [{dtype: bool, shape: [1]}]
- call: torch.Tensor.all
  count: 1
  where:
  - model.decoder (masking_utils.py:760)
  args:
  - {dtype: bool, shape: [1], mean: 1.0}
  results: [{dtype: bool, shape: []}]
- call: torch.nn.functional.layer_norm
  count: 13
  where:
  - model.decoder.layers.0.self_attn_layer_norm (modeling_whisper.py:475)
  - model.decoder.layers.0.encoder_attn_layer_norm (modeling_whisper.py:490)
  - model.decoder.layers.0.final_layer_norm (modeling_whisper.py:503)
  - model.decoder.layer_norm (modeling_whisper.py:816)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-15.6, 7.09], mean: 0.0043, scale: 0.334}
  - [384]
  kwargs:
    weight: {dtype: bfloat16, shape: [384], grad: true, range: [-10.2, 47.0], mean: 2.49, scale: 2.73}
    bias: {dtype: bfloat16, shape: [384], grad: true, range: [-8.37, 10.5], mean: -0.0278, scale: 0.685}
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.nn.functional.linear
  count: 20
  where:
  - model.decoder.layers.0.self_attn.q_proj (modeling_whisper.py:312)
  - model.decoder.layers.0.self_attn.v_proj (modeling_whisper.py:337)
  - model.decoder.layers.0.self_attn.out_proj (modeling_whisper.py:358)
  - model.decoder.layers.0.encoder_attn.q_proj (modeling_whisper.py:312)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-32.2, 15.1], mean: -0.0125, scale: 1.19}
  - {dtype: bfloat16, shape: [384, 384], grad: true, range: [-0.47, 0.494], mean: -5.64e-06, scale: 0.028}
  - {dtype: bfloat16, shape: [384], grad: true, range: [-9.0, 9.25], mean: -0.00533, scale: 0.62}
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.Tensor.mul
  count: 8
  where:
  - model.decoder.layers.0.self_attn (modeling_whisper.py:312)
  - model.decoder.layers.0.encoder_attn (modeling_whisper.py:312)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-16.1, 13.1], mean: 0.00406, scale: 1.47}
  - 0.125
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.Tensor.contiguous
  count: 16
  where:
  - model.decoder.layers.0.self_attn (modeling_whisper.py:312)
  - model.decoder.layers.0.self_attn (modeling_whisper.py:336)
  - model.decoder.layers.0.self_attn (modeling_whisper.py:337)
  - model.decoder.layers.0.encoder_attn (modeling_whisper.py:312)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 6, 64, 64], strides: [24576, 64, 384, 1], grad: true, range: [-9.06, 10.4], mean: 0.0111, scale: 0.686}
  results: [{dtype: bfloat16, shape: [1, 6, 64, 64]}]
- call: torch.nn.functional.linear
  count: 4
  where:
  - model.decoder.layers.0.self_attn.k_proj (modeling_whisper.py:336)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-30.1, 14.5], mean: -0.0291, scale: 1.41}
  - {dtype: bfloat16, shape: [384, 384], grad: true, range: [-0.466, 0.523], mean: 4.64e-05, scale: 0.038}
  - null
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.nn.functional.scaled_dot_product_attention
  count: 4
  where:
  - model.decoder.layers.0.self_attn (sdpa_attention.py:183)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 6, 64, 64], grad: true, range: [-2.01, 1.64], mean: -0.00249, scale: 0.185}
  - {dtype: bfloat16, shape: [1, 6, 64, 64], grad: true, range: [-9.06, 10.4], mean: 0.0386, scale: 1.24}
  - {dtype: bfloat16, shape: [1, 6, 64, 64], grad: true, range: [-4.28, 3.59], mean: 0.00473, scale: 0.506}
  kwargs: {attn_mask: null, dropout_p: 0.0, scale: 1.0, is_causal: true}
  results: [{dtype: bfloat16, shape: [1, 6, 64, 64]}]
- call: torch.Tensor.contiguous
  count: 8
  where:
  - model.decoder.layers.0.self_attn (sdpa_attention.py:196)
  - model.decoder.layers.0.encoder_attn (sdpa_attention.py:196)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 6, 64], strides: [24576, 64, 4096, 1], grad: true, range: [-3.17, 3.48], mean: 0.000566, scale: 0.233}
  results: [{dtype: bfloat16, shape: [1, 64, 6, 64]}]
- call: torch.nn.functional.scaled_dot_product_attention
  count: 4
  where:
  - model.decoder.layers.0.encoder_attn (sdpa_attention.py:183)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 6, 64, 64], grad: true, range: [-1.21, 1.62], mean: 0.0037, scale: 0.184}
  - {dtype: bfloat16, shape: [1, 6, 1500, 64], grad: true, range: [-7.15, 9.5], mean: 7.83e-05, scale: 0.934}
  - {dtype: bfloat16, shape: [1, 6, 1500, 64], grad: true, range: [-3.34, 5.03], mean: 0.0107, scale: 0.39}
  kwargs: {attn_mask: null, dropout_p: 0.0, scale: 1.0, is_causal: false}
  results: [{dtype: bfloat16, shape: [1, 6, 64, 64]}]
- call: torch.nn.functional.linear
  count: 4
  where:
  - model.decoder.layers.0.fc1 (modeling_whisper.py:504)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-35.7, 19.2], mean: 0.0142, scale: 1.34}
  - {dtype: bfloat16, shape: [1536, 384], grad: true, range: [-0.554, 0.466], mean: -1.77e-06, scale: 0.0269}
  - {dtype: bfloat16, shape: [1536], grad: true, range: [-8.68, 1.61], mean: -2.09, scale: 0.894}
  results: [{dtype: bfloat16, shape: [1, 64, 1536]}]
- call: torch.nn.functional.gelu
  count: 4
  where:
  - model.decoder.layers.0.activation_fn (activations.py:89)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 1536], grad: true, range: [-16.5, 11.7], mean: -1.83, scale: 1.26}
  results: [{dtype: bfloat16, shape: [1, 64, 1536]}]
- call: torch.nn.functional.linear
  count: 4
  where:
  - model.decoder.layers.0.fc2 (modeling_whisper.py:506)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 1536], grad: true, range: [-0.169, 11.7], mean: -0.0385, scale: 0.194}
  - {dtype: bfloat16, shape: [384, 1536], grad: true, range: [-0.968, 0.574], mean: 2.21e-05, scale: 0.0246}
  - {dtype: bfloat16, shape: [384], grad: true, range: [-3.51, 2.67], mean: 0.000912, scale: 0.403}
  results: [{dtype: bfloat16, shape: [1, 64, 384]}]
- call: torch.nn.functional.linear
  count: 1
  where:
  - proj_out (modeling_whisper.py:1122)
  backward: true
  args:
  - {dtype: bfloat16, shape: [1, 64, 384], grad: true, range: [-225.0, 225.0], mean: 0.14, scale: 12.5}
  - {dtype: bfloat16, shape: [51865, 384], grad: true, range: [-0.246, 0.289], mean: 0.0156, scale: 0.0233}
  - null
  results: [{dtype: bfloat16, shape: [1, 64, 51865]}]
- call: torch.nn.functional.cross_entropy
  count: 1
  where:
  - WhisperForConditionalGeneration (modeling_whisper.py:1129)
  backward: true
  args:
  - {dtype: bfloat16, shape: [64, 51865], grad: true, range: [-21.0, 26.1], mean: 1.23, scale: 7.66}
  - {dtype: int64, shape: [64], range: [9, 50363], mean: 6710.0, scale: 11800.0}
  kwargs: {weight: null, size_average: null, ignore_index: -100, reduce: null, reduction: mean, label_smoothing: 0.0}
  results: [{dtype: bfloat16, shape: []}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.zeros_like
  count: 180
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.zeros_like
  count: 96
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.zeros_like
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.zeros_like
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.zeros_like
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.add_
  count: 167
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
  - {dtype: bfloat16, shape: [384, 80, 3], range: [-0.439, 0.535], mean: 0.00104, scale: 0.0559}
  - 0.999999
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 80, 3], range: [-0.117, 0.0805], mean: -0.0055, scale: 0.0162}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 80, 3], range: [-0.117, 0.0805], mean: -0.0055, scale: 0.0162}
  - {dtype: bfloat16, shape: [384, 80, 3], range: [-0.117, 0.0805], mean: -0.0055, scale: 0.0162}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3], range: [4.53e-31, 1.37e-05], mean: 2.96e-07, scale: 7.54e-07}
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3], range: [6.74e-16, 0.0037], mean: 0.000363, scale: 0.000405}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3], range: [2.14e-14, 0.117], mean: 0.0115, scale: 0.0128}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 80, 3], range: [-0.439, 0.535], mean: 0.00104, scale: 0.0559}
  - {dtype: bfloat16, shape: [384, 80, 3], range: [-0.0117, 0.00805], mean: -0.00055, scale: 0.00162}
  - {dtype: bfloat16, shape: [384, 80, 3], range: [1.01e-08, 0.117], mean: 0.0115, scale: 0.0128}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [384, 80, 3]}]
- call: torch.Tensor.mul_
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [-6.25, 6.5], mean: -0.235, scale: 1.02}
  - 0.999999
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.lerp_
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384], range: [-0.246, 0.566], mean: 0.00116, scale: 0.0444}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.mul_
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.addcmul_
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384], range: [-0.246, 0.566], mean: 0.00116, scale: 0.0444}
  - {dtype: bfloat16, shape: [384], range: [-0.246, 0.566], mean: 0.00116, scale: 0.0444}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.sqrt
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [2.48e-23, 0.00032], mean: 1.98e-06, scale: 1.08e-05}
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.div
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [4.98e-12, 0.0179], mean: 0.000727, scale: 0.0012}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.add_
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [1.58e-10, 0.566], mean: 0.023, scale: 0.0381}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.addcdiv_
  count: 90
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384], range: [-6.25, 6.5], mean: -0.235, scale: 1.02}
  - {dtype: bfloat16, shape: [384], range: [-0.0246, 0.0566], mean: 0.000116, scale: 0.00444}
  - {dtype: bfloat16, shape: [384], range: [1.02e-08, 0.566], mean: 0.023, scale: 0.0381}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [384]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [-0.875, 0.593], mean: -0.00298, scale: 0.0367}
  - 0.999999
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 384, 3], range: [-0.425, 0.398], mean: -0.000139, scale: 0.0124}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 384, 3], range: [-0.425, 0.398], mean: -0.000139, scale: 0.0124}
  - {dtype: bfloat16, shape: [384, 384, 3], range: [-0.425, 0.398], mean: -0.000139, scale: 0.0124}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [0.0, 0.000181], mean: 1.55e-07, scale: 2.36e-06}
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [0.0, 0.0134], mean: 0.000138, scale: 0.000368}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [0.0, 0.425], mean: 0.00437, scale: 0.0116}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384, 3], range: [-0.875, 0.593], mean: -0.00298, scale: 0.0367}
  - {dtype: bfloat16, shape: [384, 384, 3], range: [-0.0424, 0.0397], mean: -1.39e-05, scale: 0.00124}
  - {dtype: bfloat16, shape: [384, 384, 3], range: [1.01e-08, 0.425], mean: 0.00437, scale: 0.0116}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [384, 384, 3]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [-1.0, 1.0], mean: 0.206, scale: 0.674}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1500, 384], range: [-0.101, 0.114], mean: 9.55e-06, scale: 0.002}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1500, 384], range: [-0.101, 0.114], mean: 9.55e-06, scale: 0.002}
  - {dtype: bfloat16, shape: [1500, 384], range: [-0.101, 0.114], mean: 9.55e-06, scale: 0.002}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [0.0, 1.31e-05], mean: 4.03e-09, scale: 8.36e-08}
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [0.0, 0.00363], mean: 1.61e-05, scale: 6.14e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [0.0, 0.114], mean: 0.000508, scale: 0.00194}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1500, 384], range: [-1.0, 1.0], mean: 0.206, scale: 0.674}
  - {dtype: bfloat16, shape: [1500, 384], range: [-0.0101, 0.0114], mean: 9.51e-07, scale: 0.0002}
  - {dtype: bfloat16, shape: [1500, 384], range: [1.01e-08, 0.114], mean: 0.000508, scale: 0.00194}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1500, 384]}]
- call: torch.Tensor.mul_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [-0.574, 0.64], mean: 2.03e-05, scale: 0.0292}
  - 0.999999
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.lerp_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 384], range: [-1.47, 1.31], mean: 5.71e-05, scale: 0.0274}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.mul_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.addcmul_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 384], range: [-1.47, 1.31], mean: 5.71e-05, scale: 0.0274}
  - {dtype: bfloat16, shape: [384, 384], range: [-1.47, 1.31], mean: 5.71e-05, scale: 0.0274}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.sqrt
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [1.59e-26, 0.00218], mean: 7.55e-07, scale: 5.67e-06}
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.div
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [1.27e-13, 0.0466], mean: 0.000418, scale: 0.000761}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.add_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [3.98e-12, 1.47], mean: 0.0132, scale: 0.024}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.addcdiv_
  count: 48
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 384], range: [-0.574, 0.64], mean: 2.03e-05, scale: 0.0292}
  - {dtype: bfloat16, shape: [384, 384], range: [-0.147, 0.13], mean: 5.73e-06, scale: 0.00274}
  - {dtype: bfloat16, shape: [384, 384], range: [1.01e-08, 1.47], mean: 0.0132, scale: 0.024}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [384, 384]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [-0.4, 0.386], mean: -0.000198, scale: 0.0264}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.lerp_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1536, 384], range: [-1.96, 1.37], mean: -7.08e-07, scale: 0.0113}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.addcmul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1536, 384], range: [-1.96, 1.37], mean: -7.08e-07, scale: 0.0113}
  - {dtype: bfloat16, shape: [1536, 384], range: [-1.96, 1.37], mean: -7.08e-07, scale: 0.0113}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.sqrt
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [1.09e-22, 0.00384], mean: 1.28e-07, scale: 3.31e-06}
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.div
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [1.05e-11, 0.062], mean: 0.000124, scale: 0.000335}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.add_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [3.3e-10, 1.96], mean: 0.00393, scale: 0.0105}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.addcdiv_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536, 384], range: [-0.4, 0.386], mean: -0.000198, scale: 0.0264}
  - {dtype: bfloat16, shape: [1536, 384], range: [-0.196, 0.137], mean: -6.06e-08, scale: 0.00113}
  - {dtype: bfloat16, shape: [1536, 384], range: [1.04e-08, 1.96], mean: 0.00393, scale: 0.0105}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1536, 384]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [-7.81, 1.61], mean: -1.79, scale: 0.823}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.lerp_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1536], range: [-0.157, 0.24], mean: 4.5e-05, scale: 0.00916}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.addcmul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1536], range: [-0.157, 0.24], mean: 4.5e-05, scale: 0.00916}
  - {dtype: bfloat16, shape: [1536], range: [-0.157, 0.24], mean: 4.5e-05, scale: 0.00916}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.sqrt
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [4.75e-17, 5.76e-05], mean: 8.41e-08, scale: 1.03e-06}
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.div
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [6.9e-09, 0.00759], mean: 0.000129, scale: 0.000259}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.add_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [2.18e-07, 0.24], mean: 0.00408, scale: 0.0082}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.addcdiv_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1536], range: [-7.81, 1.61], mean: -1.79, scale: 0.823}
  - {dtype: bfloat16, shape: [1536], range: [-0.0157, 0.024], mean: 4.49e-06, scale: 0.000917}
  - {dtype: bfloat16, shape: [1536], range: [2.29e-07, 0.24], mean: 0.00408, scale: 0.0082}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1536]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [-0.968, 0.574], mean: -4.25e-05, scale: 0.0281}
  - 0.999999
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.lerp_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 1536], range: [-0.628, 0.851], mean: -6.77e-05, scale: 0.0142}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.addcmul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [384, 1536], range: [-0.628, 0.851], mean: -6.77e-05, scale: 0.0142}
  - {dtype: bfloat16, shape: [384, 1536], range: [-0.628, 0.851], mean: -6.77e-05, scale: 0.0142}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.sqrt
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [5.42e-23, 0.000724], mean: 2.02e-07, scale: 3.45e-06}
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.div
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [7.34e-12, 0.0269], mean: 0.000199, scale: 0.000403}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.add_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [2.32e-10, 0.851], mean: 0.0063, scale: 0.0127}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.addcdiv_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [384, 1536], range: [-0.968, 0.574], mean: -4.25e-05, scale: 0.0281}
  - {dtype: bfloat16, shape: [384, 1536], range: [-0.0629, 0.0849], mean: -6.77e-06, scale: 0.00142}
  - {dtype: bfloat16, shape: [384, 1536], range: [1.03e-08, 0.851], mean: 0.0063, scale: 0.0127}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [384, 1536]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [-0.246, 0.289], mean: 0.0156, scale: 0.0233}
  - 0.999999
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [51865, 384], range: [-9.56, 12.7], mean: 9.51e-07, scale: 0.00519}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [51865, 384], range: [-9.56, 12.7], mean: 9.51e-07, scale: 0.00519}
  - {dtype: bfloat16, shape: [51865, 384], range: [-9.56, 12.7], mean: 9.51e-07, scale: 0.00519}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [0.0, 0.162], mean: 2.7e-08, scale: 1.33e-06}
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [0.0, 0.402], mean: 6.28e-06, scale: 0.000163}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [0.0, 12.7], mean: 0.000199, scale: 0.00518}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [51865, 384], range: [-0.246, 0.289], mean: 0.0156, scale: 0.0233}
  - {dtype: bfloat16, shape: [51865, 384], range: [-0.957, 1.27], mean: 9.46e-08, scale: 0.000519}
  - {dtype: bfloat16, shape: [51865, 384], range: [1.01e-08, 12.7], mean: 0.000199, scale: 0.00518}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [51865, 384]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [-0.431, 0.345], mean: 0.000375, scale: 0.0129}
  - 0.999999
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [448, 384], range: [-6.87, 4.03], mean: -0.000487, scale: 0.101}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [448, 384], range: [-6.87, 4.03], mean: -0.000487, scale: 0.101}
  - {dtype: bfloat16, shape: [448, 384], range: [-6.87, 4.03], mean: -0.000487, scale: 0.101}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [0.0, 0.0473], mean: 1.02e-05, scale: 0.000205}
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [0.0, 0.217], mean: 0.000509, scale: 0.00315}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [0.0, 6.87], mean: 0.0161, scale: 0.0997}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [448, 384]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [448, 384], range: [-0.431, 0.345], mean: 0.000375, scale: 0.0129}
  - {dtype: bfloat16, shape: [448, 384], range: [-0.687, 0.402], mean: -4.88e-05, scale: 0.0101}
  - {dtype: bfloat16, shape: [448, 384], range: [1.01e-08, 6.87], mean: 0.0161, scale: 0.0997}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [448, 384]}]
