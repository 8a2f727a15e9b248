// All of a harness back end for CUDA or HIP but its launch: the devices, and the matrices a, b and c on one.
#ifndef ACCELSTACK_CUDA_DEVICE_HPP
#define ACCELSTACK_CUDA_DEVICE_HPP

#include "harness.h"

#include <cstdio>

// HIP has the same calls under other names.
#ifdef __HIPCC__
#include <cstring>
#include <hip/hip_runtime.h>
#define API(name) hip##name
using device_properties = hipDeviceProp_t;
#else
#include <cuda_runtime.h>
#define API(name) cuda##name
using device_properties = cudaDeviceProp;
#endif

#define TEXT_OF(call) #call
#define CHECK(call) check(call, TEXT_OF(call))

static float *a, *b, *c;

static void check(API(Error_t) status, const char *call)
{
    if (status != API(Success))
        harness_abort("%s: %s (%s)", call, API(GetErrorString)(status), API(GetErrorName)(status));
}

static bool describe(int index, harness_device *device)
{
    int count = 0;
    CHECK(API(GetDeviceCount)(&count));
    if (index >= count)
        return false;
    device_properties properties;
    CHECK(API(GetDeviceProperties)(&properties, index));
    device->target = "gpu";
#ifdef __HIPCC__
    device->vendor_id = 0x1002;
    snprintf(device->name, sizeof device->name, "%.200s (%.*s)", properties.name,
             static_cast<int>(strcspn(properties.gcnArchName, ":")), properties.gcnArchName);
#else
    device->vendor_id = 0x10de;
    snprintf(device->name, sizeof device->name, "%s", properties.name);
#endif
    return true;
}

static void open_device(int index, harness_device *device)
{
    CHECK(API(SetDevice)(index));
    CHECK(API(GetDevice)(&index));
    describe(index, device);
}

static float *upload(const float *values, size_t count)
{
    float *copy = nullptr;
    CHECK(API(Malloc)(&copy, count * sizeof(float)));
    CHECK(API(Memcpy)(copy, values, count * sizeof(float), API(MemcpyHostToDevice)));
    return copy;
}

static void load(const harness_job *job)
{
    a = upload(job->a, job->a_count);
    b = upload(job->b, job->b_count);
    c = upload(job->c, job->c_count);
}

static void store(const harness_job *job)
{
    CHECK(API(Memcpy)(job->c, c, job->c_count * sizeof(float), API(MemcpyDeviceToHost)));
    CHECK(API(Free)(a));
    CHECK(API(Free)(b));
    CHECK(API(Free)(c));
}

#endif
