#!/usr/bin/env bash
# Runs slurm.bats, or another command, against a private cluster of real slurmctld, slurmd and munged. They live in
# namespaces of their own, with a loopback interface alone, and end with this script. Needs root, and installs
# Debian's Slurm if there is none. About 4 minutes, most of it waiting; --quick runs two installs and one refusal.
# --two-clusters adds a second cluster, with slurmdbd and MariaDB, and runs the tests that need it.
# Usage: BUILD_DIR=build tests/real/slurm.sh [--quick | [--two-clusters] [COMMAND...]]
set -euo pipefail

PATH=$PATH:/usr/sbin
if [ -z "${IN_TEST_CLUSTER-}" ]; then
    programs=(slurmctld slurmd sbatch munged ip)
    packages=(slurmctld slurmd slurm-client munge iproute2)
    if [ "${1-}" = --two-clusters ]; then
        programs+=(slurmdbd mariadbd mariadb-install-db)
        packages+=(slurmdbd mariadb-server-core mariadb-client-core)
    fi
    if ! hash "${programs[@]}" 2>/dev/null; then
        apt-get -qq update
        DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${packages[@]}" >/dev/null
    fi
    IN_TEST_CLUSTER=1 exec unshare --net --pid --uts --fork --kill-child --mount-proc "$BASH" "$0" "$@"
fi
ip link set lo up
# Slurm resolves no IPv4 address, not even a numeric one, on a machine that has only 127.0.0.1.
ip address add 127.0.0.2/8 dev lo
hostname localhost
state=$(mktemp -d)
trap 'cat "$state"/*.pid | xargs -r kill -KILL || true; rm -rf "$state"' EXIT
chmod 755 "$state"

await() {
    for _ in $(seq 200); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    tail -n 20 "$state"/*.log >&2
    exit 1
}

all_nodes_idle() {
    [ "$(sinfo -h -N -o %t | sort -u)" = idle ]
}

# start_cluster NAME PORT NODE...: standard input has its nodes and partitions.
start_cluster() {
    local own
    own=$(sed '/^NodeName/s/$/ NodeAddr=127.0.0.1 NodeHostname=localhost/')
    export SLURM_CONF=$state/$1.conf
    cat >"$SLURM_CONF" <<END
ClusterName=$1
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$2
SlurmUser=root
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/$1
SlurmctldPidFile=$state/$1.pid
SlurmctldLogFile=$state/$1.log
SlurmdSpoolDir=$state/%n
SlurmdPidFile=$state/%n.pid
SlurmdLogFile=$state/%n.log
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1
GresTypes=gpu
TaskProlog=$state/prolog
$(cat "$state/accounting")
$own
END
    mkdir "$state/$1"
    slurmctld
    for node in "${@:3}"; do
        mkdir "$state/$node"
        slurmd -N "$node"
    done
}

start_accounting() {
    mariadb-install-db --no-defaults --datadir="$state/database" >"$state/database.log" 2>&1
    mariadbd --no-defaults --user=root --datadir="$state/database" --socket="$state/database.socket" \
        --pid-file="$state/database.pid" --bind-address=127.0.0.1 --skip-grant-tables >>"$state/database.log" 2>&1 &
    disown
    await mariadb --no-defaults --socket="$state/database.socket" -e 'select 1'
    install -m 600 /dev/stdin "$state/slurmdbd.conf" <<END
DbdHost=localhost
DbdAddr=127.0.0.1
AuthInfo=socket=$state/munge.socket
PidFile=$state/slurmdbd.pid
LogFile=$state/slurmdbd.log
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
END
    SLURM_CONF=$state/test.conf slurmdbd
    await grep -q 'slurmdbd version .* started' "$state/slurmdbd.log"
    cat >"$state/accounting" <<END
AccountingStorageType=accounting_storage/slurmdbd
AccountingStorageHost=127.0.0.1
AccountingStoragePass=$state/munge.socket
END
}

mungekey --create --keyfile="$state/munge.key"
munged --force --socket="$state/munge.socket" --key-file="$state/munge.key" --pid-file="$state/munge.pid" \
    --log-file="$state/munge.log" --seed-file="$state/munge.seed"
: >"$state/accounting"
# With this, a test can give each node a GPU driver of its own.
install /dev/stdin "$state/prolog" <<'END'
#!/bin/sh
[ -z "$NODE_DRIVERS" ] || echo "export LD_LIBRARY_PATH=$NODE_DRIVERS/$SLURMD_NODENAME"
END
# These GPUs exist in name only, which is enough to schedule a request for one.
cat >"$state/gres.conf" <<END
NodeName=gpu1 Name=gpu File=/dev/zero
NodeName=mix3 Name=gpu Type=v100 File=/dev/zero
NodeName=mix3 Name=gpu Type=t4 File=/dev/full
END

tests=(--filter-tags '!two-clusters')
if [ "${1-}" = --two-clusters ]; then
    shift
    tests=(--filter-tags two-clusters)
    start_accounting
    start_cluster other 6827 far1 <<END
NodeName=far1 Port=7011 CPUs=2 RealMemory=3000
PartitionName=cpu Nodes=far1 Default=YES
END
    await all_nodes_idle
fi
start_cluster test 6817 cpu1 gpu1 mix1 mix2 mix3 <<END
NodeName=cpu1 Port=7001 CPUs=8 RealMemory=16000
NodeName=gpu1 Port=7002 CPUs=4 RealMemory=8000 Gres=gpu:1
NodeName=mix1 Port=7003 CPUs=4 RealMemory=16000 MemSpecLimit=4000 Features=zen,ib
NodeName=mix2 Port=7004 CPUs=4 RealMemory=16000 MemSpecLimit=4000 Features=ib,zen
NodeName=mix3 Port=7005 CPUs=4 RealMemory=8000 Features=xeon Gres=gpu:v100:1,gpu:t4:1
PartitionName=cpu Nodes=cpu1 Default=YES
PartitionName=gpu Nodes=gpu1
PartitionName=mixed Nodes=mix[1-3]
END
await all_nodes_idle

[ "${1-}" != --quick ] || set -- bats -f ^quick: "$(dirname "$0")/slurm.bats"
[ $# -gt 0 ] || set -- bats "${tests[@]}" "$(dirname "$0")/slurm.bats"
"$@"
