# Written by benchmarks/signatures.py from paddle 3.3.1.
framework: paddle
signatures:
  paddle.abs: x=None, name=None, *, out=None
  paddle.acos: x=None, name=None, *, out=None
  paddle.acosh: x=None, name=None, *, out=None
  paddle.addmm: input=None, x=None, y=None, beta=1.0, alpha=1.0, name=None
  paddle.all: x=None, axis=None, keepdim=False, name=None, *, out=None
  paddle.amax: x=None, axis=None, keepdim=False, name=None, *, out=None
  paddle.amin: x=None, axis=None, keepdim=False, name=None, *, out=None
  paddle.angle: x=None, name=None
  paddle.any: x=None, axis=None, keepdim=False, name=None, *, out=None
  paddle.argmax: x=None, axis=None, keepdim=False, dtype='int64', name=None
  paddle.argmin: x=None, axis=None, keepdim=False, dtype='int64', name=None
  paddle.argsort: x=None, axis=-1, descending=False, stable=False, name=None
  paddle.asin: x=None, name=None
  paddle.asinh: x=None, name=None
  paddle.atan: x=None, name=None
  paddle.atan2: x=None, y=None, name=None
  paddle.atanh: x=None, name=None, *, out=None
  paddle.bernoulli: x=None, p=None, name=None
  paddle.bernoulli_: x=None, p=0.5, name=None
  paddle.bincount: x=None, weights=None, minlength=0, name=None
  paddle.binomial: count=None, prob=None, name=None
  paddle.bitwise_and: x=None, y=None, out=None, name=None
  paddle.bitwise_left_shift: x=None, y=None, is_arithmetic=True, out=None, name=None
  paddle.bitwise_not: x=None, out=None, name=None
  paddle.bitwise_or: x=None, y=None, out=None, name=None
  paddle.bitwise_right_shift: x=None, y=None, is_arithmetic=True, out=None, name=None
  paddle.bitwise_xor: x=None, y=None, out=None, name=None
  paddle.bucketize: x=None, sorted_sequence=None, out_int32=False, right=False, name=None, *, out=None
  paddle.cauchy_: x=None, loc=0, scale=1, name=None
  paddle.cdist: x=None, y=None, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary', name=None
  paddle.ceil: x=None, name=None, *, out=None
  paddle.compat.nn.functional.linear: input=None, weight=None, bias=None
  paddle.compat.split: tensor=None, split_size_or_sections=None, dim=0
  paddle.complex: real=None, imag=None, name=None, *, out=None
  paddle.concat: x=None, axis=0, name=None, *, out=None
  paddle.conj: x=None, name=None
  paddle.copysign: x=None, y=None, name=None
  paddle.cos: x=None, name=None, *, out=None
  paddle.cosh: x=None, name=None, *, out=None
  paddle.count_nonzero: x=None, axis=None, keepdim=False, name=None
  paddle.cross: x=None, y=None, axis=9, name=None
  paddle.cummax: x=None, axis=None, dtype='int64', name=None
  paddle.cummin: x=None, axis=None, dtype='int64', name=None
  paddle.cumprod: x=None, dim=None, *, dtype=None, out=None, name=None
  paddle.cumulative_trapezoid: y=None, x=None, dx=None, axis=-1, name=None
  paddle.deg2rad: x=None, name=None
  paddle.diag: x=None, offset=0, padding_value=0, name=None
  paddle.diag_embed: input=None, offset=0, dim1=-2, dim2=-1
  paddle.diagflat: x=None, offset=0, name=None
  paddle.diagonal: x=None, offset=0, axis1=0, axis2=1, name=None
  paddle.diagonal_scatter: x=None, y=None, offset=0, axis1=0, axis2=1, name=None
  paddle.diff: x=None, n=1, axis=-1, prepend=None, append=None, name=None, *, out=None
  paddle.digamma: x=None, name=None
  paddle.dist: x=None, y=None, p=2, name=None
  paddle.divide: x=None, y=None, name=None, *, rounding_mode=None, out=None
  paddle.dot: x=None, y=None, name=None, *, out=None
  paddle.equal: x=None, y=None, name=None, *, out=None
  paddle.erf: x=None, name=None
  paddle.erfinv: x=None, name=None
  paddle.exp: x=None, name=None, *, out=None
  paddle.expm1: x=None, name=None, *, out=None
  paddle.exponential_: x=None, lam=1.0, name=None
  paddle.eye: num_rows=None, num_columns=None, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False
  paddle.fft.fft: x=None, n=None, axis=-1, norm='backward', name=None, *, out=None
  paddle.fft.fft2: x=None, s=None, axes=(-2, -1), norm='backward', name=None, *, out=None
  paddle.fft.fftfreq: n=None, d=1.0, dtype=None, name=None, *, out=None, device=None, requires_grad=False
  paddle.fft.fftn: x=None, s=None, axes=None, norm='backward', name=None, *, out=None
  paddle.fft.fftshift: x=None, axes=None, name=None
  paddle.fft.hfft: x=None, n=None, axis=-1, norm='backward', name=None, *, out=None
  paddle.fft.ifft: x=None, n=None, axis=-1, norm='backward', name=None, *, out=None
  paddle.fft.ifft2: x=None, s=None, axes=(-2, -1), norm='backward', name=None, *, out=None
  paddle.fft.ifftn: x=None, s=None, axes=None, norm='backward', name=None, *, out=None
  paddle.fft.ifftshift: x=None, axes=None, name=None
  paddle.fft.ihfft: x=None, n=None, axis=-1, norm='backward', name=None, *, out=None
  paddle.fft.irfft: x=None, n=None, axis=-1, norm='backward', name=None, *, out=None
  paddle.fft.irfft2: x=None, s=None, axes=(-2, -1), norm='backward', name=None, *, out=None
  paddle.fft.irfftn: x=None, s=None, axes=None, norm='backward', name=None, *, out=None
  paddle.fft.rfft: x=None, n=None, axis=-1, norm='backward', name=None, *, out=None
  paddle.fft.rfft2: x=None, s=None, axes=(-2, -1), norm='backward', name=None, *, out=None
  paddle.fft.rfftfreq: n=None, d=1.0, dtype=None, name=None, *, out=None, device=None, requires_grad=False
  paddle.fft.rfftn: x=None, s=None, axes=None, norm='backward', name=None, *, out=None
  paddle.flip: x=None, axis=None, name=None
  paddle.floor: x=None, name=None, *, out=None
  paddle.floor_divide: x=None, y=None, name=None, *, out=None
  paddle.fmax: x=None, y=None, name=None
  paddle.fmin: x=None, y=None, name=None
  paddle.frac: x=None, name=None, *, out=None
  paddle.frexp: x=None, name=None
  paddle.gammainc: x=None, y=None, name=None
  paddle.gammaincc: x=None, y=None, name=None
  paddle.gammaln: x=None, name=None
  paddle.gather_nd: x=None, index=None, name=None
  paddle.gcd: x=None, y=None, name=None
  paddle.geometric.segment_max: data=None, segment_ids=None, name=None
  paddle.geometric.segment_mean: data=None, segment_ids=None, name=None
  paddle.geometric.segment_min: data=None, segment_ids=None, name=None
  paddle.geometric.segment_sum: data=None, segment_ids=None, name=None
  paddle.geometric_: x=None, probs=None, name=None
  paddle.greater_equal: x=None, y=None, name=None, *, out=None
  paddle.greater_than: x=None, y=None, name=None, *, out=None
  paddle.heaviside: x=None, y=None, name=None
  paddle.histogram: input=None, bins=100, min=0.0, max=0.0, weight=None, density=False, name=None
  paddle.hypot: x=None, y=None, name=None
  paddle.i0: x=None, name=None
  paddle.i0e: x=None, name=None
  paddle.i1: x=None, name=None
  paddle.i1e: x=None, name=None
  paddle.imag: x=None, name=None
  paddle.index_add: x=None, index=None, axis=None, value=None, alpha=1, name=None, *, out=None
  paddle.index_fill: x=None, index=None, axis=None, value=None, name=None
  paddle.index_select: x=None, index=None, axis=0, name=None, *, out=None
  paddle.inner: x=None, y=None, name=None
  paddle.isclose: x=None, y=None, rtol=1e-05, atol=1e-08, equal_nan=False, name=None
  paddle.isfinite: x=None, name=None
  paddle.isin: x=None, test_x=None, assume_unique=False, invert=False, name=None
  paddle.isinf: x=None, name=None
  paddle.isnan: x=None, name=None
  paddle.isneginf: x=None, name=None
  paddle.isposinf: x=None, name=None
  paddle.isreal: x=None, name=None
  paddle.kron: x=None, y=None, name=None
  paddle.kthvalue: x=None, k=None, axis=None, keepdim=False, name=None
  paddle.lcm: x=None, y=None, name=None
  paddle.ldexp: x=None, y=None, name=None
  paddle.lerp: x=None, y=None, weight=None, name=None
  paddle.less_equal: x=None, y=None, name=None, *, out=None
  paddle.less_than: x=None, y=None, name=None, *, out=None
  paddle.lgamma: x=None, name=None
  paddle.linalg.cholesky: x=None, upper=False, name=None
  paddle.linalg.cholesky_inverse: x=None, upper=False, name=None
  paddle.linalg.cholesky_solve: x=None, y=None, upper=False, name=None
  paddle.linalg.cond: x=None, p=None, name=None
  paddle.linalg.corrcoef: x=None, rowvar=True, name=None
  paddle.linalg.cov: x=None, rowvar=True, ddof=True, fweights=None, aweights=None, name=None
  paddle.linalg.det: x=None, name=None
  paddle.linalg.eigh: x=None, UPLO='L', name=None
  paddle.linalg.eigvals: x=None, name=None
  paddle.linalg.eigvalsh: x=None, UPLO='L', name=None
  paddle.linalg.householder_product: x=None, tau=None, name=None
  paddle.linalg.inv: x=None, name=None
  paddle.linalg.lu: x=None, pivot=True, get_infos=False, name=None
  paddle.linalg.matrix_exp: x=None, name=None
  paddle.linalg.matrix_norm: x=None, p='fro', axis=[-2, -1], keepdim=False, name=None
  paddle.linalg.matrix_power: x=None, n=None, name=None
  paddle.linalg.matrix_rank: x=None, tol=None, hermitian=False, atol=None, rtol=None, name=None
  paddle.linalg.multi_dot: x=None, name=None
  paddle.linalg.pinv: x=None, rcond=1e-15, hermitian=False, name=None
  paddle.linalg.qr: x=None, mode='reduced', name=None
  paddle.linalg.solve: x=None, y=None, left=True, name=None, *, out=None
  paddle.linalg.svd: x=None, full_matrices=False, name=None, *, out=None
  paddle.linalg.svdvals: x=None, name=None
  paddle.linalg.triangular_solve: x=None, y=None, upper=True, transpose=False, unitriangular=False, name=None
  paddle.linalg.vecdot: x=None, y=None, axis=-1, name=None
  paddle.linalg.vector_norm: x=None, p=2.0, axis=None, keepdim=False, name=None, *, dtype=None, out=None
  paddle.linspace: start=None, stop=None, num=None, dtype=None, name=None, *, out=None, device=None, requires_grad=False
  paddle.log: x=None, name=None, *, out=None
  paddle.log10: x=None, name=None, *, out=None
  paddle.log1p: x=None, name=None, *, out=None
  paddle.log2: x=None, name=None, *, out=None
  paddle.log_normal_: x=None, mean=1.0, std=2.0, name=None
  paddle.logaddexp: x=None, y=None, name=None
  paddle.logcumsumexp: x=None, axis=None, dtype=None, name=None
  paddle.logical_and: x=None, y=None, name=None, *, out=None
  paddle.logical_not: x=None, name=None, *, out=None
  paddle.logical_or: x=None, y=None, name=None, *, out=None
  paddle.logical_xor: x=None, y=None, name=None, *, out=None
  paddle.logit: x=None, eps=None, name=None
  paddle.logspace: start=None, stop=None, num=None, base=10.0, dtype=None, name=None
  paddle.logsumexp: x=None, axis=None, keepdim=False, name=None, *, out=None
  paddle.masked_scatter: x=None, mask=None, value=None, name=None
  paddle.masked_select: x=None, mask=None, name=None, *, out=None
  paddle.max: x=None, axis=None, keepdim=False, name=None
  paddle.maximum: x=None, y=None, name=None, *, out=None
  paddle.mean: x=None, axis=None, keepdim=False, name=None, *, dtype=None, out=None
  paddle.median: x=None, axis=None, keepdim=False, mode='avg', name=None, *, out=None
  paddle.min: x=None, axis=None, keepdim=False, name=None
  paddle.minimum: x=None, y=None, name=None, *, out=None
  paddle.mode: x=None, axis=-1, keepdim=False, name=None
  paddle.multigammaln: x=None, p=None, name=None
  paddle.multinomial: x=None, num_samples=1, replacement=False, name=None, *, out=None
  paddle.multiply: x=None, y=None, name=None, *, out=None
  paddle.nan_to_num: x=None, nan=0.0, posinf=None, neginf=None, name=None
  paddle.nanmean: x=None, axis=None, keepdim=False, name=None
  paddle.nanmedian: x=None, axis=None, keepdim=False, mode='avg', name=None
  paddle.nanquantile: x=None, q=None, axis=None, keepdim=False, interpolation='linear'
  paddle.nansum: x=None, axis=None, dtype=None, keepdim=False, name=None
  paddle.narrow: input=None, dim=None, start=None, length=None
  paddle.neg: x=None, name=None
  paddle.nextafter: x=None, y=None, name=None
  paddle.nn.functional.affine_grid: theta=None, out_shape=None, align_corners=True, name=None
  paddle.nn.functional.binary_cross_entropy: input=None, label=None, weight=None, reduction='mean', name=None
  paddle.nn.functional.binary_cross_entropy_with_logits: logit=None, label=None, weight=None, reduction='mean', pos_weight=None, name=None
  paddle.nn.functional.celu: x=None, alpha=1.0, name=None
  paddle.nn.functional.channel_shuffle: x=None, groups=None, data_format='NCHW', name=None
  paddle.nn.functional.cosine_embedding_loss: input1=None, input2=None, label=None, margin=0, reduction='mean', name=None
  paddle.nn.functional.cosine_similarity: x1=None, x2=None, axis=1, eps=1e-08
  paddle.nn.functional.ctc_loss: log_probs=None, labels=None, input_lengths=None, label_lengths=None, blank=0, reduction='mean', norm_by_times=False, zero_infinity=False
  paddle.nn.functional.elu: x=None, alpha=1.0, name=None
  paddle.nn.functional.fold: x=None, output_sizes=None, kernel_sizes=None, strides=1, paddings=0, dilations=1, name=None
  paddle.nn.functional.gaussian_nll_loss: input=None, label=None, variance=None, full=False, epsilon=1e-06, reduction='mean', name=None
  paddle.nn.functional.glu: x=None, axis=-1, name=None
  paddle.nn.functional.grid_sample: x=None, grid=None, mode='bilinear', padding_mode='zeros', align_corners=True, name=None
  paddle.nn.functional.hardshrink: x=None, threshold=0.5, name=None
  paddle.nn.functional.hardsigmoid: x=None, slope=0.1666667, offset=0.5, name=None
  paddle.nn.functional.hardswish: x=None, name=None
  paddle.nn.functional.hardtanh: x=None, min=-1.0, max=1.0, name=None
  paddle.nn.functional.hinge_embedding_loss: input=None, label=None, margin=1.0, reduction='mean', name=None
  paddle.nn.functional.kl_div: input=None, label=None, reduction='mean', log_target=False, name=None
  paddle.nn.functional.l1_loss: input=None, label=None, reduction='mean', name=None
  paddle.nn.functional.leaky_relu: x=None, negative_slope=0.01, name=None
  paddle.nn.functional.local_response_norm: x=None, size=None, alpha=0.0001, beta=0.75, k=1.0, data_format='NCHW', name=None
  paddle.nn.functional.log_sigmoid: x=None, name=None
  paddle.nn.functional.log_softmax: x=None, axis=-1, dtype=None, name=None
  paddle.nn.functional.lp_pool1d: x=None, norm_type=None, kernel_size=None, stride=None, padding=0, ceil_mode=False, data_format='NCL', name=None
  paddle.nn.functional.lp_pool2d: x=None, norm_type=None, kernel_size=None, stride=None, padding=0, ceil_mode=False, data_format='NCHW', name=None
  paddle.nn.functional.margin_ranking_loss: input=None, other=None, label=None, margin=0.0, reduction='mean', name=None
  paddle.nn.functional.max_unpool1d: x=None, indices=None, kernel_size=None, stride=None, padding=0, data_format='NCL', output_size=None, name=None
  paddle.nn.functional.max_unpool2d: x=None, indices=None, kernel_size=None, stride=None, padding=0, data_format='NCHW', output_size=None, name=None
  paddle.nn.functional.max_unpool3d: x=None, indices=None, kernel_size=None, stride=None, padding=0, data_format='NCDHW', output_size=None, name=None
  paddle.nn.functional.mish: x=None, name=None
  paddle.nn.functional.mse_loss: input=None, label=None, reduction='mean', name=None
  paddle.nn.functional.multi_label_soft_margin_loss: input=None, label=None, weight=None, reduction='mean', name=None
  paddle.nn.functional.multi_margin_loss: input=None, label=None, p=1, margin=1.0, weight=None, reduction='mean', name=None
  paddle.nn.functional.nll_loss: input=None, label=None, weight=None, ignore_index=-100, reduction='mean', name=None
  paddle.nn.functional.normalize: x=None, p=2, axis=1, epsilon=1e-12, out=None, name=None
  paddle.nn.functional.pairwise_distance: x=None, y=None, p=2.0, epsilon=1e-06, keepdim=False, name=None
  paddle.nn.functional.pixel_unshuffle: x=None, downscale_factor=None, data_format='NCHW', name=None
  paddle.nn.functional.poisson_nll_loss: input=None, label=None, log_input=True, full=False, epsilon=1e-08, reduction='mean', name=None
  paddle.nn.functional.relu: x=None, name=None
  paddle.nn.functional.relu6: x=None, name=None
  paddle.nn.functional.selu: x=None, scale=1.0507009873554805, alpha=1.6732632423543772, name=None
  paddle.nn.functional.sigmoid: x=None, name=None, *, out=None
  paddle.nn.functional.silu: x=None, inplace=False, name=None
  paddle.nn.functional.soft_margin_loss: input=None, label=None, reduction='mean', name=None
  paddle.nn.functional.softmax: x=None, axis=-1, dtype=None, name=None, *, out=None
  paddle.nn.functional.softplus: x=None, beta=1, threshold=20, name=None
  paddle.nn.functional.softshrink: x=None, threshold=0.5, name=None
  paddle.nn.functional.softsign: x=None, name=None
  paddle.nn.functional.tanhshrink: x=None, name=None
  paddle.nn.functional.thresholded_relu: x=None, threshold=1.0, value=0.0, name=None
  paddle.nn.functional.triplet_margin_loss: input=None, positive=None, negative=None, margin=1.0, p=2, epsilon=1e-06, swap=False, reduction='mean', name=None
  paddle.nn.functional.unfold: x=None, kernel_sizes=None, strides=1, paddings=0, dilations=1, name=None
  paddle.normal: mean=0.0, std=1.0, shape=None, name=None, *, out=None
  paddle.normal_: x=None, mean=0.0, std=1.0, name=None
  paddle.not_equal: x=None, y=None, name=None, *, out=None
  paddle.outer: x=None, y=None, name=None, *, out=None
  paddle.pdist: x=None, p=2.0, name=None
  paddle.poisson: x=None, name=None
  paddle.polar: abs=None, angle=None, name=None, *, out=None
  paddle.polygamma: x=None, n=None, name=None
  paddle.positive: x=None, name=None
  paddle.pow: x=None, y=None, name=None, *, out=None
  paddle.prod: x=None, axis=None, keepdim=False, dtype=None, out=None, name=None
  paddle.quantile: x=None, q=None, axis=None, keepdim=False, interpolation='linear', name=None, *, out=None
  paddle.rad2deg: x=None, name=None
  paddle.rand: shape=None, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False
  paddle.randn: shape=None, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False
  paddle.randperm: n=None, dtype='int64', name=None, *, out=None, device=None, requires_grad=False, pin_memory=False
  paddle.real: x=None, name=None
  paddle.reciprocal: x=None, name=None
  paddle.remainder: x=None, y=None, name=None, *, out=None
  paddle.renorm: x=None, p=None, axis=None, max_norm=None
  paddle.roll: x=None, shifts=None, axis=None, name=None
  paddle.rot90: x=None, k=1, axes=[0, 1], name=None
  paddle.round: x=None, decimals=0, name=None, *, out=None
  paddle.rsqrt: x=None, name=None, *, out=None
  paddle.scatter_nd: index=None, updates=None, shape=None, name=None
  paddle.scatter_nd_add: x=None, index=None, updates=None, name=None
  paddle.searchsorted: sorted_sequence=None, values=None, out_int32=False, right=False, name=None, *, side=None, out=None, sorter=None
  paddle.select_scatter: x=None, values=None, axis=None, index=None, name=None
  paddle.sgn: x=None, name=None
  paddle.sign: x=None, name=None, *, out=None
  paddle.signal.stft: x=None, n_fft=None, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect', normalized=False, onesided=None, name=None
  paddle.signbit: x=None, name=None
  paddle.sin: x=None, name=None, *, out=None
  paddle.sinc: x=None, name=None
  paddle.sinh: x=None, name=None, *, out=None
  paddle.slice_scatter: x=None, value=None, axes=None, starts=None, ends=None, strides=None, name=None
  paddle.sort: x=None, axis=-1, descending=False, stable=False, name=None
  paddle.sqrt: x=None, name=None, *, out=None
  paddle.square: x=None, name=None
  paddle.stack: x=None, axis=0, name=None, *, out=None
  paddle.standard_gamma: x=None, name=None
  paddle.sum: x=None, axis=None, dtype=None, keepdim=False, name=None, *, out=None
  paddle.take: x=None, index=None, mode='raise', name=None
  paddle.tan: x=None, name=None
  paddle.tanh: x=None, name=None, *, out=None
  paddle.tensordot: x=None, y=None, axes=2, name=None
  paddle.tile: x=None, repeat_times=None, name=None
  paddle.trace: x=None, offset=0, axis1=0, axis2=1, name=None
  paddle.trapezoid: y=None, x=None, dx=None, axis=-1, name=None
  paddle.tril: x=None, diagonal=0, name=None, *, out=None
  paddle.tril_indices: row=None, col=None, offset=0, dtype='int64'
  paddle.triu: x=None, diagonal=0, name=None, *, out=None
  paddle.triu_indices: row=None, col=None, offset=0, dtype='int64'
  paddle.trunc: input=None, name=None
  paddle.unfold: x=None, axis=None, size=None, step=None, name=None
  paddle.unique: x=None, return_index=False, return_inverse=False, return_counts=False, axis=None, dtype='int64', sorted=True, name=None
  paddle.unique_consecutive: x=None, return_inverse=False, return_counts=False, axis=None, dtype='int64', name=None
  paddle.vander: x=None, n=None, increasing=False, name=None
