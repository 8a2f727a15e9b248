#!/usr/bin/env bats
# Runs the planner cases in tests/plans, whose README.md has the format. CASES=PATTERN picks some by name.
load common

plan_with() {
    accelstack plan --verbose --tools "$tools" --sources "$route" --host host.json "$@"
}

record_host() {
    jq "${2:-.}" "$SOURCE_DIR/tests/hosts/$1.json" >host.json
}

of_package() {
    jq -r --arg name "$1" ".packages[] | select(.name == \$name) | $2" plan.json
}

steps_have() {
    [[ $(of_package "$1" '"|" + (.steps | flatten | join("|")) + "|"') == *"$2"* ]]
}

# Only for the lines that need it, since planning is most of the time of these tests.
print_plan() {
    [ -e plan.txt ] || plan_with "${request[@]}" >plan.txt 2>&1
}

# obey KEY REST: one line of a case.
obey() {
    local rest=$2 first=${2%% *} others=${2#* } words word
    read -ra words <<<"${rest//@RECIPES@/$SOURCE_DIR/tests/plans/recipes}"
    words=("${words[@]//@EXAMPLES@/$SOURCE_DIR/examples}")
    [[ $1 != *says* ]] || print_plan || return
    case $1 in
    host) record_host "$first" "${rest#"$first"}" ;;
    route) route=$rest ;;
    tools) tools=$rest ;;
    plan)
        request=("${words[@]}")
        plan_with "${words[@]}" --json >plan.json 2>plan.txt && rm plan.txt
        ;;
    refused)
        (ulimit -t "${SLOWDOWN:-1}" && plan_with "${words[@]:1}") >plan.txt 2>&1
        [ $? -eq "$first" ]
        ;;
    suggests) grep -qF "accelstack install $rest" plan.txt && plan_with "${words[@]}" >/dev/null 2>&1 ;;
    suggestions) [ "$(grep -c '^ *accelstack install ' plan.txt)" -eq "$rest" ] ;;
    says) grep -qF -- "$rest" plan.txt ;;
    never-says) ! grep -qF -- "$rest" plan.txt ;;
    says-once) [ "$(grep -cF -- "$rest" plan.txt)" -eq 1 ] ;;
    packages) [ "$(jq -r '[.packages[].name] | join(" ")' plan.json)" = "$rest" ] ;;
    chosen) for word in "${words[@]}"; do [ "$(of_package "${word%@*}" .version)" = "${word#*@}" ] || return; done ;;
    absent) [ -z "$(of_package "$rest" .name)" ] ;;
    arguments) for word in "${words[@]:1}"; do steps_have "$first" "|$word|" || return; done ;;
    steps-have) steps_have "$first" "$others" ;;
    steps-lack) [ -n "$(of_package "$first" .name)" ] && ! steps_have "$first" "$others" ;;
    holds) [ "$(of_package "$first" "$others")" = true ] ;;
    plan-holds) [ "$(jq "$rest" plan.json)" = true ] ;;
    keep) cp plan.json kept.json ;;
    same-build) [ "$(of_package "$rest" .prefix)" = "$(jq -r ".packages[] | select(.name == \"$rest\").prefix" kept.json)" ] ;;
    other-build) [ -n "$(of_package "$rest" .name)" ] && ! obey same-build "$rest" ;;
    *) false ;;
    esac
}

# Stops at the first line that does not hold, and shows the plan.
run_case() {
    local route=upstream tools=auto number=0 request=() key rest
    rm -f host.json plan.* kept.json
    while read -r key rest <&4; do
        number=$((number + 1))
        [[ -z $key || $key == '#'* ]] || obey "$key" "${rest%% }" || {
            echo "$1:$number: does not hold: $key $rest" && print_plan
            cat plan.txt
            return 1
        }
    done 4<"$1"
}

@test "every planner case holds" {
    failed=0
    for file in "$SOURCE_DIR"/tests/plans/${CASES:-*}.case; do
        run_case "$file" || failed=1
    done
    [ $failed -eq 0 ]
}

@test "each kind of expectation can fail" {
    for wrong in 'plan nosuch' 'refused 1 onetbb' 'suggests onetbb' 'suggestions 1' 'says nosuch' 'never-says onetbb' \
        'says-once e' 'packages pocl' 'chosen onetbb@1' 'absent onetbb' 'arguments onetbb -DTBB_TEST' \
        'steps-have onetbb nosuch' 'steps-lack onetbb cmake' 'steps-lack pocl x' 'holds onetbb .name == ""' \
        'plan-holds .gpus[0].used' 'same-build onetbb' 'other-build pocl' 'misspelt x'; do
        printf 'host login-node\nplan onetbb\n%s\n' "$wrong" >wrong.case
        run run_case wrong.case
        expect_output "wrong.case:3: does not hold"
    done
}
