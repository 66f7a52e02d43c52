# Written by benchmarks/signatures.py from torch 2.13.0+cpu.
framework: torch
signatures:
  torch.abs: input=None
  torch.acos: input=None
  torch.acosh: input=None
  torch.add:
  - input=None, other=None, alpha=1
  - input=None, other=None, *, alpha=1
  torch.addmm:
  - input=None, mat1=None, mat2=None, *, beta=1, alpha=1
  - input=None, mat1=None, mat2=None, out_dtype=None, *, beta=1, alpha=1
  torch.addmv: input=None, mat=None, vec=None, *, beta=1, alpha=1
  torch.all:
  - input=None
  - input=None, dim=None, keepdim=False
  torch.amax: input=None, dim=[], keepdim=False
  torch.amin: input=None, dim=[], keepdim=False
  torch.angle: input=None
  torch.any:
  - input=None
  - input=None, dim=None, keepdim=False
  torch.argmax: input=None, dim=None, keepdim=False
  torch.argmin: input=None, dim=None, keepdim=False
  torch.argsort:
  - input=None, dim=-1, descending=False
  - input=None, *, stable=None, dim=-1, descending=False
  torch.asin: input=None
  torch.asinh: input=None
  torch.atan: input=None
  torch.atan2: input=None, other=None
  torch.atanh: input=None
  torch.baddbmm:
  - input=None, batch1=None, batch2=None, *, beta=1, alpha=1
  - input=None, batch1=None, batch2=None, out_dtype=None, *, beta=1, alpha=1
  torch.bernoulli:
  - input=None, *, generator=None
  - input=None, p=None, *, generator=None
  torch.bernoulli_:
  - input=None, p=0.5, *, generator=None
  - input=None, p=None, *, generator=None
  torch.bincount: input=None, weights=None, minlength=0
  torch.binomial: count=None, prob=None, generator=None
  torch.bitwise_and: input=None, other=None
  torch.bitwise_left_shift: input=None, other=None
  torch.bitwise_not: input=None
  torch.bitwise_or: input=None, other=None
  torch.bitwise_right_shift: input=None, other=None
  torch.bitwise_xor: input=None, other=None
  torch.bucketize: input=None, boundaries=None, *, out_int32=False, right=False
  torch.cauchy_: input=None, median=0.0, sigma=1.0, *, generator=None
  torch.cdist: x1=None, x2=None, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary'
  torch.ceil: input=None
  torch.cholesky_inverse: input=None, upper=False
  torch.cholesky_solve: input=None, input2=None, upper=False
  torch.complex: real=None, imag=None
  torch.conj: input=None
  torch.conj_physical: input=None
  torch.copysign: input=None, other=None
  torch.corrcoef: input=None
  torch.cos: input=None
  torch.cosh: input=None
  torch.count_nonzero: input=None, dim=None
  torch.cov: input=None, *, correction=1, fweights=None, aweights=None
  torch.cummax: input=None, dim=None
  torch.cummin: input=None, dim=None
  torch.cumprod: input=None, dim=None, *, dtype=None
  torch.cumsum: input=None, dim=None, *, dtype=None
  torch.cumulative_trapezoid:
  - y=None, *, dx=1, dim=-1
  - y=None, x=None, *, dim=-1
  torch.deg2rad: input=None
  torch.diag: input=None, diagonal=0
  torch.diag_embed: input=None, offset=0, dim1=-2, dim2=-1
  torch.diagflat: input=None, offset=0
  torch.diagonal_scatter: input=None, src=None, offset=0, dim1=0, dim2=1
  torch.diff: input=None, n=1, dim=-1, prepend=None, append=None
  torch.digamma: input=None
  torch.dist: input=None, other=None, p=2
  torch.dot: input=None, tensor=None
  torch.eq: input=None, other=None
  torch.erf: input=None
  torch.erfc: input=None
  torch.erfinv: input=None
  torch.exp: input=None
  torch.exp2: input=None
  torch.expand: input=None, size=None, *, implicit=False
  torch.expm1: input=None
  torch.exponential_: input=None, lambd=1.0, *, generator=None
  torch.fft.fft: input=None, n=None, dim=-1, norm=None
  torch.fft.fftfreq: n=None, d=1.0, *, dtype=None, layout=None, device=None, pin_memory=None
  torch.fft.fftn: input=None, s=None, dim=None, norm=None
  torch.fft.fftshift: input=None, dim=None
  torch.fft.hfft: input=None, n=None, dim=-1, norm=None
  torch.fft.ifft: input=None, n=None, dim=-1, norm=None
  torch.fft.ifftn: input=None, s=None, dim=None, norm=None
  torch.fft.ifftshift: input=None, dim=None
  torch.fft.ihfft: input=None, n=None, dim=-1, norm=None
  torch.fft.irfft: input=None, n=None, dim=-1, norm=None
  torch.fft.irfftn: input=None, s=None, dim=None, norm=None
  torch.fft.rfft: input=None, n=None, dim=-1, norm=None
  torch.fft.rfftfreq: n=None, d=1.0, *, dtype=None, layout=None, device=None, pin_memory=None
  torch.fft.rfftn: input=None, s=None, dim=None, norm=None
  torch.floor: input=None
  torch.floor_divide: input=None, other=None
  torch.fmax: input=None, other=None
  torch.fmin: input=None, other=None
  torch.fmod: input=None, other=None
  torch.frac: input=None
  torch.frexp: input=None
  torch.gcd: input=None, other=None
  torch.ge: input=None, other=None
  torch.geometric_: input=None, p=None, *, generator=None
  torch.gt: input=None, other=None
  torch.heaviside: input=None, values=None
  torch.histc: input=None, bins=100, min=0, max=0
  torch.hypot: input=None, other=None
  torch.imag: input=None
  torch.index_copy: input=None, dim=None, index=None, source=None
  torch.index_reduce: input=None, dim=None, index=None, source=None, reduce=None, *, include_self=True
  torch.index_select: input=None, dim=None, index=None
  torch.inner: input=None, other=None
  torch.isclose: input=None, other=None, rtol=1e-05, atol=1e-08, equal_nan=False
  torch.isfinite: input=None
  torch.isin:
  - element=None, test_elements=None, *, assume_unique=False, invert=False
  - elements=None, test_element=None, *, assume_unique=False, invert=False
  - elements=None, test_elements=None, *, assume_unique=False, invert=False
  torch.isinf: input=None
  torch.isnan: input=None
  torch.isneginf: input=None
  torch.isposinf: input=None
  torch.isreal: input=None
  torch.kron: input=None, other=None
  torch.kthvalue: input=None, k=None, dim=-1, keepdim=False
  torch.lcm: input=None, other=None
  torch.ldexp: input=None, other=None
  torch.le: input=None, other=None
  torch.lerp: input=None, end=None, weight=None
  torch.lgamma: input=None
  torch.linalg.cholesky: input=None, *, upper=False
  torch.linalg.cond: input=None, p=None
  torch.linalg.cross: input=None, other=None, *, dim=-1
  torch.linalg.det: A=None
  torch.linalg.eigh: input=None, UPLO='L'
  torch.linalg.eigvals: input=None
  torch.linalg.eigvalsh: input=None, UPLO='L'
  torch.linalg.householder_product: input=None, tau=None
  torch.linalg.inv: A=None
  torch.linalg.lu: A=None, *, pivot=True
  torch.linalg.lu_factor: A=None, *, pivot=True
  torch.linalg.matrix_exp: input=None
  torch.linalg.matrix_norm:
  - input=None, ord=None, dim=[-2, -1], keepdim=False, *, dtype=None
  - input=None, ord='fro', dim=[-2, -1], keepdim=False, *, dtype=None
  torch.linalg.matrix_power: input=None, n=None
  torch.linalg.matrix_rank:
  - input=None, tol=None, hermitian=False
  - input=None, *, atol=None, rtol=None, hermitian=False
  torch.linalg.multi_dot: tensors=None
  torch.linalg.pinv:
  - input=None, rcond=None, hermitian=False
  - input=None, *, atol=None, rtol=None, hermitian=False
  torch.linalg.qr: A=None, mode='reduced'
  torch.linalg.slogdet: A=None
  torch.linalg.solve: A=None, B=None, *, left=True
  torch.linalg.solve_triangular: input=None, B=None, *, upper=None, left=True, unitriangular=False
  torch.linalg.svd: A=None, full_matrices=True, *, driver=None
  torch.linalg.svdvals: A=None, *, driver=None
  torch.linalg.vecdot: x=None, y=None, *, dim=-1
  torch.linalg.vector_norm: input=None, ord=2, dim=None, keepdim=False, *, dtype=None
  torch.linspace: start=None, end=None, steps=None, *, dtype=None, layout=None, device=None, pin_memory=None
  torch.log: input=None
  torch.log10: input=None
  torch.log1p: input=None
  torch.log2: input=None
  torch.log_normal_: input=None, mean=1.0, std=2.0, *, generator=None
  torch.log_softmax: input=None, dim=None, dtype=None
  torch.logaddexp: input=None, other=None
  torch.logaddexp2: input=None, other=None
  torch.logcumsumexp: input=None, dim=None
  torch.logical_and: input=None, other=None
  torch.logical_not: input=None
  torch.logical_or: input=None, other=None
  torch.logical_xor: input=None, other=None
  torch.logit: input=None, eps=None
  torch.logspace: start=None, end=None, steps=None, base=10.0, *, dtype=None, layout=None, device=None, pin_memory=None
  torch.logsumexp: input=None, dim=None, keepdim=False
  torch.lt: input=None, other=None
  torch.matmul: input=None, other=None
  torch.maximum: input=None, other=None
  torch.mean:
  - input=None, *, dtype=None
  - input=None, dim=None, keepdim=False, *, dtype=None
  torch.minimum: input=None, other=None
  torch.mode: input=None, dim=-1, keepdim=False
  torch.mul: input=None, other=None
  torch.multinomial: input=None, num_samples=None, replacement=False, *, generator=None
  torch.mvlgamma: input=None, p=None
  torch.nan_to_num: input=None, nan=None, posinf=None, neginf=None
  torch.nanmean: input=None, dim=None, keepdim=False, *, dtype=None
  torch.nanmedian:
  - input=None
  - input=None, dim=None, keepdim=False
  torch.nanquantile: input=None, q=None, dim=None, keepdim=False, *, interpolation='linear'
  torch.nansum: input=None, dim=None, keepdim=False, *, dtype=None
  torch.ne: input=None, other=None
  torch.neg: input=None
  torch.nextafter: input=None, other=None
  torch.nn.functional.affine_grid: theta=None, size=None, align_corners=None
  torch.nn.functional.bilinear: input1=None, input2=None, weight=None, bias=None
  torch.nn.functional.binary_cross_entropy: input=None, target=None, weight=None, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.binary_cross_entropy_with_logits: input=None, target=None, weight=None, size_average=None, reduce=None, reduction='mean', pos_weight=None
  torch.nn.functional.celu: input=None, alpha=1.0, inplace=False
  torch.nn.functional.channel_shuffle: input=None, groups=None
  torch.nn.functional.cosine_embedding_loss: input1=None, input2=None, target=None, margin=0, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.cross_entropy: input=None, target=None, weight=None, size_average=None, ignore_index=-100, reduce=None, reduction='mean', label_smoothing=0.0
  torch.nn.functional.elu: input=None, alpha=1.0, inplace=False
  torch.nn.functional.fold: input=None, output_size=None, kernel_size=None, dilation=1, padding=0, stride=1
  torch.nn.functional.gaussian_nll_loss: input=None, target=None, var=None, full=False, eps=1e-06, reduction='mean'
  torch.nn.functional.gelu: input=None, *, approximate='none'
  torch.nn.functional.glu: input=None, dim=-1
  torch.nn.functional.hardshrink: input=None, lambd=0.5
  torch.nn.functional.hardsigmoid: input=None, inplace=False
  torch.nn.functional.hardswish: input=None, inplace=False
  torch.nn.functional.hardtanh: input=None, min_val=-1.0, max_val=1.0, inplace=False
  torch.nn.functional.hinge_embedding_loss: input=None, target=None, margin=1.0, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.huber_loss: input=None, target=None, reduction='mean', delta=1.0, weight=None
  torch.nn.functional.kl_div: input=None, target=None, size_average=None, reduce=None, reduction='mean', log_target=False
  torch.nn.functional.l1_loss: input=None, target=None, size_average=None, reduce=None, reduction='mean', weight=None
  torch.nn.functional.leaky_relu: input=None, negative_slope=0.01, inplace=False
  torch.nn.functional.linear: input=None, weight=None, bias=None
  torch.nn.functional.local_response_norm: input=None, size=None, alpha=0.0001, beta=0.75, k=1.0
  torch.nn.functional.lp_pool1d: input=None, norm_type=None, kernel_size=None, stride=None, ceil_mode=False
  torch.nn.functional.lp_pool2d: input=None, norm_type=None, kernel_size=None, stride=None, ceil_mode=False
  torch.nn.functional.lp_pool3d: input=None, norm_type=None, kernel_size=None, stride=None, ceil_mode=False
  torch.nn.functional.margin_ranking_loss: input1=None, input2=None, target=None, margin=0, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.max_unpool1d: input=None, indices=None, kernel_size=None, stride=None, padding=0, output_size=None
  torch.nn.functional.max_unpool2d: input=None, indices=None, kernel_size=None, stride=None, padding=0, output_size=None
  torch.nn.functional.max_unpool3d: input=None, indices=None, kernel_size=None, stride=None, padding=0, output_size=None
  torch.nn.functional.mish: input=None, inplace=False
  torch.nn.functional.mse_loss: input=None, target=None, size_average=None, reduce=None, reduction='mean', weight=None
  torch.nn.functional.multi_margin_loss: input=None, target=None, p=1, margin=1.0, weight=None, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.multilabel_soft_margin_loss: input=None, target=None, weight=None, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.nll_loss: input=None, target=None, weight=None, size_average=None, ignore_index=-100, reduce=None, reduction='mean'
  torch.nn.functional.normalize: input=None, p=2.0, dim=1, eps=1e-12, out=None
  torch.nn.functional.pairwise_distance: x1=None, x2=None, p=2.0, eps=1e-06, keepdim=False
  torch.nn.functional.pdist: input=None, p=2.0
  torch.nn.functional.pixel_shuffle: input=None, upscale_factor=None
  torch.nn.functional.pixel_unshuffle: input=None, downscale_factor=None
  torch.nn.functional.poisson_nll_loss: input=None, target=None, log_input=True, full=False, size_average=None, eps=1e-08, reduce=None, reduction='mean'
  torch.nn.functional.prelu: input=None, weight=None
  torch.nn.functional.relu: input=None, inplace=False
  torch.nn.functional.relu6: input=None, inplace=False
  torch.nn.functional.scaled_mm: mat_a=None, mat_b=None, scale_a=None, scale_recipe_a=None, scale_b=None, scale_recipe_b=None, swizzle_a=None, swizzle_b=None, bias=None, output_dtype=None, contraction_dim=(), use_fast_accum=False
  torch.nn.functional.selu: input=None, inplace=False
  torch.nn.functional.silu: input=None, inplace=False
  torch.nn.functional.soft_margin_loss: input=None, target=None, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.softmin: input=None, dim=None, _stacklevel=3, dtype=None
  torch.nn.functional.softplus: input=None, beta=1, threshold=20
  torch.nn.functional.softshrink: input=None, lambd=0.5
  torch.nn.functional.softsign: input=None
  torch.nn.functional.tanhshrink: input=None
  torch.nn.functional.threshold: input=None, threshold=None, value=None, inplace=False
  torch.nn.functional.triplet_margin_loss: anchor=None, positive=None, negative=None, margin=1.0, p=2, eps=1e-06, swap=False, size_average=None, reduce=None, reduction='mean'
  torch.nn.functional.unfold: input=None, kernel_size=None, dilation=1, padding=0, stride=1
  torch.normal:
  - mean=None, std=1.0, *, generator=None
  - mean=None, std=None, *, generator=None
  - mean=None, std=None, size=None, *, generator=None, dtype=None, layout=None, device=None, pin_memory=None
  torch.normal_: input=None, mean=0.0, std=1.0, *, generator=None
  torch.outer: input=None, vec2=None
  torch.poisson: input=None, generator=None
  torch.polar: abs=None, angle=None
  torch.polygamma: n=None, input=None
  torch.positive: input=None
  torch.pow: input=None, exponent=None
  torch.prod:
  - input=None, *, dtype=None
  - input=None, dim=None, keepdim=False, *, dtype=None
  torch.rad2deg: input=None
  torch.real: input=None
  torch.reciprocal: input=None
  torch.remainder: input=None, other=None
  torch.renorm: input=None, p=None, dim=None, maxnorm=None
  torch.roll: input=None, shifts=None, dims=[]
  torch.rot90: input=None, k=1, dims=[0, 1]
  torch.rsqrt: input=None
  torch.searchsorted: sorted_sequence=None, input=None, *, out_int32=False, right=False, side=None, sorter=None
  torch.segment_reduce: data=None, reduce=None, *, lengths=None, indices=None, offsets=None, axis=0, unsafe=False, initial=None
  torch.select_scatter: input=None, src=None, dim=None, index=None
  torch.sgn: input=None
  torch.sigmoid: input=None
  torch.sign: input=None
  torch.signbit: input=None
  torch.sin: input=None
  torch.sinc: input=None
  torch.sinh: input=None
  torch.slice_scatter: input=None, src=None, dim=0, start=None, end=None, step=1
  torch.softmax: input=None, dim=None, dtype=None
  torch.sort:
  - input=None, dim=-1, descending=False
  - input=None, *, stable=None, dim=-1, descending=False
  torch.special.airy_ai: x=None
  torch.special.bessel_j0: input=None
  torch.special.bessel_j1: input=None
  torch.special.bessel_y0: input=None
  torch.special.bessel_y1: input=None
  torch.special.chebyshev_polynomial_t: x=None, n=None
  torch.special.entr: input=None
  torch.special.erfcx: input=None
  torch.special.gammainc: input=None, other=None
  torch.special.gammaincc: input=None, other=None
  torch.special.hermite_polynomial_h: x=None, n=None
  torch.special.i0: input=None
  torch.special.i0e: input=None
  torch.special.i1: input=None
  torch.special.i1e: input=None
  torch.special.legendre_polynomial_p: x=None, n=None
  torch.special.log_ndtr: input=None
  torch.special.modified_bessel_i0: input=None
  torch.special.modified_bessel_i1: input=None
  torch.special.modified_bessel_k0: input=None
  torch.special.modified_bessel_k1: input=None
  torch.special.multigammaln: input=None, p=None
  torch.special.ndtr: input=None
  torch.special.ndtri: input=None
  torch.special.scaled_modified_bessel_k0: x=None
  torch.special.scaled_modified_bessel_k1: x=None
  torch.special.spherical_bessel_j0: x=None
  torch.special.xlog1py: input=None, other=None
  torch.special.zeta: input=None, other=None
  torch.sqrt: input=None
  torch.square: input=None
  torch.stack: tensors=None, dim=0
  torch.stft: input=None, n_fft=None, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect', normalized=False, onesided=None, return_complex=None, align_to_window=None
  torch.sub:
  - input=None, other=None, alpha=1
  - input=None, other=None, *, alpha=1
  torch.sum:
  - input=None, *, dtype=None
  - input=None, dim=None, keepdim=False, *, dtype=None
  torch.take: input=None, index=None
  torch.tan: input=None
  torch.tanh: input=None
  torch.tensordot: a=None, b=None, dims=2, out=None
  torch.to:
  - input=None, dtype=None, non_blocking=False, copy=False, memory_format=None
  - input=None, other=None, non_blocking=False, copy=False, memory_format=None
  - input=None, device=None, dtype=None, non_blocking=False, copy=False, memory_format=None
  - input=None, *, dtype=None, layout=None, device=None, pin_memory=None, non_blocking=False, copy=False, memory_format=None
  torch.trace: input=None
  torch.trapezoid:
  - y=None, *, dx=1, dim=-1
  - y=None, x=None, *, dim=-1
  torch.tril: input=None, diagonal=0
  torch.tril_indices: row=None, col=None, offset=0, *, dtype=None, layout=None, device=None, pin_memory=None
  torch.triu: input=None, diagonal=0
  torch.triu_indices: row=None, col=None, offset=0, *, dtype=None, layout=None, device=None, pin_memory=None
  torch.trunc: input=None
  torch.unfold: input=None, dimension=None, size=None, step=None
  torch.vander: x=None, N=None, increasing=False
  torch.xlogy: input=None, other=None
