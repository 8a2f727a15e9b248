#!/bin/bash
# Fails if a folder of src includes one that is not in a row below its own, which also rules out every cycle.
# Usage: tests/layers.sh [SRC_FOLDER]
set -euo pipefail
cd "${1:-$(dirname "$0")/../src}"
rows='cli;install image;doctor slurm export;builder validate;cache;plan source store explain;model;recipe;host;util'
grep -rnE '^#include "[a-z]+/' -- */ | awk -F '[:"]' -v rows="$rows" '
    BEGIN {
        for (count = split(rows, row, ";"); count; count--)
            for (i = split(row[count], names, " "); i; i--)
                level[names[i]] = count
    }
    {
        split($1, from, "/")
        split($4, to, "/")
        if (from[1] != to[1] && !(from[1] in level && level[to[1]] > level[from[1]])) {
            print "src/" $1 ":" $2 ": " from[1] "/ may not include " $4
            failed = 1
        }
    }
    END { exit failed }'
