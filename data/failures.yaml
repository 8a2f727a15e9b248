# The kinds of failure that `explain` and `doctor` know. docs/troubleshooting.md describes the fields.
#
# Patterns are PCRE2. `text`, `with` and `unless` ignore case, white space, line ends and quotes, so wrapping does not
# matter to them; they cannot use \b, \s, ^ or $. All others read lines as they are.
format: 1

# What CI services, container builds, editors and package managers put before each line.
stamp: >-
  (?x) \A(?: \[?\d{4}-\d\d-\d\dT[\d:.]+Z\]?\x20 | \#\d+\x20\d+\.\d+\x20 | \[\x20*\d+s\]\x20
  | \[?\d\d:\d\d:\d\d\]?\x20 | \|\x20 | \x20?(?:│\x20)+
  | [\w.+-]{0,40}>\x20 | \x20{7}>\x20 | \x20\x20(?:>>|\x20\x20)\x20\d+\x20{4}
  | \[(?:cmake|build)\]\x20 | [a-z][\w.-]{0,60}[-_]\d\x20+\|\x20 | \d+(?:\.\d+|:)\x20(?=--\x20|CMake\x20|\x20\x20) )

# A line that matches this, and what is indented under it, is no failure. Cargo passes on a compiler's errors as
# warnings, and rustc a linker's as "= note:".
warning: >-
  (?xi) \A(?! warning:\x20.{0,400}?[\d)]:\x20(?:fatal\x20)?error: )
  (?: (?!(?:error|fatal)\x20?:(?!:)) . ){0,400}? (?<![\w/.=-])
  (?: warning (?:\x20?:|\x20\#|\]|\x20at\x20|\x20\(|\x20in\x20) | (?-i:WARN(?:ING)?)[\x20*] | level=warn
  | (?:Warnung|attention|avertissement|aviso|предупреждение)(?:\x20|\xc2\xa0)?: | 警告
  | remark(?::|\x20\#) | (?<!=\x20)note: | warn[:\]] | (?-i:W\d{4}\x20\d\d: | W\x20[\w/.]+:\d+\])
  | ignoring\x20processor | (?:continuing|building)\x20without | falling\x20back\x20(?:to|on)\x20(?:the\x20)?CPU )

# Nor is a line that matches this: status lines, source excerpts, commands, tests that passed, and the kinds of
# device that sycl-ls misses on a healthy machine.
chatter: >-
  (?x) \A\s*(?: --\x20(?!STDERR) | \d*\x20*\|\x20 | \[\x20*\d+(?:%|/\d+)\]\x20 | checking\x20 | \+\x20
  | fatal:\x20(?:[Nn]ot\x20a\x20git|No\x20names\x20found) | \[\x20*(?:OK|RUN|PASSED)\x20*\]
  | ok\x20\d | (?:PASS|SKIP|XFAIL):\x20 | \d+/\d+\x20Test\x20.*\x20Passed | (?:Run|Build)-time\x20dependency\x20
  | (?:accelerator|cpu|host)_selector\(\)\x20*: | custom_selector\((?:acc|cpu)\)\x20*: )

# `doctor --report` shows only these variables: any other may hold a secret.
reported_variables:
  [PATH, LD_LIBRARY_PATH, LD_PRELOAD, LIBRARY_PATH, CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH, CMAKE_PREFIX_PATH, CC,
   CXX, TMPDIR, CONDA_PREFIX, CUDA_HOME, CUDA_PATH, CUDAToolkit_ROOT, CUDACXX, CUDAHOSTCXX, NVCC_CCBIN,
   CUDA_VISIBLE_DEVICES, OCL_ICD_VENDORS, OCL_ICD_FILENAMES, RUSTICL_ENABLE, POCL_DEVICES, ONEAPI_DEVICE_SELECTOR,
   SYCL_DEVICE_FILTER, SYCL_DEVICE_ALLOWLIST, TBBROOT, ACCELSTACK_SOURCES]

# Variables that would let an OpenCL driver take a kernel from a cache, or write outside `doctor`'s temporary folder.
driver_folder_variables: [POCL_CACHE_DIR, CUDA_CACHE_PATH, TMPDIR]

# Lines that report an error. The first one is shown.
errors:
  - '(?i)(?<![\w/.=<-])error(?: #\d+(?:-D)?| \w+\d+)? ?:(?!:| *(?:[\d.e+-]+|none|no error)? *$)'
  - '\b[A-Z]\w+Error: '
  - '\bException: '
  - '\[ERROR\]'
  - '\[ ERROR \]'
  - '\[(?:AdaptiveCpp|hipSYCL) Error\]'
  - '(?i)^error (?:creat|gett|initiali[sz]|load|open|query|relocat)ing '
  - 'Exception in thread '
  - ' Fehler: '
  - ' erreur(?: fatale)?(?: |\xc2\xa0)?: '
  - ' ошибка: '
  - '错误：'
  - 'panicked at '
  - '^ERROR\b'
  - 'CMake Error\b'
  - '(?i)(?<![\w-])fatal *:'
  - 'undefined reference to'
  - 'undefined symbol: '
  - '\bld(?:\.\w+)?: cannot '
  - 'error while loading shared libraries'
  - 'terminate called '
  - 'Segmentation fault'
  - 'Illegal instruction'
  - '\(core dumped\)'
  - ': (?:command )?not found$'
  - '\bAssertion .* failed'
  - 'Hunk #\d+ FAILED'
  - '^\S*make(?:\[\d+\])?: \*\*\* .* Stop\.$'

# Lines that only say that something failed. The first one is shown if there is nothing better.
last_errors:
  - '^FAILED: '
  - '\[  FAILED  \]'
  - '\*\*\*Failed'
  - '\*\*\* \[.*\] Error \d+$'
  - 'build stopped: (?!interrupted)'
  - '\berrors? occurred'
  - ' error generated'
  - ' errors generated'
  - ' detected in the compilation of '
  - '(?i)\b(?:exited|failed) with (?:exit |error )?(?:status |code )?-?[1-9]'
  - 'killed by signal \d'
  - ': Permission denied'
  - '^Aborted\b'
  - '^Traceback \(most recent call last\)'
  - '\bResult = FAIL\b'
  - 'hsa api call failure'
  - 'final link failed'
  - '\] Fehler \d+$'
  - '\] Erreur \d+$'
  - '\] Ошибка \d+$'
  - '\] 错误 \d+$'

failures:
  # The machine's resources.

  - id: disk-full
    weight: 98
    cause: The build folder or the temporary folder has too little space or too few inodes. /tmp is often a small tmpfs.
    fix: >-
      Free some space (`accelstack gc` removes what no generation needs), or move --root or TMPDIR to a larger disk,
      and run the same command again. To see which disk is full:
    command: df -h . "${TMPDIR:-/tmp}"; df -i . "${TMPDIR:-/tmp}"
    variants:
      - name: ahead
        fix: >-
          Free some space (`accelstack gc` removes what no generation needs), or move --root or TMPDIR to a larger disk.
    signatures:
      - No space left on device
      - Disk quota exceeded
      - not enough space on the disk
      - {line: '\bENOSPC\b(?!: System limit)'}
      - kein Speicherplatz mehr
      - Aucun espace disponible sur le
      - No queda espacio en el dispositivo
      - 设备上没有空间
      - На устройстве не осталось свободного места
      - Spazio esaurito sul device
      - You don't have enough free space
      - デバイスに空き領域がありません
      - Não há espaço disponível no dispositivo
      - Brak miejsca na urządzeniu
      - {text: '(?:not enough|insufficient|out of|no more) (?:free )?disk space', weight: 60}
      - {text: 'not enough (?:free )?space (?:left )?(?:on|in) (?:the )?(?:/|partition|device|disk|file)', weight: 60}
      - {text: '(?:error|failed):.{0,60}?disk (?:is )?full(?!y)', weight: 60}
      - Ensure there is enough space in /
      - needs \d+[KMG]B (?:more space )?on the \S{1,40}? filesystem
      - {text: 'unable to execute command: Bus error', weight: 48}
      - {text: 'ptxas fatal : Internal error: writing file', weight: 48}
      - {text: 'fatbinary fatal : Could not write file', weight: 48}
      - Disc quota exceeded
      - {line: '\[Errno (?:28|122)\]'}
      - {line: '\bos error (?:28|122)\b'}
      - Na zařízení není volné místo
      - 장치에 남은 공간이 없음
      - Geen ruimte meer over op apparaat
      - Aygıt üzerinde boş yer yok
      - Недостатньо місця на пристрої
      - 裝置上已無多餘空間
      - Plattenplatz \(Quota\) ist
      - Débordement du quota
      - Превышена дисковая квота
      - 超出磁盘限额
      - failed to write to an output file\. Disk full
      - {text: 'insufficient (?:free )?space (?:in|on)', weight: 48}
      - {text: running out of disk space, in_warning: true, weight: 49}
      # A linker that maps its output file gets SIGBUS when no block is left for it.
      - {text: 'ld terminated with signal 7(?!\d)', weight: 48}
      - {text: 'error : Writing intermediate compiler file', weight: 48}
      - {text: error while writing generated C, weight: 48}

  - id: build-out-of-memory
    weight: 95
    out_of_memory: true
    cause: >-
      There is too little memory for the compilers and linkers that run at once, so one of them fails or is killed.
      Links of LLVM and debug builds need the most.
    fix: >-
      Build again with fewer jobs, such as -j 2; finished objects are kept. If one job alone is too much, add memory
      or swap, raise the container's limit, build Release, or link with lld.
    variants:
      - name: ahead
        fix: Close other programs, add memory or swap, or raise the limit of the container or batch job.
    signatures:
      - Killed signal terminated program
      - 'internal compiler error: Killed'
      - 'unable to execute command: Killed'
      - terminated with signal 9
      - died due to signal 9
      - virtual memory exhausted
      - out of memory allocating \d
      - 'LLVM ERROR: out of memory'
      - '(?<!CUDA|HIP|GPU)error: out of memory'
      - {line: '\bld\S*: .*[Mm]emory exhausted'}
      - {line: '\] Killed$'}
      - {line: '\] Error 137$'}
      - {line: '^FAILED: \[code=137\]'}
      - {line: '(?:^|: |\d +)Killed(?: *$|  )', weight: 70}
      - 'Out of memory: Kill(?:ed)? process'
      - Detected \d+ oom.kill event
      - Killed \(program \w+\)
      - 'signal: 9, SIGKILL'
      - {text: 'killed by signal 9(?!\d)', weight: 70}
      - {text: 'Subprocess killed', weight: 70}
      - {line: '(?:\bld\S*|cc1\w*|\bas|collect2|clang\S*|ptxas|lto1|make\S*) ?: .*Cannot allocate memory'}
      - 'ptxas fatal : Memory allocation failure'
      - text: 'std::bad_alloc'
        with: ['terminated with signal 6', 'frontend command failed', 'linker command failed']
        weight: 70
      - {text: 'exit (?:code|status):? 137(?!\d)', weight: 48}
      - {text: 'failed due to signal', with: 'Killed', weight: 70}
      - {line: '\bOOMKilled\b(?!.{0,4}false)'}
      - Signal Getötet hat Programm
      - Processus arrêté a mis fin au programme
      - >-
        (?:Getötet|Убито|Вбито|已杀死|強制終了|強制結束|죽었음|Ucciso|Morto|Unicestwiony|Dödad|durduruldu|\(killed\)
        |\(SIGKILL\)|arrêté|Terminated) signal terminated program
      - 'collect2: .{0,80}?(?:signal|señal|сигналу|信号|信號|シグナル) 9(?!\d)'
      - (?:cc1\w*|lto1|cicc|ptxas|cudafe\+\+):? out of memory
      - {text: '(?:fork|posix_spawnp?|mmap|mmap failed): Cannot allocate memory', weight: 70}
      - {text: 'died with <Signals\.SIGKILL', weight: 70}
      - {text: 'failed: \(Killed\)', weight: 70}
      - {text: 'exit (?:status|code):? -9(?![\d.])', weight: 48}
      - {text: 'ResourceExhausted: .{0,300}?cannot allocate memory', weight: 70}
      - {line: '\] Error 9$', weight: 48}
      - {line: '\] Getötet$'}
      - {line: '\] 已杀死$'}
      - virtueller Speicher erschöpft
      - 虚拟内存耗尽
      - Processus arrêté a terminé le programme
      - \(killed\) terminó el programa
      - 'unable to execute command: (?:Getötet|Убито|已杀死|強制終了|Ucciso|Morto|Processus arrêté|Terminado \(killed)'
      - (?:Getötet|Убито|已杀死|強制終了|Ucciso|Morto|arrêté|\(killed\)) \((?:program\w{0,2}|程序) cc1plus\)
      - {line: '\] Убито$'}
      - {line: '\] Processus arrêté$'}
      - {line: '\] 強制終了$'}
      - {line: ': line \d+: +\d+ Killed\b', weight: 70}
      - compiler is out of heap space
      - terminated by kill signal
      - invoked oom-killer
      - Exceeded (?:job|step) memory limit
      - {text: 'due to signal 9(?!\d)', weight: 70}
      - {text: 'java\.lang\.OutOfMemoryError', weight: 48}
      - {text: Server terminated abruptly, weight: 48}
      - {text: Cannot allocate memory, unless: &gpu_memory [CUDA error, /dev/kfd, in static TLS block], weight: 46}
      - {text: Nicht genügend Hauptspeicher, unless: *gpu_memory, weight: 46}
      - {text: Ne peut allouer de la mémoire, unless: *gpu_memory, weight: 46}
      - {text: Невозможно выделить память, unless: *gpu_memory, weight: 46}
      - {text: 无法分配内存, unless: *gpu_memory, weight: 46}
      - {text: '(?:posix_spawn failed|v?fork(?:: retry)?): Resource temporarily unavailable', weight: 46}

  - id: make-too-old-for-jobserver
    weight: 85
    cause: A make older than 4.4 was started by a newer make or ninja, and cannot read the named pipe of its job pool.
    fix: >-
      Put one version of make first on PATH for the whole build, or give the outer make --jobserver-style=pipe. To see
      the versions:
    command: for make in $(which -a make gmake); do "$make" --version | head -n 1; done
    signatures:
      - 'invalid --jobserver-(?:auth|fds) string fifo:'

  # The NVIDIA driver.

  - id: nvidia-driver-library-mismatch
    weight: 92
    cause: >-
      NVIDIA's libraries and the loaded kernel module have different versions, mostly because an upgrade replaced
      the libraries under the running system.
    fix: >-
      Reboot. If it stays, bring all NVIDIA packages to one version, and hold them back from unattended upgrades. To
      compare the versions:
    apt: cat /proc/driver/nvidia/version; dpkg -l '*nvidia*' | grep ^ii
    dnf: cat /proc/driver/nvidia/version; rpm -qa '*nvidia*'
    signatures:
      - Driver/library version mismatch
      - SYSTEM_?DRIVER_?MISMATCH
      - 'NVRM: API mismatch'
      - LIB_?RM_?VERSION_?MISMATCH
      - kernel version [\d.]+ does not match DSO version
      - forward compatibility was attempted on non supported HW
      - {text: 'CUDA error:? 80[34](?![\d.])', weight: 70}
      - {text: 'cuInit.{0,30}?80[34](?![\d.])', weight: 70}
      - {text: 'returned 80[34](?![\d.])', with: cuda, weight: 70}
      - COMPAT_?NOT_?SUPPORTED_?ON_?DEVICE
      - RM has detected an NVML/RM version mismatch
      - Version mismatch detected between the NVIDIA
      - but this kernel module has the version
      - Driver/library mismatch
      - kernel module has version [\d.]+, but this NVIDIA driver component
      - {text: 'CUDA (?:failure|status|error code|driver error|runtime error)[:=(]{0,2}80[34](?![\d.])', weight: 70}
      - {text: 'code=80[34](?![\d.])', with: cuda, weight: 70}
      - {text: 'unsupported display driver / cuda driver', in_warning: true}
      - 'Version mismatch: nvidia[\w-]{0,24}\.ko'
      - {text: 'cudaGetDeviceCount.{0,200}?(?:returned|error|code)[:=(]{0,2}80[34](?![\d.])', weight: 70}
      - {text: 'init failure: 80[34](?![\d.])', with: cuda, weight: 70}
      - {text: 'nvmlInit(?:_v2)?(?:\(\))?:? (?:failed|returned|err\w{0,2})[:=(]{0,2}18(?![\d.])', weight: 70}
      - {text: forward compatibility was attempted, in_warning: true, weight: 70}
      - {text: 'NVML: Driver/library version', in_warning: true, weight: 70}

  - id: nvidia-module-not-loaded
    weight: 90
    cause: >-
      NVIDIA's kernel module is not loaded. Mostly the kernel was upgraded and no module was built for it; or nouveau
      holds the card, or Secure Boot refuses the module.
    fix: Install the headers of the running kernel, have the module built again, and reboot.
    apt: sudo apt-get install dkms "linux-headers-$(uname -r)" && sudo dkms autoinstall
    dnf: sudo dnf install dkms "kernel-devel-$(uname -r)" && sudo dkms autoinstall
    signatures:
      - (?:couldn't|could not) communicate with the NVIDIA driver
      - Module nvidia[\w-]{0,24} not found
      - could not insert (?:module )?nvidia
      - could not find module by name=nvidia
      - NVIDIA driver is not loaded
      - _DRIVER_NOT_LOADED
      - /proc/driver/nvidia/version:? (?:does not exist|No such file)
      - NVIDIA probe routine was not called
      - Failed to (?:load|initialize) the NVIDIA kernel module
      - 'module not found: nvidia'
      - nvidia[\w-]{0,24}\.ko\S{0,40}?(?:Invalid module format|Key was rejected|Required key|No such device)
      - Unable to load the (?:kernel module )?nvidia
      - Failed to (?:find|insert|load) module nvidia
      - NVIDIA kernel module (?:is )?(?:missing|not loaded|not found)
      - Error running install command .{0,80}?nvidia
      - Nouveau kernel driver is currently in use
      - 'NVRM: No NVIDIA (?:graphics adapter|devices) probed'
      - kernel driver does not appear to be running on this host
      - NVML.{0,30}?Driver Not Loaded
      - NVIDIA-SMI has failed because
      - Could not load UVM kernel module
      - (?:could not|cannot|unable to|failed to) (?:load|insert) (?:the )?NVIDIA kernel (?:module|driver)
      - Failed to query NVIDIA devices
      - 'modprobe: (?:FATAL|ERROR): .{0,40}?nvidia'
      - 'nvidia[\w-]{0,24}: disagrees about version of symbol'
      - {text: '/dev/nvidia(?:ctl|0|-uvm)[):,]{0,2} (?:No such (?:file|device)|does not exist)', weight: 72}
      - {text: Bad return status for module build, with: nvidia, weight: 72}
      - {text: 'kernel headers for kernel \S{1,60}? cannot be found', with: nvidia, weight: 72}
      - {text: Key was rejected by service, with: nvidia, weight: 72}
      - 'NVRM: GPU [\w:.]{1,20} is already bound to'
      - NVIDIA probe routine failed
      - Error inserting nvidia
      - could not insert module \S{1,200}?/nvidia[\w-]{0,24}\.ko
      - 'nvidia[\w-]{0,24}: version magic'
      - 'nvidia[\w-]{0,24}: Unknown symbol'
      - NVIDIA kernel module was not created
      - NVIDIA driver (?:was |has )?(?:not (?:been )?|isn't )loaded
      - {text: '/dev/nvidia(?:ctl|0|-uvm) \(No such (?:file|device)', weight: 72}
      - {text: 'nvidia-container-cli: initialization error: driver error', weight: 48}
      - {text: 'Kernel driver in use: nouveau', weight: 48}

  - id: cuda-stub-driver
    weight: 88
    cause: The stub of libcuda, which is only for linking, was loaded in place of the driver.
    fix: Take the toolkit's stubs folder out of LD_LIBRARY_PATH, /etc/ld.so.conf.d and the program's RPATH.
    signatures:
      - driver is a stub library
      - CUDA_ERROR_STUB_LIBRARY
      - cudaErrorStubLibrary
      - {text: 'CUDA (?:error|failure|error code)[:=(]{0,2}34(?![\d.])', weight: 60}
      - {text: 'cuInit.{0,30}?(?:returned|error|code)?[:=(]{1,3}34(?![\d.])', weight: 60}
      - {text: 'always run with libnvidia-ml\.so that is installed with your', in_warning: true}
      - linked to the stub version
      - 'CudaAPIError: \[34\]'
      - {text: '/stubs/libcuda\.so[\d.]*: (?:undefined symbol|file too short)', weight: 60}

  - id: cuda-driver-too-old
    weight: 80
    cause: >-
      The CUDA toolkit is newer than the NVIDIA driver. PTX can be refused even within one major version. A machine
      or container with no driver at all gives the same error 35.
    fix: >-
      Compare the CUDA version that nvidia-smi shows with nvcc's. Upgrade the driver, or use a toolkit that is no
      newer; `accelstack install cuda` picks one. Code built for the exact GPU needs no PTX.
    command: nvidia-smi; nvcc --version
    signatures:
      - driver version is insufficient for CUDA runtime
      - Error_?Insufficient_?Driver
      - PTX was compiled with an unsupported toolchain
      - Unsupported_?Ptx_?Version
      - NVIDIA driver on your system is too old
      - 'unsatisfied condition: cuda>='
      - requires a newer CUDA driver
      - {text: 'ptxas application ptx input, line \d+; fatal : Unsupported \.version', weight: 84}
      - {text: 'CUDA error:? (?:code:? )?\(?(?:35|222)(?![\d.])', weight: 60}
      - {text: 'cudaGetDeviceCount.{0,30}?(?:returned|error|code)[:=(]{0,2}35(?![\d.])', weight: 60}
      - {text: 'CUDA runtime error \((?:35|222)\)', weight: 60}
      - CUDA driver (?:version )?is (?:too old|older than)
      - CUDA driver version insufficient
      - driver (?:version )?is not sufficient
      - 'requirement error: unsatisfied condition'
      - {text: is newer than driver, with: &refusal cannot install}
      - CUDA driver is insufficient
      - insufficient (?:CUDA|NVIDIA) driver
      - CallRequiresNewerDriver
      - API call is not supported in the installed CUDA driver
      - NVIDIA driver (?:version )?(?:[\d.]+ )?is (?:too old|outdated|older than)
      - {text: 'driver (?:only supports|supports only|supports) up to CUDA', weight: 48}
      - {text: driver only supports CUDA, weight: 48}
      - {text: 'CUDA (?:failure|status|error code|driver error)[:=(]{0,2}(?:35|222)(?![\d.])', weight: 60}
      - {text: 'code=(?:35|222)(?![\d.])', with: [cudaGet, cudaSet, cudaMalloc, cuModule], weight: 60}
      - {text: driver version is insufficient, in_warning: true, weight: 60}
      - {text: PTX JIT compilation failed, weight: 50}
      - {text: 'GetVersion\(\) failed with error #?35(?![\d.])', with: cuda, weight: 60}
      - 'unsupported CUDA version: driver [\d.]+ < image'
      - CALL_REQUIRES_NEWER_DRIVER
      - {text: was detected and compatibility mode is UNAVAILABLE, weight: 49}
      - {text: 'requires a newer (?:NVIDIA |GPU |display )?driver', with: &nvidia [cuda, nvidia], weight: 60}
      - {text: 'minimum required (?:NVIDIA|CUDA) driver', weight: 49}
      - {text: 'is newer than (?:the |your )?(?:installed |CUDA |NVIDIA ){0,2}driver', with: *nvidia, weight: 49}
      - {text: 'please (?:update|upgrade) (?:your|the) (?:NVIDIA |GPU |CUDA ){1,2}driver', with: *nvidia, weight: 47}
      - {text: 'cudaSuccess \((?:35|222) vs', weight: 60}
      - {text: '\[(?:35|222)\] Call to cu', weight: 60}
      - {text: 'CUDA error #(?:35|222)(?![\d.])', weight: 60}
      - {text: 'undefined symbol: cu(?:TensorMap|Library|GetProcAddress|LaunchKernelEx|GreenCtx)', weight: 45}
      - {text: device kernel image is invalid, weight: 45}
      - {text: driver on your system is too old, in_warning: true, weight: 60}

  - id: cuda-driver-missing
    weight: 70
    cause: libcuda.so.1 was not found. It comes with NVIDIA's driver, not with the toolkit.
    fix: >-
      Install the driver, or start the container with --gpus all. To link on a machine without a GPU, pass
      -Wl,-rpath-link with a folder where the toolkit's stub has the name libcuda.so.1; never run with that folder.
    signatures:
      # SYCL tries its CUDA adapter on every machine.
      - {text: 'libcuda\.so(?:\.1)?: cannot open shared object file', unless: [to load adapter, SYCL_PI_TRACE]}
      - {text: 'libcuda\.so\.1, needed by .{1,300}?, not found', in_warning: true}
      - Found no NVIDIA driver on your system
      # Without a driver, the runtime calls it too old.
      - {text: 'libcuda\.so(?:\.1)?: cannot open shared object file', with: version is insufficient, weight: 81}

  # The CUDA toolkit.

  - id: nvcc-host-gcc-too-new
    weight: 88
    cause: The host compiler is newer than this CUDA toolkit accepts, often after an upgrade of the distribution.
    fix: >-
      Give nvcc g++ ${value} or older through -ccbin, NVCC_CCBIN, CUDAHOSTCXX or NVCC_WRAPPER_DEFAULT_COMPILER, or use
      a newer toolkit. -allow-unsupported-compiler tends to bring other errors.
    value: N
    apt: sudo apt-get install g++-${value} && export NVCC_CCBIN=g++-${value} CUDAHOSTCXX=g++-${value}
    dnf: sudo dnf install gcc${value}-c++ || sudo dnf install gcc-toolset-${value}-gcc-c++
    signatures:
      - gcc versions later than (\d+)
      - {text: unsupported GNU version, weight: 87}
      - {text: unsupported clang version, weight: 87}
      - is greater than the maximum required version by CUDA
      - {text: 'takes GCC (\d+) at most', with: *refusal}
      - {text: '(?:CUDA|nvcc) [\d._]* is not compatible with (?:GCC|g\+\+)', weight: 60}
      - {text: '(?:CUDA|nvcc) [\d._]* does not support (?:GCC|g\+\+)', weight: 60}
      - {text: '(?:CUDA|nvcc) [\d._]* requires (?:a )?(?:GCC|g\+\+) (?:version )?<', weight: 60}
      - {text: '(?:GCC|g\+\+) (?:version )?[\d.]* is too new for (?:CUDA|nvcc)', weight: 60}
      - {text: '(?:GCC|g\+\+) (?:version )?[\d.]* is not supported by (?:CUDA|nvcc)', weight: 60}
      - {text: 'host_config\.h.{1,40}?#error:? -- unsupported', weight: 86}
      - {text: 'of the host compiler \(.{1,30}?\) is not supported', weight: 86}
      # Only the source excerpt under the error may be left of a log.
      - {text: '#error -- unsupported GNU', in_warning: true, weight: 49}

  - id: cuda-glibc-math-clash
    weight: 86
    cause: >-
      glibc 2.41 and later declare C23 functions such as cospi, sinpi and rsqrt, which this toolkit's headers declare
      differently. Another GCC does not help.
    fix: >-
      Use a toolkit that supports this glibc, or add `noexcept (true)` to those declarations in the toolkit's
      crt/math_functions.h and crt/math_functions.hpp.
    signatures:
      - incompatible with that of previous function (?:cospi|sinpi|rsqrt)
      - (?:cospi|sinpi|rsqrt).{0,40}has a different exception specifier
      - {text: 'mathcalls\.h.{1,12}error: exception specification', with: math_functions}
      - exception specification .{0,60}?(?:cospi|sinpi|rsqrt)
      - {text: 'mathcalls\.h.{1,12}error: .{0,60}?exception specifi', with: [cuda, nvcc]}
      - function (?:cospi|sinpi|rsqrt)f? cannot overload
      - 'math_functions\.h(?:pp)?.{1,14}error: .{0,80}?exception specifi'
      - {text: 'mathcalls\.h.{1,14}error: .{0,80}?(?:cospi|sinpi|rsqrt)', weight: 77}
      - {text: exception specification is incompatible, with: [mathcalls, math_functions], weight: 77}
      - incompatible with previous function (?:cospi|sinpi|rsqrt)
      - {text: 'mathcalls\.h.{1,14}error: .{0,200}?__MATHCALL\w{0,4} \((?:cospi|sinpi|rsqrt)', weight: 77}

  - id: nvcc-host-header-clash
    weight: 78
    cause: GCC passes nvcc's version test, but its headers use things that this nvcc cannot parse.
    fix: >-
      Give nvcc an older g++ through -ccbin or CUDAHOSTCXX, or use a newer toolkit. If only the AMX headers fail,
      -Xcompiler -mno-amx-tile,-mno-amx-int8,-mno-amx-bf16 may be enough.
    signatures:
      - identifier __builtin_ia32_\w+ is undefined
      - 'intrin\.h\(\d+\): error'
      - 'std_function\.h.{1,12}error: parameter packs not expanded'
      - identifier (?:_Float\d+x?|__bf16|__float128|__ieee128) is undefined
      - {text: '/include/c\+\+/[\w./+-]{1,100}\(\d+\): error', weight: 55}
      - {text: '/include/c\+\+/[\w./-]{1,60}:[\d:]+ error: parameter packs not expanded', weight: 77}
      - {text: 'parameter packs not expanded with \.\.\.', with: _ArgTypes}
      - {text: '/bits/(?:floatn(?:-common)?|math-vector)\.h\(\d+\): error', weight: 70}
      - {text: '/lib\d*/gcc/[\w./+-]{1,120}\(\d+\): error', weight: 55}
      - {text: 'intrin\.h:[\d:]+ error', with: &nvcc [nvcc, cudafe, '\.cu\.o'], weight: 55}
      - identifier (?:__builtin_\w+|__is_\w+|__(?:SV)?(?:Float|Int|Uint|Bfloat|Poly|Bool)\w+_t) is undefined
      - 'arm_neon\.h\(\d+\): error'
      - attribute __malloc__ does not take arguments
      - {text: '_M_set_sharable\(\).{0,200}?without object', with: *nvcc}
      - {text: 'redefinition of constexpr const _Tp std::integral_constant', with: *nvcc}
      - {text: '/tuple:[\d:]+ error: mismatched argument pack lengths', with: *nvcc}
      - {text: '/chrono:[\d:]+ internal compiler error', with: *nvcc}
      - 'intrin\.h\(\d+\): (?:error #\d|catastrophic error)'
      - {text: '/include/c\+\+/[\w./+-]{1,100}\(\d+\): (?:internal|catastrophic) error', weight: 55}
      - {text: '/include/c\+\+/[\w./+-]{1,100}:[\d:]+ (?:error|internal compiler error)', with: *nvcc, weight: 44}
      - {text: '/usr/include/(?:\w+-linux-gnu/)?(?:bits/[\w-]+|std\w+|string|wchar)\.h\(\d+\): error', weight: 47}

  - id: cuda-arch-unsupported
    weight: 84
    cause: >-
      The toolkit does not know the GPU architecture that was asked for: it is older than the GPU (sm_90 needs 11.8)
      or has dropped it (12 dropped sm_35, 13 all below sm_75). Older nvcc_wrapper and DPC++ default to dropped ones.
    fix: >-
      Name an architecture that the toolkit has (CMAKE_CUDA_ARCHITECTURES, Kokkos_ARCH_*, --cuda-gpu-arch), or change
      the toolkit. To list them:
    command: nvcc --list-gpu-arch
    signatures:
      - Value (?:sm|compute)_\w+ is not defined for option
      - GPU arch sm_\w+ is supported by CUDA versions between
      - invalid value for --gpu-architecture
      - Unknown CUDA Architecture Name
      - 'nvcc fatal : (?:Unknown arch name|Unsupported gpu|A gpu architecture)'
      - SM version specified by \.target is higher than default SM version
      - Unsupported \.target sm_
      - PTX \.version [\d.]+ does not support \.target
      - Unknown CUDA arch \(
      - Unsupported gpu architecture
      - Unsupported CUDA (?:gpu )?architecture
      - Invalid CUDA architecture
      - {text: 'GPUs of architecture \d+ need CUDA', with: *refusal}
      - {text: dropped GPUs below architecture, with: *refusal}
      - CMAKE_CUDA_ARCHITECTURES:.{1,100}?do not all work with this compiler
      - -arch=compute_\w+ is an unsupported option
      - ptxas does not support CC
      - Unknown arch name sm_
      - {text: unsupported compute capability, with: [nvcc, nvrtc, ptxas], weight: 60}
      - Unsupported gpu name
      - PTX version [\d.]+ does not support target
      - Value \w[\w.,;-]{0,60}? is not defined for option (?:gpu-(?:architecture|code|name)|arch)
      - text: 'compute capability [\d.]+ is not supported'
        with: [nvcc, nvrtc, nvvm, ptxas]
        unless: Kokkos
        weight: 60
      - {text: NVRTC_ERROR_INVALID_OPTION, with: gpu-architecture, weight: 48}

  - id: cuda-toolkit-not-found
    weight: 68
    cause: The CUDA toolkit is not installed, is not on PATH, or is in a place where the build does not look.
    fix: >-
      Put its bin folder on PATH, or set CUDACXX and CUDAToolkit_ROOT; clang takes --cuda-path. To get a toolkit that
      suits this machine, without root:
    command: accelstack install cuda && eval "$(accelstack env)"
    signatures:
      - No CMAKE_CUDA_COMPILER could be found
      - Failed to find nvcc
      - Could not find nvcc
      - Could NOT find CUDA(?:Toolkit)? (?:\(missing|\(found|\(required|:)
      - Specify CUDA_TOOLKIT_ROOT_DIR
      - cannot find CUDA installation
      - cannot find libdevice
      - >-
        nvcc(?:: not found|:? command not found|:? No such file|: (?:Kommando|Befehl) nicht gefunden|: Datei oder
        |: commande introuvable|: orden no encontrada|: команда не найдена|(?::|：)(?:未找到命令|命令未找到|没有那个))
      - 'cuda\.h:? (?:No such file|file not found)'
      - 'cuda_runtime(?:_api)?\.h:? (?:No such file|file not found)'
      - CUDA_HOME environment variable is not set
      - CMAKE_CUDA_COMPILER:.{1,200}?is not a full path
      - Could not find compiler set in environment variable CUDACXX
      - Couldn't find CUDA library root
      - text: 'CMake Error at [^()]{1,200}(message):.{0,80}?(?:find|locate|detect) (?:the |a )?(?:NVIDIA )?CUDA'
        weight: 60
      - text: 'CMake Error at [^()]{1,200}(message): CUDA (?:toolkit |compiler |SDK )?(?:was |is )?not found'
        weight: 60
      - {text: 'error: CUDA (?:toolkit |compiler |SDK |installation )?(?:was |is )?not found', weight: 60}
      - {text: '(?:not|n''t|unable to|failed to) find CUDA', weight: 48}
      - {text: '(?:not|n''t|unable to|failed to) locate CUDA', weight: 48}
      - {text: 'nvcc (?:compiler |binary |executable )?(?:was |is |could )?not (?:be )?(?:found|located)', weight: 48}
      - '(?:No such file or directory|command not found): [\w./:-]{0,60}?nvcc'
      - Command nvcc not found
      - 'Unknown compiler\(s\): \[\[nvcc'
      - {text: CUDA_TOOLKIT_ROOT_DIR not found or specified, weight: 39}
      - CUDA_\w+_LIBRARY \(ADVANCED\)
      - Can't find libdevice directory
      - libdevice not found at
      - (?:cannot|unable to) find (?:library )?-lcudart
      - {text: 'Looking for a CUDA compiler - NOTFOUND', in_warning: true, with: 'CMake Error.{1,300}?CUDA', weight: 55}
      - 'Failed to detect a default CUDA architecture\. Compiler output: Call Stack'
      - configuration file provided by CUDA(?:Toolkit)? with
      - 'ERROR: Dependency cuda not found'
      - No CUDA toolset found
      - nvcc is not recognized as
      - Is nvcc installed
      - 'cicc: (?:command )?not found'
      - 'ptxas(?:: (?:command )?not found| doesn''t exist)'
      - Could not find any cuda\w*\.h matching
      - Unable to find (?:the )?(?:cudart library|cuda_runtime\.h)
      - libNVVM cannot be found
      - text: >-
          fatal error: (?:cu(?:blas|fft|rand|sparse|solver|da_)\w*|nvrtc|crt/\w+|vector_types
          |device_launch_parameters)\.h(?:: No such file| file not found)
        weight: 60
      - {text: '(?:not|n''t|unable to|failed to) (?:find|locate|execute|run) (?:the |a )?nvcc', weight: 49}
      - {text: 'nvcc (?:is )?not (?:in|on) (?:the |your )?\$?PATH', in_warning: true, weight: 49}
      - {text: 'error: nvcc .{0,40}?not found', weight: 49}
      - {text: 'which: no nvcc in', weight: 44}
      - text: 'CUDA_(?:HOME|PATH|ROOT|DIR) (?:env\w* variable )?(?:is )?(?:not set|not defined|unset|does not exist)'
        weight: 49
      - {text: 'CUDA toolkit (?:was |is |could )?not (?:be )?found', weight: 48}
      - {text: 'CUDA compiler (?:was |is |could )?not (?:be )?found', weight: 48}
      - {text: 'CUDA (?:SDK |installation )?not found', in_warning: true, with: 'CUDA (?:is )?required', weight: 48}
      - {text: '(?:not|n''t|unable to|failed to) find a CUDA(?!-?(?:capable|device))', weight: 48}
      - {text: '(?:not|n''t|unable to|failed to) find the CUDA', weight: 48}
      - {text: 'cannot find -l(?:cublas|cufft|curand|cusparse|cudadevrt|nvrtc)', weight: 48}
      - {text: 'libcudart\.so[\d.]*: cannot open shared object', weight: 48}
      - {text: Failed to detect a default CUDA architecture, weight: 44}
      - {text: CMAKE_CUDA_ARCHITECTURES must be non-empty, weight: 44}
      - {text: CMAKE_CUDA_COMPILER not set, weight: 44}
      - {text: CUDA compiler identification is unknown, in_warning: true, weight: 43}
      - 'nvcc: (?:Aucun fichier|No existe el|Нет такого|comando non trovato|comando não encontrado|コマンドが見)'
      - 'nvcc: executable file not found'
      - Path to libdevice library not specified
      - (?:not|n't|unable to|failed to) (?:find|locate|open) (?:the )?(?:CUDA )?libdevice
      - By not providing FindCUDA\w{0,8}\.cmake
      - CUDA_TOOLKIT_INCLUDE \(ADVANCED\)
      - 'CUDA::\w+ but the target was not found'
      - CUDA version [\d.]+ is not available in this installation
      - {text: 'fatal error: (?:thrust|cub|cuda/std)/[\w./]+(?:: No such file| file not found)', weight: 60}
      - {text: 'cuda(?:_runtime)?\.h (?:was |is )?not found', weight: 49}
      - {text: 'No CUDA (?:compiler|toolkit|installation|SDK) (?:was |is |could be )?(?:found|detected)', weight: 49}
      - {text: failed checking for nvcc, weight: 49}
      - {text: 'CUDA (?:toolkit |compiler |SDK )?is required', weight: 43}
      # Kokkos takes an nvcc_wrapper that finds no nvcc for an unknown compiler.
      - {text: 'nvcc: (?:command )?not found', with: Invalid compiler for CUDA, weight: 77}

  - id: cuda-too-new-for-sycl
    weight: 84
    cause: This SYCL compiler calls fatbinary with an option that CUDA 13 has dropped.
    fix: Give the compiler a CUDA 12 toolkit with --cuda-path, both when compiling and when linking.
    signatures:
      - 'fatbinary fatal : Unknown option -+image'

  - id: cuda-toolkits-mixed
    weight: 82
    cause: Device code that was compiled with one CUDA toolkit was given to the tools of an older one.
    fix: Use one toolkit throughout. With clang or SYCL, give the same --cuda-path when compiling and when linking.
    signatures:
      - {text: 'Unsupported \.version [\d.]+; current version is', unless: 'Unsupported_?Ptx_?Version'}
      - nvlink fatal.{1,300}?newer than toolkit

  - id: cuda-opencl-headers-outdated
    weight: 72
    cause: The CUDA toolkit's old OpenCL headers are on the include path, ahead of the ones that this build needs.
    fix: Take the toolkit's include folder out of CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, and configure afresh.
    signatures:
      - text: 'unknown type name cl_\w+'
        with: &sycl_or_cuda ['cuda[\w.-]{0,20}/include/CL/', '-linux/include/CL/', sycl]
      - {text: 'undeclared identifier cl_\w+', with: *sycl_or_cuda}
      - {text: 'error: cl_\w+ (?:was not declared|does not name|has not been|undeclared)', with: *sycl_or_cuda}
      - {text: '-linux/include/CL/[\w.]+:[\d:]+ error'}
      - {text: 'error: .{0,100}?CL_API_SUFFIX__VERSION_[23]', with: *sycl_or_cuda}

  - id: cuda-no-kernel-image
    weight: 62
    cause: The program has no code for this GPU; it was built for other architectures only.
    fix: Build again for the compute capability that this prints.
    command: nvidia-smi --query-gpu=compute_cap --format=csv
    signatures:
      - no kernel image is available for execution
      - CUDA_ERROR_NO_BINARY_FOR_GPU
      - Error_?NoKernelImageForDevice

  # Kokkos.

  - id: kokkos-arch-undetected
    weight: 76
    cause: >-
      Kokkos has a GPU back end switched on but no GPU architecture. Its detection runs a program on the GPU, and
      login nodes, containers and CI machines often have none.
    fix: >-
      Name the target, such as -DKokkos_ARCH_AMPERE80=ON or, with accelstack, --set cuda.arch=80; or switch CUDA off.
      On a machine with the GPU, this prints the digits:
    command: nvidia-smi --query-gpu=compute_cap --format=csv
    signatures:
      - enabled but no (?:NVIDIA|AMD) GPU arch
      - NVIDIA GPU arch not recognized
      - Please give one -DKokkos_ARCH_
      - {text: 'kokkos [\d., ]+: there is no NVIDIA GPU here', with: *refusal}
      - Autodetection of AMD GPU architectures? (?:failed|not possible)
      - {text: 'GPU architecture currently enabled', with: Kokkos}
      - {text: 'Must specify CUDA compute capabilit', with: Kokkos}
      - text: CUDA auto-detection of architecture failed
        in_warning: true
        with: 'CMake Error at \S{0,200}?kokkos_arch'
        weight: 49
      - {text: 'enabled but no \w{0,8} ?(?:GPU )?architecture', with: Kokkos}
      - You can yourself try to compile \S{0,300}?cuda_compute_capability
      - Please enable one AMD GPU architecture

  - id: kokkos-arch-mismatch
    weight: 74
    cause: >-
      Kokkos was built for another GPU than the one it runs on. A compute capability of 0.0 means that its probe
      kernel could not be launched.
    fix: >-
      Build again with the Kokkos_ARCH_* option whose digits are those of the card (a V100 is VOLTA70, not VOLTA72):
    command: nvidia-smi --query-gpu=compute_cap --format=csv
    signatures:
      - likely mismatch of architecture
      - 'ERROR: running kernels compiled for compute capability'
      - {text: no kernel image is available for execution, with: Kokkos}
      - {text: cudaErrorNoKernelImageForDevice, with: Kokkos}
      - {text: cudaErrorInvalidDeviceFunction, with: Kokkos}
      - {text: cudaErrorInvalidSymbol, with: Kokkos}
      - {text: 'invalid device function', with: Kokkos}
      - {text: 'invalid device symbol', with: Kokkos}
      - {text: 'hipErrorNoBinaryForGpu', with: Kokkos}
      - {text: 'running kernels compiled for compute capability 0\.0', in_warning: true}
      - on device with compute capability [\d.]+ is not supported
      - 'initialize ERROR: running kernels compiled for'
      - {text: running kernels compiled for gfx, in_warning: true, weight: 49}
      - {text: cudaErrorInvalidKernelImage, with: Kokkos}

  - id: kokkos-compiler-too-old
    weight: 76
    cause: The compiler is older than this Kokkos release accepts, or is one that it does not know.
    fix: Use a compiler from the list that Kokkos prints, or an older Kokkos. `accelstack plan kokkos` picks a pair.
    signatures:
      - Compiler not supported by Kokkos
      - Invalid compiler for CUDA
      - Compiling Kokkos (?:using|with) .{0,60}?(?:requires|is unsupported|not supported)
      - {text: 'Compiling with \w+ version earlier than', with: Kokkos}

  - id: kokkos-too-old-for-cuda
    weight: 70
    cause: This Kokkos release is older than the CUDA toolkit, whose half type or prefetch call has changed since.
    fix: Use a newer Kokkos or an older toolkit. `accelstack install kokkos` patches the releases that need it.
    signatures:
      - 'Kokkos_Cuda_Half\.hpp\(\d+\): error'
      - 'Kokkos_CudaSpace\.cpp\(\d+\): error.{1,200}?cudaMemLocation'

  - id: kokkos-cuda-lambda-off
    weight: 70
    cause: A lambda is used as a CUDA kernel, but Kokkos was built without support for that.
    fix: Build Kokkos with -DKokkos_ENABLE_CUDA_LAMBDA=ON, which passes --extended-lambda to nvcc.
    signatures:
      - {text: 'closure type for a lambda.{1,400}?cannot be used in the template argument', with: Kokkos}
      - {text: 'annotation on lambda requires --(?:expt-)?extended-lambda', with: Kokkos}

  # Compilers and libraries.

  - id: clang-no-libstdcxx-headers
    weight: 80
    cause: >-
      clang takes its C++ library from the newest folder under /usr/lib/gcc, and the headers of that GCC version are
      not installed. g++ may well work.
    fix: >-
      Install the C++ headers of the GCC that `clang++ -v` shows as selected, or point clang at a complete one with
      --gcc-install-dir.
    value: $(ls /usr/lib/gcc/"$(gcc -dumpmachine)" | sort -n | tail -n 1)
    apt: sudo apt-get install libstdc++-${value}-dev
    dnf: sudo dnf install gcc-c++ libstdc++-devel
    signatures:
      - {text: 'cannot find -lstdc\+\+', with: &clang [clang, icpx, dpcpp, hipcc]}
      - {text: 'unable to find library -lstdc\+\+', with: *clang}
      - {text: '(?:kann|trouver|encontrar|найти|找不到) -lstdc\+\+', with: *clang}
      - >-
        (?::|error)(?:(?:bits|ext|tr1|experimental)/[\w+.]+|cxxabi\.h|c(?:assert|ctype|errno|fenv|float
        |inttypes|iso646|limits|locale|math|setjmp|signal|std[a-z]+|string|time|wchar|wctype)|algorithm|any|array
        |atomic|bit|bitset|charconv|chrono|compare|complex|concepts|condition_variable|deque|exception|execution
        |filesystem|format|forward_list|functional|future|initializer_list|iomanip|ios|iosfwd|iterator|limits|list
        |locale|map|memory|(?:shared_)?mutex|new|numbers|numeric|optional|queue|random|ranges|ratio|regex|set|span
        |source_location|stack|stdexcept|(?:io|i|o|s|f)stream|streambuf|string(?:_view)?|system_error|thread|tuple
        |type(?:_traits|index|info)|unordered_(?:map|set)|utility|valarray|variant|vector|version|barrier|codecvt
        |coroutine|cuchar|expected|latch|memory_resource|print|scoped_allocator|semaphore|stop_token) file not found
      - Host Clang must be able to find libstdc
      - {text: 'libstdc\+\+ version must be at least', with: identification is Clang}
      - C\+\+ header location not resolved with installed C\+\+ dependencies
      - Could not find standard C\+\+ header
      - {text: 'library not found: stdc\+\+', with: *clang}
      - {text: 'cannot find -lstdc\+\+', unless: ['collect2', '-static', '-m32'], weight: 49}
      - Requires install path setting gathered from g\+\+

  - id: missing-cstdint
    weight: 66
    cause: >-
      The source uses fixed-width integers without including <cstdint>. The headers of GCC 13 and later no longer
      bring it in by the way.
    fix: Use a newer release of that source, add the include, or compile with `-include cstdint`.
    signatures:
      - 'error: (?:std::)?u?int(?:8|16|32|64|ptr)_t (?:does not name a type|was not declared|has not been declared)'
      - (?:8|16|32|64|ptr)_t in namespace std does not name
      - (?:8|16|32|64|ptr)_t is not a member of std
      - unknown type name uint(?:8|16|32|64|ptr)_t
      - undeclared identifier uint(?:8|16|32|64|ptr)_t
      - no type named uint(?:8|16|32|64|ptr)_t
      - (?:identifier|namespace std has no member) uint(?:8|16|32|64|ptr)_t
      - {text: '(?:forget to |by adding |\|\+)#include <cstdint>', in_warning: true}
      - {text: elaborated-type-specifier for a scoped enum, with: 'uint\d\d?_t', in_warning: true, weight: 55}

  - id: glibcxx-too-old
    weight: 88
    cause: >-
      An older libstdc++ was loaded than the code was built with. Its path tells whether conda's copy hides the
      system's, or the system's is too old.
    fix: >-
      Put the lib64 folder of the GCC that built the code first in LD_LIBRARY_PATH, or build the code again on this
      machine.
    variants:
      - name: conda
        text: '(?i)(?:conda|mamba|miniforge|/envs/|pixi)\S*/libstdc\+\+'
        fix: Leave the conda environment and take its lib folder off the library path, or update its libstdc++.
        command: conda install -c conda-forge libstdcxx-ng
    signatures:
      - GLIBCXX_[\d.]+ (?:not found|nicht gefunden|non trouvé)
      - version CXXABI_[\w.]+ not found
      - undefined reference to .{1,600}?@+GLIBCXX_
      - undefined reference to .{1,600}?@+CXXABI_
      - version (?:GLIBCXX|CXXABI)_[\d.]+ not defined in file
      - {text: 'libstdc\+\+\.so\.6: version \w[\w.]+ not found'}
      - 'undefined symbol: \w{1,400}, version (?:GLIBCXX|CXXABI)_'
      - (?:nothing provides|Requires:) libstdc\+\+\.so\.6\(
      - libstdc\+\+\.so\.6\([\w.]+\)(?:\(64bit\))? is needed by
      - {text: 'undefined symbol: (?:_ZSt28__throw_bad_array|__cxa_call_terminate|_ZSt21ios_base_lib)', weight: 60}
      - {text: 'version GLIBCXX_[\d.]+ not found', in_warning: true, weight: 49}
      - 'libstdc\+\+\.so\.6: (?:(?:la )?versi(?:on|ón|one)|versão|версия) (?:GLIBCXX|CXXABI)_\d'
      - '(?:Verweis auf|indéfinie vers|referencia a|ссылка на|shlib-undefined:) .{1,600}?@GLIBCXX_'
      - 'undefined (?:symbol|reference): .{1,600}?@GLIBCXX_'
      - {text: 'undefined symbol: _ZNSt15__exception_ptr13exception_ptr(?:9_M_addref|10_M_release)', weight: 60}
      - {text: 'undefined reference to (?:std::__throw_bad_array|__cxa_call_terminate|std::ios_base_lib)', weight: 60}
      - {text: Missing GLIBCXX, in_warning: true, weight: 49}

  - id: tbb-link-undefined
    weight: 74
    cause: >-
      oneTBB's headers were compiled in, but libtbb is not on the link line or belongs to another TBB release.
      oneDNN 3.2.1 to 3.5.3 leave it out of their SYCL builds.
    fix: >-
      Link the libtbb that goes with the headers (-ltbb, or TBB::tbb in CMake). For oneDNN on a GPU alone, set
      DNNL_CPU_RUNTIME=NONE; `accelstack install onednn` has the patch.
    signatures:
      - 'undefined reference to (?:(?:typeinfo|vtable) for |(?:non-)?virtual thunk to |void )?(?:oneapi::)?tbb::'
      - 'undefined symbol:? (?:(?:typeinfo|vtable) for )?(?:oneapi::)?tbb::'
      - >-
        (?:Verweis auf|indéfinie vers|referencia a|ссылка на|посилання(?:на)?|non definito a|definida para|对)
        (?:(?:typeinfo|vtable) for )?tbb::
      - 'Symbol not found: _?_Z[A-Z]{1,4}3tbb'
      - '_Z[A-Z]{1,4}3tbb\w{1,200}: symbol not found'
      - {text: 'libtbb\.so[\d.]*, needed by .{1,300}?, not found', in_warning: true}
      - 'undefined (?:reference to(?: symbol)?|symbol:?) _?_Z[A-Z]{1,4}3tbb'
      - undefined (?:reference to|symbol:?) TBB_runtime_
      - 'undefined reference: _Z[A-Z]{1,4}3tbb'
      - 'undefined reference: tbb::'
      - 'undef: _?_Z[A-Z]{1,4}3tbb'
      - 'libtbb\.so[\d.]*: error adding symbols: DSO missing'
      - 'unresolved external symbol .{0,200}?tbb::'
      - 'Undefined symbols for architecture \w+: tbb::'
      - 'undefined (?:reference to|symbol:) (?:unsigned |long |int |bool |void\*? ){1,3}tbb::'
      - 'undefined (?:reference to|symbol:) __imp__Z[A-Z]{1,4}3tbb'
      - 'shlib-undefined: (?:tbb::|_Z[A-Z]{1,4}3tbb)'
      - 'undefined (?:reference to|symbol:) scalable_(?:malloc|free|aligned)'
      - 'Undefined symbols for architecture \w+: (?:typeinfo|vtable) for tbb::'
      - '\): (?:\w+ for )?tbb::.{1,300}?に対する定義されていない参照'

  - id: cublaslt-not-linked
    weight: 70
    cause: The code calls cuBLASLt, but that library is not on the link line. oneDNN 3.7 leaves it out.
    fix: Add -lcublasLt to the link. `accelstack install onednn` has the patch.
    signatures:
      - 'undefined (?:reference to(?: symbol)?|symbol:) cublasLt'

  - id: pocl-llvm-unsupported
    weight: 78
    cause: Each pocl release accepts a fixed range of LLVM versions, and the LLVM that was found is outside it.
    fix: >-
      Install an LLVM in the range and pass -DWITH_LLVM_CONFIG=/path/to/llvm-config, or take another pocl release.
      `accelstack install pocl` picks a pair that fits.
    signatures:
      - LLVM version between [\d.x]+ and [\d.x]+ (?:is )?required
      - Unsupported LLVM version
      - LLVM version [\w.]+ (?:or \w+ )?required, found
      - POCL requires LLVM version
      - unsupported minor llvm version
      - {text: 'pocl [\d., ]+: it needs LLVM', with: *refusal}
      - {text: 'of pocl [\d.]+ takes LLVM', with: *refusal}
      - '_libclang_versions_checks\.h:[\d:]+ error'
      - {text: 'LLVM version [\w.]+ is not supported', with: pocl}
      - {text: 'only supported in -opaque-pointers mode', with: pocl, in_warning: true, weight: 55}
      - {text: 'unknown argument: -cl-ext=', weight: 55}
      - {text: 'llvm-config failed with error code', with: ['usage: llvm-config'], weight: 48}
      - {text: 'Error running llvm-config with arguments: --', weight: 49}
      - {text: 'LLVM (?:version )?[\d.]* is too (?:new|old)', with: pocl}
      # A release that does not test the version fails on LLVM's changed interfaces.
      - {text: 'pocl_llvm\w*\.(?:cc|h):[\d:]+ error', weight: 47}
      - {text: '/llvmopencl/\w+\.(?:cc|h):[\d:]+ error', weight: 47}
      - {text: 'error: .{0,120}?llvm::', with: 'pocl::', weight: 47}
      - text: 'fatal error: llvm/(?:ADT/(?:Triple|Optional|None)|Support/(?:Host|TargetRegistry))\.h'
        with: pocl
        weight: 47

  - id: build-dependency-missing
    weight: 52
    cause: >-
      The build needs a package that it cannot find. Mostly only the run-time package is installed, or its prefix is
      not searched.
    fix: Install its development package, or add its prefix to CMAKE_PREFIX_PATH and PKG_CONFIG_PATH.
    variants:
      - name: planned
        fix: Install what is missing. `accelstack install` offers to run this itself.
        command: ${value}
      - name: tbb
        text: '(?i)tbb'
        fix: Install TBB's development package, or set TBBROOT or CMAKE_PREFIX_PATH to its prefix.
        apt: sudo apt-get install libtbb-dev
        dnf: sudo dnf install tbb-devel
      - name: spirv-translator
        text: '(?i)LLVMSPIRVLib|llvm-spirv'
        fix: Install the SPIR-V translator with the major version of your LLVM.
        apt: v=$(llvm-config --version | cut -d. -f1); sudo apt-get install "llvm-spirv-$v" "libllvmspirvlib-$v-dev"
        dnf: sudo dnf install spirv-llvm-translator-devel spirv-llvm-translator-tools
      - name: spirv-tools
        text: '(?i)spirv-tools'
        apt: sudo apt-get install spirv-tools
        dnf: sudo dnf install spirv-tools-devel
      - name: libclc
        text: 'libclc'
        apt: v=$(llvm-config --version | cut -d. -f1); sudo apt-get install "libclc-$v-dev"
        dnf: sudo dnf install libclc-devel
      - name: clang
        text: '(?i)(?:lib|-l|find |")clang|clang-cpp|clang/|llvm-config|\bLLVM\b(?![/-])'
        fix: Install the development packages of LLVM and clang, all of one major version.
        apt: >-
          sudo apt-get install llvm-dev clang libclang-dev libclang-cpp-dev
        dnf: sudo dnf install llvm-devel clang clang-devel
      - name: opencl
        text: '(?i)opencl|CL/cl|ocl-icd'
        apt: sudo apt-get install ocl-icd-opencl-dev
        dnf: sudo dnf install 'pkgconfig(OpenCL)' opencl-headers
      - name: hwloc
        text: '(?i)hwloc'
        apt: sudo apt-get install libhwloc-dev
        dnf: sudo dnf install hwloc-devel
      - name: cudnn
        text: '(?i)cudnn'
        command: accelstack install cudnn
      - name: compiler
        text: 'CMAKE_C(?:XX)?_COMPILER|cc1plus|C compiler'
        fix: Install the C and C++ compilers.
        apt: sudo apt-get install build-essential
        dnf: sudo dnf install gcc-c++ make
    signatures:
      - Missed required Intel TBB component
      - 'Could NOT find (?!CUDA)\w[\w+-]* (?:\(missing|: Found|\(Required)'
      - Could not find a package configuration file provided by \w+
      - Could not find a configuration file for package \w+
      - 'ERROR: (?:Dependency|Program|C(?:\+\+)? (?:shared or static )?library) .{1,300}? not found'
      - 'ERROR: Dependency lookup for .{1,80}? failed'
      - A required package was not found
      - The following required packages were not found.{0,30}
      - {text: 'No CMAKE_C(?:XX)?_COMPILER could be found'}
      # A header that an OpenCL kernel misses is the program's own.
      - text: 'fatal error: [\w./+-]+(?:\.h(?:pp)?: No such file| file not found)'
        unless: BUILD_PROGRAM_FAILURE
        weight: 40
      - {text: 'cannot find -l\w', weight: 45}
      - {text: 'unable to find library -l\w', weight: 45}
      - text: >-
          CMake Error at [^()]{1,200}\(message\):.{0,120}?(?:not found|(?:could not|couldn't|cannot|can't|unable
          to|failed to) (?:find|locate))
        weight: 42
      - text: >-
          configure: error:.{0,120}?(?:not found|(?:could not|couldn't|cannot|unable to)
          (?:find|locate)|missing|required)
        weight: 42
      - Could not find (?:Clang|LLVM) library [\w.-]+
      - (?:Clang|LLVM) link test FAILED
      - TBBROOT is unset
      - (?:Cannot|Can't) find TBB
      - {text: 'TBB (?:package )?(?:is |was )not found', weight: 48}
      - TBB is required for testing
      - {text: llvm-config not found, weight: 48}
      - they are set to NOTFOUND
      - Package requirements \(.{1,200}?\) were not met
      - {text: 'Package [\w.+-]+,? (?:required by [\w.+:-]+, )?not found', weight: 38}
      - {text: 'No package [\w.+-]+ found', weight: 38}
      - Neither a subproject directory nor a [\w.+-]+\.wrap file was found
      - Invalid version,? (?:of dependency, )?need \w+
      - CMake was unable to find a build program
      - {text: 'The imported target .{1,80}? references the file .{1,200}? but this file does not exist', weight: 45}
      - {text: 'error trying to exec cc1plus', weight: 52}
      - {text: 'cannot execute cc1plus', weight: 52}
      - By not providing Find\w+\.cmake
      - but it set \w+_FOUND to FALSE
      - 'ERROR: (?:C(?:\+\+)? header|Python module|Pkg-config|Subproject) .{0,100}?not found'
      - Automatic wrap-based subproject downloading is disabled
      - required by crate [\w-]+ was not found
      - (?:Unable to|couldn't) find libclang
      - {text: 'links to:? (?:target )?\w+::[\w:]+ but the target was not found', weight: 45}
      - {text: 'ERROR: Problem encountered: .{0,120}?(?:not found|required|requires|missing|needed)', weight: 42}
      - {text: 'ERROR: Unknown compiler\(s\)', weight: 45}
      - {text: 'No rule to make target \S{0,200}?/lib[\w+.-]+\.(?:so|a)[\d.]*, needed by', weight: 45}
      - {text: '/lib[\w+.-]+\.(?:so|a)[\d.]*, needed by .{1,200}?, missing and no known rule', weight: 45}
      - {text: 'ld: kann -l\w', weight: 45}
      - {text: 'ld: 找不到 -l\w', weight: 45}
      - {text: 'ne peut (?:pas )?trouver -l\w', weight: 45}
      - {text: 'невозможно найти -l\w', weight: 45}
      - {text: '\.h(?:pp)?: Datei oder Verzeichnis nicht gefunden', weight: 40}
      - {text: '\.h(?:pp)? : Aucun fichier ou dossier', weight: 40}
      - {text: '\.h(?:pp)?(?::|：)没有那个文件或目录', weight: 40}
      - {text: '\.h(?:pp)?: Нет такого файла', weight: 40}
      - cannot find SPIR-V Tools binary
      - 'ERROR: \S{1,80}? is missing modules'
      - 'ERROR: Feature [\w-]+ cannot be (?:disabled|enabled)'
      - 'Could not find \w+ using the following (?:names|files)'
      - None of the required .{1,200}?found
      - Unmet build dependencies
      - Failed build dependencies
      - {text: 'ld: library (?:not found for -l|[\w+.-]{1,40} not found)', weight: 45}
      - {text: 'fatal: library not found: \w', weight: 45}
      - {text: 'no se puede encontrar -l\w', weight: 45}
      - {text: 'was not found in the pkg-config search path', weight: 38}
      - {text: 'CMake Error at \S{0,200}?Find\w+\.cmake:\d+ \(file\)', weight: 42}
      - text: >-
          CMake Error at [^()]{1,200}\(message\):.{0,80}?(?:(?:is|are) (?:required|needed|missing)|please install
          |missing (?:dependenc|required|package)|requires (?:llvm|clang|libclc|tbb|hwloc|pkg-config|python|the )
          |no \w{1,40}? (?:was|were|could be) found)
        weight: 41
      - {text: 'configure: error:.{0,120}?(?:needed|please install|you need|must be installed)', weight: 41}
      - line: '\b(?:llvm-[\w-]+|clang[\w+-]*|cmake|ninja|meson|bindgen|pkg-config): (?:command )?not found$'
        weight: 40

  # SYCL.

  - id: sycl-target-not-built
    weight: 80
    cause: >-
      This SYCL compiler was built without the back end for that GPU, or a packaged compiler is called in place of
      the one that has it.
    fix: >-
      Build intel/llvm with `configure.py --cuda` (--hip for AMD), or run `accelstack install dpcpp`, and call that
      clang++ by its full path.
    signatures:
      - cannot find .{0,80}?libspirv
      - SYCL target is invalid
      - invalid or unsupported offload target
      - provide path to libspirv library
      - No available targets are compatible with triple (?:nvptx|amdgcn)
      - libspirv[\w.-]{0,60}\.bc.{0,20}?(?:No such file|not found|does not exist)
      - 'no such file or directory: .{0,200}?libspirv'
      - (?:unknown|invalid) target triple (?:nvptx|amdgcn)
      - invalid (?:value|target|argument) (?:nvptx|amdgcn|nvidia_gpu)
      - LLVM does not support NVPTX target
      - cannot find remangled-
      - unable to (?:find|get) target for .{0,30}?(?:nvptx|amdgcn)
      - (?:nvptx64-nvidia-cuda|amdgcn-amd-amdhsa)[\w-]{0,12} is not supported
      - {text: '(?:unknown argument|unsupported option|unrecognized command-?line option):? -fsycl', weight: 70}
      - cannot find expected SYCL device library
      - devicelib-[\w-]{0,40}\.bc.{0,20}?(?:No such file|not found|does not exist)
      - 'no such file or directory: \S{0,200}?devicelib-[\w-]{0,40}\.bc'
      - text: 'built without (?:the )?(?:CUDA|HIP|ROCm|NVPTX) (?:support|back-?end)'
        with: &sycl [sycl, acpp, AdaptiveCpp, dpcpp]
        weight: 49

  - id: sycl-runtime-mismatch
    weight: 82
    cause: The loader finds the libsycl of another release (oneAPI, conda, an old build), or none at all.
    fix: >-
      Put the lib folder of the compiler that built the program first in LD_LIBRARY_PATH, or link with an RPATH to it,
      and build again after a change of compiler. Do not link one soname to another. To see what is loaded:
    command: ldd -r PROGRAM | grep -i sycl
    signatures:
      - 'undefined symbol:? _Z[A-Z]{1,4}(?:2cl)?4sycl'
      - 'undefined (?:symbol:|reference to) (?:cl::)?sycl::'
      - 'libsycl[\w-]*\.so[\d.]*(?:: (?:cannot open shared|No such file|Kann|Ne peut|невозможно|无法)| => not found)'
      - {text: 'libsycl\.so[\d.]*, needed by .{1,300}?, not found', in_warning: true}
      - 'libsycl\.so[\d.]*: undefined symbol'
      - version LIBUR_LOADER_[\d.]+ not found
      - undefined (?:reference to|symbol:) _?_?sycl_(?:un)?register_lib
      - undefined reference to _Z[A-Z]{1,4}(?:2cl)?4sycl
      - 'libsycl\.so[\d.]*: (?:version \w[\w.]+ not found|undefined reference)'
      - {text: 'libur_\w+\.so[\d.]*: undefined symbol', unless: failed to load adapter}
      - symbol _Z[A-Z]{1,4}(?:2cl)?4sycl\w+,? version
      - 'libur_loader\.so[\d.]*(?:: cannot open shared| => not found)'
      - 'libmkl_sycl\w*\.so[\d.]*(?:: cannot open shared| => not found)'
      - {text: 'undefined symbol:? _Z\w{1,300}?(?:4sycl3_V1|2cl4sycl)', weight: 73}
      - {line: 'undefined symbol: ur[A-Z]', weight: 73}
      - sycl\d\.dll (?:was )?not found
      - {text: 'loading shared libraries: lib(?:svml|imf|intlc|irng)\.so', weight: 50}
      - '(?:loading shared libraries|ImportError|OSError): libsycl[\w-]*\.so'
      - '(?:loading shared libraries|ImportError|OSError): lib(?:pi|ur)_\w+\.so[\d.]*: cannot open'
      - {text: 'may conflict with libsycl\.so', in_warning: true, weight: 49}
      - 'Symbol not found: _?_Z[A-Z]{1,4}(?:2cl)?4sycl'
      - 'entry point \S{0,300}?@sycl@'

  - id: sycl-invalid-binary
    weight: 64
    cause: The SYCL program has no code for the device that it runs on; it was compiled for other targets.
    fix: List every target when compiling and linking, such as -fsycl-targets=spir64,nvptx64-nvidia-cuda.
    signatures:
      - (?:PI|PI_ERROR|UR_RESULT_ERROR)_INVALID_BINARY
      - {text: CL_INVALID_BINARY, with: [sycl, Native API]}
      - 'Native API returns: -42(?!\d)'
      - No kernel named .{1,300}? was found
      - {text: 'Invalid binary', with: [sycl, Native API]}
      - {text: 'No (?:compatible |suitable )?device image', with: sycl, weight: 55}

  - id: sycl-no-device
    weight: 58
    cause: >-
      SYCL sees no device of the kind that was asked for. The GPU's adapter was not built or does not load, no OpenCL
      driver serves the CPU, or a selector variable hides the device. oneDNN's default build has no GPU support.
    fix: >-
      Unset ONEAPI_DEVICE_SELECTOR and SYCL_DEVICE_FILTER, and build DPC++ and oneDNN with support for the GPU.
      Intel's binary compiler has no CUDA adapter, and hides pocl unless SYCL_DEVICE_ALLOWLIST is set but empty. To see
      which adapter fails:
    command: SYCL_UR_TRACE=1 SYCL_PI_TRACE=1 sycl-ls --verbose
    signatures:
      - No device of requested type
      - Application couldn't find GPU
      - (?:PI|PI_ERROR|UR_RESULT_ERROR)_DEVICE_NOT_FOUND
      - No platforms found - run with --verbose
      - {text: 'CL_DEVICE_NOT_FOUND', with: ['sycl::', Native API]}
      - 'Native API returns: -1(?!\d)'
      - (?:not|n't) find SYCL (?:GPU |CPU )?device
      - (?:not|n't) find any SYCL
      - No SYCL (?:GPU |CPU )?(?:devices?|platforms?) (?:were |was |is |are )?(?:found|available|detected)
      - SYCL Device .{0,40}?could not be created
      - {text: No matching device, with: *sycl}
      - Could not find device that matches
      - {text: could not create an engine, weight: 50}
      - dnnl_engine_create\(.{0,60}?-> invalid_arguments
      - {text: 'UR_RESULT_ERROR_UNINITIALIZED', weight: 40}
      - Sycl(?:Device|Queue)CreationError
      - found 0 SYCL devices
      - sycl gpu device count:0
      - main_gpu_id<g_all_sycl_device_count
      - No XPU devices? (?:are |is )?(?:available|found)
      - {text: XPU device count is zero, in_warning: true}
      - 'onednn_verbose,[\w,]{0,30}error,.{0,100}?(?:device not found|no \w{0,12}? devices? (?:found|available))'
      - {text: 'Platforms: 0(?![\d.])', with: default_selector}
      - text: 'no (?:usable |suitable )?GPU devices? (?:were |was |is |are )?(?:found|available|detected)'
        with: [sycl, dnnl, onednn]
        weight: 49
      - {text: 'failed to load adapter .{0,300}?: undefined symbol', weight: 49}
      - {text: 'libpi_\w+\.so: undefined symbol', weight: 49}
      - can not find preferred GPU platform
      - devices queried but not found
      - text: 'no devices? (?:were |was |is |are )?(?:found|available|detected)'
        with: *sycl
        weight: 48
      - {text: 'no GPUs? (?:is |are )?(?:available|found|detected)', with: *sycl, weight: 48}
      - {text: 'SYCL exception.{0,40}?no devices? (?:found|available)', weight: 55}
      - {text: _ERROR_DEVICE_NOT_AVAILABLE, weight: 48}
      - 'ComputeCpp:RT0106'

  # OpenCL.

  - id: llvm-option-registered-twice
    weight: 88
    cause: >-
      Two users of LLVM share one process: two OpenCL drivers such as pocl and Mesa, or a driver and the application.
    fix: Show the program one driver at a time, or link LLVM statically into the driver (pocl has STATIC_LLVM).
    command: OCL_ICD_VENDORS=/etc/OpenCL/vendors/NAME.icd PROGRAM
    signatures:
      - Option [\w-]* registered more than once
      - inconsistency in registered CommandLine options
      - Two passes with the same argument \(
      - 'CommandLine Error: Option'
      - Option [\w-]* already exists!
      - Pass registered multiple times
      - 'CommandLine Error: Argument [\w-]* defined more than once'
      - Duplicate option categories
      - {text: 'option: may only occur zero or one times', with: [OpenCL, clinfo, pocl, mesa], weight: 49}

  - id: gpu-device-permission
    weight: 86
    cause: This user may not open the GPU's device node, for lack of the group that owns it.
    fix: >-
      Join the group that `ls -l /dev/kfd /dev/dri /dev/nvidia*` shows, then log in again. A container needs
      --group-add with the group's number.
    value: render,video
    command: sudo usermod -aG ${value} "$USER"
    variants:
      - name: no-group
        fix: Only root may open it. Add a udev rule that gives the node to a group, such as render, and join that.
    signatures:
      - text: >-
          /dev/(?:kfd|dri/).{0,80}?(?:Permission denied|EACCES|Operation not permitted|Keine Berechtigung
          |Permission non accord|Permiso denegado|Permesso negato|Отказано в доступе|权限不够|許可がありません|허가 거부
          |Brak dostępu|Permissão negada|Toegang geweigerd|Operace zamítnuta|Erişim engellendi|Відмовлено у доступі)
        in_warning: true
      - /dev/nvidia.{0,60}?(?:Permission denied|EACCES)
      - Permission denied.{0,20}?/dev/(?:kfd|dri/|nvidia)
      - 'NVML: Insufficient Permissions'
      - {text: 'is not (?:a )?member of (?:the )?(?:render|video) group', weight: 60}
      - 'missing the following required groups: (?:render|video)'
      - Permission needed to access required GPU device node
      - (?:renderD\d+|card\d+).{0,20}?Permission denied
      - {text: Insufficient Permissions, with: [nvidia-smi, nvml, NVIDIA driver], weight: 60}
      - {text: 'amdgpu_get_auth \(\d\) failed', weight: 60}
      - {text: 'to check for (?:render|video) group membership', weight: 60}
      - {text: '(?:must|needs? to) be (?:in|a member of|added to) (?:the )?render group', weight: 49}
      - {text: '(?:must|needs? to) be (?:in|a member of|added to) (?:the )?video group', weight: 49}
      - 'NvRmMemInitNvmap failed.{0,20}?Permission denied'
      - text: '(?:insufficient|no|missing) (?:read/?write )?(?:permission|access) .{0,24}?/dev/(?:kfd|dri|nvidia)'
        weight: 49
      - {text: '/dev/(?:kfd|dri/\w+) is not (?:writable|readable|accessible)', weight: 49}
      - {text: '(?:not (?:in|a member of|part of)|add .{0,30}? to) (?:the )?render group', in_warning: true, weight: 49}
      - {text: '(?:not (?:in|a member of|part of)|add .{0,30}? to) (?:the )?video group', in_warning: true, weight: 49}
      - {text: ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS, weight: 50}
      - {text: 'open (?:the )?(?:drm|kfd|gpu|render) (?:device|node).{0,30}?Permission denied', weight: 60}
      # An old rocminfo says no more than this when it may not open a render node.
      - {text: HSA_STATUS_ERROR_OUT_OF_RESOURCES, with: rocminfo, unless: module is NOT loaded, weight: 45}

  - id: pocl-unknown-cpu
    alias: llvm-unknown-cpu
    weight: 80
    cause: The LLVM inside pocl is older than this processor or GPU, and does not know its name.
    fix: >-
      Build pocl with a newer LLVM, or with -DLLC_HOST_CPU set to a processor that `llc -mcpu=help` lists. For the CUDA
      device, set POCL_CUDA_GPU_ARCH to an older architecture, such as sm_75.
    signatures:
      - unknown target CPU
      - LLVM could not recognize your CPU
      - text: 'is not a recognized processor for this target'
        in_warning: true
        with: [pocl, Portable Computing, clBuildProgram, 'BUILD_PROGRAM_FAILURE']
        weight: 55
      - Couldn't determine host CPU from llc
      - Could not determine whether to use -march or -mcpu
      - {text: 'unsupported argument [\w()-]+ to option -m(?:arch|cpu)=', with: pocl, weight: 60}
      - {text: 'Host CPU: \(unknown\)', with: pocl, in_warning: true, weight: 49}
      - Kernel library file \S{1,200}?-generic\.bc doesn't exist
      - {text: '64-bit code requested on a subtarget', with: [pocl, lib/kernel/host], weight: 55}
      - {text: 'unsupported CUDA gpu architecture', with: failed to build the program, weight: 85}

  - id: opencl-builtin-header-missing
    weight: 82
    cause: >-
      The OpenCL driver looks for its own header in a folder that was fixed when it was built. clang or libclc has
      been upgraded or removed since.
    fix: >-
      Install the clang or libclc version that the path names, or build the driver again (`accelstack rebuild` for
      ours). For the distribution's drivers:
    apt: sudo apt-get update && sudo apt-get upgrade
    dnf: sudo dnf upgrade --refresh 'pocl*' 'mesa*' 'clang*' 'libclc*'
    signatures:
      - opencl-c(?:-base)?\.h:? (?:file not found|No such file)
      - clc/clc\.h:? (?:file not found|No such file)
      - (?:_kernel(?:_c)?|pocl_types|_builtin_renames|_enable_all_exts|pocl_image_types)\.h file not found
      - {line: '<built-in>:\d+:\d+: .*\.h. file not found', with: [opencl, pocl, 'clBuild', CL_BUILD, libclc]}
      - cannot open file .{0,200}?opencl-c(?:-base)?\.h
      - No rule to make target .{0,200}?opencl-c(?:-base)?\.h
      - (?:cannot|could not|unable to|failed to) (?:find|locate|open) \S{0,200}?opencl-c(?:-base)?\.h
      - opencl-c(?:-base)?\.h, needed by
      - pocl/include/\w+\.h:? (?:file not found|No such file)
      - '<built-in>:[\d:]+ fatal error: \S{0,200}?(?:opencl|clc|cl_kernel)\w*\.h file not found'
      - clc/\w[\w/]{0,60}\.h file not found
      - error reading \S{0,200}?opencl-c(?:-base)?\.h
      - {text: unable to read PCH file, with: [beignet, pocl, opencl], weight: 60}

  - id: mesa-libclc-missing
    hides_devices: true
    weight: 82
    cause: Mesa finds no libclc file for this GPU. libclc is missing, lacks this GPU, or came without its SPIR-V files.
    fix: Install a complete libclc. Recent AMD cards need Rusticl (RUSTICL_ENABLE=radeonsi); Clover is deprecated.
    apt: >-
      sudo apt-get install --reinstall mesa-opencl-icd $(apt-cache depends mesa-opencl-icd | grep -o 'libclc[-0-9a-z]*')
    dnf: sudo dnf install libclc mesa-libOpenCL
    signatures:
      - cannot open file .{0,200}?(?:clc/|amdgcn|r600-).{0,60}?\.bc
      - {text: Libclc failed to load, in_warning: true}
      - mesa3d-?\.(?:spv|bc).{0,20}?(?:No such file|not found)
      - libclc shader missing
      - (?:failed|unable) to (?:load|find|open) libclc
      - Could not (?:load|find) libclc (?:file|shader|library)
      - (?:failed to|unable to|cannot|could not) (?:load|find|open) \S{0,200}?mesa3d-?\.(?:spv|bc)

  - id: opencl-loader-too-old
    weight: 76
    cause: An old libOpenCL, often a vendor's copy, is found ahead of a current ICD loader.
    fix: >-
      Install a current loader and put it ahead of the vendor's lib folder in LD_LIBRARY_PATH and /etc/ld.so.conf.d.
      pocl can also be built without one (-DENABLE_ICD=OFF).
    apt: sudo apt-get install ocl-icd-libopencl1 ocl-icd-opencl-dev
    dnf: sudo dnf install 'pkgconfig(OpenCL)'
    signatures:
      - version OPENCL_\d\.\d not (?:found|defined)
      - undefined (?:reference to|symbol:) cl\w+(?:@+|, version )OPENCL_\d
      - text: >-
          undefined (?:reference to(?: symbol)?|symbol:?) _?cl(?:CreateProgramWithIL|Create\w+WithProperties|SVM
          |EnqueueSVM|CreatePipe|SetKernelArgSVM|SetKernelExecInfo|CloneKernel|Get\w*HostTimer|GetKernelSubGroupInfo
          |GetPipeInfo|SetProgram(?:Specialization|Release)|SetContextDestructor|SetDefaultDevice|CreateSubDevices
          |RetainDevice|ReleaseDevice|CompileProgram|LinkProgram|EnqueueFill|CreateImage(?![23])|GetKernelArgInfo
          |\w+WithWaitList|EnqueueMigrate|\w+ForPlatform|UnloadPlatform|CreateProgramWithBuiltIn)
        # When the oldest functions are missing too, no loader was linked at all.
        unless: undefined (?:reference to|symbol:) cl(?:GetPlatformIDs|GetDeviceIDs|BuildProgram|SetKernelArg(?!SVM))
      - symbol cl\w+,? version OPENCL_\d\.\d not defined
      - text: 'libOpenCL\.so[\d.]*: no version information available'
        in_warning: true
        with: ['undefined symbol', 'relocation error', 'Segmentation fault']
        weight: 55
      - (?:Verweis auf|indéfinie vers|ссылка на|对) cl\w+@?@OPENCL_\d
      - cl\w+ is missing from OpenCL shared library
      - (?:not found:|not (?:load|find) (?:symbol|the)|looking up function) _?clCreate\w+With(?:Properties|IL)
      - {text: '_clCreate\w+WithProperties, referenced from', in_warning: true}
      - entry point cl(?:Create|Enqueue|SVM|Set|Get)\w+ could not be located
      - text: your OpenCL library only supports OpenCL
        in_warning: true
        with: [undefined symbol, Segmentation fault]
        weight: 49
      - 'libOpenCL\.so\.1: (?:version|versión|versione|versão|версия) OPENCL_\d'
      - text: >-
          (?:locate symbol|external symbol|Verweis auf|indéfinie vers|referencia a|ссылка на|对) (?:__imp_)?_?
          clCreate\w+WithProperties
        unless: (?:symbol|auf|vers|a|на|对) (?:__imp_)?_?clGetPlatformIDs
      - 'cl(?:SVM\w+|Create\w+With(?:Properties|IL)|SetProgram\w+|CloneKernel): symbol not found'

  - id: opencl-icd-missing
    weight: 60
    cause: NVIDIA's OpenCL library is installed, but no .icd file names it, so OpenCL programs cannot see the GPU.
    fix: >-
      Any `accelstack install` registers it in the stack's own vendors folder, without root. For the whole system:
    command: sudo mkdir -p /etc/OpenCL/vendors && echo libnvidia-opencl.so.1 | sudo tee /etc/OpenCL/vendors/nvidia.icd
    variants:
      - name: inactive
        fix: Activate the stack, whose own vendors folder names it.
        command: eval "$(accelstack env)"

  - id: opencl-no-platform
    weight: 54
    cause: >-
      The OpenCL loader finds no driver. None is installed, its .icd file is outside the folder that the loader
      reads, or the library that the file names does not load.
    fix: >-
      Put the driver's .icd file in /etc/OpenCL/vendors, or set OCL_ICD_VENDORS to its folder. For a CPU driver, run
      `accelstack install pocl`, or:
    apt: sudo apt-get install pocl-opencl-icd
    dnf: sudo dnf install pocl
    signatures:
      - PLATFORM_NOT_FOUND_KHR
      - {line: '(?i)(?:error|code|return\w*|status|platform\w*|fail\w*|opencl).{0,40}?(?<![\w.])-1001\b(?!\.\d)'}
      - '(?:Number|No\.) of platforms(?: found)?(?::|=| is)? 0(?![\d.x])'
      - No (?:valid |usable |suitable |available |compatible |supported |installed )?OpenCL platform(?!s?:)
      - Found 0 (?:OpenCL )?platforms
      - >-
        (?:could not|couldn't|cannot|unable to|failed to) (?:get|find|query|obtain|enumerate|detect) (?:any |an |the |a
        )?(?:valid |number of )?OpenCL platform
      - Could not get platform count
      - text: 'no platforms? (?:were |was )?(?:found|available)'
        with: [OpenCL, clGet, CL_PLATFORM]
        unless: 'sycl-ls'
      - No OpenCL(?:-compatible|, HIP| or CUDA| compatible|-?capable).{0,40}?platform
      - clGetPlatformIDs.{0,40}?-1001
      - PlatformNotFoundKhr
      - No valid ICDs found
      - 'Number of OpenCL platforms(?: found)?:? 0(?![\d.x])'
      - OpenCL platform(?:s|\(s\))? not found
      - (?:Error|Failed) (?:querying|getting|while getting|retrieving) (?:the )?(?:number of )?OpenCL platform
      - Unable to get platform id list
      - reports no usable platforms
      - {line: '(?<![\w.#])0 platforms? (?:found|available|detected)'}
      - {line: '(?i)(?<![\w.#])0 OpenCL platforms? (?:found|available|detected)'}
      - No OpenCL (?:runtimes?|drivers?|ICDs?|implementations?) (?:were |was |is |are )?(?:found|available|installed)
      - {text: 'clGetPlatformIDs(?:\(\))?:? (?:failed|error)', weight: 51}
      - {text: '(?:when calling|failed:?|error in|error:|what\(\):) clGetPlatformIDs(?! was not)', weight: 51}
      - text: '(?:not|n''t|unable to|failed to) (?:get|find|find any|find a|query) platforms'
        with: [OpenCL, clGet]
        weight: 51
      - {text: 'OpenCL (?:runtime|driver|ICD) (?:is |was )?not (?:found|available|installed)', weight: 48}
      - No OpenCL, (?:Metal, )?HIP or CUDA installation found
      - CL_PLATFORM_NOT_FOUND
      - {text: '0xfffffc17(?![\da-f])', with: &opencl [OpenCL, clGet, clCreate]}
      - {text: '4294966295', with: *opencl}
      - {text: 'OpenCL platforms?(?: found| count)?[:=] 0(?![\d.x])', unless: 'OpenCL platforms?[:=] [1-9]', weight: 48}
      - text: '(?:not|n''t|unable to|failed to) find any platform'
        with: *opencl
        weight: 48
      - {text: '(?:not|n''t|unable to|failed to) get platform', with: *opencl, weight: 48}
      - {text: 'Error getting (?:the )?platform', with: *opencl, weight: 48}
      - {text: 'no OpenCL (?:runtime|driver|ICD|implementation)', weight: 48}
      - {text: 'No OpenCL platform', in_warning: true, weight: 47}
      - {text: 'clGetPlatformIDs.{0,40}?(?:-1001|NOT_FOUND)', in_warning: true, weight: 47}

  - id: opencl-platform-no-devices
    hides_devices: true
    weight: 50
    cause: >-
      An OpenCL platform has no device. Rusticl enables most drivers only on request, and Clover lacks recent GPUs.
      Some programs give up at the first empty platform.
    fix: >-
      Check that you may open /dev/dri/renderD*. Set RUSTICL_ENABLE to a driver's name (radeonsi, iris, llvmpipe; not
      1), in services too, or remove the empty platform's .icd file.
    value: radeonsi
    command: &enable_rusticl export RUSTICL_ENABLE=${value}
    # These match doctor's evidence.
    variants:
      - {name: amd, text: &mesa_platform '(?i)^the platform .*(?:rusticl|clover)', gpu: amd, command: *enable_rusticl}
      - {name: intel, text: *mesa_platform, gpu: intel, command: *enable_rusticl, value: iris}
      - {name: cpu, text: *mesa_platform, command: *enable_rusticl, value: llvmpipe}
      - name: other
        text: '^the platform .* has no device$'
        fix: >-
          Check that the driver is for hardware that this machine has, and that no variable such as POCL_DEVICES hides
          it. Otherwise remove its .icd file.
    signatures:
      # Programs that see no device often say "no platform", so a listing outweighs them.
      - {text: 'Number of devices:? 0(?![\d.x])', unless: ['Number of devices:? [1-9]', 'Success \['], weight: 56}
      - {text: 'Number of devices:? 0(?![\d.x])', weight: 30}
      - {text: 'Platform #0: (?:rusticl|Clover)', unless: Device}
      - text: CL_DEVICE_NOT_FOUND
        unless: &device_seen ['Number of devices:? [1-9]', 'Device #\d', 'sycl::', Native API]
      - 'clGetDeviceIDs(?: failed)?[:( ]*(?:DEVICE_NOT_FOUND|-1(?!\d))'
      - text: >-
          No (?:valid |usable |suitable |available |compatible |supported )?OpenCL(?:-?capable|-?compatible|-?enabled)?
          (?:GPU |CPU )?(?:device|GPU)(?!s?:)
        unless: 'Device #\d'
      - {text: 'Device not found\.? \(?-1(?!\d)', with: OpenCL}
      - {text: 'No devices found in platform', unless: ['Number of devices:? [1-9]', 'Success \[', 'Device Name']}
      - {line: 'clGetDeviceIDs\b.{0,50}(?:(?<![\w.])-1\b|(?i:device.not.found))', unless: *device_seen}
      - >-
        (?:could not|couldn't|cannot|unable to|failed to) (?:get|find|query|obtain|detect) (?:any |an |the |a )?(?:valid
        |number of |suitable )?OpenCL devices?
      - {text: 'Found 0 device', with: OpenCL, unless: 'Found [1-9]\d* device'}
      - text: 'no devices (?:found|available)'
        with: [OpenCL, rusticl, clover]
        unless: ['Number of devices:? [1-9]', 'Success \[', 'Device Name']
        weight: 45
      - OpenCL device(?:s|\(s\))? not found
      - {text: DEVICE_NOT_FOUND, with: [OpenCL, clGet, clCreate, CL_DEVICE], weight: 47}
      - {text: DeviceNotFound, with: [OpenCL, clGet], weight: 47}
      - Could not read devices for the platform
      - No devices found/left
      - {text: 'platform .{0,60}?(?:has|contains|reports) no devices', with: OpenCL, weight: 47}
      - text: '(?:not|n''t|unable to|failed to) (?:get|find|query) (?:any |the )?(?:GPU )?devices'
        with: [OpenCL, clGet, rusticl, clover]
        unless: 'Number of devices:? [1-9]'
      - {text: 'what\(\): clGetDeviceIDs', weight: 49}
      - {text: 'clGetDeviceIDs(?:\(\))?:? (?:failed|error)', weight: 46}
      - 'clCreateContextFromType(?:\(\))?(?: failed)?[:( ]+-1(?![\d.])'
      - {text: 'could not get device id(?: size)?: -1(?!\d)', unless: 'Found [1-9]\d* device'}
      - 'compute::no_device_found'
      - Failed to create a device group
      - text: 'No devices? (?:found|available) (?:on|for) (?:OpenCL )?platform'
        unless: ['Number of devices:? [1-9]', 'Found [1-9]\d* device', 'Device #\d', 'Device Name', sycl]
      - {text: 'no GPU devices? (?:found|available)', with: *opencl, weight: 45}
      - {text: 'no suitable devices? (?:found|available)', with: *opencl, weight: 45}
      - {text: 'no (?:suitable |supported |usable )?GPU found', with: *opencl, weight: 45}
      - text: 'Devices: 0(?![\d.x])'
        with: *opencl
        unless: 'Devices: [1-9]'
        weight: 45
      - {text: No OpenCL device, in_warning: true, weight: 44}

  # What only `doctor` finds.

  - id: temporary-folder-unusable
    weight: 97
    cause: Compilers and accelstack keep files in the temporary folder, which does not exist or cannot be written.
    fix: Create the folder that TMPDIR names, or use the default.
    command: unset TMPDIR

  - id: request-impossible
    weight: 90
    cause: No versions and options of these packages suit each other and this machine.
    fix: Ask for the nearest request that works, or remove what stands in the way. `accelstack plan` tries one out.

  - id: compiler-broken
    weight: 60
    cause: The compiler fails on a file of a few lines, for a reason that accelstack does not know.
    fix: Run it by hand to see all that it says. Install it again, or take it off PATH.

  - id: opencl-kernel-build-fails
    weight: 56
    cause: The device is listed, but its driver cannot build a kernel of one line.
    fix: Upgrade the driver or install it again; `accelstack rebuild` does that for ours. `clinfo` may say more.

  - id: opencl-driver-broken
    weight: 53
    cause: >-
      An .icd file names an OpenCL driver that does not load, offers no platform, crashes or hangs. A crash or hang
      takes every OpenCL program with it.
    fix: "Install that driver again, or remove its .icd file. To see which file names it:"
    command: grep -r . "${OCL_ICD_VENDORS:-/etc/OpenCL/vendors}"

  - id: gpu-device-missing
    weight: 84
    cause: The device node that programs reach an AMD or Intel GPU through is not there.
    fix: >-
      Give a container --device /dev/dri, and for AMD also --device /dev/kfd; in a batch job, ask for the GPU. On the
      machine itself, `dmesg` says why the driver made no node.

  - id: check-unfinished
    weight: 1
    cause: A check did not finish, so nothing is known about its subject. Mostly the machine is very busy.
    fix: Run `accelstack doctor` again when it is idle, or with a longer --timeout.
