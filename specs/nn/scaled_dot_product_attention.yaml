op: scaled_dot_product_attention
aliases: [sdpa]
summary: Averages values, weighted by the softmax of the scaled products of a query with their keys.
kind: product
atol: slice
dims: {N: [2, 1], H: [2, 1], G: [1, 2], L: [3, 1], S: [5, 1, 1100], E: [4, 19], V: [4, 3]}
args:
  query: {dtypes: floats, shape: [N, G*H, L, E]}
  key: {shape: [N, H, S, E]}
  value: {shape: [N, H, S, V]}
  attn_mask: {shape: [L, S], optional: true, grad: false}
  is_causal: {values: [false, true], default: false}
  scale: {values: [null, 0.3], default: null}
  enable_gqa: {values: [=G > 1], default: false}
where: [attn_mask is None or not is_causal, enable_gqa == (G > 1)]
real_sizes:
  standard:
    - {N: 1, L: 129, S: 193, E: 64, V: 64}
    - {N: 1, L: 256, S: 256, E: 128, V: 128}
    - {N: 1, H: 1, L: 33, S: 2053, E: 64, V: 64, attn_mask: null}
  deep:
    - {N: 1, H: 1, L: 1025, S: 1025, E: 64, V: 64}
    - {N: 1, H: 1, L: 2051, S: 2051, E: 32, V: 32, attn_mask: null, is_causal: true}
    - {N: 1, H: 1, L: 512, S: 512, E: 64, V: 64}
    - {N: 1, H: 1, L: 257, S: 257, E: 128, V: 128}
    - {N: 1, H: 1, L: 1, S: 4099, E: 128, V: 128}
    - {N: 1, H: 1, L: 64, S: 8192, E: 32, V: 32}
    - {N: 1, H: 1, L: 4099, S: 65, E: 32, V: 32}
    - {N: 5, H: 8, L: 65, S: 65, E: 64, V: 64}
    - {N: 1, H: 1, L: 127, S: 127, E: 80, V: 80}
    - {N: 1, H: 1, L: 128, S: 128, E: 96, V: 96}
    - {N: 1, H: 1, L: 129, S: 129, E: 256, V: 256}
reference: layers.scaled_dot_product_attention
calls:
  torch: &torch
    function: &any_backend >-
      torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=attn_mask, is_causal=is_causal,
      scale=scale, enable_gqa=enable_gqa)
    flash: {call: *any_backend, kernel: flash}
    efficient: {call: *any_backend, kernel: efficient, devices: gpu}
    cudnn: {call: *any_backend, kernel: cudnn, devices: gpu}
    math: {call: *any_backend, kernel: math}
  paddle:
    function: &paddle
      versions: ">=3.3"
      call: &own_paddle >-
        paddle.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal,
        scale=scale, enable_gqa=enable_gqa)
      layout: &positions_first {query: &swap ... H L E -> ... L H E, key: *swap, value: *swap, out: *swap}
    compat: &compat
      versions: ">=3.3"
      call: >-
        paddle.compat.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=attn_mask,
        is_causal=is_causal, scale=scale, enable_gqa=enable_gqa)
    older:
      versions: "<3.3"
      when: query.ndim == 4 and (attn_mask is None or attn_mask.dtype != 'bool')
      call: &older_paddle paddle.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal)
      layout: *positions_first
  mindspore: &flash
    # Without `devices`, so that the refusal of a dtype or a size is not a failure on Ascend either.
    absent: &ascend Its one attention kernel is for Ascend, and takes only half types and some sizes.
    when: query.ndim == 4 and key.shape == value.shape and (enable_gqa or query.shape[1] == key.shape[1])
    call: >-
      mindspore.ops.flash_attention_score(query, key, value, query.shape[1], input_layout='BNSD',
      scalar_value=float(1 / sqrt(max(query.shape[3], 1)) if scale is None else scale))
  jax: &jax
    when: query.ndim in (3, 4) and key.shape == value.shape and (enable_gqa or query.shape[-3] == key.shape[-3])
    call: >-
      jax.nn.dot_product_attention(query, key, value, mask=attn_mask, scale=scale, is_causal=is_causal)
      if attn_mask is not None and attn_mask.dtype == 'bool' else
      jax.nn.dot_product_attention(query, key, value, bias=attn_mask, scale=scale, is_causal=is_causal)
    layout: *positions_first
skip:
  inf: Infinite scores have no softmax, and a weight of zero may or may not multiply an infinite value.
examples:
  - query: [[[[1], [0]]]]
    key: [[[[2], [5]]]]
    value: [[[[10], [20]]]]
    is_causal: true
    expect: [[[[10], [15]]]]
  # A mask that only subtracts 1e4 lets the first query see the second key.
  - query: [[[[128], [0]]]]
    key: [[[[0], [128]]]]
    value: [[[[1], [2]]]]
    is_causal: true
    expect: [[[[1], [1.5]]]]
variants:
  positions_first:
    summary: The positions before the heads, with a boolean mask or none.
    dims: {S: [5, 1, 19], V: null}
    args:
      query: {shape: [N, L, G*H, E]}
      key: {shape: [N, S, H, E]}
      value: {shape: [N, S, H, E]}
      attn_mask: {dtype: bool, shape: [N, 1, L, S], optional: true, make: layers.with_a_key_for_each_query}
      layout: {values: [BSHD]}
    real_sizes: [{N: 1, L: 129, S: 193, E: 64}]
    reference: layers.attention_in_layout
    calls:
      torch:
        when: layout == 'BSHD'
        call: >-
          torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=attn_mask, is_causal=is_causal,
          scale=scale, enable_gqa=enable_gqa)
        layout: {query: &back ... L H E -> ... H L E, key: *back, value: *back, out: *back}
      paddle:
        function: {versions: ">=3.3", when: layout == 'BSHD', call: *own_paddle}
        older: {versions: "<3.3", when: layout == 'BSHD' and attn_mask is None, call: *older_paddle}
      mindspore:
        absent: *ascend
        when: layout == 'BSHD' and (enable_gqa or query.shape[2] == key.shape[2])
        call: >-
          mindspore.ops.flash_attention_score(query, key, value, query.shape[2], input_layout='BSND',
          scalar_value=float(1 / sqrt(max(query.shape[3], 1)) if scale is None else scale))
      jax:
        when: layout == 'BSHD' and (enable_gqa or query.shape[2] == key.shape[2])
        call: jax.nn.dot_product_attention(query, key, value, mask=attn_mask, scale=scale, is_causal=is_causal)
    skip:
      nan: &masked A masked score may be replaced or have -inf added, which differ when it is NaN.
  aligned:
    summary: The head sizes that a GPU's fused kernels take, and mostly no mask, since flash attention takes none.
    dims: {H: [2], L: [24, 1, 5], S: [24, 1, 37], E: [16, 8, 64], V: null}
    args:
      value: {shape: [N, H, S, E]}
      attn_mask: {shape: [L, S], optional: true, mostly_absent: true, grad: false}
    real_sizes:
      - {N: 1, L: 257, S: 257, E: 64, attn_mask: null, is_causal: true}
      - {N: 1, H: 1, G: 4, L: 192, S: 320, E: 128, attn_mask: null}
    calls:
      torch: *torch
      paddle: {function: *paddle}
      mindspore: *flash
      jax:
        function: *jax
        cudnn:
          devices: gpu
          when: attn_mask is None and query.dtype in ('float16', 'bfloat16')
          call: >-
            jax.nn.dot_product_attention(query, key, value, scale=scale, is_causal=is_causal, implementation="cudnn")
          layout: *positions_first
  boolean_mask:
    summary: A mask that is true where a query may attend. It may be for all sequences, for each, or for their padding.
    when: attn_mask is not None and attn_mask.dtype == 'bool'
    dims: {M: [0, 1, 2]}
    args:
      attn_mask:
        dtype: bool
        shape: ["([L, S], [N, 1, L, S], [N, 1, 1, S])[M]"]
        make: layers.with_a_key_for_each_query
      is_causal: {default: false}
    real_sizes: [{N: 1, L: 129, S: 193, E: 64, V: 64}, {N: 1, H: 1, L: 128, S: 1024, E: 128, V: 128}]
    reference: layers.attention_in_layout
    calls:
      torch: *torch
      paddle: {function: *paddle, compat: *compat}
      mindspore: {absent: The mask of its ops.flash_attention_score is true where a query may not attend.}
      jax: *jax
    skip:
      nan: *masked
    examples:
      - query: [[[[1], [0]]]]
        key: [[[[2], [5]]]]
        value: [[[[10], [20]]]]
        attn_mask: [[false, true], [true, true]]
        expect: [[[[20], [15]]]]
