# Shared by the tests that change what a machine has. Load it after common.bash.

# Runs a command as root of a private view of this machine, in which each file under view/ replaces the real one.
in_view() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare -rm sh -ec '
        for path in /etc/os-release /etc/OpenCL/vendors /sys/bus/pci/devices /sys/class /sys/module /proc/cpuinfo; do
            [ ! -e "view$path" ] || mount --bind "view$path" "$path"
        done
        exec "$@"' sh "$@"
}

# A recipe with an automatic option for each requirement on standard input, so that the plan shows which are met.
probing_recipe() {
    local requirements index
    mapfile -t requirements
    {
        echo options:
        for index in "${!requirements[@]}"; do echo "  - {name: has$index, type: bool, default: auto}"; done
        echo requires:
        for index in "${!requirements[@]}"; do echo "  - {${requirements[index]}, when: option.has$index}"; done
    } | bare_recipe "$1"
}
