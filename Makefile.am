# One non-recursive Makefile. Each folder lists its own files in a module.am.

AM_CPPFLAGS = -D_GNU_SOURCE -DPKGDATADIR='"$(pkgdatadir)"' -DCL_TARGET_OPENCL_VERSION=300 -I$(srcdir)/src \
	$(CURL_CFLAGS) $(ARCHIVE_CFLAGS) $(CRYPTO_CFLAGS) $(YAML_CFLAGS) $(JANSSON_CFLAGS) $(ELF_CFLAGS) $(PCRE_CFLAGS) \
	$(OPENCL_CFLAGS) $(CMOCKA_CFLAGS) $(PORTABLE_CPPFLAGS)
AM_CFLAGS = -std=gnu11 $(WARNING_CFLAGS) $(SANITIZER_FLAGS)
LDADD = libaccelstack.a $(CURL_LIBS) $(ARCHIVE_LIBS) $(CRYPTO_LIBS) $(YAML_LIBS) $(JANSSON_LIBS) $(ELF_LIBS) \
	$(PCRE_LIBS) $(OPENCL_LIBS)
# What a cmocka test links: tests_unit_NAME_LDADD = $(unit_libraries)
unit_libraries = $(LDADD) $(CMOCKA_LIBS)

bin_PROGRAMS = accelstack
accelstack_SOURCES = src/main.c
# All but main(), so that unit tests can link it.
noinst_LIBRARIES = libaccelstack.a
libaccelstack_a_SOURCES =
nodist_libaccelstack_a_SOURCES =
BUILT_SOURCES = commands.def
CLEANFILES = commands.def accelstack-data
check_PROGRAMS =
unit_tests =
dist_man_MANS =
EXTRA_DIST =

include src/cli/module.am
include src/install/module.am
include src/image/module.am
include src/doctor/module.am
include src/slurm/module.am
include src/export/module.am
include src/builder/module.am
include src/validate/module.am
include src/cache/module.am
include src/plan/module.am
include src/source/module.am
include src/store/module.am
include src/explain/module.am
include src/model/module.am
include src/recipe/module.am
include src/host/module.am
include src/util/module.am
include tests/module.am
include docs/module.am

commands.def: Makefile
	$(AM_V_GEN)printf '%s\n' $(libaccelstack_a_SOURCES) | sed -n 's|^src/cli/cmd_\(.*\)\.c$$|COMMAND(\1)|p' >$@

# The program finds its recipes through this link while it is not installed.
all-local: accelstack-data
accelstack-data:
	$(AM_V_GEN)rm -f $@ && $(LN_S) $(srcdir) $@

# These folders are shipped whole, so that a new recipe, patch or test needs no edit here.
data_folders = recipes patches data examples
EXTRA_DIST += $(data_folders)

install-data-local:
	cd $(srcdir) && find $(data_folders) -type f | while read -r file; do \
		$(INSTALL_DATA) -D "$$file" "$(DESTDIR)$(pkgdatadir)/$$file" || exit 1; \
	done

uninstall-local:
	for folder in $(data_folders); do rm -rf "$(DESTDIR)$(pkgdatadir)/$$folder"; done

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/accelstack
EXTRA_DIST += bootstrap LICENSE README.md .clang-format .clang-tidy

# One archive that runs on any machine of this kind with glibc 2.17 or later.
EXTRA_DIST += portable/NOTICE portable/build.sh portable/portable-libraries.yaml
.PHONY: portable
portable: all
	$(srcdir)/portable/build.sh $(PACKAGE)-$(VERSION)

distclean-local:
	rm -rf portable-build

# For tests/lint.sh.
.PHONY: print-compile-flags
print-compile-flags:
	$(info $(subst ',,$(AM_CPPFLAGS)) -std=gnu11)
