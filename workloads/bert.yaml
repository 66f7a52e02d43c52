# The distinct calls of a program, without its weights or data. Replay: opconform run --workload FILE
schema: 1
framework: torch
origin:
  model: google-bert/bert-base-uncased
  credit: BERT by Google (Devlin et al., 2018), under the Apache License 2.0, as implemented in transformers
  program: training_step.py
  version: 2.13.0+cpu
  device: cpu
complete: true
calls:
- call: torch.arange
  count: 1
  where:
  - modeling_bert.py:556
  args:
  - 512
  results: [{dtype: int64, shape: [512]}]
- call: torch.gather
  count: 1
  where:
  - bert.embeddings (modeling_bert.py:94)
  args:
  - {dtype: int64, shape: [1, 512], range: [0, 0]}
  kwargs:
    dim: 1
    index: {dtype: int64, shape: [1, 128], range: [0, 127], mean: 63.5, scale: 36.9, pattern: distinct}
  results: [{dtype: int64, shape: [1, 128]}]
- call: torch.nn.functional.embedding
  count: 1
  where:
  - bert.embeddings.word_embeddings (modeling_bert.py:100)
  backward: true
  args:
  - {dtype: int64, shape: [2, 128], range: [0, 23758], mean: 2240.0, scale: 3740.0}
  - {dtype: bfloat16, shape: [30522, 768], grad: true, range: [-0.949, 0.871], mean: -0.0278, scale: 0.0432}
  kwargs: {padding_idx: 0, max_norm: null, norm_type: 2.0, scale_grad_by_freq: false, sparse: false}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.nn.functional.embedding
  count: 1
  where:
  - bert.embeddings.token_type_embeddings (modeling_bert.py:101)
  backward: true
  args:
  - {dtype: int64, shape: [2, 128], strides: [0, 1], range: [0, 0]}
  - {dtype: bfloat16, shape: [2, 768], grad: true, range: [-0.695, 0.296], mean: -0.000919, scale: 0.0335}
  kwargs: {padding_idx: null, max_norm: null, norm_type: 2.0, scale_grad_by_freq: false, sparse: false}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.Tensor.add
  count: 25
  where:
  - bert.embeddings (modeling_bert.py:102)
  - bert.encoder.layer.0.attention.output (modeling_bert.py:293)
  - bert.encoder.layer.0.output (modeling_bert.py:352)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-988.0, 402.0], mean: -0.00392, scale: 0.662}
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-102.0, 19.7], mean: -0.0351, scale: 1.0}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.nn.functional.embedding
  count: 1
  where:
  - bert.embeddings.position_embeddings (modeling_bert.py:104)
  backward: true
  args:
  - {dtype: int64, shape: [1, 128], range: [0, 127], mean: 63.5, scale: 36.9, pattern: distinct}
  - {dtype: bfloat16, shape: [512, 768], grad: true, range: [-0.949, 0.726], mean: -0.00012, scale: 0.0158}
  kwargs: {padding_idx: null, max_norm: null, norm_type: 2.0, scale_grad_by_freq: false, sparse: false}
  results: [{dtype: bfloat16, shape: [1, 128, 768]}]
- call: torch.Tensor.add
  count: 1
  where:
  - bert.embeddings (modeling_bert.py:105)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-1.07, 0.894], mean: -0.0145, scale: 0.0504}
  - {dtype: bfloat16, shape: [1, 128, 768], grad: true, range: [-0.949, 0.726], mean: -0.000277, scale: 0.0191}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.nn.functional.layer_norm
  count: 26
  where:
  - bert.embeddings.LayerNorm (modeling_bert.py:107)
  - bert.encoder.layer.0.attention.output.LayerNorm (modeling_bert.py:293)
  - bert.encoder.layer.0.output.LayerNorm (modeling_bert.py:352)
  - cls.predictions.transform.LayerNorm (modeling_bert.py:483)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-1020.0, 410.0], mean: -0.00435, scale: 1.29}
  - [768]
  kwargs:
    weight: {dtype: bfloat16, shape: [768], grad: true, range: [-0.201, 3.73], mean: 0.887, scale: 0.309}
    bias: {dtype: bfloat16, shape: [768], grad: true, range: [-4.21, 1.41], mean: -0.0236, scale: 0.139}
    eps: 1.0e-12
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.nn.functional.dropout
  count: 25
  where:
  - bert.embeddings.dropout (modeling_bert.py:108)
  - bert.encoder.layer.0.attention.output.dropout (modeling_bert.py:292)
  - bert.encoder.layer.0.output.dropout (modeling_bert.py:351)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-892.0, 362.0], mean: -0.00296, scale: 0.615}
  kwargs: {p: 0.1, training: true, inplace: false}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.Tensor.to
  count: 1
  where:
  - bert (masking_utils.py:846)
  args:
  - {dtype: int64, shape: [2, 128], range: [0, 1], mean: 0.875, scale: 0.33}
  kwargs: {device: cpu, dtype: bool}
  results: [{dtype: bool, shape: [2, 128]}]
- call: torch.Tensor.all
  count: 1
  where:
  - bert (masking_utils.py:353)
  args:
  - {dtype: bool, shape: [2, 128], mean: 0.875}
  results: [{dtype: bool, shape: []}]
- call: torch.arange
  count: 1
  where:
  - bert (masking_utils.py:527)
  args:
  - 2
  kwargs: {device: cpu}
  results: [{dtype: int64, shape: [2]}]
- call: torch.arange
  count: 1
  where:
  - bert (masking_utils.py:528)
  args:
  - 1
  kwargs: {device: cpu}
  results: [{dtype: int64, shape: [1]}]
- call: torch.arange
  count: 2
  where:
  - bert (masking_utils.py:529)
  - bert (masking_utils.py:530)
  args:
  - 128
  kwargs: {device: cpu}
  results: [{dtype: int64, shape: [128]}]
- call: torch.Tensor.add
  count: 2
  where:
  - bert (masking_utils.py:529)
  - bert (masking_utils.py:530)
  args:
  - {dtype: int64, shape: [128], range: [0, 127], mean: 63.5, scale: 36.9, pattern: distinct}
  - 0
  results: [{dtype: int64, shape: [128]}]
- call: torch.Tensor.new_ones
  count: 1
  where:
  - bert (masking_utils.py:51)
  args:
  - {dtype: int64, shape: [1, 1, 128, 1]}
  - []
  kwargs: {dtype: bool}
  results: [{dtype: bool, shape: []}]
- call: torch.Tensor.ge
  count: 1
  where:
  - bert (masking_utils.py:86)
  args:
  - {dtype: int64, shape: [1, 1, 128, 1], range: [0, 127], mean: 63.5, scale: 36.9, pattern: distinct}
  - 0
  results: [{dtype: bool, shape: [1, 1, 128, 1]}]
- call: torch.Tensor.__and__
  count: 1
  where:
  - bert (masking_utils.py:53)
  args:
  - {dtype: bool, shape: [], mean: 1.0}
  - {dtype: bool, shape: [1, 1, 128, 1], mean: 1.0}
  results: [{dtype: bool, shape: [1, 1, 128, 1]}]
- call: torch.Tensor.__getitem__
  count: 1
  where:
  - bert (masking_utils.py:174)
  args:
  - {dtype: bool, shape: [2, 128], mean: 0.875}
  - [{dtype: int64, shape: [2, 1, 1, 1], range: [0, 1], mean: 0.5, scale: 0.5, pattern: distinct}, {dtype: int64, shape: [1, 1, 1, 128], range: [0, 127], mean: 63.5, scale: 36.9, pattern: distinct}]
  results: [{dtype: bool, shape: [2, 1, 1, 128]}]
- call: torch.Tensor.__and__
  count: 1
  where:
  - bert (masking_utils.py:53)
  args:
  - {dtype: bool, shape: [1, 1, 128, 1], mean: 1.0}
  - {dtype: bool, shape: [2, 1, 1, 128], mean: 0.875}
  results: [{dtype: bool, shape: [2, 1, 128, 128]}]
- call: torch.nn.functional.linear
  count: 49
  where:
  - bert.encoder.layer.0.attention.self.query (modeling_bert.py:177)
  - bert.encoder.layer.0.attention.self.key (modeling_bert.py:178)
  - bert.encoder.layer.0.attention.self.value (modeling_bert.py:179)
  - bert.encoder.layer.0.attention.output.dense (modeling_bert.py:291)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-28.1, 4.71], mean: -0.0236, scale: 0.674}
  - {dtype: bfloat16, shape: [768, 768], grad: true, range: [-1.06, 0.832], mean: 4.86e-05, scale: 0.0389}
  - {dtype: bfloat16, shape: [768], grad: true, range: [-1.04, 2.29], mean: 0.000947, scale: 0.0966}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.nn.functional.scaled_dot_product_attention
  count: 12
  where:
  - bert.encoder.layer.0.attention.self (sdpa_attention.py:183)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 12, 128, 64], strides: [98304, 64, 768, 1], grad: true, range: [-10.6, 9.75], mean: -0.0129, scale: 1.33}
  - {dtype: bfloat16, shape: [2, 12, 128, 64], strides: [98304, 64, 768, 1], grad: true, range: [-8.31, 9.0], mean: 0.0111, scale: 1.31}
  - {dtype: bfloat16, shape: [2, 12, 128, 64], strides: [98304, 64, 768, 1], grad: true, range: [-5.0, 4.96], mean: 0.000728, scale: 0.657}
  kwargs:
    attn_mask: {dtype: bool, shape: [2, 1, 128, 128], mean: 0.875}
    dropout_p: 0.1
    scale: 0.125
    is_causal: false
  results: [{dtype: bfloat16, shape: [2, 12, 128, 64]}]
- call: torch.Tensor.contiguous
  count: 12
  where:
  - bert.encoder.layer.0.attention.self (sdpa_attention.py:196)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 12, 64], strides: [98304, 64, 8192, 1], grad: true, range: [-3.14, 3.43], mean: 0.00307, scale: 0.33}
  results: [{dtype: bfloat16, shape: [2, 128, 12, 64]}]
- call: torch.nn.functional.linear
  count: 12
  where:
  - bert.encoder.layer.0.intermediate.dense (modeling_bert.py:337)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-102.0, 19.7], mean: -0.0404, scale: 1.22}
  - {dtype: bfloat16, shape: [3072, 768], grad: true, range: [-1.64, 1.63], mean: 0.000167, scale: 0.0396}
  - {dtype: bfloat16, shape: [3072], grad: true, range: [-0.472, 0.718], mean: -0.0977, scale: 0.0595}
  results: [{dtype: bfloat16, shape: [2, 128, 3072]}]
- call: torch.nn.functional.gelu
  count: 12
  where:
  - bert.encoder.layer.0.intermediate.intermediate_act_fn (activations.py:89)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 3072], grad: true, range: [-60.7, 118.0], mean: -1.88, scale: 1.17}
  results: [{dtype: bfloat16, shape: [2, 128, 3072]}]
- call: torch.nn.functional.linear
  count: 12
  where:
  - bert.encoder.layer.0.output.dense (modeling_bert.py:350)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 3072], grad: true, range: [-0.169, 118.0], mean: -0.0418, scale: 0.186}
  - {dtype: bfloat16, shape: [768, 3072], grad: true, range: [-6.81, 2.5], mean: -2.47e-05, scale: 0.0378}
  - {dtype: bfloat16, shape: [768], grad: true, range: [-1.16, 0.433], mean: -0.000861, scale: 0.0742}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.nn.functional.gelu
  count: 1
  where:
  - cls.predictions.transform.transform_act_fn (activations.py:89)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-7.31, 29.8], mean: 0.851, scale: 1.1}
  results: [{dtype: bfloat16, shape: [2, 128, 768]}]
- call: torch.nn.functional.linear
  count: 1
  where:
  - cls.predictions.decoder (modeling_bert.py:499)
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 128, 768], grad: true, range: [-5.56, 14.5], mean: 0.114, scale: 1.8}
  - {dtype: bfloat16, shape: [30522, 768], grad: true, range: [-0.949, 0.871], mean: -0.0278, scale: 0.0432}
  - {dtype: bfloat16, shape: [30522], grad: true, range: [-4.5, 2.48], mean: -0.225, scale: 0.183}
  results: [{dtype: bfloat16, shape: [2, 128, 30522]}]
- call: torch.nn.functional.cross_entropy
  count: 1
  where:
  - BertForMaskedLM (modeling_bert.py:977)
  backward: true
  args:
  - {dtype: bfloat16, shape: [256, 30522], grad: true, range: [-23.3, 23.1], mean: -5.2, scale: 2.93}
  - {dtype: int64, shape: [256], range: [1008, 24504], mean: 3150.0, scale: 5060.0, fill: -100, fill_share: 0.875}
  kwargs: {weight: null, size_average: null, ignore_index: -100, reduce: null, reduction: mean, label_smoothing: 0.0}
  results: [{dtype: bfloat16, shape: []}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.zeros_like
  count: 226
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.zeros_like
  count: 98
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
  - {dtype: bfloat16, shape: [30522]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.add_
  count: 202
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
  - {dtype: bfloat16, shape: [30522, 768], range: [-0.949, 0.871], mean: -0.0278, scale: 0.0432}
  - 0.999999
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [30522, 768], range: [-0.562, 0.447], mean: 3.12e-05, scale: 0.00296}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [30522, 768], range: [-0.562, 0.447], mean: 3.12e-05, scale: 0.00296}
  - {dtype: bfloat16, shape: [30522, 768], range: [-0.562, 0.447], mean: 3.12e-05, scale: 0.00296}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768], range: [0.0, 0.000316], mean: 8.81e-09, scale: 5.21e-07}
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768], range: [0.0, 0.0178], mean: 2.91e-06, scale: 9.38e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768], range: [0.0, 0.562], mean: 9.19e-05, scale: 0.00296}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522, 768], range: [-0.949, 0.871], mean: -0.0278, scale: 0.0432}
  - {dtype: bfloat16, shape: [30522, 768], range: [-0.0561, 0.0446], mean: 3.12e-06, scale: 0.000296}
  - {dtype: bfloat16, shape: [30522, 768], range: [1.01e-08, 0.562], mean: 9.19e-05, scale: 0.00296}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [30522, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [-0.949, 0.726], mean: -0.00012, scale: 0.0158}
  - 0.999999
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 768], range: [-0.259, 0.238], mean: -0.000126, scale: 0.0102}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 768], range: [-0.259, 0.238], mean: -0.000126, scale: 0.0102}
  - {dtype: bfloat16, shape: [512, 768], range: [-0.259, 0.238], mean: -0.000126, scale: 0.0102}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [0.0, 6.77e-05], mean: 1.04e-07, scale: 8.05e-07}
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [0.0, 0.00823], mean: 9.83e-05, scale: 0.000307}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [0.0, 0.259], mean: 0.00311, scale: 0.00972}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 768], range: [-0.949, 0.726], mean: -0.00012, scale: 0.0158}
  - {dtype: bfloat16, shape: [512, 768], range: [-0.026, 0.0238], mean: -1.26e-05, scale: 0.00102}
  - {dtype: bfloat16, shape: [512, 768], range: [1.01e-08, 0.259], mean: 0.00311, scale: 0.00972}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [512, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [-0.695, 0.296], mean: -0.000919, scale: 0.0335}
  - 0.999999
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2, 768], range: [-1.15, 1.64], mean: -5.35e-05, scale: 0.294}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2, 768], range: [-1.15, 1.64], mean: -5.35e-05, scale: 0.294}
  - {dtype: bfloat16, shape: [2, 768], range: [-1.15, 1.64], mean: -5.35e-05, scale: 0.294}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [0.0, 0.00271], mean: 8.65e-05, scale: 0.000189}
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [0.0, 0.052], mean: 0.00524, scale: 0.00768}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [0.0, 1.64], mean: 0.166, scale: 0.242}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2, 768], range: [-0.695, 0.296], mean: -0.000919, scale: 0.0335}
  - {dtype: bfloat16, shape: [2, 768], range: [-0.115, 0.165], mean: -6.42e-06, scale: 0.0294}
  - {dtype: bfloat16, shape: [2, 768], range: [1.01e-08, 1.64], mean: 0.166, scale: 0.242}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [2, 768]}]
- call: torch.Tensor.mul_
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [-4.21, 0.984], mean: 0.411, scale: 0.467}
  - 0.999999
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.lerp_
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768], range: [-0.941, 0.71], mean: 9.18e-05, scale: 0.029}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.mul_
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.addcmul_
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768], range: [-0.941, 0.71], mean: 9.18e-05, scale: 0.029}
  - {dtype: bfloat16, shape: [768], range: [-0.941, 0.71], mean: 9.18e-05, scale: 0.029}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.sqrt
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.000885], mean: 8.41e-07, scale: 1.85e-05}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.div
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.0297], mean: 0.000432, scale: 0.000809}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.add_
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [0.0, 0.941], mean: 0.0137, scale: 0.0256}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.addcdiv_
  count: 113
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768], range: [-4.21, 0.984], mean: 0.411, scale: 0.467}
  - {dtype: bfloat16, shape: [768], range: [-0.0942, 0.0712], mean: 9.21e-06, scale: 0.0029}
  - {dtype: bfloat16, shape: [768], range: [1.01e-08, 0.941], mean: 0.0137, scale: 0.0256}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [768]}]
- call: torch.Tensor.mul_
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [-0.71, 0.832], mean: 8.43e-05, scale: 0.0385}
  - 0.999999
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.lerp_
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.05, 0.104], mean: -4.42e-06, scale: 0.00248}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.mul_
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.addcmul_
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.05, 0.104], mean: -4.42e-06, scale: 0.00248}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.05, 0.104], mean: -4.42e-06, scale: 0.00248}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.sqrt
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [2.57e-23, 1.07e-05], mean: 6.19e-09, scale: 2.53e-08}
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.div
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [5.06e-12, 0.00328], mean: 4.84e-05, scale: 6.2e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.add_
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [1.61e-10, 0.103], mean: 0.00153, scale: 0.00196}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.addcdiv_
  count: 49
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 768], range: [-0.71, 0.832], mean: 8.43e-05, scale: 0.0385}
  - {dtype: bfloat16, shape: [768, 768], range: [-0.005, 0.0103], mean: -4.45e-07, scale: 0.000248}
  - {dtype: bfloat16, shape: [768, 768], range: [1.02e-08, 0.103], mean: 0.00153, scale: 0.00196}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [768, 768]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.318, 0.507], mean: 0.000114, scale: 0.0382}
  - 0.999999
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.lerp_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.945, 2.1], mean: 4.75e-05, scale: 0.00378}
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
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.945, 2.1], mean: 4.75e-05, scale: 0.00378}
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.945, 2.1], mean: 4.75e-05, scale: 0.00378}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.sqrt
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [3.08e-24, 0.00445], mean: 1.43e-08, scale: 6.01e-07}
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.div
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [1.76e-12, 0.0668], mean: 4.45e-05, scale: 0.000111}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.add_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [5.55e-11, 2.1], mean: 0.00141, scale: 0.00351}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.addcdiv_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.318, 0.507], mean: 0.000114, scale: 0.0382}
  - {dtype: bfloat16, shape: [3072, 768], range: [-0.0947, 0.21], mean: 4.75e-06, scale: 0.000378}
  - {dtype: bfloat16, shape: [3072, 768], range: [1.01e-08, 2.1], mean: 0.00141, scale: 0.00351}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [3072, 768]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [-0.472, 0.667], mean: -0.101, scale: 0.0582}
  - 0.999999
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.lerp_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [3072], range: [-0.104, 0.0478], mean: 6.03e-06, scale: 0.00357}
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
  - {dtype: bfloat16, shape: [3072], range: [-0.104, 0.0478], mean: 6.03e-06, scale: 0.00357}
  - {dtype: bfloat16, shape: [3072], range: [-0.104, 0.0478], mean: 6.03e-06, scale: 0.00357}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.sqrt
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [6.92e-19, 1.09e-05], mean: 1.27e-08, scale: 1.36e-07}
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.div
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [8.34e-10, 0.00329], mean: 5.77e-05, scale: 9.7e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.add_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [2.64e-08, 0.104], mean: 0.00182, scale: 0.00306}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.addcdiv_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [3072], range: [-0.472, 0.667], mean: -0.101, scale: 0.0582}
  - {dtype: bfloat16, shape: [3072], range: [-0.0104, 0.00479], mean: 6.0e-07, scale: 0.000357}
  - {dtype: bfloat16, shape: [3072], range: [3.64e-08, 0.104], mean: 0.00182, scale: 0.00306}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [3072]}]
- call: torch.Tensor.mul_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [-3.56, 1.19], mean: -0.000104, scale: 0.0368}
  - 0.999999
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.lerp_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.0756, 0.0825], mean: 1.39e-05, scale: 0.00217}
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
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.0756, 0.0825], mean: 1.39e-05, scale: 0.00217}
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.0756, 0.0825], mean: 1.39e-05, scale: 0.00217}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.sqrt
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [3.48e-29, 6.79e-06], mean: 4.73e-09, scale: 2.98e-08}
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.div
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [5.89e-15, 0.0026], mean: 3.84e-05, scale: 5.7e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.add_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [1.87e-13, 0.0825], mean: 0.00121, scale: 0.0018}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.addcdiv_
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [768, 3072], range: [-3.56, 1.19], mean: -0.000104, scale: 0.0368}
  - {dtype: bfloat16, shape: [768, 3072], range: [-0.00756, 0.00823], mean: 1.39e-06, scale: 0.000217}
  - {dtype: bfloat16, shape: [768, 3072], range: [1.01e-08, 0.0825], mean: 0.00121, scale: 0.0018}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [768, 3072]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [-4.5, 2.48], mean: -0.225, scale: 0.183}
  - 0.999999
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [30522], range: [-0.134, 0.0468], mean: 2.21e-06, scale: 0.000806}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [30522], range: [-0.134, 0.0468], mean: 2.21e-06, scale: 0.000806}
  - {dtype: bfloat16, shape: [30522], range: [-0.134, 0.0468], mean: 2.21e-06, scale: 0.000806}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [4.03e-21, 1.81e-05], mean: 6.5e-10, scale: 2.9e-08}
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [6.33e-11, 0.00424], mean: 9.8e-07, scale: 2.54e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [2.0e-09, 0.133], mean: 3.1e-05, scale: 0.000805}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [30522]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [30522], range: [-4.5, 2.48], mean: -0.225, scale: 0.183}
  - {dtype: bfloat16, shape: [30522], range: [-0.0134, 0.00469], mean: 2.22e-07, scale: 8.07e-05}
  - {dtype: bfloat16, shape: [30522], range: [1.2e-08, 0.133], mean: 3.1e-05, scale: 0.000805}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [30522]}]
