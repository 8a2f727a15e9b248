/* The install transaction: request -> resolve -> reserve -> build -> stage -> validate -> activate. */
#include "install/install.h"

static bool execute(struct transaction *transaction)
{
    /* Jobs validate on their nodes, each in a staged generation of its own. */
    if (transaction->options->slurm)
        return transaction_submit(transaction) && transaction_stage(transaction);
    return transaction_build(transaction) && transaction_stage(transaction) && transaction_validate(transaction);
}

static bool attempt(const struct install_request *request, struct transaction *transaction)
{
    /* Under Slurm the CPUs that count are the nodes'. */
    if (!intent_read(request, &transaction->intent) ||
        (!transaction->options->slurm && !cpu_check_host(&transaction->intent.request.options, request->host)) ||
        !transaction_resolve(transaction))
        return false;
    if (transaction_is_needless(transaction)) {
        transaction->stack = transaction->intent.current;
        return true;
    }
    return transaction_reserve(transaction) && transaction_preflight(transaction) && execute(transaction) &&
           transaction_activate(transaction);
}

bool install_run(const struct install_request *request, const struct install_options *options,
                 struct transaction *transaction)
{
    struct install_request *attempted = NEW_COPY(struct install_request, request);
    if (request->thorough)
        host_drop_memo(request->host);
    for (;;) {
        *transaction = (struct transaction){.options = options};
        if (attempt(attempted, transaction))
            break;
        if (error_code() != ERROR_OUTDATED)
            return false;
        message_say("%s; planning again.", error_message());
        /* What this run has built is fresh. */
        attempted->fresh = attempted->fresh && !transaction->proof.report;
    }
    host_save_memo(request->host);
    return true;
}
