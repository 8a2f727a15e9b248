#!/usr/bin/env bats
# Named stacks, and config.yaml.
# shellcheck disable=SC2016,SC2154 # the recipes expand these; bats' run sets $output

load common

two_stacks() {
    demo_recipe base
    demo_recipe demo 1.0 2.0 3.0
    echo 'depends: [base]' >>"$RECIPES/demo.yaml"
    stack install demo@1.0
    stack --stack debug install demo@2.0
}

@test "stacks have their own generations and rollback, and share the store" {
    two_stacks
    expect_equal "$(accelstack run demo), $(ACCELSTACK_STACK=debug accelstack run demo)" "demo 1.0, demo 2.0"
    expect_equal "$(accelstack prefix base --stack debug)" "$(accelstack prefix base)"
    expect_equal "$(stack --stack third install demo@2.0 --json | jq -c '[.packages[].action]')" '["keep","keep"]'
    stack --stack debug install demo@3.0
    expect_equal "$(accelstack stacks --json | jq -c '[.stacks[] | [.name, .generation]]')" '[["default",1],["debug",2],["third",1]]'
    accelstack --stack debug rollback
    expect_equal "$(accelstack --stack default run demo), $(accelstack --stack debug run demo)" "demo 1.0, demo 2.0"
}

@test "gc honours every stack, and frees what only a removed one had" {
    two_stacks
    only=$(accelstack --stack debug prefix demo)
    accelstack gc --keep 1
    accelstack --stack debug gc --keep 1
    accelstack verify
    accelstack --stack debug verify
    accelstack stacks remove debug
    expect_equal "$(accelstack gc --json | jq -r '.prefixes[]')" "$only"
    accelstack verify
    run accelstack stacks remove default
    expect_status 2
    run accelstack stacks remove debug
    expect_status 1
}

@test "a stack's name is a plain word" {
    demo_recipe demo
    for name in .. a/b "a b" -x . 'a$b' "$(printf 'x%.0s' {1..65})"; do
        run stack "--stack=$name" install demo
        expect_status 2
        ACCELSTACK_STACK=$name run accelstack env
        expect_status 2
    done
    [ ! -e "$ROOT" ]
}

@test "completion knows the stacks, the options and the new commands" {
    two_stacks
    # shellcheck source=/dev/null
    source "$SOURCE_DIR/completion/accelstack"
    for case in "--stack deb:debug" "stacks remove deb:debug" "install --set kokkos.cm:kokkos.cmake_args=" \
        "install --set kokkos.bo:kokkos.bounds_check=" "pre:prefix" "--stack debug info kok:kokkos" "env --dea:--deactivate"; do
        read -ra COMP_WORDS <<<"accelstack ${case%:*}"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _accelstack accelstack
        expect_equal "${COMPREPLY[*]}" "${case#*:}"
    done
}

setting() {
    accelstack config --json "${@:2}" | jq -r --arg key "$1" '[.settings[] | select(.key == $key) | .value + " from " + .from] | join(", ")'
}

user_config() {
    USER_CONFIG=$HOME/.config/accelstack/config.yaml
    mkdir -p "${USER_CONFIG%/*}"
    cat >"$USER_CONFIG"
}

@test "a setting comes from the site, the user, the environment, the stack file or a flag, in that order" {
    unset ACCELSTACK_TOOLS
    expect_equal "$(setting tools)" "auto from default"
    printf 'tools: private\nmirrors: [site-mirror]\n' >"$ACCELSTACK_SITE_CONFIG"
    expect_equal "$(setting tools)" "private from $ACCELSTACK_SITE_CONFIG:1"
    user_config <<<$'mirrors: ~/mirror\ntools: host'
    expect_equal "$(setting tools)" "host from $USER_CONFIG:2"
    expect_equal "$(setting mirrors)" "$HOME/mirror from $USER_CONFIG:1, $T/site-mirror from $ACCELSTACK_SITE_CONFIG:2"
    export ACCELSTACK_TOOLS=auto
    expect_equal "$(setting tools)" 'auto from $ACCELSTACK_TOOLS'
    printf 'packages: [pocl]\ntools: private\n' >lab.yaml
    [[ $(setting tools -f lab.yaml) == "private from "*lab.yaml:2 ]]
    expect_equal "$(setting tools -f lab.yaml --tools host)" "host from --tools"
}

@test "the config's root, recipes, jobs and externals reach an install" {
    unset ACCELSTACK_ROOT
    demo_recipe demo
    bare_recipe base </dev/null
    echo 'depends: [base]' >>"$RECIPES/demo.yaml"
    mkdir theirs
    printf 'root: shared\nrecipes: recipes\njobs: 7\nexternals: {base: theirs}\n' >"$ACCELSTACK_SITE_CONFIG"
    cd /
    expect_equal "$(accelstack install demo --json | jq .jobs)" 7
    expect_equal "$(accelstack prefix base)" "$T/theirs"
    [[ $(accelstack prefix demo) == "$T/shared/store/"* ]]
}

@test "a config file means the same however it was saved" {
    for text in 'jobs: 3' '\xef\xbb\xbfjobs: 3\r\n' '---\n# ours\njobs: "3"  \n\n...\n' 'mirrors:\njobs: 3\n'; do
        printf '%b' "$text" | user_config
        [[ $(setting jobs) == "3 from "* ]]
    done
    iconv -t UTF-16 <<<'jobs: 3' | user_config
    [[ $(setting jobs) == "3 from "* ]]
    user_config <<<'# nothing yet'
    expect_equal "$(setting jobs)" "auto from default"
}

@test "a bad config file gives its line and a suggestion" {
    for case in "job: 3|did you mean 'jobs'" "tools: privat|did you mean 'private'" "jobs: 0|1 or more" \
        'root: $HOME/x|start it with ~/' "externals: [cuda]|is a map"; do
        user_config <<<$'# ours\n'"${case%|*}"
        run accelstack list
        expect_status 2
        expect_output "$USER_CONFIG:2" "${case#*|}"
    done
}

@test "an account whose HOME is no folder has no config file, and installs in a root that it names" {
    demo_recipe demo
    export HOME=/dev/null ACCELSTACK_SITE_CONFIG=/dev/null/config.yaml
    for command in "install demo" list status validate env config; do
        # shellcheck disable=SC2086 # the command has words
        run stack $command
        expect_status 0
    done
}
