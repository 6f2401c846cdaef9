#!/usr/bin/env bash
# The manual's Slurm array, on a one-node Slurm of its own that only loopback can reach.
# packages: slurmctld slurmd slurm-client munge iproute2
source tests/checks.sh

# The manual's sizes would take hours on one machine.
tasks=5
size="--iterations 10 --to 3"

if [ "${1:-}" != --inside ]; then
    if [ -z "${TD_SIM:-}" ]; then
        quietly cmake --preset release
        quietly cmake --build --preset release --target td-sim
    fi
    # A network and processes of its own: it meets no Slurm of the machine's, and leaves nothing.
    as_root=()
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" unshare --net --uts --pid --fork --kill-child --mount-proc \
        bash "$0" --inside "$(realpath "${TD_SIM:-build/release/bin/td-sim}")"
    exit
fi

PATH=$(dirname "$2"):$PATH:/usr/sbin
recipe=$(sed -n '/^job=.*sbatch/,/^```/p' docs/balancing.md | sed '$d')
[[ $recipe == *--array=1-100* ]] || fail "docs/balancing.md has no array of 100 tasks"
recipe=$(sed -E "s/1-100/1-$tasks/; s,/100 ,/$tasks ,; s/--iterations [0-9]+/$size/" <<<"$recipe")

# await WHAT COMMAND...: until the command succeeds.
await() {
    local what=$1 deadline=$((SECONDS + 300))
    shift
    while [ $SECONDS -lt $deadline ]; do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 0.5
    done
    tail -n 20 "$outside"/*.log "$outside"/work/slurm-*.out >&2 || true
    fail "$what"
}

step "start a cluster"
ip link set lo up
ip address add 127.0.0.2/8 dev lo # With 127.0.0.1 alone, Slurm's look-ups see no IPv4 at all.
hostname localhost
chmod 755 "$outside"
mkdir "$outside/state" "$outside/spool" "$outside/work"
export SLURM_CONF=$outside/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=check
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$outside/munge.socket
StateSaveLocation=$outside/state
SlurmdSpoolDir=$outside/spool
SlurmctldPidFile=$outside/slurmctld.pid
SlurmdPidFile=$outside/slurmd.pid
ProctrackType=proctrack/linuxproc
MailProg=/bin/true
SchedulerParameters=batch_sched_delay=0,sched_interval=1
# The node claims the four cores that the manual's tasks ask for.
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=all Nodes=localhost Default=YES
CONF
mungekey --create --keyfile "$outside/munge.key"
munged --foreground --key-file "$outside/munge.key" --socket "$outside/munge.socket" \
    --pid-file "$outside/munge.pid" --seed-file "$outside/munge.seed" >"$outside/munged.log" 2>&1 &
await "munged did not start" munge --no-input --socket "$outside/munge.socket"
slurmctld -D >"$outside/slurmctld.log" 2>&1 &
slurmd -D >"$outside/slurmd.log" 2>&1 &
node_is_idle() { [ "$(sinfo --noheader --format %T)" = idle ]; }
await "the node did not come up" node_is_idle

step "run the manual's lines, with $tasks tasks and $size"
cd "$outside/work"
quietly bash -e -c "$recipe"
none_can_run() { jobs=$(squeue --noheader --format %r) && ! grep -qv NeverSatisfied <<<"${jobs:-NeverSatisfied}"; }
await "the jobs did not finish" none_can_run
[ -f report.html ] || fail "there is no report: $(cat slurm-*.out)"

step "compare the merged report with one run's"
# shellcheck disable=SC2086
quietly td-sim balance $size --html whole.html
cmp report.html whole.html || fail "the shards merged into another report"
