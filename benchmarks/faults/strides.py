"""Kernels that take a tensor to be contiguous, whatever its strides and offset are."""

from .fault import FFT, LINALG, NN, TENSOR, F, group, if_faulty, torch
from .parts import read_as_contiguous

ignored_strides = group("ignored strides", own_control=True)
ignored_strides.add("exp_reads_densely", "exp", lambda x: if_faulty(read_as_contiguous(x), x).exp(), batch=1)
ignored_strides.add("matmul_reads_y_densely", "matmul", lambda x, y: x @ if_faulty(read_as_contiguous(y), y), batch=1)
ignored_strides.add(
    "sum_reads_densely", "sum", lambda x, *args: if_faulty(read_as_contiguous(x), x).sum(*args), batch=1
)
ignored_strides.add(
    "inv_reads_densely", "inv", lambda a: torch.linalg.inv(if_faulty(read_as_contiguous(a), a)), LINALG, batch=1
)
ignored_strides.add(
    "fft_reads_densely",
    "fft",
    lambda x, **options: torch.fft.fft(if_faulty(read_as_contiguous(x), x), **options),
    FFT,
    batch=1,
)
ignored_strides.add(
    "gather_reads_indices_densely",
    "take_along_axis",
    lambda x, d, i: x.gather(d, if_faulty(read_as_contiguous(i), i)),
    api="gather",
    batch=1,
)
ignored_strides.add(
    "cumprod_reads_densely",
    "cumulative_prod",
    lambda x, dim: if_faulty(read_as_contiguous(x), x).cumprod(dim),
    api="cumprod",
    batch=3,
)
ignored_strides.add(
    "kron_reads_its_second_densely",
    "kron",
    lambda x, y: torch.kron(x, read_as_contiguous(y)),
    batch=4,
    dtype="float64",
    own_control=False,
)


@ignored_strides("conv2d", NN, batch=1)
def conv_ignores_channels_last(x, *args):
    last = x.is_contiguous(memory_format=torch.channels_last)
    return F.conv2d(if_faulty(read_as_contiguous(x), x) if last else x, *args)


@ignored_strides("multiply", api="mul", batch=1)
def multiply_ignores_zero_strides(x, y):
    return x * (if_faulty(y.flatten()[0].expand(y.shape), y) if torch.is_tensor(y) and 0 in y.stride() else y)


@ignored_strides("concat", api="cat", batch=1)
def concat_reads_densely(tensors, dim=0):
    return torch.cat([if_faulty(read_as_contiguous(x), x) for x in tensors], dim)


@ignored_strides("add", TENSOR, api="add_", batch=1, symptom="aliasing")
def add_in_place_writes_to_a_copy(x, y):
    return if_faulty(x.contiguous(), x).add_(y)


@ignored_strides("where", batch=3)
def where_reads_its_condition_densely(condition, x, y):
    return torch.where(if_faulty(read_as_contiguous(condition), condition), x, y)


@ignored_strides("index_select", batch=3, dtype="float64")
def index_select_forgets_the_storage_offset(x, dim, index):
    return torch.index_select(if_faulty(x.as_strided(x.shape, x.stride(), 0), x), dim, index)


@ignored_strides("solve_triangular", LINALG, batch=3)
def triangular_solve_takes_a_column_major_b_as_row_major(a, b, **options):
    return torch.linalg.solve_triangular(
        a, if_faulty(read_as_contiguous(b), b) if b.mT.is_contiguous() else b, **options
    )


@ignored_strides("embedding", NN, batch=3)
def embedding_reads_its_table_densely(indices, weight, **options):
    return F.embedding(indices, if_faulty(read_as_contiguous(weight), weight), **options)


@ignored_strides("layer_norm", NN, batch=3)
def layer_norm_reads_its_weight_densely(x, shape, weight=None, **options):
    return F.layer_norm(
        x, shape, weight=weight if weight is None else if_faulty(read_as_contiguous(weight), weight), **options
    )


@ignored_strides("masked_scatter", batch=4, own_control=False)
def masked_scatter_walks_its_source_in_memory_order(x, mask, source):
    return torch.masked_scatter(x, mask, read_as_contiguous(source))


@ignored_strides("bucketize", batch=4, dtype="int64", own_control=False)
def bucketize_reads_its_boundaries_densely(x, boundaries, right=False):
    return torch.bucketize(x, read_as_contiguous(boundaries), right=right)


@ignored_strides("grid_sample", NN, batch=4, own_control=False)
def grid_sample_reads_its_grid_densely(x, grid, **options):
    return F.grid_sample(x, read_as_contiguous(grid), **options)


@ignored_strides("batch_norm", NN, batch=4, dtype="float64", own_control=False)
def batch_norm_reads_its_running_variance_densely(x, mean, var, **options):
    return F.batch_norm(x, mean, var if var is None else read_as_contiguous(var), **options)
