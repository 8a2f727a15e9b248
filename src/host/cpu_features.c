/* The instruction sets that this process can use. */
#include "host/probes.h"

#ifdef __x86_64__
#include <cpuid.h>

enum cpuid_register { EAX, EBX, ECX, EDX };

/* Each feature is its name in /proc/cpuinfo, and its bit. */
static const struct leaf {
    unsigned number, subleaf;
    enum cpuid_register place;
    const char *features;
} leaves[] = {
    {1, 0, ECX,
     "pni=0 pclmulqdq=1 ssse3=9 fma=12 cx16=13 sse4_1=19 sse4_2=20 movbe=22 popcnt=23 aes=25 avx=28 f16c=29"},
    {7, 0, EBX,
     "bmi1=3 avx2=5 bmi2=8 avx512f=16 avx512dq=17 adx=19 avx512ifma=21 avx512cd=28 sha_ni=29 avx512bw=30 avx512vl=31"},
    {7, 0, ECX,
     "avx512vbmi=1 avx512_vbmi2=6 gfni=8 vaes=9 vpclmulqdq=10 avx512_vnni=11 avx512_bitalg=12 avx512_vpopcntdq=14"},
    {7, 0, EDX, "avx512_vp2intersect=8 amx_bf16=22 avx512_fp16=23 amx_tile=24 amx_int8=25"},
    {7, 1, EAX, "avx_vnni=4 avx512_bf16=5"},
    {0x80000001, 0, ECX, "abm=5 sse4a=6"},
};

/* An emulator such as qemu-user or Valgrind runs us on another CPU than the kernel's. */
static struct list features_denied(void)
{
    struct list denied = {0};
    for (const struct leaf *leaf = leaves; leaf < leaves + COUNT_OF(leaves); leaf++) {
        unsigned values[4] = {0};
        if (leaf->number <= (unsigned)__get_cpuid_max(leaf->number & 0x80000000, NULL))
            __cpuid_count(leaf->number, leaf->subleaf, values[EAX], values[EBX], values[ECX], values[EDX]);
        LIST_EACH_IN (const char, feature, text_split(leaf->features, " "))
            if (!(values[leaf->place] >> strtoul(strchr(feature, '=') + 1, NULL, 10) & 1))
                list_add(&denied, text_before(feature, "="));
    }
    return denied;
}

#define FEATURES_KEY "flags"
#else
static struct list features_denied(void)
{
    return (struct list){0};
}

#define FEATURES_KEY "Features"
#endif

/* Only what a compiler can use. The kernel's other flags come and go with its updates and with microcode. */
const char *probe_cpu_features(const char *cpuinfo)
{
    struct list all = text_split(host_value_of(cpuinfo, FEATURES_KEY), " "), denied = features_denied();
    struct list stems = text_split("sse ssse3 pni avx amx fma f16c bmi aes vaes pclmul vpclmul sha gfni popcnt movbe "
                                   "adx abm cx16 xop tbm apx asimd sve atomics bf16 i8mm fphp",
                                   " ");
    struct list kept = LIST_FILTER(char, flag, &all,
                                   LIST_ANY(char, stem, &stems, text_after(flag, stem)) && !text_listed(&denied, flag));
    list_sort(&kept, text_compare);
    return text_join(&kept, " ");
}
