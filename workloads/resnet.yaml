# The distinct calls of a program, without its weights or data. Replay: opconform run --workload FILE
schema: 1
framework: torch
origin:
  model: microsoft/resnet-50
  credit: ResNet by Microsoft (He et al., 2016), under the Apache License 2.0, as implemented in transformers
  program: training_step.py
  version: 2.13.0+cpu
  device: cpu
complete: true
calls:
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.embedder.embedder.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 3, 224, 224], range: [-2.09, 2.59], mean: -0.0219, scale: 1.01}
  - {dtype: bfloat16, shape: [64, 3, 7, 7], grad: true, range: [-3.17, 3.18], mean: 0.00124, scale: 0.248}
  - null
  - [2, 2]
  - [3, 3]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 64, 112, 112]}]
- call: torch.Tensor.add_
  count: 53
  where:
  - resnet.embedder.embedder.normalization (modeling_resnet.py:67)
  - resnet.encoder.stages.0.layers.0.layer.0.normalization (modeling_resnet.py:67)
  - resnet.encoder.stages.0.layers.0.shortcut.normalization (modeling_resnet.py:109)
  args:
  - {dtype: int64, shape: [], range: [375525, 375525]}
  - 1
  results: [{dtype: int64, shape: []}]
- call: torch.nn.functional.batch_norm
  count: 1
  where:
  - resnet.embedder.embedder.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 112, 112], grad: true, range: [-45.0, 44.7], mean: 0.0268, scale: 4.69}
  - {dtype: bfloat16, shape: [64], range: [-0.333, 0.478], mean: 0.00284, scale: 0.0984}
  - {dtype: bfloat16, shape: [64], range: [0.0699, 752.0], mean: 35.4, scale: 130.0}
  kwargs:
    weight: {dtype: bfloat16, shape: [64], grad: true, range: [-0.414, 11.7], mean: 1.26, scale: 1.79}
    bias: {dtype: bfloat16, shape: [64], grad: true, range: [-3.03, 31.3], mean: 3.08, scale: 5.27}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 64, 112, 112]}]
- call: torch.nn.functional.relu
  count: 1
  where:
  - resnet.embedder.embedder.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 112, 112], grad: true, range: [-11.2, 70.0], mean: 3.08, scale: 5.69}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 64, 112, 112]}]
- call: torch.nn.functional.max_pool2d
  count: 1
  where:
  - resnet.embedder.pooler (modeling_resnet.py:92)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 112, 112], grad: true, range: [0.0, 70.0], mean: 3.21, scale: 5.59}
  - 3
  kwargs: {stride: 2, padding: 1, dilation: 1, ceil_mode: false, return_indices: false}
  results: [{dtype: bfloat16, shape: [4, 64, 56, 56]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.0.layers.0.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 56, 56], grad: true, range: [0.0, 70.0], mean: 4.12, scale: 6.06}
  - {dtype: bfloat16, shape: [64, 64, 1, 1], grad: true, range: [-4.87, 1.79], mean: -0.0124, scale: 0.309}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 64, 56, 56]}]
- call: torch.nn.functional.batch_norm
  count: 6
  where:
  - resnet.encoder.stages.0.layers.0.layer.0.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 56, 56], grad: true, range: [-266.0, 134.0], mean: -1.21, scale: 10.6}
  - {dtype: bfloat16, shape: [64], range: [-59.2, 47.2], mean: -1.07, scale: 8.68}
  - {dtype: bfloat16, shape: [64], range: [0.0, 632.0], mean: 27.4, scale: 53.9}
  kwargs:
    weight: {dtype: bfloat16, shape: [64], grad: true, range: [-0.00341, 12.0], mean: 1.26, scale: 0.982}
    bias: {dtype: bfloat16, shape: [64], grad: true, range: [-11.5, 33.7], mean: 0.266, scale: 2.99}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 64, 56, 56]}]
- call: torch.nn.functional.relu
  count: 6
  where:
  - resnet.encoder.stages.0.layers.0.layer.0.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 56, 56], grad: true, range: [-39.7, 67.0], mean: 0.26, scale: 3.35}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 64, 56, 56]}]
- call: torch.nn.functional.conv2d
  count: 3
  where:
  - resnet.encoder.stages.0.layers.0.layer.1.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 56, 56], grad: true, range: [0.0, 34.7], mean: 0.628, scale: 1.65}
  - {dtype: bfloat16, shape: [64, 64, 3, 3], grad: true, range: [-2.34, 3.31], mean: -0.00318, scale: 0.229}
  - null
  - [1, 1]
  - [1, 1]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 64, 56, 56]}]
- call: torch.nn.functional.conv2d
  count: 4
  where:
  - resnet.encoder.stages.0.layers.0.layer.2.convolution (modeling_resnet.py:66)
  - resnet.encoder.stages.0.layers.0.shortcut.convolution (modeling_resnet.py:108)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 64, 56, 56], grad: true, range: [0.0, 70.0], mean: 2.17, scale: 4.32}
  - {dtype: bfloat16, shape: [256, 64, 1, 1], grad: true, range: [-2.54, 4.46], mean: -0.00562, scale: 0.229}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 256, 56, 56]}]
- call: torch.nn.functional.batch_norm
  count: 4
  where:
  - resnet.encoder.stages.0.layers.0.layer.2.normalization (modeling_resnet.py:67)
  - resnet.encoder.stages.0.layers.0.shortcut.normalization (modeling_resnet.py:109)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 56, 56], grad: true, range: [-94.5, 150.0], mean: -0.724, scale: 12.7}
  - {dtype: bfloat16, shape: [256], range: [-42.7, 76.0], mean: -0.64, scale: 11.4}
  - {dtype: bfloat16, shape: [256], range: [0.0, 732.0], mean: 28.9, scale: 60.2}
  kwargs:
    weight: {dtype: bfloat16, shape: [256], grad: true, range: [-3.48, 5.06], mean: 0.571, scale: 1.55}
    bias: {dtype: bfloat16, shape: [256], grad: true, range: [-5.87, 3.18], mean: -0.21, scale: 0.822}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 256, 56, 56]}]
- call: torch.Tensor.add_
  count: 3
  where:
  - resnet.encoder.stages.0.layers.0 (modeling_resnet.py:176)
  - resnet.encoder.stages.0.layers.1 (modeling_resnet.py:176)
  - resnet.encoder.stages.0.layers.2 (modeling_resnet.py:176)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 56, 56], grad: true, range: [-56.2, 20.3], mean: -0.22, scale: 1.56}
  - {dtype: bfloat16, shape: [4, 256, 56, 56], grad: true, range: [-28.5, 20.3], mean: 0.313, scale: 1.68}
  results: [{dtype: bfloat16, shape: [4, 256, 56, 56]}]
- call: torch.nn.functional.relu
  count: 3
  where:
  - resnet.encoder.stages.0.layers.0.activation (modeling_resnet.py:177)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 56, 56], grad: true, range: [-56.2, 20.3], mean: 0.0928, scale: 1.74}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 256, 56, 56]}]
- call: torch.nn.functional.conv2d
  count: 2
  where:
  - resnet.encoder.stages.0.layers.1.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 56, 56], grad: true, range: [0.0, 20.3], mean: 0.554, scale: 0.998}
  - {dtype: bfloat16, shape: [64, 256, 1, 1], grad: true, range: [-2.1, 2.1], mean: -0.00993, scale: 0.249}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 64, 56, 56]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.1.layers.0.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 56, 56], grad: true, range: [0.0, 18.8], mean: 0.759, scale: 1.1}
  - {dtype: bfloat16, shape: [128, 256, 1, 1], grad: true, range: [-2.56, 2.06], mean: -0.0293, scale: 0.279}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 128, 56, 56]}]
- call: torch.nn.functional.batch_norm
  count: 1
  where:
  - resnet.encoder.stages.1.layers.0.layer.0.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 128, 56, 56], grad: true, range: [-92.0, 39.7], mean: -4.14, scale: 5.65}
  - {dtype: bfloat16, shape: [128], range: [-15.5, 8.87], mean: -3.95, scale: 3.52}
  - {dtype: bfloat16, shape: [128], range: [4.38, 25.2], mean: 15.2, scale: 4.9}
  kwargs:
    weight: {dtype: bfloat16, shape: [128], grad: true, range: [0.93, 2.98], mean: 2.11, scale: 0.418}
    bias: {dtype: bfloat16, shape: [128], grad: true, range: [-4.25, 1.53], mean: -1.01, scale: 1.03}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 128, 56, 56]}]
- call: torch.nn.functional.relu
  count: 1
  where:
  - resnet.encoder.stages.1.layers.0.layer.0.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 128, 56, 56], grad: true, range: [-39.2, 12.1], mean: -0.978, scale: 2.38}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 128, 56, 56]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.1.layers.0.layer.1.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 128, 56, 56], grad: true, range: [0.0, 12.1], mean: 0.485, scale: 0.932}
  - {dtype: bfloat16, shape: [128, 128, 3, 3], grad: true, range: [-2.09, 2.1], mean: -0.00583, scale: 0.238}
  - null
  - [2, 2]
  - [1, 1]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 128, 28, 28]}]
- call: torch.nn.functional.batch_norm
  count: 7
  where:
  - resnet.encoder.stages.1.layers.0.layer.1.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 128, 28, 28], grad: true, range: [-324.0, 140.0], mean: -5.42, scale: 15.1}
  - {dtype: bfloat16, shape: [128], range: [-54.5, 30.6], mean: -5.43, scale: 9.83}
  - {dtype: bfloat16, shape: [128], range: [30.2, 1270.0], mean: 143.0, scale: 104.0}
  kwargs:
    weight: {dtype: bfloat16, shape: [128], grad: true, range: [0.657, 5.71], mean: 1.71, scale: 0.583}
    bias: {dtype: bfloat16, shape: [128], grad: true, range: [-8.62, 11.6], mean: -0.311, scale: 2.07}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 128, 28, 28]}]
- call: torch.nn.functional.relu
  count: 7
  where:
  - resnet.encoder.stages.1.layers.0.layer.1.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 128, 28, 28], grad: true, range: [-74.0, 56.2], mean: -0.304, scale: 2.73}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 128, 28, 28]}]
- call: torch.nn.functional.conv2d
  count: 4
  where:
  - resnet.encoder.stages.1.layers.0.layer.2.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 128, 28, 28], grad: true, range: [0.0, 21.2], mean: 1.11, scale: 1.96}
  - {dtype: bfloat16, shape: [512, 128, 1, 1], grad: true, range: [-3.54, 3.59], mean: 0.00115, scale: 0.238}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 512, 28, 28]}]
- call: torch.nn.functional.batch_norm
  count: 5
  where:
  - resnet.encoder.stages.1.layers.0.layer.2.normalization (modeling_resnet.py:67)
  - resnet.encoder.stages.1.layers.0.shortcut.normalization (modeling_resnet.py:109)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 28, 28], grad: true, range: [-93.0, 69.5], mean: -0.494, scale: 6.64}
  - {dtype: bfloat16, shape: [512], range: [-27.2, 36.5], mean: -0.487, scale: 5.85}
  - {dtype: bfloat16, shape: [512], range: [0.0, 180.0], mean: 10.6, scale: 9.67}
  kwargs:
    weight: {dtype: bfloat16, shape: [512], grad: true, range: [-6.15, 7.5], mean: 0.325, scale: 1.83}
    bias: {dtype: bfloat16, shape: [512], grad: true, range: [-13.1, 11.5], mean: -0.645, scale: 1.73}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 512, 28, 28]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.1.layers.0.shortcut.convolution (modeling_resnet.py:108)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 56, 56], grad: true, range: [0.0, 18.8], mean: 0.759, scale: 1.1}
  - {dtype: bfloat16, shape: [512, 256, 1, 1], grad: true, range: [-3.68, 4.06], mean: -0.0142, scale: 0.243}
  - null
  - [2, 2]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 512, 28, 28]}]
- call: torch.Tensor.add_
  count: 4
  where:
  - resnet.encoder.stages.1.layers.0 (modeling_resnet.py:176)
  - resnet.encoder.stages.1.layers.1 (modeling_resnet.py:176)
  - resnet.encoder.stages.1.layers.2 (modeling_resnet.py:176)
  - resnet.encoder.stages.1.layers.3 (modeling_resnet.py:176)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 28, 28], grad: true, range: [-77.5, 57.2], mean: -0.954, scale: 2.33}
  - {dtype: bfloat16, shape: [4, 512, 28, 28], grad: true, range: [-68.5, 73.5], mean: 1.14, scale: 2.33}
  results: [{dtype: bfloat16, shape: [4, 512, 28, 28]}]
- call: torch.nn.functional.relu
  count: 4
  where:
  - resnet.encoder.stages.1.layers.0.activation (modeling_resnet.py:177)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 28, 28], grad: true, range: [-77.5, 110.0], mean: 0.189, scale: 3.52}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 512, 28, 28]}]
- call: torch.nn.functional.conv2d
  count: 3
  where:
  - resnet.encoder.stages.1.layers.1.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 28, 28], grad: true, range: [0.0, 73.5], mean: 1.33, scale: 2.08}
  - {dtype: bfloat16, shape: [128, 512, 1, 1], grad: true, range: [-3.28, 3.42], mean: -0.015, scale: 0.25}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 128, 28, 28]}]
- call: torch.nn.functional.conv2d
  count: 3
  where:
  - resnet.encoder.stages.1.layers.1.layer.1.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 128, 28, 28], grad: true, range: [0.0, 56.2], mean: 0.466, scale: 0.952}
  - {dtype: bfloat16, shape: [128, 128, 3, 3], grad: true, range: [-2.85, 2.32], mean: -0.00945, scale: 0.236}
  - null
  - [1, 1]
  - [1, 1]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 128, 28, 28]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.2.layers.0.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 28, 28], grad: true, range: [0.0, 110.0], mean: 1.4, scale: 2.25}
  - {dtype: bfloat16, shape: [256, 512, 1, 1], grad: true, range: [-3.1, 2.31], mean: -0.0126, scale: 0.256}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 256, 28, 28]}]
- call: torch.nn.functional.batch_norm
  count: 1
  where:
  - resnet.encoder.stages.2.layers.0.layer.0.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 28, 28], grad: true, range: [-352.0, 229.0], mean: -4.71, scale: 16.8}
  - {dtype: bfloat16, shape: [256], range: [-36.5, 21.3], mean: -5.2, scale: 10.2}
  - {dtype: bfloat16, shape: [256], range: [81.5, 346.0], mean: 186.0, scale: 50.2}
  kwargs:
    weight: {dtype: bfloat16, shape: [256], grad: true, range: [1.33, 3.46], mean: 2.02, scale: 0.366}
    bias: {dtype: bfloat16, shape: [256], grad: true, range: [-5.9, 2.23], mean: -1.5, scale: 1.13}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 256, 28, 28]}]
- call: torch.nn.functional.relu
  count: 1
  where:
  - resnet.encoder.stages.2.layers.0.layer.0.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 28, 28], grad: true, range: [-80.5, 36.7], mean: -1.5, scale: 2.34}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 256, 28, 28]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.2.layers.0.layer.1.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 28, 28], grad: true, range: [0.0, 36.7], mean: 0.324, scale: 0.77}
  - {dtype: bfloat16, shape: [256, 256, 3, 3], grad: true, range: [-2.92, 2.7], mean: -0.000707, scale: 0.218}
  - null
  - [2, 2]
  - [1, 1]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 256, 14, 14]}]
- call: torch.nn.functional.batch_norm
  count: 11
  where:
  - resnet.encoder.stages.2.layers.0.layer.1.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 14, 14], grad: true, range: [-346.0, 166.0], mean: -7.24, scale: 15.9}
  - {dtype: bfloat16, shape: [256], range: [-97.5, 50.2], mean: -8.02, scale: 10.6}
  - {dtype: bfloat16, shape: [256], range: [49.8, 2890.0], mean: 231.0, scale: 144.0}
  kwargs:
    weight: {dtype: bfloat16, shape: [256], grad: true, range: [0.723, 6.21], mean: 1.89, scale: 0.566}
    bias: {dtype: bfloat16, shape: [256], grad: true, range: [-9.25, 7.75], mean: -0.836, scale: 1.82}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 256, 14, 14]}]
- call: torch.nn.functional.relu
  count: 11
  where:
  - resnet.encoder.stages.2.layers.0.layer.1.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 14, 14], grad: true, range: [-75.5, 37.7], mean: -0.836, scale: 2.69}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 256, 14, 14]}]
- call: torch.nn.functional.conv2d
  count: 6
  where:
  - resnet.encoder.stages.2.layers.0.layer.2.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 14, 14], grad: true, range: [0.0, 29.0], mean: 0.856, scale: 1.44}
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], grad: true, range: [-3.85, 3.46], mean: 0.000411, scale: 0.228}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 1024, 14, 14]}]
- call: torch.nn.functional.batch_norm
  count: 7
  where:
  - resnet.encoder.stages.2.layers.0.layer.2.normalization (modeling_resnet.py:67)
  - resnet.encoder.stages.2.layers.0.shortcut.normalization (modeling_resnet.py:109)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 1024, 14, 14], grad: true, range: [-142.0, 130.0], mean: -1.01, scale: 8.54}
  - {dtype: bfloat16, shape: [1024], range: [-41.0, 55.5], mean: -0.957, scale: 6.85}
  - {dtype: bfloat16, shape: [1024], range: [0.0, 1680.0], mean: 32.7, scale: 60.2}
  kwargs:
    weight: {dtype: bfloat16, shape: [1024], grad: true, range: [-7.43, 8.43], mean: 0.249, scale: 1.81}
    bias: {dtype: bfloat16, shape: [1024], grad: true, range: [-17.0, 8.25], mean: -1.14, scale: 1.74}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 1024, 14, 14]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.2.layers.0.shortcut.convolution (modeling_resnet.py:108)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 28, 28], grad: true, range: [0.0, 110.0], mean: 1.4, scale: 2.25}
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], grad: true, range: [-6.78, 5.31], mean: -0.00771, scale: 0.221}
  - null
  - [2, 2]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 1024, 14, 14]}]
- call: torch.Tensor.add_
  count: 6
  where:
  - resnet.encoder.stages.2.layers.0 (modeling_resnet.py:176)
  - resnet.encoder.stages.2.layers.1 (modeling_resnet.py:176)
  - resnet.encoder.stages.2.layers.2 (modeling_resnet.py:176)
  - resnet.encoder.stages.2.layers.3 (modeling_resnet.py:176)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 1024, 14, 14], grad: true, range: [-109.0, 57.2], mean: -1.36, scale: 2.46}
  - {dtype: bfloat16, shape: [4, 1024, 14, 14], grad: true, range: [-68.0, 80.5], mean: 0.692, scale: 1.72}
  results: [{dtype: bfloat16, shape: [4, 1024, 14, 14]}]
- call: torch.nn.functional.relu
  count: 6
  where:
  - resnet.encoder.stages.2.layers.0.activation (modeling_resnet.py:177)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 1024, 14, 14], grad: true, range: [-109.0, 74.0], mean: -0.667, scale: 3.19}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 1024, 14, 14]}]
- call: torch.nn.functional.conv2d
  count: 5
  where:
  - resnet.encoder.stages.2.layers.1.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 1024, 14, 14], grad: true, range: [0.0, 74.0], mean: 0.792, scale: 1.5}
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], grad: true, range: [-4.5, 4.93], mean: -0.012, scale: 0.224}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 256, 14, 14]}]
- call: torch.nn.functional.conv2d
  count: 5
  where:
  - resnet.encoder.stages.2.layers.1.layer.1.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 256, 14, 14], grad: true, range: [0.0, 37.7], mean: 0.397, scale: 0.883}
  - {dtype: bfloat16, shape: [256, 256, 3, 3], grad: true, range: [-4.4, 2.54], mean: -0.00961, scale: 0.212}
  - null
  - [1, 1]
  - [1, 1]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 256, 14, 14]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.3.layers.0.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 1024, 14, 14], grad: true, range: [0.0, 60.0], mean: 0.806, scale: 1.57}
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], grad: true, range: [-4.31, 3.03], mean: -0.0129, scale: 0.234}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 512, 14, 14]}]
- call: torch.nn.functional.batch_norm
  count: 1
  where:
  - resnet.encoder.stages.3.layers.0.layer.0.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 14, 14], grad: true, range: [-414.0, 170.0], mean: -14.0, scale: 14.6}
  - {dtype: bfloat16, shape: [512], range: [-34.7, 36.2], mean: -15.8, scale: 8.11}
  - {dtype: bfloat16, shape: [512], range: [69.0, 604.0], mean: 253.0, scale: 58.2}
  kwargs:
    weight: {dtype: bfloat16, shape: [512], grad: true, range: [0.786, 3.65], mean: 1.77, scale: 0.351}
    bias: {dtype: bfloat16, shape: [512], grad: true, range: [-5.93, 1.75], mean: -2.06, scale: 1.03}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 512, 14, 14]}]
- call: torch.nn.functional.relu
  count: 1
  where:
  - resnet.encoder.stages.3.layers.0.layer.0.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 14, 14], grad: true, range: [-80.0, 33.0], mean: -2.08, scale: 2.07}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 512, 14, 14]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.3.layers.0.layer.1.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 14, 14], grad: true, range: [0.0, 33.0], mean: 0.14, scale: 0.465}
  - {dtype: bfloat16, shape: [512, 512, 3, 3], grad: true, range: [-4.53, 3.29], mean: -0.00904, scale: 0.195}
  - null
  - [2, 2]
  - [1, 1]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 512, 7, 7]}]
- call: torch.nn.functional.batch_norm
  count: 5
  where:
  - resnet.encoder.stages.3.layers.0.layer.1.normalization (modeling_resnet.py:67)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 7, 7], grad: true, range: [-312.0, 116.0], mean: -6.41, scale: 10.6}
  - {dtype: bfloat16, shape: [512], range: [-63.5, 47.5], mean: -6.74, scale: 6.08}
  - {dtype: bfloat16, shape: [512], range: [13.3, 1600.0], mean: 131.0, scale: 137.0}
  kwargs:
    weight: {dtype: bfloat16, shape: [512], grad: true, range: [0.54, 7.65], mean: 1.9, scale: 0.67}
    bias: {dtype: bfloat16, shape: [512], grad: true, range: [-10.6, 10.0], mean: -1.24, scale: 1.3}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 512, 7, 7]}]
- call: torch.nn.functional.relu
  count: 5
  where:
  - resnet.encoder.stages.3.layers.0.layer.1.activation (modeling_resnet.py:68)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 7, 7], grad: true, range: [-74.0, 73.0], mean: -1.25, scale: 2.38}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 512, 7, 7]}]
- call: torch.nn.functional.conv2d
  count: 3
  where:
  - resnet.encoder.stages.3.layers.0.layer.2.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 7, 7], grad: true, range: [0.0, 27.8], mean: 0.386, scale: 0.934}
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], grad: true, range: [-4.59, 3.64], mean: 0.00165, scale: 0.215}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 2048, 7, 7]}]
- call: torch.nn.functional.batch_norm
  count: 4
  where:
  - resnet.encoder.stages.3.layers.0.layer.2.normalization (modeling_resnet.py:67)
  - resnet.encoder.stages.3.layers.0.shortcut.normalization (modeling_resnet.py:109)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 2048, 7, 7], grad: true, range: [-98.5, 106.0], mean: -3.16, scale: 10.3}
  - {dtype: bfloat16, shape: [2048], range: [-35.0, 45.5], mean: -3.59, scale: 9.01}
  - {dtype: bfloat16, shape: [2048], range: [0.0, 900.0], mean: 49.5, scale: 69.5}
  kwargs:
    weight: {dtype: bfloat16, shape: [2048], grad: true, range: [-3.96, 4.65], mean: 0.383, scale: 1.29}
    bias: {dtype: bfloat16, shape: [2048], grad: true, range: [-8.87, 3.0], mean: -1.74, scale: 0.861}
    training: true
    momentum: 0.1
    eps: 1.0e-05
  results: [{dtype: bfloat16, shape: [4, 2048, 7, 7]}]
- call: torch.nn.functional.conv2d
  count: 1
  where:
  - resnet.encoder.stages.3.layers.0.shortcut.convolution (modeling_resnet.py:108)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 1024, 14, 14], grad: true, range: [0.0, 60.0], mean: 0.806, scale: 1.57}
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], grad: true, range: [-4.37, 3.1], mean: -0.019, scale: 0.208}
  - null
  - [2, 2]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 2048, 7, 7]}]
- call: torch.Tensor.add_
  count: 3
  where:
  - resnet.encoder.stages.3.layers.0 (modeling_resnet.py:176)
  - resnet.encoder.stages.3.layers.1 (modeling_resnet.py:176)
  - resnet.encoder.stages.3.layers.2 (modeling_resnet.py:176)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 2048, 7, 7], grad: true, range: [-39.5, 24.0], mean: -1.72, scale: 1.52}
  - {dtype: bfloat16, shape: [4, 2048, 7, 7], grad: true, range: [-18.6, 32.5], mean: -0.559, scale: 1.41}
  results: [{dtype: bfloat16, shape: [4, 2048, 7, 7]}]
- call: torch.nn.functional.relu
  count: 3
  where:
  - resnet.encoder.stages.3.layers.0.activation (modeling_resnet.py:177)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 2048, 7, 7], grad: true, range: [-39.5, 32.5], mean: -2.28, scale: 2.36}
  kwargs: {inplace: false}
  results: [{dtype: bfloat16, shape: [4, 2048, 7, 7]}]
- call: torch.nn.functional.conv2d
  count: 2
  where:
  - resnet.encoder.stages.3.layers.1.layer.0.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 2048, 7, 7], grad: true, range: [0.0, 32.5], mean: 0.0724, scale: 0.359}
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], grad: true, range: [-3.09, 3.98], mean: -0.0257, scale: 0.196}
  - null
  - [1, 1]
  - [0, 0]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 512, 7, 7]}]
- call: torch.nn.functional.conv2d
  count: 2
  where:
  - resnet.encoder.stages.3.layers.1.layer.1.convolution (modeling_resnet.py:66)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 512, 7, 7], grad: true, range: [0.0, 73.0], mean: 0.263, scale: 0.755}
  - {dtype: bfloat16, shape: [512, 512, 3, 3], grad: true, range: [-3.28, 2.43], mean: -0.0185, scale: 0.177}
  - null
  - [1, 1]
  - [1, 1]
  - [1, 1]
  - 1
  results: [{dtype: bfloat16, shape: [4, 512, 7, 7]}]
- call: torch.nn.functional.adaptive_avg_pool2d
  count: 1
  where:
  - resnet.pooler (modeling_resnet.py:321)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 2048, 7, 7], grad: true, range: [0.0, 18.0], mean: 0.062, scale: 0.312}
  - [1, 1]
  results: [{dtype: bfloat16, shape: [4, 2048, 1, 1]}]
- call: torch.nn.functional.linear
  count: 1
  where:
  - classifier.1 (modeling_resnet.py:372)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 2048], grad: true, range: [0.0, 1.88], mean: 0.0616, scale: 0.0885}
  - {dtype: bfloat16, shape: [1000, 2048], grad: true, range: [-3.07, 4.71], mean: -0.0849, scale: 0.227}
  - {dtype: bfloat16, shape: [1000], grad: true, range: [-4.15, -2.29], mean: -3.42, scale: 0.226}
  results: [{dtype: bfloat16, shape: [4, 1000]}]
- call: torch.nn.functional.cross_entropy
  count: 1
  where:
  - ResNetForImageClassification (loss_utils.py:44)
  backward: true
  args:
  - {dtype: bfloat16, shape: [4, 1000], grad: true, range: [-13.9, -5.32], mean: -8.64, scale: 1.18}
  - {dtype: int64, shape: [4], range: [184, 834], mean: 497.0, scale: 258.0, pattern: distinct}
  kwargs: {weight: null, size_average: null, ignore_index: -100, reduce: null, reduction: mean, label_smoothing: 0.0}
  results: [{dtype: bfloat16, shape: []}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.zeros_like
  count: 28
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.zeros_like
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.zeros_like
  count: 64
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.zeros_like
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.zeros_like
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.zeros_like
  count: 44
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.zeros_like
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.zeros_like
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.zeros_like
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.zeros_like
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.zeros_like
  count: 28
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.zeros_like
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.zeros_like
  count: 12
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.zeros_like
  count: 10
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.zeros_like
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.zeros_like
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.zeros_like
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.zeros_like
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.zeros_like
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000]}
  kwargs: {memory_format: preserve_format}
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.add_
  count: 161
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
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [-3.17, 3.18], mean: 0.00124, scale: 0.248}
  - 0.999999
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [-7.78, 6.96], mean: -0.0206, scale: 1.45}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [-7.78, 6.96], mean: -0.0206, scale: 1.45}
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [-7.78, 6.96], mean: -0.0206, scale: 1.45}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [1.15e-12, 0.0605], mean: 0.00212, scale: 0.00468}
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [1.08e-06, 0.246], mean: 0.0318, scale: 0.0332}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [3.39e-05, 7.78], mean: 1.01, scale: 1.05}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [-3.17, 3.18], mean: 0.00124, scale: 0.248}
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [-0.777, 0.695], mean: -0.00206, scale: 0.145}
  - {dtype: bfloat16, shape: [64, 3, 7, 7], range: [3.39e-05, 7.78], mean: 1.01, scale: 1.05}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [64, 3, 7, 7]}]
- call: torch.Tensor.mul_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [-3.78, 31.3], mean: 1.33, scale: 3.55}
  - 0.999999
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.lerp_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64], range: [-4.03, 6.37], mean: 0.107, scale: 1.14}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.mul_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.addcmul_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64], range: [-4.03, 6.37], mean: 0.107, scale: 1.14}
  - {dtype: bfloat16, shape: [64], range: [-4.03, 6.37], mean: 0.107, scale: 1.14}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.sqrt
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [7.55e-11, 0.0405], mean: 0.00133, scale: 0.00401}
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.div
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [8.71e-06, 0.201], mean: 0.0203, scale: 0.0302}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.add_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [0.000275, 6.37], mean: 0.642, scale: 0.956}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.addcdiv_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64], range: [-3.78, 31.3], mean: 1.33, scale: 3.55}
  - {dtype: bfloat16, shape: [64], range: [-0.402, 0.636], mean: 0.0107, scale: 0.114}
  - {dtype: bfloat16, shape: [64], range: [0.000275, 6.37], mean: 0.642, scale: 0.956}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [64]}]
- call: torch.Tensor.mul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [-2.54, 4.46], mean: -0.00824, scale: 0.217}
  - 0.999999
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [-5.28, 16.8], mean: 0.00437, scale: 0.307}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.mul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [-5.28, 16.8], mean: 0.00437, scale: 0.307}
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [-5.28, 16.8], mean: 0.00437, scale: 0.307}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [0.0, 0.285], mean: 9.43e-05, scale: 0.00186}
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.div
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [0.0, 0.535], mean: 0.0035, scale: 0.00906}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.add_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [0.0, 16.8], mean: 0.11, scale: 0.286}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [-2.54, 4.46], mean: -0.00824, scale: 0.217}
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [-0.527, 1.68], mean: 0.000437, scale: 0.0307}
  - {dtype: bfloat16, shape: [256, 64, 1, 1], range: [1.01e-08, 16.8], mean: 0.11, scale: 0.286}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [256, 64, 1, 1]}]
- call: torch.Tensor.mul_
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [-5.21, 5.06], mean: 0.554, scale: 1.42}
  - 0.999999
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.lerp_
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256], range: [-4.18, 3.46], mean: -0.0215, scale: 0.495}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.mul_
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.addcmul_
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256], range: [-4.18, 3.46], mean: -0.0215, scale: 0.495}
  - {dtype: bfloat16, shape: [256], range: [-4.18, 3.46], mean: -0.0215, scale: 0.495}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.sqrt
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [0.0, 0.0175], mean: 0.000246, scale: 0.00103}
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.div
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [0.0, 0.132], mean: 0.00877, scale: 0.013}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.add_
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [0.0, 4.18], mean: 0.277, scale: 0.41}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.addcdiv_
  count: 32
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256], range: [-5.21, 5.06], mean: 0.554, scale: 1.42}
  - {dtype: bfloat16, shape: [256], range: [-0.417, 0.347], mean: -0.00215, scale: 0.0495}
  - {dtype: bfloat16, shape: [256], range: [1.01e-08, 4.18], mean: 0.277, scale: 0.41}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [256]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [-4.87, 1.79], mean: -0.0124, scale: 0.309}
  - 0.999999
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [-5.65, 3.37], mean: -0.0166, scale: 0.289}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [-5.65, 3.37], mean: -0.0166, scale: 0.289}
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [-5.65, 3.37], mean: -0.0166, scale: 0.289}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [0.0, 0.0319], mean: 8.39e-05, scale: 0.00073}
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [0.0, 0.178], mean: 0.00376, scale: 0.00835}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [0.0, 5.65], mean: 0.119, scale: 0.264}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [-4.87, 1.79], mean: -0.0124, scale: 0.309}
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [-0.566, 0.337], mean: -0.00166, scale: 0.0289}
  - {dtype: bfloat16, shape: [64, 64, 1, 1], range: [1.01e-08, 5.65], mean: 0.119, scale: 0.264}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [64, 64, 1, 1]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [-2.34, 3.31], mean: -0.0015, scale: 0.219}
  - 0.999999
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.lerp_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [-4.68, 3.21], mean: -0.00418, scale: 0.0946}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.addcmul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [-4.68, 3.21], mean: -0.00418, scale: 0.0946}
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [-4.68, 3.21], mean: -0.00418, scale: 0.0946}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.sqrt
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [0.0, 0.0219], mean: 8.98e-06, scale: 0.000172}
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.div
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [0.0, 0.148], mean: 0.00114, scale: 0.00277}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.add_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [0.0, 4.68], mean: 0.0359, scale: 0.0876}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.addcdiv_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [-2.34, 3.31], mean: -0.0015, scale: 0.219}
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [-0.468, 0.322], mean: -0.000418, scale: 0.00946}
  - {dtype: bfloat16, shape: [64, 64, 3, 3], range: [1.01e-08, 4.68], mean: 0.0359, scale: 0.0876}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [64, 64, 3, 3]}]
- call: torch.Tensor.mul_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [-2.1, 2.1], mean: -0.00993, scale: 0.249}
  - 0.999999
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [-1.89, 1.85], mean: -0.000469, scale: 0.118}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [-1.89, 1.85], mean: -0.000469, scale: 0.118}
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [-1.89, 1.85], mean: -0.000469, scale: 0.118}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [0.0, 0.0036], mean: 1.4e-05, scale: 6.49e-05}
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.div
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [0.0, 0.06], mean: 0.00222, scale: 0.003}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.add_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [0.0, 1.89], mean: 0.0701, scale: 0.095}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [-2.1, 2.1], mean: -0.00993, scale: 0.249}
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [-0.189, 0.185], mean: -4.69e-05, scale: 0.0118}
  - {dtype: bfloat16, shape: [64, 256, 1, 1], range: [1.01e-08, 1.89], mean: 0.0701, scale: 0.095}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [64, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [-3.68, 4.06], mean: -0.0142, scale: 0.243}
  - 0.999999
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [-0.558, 0.507], mean: 0.000428, scale: 0.034}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [-0.558, 0.507], mean: 0.000428, scale: 0.034}
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [-0.558, 0.507], mean: 0.000428, scale: 0.034}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [0.0, 0.000312], mean: 1.16e-06, scale: 4.68e-06}
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [0.0, 0.0177], mean: 0.000652, scale: 0.000858}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [0.0, 0.558], mean: 0.0206, scale: 0.0271}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [-3.68, 4.06], mean: -0.0142, scale: 0.243}
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [-0.0559, 0.0507], mean: 4.28e-05, scale: 0.0034}
  - {dtype: bfloat16, shape: [512, 256, 1, 1], range: [1.01e-08, 0.558], mean: 0.0206, scale: 0.0271}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [512, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [-6.46, 11.5], mean: 0.544, scale: 1.87}
  - 0.999999
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.lerp_
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512], range: [-0.421, 0.294], mean: -0.000648, scale: 0.0639}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.mul_
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.addcmul_
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512], range: [-0.421, 0.294], mean: -0.000648, scale: 0.0639}
  - {dtype: bfloat16, shape: [512], range: [-0.421, 0.294], mean: -0.000648, scale: 0.0639}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.sqrt
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [0.0, 0.000178], mean: 4.1e-06, scale: 9.38e-06}
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.div
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [0.0, 0.0133], mean: 0.00142, scale: 0.00143}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.add_
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [0.0, 0.421], mean: 0.045, scale: 0.0454}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.addcdiv_
  count: 22
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512], range: [-6.46, 11.5], mean: 0.544, scale: 1.87}
  - {dtype: bfloat16, shape: [512], range: [-0.0422, 0.0295], mean: -6.47e-05, scale: 0.00639}
  - {dtype: bfloat16, shape: [512], range: [1.01e-08, 0.421], mean: 0.045, scale: 0.0454}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [512]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [-2.56, 2.06], mean: -0.0293, scale: 0.279}
  - 0.999999
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [-0.703, 0.878], mean: -0.000645, scale: 0.0805}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [-0.703, 0.878], mean: -0.000645, scale: 0.0805}
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [-0.703, 0.878], mean: -0.000645, scale: 0.0805}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [0.0, 0.000774], mean: 6.48e-06, scale: 1.74e-05}
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [0.0, 0.0278], mean: 0.00175, scale: 0.00185}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [0.0, 0.878], mean: 0.0553, scale: 0.0584}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [-2.56, 2.06], mean: -0.0293, scale: 0.279}
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [-0.0703, 0.0878], mean: -6.46e-05, scale: 0.00805}
  - {dtype: bfloat16, shape: [128, 256, 1, 1], range: [1.01e-08, 0.878], mean: 0.0553, scale: 0.0584}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [128, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [-7.28, 5.34], mean: 0.225, scale: 1.87}
  - 0.999999
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.lerp_
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128], range: [-0.585, 0.945], mean: 0.00165, scale: 0.189}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.mul_
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.addcmul_
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128], range: [-0.585, 0.945], mean: 0.00165, scale: 0.189}
  - {dtype: bfloat16, shape: [128], range: [-0.585, 0.945], mean: 0.00165, scale: 0.189}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.sqrt
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [1.52e-11, 0.000892], mean: 3.58e-05, scale: 7.02e-05}
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.div
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [3.88e-06, 0.0299], mean: 0.00445, scale: 0.00399}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.add_
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [0.000123, 0.945], mean: 0.141, scale: 0.126}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.addcdiv_
  count: 16
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128], range: [-7.28, 5.34], mean: 0.225, scale: 1.87}
  - {dtype: bfloat16, shape: [128], range: [-0.0585, 0.0947], mean: 0.000165, scale: 0.0189}
  - {dtype: bfloat16, shape: [128], range: [0.000123, 0.945], mean: 0.141, scale: 0.126}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [128]}]
- call: torch.Tensor.mul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [-2.64, 2.26], mean: -0.00892, scale: 0.241}
  - 0.999999
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.lerp_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [-0.757, 1.01], mean: -0.000622, scale: 0.0327}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.mul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.addcmul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [-0.757, 1.01], mean: -0.000622, scale: 0.0327}
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [-0.757, 1.01], mean: -0.000622, scale: 0.0327}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.sqrt
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [5.78e-18, 0.00102], mean: 1.07e-06, scale: 6.55e-06}
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.div
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [2.41e-09, 0.0319], mean: 0.000645, scale: 0.000812}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.add_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [7.6e-08, 1.0], mean: 0.0204, scale: 0.0256}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.addcdiv_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [-2.64, 2.26], mean: -0.00892, scale: 0.241}
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [-0.0756, 0.101], mean: -6.22e-05, scale: 0.00327}
  - {dtype: bfloat16, shape: [128, 128, 3, 3], range: [8.57e-08, 1.0], mean: 0.0204, scale: 0.0256}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [128, 128, 3, 3]}]
- call: torch.Tensor.mul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [-3.54, 2.75], mean: 0.00136, scale: 0.242}
  - 0.999999
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [-0.863, 1.21], mean: 2.9e-05, scale: 0.047}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.mul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [-0.863, 1.21], mean: 2.9e-05, scale: 0.047}
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [-0.863, 1.21], mean: 2.9e-05, scale: 0.047}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [0.0, 0.00146], mean: 2.21e-06, scale: 1.29e-05}
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.div
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [0.0, 0.0383], mean: 0.000873, scale: 0.0012}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.add_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [0.0, 1.21], mean: 0.0276, scale: 0.038}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 4
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [-3.54, 2.75], mean: 0.00136, scale: 0.242}
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [-0.0864, 0.121], mean: 2.88e-06, scale: 0.0047}
  - {dtype: bfloat16, shape: [512, 128, 1, 1], range: [1.01e-08, 1.21], mean: 0.0276, scale: 0.038}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [512, 128, 1, 1]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [-2.71, 3.42], mean: -0.0147, scale: 0.25}
  - 0.999999
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [-0.453, 0.605], mean: 0.000259, scale: 0.0348}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [-0.453, 0.605], mean: 0.000259, scale: 0.0348}
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [-0.453, 0.605], mean: 0.000259, scale: 0.0348}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [0.0, 0.000366], mean: 1.22e-06, scale: 3.58e-06}
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.div
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [0.0, 0.0191], mean: 0.000748, scale: 0.00081}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.add_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [0.0, 0.605], mean: 0.0237, scale: 0.0256}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [-2.71, 3.42], mean: -0.0147, scale: 0.25}
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [-0.0454, 0.0605], mean: 2.59e-05, scale: 0.00348}
  - {dtype: bfloat16, shape: [128, 512, 1, 1], range: [1.01e-08, 0.605], mean: 0.0237, scale: 0.0256}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [128, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [-6.78, 5.31], mean: -0.00771, scale: 0.221}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [-0.19, 0.198], mean: -3.54e-05, scale: 0.00857}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [-0.19, 0.198], mean: -3.54e-05, scale: 0.00857}
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [-0.19, 0.198], mean: -3.54e-05, scale: 0.00857}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [0.0, 3.93e-05], mean: 7.35e-08, scale: 3.12e-07}
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [0.0, 0.00628], mean: 0.000171, scale: 0.00021}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [0.0, 0.199], mean: 0.0054, scale: 0.00665}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [-6.78, 5.31], mean: -0.00771, scale: 0.221}
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [-0.019, 0.0197], mean: -3.55e-06, scale: 0.000857}
  - {dtype: bfloat16, shape: [1024, 512, 1, 1], range: [1.01e-08, 0.199], mean: 0.0054, scale: 0.00665}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1024, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [-12.5, 8.43], mean: 0.335, scale: 1.69}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.lerp_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1024], range: [-0.104, 0.133], mean: 0.00048, scale: 0.0238}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.mul_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.addcmul_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1024], range: [-0.104, 0.133], mean: 0.00048, scale: 0.0238}
  - {dtype: bfloat16, shape: [1024], range: [-0.104, 0.133], mean: 0.00048, scale: 0.0238}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.sqrt
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [0.0, 1.78e-05], mean: 5.68e-07, scale: 1.09e-06}
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.div
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [0.0, 0.00424], mean: 0.00056, scale: 0.000504}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.add_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [0.0, 0.133], mean: 0.0177, scale: 0.0159}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.addcdiv_
  count: 14
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024], range: [-12.5, 8.43], mean: 0.335, scale: 1.69}
  - {dtype: bfloat16, shape: [1024], range: [-0.0104, 0.0133], mean: 4.78e-05, scale: 0.00238}
  - {dtype: bfloat16, shape: [1024], range: [1.01e-08, 0.133], mean: 0.0177, scale: 0.0159}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1024]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [-3.1, 2.31], mean: -0.0126, scale: 0.256}
  - 0.999999
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [-0.17, 0.219], mean: 0.000352, scale: 0.0204}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [-0.17, 0.219], mean: 0.000352, scale: 0.0204}
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [-0.17, 0.219], mean: 0.000352, scale: 0.0204}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [3.91e-18, 4.83e-05], mean: 4.17e-07, scale: 9.52e-07}
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [1.98e-09, 0.00695], mean: 0.000467, scale: 0.000445}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [6.24e-08, 0.219], mean: 0.0148, scale: 0.014}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [-3.1, 2.31], mean: -0.0126, scale: 0.256}
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [-0.017, 0.0219], mean: 3.52e-05, scale: 0.00204}
  - {dtype: bfloat16, shape: [256, 512, 1, 1], range: [7.27e-08, 0.219], mean: 0.0148, scale: 0.014}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [256, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [-4.4, 2.7], mean: -0.00449, scale: 0.216}
  - 0.999999
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.lerp_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [-0.108, 0.109], mean: -8.13e-05, scale: 0.00852}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.mul_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.addcmul_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [-0.108, 0.109], mean: -8.13e-05, scale: 0.00852}
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [-0.108, 0.109], mean: -8.13e-05, scale: 0.00852}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.sqrt
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [0.0, 1.19e-05], mean: 7.27e-08, scale: 1.78e-07}
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.div
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [0.0, 0.00346], mean: 0.00019, scale: 0.000191}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.add_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [0.0, 0.109], mean: 0.006, scale: 0.00604}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.addcdiv_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [-4.4, 2.7], mean: -0.00449, scale: 0.216}
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [-0.0108, 0.0109], mean: -8.14e-06, scale: 0.000852}
  - {dtype: bfloat16, shape: [256, 256, 3, 3], range: [1.01e-08, 0.109], mean: 0.006, scale: 0.00604}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [256, 256, 3, 3]}]
- call: torch.Tensor.mul_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [-3.85, 3.46], mean: 1.89e-05, scale: 0.232}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [-0.363, 0.255], mean: -6.74e-06, scale: 0.0111}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [-0.363, 0.255], mean: -6.74e-06, scale: 0.0111}
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [-0.363, 0.255], mean: -6.74e-06, scale: 0.0111}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [0.0, 0.000131], mean: 1.24e-07, scale: 4.84e-07}
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.div
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [0.0, 0.0114], mean: 0.000239, scale: 0.000258}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.add_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [0.0, 0.363], mean: 0.00754, scale: 0.00817}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 6
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [-3.85, 3.46], mean: 1.89e-05, scale: 0.232}
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [-0.0363, 0.0256], mean: -6.93e-07, scale: 0.00111}
  - {dtype: bfloat16, shape: [1024, 256, 1, 1], range: [1.01e-08, 0.363], mean: 0.00754, scale: 0.00817}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1024, 256, 1, 1]}]
- call: torch.Tensor.mul_
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [-4.5, 4.93], mean: -0.011, scale: 0.222}
  - 0.999999
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [-0.172, 0.154], mean: 7.3e-05, scale: 0.0104}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.mul_
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [-0.172, 0.154], mean: 7.3e-05, scale: 0.0104}
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [-0.172, 0.154], mean: 7.3e-05, scale: 0.0104}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [0.0, 2.99e-05], mean: 1.1e-07, scale: 2.98e-07}
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.div
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [0.0, 0.00546], mean: 0.000229, scale: 0.000239}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.add_
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [0.0, 0.172], mean: 0.00724, scale: 0.00756}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 5
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [-4.5, 4.93], mean: -0.011, scale: 0.222}
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [-0.0173, 0.0154], mean: 7.31e-06, scale: 0.00104}
  - {dtype: bfloat16, shape: [256, 1024, 1, 1], range: [1.01e-08, 0.172], mean: 0.00724, scale: 0.00756}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [256, 1024, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [-4.37, 3.1], mean: -0.019, scale: 0.208}
  - 0.999999
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [-0.0434, 0.061], mean: 1.89e-05, scale: 0.0017}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [-0.0434, 0.061], mean: 1.89e-05, scale: 0.0017}
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [-0.0434, 0.061], mean: 1.89e-05, scale: 0.0017}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [0.0, 3.72e-06], mean: 2.91e-09, scale: 1.22e-08}
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [0.0, 0.00193], mean: 3.2e-05, scale: 4.34e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [0.0, 0.061], mean: 0.00101, scale: 0.00137}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [-4.37, 3.1], mean: -0.019, scale: 0.208}
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [-0.00433, 0.0061], mean: 1.89e-06, scale: 0.00017}
  - {dtype: bfloat16, shape: [2048, 1024, 1, 1], range: [1.01e-08, 0.061], mean: 0.00101, scale: 0.00137}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [2048, 1024, 1, 1]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [-8.62, 3.53], mean: -0.551, scale: 1.62}
  - 0.999999
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.lerp_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2048], range: [-0.0815, 0.0957], mean: 0.000127, scale: 0.0132}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.mul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.addcmul_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2048], range: [-0.0815, 0.0957], mean: 0.000127, scale: 0.0132}
  - {dtype: bfloat16, shape: [2048], range: [-0.0815, 0.0957], mean: 0.000127, scale: 0.0132}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.sqrt
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [0.0, 9.17e-06], mean: 1.75e-07, scale: 4.39e-07}
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.div
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [0.0, 0.00303], mean: 0.000285, scale: 0.000306}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.add_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [0.0, 0.0961], mean: 0.00902, scale: 0.00969}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.addcdiv_
  count: 8
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048], range: [-8.62, 3.53], mean: -0.551, scale: 1.62}
  - {dtype: bfloat16, shape: [2048], range: [-0.00817, 0.00958], mean: 1.27e-05, scale: 0.00132}
  - {dtype: bfloat16, shape: [2048], range: [1.01e-08, 0.0961], mean: 0.00902, scale: 0.00969}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [2048]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [-4.31, 3.03], mean: -0.0129, scale: 0.234}
  - 0.999999
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [-0.0517, 0.0549], mean: 3.13e-05, scale: 0.00347}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [-0.0517, 0.0549], mean: 3.13e-05, scale: 0.00347}
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [-0.0517, 0.0549], mean: 3.13e-05, scale: 0.00347}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [0.0, 3.02e-06], mean: 1.21e-08, scale: 3.43e-08}
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [0.0, 0.00173], mean: 7.68e-05, scale: 7.87e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [0.0, 0.0549], mean: 0.00243, scale: 0.00248}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [-4.31, 3.03], mean: -0.0129, scale: 0.234}
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [-0.00518, 0.00549], mean: 3.13e-06, scale: 0.000347}
  - {dtype: bfloat16, shape: [512, 1024, 1, 1], range: [1.01e-08, 0.0549], mean: 0.00243, scale: 0.00248}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [512, 1024, 1, 1]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [-4.53, 3.29], mean: -0.0137, scale: 0.193}
  - 0.999999
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.lerp_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [-0.0388, 0.0561], mean: -1.19e-05, scale: 0.00152}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.addcmul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [-0.0388, 0.0561], mean: -1.19e-05, scale: 0.00152}
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [-0.0388, 0.0561], mean: -1.19e-05, scale: 0.00152}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.sqrt
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [0.0, 3.15e-06], mean: 2.33e-09, scale: 7.49e-09}
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.div
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [0.0, 0.00177], mean: 3.23e-05, scale: 3.59e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.add_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [0.0, 0.0561], mean: 0.00102, scale: 0.00113}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.addcdiv_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [-4.53, 3.29], mean: -0.0137, scale: 0.193}
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [-0.00387, 0.00561], mean: -1.19e-06, scale: 0.000152}
  - {dtype: bfloat16, shape: [512, 512, 3, 3], range: [1.01e-08, 0.0561], mean: 0.00102, scale: 0.00113}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [512, 512, 3, 3]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [-4.59, 3.64], mean: 0.00257, scale: 0.222}
  - 0.999999
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [-0.0771, 0.0776], mean: 1.4e-06, scale: 0.00195}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [-0.0771, 0.0776], mean: 1.4e-06, scale: 0.00195}
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [-0.0771, 0.0776], mean: 1.4e-06, scale: 0.00195}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [0.0, 6.02e-06], mean: 3.83e-09, scale: 1.55e-08}
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.div
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [0.0, 0.00245], mean: 3.75e-05, scale: 4.92e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.add_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [0.0, 0.0776], mean: 0.00118, scale: 0.00155}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 3
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [-4.59, 3.64], mean: 0.00257, scale: 0.222}
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [-0.00772, 0.00775], mean: 1.4e-07, scale: 0.000195}
  - {dtype: bfloat16, shape: [2048, 512, 1, 1], range: [1.01e-08, 0.0776], mean: 0.00118, scale: 0.00155}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [2048, 512, 1, 1]}]
- call: torch.Tensor.mul_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [-3.09, 3.98], mean: -0.0257, scale: 0.196}
  - 0.999999
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.lerp_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [-0.16, 0.0649], mean: 2.91e-06, scale: 0.00202}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.mul_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.addcmul_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [-0.16, 0.0649], mean: 2.91e-06, scale: 0.00202}
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [-0.16, 0.0649], mean: 2.91e-06, scale: 0.00202}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.sqrt
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [0.0, 2.56e-05], mean: 4.09e-09, scale: 2.3e-08}
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.div
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [0.0, 0.00506], mean: 3.34e-05, scale: 5.46e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.add_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [0.0, 0.16], mean: 0.00105, scale: 0.00172}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.addcdiv_
  count: 2
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [-3.09, 3.98], mean: -0.0257, scale: 0.196}
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [-0.0159, 0.0065], mean: 2.89e-07, scale: 0.000202}
  - {dtype: bfloat16, shape: [512, 2048, 1, 1], range: [1.01e-08, 0.16], mean: 0.00105, scale: 0.00172}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [512, 2048, 1, 1]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [-3.07, 4.71], mean: -0.0849, scale: 0.227}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1000, 2048], range: [-0.47, 0.00698], mean: -1.18e-05, scale: 0.00157}
  - 0.09999999999999998
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [0.0, 0.0]}
  - 0.999
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.addcmul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1000, 2048], range: [-0.47, 0.00698], mean: -1.18e-05, scale: 0.00157}
  - {dtype: bfloat16, shape: [1000, 2048], range: [-0.47, 0.00698], mean: -1.18e-05, scale: 0.00157}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [0.0, 0.000221], mean: 2.47e-09, scale: 7.05e-08}
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [0.0, 0.0148], mean: 4.24e-06, scale: 4.95e-05}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [0.0, 0.47], mean: 0.000134, scale: 0.00156}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000, 2048], range: [-3.07, 4.71], mean: -0.0849, scale: 0.227}
  - {dtype: bfloat16, shape: [1000, 2048], range: [-0.0471, 0.000698], mean: -1.18e-06, scale: 0.000157}
  - {dtype: bfloat16, shape: [1000, 2048], range: [1.01e-08, 0.47], mean: 0.000134, scale: 0.00156}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1000, 2048]}]
- call: torch.Tensor.mul_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [-4.15, -2.29], mean: -3.42, scale: 0.226}
  - 0.999999
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.lerp_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [0.0, 0.0]}
  - {dtype: bfloat16, shape: [1000], range: [-0.25, 0.00442], mean: 1.49e-06, scale: 0.0158}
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
  - {dtype: bfloat16, shape: [1000], range: [-0.25, 0.00442], mean: 1.49e-06, scale: 0.0158}
  - {dtype: bfloat16, shape: [1000], range: [-0.25, 0.00442], mean: 1.49e-06, scale: 0.0158}
  kwargs: {value: 0.0010000000000000009}
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.sqrt
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [1.39e-11, 6.24e-05], mean: 2.5e-07, scale: 3.92e-06}
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.div
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [3.73e-06, 0.00787], mean: 6.31e-05, scale: 0.000495}
  - 0.031622776601683805
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.add_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [0.000118, 0.249], mean: 0.00199, scale: 0.0156}
  - 1.0e-08
  results: [{dtype: bfloat16, shape: [1000]}]
- call: torch.Tensor.addcdiv_
  count: 1
  where:
  - AdamW (training_step.py:80)
  args:
  - {dtype: bfloat16, shape: [1000], range: [-4.15, -2.29], mean: -3.42, scale: 0.226}
  - {dtype: bfloat16, shape: [1000], range: [-0.025, 0.000442], mean: 1.21e-07, scale: 0.00158}
  - {dtype: bfloat16, shape: [1000], range: [0.000118, 0.249], mean: 0.00199, scale: 0.0156}
  kwargs: {value: -0.0010000000000000002}
  results: [{dtype: bfloat16, shape: [1000]}]
