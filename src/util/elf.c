#include "util/util.h"

#include <gelf.h>

static void add_region(struct linkage *linkage, Elf *elf, enum region_use use, size_t offset, size_t size)
{
    size_t start = (size_t)elf_getbase(elf) + offset;
    list_add(&linkage->regions, NEW_WITH(struct region, use, start, start + size));
}

static void read_dynamic(struct linkage *linkage, Elf *elf, Elf_Data *data, size_t strings, const char *origin)
{
    GElf_Shdr table;
    GElf_Dyn entry;
    if (!gelf_getshdr(elf_getscn(elf, strings), &table))
        return;
    for (int i = 0; gelf_getdyn(data, i, &entry) && entry.d_tag != DT_NULL; i++) {
        bool is_path = entry.d_tag == DT_RUNPATH || entry.d_tag == DT_RPATH;
        const char *text = is_path || entry.d_tag == DT_NEEDED ? elf_strptr(elf, strings, entry.d_un.d_val) : NULL;
        if (text && is_path) {
            struct list folders =
                text_split(text_replace(text_replace(text, "${ORIGIN}", origin), "$ORIGIN", origin), ":");
            list_extend(&linkage->run_path, &folders);
            add_region(linkage, elf, REGION_RUN_PATH, table.sh_offset + entry.d_un.d_val, strlen(text));
        } else if (text) {
            list_add(&linkage->needed, text_copy(text));
        }
    }
}

static void read_versions(struct linkage *linkage, Elf *elf, Elf_Data *data, size_t strings)
{
    GElf_Verdef definition;
    GElf_Verdaux label;
    for (size_t at = 0; gelf_getverdef(data, (int)at, &definition); at += definition.vd_next) {
        if (gelf_getverdaux(data, (int)(at + definition.vd_aux), &label))
            list_add(&linkage->versions, text_copy(text_or(elf_strptr(elf, strings, label.vda_name), "")));
        if (!definition.vd_next || definition.vd_next > data->d_size)
            break;
    }
}

static void read_wanted(struct linkage *linkage, Elf *elf, Elf_Data *data, size_t strings)
{
    GElf_Verneed library;
    GElf_Vernaux version;
    for (size_t at = 0; gelf_getverneed(data, (int)at, &library); at += library.vn_next) {
        const char *soname = text_copy(text_or(elf_strptr(elf, strings, library.vn_file), ""));
        size_t next = at + library.vn_aux;
        for (int i = 0; i < library.vn_cnt && gelf_getvernaux(data, (int)next, &version); i++, next += version.vna_next)
            if (!(version.vna_flags & VER_FLG_WEAK))
                list_add(
                    &linkage->wanted,
                    NEW_WITH(struct pair, soname, text_copy(text_or(elf_strptr(elf, strings, version.vna_name), ""))));
        if (!library.vn_next || library.vn_next > data->d_size)
            break;
    }
}

static void read_header(struct linkage *linkage, Elf *elf, int fd)
{
    GElf_Ehdr header;
    GElf_Phdr segment;
    if (elf_kind(elf) != ELF_K_ELF || !gelf_getehdr(elf, &header))
        return;
    linkage->machine = (unsigned)header.e_machine << 8 | header.e_ident[EI_CLASS];
    for (int i = 0; i < header.e_phnum && gelf_getphdr(elf, i, &segment); i++) {
        char *path =
            segment.p_type == PT_INTERP && segment.p_filesz < PATH_MAX ? arena_alloc(segment.p_filesz + 1) : NULL;
        if (path && pread(fd, path, segment.p_filesz, (off_t)segment.p_offset) > 0 && *path == '/')
            linkage->interpreter = path;
    }
}

static bool is_notes(const char *name)
{
    return text_after(name, ".debug") || text_has_word(".strtab .comment .GCC.command.line", name);
}

static void read_sections(struct linkage *linkage, Elf *elf, const char *origin)
{
    size_t names;
    GElf_Shdr header;
    if (elf_kind(elf) != ELF_K_ELF || elf_getshdrstrndx(elf, &names) != 0)
        return;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        if (!gelf_getshdr(section, &header) || header.sh_type == SHT_NOBITS)
            continue;
        if (header.sh_flags & SHF_ALLOC)
            add_region(linkage, elf, REGION_LOADED, header.sh_offset, header.sh_size);
        else if (is_notes(text_or(elf_strptr(elf, names, header.sh_name), "")))
            add_region(linkage, elf, REGION_NOTES, header.sh_offset, header.sh_size);
        if (header.sh_type == SHT_DYNAMIC)
            read_dynamic(linkage, elf, elf_getdata(section, NULL), header.sh_link, origin);
        else if (header.sh_type == SHT_GNU_verdef)
            read_versions(linkage, elf, elf_getdata(section, NULL), header.sh_link);
        else if (header.sh_type == SHT_GNU_verneed)
            read_wanted(linkage, elf, elf_getdata(section, NULL), header.sh_link);
    }
}

struct linkage linkage_read(const char *path)
{
    struct linkage linkage = {0};
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    elf_version(EV_CURRENT);
    Elf *file = elf_begin(fd, ELF_C_READ, NULL);
    read_header(&linkage, file, fd);
    read_sections(&linkage, file, path_parent(path));
    Elf_Cmd command = elf_kind(file) == ELF_K_AR ? ELF_C_READ : ELF_C_NULL;
    for (Elf *member; (member = elf_begin(fd, command, file)); elf_end(member)) {
        read_sections(&linkage, member, path_parent(path));
        command = elf_next(member);
    }
    elf_end(file);
    return linkage;
}

const struct region *linkage_region_at(const struct linkage *linkage, size_t offset)
{
    const struct region *found = NULL;
    LIST_EACH (const struct region, region, &linkage->regions)
        if (offset >= region->start && offset < region->end &&
            (!found || region->end - region->start < found->end - found->start))
            found = region;
    return found;
}
