#!/usr/bin/env bats
# Running steps: environment, order, the job pool, failures and going on after them.
# shellcheck disable=SC2016 # recipes and their scripts have their own ${variables}
load common

teardown() {
    # Strays go on until this file is there.
    touch "$T/over"
    for pid in $(jobs -p); do kill -KILL "$pid" 2>/dev/null || true; done
}

# Starts an install that a test may interrupt, and leaves its process id in $INSTALL.
start_install() {
    accelstack --recipes "$RECIPES" install "$@" >"$T/out" 2>&1 3>&- &
    INSTALL=$!
}

# end_install [SIGNAL]: waits for it, and sets $status and $output.
end_install() {
    [ $# = 0 ] || kill "-$1" "$INSTALL"
    status=0
    wait "$INSTALL" || status=$?
    output=$(cat "$T/out")
}

# shell_step_recipe NAME: a recipe whose one step runs the shell script on standard input, with the prefix as $1.
shell_step_recipe() {
    cat >"$T/$1.sh"
    bare_recipe "$1" <<<"steps: [{name: work, run: [sh, $T/$1.sh, '\${prefix}']}]"
}

# Writes $T/task, which logs how many copies of it run at once, and so does each rule of the builders below.
counting_task() {
    mkdir "$T/running"
    cat >"$T/task" <<END
#!/bin/sh
touch "$T/running/\$\$"
cd /proc && grep -sl task \$(ls "$T/running" | sed 's|\$|/cmdline|') | wc -l >>"$T/counts"
sleep "\$2"
rm "$T/running/\$\$"
cd - >/dev/null && touch "\$1"
END
    chmod +x "$T/task"
}

# ninja_recipe NAME TASKS SECONDS
ninja_recipe() {
    { printf 'rule task\n  command = exec %s $out %s\n' "$T/task" "$3" && seq -f 'build out%g: task' "$2"; } >"$T/$1.ninja"
    bare_recipe "$1" <<<"steps: [{name: build, run: [ninja, -f, $T/$1.ninja]}]"
}

make_recipe() {
    printf 'all: %s\nout%%:\n\t%s $@ %s\n' "$(seq -s ' ' -f out%g "$2")" "$T/task" "$3" >"$T/$1.mk"
    bare_recipe "$1" <<<"steps: [{name: build, run: [make, -f, $T/$1.mk]}]"
}

most_at_once() {
    sort -n "$T/counts" | tail -n 1
}

@test "install builds, checks and activates; run again, it does nothing" {
    demo_recipe base
    demo_recipe demo
    echo 'depends: [base]' >>"$RECIPES/demo.yaml"
    run stack install demo
    expect_status 0
    expect_output "base 1.0: built" "env)"
    refute_output $'\033'
    expect_equal "$(accelstack run demo)" "demo 1.0"
    run accelstack install demo
    expect_output "Nothing to do"
    expect_equal "$(current_generation) $(ls "$ROOT/work")" "1 "
    run accelstack logs demo
    expect_output '$ make -C' "install -D program"
}

@test "steps get a clean environment, with their dependencies' settings" {
    demo_recipe base
    echo 'environment: [{name: BASE_HOME, set: "${prefix}"}]' >>"$RECIPES/base.yaml"
    shell_step_recipe demo <<<'env >"$1/env"; base >"$1/from-base"'
    echo 'depends: [base]' >>"$RECIPES/demo.yaml"
    mkdir -p conda/bin conda/conda-meta
    CC=leak CPATH=/leak LD_LIBRARY_PATH=/leak CONDA_PREFIX=$T/conda PATH=$T/conda/bin:$PATH stack install demo
    run cat "$(prefix_of demo)/env" "$(prefix_of demo)/from-base"
    expect_output "BASE_HOME=$(prefix_of base)" "base 1.0"
    refute_output leak
    refute_output "$T/conda"
}

@test "steps ask for huge pages, unless their recipe says otherwise" {
    shell_step_recipe usual <<<'printenv GLIBC_TUNABLES >"$1/tunables"'
    shell_step_recipe other <<<'printenv GLIBC_TUNABLES >"$1/tunables"'
    sed -i 's/name: work,/& environment: {name: GLIBC_TUNABLES, set: glibc.malloc.hugetlb=0},/' "$RECIPES/other.yaml"
    stack install usual other
    expect_equal "$(cat "$(prefix_of usual)/tunables" "$(prefix_of other)/tunables" | xargs)" "$(echo glibc.malloc.hugetlb={1,0})"
}

@test "a root with spaces, quotes and dollars stays text" {
    shell_step_recipe demo <<<'mkdir "$1/bin" && cp /bin/echo "$1/bin/demo"'
    export ACCELSTACK_ROOT="$T/it's a \"\$(touch oops)\" root"
    stack install demo
    eval "$(accelstack env)"
    expect_equal "$(demo works)" works
    [ ! -e oops ]
}

@test "independent packages build side by side" {
    shell_step_recipe one <<<"touch $T/one; until [ -e $T/two ]; do sleep 0.02; done"
    shell_step_recipe two <<<"touch $T/two; until [ -e $T/one ]; do sleep 0.02; done"
    timeout 20 accelstack --recipes "$RECIPES" install -j 2 one two
}

@test "the longest chain starts first" {
    shell_step_recipe short <<<"echo short >>$T/order"
    shell_step_recipe root <<<"echo root >>$T/order"
    shell_step_recipe tail <<<"echo tail >>$T/order"
    printf 'depends: [root]\ncost: {cpu_seconds: 500}\n' >>"$RECIPES/tail.yaml"
    echo 'cost: {cpu_seconds: 100}' >>"$RECIPES/short.yaml"
    stack install -j 1 short tail
    expect_equal "$(xargs <order)" "root tail short"
}

@test "make and Ninja share one pool, which is filled and never passed" {
    counting_task
    make_recipe one 8 0.3
    make_recipe two 8 0.3
    ninja_recipe three 6 0.3
    stack install -j 4 one two three
    expect_equal "$(most_at_once)" 4
}

@test "a Ninja that started with one slot takes over those that come free" {
    counting_task
    ninja_recipe long 24 0.5
    shell_step_recipe brief <<<'sleep 1'
    echo 'cost: {cpu_seconds: 1000}' >>"$RECIPES/brief.yaml"
    stack install -j 4 long brief
    expect_equal "$(most_at_once)" 4
}

@test "the default job count follows CPU affinity and each recipe's memory" {
    bare_recipe light </dev/null
    bare_recipe heavy <<<'cost: {compile_mb: 100000000}'
    expect_equal "$(stack plan heavy --json | jq .jobs)" 1
    core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
    expect_equal "$(taskset -c "$core" accelstack --recipes "$RECIPES" plan light --json | jq .jobs)" 1
}

# jobs_under FILE=TEXT...: the default job count for the recipe "demo" where these are the files of cgroup version 2.
jobs_under() {
    unshare -rm sh -c 'mount -t tmpfs none /sys/fs/cgroup && for file; do echo "${file#*=}" >"/sys/fs/cgroup/${file%%=*}"; done &&
        accelstack --recipes "$0" plan demo --json' "$RECIPES" "$@" | jq .jobs
}

@test "the default job count follows the limits of cgroup version 2" {
    bare_recipe demo <<<'cost: {compile_mb: 100}'
    two=$(($(nproc) > 1 ? 2 : 1))
    [ "$(jobs_under 'cpu.max=max 100000' memory.max=max)" -ge "$two" ]
    expect_equal "$(jobs_under 'cpu.max=100000 100000')" 1
    expect_equal "$(jobs_under 'cpu.max=150000 100000')" "$two"
    expect_equal "$(jobs_under memory.max=250000000 'memory.stat=file 200000000')" "$two"
    expect_equal "$(jobs_under memory.max=250000000 'memory.stat=anon 100000000')" 1
    expect_equal "$(jobs_under memory.max=max memory.high=150000000)" 1
}

@test "a failure shows the first real error and the log, and the next run goes on in the same tree" {
    echo 'int main(void) { return missing_name; }' >bad.c
    bare_recipe demo <<END
steps:
  - {name: configure, run: [sh, -c, "echo once >>$T/configured"]}
  - {name: compile, run: [sh, -c, "seq 500; cc -o program $T/bad.c; status=\$?; seq 500; exit \$status"]}
END
    run stack install demo
    expect_status 1
    expect_output "'compile' exited with status 1" "missing_name" "/02-compile.log" "same command again"
    [ ! -e "$ROOT/current" ]
    echo 'int main(void) { return 0; }' >bad.c
    stack install demo
    expect_equal "$(cat configured)" once
}

@test "when a package that nobody named fails, the way to the others is shown" {
    mkdir -p shipped/recipes
    ln -s "$SOURCE_DIR/data" shipped
    export ACCELSTACK_DATA=$T/shipped
    shell_step_recipe broken <<<'exit 1'
    shell_step_recipe sound <<<"echo once >>$T/built"
    run stack install --keep-going
    expect_status 1
    expect_output "To do without a package" "accelstack install broken sound"
    run stack install broken
    refute_output "To do without a package"
    stack install sound
    expect_equal "$(cat built)" once
}

@test "--keep-going finishes what does not need the failed package" {
    shell_step_recipe broken <<<'exit 1'
    shell_step_recipe slow <<<"sleep 0.5; touch $T/finished"
    shell_step_recipe above <<<"touch $T/must-not-run"
    echo 'depends: [broken]' >>"$RECIPES/above.yaml"
    run stack install -j 2 --keep-going above slow
    expect_status 1
    [ -e finished ]
    [ ! -e must-not-run ]
}

@test "a probe's failure adds its arguments" {
    bare_recipe demo <<'END'
steps:
  - {name: one, run: [touch, "${prefix}/a"], probe: ["true"], if_probe_fails: ["${prefix}/unwanted"]}
  - {name: two, run: [touch, "${prefix}/b"], probe: ["false"], if_probe_fails: ["${prefix}/wanted"]}
END
    stack install demo
    expect_equal "$(cd "$(prefix_of demo)" && echo *)" "a b wanted"
}

@test "a compiler killed for memory is tried again in the same tree with fewer jobs" {
    # The real compiler driver, with a cc1 that dies as the kernel's killer would have it while make runs in parallel.
    mkdir fake
    printf '#!/bin/sh\ncase "$MAKEFLAGS" in *jobserver*) kill -KILL $$;; esac\nexec %s "$@"\n' "$(cc -print-prog-name=cc1)" >fake/cc1
    chmod +x fake/cc1
    echo 'int main(void) { return 0; }' >main.c
    printf 'program: kept\n\t+cc -B%s/fake -o $@ %s/main.c\nkept:\n\techo once >>%s/made; touch $@\n' "$T" "$T" "$T" >demo.mk
    bare_recipe demo <<<"steps: [{name: build, run: [make, -f, $T/demo.mk]}]"
    run stack install -j 4 demo
    expect_status 0
    expect_output "ran out of memory" "with 2 jobs" "with 1 job"
    expect_equal "$(cat made)" once
}

@test "a step that hangs is stopped, by its own limit or by its silence" {
    bare_recipe limited <<<'steps: [{name: hang, timeout: 1, run: [sleep, "600"]}]'
    shell_step_recipe silent <<<"[ -e $T/fixed ] || sleep 600"
    run stack install -j 2 --keep-going --stall 2 limited silent
    expect_status 1
    expect_output "time limit of 1 s" "printed nothing for 2 s"
    touch fixed
    stack install silent
}

is_gone() {
    ! grep -qs '^State:.[^Z]' "/proc/$(cat "$1")/status"
}

# stray_recipe LAUNCHER REST: the first run of the recipe "demo" starts a stray through LAUNCHER, which keeps writing
# into the prefix and ignores SIGTERM, and then runs REST. A later run fails if the stray still writes.
stray_recipe() {
    cat >"$T/stray.sh" <<END
trap '' TERM
echo \$\$ >$T/stray.new; mv $T/stray.new $T/stray
until [ -e $T/over ]; do touch "\$1/scribble"; sleep 0.02; done
END
    shell_step_recipe demo <<END
if [ -e $T/stray ]; then rm -f "\$1/scribble"; sleep 0.2; exec test ! -e "\$1/scribble"; fi
echo \$PPID >$T/keeper
$1 /bin/sh $T/stray.sh "\$1" &
until [ -e $T/stray ]; do sleep 0.02; done
$2
END
}

# Leaves the process group, and keeps neither our variable nor our lock.
hidden='setsid env -i python3 -c "import os, sys; os.closerange(0, 999); os.execv(sys.argv[1], sys.argv[1:])"'

# As the kernel's killer might: the keeper gets no chance to tidy up.
kill_install_and_keeper() {
    kill -STOP "$INSTALL"
    kill -KILL "$(cat keeper)"
    end_install KILL
}

@test "Ctrl-C stops all children, also those in groups of their own" {
    stray_recipe setsid wait
    start_install demo
    wait_until test -e stray
    end_install INT
    expect_status 130
    expect_output interrupted
    is_gone stray
    stack install demo
}

@test "a step that takes Ctrl-C for success is not counted as done" {
    shell_step_recipe demo <<<"[ -e $T/begun ] && exec touch \"\$1/whole\"; trap 'exit 0' TERM; touch $T/begun; sleep 600 & wait"
    start_install demo
    wait_until test -e begun
    end_install TERM
    expect_status 143
    [ ! -e "$ROOT/current" ]
    stack install demo
    [ -e "$(prefix_of demo)/whole" ]
}

@test "a daemon does not outlive its step, however it hides" {
    stray_recipe "$hidden" true
    stack install demo
    is_gone stray
    stack verify
}

@test "after SIGKILL and gc, no orphan writes into the next prefix, however it hides" {
    stray_recipe "$hidden" wait
    start_install demo
    wait_until test -e stray
    end_install KILL
    stack gc
    stack install demo
    is_gone stray
}

@test "when the keeper is killed too, the next run ends the orphans and goes on in the tree" {
    stray_recipe setsid wait
    start_install demo
    wait_until test -e stray
    kill_install_and_keeper
    run stack install demo
    expect_status 0
    expect_output "kept build tree"
    refute_output "new tree"
    is_gone stray
}

@test "an orphan that cannot be found, as on another node, is waited for, and gc spares its tree" {
    stray_recipe 'setsid env -i' wait
    start_install demo
    wait_until test -e stray
    kill_install_and_keeper
    stack gc
    ls -d "$ROOT"/work/demo-*/build
    start_install demo
    wait_until grep -q "waiting for a process that an earlier build has left" out
    [ ! -e "$ROOT/current" ]
    touch over
    end_install
    expect_status 0
}

@test "a step that cannot bear a second start gets a new tree" {
    shell_step_recipe demo <<<"mkdir once || exit; [ -e $T/begun ] || { touch $T/begun; sleep 600; }"
    start_install demo
    wait_until test -e begun
    end_install KILL
    run stack install demo
    expect_status 0
    expect_output "starting again in a new tree"
}

# wrapped_ninja_recipe NAME [ARGUMENTS]: Python starts Ninja on $T/NAME.ninja, as in DPC++'s build.
wrapped_ninja_recipe() {
    echo 'import subprocess, sys; subprocess.check_call(["ninja"] + sys.argv[1:])' >"$T/compile.py"
    bare_recipe "$1" <<<"steps: [{name: build, builder: ninja, run: [python3, $T/compile.py, -f, $T/$1.ninja, ${2-}]}]"
}

@test "a declared Ninja keeps its tree through an interruption and a failure" {
    cat >demo.ninja <<END
rule slow
  command = echo once >>$T/compiled; touch \$out
rule last
  command = if [ -e $T/begun ]; then test -e $T/fixed && touch \$out; else touch $T/begun; sleep 600; fi
build object: slow
build program: last object
END
    wrapped_ninja_recipe demo '-j, "${jobs}"'
    start_install demo
    wait_until test -e begun
    end_install INT
    run stack install demo
    expect_status 1
    touch fixed
    stack install demo
    expect_equal "$(cat compiled)" once
}

@test "a declared Ninja takes over the slots that come free, with or without a job count of its own" {
    counting_task
    shell_step_recipe brief <<<"until [ -s $T/counts ]; do sleep 0.02; done"
    echo 'cost: {cpu_seconds: 1000}' >>"$RECIPES/brief.yaml"
    ninja_recipe long 25 0.6
    for arguments in '-j, "${jobs}"' ''; do
        wrapped_ninja_recipe long "$arguments"
        : >counts
        stack --root "root${#arguments}" install -j 5 long brief
        expect_equal "$(head -n 1 counts) $(most_at_once)" "1 5"
    done
}

@test "a package that has sources and installs no file is refused, until its step does" {
    demo_recipe demo
    sed -i '/^checks:/,$d' "$RECIPES/demo.yaml"
    echo "steps: [{name: install, run: [sh, $T/install.sh, '\${prefix}']}]" >>"$RECIPES/demo.yaml"
    echo 'mkdir -p "$1/bin"' >install.sh
    for _ in first again; do
        run stack install demo
        expect_status 1
        expect_output "installed no file" 'must install into ${prefix}'
    done
    [ ! -e "$ROOT/current" ]
    echo 'touch "$1/bin/demo"' >>install.sh
    stack install demo
}

@test "a tree's notes are checked: damaged ones give a new tree, and a later format is left alone" {
    bare_recipe demo <<<"steps: [{name: one, run: [sh, -c, 'echo >>$T/runs']}, {name: two, run: [test, -e, $T/fixed]}]"
    run stack install demo
    notes=$(echo "$ROOT"/work/demo-*/progress.json)
    for change in '.steps_done = 3' '.steps_done = -1' '.steps_done = "1"' 'del(.boot)'; do
        jq "$change" "$notes" >changed && mv changed "$notes"
        run stack install demo
        expect_output "'two' exited with status 1"
    done
    expect_equal "$(wc -l <runs)" 5
    touch fixed
    echo '{"format": 2}' >"$notes"
    run stack install demo
    expect_status 1
    expect_output "has format 2"
    expect_equal "$(cat "$notes")" '{"format": 2}'
}

@test "a chain of 200 packages is built in 100 MB" {
    for i in $(seq 200); do
        bare_recipe "p$i" <<<"steps: [{name: build, run: [mkdir, '\${prefix}/bin']}]"
        [ "$i" = 1 ] || echo "depends: [p$((i - 1))]" >>"$RECIPES/p$i.yaml"
    done
    # The last step reads the peak of the scheduler, which is the parent of its keeper.
    shell_step_recipe top <<<"grep VmHWM /proc/\$(cut -d ' ' -f 4 /proc/\$PPID/stat)/status >$T/peak"
    echo 'depends: [p200]' >>"$RECIPES/top.yaml"
    ASAN_OPTIONS=${ASAN_OPTIONS-}:quarantine_size_mb=1 stack install top --no-preflight
    [ "$(awk '{print $2}' peak)" -lt 100000 ]
}

@test "a build that runs out of inodes says so" {
    shell_step_recipe demo <<<'seq 999 | xargs touch 2>/dev/null'
    mkdir small
    run unshare -rm sh -c 'mount -t tmpfs -o nr_inodes=100 none small &&
        accelstack --root small/root --recipes "$0" install demo' "$RECIPES"
    expect_status 1
    expect_output "no inodes"
}

@test "a terminal gets a live line with Ninja's progress and time left, and NO_COLOR holds" {
    counting_task
    ninja_recipe demo 6 0.25
    TERM=xterm run script -qec "accelstack --recipes $RECIPES install -j 1 demo" /dev/null
    expect_output "/6 " " left" "[###" $'\033[32m'
    TERM=xterm NO_COLOR=1 run script -qec "accelstack status" /dev/null
    refute_output $'\033'
}
