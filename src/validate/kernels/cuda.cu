// The CUDA and HIP back ends: the kernels of gpu_kernels.h on each GPU, through the runtime API.
#include "cuda_device.hpp"

#include "gpu_kernels.h"

static void launch(const harness_job *job)
{
    int m = job->m, n = job->n;
    if (job->kernel == HARNESS_MATMUL)
        matmul<<<dim3((n + TILE - 1) / TILE, (m + TILE - 1) / TILE), THREADS>>>(m, n, job->k, a, b, c);
    else
        add<<<(m * n + THREADS - 1) / THREADS, THREADS>>>(m * n, a, b, c);
    CHECK(API(GetLastError)());
    CHECK(API(DeviceSynchronize)());
}

int main(int argc, char **argv)
{
    const harness_backend backend = {describe, open_device, load, launch, store, false};
    return harness_main(&backend, argc, argv);
}
