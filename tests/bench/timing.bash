# shellcheck shell=bash
# How the rows time a build.
export CCACHE_DISABLE=1

# measure LOG COMMAND...: prints its seconds, how busy the cores were, and its CPU seconds. How busy they were counts for
# the whole machine, since a killed or detached process would be missing from its own account.
measure() {
    local log=$1 before
    shift
    before=$(head -n 1 /proc/stat)
    /usr/bin/time -o "$log.time" -f '%e %U %S' "$@" >"$log" 2>&1 || { tail -n 30 "$log" >&2 && exit 1; }
    echo "$(cat "$log.time") $before $(head -n 1 /proc/stat)" |
        awk '{ for (i = 0; i < 8; i++) all += $(16 + i) - $(5 + i); print $1, 100 * (1 - ($19 + $20 - $8 - $9) / all), $2 + $3 }'
    rm "$log.time"
}

# measure_install PROGRAM ROOT [NAME...]: measures an install into an empty ROOT. If it succeeds, ROOT.time keeps the
# figures for the row `cache`.
measure_install() {
    local program=$1 root=$2 figures
    shift 2
    [ ! -e "$root" ] || [ -d "$root/store" ] || { echo "$root is not a root" >&2 && exit 1; }
    rm -rf "$root" "$root.time"
    figures=$(measure "$root.log" "$program" --root "$root" install "$@") || exit
    echo "$figures" | tee "$root.time"
}

# compare NAME FIGURES OTHER_NAME OTHER_FIGURES TARGET: prints what `measure` gave for each, and their ratio if both ran.
compare() {
    printf '%s\n' "$2 $1" ${4:+"$4 $3"} | awk -v target="$5" '
        { seconds[NR] = $1; printf "%4.0f s, cores %3.0f%% busy, %4.0f CPU s:", $1, $2, $3; sub(/^[^ ]+ [^ ]+ [^ ]+/, ""); print }
        END { if (NR == 2) printf "ratio %.2f (target %s)\n", seconds[1] / seconds[2], target }'
}
