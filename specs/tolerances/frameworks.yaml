schema: 1
summary: Each framework's own idea of close, as the outer limit.
frameworks:
  torch:  # the defaults of torch.testing.assert_close
    outer:
      float16: {rtol: 1e-3, atol: 1e-5}
      bfloat16: {rtol: 1.6e-2, atol: 1e-5}
      float32: {rtol: 1.3e-6, atol: 1e-5}
      float64: {rtol: 1e-7, atol: 1e-7}
  paddle:  # the defaults of paddle.allclose
    outer:
      floats: {rtol: 1e-5, atol: 1e-8}
  mindspore:  # the defaults of mindspore.ops.isclose
    outer:
      floats: {rtol: 1e-5, atol: 1e-8}
