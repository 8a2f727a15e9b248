/* All of util/, which every other folder may use. It knows nothing of stores, GPUs or conda. */
#pragma once

#include "util/elf.h"
#include "util/environment.h"
#include "util/fs.h"
#include "util/inputs.h"
#include "util/message.h"
#include "util/process.h"
#include "util/schema.h"
#include "util/sha256.h"
#include "util/version.h"
